# Does the equation hold elsewhere, does it make sense, and how is it kept up?
variables:
  expected_sign:
    for_each: slopes
    optional: true
    question: Where {name} is higher and all else is equal, do you expect {response} to be higher or lower?
    choices:
      higher: ""
      lower: ""
    why: A sign that goes against experience is a warning. Konsil asks before it shows the signs.

  slopes:
    about: The predictors whose effect has one direction
    formula: list(estimates.column, where=known(column))

  group_column:
    type: column
    among: list(columns.name, where=not is_constant and (kind != 'factor' or not is_identifier))
    none: No, they form one group
    question: Do the rows come from several periods or sites? Which column tells them apart?
    recommend:
      formula: best(columns.name, by=missing, where=kind == 'date' and not is_constant)
    because: "{'This column holds dates.' if any(columns.kind == 'date' and not columns.is_constant) else 'No column holds dates.'}"
    why: An equation that differs from year to year, or from site to site, will not hold at the next one.

  by_periods:
    about: Whether the column of groups must first be cut into periods
    formula: best(columns.kind == 'date' or (columns.kind == 'number' and columns.distinct > few_levels), where=name == group_column)

  stability:
    about: Fitting each period or site apart
    source: Chow (1960)
    run: regression.stability
    with:
      fit: model.fit
      data: data
      column: group_column
      periods: period_count if by_periods else unknown
      spare_rows: spare_group_rows

  group_is_term:
    about: Whether the column of groups is in the model already
    formula: surely(group_column in predictors)

  group_partner:
    about: A predictor whose effect may differ between the groups
    formula: best(base.terms.name, where=name in predictors - [group_column], by=-first(abs(correlation), 0))

  interaction_advice:
    message: The effect of another predictor may depend on it. Propose the interaction {group_column}:{group_partner}.

  unstable_advice:
    about: What to do if the equation differs between groups
    type: text
    formula: >-
      'Look for what changed over time, and add it as a predictor. Or use only the recent rows.'
      if best(columns.kind == 'date', where=name == group_column)
      else 'Add it as a predictor, or build a separate model for each group.' if not group_is_term
      else interaction_advice if known(group_partner)
      else 'Propose its square, or build a separate model for each group.'

  likeness_remark:
    message: ratio of spreads {duplex.likeness:.2f}

  can_split:
    about: Whether there are enough rows to split them in half
    formula: model.rows > 2 * model.coefficients + split_spare_rows and count(selected_terms) > 0

  duplex:
    about: Fitting one half of the rows and predicting the other
    source: Snee (1977)
    run: regression.split_in_half
    with: {fit: model.fit, method: "'duplex'", data: data}

  half_split:
    about: Fitting a random half of the rows and predicting the other
    run: regression.split_in_half
    with: {fit: model.fit, method: "'random'", data: data, unit: unit}

  collinearity:
    about: Measuring the overlap among the chosen terms
    run: regression.collinearity
    with: {fit: model.fit, limit: vif_limit}

  twins:
    about: Looking for terms that move together
    run: regression.correlated_pairs
    with: {design: design, at_least: twin_correlation}

  left_out:
    about: The predictors that the model does without
    formula: rows(base.terms, where=name in candidates - predictors and known(minimum))

  sensible:
    type: boolean
    optional: true
    question: Do the terms of this equation make sense, with nothing important forgotten?
    show: [equation_text, coefficient_table]
    help: Ask a colleague who knows the subject, if you can.
    why: People will use a model only if it makes sense to them.

  doubted:
    about: Whether the equation goes against what the expert knows
    formula: surely(fired('V9')) or surely(fired('V10'))

  review_months:
    type: integer
    unit: months
    range: [1, 120]
    question: After how many months should the model be reviewed?
    recommend:
      formula: early_review if purpose == 'extrapolation' else usual_review
    because: Conditions drift, and a new effect can be slow to show.
    why: The date goes into model.yaml, and "konsil monitor" reminds you of it.
    source: Draper and Smith (1981)

  saved_model:
    about: Saving the model
    run: regression.save
    with:
      fit: model.fit
      uneven: surely(tests.spread < significance)
      formula: equation
      purpose: purpose
      error: error_on_new_data
      today: today
      review_months: review_months

