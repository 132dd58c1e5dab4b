# yaml-language-server: $schema=../../case-yaml.schema.json
id: 741
title: Grouping loses a user's earlier events
symptom: >-
  When Bo's event falls between two of Ann's, only Ann's second event is reported.
root_cause: >-
  Unlike SQL's `GROUP BY`, `itertools.groupby` starts a new group whenever the key changes. Ann gets two groups,
  and the later one overwrites the earlier in the dictionary.
attempt: >-
  Sorting first is the standard advice, and no event is lost. Sorting the whole pairs also alphabetises each
  user's actions, so "close" now happens before "open".
repair: >-
  Sort by the same key that groups. The sort is stable, which keeps each user's actions in the order they
  happened.
contract: |
  `events` lists `[user, action]` pairs of strings in the order they happened, and may be empty. Return a
  dictionary from each user who appears to all their actions in that order, repeats included. The order of the
  dictionary's keys does not matter.
tags: [ordering]
keywords: [itertools.groupby, group by key, unsorted input, stable sort, defaultdict]
entry: by_user
added: 2026-12-25
checks:
  - {name: users take turns, args: [[[ann, open], [bo, open], [ann, close]]], expect: {ann: [open, close], bo: [open]}}
  - {name: "one user, actions not alphabetical", args: [[[ann, open], [ann, close]]], expect: {ann: [open, close]}}
  - name: interleaved and alphabetical
    args: [[[bo, open], [ann, open], [bo, save]]]
    expect: {ann: [open], bo: [open, save]}
  - {name: no events, args: [[]], expect: {}}
  - name: names that differ in case
    args: [[["Ann", "edit"], ["ann", "save"], ["Ann", "open"]]]
    expect: {"Ann": ["edit", "open"], "ann": ["save"]}
variants: 5
