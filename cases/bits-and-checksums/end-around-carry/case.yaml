# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2111
title: The Internet checksum is wrong once the sum overflows
symptom: >-
  The words `ffff` and `0001` get the checksum `ffff`, where the receiver expects `fffe`.
root_cause: >-
  Masking to 16 bits throws away the carries. In ones' complement addition each of them comes back in at the low
  end.
attempt: >-
  Adding the high half to the low half once brings the carries back. That addition can itself carry, as it does for
  a sum of `0x1ffff`, and the mask drops the new bit.
repair: >-
  Keep folding until nothing is left above bit 15.
contract: |
  Return the Internet checksum of `words`, a possibly empty list of 16-bit words. Each word, and the result, is four
  lower-case hexadecimal digits.

  Starting from zero, the words are added in ones' complement arithmetic: whenever an addition carries out of 16
  bits, the carry is added to the lowest bit. The checksum is that sum with all 16 bits inverted. A result of `0000`
  is returned as it is.
entry: checksum
tags: [precision, termination]
keywords: [RFC 1071, IP header checksum, TCP checksum, UDP checksum, carry folding, integer overflow]
added: 2026-12-25
checks:
  - {name: one carry, args: [["ffff", "0001"]], expect: "fffe"}
  - {name: carry that causes another, args: [["ffff", "ffff", "0001"]], expect: "fffe"}
  - {name: no carry, args: [["4500", "0054"]], expect: "baab"}
  - {name: sum of all ones, args: [["ff00", "00ff"]], expect: "0000"}
  - {name: no words, args: [[]], expect: "ffff"}
  - {name: two words of all ones, args: [["ffff", "ffff"]], expect: "0000"}
  - {name: one zero word, args: [["0000"]], expect: "ffff"}
variants: 5
