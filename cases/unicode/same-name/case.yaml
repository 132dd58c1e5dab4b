# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1411
title: Two names that look identical do not match
symptom: >-
  A search for `é` misses an `é` that was stored as `e` followed by a combining accent.
root_cause: >-
  Unicode has two spellings for most accented letters, one precomposed and one built from parts. Case folding leaves
  both spellings of `é` as they are, so the strings stay unequal.
attempt: >-
  The usual slug recipe, decompose and keep the ASCII, makes both spellings equal. It also makes `año` equal to `ano`,
  and reduces every Greek or Cyrillic name to the same empty string.
repair: >-
  Decompose each name canonically, keep every code point, and then fold its case.
contract: |
  Return whether `left` and `right` are the same name. Case does not matter, by Unicode's full case folding, so `ß`
  matches `SS`. Neither does the choice between canonically equivalent spellings, such as a precomposed letter and its
  base letter with a combining mark. Every other difference matters, accents included.

  The names are possibly empty strings of Latin, Greek and Cyrillic letters, ASCII and superscript digits, and
  combining accents, with no iota subscript (U+0345) in any spelling. A superscript is not the same as its digit.
tags: [identity, encoding]
keywords: [Unicode normalization, NFC, NFD, casefold, case-insensitive comparison, diacritics, caseless matching]
entry: same_name
added: 2026-12-25
checks:
  - {name: precomposed and combining accent, args: ["é", "e\u0301"], expect: true}
  - {name: accent and no accent, args: ["año", "ano"], expect: false}
  - {name: different Cyrillic names, args: ["Оля", "Юля"], expect: false}
  - {name: sharp s in capitals, args: ["Weiß", "WEISS"], expect: true}
  - {name: superscript digit, args: ["m²", "m2"], expect: false}
  - {name: Greek with two accents, args: ["ΰ", "Ϋ́"], expect: true}
  - {name: capital sharp s, args: ["GROẞ", "gross"], expect: true}
variants: 5
