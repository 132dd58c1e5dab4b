# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2721
title: Retrying a batch delivers some records twice
symptom: >-
  One record of two is rejected, the retry succeeds, and the other record has now been stored twice.
root_cause: >-
  A partly failed batch is treated as a failed batch and sent again whole, including the records that the server
  accepted.
attempt: >-
  Picking out the rejected positions is right for the first retry. After that the positions refer to the shortened
  batch, yet are looked up in the original list, so a stored record is sent again and a rejected one is lost.
repair: >-
  Look the rejected positions up in the batch that the reply is about.
contract: |
  `records` is a non-empty list of distinct strings, sent to a server as one batch. `replies` holds the server's
  answer to each request in turn: the positions, from 0 and ascending, of the records in that request which it
  rejected. It stores the others, in order.

  After each reply the client sends the rejected records, and only those, in the same order. Every position is valid
  for a client that does so. `replies` is non-empty, only its last entry may be empty, and the client stops when it
  runs out. Return the records that the server stored, in the order stored.
entry: deliver
tags: [identity, state]
keywords: [partial failure, duplicate delivery, idempotency, bulk API, Kinesis PutRecords, stale index]
added: 2026-12-25
checks:
  - {name: same record rejected twice, args: [[a, b], [[1], [0], []]], expect: [a, b]}
  - {name: one retry, args: [[a, b], [[1], []]], expect: [a, b]}
  - {name: nothing rejected, args: [[a, b, c], [[]]], expect: [a, b, c]}
  - {name: retries run out, args: [[a, b, c], [[0, 2], [1]]], expect: [b, a]}
  - {name: retries out of alphabetical order, args: [["k", "b"], [[0, 1], []]], expect: ["k", "b"]}
  - name: ten records
    args: [["h", "ab", "a", "g", "d", "k", "A", "e", "c", ""], [[5, 8], []]]
    expect: ["h", "ab", "a", "g", "d", "A", "e", "", "k", "c"]
variants: 5
