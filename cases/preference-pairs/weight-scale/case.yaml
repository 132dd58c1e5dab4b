# yaml-language-server: $schema=../../case-yaml.schema.json
id: 401
title: A batch counts for more when its weights use a bigger scale
symptom: >-
  Two pairs weighted 1 and 3 carry a total weight of 4, and the same pairs weighted 10 and 30 carry 40.
root_cause: >-
  Confidence scores go into the loss just as they were recorded. Their scale is arbitrary, so it acts as a hidden
  multiplier on the learning rate.
attempt: >-
  Dividing by the number of pairs kept is how an unweighted loss is averaged, and it is right while every weight
  is 1. Any other scale still comes straight through.
repair: >-
  Any scale multiplies the sum of the weights too, so with that sum as the denominator it cancels.
contract: |
  `weights` holds a non-negative whole number for each preference pair in a batch. Pairs of weight 0 are left out.

  Return a float for each remaining pair, in order. The floats stand in the same proportions as the weights and add up
  to 1, each to within 1e-9. If no pair remains, return `[]`.
tags: [units]
keywords: [sample weights, loss weighting, weighted loss, DPO, RLHF, annotator confidence]
entry: pair_weights
tolerance: 1.0e-9
access: held-repair
added: 2026-12-25
checks:
  - {name: one confident pair, args: [[5]], expect: [1.0]}
  - {name: unequal confidence, args: [[1, 3]], expect: [0.25, 0.75]}
  - {name: the same on a larger scale, args: [[10, 30]], expect: [0.25, 0.75]}
  - {name: unit weights around a zero, args: [[1, 0, 1]], expect: [0.5, 0.5]}
  - {name: nothing but zeros, args: [[0, 0]], expect: []}
  - {name: empty batch, args: [[]], expect: []}
  - {name: very uneven weights, args: [[5, 10000000000000]], expect: [0.0, 0.999999999999]}
variants: 5
