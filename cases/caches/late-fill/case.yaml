# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2841
title: A slow reader puts the old value back after a write
symptom: >-
  A write clears the cache, a reader that queried just before it finishes, and the cache holds the previous version
  from then on.
root_cause: >-
  Reading the database and filling the cache are two steps. An invalidation that lands between them has nothing to
  remove yet, and the fill goes ahead as though it had never happened.
attempt: >-
  A dirty flag, raised by a write and lowered by the next load, blocks a lone slow reader. The flag is shared, so a
  second reader's fresh load lowers it and lets the first reader's stale value in.
repair: >-
  Judge each fill by what that reader saw: accept it only if the version it loaded is still the database's.
contract: |
  One database row starts at version 1 and its cache entry starts empty. `events` is a list, possibly empty, of
  `[action, client]` in the order they happen. `"write"` raises the version by one and empties the cache. `"load"`
  has that client read the current version. `"fill"` has it offer the version from its latest load to the cache;
  that client has always loaded before, and may fill more than once. Clients are strings.

  A fill is stored unless a write came between that load and the fill, in which case it changes nothing. Return the
  version in the cache at the end, or null if the cache is empty.
access: members
entry: cached_version
tags: [ordering, state]
keywords: [cache-aside, race condition, stale set, cache invalidation, stale read, memcached, Redis]
added: 2026-12-25
checks:
  - {name: write between load and fill, args: [[[load, a], [write, w], [fill, a]]], expect: null}
  - name: second reader starts before the first ends
    args: [[[load, a], [write, w], [load, b], [fill, a]]]
    expect: null
  - {name: stale fill after a fresh one, args: [[[load, a], [write, w], [load, b], [fill, b], [fill, a]]], expect: 2}
  - {name: undisturbed reader, args: [[[load, a], [fill, a]]], expect: 1}
  - {name: write after the fill, args: [[[load, a], [fill, a], [write, w]]], expect: null}
  - name: key loaded again after a write
    args: [[["load", "a"], ["write", "w"], ["load", "a"], ["load", "a"], ["load", "a"], ["fill", "a"], ["fill", "a"]]]
    expect: 2
  - {name: two keys loading at once, args: [[["load", "c"], ["load", "b"], ["fill", "c"]]], expect: 1}
variants: 5
