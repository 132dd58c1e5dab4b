# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3111
title: The second rollback to a savepoint undoes nothing
symptom: >-
  After one rollback to a savepoint, a row is inserted and rolled back in the same way, and it stays.
root_cause: >-
  Rolling back makes the saved list the live one. From then on each insert changes the snapshot as well, and
  returning to it has no effect.
attempt: >-
  Popping the snapshot off the stack means that nothing else refers to it. It also ends the savepoint, which should
  outlive a rollback: the next one goes too far back, or raises `IndexError`.
repair: >-
  Restore from a copy of the snapshot, and leave the snapshot on the stack.
contract: |
  `steps` is a list, possibly empty, run in one transaction on a table that starts empty. An integer inserts that row,
  even if an equal one is there. `"save"` opens a savepoint inside any that are open. `"rollback"` removes the rows
  inserted since the innermost open savepoint was made, and leaves it open. `"release"` closes the innermost savepoint
  and keeps its rows.

  `"rollback"` and `"release"` occur only while a savepoint is open. Return the rows left at the end, in order of
  insertion.
entry: final_rows
tags: [aliasing]
keywords: [ROLLBACK TO SAVEPOINT, nested transaction, shared reference, shallow copy, checkpoint]
added: 2026-12-25
checks:
  - {name: two rollbacks to one savepoint, args: [[save, rollback, 1, rollback]], expect: []}
  - {name: inner savepoint rolled back twice, args: [[save, 1, save, 2, rollback, 3, rollback]], expect: [1]}
  - {name: single rollback, args: [[1, save, 2, rollback, 3]], expect: [1, 3]}
  - {name: released rows fall to the outer savepoint, args: [[1, save, 2, save, 3, release, rollback]], expect: [1]}
  - name: two savepoints at one place
    args: [[9, 1, "save", "save", "release", 4, "rollback", -1, "save", "release"]]
    expect: [9, 1, -1]
  - {name: same value on both sides of a savepoint, args: [[2, "save", 2, "rollback", 1]], expect: [2, 1]}
variants: 5
