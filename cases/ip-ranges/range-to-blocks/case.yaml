# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2031
title: Blocks made from an address range start in mid-block
symptom: >-
  The range 10.0.0.1 to 10.0.0.2 becomes 10.0.0.1/31, which as a mask means 10.0.0.0 and 10.0.0.1.
root_cause: >-
  Each block is sized only by how many addresses remain. A CIDR block cannot begin just anywhere, so the result
  names addresses outside the range and misses others.
attempt: >-
  Capping the size by the lowest set bit of the start is right for almost every range. The address 0.0.0.0 has no
  set bit, so the cap comes out as -1 and the shift raises `ValueError`.
repair: >-
  Start from the largest block that fits and halve it until the start is a multiple of its size. Zero is a multiple
  of every size and needs no special case.
contract: |
  Return the fewest CIDR blocks that cover exactly the IPv4 addresses from `first` to `last`, both included, in
  ascending order. Both are valid dotted decimal without leading zeros, anywhere from 0.0.0.0 to 255.255.255.255, and
  `first` is not above `last`.

  Write each block as `a.b.c.d/n`, with no bit of the address set beyond the first `n`. A single address is a /32.
entry: to_blocks
access: held-repair
tags: [boundary, missing-case]
keywords: [IP range to CIDR, route summarisation, subnetting, firewall rules, supernet]
added: 2026-12-25
checks:
  - {name: pair that starts on an odd address, args: [10.0.0.1, 10.0.0.2], expect: [10.0.0.1/32, 10.0.0.2/32]}
  - {name: range from the lowest address, args: [0.0.0.0, 0.0.0.2], expect: [0.0.0.0/31, 0.0.0.2/32]}
  - {name: one whole subnet, args: [10.0.1.0, 10.0.1.255], expect: [10.0.1.0/24]}
  - {name: highest address alone, args: [255.255.255.255, 255.255.255.255], expect: [255.255.255.255/32]}
  - {name: every address, args: [0.0.0.0, 255.255.255.255], expect: [0.0.0.0/0]}
  - name: range across first octets
    args: ["2.0.0.0", "9.0.0.0"]
    expect: ["2.0.0.0/7", "4.0.0.0/6", "8.0.0.0/8", "9.0.0.0/32"]
  - {name: blocks from 6 to 13, args: ["0.0.0.6", "0.0.0.13"], expect: ["0.0.0.6/31", "0.0.0.8/30", "0.0.0.12/31"]}
variants: 5
