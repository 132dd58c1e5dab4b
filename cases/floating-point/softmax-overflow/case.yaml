# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1221
title: Softmax overflows on a score of 1000
symptom: >-
  The scores `[1000, 999]` raise `OverflowError`, though their probabilities are just 0.73 and 0.27.
root_cause: >-
  `exp` passes the largest float a little before 710. The ratio is modest, but its numerator and denominator cannot
  be stored.
attempt: >-
  Clipping the scores to ±700 stops the exception. All scores beyond the limit become equal, so a clear favourite is
  silently reported as an even chance.
repair: >-
  Subtract the largest score from all of them. The ratios are unchanged, and the largest term is exactly 1, so the
  total can neither overflow nor vanish.
contract: |
  Return the softmax of `scores`, in the same order: for each score, *e* to that power divided by the sum of *e* to
  the power of every score.

  There are 1 to 20 scores, each from -10,000 to 10,000. Every result must be within 1e-9 of the true value.
entry: softmax
tolerance: 1.0e-9
tags: [precision]
keywords: [log-sum-exp, numerical stability, OverflowError, math range error, underflow, logits]
added: 2026-12-25
checks:
  - {name: two large scores, args: [[1000, 999]], expect: [0.7310585786, 0.2689414214]}
  - {name: two very negative scores, args: [[-1000, -999]], expect: [0.2689414214, 0.7310585786]}
  - {name: one large score, args: [[1000, 0]], expect: [1.0, 0.0]}
  - {name: equal scores, args: [[2, 2]], expect: [0.5, 0.5]}
  - {name: widely spread scores, args: [[9961, 9971, 9979]], expect: [1.52e-08, 0.0003353501, 0.9996646346]}
  - {name: large negative score, args: [[48, -732]], expect: [1.0, 0.0]}
variants: 5
