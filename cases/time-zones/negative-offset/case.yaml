# yaml-language-server: $schema=../../case-yaml.schema.json
id: 911
title: Newfoundland's offset is printed as -04:30
symptom: >-
  An offset of -210 minutes, three and a half hours behind UTC, is written `-04:30`.
root_cause: >-
  `divmod` rounds down, so it splits -210 into -4 hours and +30 minutes. A reader applies the minus sign to both
  parts.
attempt: >-
  Truncating towards zero gives `-03:30`, but the sign still rides on the hours. Less than an hour behind UTC they
  are 0, which prints with a plus.
repair: >-
  Choose the sign from the whole offset, and split only its magnitude.
contract: |
  Write `offset`, a whole number of minutes ahead of UTC from -1439 to 1439, as `+HH:MM` or `-HH:MM`. The sign
  applies to hours and minutes together, each has two digits, and the minutes are below 60. Zero is `+00:00`.
entry: offset_text
tags: [rounding, direction]
keywords: [UTC offset, timezone, ISO 8601, floor division, negative modulo, divmod]
added: 2026-12-25
checks:
  - {name: half an hour behind, args: [-30], expect: "-00:30"}
  - {name: Newfoundland, args: [-210], expect: "-03:30"}
  - {name: Nepal, args: [345], expect: "+05:45"}
  - {name: UTC itself, args: [0], expect: "+00:00"}
  - {name: one minute behind, args: [-1], expect: "-00:01"}
  - {name: "61 minutes", args: [61], expect: "+01:01"}
  - {name: exactly an hour behind, args: [-60], expect: "-01:00"}
variants: 5
