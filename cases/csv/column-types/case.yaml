# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1541
title: Postcodes lose their leading zeros on import
symptom: >-
  A column holding `02134` is imported as the number 2134.
root_cause: >-
  The column is declared numeric whenever `int` accepts every cell. `int` is forgiving, and also takes padded codes,
  phone numbers with a plus sign and digits joined by underscores.
attempt: >-
  Accepting only digits that do not begin with a zero protects the codes. It also turns a column of real quantities
  into text as soon as one of them is 0 or negative.
repair: >-
  Convert only if printing each number gives back the very cell that it came from.
contract: |
  `cells` holds one column of a CSV file, as ASCII strings of up to 40 characters. If every non-empty cell is a
  plain integer, return the column as integers, with `None` for each empty cell. Otherwise return all the cells
  unchanged.

  A plain integer is `0`, or a run of digits that starts with 1 to 9 and has an optional minus sign in front. Nothing
  else is allowed in the cell, not even spaces. A column with no cells gives an empty list.
tags: [parsing, identity]
keywords: [type inference, ZIP code, dtype, read_csv, Excel import, phone numbers, data loss]
access: held-repair
entry: convert_column
added: 2026-12-25
checks:
  - {name: leading zero, args: [["007"]], expect: ["007"]}
  - {name: zero itself, args: [["0", "5"]], expect: [0, 5]}
  - {name: negative number and a gap, args: [["-3", ""]], expect: [-3, null]}
  - {name: dialling code, args: [["+44"]], expect: ["+44"]}
  - {name: one word among numbers, args: [["1", "", "n/a"]], expect: ["1", "", "n/a"]}
  - {name: number with a line feed, args: [["5\n"]], expect: ["5\n"]}
variants: 5
