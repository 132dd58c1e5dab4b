# yaml-language-server: $schema=../../case-yaml.schema.json
id: 701
title: A new log starts with the previous call's lines
symptom: >-
  Two calls that each ask for a fresh log return `["a"]` and then `["a", "b"]`.
root_cause: >-
  A default value is made once, when `def` runs. Every call that omits the argument appends to that same list.
attempt: >-
  A default of `None` with `lines or []` gives each call its own list. But an empty list is false too, so a
  caller's still-empty journal is swapped for a throwaway and never receives its first line.
repair: >-
  Replace the argument only when it `is None`.
contract: |
  `calls` lists `[message, keep]` pairs, each a string and a boolean, to be replayed in order against one journal that
  starts empty. If `keep` is true, the message is appended to the journal; otherwise it goes into a new, empty log of
  its own.

  Return, for each call, the contents of the list that it wrote to as they stood just after the call.
tags: [aliasing, state]
keywords: [mutable default argument, default parameter, dangerous-default-value, B006, None sentinel, falsy empty list]
entry: replay
added: 2026-12-25
checks:
  - {name: two fresh logs, args: [[[a, false], [b, false]]], expect: [[a], [b]]}
  - {name: two lines for the journal, args: [[[a, true], [b, true]]], expect: [[a], [a, b]]}
  - {name: fresh log between journal lines, args: [[[a, true], [b, false], [c, true]]], expect: [[a], [b], [a, c]]}
  - {name: no calls, args: [[]], expect: []}
  - {name: line feed in a message, args: [[["a\nb", true]]], expect: [["a\nb"]]}
  - {name: repeated message, args: [[["", true], ["", true]]], expect: [[""], ["", ""]]}
variants: 5
