# A situation for each rule. The tables are made up. In samples.csv, a and b each tell the class a little, c is noise,
# and each other column is a variant that one case needs. Three folds keep the cases quick.
# Run them with: konsil kb test recognition

answers: {label: soil, folds: 3}
data: samples.csv

cases:
  - id: not-classes
    columns: [a, b, c, soil]
    answers: {label: a}
    status: stopped
    fires: [not-classes]
    says: they look like measurements

  - id: one-class
    columns: [a, b, c, soil: soil_one_class]
    status: stopped
    fires: [one-class]
    says: '"soil" has only one class: clay.'

  - id: too-few
    columns: [a, b, c, soil]
    rows: 6
    status: stopped
    fires: [too-few]
    says: 6 labelled rows

  - id: spellings
    columns: [a, b, c, soil: soil_spellings]
    status: concluded
    fires: [spellings, small-class, lone-sample]
    says: 'only one sample: peat.'

  - id: unlabelled
    columns: [a: a_unlabelled, b, c, soil: soil_unlabelled]
    status: concluded
    fires: [unlabelled, class-left-out, not-filled, holds-samples, far-values]
    says: Its a is 500; the known samples have

  - id: no-features
    columns: [soil, a: a_no_features]
    status: stopped
    fires: [no-features]
    says: No column is left

  - id: unusable-column
    columns: [a, b, c, soil, sample, day, rare, x, y, lead, site]
    status: concluded
    fires: [unusable-column, identifier-column, sparse-column, place, gaps, limits, not-grouped]
    says: 85% of the rows

  - id: identifier-used
    columns: [a, b, c, soil, number, code]
    answers: {features: [a, number, code]}
    status: concluded
    fires: [identifier-used, giveaway-used]
    says: code alone gives the class 100%

  - id: giveaway
    columns: [a, b, c, soil, code]
    status: concluded
    fires: [giveaway]
    says: code is left out

  - id: untestable
    columns: [a, b, c, soil, area: soil]
    answers: {group_column: area}
    status: stopped
    fires: [untestable]
    says: come from one area each

  - id: grouped
    columns: [a, b, c, soil: soil_grouped, site: site_grouped]
    status: concluded
    fires: [grouped, one-group]
    says: All the samples of peat come from one site

  - id: copies
    data: copied-rows.csv
    status: concluded
    fires: [copies, conflicts, wrong-labels]
    says: such as rows 2 and 62

  - id: near-copies
    why: Twenty samples of pure noise, each measured three times. Tested row by row, they would be recognised perfectly.
    data: replicates.csv
    status: stopped
    fires: [near-copies, guessing]

  - id: not-compact
    columns: [a: a_not_compact, b: b_not_compact, c, soil]
    status: stopped
    fires: [not-compact, guessing]
    says: guessing gives 50%

  - id: overlap
    data: overlapping.csv
    answers: {most_overconfidence: -1, wide_interval: 0.2, low_recall: 0.7}
    status: concluded
    fires: [overlap, wide-interval, weak-class, overconfident]
    says: loam and sand overlap

  - id: commonest
    data: uneven.csv
    answers: {min_confidence: 0.8, method: bayes}
    status: concluded
    fires: [commonest, declined, picked-method]
    says: naming clay would give 83%

  - id: hand-cost
    columns: [a, b, c, soil]
    answers: {by_hand: true, class_shares: observed}
    status: concluded
    fires: [hand-cost, uneven]
    says: The committee is right
