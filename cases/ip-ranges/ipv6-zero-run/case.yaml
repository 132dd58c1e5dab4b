# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2021
title: The wrong run of zeros is shortened in an IPv6 address
symptom: >-
  1:0:0:2:0:0:0:3 is written `1::2:0:0:0:3`, so a text search for its canonical form `1:0:0:2::3` misses it.
root_cause: >-
  The substitution takes the first run of zero groups that it meets, without looking for a longer one further on.
attempt: >-
  Trying `0:0:0:0`, then `0:0:0` and so on does put longer runs first. But a plain substring knows nothing of
  groups, so it also swallows the last digit of a group such as `10` and writes a different address.
repair: >-
  Keep a colon on both sides of each candidate run while trying the lengths from longest to shortest.
contract: |
  `groups` holds the eight 16-bit fields of an IPv6 address, each one to four lower-case hexadecimal digits with no
  leading zeros (zero is `"0"`). Return the address as text, by RFC 5952 section 4.2.

  The groups are joined by colons, and the longest run of two or more zero groups is replaced by `::`, even at the
  start or the end. Of equally long runs the first is replaced. A lone zero group stays. Dotted IPv4 notation is
  never used, and no input is an IPv4-mapped address.
entry: format_ipv6
tags: [parsing, ordering]
keywords: [zero compression, canonical form, double colon, inet_ntop, address formatting]
added: 2026-12-25
checks:
  - {name: longer run comes second, args: [["1", "0", "0", "2", "0", "0", "0", "3"]], expect: "1:0:0:2::3"}
  - name: group that ends in zero before a run
    args: [["10", "0", "0", "2", "0", "0", "0", "3"]]
    expect: "10:0:0:2::3"
  - {name: lone zero group, args: [["1", "0", "2", "3", "4", "5", "6", "7"]], expect: "1:0:2:3:4:5:6:7"}
  - {name: equal runs, args: [["1", "0", "0", "2", "3", "0", "0", "4"]], expect: "1::2:3:0:0:4"}
  - {name: all zeros, args: [["0", "0", "0", "0", "0", "0", "0", "0"]], expect: "::"}
  - {name: two runs of equal length, args: [["0", "0", "1", "0", "0", "a", "0", "0"]], expect: "::1:0:0:a:0:0"}
  - {name: run at the start, args: [["0", "0", "0", "0", "0", "0", "a", "0"]], expect: "::a:0"}
variants: 5
