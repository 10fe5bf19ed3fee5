# What a table seems to be for. This is only a recommendation: the user's own question decides.
parameters:
  few_levels:
    value: 10
    range: [5, 20]
    about: A column with up to this many different values has few
    source: Konsil's own default
  most_columns:
    value: 0.75
    range: [0.6, 0.9]
    about: A kind of column marks the table if it has this share of the columns that are no names
    source: Konsil's own default
  mostly_blank:
    value: 0.5
    range: [0.4, 0.7]
    about: Counts tell of presence and absence if this share of them are 0 or empty
    source: Konsil's own default
  rows_per_feature:
    value: 10
    range: [5, 20]
    about: A table of presences with no column of names has at most this many rows for each column
    source: Konsil's own default
  fewest_features:
    value: 4
    about: Fewest columns of a table of presences
    source: Konsil's own default
  fewest_soil_tests:
    value: 3
    about: A laboratory's report has this many of pH, organic matter, phosphorus and potassium
    source: Konsil's own default
  named:
    value: 5
    about: How many columns of each kind are named
    source: Konsil's own default

  # In these lists, * stands for any letters. "Soil pH" is read as soil_p_h.
  count_names:
    value: [count, counts, freq, frequency, "n", cases, number_of_cases]
    about: Column names that point to a number of cases
    source: Konsil's own default
  class_names:
    value: [class, "*_class", "class_*", label, "*_label", diagnosis, species, type, soil_type, category]
    about: Column names that point to a class
    source: Konsil's own default
  response_names:
    value: [response, outcome, yield, "yield_*", "*_yield", "*_yield_*", biomass, output, "*_output"]
    about: Column names that point to a quantity to explain
    source: Konsil's own default
  ph_names:
    value: [ph, "ph_*", "*_ph", "*_ph_*", p_h, "p_h_*", "*_p_h", "*_p_h_*", "рн*"]
    about: Column names that point to the pH
    source: Konsil's own default
  organic_names:
    value: [om, "om[_0-9]*", "*_om", "*_om_*", som, oc, "oc_*", soc, corg, "*organi*", "*humus*", "*гумус*"]
    about: Column names that point to organic matter
    source: Konsil's own default
  phosphorus_names:
    value: [p, "p_[!h]*", "*_p", "*_p_[!h]*", pm3, "*bray*", "*p2o5*", "*phosph*", "*olsen*", "*fosfor*", "*фосфор*"]
    about: Column names that point to phosphorus
    source: Konsil's own default
  potassium_names:
    value: [k, "k_*", "*_k", "*_k_*", km3, "*k2o*", "*potas*", "*kalium*", "*potasyum*", "*калий*"]
    about: Column names that point to potassium
    source: Konsil's own default

choices:
  patterns:
    response_given: You named a response.
    label_given: You named a column of classes.
    counted: Each row is a combination of categories, with its number of cases.
    partly_labelled: A column of classes has empty cells, which Konsil could fill in.
    soil_report: The column names look like those of a soil laboratory's report.
    labelled: A column is named like a class, and the others could serve to recognise it.
    presences: The table seems to say which object has which feature.
    categorical: Most columns are categories.
    one_category: The table has measurements, and one category that may be the class of each sample.
    measured: The table has measured numbers. One of them may depend on the other columns.
    unclear: The table does not show what it is for.

tables:
  goal_for:
    about: The goal that Konsil recommends for each kind of table
    keys: [pattern]
    columns: {pattern: patterns, goal: goals}
    rows:
      - {pattern: [response_given, measured], goal: quantity}
      - {pattern: [label_given, partly_labelled, labelled, one_category], goal: classes}
      - {pattern: soil_report, goal: soil}
      - {pattern: [counted, categorical], goal: links}
      - {pattern: presences, goal: types}
      - {pattern: unclear, goal: null}

