# The fit of the graph, and the strength and firmness of each link.
variables:
  first_review:
    about: Testing each pair that has no link
    run: loglinear.review
    with:
      search: search
      edges: search.edges
      settled: required + forbidden
      most_pairs: most_pairs
      most_added: most_added
      spare_level: spare_level

  first_hidden:
    about: Testing each pair within the groups of a third column
    run: loglinear.hidden_links
    with: {search: search, review: first_review, alpha: alpha * stricter_factor, most_tests: most_triples}

  proposed_links:
    about: The links that the data need, and the search did not reach
    formula: >-
      best(first_hidden.triangle, by=this.p_value) - search.edges - forbidden
      if direction == 'forward' and not any(first_review.gaps.is_needed) and count(first_hidden) > 0
      else first_review.to_add

  fits_badly_at_first:
    about: Whether the graph from the search disagrees with the whole table
    formula: is_dense and surely(first_fit.p_value < alpha)

  first_fit:
    about: Fitting the graph from the search
    run: loglinear.fit
    with: {search: search, edges: search.edges}

  added_links:
    type: list
    ask_if: count(proposed_links) > 0 or fits_badly_at_first or round_number > 1
    essential: true
    needs_reason: true
    question: Should some links be added to the graph? Write them like a:b, c:d.
    help: A link is two column names with a colon between them.
    show: [found_graph, doubt_table, first_residual_table]
    recommend:
      formula: proposed_links
    because: >-
      {'The data clearly need these links, which the search could not reach.' if count(proposed_links) > 0
      else 'No single missing link is clearly needed.'}
    why: A link that is missing claims that two columns are independent. That claim should not go against the data.

  removed_links:
    type: list
    ask_if: count(first_review.to_remove) > 0 or round_number > 1
    needs_reason: true
    question: Should some links be removed from the graph? Write them like a:b, c:d.
    show: [found_graph]
    help: A link is two column names with a colon between them.
    recommend:
      formula: first_review.to_remove if added_links == proposed_links else []
    because: >-
      {'The data do not need these links. The search locked them too early, or could not test them.'
      if count(first_review.to_remove) > 0 and added_links == proposed_links else 'No link is clearly spare.'}
    why: A spare link hides an independence.

  added:
    about: Reading the links to add
    run: loglinear.read_links
    with: {study: study, links: added_links}

  removed:
    about: Reading the links to remove
    run: loglinear.read_links
    with: {study: study, links: removed_links}

  edges:
    about: The direct links
    formula: search.edges + added - removed

  review:
    about: Testing each pair that has no link
    run: loglinear.review
    with:
      search: search
      edges: edges
      settled: required + forbidden
      most_pairs: most_pairs
      most_added: most_added
      spare_level: spare_level

  pairs:
    about: The test of each pair that has no link
    formula: review.gaps
    columns:
      is_explained: not is_needed and adjusted_df > 0 and count(given) > 0 and alone <= review.level and this.p_value > alpha

  hidden:
    about: Testing each pair within the groups of a third column
    run: loglinear.hidden_links
    with: {search: search, review: review, alpha: alpha * stricter_factor, most_tests: most_triples}

  has_hidden_links:
    about: Whether a link shows only within the groups of a third column
    formula: direction == 'forward' and not any(pairs.is_needed) and count(hidden) > 0

  is_disputed:
    about: Whether the data speak against an independence of the graph
    formula: any(pairs.is_needed) or has_hidden_links

  fit:
    about: Fitting the graph to the whole table
    run: loglinear.fit
    with: {search: search, edges: edges}

  is_dense:
    about: Whether the whole table has enough cases for one test of the graph
    formula: study.cases >= cases_per_cell * study.cells

  deviance:
    about: G², the distance between the graph and the table
    formula: fit.deviance

  df:
    about: Degrees of freedom, without the cells that are fitted as empty
    formula: fit.adjusted_df

  p_value:
    about: The p-value of the whole graph; unknown where it would mislead
    formula: fit.p_value if is_dense and independent_cases else unknown

  changes:
    about: Searching again in other ways
    run: loglinear.search_again
    with:
      search: search
      stricter: alpha * stricter_factor
      looser: alpha * looser_factor
      borderline: close_factor
      bic_factor: bic_factor

  fragile_edges:
    about: Links that another reasonable search does not keep, or that fail their own test in the final graph
    formula: list(links.name, where=is_dashed)

  firm_level:
    about: The p-value that a firm link has in the final graph. A forward search has allowed for the number of pairs already
    formula: review.level if direction == 'backward' and criterion == 'test' else alpha

  lost_edges:
    about: The links that another reasonable search does not keep
    formula: list(changes.name, where=was_found)

  may_be_chance:
    about: Whether no link would pass a test that allows for the number of pairs
    formula: >-
      direction == 'backward' and count(edges - required) > 0
      and all(links.p_value > review.level, where=name not in required)

  possible_edges:
    about: Links that another reasonable search adds
    formula: list(changes.name, where=not was_found) - edges - removed

  links:
    about: Measuring each link
    run: loglinear.links
    with: {search: search, edges: edges, outcome: outcome, confidence: confidence}
    columns:
      is_dashed: name in lost_edges or (this.p_value > firm_level and name not in required)
      width: min(1, sqrt(information / widest_line))
      is_trivial: >-
        information < trivial_information and this.p_value <= alpha and name not in required
        and surely(1 / trivial_odds_ratio < odds_ratio < trivial_odds_ratio)
      is_higher: surely(low > 1) or (not known(low) and this.p_value <= alpha and surely(odds_ratio > 1))
      is_lower: surely(high < 1) or (not known(high) and this.p_value <= alpha and surely(odds_ratio < 1))
      is_reversed: >-
        this.p_value <= alpha and surely(
          (odds_ratio > 1 > crude_high and crude_odds_ratio < low)
          or (odds_ratio < 1 < crude_low and crude_odds_ratio > high)
        )
      is_uneven: surely(uniform_p < (uneven_level if is_higher or is_lower else alpha))
      goes_both_ways: is_uneven and not (is_higher or is_lower)
      shown_ratio: >-
        round(odds_ratio, 2) if 0.1 <= odds_ratio < 100 else round(odds_ratio, 0) if odds_ratio >= 100
        else round(odds_ratio, 3) if odds_ratio >= 0.01 else round(odds_ratio, 5)
      shown_low: >-
        round(low, 2) if 0.1 <= low < 100 else round(low, 0) if low >= 100
        else round(low, 3) if low >= 0.01 else round(low, 5)
      shown_high: >-
        round(high, 2) if 0.1 <= high < 100 else round(high, 0) if high >= 100
        else round(high, 3) if high >= 0.01 else round(high, 5)

