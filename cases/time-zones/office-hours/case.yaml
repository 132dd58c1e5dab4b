# yaml-language-server: $schema=../../case-yaml.schema.json
id: 931
title: An office far from Greenwich is never open
symptom: >-
  A desk that works 09:00 to 17:00 at UTC+10 is reported shut at every hour of the week.
root_cause: >-
  The opening hours are converted to UTC, where they run from 23:00 to 07:00. No hour is both at least 23 and below
  7.
attempt: >-
  Letting the range wrap past midnight gets the hours right, while the weekday is still UTC's. The desk misses its
  first hour on Monday and opens for one on Saturday.
repair: >-
  Convert the instant to the office's time instead, and read both the hour and the weekday from that.
contract: |
  Return whether an office is open at `utc`, a UTC time written `YYYY-MM-DDTHH:MM` in the years 1900 to 2199. Its
  clocks are `offset` whole hours ahead of UTC, from -12 to 14.

  By its own clocks and calendar it is open from Monday to Friday, from the hour `opens` up to but not including the
  hour `closes`. Both are whole numbers, with `0 <= opens < closes <= 23`.
entry: is_open
tags: [units, ordering]
keywords: [business hours, timezone, day of week, date line, midnight rollover, local time]
added: 2026-12-25
checks:
  - {name: Monday opening time at UTC+10, args: ["2024-06-02T23:00", 10, 9, 17], expect: true}
  - {name: Wednesday noon at UTC+10, args: ["2024-06-05T02:00", 10, 9, 17], expect: true}
  - {name: Saturday morning at UTC+10, args: ["2024-06-07T23:30", 10, 9, 17], expect: false}
  - {name: Friday afternoon at UTC-8, args: ["2024-06-08T00:30", -8, 9, 17], expect: true}
  - {name: closing time, args: ["2024-06-05T16:00", 1, 9, 17], expect: false}
  - {name: opening at midnight, args: ["1969-02-23T18:00", 6, 0, 6], expect: true}
variants: 5
