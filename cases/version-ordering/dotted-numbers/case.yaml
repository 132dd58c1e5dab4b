# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1801
title: Version 1.10 is treated as older than 1.9
symptom: >-
  Comparing `1.10` with `1.9` says that the first is the older.
root_cause: >-
  The versions are compared as text. The character `1` sorts before `9`, and the comparison is over before it reaches
  the `0`.
attempt: >-
  Lists of integers put 10 after 9, but a list is always less than a longer one that starts the same way. An installed
  `2` then fails a requirement for `2.0`.
repair: >-
  Fill the shorter list with zeros before comparing the two.
contract: |
  Return -1 if the version `left` is older than `right`, 1 if it is newer, and 0 if they are the same release.

  Each is one or more runs of ASCII digits joined by dots. The parts are compared as numbers from the left, and the
  first difference decides. A missing part counts as zero, and leading zeros mean nothing. PEP 440 compares release
  numbers in this way.
tags: [ordering, identity]
keywords: [version comparison, lexicographic order, string comparison, compareVersion, LooseVersion, trailing zeros]
entry: compare
added: 2026-12-25
checks:
  - {name: two-digit part, args: ["1.10", "1.9"], expect: 1}
  - {name: trailing zero, args: ["2", "2.0"], expect: 0}
  - {name: extra part above zero, args: ["1.2", "1.2.1"], expect: -1}
  - {name: zero-padded month, args: ["24.04", "24.4"], expect: 0}
  - {name: six parts, args: ["2.0", "2.0.0.0.0.09"], expect: -1}
  - {name: zeros with padding, args: ["0", "00.0.00"], expect: 0}
variants: 5
