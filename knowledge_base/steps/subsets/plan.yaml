# Behind "konsil subsets": the best subsets of each size, on the same columns and rows as "konsil regress".
format: 1

plan:
  name: subsets
  title: The best subsets of each size
  about: Lists the sets of predictors that fit best.
  extends: regress
  conclusions: [proven, rows_used, rows_left_out, best_sets]

parameters:
  subsets_kept:
    value: 1
    about: Subsets kept for each number of terms
    source: the user's choice
  max_size:
    type: integer
    value: null
    about: Most terms in a subset
    source: the user's choice
  time_limit:
    value: 60
    unit: seconds
    about: Most time for the search
    source: the user's choice

variables:
  forced:
    needs_reason: false
  search:
    with:
      by: "'terms'"
      work_limit: unknown
      max_size: max_size
      time_limit: time_limit
  proven:
    formula: search.proven
  rows_used:
    formula: base.rows
  best_sets:
    formula: search.table
  lowest_sbc:
    formula: best(best_sets.terms, by=sbc)

rules:
  - id: two-valued-response
    caution: "{response} has only two values. A regression takes them as amounts."
  - id: S2
    only_if: null
    caution: The time ran out, so better subsets may exist. These are the best that were found.
    advice: To search longer, raise --time-limit.

stages:
  - id: fit
    title: The search
    goals:
      - constant-column
      - date-column
      - identifier-column
      - identifier-used
      - crowded-column
      - rare-category
      - codes-as-amounts
      - two-valued-response
      - giveaway
      - aliased-column
      - rows-lost
      - censored-cells
      - S2

report:
  headline: >-
    {'These are the best subsets' if proven else 'These are the best subsets found in the time allowed'} for
    {response}, in {base.rows} rows.
  summary: [subset_table]
  sections:
    - {id: residuals, remove: true}
    - {id: sizes, title: The criteria by size, before: data, show: [cp_plot, r_squared_plot, s2_plot]}

displays:
  subset_table:
    text: The mark shows the lowest SBC. Cp near or under the number of coefficients shows no sign of bias.
    over: best_sets
    highlight: terms == lowest_sbc
    cells:
      Size: "{size}"
      R²: "{this.r_squared:.4f}"
      Adj. R²: "{adjusted_r_squared:.4f}"
      Cp: "{cp:.2f}"
      AIC: "{aic:.1f}"
      SBC: "{sbc:.1f}"
      PRESS: "{press:.5g}"
      Terms: "{terms:, }"
  cp_plot:
    when: null
    over: best_sets
    label: lowest SBC
    highlight: terms == lowest_sbc
  r_squared_plot:
    when: null
    over: rows(best_sets, where=rank == 1)
    x: size
    x_title: Number of terms
  s2_plot:
    when: null
    over: rows(best_sets, where=rank == 1)
    x: size
    x_title: Number of terms
