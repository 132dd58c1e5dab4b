# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1501
title: A comma inside quotes splits one field into two
symptom: >-
  The single field `"a,b"` is read as the two fields `a` and `b`.
root_cause: >-
  The line is cut at every comma before the quotes are looked at, so they can no longer protect anything.
attempt: >-
  Splitting only at commas followed by an even number of quotes finds the right fields. But `strip` takes every quote
  off their ends, not only the enclosing pair, and a value such as `12"` loses its inch mark.
repair: >-
  Split at the commas outside quotes, remove exactly one quote from each end of a quoted field, and then undouble the
  rest.
contract: |
  Return the values of the fields in `line`, one well-formed, non-empty CSV record with no carriage return or line
  feed. Commas separate fields, and a field may be empty.

  A field either holds no quotes or commas, or is wholly enclosed in double quotes, which are not part of its value.
  Inside them a comma is ordinary text and `""` stands for one quote. Spaces are always kept. This is the quoting of
  RFC 4180, section 2.
tags: [parsing]
keywords: [CSV parser, split on comma, escaped quote, embedded delimiter, text qualifier, tokenizer]
entry: read_fields
added: 2026-12-25
checks:
  - {name: comma inside quotes, args: ['"a,b"'], expect: ["a,b"]}
  - {name: value ends with a quote, args: ['"12"""'], expect: ['12"']}
  - {name: quote in the middle of a value, args: ['"a""b",c'], expect: ['a"b', "c"]}
  - {name: empty fields, args: [',"",'], expect: ["", "", ""]}
  - {name: spaces round a value, args: ["a, b "], expect: ["a", " b "]}
  - {name: lone backslash, args: ["\\"], expect: ["\\"]}
  - {name: field of one quote, args: ["\"\"\"\""], expect: ["\""]}
variants: 5
