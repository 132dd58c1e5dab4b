# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1141
title: Passing on the card fee still leaves the seller short
symptom: >-
  To receive 10,000 cents after a fee of 2.9% plus 30, the shop charges 10,320 and is paid 9,991.
root_cause: >-
  The surcharge is the fee on the amount wanted, but the processor takes its percentage of the amount charged,
  surcharge included.
attempt: >-
  Dividing by one minus the rate and rounding up never leaves the seller short. It ignores the processor's own
  rounding, which often lets a charge one cent lower pay out the same.
repair: >-
  The rounded fee fits while the exact fee is less than half a cent over what the charge allows. Solve that strict
  inequality in whole numbers and take the first charge that meets it.
contract: |
  Return the smallest charge, in whole cents, that leaves the seller at least `wanted` cents (1 to 1,000,000) after
  the processor's fee.

  The fee is `points` ten-thousandths of the charge, rounded to the nearest cent with half a cent going up, plus
  `fixed` cents. `points` is a whole number from 0 to 1,000, and `fixed` from 0 to 100.
entry: charge
access: members
tags: [rounding, units]
keywords: [gross-up, surcharge, payment processing fee, basis points, Stripe fee]
added: 2026-12-25
checks:
  - {name: fee on the fee, args: [10000, 290, 30], expect: 10330}
  - {name: fee a hair under a tie, args: [37, 641, 0], expect: 39}
  - {name: fee too small to register, args: [10, 290, 0], expect: 10}
  - {name: fee of exactly half a cent, args: [10, 500, 0], expect: 11}
  - {name: fixed fee only, args: [500, 0, 25], expect: 525}
  - {name: rate of 7.25 per cent, args: [186, 725, 0], expect: 201}
  - {name: large amount, args: [25507, 825, 0], expect: 27801}
variants: 5
