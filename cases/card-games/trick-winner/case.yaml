# yaml-language-server: $schema=../../case-yaml.schema.json
id: 331
title: A high discard wins the trick
symptom: >-
  The two of hearts is led, the ace of clubs is thrown away on it, and the ace wins although spades are trumps.
root_cause: >-
  Cards are sorted into trumps and the rest, and then by rank. Among the rest, a card that followed suit has no
  advantage over one that did not.
attempt: >-
  Widening the first test to "trump or the suit led" puts discards out of the running. It also puts those two
  suits on a level, so a low trump now loses to a high card of the suit led.
repair: >-
  There are three tiers, not two. Compare by trump, then by following suit, and only then by rank.
contract: |
  `trick` lists one to four different cards in the order played. A card is a rank, from low to high
  `23456789TJQKA`, followed by a suit, one of `CDHS`. `trumps` is a suit, or `None` in a game without trumps.

  Return the index in `trick` of the winning card: the highest trump or, if no trump was played, the highest card
  of the first card's suit.
tags: [ordering, missing-case]
keywords: [trick-taking, follow suit, ruff, bridge, whist, no-trump, sort key]
entry: winner
added: 2026-12-25
checks:
  - {name: ace discarded on a low lead, args: [[2H, AC], S], expect: 0}
  - {name: low trump on an ace, args: [[AH, 2S], S], expect: 1}
  - {name: trump beaten by a higher trump, args: [[KD, 3C, 9C, AD], C], expect: 2}
  - {name: game without trumps, args: [[9D, TD, AS, 4D], null], expect: 1}
  - {name: higher trump played first, args: [["KC", "3C"], "C"], expect: 0}
variants: 5
