# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3201
title: Concurrent edits are taken for a plain update
symptom: >-
  The clock `{a: 1}` is reported as after `{b: 1}`, so one of two conflicting edits is overwritten.
root_cause: >-
  The comparison walks only the first clock's nodes. Events from a node that only the second clock has heard of are
  never noticed.
attempt: >-
  Treating any node that only the second clock lists as news from that node finds the conflict. A node listed with a
  count of 0 has done nothing, though, so equal clocks now differ when one was initialised with the whole cluster.
repair: >-
  Compare over the nodes of both clocks, reading a missing entry as zero.
contract: |
  `first` and `second` are vector clocks: mappings, possibly empty, from node names to non-negative integer counts. A
  node that is not listed has the count 0.

  Return `"equal"` if all counts match, `"before"` if some count of `first` is lower and none higher, `"after"` if
  some is higher and none lower, and `"concurrent"` if some are lower and some higher.
entry: compare
tags: [missing-case, identity]
keywords: [version vector, happens-before, causality, partial order, conflict detection, logical clock]
added: 2026-12-25
checks:
  - {name: edits on different nodes, args: [{a: 1}, {b: 1}], expect: concurrent}
  - {name: listed zero and absent node, args: [{a: 1}, {a: 1, b: 0}], expect: equal}
  - {name: second knows one more node, args: [{a: 1}, {a: 1, b: 1}], expect: before}
  - {name: first knows one more node, args: [{a: 1, b: 1}, {a: 1}], expect: after}
  - {name: one shared node, args: [{"": 2}, {"": 4}], expect: "before"}
variants: 5
