# Behind "konsil regress": one fit of the named predictors, judged by the rules of model-building.
format: 1

plan:
  name: regress
  title: One regression fit
  about: Fits one equation and checks it.
  extends: model-building
  conclusions: [model, rows_left_out, estimates, collinearity, residual_tests]
  model: null

parameters:
  intercept:
    value: true
    about: Whether the equation has a constant
    source: the user's choice

variables:
  advised_predictors:
    formula: list(columns.name, where=is_usable and not (is_identifier and (kind == 'factor' or name in named_like_identifier)))
  unit_column:
    recommend: null
  categories:
    recommend: []
    because: Numbers are taken as amounts, as in other programs.
  base:
    with:
      intercept: intercept
  change:
    formula: "'none'"
  selected_terms:
    formula: shape.terms
  rows_left_out:
    formula: base.rows_lost
  press_in_words:
    message: "{model.press:.6g}"
  residual_tests:
    formula: tests.table

rules:
  - id: two-valued-response
    caution: "{response} has only two values. A regression takes them as amounts, and its intervals do not hold."
  # The standard errors are the ordinary ones unless the user names a unit, so that they match other programs.
  - id: V7-robust
    remove: true
  - id: V7-spread
    caution: The scatter changes with the size of {response} (p {tests.spread:p}). The standard errors may mislead.
    advice: A whole consultation tries other scales, and gives robust standard errors.

stages:
  - {id: problem, when: "false"}
  - {id: planning, when: "false"}
  - {id: development, when: "false"}
  - {id: validation, when: "false"}
  - id: fit
    title: The fit
    needs_data: true
    goals:
      - constant-column
      - date-column
      - identifier-column
      - identifier-used
      - crowded-column
      - rare-category
      - codes-as-amounts
      - two-valued-response
      - shared-unit
      - unit-as-predictor
      - few-units
      - P5-units
      - giveaway
      - aliased-column
      - rows-lost
      - censored-cells
      - model
      - exact-fit
      - joint-giveaway
      - P6
      - D1
      - V7-normality
      - V7-spread
      - V7-curvature
      - V7-outlier
      - V7-lack-of-fit
      - V7-serial
      - V7-influence
      - V7-alone
      - V3

report:
  headline: The equation explains {explained_share} of the variation in {response}, in {model.rows} rows.
  summary: [equation_text, coefficient_table, bare_coefficients, fit_figures]
  sections:
    - {id: new-data, remove: true}
    - {id: selection, remove: true}
    - {id: stability, remove: true}
    - {id: project, remove: true}
    - {id: residuals, stage: fit, show: [residual_plot, normal_plot, influence_plot, test_table]}
    - {id: data, stage: fit}

displays:
  fit_figures:
    title: The fit
    when: not model.exact
    form: true
    cells:
      R²: "{r_squared:.4f}"
      Adjusted R²: "{model.adjusted_r_squared:.4f}"
      Scatter (s): "{model.s}"
      Residual sum of squares: "{model.rss:.6g}"
      PRESS: "{press_in_words if known(model.press) else 'cannot be worked out, as one row alone sets a coefficient'}"
      F test of all terms: "{model.f} (p {model.p:p})"
      Largest VIF: "{max(collinearity.vif):.3g}"