variables:
  table_size:
    about: Counting the rows and the columns
    run: table.describe
    with: {data: data}

  columns:
    about: Looking at the columns
    run: survey.shapes
    with: {data: data}
    columns:
      is_count: counts and name in named_like_counts
      is_name: kind == 'text' and (distinct > few_levels or (distinct == table_size.rows and distinct > 2))
      is_two_valued: distinct == 2 and not is_count
      is_few_valued: >-
        2 < distinct <= few_levels and (kind == 'text' or (counts and filled > 2 * distinct))
        and not (is_name or is_count)
      is_measurement: kind == 'number' and distinct > 2 and not (is_few_valued or is_count)
      is_presence: distinct <= 2 or (counts and blank_share >= mostly_blank)
      is_class: >-
        name in named_like_classes and distinct > 1 and filled >= 2 * distinct and (kind != 'number' or counts)

  named_like_counts:
    about: Looking for columns named like a number of cases
    run: table.named_like
    with: {data: data, patterns: count_names}
  named_like_classes:
    about: Looking for columns named like a class
    run: table.named_like
    with: {data: data, patterns: class_names}
  named_like_responses:
    about: Looking for columns named like a quantity to explain
    run: table.named_like
    with: {data: data, patterns: response_names}
  ph_columns:
    about: Looking for columns named like the pH
    run: table.named_like
    with: {data: data, patterns: ph_names}
  organic_columns:
    about: Looking for columns named like organic matter
    run: table.named_like
    with: {data: data, patterns: organic_names}
  phosphorus_columns:
    about: Looking for columns named like phosphorus
    run: table.named_like
    with: {data: data, patterns: phosphorus_names}
  potassium_columns:
    about: Looking for columns named like potassium
    run: table.named_like
    with: {data: data, patterns: potassium_names}

  measurements:
    about: The columns with many different numbers
    formula: list(columns.name, where=is_measurement)
  categories:
    about: The columns with a few values
    formula: list(columns.name, where=is_two_valued or is_few_valued)
  count_columns:
    about: The columns that look like a number of cases
    formula: list(columns.name, where=is_count)
  other_than_names:
    about: How many columns hold something else than names
    formula: count(not columns.is_name)
  has_response:
    about: Whether a measurement is named like a quantity to explain
    formula: count(named_like_responses & measurements) > 0
  soil_test_count:
    about: How many of pH, organic matter, phosphorus and potassium the table seems to have
    formula: >-
      min(count(ph_columns), 1) + min(count(organic_columns), 1)
      + min(count(phosphorus_columns), 1) + min(count(potassium_columns), 1)

  pattern:
    about: What the table seems to be for
    choices: patterns
    otherwise: unclear

rules:
  - id: response-given
    priority: 11
    when: known(response)
    then: {pattern: response_given}

  - id: label-given
    priority: 10
    when: known(label)
    then: {pattern: label_given}

  - id: no-table
    priority: 9
    when: not known(data)
    then: {pattern: unclear}

  - id: object-feature-pairs
    about: Each row names an object and one of its features.
    priority: 8
    when: count(columns.is_name) == 2 and other_than_names == count(count_columns)
    then: {pattern: presences}

  - id: counted
    priority: 7
    when: count(count_columns) == 1 and count(categories) >= 2 and count(measurements) == 0
    then: {pattern: counted}

  - id: partly-labelled
    priority: 6
    when: >-
      any(columns.is_class and columns.filled < table_size.rows)
      and not has_response and soil_test_count < fewest_soil_tests
    then: {pattern: partly_labelled}

  - id: soil-report
    priority: 5
    when: soil_test_count >= fewest_soil_tests
    then: {pattern: soil_report}

  - id: labelled
    priority: 4
    when: any(columns.is_class) and count(measurements) > 0 and not has_response
    then: {pattern: labelled}

  - id: presences
    priority: 3
    when: >-
      count(columns.is_presence) >= max(fewest_features, most_columns * other_than_names)
      and (any(columns.is_name and columns.distinct == table_size.rows)
      or table_size.rows <= rows_per_feature * other_than_names)
    then: {pattern: presences}

  - id: categorical
    priority: 2
    when: count(categories) >= max(2, most_columns * other_than_names) and not has_response
    then: {pattern: categorical}

  - id: one-category
    priority: 1
    when: >-
      count(measurements) >= 2 and not has_response and count(columns.kind == 'text' and not columns.is_name) == 1
      and any(columns.kind == 'text' and columns.at_edge and not columns.is_name)
    then: {pattern: one_category}

  - id: measured
    when: count(measurements) > 0 and other_than_names > 1
    then: {pattern: measured}
