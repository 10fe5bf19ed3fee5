# Which columns, levels and rows can be used.
# The tables are made up. In cases.csv and the first columns of cells.csv, a goes with b, and b with c.
# Each other column is a variant that one case needs. Run the cases with: konsil kb test associations

data: cases.csv

cases:
  - id: counted-rows
    data: cells.csv
    columns: [a, b, c, count]
    answers: {direction: forward}
    status: concluded
    fires: [counted-rows, strict-forward, no-cause, no-proof, after-search]
    says: '"count"'

  - id: fractional-counts
    data: cells.csv
    columns: [a, b, c, count: count_fractional_counts]
    status: concluded
    fires: [fractional-counts, dependent-cases]
    says: not whole numbers

  - id: constant-column
    columns: [a, b, c, same, id, town, remark, twin: a]
    status: concluded
    fires: [constant-column, identifier-column, crowded-column, mostly-empty-column, copied-column]
    says: twin is left out, because it follows exactly from a

  - id: copy-used
    columns: [a, b, c, twin: a]
    answers: {columns: 'a, b, twin'}
    status: concluded
    fires: [copy-used, no-information]
    says: no information on a:b

  - id: identifier-used
    columns: [a, b, c, id]
    answers: {columns: 'a, b, id'}
    status: stopped
    fires: [identifier-used]
    says: id looks like a name

  - id: too-few-columns
    columns: [a, b: same, c: id]
    status: stopped
    fires: [too-few-columns]
    says: 'only one. Left out: b and c'

  - id: cut-number
    columns: [a, b, c, age]
    status: concluded
    fires: [cut-number, order-ignored]
    says: cut into groups at 19.9, 40

  - id: merged-levels
    columns: [a: a_stray_level, b, c]
    answers: {merges.a: [hihg+high]}
    status: concluded
    fires: [merged-levels]
    says: hihg+high

  - id: stray-level
    columns: [a: a_stray_level, b, c]
    status: concluded
    fires: [stray-level]
    says: 'only one row each: hihg'

  - id: many-levels
    columns: [a, b, c, job]
    answers: {direction: forward}
    status: concluded
    fires: [many-levels, untested-pairs, thin-table]
    says: job has 47 levels

  - id: one-level-left
    columns: [a: a_one_level_left, b, c, d]
    answers: {columns: 'a, b, d'}
    status: concluded
    fires: [one-level-left, rows-lost]
    says: 2 rows are left out

  - id: many-rows-lost
    columns: [a: a_many_rows_lost, b, c]
    status: concluded
    fires: [many-rows-lost]
    says: The gaps are in a

  - id: missing-as-level
    columns: [a: a_missing_as_level, b: b_missing_as_level, c]
    status: concluded
    fires: [missing-as-level]
    says: level of its own

  - id: columns-lost
    columns: [a: a_many_rows_lost, b, c]
    answers: {gaps: drop_columns}
    status: concluded
    fires: [columns-lost]
    says: 'empty cells: a'

  - id: too-few-varying
    data: cells.csv
    columns: [a, b, count: count_too_few_varying]
    status: stopped
    fires: [too-few-varying]
    says: one level of a

  - id: too-few-cases
    data: cells.csv
    columns: [a, b, c]
    status: stopped
    fires: [too-few-cases]
    says: (8; at least 10

  - id: perhaps-counts
    data: crossed.csv
    columns: [a, b, c, k]
    status: stopped
    fires: [perhaps-counts]
    says: k may hold the number of cases

  - id: cell-figure
    data: crossed.csv
    columns: [a, b, c, count, percent]
    status: concluded
    fires: [cell-figure]
    says: percent is left out
