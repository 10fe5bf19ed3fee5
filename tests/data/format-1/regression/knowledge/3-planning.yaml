# A first look at the data, the goal of the project, and the dangers of unplanned data.
variables:
  base_is_estimable:
    about: Whether there are enough rows to fit all the predictors at once
    formula: base.rows - base.coefficients >= spare_rows

  base_fit:
    about: Fitting all the predictors at once
    run: regression.fit
    with: {design: base.design}

  base_collinearity:
    about: Measuring the overlap among all the predictors
    run: regression.collinearity
    with: {fit: base_fit.fit, limit: vif_limit}

  base_twins:
    about: Looking for predictors that move together
    run: regression.correlated_pairs
    with: {design: base.design, at_least: twin_correlation}

  evidence:
    about: Testing for any relation at all
    run: regression.evidence
    with:
      design: base.design
      spare_rows: spare_rows
      ranked: surely(base.response.kurtosis > kurtosis_limit)
      data: data
      unit: unit

  straight_p:
    about: The chance of a straight relation this strong in pure noise
    formula: 2 * min(evidence.together, evidence.alone) if known(evidence.together) else first(evidence.alone, 1)

  curved_p:
    about: The chance of a curve or a hump this strong in pure noise
    formula: 2 * min(first(evidence.ranks, 1), first(evidence.humps, 1))

  evidence_p:
    about: The chance of a relation this strong in pure noise. The tests share the significance level between them
    formula: >-
      0 if base_is_estimable and base_fit.exact and not known(unit)
      else min(1, straight_p / linear_share, curved_p / (1 - linear_share))

  overlapping:
    about: The predictors that can almost be worked out from the others
    formula: list(base_collinearity.name, where=surely(vif > vif_limit), by=-vif)

  most_overlapping:
    about: The predictor that overlaps most with the others
    formula: best(base_collinearity.name, where=name in overlapping, by=-vif)

  others_overlap:
    message: The same goes for {overlapping - [most_overlapping]}.

  more_twins:
    message: The report lists all {count(base_twins)} such pairs.

  unused_remark:
    message: >-
      These columns were not used as predictors: {list(columns.name, where=name in unused_columns, limit=8)}{', among others'
      if count(unused_columns) > 8 else ''}.

  unused_columns:
    about: The columns that Konsil left out. Those that the user left out need no mention.
    formula: list(columns.name, where=not is_constant) - candidates - advised_predictors

  variable_missing:
    type: boolean
    ask_if: surely(fired('P8'))
    optional: true
    question: Could an important predictor be missing from the table?
    why: No single predictor is strongly related to the response. A missing one is a common cause.

  ranges_wide:
    type: boolean
    ask_if: surely(fired('P8'))
    optional: true
    question: Did the predictors vary as widely as they do in practice?
    why: A predictor that hardly varies cannot show its effect.

  error_goal:
    type: number
    range: [0, null]
    none: No set goal; the model must only beat the mean
    question: How large may a typical prediction error of {response} be, for the model to be useful?
    help: Give it in the units of {response}. About two errors in three are smaller than the typical error.
    why: With a goal set beforehand, Konsil can tell you honestly whether the model is good enough.
    source: Draper and Smith (1981)

  owner:
    type: text
    none: Leave it blank
    question: Who is responsible for the model?
    why: A model needs someone to check it after it is put to use.
    source: Draper and Smith (1981)

  timetable:
    type: text
    none: Leave it blank
    question: By when is the model needed?
    why: It goes on the project form in the report.
    source: Draper and Smith (1981)

  budget:
    type: text
    none: Leave it blank
    question: What is the budget?
    why: It goes on the project form in the report.
    source: Draper and Smith (1981)

  held_narrow:
    type: columns
    among: list(base.terms.name, where=known(minimum) and name in candidates)
    ask_if: known(data)
    optional: true
    question: Did any predictor vary less in these data than it does in practice?
    show: [ranges]
    why: A predictor that was held nearly constant looks unimportant, even if it matters a lot.

  usual_width:
    type: number
    range: [0, null]
    for_each: rows(base.terms, where=name in held_narrow)
    optional: true
    question: Here {name} runs from {minimum} to {maximum}. How wide is its range in practice, highest less lowest?

