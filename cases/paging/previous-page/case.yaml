# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2211
title: The Previous link jumps back to the first page
symptom: >-
  With IDs 1 to 6 at two a page, going back from 5 shows 1 and 2 instead of 3 and 4.
root_cause: >-
  The query for the next page was mirrored by flipping its comparison. The limit still takes rows from the front,
  which are now the ones furthest from the cursor.
attempt: >-
  Slicing one page back from the cursor's position works deep in the list. When less than a page precedes the cursor
  the start goes negative, Python counts it from the far end, and the page comes back empty or short.
repair: >-
  Keep the rows before the cursor, then take the last `size` of them.
contract: |
  `ids` is a possibly empty list of distinct integers in ascending order. Return the `size` greatest IDs that are less
  than `before`, in ascending order, or all those less than it if there are fewer. `size` is from 1 to 1,000, and
  `before` need not be in the list.
entry: previous_page
tags: [direction, boundary]
keywords: [backward pagination, keyset pagination, before cursor, ORDER BY DESC, Relay connection]
added: 2026-12-25
checks:
  - {name: third page back to second, args: [[1, 2, 3, 4, 5, 6], 5, 2], expect: [3, 4]}
  - {name: less than a page before the cursor, args: [[1, 2, 3], 2, 2], expect: [1]}
  - {name: nothing before the cursor, args: [[1, 2], 1, 2], expect: []}
  - {name: cursor row was deleted, args: [[1, 2, 4], 3, 1], expect: [2]}
  - {name: no rows, args: [[], 2, 3], expect: []}
  - {name: negative ID, args: [[-2], 5, 2], expect: [-2]}
variants: 5
