# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2611
title: Twice the limit gets through at the turn of the minute
symptom: >-
  Under a limit of one request a minute, requests at 59 and 60 seconds are both admitted.
root_cause: >-
  The counter is cleared whenever the clock enters a new fixed window. A client can spend one allowance just before
  that moment and another just after it.
attempt: >-
  Starting the window at the client's first request, as a counter with an expiry does, takes the seam away from the
  top of the minute. It reappears one window after that request, where the whole count is still forgotten at once.
repair: >-
  Remember when each admitted request arrived and let them age out one at a time.
contract: |
  `times` lists arrival times as non-negative whole seconds, in non-decreasing order, and may be empty. `limit` and
  `window` are positive integers, and `limit` is at most 1,000,000.

  Taking the requests in order, admit one that arrives at `t` if fewer than `limit` earlier requests were admitted
  at times later than `t - window`. Refused requests do not count. Return a boolean for each request: true if it is
  admitted.
entry: admit
tags: [boundary, state]
keywords: [fixed window counter, sliding window log, rate limiter, throttling, requests per minute]
added: 2026-12-25
checks:
  - {name: either side of a whole minute, args: [[59, 60], 1, 60], expect: [true, false]}
  - {name: burst one window after the first request, args: [[0, 59, 60, 61], 2, 60], expect: [true, true, true, false]}
  - {name: exactly one window apart, args: [[5, 65], 1, 60], expect: [true, true]}
  - {name: refusals do not prolong the wait, args: [[0, 30, 60], 1, 60], expect: [true, false, true]}
  - name: very large timestamps
    args: [[9007199254740992, 9007199254740996, 9007199254740998, 9007199254740998, 9007199254741000, 9007199254741001, 9007199254741006, 9007199254741008, 9007199254741008, 9007199254741010], 2, 5]
    expect: [true, true, true, false, false, true, true, true, false, false]
variants: 5
