# Behind "konsil associations": one search, judged by the rules of the plan associations.
format: 1

plan:
  name: find-associations
  extends: associations
  conclusions: [edges, fragile_edges, possible_edges, p_value, links, used_columns, count_column]
  model: null

parameters:
  leave_out:
    type: list
    value: []
    about: Columns to leave out
    source: &choice the user's choice
  to_cut:
    type: list
    value: []
    about: Number columns to cut into groups
    source: *choice
  amend:
    value: false
    about: Whether to add and remove the links that the checks propose
    source: *choice

variables:
  # With nobody to ask, an identifier or a measurement is an error and not a guess.
  left_out:
    run: loglinear.read_columns
    with: {table: table, names: leave_out}
  cut_columns:
    run: loglinear.read_columns
    with: {table: table, names: to_cut}
  columns:
    recommend:
      formula: advised_columns + list(facts.name, where=is_identifier) - left_out
  sound_columns:
    formula: list(facts.name, where=is_sound) - left_out
  required_links:
    needs_reason: false
  forbidden_links:
    needs_reason: false
  # A forward search tests only tables with enough cases. Where exact tests would still differ, a caution says so.
  test:
    recommend:
      formula: "'mixed' if direction == 'backward' and exact_matters else 'chi_square'"
  added_links:
    needs_reason: false
    recommend:
      formula: proposed_links if amend else []
  removed_links:
    needs_reason: false
    recommend:
      formula: first_review.to_remove if amend and added_links == proposed_links else []

rules:
  - id: measurement
    stage: table
    check: Numbers cut into groups
    only_if: any(facts.is_measurement and facts.name in columns - cut_columns)
    for_each: facts
    when: is_measurement and name in columns - cut_columns
    blocker: "{name} is a number with {distinct} different values, so it is not a category."
    advice: >-
      Cut a number into thirds with --cut NAME, or at your own points with --cut NAME=40,60, or use --leave-out NAME.
      {'If it holds the number of cases, use --count NAME.'
      if not known(count_column) and any(facts.is_measurement and facts.whole) else ''}
  - id: needless-cut
    stage: table
    check: Numbers cut into groups
    only_if: count(cut_columns - list(facts.name, where=kind == 'number' and has_many and name in columns)) > 0
    blocker: >-
      {cut_columns - list(facts.name, where=kind == 'number' and has_many and name in columns)} cannot be cut. Only a
      column in use with over {few_levels} different numbers can.
    advice: Leave out --cut for it.
  - id: identifier-used
    advice: Leave it out with --leave-out "{list(facts.name, where=is_identifier and name in columns):, }".
  - id: perhaps-counts
    advice: Add --count NAME. Or, if each row is one case, add --count none.
  - id: hidden-link
    advice: "To add them, run the command again with {'--require A:B for each' if amend else '--amend'}."
  - id: sparse-tests
    advice: "{'To use them, add --test mixed.' if study.whole else 'Merge rare levels, or study fewer columns.'}"
  - id: close-call
    advice: The exact test is the more accurate. To search with it, add --test exact.
  - id: missing-link
    advice: To add these links, run the command again with --amend.
  - id: spare-link
    advice: To remove such links, run the command again with --amend.

report:
  summary: [reply_yes, reply_no, reply_test, graph, link_table, separation_table, step_table, model_form]
  sections:
    - {id: model, show: [long_model_form, residual_table, dot_text]}
    - {id: search, show: [all_steps_table, trace_table]}
