# yaml-language-server: $schema=../../case-yaml.schema.json
id: 241
title: Two different knight moves get the same notation
symptom: >-
  With knights on g1 and g5, either move to f3 is written `Ngf3`.
root_cause: >-
  Whenever another knight can make the move, the file of departure is added, without asking whether the other
  knight stands on that file too.
attempt: >-
  Adding the rank for a shared file and the file for a shared rank looks symmetrical and complete. Knights on b1
  and f3 share neither, yet both reach d2, and the move comes out as a bare `Nd2`.
repair: >-
  Ask what singles the knight out, not what it shares. Try the file, then the rank, and fall back on the whole
  square.
contract: |
  A knight moves from the square `origin` to the empty square `target`. `rivals` lists the squares of the same
  player's other knights that could also move there.

  Return the move in algebraic notation: `N`, a hint, then `target`, with no mark for check. With no rivals the
  hint is empty. Otherwise it is the file letter of `origin` if no rival is on that file; failing that, its rank
  digit if no rival is on that rank; failing that, both.
tags: [identity]
keywords: [SAN, standard algebraic notation, disambiguation, PGN export, chess move text]
entry: knight_move
credit: The order of the hints comes from section 8.2.3.4 of the PGN specification.
added: 2026-12-25
checks:
  - {name: rival on the same file, args: [g1, f3, [g5]], expect: N1f3}
  - {name: rival on another file and rank, args: [b1, d2, [f3]], expect: Nbd2}
  - {name: rival on the same rank, args: [b1, d2, [f1]], expect: Nbd2}
  - {name: rivals on both lines, args: [b1, d2, [b3, f1]], expect: Nb1d2}
  - {name: no rival, args: [g1, f3, []], expect: Nf3}
  - {name: "two rivals, one on the file", args: ["a3", "c2", ["a1", "b4"]], expect: "N3c2"}
  - {name: rivals on the rank and the file, args: ["b1", "d2", ["f1", "b3"]], expect: "Nb1d2"}
variants: 5
