# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1331
title: The largest value falls off the histogram
symptom: >-
  Counting the value 10 into two bins from 0 to 10 raises `IndexError`.
root_cause: >-
  Each bin owns its lower edge, so a value on the very top edge is sent to a bin beyond the last.
attempt: >-
  Stretching the range by a hair brings the top value inside. It moves every inner edge up too, and values that sit
  on one drop into the bin below.
repair: >-
  Leave the edges where they are, and cap the index at the last bin.
contract: |
  Divide the range from `low` to `high` into `bins` bins of equal width (1 to 20 of them), and return how many of
  `values` fall in each, lowest bin first.

  A bin includes its lower edge and excludes its upper edge, except that the last bin includes both. All arguments
  are whole numbers, `-1000 <= low < high <= 1000`, and every value is from `low` to `high`. `values` may be empty.
entry: histogram
tags: [boundary]
keywords: [binning, bucket index, off by one, IndexError, half-open interval, numpy.histogram]
added: 2026-12-25
checks:
  - {name: value on the top edge, args: [[10], 0, 10, 2], expect: [0, 1]}
  - {name: value on an inner edge, args: [[5], 0, 10, 2], expect: [0, 1]}
  - {name: every edge at once, args: [[0, 5, 10], 0, 10, 2], expect: [1, 2]}
  - name: inner edge with a width that no float holds
    args: [[9], 0, 18, 14]
    expect: [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]
  - {name: range below zero, args: [[-6, -3, 1], -6, 3, 3], expect: [1, 1, 1]}
  - {name: no values, args: [[], 0, 10, 2], expect: [0, 0]}
  - {name: inner edge of a wide range, args: [[484, 485, 271, 270, 377, 484, 591], 270, 591, 3], expect: [2, 1, 4]}
  - {name: edges between whole numbers, args: [[5], 0, 12, 9], expect: [0, 0, 0, 1, 0, 0, 0, 0, 0]}
variants: 5
