# Whether the project is worth doing, and on which scales.
# The tables are made up. In plots.csv, y is 10 + 2a - b plus noise, c and d are noise, and each other column
# is a variant that one case needs. Run the cases with: konsil kb test model-building

answers: {response: y}
data: plots.csv

cases:
  - id: P5-units
    columns: [a, b, c, d, y, farm: farm_3]
    answers: {unit_column: farm}
    status: stopped
    fires: [P5-units]
    says: only 3 units of farm

  - id: P2-dropped
    columns: [a, b, c, d, y]
    answers: {forced: {value: d, reason: For the test.}, selected_terms: {value: 'a, b', reason: For the test.}}
    status: stopped
    fires: [P2-dropped]
    says: leave out d

  - id: D4-untested
    columns: [a, b, c, d, y, e: e_sparse]
    answers: {proposed_variable: e}
    status: concluded
    fires: [D4-untested]
    says: cannot be tested

  - id: P3
    columns: [a, b, c, d, y]
    answers: {unmeasured: stand_in, unmeasured_detail: 'Rain, by altitude.'}
    status: concluded
    fires: [P3]
    says: Rain, by altitude.

  - id: P4
    columns: [a, b, c, d, y]
    answers: {observed_together: false}
    status: concluded
    fires: [P4]
    says: not observed together

  - id: P5-predictors
    columns: [y, k]
    status: stopped
    fires: [P5-predictors]
    says: No predictor

  - id: P5-rows
    columns: [a, b, c, d, y]
    rows: 7
    status: stopped
    fires: [P5-rows]
    says: (7; at least 8

  - id: P6
    columns: [a, b, c: c_twin, d, y: y_twin]
    status: concluded
    fires: [P6, U3]
    says: c

  - id: P8
    data: weak.csv
    answers: {variable_missing: true}
    status: concluded
    fires: [P8, P8-cause]

  - id: P9
    columns: [c, d, y]
    status: stopped
    fires: [P9]
    says: no relation

  - id: U2
    columns: [a, b, c, d, y]
    answers: {held_narrow: c, usual_width: {c: 100}}
    status: concluded
    fires: [U2]
    says: c covers only

  - id: D1
    columns: [a, b, c: c_slip, d, y]
    status: concluded
    fires: [D1]
    says: 71 in row 10 of c

  - id: D2
    columns: [a, b, c: c_gaps_2, d: d_gaps_2, y]
    status: concluded
    fires: [D2]
    says: 42% of the rows

  - id: D2-distrust
    columns: [a, b, c, d, y]
    answers: {trusts_data: false}
    status: stopped
    fires: [D2-distrust]
    says: do not trust

  - id: D4
    columns: [a, b, c, d, y]
    answers: {candidates: a, proposed_variable: b, goals: go_on}
    status: concluded
    fires: [D4]
    says: b would improve

  - id: D5
    data: skewed.csv
    status: concluded
    fires: [D5, D5-predictors, D5-optimism]

  - id: D5-square
    columns: [a, b, c, d, y: y_curved]
    status: concluded
    fires: [D5-square]
    says: square of a

  - id: D5-kept
    data: skewed.csv
    answers: {change: none}
    status: concluded
    fires: [D5-kept]
    says: You chose to keep

  - id: D6
    columns: [a, b, c, d, y]
    answers: {error_goal: 0.1}
    status: stopped
    fires: [D6]
    says: misses your goal of 0.1
