# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2341
title: One long request crowds out several short ones
symptom: >-
  Offered [1, 5], [2, 3] and [3, 4], the scheduler accepts one booking where two would fit.
root_cause: >-
  Requests are granted in order of their start. The one that begins first may hold the room for so long that it
  blocks many others.
attempt: >-
  Granting the shortest first stops a long request from taking the day. Yet a short one that straddles the join of
  two longer ones displaces both.
repair: >-
  Consider requests in order of their end. The one that finishes first leaves the most time for the rest, so
  choosing it never loses a booking.
contract: |
  Return the greatest number of `requests` that one room can accept with no two overlapping, or 0 if there are none.
  Each request is `[start, end]`, integers with `start < end`; they come in any order and may repeat. One booking
  may start at the moment when another ends.
entry: most_bookings
access: held-repair
tags: [ordering]
keywords: [interval scheduling, activity selection, greedy algorithm, non-overlapping intervals]
added: 2026-12-25
checks:
  - {name: long request and a straddling one, args: [[[0, 9], [1, 4], [3, 5], [4, 7]]], expect: 2}
  - {name: long request over two short ones, args: [[[1, 5], [2, 3], [3, 4]]], expect: 2}
  - {name: short request across a join, args: [[[1, 4], [3, 5], [4, 7]]], expect: 2}
  - {name: same request twice, args: [[[1, 2], [1, 2]]], expect: 1}
  - {name: no requests, args: [[]], expect: 0}
  - name: many overlapping bookings
    args: [[[2, 4], [1, 3], [3, 5], [5, 7], [4, 6], [6, 8], [5, 7], [0, 2], [1, 3]]]
    expect: 4
  - {name: booking before zero, args: [[[-1, 1]]], expect: 1}
variants: 5
