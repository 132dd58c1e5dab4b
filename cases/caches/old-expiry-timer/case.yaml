# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2821
title: A rewritten entry expires on its old deadline
symptom: >-
  A key set at 0 for 5 seconds and set again at 3 for 5 more is already gone at 6.
root_cause: >-
  Every write adds a timer to the heap, and none is ever cancelled. When the first write's timer comes due it
  deletes whatever the key holds by then.
attempt: >-
  Letting a timer delete only the value that it was set for protects an entry that has changed. A heartbeat or a
  renewed session writes the same value again, and the old timer still takes it for its own.
repair: >-
  Keep the current deadline with the entry, and let a timer delete it only when the two deadlines match.
contract: |
  `writes` is a list, possibly empty, of `[time, key, value, ttl]` in non-decreasing order of time. Keys and values
  are strings, times are non-negative integers and `ttl` is a positive integer.

  A write replaces both the key's value and its lifetime, even with a shorter one: the entry lives until `time +
  ttl`, and at that instant it is gone. Return the mapping of keys to values that are alive at `now`, an integer no
  earlier than the last write.
entry: alive
tags: [state, identity]
keywords: [TTL, time to live, stale timer, lazy deletion, cache expiration, priority queue, ABA problem]
added: 2026-12-25
checks:
  - {name: renewed with the same value, args: [[[0, a, up, 5], [3, a, up, 5]], 6], expect: {a: up}}
  - {name: renewed with another value, args: [[[0, a, up, 5], [3, a, down, 5]], 6], expect: {a: down}}
  - {name: instant of expiry, args: [[[0, a, up, 5], [1, b, up, 5]], 5], expect: {b: up}}
  - {name: lifetime shortened, args: [[[0, a, up, 9], [1, a, up, 2]], 4], expect: {}}
  - {name: empty value, args: [[[2, "a", "", 5]], 4], expect: {"a": ""}}
  - {name: two writes at one time, args: [[[0, "b", "up", 5], [0, "b", "up", 1]], 4], expect: {}}
variants: 5
