# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2101
title: Valid card numbers of odd length are rejected
symptom: >-
  The 15-digit number 378282246310005 fails the Luhn check, while 16-digit numbers pass.
root_cause: >-
  Every second digit is doubled counting from the left. The rule counts from the check digit on the right, and the
  two agree only when the length is even.
attempt: >-
  Padding with zeros to the usual 16 digits lines up every shorter number. Numbers of 17 or 19 digits get no
  padding, and still have the wrong digits doubled.
repair: >-
  Walk the digits from the right and double those at odd positions, whatever the length.
contract: |
  Return whether `number`, a string of 1 to 19 ASCII digits, passes the Luhn check.

  The last digit is left alone, the one before it is doubled, and so on alternately. A doubled digit that exceeds 9
  has 9 taken off. The number is valid if the results add up to a multiple of ten.
entry: luhn_valid
tags: [direction]
keywords: [mod 10, credit card validation, check digit, Amex, IMEI, parity]
added: 2026-12-25
checks:
  - {name: three digits, args: ["125"], expect: true}
  - {name: fifteen digits, args: ["378282246310005"], expect: true}
  - {name: sixteen digits, args: ["4111111111111111"], expect: true}
  - {name: nineteen digits, args: ["4000000000000000006"], expect: true}
  - {name: wrong check digit, args: ["4111111111111112"], expect: false}
  - {name: a lone zero, args: ["0"], expect: true}
variants: 5
