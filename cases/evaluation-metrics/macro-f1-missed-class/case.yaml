# yaml-language-server: $schema=../../case-yaml.schema.json
id: 511
title: Macro F1 crashes when the model never gets a class right
symptom: >-
  A model that answers "cat" for both a cat and a dog makes the metric raise `ZeroDivisionError`.
root_cause: >-
  F1 is built from precision and recall, and has three denominators that can be zero. A class that is never
  predicted has no precision, and one with no hits makes precision plus recall zero.
attempt: >-
  Skipping the classes whose score cannot be computed ends the crash. Those are precisely the classes on which the
  model failed completely, so ignoring a class now raises the average.
repair: >-
  Compute F1 straight from the counts, as twice the hits over the true and predicted totals together. That
  denominator is positive for any class that appears at all.
contract: |
  `truth` and `predicted` are non-empty lists of class names (any strings, compared exactly), of equal length.
  Return the unweighted mean of the F1 scores of all classes that appear in either list.

  A class's F1 is the harmonic mean of its precision and its recall, and is 0 if no example of it is predicted
  correctly.
tags: [missing-case]
keywords: [ZeroDivisionError, division by zero, f1_score, macro average, multiclass classification, F-measure]
entry: macro_f1
tolerance: 1.0e-9
added: 2026-12-25
checks:
  - {name: class never predicted, args: [[cat, dog], [cat, cat]], expect: 0.333333333333}
  - {name: class that is only predicted, args: [[cat, cat], [cat, fox]], expect: 0.333333333333}
  - {name: everything wrong, args: [[cat, dog], [dog, cat]], expect: 0.0}
  - {name: everything right, args: [[cat, dog], [cat, dog]], expect: 1.0}
  - {name: a hit in every class, args: [[cat, cat, dog], [cat, dog, dog]], expect: 0.666666666667}
  - {name: labels that differ in case, args: [["US"], ["us"]], expect: 0.0}
variants: 5
