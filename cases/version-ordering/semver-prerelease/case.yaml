# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1811
title: A release candidate outranks the finished release
symptom: >-
  Given `1.0.0` and `1.0.0-rc`, the updater picks the release candidate.
root_cause: >-
  Ties between equal numbers are broken by the label as text. A finished release has an empty label, and the empty
  string sorts first.
attempt: >-
  Standing in `~` for the missing label sends the release to the top, since it follows every letter and digit. Labels
  are still compared as text, though, so `rc.9` beats `rc.10`.
repair: >-
  Rank a release above all its pre-releases, and compare labels one identifier at a time, with numbers as numbers and
  below words.
contract: |
  Return the newest of `versions`, a non-empty list of valid `MAJOR.MINOR.PATCH` strings, by the precedence rules of
  Semantic Versioning 2.0.0, item 11. Each may end in a hyphen and a pre-release label; none has build metadata.

  The three numbers decide first. If they are equal, a version with no label is newer than one with a label. Labels
  are compared by their dot-separated identifiers from the left: those of digits alone as numbers, others (which may
  hold hyphens) in ASCII order, and a number is older than a non-number. A label that runs out first is older.
tags: [ordering]
keywords: [semver, latest version, version comparison, alpha beta rc, npm, version sorting]
entry: newest
added: 2026-12-25
checks:
  - {name: release and its candidate, args: [["1.0.0", "1.0.0-rc"]], expect: "1.0.0"}
  - {name: tenth candidate, args: [["1.0.0-rc.9", "1.0.0-rc.10"]], expect: "1.0.0-rc.10"}
  - {name: candidate for a later release, args: [["1.9.0", "1.10.0-rc"]], expect: "1.10.0-rc"}
  - {name: number against a word, args: [["1.0.0-2", "1.0.0-beta"]], expect: "1.0.0-beta"}
  - {name: hyphen inside a label, args: [["1.0.0-rc.1", "1.0.0-rc-b"]], expect: "1.0.0-rc-b"}
  - {name: identifier that starts with a hyphen, args: [["2.0.0-2", "2.0.0--1"]], expect: "2.0.0--1"}
  - {name: number against hyphenated text, args: [["0.0.0-2", "0.0.0--a"]], expect: "0.0.0--a"}
variants: 5
