# yaml-language-server: $schema=../../case-yaml.schema.json
id: 201
title: A rook jumps over the opponent's pieces
symptom: >-
  White's rook may go from a1 all the way to a8 although a black pawn stands on a2.
root_cause: >-
  The ray asks one question of each square, whether the piece may land there. An enemy square passes, as an empty
  one does, and nothing records that a capture is the end of the journey.
attempt: >-
  Ending the ray at any occupied square shuts out everything behind the enemy, but it does so before the square is
  listed, and the piece can no longer capture.
repair: >-
  Landing and carrying on are separate decisions. List the enemy's square, then leave the ray.
contract: |
  `board` maps squares (`"a1"` to `"h8"`) to piece letters (`KQRBNP`), upper case for White and lower case for
  Black. `origin` holds a rook (`R`), a bishop (`B`) or a queen (`Q`) of either colour.

  Return the squares to which that piece can move, sorted as text, or `[]` if there are none. A rook moves along
  ranks and files, a bishop along diagonals and a queen along both, over empty squares only. A move ends on an empty
  square or on an opposing piece, even a king. Checks, pins and whose turn it is play no part.
tags: [termination]
keywords: [sliding pieces, ray attacks, pseudo-legal moves, move generation, chess engine, missing break]
entry: destinations
credit: The moves are those of Articles 3.2 to 3.5 of the FIDE Laws of Chess.
added: 2026-12-25
checks:
  - {name: enemy on the next square, args: [{a1: R, a2: p, b1: "N"}, a1], expect: [a2]}
  - {name: hemmed in by its own side, args: [{a1: B, b2: P}, a1], expect: []}
  - {name: black bishop meets two enemies in line, args: [{h8: b, f6: "N", d4: P}, h8], expect: [f6, g7]}
  - {name: open diagonal to the far corner, args: [{h1: B}, h1], expect: [a8, b7, c6, d5, e4, f3, g2]}
  - name: enemy king in the way
    args: [{"a6": "K", "c7": "k", "a5": "r"}, "a5"]
    expect: ["a1", "a2", "a3", "a4", "a6", "b5", "c5", "d5", "e5", "f5", "g5", "h5"]
variants: 5
