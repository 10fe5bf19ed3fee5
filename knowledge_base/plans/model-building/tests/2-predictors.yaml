# Which columns and rows can be used.
# The tables are made up. In plots.csv, y is 10 + 2a - b plus noise, c and d are noise, and each other column
# is a variant that one case needs. Run the cases with: konsil kb test model-building

answers: {response: y}
data: plots.csv

cases:
  - id: constant-column
    columns: [a, b, c, d, y, k, e]
    status: concluded
    fires: [constant-column, columns-unused]
    says: k is left out

  - id: date-column
    columns: [a, b, c, d, y, day]
    status: concluded
    fires: [date-column]
    says: day holds dates

  - id: identifier-column
    columns: [a, b, c, d, y, n, tag, PlotID]
    status: concluded
    fires: [identifier-column]
    says: PlotID is

  - id: identifier-used
    columns: [a, b, c, d, y, n]
    answers: {candidates: 'a, n'}
    status: concluded
    fires: [identifier-used]
    says: n looks like

  - id: crowded-column
    columns: [a, b, c, d, y, farm, kind]
    answers: {unit_column: farm}
    status: concluded
    fires: [crowded-column]
    says: kind has 12

  - id: rare-category
    columns: [a, b, c, d, y, kind: kind_rare]
    answers: {purpose: description}
    status: concluded
    fires: [rare-category, V7-alone]
    says: categories of kind

  - id: sparse-column
    columns: [a, b, c, d: d_sparse, y]
    status: concluded
    fires: [sparse-column]
    says: d is left out, because 52%

  - id: giveaway
    columns: [a, b, c, d, y, net]
    status: concluded
    fires: [giveaway]
    says: net is almost the same as y

  - id: shared-unit
    columns: [a, b, c, d, y, farm: farm_30]
    status: concluded
    fires: [shared-unit, V7-clustered]
    says: so it is not used as a predictor

  - id: few-units
    columns: [a, b, c, d, y, farm: farm_6]
    status: concluded
    fires: [few-units, V7-few-units]
    says: only 6 units

  - id: unit-as-predictor
    data: trial.csv
    answers: {unit_column: kind, candidates: kind}
    status: concluded
    fires: [unit-as-predictor]
    says: cannot predict a new kind

  - id: codes-as-amounts
    columns: [a, b, c, d, y, soil]
    status: concluded
    fires: [codes-as-amounts]
    says: 'fitted as amounts: soil'

  - id: two-valued-response
    columns: [a, b, c, d, y: y_two_valued]
    status: stopped
    fires: [two-valued-response]
    says: only two values

  - id: two-valued-response-overruled
    columns: [a, b, c, d, y: y_two_valued]
    answers: {overrule: [{name: two-valued-response, reason: I want the shares.}]}
    status: concluded
    fires: [D5-negative]

  - id: joint-giveaway
    columns: [a, b, c, d, y: y_almost_exact]
    status: concluded
    fires: [joint-giveaway]
    says: Together, a and b give y almost exactly

  - id: aliased-column
    columns: [a, b, c, d, y, copy: a, total]
    status: concluded
    fires: [aliased-column]
    says: total = a + b

  - id: rows-lost
    columns: [a, b, c, d: d_gaps, y]
    status: concluded
    fires: [rows-lost]
    says: 3 of 60

  - id: censored-response
    columns: [a, b, c, y: d_censored]
    answers: {most_censored: 0.01}
    status: stopped
    fires: [censored-response]
    says: y is only a limit

  - id: censored-cells
    columns: [a, b, c, d: d_censored, y]
    status: concluded
    fires: [censored-cells]
    says: Cells of d
