# yaml-language-server: $schema=../../case-yaml.schema.json
id: 631
title: The model is never taught to stop
symptom: >-
  When the end-of-sequence token is also used for padding, the real one at the end of every example is masked out
  of the loss.
root_cause: >-
  Padding is recognised by its value after it has been added. It is the same ID as the genuine end token, so both
  become -100 and the model never gets credit for ending.
attempt: >-
  Keeping the first end token in each row and masking what follows rescues a simple example. It masks every later
  turn of a conversation, and in a short row with no end token of its own it takes the first pad for one.
repair: >-
  Mask by position. The length of a row before padding says exactly which labels are real.
contract: |
  `rows` is a non-empty batch of non-empty lists of token IDs, which are non-negative integers. The end token `eos`
  may appear in a row any number of times, or not at all. The model's input is each row padded on the right with `eos`
  to the length of the longest.

  Return the labels, in the same shape as that input and not shifted: the ID of each of a row's own tokens, and
  -100 for each position of padding.
tags: [identity]
keywords: ["pad_token = eos_token", loss masking, ignore_index, data collator, fine-tuning, SFT]
entry: make_labels
added: 2026-12-25
checks:
  - {name: example that ends properly, args: [[[5, 2]], 2], expect: [[5, 2]]}
  - {name: conversation of two turns, args: [[[5, 2, 6, 2]], 2], expect: [[5, 2, 6, 2]]}
  - {name: padding after an end token, args: [[[5, 2], [6, 7, 2]], 2], expect: [[5, 2, -100], [6, 7, 2]]}
  - {name: short row with no end token, args: [[[5], [6, 7]], 2], expect: [[5, -100], [6, 7]]}
  - {name: only end tokens, args: [[[0, 0]], 0], expect: [[0, 0]]}
variants: 5
