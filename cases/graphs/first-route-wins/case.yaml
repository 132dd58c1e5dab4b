# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2911
title: Dijkstra's search keeps the first route it finds
symptom: >-
  A direct road of length 5 is reported as the shortest although a detour of 1 and 1 exists.
root_cause: >-
  A node's distance is fixed when it is first put on the heap, as in breadth-first search. With weighted edges the
  first route to be discovered need not be the shortest.
attempt: >-
  Lowering the recorded distance when a better route turns up corrects that node. Its heap entry still carries the
  old figure, so the nodes beyond it are measured from the longer route.
repair: >-
  Push the node again with every improvement, so that the shorter distance is passed on to its neighbours.
contract: |
  `edges` is a list, possibly empty, of directed edges `[from, to, length]`. Nodes are strings and lengths are
  non-negative integers; there may be cycles and several edges between the same nodes.

  Return a mapping from each node that can be reached from the node `start` to the length of the shortest route to
  it. `start` is always there, with 0, and unreachable nodes are left out.
seconds: 0.1
entry: distances
tags: [state, ordering]
keywords: [shortest path, priority queue, heapq, edge relaxation, decrease-key, weighted graph]
added: 2026-12-25
checks:
  - {name: detour beats the direct edge, args: [[[a, b, 5], [a, c, 1], [c, b, 1]], a], expect: {a: 0, b: 2, c: 1}}
  - name: node beyond the detour
    args: [[[a, b, 5], [a, c, 1], [c, b, 1], [b, d, 1]], a]
    expect: {a: 0, b: 2, c: 1, d: 3}
  - {name: cycle of zero length, args: [[[a, b, 0], [b, a, 0]], a], expect: {a: 0, b: 0}}
  - {name: edges are one-way, args: [[[b, a, 1]], a], expect: {a: 0}}
  - name: very large weight
    args: [[["g", "e", 30000000000000000002]], "g"]
    expect: {"g": 0, "e": 30000000000000000002}
  - {name: three parallel edges, args: [[["h", "b", 7], ["h", "b", 1], ["h", "b", 6]], "h"], expect: {"h": 0, "b": 1}}
variants: 5
