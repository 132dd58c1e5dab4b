# yaml-language-server: $schema=../../case-yaml.schema.json
id: 621
title: Generation runs past a stop sequence split across tokens
symptom: >-
  The stop sequence `END` arrives as the tokens `E` and `ND`, and generation carries on.
root_cause: >-
  Each token is searched by itself, but a stop sequence is text and the tokeniser's boundaries can fall anywhere
  inside it.
attempt: >-
  Asking after each token whether the text so far ends with the stop sequence sees across boundaries. It is blind
  when the last token carries something extra, such as `END.`, which the original code caught.
repair: >-
  Search the accumulated text, and cut at the first match wherever it lies.
contract: |
  `tokens` lists the non-empty pieces of text, if any, that a model would generate, in order, and `stop` is a
  non-empty string. Generation halts at the first token after which the text generated so far contains `stop`.

  Return `[text, used]`: the text before the first occurrence of `stop`, and the number of tokens generated,
  including the one that halted it. If `stop` never occurs, return the whole text and the number of tokens.
tags: [parsing, boundary]
keywords: [stop string, stopping criteria, streaming output, LLM inference, token boundary, chunk boundary]
entry: generate
added: 2026-12-25
checks:
  - {name: split across two tokens, args: [[a, E, ND, b], END], expect: [a, 3]}
  - {name: inside a longer token, args: [[a, END., b], END], expect: [a, 2]}
  - {name: split and followed by more, args: [[aE, ND., b], END], expect: [a, 2]}
  - {name: a token of its own, args: [[a, END, b], END], expect: [a, 2]}
  - {name: only begun, args: [[a, EN], END], expect: [aEN, 2]}
  - {name: stop across three tokens, args: [["E", "N", "D"], "END"], expect: ["", 3]}
variants: 5
