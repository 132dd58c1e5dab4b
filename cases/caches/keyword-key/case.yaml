# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2831
title: A memoised call returns another call's result
symptom: >-
  After `search(page=1)`, the call `search(page=2)` is answered from the cache with the first page.
root_cause: >-
  The key is built with `tuple(kwargs)`, and iterating over a dictionary yields its names alone. Calls that pass the
  same keywords share an entry whatever their values.
attempt: >-
  Building the key from `kwargs.values()` separates the pages and drops the names. Now `search(page=2)` collides
  with `search(limit=2)`, and the same keywords in another order miss.
repair: >-
  Put each name in the key together with its value, sorted so that the order at the call site does not matter.
contract: |
  `calls` lists calls to a memoised function, each as `[args, keywords]`: a list of positional integers, and a list
  of `[name, integer]` pairs with distinct names (any strings) in the order they were typed. Any of these lists may
  be empty.

  Two calls are the same if their positional arguments are equal in order and they give the same names the same
  values, in any order. A positional argument never matches a keyword. For each call, return the index from 0 of the
  earliest call that is the same, whose result it receives; a new call gets its own index.
entry: answered_by
tags: [identity]
keywords: [memoization, memoize decorator, kwargs, cache key collision, lru_cache, hashing arguments]
added: 2026-12-25
checks:
  - {name: same keyword with another value, args: [[[[], [[page, 1]]], [[], [[page, 2]]]]], expect: [0, 1]}
  - {name: same value for another keyword, args: [[[[], [[page, 2]]], [[], [[limit, 2]]]]], expect: [0, 1]}
  - name: keywords in another order
    args: [[[[], [[page, 1], [limit, 2]]], [[], [[limit, 2], [page, 1]]]]]
    expect: [0, 0]
  - {name: positional order matters, args: [[[[1, 2], []], [[2, 1], []], [[1, 2], []]]], expect: [0, 1, 0]}
  - name: minus one and minus two
    args: [[[[-2, -2], [["0", -2], ["1", -1]]], [[-2, -2], [["0", -1], ["1", -2]]], [[-2, -2], [["0", -2], ["1", -1]]]]]
    expect: [0, 1, 0]
  - name: values swapped between names
    args: [[[[], [["0", 2], ["1", 1]]], [[], [["0", 1], ["1", 2]]]]]
    expect: [0, 1]
variants: 5
