# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2041
title: The default route takes traffic meant for a subnet
symptom: >-
  With 0.0.0.0/0 listed before 10.0.0.0/8, a packet for 10.0.0.1 follows the default route.
root_cause: >-
  The table is read like a firewall's rules, where the first match wins, so its order decides what only the prefixes
  should.
attempt: >-
  Keeping the default route as a last resort sends the reported packet the right way. But /0 is only the widest of
  the networks that can enclose another, and 10.0.0.0/8 still hides a 10.0.0.0/24 listed after it.
repair: >-
  Choose the match with the longest prefix. The default route then comes last with no rule of its own.
contract: |
  Return the entry of `routes` that a packet for the IPv4 `address` follows: of the networks that contain the
  address, the one with the fewest addresses. Return `None` if none contains it.

  `routes` is a possibly empty list of distinct networks written `a.b.c.d/n`, with no bit set beyond the first `n`, in
  any order. `address` is valid dotted decimal, and no number has leading zeros.
entry: route_for
tags: [ordering]
keywords: [longest prefix match, LPM, routing table, CIDR, default gateway]
added: 2026-12-25
checks:
  - {name: subnet listed after its parent, args: [[10.0.0.0/8, 10.0.0.0/24], 10.0.0.1], expect: 10.0.0.0/24}
  - {name: default route listed before a private block, args: [[0.0.0.0/0, 10.0.0.0/8], 10.0.0.1], expect: 10.0.0.0/8}
  - {name: narrow route that does not match, args: [[10.1.0.0/16, 10.0.0.0/8], 10.2.0.1], expect: 10.0.0.0/8}
  - {name: no route, args: [[10.0.0.0/8], 192.0.2.1], expect: null}
  - {name: route to one address, args: [["0.0.0.0/32"], "0.0.0.0"], expect: "0.0.0.0/32"}
  - {name: prefix of one bit, args: [["0.0.0.0/1"], "128.0.0.0"], expect: null}
variants: 5
