# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2741
title: A circuit breaker closes although its trial call failed
symptom: >-
  After the cool-down the trial call fails, and the very next call is still sent to the broken service.
root_cause: >-
  The end of the cool-down wipes the failure count, so the breaker is fully closed before the service has shown any
  sign of health. It takes a whole new run of failures to open it again.
attempt: >-
  Keeping the count until a call succeeds looks like the missing half-open state. The timer, however, starts only
  when the count equals the threshold, which it has now passed: the breaker does not reopen, and every call goes
  through for the rest of the outage.
repair: >-
  Keep the count, and restart the cool-down on every failure at or beyond the threshold.
contract: |
  `calls` is a list, possibly empty, of `[time, ok]` pairs with strictly increasing non-negative integer times; `ok`
  says whether the service would answer that call, which takes no time.

  The breaker starts closed and sends every call. After `threshold` sent calls in a row have failed it opens, and
  blocks calls until `cooldown` seconds after the last failure. The first call at or after that instant is sent as a
  trial. If it succeeds the breaker closes with no failures counted; if it fails the breaker opens for another
  `cooldown`. Blocked calls change nothing. `threshold` and `cooldown` are positive integers. Return the times of
  the calls that are sent.
entry: sent_calls
tags: [state]
keywords: [half-open state, state machine, Hystrix, resilience4j, consecutive failures, probe request]
added: 2026-12-25
checks:
  - {name: trial call fails, args: [[[0, false], [1, false], [6, false], [7, true]], 2, 5], expect: [0, 1, 6]}
  - name: trial call succeeds
    args: [[[0, false], [1, false], [6, true], [7, false], [8, true]], 2, 5]
    expect: [0, 1, 6, 7, 8]
  - {name: last second of the cool-down, args: [[[0, false], [4, true], [5, true]], 1, 5], expect: [0, 5]}
  - name: success interrupts the run
    args: [[[0, false], [1, true], [2, false], [3, true]], 2, 5]
    expect: [0, 1, 2, 3]
  - name: failures far apart
    args: [[[0, false], [2, false], [22, false], [23, false], [43, false], [44, false]], 3, 5]
    expect: [0, 2, 22, 43]
variants: 5
