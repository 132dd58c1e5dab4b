# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2801
title: Updating a key evicts a different one
symptom: >-
  In a full cache of two, writing a new value to the newer key throws the older key out, leaving one entry.
root_cause: >-
  Room is made before every write to a full cache, even when the key is already there and the write needs none.
attempt: >-
  Asking first whether the key is new stops the needless eviction. Assigning to an existing key does not move it in
  an `OrderedDict`, though, so the entry that was just written can be the next to go.
repair: >-
  Write the value, mark the key as the most recent, and only then evict if the cache has grown too large.
contract: |
  Replay `operations` on an empty least-recently-used cache of at most `capacity` keys, a positive integer. Each is
  `["put", key]`, which writes the key, or `["get", key]`, which reads it; keys are strings and values are not
  modelled.

  A put, or a get of a key that is present, counts as a use of that key. A get of an absent key does nothing. When a
  new key would exceed the capacity, the key whose last use is oldest is evicted; nothing else removes a key. Return
  the keys left in the cache, sorted.
entry: cached_keys
tags: [missing-case, ordering]
keywords: [LRU cache, eviction policy, OrderedDict, move_to_end, recency, cache replacement]
added: 2026-12-25
checks:
  - {name: overwrite in a full cache, args: [[[put, a], [put, b], [put, b]], 2], expect: [a, b]}
  - {name: overwrite counts as a use, args: [[[put, a], [put, b], [put, a], [put, c]], 2], expect: [a, c]}
  - {name: read counts as a use, args: [[[put, a], [put, b], [get, a], [put, c]], 2], expect: [a, c]}
  - {name: miss stores nothing, args: [[[put, a], [get, b]], 1], expect: [a]}
  - {name: evicted key put again, args: [[["put", "9"], ["get", "9"], ["put", "A"], ["get", "9"]], 1], expect: ["A"]}
  - name: overwrite before the cache is full
    args: [[["put", "a"], ["put", "g"], ["put", "a"], ["put", "e"], ["put", "f"]], 3]
    expect: ["a", "e", "f"]
variants: 5
