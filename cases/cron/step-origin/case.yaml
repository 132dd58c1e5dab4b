# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1011
title: A quarterly job runs in March instead of January
symptom: >-
  The month field `*/3` expands to 3, 6, 9 and 12, where cron gives 1, 4, 7 and 10.
root_cause: >-
  The step is read as 'divisible by'. That agrees with cron for `*` in minutes and hours only because those fields
  start at 0.
attempt: >-
  Counting from the field's lowest value mends every `*/n`. A written range has a start of its own, so `5-20/10`
  still selects 10 and 20 when it should select 5 and 15.
repair: >-
  Count the steps from the first value of the range, however that range was written.
contract: |
  Return, in rising order, the values that the crontab term `term` selects in a field that runs from `low` to
  `high`: 0 to 59, 0 to 23, 1 to 31 or 1 to 12.

  The term is a range, optionally followed by `/n` with `n` from 1 to `high`. The range is `a-b`, inclusive, with
  `low <= a < b <= high`, or `*` for the whole field. No number has a leading zero. A step selects the range's first
  value and every `n`-th one after it that is still in the range; without a step every value is selected.
entry: expand
tags: [boundary, parsing]
keywords: [cron expression, step values, slash syntax, every N months, modulo, off by one, one-based]
credit: The rule for steps is that of Vixie cron's crontab(5).
added: 2026-12-25
checks:
  - {name: every third month, args: ["*/3", 1, 12], expect: [1, 4, 7, 10]}
  - {name: range that starts off the beat, args: ["5-20/10", 0, 59], expect: [5, 15]}
  - {name: even months, args: ["2-6/2", 1, 12], expect: [2, 4, 6]}
  - {name: quarter hours, args: ["*/15", 0, 59], expect: [0, 15, 30, 45]}
  - {name: range without a step, args: ["9-11", 0, 23], expect: [9, 10, 11]}
  - {name: every month, args: ["*", 1, 12], expect: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
  - {name: range with a two-digit start, args: ["14-17", 0, 23], expect: [14, 15, 16, 17]}
variants: 5