rules:
  - id: V9
    check: Signs
    for_each: expected_sign
    when: >-
      (answer == 'higher' and name in list(estimates.column, where=known(column) and surely(upper < 0)))
      or (answer == 'lower' and name in list(estimates.column, where=known(column) and surely(lower > 0)))
    blocker: You expect {response} to be {answer} where {name} is higher. The data clearly show the opposite.
    advice: Look for a missing predictor, for predictors that overlap, or for an error in the data.
    passed: No sign goes against what you expect.

  - id: V9-weak
    check: Signs
    for_each: expected_sign
    when: >-
      (answer == 'higher' and name in list(estimates.column, where=known(column) and estimate < 0 and possibly(upper >= 0)))
      or (answer == 'lower' and name in list(estimates.column, where=known(column) and estimate > 0 and possibly(lower <= 0)))
    caution: You expect {response} to be {answer} where {name} is higher. The equation says the opposite, but that could be chance.

  - id: V1
    stage: validation
    check: Same equation everywhere
    only_if: not known(group_column) and count(named_like_group - [response]) > 0
    note: The rows may come from several periods or sites ({named_like_group - [response]}). The equation was not compared between them.
    advice: >-
      To test that, name the column when Konsil asks about periods or sites, or set group_column to
      {best(columns.name, where=name in named_like_group)}.

  - id: V1-small
    stage: validation
    check: Groups that were not compared
    only_if: known(group_column) and (count(stability.small_groups) > 0 or stability.rows_without_group > 0)
    note: >-
      Groups of {group_column} with too few rows for a fit of their own: {stability.small_groups}.
      Rows with no {group_column}: {stability.rows_without_group}.

  - id: V2
    stage: validation
    check: Same equation everywhere
    source: Chow (1960)
    only_if: known(group_column)
    when: stability.test.p < significance
    caution: The equation differs with {group_column} (p {stability.test.p:p}).
    advice: "{unstable_advice}"
    passed: The equation is the same in all {stability.groups} groups of {group_column}, as far as the data show.

  - id: V2-large
    stage: validation
    check: Same equation everywhere
    only_if: surely(fired('V2')) and purpose != 'description'
    when: stability.s_ratio > unstable_ratio
    blocker: >-
      One equation for all groups of {group_column} has {stability.s_ratio - 1:.0%} more scatter than separate
      ones. It is unwise to rely on it.
    advice: "{unstable_advice}"

  - id: V3
    stage: validation
    check: Leaving out one row at a time
    source: Allen (1971)
    only_if: not model.exact and known(model.press)
    when: model.press > 0 and any(row_facts.press_share > dominant_share)
    note: >-
      Row {best(row_facts.row, by=-press_share):.0f} alone makes up {max(row_facts.press_share):.0%} of the error
      when each row is predicted from the others (PRESS {model.press}).
    passed: No single row dominates the error when each row is predicted from the others (PRESS {model.press}).

  - id: V5
    stage: validation
    check: Predicting one half from the other
    source: Snee (1977)
    only_if: can_split and not model.exact
    when: duplex.error_ratio > split_error_ratio
    caution: >-
      An equation from one half of the rows predicts the other half poorly. Its error is {duplex.error_ratio:.1f}
      times its own scatter.
    passed: >-
      An equation from one half of the rows predicts the other half well (error {duplex.error:.3g} with a DUPLEX
      split, {half_split.error:.3g} with a random one).

  - id: V5-skipped
    stage: validation
    check: Predicting one half from the other
    source: Snee (1977)
    only_if: not can_split
    note: >-
      The rows were not split in half. That needs more than {2 * model.coefficients + split_spare_rows} rows, and
      there are {model.rows}.

  - id: V6
    stage: validation
    check: Likeness of the halves
    source: Snee (1977)
    only_if: can_split and not model.exact and possibly(max(duplex.likeness, 1 / duplex.likeness) > halves_unlike)
    note: >-
      The two halves are not alike, so that test is weak evidence
      ({likeness_remark if known(duplex.likeness) else 'one half lacks a category, or a predictor does not vary in it'}).

  - id: V8
    stage: validation
    check: Overlap among the chosen terms
    only_if: count(selected_terms) > 1
    when: any(collinearity.vif > vif_limit)
    caution: >-
      These terms overlap strongly with others in the model: {list(collinearity.name, where=vif > vif_limit)}
      (VIF up to {max(collinearity.vif):.3g}, limit {vif_limit}). Do not read or change one of their coefficients
      alone. Predictions for similar cases are not affected.
    passed: The chosen terms do not overlap much (largest VIF {max(collinearity.vif):.1f}, limit {vif_limit}).

  - id: V8-control
    stage: validation
    check: Overlap among the chosen terms
    only_if: purpose == 'control' and surely(fired('V8'))
    blocker: The effects of {list(collinearity.name, where=vif > vif_limit)} cannot be told apart, so you cannot steer by them.
    advice: Run an experiment in which they vary separately.

  - id: V8-stand-in
    stage: validation
    check: Terms that stand for others
    only_if: any((twins.first in selected_terms) != (twins.second in selected_terms))
    for_each: rows(twins, where=(first in selected_terms) != (second in selected_terms), limit=suspects_listed)
    note: >-
      {first if first in selected_terms else second} also stands for {second if first in selected_terms else first},
      which was dropped (correlation {correlation:.2f}).

  - id: V10
    stage: validation
    check: Expert review
    when: not sensible
    blocker: You find that the equation does not make sense.
    advice: Return to the development, and change the predictors or force a term in.
    passed: You find that the equation makes sense.

  - id: V11
    stage: validation
    check: Predictors that were dropped
    only_if: count(left_out) > 0
    note: >-
      The model does without {list(left_out.name)}. It may fail if they leave the ranges that they had in these
      data. The report lists those ranges.
