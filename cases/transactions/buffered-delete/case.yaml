# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3121
title: A transaction can still read the row it deleted
symptom: >-
  A key is deleted and then read in the same transaction, and its old value comes back.
root_cause: >-
  Writes wait in a buffer that is consulted before the store, and a delete only removes the key from that buffer.
  The read then falls through to the committed row.
attempt: >-
  Deleting from the store as well makes the row disappear at once. That change has bypassed the buffer, so a
  rollback cannot bring the row back.
repair: >-
  Buffer the delete as a marker that hides the committed row, and let commit or rollback deal with it like any other
  write.
contract: |
  `store` maps strings to integers and is the committed state. `steps` is a possibly empty list of
  `["set", key, integer]`, `["delete", key]`, `["get", key]`, `["commit"]` and `["rollback"]`. A transaction is always
  open: commit keeps its changes, rollback discards them, and either begins a new one.

  A get sees the committed state with the open transaction's changes applied. Deleting an absent key does nothing.
  Return the result of each get in order, with null for an absent key.
entry: reads
tags: [state, missing-case]
keywords: [read your own writes, tombstone, write buffer, key-value store, unit of work]
added: 2026-12-25
checks:
  - {name: read after delete, args: [{a: 1}, [[delete, a], [get, a]]], expect: [null]}
  - {name: delete rolled back, args: [{a: 1}, [[delete, a], [get, a], [rollback], [get, a]]], expect: [null, 1]}
  - {name: delete committed, args: [{a: 1}, [[delete, a], [commit], [rollback], [get, a]]], expect: [null]}
  - {name: set after delete, args: [{a: 1}, [[delete, a], [set, a, 0], [get, a]]], expect: [0]}
  - {name: zero value after a commit, args: [{"a": 0}, [["commit"], ["get", "a"]]], expect: [0]}
  - name: two rollbacks
    args: [{"a": 2}, [["rollback"], ["set", "a", 0], ["rollback"], ["get", "a"], ["get", "b"]]]
    expect: [2, null]
variants: 5
