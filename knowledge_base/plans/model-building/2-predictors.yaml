# Which columns can serve as predictors, and which rows are complete.
variables:
  named_like_identifier:
    run: regression.named_like
    with: {data: data, patterns: identifier_names}

  columns:
    about: Looking at each column
    run: regression.screen
    with: {data: data, response: response, rare_under: fewest_per_category}
    columns:
      is_constant: distinct < 2
      is_usable: kind != 'date' and not is_constant
      is_code: kind == 'factor' or whole_numbers
      has_many_levels: distinct > few_levels and distinct * rows_per_level > table.rows
      is_identifier: >-
        is_usable and (
          row_counter
          or (distinct_share > identifier_share and (kind == 'factor' or (is_code and name in named_like_identifier)))
        )
      is_unit: >-
        is_usable and is_code and not is_identifier and distinct > few_levels and (
          name in named_like_identifier
          or (kind == 'factor' and has_many_levels)
          or (distinct >= fewest_unnamed_units and smallest_group == largest_group and smallest_group > 1)
        )
      is_crowded: >-
        kind == 'factor' and not is_identifier
        and (has_many_levels or (distinct > few_levels and rare_levels > most_rare_levels * distinct))
      is_rare: rare_levels > 0
      is_sparse: is_usable and missing_share > most_missing
      is_sound: is_usable and not (is_identifier or is_crowded or is_sparse)
      may_give_away: is_sound and surely(abs(correlation) > giveaway_correlation)

  table:
    run: table.describe
    with: {data: data}

  usable_columns:
    formula: list(columns.name, where=is_usable)

  unit_column:
    type: column
    among: list(columns.name, where=is_usable and is_code and largest_group > 1)
    ask_if: surely(any(columns.is_usable and columns.is_code and columns.largest_group > 1))
    none: No, each row is a unit of its own
    question: Do several rows belong to one unit, such as one farm or one patient? Which column names the unit?
    recommend:
      formula: best(columns.name, by=-distinct, where=is_unit)
    because: >-
      {'This column looks like an identifier that repeats.' if surely(any(columns.is_unit))
      else 'No column looks like an identifier that repeats.'}
    why: Rows of one unit are alike. If they were split between fitting and testing, the model would look too good.

  sound_columns:
    formula: list(columns.name, where=is_sound) - first([unit_column], [])

  known_before:
    type: boolean
    for_each: rows(columns, where=may_give_away and count(sound_columns) > 1)
    question: "{name} is almost the same as {response}. Is it known before {response} is?"
    help: Answer no if it is worked out from the response, or measured at the same time or later.
    recommend: false
    because: A correlation of {correlation:.3f} usually means that one is worked out from the other.
    why: A predictor that gives the response away makes a model that looks perfect and is of no use.

  giveaways:
    formula: list(known_before.name, where=not answer)

  advised_predictors:
    about: The columns that Konsil advises to use as predictors
    formula: usable_columns if count(usable_columns) == 1 and all(columns.kind == 'number', where=is_usable) else sound_columns - giveaways

  candidates:
    type: columns
    among: usable_columns
    essential: true
    question: Which predictors could matter for {response}?
    help: Name every one that is conceivable. Konsil will later advise which to drop.
    recommend:
      formula: advised_predictors if known(data) else []
    because: >-
      {'These are all the columns that can be used safely.' if known(data)
      else 'Type the names that you plan to use, or choose them when the data comes.'}
    why: A predictor that is left out now can never be chosen.
    source: Rule P1

  categories:
    type: columns
    among: list(columns.name, where=name in candidates and kind == 'number' and whole_numbers)
    ask_if: surely(any(columns.name in candidates and columns.whole_numbers and 2 < columns.distinct <= few_levels))
    question: Which of these hold codes for categories, and not amounts?
    help: A soil type coded 1, 2 and 3 is a category. A count of 1, 2 or 3 is an amount.
    recommend: []
    because: Konsil cannot tell a code from an amount, so it takes numbers as amounts.
    why: For an amount, 3 is as far from 2 as 2 is from 1. For a code, that has no meaning.

  forced:
    type: columns
    among: candidates
    needs_reason: true
    question: Must any predictor stay in the model, whatever the statistics say?
    recommend: []
    because: With none forced, the data decide.
    why: Konsil's choice of terms is advice. Your knowledge of the field may go before it.
    source: Rule P2

  squares:
    type: columns
    among: first(list(columns.name, where=name in candidates - categories and kind == 'number' and distinct > 2), candidates)
    question: Do you expect a curved relation with any predictor?
    help: Konsil adds its square as a candidate. A square can describe a best value with less on each side.
    recommend: []
    because: Konsil will look for curves in the residuals anyway.

  interactions:
    type: list
    question: Does the effect of one predictor depend on another? Write such pairs like a:b, c:d.
    help: For example, nitrogen may help more when there is enough water. Write that as nitrogen:water.
    recommend: []
    because: Konsil tries an interaction only if you propose it.

  base:
    about: Fixing the rows and the terms on which all models are compared
    run: regression.prepare
    with:
      data: data
      response: response
      predictors: candidates
      categories: categories & candidates
      squares: squares & candidates
      interactions: interactions

  gaps:
    run: regression.gaps
    with: {data: data, response: response, predictors: candidates}

  unmeasured:
    optional: true
    question: Is there an important variable that you cannot measure? What will you do about it?
    choices:
      none_missing: There is no such variable
      stand_in: Use another variable in its place
      new_equipment: Get the means to measure it
      do_without: Do without it
    help: Choose by what each way would cost.
    why: The choice limits what the model can show, so it belongs in the record.

  unmeasured_detail:
    type: text
    ask_if: unmeasured != 'none_missing'
    none: Leave it blank
    question: Which variable is it, and what takes its place?

  observed_together:
    type: boolean
    optional: true
    question: Were the predictors and the response observed together, on the same units?
    help: Answer no if, for example, the soil was sampled in one year and the yield in another.
    why: Values from different times or places may not belong to each other.

  compromise:
    type: text
    ask_if: not observed_together
    none: Leave it blank
    question: How were they matched to each other?

