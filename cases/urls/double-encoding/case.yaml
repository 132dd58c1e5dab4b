# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1631
title: A space in a link turns into %2520
symptom: >-
  The path `/a%20b`, already encoded, comes out as `/a%2520b`.
root_cause: >-
  `quote` assumes that its input is raw text, so it escapes the percent sign of an escape that is already there.
attempt: >-
  Decoding first and encoding again avoids the second layer, but the round trip forgets which slashes were escaped.
  The one segment `AC%2FDC` becomes the two segments `AC/DC`.
repair: >-
  Escape only the percent signs that do not begin an escape, then quote the rest with `%` marked safe.
contract: |
  `path` is a URL path that may be raw, percent-encoded or a mixture, or empty. Return it fully encoded.

  An existing escape, `%` and two hexadecimal digits in either case, stays exactly as written. So do ASCII letters,
  digits, `/` and the characters `-._~`. Any other character, including a `%` that begins no escape, becomes `%XX` in
  capitals for each of its UTF-8 bytes.
tags: [encoding]
keywords: [URL encoding, double escaping, urllib.parse.quote, encodeURI, requote, idempotent]
entry: encode_path
added: 2026-12-25
checks:
  - {name: escaped slash, args: ["/a%2Fb"], expect: "/a%2Fb"}
  - {name: space already escaped, args: ["/a%20b"], expect: "/a%20b"}
  - {name: raw space and accent, args: ["/a é"], expect: "/a%20%C3%A9"}
  - {name: bare percent sign, args: ["/50%"], expect: "/50%25"}
  - {name: escape in small letters, args: ["/%c3%a9"], expect: "/%c3%a9"}
  - {name: Arabic digits after a per cent sign, args: ["/%٣٣"], expect: "/%25%D9%A3%D9%A3"}
  - {name: line feed, args: ["\n"], expect: "%0A"}
variants: 5
