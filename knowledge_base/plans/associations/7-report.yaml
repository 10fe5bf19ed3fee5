# What the terminal and the report show.
report:
  headline: >-
    {'' if independent_cases else 'As a description only: '}Among {count(used_columns)} columns and {study.cases:,.0f}
    cases, Konsil finds {count(edges):direct link|direct links}.
    {'The data call for links that this graph lacks.' if is_disputed
    else 'There are too few cases to judge some of the pairs.' if count(search.untested - edges) > 0
    else 'No two columns are seen to go together.' if count(edges) == 0
    else 'The evidence is weak: chance alone could have given this graph.' if may_be_chance
    else 'Every column is directly linked with every other.' if review.pairs == 0
    else 'Any other two columns go together only through these links, as far as the data show.'}
  summary: [reply_yes, reply_no, reply_test, graph, link_table, separation_table]
  sections:
    - id: strength
      title: How strong each link is
      stage: checks
      show: [odds_plot, all_links_table, share_table, link_test_table, change_table]
    - id: unlinked
      title: Pairs with no direct link
      stage: checks
      show: [explained_table, pair_table, global_list, local_list, pairwise_list]
    - id: smaller
      title: Your smaller table
      stage: reading
      show: [count_table]
    - id: model
      title: Cliques, factors and fit
      show: [model_form, long_model_form, residual_table, dot_text]
    - id: search
      title: The search
      stage: search
      show: [step_table, no_steps, all_steps_table, trace_table]
    - id: categories
      title: The categories
      stage: categories
      show: [category_table, gap_table]

variables:
  found_drawing:
    about: The graph as the search left it
    formula: given(drawing, edges=search.edges)

