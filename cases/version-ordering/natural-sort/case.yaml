# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1841
title: Sorting tags crashes once one starts with a letter
symptom: >-
  Sorting the tags `v1` and `2` raises `TypeError`.
root_cause: >-
  Each tag becomes a list of its numbers and its words. If one tag opens with a number and another with a word, Python
  is asked to compare an `int` with a `str`.
attempt: >-
  Padding the numbers with zeros keeps the whole key a string, so nothing can raise. But any width is a guess, and a
  date stamp or a build number that outgrows it is ordered by its first digits again.
repair: >-
  Split on the runs of digits and keep the text between them, even where it is empty. Words then always meet words,
  and numbers meet numbers.
contract: |
  Return `tags`, a possibly empty list of non-empty ASCII strings, in natural order. Read each tag as alternating
  pieces: text with no digits, then a whole run of digits, and so on. A tag that starts with a digit starts with empty
  text.

  Compare the pieces from the left, text in ASCII order (a prefix comes first) and digits by value, however many there
  are. A tag that runs out first comes first. Tags that compare equal keep their order.
tags: [ordering, parsing]
keywords: [natsort, human sorting, alphanumeric sort, sort -V, "'<' not supported between instances of 'int' and 'str'"]
entry: natural_sort
added: 2026-12-25
checks:
  - {name: with and without a prefix, args: [["v1", "2"]], expect: ["2", "v1"]}
  - {name: ninth and tenth, args: [["v10", "v9"]], expect: ["v9", "v10"]}
  - {name: build number gains a digit, args: [["b100000", "b99999"]], expect: ["b99999", "b100000"]}
  - {name: equal values keep their order, args: [["v1", "v01"]], expect: ["v1", "v01"]}
  - {name: names that differ in case, args: [["a210", "a10", "a", "A"]], expect: ["A", "a", "a10", "a210"]}
  - {name: hyphen and digits, args: [["-", "00"]], expect: ["00", "-"]}
variants: 5
