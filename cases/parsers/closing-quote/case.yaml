# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2521
title: A string literal ends at an escaped quotation mark
symptom: >-
  The lexer cuts `"a\"b"` off after `"a\"`.
root_cause: >-
  The pattern stops at the first quotation mark after the opening one, whether or not it is escaped.
attempt: >-
  A lookbehind skips any quotation mark that follows a backslash. In `"C:\\"` that backslash is itself escaped, so
  the real end is passed over, and the literal runs on into the next one or is reported as unterminated.
repair: >-
  Consume each backslash together with the character after it, and stop at the first quotation mark that is left.
contract: |
  `source` is one line of printable ASCII that begins with a double quotation mark. Return the string literal that
  this opens, exactly as written and with both its quotation marks, ignoring whatever follows.

  Inside the literal, `\"`, `\\` and `\n` are escapes, and no other use of a backslash occurs. The first quotation
  mark that is not part of an escape closes it. Raise `ValueError` if there is none.
entry: read_literal
tags: [parsing, encoding]
keywords: [lexer, tokenizer, escaped quote, unterminated string, regex, lookbehind]
added: 2026-12-25
checks:
  - {name: escaped quotation mark then escaped backslash, args: ['"\"\\"'], expect: '"\"\\"'}
  - {name: escaped quotation mark inside a word, args: ['"ab\"cd"'], expect: '"ab\"cd"'}
  - {name: escaped backslash at the end, args: ['"C:\\", "x"'], expect: '"C:\\"'}
  - {name: empty literal, args: ['"" + x'], expect: '""'}
  - {name: never closed, args: ['"abc'], raises: ValueError}
  - {name: three backslashes before a quote, args: ["\"\\\\\\\""], raises: ValueError}
variants: 5
