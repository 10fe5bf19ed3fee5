# The search for the graph, its checks, and what is read from it.
# The tables are made up. In cases.csv and the first columns of cells.csv, a goes with b, and b with c.
# Each other column is a variant that one case needs. Run the cases with: konsil kb test associations

data: cells.csv

cases:
  - id: fixed-by-design
    columns: [a, b, c, count]
    answers: {fixed_totals: 'a, c', outcome: b}
    status: concluded
    fires: [fixed-by-design, outcome-links]
    says: 'linked with b: a and c'

  - id: impossible-cell
    data: ship.csv
    answers: {empty_cell: {'age/Child:class/Crew': impossible}}
    status: concluded
    fires: [impossible-cell]
    says: by definition

  - id: unseen-cell
    data: ship.csv
    status: concluded
    fires: [unseen-cell]
    says: 1 combination of two levels has no cases

  - id: contradiction
    columns: [a, b, c, count]
    answers:
      required_links: {value: 'a:c', reason: For the test.}
      forbidden_links: {value: 'C : A', reason: For the test.}
    status: stopped
    fires: [contradiction]
    says: a:c

  - id: sparse-tests
    data: four-columns.csv
    columns: [a, b, c, d, count]
    answers: {test: chi_square, most_pairs: 0}
    status: concluded
    fires: [sparse-tests]
    says: Exact tests give another graph

  - id: wide-backward
    data: seven-columns.csv
    answers: {direction: backward}
    status: concluded
    fires: [wide-backward]
    says: may be false

  - id: links-added
    data: ring.csv
    status: concluded
    fires: [links-added]
    says: Added after the search

  - id: missing-link
    columns: [a, b, c, count]
    answers: {removed_links: {value: 'a:b', reason: For the test.}}
    status: concluded
    fires: [missing-link, poor-fit, links-removed]
    says: They call for a:b

  - id: forbidden-needed
    columns: [a, b, c, count]
    answers: {forbidden_links: {value: 'a:b', reason: For the test.}}
    status: concluded
    fires: [forbidden-needed]
    says: ruled out a link between a and b

  - id: pairs-left
    data: four-columns.csv
    columns: [a, b, c, d, count: count_pairs_left]
    answers: {most_pairs: 2}
    status: concluded
    fires: [pairs-left]
    says: Of the 5 pairs

  - id: spare-link
    columns: [a, b, c, count]
    answers: {added_links: {value: 'a:c', reason: For the test.}}
    status: concluded
    fires: [spare-link]
    says: do not need a:c

  - id: may-be-chance
    columns: [a, b, c, count: count_may_be_chance]
    answers: {direction: backward, coherent: false, alpha: 0.2}
    status: concluded
    fires: [may-be-chance]
    says: chance

  - id: possible-link
    data: two-columns.csv
    status: concluded
    fires: [possible-link]
    says: would add a:b

  - id: trivial-link
    columns: [a, b, c, count: count_trivial_link]
    status: concluded
    fires: [trivial-link]
    says: too weak to matter much

  - id: dense-graph
    columns: [a, b, c, count]
    answers: {most_links_per_column: 0.5}
    status: concluded
    fires: [dense-graph]
    says: was not measured

  - id: reversal
    columns: [a: a_reversal, b: b_reversal, c: c_reversal, count: count_reversal]
    answers: {smaller_table: 'b, c'}
    status: concluded
    fires: [reversal, turned-in-table]
    says: only b and c misleads

  - id: uneven-link
    columns: [a: a_reversal, b: b_reversal, c: c_reversal, count: count_uneven_link]
    status: concluded
    fires: [uneven-link]
    says: only an average

  - id: answer-disputed
    columns: [a, b, c, count]
    answers: {forbidden_links: {value: 'a:b, a:c', reason: For the test.}, asked_first: a, asked_second: b}
    status: concluded
    fires: [answer-disputed]
    says: disagrees

  - id: unsafe-table
    columns: [a, b, c, count]
    answers: {smaller_table: 'a, c'}
    status: concluded
    fires: [unsafe-table]
    says: without b can show a false link among a and c

  - id: no-fit
    data: many-levels.csv
    answers:
      added_links:
        reason: For the test.
        value: >-
          a:w, a:x, a:y, a:z, b:w, b:x, b:y, b:z, c:w, c:x, c:y, c:z, d:w, d:x, d:y, d:z
    status: concluded
    fires: [no-fit]
    says: too large
    expect: {deviance: null}

  - id: unadjusted-df
    data: many-links.csv
    answers:
      added_links:
        reason: For the test.
        value: >-
          a:t, a:u, a:v, a:w, a:x, a:y, a:z, b:t, b:u, b:v, b:w, b:x, b:y, b:z, c:t, c:u, c:v, c:w, c:x, c:y, c:z,
          d:t, d:u, d:v, d:w, d:x, d:y, d:z, e:t, e:u, e:v, e:w, e:x, e:y, e:z, f:t, f:u, f:v, f:w, f:x, f:y, f:z
    status: concluded
    fires: [unadjusted-df]
    says: too large

  - id: hidden-link
    data: crossed.csv
    columns: [a, b, c, count]
    answers: {direction: forward, added_links: {value: [], reason: For the test.}}
    status: concluded
    fires: [hidden-link]
    says: a and b go together among cases with the same c

  - id: hidden-link-added
    data: crossed.csv
    columns: [a, b, c, count]
    answers: {direction: forward}
    status: concluded
    expect: {cliques: ['a:b:c']}
