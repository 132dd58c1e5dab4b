# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1941
title: Converted files with dotted names overwrite each other
symptom: >-
  `fig.1.png` and `fig.2.png` are both converted to `fig.jpg`.
root_cause: >-
  Everything after the first dot is taken for the extension, including parts of the name that tell files apart.
attempt: >-
  Cutting at the last dot instead works as long as the file has an extension. When it has none, that dot belongs to a
  folder or marks a hidden file, and the name itself is thrown away.
repair: >-
  Use `splitext`, which looks only in the last name of the path and passes over a leading dot.
contract: |
  Return `path` with its file's extension replaced by `extension`, which is a dot and one or more ASCII letters. The
  file's extension runs from the last dot in its name to the end, unless that dot is the name's first character. If it
  has none, the new one is added. Folders never change.

  `path` is relative: non-empty names of ASCII letters, digits and dots, joined by single slashes. No name ends in a
  dot or has two dots together.
tags: [parsing, missing-case]
keywords: [splitext, with_suffix, file suffix, dotfile, tar.gz, pathlib]
entry: with_extension
added: 2026-12-25
checks:
  - {name: two dots in the name, args: ["fig.1.png", ".jpg"], expect: "fig.1.jpg"}
  - {name: dot in the folder only, args: ["v1.2/a", ".md"], expect: "v1.2/a.md"}
  - {name: hidden file, args: [".env", ".bak"], expect: ".env.bak"}
  - {name: no dot anywhere, args: ["README", ".md"], expect: "README.md"}
  - {name: extension repeated in the name, args: [".1.1", ".C"], expect: ".1.C"}
variants: 5
