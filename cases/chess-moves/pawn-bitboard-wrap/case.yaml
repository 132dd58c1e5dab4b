# yaml-language-server: $schema=../../case-yaml.schema.json
id: 221
title: A pawn on the a-file attacks the h-file
symptom: >-
  A white pawn on a2 (square 8) is said to attack h2 (square 15) as well as b3.
root_cause: >-
  A bitboard has no sides. Shifting by 7 or 9 is a diagonal step in the middle of the board, but from an outer
  file it carries the bit round to the opposite edge.
attempt: >-
  Masking out both outer files before shifting removes the phantom squares. It removes the one real attack of each
  edge pawn with them.
repair: >-
  Give each shift its own mask. Only a-file pawns sit out the step to the left, and only h-file pawns the step to
  the right.
contract: |
  Squares are numbered rank by rank: a1 is 0, h1 is 7, a2 is 8 and h8 is 63. `pawns` lists the distinct squares of
  White's pawns, and may be empty. Any square from 0 to 63 may appear, since engines also ask this about squares
  on which no pawn could stand.

  Return the squares that they attack, ascending and without repeats. A pawn attacks the squares one rank up on
  the files next to its own, whatever stands there; from the eighth rank it attacks nothing.
tags: [boundary]
keywords: [bitboard, wraparound, file mask, bit shift, chess engine, move generation]
entry: pawn_attacks
added: 2026-12-25
checks:
  - {name: pawn on a2, args: [[8]], expect: [17]}
  - {name: pawn on h2, args: [[15]], expect: [22]}
  - {name: pawn on e4, args: [[28]], expect: [35, 37]}
  - {name: two pawns guard one square, args: [[9, 11]], expect: [16, 18, 20]}
  - {name: nothing beyond the eighth rank, args: [[54, 57]], expect: [61, 63]}
  - {name: neighbouring pawns, args: [[1, 2]], expect: [8, 9, 10, 11]}
variants: 5
