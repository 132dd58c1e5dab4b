# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2811
title: Lookups that find nothing always reach the database
symptom: >-
  Asking twice for a key whose value is 0, or for one that has no row, queries the database twice.
root_cause: >-
  A hit is recognised by the truth of the cached value. Zero, the empty string and `None` are all stored and then
  mistaken for a miss.
attempt: >-
  Testing `is None` rescues zeros and empty strings. But `None` is also what the database returns for an absent row,
  so the keys that do not exist are still fetched every time.
repair: >-
  Ask whether the key is in the cache, whatever value it holds.
contract: |
  `table` maps strings to integers, strings or null, and does not change. Each of `keys` is looked up in turn
  through a cache that starts empty and never evicts. A lookup gives the table's value, or null for a key that is
  not there.

  Every outcome is cached, so the table is queried once for each distinct key. Return `[values, queries]`: the
  results in the order of `keys`, which may be empty, and the number of queries made.
entry: look_up
tags: [identity]
keywords: [negative caching, cache penetration, falsy value, truthiness, memoization, sentinel]
added: 2026-12-25
checks:
  - {name: absent row asked for twice, args: [{}, [a, a]], expect: [[null, null], 1]}
  - {name: zero asked for twice, args: [{a: 0}, [a, a]], expect: [[0, 0], 1]}
  - {name: ordinary values, args: [{a: 7, b: 8}, [a, b, a]], expect: [[7, 8, 7], 2]}
  - {name: cached minus one, args: [{"a": -1}, ["b", "c", "c", "a", "b"]], expect: [[null, null, null, -1, null], 3]}
  - {name: two missing keys in turn, args: [{"c": ""}, ["a", "b", "a"]], expect: [[null, null, null], 2]}
variants: 5
