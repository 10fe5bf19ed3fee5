# What Konsil recommends for each kind of table. Run the cases with: konsil kb test start

cases:
  - {id: saltmarsh, data: saltmarsh, expect: {goal: quantity}}
  - {id: cement, data: cement, expect: {goal: quantity}, fires: [measured]}
  - {id: floodplain, data: floodplain, expect: {goal: quantity}}
  - {id: ricefarms, data: ricefarms, expect: {goal: quantity}}
  - {id: oxford, data: oxford, expect: {goal: soil}, fires: [soil-report]}
  - {id: coronary, data: coronary, expect: {goal: links}, fires: [counted]}
  - {id: townships, data: townships, expect: {goal: types}, fires: [presences]}
  - {id: munsingen, data: munsingen, expect: {goal: types}}
  - {id: dune, data: dune, expect: {goal: types}}

  - id: a-class-and-measurements
    data: oxford
    columns: [sample, soil_class, elevation, clay_pct]
    fires: [labelled]
    expect: {goal: classes}

  - id: some-classes-are-missing
    table:
      length: [1.2, 3.4, 2.2, 5.1, 4.4]
      species: [oak, ash, oak, ash, null]
    fires: [partly-labelled]
    expect: {goal: classes}

  - id: measurements-and-one-category
    data: floodplain
    columns: [copper, lead, zinc, flooding]
    fires: [one-category]
    expect: {goal: classes}

  - id: categories-row-by-row
    data: ricefarms
    columns: [tenure, variety, programme, village]
    fires: [categorical]
    expect: {goal: links}

  - id: a-list-of-finds
    table:
      grave: [G1, G2, G3, G4]
      find: [sword, ring, bead, pin]
    fires: [object-feature-pairs]
    expect: {goal: types}

  - id: a-response-shows-the-goal
    data: oxford
    answers: {response: clay_pct}
    fires: [response-given]
    expect: {goal: quantity}

  - id: a-label-shows-the-goal
    data: oxford
    answers: {label: soil_class}
    fires: [label-given]
    expect: {goal: classes}

  - id: with-no-table-the-user-must-say
    fires: [no-table]
    status: waiting

  - id: a-table-that-shows-nothing
    table:
      remark: [dry, wet, stony]
    expect: {pattern: unclear}
    status: waiting

  - id: a-quantity-needs-numbers
    data: ricefarms
    columns: [tenure, variety]
    answers: {goal: quantity}
    fires: [no-quantity]

  - {id: links-among-numbers, data: cement, answers: {goal: links}, fires: [no-categories]}
  - {id: soil-under-other-names, data: cement, answers: {goal: soil}, fires: [no-soil-tests]}
  - {id: none-of-these, answers: {goal: other}, headline: no plan for that}
