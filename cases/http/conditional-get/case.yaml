# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1711
title: A file changed twice in one second stays stale
symptom: >-
  A client holding tag `a` is told 304 Not Modified although the file now has tag `b`, because the dates are equal.
root_cause: >-
  Either validator is allowed to vouch for the client's copy. Dates are only good to the second and can go backwards
  in a rollback, so the date overrules a tag that has noticed the change.
attempt: >-
  Requiring every validator to agree stops the stale answers. Now a deployment that touches files without changing
  them makes each client download them again, though its tag still matches.
repair: >-
  Let the tags decide alone whenever the client sent any, and fall back on the date only when it did not.
contract: |
  Return the status, 200 or 304, for a GET of a resource with the entity tag `etag`, last changed at `modified`.
  `tags` lists the tags in `If-None-Match`, and is empty without that header. `since` is the time in
  `If-Modified-Since`, or `None`. Tags are one or more ASCII letters and digits, compared exactly; times are whole
  seconds from 0 upwards.

  If there are tags, the status is 304 exactly when one is `etag`, whatever the times (RFC 9110, section 13.1.3).
  Otherwise it is 304 exactly when `since` is given and `modified` is no later than it.
tags: [ordering, state]
keywords: [ETag, Last-Modified, "304 Not Modified", conditional request, cache validation, revalidation]
entry: status
added: 2026-12-25
checks:
  - {name: new content in the same second, args: [b, 5, [a], 5], expect: 200}
  - {name: same content with a later date, args: [a, 9, [a], 5], expect: 304}
  - {name: date alone and equal, args: [a, 5, [], 5], expect: 304}
  - {name: date alone and one second old, args: [a, 6, [], 5], expect: 200}
  - {name: no conditions, args: [a, 5, [], null], expect: 200}
  - {name: tag within another tag, args: ["1", 1, ["v1"], 2], expect: 200}
  - {name: time zero, args: ["v", 0, [], 0], expect: 304}
variants: 5
