# yaml-language-server: $schema=../../case-yaml.schema.json
id: 521
title: pass@k is below 1 although every draw holds a pass
symptom: >-
  With two samples of which one passes, pass@2 is reported as 0.75.
root_cause: >-
  Raising the failure rate to the power k models drawing with replacement. It allows the same failing sample to be
  picked again and again, so the estimate is too low.
attempt: >-
  Running the experiment literally, by splitting the samples into groups of k, never picks a sample twice and is
  right when k is 1 or all of them. In between it tries only a few of the possible groups, so the score depends on
  the order of the samples.
repair: >-
  Count all the groups at once. Of the `comb(n, k)` ways to choose, `comb(failures, k)` contain no pass.
contract: |
  `passed` says for each of up to 300 sampled solutions to one task whether it passed, and `k` is from 1 to
  `len(passed)`. Return the exact probability that `k` different samples, chosen uniformly at random, include at
  least one that passed.
tags: [ordering, identity]
keywords: [HumanEval, unbiased estimator, sampling without replacement, hypergeometric, code generation benchmark,
  LLM evaluation]
entry: pass_at_k
tolerance: 1.0e-9
added: 2026-12-25
checks:
  - {name: all samples drawn, args: [[true, false], 2], expect: 1.0}
  - {name: pass comes last, args: [[false, false, true], 2], expect: 0.666666666667}
  - {name: passes side by side, args: [[true, true, false, false], 2], expect: 0.833333333333}
  - {name: single draw, args: [[true, false, false, false], 1], expect: 0.25}
  - {name: nothing passes, args: [[false, false], 2], expect: 0.0}
  - name: many samples
    args: [[true, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
      false, false, false, false, false, false], 1]
    expect: 0.005847953216
  - {name: k equal to the sample count, args: [[false, false, true], 3], expect: 1.0}
variants: 5
