# yaml-language-server: $schema=../../case-yaml.schema.json
id: 421
title: The first token of a response is left out of its score
symptom: >-
  After a one-token prompt, the one-token responses "Yes" and "No" both score 0, whichever the model finds likelier.
root_cause: >-
  The log-probabilities are sliced at the positions of the response's tokens. A model scores each token from the
  position before it, so the slice misses the first token and runs one place past the last.
attempt: >-
  Counting back from the end of the row avoids thinking about the shift, and is right for a sequence scored by itself.
  In a batch, the shorter sequence of a pair ends in padding, which is then scored as if it were the response.
repair: >-
  Start the slice at the last position of the prompt, where the first token of the response is predicted.
contract: |
  A row of a batch holds `prompt` tokens of prompt, then `response` tokens of response (both at least 1), then any
  number of padding tokens, possibly none. Counting from 0, `log_probs[i]` is the log-probability that the model gave
  to token `i + 1` after reading up to token `i`, so the list is one shorter than the row. Each is finite and at most
  0, and those of the response total no less than -10,000.

  Return the sum of the log-probabilities of the response's tokens, to within 1e-9.
tags: [boundary]
keywords: [DPO, RLHF, logprobs, label shift, off by one, loss mask, causal language model]
entry: response_score
tolerance: 1.0e-9
added: 2026-12-25
checks:
  - {name: one-token response, args: [[-0.5], 1, 1], expect: -0.5}
  - {name: one-token response and a pad, args: [[-0.5, -9.0], 1, 1], expect: -0.5}
  - {name: longer prompt and no padding, args: [[-3.0, -2.0, -0.5, -0.25], 3, 2], expect: -0.75}
  - {name: more padding than response, args: [[-3.0, -1.0, -0.5, -9.0, -8.0, -7.0], 2, 2], expect: -1.5}
  - {name: huge first value, args: [[-1e+17, -3.0, 0.0], 2, 2], expect: -3.0}
  - {name: very small probabilities, args: [[-900.0, -900.0], 2, 1], expect: -900.0}
variants: 5
