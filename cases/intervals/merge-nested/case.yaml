# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2301
title: Merging a nested interval cuts the outer one short
symptom: >-
  Merging [1, 9] with [2, 3] gives [1, 3].
root_cause: >-
  After sorting by start, each overlapping interval hands its end to the merged one. A later start does not promise
  a later end.
attempt: >-
  Sorting by end makes that assumption true, and taking the lesser start handles a nested pair. But a long interval
  now arrives after everything that it covers, and absorbs only the last of those pieces.
repair: >-
  Keep the order by start, and extend the merged interval to the greater of the two ends.
contract: |
  Each of `spans` is `[start, end]`, integers with `start < end`, and the list may be empty or in any order. Return
  the fewest spans that cover the same stretches of the line, sorted by start. Spans that overlap, or where one ends
  exactly as another starts, become one.
entry: merge
tags: [missing-case, ordering]
keywords: [merge intervals, interval union, overlapping ranges, coalesce, sweep line]
added: 2026-12-25
checks:
  - {name: one span covers two, args: [[[1, 6], [2, 3], [4, 5]]], expect: [[1, 6]]}
  - {name: one span inside a much longer one, args: [[[1, 19], [12, 13]]], expect: [[1, 19]]}
  - {name: touching spans, args: [[[2, 3], [1, 2]]], expect: [[1, 3]]}
  - {name: gap of one, args: [[[1, 2], [3, 4]]], expect: [[1, 2], [3, 4]]}
  - {name: no spans, args: [[]], expect: []}
  - {name: negative interval, args: [[[-4, -1]]], expect: [[-4, -1]]}
variants: 5
