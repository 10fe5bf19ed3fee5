# Which columns the recogniser may learn from, and which rows belong together.
variables:
  named_like_identifier:
    about: Looking for columns named like an identifier
    run: table.named_like
    with: {data: data, patterns: identifier_names + group_names}
  named_like_group:
    about: Looking for columns named like a field or a site
    run: table.named_like
    with: {data: data, patterns: group_names}
  named_like_place:
    about: Looking for columns named like map coordinates
    run: table.named_like
    with: {data: data, patterns: place_names}

  columns:
    about: Looking at each column
    run: recognition.describe_columns
    with: {data: data, labels: labels}
    columns:
      is_usable: kind != 'date' and distinct > 1
      is_code: kind == 'factor' or whole_numbers
      is_identifier: >-
        is_usable and (
          counts_rows
          or (distinct_share > identifier_share and (kind == 'factor' or (is_code and name in named_like_identifier)))
        )
      is_sparse: is_usable and empty_share > most_empty
      is_lacking_later: >-
        is_usable and not is_identifier and labels.unlabelled >= fewest_per_class
        and empty_share_unlabelled == 1 and not is_sparse
        and any(empty_share_unlabelled < 1, where=is_usable and not is_identifier)
      is_sound: is_usable and not (is_identifier or is_sparse or is_lacking_later)
      can_group: (is_code or kind == 'date') and grouping != 'none' and distinct > 1
      is_plain_group: grouping == 'equal' and kind != 'date'
      may_be_group: >-
        can_group and name not in named_like_place and (distinct > few_levels or name in named_like_identifier)

  sample_column:
    about: The column that names the samples
    formula: >-
      first(best(columns.name, by=-distinct_share, where=is_identifier and name in named_like_identifier),
      best(columns.name, by=-distinct_share, where=is_identifier))

  sample_names:
    about: Reading the names of the samples
    run: recognition.read_labels
    with: {data: data, column: sample_column}

  sample:
    about: What each sample is called
    formula: sample_names.each

  group_evidence:
    about: Looking for rows that belong together
    run: recognition.group_evidence
    with:
      data: data
      labels: labels
      columns: list(columns.name, where=may_be_group)
      features: list(columns.name, where=is_sound)
    columns:
      strength: grouped_share * (class_likeness + feature_likeness)
      is_like_code: name in list(columns.name, where=kind == 'factor' or laid_out)
      is_alike: >-
        (feature_likeness > group_likeness and (is_like_code or labels.labelled >= rows_per_group * groups))
        or (is_like_code and class_likeness > group_likeness and feature_likeness > some_likeness)
        or (is_like_code and class_likeness >= one_class_likeness)
      is_plain: name in list(columns.name, where=is_plain_group)
      is_group: >-
        groups >= fewest_groups and (is_plain or feature_likeness > some_likeness) and (
          (is_plain and name in named_like_identifier)
          or (is_alike and grouped_share > least_grouped and groups >= groups_per_class * labels.class_count)
        )

  group_column:
    about: The column that names the rows which belong together
    type: column
    among: list(columns.name)
    ask_if: any(columns.can_group)
    essential: true
    none: No, each row stands alone
    question: Do several rows come from one field, site, profile or patient? Which column names it?
    show: [group_table]
    recommend:
      formula: >-
        first(best(group_evidence.name, by=-strength, where=is_group and groups > few_levels and grouped_share > least_grouped),
        best(group_evidence.name, by=-strength, where=is_group))
    because: >-
      {'By its name or its values, this column marks rows that belong together.' if any(group_evidence.is_group)
      else 'No column looks like the name of such a group.'}
    why: Rows of one group are alike. If they were split between learning and testing, the recogniser would look too good.

  grouped_by:
    about: How the column of groups tells which rows belong together
    formula: best(columns.grouping, where=name == group_column)

  group_like:
    about: The columns that seem to name groups of rows
    formula: list(group_evidence.name, where=is_group) + first([group_column], [])

  unknown_later:
    type: columns
    among: list(columns.name)
    question: Which columns will you not know for a new sample?
    help: Name those that are measured later, cost too much, or are worked out from {label}.
    recommend: []
    because: Konsil cannot tell how the columns came about. It will look for one that gives the class away.
    why: A recogniser that leans on such a column looks good in the test, and fails in use.

  sound_columns:
    about: The columns with nothing that speaks against them as features
    formula: list(columns.name, where=is_sound) - group_like - unknown_later

  survey:
    about: Gathering the columns that could be features
    run: recognition.study
    with: {data: data, labels: labels, features: sound_columns, group: group_column}

  alone:
    about: Trying each column alone
    run: recognition.single_features
    with: {study: survey}
    columns:
      is_suspect: &suspect score >= giveaway_score or (separates and score >= strong_score)
      is_measured: name in list(columns.name, where=kind == 'number' and distinct > labels.class_count)

  known_before:
    type: boolean
    for_each: rows(alone, where=is_suspect)
    question: "{name} alone gives the class {score:.0%} of the time. Is it known before {label} is?"
    show: [survey_plot]
    help: Answer no if it is worked out from the class, or if the class is worked out from it.
    recommend:
      formula: count(sound_columns) == 1 or (is_measured and count(alone.is_suspect and alone.is_measured) > 1)
    because: >-
      {'There is no other column to learn from.' if count(sound_columns) == 1
      else 'Several measurements do as well, so the classes are probably just far apart.'
      if is_measured and count(alone.is_suspect and alone.is_measured) > 1
      else 'One column that is so good usually has the answer in it.'}
    why: A column that gives the class away makes a recogniser that looks perfect and is of no use.

  giveaways:
    about: The columns that give the class away
    formula: list(known_before.name, where=not answer) if count(sound_columns) > 0 else []

  features:
    type: columns
    among: list(columns.name, where=is_usable)
    essential: true
    question: Which columns should Konsil recognise {label} by?
    show: [column_table]
    help: These are the features. They may hold numbers, words and empty cells.
    recommend:
      formula: sound_columns - giveaways
    because: Konsil sees nothing against these. Leave out any that you will not know for a new sample.
    why: Konsil learns which features matter, so one too many does little harm.

  features_used:
    about: The features that the recogniser learns from
    formula: list(columns.name, where=is_usable and name in features) - first([group_column], [])

  categories:
    type: columns
    among: list(columns.name, where=name in features_used and kind == 'number' and whole_numbers)
    ask_if: any(columns.name in features_used and columns.whole_numbers and 2 < columns.distinct <= few_levels)
    question: Which of these hold codes for categories, and not amounts?
    show: [code_table]
    help: A land use coded 1, 2 and 3 is a category. A count or a score of 1, 2 or 3 is an amount.
    recommend: []
    because: Konsil cannot tell a code from an amount, so it takes numbers as amounts.
    why: For an amount, 3 is as far from 2 as 2 is from 1. For a code, that has no meaning.

  chosen:
    about: Gathering the chosen features
    run: recognition.study
    with: {data: data, labels: labels, features: features_used, group: group_column}

  varies_finely:
    about: Whether the features vary too much for rows to be equal by chance
    formula: sum(log(columns.distinct), where=name in features_used and kind == 'number') > 2 * log(labels.labelled)

  copy_gap:
    about: Near copies of a row are under this share of the distance to the next row. With few features it must be smaller
    formula: min(widest_copy_gap, chance_copies ** (1 / max(count(features_used), 1)))

  near_copies:
    about: Looking for rows that nearly repeat each other
    run: recognition.near_copies
    with: {study: chosen, gap: copy_gap}

  has_near_copies:
    about: Whether most rows come in small, tight sets, as repeated measurements of one sample do
    formula: >-
      varies_finely and not known(group_column) and surely(near_copies.share > copied_share)
      and near_copies.sets >= groups_per_class * labels.class_count

  has_copies:
    about: Whether some rows are equal or nearly equal, and that is no chance
    formula: (chosen.repeated > 0 and varies_finely) or has_near_copies

  regrouped:
    about: Marking the categories, and keeping equal rows together
    run: recognition.study
    with:
      data: data
      labels: labels
      features: features_used
      categories: categories & features_used
      group: group_column
      equal_rows_together: has_copies
      gap: copy_gap if has_near_copies else 0

  study:
    about: The samples to learn from
    formula: regrouped if has_copies or count(categories) > 0 else chosen

  far_values:
    about: Looking for values far from the others
    run: regression.suspect_cells
    with: {data: data, columns: features_used - categories, beyond: far_distance, skew_limit: skew_limit}

  chosen_alone:
    about: Trying each feature alone
    run: recognition.single_features
    with: {study: chosen}
    columns:
      is_suspect: *suspect

