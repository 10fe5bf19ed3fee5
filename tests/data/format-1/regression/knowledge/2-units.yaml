# Rows that share a unit, such as one farm, and so are not independent of each other.
variables:
  likely_units:
    about: The columns that seem to name a unit with several rows
    formula: >-
      rows(columns, where=
        (has_unit_name and distinct > few_levels)
        or (has_unit_name and distinct >= fewest_units and name not in named_like_group + only_predictor)
        or (has_unit_shape and data_origin != 'experiment' and name not in only_predictor)
      )

  unit_column:
    type: column
    among: list(columns.name, where=is_usable and is_code and largest_group > 1)
    ask_if: surely(any(columns.is_usable and columns.is_code and columns.largest_group > 1))
    none: No, each row is a unit of its own
    question: Do several rows belong to one unit, such as one farm or one patient? Which column names the unit?
    show: [repeat_table]
    help: The unit is not used as a predictor. So do not name something that you want to compare, such as a variety.
    recommend:
      formula: best(likely_units.name, by=-distinct)
    because: >-
      {'This column looks like an identifier that repeats.' if surely(count(likely_units) > 0)
      else 'No column looks like an identifier that repeats.'}
    why: Rows of one unit are alike. If they were split between fitting and testing, the model would look too good.

  unit_is_term:
    about: Whether each unit has a coefficient of its own
    formula: surely(unit_column in candidates & (categories + list(columns.name, where=kind == 'factor')))

  unit:
    about: The column whose rows stay together in every test
    formula: unknown if unit_is_term else unit_column

  unit_count:
    about: Counting the units
    run: regression.count_units
    with: {design: base.design, data: data, unit: unit}

rules:
  - id: shared-unit
    stage: problem
    check: Rows that share a unit
    only_if: known(unit)
    note: >-
      {unit} names the unit{', and is also fitted as an amount' if unit in candidates else ', so it is not used as a predictor'}.
      Rows with the same {unit} are kept together when the model is tested, and the standard errors allow for them.

  - id: unit-as-predictor
    stage: problem
    check: Rows that share a unit
    only_if: unit_is_term
    caution: >-
      {unit_column} is both the unit and a predictor, so each {unit_column} can get a coefficient of its own. Such a
      model cannot predict a new {unit_column}. Its error on new data is for new rows of the same ones.
    advice: To predict for a new {unit_column}, leave it out of the predictors.

  - id: few-units
    stage: problem
    check: Rows that share a unit
    only_if: surely(fewest_units <= unit_count < ample_units)
    caution: >-
      There are only {unit_count} units, so the standard errors are uncertain. Konsil gives the larger of the
      clustered and the ordinary one.

  - id: P5-units
    stage: problem
    check: Enough to work with
    only_if: surely(unit_count < fewest_units)
    blocker: >-
      The rows come from only {unit_count:unit|units} of {unit}. That is too few to say anything about other units
      (at least {fewest_units} are needed).
    advice: To describe just these units, make {unit} a predictor, and a category. Otherwise collect more units.
