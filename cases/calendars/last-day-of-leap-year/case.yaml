# yaml-language-server: $schema=../../case-yaml.schema.json
id: 831
title: The clock freezes on the last day of a leap year
symptom: >-
  Day 366, which is 31 December 1980, never returns, and nor does the last day of any later leap year.
root_cause: >-
  With exactly 366 days left in a leap year, the loop's test says that there is a year to remove and its body says
  that there is not. Nothing changes, so it goes round again.
attempt: >-
  Removing a year on every pass guarantees that the loop ends. It also removes the leap year that is not over yet,
  and reports day 0 of the next.
repair: >-
  Let the loop's test and its body use one and the same length of year.
contract: |
  A hardware clock counts days, with 1 January 1980 as day 1. Given `days`, from 1 to 50,000, return `[year, day of
  the year]` in the Gregorian calendar. The day of the year is 1 on 1 January, and 365 or 366 on 31 December.
entry: year_and_day
seconds: 0.1
tags: [termination, boundary]
keywords: [Zune bug, infinite loop, day 366, ordinal date, real-time clock, RTC, days since epoch]
credit: Modelled on the clock loop that froze Zune music players on 31 December 2008.
added: 2026-12-25
checks:
  - {name: last day of a leap year, args: [366], expect: [1980, 366]}
  - {name: first day after a leap year, args: [367], expect: [1981, 1]}
  - {name: last day of a common year, args: [731], expect: [1981, 365]}
  - {name: first day of the count, args: [1], expect: [1980, 1]}
  - {name: 2100 has no leap day, args: [44196], expect: [2101, 1]}
  - {name: year 2100, args: [43890], expect: [2100, 60]}
variants: 5
