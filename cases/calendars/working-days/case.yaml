# yaml-language-server: $schema=../../case-yaml.schema.json
id: 841
title: A two-day job taken on Friday is due on Monday
symptom: >-
  Two working days from Friday 1 March 2024 comes out as Monday the 4th, when only one has passed.
root_cause: >-
  The code adds calendar days and only steps off a weekend if it happens to land on one. Weekend days along the way
  are counted as work.
attempt: >-
  Adding two days for each weekend crossed is right for orders taken from Monday to Friday. Orders taken at the
  weekend, some of which were right before, now come out late.
repair: >-
  Treat a weekend start as the Friday before, from which the same working days follow, and then add two days for
  each weekend crossed.
contract: |
  Return the date of the `days`-th working day after `start`. Dates are `YYYY-MM-DD` text, `start` is any day in the
  years 2000 to 2099, and `days` is from 1 to 60.

  Working days are Monday to Friday, with no holidays. The day `start` itself never counts.
entry: due_date
access: held-repair
tags: [missing-case]
keywords: [business days, add weekdays, WORKDAY, SLA deadline, date arithmetic, due date]
added: 2026-12-25
checks:
  - {name: over one weekend, args: ["2024-03-01", 2], expect: "2024-03-05"}
  - {name: one day from a Sunday, args: ["2024-03-03", 1], expect: "2024-03-04"}
  - {name: a full week from a Saturday, args: ["2024-03-02", 5], expect: "2024-03-08"}
  - {name: within the week, args: ["2024-03-04", 4], expect: "2024-03-08"}
  - {name: two full weeks, args: ["2024-03-06", 10], expect: "2024-03-20"}
  - {name: sixty working days, args: ["2099-04-25", 60], expect: "2099-07-17"}
variants: 5
