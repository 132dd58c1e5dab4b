# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3031
title: Rectangles that plainly overlap do not collide
symptom: >-
  A small rectangle wholly inside a large one collides with it or not, depending on which is passed first.
root_cause: >-
  The test looks for a corner of the first rectangle inside the second. When the first surrounds the second, all of
  its corners are outside.
attempt: >-
  Looking for corners in both directions makes the answer symmetric and catches containment. A wide bar across a
  tall one overlaps it in the middle, with no corner of either inside the other.
repair: >-
  Forget the corners. Two such rectangles meet exactly when their ranges overlap on the x axis and on the y axis.
contract: |
  `a` and `b` are axis-aligned rectangles `[left, bottom, right, top]` of integers of any size, with
  `left < right` and `bottom < top`. A rectangle includes its inside and its edges. Return true if the two have at
  least one point in common, even if it is only a corner.
entry: collide
tags: [missing-case]
keywords: [AABB, bounding box intersection, collision detection, separating axis, hitbox, interval overlap]
added: 2026-12-25
checks:
  - {name: bars that form a cross, args: [[0, 1, 3, 2], [1, 0, 2, 3]], expect: true}
  - {name: first surrounds second, args: [[0, 0, 3, 3], [1, 1, 2, 2]], expect: true}
  - {name: corners touch, args: [[0, 0, 1, 1], [1, 1, 2, 2]], expect: true}
  - {name: same columns with a gap between, args: [[0, 0, 2, 1], [0, 2, 2, 3]], expect: false}
  - name: very large coordinates
    args: [[1, -1000000000000000005, 1000000000000000006, -1000000000000000002], [999999999999999998, -1000000000000000001, 1000000000000000002, -999999999999999997]]
    expect: false
variants: 5
