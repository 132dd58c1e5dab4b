# yaml-language-server: $schema=../../case-yaml.schema.json
id: 801
title: Renewals on the 31st slip to the 28th for good
symptom: >-
  A subscription that starts on 31 January 2023 renews on 28 February, then on 28 March.
root_cause: >-
  Each renewal takes its day from the one before. February shortens that day, and nothing remembers what it was.
attempt: >-
  Keeping a month-end date at the month end brings the 31st back. But 28 February is also where the 28th, 29th and
  30th land, and those customers are now all moved to 31 March.
repair: >-
  Take the day from the start date every time, and shorten it only for the month in hand.
contract: |
  Return the first `count` monthly renewal dates (0 to 12 of them) of a subscription that begins on `start`, in
  order. Dates are `YYYY-MM-DD` text, and `start` is in the years 2000 to 2099.

  There is one renewal in each month after the starting month. It falls on the same day of the month as `start`, or
  on the month's last day if the month has no such day.
entry: renewals
tags: [state, boundary]
keywords: [add months, end of month, billing cycle, billing anchor, date drift, relativedelta, recurring payment]
added: 2026-12-25
checks:
  - {name: the 31st through February, args: ["2023-01-31", 2], expect: ["2023-02-28", "2023-03-31"]}
  - {name: the 30th through February, args: ["2023-01-30", 2], expect: ["2023-02-28", "2023-03-30"]}
  - {name: start on the last day of a short month, args: ["2023-04-30", 1], expect: ["2023-05-30"]}
  - {name: across the new year, args: ["2023-11-15", 2], expect: ["2023-12-15", "2024-01-15"]}
  - {name: no renewals, args: ["2024-02-29", 0], expect: []}
  - name: February 2100
    args: ["2099-12-30", 7]
    expect: ["2100-01-30", "2100-02-28", "2100-03-30", "2100-04-30", "2100-05-30", "2100-06-30", "2100-07-30"]
  - name: into a leap year
    args: ["2023-09-30", 9]
    expect: ["2023-10-30", "2023-11-30", "2023-12-30", "2024-01-30", "2024-02-29", "2024-03-30", "2024-04-30", "2024-05-30", "2024-06-30"]
variants: 5
