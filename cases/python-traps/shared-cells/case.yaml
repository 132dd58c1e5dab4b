# yaml-language-server: $schema=../../case-yaml.schema.json
id: 721
title: One booking fills the whole timetable
symptom: >-
  Booking Ann into the first slot of the first day puts her in every slot of every day.
root_cause: >-
  Multiplying a list repeats references, not contents. The timetable is one day seen several times, and that day
  is one slot seen several times.
attempt: >-
  A comprehension for the days is the well-known cure, and it is enough for a grid of numbers. These cells are
  lists themselves, so the inner `*` still shares one of them across each day.
repair: >-
  Use a comprehension at both levels, so that `[]` is evaluated once for every cell.
contract: |
  A timetable has `days` days of `slots` slots each, both at least 1. Each of `bookings` is `[day, slot, name]`, with
  the day and the slot in range and counted from 0, and the name any string.

  Return a list of days, each a list of slots, each the list of names booked into it in the order of `bookings`,
  repeats included. An unbooked slot is `[]`.
tags: [aliasing]
keywords: [list multiplication, list of lists, "2D array", shallow copy, deepcopy, nested list aliasing]
entry: timetable
added: 2026-12-25
checks:
  - {name: two days of two slots, args: [2, 2, [[0, 0, Ann]]], expect: [[[Ann], []], [[], []]]}
  - {name: one slot a day, args: [2, 1, [[1, 0, Ann]]], expect: [[[]], [[Ann]]]}
  - {name: two names in the only slot, args: [1, 1, [[0, 0, Bo], [0, 0, Ann]]], expect: [[[Bo, Ann]]]}
  - {name: no bookings, args: [1, 2, []], expect: [[[], []]]}
  - {name: same name twice in a cell, args: [1, 2, [[0, 0, "Bo"], [0, 0, "Bo"]]], expect: [[["Bo", "Bo"], []]]}
  - name: return to an earlier cell
    args: [2, 2, [[0, 0, "Bo"], [0, 1, "Bo"], [0, 0, "Bo"]]]
    expect: [[["Bo", "Bo"], ["Bo"]], [[], []]]
variants: 5
