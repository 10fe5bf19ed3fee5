# Every number on which a verdict of this plan hangs. Change one here, or for one case with --set NAME=VALUE.
# Figures credited to an author follow textbook accounts; they were not checked against the original papers.
# A range is Konsil's own view of what a reasonable expert might choose. "konsil case robustness" tries both ends.
parameters:
  alpha:
    value: 0.05
    range: [0.01, 0.1]
    about: A link is needed if its p-value is at most this; a forward search divides it by the number of pairs
    source: Konsil's own default
  confidence:
    value: 0.95
    about: Level of all intervals
    source: Konsil's own default

  # The table
  count_names:
    value: [count, counts, freq, frequency, frequencies, "n_obs", "n_cases",
            anzahl, häufigkeit, частота, frekans, sıklık, tezlik]
    about: Column names that mean a number of cases
    source: Konsil's own default
  possible_count_names:
    value: ["n", num, number, total, cases, people, persons,
            количество, число, кол_во, sayı, sayi, adet, say]
    about: Column names that may mean a number of cases
    source: Konsil's own default
  chance_repeats:
    value: 3
    about: Rows that all differ are a list of combinations, if single cases would give this many equal pairs
    source: Konsil's own default
  identifier_names:
    value: [id, "*_id", "id_*", "no", nr, "*_no", "*_nr", name, subject, patient, person, respondent, household, animal]
    about: Column names that point to an identifier
    source: Konsil's own default
  identifier_share:
    value: 0.5
    about: Text that differs in more than this share of the cases is an identifier
    source: Konsil's own default
  few_levels:
    value: 10
    about: With more different values, numbers are cut into groups and levels may be merged
    source: Konsil's own default
  most_levels:
    value: 50
    about: A text column with more levels is left out
    source: Konsil's own default
  rows_per_level:
    value: 10
    about: With this many rows for each level, a level in a single row may be a typing error
    source: Konsil's own default
  even_groups:
    value: 3
    range: [2, 4]
    about: Groups of equal size for a number, if you give no cut points
    source: Konsil's own default
  most_missing:
    value: 0.5
    range: [0.3, 0.7]
    about: Largest share of empty cells in a column, and of the cases that gaps may cost
    source: Konsil's own default
  bearable_loss:
    value: 0.1
    range: [0.05, 0.2]
    about: If gaps would cost more than this share of the cases, Konsil asks what to do
    source: Konsil's own default
  fewest_cases:
    value: 10
    about: Fewest cases for any search
    source: Konsil's own default
  surprising_gap:
    value: 3
    about: Konsil asks about an empty two-way cell if at least this many cases were expected in it
    source: Konsil's own default
  most_gaps_asked:
    value: 10
    about: Most empty two-way cells to ask about
    source: Konsil's own default

  # The search
  backward_columns:
    value: 6
    range: [4, 8]
    about: Most columns for a backward search; with more, it keeps many false links
    source: Konsil's own default
  backward_cases_per_cell:
    value: 1
    about: Fewest cases for each cell of the whole table in a backward search
    source: Konsil's own default
  coherent:
    value: true
    about: Whether a link that was once significant is locked for good
    source: Edwards (2000)
  cases_per_cell:
    value: 5
    range: [3, 10]
    about: Fewest cases for each cell, in a forward test and in the test of the whole graph
    source: Konsil's own default
  small_count:
    value: 5
    about: An expected count under this is small
    source: &cochran Cochran (1954)
  sparse_share:
    value: 0.2
    range: [0.1, 0.3]
    about: Chi-square is not trusted if more than this share of the expected counts is small
    source: *cochran
  close_factor:
    value: 2
    about: A p-value within this factor of the level is checked by an exact test
    source: Konsil's own default

  # The checks
  most_pairs:
    value: 5000
    about: Most pairs without a link that are tested one by one
    source: Konsil's own default
  most_added:
    value: 20
    about: Most links that Konsil proposes to add after the search
    source: Konsil's own default
  most_triples:
    value: 1000
    about: After a forward search, pairs are tested within each third column if that takes at most this many tests
    source: Konsil's own default
  spare_level:
    value: 0.2
    range: [0.1, 0.5]
    about: Konsil proposes to remove a link if its p-value in the final graph is over this
    source: Konsil's own default
  stricter_factor:
    value: 0.2
    about: The search is repeated at this multiple of the level
    source: Konsil's own default
  looser_factor:
    value: 2
    about: The search is also repeated at this multiple of the level
    source: Konsil's own default
  bic_factor:
    value: 1.5
    about: A search by BIC is repeated with its penalty multiplied and divided by this
    source: Konsil's own default
  most_links_per_column:
    value: 3
    about: More links than this for each column point to a hidden factor
    source: Konsil's own default
  trivial_information:
    value: 0.001
    range: [0.0005, 0.005]
    about: A link may be trivial if G²/2N is under this
    source: Konsil's own default
  trivial_odds_ratio:
    value: 1.25
    range: [1.1, 1.5]
    about: Such a link is trivial if its odds ratio is also within this factor of 1
    source: Konsil's own default
  uneven_level:
    value: 0.01
    about: An odds ratio differs between groups if the p-value for that is under this
    source: Konsil's own default
  widest_line:
    value: 0.125
    about: The G²/2N that is drawn with the widest line
    source: Konsil's own default
