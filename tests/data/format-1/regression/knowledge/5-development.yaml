# Checking the data, changing scales when the residuals ask for it, and the error on new data.
choices:
  scale:
    none: as it is
    log: the logarithm
    sqrt: the square root
  change_of_scale:
    none: Keep everything as it is
    response: Change the scale of the response
    predictors: Change the scale of the skewed predictors
    both: Change the scale of the response and of the skewed predictors
    square: Add a square

tables:
  changes:
    about: The changes of scale that can be tried
    source: Box and Cox (1964)
    columns:
      name: change_of_scale
    rows:
      - name: response
      - name: predictors
      - name: both
      - name: square

variables:
  suspects:
    about: Looking for suspect cells
    run: regression.suspect_cells
    with: {data: data, columns: "[response] + varying_candidates - categories", beyond: suspect_distance, skew_limit: skew_limit}

  trusts_data:
    type: boolean
    optional: true
    question: Do you trust these data enough to build on them?
    show: [suspect_cells]
    help: Konsil never deletes a value. If one is wrong, correct it in your file and start a new case.
    why: No method can make a good model from wrong data.

  time_column:
    type: column
    among: list(columns.name, where=kind != 'factor' and not is_constant)
    none: No, the rows have no order in time
    question: Were the rows observed one after another in time? Which column gives the order?
    recommend:
      formula: best(columns.name, by=missing, where=kind == 'date' and not is_constant)
    because: "{'This column holds dates.' if any(columns.kind == 'date' and not columns.is_constant) else 'No column holds dates.'}"
    why: Errors that follow each other in time are often alike. That makes a model look more certain than it is.

  # What the residuals say before any change of scale.
  plain_tests:
    about: The tests of the residuals, before any change of scale
    formula: given(tests, design=base.design)

  is_curved:
    about: Whether the residuals show a curve, before any change of scale
    formula: >-
      surely(plain_tests.curvature < significance)
      or surely(best(sound_squares.p) * count(plain_squares) < curve_level)

  needs_change:
    about: Whether the residuals call for a change of scale
    formula: model_type != 'functional' and (is_curved or surely(plain_tests.spread < significance))

  power:
    about: Finding the best power of the response
    run: regression.box_cox
    with: {fit: model.fit, level: confidence}

  likelier_scale:
    about: The scale of the response that suits the data best
    type: scale
    formula: >-
      ('sqrt' if base.response.distinct > 2 else 'none') if base.response.minimum == 0
      else 'none' if base.response.distinct == 2 or possibly(power.lower <= 1 <= power.upper)
      else 'log' if power.log_likelihood_of_log >= power.log_likelihood_of_root
      else 'sqrt'

  skewed:
    about: The predictors that have a long tail of high values
    formula: rows(base.terms, where=name in candidates and distinct > 2 and surely(skewness > skew_limit and minimum >= 0))

  to_log:
    about: The skewed predictors that allow a logarithm
    formula: list(skewed.name, where=minimum > 0)

  to_root:
    about: The skewed predictors that have zeros, and so get a square root
    formula: list(skewed.name, where=minimum == 0)

  unskewed_design:
    about: Changing the scale of the skewed predictors
    run: regression.transform
    with: {design: base.design, logs: to_log, roots: to_root}

  scale_alone:
    about: The best scale for the response, if the predictors stay as they are
    formula: given(likelier_scale, design=base.design)

  scale_with_predictors:
    about: The best scale for the response, if the skewed predictors change too
    formula: given(likelier_scale, design=unskewed_design)

  square_scores:
    about: Trying the square of each predictor
    run: regression.score_squares
    with: {fit: model.fit, design: design}

  plain_squares:
    about: What each square would add, before any change of scale
    formula: given(square_scores, design=base.design)

  sound_squares:
    about: The squares that would help, and that do not rest on one row, such as a typing error
    formula: rows(plain_squares, where=surely(p_without_a_row < significance and largest_share <= lone_row_share))

  best_square:
    about: The predictor whose square helps most
    formula: best(sound_squares.term)

  possible_changes:
    about: The changes of scale that are worth a try
    formula: >-
      rows(changes, where=needs_change and (
        (name == 'response' and scale_alone != 'none')
        or (name == 'predictors' and is_curved and count(skewed) > 0)
        or (name == 'both' and count(skewed) > 0 and scale_with_predictors != 'none')
        or (name == 'square' and is_curved and known(best_square))
      ))

  plain_error:
    about: The error on new data, with no change of scale
    formula: given(error_on_new_data, design=base.design)

  plain_failures:
    about: How many tests of the residuals fail, with no change of scale
    formula: given(failed_tests, design=base.design)

  response_in_words:
    message: "{scale_alone:text} of {response}"

  logs_in_words:
    message: the logarithm of {to_log}

  roots_in_words:
    message: the square root of {to_root}

  predictors_in_words:
    message: >-
      {logs_in_words if count(to_log) > 0 else ''}{', and ' if count(to_log) > 0 and count(to_root) > 0 else ''}{
      roots_in_words if count(to_root) > 0 else ''}

  both_in_words:
    message: "{scale_with_predictors:text} of {response}, and {predictors_in_words}"

  square_in_words:
    message: the square of {best_square}

  residual_trials:
    about: Trying other scales
    formula: possible_changes
    columns:
      failures: given(failed_tests, change=name)
      meaning: >-
        response_in_words if name == 'response' else predictors_in_words if name == 'predictors'
        else both_in_words if name == 'both' else square_in_words

  leading_trials:
    about: The changes that leave the fewest patterns. If one of them helps, the others need no validation
    formula: rows(residual_trials, where=failures == min(failures))
    columns: &validated
      error: given(error_on_new_data, change=name)
      helps: surely(error < plain_error or (failures < plain_failures and error <= tolerated_rise * plain_error))

  trials:
    about: Measuring the error on new data for each change
    formula: residual_trials
    columns: *validated

  advised_change:
    about: The change of scale that Konsil advises
    type: change_of_scale
    formula: >-
      'none' if not needs_change or count(possible_changes) == 0
      else best(leading_trials.name, by=error, where=helps) if surely(any(leading_trials.helps))
      else best(trials.name, by=error, where=helps and failures == min(failures, where=helps)) if any(trials.helps)
      else 'none'

  change_remark:
    message: Konsil advises {best(residual_trials.meaning, where=name == advised_change)}.

  change:
    type: change_of_scale
    among: "['none'] + list(possible_changes.name)"
    ask_if: needs_change and count(possible_changes) > 0
    question: The residuals show a pattern. Should the scales change? {change_remark if advised_change != 'none' else ''}
    show: [plain_residual_plot, trial_table]
    help: On a logarithmic scale, effects multiply instead of adding up. That suits many quantities that are never negative.
    recommend:
      formula: advised_change
    because: >-
      {'Of the changes that help, this one leaves the fewest patterns in the residuals.' if advised_change != 'none'
      else 'No change lowers the error on new data or mends the residuals.'}
    why: A straight equation on the wrong scale gives biased predictions and intervals of the wrong width.
    source: Box and Cox (1964)

  response_scale:
    about: The scale on which the response is fitted
    type: scale
    formula: scale_alone if change == 'response' else scale_with_predictors if change == 'both' else 'none'

  design:
    about: Putting the terms on their scales
    run: regression.transform
    with:
      design: base.design
      response_scale: response_scale
      logs: to_log if change in ['predictors', 'both'] else []
      roots: to_root if change in ['predictors', 'both'] else []
      squares: first([best_square], []) if change == 'square' else []

  model:
    about: Fitting the chosen terms
    run: regression.fit
    with: {design: design, terms: selected_terms}

  equation:
    about: The equation
    formula: model.equation

  predictors:
    about: The columns that the model needs
    formula: model.predictors

  r_squared:
    about: The share of the variation that the model explains in these rows
    formula: model.r_squared

  explained_share:
    message: "{'over ' if 0.99 < r_squared < 1 else ''}{0.99 if 0.99 < r_squared < 1 else r_squared:.0%}"

  predicted_share:
    message: "{'over ' if 0.99 < q_squared < 1 else ''}{0.99 if 0.99 < q_squared < 1 else max(q_squared, 0):.0%}"

  validation:
    about: Measuring the error on new data
    source: Geisser (1975)
    run: regression.cross_validate
    with:
      design: design
      select: {goal: selected_terms, varying: design}
      folds: base.rows if base.rows <= single_row_folds else fold_count
      data: data
      unit: unit

  error_on_new_data:
    about: The typical error (root mean square) on rows that played no part in choosing or fitting the terms
    formula: validation.error

  q_squared:
    about: The share of the variation that the model predicts in rows that it has not seen
    formula: validation.q_squared

  proposed_variable:
    type: column
    among: usable_columns - candidates
    ask_if: count(usable_columns - candidates) > 0
    none: "No"
    question: Would you like to try a column that was left out?
    show: [unused_table]
    why: If the residuals follow that column, the model is missing something.

  addition:
    about: Testing the proposed variable
    run: regression.try_variable
    with: {fit: model.fit, data: data, column: proposed_variable}

  addition_cost:
    about: The rows that the proposed variable would cost
    formula: base.rows - addition.rows

  addition_helps:
    about: Whether the proposed variable clearly helps, and costs few rows
    formula: surely(addition.test.p < significance and addition_cost <= most_rows_lost * base.rows)

