# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1041
title: A scheduler that wakes a second late misses the job
symptom: >-
  A job due every 60 seconds does not run at all when the loop wakes at 59 and then at 61.
root_cause: >-
  The loop asks whether this very second is a scheduled one. A sleep can overshoot, and a second that the loop did
  not see is never asked about again.
attempt: >-
  Running once a full period has passed since the last run catches the late wake-up. But each delay moves the whole
  schedule: after a run at 61, the punctual wake-up at 120 is turned away.
repair: >-
  Remember the next scheduled second, and after each run advance it to the first multiple of the period that is
  still in the future.
contract: |
  A job falls due at every positive multiple of `period` seconds (1 to 3600). The scheduler starts at second 0 and
  wakes at the seconds in `wakes`, a strictly rising list of non-negative whole numbers that may be empty.

  Return the wake-ups at which the job runs, in order. It runs at the first wake-up at or after each time that it
  falls due. If it fell due several times while the scheduler slept, it runs once for them all.
entry: run_times
access: held-repair
tags: [state, boundary]
keywords: [misfire, missed run, periodic task, polling loop, timer jitter, cron job skipped]
added: 2026-12-25
checks:
  - {name: one second late, args: [60, [59, 61]], expect: [61]}
  - {name: late and then punctual, args: [60, [61, 120]], expect: [61, 120]}
  - {name: long sleep runs the job once, args: [60, [200, 201, 239, 240]], expect: [200, 240]}
  - {name: nothing is due at the start, args: [60, [0, 60]], expect: [60]}
  - {name: never wakes, args: [60, []], expect: []}
  - name: very large times
    args: [1, [9007199254740992, 9007199254740993]]
    expect: [9007199254740992, 9007199254740993]
variants: 5
