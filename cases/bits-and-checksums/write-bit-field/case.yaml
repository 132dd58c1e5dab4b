# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2141
title: Writing a register field leaves its old bits set
symptom: >-
  Writing 1 to a two-bit field that holds 2 leaves it holding 3.
root_cause: >-
  The new value is merged with OR, which can turn bits on but never off. It works only while the field is still
  zero, as it is after a reset.
attempt: >-
  Clearing the field first cures every write of a non-negative value. A negative one still damages the fields above
  it, and the register itself comes back negative.
repair: >-
  Apply the field's mask twice, inverted to clear the register and upright to cut off the sign bits of the shifted
  value.
contract: |
  Return the 16-bit unsigned `register` with one field replaced by `value` and every other bit unchanged. The field
  is `width` bits wide, at least one, and its lowest bit is bit `shift`, where bit 0 is the least significant. It
  lies wholly inside the register.

  `value` fits the field as either a signed or an unsigned number. A negative value is stored in two's complement.
  The result is from 0 to 65,535.
entry: write_field
access: held-repair
tags: [state, encoding]
keywords: [bitfield, bit manipulation, hardware register, embedded, bit packing, device driver]
added: 2026-12-25
checks:
  - {name: negative value, args: [0, 0, 2, -1], expect: 3}
  - {name: field that already holds a value, args: [2, 0, 2, 1], expect: 1}
  - {name: zero between set neighbours, args: [255, 2, 4, 0], expect: 195}
  - {name: top bit, args: [1, 15, 1, 1], expect: 32769}
  - {name: field of three bits, args: [595, 0, 3, 1], expect: 593}
variants: 5
