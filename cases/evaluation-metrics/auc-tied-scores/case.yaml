# yaml-language-server: $schema=../../case-yaml.schema.json
id: 501
title: A constant classifier gets a perfect AUC
symptom: >-
  One negative and one positive example with the same score give an AUC of 1 instead of 0.5.
root_cause: >-
  Ranks come from sorting `(score, label)` tuples. When scores tie the label decides, so the right answers leak
  into the ranking and every tied positive is placed above every tied negative.
attempt: >-
  Looking up each score's position in the sorted scores gives ties one shared rank and keeps the labels out of it.
  That rank is the lowest of the group, so ties now count as losses, and tied positives can even push the result
  below zero.
repair: >-
  Give tied scores the mean of the ranks that they span, which leaves the sum of all ranks unchanged.
contract: |
  `labels` holds 1 for each positive example and 0 for each negative one, with at least one of each; `scores` holds
  the model's score, any finite float, for each example.

  Return the area under the ROC curve: the share of all (positive, negative) pairs in which the positive has the
  higher score, where a pair with equal scores counts as a half.
tags: [ordering]
keywords: [AUROC, roc_auc_score, Mann-Whitney U, average rank, tie handling, binary classification]
entry: roc_auc
tolerance: 1.0e-9
added: 2026-12-25
checks:
  - {name: same score for both classes, args: [[0, 1], [0.5, 0.5]], expect: 0.5}
  - {name: tie among the positives only, args: [[0, 1, 1], [0.1, 0.9, 0.9]], expect: 1.0}
  - {name: ranking exactly reversed, args: [[1, 0], [0.2, 0.8]], expect: 0.0}
  - {name: one pair out of order, args: [[0, 1, 0, 1], [0.1, 0.3, 0.4, 0.8]], expect: 0.75}
  - {name: nearly equal scores, args: [[0, 1, 1], [2e-12, 0.0, 0.0]], expect: 0.0}
variants: 5
