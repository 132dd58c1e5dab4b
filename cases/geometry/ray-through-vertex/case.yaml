# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3001
title: A point level with a corner is put outside the polygon
symptom: >-
  The centre of a diamond is reported as outside it.
root_cause: >-
  The test counts the edges crossed by a ray to the right, and each edge includes both of its ends. A ray that
  leaves through a vertex is counted by two edges, which flips the answer.
attempt: >-
  Collecting the crossing points in a set counts that vertex once. It does the same for a peak that the ray only
  grazes, where the boundary is not crossed at all and two was the right count.
repair: >-
  Count an edge only when exactly one of its ends is strictly above the ray. A vertex then counts once where the
  boundary passes through the ray, and an even number of times where it turns back.
contract: |
  `polygon` lists the three or more vertices `[x, y]` of a simple polygon, in either direction and without repeating
  the first; it need not be convex. Return true if the point `x`, `y` is inside it. The point is never on the
  boundary. All coordinates are integers from -100 to 100.
entry: contains
tags: [boundary]
keywords: [point in polygon, ray casting, even-odd rule, crossing number, pnpoly, geofence, hit test]
added: 2026-12-25
checks:
  - {name: ray leaves through a vertex, args: [[[0, 0], [4, 2], [0, 4]], 1, 2], expect: true}
  - {name: centre of a diamond, args: [[[2, 0], [4, 2], [2, 4], [0, 2]], 2, 2], expect: true}
  - {name: ray grazes a peak, args: [[[0, 0], [4, 0], [2, 2]], 0, 2], expect: false}
  - {name: ray runs along an edge, args: [[[1, 0], [3, 0], [3, 2], [1, 2]], 0, 2], expect: false}
  - {name: shallow edges, args: [[[-100, -3], [7, 3], [-100, 7]], -94, 2], expect: true}
variants: 5
