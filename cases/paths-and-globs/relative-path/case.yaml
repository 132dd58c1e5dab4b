# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1921
title: A relative path starts in the middle of a name
symptom: >-
  The way from `/app` to `/api` is given as `../i`.
root_cause: >-
  `commonprefix` compares characters, despite living among the path functions. Two different names that begin alike
  are cut where their letters part.
attempt: >-
  Backing up to the last slash keeps names whole, but also backs over a name that really is shared when one path ends
  there. The way from `/a` to `/a/b` becomes the detour `../a/b`.
repair: >-
  Split both paths into names first, and take the common prefix of the two lists.
contract: |
  Return the shortest relative path from the folder `start` to `target`: as many `..` parts as are needed, then the
  names to descend through, joined by `/`. If they are the same place, return `.`.

  Both are absolute POSIX paths with no `.` or `..` parts, no doubled slashes, and no final slash except in `/`
  itself. Case matters, and there are no symbolic links.
tags: [boundary, units]
keywords: [relpath, relative_to, relative link, common ancestor, pathlib]
access: held-repair
entry: relative
added: 2026-12-25
checks:
  - {name: names that begin alike, args: ["/app", "/api"], expect: "../api"}
  - {name: straight down, args: ["/a", "/a/b"], expect: "b"}
  - {name: one name begins the other, args: ["/a", "/ab"], expect: "../ab"}
  - {name: same folder, args: ["/a", "/a"], expect: "."}
  - {name: up to the root, args: ["/a/b", "/"], expect: "../.."}
  - {name: same name under different folders, args: ["/.a/a.", "/a/a."], expect: "../../a/a."}
variants: 5
