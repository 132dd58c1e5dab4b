# yaml-language-server: $schema=../../case-yaml.schema.json
id: 2921
title: A task is scheduled alongside its own prerequisite
symptom: >-
  With `c` needing both `a` and `b`, and `b` needing `a`, the tasks `b` and `c` are put in the same stage.
root_cause: >-
  Breadth-first search gives each task the length of its shortest chain of prerequisites. A task has to wait for the
  longest one.
attempt: >-
  Raising a task's stage each time another prerequisite reaches it mends the small example. The task was queued on
  first sight, however, and may already have handed its old stage to the tasks that follow it.
repair: >-
  Queue a task only when the last of its prerequisites has been processed, so that its stage is final before
  anything depends on it.
contract: |
  `needs` maps each task, a string, to the list of distinct tasks that must finish before it starts. Every
  prerequisite is also a key, there are no cycles, and the mapping may be empty.

  Return a mapping from each task to its stage: 0 if it needs nothing, and otherwise the earliest stage that is
  later than those of all its prerequisites.
entry: stages
tags: [ordering]
keywords: [topological sort, Kahn's algorithm, DAG, longest path, BFS, dependency graph]
added: 2026-12-25
checks:
  - {name: short and long route to one task, args: [{a: [], b: [a], c: [a, b]}], expect: {a: 0, b: 1, c: 2}}
  - name: task that follows the meeting point
    args: [{a: [], b: [a, c], c: [a], d: [b]}]
    expect: {a: 0, b: 2, c: 1, d: 3}
  - {name: independent tasks, args: [{a: [], b: []}], expect: {a: 0, b: 0}}
  - name: task with an empty name
    args: [{"lib": [], "10": [""], "": [], "a": []}]
    expect: {"lib": 0, "": 0, "a": 0, "10": 1}
  - name: chain listed backwards
    args: [{"i": ["a"], "a": ["e"], "e": ["c"], "c": ["b"], "b": []}]
    expect: {"b": 0, "c": 1, "e": 2, "a": 3, "i": 4}
variants: 5
