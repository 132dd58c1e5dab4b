# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2731
title: A revoked account makes the client retry for ever
symptom: >-
  When the server answers 401 to every request, the client refreshes its token and tries again without end.
root_cause: >-
  A 401 is assumed to mean an expired token, so the retry after a refresh is free. If the new token is refused as
  well, nothing counts the rounds.
attempt: >-
  Charging 401s to the ordinary retry budget bounds the loop. But a client with no retries left can no longer
  replace an expired token, and one with plenty keeps presenting credentials that have already been refused.
repair: >-
  Give the refresh an allowance of its own, of exactly one, and pass a second 401 to the caller.
contract: |
  `statuses` is a non-empty list of the HTTP statuses (100 to 599) that a server gives to successive requests; the
  last is repeated for all further requests.

  The first 401 in the exchange makes the client refresh its token and send again, which does not count as a retry. A
  503 makes it send again, at most `retries` times in all (an integer from 0 to 100). Any other response ends the
  exchange, as does a second 401 or a 503 with no retries left. Return `[status, requests]`: the last status received
  and the number of requests sent.
seconds: 0.1
entry: call
tags: [termination]
keywords: [infinite loop, OAuth, refresh token, "401 Unauthorized", interceptor, retry budget]
added: 2026-12-25
checks:
  - {name: every token is refused, args: [[401], 0], expect: [401, 2]}
  - {name: expired token with retries turned off, args: [[401, 200], 0], expect: [200, 2]}
  - {name: outage outlasts the retries, args: [[503], 2], expect: [503, 3]}
  - {name: refresh followed by an outage, args: [[401, 503, 200], 1], expect: [200, 3]}
  - {name: one refresh is enough, args: [[401, 200], 3], expect: [200, 2]}
  - {name: outage between two 401s, args: [[401, 503, 401, 404], 2], expect: [401, 3]}
  - {name: status 500, args: [[500], 4], expect: [500, 1]}
variants: 5
