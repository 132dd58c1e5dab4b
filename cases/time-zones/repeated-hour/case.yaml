# yaml-language-server: $schema=../../case-yaml.schema.json
id: 941
title: Meter readings run backwards when the clocks go back
symptom: >-
  A reading at 01:40 and the next at 01:10, half an hour later, are placed 100 and 70 minutes after midnight.
root_cause: >-
  Every clock time from 01:00 to 01:59 happens twice that night, and each reading is converted alone, as though it
  were the first.
attempt: >-
  Looking for a clock time that has appeared before works for a meter that reports on a fixed beat. Once a reading
  is missed or late, the second pass has times with no twin in the first.
repair: >-
  Compare each reading with the instant given to the one before. If it would not be later, the clocks have already
  gone back.
contract: |
  One night the clocks go back: at the instant when they would reach 02:00 they show 01:00 again. `readings` lists
  the `HH:MM` clock times, from 00:00 to 05:59, at which a meter reported that night. They are in the order in which
  they happened, no two in the same real minute, and such an order is always possible.

  Return the real minutes since midnight of each reading. Where more than one answer fits, place every reading as
  early as it can be. No readings give an empty list.
entry: elapsed
access: held-repair
tags: [state, identity]
keywords: [daylight saving, DST, fall back, ambiguous time, duplicate timestamps, time series]
added: 2026-12-25
checks:
  - {name: irregular readings, args: [["01:40", "01:10"]], expect: [100, 130]}
  - {name: hourly readings, args: [["00:00", "01:00", "01:00", "02:00"]], expect: [0, 60, 120, 180]}
  - {name: second pass overtakes the first, args: [["01:20", "01:10", "01:50"]], expect: [80, 130, 170]}
  - {name: last ambiguous minute, args: [["01:59", "02:00"]], expect: [119, 180]}
  - {name: no readings, args: [[]], expect: []}
  - {name: first reading after five, args: [["05:01"]], expect: [361]}
variants: 5
