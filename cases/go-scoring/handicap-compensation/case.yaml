# yaml-language-server: $schema=../../case-yaml.schema.json
id: 101
title: Handicap compensation goes to the wrong player
symptom: The more handicap stones Black is given, the further ahead Black is counted.
root_cause: >-
  Under area counting each handicap stone is also a point for Black, so White is paid back for them.
  The code adds that payment to Black's area, which doubles the advantage that it should cancel.
attempt: >-
  Taking the compensation off the finished margin puts it on the right side, but the margin is already in
  half points, so White receives only half of what is due.
repair: Treat the payment as part of White's area, so that one doubling turns everything into half points.
contract: |
  Return Black's lead in half points, negative if White leads. `black` and `white` are the players' areas in whole
  points, and `komi`, in half points, goes to White. The numbers are whole, not negative and of any size.

  With a `handicap` of two stones or more, White also receives one point for each stone when `rules` is `"chinese"`,
  and one point for each stone after the first when it is `"aga"`. With fewer stones, or under any other rules,
  there is no compensation.
tags: [direction, units]
keywords: [sign error, unit mismatch, area scoring, handicap stones, baduk, weiqi]
added: 2026-12-25
checks:
  - {name: even game, args: [chinese, 0, 184, 177, 15], expect: -1}
  - {name: smallest handicap, args: [chinese, 2, 9, 5, 1], expect: 3}
  - {name: first stone is free under AGA rules, args: [aga, 4, 185, 176, 1], expect: 11}
  - {name: rules without compensation, args: [new-zealand, 5, 190, 171, 0], expect: 38}
  - {name: large handicap, args: ["aga", 22, 4, 51, 1], expect: -137}
variants: 5
