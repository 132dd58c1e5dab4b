# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1441
title: Japanese and Thai names knock a table out of line
symptom: >-
  `東` padded to three columns gets two spaces and takes up four.
root_cause: >-
  `ljust` counts code points. A terminal gives two columns to an ideograph, and none to a mark that sits on the letter
  before it.
attempt: >-
  Counting wide characters twice, after composing accents with NFC, lines up Japanese and French. Thai vowel marks
  have no composed form, so each is still charged a column and the cell comes out short.
repair: >-
  Measure each character by its own properties: nothing for a non-spacing mark, two for a wide or full-width
  character, otherwise one.
contract: |
  Return `text`, unchanged, followed by the spaces needed to fill `columns` terminal columns. Text that already fills
  them, or more, gets no spaces.

  A non-spacing mark (category `Mn`) takes no columns. Any other character takes two if its East Asian Width is `W` or
  `F`, and otherwise one. `columns` is from 0 to 200. `text` may be empty, holds only letters, digits and non-spacing
  marks, and does not begin with a mark.
tags: [units, missing-case]
keywords: [wcwidth, display width, CJK, double-width characters, ljust, table alignment]
entry: pad
added: 2026-12-25
checks:
  - {name: ideograph, args: ["東", 3], expect: "東 "}
  - {name: Thai vowel above a letter, args: ["ดี", 2], expect: "ดี "}
  - {name: combining accent, args: ["e\u0301", 2], expect: "e\u0301 "}
  - {name: full-width letters, args: ["ＯＫ", 5], expect: "ＯＫ "}
  - {name: already too wide, args: ["Tokyo", 3], expect: "Tokyo"}
  - {name: kana with a combining mark, args: ["が", 5], expect: "が   "}
variants: 5
