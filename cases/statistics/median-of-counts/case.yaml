# yaml-language-server: $schema=../../case-yaml.schema.json
id: 1341
title: An evenly split vote gets the lower median
symptom: >-
  One rating of 1 star and one of 2 stars give a median of 1 instead of 1.5.
root_cause: >-
  The scan stops at the first rating that reaches half of the votes. When it reaches exactly half, the other middle
  vote lies further on and is ignored.
attempt: >-
  Adding half a star on an exact split assumes that the other middle vote is in the next row. If nobody chose that
  rating it is further off: 1 star and 5 stars give 1.5, not 3.
repair: >-
  Find the two middle votes separately by position, and average their ratings.
contract: |
  `counts[i]` is how many people gave `i + 1` stars. There are 1 to 10 counts, each from 0 to 1,000, and at least
  one is positive.

  Return the median rating: the middle one when all the votes are put in order, or the mean of the two middle ones
  if the number of votes is even.
entry: median_rating
tags: [boundary, missing-case]
keywords: [weighted median, frequency table, cumulative sum, bisect_left, percentile, off by one]
added: 2026-12-25
checks:
  - {name: empty row between the middle votes, args: [[1, 0, 1]], expect: 2.0}
  - {name: split between neighbours, args: [[1, 1]], expect: 1.5}
  - {name: love it or hate it, args: [[1, 0, 0, 0, 1]], expect: 3.0}
  - {name: odd number of votes, args: [[1, 1, 1]], expect: 2.0}
  - {name: single vote, args: [[0, 0, 0, 1]], expect: 4.0}
  - {name: six ratings, args: [[1, 1, 1, 1, 1, 1]], expect: 3.5}
  - {name: middle between two ratings, args: [[4, 6, 2, 11, 1]], expect: 3.5}
variants: 5
