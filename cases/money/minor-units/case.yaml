# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1121
title: A thousand yen converts to seven cents
symptom: >-
  At 0.0067 dollars to the yen, 1,000 yen comes out as 7 cents instead of 670.
root_cause: >-
  The rate relates whole units, while the amounts are in minor units. Multiplying one by the other works only if
  both currencies have the same number of decimal places.
attempt: >-
  Rescaling the converted amount puts the decimal point in the right place. That amount has already been rounded, so
  6.70 dollars has become 7.00.
repair: >-
  Apply the rate and the change of scale to the exact value, and round once at the end.
contract: |
  Convert `amount`, a whole number of minor units from 0 to 10,000,000, to minor units of another currency. The
  source currency has `source_places` decimal places and the target has `target_places`; each is 0 (as for yen), 2
  (dollars) or 3 (Kuwaiti dinars).

  `rate` is positive decimal text, at most eight digits with perhaps a point between two of them: the number of whole
  target units that one whole source unit buys. Return the whole number nearest to the exact result, or the even one
  on a tie.
entry: convert
tags: [units, rounding]
keywords: [currency conversion, exchange rate, ISO 4217, zero-decimal currency, JPY, banker's rounding, FX]
added: 2026-12-25
checks:
  - {name: yen to dollars, args: [1000, "0.0067", 0, 2], expect: 670}
  - {name: dollars to yen, args: [100, "150", 2, 0], expect: 150}
  - {name: dollars to dinars, args: [100, "0.307", 2, 3], expect: 307}
  - {name: same number of places, args: [1000, "0.92", 2, 2], expect: 920}
  - {name: tie goes to the even cent, args: [150, "0.07", 2, 2], expect: 10}
  - {name: just above a half, args: [1, "2.5000001", 0, 0], expect: 3}
variants: 5
