# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1211
title: Neighbouring large floats do not count as nearly equal
symptom: >-
  100000000.1 and 100000000.10000001 are neighbouring floats, yet they are reported as different.
root_cause: >-
  The gap between floats grows with their size. Near a hundred million it is about 1.5e-8, so a fixed tolerance of
  1e-12 accepts only identical values.
attempt: >-
  A relative tolerance scales with the numbers and accepts the large pair. It shrinks to nothing near zero, where
  the residue of `0.1 + 0.2 - 0.3` used to pass and now fails.
repair: >-
  Allow whichever is larger, the relative tolerance or the absolute one.
contract: |
  Return whether the finite floats `a` and `b`, each at most 1e100 in magnitude, are nearly equal.

  They are if their difference is at most `1e-9` times the larger of their magnitudes, and also whenever it is at
  most `1e-12`. The order of the arguments does not matter, and no pair is so near a limit that rounding decides.
entry: close
tags: [precision, missing-case]
keywords: [isclose, epsilon comparison, relative tolerance, absolute tolerance, approximately equal, float equality,
  rounding error]
added: 2026-12-25
checks:
  - {name: neighbouring large floats, args: [100000000.1, 100000000.10000001], expect: true}
  - {name: rounding residue against zero, args: [5.551115123125783e-17, 0.0], expect: true}
  - {name: exactly one part in a billion, args: [-1000000000.0, -999999999.0], expect: true}
  - {name: small but different, args: [1.0e-10, 2.0e-10], expect: false}
  - {name: larger magnitude comes second, args: [-999999999.0, -1000000000.0], expect: true}
  - {name: just outside each tolerance, args: [0.001, 0.0010000000015], expect: false}
  - {name: two tiny numbers, args: [1e-12, 2e-12], expect: true}
  - {name: opposite signs, args: [-1.0, 1.0], expect: false}
variants: 5
