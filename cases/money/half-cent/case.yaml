# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1111
title: A price of 1.015 rounds down to 101 cents
symptom: >-
  The price `1.015` is billed as 101 cents when it should be 102.
root_cause: >-
  The nearest float to 1.015 is slightly smaller, and multiplying by 100 gives 101.49999999999999. The tie has gone
  before `round` sees it.
attempt: >-
  `Decimal` keeps the tie exact, and 1.015 now gives 102. Its default is to round ties to the even neighbour, so
  1.005 still gives 100.
repair: >-
  Stay in `Decimal` and name the rounding mode: `ROUND_HALF_UP` takes ties away from zero.
contract: |
  Return `price` as a whole number of cents, at 100 cents to the unit. It is decimal text: an optional minus sign,
  one to six digits, and optionally a point with one to four more digits.

  Round to the nearest cent. An amount exactly halfway between two cents goes to the one further from zero.
entry: to_cents
tags: [rounding, precision]
keywords: [banker's rounding, round half up, ROUND_HALF_UP, floating point, currency, dollars to cents]
added: 2026-12-25
checks:
  - {name: half a cent above an even cent, args: ["1.005"], expect: 101}
  - {name: half a cent above an odd cent, args: ["1.015"], expect: 102}
  - {name: refund on a tie, args: ["-0.125"], expect: -13}
  - {name: just under a tie, args: ["2.6749"], expect: 267}
  - {name: whole cents, args: ["19.99"], expect: 1999}
  - {name: one decimal place, args: ["0.7"], expect: 70}
variants: 5
