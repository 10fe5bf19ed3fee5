# What the model is for.
# The tables are made up. In plots.csv, y is 10 + 2a - b plus noise, c and d are noise, and each other column
# is a variant that one case needs. Run the cases with: konsil kb test model-building

answers: {response: y}
data: plots.csv

cases:
  - id: T1
    columns: [a, b, c, d, y]
    answers: {known_form: linear}
    status: concluded
    fires: [T1]

  - id: T1-approximate
    columns: [a, b, c, d, y]
    answers: {known_form: nonlinear}
    status: concluded
    fires: [T1-approximate]
    says: come close

  - id: T2
    columns: [a, b, c, d, y]
    answers: {purpose: control, data_origin: experiment}
    status: concluded
    fires: [T2]

  - id: T2-levers
    columns: [a, b, c, d, y]
    answers: {purpose: control, levers: 'a, c'}
    status: concluded
    fires: [T2-levers, T2-weak]
    says: no clear effect of c.

  - id: T3
    columns: [a, b, c, d, y]
    answers: {purpose: control}
    status: concluded
    fires: [T3, T8, T9, T4, S11]

  - id: T5
    columns: [a, b, c, d, y]
    answers: {purpose: description}
    status: concluded
    fires: [T5]

  - id: T6
    columns: [a, b, c, d, y]
    status: concluded
    fires: [T6, T11, P7, U1, U4, S3, S10, S12, S15, V11]

  - id: T7
    columns: [a, b, c, d, y]
    answers: {purpose: extrapolation}
    status: concluded
    fires: [T7]
    says: goes on

  - id: T10
    columns: [a, b, c, d, y]
    answers: {purpose: understanding}
    status: concluded
    fires: [T10]
    says: how often
