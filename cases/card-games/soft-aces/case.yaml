# yaml-language-server: $schema=../../case-yaml.schema.json
id: 311
title: A blackjack hand goes bust on an ace that should count 1
symptom: >-
  An ace, a six and a nine are totalled as 26 instead of 16.
root_cause: >-
  Each ace is valued at the moment it is dealt. An 11 that fitted then is never reconsidered when later cards need
  the room.
attempt: >-
  Sorting the aces to the end lets them see the rest of the hand, but not each other. Beside a ten, the first of
  two aces takes 11 to reach 21, and the second busts the hand.
repair: >-
  Count every ace as 1, then promote one of them if the finished hand has ten to spare. Two promotions would never
  fit.
contract: |
  `hand` is a string with one character for each card, in the order dealt, and may be empty. `2` to `9` count
  their number, `T`, `J`, `Q` and `K` count 10, and each `A` counts 1 or 11.

  Return the highest possible total that is not over 21 or, if every total is over, the lowest. An empty hand
  totals 0.
tags: [ordering]
keywords: [soft hand, hard total, twenty-one, hand value, multiple aces, greedy choice]
entry: hand_total
added: 2026-12-25
checks:
  - {name: two aces and a ten, args: [AAT], expect: 12}
  - {name: ace dealt before the hand fills up, args: [A69], expect: 16}
  - {name: blackjack, args: [AK], expect: 21}
  - {name: one point too many for a high ace, args: [56A], expect: 12}
  - {name: bust with no ace, args: [KQ5], expect: 25}
  - {name: two aces, args: ["AA"], expect: 12}
  - {name: bust with an ace, args: ["Q29A"], expect: 22}
variants: 5
