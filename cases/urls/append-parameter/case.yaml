# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1641
title: A parameter added to a link never reaches the server
symptom: >-
  Adding `v=2` to `/a#top` gives `/a#top?v=2`, and the browser sends only `/a`.
root_cause: >-
  The parameter goes on the end of the string. When there is a fragment the end belongs to it, and fragments are not
  sent in requests.
attempt: >-
  Parsing the query into a dictionary and rebuilding the URL puts the parameter ahead of the fragment. It also
  rewrites what was there: a repeated name keeps only its last value, a bare flag disappears, and `%20` becomes `+`.
repair: >-
  Set the fragment aside, add the parameter to the text that remains, and put the fragment back. The old query is
  never parsed, so it cannot change.
contract: |
  Return `url` with `parameter`, an already encoded `name=value`, as the last parameter of its query. Join it with `&`
  if there is a query, and otherwise start one with `?`. Nothing else changes, even if the name is already there.

  `url` is a path that starts with one `/`, then an optional `?` and query, then an optional `#` and fragment. A query
  or fragment that is present is not empty. Either may contain `?`, but neither contains `#`. Both arguments
  hold only characters that a URL allows.
tags: [parsing, ordering]
keywords: [query string, URL fragment, hash, anchor, UTM tracking, cache busting]
entry: add_parameter
added: 2026-12-25
checks:
  - {name: fragment, args: ["/a#top", "v=2"], expect: "/a?v=2#top"}
  - {name: question mark in the fragment, args: ["/#a?b", "v=2"], expect: "/?v=2#a?b"}
  - {name: flag and a fragment, args: ["/?a#b", "v=2"], expect: "/?a&v=2#b"}
  - {name: escaped space in the query, args: ["/?q=a%20b", "v=2"], expect: "/?q=a%20b&v=2"}
  - {name: name already in the query, args: ["/a?v=1", "v=2"], expect: "/a?v=1&v=2"}
  - {name: trailing ampersand, args: ["/faq?a&", "p=3"], expect: "/faq?a&&p=3"}
  - {name: query ending in a question mark, args: ["/a//b??", "w="], expect: "/a//b??&w="}
variants: 5
