# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2311
title: A long booking is accepted on top of a short one
symptom: >-
  A room taken from 10 to 11 can still be booked from 9 to 12.
root_cause: >-
  The test asks whether either end of the request falls inside an existing booking. A request that surrounds the
  booking has both ends outside it.
attempt: >-
  Also asking whether the booking's ends lie between the request's catches the surrounding case. Written
  inclusively, like SQL's `BETWEEN`, it now refuses meetings that merely run back to back.
repair: >-
  Two spans clash exactly when each starts before the other ends.
contract: |
  Return whether a request from `start` to `end` shares any time with one of `bookings`, a possibly empty list of
  `[start, end]` pairs in any order, which may overlap each other. All times are integers, and every start is less
  than its end. A span includes its start but not its end.
entry: clashes
tags: [missing-case, boundary]
keywords: [interval overlap, double booking, half-open interval, date range intersection, calendar conflict]
added: 2026-12-25
checks:
  - {name: request surrounds a booking, args: [[[10, 11]], 9, 12], expect: true}
  - {name: starts as a booking ends, args: [[[9, 10]], 10, 11], expect: false}
  - {name: ends as a booking starts, args: [[[10, 11]], 9, 10], expect: false}
  - {name: same slot, args: [[[9, 10]], 9, 10], expect: true}
  - {name: no bookings, args: [[], 9, 10], expect: false}
  - {name: booking within a longer one, args: [[[-3, 6], [-1, 0]], 3, 4], expect: true}
variants: 5
