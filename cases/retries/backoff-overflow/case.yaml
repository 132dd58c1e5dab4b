# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2701
title: Capped backoff crashes during a long outage
symptom: >-
  A worker that has been reconnecting once a minute for about 17 hours dies with `OverflowError`.
root_cause: >-
  The cap is applied after the doubling. Python's integers hold `2**1024` happily, but multiplying it by a float
  needs a conversion that overflows before `min` is reached.
attempt: >-
  Limiting the exponent to 10 stops the crash, and 1,024 times the base sounds ample. With a small base or a
  generous cap, though, the delay levels off below the cap and the server is called more often than agreed.
repair: >-
  Let the delay grow as far as a float can go, and read an overflow as proof that it has passed the cap.
contract: |
  Return the delay in seconds before the next try: `base` doubled `retries` times, or `cap` if that is smaller.
  `retries` is an integer from 0 to 100,000. `base` and `cap` are floats from 0.001 to 86,400. The function never
  raises.
entry: backoff
tags: [precision]
keywords: [exponential backoff, int too large to convert to float, float overflow, reconnect loop, maximum delay]
added: 2026-12-25
checks:
  - {name: retry 1024 with a small base, args: [1024, 0.01, 60.0], expect: 60.0}
  - {name: first retry, args: [0, 0.5, 60.0], expect: 0.5}
  - {name: still doubling after ten retries, args: [11, 0.25, 3600.0], expect: 512.0}
  - {name: long outage with a low cap, args: [5000, 1.0, 30.0], expect: 30.0}
  - {name: base above the cap, args: [0, 1.0, 0.001], expect: 0.001}
  - {name: late attempt with a high cap, args: [34, 0.001, 70000.0], expect: 70000.0}
variants: 5
