# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3131
title: A snapshot read sees a write that was never committed
symptom: >-
  Transaction 2 reads the value that transaction 1 has written while 1 is still open.
root_cause: >-
  A version is taken to be visible if its writer's number is no higher than the reader's. Numbers are handed out at
  the start, and say nothing of whether the writer has finished.
attempt: >-
  Also requiring the writer to have committed ends the dirty reads. An older transaction that commits halfway
  through the reader's life still comes into view, so two reads of the same row disagree.
repair: >-
  Note which transactions had committed when the reader began, and show it only their versions and its own.
contract: |
  One row starts with the value 0. `events` is a possibly empty list of `[action, transaction]`, where the action is
  `"begin"`, `"write"`, `"read"` or `"commit"`. Transactions are numbered from 1 in the order they begin, act only
  after beginning, do nothing after committing, and need not commit. A write sets the row to the writer's number. If
  two transactions are ever open together, at most one of them writes.

  Under snapshot isolation a transaction reads its own write if it has made one, and otherwise the row's committed
  value as it stood when the transaction began. Return the result of each read, in order.
access: held-repair
entry: reads
tags: [ordering, state]
keywords: [MVCC, dirty read, non-repeatable read, repeatable read, isolation level, concurrency control]
added: 2026-12-25
checks:
  - {name: writer still open, args: [[[begin, 1], [write, 1], [begin, 2], [read, 2]]], expect: [0]}
  - name: writer commits between two reads
    args: [[[begin, 1], [write, 1], [begin, 2], [read, 2], [commit, 1], [read, 2]]]
    expect: [0, 0]
  - {name: writer finished first, args: [[[begin, 1], [write, 1], [commit, 1], [begin, 2], [read, 2]]], expect: [1]}
  - {name: own write, args: [[[begin, 1], [read, 1], [write, 1], [read, 1]]], expect: [0, 1]}
  - name: reader commits
    args: [[["begin", 1], ["read", 1], ["commit", 1], ["begin", 2], ["read", 2]]]
    expect: [0, 0]
  - name: overlapping writers
    args: [[["begin", 1], ["write", 1], ["read", 1], ["begin", 2], ["commit", 1], ["commit", 2], ["begin", 3], ["read", 3], ["read", 3]]]
    expect: [1, 1, 1]
variants: 5
