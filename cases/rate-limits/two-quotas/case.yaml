# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2621
title: Refused requests use up everyone else's quota
symptom: >-
  One user keeps calling after reaching their own limit, and another user's first request is refused although the
  service has room.
root_cause: >-
  The shared limiter is charged before the user's own is consulted. When the second one says no, the first has
  already paid for a request that never runs.
attempt: >-
  Asking the user's limiter first protects the shared quota, but only moves the leak. A request that the shared
  limiter refuses now costs the user their allowance, and a smaller one that should fit is turned away later.
repair: >-
  Test both quotas without changing either, and charge them together only when both have room.
contract: |
  `requests` is a list, possibly empty, of `[user, cost]` pairs, with users as strings, in order of arrival, all
  within one quota period. Each user may spend `per_user` units and all users together may spend `shared` units. Costs
  and quotas are positive integers.

  A request is admitted if its cost, added to that of the requests already admitted, exceeds neither quota. A
  refused request costs nothing. Return a boolean for each request: true if it is admitted.
entry: admit
tags: [ordering, state]
keywords: [rate limiter, global limit, per-tenant quota, check then commit, noisy neighbour, atomic update]
added: 2026-12-25
checks:
  - {name: refusal by the user's quota, args: [[[ann, 1], [ann, 1], [bob, 1]], 1, 2], expect: [true, false, true]}
  - {name: refusal by the shared quota, args: [[[ann, 2], [bob, 2], [bob, 1]], 2, 3], expect: [true, false, true]}
  - {name: both quotas met exactly, args: [[[ann, 3]], 3, 3], expect: [true]}
  - {name: first request over the quota, args: [[["bob", 2]], 1, 2], expect: [false]}
variants: 5
