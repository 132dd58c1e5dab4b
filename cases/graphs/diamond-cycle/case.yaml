# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2901
title: A shared dependency is reported as a cycle
symptom: >-
  Two packages that both depend on a third are rejected as circular.
root_cause: >-
  One set records every node ever visited, and meeting any of them again is taken for a cycle. A node that was
  reached earlier by another route, and fully explored, closes no loop.
attempt: >-
  Emptying the set before each starting node clears separate packages that share a dependency. When both routes
  begin at the same node, as in a diamond, they still meet within one search.
repair: >-
  Tell the nodes on the current path from those that are finished. Only an edge back into the path is a cycle.
contract: |
  `graph` maps each node, a string, to the list of distinct nodes that it has an edge to. Every node that appears in
  a list is also a key. There are at most 100 nodes, and there may be none.

  Return true if some node can reach itself by following one or more edges in their direction. An edge from a node
  to itself counts.
entry: has_cycle
tags: [state]
keywords: [cycle detection, circular dependency, DFS, depth-first search, DAG, back edge, diamond dependency]
added: 2026-12-25
checks:
  - {name: direct and indirect dependency, args: [{a: [b, c], b: [c], c: []}], expect: false}
  - {name: two roots share a dependency, args: [{a: [c], b: [c], c: []}], expect: false}
  - {name: mutual dependency, args: [{a: [b], b: [a]}], expect: true}
  - {name: loop that the first node cannot reach, args: [{a: [], b: [b]}], expect: true}
  - {name: long cycle, args: [{"g": ["e"], "c": ["d"], "i": ["c"], "e": ["i"], "d": ["g"]}], expect: true}
  - {name: node with an empty name, args: [{"": [], "b": ["a"], "a": []}], expect: false}
variants: 5
