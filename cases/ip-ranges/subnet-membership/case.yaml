# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2001
title: An allow list admits addresses from the next subnet
symptom: >-
  10.1.10.7 is reported to be inside 10.1.1.0/24.
root_cause: >-
  The network's leading octets are matched as text, and the text `10.1.1` also begins `10.1.10` and `10.1.199`.
attempt: >-
  Comparing lists of whole octets ends the partial matches. It still rounds the prefix down to a multiple of eight,
  so a /25 admits the whole /24 and 172.16.0.0/12 admits everything under 172.
repair: >-
  Turn both addresses into 32-bit numbers and compare what is left after shifting the host bits away.
contract: |
  Return whether the IPv4 `address` lies in the block `network`/`prefix`, that is, whether its first `prefix` bits
  are those of `network`. The block's first and last addresses count as inside.

  Both addresses are valid dotted decimal without leading zeros, `prefix` is from 0 to 32, and `network` has no bit
  set beyond the prefix.
entry: in_subnet
tags: [parsing, encoding]
keywords: [CIDR, netmask, subnet mask, IP allowlist, whitelist, startswith]
added: 2026-12-25
checks:
  - {name: octet that begins with the same digit, args: [10.1.10.7, 10.1.1.0, 24], expect: false}
  - {name: just past a /25, args: [1.1.1.128, 1.1.1.0, 25], expect: false}
  - {name: last address of a /12, args: [172.31.255.255, 172.16.0.0, 12], expect: true}
  - {name: neighbour of a /31, args: [1.1.1.2, 1.1.1.0, 31], expect: false}
  - {name: block of all addresses, args: [192.0.2.1, 0.0.0.0, 0], expect: true}
  - {name: address below the network, args: ["6.0.0.0", "32.0.0.0", 3], expect: false}
  - {name: prefix of 32 bits, args: ["0.0.0.0", "0.0.0.0", 32], expect: true}
variants: 5
