# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1301
title: The standard deviation of large readings crashes
symptom: >-
  The readings `[1000000008, 1000000009]` raise `ValueError` from the square root of a negative variance.
root_cause: >-
  The mean of the squares and the square of the mean are huge and almost equal. Subtracting them leaves mostly
  rounding error, which can be negative.
attempt: >-
  Clamping the variance at zero keeps `sqrt` from raising. The digits are still lost, so readings that differ are
  given no spread at all, or far too much.
repair: >-
  Subtract the mean from each reading before squaring, while the differences can still be held accurately.
contract: |
  Return the population standard deviation of `values`: the square root of their mean squared distance from their
  mean.

  There are 1 to 100 values, each a whole number of magnitude at most 2e9. The result must be within 1e-6 of the
  true value.
entry: deviation
tolerance: 1.0e-6
tags: [precision]
keywords: [catastrophic cancellation, numerical stability, Welford, negative variance, math domain error, stddev]
added: 2026-12-25
checks:
  - {name: close readings far from zero, args: [[1000000008, 1000000009]], expect: 0.5}
  - {name: two timestamps a second apart, args: [[1700000000, 1700000001]], expect: 0.5}
  - {name: small values, args: [[2, 4, 4, 4, 5, 5, 7, 9]], expect: 2.0}
  - {name: single value, args: [[5]], expect: 0.0}
  - {name: "large, nearly equal values", args: [[100000001, 100000000, 100000000]], expect: 0.471404521}
variants: 5
