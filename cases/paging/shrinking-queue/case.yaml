# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2231
title: A batch job skips every other page of its queue
symptom: >-
  Of four pending messages taken two at a time, only the first two are sent.
root_cause: >-
  Sending a message removes it from the pending list, so the rest move up. The offset advances by a full page as
  well, and steps over the rows that have just moved.
attempt: >-
  Always reading the first page suits a list that drains. Messages that cannot be sent stay at its front, so that
  page is never empty and the job retries them for ever.
repair: >-
  Advance the offset by one for each row that stays pending, and not at all for those that leave.
contract: |
  `pending` is a possibly empty queue of distinct integer message IDs, read in pages of at most `size`, which is from
  1 to 1,000. A message whose ID is in `bouncing` can never be sent and stays in the queue; any other is sent and
  leaves it.

  Work through the whole queue, then return the IDs that were sent, in queue order. `bouncing` may be empty, and holds
  only IDs from `pending`, in any order.
entry: send_all
seconds: 0.1
tags: [state, termination]
keywords: [offset pagination, LIMIT OFFSET, modify while iterating, skipped rows, poison message, batch processing]
added: 2026-12-25
checks:
  - {name: bounce behind a sent message, args: [[1, 2, 3], [2], 2], expect: [1, 3]}
  - {name: two full pages, args: [[1, 2, 3, 4], [], 2], expect: [1, 2, 3, 4]}
  - {name: whole first page bounces, args: [[1, 2, 3], [1, 2], 2], expect: [3]}
  - {name: empty queue, args: [[], [], 2], expect: []}
  - {name: IDs out of numerical order, args: [[3, 1, 2], [], 2], expect: [3, 1, 2]}
  - {name: bounces out of order, args: [[1, 2], [2, 1], 2], expect: []}
  - {name: first batch bounces, args: [[0, 1, 2], [1], 1], expect: [0, 2]}
variants: 5
