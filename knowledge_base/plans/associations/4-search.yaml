# The direction of the search, its criterion and its tests.
variables:
  suits_backward:
    about: Whether there are few enough columns, and enough cases, to start from all links
    formula: count(study.varying) <= backward_columns and study.cases >= backward_cases_per_cell * study.cells

  overall_p:
    about: Testing whether any columns go together at all
    run: loglinear.test_all_independent
    with: {study: study}

  direction:
    question: How should Konsil search?
    choices:
      backward: Start with all links, and remove those that are not needed
      forward: Start with no links, and add those that are clearly needed
    recommend:
      formula: "'backward' if suits_backward and overall_p <= alpha else 'forward'"
    because: >-
      {'There are few columns and enough cases, and going backward also finds weak links.'
      if suits_backward and overall_p <= alpha
      else 'The table shows no clear sign of any link. Going backward would then keep some by chance.' if suits_backward
      else 'With this many columns, going backward would keep many false links.' if count(study.varying) > backward_columns
      else 'The whole table has more cells than cases, so it cannot be the starting point.'}
    why: Going forward is stricter. It finds few false links, but it can miss weak ones.
    source: Edwards (2000)

  criterion:
    question: When is a link needed?
    choices:
      test: When it is more than chance
      bic: When it adds enough to be worth its detail (BIC)
    recommend: test
    because: Tests are the usual choice. Konsil will tell you if they keep trivial links.
    why: With very many cases, even a tiny link is more than chance. BIC asks for more as the cases grow.

  options:
    about: Setting up the search
    run: loglinear.options
    with:
      direction: direction
      criterion: criterion
      alpha: alpha
      coherent: coherent
      required: required
      forbidden: forbidden
      cases_per_cell: cases_per_cell
      small_count: small_count
      sparse_share: sparse_share

  plain_search:
    about: Searching with chi-square tests
    run: loglinear.search
    with: {study: study, options: options, test: "'chi_square'"}

  mixed_search:
    about: Searching with exact tests where the counts are small
    run: loglinear.search
    with: {study: study, options: options, test: "'mixed'"}

  has_sparse_tests:
    about: Whether some tests have small counts
    formula: criterion == 'test' and plain_search.sparse_tests > 0

  exact_matters:
    about: Whether exact tests of the sparse tables give another graph
    formula: has_sparse_tests and study.whole and mixed_search.edges != plain_search.edges

  test:
    ask_if: criterion == 'test' and study.whole
    question: How should the p-values be found?
    choices:
      chi_square: By the usual chi-square formula
      mixed: By exact tests where the counts are small
      exact: By exact tests throughout
    help: An exact test shuffles the table 9,999 times. It is slower, but it also holds for small counts.
    recommend:
      formula: "'mixed' if exact_matters else 'chi_square'"
    because: >-
      {'Some tests have small counts, and exact tests give another graph there.' if exact_matters
      else 'Some tests have small counts, but exact tests of those give the same graph.' if has_sparse_tests
      else 'The counts are large enough for it.'}
    why: With small counts, chi-square finds far too many links.

  search:
    about: Searching for the graph
    run: loglinear.search
    with:
      study: study
      options: options
      test: test if criterion == 'test' else 'chi_square'

  close_calls:
    about: Checking the close decisions with exact tests
    run: loglinear.close_calls
    with: {search: search, factor: close_factor}

rules:
  - id: sparse-tests
    stage: search
    check: Small counts
    only_if: criterion == 'test'
    when: test == 'chi_square' and search.sparse_tests > 0 and (exact_matters or not study.whole)
    caution: >-
      Chi-square is not reliable in {search.sparse_tests:test|tests}, because the counts are small.
      {'Exact tests give another graph.' if study.whole else ''}
    advice: "{'Use exact tests: set test to mixed.' if study.whole else 'Merge rare levels, or study fewer columns.'}"
    passed: >-
      {'Exact tests were used where the counts are small.' if test == 'mixed' else 'Exact tests were used.' if test == 'exact'
      else 'Some tests have small counts, but exact tests of those give the same graph.' if has_sparse_tests
      else 'The counts are large enough for every test.'}

  - id: close-call
    stage: search
    check: Close decisions
    only_if: criterion == 'test' and study.whole
    for_each: close_calls
    when: is_overturned
    note: >-
      The decision on {first} and {second} was close. Chi-square gives p {this.p_value:p} and an exact test {exact_p:p},
      on the other side of {search.level:.2g}.
    advice: The exact test is the more accurate. To search with it, set test to exact.
    passed: No close decision is overturned by an exact test.

  - id: wide-backward
    stage: search
    check: Direction of the search
    only_if: direction == 'backward' and not suits_backward
    caution: The table is too large for a backward search of these cases. Many of its links may be false.
    advice: Search forward.

  - id: strict-forward
    stage: search
    check: Direction of the search
    only_if: direction == 'forward' and criterion == 'test'
    note: >-
      Many pairs were tested, so a link needed a p-value of {search.level:.2g} or less. False links are then rare, but
      weak ones can be missed.

  - id: no-information
    stage: search
    check: Pairs that cannot be judged
    only_if: any(search.steps.adjusted_df == 0 and search.steps.decision == 'removed')
    caution: >-
      The data held no information on {list(search.steps.name, where=adjusted_df == 0 and decision == 'removed')}, once
      the other columns were fixed. Such a link was removed, but that does not show independence.
    advice: Study fewer columns, or merge levels.

  - id: untested-pairs
    stage: search
    check: Pairs that cannot be judged
    only_if: count(search.untested) > 0
    caution: >-
      The search had too few cases to test {count(search.untested):pair|pairs}: {search.untested}. Konsil checks them
      afterwards, but only a very strong link can show there.
    advice: Merge levels, or collect more cases.
