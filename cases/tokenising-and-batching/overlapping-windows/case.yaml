# yaml-language-server: $schema=../../case-yaml.schema.json
id: 601
title: Splitting a document into overlapping windows never ends
symptom: >-
  Counting the windows of four tokens, overlapping by one, in a four-token document hangs.
root_cause: >-
  Each window starts `overlap` tokens before the previous one ended. Once the end is held at the end of the
  document, the start is held just short of it, and the loop waits for a start that never arrives.
attempt: >-
  Advancing the start by a fixed stride guarantees progress. The loop still runs until the start leaves the
  document, so it adds trailing windows that hold nothing but tokens already covered.
repair: >-
  Let the end of the window, not its start, decide when the work is done.
contract: |
  A document of `length` tokens (0 or more) is cut into windows of `size` tokens. The first starts at token 0, and
  each later one repeats the last `overlap` tokens of the one before, with `0 <= overlap < size`.

  The first window to reach the end of the document is the last, and may be short. Return the number of windows;
  an empty document has none.
tags: [termination]
keywords: [infinite loop, sliding window, chunking, stride, text splitter, RAG, chunk overlap]
entry: count_windows
seconds: 0.1
added: 2026-12-25
checks:
  - {name: document fills one window, args: [4, 4, 1], expect: 1}
  - {name: one token spills over, args: [5, 4, 1], expect: 2}
  - {name: no overlap, args: [8, 4, 0], expect: 2}
  - {name: shorter than the overlap, args: [1, 4, 2], expect: 1}
  - {name: empty document, args: [0, 4, 1], expect: 0}
  - {name: very large length, args: [9007199254740993, 9007199254740992, 0], expect: 2}
variants: 5
