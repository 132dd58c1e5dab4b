# yaml-language-server: $schema=../../case-yaml.schema.json
id: 901
title: Times near a clock change convert an hour out
symptom: >-
  04:00 in New York on 10 March 2024, an hour into summer time, becomes 09:00 UTC instead of 08:00.
root_cause: >-
  The offset is looked up by instant, but the code passes it a local reading. For as many hours as the zone is from
  UTC, that picks the wrong side of the change.
attempt: >-
  Using the first answer as a guess and looking again settles every reading that happens exactly once. For the rest
  the guess decides: New York's skipped 02:30 moves back an hour, and Berlin's repeated 02:30 gets its second
  occurrence.
repair: >-
  Move the change into local time and compare there. Shifting it by the larger offset keeps both the skipped and the
  repeated readings on the old side.
contract: |
  Return the UTC time at which a zone's clocks read `local`. The zone is `before` minutes ahead of UTC until the UTC
  time `change`, and `after` minutes ahead from that instant on. Times are `YYYY-MM-DDTHH:MM` text in the years 1970
  to 2037. Offsets are from -720 to 840 and differ by at most 120.

  A reading that occurs twice means its first occurrence. A reading that the clocks skip is converted with the
  offset `before`. These are the rules of RFC 5545, section 3.3.5.
entry: to_utc
tags: [units, boundary]
keywords: [daylight saving, DST, spring forward, fall back, ambiguous time, nonexistent time, timezone conversion]
added: 2026-12-25
checks:
  - name: just into New York's summer time
    args: ["2024-03-10T04:00", "2024-03-10T07:00", -300, -240]
    expect: "2024-03-10T08:00"
  - name: skipped reading in New York
    args: ["2024-03-10T02:30", "2024-03-10T07:00", -300, -240]
    expect: "2024-03-10T07:30"
  - name: repeated reading in Berlin
    args: ["2024-10-27T02:30", "2024-10-27T01:00", 120, 60]
    expect: "2024-10-27T00:30"
  - name: first reading after the gap
    args: ["2024-03-31T03:00", "2024-03-31T01:00", 60, 120]
    expect: "2024-03-31T01:00"
  - name: half-hour change backwards
    args: ["2024-03-31T01:00", "2024-03-31T01:00", 0, -30]
    expect: "2024-03-31T01:30"
  - name: half-hour change forwards
    args: ["2024-10-05T16:31", "2024-10-05T16:00", 0, 30]
    expect: "2024-10-05T16:01"
variants: 5
