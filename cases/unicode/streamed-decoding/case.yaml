# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1421
title: A stream crashes when a character spans two chunks
symptom: >-
  The two bytes of `é` arrive in separate reads, and the first read raises `UnicodeDecodeError`.
root_cause: >-
  Each chunk is decoded as if it were a whole text. A read ends wherever the buffer happened to end, which can be
  inside a character.
attempt: >-
  Saving a chunk that will not decode and trying again with the next one ends the crash. But the complete characters
  in front of the split are held back too, and are never shown if the stream stops there.
repair: >-
  Use one incremental decoder for the whole stream. It hands over what is complete and remembers only the unfinished
  bytes.
contract: |
  `chunks` is a list of byte strings; the list or any string may be empty. Joined together they are valid UTF-8 with
  no byte order mark, except that the last character may be unfinished.

  Return one string for each chunk, holding exactly the characters whose last byte is in that chunk. An unfinished
  character at the end appears nowhere and is not an error.
tags: [state, encoding]
keywords:
  - UnicodeDecodeError
  - unexpected end of data
  - incremental decoder
  - multi-byte character
  - buffer boundary
  - mojibake
entry: decode_chunks
added: 2026-12-25
checks:
  - {name: letter split in two, args: [[{$bytes: "c3"}, {$bytes: "a9"}]], expect: ["", "é"]}
  - {name: text before the split, args: [[{$bytes: "61c3"}, {$bytes: "a9"}]], expect: ["a", "é"]}
  - {name: stream stops inside a character, args: [[{$bytes: "61c3"}]], expect: ["a"]}
  - {name: chunks of whole characters, args: [[{$bytes: "61"}, {$bytes: "c3a9"}]], expect: ["a", "é"]}
  - {name: empty chunk inside a character, args: [[{$bytes: "c3"}, {$bytes: ""}, {$bytes: "a9"}]], expect: ["", "", "é"]}
  - {name: three bytes of a four-byte character, args: [[{"$bytes": "746561f09f99"}]], expect: ["tea"]}
  - {name: replacement character in the input, args: [[{"$bytes": "efbfbd"}]], expect: ["�"]}
variants: 5
