# Links that follow from the sampling, from a definition, or from what the expert knows.
variables:
  fixed_totals:
    type: columns
    among: study.varying
    question: Did the sampling fix how many cases fall into the groups of some columns? Which columns?
    help: For example, you may have chosen 50 women and 50 men in each of three towns. Then name sex and town.
    recommend: []
    because: In most surveys, only the total number of cases is fixed.
    why: How those columns go together was your choice, so it cannot be tested. Konsil keeps all links among them.
    source: Edwards (2000)

  outcome:
    type: column
    among: study.varying
    none: No, all columns count alike
    question: Is one column an outcome that the others might explain?
    why: Konsil will then tell you which columns bear on it directly.

  required_links:
    type: list
    needs_reason: true
    question: Must some links be in the graph, whatever the tests say? Write them like a:b, c:d.
    help: &written A link is two column names with a colon between them.
    recommend: []
    because: With none required, the data decide.
    why: A link that is well known can be too weak to show in a small study.

  forbidden_links:
    type: list
    needs_reason: true
    question: Can you rule out some direct links? Write them like a:b, c:d.
    help: *written
    recommend: []
    because: With none forbidden, the data decide.
    why: What you know of the field may go before the tests. Konsil tells you if the data disagree.

  emptiness:
    about: Looking for empty cells in the two-way tables
    run: loglinear.empty_cells
    with: {study: study, most: most_gaps_asked}

  empty_cell:
    for_each: rows(emptiness.most_surprising, where=expected >= surprising_gap)
    essential: true
    question: In no case is {first} "{first_level}" and {second} "{second_level}". Is that impossible?
    choices:
      unseen: It is possible, but did not occur
      impossible: It cannot occur
    help: If the two columns were unrelated, about {expected:.0f} such cases would be expected.
    recommend: unseen
    because: Only you can know that something is impossible.
    why: An impossible combination links two columns by definition. That is no finding, and it needs no test.

  by_definition:
    about: The links that an impossible combination makes
    formula: list(empty_cell.link, where=answer == 'impossible')

  unseen_cells:
    about: How many possible combinations of two levels have no case
    formula: emptiness.cells - count(empty_cell, where=answer == 'impossible')

  by_design:
    about: Listing the links that the sampling fixed
    run: loglinear.read_links
    with: {study: study, among: fixed_totals}

  by_expert:
    about: Reading the links that you require
    run: loglinear.read_links
    with: {study: study, links: required_links}

  required:
    about: The links that stay, whatever the tests say
    formula: by_expert + by_design + by_definition

  forbidden:
    about: Reading the links that you rule out
    run: loglinear.read_links
    with: {study: study, links: forbidden_links}

rules:
  - id: fixed-by-design
    stage: design
    check: Links that are not tested
    only_if: count(by_design) > 0
    note: The sampling fixed the totals of {fixed_totals}, so all links among them are kept.

  - id: impossible-cell
    stage: design
    check: Links that are not tested
    only_if: count(by_definition) > 0
    for_each: empty_cell
    when: answer == 'impossible'
    note: >-
      {first} "{first_level}" cannot go with {second} "{second_level}". Their link holds by definition, and these
      cells do not count in the degrees of freedom.

  - id: unseen-cell
    stage: design
    check: Combinations that never occur
    when: unseen_cells > 0
    note: >-
      {unseen_cells:combination of two levels has|combinations of two levels have} no cases. The tests allow for that,
      and nothing is added to empty cells.
    passed: Every possible combination of two levels occurs.

  - id: contradiction
    stage: design
    check: Links that are not tested
    only_if: count(required & forbidden) > 0
    blocker: "A link cannot be both required and forbidden: {required & forbidden}."
    advice: Choose one of the two.
