# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1311
title: Merging shard summaries gives the wrong variance
symptom: >-
  A shard of nine values with variance 1 and a shard holding one value at their mean merge to 0.5 instead of 0.9.
root_cause: >-
  The shards' variances are averaged as though each were an equal and typical sample of the whole.
attempt: >-
  Weighting by count stops a tiny shard from having an equal say. Two shards that hold only zeros and only tens are
  still reported to have no variance between them.
repair: >-
  Add to each shard's variance the squared distance from its mean to the overall mean, and weight that sum by the
  count.
contract: |
  Each of the 1 to 10 entries of `shards` is `[count, mean, variance]` for one batch of values. The count is from 1
  to 1,000, the mean from -100 to 100 and the variance from 0 to 100; a batch of one value has variance 0.

  Return the variance of all the values taken together, to within 1e-9. Every variance here is a population
  variance: the mean squared distance of the values from their mean.
entry: merged_variance
access: held-repair
tolerance: 1.0e-9
tags: [missing-case]
keywords: [pooled variance, combined standard deviation, distributed aggregation, map-reduce, summary statistics]
added: 2026-12-25
checks:
  - {name: two constant shards, args: [[[1, 0, 0], [1, 10, 0]]], expect: 25.0}
  - {name: unequal sizes with one mean, args: [[[9, 5, 1], [1, 5, 0]]], expect: 0.9}
  - {name: unequal sizes and means, args: [[[3, 0, 2], [1, 4, 0]]], expect: 4.5}
  - {name: single shard, args: [[[4, 7, 3]]], expect: 3.0}
  - {name: identical shards, args: [[[1, 9, 0], [3, 9, 5], [1, 9, 0]]], expect: 3.0}
  - {name: three unequal shards, args: [[[3, 2, 100], [2, 0, 0], [2, 2, 0]]], expect: 43.6734693878}
variants: 5
