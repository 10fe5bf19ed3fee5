# Whether the equation holds.
# The tables are made up. In plots.csv, y is 10 + 2a - b plus noise, c and d are noise, and each other column
# is a variant that one case needs. Run the cases with: konsil kb test model-building

answers: {response: y}
data: plots.csv

cases:
  - id: V4
    columns: [a, b, c: c_unrelated, d, y]
    answers: {selected_terms: {value: c, reason: For the test.}}
    status: stopped
    fires: [V4]
    says: no better

  - id: V4-other
    columns: [a, b, c: c_unrelated, d, y]
    answers: {selected_terms: {value: c, reason: For the test.}, purpose: estimation}
    status: concluded
    fires: [V4-other]
    says: no better

  - id: V1
    columns: [a, b, c, d, y, Site]
    status: concluded
    fires: [V1]
    says: (Site)

  - id: V1-small
    columns: [a, b, c, d, y, site]
    answers: {group_column: site, candidates: 'a, b'}
    status: concluded
    fires: [V1-small]
    says: 'own: c'

  - id: V2
    columns: [a, b, c, d, y: y_shifted, day]
    answers: {change: none}
    status: stopped
    fires: [V2, V2-large]
    says: day

  - id: V3
    columns: [a: a_outlier, b, c, d, y: y_outlier]
    answers:
      change: none
      selected_terms: {value: 'a, b', reason: For the test.}
      purpose: estimation
      split_error_ratio: 0.2
    status: concluded
    fires: [V3, V7-outlier, V7-normality, V7-influence, V5]

  - id: V6
    columns: [a, b, c, d, y]
    answers: {halves_unlike: 1.0001}
    status: concluded
    fires: [V6]
    says: not alike

  - id: V7-spread
    data: fanning.csv
    status: concluded
    fires: [V7-spread, V7-robust]
    says: scatter changes

  - id: V7-serial
    columns: [a, b, c, d, y: y_waves, day]
    status: concluded
    fires: [V7-serial]
    says: Durbin-Watson

  - id: V8
    columns: [a, b, c: c_twin, d, y: y_twin]
    answers: {purpose: control}
    status: stopped
    fires: [V8, V8-control]
    says: a and c

  - id: V8-stand-in
    columns: [a, b, c: c_like_a, d, y]
    status: concluded
    fires: [V8-stand-in]
    says: a also stands for c

  - id: V9
    columns: [a, b, c, d, y]
    answers: {expected_sign: {a: higher, b: higher}}
    status: stopped
    fires: [V9]
    says: where b is higher

  - id: V9-weak
    columns: [a, b, c, d, y: y_weaker_d]
    answers: {forced: {value: d, reason: For the test.}, expected_sign: {d: lower}}
    status: concluded
    fires: [V9-weak]
    says: could be chance

  - id: V10
    columns: [a, b, c, d, y]
    answers: {sensible: false}
    status: stopped
    fires: [V10]
    says: does not make sense