rules:
  - id: no-features
    stage: features
    check: Features to learn from
    when: count(features_used) == 0
    blocker: No column is left by which to recognise {label}.
    advice: Add columns with measurements that vary, or choose from those that were left out.
    passed: Konsil learns from {count(features_used):feature|features}.

  - id: unusable-column
    stage: features
    check: Columns left out
    for_each: columns
    when: not is_usable and not surely(name == group_column)
    note: >-
      {name} is left out, because it
      {'holds dates' if kind == 'date' else 'is empty' if distinct == 0 else 'is the same'}{'' if kind == 'date'
      else ' in every row that has a class'}.

  - id: identifier-column
    stage: features
    check: Columns left out
    for_each: columns
    when: (is_identifier or name in group_like) and name not in features_used and not surely(name == group_column)
    note: "{name} is left out, because it looks like a name or a number for each {'row' if is_identifier else 'group of rows'}."

  - id: sparse-column
    stage: features
    check: Columns left out
    for_each: columns
    when: (is_sparse or is_lacking_later) and name not in features_used and not surely(name == group_column)
    caution: >-
      {name} is left out, because it is empty in {empty_share if is_sparse else 1:.0%} of the rows
      {'that have a class' if is_sparse else 'that have no class yet'}.
    passed: No column has to be left out for its empty cells.

  - id: identifier-used
    stage: features
    check: Identifier among the features
    only_if: any(columns.is_identifier and columns.name in features_used)
    for_each: columns
    when: is_identifier and name in features_used
    caution: "{name} looks like a name or a number for each row. Keep it only if it is a real measurement."

  - id: giveaway
    stage: features
    check: A column that gives the class away
    only_if: count(sound_columns - features_used) > 0
    for_each: alone
    when: is_suspect and name not in features_used
    caution: "{name} is left out, because it probably gives the answer away. Alone it gives the class {score:.0%} of the time."
    advice: >-
      If it is a real measurement that you will have for new samples, name it among the features. If it names a site
      or a patient, make it the group_column.

  - id: giveaway-used
    stage: features
    check: A column that gives the class away
    only_if: count(features_used) > 0
    for_each: chosen_alone
    when: is_suspect or (score >= strong_score and count(chosen_alone.score > strong_score - strong_lead) == 1)
    caution: "{name} alone gives the class {score:.0%} of the time. Make sure that it is known before {label} is."
    passed: No feature gives the class away by itself.

  - id: grouped
    stage: features
    check: Rows that belong together
    only_if: known(group_column)
    note: >-
      Rows with the same {group_column} stay together in the test. So the accuracy is that for a new {group_column}.
      {'Names that differ only in their ending, as T3-1 and T3-2 do, count as the same.' if grouped_by == 'stem'
      else 'An empty cell counts as the name above it.' if grouped_by == 'above'
      else 'But no two rows share one, so each row stands alone.' if grouped_by == 'none' else ''}

  - id: not-grouped
    stage: features
    check: Rows that belong together
    only_if: not known(group_column) and not surely(has_near_copies)
    when: any(group_evidence.is_group) or any(columns.can_group and columns.name in named_like_group)
    caution: >-
      Rows with the same {list(columns.name, where=can_group and name in group_like + named_like_group)} are split
      between learning and testing. Elsewhere the recogniser may do worse than the test says.
    advice: To test that, name the column as group_column.
    passed: No column seems to mark rows that belong together.

  - id: place
    stage: features
    check: Where the recogniser holds
    only_if: count(named_like_place & features_used) > 1
    note: "{named_like_place & features_used} look like map coordinates. If they are, use the recogniser only inside this area."

  - id: untestable
    stage: features
    check: Enough groups
    only_if: count(features_used) > 0 and (known(group_column) or has_copies)
    when: count(study.classes.groups > 1) < 2
    blocker: >-
      Nothing can be tested. All the samples of {list(study.classes.name, where=groups == 1)} come from one
      {first(group_column, 'set of equal rows')} each, so Konsil cannot tell the class from the group.
    advice: Add samples of each class from other places.

  - id: one-group
    stage: features
    check: Enough groups
    only_if: count(features_used) > 0 and (known(group_column) or has_copies) and not fired('untestable')
    for_each: study.classes
    when: groups == 1 and samples > 1
    caution: All the samples of {name} come from one {first(group_column, 'set of equal rows')}. It is learnt, but it cannot be tested.
    passed: Each class has enough separate samples to be tested.

  - id: copies
    stage: features
    check: Equal rows
    only_if: count(features_used) > 0 and has_copies and chosen.repeated > 0
    note: Rows that repeat another row in every feature ({chosen.repeated}) stay with it in the test.

  - id: near-copies
    stage: features
    check: Rows that belong together
    only_if: count(features_used) > 0 and has_near_copies
    note: >-
      {near_copies.share:.0%} of the rows have near copies, as if each sample was measured several times. Such rows stay
      together in the test.
    advice: If you know which rows belong together, add a column that says so.

  - id: conflicts
    stage: features
    check: Equal rows
    only_if: count(features_used) > 0
    when: any(study.conflicts.samples > 0)
    caution: >-
      {sum(study.conflicts.samples)} rows have the same features as a row of another class, such as rows
      {best(study.conflicts.rows, by=samples)}. No recogniser can get them all right.
    advice: Check their classes, or add a feature that tells them apart.
    passed: No two rows have the same features and different classes.

  - id: gaps
    stage: features
    check: Empty cells
    when: any(columns.name in features_used and columns.empty_share > 0)
    note: >-
      There are empty cells in {list(columns.name, where=name in features_used and empty_share > 0, by=-empty_share)}.
      No row is lost. An empty number counts as the middle value, and an empty word as a category of its own.
    passed: The features have no empty cells.

  - id: limits
    stage: features
    check: Values below or above a limit
    only_if: any(columns.name in features_used and columns.censored > 0)
    note: >-
      Some cells of {list(columns.name, where=name in features_used and censored > 0)} give only a limit. A cell such as
      "< 0.5" counts as the middle one of the measured values under 0.5. If there are none, it counts as just under 0.5.

  - id: far-values
    stage: features
    check: Values far from the others
    only_if: count(features_used) > 0
    when: count(far_values) > 0
    caution: >-
      The features have {count(far_values):value|values} very far from the others. The farthest is
      {best(far_values.value):.6g} in row {best(far_values.row):.0f} of {best(far_values.column)}, where
      {best(far_values.median)} is usual. One wrong value can spoil a whole feature.
    advice: Check your records. If a number such as 999 means "not measured", leave the cell empty.
    passed: No value is very far from the others.
