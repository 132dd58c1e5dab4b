# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1531
title: A repeated long header makes the import hang
symptom: >-
  With names limited to four characters, the headers `date` and `date` never finish importing.
root_cause: >-
  The number that should make a name unique is added first and the name is cut to length afterwards. On a long header
  the cut removes the number, so every try produces the name that is already taken.
attempt: >-
  Cutting first and numbering afterwards ends the loop, because the number always survives. The name now overruns the
  limit, and a database that shortens it will bring the clash back.
repair: >-
  Shorten the header by the length of the suffix, so that both fit.
contract: |
  Return a distinct column name for each of `headers`, in order, none longer than `limit` characters. Working from the
  left, each header takes the first of its candidates that no earlier column has taken. Case matters.

  The first candidate is the header cut to `limit` characters. The next end in `_2`, `_3` and so on, each after as
  much of the start of the header as the limit allows. There are up to 20 headers, all non-empty ASCII strings, and
  `limit` is at least 4.
tags: [termination, ordering]
keywords: [duplicate column names, deduplicate, unique suffix, name collision, truncation, infinite loop,
  identifier length]
entry: column_names
seconds: 0.1
added: 2026-12-25
checks:
  - {name: repeat at the limit, args: [[date, date], 4], expect: [date, da_2]}
  - {name: short name three times, args: [[id, id, id], 6], expect: [id, id_2, id_3]}
  - {name: numbered name already taken, args: [[a_2, a, a], 5], expect: [a_2, a, a_3]}
  - {name: long name without a clash, args: [[postcode, id], 4], expect: [post, id]}
  - name: tenth repeat needs a longer number
    args: [[id, id, id, id, id, id, id, id, id, id], 4]
    expect: [id, id_2, id_3, id_4, id_5, id_6, id_7, id_8, id_9, i_10]
  - {name: headers that differ in case, args: [["ID", "id"], 4], expect: ["ID", "id"]}
  - {name: later header with a suffix, args: [["id", "id", "id", "id_2"], 6], expect: ["id", "id_2", "id_3", "id_2_2"]}
variants: 5
