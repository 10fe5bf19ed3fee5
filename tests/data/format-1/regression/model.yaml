format: 1
kind: regression
formula: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
purpose: prediction
made: 2027-01-04
review_by: 2028-01-04
error_on_new_data: 3.107025391096313
equation:
  response: heat
  response_scale: null
  response_range: [72.5, 115.9]
  intercept: 52.5773488820895
  terms:
  - name: x1
    labels: [x1]
    coefficients: [1.468305742215554]
    recipe:
      parts:
      - column: x1
        scale: null
        centre: 0.0
        levels: []
      cells:
      - [0]
  - name: x2
    labels: [x2]
    coefficients: [0.6622504912746449]
    recipe:
      parts:
      - column: x2
        scale: null
        centre: 0.0
        levels: []
      cells:
      - [0]
  sources:
  - column: x1
    range: [1.0, 21.0]
    levels: []
  - column: x2
    range: [26.0, 71.0]
    levels: []
  n: 13
  df: 10
  s: 2.406335038520483
  largest_leverage: 0.5500183916866885
  means: [7.461538461538462, 48.15384615384615]
  triangle:
  - [20.377212008289288, 12.321456093934096]
  - [52.47736681101256]
  scatter: null
