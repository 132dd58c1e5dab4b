# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3221
title: A deleted key comes back after replicas synchronise
symptom: >-
  One replica deletes a key at time 2, another still has the value from time 1, and the merge restores it.
root_cause: >-
  Deletion markers are filtered out while the replicas are being merged. With the marker gone, the older value has
  nothing to lose against.
attempt: >-
  Removing every key that any replica has marked as deleted keeps it from returning. It also removes a key that was
  written again after the deletion, for as long as any replica remembers the marker.
repair: >-
  Let markers compete by timestamp with the values, and drop them only from the finished result.
contract: |
  `replicas` is a list of mappings from a string key to `[time, value]`; the list or any mapping may be empty. `time`
  is a positive integer, and `value` is a string, or null if the key was deleted at that time. Entries for one key
  with the same time are identical.

  For each key the entry with the greatest time wins; a replica that lacks the key has no say. Return the mapping
  from key to winning value, leaving out keys whose winner is a deletion.
entry: merge
tags: [ordering, state]
keywords: [tombstone, last write wins, LWW, CRDT, zombie data, anti-entropy, eventual consistency]
added: 2026-12-25
checks:
  - {name: delete after write, args: [[{a: [1, x]}, {a: [2, null]}]], expect: {}}
  - {name: write after delete, args: [[{a: [2, null]}, {a: [3, y]}]], expect: {a: y}}
  - {name: newest value is on the first replica, args: [[{a: [2, x]}, {a: [1, y]}]], expect: {a: x}}
  - {name: key known to one replica, args: [[{a: [1, ""]}, {}]], expect: {a: ""}}
  - name: several tombstones
    args: [[{"a": [3, "y"]}, {"a": [4, null]}, {"a": [2, null]}, {"a": [1, "y"]}]]
    expect: {}
  - {name: two-digit time, args: [[{"a": [10, "z"]}, {"a": [8, "x"]}]], expect: {"a": "z"}}
variants: 5
