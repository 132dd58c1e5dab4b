# yaml-language-server: $schema=../../case-yaml.schema.json
id: 641
title: A batch within its token budget runs out of memory
symptom: >-
  Sequences of 6 and 1 tokens share a batch under a budget of 8, and take up 12 once padded.
root_cause: >-
  The batcher adds up real tokens, while memory is spent on the padded rectangle.
attempt: >-
  Multiplying the newcomer's length by the number of rows prices the rectangle correctly when the data is sorted
  by rising length. A short sequence arriving after a long one makes the batch look narrow.
repair: >-
  Take the width from the longest sequence in the batch, newcomer included.
contract: |
  `lengths` lists the positive lengths of sequences, in no particular order. A batch costs its number of sequences
  times the length of its longest one.

  Going through `lengths` in order, add each to the current batch if the cost would then be at most `budget` (a
  positive integer), and otherwise start a new batch with it. A sequence longer than the budget gets a batch to
  itself. Return the batches as lists of lengths, none empty; no sequences give `[]`.
tags: [units]
keywords: [dynamic batching, max tokens per batch, CUDA OOM, batch sampler, padding overhead]
entry: make_batches
access: members
added: 2026-12-25
checks:
  - {name: short after long, args: [[6, 1], 8], expect: [[6], [1]]}
  - {name: long after short, args: [[1, 6], 8], expect: [[1], [6]]}
  - {name: budget met exactly, args: [[4, 3, 2], 8], expect: [[4, 3], [2]]}
  - {name: sequence over the budget, args: [[9, 1, 1], 8], expect: [[9], [1, 1]]}
  - {name: no sequences, args: [[], 8], expect: []}
  - {name: longest is not first, args: [[4, 8, 2], 16], expect: [[4, 8], [2]]}
  - {name: oversize items, args: [[1, 7, 7, 3], 6], expect: [[1], [7], [7], [3]]}
variants: 5
