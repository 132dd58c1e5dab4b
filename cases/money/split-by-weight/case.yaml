# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1101
title: Three equal shares of 100 cents add up to 99
symptom: >-
  Splitting 100 cents three ways pays 33 to each, and one cent goes to nobody.
root_cause: >-
  Each share is rounded with no regard to the others, so the rounding errors need not cancel.
attempt: >-
  Giving the last party whatever is left makes the total right by loading every error on one share. That party can
  be paid with a weight of zero, or be left owing money.
repair: >-
  Round every share down, then hand out the spare cents singly to the shares that lost the most.
contract: |
  Split `total` cents (0 to 1,000,000) in proportion to `weights`, a list of whole numbers from 0 to 100 with at
  least one above zero. Return the shares in the order of the weights; they must add up to `total`.

  Each share is its exact proportion rounded either down or up. The shares rounded up are those whose exact
  proportions have the largest fractional parts, the earlier share winning a tie.
entry: split
tags: [rounding]
keywords: [largest remainder method, Hamilton's method, pro rata, penny allocation, apportionment, split a bill]
added: 2026-12-25
checks:
  - {name: three equal shares, args: [100, [1, 1, 1]], expect: [34, 33, 33]}
  - {name: last party has no weight, args: [1, [1, 1, 0]], expect: [1, 0, 0]}
  - {name: two halves that both round up, args: [3, [1, 1, 0]], expect: [2, 1, 0]}
  - {name: spare cent goes to the largest fraction, args: [11, [3, 3, 4]], expect: [3, 3, 5]}
  - {name: nothing to split, args: [0, [2, 3]], expect: [0, 0]}
  - {name: three uneven weights, args: [7, [1, 7, 13]], expect: [1, 2, 4]}
variants: 5
