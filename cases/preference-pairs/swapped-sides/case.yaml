# yaml-language-server: $schema=../../case-yaml.schema.json
id: 431
title: One comparison yields two contradictory pairs
symptom: >-
  A judge who picks the left side both times, shown A beside B and then B beside A, produces both "A over B" and
  "B over A".
root_cause: >-
  Votes are tallied under the responses in the order shown. The two layouts of one comparison become separate
  contests, each with its own winner.
attempt: >-
  Sorting the two names merges the layouts, but the vote still says left or right. Wherever the sort swapped the
  names, it is credited to the response that lost.
repair: >-
  Turn each vote from a side into a response before tallying, so that the layout no longer matters.
contract: |
  Each of `votes` is `[left, right, side]`: the names of two different responses as they were shown, and the side
  preferred, `"left"` or `"right"`. Two responses may be compared many times, either way round.

  Return one `[chosen, rejected]` for every two responses of which one won more of their comparisons than the other,
  sorted by `chosen` and then by `rejected`, in code point order. A level tally gives no pair, and no votes give `[]`.
tags: [identity, direction]
keywords: [position bias, majority vote, pairwise comparison, LLM as a judge, RLHF, DPO, unordered pair]
entry: majority_pairs
added: 2026-12-25
checks:
  - {name: judge always picks the left, args: [[[A, B, left], [B, A, left]]], expect: []}
  - {name: "one vote, shown in reverse order", args: [[[B, A, left]]], expect: [[B, A]]}
  - {name: same winner on both sides, args: [[[A, B, left], [B, A, right]]], expect: [[A, B]]}
  - {name: two votes to one, args: [[[A, B, right], [A, B, left], [A, B, right]]], expect: [[B, A]]}
  - name: repeated comparison
    args: [[["A", "B", "left"], ["B", "A", "left"], ["B", "A", "left"]]]
    expect: [["B", "A"]]
  - name: one name starts another
    args: [[["B", "A", "right"], ["AA", "B", "left"]]]
    expect: [["A", "B"], ["AA", "B"]]
variants: 5
