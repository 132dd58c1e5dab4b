# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2221
title: An export stops at the first short page
symptom: >-
  A server that filters after paging returns one item where two were asked for, and the client never asks for the
  rest.
root_cause: >-
  A page with fewer items than the limit is taken for the last. The limit is only a ceiling, and this server says
  that it has finished by sending no token.
attempt: >-
  Reading on until a page is empty gets past the short ones. When the filter removes a whole page, though, the reply
  is empty and still carries a token, and the export ends there.
repair: >-
  Let the token alone decide whether to ask again.
contract: |
  `replies` stands for a paged API: `replies[token]` is `[items, next_token]`, and the first request uses token 0.
  Return the integer items of the pages, in the order in which the tokens lead to them. A reply that is never reached
  is left out.

  A page holds from none to `limit` items, and `limit` is at least 1. `next_token` is `None` on the last page, and
  otherwise the index of a reply not yet visited. There is at least one reply.
entry: fetch_all
tags: [termination]
keywords: [pagination, nextPageToken, continuation token, LastEvaluatedKey, truncated results]
added: 2026-12-25
checks:
  - {name: empty first page, args: [[[[], 1], [[1], null]], 2], expect: [1]}
  - {name: short page before the last, args: [[[[1], 1], [[2, 3], null]], 2], expect: [1, 2, 3]}
  - {name: full last page, args: [[[[1, 2], 1], [[3, 4], null]], 2], expect: [1, 2, 3, 4]}
  - {name: no results, args: [[[[], null]], 2], expect: []}
  - {name: repeated item, args: [[[[1, 1], null]], 2], expect: [1, 1]}
  - {name: empty page in the middle, args: [[[[1, 1, 2], 1], [[], 2], [[0], null]], 3], expect: [1, 1, 2, 0]}
variants: 5
