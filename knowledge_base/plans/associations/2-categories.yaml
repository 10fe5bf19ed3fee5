# Groups for numbers, merged levels, and what to do about empty cells.
variables:
  measurements:
    about: Finding the range of each measurement
    run: loglinear.ranges
    with:
      table: table
      columns: list(facts.name, where=name in columns and kind == 'number' and has_many)
      count: count_column
      groups: even_groups

  cut_points:
    type: text
    for_each: measurements
    essential: true
    question: "{name} is a number from {smallest:.6g} to {largest:.6g}. Where should it be cut into groups?"
    help: >-
      Write the cut points, like 40, 60. Each belongs to the group above it. Limits that are usual in your field are
      best. To leave the column out, go back to the choice of columns.
    recommend:
      formula: even_cuts
    because: These cuts make groups of about equal size.
    why: The method compares categories. Cuts that are chosen after looking at the results can create a link.

  cut:
    about: Cutting the measurements into groups
    run: loglinear.cut
    with: {table: table, points: cut_points}

  merges:
    type: list
    for_each: rows(facts, where=name in columns and kind == 'text' and (has_many or has_strays))
    question: "{name} has {distinct} levels. Should some be merged? Write each group like nurse+doctor."
    help: Merge by meaning. Put commas between the groups. To name a group, write medical=nurse+doctor.
    show: [unmerged_table]
    recommend: []
    because: Only you can tell which levels belong together.
    why: Rare levels leave too few cases in each cell, and then real links are missed.

  merged:
    about: Merging levels
    run: loglinear.merge
    with: {table: table, groups: merges}

  unmerged:
    about: Counting the cases of each level
    run: loglinear.tally
    with:
      table: table
      columns: list(facts.name, where=name in columns and kind == 'text' and (has_many or has_strays))
      count: count_column

  gap_facts:
    about: Looking for empty cells
    run: loglinear.gaps
    with: {table: table, columns: columns, count: count_column, bearable: bearable_loss}

  gaps:
    ask_if: gap_facts.lost_share > bearable_loss
    essential: true
    question: "{gap_facts.lost_share:.0%} of the cases have an empty cell. What should be done?"
    choices:
      drop_rows: Leave out the incomplete rows
      own_level: Treat "missing" as a level of its own
      drop_columns: Leave out the columns with the most gaps
    show: [gap_table]
    recommend:
      formula: "'own_level' if gap_facts.lost_share > most_missing else 'drop_rows'"
    because: >-
      {'Leaving out the rows would lose most of the cases.' if gap_facts.lost_share > most_missing
      else 'This is the simplest way, and enough cases are left.'}
    why: If cells are empty for a reason, the complete rows are not typical, and their links may differ.

  used_columns:
    about: The columns that are studied
    formula: columns - gap_facts.worst if gaps == 'drop_columns' else columns

  study:
    about: Counting the cases
    run: loglinear.prepare
    with:
      table: table
      columns: used_columns
      count: count_column
      cut: cut
      merged: merged
      missing_is_level: gaps == 'own_level'

rules:
  - id: cut-number
    stage: categories
    check: Numbers cut into groups
    only_if: count(measurements) > 0
    for_each: cut_points
    caution: "{name} is a number, so it was cut into groups at {answer}."
    advice: >-
      Coarse groups can leave a false link between two columns that both depend on the number. To explain a number
      itself, use the plan model-building.

  - id: merged-levels
    stage: categories
    check: Levels
    for_each: merges
    when: count(answer) > 0
    note: "These levels of {name} are merged: {answer}."

  - id: stray-level
    stage: categories
    check: Levels
    only_if: any(facts.has_strays and facts.name in used_columns)
    for_each: facts
    when: has_strays and name in used_columns
    caution: "These levels of {name} stand in only one row each: {single_levels}. Are they typing errors?"
    advice: One mistyped level can create false links. Correct it, or merge it with the right one.

  - id: many-levels
    stage: categories
    check: Levels
    for_each: study.categories
    when: levels > few_levels
    caution: "{name} has {levels} levels, so its tables are thin and its links are harder to find."
    advice: Merge levels that mean nearly the same.
    passed: No column has more than {few_levels} levels.

  - id: order-ignored
    stage: categories
    check: Order of levels
    only_if: any(study.categories.levels > 2)
    note: Konsil ignores any order among levels, such as low, middle and high. So it can miss a weak, steady trend.

  - id: one-level-left
    stage: categories
    check: Levels
    only_if: count(study.constant) > 0
    note: In the cases that are used, there is only one level of {study.constant}. Such a column stands alone in the graph.

  - id: rows-lost
    stage: categories
    check: Empty cells
    when: study.rows_dropped > 0 and study.cases_dropped <= bearable_loss * (study.cases + study.cases_dropped)
    note: &lost >-
      {study.rows_dropped:row is|rows are} left out for empty cells, of {table.rows}. The gaps are in
      {list(gap_facts.columns.name) & used_columns if gap_facts.lost_share > 0 else list(cut_points.name)}.
    passed: No row is left out.

  - id: many-rows-lost
    stage: categories
    check: Empty cells
    only_if: study.cases_dropped > bearable_loss * (study.cases + study.cases_dropped)
    caution: *lost
    advice: The complete rows may not be typical. Compare with a run in which "missing" is a level (set gaps to own_level).

  - id: missing-as-level
    stage: categories
    check: Empty cells
    only_if: gaps == 'own_level' and gap_facts.lost_share > 0
    caution: >-
      An empty cell counts as a level of its own in {list(gap_facts.columns.name)}. Columns that are often empty
      together will look linked.

  - id: columns-lost
    stage: categories
    check: Empty cells
    only_if: gaps == 'drop_columns' and count(gap_facts.worst) > 0
    note: "Left out for their empty cells: {gap_facts.worst}."

  - id: too-few-varying
    stage: categories
    check: Enough to work with
    when: count(study.varying) < 2
    blocker: Fewer than two columns vary in the cases that are left. There is only one level of {study.constant}.
    advice: Add columns or cases.

  - id: too-few-cases
    stage: categories
    check: Enough to work with
    when: study.cases < fewest_cases
    blocker: There are too few cases for a search ({study.cases}; at least {fewest_cases} are needed).
    advice: If a row stands for several cases, name the column with their number. Otherwise collect more cases.
    passed: There are {study.cases:,.0f} cases in {count(study.varying)} columns.
