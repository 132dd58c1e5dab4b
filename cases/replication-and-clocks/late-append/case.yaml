# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3241
title: A delayed message erases entries from a follower's log
symptom: >-
  A follower holding three entries receives a late copy of the message that carried the first, and is left with one.
root_cause: >-
  Every accepted message replaces the log from its starting point onwards. Messages can be repeated or overtaken,
  and an old one then cuts off entries that the follower has already acknowledged.
attempt: >-
  Writing the entries over their own positions and keeping the rest makes late messages harmless. When a new leader
  really does overrule an entry, the old leader's later entries now stay behind it, in a log that no leader ever
  had.
repair: >-
  Leave the log alone when it already holds everything in the message. Otherwise the message conflicts with it or
  extends it, and replacing the tail is right.
contract: |
  `log` is a follower's log and `entries` the contents of a leader's message. Both are lists, possibly empty, of
  terms: positive integers. The entries belong at consecutive positions from `start`, counted from 0, where `0 <=
  start <= len(log)`; the log before `start` is already known to match.

  An existing entry conflicts if the message has a different term for its position. A conflicting entry is invalid,
  and so is every entry after it. Return the log that holds all the message's entries at their positions and all the
  existing entries that are not invalid.

  The message is Raft's AppendEntries ("Log replication" in Diego Ongaro's dissertation).
access: held-repair
entry: append_entries
tags: [ordering, state]
keywords: [Raft, consensus, log truncation, out-of-order RPC, stale message, data loss]
added: 2026-12-25
checks:
  - {name: late copy of an earlier message, args: [[1, 1, 1], 0, [1]], expect: [1, 1, 1]}
  - {name: new leader overrules an entry, args: [[1, 1, 1], 1, [2]], expect: [1, 2]}
  - {name: late heartbeat, args: [[1, 2], 1, []], expect: [1, 2]}
  - {name: message overlaps the end, args: [[1, 1], 1, [1, 2]], expect: [1, 1, 2]}
  - {name: second entry conflicts, args: [[2, 2, 3], 0, [2, 3]], expect: [2, 3]}
  - {name: conflict with a lower term, args: [[3, 3], 1, [1]], expect: [3, 1]}
variants: 5
