# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2411
title: Files changed on the same day are listed from Z to A
symptom: >-
  `a.txt` and `b.txt` were changed on the same day, and the newest-first listing puts `b.txt` on top.
root_cause: >-
  A date written as text cannot be negated, so the sort is reversed to bring the newest first. `reverse=True`
  applies to the whole key, and turns the names round as well.
attempt: >-
  Two sorts let each column have its own direction, and "by date, then by name" reads just like the requirement.
  The last sort has the final say, though: ties come out right because the whole list is now in order of name.
repair: >-
  Sort by name first and by date last. Python's sort is stable even when reversed, so files of one day stay as the
  first pass left them.
contract: |
  `changed` maps each file's name to the date of its last change, written as `YYYY-MM-DD`, and may be empty. Return
  the names from the latest date to the earliest.

  Names with the same date are in ascending order, as Python compares strings. Names are non-empty ASCII text.
entry: newest_first
tags: [direction, ordering]
keywords: [stable sort, multi-key sort, secondary sort key, tie-break, "reverse=True", ORDER BY]
added: 2026-12-25
checks:
  - {name: same day, args: [{a.txt: 2026-03-01, b.txt: 2026-03-01}], expect: [a.txt, b.txt]}
  - name: newer file and a tie
    args: [{b: 2026-03-01, a: 2026-03-01, c: 2026-03-02}]
    expect: [c, a, b]
  - {name: newer file has the later name, args: [{a.txt: 2025-12-31, b.txt: 2026-01-01}], expect: [b.txt, a.txt]}
  - {name: one name begins another, args: [{log.1: 2026-03-01, log: 2026-03-01}], expect: [log, log.1]}
  - {name: no files, args: [{}], expect: []}
  - {name: names that differ in case, args: [{"log": "2024-01-31", "Log": "2024-01-31"}], expect: ["Log", "log"]}
  - name: across the end of January
    args: [{"9": "1969-02-01", "log.1": "1969-02-01", "log": "1969-01-31", "B.txt": "1969-01-31"}]
    expect: ["9", "log.1", "B.txt", "log"]
variants: 5
