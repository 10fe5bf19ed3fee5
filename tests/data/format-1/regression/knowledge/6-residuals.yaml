# What the model leaves unexplained. The p-values allow for the number of tests (Holm 1979).
variables:
  tests:
    about: Testing the residuals
    source: Holm (1979)
    run: regression.residual_tests
    with: {fit: model.fit, data: data, time: time_column, unit: unit}

  failed_tests:
    about: How many tests of the residuals fail
    formula: count(surely(tests.table.adjusted_p < significance))

  row_facts:
    about: Working out each row's residual and influence
    run: regression.rows
    with: {fit: model.fit, data: data}

  error_kind:
    about: How the standard errors are worked out
    choices:
      ordinary: ordinary
      robust: robust to uneven scatter (HC3)
      clustered: clustered by unit (CR1)
      larger: clustered by unit (CR1), or ordinary where those are larger
    otherwise: ordinary

  estimates:
    about: The coefficients and their intervals
    run: regression.coefficients
    with: {fit: model.fit, level: confidence, errors: error_kind, data: data, unit: unit}

rules:
  - id: V7-clustered
    about: Rows share a unit, so the standard errors are clustered.
    priority: 1
    when: known(unit)
    then:
      error_kind: clustered

  - id: V7-few-units
    about: From few units, clustered standard errors are often too small, so the ordinary ones are a floor.
    priority: 2
    when: surely(unit_count < ample_units)
    then:
      error_kind: larger

  - id: V7-robust
    about: The scatter is uneven, so the standard errors are robust ones.
    when: surely(tests.spread < significance)
    then:
      error_kind: robust

  - id: V7-normality
    stage: development
    check: Shape of the errors
    source: Shapiro-Wilk test
    only_if: not model.exact
    when: tests.normality < significance
    caution: >-
      The errors do not follow a bell curve (normality test, p {tests.normality:p}). The equation can still be used,
      but prediction intervals are only rough.
    passed: The errors follow a bell curve well enough.

  - id: V7-spread
    stage: development
    check: Even scatter
    source: Koenker's Breusch-Pagan test
    only_if: not model.exact
    when: tests.spread < significance
    caution: >-
      The scatter changes with the size of {response} (p {tests.spread:p}). The standard errors and the
      prediction intervals allow for a steady change. The typical error is an average, and is larger for some cases.
    passed: The scatter is about the same for small and large values.

  - id: V7-curvature
    stage: development
    check: Straightness
    source: RESET test
    only_if: known(tests.curvature)
    when: tests.curvature < significance
    caution: The relation bends in a way that the equation misses (p {tests.curvature:p}). Some predictions are biased.
    advice: Propose a square or an interaction, or look for a missing predictor.
    passed: The residuals show no curve.

  - id: V7-outlier
    stage: development
    check: Outliers
    source: Bonferroni test of the largest studentised residual
    only_if: not model.exact
    when: tests.outlier < significance
    caution: Row {tests.outlier_row:.0f} lies farther from the equation than chance explains (p {tests.outlier:p}). Konsil has kept it.
    advice: Check that row against your records.
    passed: No row lies too far from the equation.

  - id: V7-lack-of-fit
    stage: development
    check: Fit to repeated rows
    only_if: known(tests.lack_of_fit)
    when: tests.lack_of_fit < significance
    caution: >-
      Rows with the same predictors agree better with each other than with the equation (p {tests.lack_of_fit:p}).
      The form of the equation is not quite right.
    passed: The equation fits as well as repeated rows allow.

  - id: V7-serial
    stage: development
    check: Errors over time
    source: Breusch-Godfrey test
    only_if: known(time_column) and not model.exact
    when: tests.serial_correlation < significance
    caution: >-
      Errors that follow each other in time are related (p {tests.serial_correlation:p}, Durbin-Watson
      {tests.durbin_watson:.2f}). The model is less certain than its intervals say.
    passed: Errors that follow each other in time are not related (Durbin-Watson {tests.durbin_watson:.2f}).

  - id: V7-influence
    stage: development
    check: Influential rows
    only_if: not model.exact
    for_each: rows(row_facts, where=surely(cook > cook_limit), by=-cook, limit=suspects_listed)
    caution: Row {row:.0f} alone moves the equation a lot (Cook's distance {cook:.2g}).
    advice: Make sure that such a row is correct.
    passed: No single row moves the equation much.

  - id: V7-alone
    stage: development
    check: Influential rows
    only_if: not model.exact and any(row_facts.leverage == 1)
    caution: >-
      Some coefficients rest on one row each, as when a category has no other row. The rows are:
      {list(row_facts.row, where=leverage == 1)}.
    advice: Make sure that such a row is correct.
