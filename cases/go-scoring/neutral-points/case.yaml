# yaml-language-server: $schema=../../case-yaml.schema.json
id: 111
title: Neutral points are counted as Black's territory
symptom: >-
  An empty point between a black wall and a white wall adds one to Black's score.
root_cause: >-
  The owner of an empty region is the first colour found on its border, and Black is tested first. A region that
  both colours touch belongs to neither, but it never gets as far as the second test.
attempt: >-
  Giving the region to whoever has more of its border removes the favouritism, and an evenly shared gap now scores
  nothing. Territory is not a vote, though; one living enemy stone on the border is enough to make a region
  neutral.
repair: >-
  Award a region only when its border has stones of one colour and none of the other.
contract: |
  `board` is a square Go board of side 2 or more, one string a row, with `B` for a black stone, `W` for a white one
  and `.` for an empty point. Every stone counts as alive, whatever surrounds it.

  Return Black's area minus White's. A player's area is their stones plus their territory. A region (empty points
  joined horizontally or vertically) is a player's territory if it is next to at least one of their stones and to
  none of the opponent's.
tags: [missing-case]
keywords: [dame, flood fill, area scoring, Chinese rules, connected components, baduk, weiqi]
entry: area_lead
credit: Area is counted as in rule 9 of the Tromp-Taylor rules.
added: 2026-12-25
checks:
  - {name: gap between two walls, args: [[B.W, B.W, B.W]], expect: 0}
  - {name: gap with more black stones on its border, args: [[BBB, B.W, BBW]], expect: 4}
  - {name: a corner each, args: [[.BW, BBW, WW.]], expect: -1}
  - {name: empty board, args: [[.., ..]], expect: 0}
  - {name: lone stone owns the board, args: [[..., .W., ...]], expect: -9}
  - {name: long winding region, args: [["WB..", ".B.B", ".B.B", "...B"]], expect: 5}
variants: 5
