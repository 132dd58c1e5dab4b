# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1511
title: An exported quote mark closes its field early
symptom: >-
  The value `5", red` is written as `"5", red"`, which a reader takes for two fields.
root_cause: >-
  Awkward values are wrapped in quotes, but a quote already in the value is copied as it stands and looks like the
  closing one.
attempt: >-
  `json.dumps` both wraps and escapes, but with backslashes, which mean nothing in CSV. The quote still closes the
  field, and line breaks that used to survive now turn into a backslash and an `n`.
repair: >-
  Write each quote in the value twice before adding the enclosing pair.
contract: |
  Return `values`, a list of two or more ASCII strings, as one CSV record: the fields in order with commas between
  them, and no line ending.

  A value that holds a comma, a double quote, a carriage return or a line feed is enclosed in double quotes, and each
  quote within it is doubled. Every other value, the empty one included, is written as it is. No other character is
  escaped. The quoting follows rules 6 and 7 of RFC 4180, section 2.
tags: [encoding]
keywords: [CSV writer, CSV export, escaping, QUOTE_MINIMAL, embedded newline, serialization]
entry: write_record
added: 2026-12-25
checks:
  - {name: inch mark, args: [['5"', "a"]], expect: '"5""",a'}
  - {name: comma in a value, args: [["a,b", "c"]], expect: '"a,b",c'}
  - {name: line break in a value, args: [["a\nb", "c"]], expect: "\"a\nb\",c"}
  - {name: backslash beside a comma, args: [['a\b,c', ""]], expect: '"a\b,c",'}
  - {name: carriage return in a value, args: [["a\rb", "c"]], expect: "\"a\rb\",c"}
  - {name: lone carriage return, args: [["\r", ""]], expect: "\"\r\","}
variants: 5
