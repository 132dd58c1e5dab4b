# yaml-language-server: $schema=../../case-yaml.schema.json
id: 3211
title: A replica ignores updates once the serial number wraps
symptom: >-
  With 8-bit serial numbers, a replica at 255 rejects update 0 as old.
root_cause: >-
  The numbers are compared as ordinary integers, but they live on a circle. After the wrap, every new update is
  smaller than the one the replica holds.
attempt: >-
  Also accepting a number that is lower by more than half the range lets the replica follow the wrap. The reverse is
  left open: at 0, a delayed update 255 still looks larger, and takes the replica back in time.
repair: >-
  Measure the forward distance modulo the range, and accept it only between zero and half the range, exclusive.
contract: |
  Serial numbers have `bits` bits, from 2 to 32. Each update adds one, and after `2**bits - 1` comes 0. `current`
  and `incoming` are such numbers.

  Return true if `incoming` is newer, that is, reached from `current` by at least one step and fewer than
  `2**(bits - 1)` steps. Equal numbers are not newer, and of two that are exactly half the range apart neither is
  newer.
entry: is_newer
tags: [precision, ordering]
keywords: [RFC 1982, sequence number, wraparound, rollover, integer overflow, modular arithmetic, DNS SOA]
added: 2026-12-25
checks:
  - {name: first number after the wrap, args: [255, 0, 8], expect: true}
  - {name: straggler from before the wrap, args: [0, 255, 8], expect: false}
  - {name: duplicate, args: [7, 7, 8], expect: false}
  - {name: exactly half the range, args: [0, 128, 8], expect: false}
  - {name: longest step forwards, args: [0, 127, 8], expect: true}
  - {name: exactly half the range apart, args: [6, 2, 3], expect: false}
  - {name: "32-bit serials", args: [5, 1, 32], expect: false}
variants: 5