displays:
  count_candidate_table:
    title: Columns that could hold a number of cases
    over: rows(count_candidates, where=is_named or may_count)
    highlight: is_likely
    cells:
      Column: "{name}"
      Different values: "{distinct}"
      Smallest: "{smallest:?}"
      Largest: "{largest:?}"

  column_table:
    title: Columns to look at
    over: rows(facts, where=name not in advised_columns or is_measurement or missing > 0)
    cells:
      Column: "{name}"
      Different values: "{distinct}"
      Empty cells: "{missing if missing > 0 else unknown:?}"
      Remark: >-
        {('will be cut into groups' if is_measurement else '') if name in advised_columns
        else 'does not vary' if is_constant else 'names each case' if is_identifier
        else 'has too many levels' if is_crowded else 'is mostly empty' if is_mostly_empty
        else 'is a figure for each combination' if is_cell_figure else 'repeats another column'}

  found_graph:
    title: The graph that the search found
    text: A wider line is a stronger link.
    plot: graph
    wide: true
    over: found_drawing.lines
    label: "{first}"
    to: "{second}"
    value: width

  reply_yes:
    when: is_asked and reply.independent
    title: &question >-
      Is {asked_first} independent of {asked_second}{', given ' if count(asked_given) > 0 else ''}{given_shown:?}?
    text: >-
      Yes, says the graph: {'every path between them passes through' if count(asked_given) > 0
      else 'no path joins them'}{' ' if count(asked_given) > 0 else ''}{given_shown:?}.

  reply_no:
    when: is_asked and not reply.independent
    title: *question
    text: >-
      No, says the graph: {'a direct link joins' if count(reply.path) == 2 else 'a path runs through'} {reply.path}.

  reply_test:
    when: is_asked
    text: >-
      A test of just this question {'has no information to go on' if reply.adjusted_df == 0
      else 'finds that they go together' if reply.p_value <= alpha else 'finds no sign that they go together'}
      (G² {reply.deviance:.2f} on {reply.adjusted_df:degree|degrees} of freedom,
      {'exact p' if reply.exact else 'p'} {reply.p_value:p}).

  graph:
    title: The graph
    text: >-
      A line joins two columns that go together even when the others are held fixed. A wider line is a stronger link.
      {'A dashed orange line is fragile: the evidence for it does not hold up in every check.'
      if count(fragile_edges) > 0 else ''}
    plot: graph
    wide: true
    over: drawing.lines
    label: "{first}"
    to: "{second}"
    value: width
    highlight: is_dashed

  link_table:
    title: The direct links, strongest first
    text: >-
      "More often" means more often than in the other cases, and has an odds ratio above 1. The odds ratio compares cases
      that are the same in the other columns that matter.
      {'"Varies" means that it is an average over groups that differ.' if any(links.is_uneven and not links.is_dashed) else ''}
      {'These are the 25 strongest; the report lists more.' if count(edges) > 25 else ''}
    over: rows(links, limit=25)
    cells: &link_cells
      The link: >-
        Where {first} is "{first_level}", {second} is {'more often' if is_higher else 'less often' if is_lower
        else 'more or less often' if goes_both_ways else 'not clearly more or less often'}
        "{second_level}"{', depending on ' if goes_both_ways else ''}{given if goes_both_ways else unknown:?}.
      Odds ratio: "{shown_ratio}"
      "{confidence:.0%} interval": "{shown_low:?}{' to ' if known(low) else ''}{shown_high:?}"
      Remark: >-
        {'by definition' if name in by_definition else 'by design' if name in by_design else 'required' if name in by_expert
        else 'fragile' if is_dashed else 'trivial' if is_trivial else 'varies' if is_uneven
        else 'added' if name in added else ''}

  all_links_table:
    title: The direct links in full
    when: count(edges) > 25
    folded: true
    over: links
    cells: *link_cells

  separation_table:
    title: What is independent
    text: >-
      {'The data speak against some of this. Please read the cautions.' if is_disputed else ''}
      {'These are the first 8 statements; the report lists more.' if count(model.separations) > 8 else ''}
    when: count(model.separations) > 0 and count(edges) > 0
    over: rows(model.separations, limit=8)
    cells:
      The graph says: "{sentence}"

  odds_plot:
    title: Odds ratios
    text: >-
      The dot is the odds ratio, and the line its {confidence:.0%} interval. At 1 there is no difference.
      {'A diamond marks a fragile link.' if count(fragile_edges) > 0 else ''}
      {'The 25 strongest links are shown.' if count(edges) > 25 else ''}
    plot: intervals
    wide: true
    log_x: true
    over: rows(links, where=known(low), limit=25)
    label: "{first} {first_level} – {second} {second_level}"
    x: odds_ratio
    low: low
    high: high
    x_lines: [1]
    x_title: Odds ratio
    highlight: is_dashed

  share_table:
    title: In percentages
    text: >-
      These are plain shares of all cases, with no other column held fixed.
      {'' if all(links.is_fourfold)
      else 'If a column has more than two levels, the level with the clearest link is set against all its others.'}
      {'The 25 strongest links are shown.' if count(edges) > 25 else ''}
    over: rows(links, limit=25)
    cells:
      Of the cases where: "{first} is {first_level}"
      This share: "{share:.1%}"
      Has: "{second} {second_level}"
      Of the other cases: "{other_share:.1%}"
      Crude odds ratio: "{crude_odds_ratio:.3g}"

  link_test_table:
    title: The test of each link
    folded: true
    text: G²/2N is the strength that the width of a line shows. It is 0 for no link, and does not grow with the cases.
    over: links
    cells:
      Link: "{first} – {second}"
      Held fixed: &given "{given if count(given) > 0 else unknown:?}"
      G²: "{this.deviance:.2f}"
      df: "{adjusted_df}"
      p: &p "{this.p_value:p}{' (exact)' if exact else ''}"
      G²/2N: "{information:.4f}"

  change_table:
    title: What changes when Konsil searches in other ways
    over: changes
    cells:
      Link: "{name}"
      What happens: "{'It is lost' if was_found else 'It appears'}"
      With: "{ways}"

  explained_table:
    title: Pairs that only seem to be linked
    text: In a table of their own these columns go together. Among cases that are the same in other columns, that is gone.
    over: rows(pairs, where=is_explained, by=alone, limit=15)
    cells:
      Pair: "{first} – {second}"
      p by themselves: "{alone:p}"
      Explained by: "{given}"
      p then: *p

  pair_table:
    title: The test of each pair with no link
    folded: true
    text: The most doubtful come first. So many tests are made that a pair needs p {review.level:.2g} or less to count.
    over: pairs
    highlight: is_needed
    cells: &pair_cells
      Pair: "{first} – {second}"
      Held fixed: *given
      G²: "{this.deviance:.2f}"
      df: "{adjusted_df}"
      p: "{this.p_value:p}{' (exact)' if exact else ' (no information)' if adjusted_df == 0 else ''}"

  doubt_table:
    title: The most doubtful pairs with no link
    over: rows(first_review.gaps, limit=10)
    highlight: is_needed
    cells: *pair_cells

  global_list:
    title: All groups that the graph separates (global Markov property)
    folded: true
    over: model.separations
    cells: &sentence
      The graph says: "{sentence}"

  local_list:
    title: Each column and the rest (local Markov property)
    folded: true
    over: model.local
    cells: *sentence

  pairwise_list:
    title: Each pair with no link (pairwise Markov property)
    folded: true
    over: model.pairwise
    cells:
      The graph says: "{first} is independent of {second}, among cases that are the same in all other columns."

  count_table:
    when: count(smaller_table) > 0
    over: collapsed.counts
    cells:
      "{smaller_table:, }": "{cell:, }"
      Cases: "{cases:,.0f}"
      Share: "{cases / study.cases:.1%}"

  model_form:
    title: The model
    form: true
    cells:
      Fully linked groups (cliques): "{cliques if count(cliques) <= 25 else ['too many for this line']:, }"
      The probability of a combination: "{factorisation if count(cliques) <= 25 else 'too long for this line'}"
      Distance from the table: G² {deviance:.2f} on {df:.6g} degrees of freedom
      p-value of the whole graph: >-
        {p_value:p}{', because it would mislead here' if not known(p_value)
        else ', because this graph leaves nothing to test' if df == 0 else ''}

  long_model_form:
    title: The cliques and the factorisation
    when: count(cliques) > 25
    folded: true
    form: true
    cells:
      Cliques: "{cliques:, }"
      Probability: "{factorisation}"

  residual_table:
    title: The combinations that the graph fits worst
    when: is_dense and surely(df > 0)
    folded: true
    text: &residual_text A residual beyond 2 or -2 is unusual, and one beyond 3 or -3 points to a missing link.
    over: fit.residuals
    cells: &residual_cells
      Combination: "{cell:, }"
      Cases: "{observed:,.0f}"
      Expected: "{fitted:,.1f}"
      Residual: "{residual:.2f}"

  first_residual_table:
    title: The combinations that the graph fits worst
    when: fits_badly_at_first
    text: *residual_text
    over: first_fit.residuals
    cells: *residual_cells

  dot_text:
    title: The graph in the DOT language, for Graphviz
    folded: true
    text: "{drawing.dot}"

  step_table:
    title: The steps
    text: >-
      {'Konsil started with all links. At each step it removed the one that was least needed.' if direction == 'backward'
      else 'Konsil started with no links. At each step it added the one that was most needed.'}
      {'These are the first 25 steps; the report lists more.' if count(search.steps) > 25 else ''}
    over: rows(search.steps, limit=25)
    cells: &step_cells
      Step: "{step}"
      Link: "{first} – {second}"
      Decision: "{decision}"
      G²: "{this.deviance:.2f}"
      df: "{adjusted_df}"
      p: &step_p >-
        {'under ' if this.p_value < 0.0001 else ''}{max(this.p_value, 0.0001):.4f}{' (exact)' if exact
        else ' (no information)' if adjusted_df == 0 else ''}

  no_steps:
    when: count(search.steps) == 0
    text: "{'Every link is needed, so none was removed.' if direction == 'backward' else 'No link was clear enough to be added.'}"

  all_steps_table:
    title: The steps in full
    when: count(search.steps) > 25
    folded: true
    over: search.steps
    cells: *step_cells

  trace_table:
    title: Every test of the search
    folded: true
    text: A locked link was significant once, and is not tested again.
    over: search.trace
    highlight: decision in ['added', 'removed', 'forbidden']
    cells:
      Step: "{step}"
      Graph's G², df: "{model_deviance:.4f}, {model_df:.6g}"
      Link: "{first} – {second}"
      G²: "{this.deviance:.4f}"
      df: "{adjusted_df}"
      p: *step_p
      Decision: "{decision}"

  category_table:
    over: study.categories
    cells:
      Column: "{name}"
      Levels, with their cases: "{tally:, }"

  unmerged_table:
    over: unmerged
    cells:
      Column: "{name}"
      Levels, with their cases: "{tally:, }"

  gap_table:
    title: Empty cells
    over: gap_facts.columns
    cells:
      Column: "{name}"
      Empty: "{share:.1%}"
      Remark: "{'among the columns with the most gaps' if name in gap_facts.worst else ''}"
