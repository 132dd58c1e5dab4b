# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2321
title: Meetings that never coincide are each given a room
symptom: >-
  One long meeting and two short ones that follow each other are said to need three rooms, where two will do.
root_cause: >-
  The code counts how many meetings overlap each meeting. Two that both overlap a third need not overlap each other,
  so they can share a room.
attempt: >-
  A sweep over starts and ends in time order counts what is really simultaneous. Sorted by time alone, a start and
  an end at the same moment keep the order of the input, so a handover can briefly count twice.
repair: >-
  Sort the events by time and then by change, so that a room is given back before the next meeting takes it.
contract: |
  Return the greatest number of `meetings` in progress at any one moment, or 0 if there are none. Each is `[start,
  end]`, integers with `start < end`; they come in any order and may repeat. A meeting is in progress at its start,
  and over at its end.
entry: rooms_needed
tags: [ordering, boundary]
keywords: [meeting rooms, sweep line, maximum overlap, peak concurrency, interval partitioning]
added: 2026-12-25
checks:
  - {name: handover listed late meeting first, args: [[[1, 3], [2, 3], [1, 2]]], expect: 2}
  - {name: two short meetings during a long one, args: [[[9, 14], [10, 11], [12, 13]]], expect: 2}
  - {name: back to back, args: [[[9, 10], [10, 11]]], expect: 1}
  - {name: same slot twice, args: [[[9, 10], [9, 10]]], expect: 2}
  - {name: no meetings, args: [[]], expect: 0}
  - {name: repeated bookings, args: [[[1, 2], [0, 1], [1, 2], [0, 1]]], expect: 2}
  - {name: booking before zero, args: [[[-2, 0]]], expect: 1}
variants: 5
