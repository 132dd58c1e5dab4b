# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1031
title: The first run of the hour is skipped
symptom: >-
  At 08:20, a job set for minutes 0 and 30 of hour 9 is told that its next run is 09:30.
root_cause: >-
  The minute is chosen first, as the next one after the present minute. When the hour then jumps ahead, that choice
  is stale: the new hour's earlier minutes are available too.
attempt: >-
  Resetting the minute when the chosen hour is greater than the present one covers later today. A jump to tomorrow
  lands on a smaller hour, so the first run of the morning is still passed over.
repair: >-
  Search whole `(hour, minute)` pairs in order, so that neither part is fixed before the other, and fall back on the
  day's first pair.
contract: |
  A daily job runs at each of `minutes` (0 to 59) past each of `hours` (0 to 23). Both lists are non-empty, rising
  and without repeats. The time is now `hour` and `minute`, in the same ranges.

  Return `[hour, minute]` for the first run strictly after now, which may be tomorrow.
entry: next_run
tags: [state, missing-case]
keywords: [next fire time, next occurrence, cron schedule, crontab, rollover, croniter]
added: 2026-12-25
checks:
  - {name: later today, args: [[0, 30], [9], 8, 20], expect: [9, 0]}
  - {name: tomorrow morning, args: [[0, 30], [9], 17, 20], expect: [9, 0]}
  - {name: exactly on a run, args: [[0, 30], [9], 9, 0], expect: [9, 30]}
  - {name: after the hour's last run, args: [[15, 45], [6, 18], 6, 50], expect: [18, 15]}
  - {name: last minute of the day, args: [[0], [0, 23], 23, 59], expect: [0, 0]}
  - {name: due at this very minute, args: [[4], [9], 9, 4], expect: [9, 4]}
  - {name: a minute before the hour, args: [[0], [1, 23], 22, 59], expect: [23, 0]}
variants: 5
