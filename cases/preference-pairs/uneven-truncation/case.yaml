# yaml-language-server: $schema=../../case-yaml.schema.json
id: 441
title: Chosen and rejected are scored against different prompts
symptom: >-
  With a limit of three tokens, a one-token response keeps two tokens of the prompt and its two-token partner
  keeps only one.
root_cause: >-
  Each sequence is trimmed from the left by itself. The longer response pushes out more of the prompt, so the pair
  differs in its context as well as in its answer.
attempt: >-
  Trimming from the right gives both sequences the same prompt by cutting into the responses instead. After a long
  prompt nothing is left of either, and the two sequences are identical.
repair: >-
  Trim the prompt once, to the room that the longer response leaves, and put both responses after it.
contract: |
  `prompt`, `chosen` and `rejected` are lists of token IDs, integers from 0 upwards. The prompt may be empty; each
  response has from 1 to `limit` tokens, and `limit` is at most 1,000,000.

  Return two sequences, the chosen and then the rejected, each made of a context followed by the whole response.
  Both have the same context: the longest ending of the prompt, possibly empty, with which neither sequence
  exceeds `limit` tokens.
tags: [boundary]
keywords: [DPO, RLHF, max_length, left truncation, context window, reward model]
entry: fit_pair
added: 2026-12-25
checks:
  - {name: rejected response is longer, args: [[1, 2], [7], [8, 9], 3], expect: [[2, 7], [2, 8, 9]]}
  - {name: prompt alone fills the limit, args: [[1, 2, 3], [7], [8], 3], expect: [[2, 3, 7], [2, 3, 8]]}
  - {name: a response fills the limit, args: [[1, 2], [6, 7], [8], 2], expect: [[6, 7], [8]]}
  - {name: room to spare, args: [[1, 2], [7], [8], 4], expect: [[1, 2, 7], [1, 2, 8]]}
  - {name: repeated token in the prompt, args: [[1, 0, 0, 1], [1], [2], 3], expect: [[0, 1, 1], [0, 1, 2]]}
  - {name: repeated token at the cut, args: [[1, 0, 7, 1], [1], [2], 3], expect: [[7, 1, 1], [7, 1, 2]]}
variants: 5
