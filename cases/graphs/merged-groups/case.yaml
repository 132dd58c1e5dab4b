# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2931
title: Linking a record twice splits it from its first group
symptom: >-
  Record 0 is linked to 1 and then to 2, and the three are counted as two groups.
root_cause: >-
  The union step repoints the record itself. If it already had a parent, that link is overwritten and the rest of
  its old group is left behind.
attempt: >-
  Turning the link round when the first record already has a parent saves the old link, as long as the second is
  still on its own. When both belong to groups, one of them is still pulled out of its group.
repair: >-
  Attach one root to the other, which moves a whole group and overwrites no link.
contract: |
  There are `count` records, zero or more, numbered from 0. `links` is a list of pairs of record numbers that belong
  together; a pair may be repeated or name one record twice.

  Belonging together is symmetric and transitive. Return the number of groups, where a record with no links is a
  group of its own.
seconds: 0.1
entry: count_groups
tags: [identity, state]
keywords: [union-find, disjoint set, DSU, connected components, entity resolution, deduplication]
added: 2026-12-25
checks:
  - {name: one record linked twice, args: [3, [[0, 1], [0, 2]]], expect: 1}
  - {name: member brings its group along, args: [4, [[0, 1], [2, 3], [0, 2]]], expect: 1}
  - {name: chain of links, args: [3, [[0, 1], [1, 2]]], expect: 1}
  - {name: link given both ways, args: [2, [[0, 1], [1, 0]]], expect: 1}
  - {name: no links, args: [2, []], expect: 2}
  - {name: triangle of links, args: [5, [[1, 4], [0, 4], [0, 1]]], expect: 3}
  - {name: link to itself, args: [1, [[0, 0]]], expect: 1}
variants: 5
