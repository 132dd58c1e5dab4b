# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2711
title: A Retry-After date crashes the client
symptom: >-
  A server answers with a date in `Retry-After`, and the client raises `ValueError` when it should wait.
root_cause: >-
  The header has two forms, a count of seconds and an HTTP date, and the code knows only the first.
attempt: >-
  Parsing the date and taking `.seconds` of the difference works for the near future. That attribute is only the
  part left over after whole days, so a date one second in the past means a sleep of 86,399 seconds.
repair: >-
  Take the whole signed difference with `total_seconds()`, and treat a moment that has gone by as no wait.
contract: |
  `header` is the value of a `Retry-After` field (RFC 9110, section 10.2.3): either ASCII digits, giving a delay in
  seconds, or a valid date in the form `Sun, 01 Mar 2026 12:00:00 GMT`. `now` is the current time in the form
  `2026-03-01T12:00:00Z`.

  Return the whole number of seconds to wait: the delay given, or the time from `now` until the date, or 0 if the date
  is not in the future. There is no upper limit on a delay. Years are from 1970 to 9999, and there are no leap
  seconds.
entry: retry_delay
tags: [missing-case, units]
keywords: [HTTP 429, Too Many Requests, HTTP-date, rate limiting, timedelta.seconds, invalid literal for int]
added: 2026-12-25
checks:
  - {name: date just gone, args: ["Sun, 01 Mar 2026 11:59:59 GMT", "2026-03-01T12:00:00Z"], expect: 0}
  - {name: date two minutes ahead, args: ["Sun, 01 Mar 2026 12:02:00 GMT", "2026-03-01T12:00:00Z"], expect: 120}
  - {name: date more than a day ahead, args: ["Mon, 02 Mar 2026 12:00:30 GMT", "2026-03-01T12:00:00Z"], expect: 86430}
  - {name: plain seconds, args: ["120", "2026-03-01T12:00:00Z"], expect: 120}
  - {name: very long delay, args: ["9007199254740995", "2026-03-09T06:56:55Z"], expect: 9007199254740995}
  - {name: across the end of July, args: ["Sun, 01 Aug 2100 23:59:59 GMT", "2100-07-31T23:59:59Z"], expect: 86400}
variants: 5
