# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2441
title: A scanner misses a marker that follows a false start
symptom: >-
  The marker `ab` is not found in `aab`.
root_cause: >-
  On a mismatch the count of matched characters drops to zero and the scan moves on. The character that broke one
  match is never allowed to begin the next.
attempt: >-
  Giving that character a second chance against the start of the marker finds `ab` in `aab`. It still misses `-->`
  in `--->`, where the real match began before the mismatch.
repair: >-
  Keep the text matched so far, and after each new character drop letters from its front until it is again a
  beginning of the marker.
contract: |
  Return the index, counting from 0, at which `marker` first occurs in `stream`, or -1 if it does not occur. Both
  are ASCII text and are compared exactly. `marker` has at least one character; `stream` may be empty.
entry: find_marker
access: held-repair
tags: [state]
keywords: [substring search, string matching, pattern matching, strstr, indexOf, delimiter scanning]
added: 2026-12-25
checks:
  - {name: extra dash before an arrow, args: ["--->", "-->"], expect: 1}
  - {name: first letter of the marker is doubled, args: ["xxaab", "ab"], expect: 3}
  - {name: two occurrences, args: [abab, ab], expect: 0}
  - {name: stream ends in mid-marker, args: ["a--", "-->"], expect: -1}
  - {name: stream opens with the end of the marker, args: ["ml xml", xml], expect: 3}
  - {name: dot in the pattern, args: ["ax..a", "a."], expect: -1}
  - {name: pattern across lines, args: ["a\na\nax", "a\na"], expect: 0}
variants: 5