rules:
  - id: D1
    check: Suspect values
    when: count(suspects) > 0
    caution: >-
      Values that lie very far from the rest of their column: {count(suspects)}. The farthest is
      {best(suspects.value):.6g} in row {best(suspects.row):.0f} of {best(suspects.column)}, where
      {best(suspects.median)} is typical. Konsil has kept them all.
    advice: Check them against your records. The report lists the worst.
    passed: No value lies very far from the rest of its column.

  - id: D2
    check: Quality of the data
    only_if: base.rows_lost > most_rows_lost * table.rows
    caution: >-
      Empty cells cost {base.rows_lost / table.rows:.0%} of the rows. The rest may not be typical.
    advice: >-
      The predictors that cost the most rows are: {list(gaps.name, where=name != response, by=-rows_saved, limit=3)}.

  - id: D2-distrust
    check: Quality of the data
    when: not trusts_data
    blocker: You do not trust the data.
    advice: Correct the data or collect them again, then start a new case.
    passed: You trust the data.

  - id: D5
    check: Change of scale
    source: Box and Cox (1964)
    only_if: response_scale != 'none'
    note: >-
      On the original scale the residuals showed a pattern, so the model uses {response_scale:text} of {response}.
      Predictions and errors are turned back into its own units. A prediction is then the middle value, not the mean.

  - id: D5-predictors
    check: Change of scale
    only_if: change in ['predictors', 'both']
    note: Some predictors are skewed, so Konsil uses {predictors_in_words}.

  - id: D5-square
    check: Change of scale
    only_if: change == 'square'
    note: The residuals showed a curve, so the square of {best_square} is added as a candidate.

  - id: D5-kept
    check: Change of scale
    only_if: change == 'none' and needs_change and count(possible_changes) > 0
    note: >-
      The residuals show a pattern, so Konsil tried other scales, such as logarithms.
      {'You chose to keep the original ones.' if advised_change != 'none' else 'None of them helped, so the original ones stay.'}

  - id: D5-optimism
    stage: development
    check: Change of scale
    only_if: change != 'none'
    note: The scales were chosen on all the rows, so the error on new data may be a little larger than stated.

  - id: V4
    stage: development
    check: Error on new data
    source: Geisser (1975)
    only_if: purpose in ['prediction', 'extrapolation']
    when: q_squared <= 0
    blocker: &no_better >-
      On new data the model does no better than always guessing the mean (error {error_on_new_data:.3g} against
      {validation.error_of_mean:.3g}; Q² {q_squared:.2f}).
    advice: &fewer >-
      {'Start from fewer predictors, chosen by what you know of the subject: picking among many fits the noise.'
      if count(shape.terms) > 1 else ''}
      Check any suspect values, collect more rows, or measure other predictors.
    passed: &better >-
      On new data the typical error is {error_on_new_data:.3g}. Always guessing the mean would give
      {validation.error_of_mean:.3g} (Q² {q_squared:.2f}).

  - id: V4-other
    stage: development
    check: Error on new data
    source: Geisser (1975)
    only_if: purpose not in ['prediction', 'extrapolation']
    when: q_squared <= 0
    caution: *no_better
    advice: *fewer
    passed: *better

  - id: V4-picked
    stage: development
    check: Error on new data
    only_if: picked_by_expert
    note: >-
      You picked the terms after seeing the data, and Konsil cannot repeat that choice. So the error on new data
      ({error_on_new_data:.3g}) is optimistic.

  - id: D6
    stage: development
    check: Your goal
    only_if: known(error_goal)
    when: error_on_new_data > error_goal
    blocker: The error on new data is {error_on_new_data:.3g}. That misses your goal of {error_goal}.
    advice: Add other predictors, collect more rows, or decide whether a looser goal is still useful.
    passed: The error on new data meets your goal of {error_goal}.

  - id: D4
    stage: development
    check: Proposed variable
    only_if: known(proposed_variable) and known(addition.test.p)
    note: >-
      {proposed_variable} {'would improve the model' if addition.test.p < significance else 'adds nothing clear to the model'}
      (p {addition.test.p:p}). Its empty cells would cost {addition_cost:row|rows} of {base.rows}.

  - id: D4-untested
    stage: development
    check: Proposed variable
    only_if: known(proposed_variable) and not known(addition.test.p)
    note: >-
      {proposed_variable} cannot be tested. It has too few values, or the model leaves nothing for it to explain.

  - id: D5-negative
    stage: development
    check: Impossible predictions
    only_if: base.response.minimum >= 0 and response_scale == 'none' and not model.exact and any(row_facts.predicted < 0)
    caution: >-
      {response} is never negative in these data, but the equation predicts a negative value for
      {count(row_facts.predicted < 0):row|rows}. Do not rely on its lowest predictions.
