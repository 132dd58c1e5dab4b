# yaml-language-server: $schema=../../case-yaml.schema.json
id: 921
title: An expiry time without an offset crashes the check
symptom: >-
  Comparing `2024-05-01T12:00` with `2024-05-01T13:00Z` raises `TypeError`.
root_cause: >-
  Text without an offset parses to a naive `datetime`, and Python refuses to order a naive value against an aware
  one.
attempt: >-
  `replace(tzinfo=UTC)` makes the error go away by relabelling every value, including those that had an offset. Noon
  in Tokyo becomes noon UTC, and its token lives nine hours too long.
repair: >-
  Supply UTC only where the offset is missing. Aware values already compare as instants.
contract: |
  Return whether the instant `now` is at or after the instant `expires`.

  Each is `YYYY-MM-DDTHH:MM` text in the years 2000 to 2099, followed by `Z`, by an offset from `-12:00` to
  `+14:00`, or by nothing. A time with nothing after it is in UTC.
entry: has_expired
tags: [units, missing-case]
keywords:
  - can't compare offset-naive and offset-aware datetimes
  - tzinfo
  - timezone
  - ISO 8601
  - fromisoformat
  - token expiry
added: 2026-12-25
checks:
  - {name: one side has no offset, args: ["2024-05-01T12:00", "2024-05-01T13:00Z"], expect: true}
  - {name: noon in Tokyo has passed, args: ["2024-05-01T12:00+09:00", "2024-05-01T04:00Z"], expect: true}
  - {name: noon in New York is still to come, args: ["2024-05-01T12:00-04:00", "2024-05-01T13:00"], expect: false}
  - {name: the very instant of expiry, args: ["2024-05-01T12:00+02:00", "2024-05-01T10:00Z"], expect: true}
  - {name: the evening before with no offsets, args: ["2024-05-02T09:00", "2024-05-01T17:00"], expect: false}
  - {name: offset that crosses midnight, args: ["2024-02-29T16:00-09:30", "2024-03-01T01:29"], expect: false}
  - {name: negative offset with minutes, args: ["2099-03-01T08:30-03:30", "2099-03-01T11:59"], expect: false}
variants: 5
