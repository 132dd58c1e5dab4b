# yaml-language-server: $schema=../../case-yaml.schema.json
id: 231
title: Castling rights outlive a captured rook
symptom: >-
  After a bishop takes the rook on h8, Black still has the right to castle kingside.
root_cause: >-
  Rights are withdrawn by looking at the square a move leaves. A rook that is captured at home never leaves its
  square, so its right survives it.
attempt: >-
  Falling back on the target square with `or` covers captures by most pieces. When one home rook takes another,
  the origin has already supplied an answer, and only the capturer's right goes.
repair: >-
  Look up both ends of the move and withdraw everything that either of them names.
contract: |
  `rights` is the castling field of a FEN record: some of `KQkq` in that order, or `"-"` for none. `K` and `Q`
  stand for White's king on e1 with the rook on h1 or a1; `k` and `q` for Black's king on e8 with the rook on h8
  or a8.

  A piece moves from the square `origin` to another square, `target`, capturing whatever is there; the move need not
  be legal, but a king is never captured. Return the field after the move. A right lasts as long as its king and its
  rook both stay on their squares.
tags: [state, missing-case]
keywords: [castling availability, chess engine, perft, make move, illegal castling, stale state]
entry: rights_after
credit: Section 16.1.3.3 of the PGN specification defines the castling field.
added: 2026-12-25
checks:
  - {name: rook captured at home, args: [k, b2, h8], expect: "-"}
  - {name: rook takes rook along the a-file, args: [Qq, a1, a8], expect: "-"}
  - {name: king steps forward, args: [KQkq, e1, e2], expect: kq}
  - {name: one rook leaves home, args: [KQkq, h8, h6], expect: KQq}
  - {name: no rights to lose, args: ["-", d4, d5], expect: "-"}
  - {name: queen's right after a move to a5, args: ["q", "e1", "a5"], expect: "q"}
  - {name: queen's right after a move to e8, args: ["Q", "d1", "e8"], expect: "Q"}
variants: 5
