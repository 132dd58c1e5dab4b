# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1831
title: A development build is listed after the beta
symptom: >-
  `1.0.dev1` is sorted after `1.0b1`, as though it were the more finished of the two.
root_cause: >-
  The stages are ordered by their spelling. That happens to work for `a`, `b` and `rc`, but `dev` falls between `b`
  and `rc`.
attempt: >-
  A table of ranks moves `dev` to the front, and assumes that a version has only one stage. A development build of a
  pre-release has two, and `1.0a1.dev1` still comes after the `1.0a1` that it leads up to.
repair: >-
  Give the pre-release stage and the development number separate places in the key. A missing development number sorts
  last, and a development build with no stage goes before every stage.
contract: |
  Return `versions`, a list of distinct Python package versions, from oldest to newest. Each is `MAJOR.MINOR`, then
  optionally a pre-release (`a`, `b` or `rc` and a number), then optionally `.dev` and a number. Numbers have no
  leading zeros and are compared by value. The list may be empty.

  `MAJOR` decides first and then `MINOR`. Within one release, the versions with only a `.dev` part come first, then
  alphas, betas and release candidates, each by number, and then the plain release. The `.dev` builds of a pre-release
  come immediately before that pre-release. Builds of the same thing are ordered by their `.dev` number. The order is
  that of PEP 440.
tags: [ordering, missing-case]
keywords: [pip, PyPI, packaging.version, nightly build, prerelease, version comparison]
access: held-repair
entry: sort_versions
added: 2026-12-25
checks:
  - {name: development build and beta, args: [["1.0b1", "1.0.dev1"]], expect: ["1.0.dev1", "1.0b1"]}
  - {name: development build of an alpha, args: [["1.0a1", "1.0a1.dev1"]], expect: ["1.0a1.dev1", "1.0a1"]}
  - {name: release and tenth candidate, args: [["1.0", "1.0rc10", "1.0rc2"]], expect: ["1.0rc2", "1.0rc10", "1.0"]}
  - {name: build of the next release, args: [["1.10.dev0", "1.9"]], expect: ["1.9", "1.10.dev0"]}
  - {name: dated development release, args: [["9.0a1.dev20240105", "9.0a1"]], expect: ["9.0a1.dev20240105", "9.0a1"]}
variants: 5
