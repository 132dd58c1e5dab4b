# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2631
title: A client that waits as told is refused again
symptom: >-
  An expensive request is told to come back in 10 seconds, and when it does there is still no room for it.
root_cause: >-
  The wait ends when the oldest entry leaves the window. That is enough when every request costs the same, but a
  cheap entry does not make room for an expensive request.
attempt: >-
  Waiting until the newest entry has gone guarantees that the retry succeeds. It also keeps clients idle for up to a
  whole window when their request would have fitted much sooner.
repair: >-
  Walk the log from its oldest entry, subtracting each cost, and stop at the entry whose departure lets the request
  fit.
contract: |
  A limiter allows `limit` units in any `window` seconds. `log` lists what a client has spent as `[time, units]` pairs
  in non-decreasing order of time, and may be empty or total more than `limit`. An entry counts until `time + window`,
  at which instant it no longer does. Every entry has `time <= now` and still counts at `now`.

  Return the least whole number of seconds, zero or more, after `now` at which a request of `cost` units fits: its
  cost and the entries that count come to at most `limit`. Nothing else is spent meanwhile. All values are integers;
  units and `window` are positive, and `1 <= cost <= limit`.
access: held-repair
entry: seconds_to_wait
tags: [termination, missing-case]
keywords: [Retry-After, "429 Too Many Requests", sliding window log, tokens per minute, rate limiter]
added: 2026-12-25
checks:
  - {name: expensive request after three cheap ones, args: [[[0, 1], [5, 1], [9, 1]], 10, 2, 3, 20], expect: 15}
  - {name: cheap request at the limit, args: [[[0, 1], [5, 1]], 6, 1, 2, 10], expect: 4}
  - {name: request that fits exactly, args: [[[3, 2]], 4, 1, 3, 10], expect: 0}
  - {name: request for the whole allowance, args: [[[0, 1], [5, 1]], 6, 2, 2, 10], expect: 9}
  - {name: two entries at one time, args: [[[0, 1], [0, 1]], 0, 1, 2, 1], expect: 1}
  - {name: wait of one second, args: [[[3, 1]], 3, 1, 1, 1], expect: 1}
variants: 5
