# yaml-language-server: $schema=../../case-yaml.schema.json
id: 301
title: A player cannot bid to take every trick
symptom: >-
  Holding one card, the first player is offered a bid of 0 and nothing else.
root_cause: >-
  The menu is built with one entry for each card in the hand, as if bids were positions in it. A bid is a count of
  tricks, and the highest count never appears.
attempt: >-
  Counting from one brings in the top bid, but the menu has only slid along. A player with a hopeless hand can no
  longer bid nothing.
repair: >-
  A hand of n cards has n + 1 outcomes. Offer all of them, then apply the dealer's restriction.
contract: |
  In a round of Oh Hell each of `players` players (3 to 7) holds `cards` cards (at least 1, from a pack of any
  size), and bids in turn the number of tricks they will take: anything from none to all of them. `bids` holds the
  bids made so far, fewer than `players`.

  Return the bids open to the next player, ascending. The last to bid is the dealer, who alone may not make a bid
  that brings the total of all bids to exactly `cards`.
tags: [boundary]
keywords: [trick-taking, bidding, hook rule, screw the dealer, contract whist, legal moves]
entry: legal_bids
access: held-repair
added: 2026-12-25
checks:
  - {name: opening bid with one card, args: [[], 3, 1], expect: [0, 1]}
  - {name: dealer may not level the total, args: [[1, 0], 3, 2], expect: [0, 2]}
  - {name: dealer after two bids of nothing, args: [[0, 0], 3, 2], expect: [0, 1]}
  - {name: dealer when the total is already met, args: [[1, 1], 3, 2], expect: [1, 2]}
  - {name: dealer when the table has overbid, args: [[2, 2], 3, 3], expect: [0, 1, 2, 3]}
  - {name: nine tricks, args: [[], 7, 9], expect: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
variants: 5
