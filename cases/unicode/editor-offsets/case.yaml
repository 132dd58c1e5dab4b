# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1431
title: An edit lands too far right after an emoji
symptom: >-
  Inserting `!` at the cursor between `🙂` and `a` gives `🙂a!`.
root_cause: >-
  The editor measures its cursor as JavaScript does, where an emoji has length two. Python gives the same emoji length
  one, so each of them before the cursor pushes the edit a place to the right.
attempt: >-
  Subtracting one for each emoji in `line[:offset]` uses the uncorrected offset to make the correction. That slice
  reaches past the cursor, so an emoji just after it is counted too and the edit lands too far left.
repair: >-
  Encode the line as UTF-16, where every unit is two bytes, and decode the part before the cursor to learn its length
  in code points.
contract: |
  Return `line` with `text` inserted at `offset`. The offset counts UTF-16 code units from the start of the line: two
  for a character above U+FFFF and one for any other.

  `offset` is zero or more and never falls inside a character. An offset past the end means the end. Either string may
  be empty, and neither holds lone surrogates.
tags: [units, encoding]
keywords:
  - surrogate pair
  - Language Server Protocol
  - LSP position
  - astral plane
  - JavaScript string length
  - cursor position
access: held-repair
entry: insert
added: 2026-12-25
checks:
  - {name: after an emoji, args: ["🙂a", 2, "!"], expect: "🙂!a"}
  - {name: between two emoji, args: ["🙂🙂", 2, "!"], expect: "🙂!🙂"}
  - {name: after an accented letter, args: ["éa", 1, "!"], expect: "é!a"}
  - {name: start of the line, args: ["🙂a", 0, "!"], expect: "!🙂a"}
  - {name: past the end, args: ["ab", 9, "!"], expect: "ab!"}
  - {name: offset after astral characters, args: ["🚀up\uffff🚀🐱", 7, "!"], expect: "🚀up\uffff🚀!🐱"}
  - {name: last character of the basic plane, args: ["\uffffab", 2, "_"], expect: "\uffffa_b"}
variants: 5
