# yaml-language-server: $schema=../../case-yaml.schema.json
id: 411
title: Equally rated responses become a winner and a loser
symptom: >-
  Two responses both rated 4 produce a pair that prefers whichever was listed first.
root_cause: >-
  Sorting gives every response a place of its own, and the pairs are read off the places. A stable sort settles
  ties by input order, which the model is then taught as a preference.
attempt: >-
  Keeping one response for each rating leaves no ties to pair up. The discarded responses had real wins and losses
  against the others, and those vanish too.
repair: >-
  Keep every response, and drop only the pairs whose two ratings are equal.
contract: |
  `ratings[i]` is the integer rating, of either sign, of response `i` to one prompt; higher is better. Return
  `[chosen, rejected]`, as two indices, for every two responses of which the first is rated strictly higher.

  The pairs are sorted by `chosen` and then by `rejected`. With no such pair, or no responses, the result is `[]`.
tags: [ordering, identity]
keywords: [ties, reward model, RLHF, DPO, pairwise ranking, Bradley-Terry]
entry: make_pairs
added: 2026-12-25
checks:
  - {name: two equal ratings, args: [[4, 4]], expect: []}
  - {name: joint winners over a third, args: [[5, 5, 1]], expect: [[0, 2], [1, 2]]}
  - {name: all different, args: [[1, 3, 2]], expect: [[1, 0], [1, 2], [2, 0]]}
  - {name: lone response, args: [[3]], expect: []}
  - name: twelve responses
    args: [[1, 0, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1]]
    expect: [[0, 1], [0, 3], [0, 6], [2, 1], [2, 3], [2, 6], [4, 1], [4, 3], [4, 6], [5, 1], [5, 3], [5, 6], [7, 1], [7, 3], [7, 6], [8, 1], [8, 3], [8, 6], [9, 1], [9, 3], [9, 6], [10, 1], [10, 3], [10, 6], [11, 1], [11, 3], [11, 6]]
  - {name: rating of zero, args: [[0, 1]], expect: [[1, 0]]}
variants: 5
