# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2201
title: Rows that share a timestamp vanish between pages
symptom: >-
  When a page ends among rows created in the same second, the rest of that second's rows never appear.
root_cause: >-
  The next page asks for times later than the cursor's. Times are not unique, so the test also excludes unseen rows
  that tie with the last one shown.
attempt: >-
  Allowing equal times and leaving out the cursor's own row brings back the missing ones. It also brings back tied
  rows from before the cursor, which the reader has already seen.
repair: >-
  Compare the whole sort key, time and then ID, with the cursor.
contract: |
  Each of `rows` is `[time, id]`, two integers. IDs are unique, times need not be, and the list may be empty or in
  any order. The listing is sorted by time and then by ID, both ascending.

  `cursor` is the `[time, id]` of the last row shown, which may since have been deleted; no other row has its ID.
  Return the IDs of the next `size` rows of the listing, or of as many as remain. `size` is from 1 to 1,000.
entry: next_page
tags: [identity, boundary]
keywords: [keyset pagination, cursor pagination, seek method, tie-breaker, ORDER BY, missing rows]
added: 2026-12-25
checks:
  - {name: cursor in the middle of a tie, args: [[[5, 1], [5, 2], [5, 3]], [5, 2], 2], expect: [3]}
  - {name: cursor at the start of a tie, args: [[[5, 1], [5, 2], [6, 3]], [5, 1], 2], expect: [2, 3]}
  - {name: later row with a lower ID, args: [[[7, 3], [6, 1], [5, 2]], [5, 2], 1], expect: [1]}
  - {name: cursor on the last row, args: [[[5, 1]], [5, 1], 2], expect: []}
  - name: very large ID in the cursor
    args: [[[10, -2], [10, -3], [10, 2], [9, 1]], [9, 10000000000], 3]
    expect: [-3, -2, 2]
  - {name: tied rows out of order, args: [[[5, 11], [5, 7]], [5, 1], 1], expect: [7]}
variants: 5
