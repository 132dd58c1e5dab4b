# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2421
title: Autocomplete for "pi" leaves out "pizza"
symptom: >-
  With `pie` and `pizza` in the index, typing `pi` suggests only `pie`.
root_cause: >-
  The end of the matches is found by searching for the prefix with a `z` added. `pizza` begins with `piz` and then
  goes on, so it sorts after that bound.
attempt: >-
  U+FFFF, often taken for the highest character, lifts the bound past `z` and past accented letters too. Python's
  strings go on to U+10FFFF, though, so a word is still lost when an emoji such as U+1F642 follows the prefix.
repair: >-
  Search for the prefix itself, with each word cut to the prefix's length. Every match then compares equal, and no
  highest character is needed.
contract: |
  `words` is a possibly empty list of distinct strings, sorted by code point as Python sorts them. Return the words
  that begin with `prefix`, in the same order.

  The strings may hold any Unicode characters, and are compared exactly. A word begins with itself, and every word
  begins with the empty prefix.
entry: complete
tags: [boundary, encoding]
keywords: [bisect_left, prefix search, startswith, range scan, upper bound, sentinel character, typeahead]
added: 2026-12-25
checks:
  - {name: emoji after the prefix, args: [[hi🙂], hi], expect: [hi🙂]}
  - {name: z after the prefix, args: [[pie, pizza], pi], expect: [pie, pizza]}
  - {name: accented letter after the prefix, args: [[cab, café, cage], caf], expect: [café]}
  - {name: prefix is a whole word, args: [[pie, pin, pint, pip], pin], expect: [pin, pint]}
  - {name: empty prefix, args: [[hi, pie], ""], expect: [hi, pie]}
  - name: highest code point
    args: [["", "a", "aaa", "a\U0010ffff", "\U0010ffffaa"], ""]
    expect: ["", "a", "aaa", "a\U0010ffff", "\U0010ffffaa"]
  - {name: question mark as the prefix, args: [[], "?"], expect: []}
variants: 5
