# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1241
title: An angle taken modulo 360 comes out as 360
symptom: >-
  A heading of -1e-15 degrees is normalised to 360.0, which is outside the range.
root_cause: >-
  The true remainder is a hair under 360, and the nearest float to it is 360 itself. Python's `%` returns that
  float.
attempt: >-
  The idiom `(x % 360 + 360) % 360` does turn 360 into 0. The detour through a larger number rounds away an angle's
  lowest bits, so 0.1 comes back as 0.10000000000002274.
repair: >-
  Take the remainder once, and replace the single result that is out of range.
contract: |
  Bring `degrees`, a float of magnitude at most 1e6, into the range from 0 up to but not including 360.

  Return the float nearest to the exact value of `degrees` plus or minus whole turns of 360, or 0.0 if that float is
  360. An angle that is already in range comes back exactly as it was.
entry: bearing
tags: [rounding, boundary]
keywords: [normalize angle, wrap angle, float modulo, fmod, compass heading, rounding error, negative remainder]
added: 2026-12-25
checks:
  - {name: a hair below zero, args: [-1.0e-15], expect: 0.0}
  - {name: already in range, args: [0.1], expect: 0.1}
  - {name: a quarter turn back, args: [-90.0], expect: 270.0}
  - {name: exactly one turn, args: [360.0], expect: 0.0}
  - {name: more than two turns, args: [725.5], expect: 5.5}
  - {name: more than a turn below zero, args: [-600.0], expect: 120.0}
  - {name: just below zero, args: [-5e-13], expect: 359.9999999999995}
variants: 5
