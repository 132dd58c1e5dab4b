# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1601
title: A link to the parent folder keeps its dots
symptom: >-
  The link `../c` on the page `/a/b` resolves to `/a/../c`, so a crawler sees `/c` under many names.
root_cause: >-
  The link is attached to the page's folder and left like that. Nothing interprets the `.` and `..` segments.
attempt: >-
  `posixpath.normpath` removes the dots, but follows the rules for files and drops a final slash as well. In a URL
  `/a/` and `/a` are different pages, against which further links resolve differently.
repair: >-
  Walk the segments with a stack, and end with a slash whenever the last segment was empty, `.` or `..`.
contract: |
  Return the path that `link` refers to from the page at the path `base`, following RFC 3986, sections 5.2.3 and
  5.2.4. A link that starts with `/` replaces the whole path; any other replaces what follows the last slash of
  `base`.

  In the result a `.` segment disappears, and `..` disappears together with the segment before it, if there is one.
  The result starts with a slash, and ends with one if the link ends in `/` or in a dot segment.

  `base` starts with `/` and has no dot segments, and `link` is not empty. Both hold only ASCII letters, dots and
  single slashes.
tags: [missing-case, identity]
keywords: [urljoin, remove_dot_segments, relative URL resolution, normpath, trailing slash, dot-dot]
entry: resolve
added: 2026-12-25
checks:
  - {name: current folder, args: ["/a/", "."], expect: "/a/"}
  - {name: file in the parent folder, args: ["/a/b", "../c"], expect: "/c"}
  - {name: link to a folder, args: ["/a/b", "c/"], expect: "/a/c/"}
  - {name: above the root, args: ["/a", "../../b"], expect: "/b"}
  - {name: link from the root, args: ["/a/b", "/c"], expect: "/c"}
  - {name: parent folder itself, args: ["/a/b/", ".."], expect: "/a/"}
  - {name: name ending in a dot, args: ["/", "/./b."], expect: "/b."}
variants: 5
