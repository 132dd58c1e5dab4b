# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2941
title: The cheapest fare uses more flights than allowed
symptom: >-
  Asked for a direct flight, the search quotes the price of a trip with a change.
root_cause: >-
  The search makes one pass over the flights for each permitted leg. A single pass can extend a trip several times,
  when its flights happen to be listed in the order they are flown.
attempt: >-
  Storing the number of legs with each airport's best price does keep trips within the limit. A cheap arrival that
  has used up its legs now displaces a dearer one that could still fly on, and valid trips vanish.
repair: >-
  Read each pass's departures from a copy of the prices made before it began, so that a pass adds at most one
  flight.
contract: |
  `flights` is a list, possibly empty and in no particular order, of one-way flights `[from, to, price]`. Airports
  are strings and prices are positive integers.

  Return the lowest total price of a trip from `start` to `end` that takes at most `legs` flights (an integer, zero
  or more), or null if there is none. Staying at `start` takes no flights and costs 0.
access: held-repair
entry: cheapest
tags: [state, ordering]
keywords: [cheapest flights within k stops, shortest path, hop limit, layover, constrained routing]
added: 2026-12-25
checks:
  - {name: direct flights only, args: [[[a, b, 1], [b, c, 1], [a, c, 5]], a, c, 1], expect: 5}
  - {name: dearer start leaves a leg to spare, args: [[[a, b, 1], [b, c, 1], [a, c, 5], [c, d, 1]], a, d, 2], expect: 6}
  - {name: connection listed first, args: [[[b, c, 2], [a, b, 1]], a, c, 2], expect: 3}
  - {name: already there, args: [[], a, a, 0], expect: 0}
  - {name: dearer parallel edge, args: [[["a", "c", 2], ["c", "a", 3], ["a", "c", 4]], "a", "c", 1], expect: 2}
  - {name: start is the destination, args: [[], "e", "e", 2], expect: 0}
variants: 5
