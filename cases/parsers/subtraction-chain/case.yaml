# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2501
title: A chain of subtractions is worked out from the right
symptom: >-
  The calculator says that `10-3-2` is 9.
root_cause: >-
  The parser takes one number and one operator and recurses on all the rest, which reads the text as `10-(3-2)`.
attempt: >-
  Splitting at the last sign makes the chain group from the left. The last sign may belong to a negative number,
  however, so `5--2` leaves `5-` to be parsed and raises `ValueError`.
repair: >-
  Split at the last sign that follows a digit, since only such a sign is an operator.
contract: |
  Return the value of `text`, which is from 1 to 100 integers joined by `+` or `-`, with no spaces or brackets. The
  operators apply from left to right.

  Each integer is decimal digits without leading zeros, and may have one minus sign of its own, as in `-4+1` or
  `5--2`. The text is always well formed.
entry: evaluate
tags: [parsing, direction]
keywords: [left associativity, operator associativity, unary minus, recursive descent, expression parser, calculator]
added: 2026-12-25
checks:
  - {name: negative number in a chain, args: ["1-2--3"], expect: 2}
  - {name: two subtractions, args: ["100-30-2"], expect: 68}
  - {name: subtracting a negative number, args: ["5--2"], expect: 7}
  - {name: leading minus sign, args: ["-4+1"], expect: -3}
  - {name: single number, args: ["42"], expect: 42}
  - {name: beyond float precision, args: ["9007199254740993-3"], expect: 9007199254740990}
variants: 5
