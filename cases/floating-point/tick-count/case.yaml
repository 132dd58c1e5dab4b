# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1201
title: An axis from 0 to 0.3 loses its last tick
symptom: >-
  Stepping from 0 to 0.3 by 0.1 gives three ticks instead of four.
root_cause: >-
  Three additions of 0.1 make 0.30000000000000004, which is past the end.
attempt: >-
  One division avoids piling up error, and rescues 0 to 2 by 0.1. The operands are still inexact, though: `0.3 /
  0.1` is 2.9999999999999996, and truncation drops the tick again.
repair: >-
  Recover the decimals that were written, with `Fraction(str(x))`, and divide those exactly.
contract: |
  Return how many of the ticks `start`, `start + step`, `start + 2 * step` and so on are at most `stop`.

  Each argument stands for the decimal number that Python prints for it, with at most two decimal places, so three
  steps of 0.1 reach 0.3 exactly. `-100 <= start <= stop <= 100`, and `step` is from 0.01 to 100.
entry: tick_count
tags: [precision, boundary]
keywords: [0.1 + 0.2, rounding error, arange, float range, accumulated error, fencepost, off by one]
added: 2026-12-25
checks:
  - {name: three tenths, args: [0.0, 0.3, 0.1], expect: 4}
  - {name: twenty tenths, args: [0.0, 2.0, 0.1], expect: 21}
  - {name: seven tenths, args: [0.0, 0.7, 0.1], expect: 8}
  - {name: end falls between ticks, args: [1.0, 2.4, 0.5], expect: 3}
  - {name: a single tick, args: [0.5, 0.5, 0.1], expect: 1}
  - {name: just short of a tick, args: [0.0, 97.27, 24.32], expect: 4}
variants: 5
