# yaml-language-server: $schema=../../case-yaml.schema.json
id: 711
title: Only the last banned word is filtered out
symptom: >-
  With "spam" and "scam" both banned, the message "spam" gets through.
root_cause: >-
  A lambda remembers the variable `word`, not its value. By the time any of the filters runs the comprehension has
  finished, and they all see the last word.
attempt: >-
  Turning the list into a generator runs each filter while `word` still has the right value, and a test with one
  message passes. A generator can be read only once, so later messages meet what is left of the filters, or none.
repair: >-
  Bind the value when the filter is made, here with `functools.partial`, and keep the filters in a list.
contract: |
  Return the `messages` that contain none of the strings in `banned`, in their original order and with any
  repeats. Matching is by substring and is case-sensitive. Either list may be empty; no banned string is.
tags: [aliasing, state]
keywords: [late binding closure, lambda in loop, loop variable capture, cell-var-from-loop, B023, exhausted generator]
entry: allowed
added: 2026-12-25
checks:
  - {name: first of two banned words, args: [[spam], [spam, scam]], expect: []}
  - {name: banned word in the second message, args: [[hi, spam], [spam]], expect: [hi]}
  - {name: last of two banned words, args: [[a scam], [spam, scam]], expect: []}
  - {name: nothing is banned, args: [[hi, spam], []], expect: [hi, spam]}
  - {name: bracket in a pattern, args: [["a.c"], ["("]], expect: ["a.c"]}
variants: 5
