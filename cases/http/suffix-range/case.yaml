# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1701
title: Asking for the end of a file returns its beginning
symptom: >-
  `bytes=-2` on the body `abcde` returns `abc` instead of `de`.
root_cause: >-
  A missing first number is given the default 0, as in a Python slice. In a `Range` header it changes what the second
  number means, from a position to a count of bytes from the end.
attempt: >-
  `body[-count:]` says "the last so many" and even copes with a count larger than the file. But minus zero is zero, so
  a request for no bytes receives all of them.
repair: >-
  Work out the starting position from the length, stopping at the front of the body, and slice from there.
contract: |
  Return the part of `body`, a non-empty ASCII string, that the `Range` value `header` selects, or `None` if it
  selects nothing (RFC 9110, section 14.1.2). Positions count from 0.

  The header has one of three forms. `bytes=A-B`, where A is at most B, means positions A to B inclusive. `bytes=A-`
  means from A to the end. `bytes=-N` means the last N bytes. The numbers are ASCII digits, perhaps with leading
  zeros, and a range that overhangs the body is cut to fit it.
tags: [parsing, boundary]
keywords:
  - byte range
  - range request
  - "206 Partial Content"
  - "416 Range Not Satisfiable"
  - negative slice
  - resumable download
entry: select_range
added: 2026-12-25
checks:
  - {name: last two bytes, args: [abcde, "bytes=-2"], expect: de}
  - {name: last zero bytes, args: [abc, "bytes=-0"], expect: null}
  - {name: suffix longer than the body, args: [abc, "bytes=-4"], expect: abc}
  - {name: first byte only, args: [abc, "bytes=0-0"], expect: a}
  - {name: start at the length, args: [abc, "bytes=3-"], expect: null}
  - {name: leading zeros, args: ["0", "bytes=000-0"], expect: "0"}
  - {name: range past the end, args: ["x", "bytes=0-1"], expect: "x"}
variants: 5
