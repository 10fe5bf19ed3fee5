# What the dialogue and the report show.
report:
  headline: >-
    {response} {'may be related to' if q_squared <= 0
    else 'can be predicted from' if purpose in ['prediction', 'extrapolation'] else 'is related to'}
    {predictors}{', but the test on new data does not confirm it' if q_squared <= 0 else ''}.
    On new data, expect a typical error of about {error_on_new_data:.3g}, against {validation.error_of_mean:.3g} with
    no model. The model predicts {predicted_share} of the variation in {response}.
  summary: [equation_text, coefficient_table, bare_coefficients]
  sections:
    - id: new-data
      title: How well it predicts
      stage: development
      show: [error_table, held_out_plot, chosen_plot]
    - id: residuals
      title: What the model leaves unexplained
      stage: development
      show: [residual_plot, normal_plot, addition_plot, trial_table, influence_plot, test_table]
    - id: selection
      title: How the terms were chosen
      stage: development
      show: [leading_subsets, cp_plot, r_squared_plot, s2_plot, criteria_table]
    - id: stability
      title: Does the equation hold in parts of the data?
      stage: validation
      show: [group_table, halves_table]
    - id: data
      title: The data
      stage: planning
      show: [correlation_plot, vif_plot, twin_table, ranges, gap_table, suspect_cells]
    - id: project
      title: The project
      stage: planning
      show: [project_form, upkeep]

variables:
  baseline_remark:
    message: "Each category is compared with a baseline: {model.baselines}."
  errors_remark:
    message: The standard errors are {error_kind:text}.
  plain_rows:
    about: Each row's residual, before any change of scale
    formula: given(row_facts, design=base.design)