rules:
  - id: links-added
    stage: checks
    check: Changes after the search
    only_if: count(edges - search.edges) > 0
    note: "Added after the search: {edges - search.edges}."

  - id: links-removed
    stage: checks
    check: Changes after the search
    only_if: count(search.edges - edges) > 0
    note: "Removed after the search: {search.edges - edges}."

  - id: missing-link
    stage: checks
    check: Pairs with no link
    only_if: review.pairs > 0 and (count(review.to_add) > 0 or not is_disputed)
    when: count(review.to_add) > 0
    caution: The data speak against some of the independences in this graph. They call for {review.to_add}.
    advice: Add these links before you rely on the graph.
    passed: Each of the {review.tested:pair|pairs} with no link was tested, and none clearly needs one.

  - id: hidden-link
    stage: checks
    check: Pairs with no link
    only_if: has_hidden_links
    for_each: rows(hidden, limit=3)
    caution: >-
      {first} and {second} go together among cases with the same {given} (p {this.p_value:p}). The search missed this,
      because it does not show when {third} is ignored. It calls for the links {triangle}.
    advice: Add these links before you rely on the graph.

  - id: forbidden-needed
    stage: checks
    check: Pairs with no link
    only_if: any(pairs.is_needed and pairs.name in forbidden)
    for_each: pairs
    when: is_needed and name in forbidden
    caution: You ruled out a link between {first} and {second}, but the data show one (p {this.p_value:p}).
    advice: A common cause of the two may be missing from the table.

  - id: pairs-left
    stage: checks
    check: Pairs with no link
    only_if: review.tested < review.pairs
    note: Of the {review.pairs} pairs with no link, the {review.tested} that go together the most were tested.

  - id: spare-link
    stage: checks
    check: Spare links
    only_if: count(review.to_remove) > 0 and count(review.to_add) == 0
    caution: The data do not need {review.to_remove}. The search locked such a link too early, or could not test it.
    advice: Do not read these as real links.

  - id: poor-fit
    stage: checks
    check: Fit of the whole graph
    only_if: known(p_value) and df > 0
    when: p_value < alpha
    caution: >-
      The graph does not explain the whole table (G² {deviance:.1f} on {df} degrees of freedom, p {p_value:p}). Some
      links are probably missing.
    advice: Look at the largest residuals and the most doubtful pairs, and add the links that make sense.
    passed: The graph agrees with the whole table (G² {deviance:.1f} on {df} degrees of freedom, p {p_value:p}).

  - id: thin-table
    stage: checks
    check: Fit of the whole graph
    only_if: not is_dense
    note: >-
      The whole table has under {cases_per_cell} cases for each cell, so one p-value for the whole graph would mislead.
      The pairs were tested one by one instead.

  - id: no-fit
    stage: checks
    check: Fit of the whole graph
    only_if: not known(fit)
    caution: >-
      The graph could not be fitted to the whole table, because it is too large or the fit does not settle. So no
      deviance is given. The tests of single links still hold.

  - id: unadjusted-df
    stage: checks
    check: Fit of the whole graph
    only_if: surely(not fit.df_is_adjusted)
    note: The table is too large to adjust the degrees of freedom for its empty cells.

  - id: fragile-link
    stage: checks
    check: Firmness of the links
    when: count(fragile_edges) > 0
    caution: >-
      {count(fragile_edges):link is|links are} fragile: {fragile_edges}. The evidence for
      {'it' if count(fragile_edges) == 1 else 'them'} does not hold up when Konsil searches or tests in a slightly different way.
    advice: Treat a fragile link as a question for a new study.
    passed: No link is lost when the search is repeated in other ways.

  - id: may-be-chance
    stage: checks
    check: Firmness of the links
    only_if: may_be_chance
    caution: >-
      No link is clear enough to rule out chance. Among so many pairs, a backward search often keeps a few links even if
      all columns are unrelated.
    advice: Search forward, which allows for the number of pairs, or collect more cases.

  - id: possible-link
    stage: checks
    check: Firmness of the links
    only_if: count(possible_edges) > 0
    note: A slightly different search would add {possible_edges}.

  - id: dense-graph
    stage: checks
    check: Number of links
    only_if: count(edges) > most_links_per_column * count(study.varying)
    caution: The graph has very many links. That is typical where one thing that was not measured lies behind many columns.
    advice: Add that factor if you can. If the columns are items of one scale, study their sum instead.

  - id: trivial-link
    stage: checks
    check: Strength of the links
    only_if: count(edges) > 0
    when: any(links.is_trivial)
    caution: >-
      With {study.cases:,.0f} cases, even tiny links are more than chance. These are too weak to matter much:
      {list(links.name, where=is_trivial)}.
    advice: >-
      {'To keep only the larger links, search with BIC: set criterion to bic.' if criterion == 'test'
      else 'Judge each link by its odds ratio.'}
    passed: No link is so weak that it shows only because there are many cases.

  - id: reversal
    stage: checks
    check: Simpson's paradox
    source: Simpson (1951)
    only_if: count(edges) > 0
    for_each: links
    when: is_reversed
    caution: >-
      A table of only {first} and {second} misleads. Its odds ratio is {crude_odds_ratio:.3g}, but among
      cases with the same {given} it is {odds_ratio:.3g}.
    advice: Do not show the two-way table by itself.
    passed: No link changes its direction when the other columns are ignored.

  - id: uneven-link
    stage: checks
    check: One odds ratio for all groups
    source: Breslow and Day (1980)
    only_if: any(known(links.uniform_p))
    when: any(links.is_uneven)
    note: >-
      The odds ratio is only an average for {list(links.name, where=is_uneven)}. It differs from one group of cases to
      another.
    passed: No odds ratio clearly differs from group to group.
