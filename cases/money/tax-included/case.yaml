# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1131
title: A tax-inclusive price is charged too much tax
symptom: >-
  A price of 120 cents that includes 20% tax is booked as 96 net and 24 tax, instead of 100 and 20.
root_cause: >-
  The rate is a percentage of the net price, and the code takes it of the gross, which already contains the tax.
attempt: >-
  Working out each part as its own fraction of the gross uses the right base. When both end in half a cent, both
  round up, and a price of 999 becomes 833 plus 167.
repair: >-
  Round only the tax, as `rate` parts in `100 + rate`, and let the net be the remainder.
contract: |
  `gross` is a price in cents, from 0 to 1,000,000, that includes tax at `rate` per cent of the net price. The rate
  is a whole number from 0 to 100.

  Return `[net, tax]` in whole cents, adding up to `gross`. The tax is the exact tax contained in the price, rounded
  to the nearest cent, with half a cent going up.
entry: net_and_tax
tags: [units, rounding]
keywords: [VAT, GST, sales tax, reverse tax calculation, gross to net, invoice rounding]
added: 2026-12-25
checks:
  - {name: exact division, args: [120, 20], expect: [100, 20]}
  - {name: both parts end in half a cent, args: [999, 20], expect: [832, 167]}
  - {name: smallest price with a tie, args: [3, 20], expect: [2, 1]}
  - {name: zero-rated goods, args: [250, 0], expect: [250, 0]}
  - {name: just under half a cent, args: [10, 5], expect: [10, 0]}
  - {name: tax of 36 per cent, args: [17, 36], expect: [12, 5]}
  - {name: tax of 52 per cent, args: [19, 52], expect: [12, 7]}
variants: 5
