# yaml-language-server: $schema=../../case-yaml.schema.json
id: 321
title: Ace to five is not recognised as a straight
symptom: >-
  The hand A, 2, 3, 4, 5 is reported as having no straight.
root_cause: >-
  Every rank is given one number, and the ace's is 14. It is the only card that can stand at either end of a run.
attempt: >-
  Turning the ace into a 1 when the hand holds a two works for any five cards. With six or seven, a stray two
  drags the ace away from a ten-to-ace straight.
repair: >-
  Let an ace be present as both 14 and 1, and leave the search to use whichever it needs.
contract: |
  `cards` is a string with the rank of each of five to seven cards, in any order and possibly with repeats. The ranks
  `23456789TJQKA` are numbered 2 to 14.

  Return the number of the top card of the highest straight (five consecutive ranks), or `None` if there is none.
  An ace may also stand below the two, in a straight whose top card is 5. A straight does not turn the corner:
  `QKA23` is not one.
tags: [missing-case]
keywords: [poker hand evaluator, wheel, A-2-3-4-5, Texas hold'em, hand ranking, wraparound]
entry: best_straight
added: 2026-12-25
checks:
  - {name: ace to five, args: [A2345], expect: 5}
  - {name: ten to ace with a spare two, args: [2TJQKA], expect: 14}
  - {name: round the corner, args: [QKA23], expect: null}
  - {name: a six improves on the ace, args: [A23456], expect: 6}
  - {name: pair inside the run, args: ["567789"], expect: 9}
  - {name: six ranks in a row, args: ["546987"], expect: 9}
  - {name: straight between two other cards, args: ["452376A"], expect: 7}
variants: 5
