# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1621
title: Spelling out the default port makes a different origin
symptom: >-
  `http://example.org` and `http://example.org:80` are treated as two different sites.
root_cause: >-
  Host and port are compared as one piece of text, in which an omitted port and the default port look different.
attempt: >-
  Trimming `:80` and `:443` from the end pays no heed to the scheme. `http://example.org:443` then passes for
  `http://example.org`, although that one is on port 80.
repair: >-
  Compare the port as a number, filling in the default of the URL's own scheme when there is none.
contract: |
  Return whether the URLs `left` and `right` have the same scheme, host and port. Schemes and hosts are compared
  without regard to case. A URL with no port uses 80 if its scheme is `http` and 443 if it is `https`.

  Each URL is one of those schemes, `://`, an ASCII host name with no final dot, an optional colon with a port from 1
  to 65535 (no leading zeros), and an optional path, which plays no part. RFC 9110, section 4.3.1, defines an origin
  in this way.
tags: [identity]
keywords: [same-origin policy, CORS, URL normalization, URL comparison, port 443, netloc]
entry: same_origin
added: 2026-12-25
checks:
  - {name: default port written out, args: ["http://example.org", "http://example.org:80"], expect: true}
  - {name: default port of the other scheme, args: ["http://example.org", "http://example.org:443"], expect: false}
  - {name: capitals and a path, args: ["HTTPS://EXAMPLE.org:443/a", "https://example.org"], expect: true}
  - {name: same port under two schemes, args: ["http://example.org:8080", "https://example.org:8080"], expect: false}
  - {name: scheme in mixed case, args: ["Https://Web-1", "https://web-1/a"], expect: true}
  - {name: port 8080, args: ["http://web-1:8080/a", "http://web-180/a:80"], expect: false}
variants: 5
