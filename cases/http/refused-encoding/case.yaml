# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1731
title: A client that refuses gzip is sent gzip
symptom: >-
  `Accept-Encoding: gzip;q=0` is taken as permission to compress with gzip.
root_cause: >-
  Being named in the header is treated as being accepted. A weight of zero names a coding in order to forbid it.
attempt: >-
  Filtering out the entries of weight zero erases the refusal instead of honouring it. With `gzip;q=0, *` only the
  wildcard is left, and that lets gzip back in.
repair: >-
  Record a yes or a no for every entry, and ask the wildcard only about a coding that has no entry of its own.
contract: |
  Return whether the `Accept-Encoding` value `header` allows `coding`, a lower-case name other than `identity` (RFC
  9110, section 12.5.3).

  The header is empty or a list of entries, no name twice, separated by commas with optional spaces either side. An
  entry is a name in any case, or `*`, optionally followed directly by `;q=` and a weight from `0` to `1.000` with at
  most three decimals, which is 1 if omitted. Names are ASCII letters, digits and hyphens, and have no aliases. `*`
  stands for every coding that is not listed. A coding is allowed if the entry that applies to it has a weight above
  zero, and is not allowed if none applies.
tags: [missing-case, ordering]
keywords: [content negotiation, q-value, quality value, compression, Content-Encoding, brotli]
entry: accepts
added: 2026-12-25
checks:
  - {name: refused by name, args: ["gzip;q=0", gzip], expect: false}
  - {name: all but one, args: ["br;q=0,*", br], expect: false}
  - {name: one and no others, args: ["*;q=0, GZIP", gzip], expect: true}
  - {name: wildcard with a low weight, args: ["br, *;q=0.1", gzip], expect: true}
  - {name: empty header, args: ["", gzip], expect: false}
  - {name: hyphenated encoding, args: ["x-gzip", "x-gzip"], expect: true}
  - {name: zero with three decimals, args: ["*;q=0.000", "gzip"], expect: false}
variants: 5
