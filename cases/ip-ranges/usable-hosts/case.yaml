# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2011
title: A single-host subnet has minus one usable address
symptom: >-
  An address plan lists -1 hosts for 10.0.0.1/32 and none for the link 10.0.0.0/31.
root_cause: >-
  Two addresses are always set aside for the network and the broadcast, though the two smallest blocks reserve
  neither.
attempt: >-
  A floor of one removes the negative count and is right for a /32. It leaves a /31 with room for only one end of a
  two-ended link.
repair: >-
  Subtract the reserved pair only from blocks of more than two addresses.
contract: |
  Return how many addresses in the IPv4 block `cidr` can be given to hosts. `cidr` is a valid network in the form
  `a.b.c.d/n`, with `n` from 16 to 32, no bit set beyond the first `n`, and no leading zeros.

  A block's first and last addresses are reserved, with two exceptions: both addresses of a /31 are hosts on a
  point-to-point link, and the one address of a /32 is a host.
entry: usable_hosts
tags: [missing-case, boundary]
keywords: [subnet calculator, host count, broadcast address, netmask, RFC 3021]
credit: The exception for a /31 comes from RFC 3021.
added: 2026-12-25
checks:
  - {name: point-to-point link, args: [10.0.0.0/31], expect: 2}
  - {name: single host, args: [10.0.0.1/32], expect: 1}
  - {name: smallest block with a broadcast address, args: [10.0.0.4/30], expect: 2}
  - {name: office subnet, args: [192.168.1.0/24], expect: 254}
  - {name: a /31 at the end of an octet, args: ["0.0.0.254/31"], expect: 2}
  - {name: a /16, args: ["0.0.0.0/16"], expect: 65534}
variants: 5
