# yaml-language-server: $schema=../../case-yaml.schema.json
id: 531
title: Repeating one right word earns full precision
symptom: >-
  The output "the the" scores a word precision of 1 against the reference "the cat".
root_cause: >-
  Each output word is looked up in the reference, but a match uses nothing up. One word of the reference can pay
  for any number of copies.
attempt: >-
  Intersecting the two sets of words stops the repeats from scoring. It also stops the legitimate ones, so a
  sentence with "the" in it twice no longer gets full marks against itself.
repair: >-
  Intersect multisets. `Counter & Counter` keeps the smaller of the two counts for each word.
contract: |
  `output` and `reference` hold words of lower-case letters, in any script, with any number of spaces between and
  around them; either may have no words. Return the largest share of the output's words that can be matched with
  equal words of the reference, in any order, when each word of the reference can be matched only once. An output
  without words scores 0.
tags: [identity]
keywords: [BLEU, clipped counts, modified unigram precision, ROUGE, token overlap, multiset intersection, bag of words]
entry: word_precision
tolerance: 1.0e-9
added: 2026-12-25
checks:
  - {name: one word repeated, args: [the the, the cat], expect: 0.5}
  - {name: identical texts with a repeat, args: [the cat saw the dog, the cat saw the dog], expect: 1.0}
  - {name: three copies against two, args: [very very very good, very very good], expect: 0.75}
  - {name: reference repeats more, args: [go, go go], expect: 1.0}
  - {name: empty output, args: ["", the cat], expect: 0.0}
  - {name: word with a Greek letter, args: ["theα", "the the dog saw"], expect: 0.0}
  - {name: word within another word, args: ["e", "the dog"], expect: 0.0}
variants: 5
