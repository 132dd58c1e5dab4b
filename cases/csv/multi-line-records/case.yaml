# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1521
title: An address on several lines counts as several records
symptom: >-
  A file whose only field holds one line break is reported to have two records.
root_cause: >-
  Every line is taken for a record, although a line break between quotes belongs to the field.
attempt: >-
  A line with an odd number of quotes has left a field open, so the fix takes the next line with it. That suits a
  two-line address, but a third line starts a record of its own.
repair: >-
  Carry the state of the quotes from line to line, and count a record only where a line ends outside them.
contract: |
  Return the number of records in `text`, which is well-formed CSV in printable ASCII and line feeds. A line feed ends
  a record unless it is inside a quoted field. The last record may lack its line feed, and empty text has no records.

  Quotes appear only round a whole field, or doubled within such a field. Only a quoted field holds empty lines. A
  header or a line of spaces counts like any other record, and the number of fields may vary. The format is that of
  RFC 4180, section 2, with line feeds in place of CRLF.
tags: [parsing, state]
keywords: [embedded newline, multiline field, row count, wc -l, splitlines, CSV parser]
entry: count_records
added: 2026-12-25
checks:
  - {name: field on two lines, args: ["\"a\nb\""], expect: 1}
  - {name: field on three lines, args: ["\"a\n\nb\""], expect: 1}
  - {name: doubled quote on one line, args: ["\"5\"\"\"\nb\n"], expect: 2}
  - {name: two fields with line breaks, args: ["\"a\nb\",\"c\nd\"\n"], expect: 1}
  - {name: empty file, args: [""], expect: 0}
  - {name: backslash before a quote, args: ["\"a\\\"\nE"], expect: 2}
  - {name: record of one space, args: [" "], expect: 1}
variants: 5
