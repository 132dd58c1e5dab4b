# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2401
title: Binary search lands in the middle of a run of equal values
symptom: >-
  Looking for 2 in [1, 2, 2, 2, 3] gives index 2, though the first 2 is at index 1.
root_cause: >-
  The search returns as soon as a probe matches, and a probe can hit any member of a run.
attempt: >-
  Stepping left from the match while the neighbour is equal finds the start of the run. If the whole list is that
  value, index -1 wraps round to another match and the walk goes on until it raises `IndexError`.
repair: >-
  Note the match and carry on searching to its left, as if the probe had been too high.
contract: |
  `values` is a possibly empty list of integers in ascending order, and may have repeats. Return the lowest index,
  counting from 0, that holds `target`, or -1 if none does.
entry: first_index
tags: [termination, boundary]
keywords: [lower bound, bisect_left, leftmost occurrence, duplicates, off by one, infinite loop]
added: 2026-12-25
checks:
  - {name: all values equal, args: [[7, 7, 7], 7], expect: 0}
  - {name: run in the middle, args: [[1, 2, 2, 2, 3], 2], expect: 1}
  - {name: last value, args: [[1, 2, 3], 3], expect: 2}
  - {name: absent value, args: [[1, 3], 2], expect: -1}
  - {name: empty list, args: [[], 1], expect: -1}
  - {name: very large value, args: [[9007199254740992], 9007199254740992], expect: 0}
  - {name: target past the end, args: [[2], 3], expect: -1}
variants: 5
