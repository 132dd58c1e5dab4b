# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3041
title: A click far beyond the end of a line still selects it
symptom: >-
  The point (5, 0) is at distance 0 from the segment that runs from (0, 0) to (2, 0).
root_cause: >-
  The point is projected on to the infinite line through the two ends. Nothing keeps the foot of that perpendicular
  on the segment.
attempt: >-
  Falling back to the nearer end when the point is outside the segment's bounding box cures the distant clicks. But
  a point can be outside the box and still beside the segment, as is every point just above the middle of a
  horizontal one.
repair: >-
  Clamp the position along the segment to the range 0 to 1 before measuring to it.
contract: |
  `p`, `a` and `b` are points `[x, y]` with integer coordinates from -10,000 to 10,000. Return the Euclidean
  distance from `p` to the nearest point of the segment from `a` to `b`, ends included, to within 1e-9. If `a`
  equals `b`, the segment is that one point.
tolerance: 1.0e-9
entry: distance
tags: [boundary]
keywords: [point to line segment distance, closest point, projection, clamp, hit test, dot product]
added: 2026-12-25
checks:
  - {name: in line beyond the end, args: [[5, 0], [0, 0], [2, 0]], expect: 3}
  - {name: beside a horizontal segment, args: [[4, 3], [0, 0], [8, 0]], expect: 3}
  - {name: diagonally off the start, args: [[-3, 4], [0, 0], [2, 0]], expect: 5}
  - {name: segment of no length, args: [[4, 5], [1, 1], [1, 1]], expect: 5}
  - {name: point on the end of a segment, args: [[0, 0], [2, 2], [0, 0]], expect: 0.0}
variants: 5
