# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2541
title: A timeout of 500ms is read as 500 minutes
symptom: >-
  The duration `500ms` is parsed as 30,000,000 milliseconds.
root_cause: >-
  Alternatives in a regular expression are tried in order, not by length. `m` matches first, and `findall` silently
  skips the `s` that is left over.
attempt: >-
  A word boundary after the unit rejects `m` in `ms`. Digits are word characters too, so there is no boundary inside
  `1h30m`, and every part but the last is dropped.
repair: >-
  List `ms` before `m`, so that the longer unit is tried first.
contract: |
  Return the length of the duration `text` in milliseconds. It is one or more parts with nothing between them, each
  one or more ASCII digits followed by a unit: `h` for hours, `m` for minutes, `s` for seconds or `ms` for
  milliseconds. Units may repeat and come in any order, and the parts are added together. The text is always well
  formed.
entry: milliseconds
tags: [parsing, units]
keywords: [ParseDuration, regex alternation, longest match, time units, timedelta]
added: 2026-12-25
checks:
  - {name: seconds and milliseconds, args: [1s5ms], expect: 1005}
  - {name: milliseconds alone, args: [1500ms], expect: 1500}
  - {name: hours and minutes, args: [1h30m], expect: 5400000}
  - {name: minutes alone, args: [2m], expect: 120000}
  - {name: zero, args: [0s], expect: 0}
  - {name: repeated unit, args: ["5m30m"], expect: 2100000}
  - {name: just over a second, args: ["1001ms"], expect: 1001}
variants: 5
