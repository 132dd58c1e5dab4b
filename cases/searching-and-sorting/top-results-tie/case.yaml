# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2431
title: Picking the best results crashes when two scores tie
symptom: >-
  Two search hits with the same score raise `TypeError`, because dictionaries cannot be compared.
root_cause: >-
  Each hit is wrapped as `(score, hit)` for ranking. When the scores are equal, tuple comparison moves on to the
  hits themselves.
attempt: >-
  A counter between the score and the hit is the usual remedy for a heap, and it stops the crash. But `nlargest`
  wants the largest counter too, so later hits beat earlier ones on a tie.
repair: >-
  Pass the score as `key`. The hits are then never compared, and `nlargest` keeps tied ones in their original order.
contract: |
  Each of `hits` is a mapping with a unique integer `id` and an integer `score`. Return the IDs of the `count` hits
  with the highest scores, best first, or of all the hits if there are fewer. Of equal scores, the hit that is
  earlier in the list ranks higher. `count` is 0 or more, and the list may be empty.
entry: top_hits
tags: [ordering, direction]
keywords:
  - top-k
  - heapq
  - priority queue
  - tie-break
  - stable sort
  - "'<' not supported between instances of 'dict' and 'dict'"
added: 2026-12-25
checks:
  - {name: tie for the only place, args: [[{id: 1, score: 5}, {id: 2, score: 5}], 1], expect: [1]}
  - {name: tie with the higher ID first, args: [[{id: 9, score: 5}, {id: 2, score: 5}], 2], expect: [9, 2]}
  - {name: more places than hits, args: [[{id: 1, score: 3}, {id: 2, score: 8}], 3], expect: [2, 1]}
  - {name: no places, args: [[{id: 1, score: 3}], 0], expect: []}
  - name: very large scores
    args: [[{"id": 7, "score": 9007199254740992}, {"id": 4, "score": 9007199254740993}], 2]
    expect: [4, 7]
  - {name: negative score, args: [[{"id": -1, "score": -2}], 1], expect: [-1]}
variants: 5
