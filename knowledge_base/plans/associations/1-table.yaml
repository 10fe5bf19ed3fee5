# What a row stands for, and which columns can be studied.
variables:
  table:
    about: Looking at each column
    run: loglinear.survey
    with: {data: data}

  named_like_count:
    about: Looking for columns named like a number of cases
    run: table.named_like
    with: {data: data, patterns: count_names}

  named_perhaps_count:
    about: Looking for columns whose name may mean a number of cases
    run: table.named_like
    with: {data: data, patterns: possible_count_names}

  named_like_identifier:
    about: Looking for columns named like an identifier
    run: table.named_like
    with: {data: data, patterns: identifier_names}

  varied_numbers:
    about: How many columns hold many different numbers
    formula: count(table.columns, where=kind == 'number' and distinct > few_levels)

  lists_cells:
    about: Looking whether each row is another combination of the categories
    run: loglinear.lists_cells
    with:
      table: table
      columns: list(table.columns.name, where=not (kind == 'number' and distinct > few_levels))
      chance_repeats: chance_repeats

  count_candidates:
    about: How far each column looks like a number of cases
    formula: table.columns
    columns:
      is_named: name in named_like_count
      may_count: whole and surely(smallest >= 0 and largest > 1) and not row_counter
      # With one row for each combination of the other columns, the table is a list of cells.
      fills_table: other_cells == table.rows
      stands_out: distinct > few_levels and varied_numbers == 1
      is_likely: >-
        is_named or (may_count and (
          (fills_table and (stands_out or (varied_numbers == 0 and largest > few_levels)))
          or (stands_out and lists_cells)
          or (name in named_perhaps_count and (fills_table or (stands_out and other_cells > table.rows)))
        ))
      is_possible: may_count and (fills_table or (distinct > few_levels and (name in named_perhaps_count or lists_cells)))

  count_column:
    type: column
    among: list(count_candidates.name, where=is_named or kind == 'number')
    ask_if: any(count_candidates.is_named or count_candidates.may_count)
    essential: true
    none: No, each row is one case
    question: Does a column tell how many cases each row stands for?
    show: [count_candidate_table]
    help: Some tables have a row for each person. Others have a row for each combination, with the number of people in it.
    recommend:
      formula: best(count_candidates.name, by=0 if is_named else 1 if name in named_perhaps_count else 2, where=is_likely)
    because: >-
      {'This column looks like a number of cases.' if any(count_candidates.is_likely)
      else 'No column looks like a number of cases.'}
    why: The tests depend on the number of cases, and not on the number of rows.

  plain_categories:
    about: The columns that are categories as they stand
    formula: >-
      list(table.columns.name,
      where=not surely(name == count_column) and (kind != 'number' or (whole and distinct <= few_levels)))

  categories_name_rows:
    about: Looking whether the categories alone tell the rows apart
    run: loglinear.lists_cells
    with: {table: table, columns: plain_categories, chance_repeats: chance_repeats}

  facts:
    about: What each column can serve as
    formula: rows(table.columns, where=not surely(name == count_column))
    columns:
      filled: table.rows - missing
      is_constant: distinct < 2
      has_many: distinct > few_levels
      is_identifier: >-
        (name in named_like_identifier and distinct == table.rows and distinct > 2 and (whole or kind == 'text'))
        or (has_many and (
          row_counter
          or (name in named_like_identifier and (whole or kind == 'text'))
          or (kind == 'text' and (distinct == filled if known(count_column) else distinct > identifier_share * filled))
        ))
      is_repeated_unit: is_identifier and name in named_like_identifier and distinct < identifier_share * filled
      is_measurement: kind == 'number' and has_many and not is_identifier
      is_crowded: not is_identifier and ((kind == 'text' and distinct > most_levels) or (kind == 'date' and has_many))
      is_mostly_empty: not is_constant and missing > most_missing * table.rows
      has_strays: count(single_levels) > 0 and table.rows >= rows_per_level * distinct
      # Beside the counts there is often a percentage or a running total.
      is_cell_figure: >-
        known(count_column) and kind == 'number' and not (is_constant or is_identifier or name in plain_categories)
        and count(plain_categories) > 1 and categories_name_rows
      is_sound: not (is_constant or is_identifier or is_cell_figure or is_crowded or is_mostly_empty)

  fractional_counts:
    about: Whether some counts are not whole numbers
    formula: surely(any(count_candidates.name == count_column and not count_candidates.whole))

  independent_cases:
    type: boolean
    question: Is each case a separate observation?
    help: >-
      Answer no if the same person or place appears several times, if cases come in clusters such as families, or if
      the counts are survey weights.
    recommend:
      formula: not (fractional_counts or any(facts.is_repeated_unit))
    because: >-
      {'The counts have fractions, so they look like weights.' if fractional_counts
      else 'An identifier is repeated in several rows.' if any(facts.is_repeated_unit)
      else 'Nothing in the table speaks against it.'}
    why: Every p-value and interval assumes it. Cases that belong together make chance links look real.

  copies:
    about: Looking for columns that repeat another
    run: loglinear.copies
    with:
      table: table
      columns: list(facts.name, where=is_sound and not is_measurement)
      count: count_column
    columns:
      # In a few rows, one column can follow from another by chance.
      is_copy: known(count_column) or table.rows >= cases_per_cell * source_levels

  spare_columns:
    about: The columns that only repeat another
    formula: list(copies.name, where=is_copy)

  sound_columns:
    about: The columns that can serve as categories
    formula: list(facts.name, where=is_sound)

  advised_columns:
    about: The columns that Konsil advises to study
    formula: sound_columns - spare_columns if count(sound_columns - spare_columns) > 1 else sound_columns

  columns:
    type: columns
    among: list(facts.name)
    essential: true
    question: Which columns do you want to study?
    show: [column_table]
    help: Include every factor that could lie behind the others. Numbers with many values will be cut into groups.
    recommend:
      formula: advised_columns
    because: These are all the columns that can serve as categories.
    why: Two columns can look directly linked only because their common cause was left out.

  possible_counts:
    about: The columns under study that may hold a number of cases
    formula: "[] if known(count_column) else list(count_candidates.name, where=is_possible and name in columns)"

  rows_are_cases:
    type: boolean
    ask_if: count(possible_counts) > 0
    essential: true
    question: "{possible_counts} may hold a number of cases. Are you sure that each row is just one case?"
    recommend: false
    because: Konsil cannot tell this from the table, and a wrong guess would make every link wrong.

