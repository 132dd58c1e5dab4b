# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1021
title: A job for day 7 never runs on Sunday
symptom: >-
  The day-of-week field `7` expands to `[7]`, which matches no day on a clock that numbers them 0 to 6.
root_cause: >-
  A crontab has two numbers for Sunday, 0 and 7, and the parser passes the second one through unchanged.
attempt: >-
  Rewriting 7 as 0 in the text handles a lone Sunday. It also turns `5-7` into the empty range `5-0`, so Friday and
  Saturday are lost as well.
repair: >-
  Expand each range as written, and only then fold the values onto 0 to 6.
contract: |
  Return the days that the crontab day-of-week `field` selects, in rising order without repeats, numbered from 0 for
  Sunday to 6 for Saturday.

  The field is one or more terms separated by commas. A term is a digit from 0 to 7, or an inclusive range `a-b` of
  such digits with `a < b`. In the field both 0 and 7 mean Sunday.
entry: weekdays
tags: [identity, ordering]
keywords: [cron expression, weekday numbering, DOW, isoweekday, range wraparound, cron job not running]
credit: The two numbers for Sunday are those of Vixie cron's crontab(5).
added: 2026-12-25
checks:
  - {name: Sunday written as seven, args: ["7"], expect: [0]}
  - {name: Friday to Sunday, args: ["5-7"], expect: [0, 5, 6]}
  - {name: both ends are Sunday, args: ["0-7"], expect: [0, 1, 2, 3, 4, 5, 6]}
  - {name: working week, args: ["1-5"], expect: [1, 2, 3, 4, 5]}
  - {name: list out of order, args: ["6,0"], expect: [0, 6]}
  - {name: two ranges, args: ["0-1,2-4"], expect: [0, 1, 2, 3, 4]}
variants: 5
