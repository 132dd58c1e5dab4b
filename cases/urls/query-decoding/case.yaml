# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1611
title: A search for R&D becomes a search for R
symptom: >-
  The query `q=R%26D` is read as `q` set to `R`, and a second parameter called `D`.
root_cause: >-
  The whole query is decoded before it is split. By then an ampersand that was escaped looks exactly like one that
  separates parameters.
attempt: >-
  Handing the job to `parse_qsl` gets the order right. By default it discards parameters with no value, so a form can
  no longer clear a field and flags such as `debug` vanish.
repair: >-
  Call `parse_qsl` with `keep_blank_values=True`.
contract: |
  Return the parameters of `query`, the visible ASCII text between a URL's `?` and any `#`, as `[name, value]` pairs
  in order, repeats included.

  `&` separates parameters, and empty stretches are skipped. The first `=` separates a name from its value, which is
  `""` if there is nothing after it or no `=` at all. In names and values `+` is a space and `%XX` is a byte of UTF-8,
  decoded once; an escaped `&`, `=` or `+` is just that character. Every escape is valid.
tags: [ordering, encoding]
keywords: [parse_qsl, URLSearchParams, x-www-form-urlencoded, percent-decoding, double decoding, ampersand]
entry: parse_query
added: 2026-12-25
checks:
  - {name: escaped ampersand, args: ["q=R%26D"], expect: [[q, "R&D"]]}
  - {name: field left blank, args: ["q=&page=2"], expect: [[q, ""], [page, "2"]]}
  - {name: escaped ampersand in a flag, args: ["R%26D"], expect: [["R&D", ""]]}
  - {name: plus as a space and as itself, args: ["q=C%2B%2B+jobs"], expect: [[q, "C++ jobs"]]}
  - {name: empty query, args: [""], expect: []}
  - {name: encoded equals sign, args: ["9&a%3Db9"], expect: [["9", ""], ["a=b9", ""]]}
  - {name: two-byte escape, args: ["&?=%c2%a9"], expect: [["?", "©"]]}
variants: 5
