# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3101
title: Rows inserted by a transaction survive its rollback
symptom: >-
  A transaction adds a key to an empty store and rolls back, and the key is still there.
root_cause: >-
  The undo record saves a key's old value before it is first changed. A new key has no old value, so nothing is
  saved and nothing is undone.
attempt: >-
  Listing the keys that were absent when written, and deleting them on rollback, removes the inserts. A row that the
  transaction deleted and then put back also looks new, so the rollback destroys data that was there before it
  began.
repair: >-
  Record absence as an old value like any other, the first time a key is touched, and restore exactly that.
contract: |
  `store` maps strings to integers. `changes` is a list, possibly empty, of `[key, value]` pairs applied in order:
  an integer sets the key, and null deletes it if it is there.

  The changes form one transaction, which is then rolled back and must leave no trace. Return `[during, after]`: the
  store with all the changes applied, and the store after the rollback.
entry: apply_and_undo
tags: [missing-case, state]
keywords: [undo log, atomicity, ACID, before image, abort, key-value store]
added: 2026-12-25
checks:
  - {name: insert rolled back, args: [{}, [[a, 1]]], expect: [{a: 1}, {}]}
  - {name: row deleted and put back, args: [{a: 1}, [[a, null], [a, 2]]], expect: [{a: 2}, {a: 1}]}
  - {name: row updated twice, args: [{a: 0}, [[a, 2], [a, 3]]], expect: [{a: 3}, {a: 0}]}
  - {name: delete of an absent key, args: [{a: 1}, [[b, null]]], expect: [{a: 1}, {a: 1}]}
  - {name: write of zero, args: [{"b": 2, "c": 6}, [["b", 0]]], expect: [{"b": 0, "c": 6}, {"b": 2, "c": 6}]}
variants: 5
