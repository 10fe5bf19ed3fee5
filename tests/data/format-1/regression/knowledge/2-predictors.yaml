# Which columns can serve as predictors, and which rows are complete.
variables:
  named_like_identifier:
    about: Looking for columns named like an identifier
    run: table.named_like
    with: {data: data, patterns: identifier_names}

  named_like_group:
    about: Looking for columns named like a period or a site
    run: table.named_like
    with: {data: data, patterns: group_names}

  named_like_sequence:
    about: Looking for columns named like a step in time
    run: table.named_like
    with: {data: data, patterns: sequence_names}

  named_like_treatment:
    about: Looking for columns named like a treatment
    run: table.named_like
    with: {data: data, patterns: treatment_names}

  named_like_category:
    about: Looking for columns named like a category
    run: table.named_like
    with: {data: data, patterns: category_names + treatment_names + identifier_names}

  columns:
    about: Looking at each column
    run: regression.screen
    with: {data: data, response: response, rare_under: fewest_per_category}
    columns:
      is_constant: distinct < 2
      is_usable: kind != 'date' and not is_constant
      is_code: kind == 'factor' or whole_numbers
      has_many_levels: distinct > few_levels and distinct * rows_per_level > table.rows
      is_named_amount: name in named_like_group + named_like_sequence
      is_identifier: >-
        is_usable and (
          (row_counter and 0 <= minimum <= 1 and not is_named_amount)
          or (distinct_share > identifier_share and (kind == 'factor' or (is_code and name in named_like_identifier)))
        )
      repeats: is_usable and is_code and not is_identifier
      has_unit_name: repeats and name in named_like_identifier
      has_unit_shape: >-
        repeats and name not in named_like_treatment and (
          has_many_levels if kind == 'factor'
          else distinct >= fewest_unnamed_units and smallest_group == largest_group > 1 and not is_named_amount
        )
      has_few_codes: kind == 'number' and repeats and 2 < distinct <= few_levels
      is_crowded: >-
        kind == 'factor' and not is_identifier
        and (has_many_levels or (distinct > few_levels and rare_levels > most_rare_levels * distinct))
      is_rare: rare_levels > 0
      is_sparse: is_usable and missing_share > most_missing
      is_sound: is_usable and not (is_identifier or is_crowded or is_sparse)
      may_give_away: is_sound and surely(abs(correlation) > giveaway_correlation)

  table:
    about: Counting the rows and the columns
    run: table.describe
    with: {data: data}

  usable_columns:
    about: The columns that vary and are not dates
    formula: list(columns.name, where=is_usable)

  only_predictor:
    about: The one column that could explain the response, apart from those that name periods or sites
    formula: >-
      list(columns.name, where=is_usable and not (is_identifier or is_sparse) and name not in named_like_group)
      if count(columns.is_usable and not (columns.is_identifier or columns.is_sparse) and columns.name not in named_like_group) == 1
      else [] if count(usable_columns) > 1 else usable_columns

  treatments:
    about: Columns with many categories that are kept, because comparing these is the point of the table
    formula: >-
      list(columns.name, where=is_crowded and not is_sparse and not surely(name == unit_column) and (
        data_origin == 'experiment' or name in named_like_treatment + only_predictor
      ) and not has_unit_name)

  sound_columns:
    about: The columns with nothing that speaks against them as predictors
    formula: list(columns.name, where=is_sound or name in treatments) - first([unit_column], [])

  known_before:
    type: boolean
    for_each: rows(columns, where=may_give_away and count(sound_columns) > 1)
    question: "{name} is almost the same as {response}. Is it known before {response} is?"
    help: Answer no if it is worked out from the response, or measured at the same time or later.
    recommend: false
    because: A correlation of {correlation:.3f} usually means that one is worked out from the other.
    why: A predictor that gives the response away makes a model that looks perfect and is of no use.

  giveaways:
    about: The columns that give the response away
    formula: list(known_before.name, where=not answer)

  advised_predictors:
    about: The columns that Konsil advises to use as predictors
    formula: usable_columns if count(usable_columns) == 1 and all(columns.kind == 'number', where=is_usable) else sound_columns - giveaways

  candidates:
    type: columns
    among: list(columns.name, where=kind != 'date')
    essential: true
    question: Which predictors could matter for {response}?
    show: [column_table]
    help: Name every one that is conceivable. Konsil will later advise which to drop.
    recommend:
      formula: advised_predictors if known(data) else []
    because: >-
      {'Konsil sees nothing against these. Leave out any that is worked out from the response.' if known(data)
      else 'Type the names that you plan to use, or choose them when the data comes.'}
    why: A predictor that is left out now can never be chosen.
    source: Draper and Smith (1981)

  varying_candidates:
    about: The chosen predictors that are not the same in every row
    formula: candidates - list(columns.name, where=is_constant)

  named_codes:
    about: The columns of whole numbers whose names point to categories
    formula: >-
      list(columns.name, where=name in candidates & named_like_category and kind == 'number' and repeats
        and distinct > 2 and distinct_share <= identifier_share)

  categories:
    type: columns
    among: list(columns.name, where=name in candidates and is_code)
    ask_if: surely(any(columns.name in candidates and columns.has_few_codes)) or surely(count(named_codes) > 0)
    essential: true
    question: Which of these hold codes for categories, and not amounts?
    show: [code_table]
    help: A soil type coded 1, 2 and 3 is a category. A count of 1, 2 or 3 is an amount. Text is always a category.
    recommend:
      formula: first(named_codes, [])
    because: >-
      {'The names of these columns point to codes.' if surely(count(named_codes) > 0)
      else 'Konsil cannot tell a code from an amount, so it takes numbers as amounts.'}
    why: For an amount, 3 is as far from 2 as 2 is from 1. For a code, that has no meaning.

  codes_as_amounts:
    about: The columns that may hold codes, and are fitted as amounts
    formula: >-
      list(columns.name, where=name in candidates - categories and has_few_codes and not is_named_amount
        and 0 <= minimum and maximum <= few_levels and distinct_share <= identifier_share)

  forced:
    type: columns
    among: candidates
    needs_reason: true
    question: Must any predictor stay in the model, whatever the statistics say?
    recommend: []
    because: With none forced, the data decide.
    why: Konsil's choice of terms is advice. Your knowledge of the field may go before it.
    source: Draper and Smith (1981)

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
      predictors: varying_candidates
      categories: categories & candidates
      squares: squares & candidates
      interactions: interactions

  gaps:
    about: Looking for empty cells
    run: regression.gaps
    with: {data: data, response: response, predictors: varying_candidates}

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
    when: is_crowded and not surely(name == unit_column) and name not in treatments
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

  - id: columns-unused
    stage: problem
    check: Columns left out
    only_if: known(data)
    when: count(columns) > count(candidates)
    note: "These columns are not used as predictors: {list(columns.name) - candidates}."
    passed: Every other column is used as a predictor.

  - id: codes-as-amounts
    stage: problem
    check: Codes or amounts
    only_if: known(data) and count(codes_as_amounts) > 0
    caution: >-
      These columns hold a few small whole numbers, and are fitted as amounts: {codes_as_amounts}. That is wrong for
      a column of codes, such as soil types 1, 2 and 3.
    advice: If one holds codes, say so. For example, set categories to {best(columns.name, where=name in codes_as_amounts)}.

  - id: two-valued-response
    stage: problem
    check: Kind of response
    only_if: known(data) and base.response.distinct == 2
    blocker: >-
      {response} has only two values. A regression takes them as amounts, so it may predict values between or beyond
      them, and its intervals do not hold.
    advice: To tell two classes apart, use the plan "recognition", with {response} as the class.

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
      Every model is fitted to the other {base.rows:row|rows}.
    passed: All rows are complete ({base.rows}).

  - id: censored-cells
    stage: problem
    check: Values below or above a limit
    only_if: known(data) and any(gaps.censored > 0)
    for_each: gaps
    when: censored > 0
    caution: >-
      Cells of {name} that give only a limit, such as "< 0.5": {censored}. Their rows are left out. They are the
      extreme rows, so the model may not hold for such cases.

  - id: censored-response
    stage: problem
    check: Values below or above a limit
    only_if: known(data) and any(gaps.name == response and gaps.censored > most_censored * table.rows)
    blocker: >-
      In {best(gaps.censored, where=name == response)} of {table.rows} rows, {response} is only a limit, such as "< 0.5".
      Without these extreme rows, every effect would look weaker than it is.
    advice: Ask the laboratory for the measured values, or use a method for censored data, such as Tobit regression.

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
    passed: There is enough to work with ({base.rows:complete row|complete rows}, {count(base.terms):term|terms}).
