# What this plan must conclude. Run them with "konsil kb test associations" after you change a rule or a threshold.
cases:
  - id: coronary
    why: These are the cliques of Bayrak and Gökpınar (2004), with the deviance that R's loglin gives.
    data: coronary
    status: concluded
    fires: [close-call, fragile-link]
    silent: [poor-fit, missing-link]
    within: {deviance: 0.0001}
    expect:
      cliques:
        - blood_pressure:lipoprotein_ratio:smoking
        - family_history:mental_work
        - lipoprotein_ratio:physical_work:smoking
        - mental_work:physical_work:smoking
      fragile_edges: ["family_history:mental_work", "mental_work:smoking"]
      deviance: 51.3587
      df: 46

  - id: common-cause
    why: In each age group the odds ratio of grey hair and glasses is exactly 1.
    table:
      age: [young, young, young, young, old, old, old, old]
      hair: [dark, dark, grey, grey, dark, dark, grey, grey]
      eyes: [bare, glasses, bare, glasses, bare, glasses, bare, glasses]
      count: [90, 30, 30, 10, 10, 30, 30, 90]
    answers: {smaller_table: [hair, eyes]}
    status: concluded
    fires: [unsafe-table]
    expect:
      edges: ["age:eyes", "age:hair"]

  - id: nothing-goes-together
    why: Every combination is equally common.
    table:
      hair: [dark, dark, grey, grey]
      eyes: [bare, glasses, bare, glasses]
      count: [50, 50, 50, 50]
    headline: No two columns are seen to go together
    expect:
      edges: []
