# yaml-language-server: $schema=../../case-yaml.schema.json
id: 731
title: Removing ".txt" turns report.txt into repor
symptom: >-
  The name `report.txt` loses its last letter along with the extension, while `notes.txt` comes out right.
root_cause: >-
  The argument of `rstrip` is a set of characters, not a suffix. It goes on removing dots, t's and x's until it
  meets something else.
attempt: >-
  Using `replace` treats the suffix as a whole string, and ordinary names come out right. It is not tied to the
  end, so it also cuts the suffix out of the middle of a name.
repair: >-
  Call `removesuffix`, which takes off one copy, from the end only, and copes with an empty suffix.
contract: |
  If `name` ends with `suffix`, return it without that one ending; otherwise return it unchanged. The comparison
  is case-sensitive, and either string may be empty.
tags: [parsing]
keywords: [rstrip, lstrip, removesuffix, remove file extension, B005, trim suffix]
entry: without_suffix
added: 2026-12-25
checks:
  - {name: stem ends in a letter of the suffix, args: [report.txt, .txt], expect: report}
  - {name: suffix in the middle, args: [a.txt.gz, .txt], expect: a.txt.gz}
  - {name: suffix twice, args: [a.gz.gz, .gz], expect: a.gz}
  - {name: ordinary name, args: [notes.txt, .txt], expect: notes}
  - {name: empty suffix, args: [notes, ""], expect: notes}
  - {name: suffix of plus signs, args: ["++", "++"], expect: ""}
  - {name: name that is only the suffix, args: ["s", "s"], expect: ""}
variants: 5
