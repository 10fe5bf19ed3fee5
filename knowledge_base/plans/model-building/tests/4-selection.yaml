# Choosing the terms.
# The tables are made up. In plots.csv, y is 10 + 2a - b plus noise, c and d are noise, and each other column
# is a variant that one case needs. Run the cases with: konsil kb test model-building

answers: {response: y}
data: plots.csv

cases:
  - id: S2-hierarchy
    columns: [a, b, c, d, y]
    answers: {interactions: 'a:c', selected_terms: {value: 'a, b, a:c', reason: For the test.}}
    status: concluded
    fires: [S2-hierarchy]
    says: but not c,

  - id: S1
    data: grid.csv
    answers: {change: none}
    status: concluded
    fires: [S1, V7-lack-of-fit, V7-curvature, S9]

  - id: S2
    data: forty-terms.csv
    answers: {search_effort: 1, fold_count: 2, change: none}
    status: stopped
    fires: [S2]
    says: better one may exist

  - id: S2-wide
    data: twelve-terms.csv
    answers: {most_terms_searched: 5}
    status: stopped
    fires: [S2-wide, S2-stepwise]
    says: one at a time

  - id: S2-exact
    columns: [a, b, c, d, y: y_exact]
    status: concluded
    fires: [S2-exact, exact-fit]
    says: exactly from a and b

  - id: S4
    columns: [a, b, c: c_close_twin, d, y]
    status: concluded
    fires: [S4]
    says: best of them has a and b

  - id: S5
    data: twelve-terms.csv
    answers: {small_gain: 0.05}
    status: concluded
    fires: [S5, S7, S16]

  - id: S8
    columns: [a, b, c, d, y]
    answers: {selected_terms: {value: a, reason: For the test.}}
    status: concluded
    fires: [S8, S13, V4-picked]

  - id: S6
    columns: [a, b, c, d, y: y_weak_d]
    answers: {selected_terms: {value: 'a, b', reason: For the test.}}
    status: concluded
    fires: [S6]
    says: scatter is larger

  - id: S8-spare
    columns: [a, b, c, d, y]
    answers: {selected_terms: {value: 'a, b, d', reason: For the test.}}
    status: concluded
    fires: [S8-spare]
    says: You added d

  - id: S12-choice
    columns: [a, b, c, d, y]
    answers: {selected_terms: {value: none, reason: For the test.}}
    status: stopped
    fires: [S12-choice]
    says: No term

  - id: S15-small
    columns: [a, b, c, d, y]
    rows: 25
    status: concluded
    fires: [S15-small, V5-skipped]

  - id: S17
    data: wide.csv
    status: concluded
    fires: [S17, S17-caution]
    says: 30 rows are too few for 36
