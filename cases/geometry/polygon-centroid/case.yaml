# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3021
title: Adding a vertex on an edge moves a shape's centre
symptom: >-
  A square's centroid shifts towards one side when that side is given a midpoint.
root_cause: >-
  Averaging the vertices finds the centre of the corners and not of the area. Wherever the outline is drawn in more
  detail, it pulls harder.
attempt: >-
  Cutting the polygon into a fan of triangles and weighting each by its area is exact for convex shapes. Across a
  notch some triangles cover ground outside the polygon, and taking the absolute area adds what should be
  subtracted.
repair: >-
  Weight the triangles by signed area. The parts outside cancel, and dividing by the signed total makes the winding
  direction irrelevant.
contract: |
  `polygon` lists the three or more vertices `[x, y]` of a simple polygon of non-zero area, with integer coordinates
  from -20,000 to 20,000, in either direction and without repeating the first. It may be concave, and consecutive
  vertices may lie on one line. Return `[x, y]`, the centre of mass of the region that it encloses, to within 1e-9.
tolerance: 1.0e-9
entry: centroid
tags: [direction]
keywords: [shoelace formula, signed area, center of mass, center of gravity, vertex average, winding order, GIS]
added: 2026-12-25
checks:
  - {name: square with a midpoint on one side, args: [[[0, 0], [1, 0], [2, 0], [2, 2], [0, 2]]], expect: [1, 1]}
  - {name: arrowhead, args: [[[0, 0], [3, 3], [6, 0], [3, 6]]], expect: [3, 3]}
  - {name: clockwise triangle, args: [[[0, 0], [0, 3], [6, 0]]], expect: [2, 1]}
  - {name: centre left of the origin, args: [[[0, 6], [-4, 1], [1, 0]]], expect: [-1.0, 2.33333333333]}
  - name: small triangle far from the origin
    args: [[[7605, -8009], [7607, -8007], [7604, -8009]]]
    expect: [7605.33333333333, -8008.33333333333]
variants: 5
