# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1741
title: The cache serves the French page to English readers
symptom: >-
  With `Vary: Accept-Language`, a response stored for `accept-language: fr` is reused for `accept-language: en`.
root_cause: >-
  Header names are looked up just as `Vary` spells them. When the requests use another case both lookups find nothing,
  and two absent values count as a match.
attempt: >-
  Lower-casing the names in `Vary` suits HTTP/2 clients, which send all names that way. Requests that capitalise their
  headers used to work, and now share one another's pages instead.
repair: >-
  Bring the names to one case in all three places, leaving the values as they are.
contract: |
  Return whether a response stored for a request with the headers `stored` may answer one with the headers `request`.
  Both map names to values. `vary`, the response's `Vary` value, is empty or a list of names separated by commas with
  optional spaces either side.

  If the list includes `*` the answer is no. Otherwise each listed header must be absent from both requests or have
  exactly the same value in both; an empty value is not absence. Names are ASCII letters, digits and hyphens, ignore
  case, and appear once in each mapping. This is RFC 9111, section 4.1, without any normalising of values.
tags: [identity]
keywords: [cache key, Vary header, CDN, content negotiation, shared cache, cache poisoning]
access: members
entry: reusable
added: 2026-12-25
checks:
  - {name: requests in lower case, args: [Accept-Language, {accept-language: fr}, {accept-language: en}], expect: false}
  - {name: requests with capitals, args: [Accept-Language, {Accept-Language: fr}, {Accept-Language: en}], expect: false}
  - {name: one value under two spellings, args: [DNT, {DNT: "1"}, {dnt: "1"}], expect: true}
  - {name: varies on everything, args: ["*", {}, {}], expect: false}
  - {name: empty against absent, args: ["DNT, Accept", {Accept: ""}, {}], expect: false}
  - {name: star among other names, args: ["Accept,*", {}, {}], expect: false}
  - {name: values that differ in case, args: ["COOKIE", {"cookie": "u=A"}, {"Cookie": "u=a"}], expect: false}
variants: 5
