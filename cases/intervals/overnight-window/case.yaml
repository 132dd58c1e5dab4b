# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2331
title: Quiet hours that cross midnight never take effect
symptom: >-
  With quiet hours from 22 to 7, a notification at 23 is delivered.
root_cause: >-
  The test wants an hour that is at least the start and less than the end. When the end is the smaller number, no
  hour can be both.
attempt: >-
  Adding 24 to an end that falls on the next day makes the evening quiet. The hour being tested is not moved with
  it, so the part after midnight is still noisy.
repair: >-
  Measure both the hour and the end as time elapsed since the start, modulo 24.
contract: |
  Quiet hours begin every day at `start` and last until the clock next shows `end`, which may be on the following
  day. Return whether `hour` is quiet. All three are whole hours from 0 to 23.

  The start is included and the end is not. If they are equal, no hour is quiet.
entry: is_quiet
tags: [missing-case, units]
keywords: [wraparound, do not disturb, night shift, time range, modular arithmetic, circular interval]
added: 2026-12-25
checks:
  - {name: after midnight, args: [22, 7, 3], expect: true}
  - {name: before midnight, args: [22, 7, 23], expect: true}
  - {name: the hour when the window ends, args: [22, 7, 7], expect: false}
  - {name: start of a daytime window, args: [9, 17, 9], expect: true}
  - {name: equal start and end, args: [8, 8, 8], expect: false}
  - {name: window of no length, args: [9, 9, 8], expect: false}
  - {name: empty window at midnight, args: [0, 0, 0], expect: false}
variants: 5
