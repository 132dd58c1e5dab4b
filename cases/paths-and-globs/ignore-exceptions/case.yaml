# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1931
title: An early exception overrides every later ignore rule
symptom: >-
  With the rules `!a.log` and then `*.log`, the file `a.log` is not ignored.
root_cause: >-
  The first exception that matches settles the matter, so the rules after it are never read. Their order is how the
  author says which one wins.
attempt: >-
  Letting the last matching rule win is right for a single name. Applied to the whole path at once, it lets an
  exception for a file rescue it from an ignored folder, and an exception for a folder rescue every ignored file
  inside.
repair: >-
  Find the last matching rule for each name along the path separately. The file is ignored if any of those names is.
contract: |
  Return whether the file at `path` is ignored under `rules`, a possibly empty list of patterns in the style of
  `.gitignore`. `path` is relative: non-empty names of ASCII letters and dots, never `.` or `..`, joined by single
  slashes.

  A pattern is one or more such letters, dots and `*` (never `**`), which matches any run of characters, even none. It
  is tested against one whole name at any depth, with case significant. A leading `!` makes the rule an exception. A
  file or folder is excluded if the last rule that matches its own name is not an exception; with no matching rule it
  is not excluded. A file is ignored if it, or any folder above it, is excluded.
tags: [ordering, missing-case]
keywords: [gitignore negation, last match wins, fnmatch, dockerignore, exclude patterns, re-include]
entry: is_ignored
added: 2026-12-25
checks:
  - {name: exception before the rule, args: [["!a.log", "*.log"], "a.log"], expect: true}
  - {name: exception after the rule, args: [["*.log", "!a.log"], "a.log"], expect: false}
  - {name: exception inside an ignored folder, args: [["tmp", "!a"], "tmp/a"], expect: true}
  - {name: exception for the folder only, args: [["*.log", "!src"], "src/a.log"], expect: true}
  - {name: no rule matches, args: [["*.log"], "src/a.py"], expect: false}
  - {name: repeated rule, args: [["*", "!*", "*"], "A"], expect: true}
  - {name: dot in a pattern, args: [[".*"], "src/a.log.gz"], expect: false}
variants: 5
