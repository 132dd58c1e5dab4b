# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1001
title: A job for the 1st and for Fridays skips most of both
symptom: >-
  With day of month `1` and day of week `5`, the job runs only when the 1st is a Friday.
root_cause: >-
  Cron's fields must normally all match, and the code treats the day fields like the others. They are the exception:
  when both are restricted, either is enough.
attempt: >-
  Changing `and` to `or` mends the reported schedule and breaks the common ones. A `*` matches every date, so a
  Friday job now runs daily.
repair: >-
  Accept either field only when neither is `*`; otherwise require both.
contract: |
  Return whether a crontab entry runs on `text`, a `YYYY-MM-DD` date in the years 2000 to 2099. `days` is its
  day-of-month field (1 to 31) and `weekdays` its day-of-week field (0 for Sunday to 6 for Saturday). Each is `*` or
  numbers separated by commas, in any order and without leading zeros.

  If both are `*`, it runs every day. If one is `*`, the other alone decides. If neither is, it runs on every date
  that either lists, as crontab(5) describes.
entry: runs_on
tags: [missing-case]
keywords: [cron expression, DOM and DOW, OR versus AND, Vixie cron, wildcard, Friday the 13th]
added: 2026-12-25
checks:
  - {name: a Friday that is not the 1st, args: ["1", "5", "2024-03-08"], expect: true}
  - {name: a 1st that is not a Friday, args: ["1", "5", "2024-04-01"], expect: true}
  - {name: weekly job on another day, args: ["*", "5", "2024-03-07"], expect: false}
  - {name: monthly job on another day, args: ["1,15", "*", "2024-03-07"], expect: false}
  - {name: Sunday is zero, args: ["*", "0", "2024-03-10"], expect: true}
  - {name: daily job, args: ["*", "*", "2024-03-07"], expect: true}
  - {name: every weekday listed, args: ["3", "0,1,2,3,4,5,6", "2033-07-31"], expect: true}
  - {name: the 8th against 28, args: ["28", "*", "2018-02-08"], expect: false}
variants: 5
