# yaml-language-server: $schema=../../case-yaml.schema.json
id: 141
title: White's half-point win is announced as W+1.5
symptom: >-
  When White wins by half a point the result reads `W+1.5`, although Black's half-point win reads `B+0.5`.
root_cause: >-
  The lead is split into points and a half while it still has its sign. `divmod(-1, 2)` is `(-1, 1)`, meaning
  minus one plus a half, and dropping the sign afterwards turns that into one and a half.
attempt: >-
  Truncating towards zero with `int(lead / 2)` is the usual cure for floor division, and it mends every margin of
  a point or more. But -0.5 truncates to 0, which has no sign, so White's half-point win is handed to Black.
repair: >-
  Use the sign to name the winner, and split only the absolute value.
contract: |
  `lead` is Black's lead after komi, a whole number of half points from -800 to 800, negative when White is ahead.
  Return `"Draw"` if it is 0, and otherwise `B+` or `W+` for the winner, followed by the margin in points.

  A whole margin has no decimal point (`B+3`); any other ends in `.5` (`B+0.5`, `W+12.5`).
tags: [rounding, direction]
keywords: [floor division, negative numbers, divmod, number formatting, SGF result, baduk, jigo]
entry: result
added: 2026-12-25
checks:
  - {name: White by half a point, args: [-1], expect: W+0.5}
  - {name: Black by half a point, args: [1], expect: B+0.5}
  - {name: whole margin, args: [6], expect: B+3}
  - {name: White by several points and a half, args: [-13], expect: W+6.5}
  - {name: level game, args: [0], expect: Draw}
  - {name: margin in the hundreds, args: [579], expect: "B+289.5"}
  - {name: margin of ten, args: [20], expect: "B+10"}
variants: 5
