# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3011
title: Segments that meet in a T are said not to intersect
symptom: >-
  A wall that ends exactly on another wall is reported as clear of it.
root_cause: >-
  The test wants each segment's ends strictly on opposite sides of the other. An end that lies on the other segment
  has a cross product of zero, and is on neither side.
attempt: >-
  Relaxing `<` to `<=` admits the touching cases. Two segments on one line make all four cross products zero, so
  they now intersect however far apart they are.
repair: >-
  Allow zeros, and also require the segments' extents to overlap on both axes, which settles the collinear case.
contract: |
  `a`, `b`, `c` and `d` are points `[x, y]` with integer coordinates of any size, where `a` differs from `b` and `c`
  from `d`. Return true if the segment from `a` to `b` and the segment from `c` to `d` have at least one point in
  common. A segment includes both of its ends.
entry: intersect
tags: [boundary, missing-case]
keywords: [line segment intersection, collinear, orientation test, CCW, cross product, T-junction, degenerate case]
added: 2026-12-25
checks:
  - {name: T junction, args: [[0, 0], [2, 0], [1, 0], [1, 1]], expect: true}
  - {name: apart on one horizontal line, args: [[0, 0], [1, 0], [2, 0], [3, 0]], expect: false}
  - {name: apart on one vertical line, args: [[0, 3], [0, 2], [0, 1], [0, 0]], expect: false}
  - {name: end to end, args: [[0, 0], [1, 1], [1, 1], [2, 2]], expect: true}
  - {name: plain crossing, args: [[0, 0], [2, 2], [0, 2], [2, 0]], expect: true}
  - {name: second segment covers the first, args: [[2, 1], [0, 1], [4, 1], [-1, 1]], expect: true}
variants: 5
