# yaml-language-server: $schema=../../case-yaml.schema.json
id: 121
title: Three captured stones are scored as six prisoners
symptom: >-
  A move that captures a bent chain of three stones, touching it on two sides, is credited with six prisoners.
root_cause: >-
  Each neighbour of the new stone is treated as a chain of its own. A chain that wraps round the stone is found
  once from each side, and its size is added each time.
attempt: >-
  Stopping at the first capture means that no chain can be counted again. One move can also capture separate
  chains, and all but the first now go uncounted.
repair: >-
  Gather the captured points in a set, where finding a chain twice does no harm, and count them at the end.
contract: |
  `board` is a square Go board of side 2 or more, one string a row, of `B` (black), `W` (white) and `.` (empty). A
  chain is a group of stones of one colour joined horizontally or vertically, and its liberties are the empty points
  next to it. Every chain has a liberty.

  Black plays on the empty point at `row` and `col`, both counted from 0. Return the number of white stones
  captured, that is, in chains left with no liberty. What happens to Black's own stones does not matter.
tags: [identity]
keywords: [double counting, flood fill, visited set, atari, group capture, baduk, weiqi]
entry: prisoners
added: 2026-12-25
checks:
  - {name: chain touched on two sides, args: [[.W, WW], 0, 0], expect: 3}
  - {name: two separate chains, args: [[W.W, B.B, ...], 0, 1], expect: 2}
  - {name: chain with another liberty, args: [[.W., BB., ...], 0, 0], expect: 0}
  - {name: single stone in the corner, args: [[W., B.], 0, 1], expect: 1}
  - {name: chains on either side, args: [["WWW", ".B.", "BWW"], 1, 2], expect: 2}
  - {name: chains that share a liberty, args: [[".WW", "W.B", "WWW"], 1, 1], expect: 0}
variants: 5
