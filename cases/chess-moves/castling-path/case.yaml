# yaml-language-server: $schema=../../case-yaml.schema.json
id: 211
title: The king castles through check
symptom: >-
  White is allowed to castle kingside while f1 is under attack.
root_cause: >-
  Castling is vetted like any other king move, by its two ends. It is the only move in which the king crosses a
  square on the way, and that square is never examined for attacks.
attempt: >-
  Reusing the list of squares that must be empty as the list that must be safe is exactly right on the kingside.
  On the queenside it forbids castling in positions where it is legal.
repair: >-
  Keep two lists. Everything between king and rook must be empty, but only the king's own three squares must be
  safe.
contract: |
  White's king is on e1, the rooks are on a1 and h1, and none has moved. `side` is `"kingside"` (the king goes to
  g1) or `"queenside"` (to c1). `occupied` lists the other first-rank squares that hold a piece, and `attacked`
  the first-rank squares that Black attacks; either may be empty.

  Return whether White may castle on that side. No piece may stand between the king and that rook, and the king
  may not start on, pass over or arrive on an attacked square. Other attacks do not matter.
tags: [missing-case]
keywords: [O-O, O-O-O, chess engine, legal move generation, perft, illegal castling]
entry: may_castle
access: held-repair
credit: The conditions for castling are in Article 3.8.2.2 of the FIDE Laws of Chess.
added: 2026-12-25
checks:
  - {name: attack on f1, args: [kingside, [], [f1]], expect: false}
  - {name: attack on b1, args: [queenside, [], [b1]], expect: true}
  - {name: knight still on b1, args: [queenside, [b1], []], expect: false}
  - {name: king in check, args: [kingside, [], [e1]], expect: false}
  - {name: rook under attack, args: [kingside, [], [h1]], expect: true}
  - {name: queenside while in check, args: ["queenside", [], ["e1"]], expect: false}
variants: 5