rules:
  - id: constant-column
    stage: problem
    check: Columns left out
    only_if: known(data)
    for_each: columns
    when: is_constant
    note: "{name} is left out, because it is {'empty' if distinct == 0 else 'the same in every row'}."

  - id: date-column
    stage: problem
    check: Columns left out
    only_if: known(data)
    for_each: columns
    when: kind == 'date' and not is_constant
    note: "{name} holds dates. It can put the rows in order, but it is not a predictor."

  - id: identifier-column
    stage: problem
    check: Columns left out
    only_if: known(data)
    for_each: columns
    when: is_identifier and name not in candidates
    note: "{name} is left out, because it looks like a name or a number for each row."

  - id: identifier-used
    stage: problem
    check: Identifier among the predictors
    only_if: known(data) and any(columns.is_identifier and columns.name in candidates)
    for_each: columns
    when: is_identifier and name in candidates
    caution: "{name} looks like a name or a number for each row. Keep it only if it is a real measurement."

  - id: crowded-column
    stage: problem
    check: Columns left out
    only_if: known(data)
    for_each: columns
    when: is_crowded and not surely(name == unit_column)
    caution: >-
      {name} has {distinct} categories, and too few rows in many of them.
      {'You have kept it.' if name in candidates else 'It is left out.'}
    advice: To use it well, merge the categories into a few.

  - id: rare-category
    stage: problem
    check: Rare categories
    only_if: known(data) and any(columns.name in candidates and columns.is_rare)
    for_each: columns
    when: name in candidates and is_rare
    caution: Some categories of {name} have fewer than {fewest_per_category} rows. Their effects rest on almost nothing.
    advice: Merge them with similar ones, or leave the column out.

  - id: sparse-column
    stage: problem
    check: Columns left out
    only_if: known(data)
    for_each: columns
    when: is_sparse and name not in candidates
    caution: "{name} is left out, because {missing_share:.0%} of its cells have no exact value."
    passed: No column has to be left out.

  - id: giveaway
    stage: problem
    check: Predictor that gives the response away
    only_if: known(data) and any(columns.may_give_away)
    for_each: columns
    when: may_give_away
    caution: >-
      {name} is almost the same as {response} (correlation {correlation:.3f}).
      {'Make sure that it is known beforehand.' if name in candidates
      else 'It is left out, because it probably gives the answer away.'}

  - id: shared-unit
    stage: problem
    check: Rows that share a unit
    only_if: known(unit_column)
    note: Rows with the same {unit_column} are kept together when the model is tested, and the standard errors allow for them.

  - id: aliased-column
    stage: problem
    check: Repeated information
    only_if: known(data)
    for_each: base.aliased
    caution: >-
      {term if whole_term else 'One category of a predictor'} is left out, because
      {'it does not vary in the complete rows' if count(partners) == 0 else 'other predictors give it exactly'}: {relation}.
    passed: No predictor is an exact copy or sum of others.

  - id: rows-lost
    stage: problem
    check: Empty cells
    only_if: known(data)
    when: base.rows_lost > 0
    note: >-
      Rows left out for empty cells: {base.rows_lost} of {table.rows}. The gaps are in {list(gaps.name, by=-missing)}.
      Every model is fitted to the other {base.rows} rows.
    passed: All {base.rows} rows are complete.

  - id: censored-cells
    stage: problem
    check: Values below or above a limit
    only_if: known(data) and any(gaps.censored > 0)
    for_each: gaps
    when: censored > 0
    caution: >-
      Cells of {name} that give only a limit, such as "< 0.5": {censored}. Their rows are left out. They are the
      extreme rows, so the model may not hold for such cases.

  - id: P3
    stage: problem
    check: Variables that cannot be measured
    when: unmeasured != 'none_missing'
    note: >-
      An important variable cannot be measured. Your choice: {unmeasured:text}.
      {first(unmeasured_detail, '')}
    passed: Every important variable can be measured.

  - id: P4
    stage: problem
    check: Observed together
    when: not observed_together
    caution: The predictors and the response were not observed together, which can hide or distort a relation. {first(compromise, '')}
    passed: The predictors and the response were observed together.

  - id: P5-predictors
    stage: problem
    check: Enough to work with
    only_if: known(data)
    when: count(base.terms) == 0
    blocker: No predictor is left that could explain {response}.
    advice: Add columns with measurements that vary, or choose from those that were left out.

  - id: P5-rows
    stage: problem
    check: Enough to work with
    only_if: known(data)
    when: base.rows < fewest_rows
    blocker: There are too few complete rows for a model ({base.rows}; at least {fewest_rows} are needed).
    advice: Collect more data, or leave out the predictors that have empty cells.
    passed: There is enough to work with (complete rows {base.rows}, terms {count(base.terms)}).