displays:
  column_table:
    title: Columns to look at
    when: known(data)
    over: rows(columns, where=name not in advised_predictors or missing > 0)
    cells:
      Column: "{name}"
      Empty cells: "{missing if missing > 0 else unknown:?}"
      Left out, because: >-
        {'' if name in advised_predictors else 'it does not vary' if is_constant else 'it holds dates' if kind == 'date'
        else 'it names the unit' if surely(name == unit_column) else 'it names each row' if is_identifier
        else 'it is mostly empty' if is_sparse else 'it has too many categories' if is_crowded
        else 'it gives the answer away'}

  code_table:
    over: rows(columns, where=name in candidates and kind == 'number' and is_code and (has_few_codes or name in named_codes))
    cells:
      Column: "{name}"
      Different values: "{distinct}"
      Range: "{minimum} to {maximum}"

  repeat_table:
    title: Columns that could name a unit
    over: rows(columns, where=repeats and (kind == 'factor' or has_unit_name or has_unit_shape), by=-distinct)
    highlight: name in list(likely_units.name)
    cells:
      Column: "{name}"
      Different values: "{distinct}"
      Fewest rows with one: "{smallest_group}"
      Most rows with one: "{largest_group}"

  unused_table:
    title: The columns that were left out
    over: rows(columns, where=name in usable_columns - candidates)
    cells:
      Column: "{name}"
      Correlation with {response}: "{round(correlation, 2):?}"
      Empty cells: "{missing if missing > 0 else unknown:?}"

  problem_form:
    when: known(data)
    form: true
    cells:
      To explain: "{response}"
      From: "{candidates}"
      Complete rows: "{base.rows} of {table.rows}"

  plain_residual_plot:
    title: Residuals on the original scales
    text: A good model leaves a level band with no curve and no funnel.
    plot: scatter
    over: plain_rows
    x: fitted
    y: residual
    x_title: Fitted value
    y_title: Standardised residual
    y_lines: ["0"]

  equation_text:
    title: The equation
    text: "{model.unbroken_equation}"

  coefficient_table:
    title: The coefficients
    text: >-
      "Effect" tells how {response} differs where a term is higher and the others stay the same.
      Each range is a {confidence:.0%} interval. {errors_remark if error_kind != 'ordinary' else ''}
      {baseline_remark if count(model.baselines) > 0 else ''}
    when: not model.exact
    over: rows(estimates, where=known(p))
    cells:
      Term: "{name}"
      Coefficient: "{estimate}"
      Range: "{lower:.3g} to {upper:.3g}"
      Std. error: "{standard_error:.3g}"
      p: "{p:p}"
      Effect: >-
        {'' if not (known(lower) and (known(column) or known(baseline)))
        else 'not clear' if lower <= 0 <= upper
        else ('rises' if lower > 0 else 'falls') if known(column)
        else 'above ' if lower > 0 else 'below '}{
        first(baseline, '') if surely(lower > 0 or upper < 0) else ''}

  bare_coefficients:
    title: Coefficients with no interval
    text: These rest on rows that are fitted exactly, so the data cannot tell how precise they are.
    over: rows(estimates, where=not known(p))
    cells:
      Term: "{name}"
      Coefficient: "{estimate}"

  error_table:
    text: >-
      Konsil split the rows into {validation.folds} parts. It left out each part in turn, chose and fitted the terms
      again without it, and predicted it. That gave a typical error of {error_on_new_data:.3g} (Q² {q_squared:.2f}).
      Go by that, and not by the fit to the rows themselves (R² {r_squared:.2f}).

  held_out_plot:
    title: Predictions for rows that were left out
    text: Points on the dashed line were predicted exactly.
    plot: scatter
    over: validation.held_out
    x: predicted
    y: observed
    x_title: Predicted {response}
    y_title: Observed {response}
    diagonal: true

  chosen_plot:
    title: How often each term was chosen
    text: Hatched bars are the terms of the model. A term that is chosen only sometimes is uncertain.
    when: not keeps_all_terms
    plot: bars
    over: rows(validation.chosen, by=-times, limit=30)
    label: "{name}"
    x: times
    highlight: name in selected_terms
    x_title: Times chosen, of {validation.folds}

  residual_plot:
    title: Residuals
    text: A good model leaves a level band with no curve and no funnel.
    when: not model.exact
    plot: scatter
    over: row_facts
    x: fitted
    y: residual
    label: row {row:.0f}
    highlight: row == tests.outlier_row and surely(tests.outlier < significance)
    x_title: Fitted value
    y_title: Standardised residual
    y_lines: ["0"]

  normal_plot:
    title: Residuals against a bell curve
    text: Points near the dashed line follow a bell curve.
    when: not model.exact
    plot: scatter
    over: row_facts
    x: normal_score
    y: residual
    x_title: Expected for a bell curve
    y_title: Standardised residual
    diagonal: true

  influence_plot:
    title: Influence of each row
    folded: true
    text: A row above {cook_limit} moves the equation a lot.
    when: not model.exact
    plot: scatter
    over: row_facts
    x: row
    y: cook
    label: row {row:.0f}
    highlight: cook > cook_limit
    x_title: Row in the file
    y_title: Cook's distance

  addition_plot:
    title: Residuals against {proposed_variable}
    text: A slope or a curve means that the variable would add something.
    when: known(proposed_variable)
    plot: scatter
    over: addition.points
    x: value
    y: residual
    x_title: "{proposed_variable}"
    y_title: Residual
    y_lines: ["0"]

  test_table:
    title: Tests of the residuals
    folded: true
    text: The last column allows for the number of tests. A test fails under {significance}.
    over: rows(tests.table, where=known(p))
    highlight: adjusted_p < significance
    cells:
      Test: "{name}"
      Statistic: "{statistic:.3g}"
      p: "{p:p}"
      Adjusted p: "{adjusted_p:p}"

  trial_table:
    title: Changes of scale that were tried
    text: >-
      With no change, the error on new data is {plain_error:.3g}, and the number of failed residual tests is
      {plain_failures}.
    when: needs_change
    over: trials
    highlight: name == change
    cells:
      Change: "{name}"
      Uses: "{meaning}"
      Error on new data: "{error:.3g}"
      Failed tests: "{failures}"
      Helps: "{helps}"

  leading_subsets:
    title: The leading sets of terms
    text: A set qualifies, as it loses nothing important, if its Cp is within the limit. A lower SBC means a better fit for its size.
    when: was_searched and count(shape.terms) > 1
    over: leading_sets
    highlight: terms == selected_terms
    cells:
      Terms: "{terms:, }"
      R²: "{this.r_squared:.3f}"
      Cp: "{cp:.2f}"
      Limit: "{cp_limit}"
      Qualifies: "{qualifies}"
      SBC: "{sbc:.1f}"
      Largest VIF: "{max_vif:.1f}"

  cp_plot:
    title: Cp by size
    text: A set on or under the dashed line shows no sign of bias.
    when: was_searched and count(shape.terms) > 1
    plot: scatter
    over: subsets
    x: coefficients
    y: cp
    label: chosen
    highlight: terms == selected_terms
    x_title: Number of coefficients
    y_title: Cp
    diagonal: true
    log_y: true

  r_squared_plot:
    title: R² by size
    text: R² always rises with more terms. What counts is where it levels off.
    when: was_searched and count(shape.terms) > 1
    plot: line
    over: rows(subsets, where=rank == 1)
    x: coefficients
    y: this.r_squared
    label: levels off
    highlight: terms == best(terms, where=next_gain < small_gain)
    x_title: Number of coefficients
    y_title: R² of the best set

  s2_plot:
    title: Scatter by size
    folded: true
    text: The dashed line is the scatter with all the terms.
    when: was_searched and count(shape.terms) > 1
    plot: line
    over: rows(subsets, where=rank == 1)
    x: coefficients
    y: s2
    x_title: Number of coefficients
    y_title: s² of the best set
    y_lines: [full_model.s ** 2]

  criteria_table:
    title: What each criterion would choose
    folded: true
    when: was_searched and count(shape.terms) > 1
    over: criterion_choices
    cells:
      Criterion: "{name:text}"
      Terms: "{terms:, }"
      Same as the model: "{terms == selected_terms}"

  group_table:
    title: Coefficients in each group of {group_column}
    when: known(group_column)
    text: A cell is empty where the group's rows cannot give that coefficient.
    over: stability.coefficients
    across: "{group}"
    cells:
      Term: "{name}"
      Coefficient: "{estimate:?}"

  halves_table:
    title: Coefficients in two like halves
    text: Each half of the rows was fitted by itself. In a stable equation the two columns are close.
    when: can_split
    over: duplex.coefficients
    across: "{group}"
    cells:
      Term: "{name}"
      Coefficient: "{estimate:?}"

  correlation_plot:
    title: Each predictor alone
    text: Hatched bars are large correlations. For a category the correlation has no sign.
    plot: bars
    over: rows(base.terms, where=known(correlation), by=-abs(correlation), limit=30)
    label: "{name}"
    x: correlation
    highlight: abs(correlation) >= large_correlation
    x_title: Correlation with {response}
    x_lines: ["0"]

  vif_plot:
    title: Overlap with the other predictors
    text: Beyond the dashed line, a predictor's own effect is poorly measured.
    when: base_is_estimable and count(base.terms) > 1
    plot: bars
    over: rows(base_collinearity, by=-vif, limit=30)
    label: "{name}"
    x: vif
    highlight: vif > vif_limit
    x_title: Variance inflation factor (VIF)
    x_lines: [vif_limit]

  twin_table:
    title: Predictors that move together
    over: base_twins
    cells:
      Predictor: "{first}"
      Moves with: "{second}"
      Correlation: "{correlation:.2f}"

  ranges:
    title: The range of each predictor in these data
    over: rows(base.terms, where=name in candidates and known(minimum))
    cells:
      Predictor: "{name}"
      Lowest: "{minimum}"
      Highest: "{maximum}"

  gap_table:
    title: Empty cells
    over: rows(gaps, by=-rows_saved)
    cells:
      Column: "{name}"
      Cells with no exact value: "{missing}"
      Rows saved without this column: "{rows_saved}"

  suspect_cells:
    title: The most suspect values
    over: rows(suspects, limit=suspects_listed)
    cells:
      Column: "{column}"
      Row: "{row:.0f}"
      Value: "{value:.6g}"
      Typical: "{median}"
      Times the usual distance: "{distance:.1f}"

  project_form:
    title: Project form
    headings: [What, Answer]
    lines:
      - when: known(problem_statement)
        cells: [Problem, "{problem_statement}"]
      - cells: [Response, "{response}"]
      - cells: [Purpose, "{purpose:text}"]
      - cells: [Predictors, "{candidates}"]
      - cells: [Type of model, "{model_type}. {model_type:text}."]
      - cells: [Goal, "{'A typical error of at most' if known(error_goal) else 'To do better than the mean'} {error_goal:?}"]
      - when: known(owner)
        cells: [Responsible, "{owner}"]
      - when: known(timetable)
        cells: [Needed by, "{timetable}"]
      - when: known(budget)
        cells: [Budget, "{budget}"]

  upkeep:
    title: Keeping the model up
    when: known(data) and known(saved_model)
    text: >-
      If the model is accepted, review it by {saved_model.review_by}. Until then, give new observations to
      "konsil monitor". It charts the errors and says when to fit the model again.
