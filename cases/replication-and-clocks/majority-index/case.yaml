# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3231
title: An entry is committed when only half the cluster has it
symptom: >-
  In a cluster of four with logs of length 1, 1, 5 and 5, entry 5 is declared safe.
root_cause: >-
  The middle of the sorted positions is a majority only when the cluster's size is odd. With an even size the code
  takes the upper of the two middle values, which just half the nodes have reached.
attempt: >-
  The library's median looks like the proper way to handle an even count. It averages the two middle values, and can
  yield a position between them that still only half the cluster holds.
repair: >-
  Take the lower of the two middle values, which that node and all those above it have reached.
contract: |
  `positions` is a non-empty list with one non-negative integer for each node of a cluster, the leader included, in
  any order. A node at position `n` holds the log entries 1 to `n`. Return the greatest position that more than half
  of the nodes have reached or passed.

  This is how a Raft leader commits the entries of its own term ("Log replication" in Diego Ongaro's dissertation).
entry: commit_index
tags: [boundary, rounding]
keywords: [quorum, matchIndex, commitIndex, consensus, split brain, off by one]
added: 2026-12-25
checks:
  - {name: two nodes far apart, args: [[0, 4]], expect: 0}
  - {name: four nodes split evenly, args: [[5, 1, 5, 1]], expect: 1}
  - {name: middle nodes one entry apart, args: [[3, 4, 2, 5]], expect: 3}
  - {name: three nodes, args: [[7, 2, 5]], expect: 5}
  - {name: single node, args: [[3]], expect: 3}
  - name: very large indexes
    args: [[9007199254740993, 9007199254740992, 9007199254740993, 9007199254740994, 9007199254740993, 9007199254740993]]
    expect: 9007199254740993
  - {name: six nodes, args: [[1, 0, 0, 2, 0, 2]], expect: 0}
variants: 5
