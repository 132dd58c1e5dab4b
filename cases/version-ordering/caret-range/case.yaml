# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1821
title: A caret range lets in a breaking 0.x release
symptom: >-
  The range `^0.2.3` accepts `0.3.0`.
root_cause: >-
  The caret is read as "same major number". Before 1.0.0 that number is always zero, and breaking changes are
  announced further to the right.
attempt: >-
  Also fixing the minor number when the major is zero handles the case that everyone meets. It leaves `^0.0.3` open to
  `0.0.4`, and narrows `^0`, which should take any 0.x release.
repair: >-
  Fix the written numbers up to and including the first that is not zero, or all of them if they are all zero.
contract: |
  Return whether `version`, three dot-separated numbers, lies in the npm-style range `spec`, which is `^` followed by
  one to three such numbers. There are no leading zeros, wildcards or pre-release labels.

  The version must be no older than the range's numbers, with omitted ones taken as zero. It must also agree with them
  from the left as far as the first non-zero number, inclusive. If every number written is zero, it must agree with
  just those written. The rule is under "Caret Ranges" in the README of npm's `semver` package.
tags: [missing-case, boundary]
keywords: [semver, package.json, dependency constraint, Cargo, zero major version, compatible release]
entry: satisfies
added: 2026-12-25
checks:
  - {name: next minor before 1.0, args: ["^0.2.3", "0.3.0"], expect: false}
  - {name: next patch before 0.1, args: ["^0.0.3", "0.0.4"], expect: false}
  - {name: any release before 1.0, args: ["^0", "0.5.0"], expect: true}
  - {name: later minor after 1.0, args: ["^1.2.3", "1.10.0"], expect: true}
  - {name: the lower bound itself, args: ["^0.2.3", "0.2.3"], expect: true}
  - {name: two zeros written, args: ["^0.0", "0.1.0"], expect: false}
  - {name: major version 15, args: ["^1", "15.10.1"], expect: false}
variants: 5
