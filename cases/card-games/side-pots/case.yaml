# yaml-language-server: $schema=../../case-yaml.schema.json
id: 341
title: A short all-in wins chips that it never matched
symptom: >-
  A player who is all in for 10 against two stakes of 50 collects all 110 chips instead of 30.
root_cause: >-
  The stakes are poured into one pot before the showdown, which loses the fact that a player competes only for the
  part of each stake that they matched.
attempt: >-
  Capping each prize at the player's stake times the number of players pays a winning short stack correctly. For
  anyone else the cap pretends that every opponent paid in full and that no better hand has been paid yet.
repair: >-
  Keep the stakes apart. In showdown order, each player takes from every pile up to what remains of their own.
contract: |
  `stakes` lists the chips (positive whole numbers) that two or more poker players put in, ordered from the best
  hand to the worst. Nobody has folded and no hands tie.

  Return the chips that each receives, in the same order. The chips form layers: every player's first chip, the
  second chip of everyone who staked at least two, and so on. Each layer goes to the best hand that paid into it,
  even if nobody else did.
tags: [missing-case]
keywords: [side pot, main pot, Texas hold'em, showdown, uncalled bet, pot distribution, table stakes]
entry: payouts
added: 2026-12-25
checks:
  - {name: shortest stack wins, args: [[10, 50, 50]], expect: [30, 80, 0]}
  - {name: middle stack wins, args: [[20, 5, 50]], expect: [45, 0, 30]}
  - {name: three stacks in rising order, args: [[10, 20, 30]], expect: [30, 20, 10]}
  - {name: equal stakes, args: [[25, 25]], expect: [50, 0]}
  - {name: one chip more than was called, args: [[9, 10]], expect: [18, 1]}
  - {name: three different stakes, args: [[2, 3, 4, 4]], expect: [8, 3, 2, 0]}
variants: 5
