# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1401
title: Cutting a name to fit a byte limit crashes
symptom: >-
  Fitting `"é"` into one byte raises `UnicodeDecodeError`.
root_cause: >-
  A character takes up to four bytes in UTF-8, and the slice can end part of the way through one. What is left is no
  longer valid text.
attempt: >-
  Decoding with `errors="ignore"` stops the crash, but an accent may be a code point of its own. The cut then keeps
  the letter and loses its accent, so José becomes Jose.
repair: >-
  Shorten the text one code point at a time, until it fits and the first thing left out is not a combining mark.
contract: |
  Return the longest prefix of `text` that takes at most `limit` bytes in UTF-8 and does not separate a character from
  any of the combining marks (category `Mn`) that follow it. The prefix may be empty, and is not normalised.

  `limit` is zero or more. `text` may be empty, holds no lone surrogates, and does not begin with such a mark.
tags: [encoding, boundary]
keywords:
  - UnicodeDecodeError
  - grapheme cluster
  - multi-byte character
  - string truncation
  - character boundary
  - diacritics
entry: truncate
added: 2026-12-25
checks:
  - {name: cut inside a letter, args: ["é", 1], expect: ""}
  - {name: cut inside a combining accent, args: ["e\u0301", 2], expect: ""}
  - {name: cut just before a combining accent, args: ["Jose\u0301", 4], expect: "Jos"}
  - {name: exact fit, args: ["café", 5], expect: "café"}
  - {name: no room at all, args: ["ab", 0], expect: ""}
  - {name: two combining marks, args: ["José́", 7], expect: "Jos"}
  - {name: variation selector, args: ["❤️", 5], expect: ""}
variants: 5
