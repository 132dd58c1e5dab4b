# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1231
title: A missing first reading hides the maximum
symptom: >-
  The peak of `[nan, 3.0]` is NaN, although the peak of `[3.0, nan]` is 3.
root_cause: >-
  `max` keeps its first item until another compares greater, and nothing compares greater than NaN. A gap anywhere
  else is passed over, so the code seems to cope with gaps.
attempt: >-
  Filling the gaps with zero makes the order irrelevant, but invents a reading. A freezer that never rose above -18
  now peaks at 0.
repair: >-
  Leave the NaNs out before comparing anything.
contract: |
  Return the largest reading in `values`, a list of floats in which NaN marks a missing reading. All the other
  values are finite and may be negative.

  Missing readings are ignored. If the list is empty or every reading is missing, return `None`.
entry: peak
tags: [ordering, missing-case]
keywords: [not a number, nanmax, IEEE 754, unordered comparison, missing data, skipna, isnan]
added: 2026-12-25
checks:
  - {name: first reading is missing, args: [[{$float: nan}, 3.0]], expect: 3.0}
  - {name: last reading is missing, args: [[3.0, {$float: nan}]], expect: 3.0}
  - {name: gap among negative readings, args: [[-18.0, {$float: nan}, -20.5]], expect: -18.0}
  - {name: every reading is missing, args: [[{$float: nan}]], expect: null}
  - {name: empty list, args: [[]], expect: null}
  - {name: very negative reading, args: [[-1e+40]], expect: -1e+40}
  - {name: zero as the greatest, args: [[-4.5, -2.0, 0.0, -1.5]], expect: 0.0}
variants: 5
