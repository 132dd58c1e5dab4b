# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1901
title: A neighbouring folder counts as inside the root
symptom: >-
  `/app2` is reported to lie inside `/app`.
root_cause: >-
  The test is for a prefix of the text, and a prefix can end in the middle of a name.
attempt: >-
  `is_relative_to` compares whole names, and looks as if it replaces the old line entirely. But `pathlib` leaves `..`
  alone, so `/app/..` now counts as inside `/app`.
repair: >-
  Keep the normalising, and end both strings with one slash, so that the prefix can only stop between names.
contract: |
  Return whether `path` names the folder `root` or something beneath it. Both are absolute POSIX paths with no doubled
  slashes, case matters, and there are no symbolic links.

  `root` has no `.` or `..` parts, and no final slash unless it is `/`. `path` may have any of these: `.` stays in
  place, and `..` goes up one folder, or stays at `/` if already there. Only where the path ends up matters.
tags: [boundary, identity]
keywords: [path traversal, directory traversal, zip slip, startswith, commonprefix, is_relative_to, CWE-22]
entry: is_inside
added: 2026-12-25
checks:
  - {name: neighbour with a longer name, args: ["/app", "/app2"], expect: false}
  - {name: parent of the root, args: ["/app", "/app/.."], expect: false}
  - {name: the root itself, args: ["/app", "/app/"], expect: true}
  - {name: out and back in, args: ["/app", "/tmp/../app/a"], expect: true}
  - {name: whole file system, args: ["/", "/a"], expect: true}
  - {name: above the root, args: ["/", "/.."], expect: true}
variants: 5