rules:
  - id: P6
    check: Predictors that overlap
    only_if: known(data) and base_is_estimable and count(base.terms) > 1
    when: any(base_collinearity.vif > vif_limit)
    caution: >-
      {most_overlapping} can almost be worked out from {best(base_collinearity.partners, where=name == most_overlapping)},
      so its own effect is poorly measured (VIF {max(base_collinearity.vif):.3g}, limit {vif_limit}).
      {others_overlap if count(overlapping) > 1 else ''}
    passed: No predictor can be worked out from the others (largest VIF {max(base_collinearity.vif):.1f}, limit {vif_limit}).

  - id: P7
    check: Relations with the response
    only_if: known(data) and any(surely(abs(base.terms.correlation) >= large_correlation))
    note: >-
      {response} is strongly related to
      {list(base.terms.name, where=surely(abs(correlation) >= large_correlation), by=-abs(correlation))}
      (correlations up to {max(abs(base.terms.correlation), where=known(correlation)):.2f} in size).

  - id: P8
    check: Relations with the response
    only_if: known(data) and any(known(base.terms.correlation))
    when: not any(surely(abs(base.terms.correlation) >= large_correlation))
    caution: >-
      No single predictor is strongly related to {response} (largest correlation
      {max(abs(base.terms.correlation), where=known(correlation)):.2f}). Several together may still be.

  - id: P8-cause
    stage: planning
    check: Why the relations are weak
    only_if: surely(fired('P8'))
    when: variable_missing or not ranges_wide
    caution: A missing predictor or a narrow range may explain the weak relations.
    advice: New data that mend this would help more than any statistics.
    passed: You know of no missing predictor, and the ranges were wide.

  - id: P9
    check: Evidence of a relation
    only_if: known(data)
    when: evidence_p > significance
    blocker: >-
      The data show no relation between {response} and the predictors. Pure chance often gives as much
      (p {evidence_p:p}). {unused_remark if count(unused_columns) > 0 else ''}
    advice: >-
      {'If one of the unused columns should count, name it among the predictors (candidates).'
      if count(unused_columns) > 0 else ''}
      Collect more {'units' if known(unit) else 'rows'}, measure other predictors, or propose an interaction if you expect one.
    passed: The relation is too strong to be chance (p {evidence_p:p}).

  - id: U1
    stage: planning
    check: Unplanned data
    source: Draper and Smith (1981)
    when: data_origin == 'unplanned'
    caution: >-
      The data are not from an experiment. Something that was not measured may lie behind a relation, and it may
      change without notice.
    passed: The data come from an experiment.

  - id: U2
    stage: planning
    check: Narrow ranges
    only_if: known(data)
    for_each: usual_width
    when: maximum - minimum < narrow_share * answer
    caution: >-
      {name} covers only {(maximum - minimum) / answer:.0%} of its usual range. If it is dropped or looks weak,
      that does not show that it is unimportant.
    passed: No predictor was held in a narrow range.

  - id: U3
    check: Predictors that move together
    only_if: known(data) and count(base.terms) > 1
    when: count(base_twins) > 0
    caution: >-
      {best(base_twins.first)} and {best(base_twins.second)} move together, so their separate effects cannot be told
      apart (correlation {best(base_twins.correlation):.2f}). {more_twins if count(base_twins) > 1 else ''}
    passed: No two predictors move closely together.

  - id: U4
    stage: planning
    check: Designed experiment
    only_if: fired('U1') or surely(fired('U2')) or surely(fired('U3'))
    note: A designed experiment would remove these doubts. It sets each predictor by itself, over a wide range.
