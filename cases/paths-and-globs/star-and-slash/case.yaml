# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1911
title: A star matches files in subfolders too
symptom: >-
  The pattern `src/*.py` selects `src/old/a.py`.
root_cause: >-
  `fnmatch` is made for single names and gives the slash no special meaning, so its star runs on through any number of
  folders.
attempt: >-
  `PurePath.match` keeps each star within one name, but matches a relative pattern from the right. `*.py` still
  selects `a/b.py`, and `src/*.py` now selects `lib/src/a.py`.
repair: >-
  Split the pattern and the path at their slashes, require as many names in one as in the other, and match them in
  pairs.
contract: |
  Return whether the glob `pattern` matches the whole of `path`. `*` matches any run of characters other than `/`,
  even an empty one, and `?` matches one such character. Everything else matches itself, and case matters. A leading
  dot needs no special treatment.

  Both are relative, and made of non-empty names joined by single slashes. Names hold ASCII letters, digits and dots,
  and are never `.` or `..`. The pattern's names may also hold `?` and `*`, but not `**`.
tags: [parsing, boundary]
keywords: [fnmatch, wildcard, globstar, glob to regex, path separator, minimatch]
entry: matches
added: 2026-12-25
checks:
  - {name: file one folder down, args: ["*.py", "a/b.py"], expect: false}
  - {name: subfolder under the star, args: ["src/*.py", "src/old/a.py"], expect: false}
  - {name: same folder deeper in the tree, args: ["src/*.py", "lib/src/a.py"], expect: false}
  - {name: star for a folder, args: ["*/?.py", "src/a.py"], expect: true}
  - {name: right folder and wrong ending, args: ["src/*.py", "src/a.md"], expect: false}
  - {name: hidden file, args: ["*", ".env"], expect: true}
  - {name: stars that match nothing, args: ["*aa*", "aab"], expect: true}
variants: 5
