# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2511
title: An escaped backslash before n turns into a line break
symptom: >-
  The escaped path `C:\\new` is decoded with a line break in place of its `n`.
root_cause: >-
  The first replacement looks for `\n` anywhere, and finds one made of the second half of `\\` and an ordinary
  letter.
attempt: >-
  Decoding `\\` first seems to get it out of the way. The backslash that this produces is read again by the next
  replacement, so the `n` is still lost, and now the backslash is too.
repair: >-
  Decode in a single pass from the left, so that no character is read twice.
contract: |
  Return `text` with its escapes decoded: `\n` is a line feed, `\t` is a tab and `\\` is one backslash. Every other
  character stands for itself.

  `text` is possibly empty printable ASCII without single or double quotation marks. Read from the left, it consists
  wholly of those three escapes and of characters other than a backslash.
entry: unescape
tags: [encoding, ordering]
keywords: [escape sequences, double unescaping, chained replace, str.replace, unicode_escape]
added: 2026-12-25
checks:
  - {name: escaped backslash before n, args: ['\\n'], expect: '\n'}
  - {name: line feed, args: ['a\nb'], expect: "a\nb"}
  - {name: escaped backslash before a tab, args: ['\\\t'], expect: "\\\t"}
  - {name: two escaped backslashes, args: ['\\\\'], expect: '\\'}
  - {name: empty text, args: [''], expect: ''}
  - name: many escapes
    args: ["x41\\\\\\n\\\\ \\ttmp\\nt\\ntmp\\\\x41\\\\\\tt\\t0\\ttmp\\tr\\\\n\\n\\\\\\\\\\n\\\\r"]
    expect: "x41\\\n\\ \ttmp\nt\ntmp\\x41\\\tt\t0\ttmp\tr\\n\n\\\\\n\\r"
  - {name: tildes in the text, args: ["tmp~n~~n~~tmp~~C:"], expect: "tmp~n~~n~~tmp~~C:"}
variants: 5
