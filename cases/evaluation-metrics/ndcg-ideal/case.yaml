# yaml-language-server: $schema=../../case-yaml.schema.json
id: 541
title: A search that misses the best document scores a perfect NDCG
symptom: >-
  Showing a document of relevance 1 and leaving out one of relevance 3 gives an NDCG@1 of 1.
root_cause: >-
  The ideal ranking is made by reordering the results that were shown. The system is measured against its own
  selection, so what it failed to retrieve costs nothing.
attempt: >-
  Building the ideal from every judged document makes omissions count. Now even a flawless ranking falls short of
  1 whenever there are more than k relevant documents.
repair: >-
  Sort all the documents first and cut to k afterwards, so that the ideal is the best list of the same length.
contract: |
  `relevance` holds the grades (whole numbers from 0 up) of all judged documents, at least two, in the order that
  the system ranked them. `k` is at least 1 and may exceed their number.

  The DCG of an ordering is the sum, over its first `k` positions counted from 1, of `grade / log2(position + 1)`.
  Return the DCG of the system's ordering divided by the highest DCG of any ordering, or 0 if that is 0.
tags: [ordering]
keywords: [nDCG@k, normalized discounted cumulative gain, ranking metric, information retrieval, learning to rank,
  recommender]
entry: ndcg
tolerance: 1.0e-9
access: held-repair
added: 2026-12-25
checks:
  - {name: best document not shown, args: [[1, 3], 1], expect: 0.333333333333}
  - {name: flawless ranking, args: [[3, 2, 1], 2], expect: 1.0}
  - {name: only relevant document comes third, args: [[0, 0, 2], 5], expect: 0.5}
  - {name: nothing is relevant, args: [[0, 0], 1], expect: 0.0}
  - {name: relevant result in eleventh place, args: [[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0], 16], expect: 0.47760668045}
variants: 5