rules:
  - id: counted-rows
    stage: table
    check: Rows
    when: known(count_column)
    note: Each row stands for as many cases as "{count_column}" says.
    advice: >-
      {'' if count_column not in list(count_candidates.name, where=is_likely) - named_like_count - named_perhaps_count
      else 'If it is a measurement instead, set count_column to none.'}
    passed: Each row is one case.

  - id: perhaps-counts
    stage: table
    check: Rows
    only_if: count(possible_counts) > 0 and not rows_are_cases
    blocker: "{possible_counts} may hold the number of cases. If it does, taking each row as one case would be wrong."
    advice: Name that column as count_column. Or, if each row is one case, set rows_are_cases to yes.

  - id: fractional-counts
    stage: table
    check: Separate observations
    only_if: fractional_counts
    caution: Some counts in "{count_column}" are not whole numbers, so no exact test is possible.

  - id: dependent-cases
    stage: table
    check: Separate observations
    when: not independent_cases
    caution: >-
      The cases are not separate observations, so the p-values and intervals do not hold. Read the graph only as a
      description of this table.
    advice: If you can, keep one row for each person or cluster, and use plain counts.
    passed: The cases are taken to be separate observations.

  - id: constant-column
    stage: table
    check: Columns left out
    for_each: facts
    when: is_constant and name not in columns
    note: "{name} is left out, because it is {'empty' if distinct == 0 else 'the same in every row'}."

  - id: identifier-column
    stage: table
    check: Columns left out
    for_each: facts
    when: is_identifier and name not in columns
    note: "{name} is left out, because it looks like a name or a number for each case."

  - id: crowded-column
    stage: table
    check: Columns left out
    for_each: facts
    when: is_crowded and name not in columns
    caution: "{name} is left out, because it has {distinct} different values."
    advice: To use it, group its values into a few.

  - id: mostly-empty-column
    stage: table
    check: Columns left out
    for_each: facts
    when: is_mostly_empty and name not in columns
    caution: "{name} is left out, because {missing / table.rows:.0%} of its cells are empty."

  - id: cell-figure
    stage: table
    check: Columns left out
    for_each: facts
    when: is_cell_figure and name not in columns
    note: "{name} is left out, because it is a figure for each combination of the other columns, like a percentage."

  - id: copied-column
    stage: table
    check: Columns left out
    only_if: all(facts.name in columns) or count(spare_columns - columns) > 0
    for_each: copies
    when: is_copy and name not in columns
    note: "{name} is left out, because it follows exactly from {source}."
    passed: No column has to be left out.

  - id: copy-used
    stage: table
    check: Repeated information
    only_if: any(copies.name in columns and copies.source in columns)
    for_each: copies
    when: name in columns and source in columns
    caution: "{name} follows exactly from {source}. The data cannot tell which of the two a link belongs to."

  - id: identifier-used
    stage: table
    check: Identifier among the columns
    only_if: any(facts.is_identifier and facts.name in columns)
    for_each: facts
    when: is_identifier and name in columns
    blocker: "{name} looks like a name or a number for each case ({distinct} different values), so it is not a category."
    advice: Leave it out.

  - id: too-few-columns
    stage: table
    check: Enough to work with
    when: count(columns) < 2
    blocker: >-
      A graph needs at least two columns that can serve as categories, and there {'is only one' if count(columns) == 1
      else 'is none'}. Left out: {list(facts.name) - columns}.
    advice: Add columns with a few levels each.
