# yaml-language-server: $schema=../../case-yaml.schema.json
id: 821
title: Customers turn eighteen four days early
symptom: >-
  Someone born on 15 June 2005 passes an age check for 18 on 11 June 2023.
root_cause: >-
  Dividing by 365 lets every leap day that the person has lived through bring the birthday a day nearer.
attempt: >-
  A year of 365.25 days removes the drift, but it is only an average. After one ordinary year the quotient is
  0.9993, so the child is still 0 on their first birthday.
repair: >-
  Subtract the years, then take one off if this year's month and day have not yet reached those of the birth.
contract: |
  Return the age in completed years, on the date `on`, of a person born on the date `born`. Both are `YYYY-MM-DD`
  text in the years 1900 to 2099, and `on` is not before `born`.

  The age goes up at the start of each birthday. In a year without 29 February, a person born on that date has their
  birthday on 1 March.
entry: age
tags: [units, rounding]
keywords: [calculate age, date of birth, leap year, leap day, "365.25", age verification, date difference]
added: 2026-12-25
checks:
  - {name: four days short of eighteen, args: ["2005-06-15", "2023-06-11"], expect: 17}
  - {name: first birthday, args: ["2021-06-15", "2022-06-15"], expect: 1}
  - {name: eve of a first birthday in a leap year, args: ["2023-06-15", "2024-06-14"], expect: 0}
  - {name: leap-day birth on 28 February, args: ["2004-02-29", "2022-02-28"], expect: 17}
  - {name: leap-day birth on 1 March, args: ["2004-02-29", "2022-03-01"], expect: 18}
  - {name: leap birthday in a leap year, args: ["1924-02-29", "1928-02-29"], expect: 4}
  - {name: days after a leap birthday, args: ["2072-02-29", "2076-03-05"], expect: 4}
variants: 5
