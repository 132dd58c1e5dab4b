# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2641
title: One IPv6 client gets a fresh allowance with every address
symptom: >-
  With one request allowed for each client, `2001:db8::1` and `2001:db8::2` are both admitted.
root_cause: >-
  Requests are counted by the full address. An IPv6 host usually has a whole /64 to choose from, so each address it
  picks looks like a new client.
attempt: >-
  The first four colon-separated groups are the /64 only when the address is written out in full. Where `::` stands
  for zeros in the prefix, the slice reaches into the host part, and one network still gets many keys.
repair: >-
  Parse the address and count by the /64 network that contains it.
contract: |
  `addresses` lists the source address of each request in one period, in order, and may be empty. Each is a dotted
  IPv4 address without leading zeros, or a valid IPv6 address in `2001:db8::/32` in any hexadecimal notation, without
  a zone or dots.

  Each IPv4 address is one client. IPv6 addresses whose first 64 bits are equal are one client. Return a boolean for
  each request: true for a client's first `limit` requests and false for the rest. `limit` is a positive integer.
entry: admit
tags: [identity, parsing]
keywords: [rate limit bypass, per-IP throttling, address rotation, IPv6 prefix, address normalisation]
added: 2026-12-25
checks:
  - {name: compressed zeros in the prefix, args: [["2001:db8::1", "2001:db8::2"], 1], expect: [true, false]}
  - {name: prefix written out, args: [["2001:db8:1:2::a", "2001:db8:1:2:ffff::b"], 1], expect: [true, false]}
  - {name: one prefix spelt two ways, args: [["2001:db8:a::1", "2001:0DB8:A::2"], 1], expect: [true, false]}
  - {name: neighbouring networks, args: [["2001:db8:1:2::1", "2001:db8:1:3::1"], 1], expect: [true, true]}
  - {name: IPv4 neighbours stay apart, args: [["192.0.2.2", "192.0.2.3", "192.0.2.2"], 1], expect: [true, true, false]}
  - name: IPv4 address and similar IPv6 prefix
    args: [["192.0.2.2", "2001:db8:c000:202::3"], 1]
    expect: [true, true]
  - {name: two spellings of one prefix, args: [["2001:db8::2:0:0:0:0", "2001:DB8:0:2::1"], 1], expect: [true, false]}
variants: 5
