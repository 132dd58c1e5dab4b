# yaml-language-server: $schema=../../case-yaml.schema.json
id: 611
title: Byte-pair encoding splits a word differently from training
symptom: >-
  With "he" learnt before "th", the word "the" is split as "th", "e" instead of "t", "he".
root_cause: >-
  The encoder merges the leftmost pair that is in the vocabulary. Training merged by priority, wherever the pair
  stood, and an early merge on the left can take a letter that a better one needed.
attempt: >-
  Sweeping the word once for each token, from the top of the vocabulary down, restores the priorities. But a late
  merge can put two pieces side by side that spell a token higher up, and by then that token's turn has gone.
repair: >-
  After every merge, look at all neighbouring pairs afresh and take the one whose token has the highest priority.
contract: |
  `word` is a string of the letters `a` to `z`, possibly empty. `vocabulary` lists distinct tokens of two or more such
  letters, highest priority first.

  Start with one piece for each letter. As long as some two neighbouring pieces together spell a token, join the
  two that spell the token of highest priority, the leftmost two if there is a choice. Return the final pieces in
  order.
tags: [ordering]
keywords: [BPE, tokenizer, merge rank, subword, tiktoken, greedy merging]
entry: encode
added: 2026-12-25
checks:
  - {name: better merge on the right, args: [the, [he, th]], expect: [t, he]}
  - {name: late merge enables an earlier token, args: [the, [the, he]], expect: [the]}
  - {name: overlapping copies of a pair, args: [aaa, [aa]], expect: [aa, a]}
  - {name: same token twice, args: [haha, [ha]], expect: [ha, ha]}
  - {name: token that no merge reaches, args: [cat, [cat]], expect: [c, a, t]}
  - {name: new pair outranks the rest, args: ["bbbb", ["bb", "bbb"]], expect: ["bb", "bb"]}
  - {name: run of nine letters, args: ["aaaaaaaaa", ["aaaa", "aaaaa", "aa"]], expect: ["aaaaa", "aaaa"]}
variants: 5
