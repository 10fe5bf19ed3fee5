---
entry: 1
time: 2027-01-04T13:51:11Z
kind: opened
body:
  format: 1
  plan: model-building
  title: Building a regression model
  date: '2027-01-04'
  mode: defaults
  seed: 0
  answers:
    response: heat
    purpose: prediction
  versions:
    python: 3.11.7
    konsil: 0.1.0
    experta: 1.9.4
    numpy: 2.4.6
    scipy: 1.17.1
    pandas: 3.1.2
  files:
    knowledge/plan.yaml: 516ca3bf2975db7688a4cc8c37424ec873fa241c6ee891ba285a55494d6acbbd
    knowledge/1-purpose.yaml: 444cf4adc348961516c482c4454b7faf21f3261d53f52bc0560299439567763c
    knowledge/2-predictors.yaml: 56461047330ec77c0261d38ca55a2ff582a7353590193cb7fb6bd2cbb68a69f8
    knowledge/2-units.yaml: 991c3e56a3fe8e41eb7033271414aa7f29a41bfd59fe17b76f72c097fc98cbbe
    knowledge/3-planning.yaml: 3633c56baeade55fba588e27a24b806ac0052969d89113a464335f5c2ed9f857
    knowledge/4-selection.yaml: 70381c1d421833346a4429c26030a7ebb904d4be6f0b3c5af6de5e7d33b1b02b
    knowledge/4-stopping.yaml: 92ce7068265f3a358019171896e1e1a1b06c6f7802f2c17bfbaa33fc820e77db
    knowledge/5-development.yaml: 63478aebfa3f98c7fe3b5a00817b7e2979d349877fa5b3262d1f4a1630f09f3b
    knowledge/6-residuals.yaml: 490bf9432fbaef0b84c1d4c1914cc9fe76a2aeeba757b4801f900930223e1977
    knowledge/7-validation.yaml: e04ba70473fc93c6b817256519ab9157f1bbf28ac4f1d817f4e33fc71aafdac4
    knowledge/8-report.yaml: 465341b437241a264a94423bbede3465617b0e9eba0e5813a3ac2c8a02a1933b
    knowledge/thresholds.yaml: d9ca5357e288f9184092a71c14c4d192e6cea4fa82303e6aeac553457b7a1948
digest: b4641f8ca329677d9dd69f79cee253c0180482a38a564f77b0f009567cda3354
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: 8e79268c369d0adf19fbb2c8ecf9544ad0a8aa3c51a8149c025192306ccf537f
...
---
entry: 2
time: 2027-01-04T13:51:11Z
kind: data
body:
  file: cement.csv
  rows: 13
  columns: 5
  files:
    data/cement.csv: 74367d1ddf2c4dafe98debcba38044340547409c6ad67afe7831be38cb2e6c0b
digest: ae560efad2beccfab5e1d0aeabff6ed056e0aff88aba22d67ab06190c9f3fa39
previous: 8e79268c369d0adf19fbb2c8ecf9544ad0a8aa3c51a8149c025192306ccf537f
hash: e3171e2c261519a00adc2b6b1f64ff60bcdcb8047253ad0084517cd7b0e6001a
...
---
entry: 3
time: 2027-01-04T13:51:11Z
kind: stage
body:
  name: problem
  title: The problem
  number: 1
  of: 4
  about: What is wanted, and whether the table can give it.
digest: 42af7c281fff116981ebf9acdd35735f67c905ff8c88bb66c67bf3114cd4b791
previous: e3171e2c261519a00adc2b6b1f64ff60bcdcb8047253ad0084517cd7b0e6001a
hash: 0697ec42ff3b68c5400a0e7dd72ff882cd94bdc9c8406dc8f1728c1e23497ba7
...
---
entry: 4
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: response
  question: Which quantity do you want to explain or predict?
  value: heat
  meaning: heat
  by: given
  stage: problem
digest: 764ca1c8b513ee5f74bc01e34cfaa664a3bcc0b0c5614a73d64f7789c7666a15
previous: 0697ec42ff3b68c5400a0e7dd72ff882cd94bdc9c8406dc8f1728c1e23497ba7
hash: 781553a56122144ecb52fad3da2ee2ab3121244c996eb5337b4a941f9f6ae8e8
...
---
entry: 5
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: fewest_per_category
  about: A category with fewer rows is rare
  value: 3
  source: Konsil's own default
  stage: problem
digest: 24d600fe9968d7b236dc2595dd3eeaaecb5c1d65e80e945dfd632bd38ed58cfe
previous: 781553a56122144ecb52fad3da2ee2ab3121244c996eb5337b4a941f9f6ae8e8
hash: f78194a207acea03643e402cd0d5a7740cd0866ad0f8362dce89597fb7234d42
...
---
entry: 6
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: few_levels
  about: A column with up to this many different values has few
  value: 10
  source: Konsil's own default
  stage: problem
digest: a64ace33eb83d41be31c4710af72f1f30f3f8c77e98929649dca634fe15cc9c1
previous: f78194a207acea03643e402cd0d5a7740cd0866ad0f8362dce89597fb7234d42
hash: 48505d30adb78e25ccd3bcbf630f4dd39a4e4312ec6535377d735b1af1893534
...
---
entry: 7
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: rows_per_level
  about: A category with many levels needs this many rows for each
  value: 10
  source: Konsil's own default
  stage: problem
digest: 075400ce23e94de14dfd485ea0676b2581757aca1b1153fbc010845f64379056
previous: 48505d30adb78e25ccd3bcbf630f4dd39a4e4312ec6535377d735b1af1893534
hash: 348d2fc9407ffe6b48037e7e63173a51aeec117aaf545e6ecfa8b638a1523c82
...
---
entry: 8
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: table
  value:
    rows: 13
    columns:
      columns: [name, kind, unit, missing, censored, unreadable]
      rows:
      - [x1, number, null, 0, 0, 0]
      - [x2, number, null, 0, 0, 0]
      - [x3, number, null, 0, 0, 0]
      - [x4, number, null, 0, 0, 0]
      - [heat, number, null, 0, 0, 0]
  action: table.describe
  inputs:
    data: data
  uses: [data]
  stage: problem
digest: 13e9e8f0e1b248739c7e82e5423d205bef7cc2310007a21e43ee1c0ae3340fff
previous: 348d2fc9407ffe6b48037e7e63173a51aeec117aaf545e6ecfa8b638a1523c82
hash: 4f8f96ffbdd670ecbcf5ad83b302d925ece0c2077214069e97d789cf70be29d1
...
---
entry: 9
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: group_names
  about: Column names that point to periods or sites
  value: [season, year, period, month, site, location, village, region, district, block, batch]
  source: Konsil's own default
  stage: problem
digest: 8506644a45c5b5e29e0f7b82885bdc4aedddf6927a6c736941eb1dfb28f03bef
previous: 4f8f96ffbdd670ecbcf5ad83b302d925ece0c2077214069e97d789cf70be29d1
hash: b5eea3586fee1d2d4da69c22420785c40cc2ae04763edaae36ff525be0014eeb
...
---
entry: 10
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: named_like_group
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [season, year, period, month, site, location, village, region, district, block, batch]
  uses: [data, group_names]
  stage: problem
digest: cf969430e94e3e5acc61374f27a4931da1c784b42ae8ca96dbcd9a37c5e983e8
previous: b5eea3586fee1d2d4da69c22420785c40cc2ae04763edaae36ff525be0014eeb
hash: 4a8bbe0dcd809fa0ba5f8d8cc088576bf180ee1d0a26d801517fe20912165345
...
---
entry: 11
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: sequence_names
  about: Names of amounts that may count 1, 2, 3 and so on, without being identifiers
  value: ['*_year', year_*, week, day, hour, time, age, depth, dose]
  source: Konsil's own default
  stage: problem
digest: 5f7b376e82d01b9308fb5797cf526553b33f2c767c43b97bb0f88f3018f2827d
previous: 4a8bbe0dcd809fa0ba5f8d8cc088576bf180ee1d0a26d801517fe20912165345
hash: 8a3d534e881b845d94a3be92bed31e3b89e033667edbd85180350cbafe3e59d5
...
---
entry: 12
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: named_like_sequence
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: ['*_year', year_*, week, day, hour, time, age, depth, dose]
  uses: [data, sequence_names]
  stage: problem
digest: 5d5a31cc68a4e49e673883a4e8d04d0a6b420e0f3fb90a4ce37747108215361f
previous: 8a3d534e881b845d94a3be92bed31e3b89e033667edbd85180350cbafe3e59d5
hash: b6f0a4256033a1eff529a4c215e3cfa5d30d40c6509d12f9220a54d916498d7b
...
---
entry: 13
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: identifier_share
  about: Text that differs in more than this share of the rows is an identifier
  value: 0.5
  source: Konsil's own default
  stage: problem
digest: 1c0752eaaba1284637f6dac3cb6882076eedcd2dd7a8427797775f8a43cc13c4
previous: b6f0a4256033a1eff529a4c215e3cfa5d30d40c6509d12f9220a54d916498d7b
hash: d184d2c3b4210afc4541f1685b4e80b21fd699cde4a0560d394c2e3bcd3ba937
...
---
entry: 14
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: identifier_names
  about: Column names that point to an identifier
  value: [id, '*_id', id_*, 'no', nr, sample, sample_no, sample_nr, lab_no, lab_nr, plot, plot_no, plot_nr, farm, farm_no,
    field, field_no, site, site_no, subject, patient, household, animal, person, individual, participant, herd, cow, chick,
    tree, school, unit, cluster]
  source: Konsil's own default
  stage: problem
digest: 197649dbbf157dee09e0468911975b9fd5113c912f7c0715ae4f1763f2af6456
previous: d184d2c3b4210afc4541f1685b4e80b21fd699cde4a0560d394c2e3bcd3ba937
hash: 439b2dd0c7ed7bf02ed657a760395dfde0370a8eb19a82bad95cce0709b48d4e
...
---
entry: 15
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: named_like_identifier
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [id, '*_id', id_*, 'no', nr, sample, sample_no, sample_nr, lab_no, lab_nr, plot, plot_no, plot_nr, farm,
      farm_no, field, field_no, site, site_no, subject, patient, household, animal, person, individual, participant, herd,
      cow, chick, tree, school, unit, cluster]
  uses: [data, identifier_names]
  stage: problem
digest: 7482c91927ac839e479e74294568640d76525fcf9ed4314e477b0c15ef5e8244
previous: 439b2dd0c7ed7bf02ed657a760395dfde0370a8eb19a82bad95cce0709b48d4e
hash: 86b2e9e4e31153f47d0019cb5e8bfc9169ca65798d34a932a5ed8c6de34b56ec
...
---
entry: 16
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: treatment_names
  about: Column names that point to what a trial compares
  value: [treatment, trt, variety, cultivar, genotype, gen, hybrid, clone, entry]
  source: Konsil's own default
  stage: problem
digest: 5db8dac3f96969569b491db76141910cbfa36c1ddb35fa972d4371ad2af5db5f
previous: 86b2e9e4e31153f47d0019cb5e8bfc9169ca65798d34a932a5ed8c6de34b56ec
hash: 7bca4376a1f7a820e50b369e6aafda6315302c381fe66ff7d1e12409ec827049
...
---
entry: 17
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: named_like_treatment
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [treatment, trt, variety, cultivar, genotype, gen, hybrid, clone, entry]
  uses: [data, treatment_names]
  stage: problem
digest: 3c0e9a16b660f96e2f47e93d7efaefc349d7fd2784341dd6360f1767701924b6
previous: 7bca4376a1f7a820e50b369e6aafda6315302c381fe66ff7d1e12409ec827049
hash: a08b1db1e1e5c104cac194a10fe23bd3c78032f69852728485bb5e3c8e771636
...
---
entry: 18
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: fewest_unnamed_units
  about: Whole numbers that each repeat equally often are an identifier if there are this many
  value: 30
  source: Konsil's own default
  stage: problem
digest: 25ea0932df34bb8233988ab9fd79c95f720237d07010eba9cd14d2dd69bd1e6c
previous: a08b1db1e1e5c104cac194a10fe23bd3c78032f69852728485bb5e3c8e771636
hash: 0cf196c178e49f8e5e50581381840e7a248caab873998a0524d46973ed87a741
...
---
entry: 19
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: most_missing
  about: Largest share of empty cells in a predictor
  value: 0.3
  source: Konsil's own default
  stage: problem
digest: bb9afe89363d9bef8057402c5245980f35c3e1eaec009a4dab39004bd7e24db4
previous: 0cf196c178e49f8e5e50581381840e7a248caab873998a0524d46973ed87a741
hash: aee375561db50e5410153772572534aa82fcc2e0eaaa313e6e536d2a2bf7815f
...
---
entry: 20
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: giveaway_correlation
  about: A predictor that is correlated more than this with the response may give it away
  value: 0.995
  source: Konsil's own default
  stage: problem
digest: aa856f72310e3d0402e0641d8fb7ef1ee5cfb1aec67106ccf94702cda5f2829b
previous: aee375561db50e5410153772572534aa82fcc2e0eaaa313e6e536d2a2bf7815f
hash: 36948fcf9abc36d2a4b6324b1a527da23eefe1d9dce4d8407bcca83bbf15f475
...
---
entry: 21
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: columns
  about: Looking at each column
  value:
    columns: [name, kind, missing, missing_share, censored, distinct, distinct_share, smallest_group, largest_group, rare_levels,
      whole_numbers, row_counter, minimum, maximum, correlation, is_constant, is_usable, is_code, has_many_levels, is_named_amount,
      is_identifier, repeats, has_unit_name, has_unit_shape, has_few_codes, is_crowded, is_rare, is_sparse, is_sound,
      may_give_away]
    rows:
    - [x1, number, 0, 0, 0, 7, 0.538461538462, 1, 4, 0, true, false, 1, 21, 0.730717471965, false, true, true, false,
      false, false, true, false, false, true, false, false, false, true, false]
    - [x2, number, 0, 0, 0, 12, 0.923076923077, 1, 2, 0, true, false, 26, 71, 0.816252569756, false, true, true, true,
      false, false, true, false, false, false, false, false, false, true, false]
    - [x3, number, 0, 0, 0, 9, 0.692307692308, 1, 3, 0, true, false, 4, 23, -0.534670675491, false, true, true, false,
      false, false, true, false, false, true, false, false, false, true, false]
    - [x4, number, 0, 0, 0, 11, 0.846153846154, 1, 2, 0, true, false, 6, 60, -0.821305037201, false, true, true, true,
      false, false, true, false, false, false, false, false, false, true, false]
  action: regression.screen
  columns:
    is_constant: distinct < 2
    is_usable: kind != 'date' and not is_constant
    is_code: kind == 'factor' or whole_numbers
    has_many_levels: distinct > few_levels and distinct * rows_per_level > table.rows
    is_named_amount: name in named_like_group + named_like_sequence
    is_identifier: is_usable and ( (row_counter and 0 <= minimum <= 1 and not is_named_amount) or (distinct_share > identifier_share
      and (kind == 'factor' or (is_code and name in named_like_identifier))) )
    repeats: is_usable and is_code and not is_identifier
    has_unit_name: repeats and name in named_like_identifier
    has_unit_shape: repeats and name not in named_like_treatment and ( has_many_levels if kind == 'factor' else distinct
      >= fewest_unnamed_units and smallest_group == largest_group > 1 and not is_named_amount )
    has_few_codes: kind == 'number' and repeats and 2 < distinct <= few_levels
    is_crowded: kind == 'factor' and not is_identifier and (has_many_levels or (distinct > few_levels and rare_levels
      > most_rare_levels * distinct))
    is_rare: rare_levels > 0
    is_sparse: is_usable and missing_share > most_missing
    is_sound: is_usable and not (is_identifier or is_crowded or is_sparse)
    may_give_away: is_sound and surely(abs(correlation) > giveaway_correlation)
  inputs:
    data: data
    response: heat
    rare_under: 3
  uses: [data, response, fewest_per_category, few_levels, rows_per_level, table, named_like_group, named_like_sequence,
    identifier_share, named_like_identifier, named_like_treatment, fewest_unnamed_units, most_missing, giveaway_correlation]
  stage: problem
digest: aa33e4c2a9e143b48cc48138974fdea83e6a9a0788b2841a626d798f20613b94
previous: 36948fcf9abc36d2a4b6324b1a527da23eefe1d9dce4d8407bcca83bbf15f475
hash: b745b3e1e26eaf1dc2e48a739f73256b35a6bf35975a25e28113a9447206b7c5
...
---
entry: 22
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: purpose
  question: What will you use the model for?
  value: prediction
  meaning: prediction (predict new cases that are like those in the data)
  by: given
  recommended: prediction
  because: Prediction is the most common purpose, and it asks the least of the data.
  source: Hocking (1976)
  stage: problem
digest: ac76d2256fcf23bb75feb0ae477fc578019fcb7af04fbda76af73c5e71d1303f
previous: b745b3e1e26eaf1dc2e48a739f73256b35a6bf35975a25e28113a9447206b7c5
hash: 37c26558cc7bb7be518beb71ab2b2b45737dd679dbb8a9143df0970104cb2609
...
---
entry: 23
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: problem_statement
  question: In one sentence, what do you want to find out?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Rule P1
  stage: problem
digest: f9d8deedf889366cf9194b3399db85397251d1659336d9c60fd65daa9ae9cb8d
previous: 37c26558cc7bb7be518beb71ab2b2b45737dd679dbb8a9143df0970104cb2609
hash: cc8f9dcad0cdaba860653fa3dfaa626ca3ebaa6d12b8a736740cc365fe23ade4
...
---
entry: 24
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: data_origin
  question: How did the data come about?
  value: unplanned
  meaning: unplanned (the predictors were observed as they happened to be)
  by: recommendation
  recommended: unplanned
  because: This is the careful assumption. Only an experiment can show a cause.
  stage: problem
digest: c2f6bccc3138344177f8d7606c5a799507301e6e9ff2423dcfb29c4c9ea5e872
previous: cc8f9dcad0cdaba860653fa3dfaa626ca3ebaa6d12b8a736740cc365fe23ade4
hash: 7d2eb6c97a24acc4969983b278a6c26ce638b7c0b2fd56539257cf8330c91c98
...
---
entry: 25
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: known_form
  question: Does theory already give the form of the equation?
  value: 'no'
  meaning: no (the form must come from the data)
  by: recommendation
  recommended: 'no'
  because: The true form is seldom known in field data.
  stage: problem
digest: b120597aefb784fb17c22ac3f2ec681a687324730389543bfefc5c8c39fd70b7
previous: 7d2eb6c97a24acc4969983b278a6c26ce638b7c0b2fd56539257cf8330c91c98
hash: b4e83050bf3fb5455f4d1f1396bec085e15f19fd28dc76cf56d420fa7740b5e6
...
---
entry: 26
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: usable_columns
  value: [x1, x2, x3, x4]
  formula: list(columns.name, where=is_usable)
  read:
    list(columns.name, where=is_usable): [x1, x2, x3, x4]
  uses: [columns]
  stage: problem
digest: 7d2c80235f591775109276a680f702290db82edf35449ea3060a858f569bf76e
previous: b4e83050bf3fb5455f4d1f1396bec085e15f19fd28dc76cf56d420fa7740b5e6
hash: fee6367dd9e63d8ec66de5b31b62ff11b19b403db9ecedc94abe2481f858e9d5
...
---
entry: 27
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: likely_units
  value:
    columns: [name, kind, missing, missing_share, censored, distinct, distinct_share, smallest_group, largest_group, rare_levels,
      whole_numbers, row_counter, minimum, maximum, correlation, is_constant, is_usable, is_code, has_many_levels, is_named_amount,
      is_identifier, repeats, has_unit_name, has_unit_shape, has_few_codes, is_crowded, is_rare, is_sparse, is_sound,
      may_give_away]
    rows: []
  formula: rows(columns, where= (has_unit_name and distinct > few_levels) or (has_unit_name and distinct >= fewest_units
    and name not in named_like_group + only_predictor) or (has_unit_shape and data_origin != 'experiment' and name not
    in only_predictor) )
  uses: [columns]
  stage: problem
digest: 2aa878588a3d5cc35317e7e0c63bd442f384226a49e26c5b5b9734d60c910e3b
previous: fee6367dd9e63d8ec66de5b31b62ff11b19b403db9ecedc94abe2481f858e9d5
hash: baeb7bd2b9c0fc85c51f4e5941980e01c0af547ac5f594af5215168b1309c80f
...
---
entry: 28
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: unit_column
  question: Do several rows belong to one unit, such as one farm or one patient? Which column names the unit?
  value: null
  meaning: No, each row is a unit of its own
  by: recommendation
  because: No column looks like an identifier that repeats.
  uses: [columns, likely_units]
  stage: problem
digest: ec47aa0134f27a9213fa3e124784da23f32b6ffe9885b00da9a2ff93529b3c1b
previous: baeb7bd2b9c0fc85c51f4e5941980e01c0af547ac5f594af5215168b1309c80f
hash: 4a5ccaed0f38d3cce8cb07979d88406e299564878c5958414dc18fd7c7e9d4df
...
---
entry: 29
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: sound_columns
  value: [x1, x2, x3, x4]
  formula: list(columns.name, where=is_sound or name in treatments) - first([unit_column], [])
  read:
    list(columns.name, where=is_sound or name in treatments): [x1, x2, x3, x4]
    unit_column: null
  uses: [columns, unit_column]
  stage: problem
digest: 98dfff6e8f085b2667bcaff7cd6be07144b50f76edd25ef802aac13697277865
previous: 4a5ccaed0f38d3cce8cb07979d88406e299564878c5958414dc18fd7c7e9d4df
hash: a7226a73b3782cecc0ed844b9849fc08b4b7cfd3f859b2115961d69b538d68ce
...
---
entry: 30
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: giveaways
  value: []
  formula: list(known_before.name, where=not answer)
  read:
    list(known_before.name, where=not answer): []
  uses: [known_before]
  stage: problem
digest: dd18a8b6906e1ab20410e7906b651c603d07b64dcc8150a83300509eb248ae91
previous: a7226a73b3782cecc0ed844b9849fc08b4b7cfd3f859b2115961d69b538d68ce
hash: 33ac0b75c719e3fa43e9304852b6a4fea312e58c599e3871e431bacddac89ccb
...
---
entry: 31
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: advised_predictors
  about: The columns that Konsil advises to use as predictors
  value: [x1, x2, x3, x4]
  formula: usable_columns if count(usable_columns) == 1 and all(columns.kind == 'number', where=is_usable) else sound_columns
    - giveaways
  read:
    usable_columns: [x1, x2, x3, x4]
    count(usable_columns): 4
    sound_columns: [x1, x2, x3, x4]
    giveaways: []
  uses: [usable_columns, sound_columns, giveaways]
  stage: problem
digest: 7e521c6ef81a4ca97452285804eb5b2f7940ec0a68646d52e8774bef76bce208
previous: 33ac0b75c719e3fa43e9304852b6a4fea312e58c599e3871e431bacddac89ccb
hash: ffaf8d70d75d9cc75fdd09ec3bfd86d0e596053f60feb4266e499c90161d315a
...
---
entry: 32
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: candidates
  question: Which predictors could matter for heat?
  value: [x1, x2, x3, x4]
  meaning: x1, x2, x3 and x4
  by: recommendation
  recommended: [x1, x2, x3, x4]
  because: These are all the columns that can be used safely.
  source: Rule P1
  uses: [data, advised_predictors]
  stage: problem
digest: 13d4f37b823f3439816c4ff546d60819e0136e8caa431bd9e57e9ef3226dba81
previous: ffaf8d70d75d9cc75fdd09ec3bfd86d0e596053f60feb4266e499c90161d315a
hash: 483bc3a704ea90abe1a3556f98526e27539cca07a5bbf38598669ee6941b7f0a
...
---
entry: 33
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: category_names
  about: Column names whose whole numbers are codes and not amounts
  value: [site, location, village, region, district, block, batch, rep, replicate]
  source: Konsil's own default
  stage: problem
digest: cf03aa849b23f3c9880627fa6bc91d96a872c59e6c2aaeb685616b46acd347ce
previous: 483bc3a704ea90abe1a3556f98526e27539cca07a5bbf38598669ee6941b7f0a
hash: 8b711954a0a5ea781f09fdd8f8e415dbf57d417fc640c79eac0fc82a4fa0bf4c
...
---
entry: 34
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: named_like_category
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [site, location, village, region, district, block, batch, rep, replicate, treatment, trt, variety, cultivar,
      genotype, gen, hybrid, clone, entry, id, '*_id', id_*, 'no', nr, sample, sample_no, sample_nr, lab_no, lab_nr, plot,
      plot_no, plot_nr, farm, farm_no, field, field_no, site_no, subject, patient, household, animal, person, individual,
      participant, herd, cow, chick, tree, school, unit, cluster]
  uses: [data, category_names, treatment_names, identifier_names]
  stage: problem
digest: 4b8354be6a55c3b7d9314b5e73266f3eba8f9692f4f46e5c750855eab387ff55
previous: 8b711954a0a5ea781f09fdd8f8e415dbf57d417fc640c79eac0fc82a4fa0bf4c
hash: 90b7105a93d651f5120bfc90d51ca25a589b6aa1b1430af79a04b1780776bd51
...
---
entry: 35
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: named_codes
  value: []
  formula: list(columns.name, where=name in candidates & named_like_category and kind == 'number' and repeats and distinct
    > 2 and distinct_share <= identifier_share)
  read:
    ? list(columns.name, where=name in candidates & named_like_category and kind == 'number' and repeats and distinct
      > 2 and distinct_share <= identifier_share)
    : []
  uses: [columns, candidates, named_like_category]
  stage: problem
digest: b09e2f7362d82cc172af41fa8ead3572b46d03d00c7a0ebe8a8132179ce3ec40
previous: 90b7105a93d651f5120bfc90d51ca25a589b6aa1b1430af79a04b1780776bd51
hash: a9727a09723a28c5c6dc67f622e93f06f395f2d2ce44c3600e1bfe8b6759f977
...
---
entry: 36
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: categories
  question: Which of these hold codes for categories, and not amounts?
  value: []
  meaning: none
  by: recommendation
  because: Konsil cannot tell a code from an amount, so it takes numbers as amounts.
  uses: [columns, candidates, named_codes]
  stage: problem
digest: 76416934e5d97d7ced198d64cc1725c8488ddd49b245db909dcc714523519cca
previous: a9727a09723a28c5c6dc67f622e93f06f395f2d2ce44c3600e1bfe8b6759f977
hash: 02cd9207c0728361253b81022f4596740a01a27011cb7ebfed0c40008c0936e0
...
---
entry: 37
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: forced
  question: Must any predictor stay in the model, whatever the statistics say?
  value: []
  meaning: none
  by: recommendation
  because: With none forced, the data decide.
  source: Rule P2
  stage: problem
digest: 84e6d0b131c8b7d3f256851385f29518942352ce46ce1068a704718b3a7752a3
previous: 02cd9207c0728361253b81022f4596740a01a27011cb7ebfed0c40008c0936e0
hash: 40270582de095b44801721637e1a0ee9cc27608371be4a7a92ac707a5e39278d
...
---
entry: 38
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: squares
  question: Do you expect a curved relation with any predictor?
  value: []
  meaning: none
  by: recommendation
  because: Konsil will look for curves in the residuals anyway.
  stage: problem
digest: eb8a77c4bd1803694032da02948f6dd7a7282a11e2e5fb29f3a59fab51b1e640
previous: 40270582de095b44801721637e1a0ee9cc27608371be4a7a92ac707a5e39278d
hash: af60e05683ec192eb1b2ea367f0746c8ce228e560e2e179364f76cdfe8e6290f
...
---
entry: 39
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: interactions
  question: Does the effect of one predictor depend on another? Write such pairs like a:b, c:d.
  value: []
  meaning: none
  by: recommendation
  because: Konsil tries an interaction only if you propose it.
  stage: problem
digest: bbb51f4a9133af15d09e512084b8127eb8af8a1bec433612fa9010ea21bececc
previous: af60e05683ec192eb1b2ea367f0746c8ce228e560e2e179364f76cdfe8e6290f
hash: 96d4a306b8183a000a9d943f45e9aa4183164a940216be03eda708232e349e72
...
---
entry: 40
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: levers
  value: null
  unknown_because: [levers did not need to be asked.]
  read:
    purpose: prediction
  not_asked: It is asked only if purpose == 'control'.
  uses: [purpose]
  stage: problem
digest: 1a8886c94b56334eb6d71eaac32f6edb0e1addc8b8d926b4282aa38b68265600
previous: 96d4a306b8183a000a9d943f45e9aa4183164a940216be03eda708232e349e72
hash: ebdecdc837377c6edbd84509ecdf438389fcb3c492ed88a2d2f493bfd7d916ef
...
---
entry: 41
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: model_type
  about: The type of model
  value: predictive
  rules:
  - rule: T1
    about: The true form is known, so the model is functional.
    when: known_form != 'no'
    holds: false
    priority: 2
    read:
      known_form: 'no'
    uses: [known_form]
  - rule: T2
    about: The aim is control and the data come from an experiment, so the model is a control model.
    when: purpose == 'control' and data_origin == 'experiment'
    holds: false
    priority: 1
    read:
      purpose: prediction
    uses: [purpose]
  - rule: T4
    about: No other type fits, so the model is predictive.
    holds: true
  stage: problem
digest: 42bd6183356ce20c36db23a443f1c1b02cce7068913155798fc5aaee717c22b9
previous: ebdecdc837377c6edbd84509ecdf438389fcb3c492ed88a2d2f493bfd7d916ef
hash: d08c65ad85a632995e5f3add1b89356e679ae143187ebc381848d37a4a9ccb9b
...
---
entry: 42
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: T1-approximate
  value: false
  check: Form of the equation
  only_if: known_form == 'nonlinear'
  read:
    known_form: 'no'
  applies: false
  uses: [known_form]
  stage: problem
digest: 924901d8d511405fe9d54b47ac5926f723eca0aa104f7a6840b78f2130bc5356
previous: d08c65ad85a632995e5f3add1b89356e679ae143187ebc381848d37a4a9ccb9b
hash: 8262d87b7c8ef0af06cdc2ea853584682a7a873f98745d5fb653db5cdcc80ed8
...
---
entry: 43
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: T2-levers
  value: false
  check: Levers
  only_if: purpose == 'control'
  when: count(candidates - levers) > 0
  read:
    purpose: prediction
  applies: false
  uses: [purpose]
  stage: problem
digest: 2fadd8a67273e48d105506e9b1c4ab6c5492efdb9f11dff85f20ba69b711017e
previous: 8262d87b7c8ef0af06cdc2ea853584682a7a873f98745d5fb653db5cdcc80ed8
hash: bb57d7e39d1376d2198b0ac6af928fbd337d964921eb53f9eac4641b456e9dec
...
---
entry: 44
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: T3
  value: false
  check: Use for control
  only_if: purpose == 'control' and data_origin == 'unplanned'
  read:
    purpose: prediction
  applies: false
  uses: [purpose]
  stage: problem
digest: eecfa9af8d2b294c6bfab86619a89291f3977ad883790d5ee81481af47a790dd
previous: bb57d7e39d1376d2198b0ac6af928fbd337d964921eb53f9eac4641b456e9dec
hash: c529aec9afb3605d27f16fe4f734fe63ab3093b3881f3ce59af1b1e3b59de95d
...
---
entry: 45
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: T9
  value: false
  check: Use for control
  only_if: purpose == 'control'
  read:
    purpose: prediction
  source: Hocking (1976)
  applies: false
  uses: [purpose]
  stage: problem
digest: c201dab55b96d87deb19eff2e88942b051431e321fc6864fef9ef1e4752ac03a
previous: c529aec9afb3605d27f16fe4f734fe63ab3093b3881f3ce59af1b1e3b59de95d
hash: 299aebb33ffc2b73e67fa7a5783ccad7343bad19599a81df7684cb53c52d46c5
...
---
entry: 46
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: T6
  value: true
  check: Where the model holds
  only_if: purpose == 'prediction'
  read:
    purpose: prediction
  source: Hocking (1976)
  uses: [purpose]
  findings:
  - level: note
    text: Predictions hold only for cases like those in the data, and only while conditions stay the same.
  stage: problem
digest: a36f0fc8a67d76da6c56dd4c0bd414febcf789c0fde04c6d7cfd042bab31d78d
previous: 299aebb33ffc2b73e67fa7a5783ccad7343bad19599a81df7684cb53c52d46c5
hash: e4cc85471c552c996fdd6d6d20c8a38d81390d9ece9d48311bf909d675520c44
...
---
entry: 47
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: T7
  value: false
  check: Where the model holds
  only_if: purpose == 'extrapolation'
  read:
    purpose: prediction
  source: Hocking (1976)
  applies: false
  uses: [purpose]
  stage: problem
digest: 1071310ae5f5d1c1ddf9a6dadae6621d1c2ae3c88e04466dd9143ed6c451bbf2
previous: e4cc85471c552c996fdd6d6d20c8a38d81390d9ece9d48311bf909d675520c44
hash: c32a228cfa62abd39c6b00260916fdbd776f0115cad042cdb6b37fc6c7fd255e
...
---
entry: 48
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: T8
  value: false
  check: Dropping terms
  only_if: purpose in ['estimation', 'control']
  read:
    purpose: prediction
  source: Hocking (1976)
  applies: false
  uses: [purpose]
  stage: problem
digest: abef746d18e20e069a4fbdb8379a49bce05330d21791d29e5fcd212415b23d29
previous: c32a228cfa62abd39c6b00260916fdbd776f0115cad042cdb6b37fc6c7fd255e
hash: 8ccbaf7269f53e3265456dc585573b6d06c1032fe7e34084594fbcbb24d7243a
...
---
entry: 49
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: constant-column
  value: false
  check: Columns left out
  only_if: known(data)
  for_each: columns
  when: is_constant
  read:
    is_constant: '4 rows: 4 false'
  uses: [data, columns]
  stage: problem
digest: 99e02634c3c2e6db51f0fa5d8cac9fe8f80f584d4b35bcffda388fed154fe145
previous: 8ccbaf7269f53e3265456dc585573b6d06c1032fe7e34084594fbcbb24d7243a
hash: 6647d9eb5de72dd6d278121173d801f63eaad77d7bda9a304bf1b9c376e51b97
...
---
entry: 50
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: date-column
  value: false
  check: Columns left out
  only_if: known(data)
  for_each: columns
  when: kind == 'date' and not is_constant
  read:
    kind: '4 rows: 4 number'
  uses: [data, columns]
  stage: problem
digest: 08ab07a3ace1ea611d991df145834bbaedb5b2d35ed86820f281832aeacc3981
previous: 6647d9eb5de72dd6d278121173d801f63eaad77d7bda9a304bf1b9c376e51b97
hash: 25d71b67d219ca28751ef7f01ff658e44bdea47739bc4fcfe1611fe59434c026
...
---
entry: 51
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: identifier-column
  value: false
  check: Columns left out
  only_if: known(data)
  for_each: columns
  when: is_identifier and name not in candidates
  read:
    is_identifier: '4 rows: 4 false'
  uses: [data, columns]
  stage: problem
digest: ea8e20d1d05ea830f97273e53e1a3e93fb27c84c604954a150c8deb849cf48ff
previous: 25d71b67d219ca28751ef7f01ff658e44bdea47739bc4fcfe1611fe59434c026
hash: a871403481c8917e6046b30063c9379e677f58a85f23bb450791938ba567afab
...
---
entry: 52
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: identifier-used
  value: false
  check: Identifier among the predictors
  only_if: known(data) and any(columns.is_identifier and columns.name in candidates)
  for_each: columns
  when: is_identifier and name in candidates
  read:
    any(columns.is_identifier and columns.name in candidates): false
  applies: false
  uses: [data, columns]
  stage: problem
digest: f547d2efec509878c1dfe01e8fec70136b8212e1f4714278d46dcab794c6d101
previous: a871403481c8917e6046b30063c9379e677f58a85f23bb450791938ba567afab
hash: d531d87497cbb87794d6c7a9d53316dff17071a9eb96038e44774d146bd0e495
...
---
entry: 53
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: crowded-column
  value: false
  check: Columns left out
  only_if: known(data)
  for_each: columns
  when: is_crowded and not surely(name == unit_column) and name not in treatments
  read:
    is_crowded: '4 rows: 4 false'
  uses: [data, columns]
  stage: problem
digest: c981105a33c7a8f07caafa1746f5de9c5cb57dcb41d5032bbff82ea031abb3f8
previous: d531d87497cbb87794d6c7a9d53316dff17071a9eb96038e44774d146bd0e495
hash: 0fe008ff272c281e3782234fc8b9909a3884569d8f213857d319902be1739e1b
...
---
entry: 54
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: rare-category
  value: false
  check: Rare categories
  only_if: known(data) and any(columns.name in candidates and columns.is_rare)
  for_each: columns
  when: name in candidates and is_rare
  read:
    any(columns.name in candidates and columns.is_rare): false
  applies: false
  uses: [data, columns, candidates]
  stage: problem
digest: cacd589cd347f1111f2d0519ec305e1628412953777a3ed07d0dc90f61540294
previous: 0fe008ff272c281e3782234fc8b9909a3884569d8f213857d319902be1739e1b
hash: 8b9a8eee55d524deacf0b1d00243f26e67bb3d43fe3e0e391075004cb315642e
...
---
entry: 55
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: sparse-column
  value: false
  check: Columns left out
  only_if: known(data)
  for_each: columns
  when: is_sparse and name not in candidates
  read:
    is_sparse: '4 rows: 4 false'
  uses: [data, columns]
  stage: problem
digest: 6eea986b03ba12d3945cb5911319a93162b05b97abfef4397beffd09f92bca55
previous: 8b9a8eee55d524deacf0b1d00243f26e67bb3d43fe3e0e391075004cb315642e
hash: 41f6a2ab7e799c370fba6ff82711ce5f63e2492fc7d5b4efa2df8ce7dcda0aa2
...
---
entry: 56
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: columns-unused
  value: false
  check: Columns left out
  only_if: known(data)
  when: count(columns) > count(candidates)
  read:
    count(columns): 4
    candidates: [x1, x2, x3, x4]
    count(candidates): 4
  passed: Every other column is used as a predictor.
  uses: [data, columns, candidates]
  stage: problem
digest: eeb630ea6264264eddade0b929fc4ea9cfcdb6aaa7ab4fef536b93253c512372
previous: 41f6a2ab7e799c370fba6ff82711ce5f63e2492fc7d5b4efa2df8ce7dcda0aa2
hash: a113f8bb99abaec50f84bd97dfb81eae3596e7a018d41cb3d35c628f78cd9ad9
...
---
entry: 57
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: codes_as_amounts
  value: []
  formula: list(columns.name, where=name in candidates - categories and has_few_codes and not is_named_amount and 0 <=
    minimum and maximum <= few_levels and distinct_share <= identifier_share)
  read:
    ? list(columns.name, where=name in candidates - categories and has_few_codes and not is_named_amount and 0 <= minimum
      and maximum <= few_levels and distinct_share <= identifier_share)
    : []
  uses: [columns, candidates, categories, few_levels]
  stage: problem
digest: d2b1afaceb046f90e64db9fa62f5e6ca9508789672c0fc668c80d649a083d57e
previous: a113f8bb99abaec50f84bd97dfb81eae3596e7a018d41cb3d35c628f78cd9ad9
hash: 56829c26826e6a57c0ed7869261db44ab4c8f396fd68c3be4dcb7c6eaf562814
...
---
entry: 58
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: codes-as-amounts
  value: false
  check: Codes or amounts
  only_if: known(data) and count(codes_as_amounts) > 0
  read:
    codes_as_amounts: []
    count(codes_as_amounts): 0
  applies: false
  uses: [data, codes_as_amounts]
  stage: problem
digest: eaedf1f6caed8d31fe9d5aae93e55e16a05d5e41ca54c0558ae6e8797fac58b3
previous: 56829c26826e6a57c0ed7869261db44ab4c8f396fd68c3be4dcb7c6eaf562814
hash: a2a080faf8ec20e5da717ecb7bcddfef101272445e69c2cc036429ec9952f03d
...
---
entry: 59
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: base
  about: Fixing the rows and the terms on which all models are compared
  value:
    design: a Design
    rows: 13
    rows_lost: 0
    coefficients: 5
    aliased:
      columns: [term, whole_term, partners, relation]
      rows: []
    terms:
      columns: [name, correlation, minimum, maximum, distinct, skewness]
      rows:
      - [x1, 0.730717471965, 1, 21, 7, 0.687675563753]
      - [x2, 0.816252569756, 26, 71, 12, -0.0472623137276]
      - [x3, -0.534670675491, 4, 23, 9, 0.610640625]
      - [x4, -0.821305037201, 6, 60, 11, 0.329596667678]
    response:
      minimum: 72.5
      distinct: 13
      kurtosis: 1.65756112928
  action: regression.prepare
  inputs:
    data: data
    response: heat
    predictors: [x1, x2, x3, x4]
    categories: []
    squares: []
    interactions: []
  uses: [data, response, candidates, categories, squares, interactions]
  stage: problem
digest: a0e586e9742aef226007d289ca9c79ea21e0a2cff6928bf6c783e5f75b7fe46f
previous: a2a080faf8ec20e5da717ecb7bcddfef101272445e69c2cc036429ec9952f03d
hash: 33f89215bf139832394571dd5d4ef5699f2a06b95f418b7128e05f9e5aa28d02
...
---
entry: 60
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: two-valued-response
  value: false
  check: Kind of response
  only_if: known(data) and base.response.distinct == 2
  read:
    base.response.distinct: 13
  applies: false
  uses: [data, base]
  stage: problem
digest: 8c7c604a9a2ceebf0761055e0681f7533e71084c89e8fd0a5fa48419103f2857
previous: 33f89215bf139832394571dd5d4ef5699f2a06b95f418b7128e05f9e5aa28d02
hash: 88ad0c06095521ef13bf8b4839397c84b0f7501123532086326ea9e9ead5c302
...
---
entry: 61
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: giveaway
  value: false
  check: Predictor that gives the response away
  only_if: known(data) and any(columns.may_give_away)
  for_each: columns
  when: may_give_away
  read:
    any(columns.may_give_away): false
  applies: false
  uses: [data, columns]
  stage: problem
digest: d2d2c0b2e0cdd4c8a0fa65708472f5cf54110f9c10d0362034f4a9c4780e0401
previous: 88ad0c06095521ef13bf8b4839397c84b0f7501123532086326ea9e9ead5c302
hash: 2e991f1ef237d8988a1d735d78554f3ca8114ef8db18e661b5dde83d8e9839e8
...
---
entry: 62
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: aliased-column
  value: false
  check: Repeated information
  only_if: known(data)
  for_each: base.aliased
  passed: No predictor is an exact copy or sum of others.
  uses: [data, base]
  stage: problem
digest: 6e40b9d9df608a8d9c10f48136f21daddf17969259a09bed7583a2be1b067a59
previous: 2e991f1ef237d8988a1d735d78554f3ca8114ef8db18e661b5dde83d8e9839e8
hash: f0c7e2fc0457839607b8fa2cd12df12223b1f93a0b6b83246d690c1cf9939176
...
---
entry: 63
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: rows-lost
  value: false
  check: Empty cells
  only_if: known(data)
  when: base.rows_lost > 0
  read:
    base.rows_lost: 0
  passed: All rows are complete (13).
  uses: [data, base]
  stage: problem
digest: 4f0750d5a71176a1f3349699e96332acff4512c6bec39c9fda4fcedea849318a
previous: f0c7e2fc0457839607b8fa2cd12df12223b1f93a0b6b83246d690c1cf9939176
hash: d367c36f73459aa28bdc8e6c2f1a4940ad944ce828a437cc23b25b106926cc7c
...
---
entry: 64
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: gaps
  value:
    columns: [name, missing, censored, rows_saved]
    rows: []
  action: regression.gaps
  inputs:
    data: data
    response: heat
    predictors: [x1, x2, x3, x4]
  uses: [data, response, candidates]
  stage: problem
digest: f71293ba4b7863983de93de16638b80e2edb1adb5dfae159477a9d4ff3b4c79b
previous: d367c36f73459aa28bdc8e6c2f1a4940ad944ce828a437cc23b25b106926cc7c
hash: cce5394f886ccbb32bf2f20c9017997300095cf08e031a6afb74d4068db7ae4a
...
---
entry: 65
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: censored-cells
  value: false
  check: Values below or above a limit
  only_if: known(data) and any(gaps.censored > 0)
  for_each: gaps
  when: censored > 0
  read:
    any(gaps.censored > 0): false
  applies: false
  uses: [data, gaps]
  stage: problem
digest: 7835aa8374b27099531b63251f4cdafb70fb3dfb9b268d760d0e8cfb287ccbda
previous: cce5394f886ccbb32bf2f20c9017997300095cf08e031a6afb74d4068db7ae4a
hash: db39ece9e1a4d47fca43d5a22a90ec396a8a6748fa54e5e5d8c682c79229fb1b
...
---
entry: 66
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: unmeasured
  question: Is there an important variable that you cannot measure? What will you do about it?
  value: null
  meaning: I don't know
  by: recommendation
  stage: problem
digest: 578a609feea2f207f102e5c8f11f61b6932e69a7797ed4f7890d73a178dabc29
previous: db39ece9e1a4d47fca43d5a22a90ec396a8a6748fa54e5e5d8c682c79229fb1b
hash: 115d6fee24ce3dff95f0612e925aaf8e07159b108cb196c739a952ac4ce2cc84
...
---
entry: 67
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P3
  value: null
  unknown_because:
  - 'There is no answer to: "Is there an important variable that you cannot measure? What will you do about it?"'
  check: Variables that cannot be measured
  when: unmeasured != 'none_missing'
  read:
    unmeasured: null
  uses: [unmeasured]
  findings:
  - level: not confirmed
    text: 'There is no answer to: "Is there an important variable that you cannot measure? What will you do about it?"'
  stage: problem
digest: 58fca40f1a083094f6fc8eac92d7a90612009286974939a123b10d4fa4fa6406
previous: 115d6fee24ce3dff95f0612e925aaf8e07159b108cb196c739a952ac4ce2cc84
hash: 112c2c7da619e6f8a977b0882174bb847b611b5bd6adcb4f55f8ab51e3653b07
...
---
entry: 68
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: observed_together
  question: Were the predictors and the response observed together, on the same units?
  value: null
  meaning: I don't know
  by: recommendation
  stage: problem
digest: e2b27ad254388c270172273fe4034bf804508d56cfb37dc8d8b99cb6c712ffb3
previous: 112c2c7da619e6f8a977b0882174bb847b611b5bd6adcb4f55f8ab51e3653b07
hash: b29ec10eb46da12ff3b38bb0fbf2ce742d9374eef0c05a0d8439596305c18215
...
---
entry: 69
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P4
  value: null
  unknown_because:
  - 'There is no answer to: "Were the predictors and the response observed together, on the same units?"'
  check: Observed together
  when: not observed_together
  read:
    observed_together: null
  uses: [observed_together]
  findings:
  - level: not confirmed
    text: 'There is no answer to: "Were the predictors and the response observed together, on the same units?"'
  stage: problem
digest: f1e33d4d11171e727e0ab0b1228ab47839a84603d02198208b5bd0ebc49bb1ce
previous: b29ec10eb46da12ff3b38bb0fbf2ce742d9374eef0c05a0d8439596305c18215
hash: 54d0c2872ca97d89367e5551b8ce422e931efd82986129b86d4aabf8704ec957
...
---
entry: 70
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P5-predictors
  value: false
  check: Enough to work with
  only_if: known(data)
  when: count(base.terms) == 0
  read:
    count(base.terms): 4
  uses: [data, base]
  stage: problem
digest: ff8aefa4a2b7dab21c251f917cf2da26a783df1ba6d4680592c54cf42fbdf95b
previous: 54d0c2872ca97d89367e5551b8ce422e931efd82986129b86d4aabf8704ec957
hash: 6140bd10df6791f70ee9af6c3ecae5440a70c34010a4e29d5561b5bd5c4e0ed4
...
---
entry: 71
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: fewest_rows
  about: Fewest complete rows for any model
  value: 8
  source: Konsil's own default
  stage: problem
digest: 99f40d57228679db31f258e259c02d3d2d7319e91bd406d99b4427cbb6376b3a
previous: 6140bd10df6791f70ee9af6c3ecae5440a70c34010a4e29d5561b5bd5c4e0ed4
hash: 4dbab2902c7b382d4a9d8e44130f75484e687dfde7ba6ddffaf0046d8d364c82
...
---
entry: 72
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P5-rows
  value: false
  check: Enough to work with
  only_if: known(data)
  when: base.rows < fewest_rows
  read:
    base.rows: 13
    fewest_rows: 8
  passed: There is enough to work with (13 complete rows, 4 terms).
  uses: [data, base, fewest_rows]
  stage: problem
digest: 0eae5f310fd466387404a79671aa1ad74ef3ecc54cae6377b6ba07c0a1b7bd1a
previous: 4dbab2902c7b382d4a9d8e44130f75484e687dfde7ba6ddffaf0046d8d364c82
hash: c4836439b75a5c0ce8b79f41fdac941b1838da9659c4a80816b23927cea2d5fe
...
---
entry: 73
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: unit_is_term
  about: Whether each unit has a coefficient of its own
  value: false
  formula: surely(unit_column in candidates & (categories + list(columns.name, where=kind == 'factor')))
  read:
    unit_column: null
    candidates: [x1, x2, x3, x4]
    categories: []
    list(columns.name, where=kind == 'factor'): []
  uses: [unit_column, candidates, categories, columns]
  stage: problem
digest: 292f9161e3a455de1b8b31de9923863442064ddade8d026f4476c476cc22cbaa
previous: c4836439b75a5c0ce8b79f41fdac941b1838da9659c4a80816b23927cea2d5fe
hash: 681604ce7be0da75e1b602356315cf805fd09d6fa4d5f48e3eea84c3ab87a530
...
---
entry: 74
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: unit
  about: The column whose rows stay together in every test
  value: null
  unknown_because:
  - 'There is no answer to: "Do several rows belong to one unit, such as one farm or one patient? Which column names the
    unit?"'
  formula: unknown if unit_is_term else unit_column
  read:
    unit_is_term: false
    unit_column: null
  uses: [unit_is_term, unit_column]
  stage: problem
digest: 9e66412f209b3e355d1170a1b787fc0947136e86943ac09e2e91be7c0dc61348
previous: 681604ce7be0da75e1b602356315cf805fd09d6fa4d5f48e3eea84c3ab87a530
hash: bff16653c871867be9de041c5c85de822ed56da0d96c4ef9a88d6111bdd475a2
...
---
entry: 75
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: shared-unit
  value: false
  check: Rows that share a unit
  only_if: known(unit)
  read:
    unit: null
  applies: false
  uses: [unit]
  stage: problem
digest: 610e8636f46452ea122fb96a75031aabf8ba8416d9463f3e3a2563cee1031aa4
previous: bff16653c871867be9de041c5c85de822ed56da0d96c4ef9a88d6111bdd475a2
hash: a97ff756b929e58e76980baa67c04b2eafc6ba414bb0fcd249a85e0901848e30
...
---
entry: 76
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: unit-as-predictor
  value: false
  check: Rows that share a unit
  only_if: unit_is_term
  read:
    unit_is_term: false
  applies: false
  uses: [unit_is_term]
  stage: problem
digest: ceba41782442df86d4367c7f7ed693df3acc81d14139a2bda5205e51348c1714
previous: a97ff756b929e58e76980baa67c04b2eafc6ba414bb0fcd249a85e0901848e30
hash: ca97e010e5ebc2dbda6784e3c32edbfda0a47cf3aa2c75c5272127c358fb5382
...
---
entry: 77
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: fewest_units
  about: Fewest units from which anything can be said about other units
  value: 5
  source: Konsil's own default
  stage: problem
digest: d1753c7a613f2e8aac4d66af4c82837c397d8e8c589277b682c6b6fcbb3f0698
previous: ca97e010e5ebc2dbda6784e3c32edbfda0a47cf3aa2c75c5272127c358fb5382
hash: b707e42be601735e2b3159828f987518166fcaa19c69e779da50ff1df39864d3
...
---
entry: 78
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: unit_count
  value: null
  unknown_because:
  - 'There is no answer to: "Do several rows belong to one unit, such as one farm or one patient? Which column names the
    unit?"'
  action: regression.count_units
  inputs:
    design: base.design
    data: data
    unit: null
  uses: [base, data, unit]
  stage: problem
digest: fee897411055ea078a2e5c680d1da83d82aaae4ce59a36be113b524e91159963
previous: b707e42be601735e2b3159828f987518166fcaa19c69e779da50ff1df39864d3
hash: fd3469b57cde42ecce51ff645dd64cadb43ca1277789e48033e0f58d620f887a
...
---
entry: 79
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: ample_units
  about: With fewer units, clustered standard errors are uncertain
  value: 30
  source: Konsil's own default
  stage: problem
digest: 3fc335d458f9a7c9e5ace4f489a074f983b0b21cb4a7832f310f9f8e8a975f72
previous: fd3469b57cde42ecce51ff645dd64cadb43ca1277789e48033e0f58d620f887a
hash: e1ad2e9f07a0981a1973e91939bf43333ad8017c5ceb1b23e3a9c2840beba756
...
---
entry: 80
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: few-units
  value: false
  check: Rows that share a unit
  only_if: surely(fewest_units <= unit_count < ample_units)
  read:
    fewest_units: 5
    unit_count: null
    ample_units: 30
  applies: false
  uses: [fewest_units, unit_count, ample_units]
  stage: problem
digest: e06df1c39f99effee141dfe0794fa74c4337df5ae5102eb50a55997d76f85f23
previous: e1ad2e9f07a0981a1973e91939bf43333ad8017c5ceb1b23e3a9c2840beba756
hash: 3c078aec2a8d7ec2b61a878847b45d4f3c5a8c7e8f30322aeab735da8e03584b
...
---
entry: 81
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P5-units
  value: false
  check: Enough to work with
  only_if: surely(unit_count < fewest_units)
  read:
    unit_count: null
    fewest_units: 5
  applies: false
  uses: [unit_count, fewest_units]
  stage: problem
digest: 2a5dcc849c19eee137fd9f82a655e4bd586e352dfb56991a1ecdbfc03659c576
previous: 3c078aec2a8d7ec2b61a878847b45d4f3c5a8c7e8f30322aeab735da8e03584b
hash: ca76ea28b99edecef52f96f3d036d09a94db487eb6cd996812d57b0439193bba
...
---
entry: 82
time: 2027-01-04T13:51:11Z
kind: checkpoint
body:
  name: feasibility
  question: Can the problem be solved with what you have?
  value: go_on
  meaning: Yes, go on
  by: recommendation
  recommended: go_on
  because: Nothing stands in the way.
  source: Draper and Smith (1981), rule P5
  stage: problem
digest: 6df812e1d884131f24a3cebb63ac8a49905f5845eb198c50f6f7f7eceef79780
previous: ca76ea28b99edecef52f96f3d036d09a94db487eb6cd996812d57b0439193bba
hash: 5a3b4269ba9e072a08d32191b5259a3b0d80b9cc8e78736daa5790ef84ca7b85
...
---
entry: 83
time: 2027-01-04T13:51:11Z
kind: stage
body:
  name: planning
  title: Planning
  number: 2
  of: 4
  about: A first look at the data, and the goal of the project.
digest: 8596f83fa79cfd689380e99eb56202c72235d642dc5a7679b9f9b2609dbb091a
previous: 5a3b4269ba9e072a08d32191b5259a3b0d80b9cc8e78736daa5790ef84ca7b85
hash: 1b55e5632b616c95100bdf8cde4aeb7d625d679d0de3c068f99bb0e0c76bcfc4
...
---
entry: 84
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: large_correlation
  about: Size of a large correlation with the response
  value: 0.5
  source: Cohen (1988)
  stage: planning
digest: 96a77c8534b765ab2efb632dda6d6bf00224f44af7f64301985e059bf5ddd732
previous: 1b55e5632b616c95100bdf8cde4aeb7d625d679d0de3c068f99bb0e0c76bcfc4
hash: 507fe66f1279ab617c178e7e3c16cdb449165681fcd02cae176e3da1d4bbcf84
...
---
entry: 85
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P7
  value: true
  check: Relations with the response
  only_if: known(data) and any(surely(abs(base.terms.correlation) >= large_correlation))
  read:
    any(surely(abs(base.terms.correlation) >= large_correlation)): true
  uses: [data, base, large_correlation, response]
  findings:
  - level: note
    text: heat is strongly related to x4, x2, x1 and x3 (correlations up to 0.82 in size).
  stage: planning
digest: efe9f1e6f8f347dfb78cc83fe95f63f28cc594902ad498d0ec366147b3f52df3
previous: 507fe66f1279ab617c178e7e3c16cdb449165681fcd02cae176e3da1d4bbcf84
hash: 0ed0a34cd765657bc62a3ee55eea0427660b0970bbd7f8ef4e59ff3cc02e7ae9
...
---
entry: 86
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P8
  value: false
  check: Relations with the response
  only_if: known(data) and any(known(base.terms.correlation))
  when: not any(surely(abs(base.terms.correlation) >= large_correlation))
  read:
    any(known(base.terms.correlation)): true
    any(surely(abs(base.terms.correlation) >= large_correlation)): true
  uses: [data, base, large_correlation]
  stage: planning
digest: d5046dcd170cc9444b370114c5c4dd8d18cd42be6cdd1d23910982bf8f24b01c
previous: 0ed0a34cd765657bc62a3ee55eea0427660b0970bbd7f8ef4e59ff3cc02e7ae9
hash: 38946e2a2b7a703da9e6b236b0e90cf3f825dc3688d8bfd9521ae214ed14c794
...
---
entry: 87
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: spare_rows
  about: Rows that the full model needs beyond its coefficients
  value: 5
  source: Konsil's own default
  stage: planning
digest: 76bd620e2eca4605f72721cb992f74312fb0b2b41eee3904ea29f5fc7e08b890
previous: 38946e2a2b7a703da9e6b236b0e90cf3f825dc3688d8bfd9521ae214ed14c794
hash: 8f5504f04bd811c5fbec8f4c38ad144c2d876b60c9bfb3d4f21a285320f67244
...
---
entry: 88
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: base_is_estimable
  about: Whether there are enough rows to fit all the predictors at once
  value: true
  formula: base.rows - base.coefficients >= spare_rows
  read:
    base.rows: 13
    base.coefficients: 5
    spare_rows: 5
  uses: [base, spare_rows]
  stage: planning
digest: c4e3beba15b8b5cd75fcfe4e0bbccda98fa57c9b241bdeac42a67c3346a4f00b
previous: 8f5504f04bd811c5fbec8f4c38ad144c2d876b60c9bfb3d4f21a285320f67244
hash: a8577b83d2163347440334dd976b30df8cb0d269709a27fb44031ab07b97c837
...
---
entry: 89
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: base_fit
  about: Fitting all the predictors at once
  value:
    fit: a Fit
    equation: heat = 62.405 + 1.5511 × x1 + 0.51017 × x2 + 0.10191 × x3 - 0.14406 × x4
    terms: [x1, x2, x3, x4]
    predictors: [x1, x2, x3, x4]
    rows: 13
    coefficients: 5
    exact: false
    rss: 47.8636393505
    s: 2.44600795559
    r_squared: 0.982375620408
    adjusted_r_squared: 0.973563430612
    f: 111.479171821
    p: 4.7561817456e-07
  action: regression.fit
  inputs:
    design: base.design
  uses: [base]
  stage: planning
digest: 3d94dc847b00aba7085aeeab544e8b003a9692d8f77f8a59d3b73cf38d87f5d4
previous: a8577b83d2163347440334dd976b30df8cb0d269709a27fb44031ab07b97c837
hash: 7aaf6299270aa9815ea354c0a0f9fb627a07bfb500b327f41cdea0830a4132ae
...
---
entry: 90
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: kurtosis_limit
  about: A response with a larger kurtosis has long tails, so the test for a relation uses its ranks
  value: 4
  source: Konsil's own default
  stage: planning
digest: cf188b5bc4f938567e7d6d302e588743e4c9780e099d44e784554b50118c47b7
previous: 7aaf6299270aa9815ea354c0a0f9fb627a07bfb500b327f41cdea0830a4132ae
hash: 32ea0128c32aba90dc3a3a39143fe018eaf810b2425578ca9ec18a58d9534c7a
...
---
entry: 91
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: evidence
  about: Testing for any relation at all
  value:
    together: 4.7561817456e-07
    alone: 0.00230492726595
    ranks: 0.00404528636562
    humps: 1
  action: regression.evidence
  inputs:
    design: base.design
    spare_rows: 5
    ranked: false
    data: data
    unit: null
  uses: [base, spare_rows, kurtosis_limit, data, unit]
  stage: planning
digest: 3ae79efafa2c35349ada4e1b403e3d390c127e5145fe589b78072276a0a055a7
previous: 32ea0128c32aba90dc3a3a39143fe018eaf810b2425578ca9ec18a58d9534c7a
hash: 1dbf0193e32324873a00f1e7122e1a9335b5aeeb5c3ea0d25ce6549129a7e71c
...
---
entry: 92
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: straight_p
  about: The chance of a straight relation this strong in pure noise
  value: 9.51236349119e-07
  formula: 2 * min(evidence.together, evidence.alone) if known(evidence.together) else first(evidence.alone, 1)
  read:
    evidence.together: 4.7561817456e-07
    evidence.alone: 0.00230492726595
  uses: [evidence]
  stage: planning
digest: cb9465bce84479f9cc7670dc6eed2359c3807484d57e8523f73680ad807c207a
previous: 1dbf0193e32324873a00f1e7122e1a9335b5aeeb5c3ea0d25ce6549129a7e71c
hash: c9247fe71edf774fb52381c26ec69b8200ca4e9d62412174ec01552f2ff4f127
...
---
entry: 93
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: linear_share
  about: Share of the significance level that the test for a relation spends on straight relations; the rest is for curves
  value: 0.8
  source: Konsil's own default
  stage: planning
digest: 320b673201d859c698a5ee3eb54d0feb74721f982f6b07068f55e0179b3ad1e9
previous: c9247fe71edf774fb52381c26ec69b8200ca4e9d62412174ec01552f2ff4f127
hash: c22610d568f5fc68cbd1897e55669ee1bd0dcb453b87514edc6c7ed882c58e1a
...
---
entry: 94
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: curved_p
  about: The chance of a curve or a hump this strong in pure noise
  value: 0.00809057273123
  formula: 2 * min(first(evidence.ranks, 1), first(evidence.humps, 1))
  read:
    evidence.ranks: 0.00404528636562
    evidence.humps: 1
  uses: [evidence]
  stage: planning
digest: 385d713189146c0d26cc294d58016a8a4fa4490e8ca6fc752b65ccd16982ac66
previous: c22610d568f5fc68cbd1897e55669ee1bd0dcb453b87514edc6c7ed882c58e1a
hash: e431b53da5dd4c20b68f512b9194931f602a451cc234fbffd9e16429a6c26639
...
---
entry: 95
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: evidence_p
  about: The chance of a relation this strong in pure noise. The tests share the significance level between them
  value: 1.1890454364e-06
  formula: 0 if base_is_estimable and base_fit.exact and not known(unit) else min(1, straight_p / linear_share, curved_p
    / (1 - linear_share))
  read:
    base_is_estimable: true
    base_fit.exact: false
    straight_p: 9.51236349119e-07
    linear_share: 0.8
    curved_p: 0.00809057273123
  uses: [base_is_estimable, base_fit, straight_p, linear_share, curved_p]
  stage: planning
digest: 07b8178074909587b59b7d6e252451367cfcc085e627775f62d7d9e0b4870b7d
previous: e431b53da5dd4c20b68f512b9194931f602a451cc234fbffd9e16429a6c26639
hash: cb762efd8b655bd406c28d65a41328cd8960a39bac655721a61db9024e686e43
...
---
entry: 96
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: significance
  about: A test fails when its p-value is under this
  value: 0.05
  source: Konsil's own default
  stage: planning
digest: 35806020cafb498b2f272970c5a1e687301f1c389eb46f50080534b1653ff36d
previous: cb762efd8b655bd406c28d65a41328cd8960a39bac655721a61db9024e686e43
hash: 9004f6b1eb8ca2d05de86cb948527a69e14b1cada54772f43b21e20b1fcbf20a
...
---
entry: 97
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P9
  value: false
  check: Evidence of a relation
  only_if: known(data)
  when: evidence_p > significance
  read:
    evidence_p: 1.1890454364e-06
    significance: 0.05
  passed: The relation is too strong to be chance (p under 0.0001).
  uses: [data, evidence_p, significance]
  stage: planning
digest: 3f40f8364c79b1195370942f8afa1c2cd1bfecbcb7b590bef2c6807566e9f12b
previous: 9004f6b1eb8ca2d05de86cb948527a69e14b1cada54772f43b21e20b1fcbf20a
hash: 8db67b4dba8450c616a6eb13878cb9998aa46c0259d83248aadd674c90125faf
...
---
entry: 98
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: vif_limit
  about: Largest acceptable variance inflation factor (VIF)
  value: 10
  source: Marquardt (1970)
  stage: planning
digest: 39d69663e55a5f820b8958febc72ce6abc751d289eee945dc128b28511b3d222
previous: 8db67b4dba8450c616a6eb13878cb9998aa46c0259d83248aadd674c90125faf
hash: 2bfcc07ef5cfce0dcee8551bebb4a44b9318f2de6272ee8852abf30a4e558078
...
---
entry: 99
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: base_collinearity
  value:
    columns: [name, vif, gvif, partners]
    rows:
    - - x1
      - 38.4962114906
      - 38.4962114906
      - [x3, x4, x2]
    - - x2
      - 254.423165851
      - 254.423165851
      - [x4]
    - - x3
      - 46.8683863336
      - 46.8683863336
      - [x1, x4, x2]
    - - x4
      - 282.512864789
      - 282.512864789
      - [x2]
  action: regression.collinearity
  inputs:
    fit: base_fit.fit
    limit: 10
  uses: [base_fit, vif_limit]
  stage: planning
digest: b81d7aaadcdda270471be8528e45a2e2070e95134ffe2fe7e1a32fdcec8818f4
previous: 2bfcc07ef5cfce0dcee8551bebb4a44b9318f2de6272ee8852abf30a4e558078
hash: ed13b77d6b1fe26052b83d73ef17c3f7a30a9f3a8f60009ec5b6b6dc326efe18
...
---
entry: 100
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: overlapping
  value: [x4, x2, x3, x1]
  formula: list(base_collinearity.name, where=surely(vif > vif_limit), by=-vif)
  read:
    list(base_collinearity.name, where=surely(vif > vif_limit), by=-vif): [x4, x2, x3, x1]
  uses: [base_collinearity, vif_limit]
  stage: planning
digest: 25f8024a47a0478013ca1a92c15cbc22fc5ad988c7f65bf13398054b026d42ab
previous: ed13b77d6b1fe26052b83d73ef17c3f7a30a9f3a8f60009ec5b6b6dc326efe18
hash: 2cfe031c2f71e9d3782ad38457f8131437508d8f057a07ddb7ba451bf5d15fd4
...
---
entry: 101
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: most_overlapping
  value: x4
  formula: best(base_collinearity.name, where=name in overlapping, by=-vif)
  read:
    its name: x4
    its base_collinearity.name: x4
    its vif: 282.512864789
    best(base_collinearity.name, where=name in overlapping, by=-vif): x4
  uses: [base_collinearity, overlapping]
  stage: planning
digest: d3495f2786e8133eebcd4dc1c4a1f0a8a30158872a4b549481c7c89439b9afd4
previous: 2cfe031c2f71e9d3782ad38457f8131437508d8f057a07ddb7ba451bf5d15fd4
hash: c61f246a1753bec65e0609c19053b0a66642779da58892cfb397bb35d3925859
...
---
entry: 102
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: others_overlap
  value: The same goes for x2, x3 and x1.
  formula: The same goes for {overlapping - [most_overlapping]}.
  read:
    overlapping: [x4, x2, x3, x1]
    most_overlapping: x4
  uses: [overlapping, most_overlapping]
  stage: planning
digest: 0d76d6611150a380af20c99d1734be9fe4f6500059f24072c3ff27b280de0ae7
previous: c61f246a1753bec65e0609c19053b0a66642779da58892cfb397bb35d3925859
hash: 56dc1e5bfc9421096eca6b2a80b527a8a8c56c8f3dd27de257280d6d356464b7
...
---
entry: 103
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P6
  value: true
  check: Predictors that overlap
  only_if: known(data) and base_is_estimable and count(base.terms) > 1
  when: any(base_collinearity.vif > vif_limit)
  read:
    base_is_estimable: true
    count(base.terms): 4
    any(base_collinearity.vif > vif_limit): true
  uses: [data, base_is_estimable, base, base_collinearity, vif_limit, most_overlapping, overlapping, others_overlap]
  findings:
  - level: caution
    text: x4 can almost be worked out from x2, so its own effect is poorly measured (VIF 283, limit 10). The same goes
      for x2, x3 and x1.
  stage: planning
digest: 99f46410a521b03120e865c08249b2440bc20a61d1d2e9260c2bc7beaeca8bfa
previous: 56dc1e5bfc9421096eca6b2a80b527a8a8c56c8f3dd27de257280d6d356464b7
hash: 99cff92f8607124c8010e8b1ffc082ff219d720436dddf3cae7acd8923d51a1c
...
---
entry: 104
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: twin_correlation
  about: Two predictors move together from this size of correlation
  value: 0.9
  source: Konsil's own default
  stage: planning
digest: 9e683e39cef0585c9b5d628fa7ec0ae37a2edeede152efc908514c0d3d6bb385
previous: 99cff92f8607124c8010e8b1ffc082ff219d720436dddf3cae7acd8923d51a1c
hash: cab63fa98a1ed146aedd3aac49558822de4edaed27ccf4d33e43c7059248c728
...
---
entry: 105
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: base_twins
  value:
    columns: [first, second, correlation]
    rows:
    - [x2, x4, -0.972954998907]
  action: regression.correlated_pairs
  inputs:
    design: base.design
    at_least: 0.9
  uses: [base, twin_correlation]
  stage: planning
digest: de5401b013603b5703acf5bf8441d57654adbaa45b560d76cc555e889c3f7756
previous: cab63fa98a1ed146aedd3aac49558822de4edaed27ccf4d33e43c7059248c728
hash: bea2eed91db4cb73831e690dcc4dd4a2d484f10efd22945d6184218501749c69
...
---
entry: 106
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: U3
  value: true
  check: Predictors that move together
  only_if: known(data) and count(base.terms) > 1
  when: count(base_twins) > 0
  read:
    count(base.terms): 4
    count(base_twins): 1
  uses: [data, base, base_twins]
  findings:
  - level: caution
    text: x2 and x4 move together, so their separate effects cannot be told apart (correlation -0.97).
  stage: planning
digest: 9ab33371a8cf21485a523157ca6ad5c064656ca6670a92a899739b2c69bf76f9
previous: bea2eed91db4cb73831e690dcc4dd4a2d484f10efd22945d6184218501749c69
hash: 290ce358351c8bb932eeb61dcd8be05dd28947f8402ec9fcd2628bfa2d86a23f
...
---
entry: 107
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: error_goal
  question: How large may a typical prediction error of heat be, for the model to be useful?
  value: null
  meaning: No set goal; the model must only beat the mean
  by: recommendation
  source: Rule P10
  stage: planning
digest: f4336243a9c783a21ca6103ed30c1060d5b535e1d9d8d59b8e4eb48e55f33014
previous: 290ce358351c8bb932eeb61dcd8be05dd28947f8402ec9fcd2628bfa2d86a23f
hash: 728aceaf3bfa2db742df9aa7c5fb7325291717ec3fc8d356c67ac2a83c492161
...
---
entry: 108
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: owner
  question: Who is responsible for the model?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Rule P10
  stage: planning
digest: 97f0d548ccd76e5c4757333e747e41a2e8e3609fb2658c7358aabe92a89a1d2d
previous: 728aceaf3bfa2db742df9aa7c5fb7325291717ec3fc8d356c67ac2a83c492161
hash: eeaf9a38d5bc45c2248f39ca48024b3260428c6d7c742783888a0f6efb042271
...
---
entry: 109
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: timetable
  question: By when is the model needed?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Rule P10
  stage: planning
digest: 4a25f8af718f3417e6d8fbd83a8361988cb4a6a31129a2412ee09706ccb71362
previous: eeaf9a38d5bc45c2248f39ca48024b3260428c6d7c742783888a0f6efb042271
hash: 142c206deddf327f25b3c2973426004671a30119b23e48b360c07d6f0b3a4a25
...
---
entry: 110
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: budget
  question: What is the budget?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Rule P10
  stage: planning
digest: 7d4f8ac863a123a74973a236d927c49bd68314e4974e3245c4eb7aef80eed092
previous: 142c206deddf327f25b3c2973426004671a30119b23e48b360c07d6f0b3a4a25
hash: dba46d39b98d650da23594e349a188a115cc0a57b2bcf471fd18f4888545faa3
...
---
entry: 111
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: P8-cause
  value: false
  check: Why the relations are weak
  only_if: surely(fired('P8'))
  when: variable_missing or not ranges_wide
  read:
    fired('P8'): false
  applies: false
  uses: [P8]
  stage: planning
digest: 044f8dbb839eac20b6b85a23c43c66490fbf89f7014f978d3761db199de4f8ec
previous: dba46d39b98d650da23594e349a188a115cc0a57b2bcf471fd18f4888545faa3
hash: ca84b7367a609723e57a9248f43c7f8b48b64fceacc628ce541e58e3a2813cda
...
---
entry: 112
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: U1
  value: true
  check: Unplanned data
  when: data_origin == 'unplanned'
  read:
    data_origin: unplanned
  source: Draper and Smith (1981)
  uses: [data_origin]
  findings:
  - level: caution
    text: The data are not from an experiment. Something that was not measured may lie behind a relation, and it may change
      without notice.
  stage: planning
digest: 057199aa00ee05d4f9483221d5f12a9d157193968675cb8af32ec925936d8d41
previous: ca84b7367a609723e57a9248f43c7f8b48b64fceacc628ce541e58e3a2813cda
hash: 01add7216a79e1ce0fa9804f2ff699f3e765cbccf74577880c404de3ca2a1e36
...
---
entry: 113
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: held_narrow
  question: Did any predictor vary less in these data than it does in practice?
  value: null
  meaning: I don't know
  by: recommendation
  uses: [data]
  stage: planning
digest: dbd5637eaa6d1eb475d92a78da03d300dfaa5f13365e588f1a3f652f6354cd11
previous: 01add7216a79e1ce0fa9804f2ff699f3e765cbccf74577880c404de3ca2a1e36
hash: 4d86fcaff738359b01a68a8dc6c68fc8d2f63ee3e7fe28122ae4d9cdc289b7a3
...
---
entry: 114
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: U2
  value: null
  unknown_because:
  - 'There is no answer to: "Did any predictor vary less in these data than it does in practice?"'
  check: Narrow ranges
  only_if: known(data)
  for_each: usual_width
  when: maximum - minimum < narrow_share * answer
  uses: [data, usual_width]
  findings:
  - level: not confirmed
    text: 'There is no answer to: "Did any predictor vary less in these data than it does in practice?"'
  stage: planning
digest: 2aa1d73e7db58291a67dd1fb8b97fcb8a9eb33e88d014cf81ed74960457d434c
previous: 4d86fcaff738359b01a68a8dc6c68fc8d2f63ee3e7fe28122ae4d9cdc289b7a3
hash: 3d310ce38a43ac412937c279930139df1a099809f927aac31ed1aff235ac8ad5
...
---
entry: 115
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: U4
  value: true
  check: Designed experiment
  only_if: fired('U1') or surely(fired('U2')) or surely(fired('U3'))
  read:
    fired('U1'): true
  uses: [U1]
  findings:
  - level: note
    text: A designed experiment would remove these doubts. It sets each predictor by itself, over a wide range.
  stage: planning
digest: 1de26091f3850aa341da901b34457040053a3e506b28daf10098bea57aa761ea
previous: 3d310ce38a43ac412937c279930139df1a099809f927aac31ed1aff235ac8ad5
hash: f9280f5078dbe9ea752c658829ffc958b8a895026614b774f693a144efd24130
...
---
entry: 116
time: 2027-01-04T13:51:11Z
kind: checkpoint
body:
  name: approval
  question: Is the project approved?
  value: go_on
  meaning: Yes, develop the model
  by: recommendation
  recommended: go_on
  because: Nothing stands in the way.
  situation: a8b1e1450272
  source: Draper and Smith (1981), rule P11
  stage: planning
digest: 78d5b6616a77156823b1bb80fc118f7a32ae0cd2741b5b8d2397c1e1a7de6ec9
previous: f9280f5078dbe9ea752c658829ffc958b8a895026614b774f693a144efd24130
hash: 0f206a553e8597acc57074b5380b0a684ce3dab3538e8176c18a24af57e2621e
...
---
entry: 117
time: 2027-01-04T13:51:11Z
kind: stage
body:
  name: development
  title: Development
  number: 3
  of: 4
  about: Check the data, choose the scales and the terms, and measure the error on new data.
digest: a4e16e7e02061a0be9040f228de462666a94f7b21abcf1bd45e5cf9acff9f74a
previous: 0f206a553e8597acc57074b5380b0a684ce3dab3538e8176c18a24af57e2621e
hash: 8285493d8a68828af6868596aa53b01bea63cc4e804a1b37dc6eb66d98ee1874
...
---
entry: 118
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: suspect_distance
  about: A cell is suspect beyond this many scaled MADs from the median
  value: 5
  source: Konsil's own default
  stage: development
digest: b2452f0b6c62981dbf0b798f00df769dd069cd1974c05dd25aa3650b262af764
previous: 8285493d8a68828af6868596aa53b01bea63cc4e804a1b37dc6eb66d98ee1874
hash: 51c44ff213f4e287ec62e9169351aa4b8ddc80c60ae920714342adb01baf8429
...
---
entry: 119
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: skew_limit
  about: A column with a larger skewness is skewed
  value: 1
  source: Konsil's own default
  stage: development
digest: 8fb03ebec6b9cfe1fd8c3604c2f6f844473e4fa2b4347ba15287ea77450668b0
previous: 51c44ff213f4e287ec62e9169351aa4b8ddc80c60ae920714342adb01baf8429
hash: d47b0051bdad2197c6d07a942e896a04a9aa69cbdb44124794a41fe91fbde4a5
...
---
entry: 120
time: 2027-01-04T13:51:11Z
kind: action
body:
  name: suspects
  about: Looking for suspect cells
  value:
    columns: [column, row, value, median, distance]
    rows: []
  action: regression.suspect_cells
  inputs:
    data: data
    columns: [heat, x1, x2, x3, x4]
    beyond: 5
    skew_limit: 1
  uses: [data, response, candidates, categories, suspect_distance, skew_limit]
  stage: development
digest: eeb85c99c95665e38acc8d7b318c6935bba7d3a7d4f20e897967c85dedf323ba
previous: d47b0051bdad2197c6d07a942e896a04a9aa69cbdb44124794a41fe91fbde4a5
hash: 0fd0b405fd51207e50141197952e430640f9735af2fc0d4042017bae83a39a6d
...
---
entry: 121
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: D1
  value: false
  check: Suspect values
  when: count(suspects) > 0
  read:
    count(suspects): 0
  passed: No value lies very far from the rest of its column.
  uses: [suspects]
  stage: development
digest: bfd151f659e05b28417202e61febd626bcd706267dc3433a94e7f3c66bda628a
previous: 0fd0b405fd51207e50141197952e430640f9735af2fc0d4042017bae83a39a6d
hash: 213c75e0333593142cd4ec2a67c5147c3af04314c9fc2843ff259eb0cf07fa03
...
---
entry: 122
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: most_rows_lost
  about: Largest share of the rows that empty cells may cost
  value: 0.3
  source: Konsil's own default
  stage: development
digest: 48b9993fcbbbe4db8d28aa477f9bc60f7f921715801e7e85358925210d7c3f3e
previous: 213c75e0333593142cd4ec2a67c5147c3af04314c9fc2843ff259eb0cf07fa03
hash: 1b324be442cd4550101ef0a3337cccf667bb87bd9584b76c08812a95d36f6fec
...
---
entry: 123
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: D2
  value: false
  check: Quality of the data
  only_if: base.rows_lost > most_rows_lost * table.rows
  read:
    base.rows_lost: 0
    most_rows_lost: 0.3
    table.rows: 13
  applies: false
  uses: [base, most_rows_lost, table]
  stage: development
digest: 87b03cd7f05b4fd4461dbde529c1eceb562632f35e29f0416cc3e0e680dc6c2d
previous: 1b324be442cd4550101ef0a3337cccf667bb87bd9584b76c08812a95d36f6fec
hash: c2062d85b39563b889899812ef266ef190a852efb9d2717dc20ed9393d89e2cc
...
---
entry: 124
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: trusts_data
  question: Do you trust these data enough to build on them?
  value: null
  meaning: I don't know
  by: recommendation
  stage: development
digest: ac1a27bc2b0e8a36c1917f138a60cabadd26148a78189aad37989915a313109e
previous: c2062d85b39563b889899812ef266ef190a852efb9d2717dc20ed9393d89e2cc
hash: 45cd3f6990e6cbb37260f2deb0fcc1a8e64a50f1a6def633193e53598beb54ea
...
---
entry: 125
time: 2027-01-04T13:51:11Z
kind: check
body:
  name: D2-distrust
  value: null
  unknown_because:
  - 'There is no answer to: "Do you trust these data enough to build on them?"'
  check: Quality of the data
  when: not trusts_data
  read:
    trusts_data: null
  uses: [trusts_data]
  findings:
  - level: not confirmed
    text: 'There is no answer to: "Do you trust these data enough to build on them?"'
  stage: development
digest: c20dbfde5a0bbb81903bbd568a320b5c0ebb07d746647b2d827b19cf3887039b
previous: 45cd3f6990e6cbb37260f2deb0fcc1a8e64a50f1a6def633193e53598beb54ea
hash: 64f5a8bef5912132fe32ed6a452d90720187a48ba0c6012c3fba98cf4626aed2
...
---
entry: 126
time: 2027-01-04T13:51:11Z
kind: answer
body:
  name: time_column
  question: Were the rows observed one after another in time? Which column gives the order?
  value: null
  meaning: No, the rows have no order in time
  by: recommendation
  because: No column holds dates.
  uses: [columns]
  stage: development
digest: bc0ae7f04d0a2eacd2df8cd3cb01d4cf58bef830bfc2c278c2c567a55379a4f9
previous: 64f5a8bef5912132fe32ed6a452d90720187a48ba0c6012c3fba98cf4626aed2
hash: 8f224be70f4bfbeea046f55f737cf0c303ba3839b06ba87311de3a8c0d82d499
...
---
entry: 127
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: steering
  about: The levers, which a model for control must keep
  value: []
  formula: first(levers, []) if purpose == 'control' else []
  read:
    purpose: prediction
  uses: [purpose]
  stage: development
digest: 634dad1e6c2b48f622b2a204903457c5c74554918c261f1881da33b3303e2385
previous: 8f224be70f4bfbeea046f55f737cf0c303ba3839b06ba87311de3a8c0d82d499
hash: eff8f974827c4b557a2166a4e444e588ef2cb037492a3d8c65a9b8e71c407646
...
---
entry: 128
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: most_terms_searched
  about: With more terms than this, selection is stepwise
  value: 100
  source: Konsil's own default
  stage: development
digest: 62644c2dff48f4a099a02db8f62d21fd8a7cfd9bbb9bd0def7ae119701d37fd3
previous: eff8f974827c4b557a2166a4e444e588ef2cb037492a3d8c65a9b8e71c407646
hash: 585927899643e8cc8cd7f8090339d2147f0e00c29fccb1d8463ecabba09f00a9
...
---
entry: 129
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: most_coefficients_searched
  about: With more coefficients than this, selection is stepwise
  value: 400
  source: Konsil's own default
  stage: development
digest: c8d50ecc468300f85436f8260d8453739d44740b5a06771bba1499dc2f31e69a
previous: 585927899643e8cc8cd7f8090339d2147f0e00c29fccb1d8463ecabba09f00a9
hash: 7f94763896c569f1166d61e8d9e981ea771f3a35df2ef4623b81947e3f403563
...
---
entry: 130
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: subsets_kept
  about: Subsets kept for each number of coefficients
  value: 5
  source: Konsil's own default
  stage: development
digest: 5fca566332b0a49c2878c336dc787004232c76f2a25aa97b10dc0f61b70d8726
previous: 7f94763896c569f1166d61e8d9e981ea771f3a35df2ef4623b81947e3f403563
hash: ae026fd00863ec8078e006c154199b8bc6825c3592e6880021fb1e84dd71aa10
...
---
entry: 131
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: search_effort
  about: Most work for one subset search; a usual computer does about a million in a second
  value: 3000000
  source: Konsil's own default
  stage: development
digest: 905050f7e98e63c6fc8d61870d4802231af1c060da43d9727eb78200278d0556
previous: ae026fd00863ec8078e006c154199b8bc6825c3592e6880021fb1e84dd71aa10
hash: eadd2c8a00f7ee1d9ced59c7359d6eb2eb6eb1c528bfb631901847ecb5ddd246
...
---
entry: 132
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: drops_freely
  about: Whether the purpose allows terms to be dropped freely
  value: true
  formula: purpose in ['prediction', 'understanding']
  read:
    purpose: prediction
  source: Hocking (1976)
  uses: [purpose]
  stage: development
digest: 5ae5d6d60c24817517ab94f8db40494754239a4b7cb1ef63b4edfe3f959460c3
previous: eadd2c8a00f7ee1d9ced59c7359d6eb2eb6eb1c528bfb631901847ecb5ddd246
hash: 5d27f3c50ab881f70fa8a7e77ec0c12ea7b04950128a0a622651fc86db733977
...
---
entry: 133
time: 2027-01-04T13:51:11Z
kind: value
body:
  name: cp_allowance
  about: Whether Cp may reach p, or only 2p - t
  value: generous
  rules:
  - rule: S10
    about: For prediction and understanding, a subset qualifies if Cp is at most p.
    when: drops_freely
    holds: true
    read:
      drops_freely: true
    source: Hocking (1976)
    uses: [drops_freely]
  - rule: S11
    about: For estimation, control and extrapolation, a subset qualifies if Cp is at most 2p - t.
    when: not drops_freely
    holds: false
    read:
      drops_freely: true
    source: Hocking (1976)
    uses: [drops_freely]
  stage: development
digest: 4dc0aa253db2323277aba2c8e3fb4883ab4c10877934e1ed2754198a1cd4dbf7
previous: 5d27f3c50ab881f70fa8a7e77ec0c12ea7b04950128a0a622651fc86db733977
hash: 3b53f59ddde11a103e5ae73829d61f52fc6908d7a465301c4dc56c2e677320bf
...
---
entry: 134
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: cp_rounding
  about: Allowance for rounding when Cp is compared with its limit
  value: 1.0e-06
  source: Konsil's own default
  stage: development
digest: dc50f4d821320f4885d062018bd5fdad44ee5b80ce9f93efae7063fe02a9d45d
previous: 3b53f59ddde11a103e5ae73829d61f52fc6908d7a465301c4dc56c2e677320bf
hash: b7f9027bc4847afa7b3c676912d0b32e4f4892a122ad83c37b8bde518c70ff75
...
---
entry: 135
time: 2027-01-04T13:51:11Z
kind: parameter
body:
  name: near_tie
  about: Subsets whose SBC differ by no more than this are rivals
  value: 2
  source: Konsil's own default
  stage: development
digest: d976f425d707b2300381a4394276aff09176b308cff9356b1a6a7cd17b6ff75e
previous: b7f9027bc4847afa7b3c676912d0b32e4f4892a122ad83c37b8bde518c70ff75
hash: cf0215ffea0207b14b4cddfa292493c8f9937f978f9744b7a5d0dc6db2e48f23
...
---
entry: 136
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: plain_tests
  value:
    normality: 0.573223187531
    spread: 1
    curvature: 1
    outlier: 1
    lack_of_fit: 'unknown: No two rows have the same values of the predictors.'
    serial_correlation: 'unknown: The rows have no time order.'
    outlier_row: 7
    durbin_watson: 'unknown: The rows have no time order.'
    table:
      columns: [name, statistic, p, adjusted_p]
      rows:
      - [normality, 0.902188793408, 0.143305796883, 0.573223187531]
      - [spread, 0.0464371217015, 0.829383170471, 1]
      - [curvature, 0.0308916374139, 0.96969570646, 1]
      - [outlier, 2.0566936843, 0.908089054421, 1]
      - [lack_of_fit, null, null, null]
      - [serial_correlation, null, null, null]
  formula: given(tests, design=base.design)
  uses: [base]
  stage: development
digest: 941376aad2f233bbb5952f73074a657d50acb1d623c4498d2f4e1195f2f9c04e
previous: cf0215ffea0207b14b4cddfa292493c8f9937f978f9744b7a5d0dc6db2e48f23
hash: d5d7fd22e227779185c64493b47c6dd9d3d77f544db03c00d219ddfea8bb80cd
...
---
entry: 137
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: plain_squares
  value:
    columns: [term, f, p, p_without_a_row, largest_share]
    rows:
    - [x2, 3.96542743747, 0.0776290533692, 0.182679603632, 0.25045978296]
    - [x1, 1.26281610714, 0.290197975667, 0.446745816092, 0.949448592782]
    - [x4, 0.625097240522, 0.451958321112, 0.711830278888, 0.678976308086]
    - [x3, 0.22420334612, 0.648507485626, 0.985660705506, 0.376156993503]
  formula: given(square_scores, design=base.design)
  uses: [base]
  stage: development
digest: 9c801f902e1ef43ac985bfdb2d9860949294476474509049c8ccefb828999f2a
previous: d5d7fd22e227779185c64493b47c6dd9d3d77f544db03c00d219ddfea8bb80cd
hash: c4ce41ee4425d513bbe22fb4347cebf5a317927bc1cbe558973669d690697a81
...
---
entry: 138
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: sound_squares
  about: The squares that would help, and that do not rest on one row, such as a typing error
  value:
    columns: [term, f, p, p_without_a_row, largest_share]
    rows: []
  formula: rows(plain_squares, where=surely(p_without_a_row < significance and largest_share <= lone_row_share))
  uses: [plain_squares, significance]
  stage: development
digest: 9af7bcb31a508e4fcdca1c3585aefcfd3cd2aabacde3688998a4dc1316c29bda
previous: c4ce41ee4425d513bbe22fb4347cebf5a317927bc1cbe558973669d690697a81
hash: 799703a0b3c0c4a5405a2967faf14d42df924011f04e8db4891288ce922f2d21
...
---
entry: 139
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: curve_level
  about: A square that nobody proposed shows a curve under this p-value, which allows for the number of predictors
  value: 0.005
  source: Konsil's own default
  stage: development
digest: 8c072476871ea5af8165699244b5a36ac8af32e05275eca4be3c292f0806ddb5
previous: 799703a0b3c0c4a5405a2967faf14d42df924011f04e8db4891288ce922f2d21
hash: 092fd386e1eebf0c5c5b01ea331a5f7e66166ac3528b2cdaf963ff82fa4f4654
...
---
entry: 140
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: is_curved
  value: false
  formula: surely(plain_tests.curvature < significance) or surely(best(sound_squares.p) * count(plain_squares) < curve_level)
  read:
    plain_tests.curvature: 1
    significance: 0.05
    best(sound_squares.p): null
    count(plain_squares): 4
    curve_level: 0.005
  uses: [plain_tests, significance, sound_squares, plain_squares, curve_level]
  stage: development
digest: c6cbfb336709320e4fbc9923f5f7cb9c1cd722b7441c6a6a8053617d576556fc
previous: 092fd386e1eebf0c5c5b01ea331a5f7e66166ac3528b2cdaf963ff82fa4f4654
hash: aa91ecdddb160db4baa3917366a7d3a41b8c0a6b9aee32320bb3e9a2b0e4e8b3
...
---
entry: 141
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: needs_change
  about: Whether the residuals call for a change of scale
  value: false
  formula: model_type != 'functional' and (is_curved or surely(plain_tests.spread < significance))
  read:
    model_type: predictive
    is_curved: false
    plain_tests.spread: 1
    significance: 0.05
  uses: [model_type, is_curved, plain_tests, significance]
  stage: development
digest: 83d4271b1b6ce840d2282fa7edf7b76b61cf97e70f4192e303f133e468dc2120
previous: aa91ecdddb160db4baa3917366a7d3a41b8c0a6b9aee32320bb3e9a2b0e4e8b3
hash: b7c6cb12a734cd5bd4a0bcb539abd100e77ad18fd6d8543d59e9698883a16605
...
---
entry: 142
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: advised_change
  value: none
  formula: '''none'' if not needs_change or count(possible_changes) == 0 else best(leading_trials.name, by=error, where=helps)
    if surely(any(leading_trials.helps)) else best(trials.name, by=error, where=helps and failures == min(failures, where=helps))
    if any(trials.helps) else ''none'''
  read:
    needs_change: false
  uses: [needs_change]
  stage: development
digest: 6aac76eb357bf297cc8b881a20f750c717e3af602c875896d55670b70178dce5
previous: b7c6cb12a734cd5bd4a0bcb539abd100e77ad18fd6d8543d59e9698883a16605
hash: d05d9d0814271c82317412c41c6c74b5f09e86bd33b8d6d3f3c441ff2c222e3f
...
---
entry: 143
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: change
  value: none
  read:
    needs_change: false
    advised_change: none
  source: Rule D5; Box and Cox (1964)
  not_asked: It is asked only if needs_change and count(possible_changes) > 0.
  uses: [needs_change, advised_change]
  stage: development
digest: 28b18d4e94db0d2bd0cf3d1a9b038cffd12fb5cd5753fec56f0ffdd43fa04fd7
previous: d05d9d0814271c82317412c41c6c74b5f09e86bd33b8d6d3f3c441ff2c222e3f
hash: dec76f68c77629b821bfdb50c7fd7dd4cac8fcee43ead00fcc36dcec866bc8ff
...
---
entry: 144
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: response_scale
  about: The scale on which the response is fitted
  value: none
  formula: scale_alone if change == 'response' else scale_with_predictors if change == 'both' else 'none'
  read:
    change: none
  uses: [change]
  stage: development
digest: fd7c8b3896909d92449f941ea2c9a9e7d199f2415b713aa2db1f33b11d39907b
previous: dec76f68c77629b821bfdb50c7fd7dd4cac8fcee43ead00fcc36dcec866bc8ff
hash: c2bdd3f9c3e1ac2ccbf13714b5bff4854a211ecf5a472f1f2a1d7ff36f171535
...
---
entry: 145
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D5
  value: false
  check: Change of scale
  only_if: response_scale != 'none'
  read:
    response_scale: none
  source: Box and Cox (1964)
  applies: false
  uses: [response_scale]
  stage: development
digest: 2491afd4b252050eda417e216f8e2b7a0532da8bb821aabb865e2b34a378fe34
previous: c2bdd3f9c3e1ac2ccbf13714b5bff4854a211ecf5a472f1f2a1d7ff36f171535
hash: 9536157002850142c9473ad69b460622c2421204b95eacec76be1a678ae45c13
...
---
entry: 146
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D5-predictors
  value: false
  check: Change of scale
  only_if: change in ['predictors', 'both']
  read:
    change: none
  applies: false
  uses: [change]
  stage: development
digest: f9eb9e42edde59d14e3d0838f1ad852059762202e1080458cc9f45103c4f5755
previous: 9536157002850142c9473ad69b460622c2421204b95eacec76be1a678ae45c13
hash: d230868008a96dbcee3c5cbe8ea062c2b84a578751e8d93c2dcec8422ba4d2f5
...
---
entry: 147
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D5-square
  value: false
  check: Change of scale
  only_if: change == 'square'
  read:
    change: none
  applies: false
  uses: [change]
  stage: development
digest: e829fff70884bb4d8fe4f822d4f6427c1eca50cd0f582b3483b9b71e08e2c2b3
previous: d230868008a96dbcee3c5cbe8ea062c2b84a578751e8d93c2dcec8422ba4d2f5
hash: 6b04d0f8effaba8066d72cc67c152ffdc27668f9213625dd837447651cf258db
...
---
entry: 148
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D5-kept
  value: false
  check: Change of scale
  only_if: change == 'none' and needs_change and count(possible_changes) > 0
  read:
    change: none
    needs_change: false
  applies: false
  uses: [change, needs_change]
  stage: development
digest: 4bd93c761f4b81da79b759b7cedac32ace52595c779dfb13a80c53a9c64079e2
previous: 6b04d0f8effaba8066d72cc67c152ffdc27668f9213625dd837447651cf258db
hash: 6f13d3e22eaf194b15ee7738b375dc50d84baad485d6f788286a60a9c242106c
...
---
entry: 149
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: design
  about: Putting the terms on their scales
  value: a Design
  action: regression.transform
  inputs:
    design: base.design
    response_scale: none
    logs: []
    roots: []
    squares: []
  uses: [base, response_scale, change]
  stage: development
digest: cd2ea52237219e4261ba4a2c9922a578eb67adea0b8d8db5cf045619842b708c
previous: 6f13d3e22eaf194b15ee7738b375dc50d84baad485d6f788286a60a9c242106c
hash: 26aafbd6b90d4d990cd79da1741e7f91334e78a1bfd40597dccf6f21a45e3ae3
...
---
entry: 150
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: shape
  value:
    rows: 13
    coefficients: 5
    terms: [x1, x2, x3, x4]
    kept: []
  action: regression.shape
  inputs:
    design: design
    forced: []
  uses: [design, forced, steering]
  stage: development
digest: d2a3af4c5d932de3da13c3700be15a8d0ef9d0de9069d3c91469649c07522c4e
previous: 26aafbd6b90d4d990cd79da1741e7f91334e78a1bfd40597dccf6f21a45e3ae3
hash: ef5d28f19cfc4e0112971a15f19d074e2e5fbda99e1fdeb961c466ea17d394b3
...
---
entry: 151
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: too_few_rows
  about: Whether there are too few rows for the full model, which is the yardstick of Cp
  value: false
  formula: shape.rows - shape.coefficients < spare_rows
  read:
    shape.rows: 13
    shape.coefficients: 5
    spare_rows: 5
  uses: [shape, spare_rows]
  stage: development
digest: a5c8cfc13f0e76abb9925521b0eae0836138ead5e5a397447dd021c080e3cf64
previous: ef5d28f19cfc4e0112971a15f19d074e2e5fbda99e1fdeb961c466ea17d394b3
hash: 5018d0e5a6f14ced00b817594723ca6821b0dde11cbc2b028ee5060bf28f5ff1
...
---
entry: 152
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: keeps_all_terms
  value: false
  formula: not too_few_rows and (purpose == 'description' or model_type == 'functional')
  read:
    too_few_rows: false
    purpose: prediction
    model_type: predictive
  uses: [too_few_rows, purpose, model_type]
  stage: development
digest: 85fa25ad15fd25d3f20a251e8914988cf23dbd0a58b0f5daa22ae3fcfb114fa1
previous: 5018d0e5a6f14ced00b817594723ca6821b0dde11cbc2b028ee5060bf28f5ff1
hash: 0565a660929776d78819ebd1a646ca16b94c240b27f38e9da60c361d048eaaf9
...
---
entry: 153
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: too_many_terms
  value: false
  formula: count(shape.terms) > most_terms_searched or shape.coefficients > most_coefficients_searched
  read:
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    most_terms_searched: 100
    shape.coefficients: 5
    most_coefficients_searched: 400
  uses: [shape, most_terms_searched, most_coefficients_searched]
  stage: development
digest: 7bdf4b07a79023d93933f6e9e6f72502e04ef8f76e48cf00c5ce80ad23f418f6
previous: 0565a660929776d78819ebd1a646ca16b94c240b27f38e9da60c361d048eaaf9
hash: d8cb51945087581be5c37485301821094e51d9e489d1402bff85dab22a031aff
...
---
entry: 154
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: search
  about: Searching all subsets of the terms
  value:
    proven: true
    work: 2
  action: regression.best_subsets
  inputs:
    design: design
    keep: []
    best: 5
    by: coefficients
    work_limit: 3000000
  uses: [design, shape, subsets_kept, search_effort]
  stage: development
digest: 14730aa3e3dfc827a46b51916ded50209077e6502ca48a886020d756217e330d
previous: d8cb51945087581be5c37485301821094e51d9e489d1402bff85dab22a031aff
hash: 89b546d262fe6ab36442bf86d1f09f8a1530569bd3c6945436575c3636bd07a9
...
---
entry: 155
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: subsets
  about: The best subsets of each size
  value:
    columns: [terms, size, coefficients, rank, rss, s2, r_squared, adjusted_r_squared, cp, aic, sbc, cp_limit, qualifies,
      is_rival]
    rows:
    - - [x4]
      - 1
      - 2
      - 1
      - 883.866916899
      - 80.3515378999
      - 0.674541964132
      - 0.644954869962
      - 138.730833492
      - 58.8516429155
      - 59.9815416305
      - 2
      - false
      - false
    - - [x2]
      - 1
      - 2
      - 2
      - 906.336343517
      - 82.394213047
      - 0.666268257633
      - 0.635929008327
      - 142.486406937
      - 59.1779945571
      - 60.307893272
      - 2
      - false
      - false
    - - [x1]
      - 1
      - 2
      - 3
      - 1265.6867488
      - 115.062431709
      - 0.533948023835
      - 0.491579662365
      - 202.548769123
      - 63.5194701506
      - 64.6493688655
      - 2
      - false
      - false
    - - [x3]
      - 1
      - 2
      - 4
      - 1939.40046875
      - 176.309133523
      - 0.28587273123
      - 0.220952070433
      - 315.15428414
      - 69.0674025314
      - 70.1973012463
      - 2
      - false
      - false
    - - [x1, x2]
      - 2
      - 3
      - 1
      - 57.9044831761
      - 5.79044831761
      - 0.978678374536
      - 0.974414049443
      - 2.67824159832
      - 25.4199908989
      - 27.1148389713
      - 3
      - true
      - true
    - - [x1, x4]
      - 2
      - 3
      - 2
      - 74.7621121567
      - 7.47621121567
      - 0.972471047717
      - 0.96696525726
      - 5.49585082476
      - 28.7417044039
      - 30.4365524763
      - 3
      - false
      - false
    - - [x3, x4]
      - 2
      - 3
      - 3
      - 175.73800471
      - 17.573800471
      - 0.935289640616
      - 0.922347568739
      - 22.3731119647
      - 39.8525839456
      - 41.547432018
      - 3
      - false
      - false
    - - [x2, x3]
      - 2
      - 3
      - 4
      - 415.442726549
      - 41.5442726549
      - 0.847025416142
      - 0.816430499371
      - 62.4377163435
      - 51.0371402662
      - 52.7319883386
      - 3
      - false
      - false
    - - [x2, x4]
      - 2
      - 3
      - 5
      - 868.880130935
      - 86.8880130935
      - 0.68006040795
      - 0.61607248954
      - 138.225919755
      - 60.6293256497
      - 62.324173722
      - 3
      - false
      - false
    - - [x1, x2, x4]
      - 3
      - 4
      - 1
      - 47.9727294004
      - 5.33030326671
      - 0.9823354512
      - 0.976447268267
      - 3.01823347349
      - 24.9738836085
      - 27.2336810384
      - 4
      - true
      - true
    - - [x1, x2, x3]
      - 3
      - 4
      - 2
      - 48.1106140727
      - 5.34562378585
      - 0.982284679219
      - 0.976379572292
      - 3.04127972306
      - 25.0111950073
      - 27.2709924371
      - 4
      - true
      - true
    - - [x1, x3, x4]
      - 3
      - 4
      - 3
      - 50.8361175916
      - 5.64845751018
      - 0.981281092587
      - 0.975041456783
      - 3.49682444235
      - 25.7275503693
      - 27.9873477991
      - 4
      - true
      - true
    - - [x2, x3, x4]
      - 3
      - 4
      - 4
      - 73.814550728
      - 8.20161674756
      - 0.972819959386
      - 0.963759945848
      - 7.33747399566
      - 30.5758847476
      - 32.8356821775
      - 4
      - false
      - false
    - - [x1, x2, x3, x4]
      - 4
      - 5
      - 1
      - 47.8636393505
      - 5.98295491881
      - 0.982375620408
      - 0.973563430612
      - 5
      - 26.9442879283
      - 29.7690347156
      - 5
      - true
      - false
  formula: search.table if search.proven else search_with_stepwise
  columns:
    cp_limit: coefficients if cp_allowance == 'generous' else 2 * coefficients - (shape.coefficients - 1)
    qualifies: cp <= cp_limit + cp_rounding
    is_rival: qualifies and sbc <= min(sbc, where=qualifies) + near_tie
  read:
    search.proven: true
  uses: [search, cp_allowance, cp_rounding, near_tie]
  stage: development
digest: 1efa7aeece378a2ff10c8bd0fe8bf57f58d05fe9f112ef3bd4bfa45c21bf139e
previous: 89b546d262fe6ab36442bf86d1f09f8a1530569bd3c6945436575c3636bd07a9
hash: 911308c36bf7b4a190576898cfdd8c2cf693e9b6b192b58a9fa9ae64fcf9d0a4
...
---
entry: 156
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: leading_vif
  about: The largest VIF in the qualified subset with the lowest SBC
  value: 1.05512898512
  formula: best(subsets.max_vif, by=sbc, where=qualifies)
  read:
    its qualifies: true
    its subsets.max_vif: 1.05512898512
    its sbc: 27.1148389713
    best(subsets.max_vif, by=sbc, where=qualifies): 1.05512898512
  uses: [subsets]
  stage: development
digest: f0d13e3585f28a3259a62b0590cdfa48b7941b3ddf6a4121978ede1ca98ad5bc
previous: 911308c36bf7b4a190576898cfdd8c2cf693e9b6b192b58a9fa9ae64fcf9d0a4
hash: b1d4d56afffca8b6b24aadcf0b5abaf13e753a5f4b2973c2450946dd7a035a95
...
---
entry: 157
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: recommended_terms
  about: The terms that Konsil recommends
  value: [x1, x2]
  rules:
  - rule: S17
    about: There are too few rows for the full model, so the terms are chosen stepwise, at a strict level.
    when: too_few_rows
    holds: false
    formula: strict_stepwise.terms
    priority: 5
    read:
      too_few_rows: false
    uses: [too_few_rows]
  - rule: T5
    about: For description, or where the form is known, the full model is kept. It fits these data best.
    when: keeps_all_terms
    holds: false
    formula: shape.terms
    priority: 4
    read:
      keeps_all_terms: false
    source: Hocking (1976)
    uses: [keeps_all_terms]
  - rule: S2-exact
    about: The full model fits exactly, so only the terms that the exact fit needs are kept.
    when: shape.exact
    holds: false
    formula: backward.terms
    priority: 3
    read:
      shape.exact: false
    uses: [shape]
  - rule: S2-wide
    about: There are too many terms to search all subsets, so they are chosen stepwise.
    when: too_many_terms
    holds: false
    formula: strict_stepwise.terms if drops_freely else stepwise.terms
    priority: 2
    read:
      too_many_terms: false
    uses: [too_many_terms]
  - rule: S12-vif
    about: The subset with the lowest SBC has overlapping terms, so the best rival that has none is preferred.
    when: leading_vif > vif_limit and any(subsets.is_rival and subsets.max_vif <= vif_limit)
    holds: false
    formula: best(subsets.terms, by=sbc, where=is_rival and max_vif <= vif_limit)
    priority: 1
    read:
      leading_vif: 1.05512898512
      vif_limit: 10
    uses: [leading_vif, vif_limit]
  - rule: S12
    about: Of the subsets that qualify by Cp, the one with the lowest SBC is recommended.
    holds: true
    formula: best(subsets.terms, by=sbc, where=qualifies)
    read:
      its qualifies: true
      its subsets.terms: [x1, x2]
      its sbc: 27.1148389713
      best(subsets.terms, by=sbc, where=qualifies): [x1, x2]
    source: Schwarz (1978)
    uses: [subsets]
  stage: development
digest: 200d92d9c4cebdf24b28474fea2fac0e0ffeb581704b2ec067f066af03222649
previous: b1d4d56afffca8b6b24aadcf0b5abaf13e753a5f4b2973c2450946dd7a035a95
hash: 4928bbe10fa5e82b86847cde6109f70b347c6bc4a271f198cb9881d8c14deb62
...
---
entry: 158
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: was_searched
  about: Whether the terms are chosen from all subsets
  value: true
  formula: not (too_few_rows or keeps_all_terms or too_many_terms or shape.exact)
  read:
    too_few_rows: false
    keeps_all_terms: false
    too_many_terms: false
    shape.exact: false
  uses: [too_few_rows, keeps_all_terms, too_many_terms, shape]
  stage: development
digest: 3938759d196db6ae40de8b9b13eddf3daa65cddaf2f9045bd9dd46f9658c2a74
previous: 4928bbe10fa5e82b86847cde6109f70b347c6bc4a271f198cb9881d8c14deb62
hash: f2a13f36478845d58a401d1a8ae02cdc2fefd73a00e09db59e00b14a120e5bb2
...
---
entry: 159
time: 2027-01-04T13:51:16Z
kind: answer
body:
  name: selected_terms
  question: Which terms should the model have?
  value: [x1, x2]
  meaning: x1 and x2
  by: recommendation
  recommended: [x1, x2]
  because: Of the sets that lose nothing important, this one gives the best fit for its size.
  source: Rule D3
  uses: [recommended_terms]
  stage: development
digest: ff0533214f29556ae7759e1fb4cb75f5fc62b0466641b8a170e5f6113f3e797e
previous: f2a13f36478845d58a401d1a8ae02cdc2fefd73a00e09db59e00b14a120e5bb2
hash: 1d06248d4600136c7156142b39d21c0f81f42072d07e690fac3668f1f4b25fc2
...
---
entry: 160
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: model
  about: Fitting the chosen terms
  value:
    fit: a Fit
    equation: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
    terms: [x1, x2]
    predictors: [x1, x2]
    rows: 13
    coefficients: 3
    exact: false
    rss: 57.9044831761
    s: 2.40633503852
    r_squared: 0.978678374536
    adjusted_r_squared: 0.974414049443
    f: 229.50369712
    p: 4.40657890746e-09
  action: regression.fit
  inputs:
    design: design
    terms: [x1, x2]
  uses: [design, selected_terms]
  stage: development
digest: 91388621abc94e6274401523bb1841af2d13cc53d01729e15120370e5e5354e8
previous: 1d06248d4600136c7156142b39d21c0f81f42072d07e690fac3668f1f4b25fc2
hash: 5eca6c540b891c674cc91661ddd4008b877867792cf20940eef678a45fcd5893
...
---
entry: 161
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: r_squared
  about: The share of the variation that the model explains in these rows
  value: 0.978678374536
  formula: model.r_squared
  read:
    model.r_squared: 0.978678374536
  uses: [model]
  stage: development
digest: 8a67d022129f0cdc681b59eff8273640e5a7e8a2a71c36526e3d5a3f071d6f22
previous: 5eca6c540b891c674cc91661ddd4008b877867792cf20940eef678a45fcd5893
hash: 6eea43783ec267305eae2cbbe41467f13805b0f7df84e9480a1e77f21aaafa37
...
---
entry: 162
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: explained_share
  value: 98%
  formula: '{''over '' if 0.99 < r_squared < 1 else ''''}{0.99 if 0.99 < r_squared < 1 else r_squared:.0%}'
  read:
    r_squared: 0.978678374536
  uses: [r_squared]
  stage: development
digest: df43a6b30d5e330d588a7d3fe48d1492573a705d8020e383c4451dfb4c4e04f0
previous: 6eea43783ec267305eae2cbbe41467f13805b0f7df84e9480a1e77f21aaafa37
hash: 4057ebeb16d8a272284a2812b7d8c51f5f511c319d55bd25761cf416fe9f89c4
...
---
entry: 163
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S12-choice
  value: false
  check: Choice of terms
  when: count(selected_terms) == 0
  read:
    selected_terms: [x1, x2]
    count(selected_terms): 2
  passed: The model keeps 2 terms of 4, and explains 98% of the variation in these rows.
  uses: [selected_terms, shape, explained_share]
  stage: development
digest: dc91fbc22b18802d0cf333b68f81c3b490b287d16e5952629ac11f6f5f10039e
previous: 4057ebeb16d8a272284a2812b7d8c51f5f511c319d55bd25761cf416fe9f89c4
hash: 8b6c462dbc4105c608240d193e47839d97a90276bba9860193ebda4ca57993fb
...
---
entry: 164
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: T10
  value: false
  check: Understanding
  only_if: purpose == 'understanding'
  read:
    purpose: prediction
  source: Hocking (1976)
  applies: false
  uses: [purpose]
  stage: development
digest: 4bafdd6f08f730f159b496f68a76c989c32dac7548cd8c1a2d93778971185077
previous: 8b6c462dbc4105c608240d193e47839d97a90276bba9860193ebda4ca57993fb
hash: b8632cfccb96c47a0fb2935aeb217fc8caa6a27969ef010bcabdb9d3ab697718
...
---
entry: 165
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: P2-dropped
  value: false
  check: Choice of terms
  only_if: count(shape.kept - selected_terms) > 0
  read:
    shape.kept: []
    selected_terms: [x1, x2]
    count(shape.kept - selected_terms): 0
  applies: false
  uses: [shape, selected_terms]
  stage: development
digest: 351dcd869081f5b5551c3c0053579cf91249e1a85b290e728f30f77bc19a617b
previous: b8632cfccb96c47a0fb2935aeb217fc8caa6a27969ef010bcabdb9d3ab697718
hash: f18e211a727e6de48991c15b6e14497e10e2a3dec735dca10a79ee2e6ba62c66
...
---
entry: 166
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: whole_terms
  about: The selected terms, and those that their squares and interactions are made from
  value: [x1, x2]
  action: regression.with_parents
  inputs:
    design: design
    terms: [x1, x2]
  uses: [design, selected_terms]
  stage: development
digest: 34628cb46ba74226fe574ae14b8e178da628589a45aea683498a84ed57dbc8dc
previous: f18e211a727e6de48991c15b6e14497e10e2a3dec735dca10a79ee2e6ba62c66
hash: e19fa5d2d420e3481cbdf418620d20507822115b44b2306c674351664a58b80a
...
---
entry: 167
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S2-hierarchy
  value: false
  check: Choice of terms
  only_if: count(whole_terms - selected_terms) > 0
  read:
    whole_terms: [x1, x2]
    selected_terms: [x1, x2]
    count(whole_terms - selected_terms): 0
  applies: false
  uses: [whole_terms, selected_terms]
  stage: development
digest: d0dcc2b3c92c68f6cb89df0b36049925c0cf1655f6f87c8e96770a152757dd19
previous: e19fa5d2d420e3481cbdf418620d20507822115b44b2306c674351664a58b80a
hash: aa40bf43d870d8cefa9cb95df9e1575e46645f224668e18a6388296007b39437
...
---
entry: 168
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: full_model
  about: Fitting all the terms
  value:
    fit: a Fit
    equation: heat = 62.405 + 1.5511 × x1 + 0.51017 × x2 + 0.10191 × x3 - 0.14406 × x4
    terms: [x1, x2, x3, x4]
    predictors: [x1, x2, x3, x4]
    rows: 13
    coefficients: 5
    exact: false
    rss: 47.8636393505
    s: 2.44600795559
    r_squared: 0.982375620408
    adjusted_r_squared: 0.973563430612
    f: 111.479171821
    p: 4.7561817456e-07
  action: regression.fit
  inputs:
    design: design
  uses: [design]
  stage: development
digest: b2a7ef4ed8ab2d6f6d63486a0463101f7e8bec9b546198e2541bdb050df83efb
previous: aa40bf43d870d8cefa9cb95df9e1575e46645f224668e18a6388296007b39437
hash: 5c9a676f9b0dad7f0fd28397d32c700b59f2746635e36074f7fa7b26c2b1c572
...
---
entry: 169
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: full_collinearity
  value:
    columns: [name, vif, gvif, partners]
    rows:
    - - x1
      - 38.4962114906
      - 38.4962114906
      - [x3, x4, x2]
    - - x2
      - 254.423165851
      - 254.423165851
      - [x4]
    - - x3
      - 46.8683863336
      - 46.8683863336
      - [x1, x4, x2]
    - - x4
      - 282.512864789
      - 282.512864789
      - [x2]
  action: regression.collinearity
  inputs:
    fit: full_model.fit
    limit: 10
  uses: [full_model, vif_limit]
  stage: development
digest: 45afa4533a86d61754ddc029b8e2bc01fc36b1decf6a04dfa60d290c1439b8ec
previous: 5c9a676f9b0dad7f0fd28397d32c700b59f2746635e36074f7fa7b26c2b1c572
hash: cf4ddf384f846d002074cfe690f12a65504927823d57be45a8048a7127560985
...
---
entry: 170
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: orthogonal_vif
  about: Predictors are unrelated if every VIF is under this
  value: 1.05
  source: Konsil's own default
  stage: development
digest: 0b1721cddc973a96a33c605b0e9ec3be578210c8df829f252acae754007526f8
previous: cf4ddf384f846d002074cfe690f12a65504927823d57be45a8048a7127560985
hash: 94bf1295169420c57778221c1c77852abf065f28b4c18ee906941b36becadfac
...
---
entry: 171
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S1
  value: false
  check: Unrelated predictors
  only_if: was_searched and count(shape.terms) > 1 and all(full_collinearity.vif < orthogonal_vif)
  read:
    was_searched: true
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    all(full_collinearity.vif < orthogonal_vif): false
  applies: false
  uses: [was_searched, shape, full_collinearity, orthogonal_vif]
  stage: development
digest: 19ba6fee83bcc61caed45d5c176d81db3678396ca801280361fbb78ade715242
previous: 94bf1295169420c57778221c1c77852abf065f28b4c18ee906941b36becadfac
hash: 0f9ac587f0bf62fcc7f727481b0167fed72278e479dde412126e2252a2f625e0
...
---
entry: 172
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S2
  value: false
  check: Search of all subsets
  only_if: was_searched and count(shape.terms) > 1
  when: not search.proven
  read:
    was_searched: true
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    search.proven: true
  passed: No subset of any size fits better than those that were compared.
  uses: [was_searched, shape, search]
  stage: development
digest: 0b24f41eb526a20076cbaf78a1a66bc1739b16b398f1a7d92d562b08a8942cc4
previous: 0f9ac587f0bf62fcc7f727481b0167fed72278e479dde412126e2252a2f625e0
hash: 92038358379e1deeb1c66da3fbb0b50ddbc8495c5cc413c193051bc0497e4c87
...
---
entry: 173
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S2-stepwise
  value: false
  check: Search of all subsets
  only_if: too_many_terms and not (too_few_rows or keeps_all_terms)
  read:
    too_many_terms: false
  applies: false
  uses: [too_many_terms]
  stage: development
digest: c0385119be806a09860fce64f163770369149b87186701eac4f50a69c63d11be
previous: 92038358379e1deeb1c66da3fbb0b50ddbc8495c5cc413c193051bc0497e4c87
hash: c9c210c0326afc5a3666df9773b15becc19fee41c5d95026fa4221c2f93a7ac6
...
---
entry: 174
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S17-caution
  value: false
  check: Search of all subsets
  only_if: too_few_rows
  read:
    too_few_rows: false
  applies: false
  uses: [too_few_rows]
  stage: development
digest: dbd98463b2df99b57bae9b78183b2a3cf03c8e427604a469432a2facd4844362
previous: c9c210c0326afc5a3666df9773b15becc19fee41c5d95026fa4221c2f93a7ac6
hash: 5cf104956d3ef45a439e12bb9dc1185de40020316f039242a9b0d7a919973608
...
---
entry: 175
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: exact-fit
  value: false
  check: Exact fit
  only_if: model.exact
  read:
    model.exact: false
  applies: false
  uses: [model]
  stage: development
digest: 7ee01bf0f58c5ff1e76cdbe7bbaa92765916fc2a026a3a4658d1bcf53febf43f
previous: 5cf104956d3ef45a439e12bb9dc1185de40020316f039242a9b0d7a919973608
hash: dcfbab3f0b81185d0d704df8d01a1ec0b43d76b8be72f8760fbd12d03144978f
...
---
entry: 176
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: predictors
  about: The columns that the model needs
  value: [x1, x2]
  formula: model.predictors
  read:
    model.predictors: [x1, x2]
  uses: [model]
  stage: development
digest: ab9dce3d62974da673202fb55ddfd1377708f8944ab3acf3797eec74e61ae644
previous: dcfbab3f0b81185d0d704df8d01a1ec0b43d76b8be72f8760fbd12d03144978f
hash: 593e78d8029d103e47a382718030b60ca35a7b6d5761ffca2e6b2fea78fd52d8
...
---
entry: 177
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: giveaway_r_squared
  about: Predictors that together explain more than this may give the response away
  value: 0.995
  source: Konsil's own default
  stage: development
digest: f2f319e5890cca944f12a909ce9251edfd6b480473351f57123fb4681097bbe1
previous: 593e78d8029d103e47a382718030b60ca35a7b6d5761ffca2e6b2fea78fd52d8
hash: f88ace1e25f46533558b16a91d090743be657961d1d3b77c0b4a8a44717958c3
...
---
entry: 178
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: joint-giveaway
  value: false
  check: Predictor that gives the response away
  only_if: not model.exact and count(predictors) > 1 and surely(model.adjusted_r_squared > giveaway_r_squared)
  read:
    model.exact: false
    predictors: [x1, x2]
    count(predictors): 2
    model.adjusted_r_squared: 0.974414049443
    giveaway_r_squared: 0.995
  applies: false
  uses: [model, predictors, giveaway_r_squared]
  stage: development
digest: 2c06535a3a499a5cacb23cb0011417eb30f84ed00e0b2007be91a5d188ada041
previous: f88ace1e25f46533558b16a91d090743be657961d1d3b77c0b4a8a44717958c3
hash: b22875599d8907fc0889a46666a9cde6a5747459b8433212fdf2ba7183926fb1
...
---
entry: 179
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: many_predictors
  about: More coefficients than this are many
  value: 10
  source: Draper and Smith (1981)
  stage: development
digest: a0cd86ae71881d4c364f66ab21532ab98c2177b7c8c224e77e54bf9e5a265d71
previous: b22875599d8907fc0889a46666a9cde6a5747459b8433212fdf2ba7183926fb1
hash: b0a9e6cb59b9c97dd282b35158f4afc968aa8e66e3e3d11be4444c87d29518de
...
---
entry: 180
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S5
  value: false
  check: Scatter that no model removes
  only_if: was_searched and shape.coefficients - 1 > many_predictors and shape.rows >= ample_rows * (shape.coefficients
    - 1)
  read:
    was_searched: true
    shape.coefficients: 5
    many_predictors: 10
  source: Draper and Smith (1981)
  applies: false
  uses: [was_searched, shape, many_predictors]
  stage: development
digest: 88553bfa883c34a7b1eeb2b91b49e928b32385c8bded3c5218e4f8032136e9e9
previous: b0a9e6cb59b9c97dd282b35158f4afc968aa8e66e3e3d11be4444c87d29518de
hash: ece98f4319486872edfe3c86a062a7966497970b7a7a59fb6b2d88c6651f64d3
...
---
entry: 181
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: selected_set
  value:
    columns: [terms, size, coefficients, rank, rss, s2, r_squared, adjusted_r_squared, cp, aic, sbc]
    rows:
    - - [x1, x2]
      - 2
      - 3
      - 1
      - 57.9044831761
      - 5.79044831761
      - 0.978678374536
      - 0.974414049443
      - 2.67824159832
      - 25.4199908989
      - 27.1148389713
  action: regression.score_subset
  inputs:
    design: design
    terms: [x1, x2]
  uses: [design, selected_terms]
  stage: development
digest: 8b0f53853207e342f5092ca268dd8d5887f9cf5f499c8cc60406a43fda6af925
previous: ece98f4319486872edfe3c86a062a7966497970b7a7a59fb6b2d88c6651f64d3
hash: 0bf237610d7b860cc2af134e05c76c63ea54cd6193272adddd6b0a46192527f2
...
---
entry: 182
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: rivals
  about: The qualified sets that are nearly as good as the selected one, or better
  value:
    columns: [terms, size, coefficients, rank, rss, s2, r_squared, adjusted_r_squared, cp, aic, sbc, cp_limit, qualifies,
      is_rival]
    rows:
    - - [x1, x2, x4]
      - 3
      - 4
      - 1
      - 47.9727294004
      - 5.33030326671
      - 0.9823354512
      - 0.976447268267
      - 3.01823347349
      - 24.9738836085
      - 27.2336810384
      - 4
      - true
      - true
    - - [x1, x2, x3]
      - 3
      - 4
      - 2
      - 48.1106140727
      - 5.34562378585
      - 0.982284679219
      - 0.976379572292
      - 3.04127972306
      - 25.0111950073
      - 27.2709924371
      - 4
      - true
      - true
    - - [x1, x3, x4]
      - 3
      - 4
      - 3
      - 50.8361175916
      - 5.64845751018
      - 0.981281092587
      - 0.975041456783
      - 3.49682444235
      - 25.7275503693
      - 27.9873477991
      - 4
      - true
      - true
  formula: rows(subsets, where=qualifies and terms != selected_terms and sbc <= best(selected_set.sbc) + near_tie, by=sbc)
  uses: [subsets, selected_terms, selected_set, near_tie]
  stage: development
digest: d8076ed85bae8260977ae3b5d79a3e5f35d365b1ddd8098f3b93f11d835fe834
previous: 0bf237610d7b860cc2af134e05c76c63ea54cd6193272adddd6b0a46192527f2
hash: 10c52c6155f0f2efe676900bf2103a232da81e5c2638cc456177d82cf70fbdec
...
---
entry: 183
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S4
  value: true
  check: Rival models
  only_if: was_searched and count(shape.terms) > 1
  when: count(rivals) > 0
  read:
    was_searched: true
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    count(rivals): 3
  uses: [was_searched, shape, rivals, selected_set, near_tie]
  findings:
  - level: note
    text: Other sets of terms fit about as well, and the data cannot choose between them. The best of them has x1, x2
      and x4.
  stage: development
digest: 4befae549db35bb4568a9a6b7ea31601d72fc9aed92b985b55c56ba4b722daa1
previous: 10c52c6155f0f2efe676900bf2103a232da81e5c2638cc456177d82cf70fbdec
hash: 894a81eae09ec294322015f7e2c37870a60ef54c28e1c009d33999fd89f4f150
...
---
entry: 184
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: picked_by_expert
  value: false
  formula: selected_terms != recommended_terms
  read:
    selected_terms: [x1, x2]
    recommended_terms: [x1, x2]
  uses: [selected_terms, recommended_terms]
  stage: development
digest: 4b5fe98ec6e3093f8e85a2bcfa40e3cc06ed8bcec7894e2a26b5e6e206facac6
previous: 894a81eae09ec294322015f7e2c37870a60ef54c28e1c009d33999fd89f4f150
hash: 946fa8eb196f35abd7d798fee0cb1125b87bdfc80387b665378a4653866d3f1e
...
---
entry: 185
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S8
  value: false
  check: Terms left out
  only_if: picked_by_expert and not (too_few_rows or shape.exact) and selected_terms != shape.terms
  when: omitted.p < significance
  read:
    picked_by_expert: false
  source: Mallows (1973)
  applies: false
  uses: [picked_by_expert]
  stage: development
digest: 8fe53d1403a586a541bc3ed4f5b314c2653a6bf18a4ecbf21e692ab6aa7da3c4
previous: 946fa8eb196f35abd7d798fee0cb1125b87bdfc80387b665378a4653866d3f1e
hash: 8d46edc4bf061538d034e9438559c57432e2b04f90495a0e53ef2c8d3f5da852
...
---
entry: 186
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S6
  value: false
  check: Terms left out
  only_if: not (too_few_rows or shape.exact or surely(fired('S8'))) and selected_terms != shape.terms
  when: model.s > full_model.s
  read:
    too_few_rows: false
    shape.exact: false
    fired('S8'): false
    selected_terms: [x1, x2]
    shape.terms: [x1, x2, x3, x4]
    model.s: 2.40633503852
    full_model.s: 2.44600795559
  passed: Dropping x3 and x4 does not raise the scatter, so there is no sign of bias.
  uses: [too_few_rows, shape, S8, selected_terms, model, full_model]
  stage: development
digest: 8f0a33169d7c4fec5e6f91458d5e76927f352c1c41d5f8ebe213192c290d808f
previous: 8d46edc4bf061538d034e9438559c57432e2b04f90495a0e53ef2c8d3f5da852
hash: 6538cba647e41d7eaa248004c0b48ef0b248b54abe779d161ac331d424c93bff
...
---
entry: 187
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S8-spare
  value: false
  check: Needless terms
  only_if: picked_by_expert and count(selected_terms - recommended_terms) > 0 and count(recommended_terms - selected_terms)
    == 0
  read:
    picked_by_expert: false
  applies: false
  uses: [picked_by_expert]
  stage: development
digest: 4ec8cce7b93cee9d85e3d5e77747c6dcf8944c88db8e57613c7d93ad682fa627
previous: 6538cba647e41d7eaa248004c0b48ef0b248b54abe779d161ac331d424c93bff
hash: b12b350b81a32ebf36df070a3a9b0188162875a0e52a6eb45801f26d74367fb3
...
---
entry: 188
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: full_tests
  about: Testing the residuals of the full model
  value:
    normality: 1
    spread: 1
    curvature: 1
    outlier: 1
    lack_of_fit: 'unknown: No two rows have the same values of the predictors.'
    serial_correlation: 'unknown: The rows have no time order.'
    outlier_row: 7
    durbin_watson: 'unknown: The rows have no time order.'
    table:
      columns: [name, statistic, p, adjusted_p]
      rows:
      - [normality, 0.970607737289, 0.901424834396, 1]
      - [spread, 0.0151061116729, 0.90218080359, 1]
      - [curvature, 0.0431743947249, 0.958039114797, 1]
      - [outlier, 2.0170498209, 1, 1]
      - [lack_of_fit, null, null, null]
      - [serial_correlation, null, null, null]
  action: regression.residual_tests
  inputs:
    fit: full_model.fit
    data: data
  uses: [full_model, data]
  stage: development
digest: 7e0ff4b07e0f5648b8d94b1c513189c1e97cd08f506994e6690df1b4ab30b065
previous: b12b350b81a32ebf36df070a3a9b0188162875a0e52a6eb45801f26d74367fb3
hash: 42d42bebb73124de93305aff050cf31fad90bd91f86bb05c62331d17e3a116fe
...
---
entry: 189
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S9
  value: false
  check: Yardstick for the choice
  only_if: was_searched and (surely(full_tests.curvature < significance) or surely(full_tests.lack_of_fit < significance))
  read:
    was_searched: true
    full_tests.curvature: 1
    significance: 0.05
    full_tests.lack_of_fit: null
  applies: false
  uses: [was_searched, full_tests, significance]
  stage: development
digest: 51703ce7352ef8ee771292543dfed2303933642506167f2ecb204765b5177c10
previous: 42d42bebb73124de93305aff050cf31fad90bd91f86bb05c62331d17e3a116fe
hash: c61f1adb578c70e2415ab6c95fcc378a50c42d79bde51be5c381ecfd0fb78698
...
---
entry: 190
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: small_sample
  about: With fewer rows, selection makes a fit look clearly better than it is
  value: 50
  source: Berk (1978)
  stage: development
digest: 595c1083b28be71da99017e30fa7291b8e0f6e679686bb6e61969c7337aef748
previous: c61f1adb578c70e2415ab6c95fcc378a50c42d79bde51be5c381ecfd0fb78698
hash: 8b3526e7799a793d29ed7211fed3c7f99eb42973dc2396ec3c8e66f07d7325aa
...
---
entry: 191
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S15
  value: false
  check: Optimism after selection
  only_if: not keeps_all_terms and count(shape.terms) > 1 and shape.rows >= small_sample
  read:
    keeps_all_terms: false
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    shape.rows: 13
    small_sample: 50
  source: Berk (1978)
  applies: false
  uses: [keeps_all_terms, shape, small_sample]
  stage: development
digest: 591b5884226291fc4667b604bd58de3b049f9974bf8ba71e4518ddfccbf16bd1
previous: 8b3526e7799a793d29ed7211fed3c7f99eb42973dc2396ec3c8e66f07d7325aa
hash: e20a409f8a8ecae01edb57c9c88504486b686e08aabf5316d76c611d8f2940e0
...
---
entry: 192
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S15-small
  value: true
  check: Optimism after selection
  only_if: not keeps_all_terms and count(shape.terms) > 1 and shape.rows < small_sample
  read:
    keeps_all_terms: false
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    shape.rows: 13
    small_sample: 50
  source: Berk (1978)
  uses: [keeps_all_terms, shape, small_sample]
  findings:
  - level: caution
    text: The terms were chosen on only 13 rows. So the scatter, the intervals and the p-values look better than they
      are. Go by the error on new data.
  stage: development
digest: 17190bf9249a148776d32ea935c41d7f59ffc56fd4eb9e1c247e4b8713c2d0a9
previous: e20a409f8a8ecae01edb57c9c88504486b686e08aabf5316d76c611d8f2940e0
hash: ff45b7c6fb9adfda165ba504fc60794ea424e33dbee6cd83716eef68b27d05a9
...
---
entry: 193
time: 2027-01-04T13:51:16Z
kind: table
body:
  name: criteria
  about: The criteria that are compared
  value:
    columns: [name]
    rows:
    - [sbc]
    - [aic]
    - [cp]
    - [press]
    - [s2]
    - [bend]
    - [adjusted]
    - [forward]
    - [backward]
    - [stepwise]
  source: Rawlings (1988)
  stage: development
digest: 29d87d67437919753e7ba2c52d3aa1b83a841592163a7f352c50f9abfd8b855b
previous: ff45b7c6fb9adfda165ba504fc60794ea424e33dbee6cd83716eef68b27d05a9
hash: 8abafe84013b77719d3aecd47f633545e9120197cb97c081e9055453196e273a
...
---
entry: 194
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: small_gain
  about: R² has levelled off when one more term adds less than this
  value: 0.01
  source: Konsil's own default
  stage: development
digest: acc913fdf5628bf3ca10d5be5e6823aaa74e56acaa188ae5e9dab8d32c36c997
previous: 8abafe84013b77719d3aecd47f633545e9120197cb97c081e9055453196e273a
hash: 2ec0131fc1c465c4e12a53ece749f70d9d9b428d42290fc6c7b2dc14713d1cb2
...
---
entry: 195
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: adjusted_margin
  about: Adjusted R² is near its maximum within this
  value: 0.005
  source: Konsil's own default
  stage: development
digest: df7d4ddbadafd01a7adf3fdb0086cf6b0acc1dccc9a9f21ac9b78b3c597d5a7c
previous: 2ec0131fc1c465c4e12a53ece749f70d9d9b428d42290fc6c7b2dc14713d1cb2
hash: 630808a5b557b980dd1e1a508305e224a1350b0076d04769abe7547fed30a520
...
---
entry: 196
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: enter_level
  about: Level at which a term enters in stepwise selection (S14)
  value: 0.15
  source: Bendel and Afifi (1977)
  stage: development
digest: 3fea31b67d3036fc57d268d9bf3e146b831fdc06e7b49642856466b2348c9887
previous: 630808a5b557b980dd1e1a508305e224a1350b0076d04769abe7547fed30a520
hash: e943b45fbfac932fcac678e7457fbd979cd3ee170ca4543db31fc3a0b189d54e
...
---
entry: 197
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: stay_level
  about: Level at which a term stays in stepwise selection (S14)
  value: 0.15
  source: Bendel and Afifi (1977)
  stage: development
digest: f94f3cd74cd682a8699503c6b57a34679080be8bfe15757fbe0085ccba70e48e
previous: e943b45fbfac932fcac678e7457fbd979cd3ee170ca4543db31fc3a0b189d54e
hash: 785814e562949c628c27f59329c396540ef92b28c99115d9c9992be61bf741bd
...
---
entry: 198
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: forward
  about: Adding terms one at a time
  value:
    terms: [x1, x2, x4]
    stopped: No further step meets the rules for entering and staying.
    steps:
      columns: [action, term, f, p]
      rows:
      - [add, x4, 22.7985202014, 0.000576231816488]
      - [add, x1, 108.223909331, 1.10528141954e-06]
      - [add, x2, 5.02586464895, 0.0516873489774]
  action: regression.stepwise
  inputs:
    design: design
    keep: []
    direction: forward
    enter: 0.15
    stay: 0.15
  uses: [design, shape, enter_level, stay_level]
  stage: development
digest: dc43a10e02344a5d04a76c64efbcb37ea13cfb94bb91664b0df9f74f28da9fd5
previous: 785814e562949c628c27f59329c396540ef92b28c99115d9c9992be61bf741bd
hash: 892154d2f9f9bf2bf5c01c6b7c7b6153d922e0db77bd91ba3c1eba07dbe58bf4
...
---
entry: 199
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: backward
  about: Removing terms one at a time
  value:
    terms: [x1, x2]
    stopped: No further step meets the rules for entering and staying.
    steps:
      columns: [action, term, f, p]
      rows:
      - [remove, x3, 0.0182334734873, 0.89592269051]
      - [remove, x4, 1.86326242219, 0.205395438102]
  action: regression.stepwise
  inputs:
    design: design
    keep: []
    direction: backward
    enter: 0.15
    stay: 0.15
  uses: [design, shape, enter_level, stay_level]
  stage: development
digest: 1000be61d4dc0d8eaa0c30e2b01aa24594138ee026a88971860efb11f7b69a85
previous: 892154d2f9f9bf2bf5c01c6b7c7b6153d922e0db77bd91ba3c1eba07dbe58bf4
hash: 9dcd5b62abfa943e6fca485eb0a26c5d8033c3a8827822e5020f1194362a284f
...
---
entry: 200
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: stepwise
  about: Adding and removing terms one at a time
  value:
    terms: [x1, x2]
    stopped: No further step meets the rules for entering and staying.
    steps:
      columns: [action, term, f, p]
      rows:
      - [add, x4, 22.7985202014, 0.000576231816488]
      - [add, x1, 108.223909331, 1.10528141954e-06]
      - [add, x2, 5.02586464895, 0.0516873489774]
      - [remove, x4, 1.86326242219, 0.205395438102]
  action: regression.stepwise
  inputs:
    design: design
    keep: []
    direction: both
    enter: 0.15
    stay: 0.15
  uses: [design, shape, enter_level, stay_level]
  stage: development
digest: 35592c5e53f63c205d4824ce4741680e2e56a2d0e7b517831d6559d7f4177d2f
previous: 9dcd5b62abfa943e6fca485eb0a26c5d8033c3a8827822e5020f1194362a284f
hash: 9fba3a61485ea73f08445dcc45cf147d067f8741828b0bc68bcbc2172a4800dc
...
---
entry: 201
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: criterion_choices
  about: What each criterion would choose
  value:
    columns: [name, terms]
    rows:
    - - sbc
      - [x1, x2]
    - - aic
      - [x1, x2, x4]
    - - cp
      - [x1, x2]
    - - press
      - [x1, x2, x4]
    - - s2
      - [x1, x2, x4]
    - - bend
      - [x1, x2]
    - - adjusted
      - [x1, x2]
    - - forward
      - [x1, x2, x4]
    - - backward
      - [x1, x2]
    - - stepwise
      - [x1, x2]
  formula: criteria
  columns:
    terms: best(subsets.terms, by=sbc) if name == 'sbc' else best(subsets.terms, by=aic) if name == 'aic' else best(subsets.terms,
      by=cp) if name == 'cp' else best(subsets.terms, by=press, where=known(press)) if name == 'press' else best(subsets.terms,
      by=s2) if name == 's2' else best(subsets.terms, where=rank == 1 and next_gain < small_gain) if name == 'bend' else
      best(subsets.terms, where=adjusted_r_squared >= max(adjusted_r_squared) - adjusted_margin) if name == 'adjusted'
      else forward.terms if name == 'forward' else backward.terms if name == 'backward' else stepwise.terms
  uses: [criteria, subsets, small_gain, adjusted_margin, forward, backward, stepwise]
  stage: development
digest: 93c00323e3fd7d90297d5d2ca582a535663d1696ca3c0ac6b3a6d0a9812f4c70
previous: 9fba3a61485ea73f08445dcc45cf147d067f8741828b0bc68bcbc2172a4800dc
hash: f0e4cdfefec98904aa74e62afb451023cea9d59ec0a462f0e5b3250722fa55dd
...
---
entry: 202
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S3
  value: true
  check: Size of the model
  only_if: was_searched and count(shape.terms) > 1
  read:
    was_searched: true
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
  uses: [was_searched, shape, criterion_choices, small_gain]
  findings:
  - level: note
    text: R² levels off with x1 and x2. One more term adds less than 0.01.
  stage: development
digest: dc7881cec5c54dce84c43e12723a26a0cb4ded157b92bc8d21a25a3de8b260a2
previous: f0e4cdfefec98904aa74e62afb451023cea9d59ec0a462f0e5b3250722fa55dd
hash: 31907b836ca67bbad2ff1ae0f902f7935818b83d06c91bb92bbba4dd83a512ae
...
---
entry: 203
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S7
  value: false
  check: Size of the model
  only_if: was_searched and best(criterion_choices.terms, where=name == 'adjusted') != best(criterion_choices.terms, where=name
    == 'bend')
  read:
    was_searched: true
    its name: bend
    its criterion_choices.terms: [x1, x2]
    best(criterion_choices.terms, where=name == 'adjusted'): [x1, x2]
    best(criterion_choices.terms, where=name == 'bend'): [x1, x2]
  applies: false
  uses: [was_searched, criterion_choices]
  stage: development
digest: 4d82d48da62607a61cea9dee5d234f907f2250c16040c8c3e92a9c75be2fc4e0
previous: 31907b836ca67bbad2ff1ae0f902f7935818b83d06c91bb92bbba4dd83a512ae
hash: f66654a5391d4d4b2d8732d8c39c231e3f83f639bd1bf5706547c837aa51214f
...
---
entry: 204
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S13
  value: false
  check: Other ways to choose
  only_if: was_searched and count(shape.terms) > 1
  when: stepwise.terms != selected_terms
  read:
    was_searched: true
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    stepwise.terms: [x1, x2]
    selected_terms: [x1, x2]
  passed: Stepwise selection chooses the same terms.
  uses: [was_searched, shape, stepwise, selected_terms]
  stage: development
digest: 331d50bc64d70ecd5d0d3f43900d7294a9697461b0405dcf0001f21d2e74592a
previous: f66654a5391d4d4b2d8732d8c39c231e3f83f639bd1bf5706547c837aa51214f
hash: 76599e92cf5dfc678593d9df36c3cf03f6b9e27eac51c170a77569c7d3c37252
...
---
entry: 205
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: S16
  value: true
  check: Other ways to choose
  only_if: was_searched and count(shape.terms) > 1
  when: any(surely(criterion_choices.terms != selected_terms))
  read:
    was_searched: true
    shape.terms: [x1, x2, x3, x4]
    count(shape.terms): 4
    any(surely(criterion_choices.terms != selected_terms)): true
  uses: [was_searched, shape, criterion_choices, selected_terms, criteria]
  findings:
  - level: note
    text: The same terms are chosen by 6 of 10 criteria. The report lists each one's choice.
  stage: development
digest: 24cd8ec0725c0f3ce8268c1ed27be49ed2fac1d0bee52350fda874d7f3782eba
previous: 76599e92cf5dfc678593d9df36c3cf03f6b9e27eac51c170a77569c7d3c37252
hash: 3c93fa259bbbe09e98b08a9aacee530e04fcef57b9ad3148bc08b23f380c2fbe
...
---
entry: 206
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D5-optimism
  value: false
  check: Change of scale
  only_if: change != 'none'
  read:
    change: none
  applies: false
  uses: [change]
  stage: development
digest: d24180ca0e47ccee2720ecefbca1f7e6dbc7206adacea7f2e0115a145adead2c
previous: 3c93fa259bbbe09e98b08a9aacee530e04fcef57b9ad3148bc08b23f380c2fbe
hash: 4813d6a09575774f86aa1661b1b54c4ea63286ba480d0a243a27d9d26aa2a901
...
---
entry: 207
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: single_row_folds
  about: Up to this many rows, they are left out one at a time
  value: 20
  source: Konsil's own default
  stage: development
digest: 39e2cc18e6dad012ffa84b46b4c193ce2269f9fa64d0722a612cffe8fa4189c9
previous: 4813d6a09575774f86aa1661b1b54c4ea63286ba480d0a243a27d9d26aa2a901
hash: 3afd7220c9286d317c8c097d3cdce27945e0592a1fd70c0610572b534eb94633
...
---
entry: 208
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: validation
  about: Measuring the error on new data
  value:
    folds: 13
    error: 3.1070253911
    error_of_mean: 15.6580029236
    q_squared: 0.960625335606
    chosen:
      columns: [name, times]
      rows:
      - [x1, 13]
      - [x2, 12]
      - [x3, 5]
      - [x4, 1]
  action: regression.cross_validate
  source: Geisser (1975)
  inputs:
    design: design
    select:
      goal: selected_terms
      varying: design
    folds: 13
    data: data
    unit: null
  seed: 0
  uses: [design, selected_terms, base, single_row_folds, data, unit]
  stage: development
digest: 8dd05949527b6baa7678569db969a36c5fca3a43ed8847f61e48819b2199cdff
previous: 3afd7220c9286d317c8c097d3cdce27945e0592a1fd70c0610572b534eb94633
hash: 01504ddbef4384ed44df3ecc02e13486a9d0c7cdf49f3a79c05b5589f947e155
...
---
entry: 209
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: q_squared
  about: The share of the variation that the model predicts in rows that it has not seen
  value: 0.960625335606
  formula: validation.q_squared
  read:
    validation.q_squared: 0.960625335606
  uses: [validation]
  stage: development
digest: a789485cb1bc372a6ba455fb8d39623d6262ff5ab40925e256c2dfa71ac9a758
previous: 01504ddbef4384ed44df3ecc02e13486a9d0c7cdf49f3a79c05b5589f947e155
hash: 3ee88f1b38ea4be5ced285abd5d6ba29d6baf4378cc0d1663a5b06690a2410c0
...
---
entry: 210
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: error_on_new_data
  about: The typical error (root mean square) on rows that played no part in choosing or fitting the terms
  value: 3.1070253911
  formula: validation.error
  read:
    validation.error: 3.1070253911
  uses: [validation]
  stage: development
digest: af227ad084c65db790253b0499b3e3bef13ff4efb9d35562a2d3d9fd21b90c2a
previous: 3ee88f1b38ea4be5ced285abd5d6ba29d6baf4378cc0d1663a5b06690a2410c0
hash: 77b7efe6dc7d4e2648b097d05a7cd4a83799d86008814d27a624075a4fe0785e
...
---
entry: 211
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V4
  value: false
  check: Error on new data
  only_if: purpose in ['prediction', 'extrapolation']
  when: q_squared <= 0
  read:
    purpose: prediction
    q_squared: 0.960625335606
  source: Geisser (1975)
  passed: On new data the typical error is 3.11. Always guessing the mean would give 15.7 (Q² 0.96).
  uses: [purpose, q_squared, error_on_new_data, validation]
  stage: development
digest: bde5b5abb8e15ed8f5db65743723931a9c0652bfe8575d081d629c051838db79
previous: 77b7efe6dc7d4e2648b097d05a7cd4a83799d86008814d27a624075a4fe0785e
hash: 52cc976f7455c2c1fa18cf9452bf13426caec29dcb4035f39a4f3cb4732ece31
...
---
entry: 212
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V4-other
  value: false
  check: Error on new data
  only_if: purpose not in ['prediction', 'extrapolation']
  when: q_squared <= 0
  read:
    purpose: prediction
  source: Geisser (1975)
  applies: false
  uses: [purpose]
  stage: development
digest: 20d9da8e187b156b76c153385ea7af190e82ecc4eb6e4adec63319e57204b2e0
previous: 52cc976f7455c2c1fa18cf9452bf13426caec29dcb4035f39a4f3cb4732ece31
hash: 81b7ac544bcc812ddcae946deae6aba3969b2d5de2688fa30f547087f17811cc
...
---
entry: 213
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V4-picked
  value: false
  check: Error on new data
  only_if: picked_by_expert
  read:
    picked_by_expert: false
  applies: false
  uses: [picked_by_expert]
  stage: development
digest: 68bf407d9fe863be78c6d03683977033e026571b164b2c928e44719a9f0ed897
previous: 81b7ac544bcc812ddcae946deae6aba3969b2d5de2688fa30f547087f17811cc
hash: 2bdf22b7a2b1b0add35a3811bbf12d8e18dcbe4ca4ac40ed0c59b371ee50d7c8
...
---
entry: 214
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D6
  value: false
  check: Your goal
  only_if: known(error_goal)
  when: error_on_new_data > error_goal
  read:
    error_goal: null
  applies: false
  uses: [error_goal]
  stage: development
digest: 80b1347edaf337b52e85a9740257f847d95959864910c9d15f41bd2115b0c71f
previous: 2bdf22b7a2b1b0add35a3811bbf12d8e18dcbe4ca4ac40ed0c59b371ee50d7c8
hash: 8a5d9bb4b4c8f4d55ec27ed4d2ef38428f0f26e05fa2a8ac9db8795da6843c1a
...
---
entry: 215
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: proposed_variable
  value: null
  unknown_because:
  - proposed_variable did not need to be asked.
  read:
    usable_columns: [x1, x2, x3, x4]
    candidates: [x1, x2, x3, x4]
    count(usable_columns - candidates): 0
  not_asked: It is asked only if count(usable_columns - candidates) > 0.
  uses: [usable_columns, candidates]
  stage: development
digest: f28f5d957f5d438f22723c86470454868fdb5956e672cd4887b9a3c409cae9ba
previous: 8a5d9bb4b4c8f4d55ec27ed4d2ef38428f0f26e05fa2a8ac9db8795da6843c1a
hash: 6bdb07b75efd512ba1a25bad7607f4331a4a5ee429a5ffe8afc917afdb8ab92b
...
---
entry: 216
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D4
  value: false
  check: Proposed variable
  only_if: known(proposed_variable) and known(addition.test.p)
  read:
    proposed_variable: null
  applies: false
  uses: [proposed_variable]
  stage: development
digest: d995ed57c4e79e240d7f58a008c58d82744f3e89f98d4e11d933d444a9b074e1
previous: 6bdb07b75efd512ba1a25bad7607f4331a4a5ee429a5ffe8afc917afdb8ab92b
hash: 3ff6a67c864f4ecb22b94b89d5e9f4d6970ce0b96bba5af1954f84642a9f85d7
...
---
entry: 217
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D4-untested
  value: false
  check: Proposed variable
  only_if: known(proposed_variable) and not known(addition.test.p)
  read:
    proposed_variable: null
  applies: false
  uses: [proposed_variable]
  stage: development
digest: 1e57d189174eccdf2496f74f0e1ac309a34fd9701cc4971e536d64e37e65cbb4
previous: 3ff6a67c864f4ecb22b94b89d5e9f4d6970ce0b96bba5af1954f84642a9f85d7
hash: a2723b453ffc864ba4050281f60e1f2505b08c6e88f52d792a63fd7c88576b7c
...
---
entry: 218
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: row_facts
  value:
    columns: [row]
    rows:
    - [2]
    - [3]
    - [4]
    - [5]
    - [6]
    - [7]
    - [8]
    - [9]
    - [10]
    - [11]
    - [12]
    - [13]
    - [14]
  action: regression.rows
  inputs:
    fit: model.fit
    data: data
  uses: [model, data]
  stage: development
digest: 7d7c9dda137e710d1c623242ecd2dd8f9cefaab49d90544c354e486e6375a791
previous: a2723b453ffc864ba4050281f60e1f2505b08c6e88f52d792a63fd7c88576b7c
hash: e6449b9d893844bee9ab2909c5a5a9de836e58d6046ab74e641bfe08c6a2672e
...
---
entry: 219
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: D5-negative
  value: false
  check: Impossible predictions
  only_if: base.response.minimum >= 0 and response_scale == 'none' and not model.exact and any(row_facts.predicted < 0)
  read:
    base.response.minimum: 72.5
    response_scale: none
    model.exact: false
    any(row_facts.predicted < 0): false
  applies: false
  uses: [base, response_scale, model, row_facts]
  stage: development
digest: b471ba49a571b9047d51d2ddb3e8e6f2ab694bd59da3140d99a2545d13e521a5
previous: e6449b9d893844bee9ab2909c5a5a9de836e58d6046ab74e641bfe08c6a2672e
hash: 682123c8d0c74032ea52863f75ff226cf5decc318d36c87718496227f10f3c4a
...
---
entry: 220
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: tests
  about: Testing the residuals
  value:
    normality: 0.573223187531
    spread: 1
    curvature: 1
    outlier: 1
    lack_of_fit: 'unknown: No two rows have the same values of the predictors.'
    serial_correlation: 'unknown: The rows have no time order.'
    outlier_row: 7
    durbin_watson: 'unknown: The rows have no time order.'
    table:
      columns: [name, statistic, p, adjusted_p]
      rows:
      - [normality, 0.902188793408, 0.143305796883, 0.573223187531]
      - [spread, 0.0464371217015, 0.829383170471, 1]
      - [curvature, 0.0308916374139, 0.96969570646, 1]
      - [outlier, 2.0566936843, 0.908089054421, 1]
      - [lack_of_fit, null, null, null]
      - [serial_correlation, null, null, null]
  action: regression.residual_tests
  source: Holm (1979)
  inputs:
    fit: model.fit
    data: data
    time: null
    unit: null
  uses: [model, data, time_column, unit]
  stage: development
digest: a692c0795ef60f1df9652f2c6f77cfab148498ac035cddd8f5f8323a648842a8
previous: 682123c8d0c74032ea52863f75ff226cf5decc318d36c87718496227f10f3c4a
hash: 9da87fba31704f561f35a74bba03570bbfb64888f92283e9735ec179ec71f71f
...
---
entry: 221
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-normality
  value: false
  check: Shape of the errors
  only_if: not model.exact
  when: tests.normality < significance
  read:
    model.exact: false
    tests.normality: 0.573223187531
    significance: 0.05
  source: Shapiro-Wilk test
  passed: The errors follow a bell curve well enough.
  uses: [model, tests, significance]
  stage: development
digest: 5dc1c7bd40e84d79bd1fa38fe4632f3212435e5559b93762930cade92019ddd2
previous: 9da87fba31704f561f35a74bba03570bbfb64888f92283e9735ec179ec71f71f
hash: 3dd49df7141f16e1d11c4068c2a48cb26c24093f771d7ae5d6aff0325e04e0b3
...
---
entry: 222
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-spread
  value: false
  check: Even scatter
  only_if: not model.exact
  when: tests.spread < significance
  read:
    model.exact: false
    tests.spread: 1
    significance: 0.05
  source: Koenker's Breusch-Pagan test
  passed: The scatter is about the same for small and large values.
  uses: [model, tests, significance]
  stage: development
digest: f3302d441984fd88c9fb7d6cc14bb4f8f5766856baa33586e949dba6f7e66c0a
previous: 3dd49df7141f16e1d11c4068c2a48cb26c24093f771d7ae5d6aff0325e04e0b3
hash: 1cab2cc876451019a0924f1b6b33927e6b893eb388197998f5c0a6e31e4e7379
...
---
entry: 223
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-curvature
  value: false
  check: Straightness
  only_if: known(tests.curvature)
  when: tests.curvature < significance
  read:
    tests.curvature: 1
    significance: 0.05
  source: RESET test
  passed: The residuals show no curve.
  uses: [tests, significance]
  stage: development
digest: a24f08f8a212b276811630774aefbccc3ae7e3a4e594378ccdc3e542670db43b
previous: 1cab2cc876451019a0924f1b6b33927e6b893eb388197998f5c0a6e31e4e7379
hash: 8ce4081140a378d7a99dcb062145a1e3ae956858e494cb9eab111cc09a4de7ca
...
---
entry: 224
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-outlier
  value: false
  check: Outliers
  only_if: not model.exact
  when: tests.outlier < significance
  read:
    model.exact: false
    tests.outlier: 1
    significance: 0.05
  source: Bonferroni test of the largest studentised residual
  passed: No row lies too far from the equation.
  uses: [model, tests, significance]
  stage: development
digest: 9421d8c6deb858c6c6efe135df0d4a2bd5d224eed25d701aeaba3c107d6c3bae
previous: 8ce4081140a378d7a99dcb062145a1e3ae956858e494cb9eab111cc09a4de7ca
hash: c96aa69be17e61eecd16c2bf9b5d01864d987a8de660fe5147e6bffcba6af96a
...
---
entry: 225
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-lack-of-fit
  value: false
  check: Fit to repeated rows
  only_if: known(tests.lack_of_fit)
  when: tests.lack_of_fit < significance
  read:
    tests.lack_of_fit: null
  applies: false
  uses: [tests]
  stage: development
digest: 146bdcbf1ce8f97158c8d5e9eeab1573e95cfdb701909d325b4bd5060f9e55b9
previous: c96aa69be17e61eecd16c2bf9b5d01864d987a8de660fe5147e6bffcba6af96a
hash: 566f51fe09772e4979d10d6310b78437d87e64263af7c388e0e8f4b8a2a05986
...
---
entry: 226
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-serial
  value: false
  check: Errors over time
  only_if: known(time_column) and not model.exact
  when: tests.serial_correlation < significance
  read:
    time_column: null
  source: Breusch-Godfrey test
  applies: false
  uses: [time_column]
  stage: development
digest: fd2d08d9e1acac4096ba9a97b841fe59aa26f3b11cf94e3292310554a871c221
previous: 566f51fe09772e4979d10d6310b78437d87e64263af7c388e0e8f4b8a2a05986
hash: 46705be2f88dfe5740eae824422a298e373b07cea022948bdc6ef8574ddb5998
...
---
entry: 227
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: cook_limit
  about: A row with a larger Cook's distance is influential
  value: 1
  source: Konsil's own default
  stage: development
digest: b008e06eea2333fd48baa252143de9ece386b5864b82b65281b47bb37d465647
previous: 46705be2f88dfe5740eae824422a298e373b07cea022948bdc6ef8574ddb5998
hash: bb9cf51706caa03761a4bc9f3cd9d599c6bdab19dc040dc71cb19b05370d269a
...
---
entry: 228
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: suspects_listed
  about: How many suspect cells are listed
  value: 8
  source: Konsil's own default
  stage: development
digest: 51c26e50a22ebf261cd23fae658ae61183ab25e9650399c71084f59a5bf61767
previous: bb9cf51706caa03761a4bc9f3cd9d599c6bdab19dc040dc71cb19b05370d269a
hash: 0f2279484c3d009d52650c73b41d8d737fb7602d622778a9dd8ddb3f2ba2242f
...
---
entry: 229
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-influence
  value: false
  check: Influential rows
  only_if: not model.exact
  for_each: rows(row_facts, where=surely(cook > cook_limit), by=-cook, limit=suspects_listed)
  read:
    model.exact: false
  passed: No single row moves the equation much.
  uses: [model, row_facts, cook_limit, suspects_listed]
  stage: development
digest: 374a6766b3e90a3c13a13d3597cfc49227473a71b8543446e7d925e5a4321289
previous: 0f2279484c3d009d52650c73b41d8d737fb7602d622778a9dd8ddb3f2ba2242f
hash: e9680f0be0662fea80ae651e68d39a02cfc5d4ba706462c490a40d3516029d97
...
---
entry: 230
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V7-alone
  value: false
  check: Influential rows
  only_if: not model.exact and any(row_facts.leverage == 1)
  read:
    model.exact: false
    any(row_facts.leverage == 1): false
  applies: false
  uses: [model, row_facts]
  stage: development
digest: 093c38f99c54f1f05f8b8ac8be145bc6d508d1ca301d43fc4a7aba7229c66c91
previous: e9680f0be0662fea80ae651e68d39a02cfc5d4ba706462c490a40d3516029d97
hash: 5df6300083d3f44d9b5ffec580748f2c81dcc470649d9e58d4ed5fa84476fcc9
...
---
entry: 231
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: addition
  about: Testing the proposed variable
  value: null
  unknown_because:
  - proposed_variable did not need to be asked.
  action: regression.try_variable
  inputs:
    fit: model.fit
    data: data
    column: null
  uses: [model, data, proposed_variable]
  stage: development
digest: c5b252e2f55c62ba7e82c4b552c0a815084c84776d8ed2c6a3fc343cbc702a38
previous: 5df6300083d3f44d9b5ffec580748f2c81dcc470649d9e58d4ed5fa84476fcc9
hash: 570e274d1e93944687f2a25b1a51b8329eb02bee5087ba58866537a2c72d5563
...
---
entry: 232
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: addition_cost
  about: The rows that the proposed variable would cost
  value: null
  unknown_because:
  - proposed_variable did not need to be asked.
  formula: base.rows - addition.rows
  read:
    base.rows: 13
    addition.rows: null
  uses: [base, addition]
  stage: development
digest: 80708d5ba4fe21ad87a12e0795e36f1f011f85a785c3bd5c1fea90868c270ead
previous: 570e274d1e93944687f2a25b1a51b8329eb02bee5087ba58866537a2c72d5563
hash: 6b6d3ee3172cd184eb7fb282d23eb84e65c8a20c8c52135c88618a2e8ec3e01d
...
---
entry: 233
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: addition_helps
  value: false
  formula: surely(addition.test.p < significance and addition_cost <= most_rows_lost * base.rows)
  read:
    addition.test.p: null
    significance: 0.05
    addition_cost: null
    most_rows_lost: 0.3
    base.rows: 13
  uses: [addition, significance, addition_cost, most_rows_lost, base]
  stage: development
digest: 1c740d69993dfbea0130134390e18552b3114fe6ab29ac0542eae1ba644169f5
previous: 6b6d3ee3172cd184eb7fb282d23eb84e65c8a20c8c52135c88618a2e8ec3e01d
hash: c2dff76a53c489879250f0abad08d29c3860523ab9e1bf9c29f86f1fa8dc83f2
...
---
entry: 234
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: terms_in_words
  value: x1 and x2
  formula: '{selected_terms if count(selected_terms) > 0 else [''no terms'']}'
  read:
    selected_terms: [x1, x2]
    count(selected_terms): 2
  uses: [selected_terms]
  stage: development
digest: 646615b9780e4f90275f962e75c60a8269edacfb6c923c79cd81312886dbfcfc
previous: c2dff76a53c489879250f0abad08d29c3860523ab9e1bf9c29f86f1fa8dc83f2
hash: ccf02798307914a508d634617097ed8989ecfbb53cb8019930025ce2f2c33567
...
---
entry: 235
time: 2027-01-04T13:51:16Z
kind: checkpoint
body:
  name: goals
  question: With x1 and x2, the typical error on new data is 3.11. Is the goal met?
  value: go_on
  meaning: Yes, validate this model
  by: recommendation
  recommended: go_on
  because: Nothing stands in the way.
  situation: 644469a565f5
  source: Draper and Smith (1981), rule D6
  uses: [addition_helps]
  stage: development
digest: e9c28305ef60190f434534a4d096a26f62678d780ede87869918b40a15580907
previous: ccf02798307914a508d634617097ed8989ecfbb53cb8019930025ce2f2c33567
hash: 6d2a573b2dafbc985b68c44556762e2f6e4d186cb7cb1cc9cf701ee801eac866
...
---
entry: 236
time: 2027-01-04T13:51:16Z
kind: stage
body:
  name: validation
  title: Validation
  number: 4
  of: 4
  about: Does the equation hold elsewhere, and does it make sense?
digest: 0a0d468b240009eb8a66578025f0af78a0e6cacfc398846008a849504e896ffe
previous: 6d2a573b2dafbc985b68c44556762e2f6e4d186cb7cb1cc9cf701ee801eac866
hash: 738c18ad49615609f3aeac7c5ac3cef51fa2f4c9258f90bc43de38e3bb059e0e
...
---
entry: 237
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: confidence
  about: Level of all intervals
  value: 0.95
  source: Konsil's own default
  stage: validation
digest: 8b4e28f3d08a6708b4d18281753319d72fc996eebbcb2db18ffce3857fc69c5c
previous: 738c18ad49615609f3aeac7c5ac3cef51fa2f4c9258f90bc43de38e3bb059e0e
hash: 516a7df736c03f012a2db44805c26b07812b532728624781150e1be596f52222
...
---
entry: 238
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: error_kind
  about: How the standard errors are worked out
  value: ordinary
  rules:
  - rule: V7-few-units
    about: From few units, clustered standard errors are often too small, so the ordinary ones are a floor.
    when: surely(unit_count < ample_units)
    holds: false
    priority: 2
    read:
      unit_count: null
      ample_units: 30
    uses: [unit_count, ample_units]
  - rule: V7-clustered
    about: Rows share a unit, so the standard errors are clustered.
    when: known(unit)
    holds: false
    priority: 1
    read:
      unit: null
    uses: [unit]
  - rule: V7-robust
    about: The scatter is uneven, so the standard errors are robust ones.
    when: surely(tests.spread < significance)
    holds: false
    read:
      tests.spread: 1
      significance: 0.05
    uses: [tests, significance]
  otherwise: ordinary
  stage: validation
digest: 1fd161b0e42ac2430614c99d1a6be0e759fa6133597180d02fe38f00b56fba82
previous: 516a7df736c03f012a2db44805c26b07812b532728624781150e1be596f52222
hash: fb82d45bed88503d4fa2cb5918fb91940e26dcd8f7c8d11e429671d52ec1feea
...
---
entry: 239
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: estimates
  about: The coefficients and their intervals
  value:
    columns: [name, column, term, baseline, estimate, standard_error, t, p, lower, upper]
    rows:
    - [Intercept, null, Intercept, null, 52.5773488821, 2.2861743345, 22.9979613053, 5.45657090149e-10, 47.483435025,
      57.6712627392]
    - [x1, x1, x1, null, 1.46830574222, 0.121300923606, 12.1046542645, 2.69221217969e-07, 1.19803044155, 1.73858104288]
    - [x2, x2, x2, null, 0.662250491275, 0.0458547214685, 14.4423620963, 5.02896031564e-08, 0.560079804824, 0.764421177726]
  action: regression.coefficients
  inputs:
    fit: model.fit
    level: 0.95
    errors: ordinary
    data: data
    unit: null
  uses: [model, confidence, error_kind, data, unit]
  stage: validation
digest: f6a98ec2079e74d892d138b7a9bd6247c4d28468e2be24d96c603db4c4ea5f38
previous: fb82d45bed88503d4fa2cb5918fb91940e26dcd8f7c8d11e429671d52ec1feea
hash: d5ed943239c9287c8703184b72c47cbe756ac4006958c60dceff3a09bee38704
...
---
entry: 240
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: slopes
  value: [x1, x2]
  formula: list(estimates.column, where=known(column))
  read:
    list(estimates.column, where=known(column)): [x1, x2]
  uses: [estimates]
  stage: validation
digest: 5627ee3d0d0ec79b14760952b7ba69abb415aedbd4cb2f98ed6cd70ee62ecd01
previous: d5ed943239c9287c8703184b72c47cbe756ac4006958c60dceff3a09bee38704
hash: 9f0e6331886580c66dd90b1f6346e12a506d8ff9c23a29924c461aa27cc6ede5
...
---
entry: 241
time: 2027-01-04T13:51:16Z
kind: answer
body:
  name: expected_sign
  item: x1
  question: Where x1 is higher and all else is equal, do you expect heat to be higher or lower?
  value: null
  meaning: I don't know
  by: recommendation
  uses: [slopes]
  stage: validation
digest: 6b84eca5a88128d85aad78f740b57dd4101fb1bad776a36af27052da5598a716
previous: 9f0e6331886580c66dd90b1f6346e12a506d8ff9c23a29924c461aa27cc6ede5
hash: 19891d109ccd356d21cb3cdba2d6c8b5f5e9dfc0a77968826ac0bfe9ab46c8ea
...
---
entry: 242
time: 2027-01-04T13:51:16Z
kind: answer
body:
  name: expected_sign
  item: x2
  question: Where x2 is higher and all else is equal, do you expect heat to be higher or lower?
  value: null
  meaning: I don't know
  by: recommendation
  uses: [slopes]
  stage: validation
digest: cf8ed2394b7ee1509a1db20ea9e7b1666eef4010ce0e1bd1bf4f399a3ee05da3
previous: 19891d109ccd356d21cb3cdba2d6c8b5f5e9dfc0a77968826ac0bfe9ab46c8ea
hash: 0b84102324f0ffb953c3ab38924090ce9d4bbc1663826492ed88efa09ba32aff
...
---
entry: 243
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V9
  value: null
  unknown_because:
  - 'There is no answer to: "Where x1 is higher and all else is equal, do you expect heat to be higher or lower?" The
    same goes for 1 similar question.'
  check: Signs
  for_each: expected_sign
  when: (answer == 'higher' and name in list(estimates.column, where=known(column) and surely(upper < 0))) or (answer
    == 'lower' and name in list(estimates.column, where=known(column) and surely(lower > 0)))
  read:
    answer: '2 rows: 2 unknown'
    name: 2 rows
    list(estimates.column, where=known(column) and surely(upper < 0)): []
    list(estimates.column, where=known(column) and surely(lower > 0)): [x1, x2]
  uses: [expected_sign, estimates]
  findings:
  - level: not confirmed
    text: 'There is no answer to: "Where x1 is higher and all else is equal, do you expect heat to be higher or lower?"
      The same goes for 1 similar question.'
  stage: validation
digest: ae1faa196d8c3992477aea517e38f65ac5d5dc4e1311aa07294087b19c94f6f5
previous: 0b84102324f0ffb953c3ab38924090ce9d4bbc1663826492ed88efa09ba32aff
hash: 5738715c9e4e2cd823fbf8b10b877a9be1be1425e09b9ee92b97f0fcdf92098a
...
---
entry: 244
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V9-weak
  value: false
  check: Signs
  for_each: expected_sign
  when: (answer == 'higher' and name in list(estimates.column, where=known(column) and estimate < 0 and possibly(upper
    >= 0))) or (answer == 'lower' and name in list(estimates.column, where=known(column) and estimate > 0 and possibly(lower
    <= 0)))
  read:
    answer: '2 rows: 2 unknown'
    name: 2 rows
    list(estimates.column, where=known(column) and estimate < 0 and possibly(upper >= 0)): []
    list(estimates.column, where=known(column) and estimate > 0 and possibly(lower <= 0)): []
  uses: [expected_sign, estimates]
  stage: validation
digest: 4355601547383d5b4acf254f717d684ffa223a7320cb233bb54b335d950d4355
previous: 5738715c9e4e2cd823fbf8b10b877a9be1be1425e09b9ee92b97f0fcdf92098a
hash: b879b7b9793f2b95d5731546c9d59cda9e23bc49bad140b823292b99551e9d02
...
---
entry: 245
time: 2027-01-04T13:51:16Z
kind: answer
body:
  name: group_column
  question: Do the rows come from several periods or sites? Which column tells them apart?
  value: null
  meaning: No, they form one group
  by: recommendation
  because: No column holds dates.
  uses: [columns]
  stage: validation
digest: 3968442d9d1bc25453e8ce1711bea449ce87811bee2ba2ec6ed01944ee0ac21c
previous: b879b7b9793f2b95d5731546c9d59cda9e23bc49bad140b823292b99551e9d02
hash: 002960c3c1befca119283d3a1763f5f4bfa26ceb28fe90d0ba281aea2937740f
...
---
entry: 246
time: 2027-01-04T13:51:16Z
kind: answer
body:
  name: sensible
  question: Do the terms of this equation make sense, with nothing important forgotten?
  value: null
  meaning: I don't know
  by: recommendation
  stage: validation
digest: 25d63924f3aa01f37c524bdd71ea1b21e0acea62c7d7d45739fd0077b6eb5ca0
previous: 002960c3c1befca119283d3a1763f5f4bfa26ceb28fe90d0ba281aea2937740f
hash: d98df98b2e9012937863b575b0eaac1842ca954e5d8ae16b8a021dceebd0ba2b
...
---
entry: 247
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: usual_review
  about: Time until a model is reviewed
  value: 12
  unit: months
  source: Konsil's own default
  stage: validation
digest: bc4ad4feb9e2982b34604f00e3ba342f734c3b170a8a53b22a93617089d9201b
previous: d98df98b2e9012937863b575b0eaac1842ca954e5d8ae16b8a021dceebd0ba2b
hash: a520856ce408491faa9ded4d661f7e16424771b4366082fe4c5f65cb66c0b86d
...
---
entry: 248
time: 2027-01-04T13:51:16Z
kind: answer
body:
  name: review_months
  question: After how many months should the model be reviewed?
  value: 12
  meaning: 12 months
  by: recommendation
  recommended: 12
  because: Conditions drift, and a new effect can be slow to show.
  source: Rule M3
  uses: [purpose, usual_review]
  stage: validation
digest: 12e60c0e5fbcc188385fd436f9ebc9d04b14deb58b64e5d9800d394c328743d6
previous: a520856ce408491faa9ded4d661f7e16424771b4366082fe4c5f65cb66c0b86d
hash: ed77b826a3cb69e481c0c52e40d38dd9f9e998eebcc608327c7799d20dbd49d3
...
---
entry: 249
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: T2-weak
  value: false
  check: Effect of the levers
  only_if: count(steering) > 0 and not model.exact
  when: count(steering - clear_columns) > 0
  read:
    steering: []
    count(steering): 0
  applies: false
  uses: [steering]
  stage: validation
digest: e51e8a0fbbef2d6902e643f62e01c9ecd9d8bb63a433260c4722a63cb019a135
previous: ed77b826a3cb69e481c0c52e40d38dd9f9e998eebcc608327c7799d20dbd49d3
hash: e877a88d96c1e962d4f32c5c3dc119e2994b2d9f7d31ff5d1a34931fac4883cd
...
---
entry: 250
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: T11
  value: true
  check: Cause and effect
  only_if: data_origin == 'unplanned'
  read:
    data_origin: unplanned
  uses: [data_origin, response]
  findings:
  - level: note
    text: The equation shows what goes together with heat. It does not show what causes it.
  stage: validation
digest: f798bae99eb0090d8f76c5e548c52ca17316e30c9655a5b90493e46668015597
previous: e877a88d96c1e962d4f32c5c3dc119e2994b2d9f7d31ff5d1a34931fac4883cd
hash: b9bdb2937dbae480b04d371df3e514f394298e9f79bfcef6482cb2422511111c
...
---
entry: 251
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V1
  value: false
  check: Same equation everywhere
  only_if: not known(group_column) and count(named_like_group - [response]) > 0
  read:
    group_column: null
    named_like_group: []
    response: heat
    count(named_like_group - [response]): 0
  applies: false
  uses: [group_column, named_like_group, response]
  stage: validation
digest: 8c6c51a6e081411831e05bfd66d96ed593ac250be76918586fa37ddd2bc075a1
previous: b9bdb2937dbae480b04d371df3e514f394298e9f79bfcef6482cb2422511111c
hash: 7bab083087975f0a862c2c77c74f521cbd9a831e7f0cf9f7042cae64da62481c
...
---
entry: 252
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V1-small
  value: false
  check: Groups that were not compared
  only_if: known(group_column) and (count(stability.small_groups) > 0 or stability.rows_without_group > 0)
  read:
    group_column: null
  applies: false
  uses: [group_column]
  stage: validation
digest: 5a64e9782957fa51317edbbd2fe610bda3b9af08414eba0c72371d3dc72b9682
previous: 7bab083087975f0a862c2c77c74f521cbd9a831e7f0cf9f7042cae64da62481c
hash: 8dab878418529cd0985606db8c1667e363ec9db7c2ec1031c9d1c2253f2f3cd2
...
---
entry: 253
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V2
  value: false
  check: Same equation everywhere
  only_if: known(group_column)
  when: stability.test.p < significance
  read:
    group_column: null
  source: Chow (1960)
  applies: false
  uses: [group_column]
  stage: validation
digest: f970b9f33cea0db7a03ea0dae1280086a4dc140f3c59646642a1ea2e6fb8c111
previous: 8dab878418529cd0985606db8c1667e363ec9db7c2ec1031c9d1c2253f2f3cd2
hash: e7bd65e3d89ecf01d6bc442f35c691cba4a9cccdb9138ed4b0fcc80140cdc2c0
...
---
entry: 254
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V2-large
  value: false
  check: Same equation everywhere
  only_if: surely(fired('V2')) and purpose != 'description'
  when: stability.s_ratio > unstable_ratio
  read:
    fired('V2'): false
  applies: false
  uses: [V2]
  stage: validation
digest: 09714ec1aaafa383319dd0ec31c111d5609245b1b00228d5d8b4657e8c172fbc
previous: e7bd65e3d89ecf01d6bc442f35c691cba4a9cccdb9138ed4b0fcc80140cdc2c0
hash: 2f311b5610fbcab557194dfc6861527cc431cd68966ac007bdbf928d61fa3f20
...
---
entry: 255
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: dominant_share
  about: One row dominates PRESS above this share
  value: 0.25
  source: Konsil's own default
  stage: validation
digest: 1b9403e7925410cd5864ee729211e0028dbd5b23d21347374e0a2ce7a4f99d3e
previous: 2f311b5610fbcab557194dfc6861527cc431cd68966ac007bdbf928d61fa3f20
hash: a5b455e720dd7ab84146a6a10e0133c030efce6c808d6d52de5276e7d303cec2
...
---
entry: 256
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V3
  value: false
  check: Leaving out one row at a time
  only_if: not model.exact and known(model.press)
  when: model.press > 0 and any(row_facts.press_share > dominant_share)
  read:
    model.exact: false
    model.press: 93.8825464259
    any(row_facts.press_share > dominant_share): false
  source: Allen (1971)
  passed: No single row dominates the error when each row is predicted from the others (PRESS 93.88).
  uses: [model, row_facts, dominant_share]
  stage: validation
digest: d26686f69f4b0bd7a18c266f83659a5d65d2d11ed995a8b80cdcf5641048d20f
previous: a5b455e720dd7ab84146a6a10e0133c030efce6c808d6d52de5276e7d303cec2
hash: c6771d65608f225cda2d8afd0153c6e651b978214e46d764a5fb90d2f9a32308
...
---
entry: 257
time: 2027-01-04T13:51:16Z
kind: parameter
body:
  name: split_spare_rows
  about: A split in half needs this many rows beyond twice the coefficients
  value: 25
  source: Snee (1977)
  stage: validation
digest: 0dc80c078d14cd1ecaf6e50a755ba8084fec3737c6b9312ca496a5d85fd57ac9
previous: c6771d65608f225cda2d8afd0153c6e651b978214e46d764a5fb90d2f9a32308
hash: ea565fac59ae255fa4dd79948a14a96f8af698ae614a4bbf2078d39cd462a499
...
---
entry: 258
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: can_split
  value: false
  formula: model.rows > 2 * model.coefficients + split_spare_rows and count(selected_terms) > 0
  read:
    model.rows: 13
    model.coefficients: 3
    split_spare_rows: 25
  uses: [model, split_spare_rows]
  stage: validation
digest: 150d5e4d8b73033042c66298c0aa21ba0a0622f64b7ce16578b3a6b964c70248
previous: ea565fac59ae255fa4dd79948a14a96f8af698ae614a4bbf2078d39cd462a499
hash: db78c0d228170f633e2a1a7c5027491824bfaf1b7e66841e1b793afcf8a58d84
...
---
entry: 259
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V5
  value: false
  check: Predicting one half from the other
  only_if: can_split and not model.exact
  when: duplex.error_ratio > split_error_ratio
  read:
    can_split: false
  source: Snee (1977)
  applies: false
  uses: [can_split]
  stage: validation
digest: 85513a1aeaa076ce48784187c875ba3b7d3b2aabf56c68a823561d7e1744cae4
previous: db78c0d228170f633e2a1a7c5027491824bfaf1b7e66841e1b793afcf8a58d84
hash: 07625dbac46d493002dd431cf99e70801e684af4624e0cffbc39601e3d988b24
...
---
entry: 260
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V5-skipped
  value: true
  check: Predicting one half from the other
  only_if: not can_split
  read:
    can_split: false
  source: Snee (1977)
  uses: [can_split, model, split_spare_rows]
  findings:
  - level: note
    text: The rows were not split in half. That needs more than 31 rows, and there are 13.
  stage: validation
digest: 3ca48f9528b346caf6f253141d1a9ac996d22b24ee21a7cdfdd112e23b87e975
previous: 07625dbac46d493002dd431cf99e70801e684af4624e0cffbc39601e3d988b24
hash: 38f225aaa8ae2b27617e1bddc73f68e8b98f6a9aaa83f0946586a464c724aefa
...
---
entry: 261
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V6
  value: false
  check: Likeness of the halves
  only_if: can_split and not model.exact and possibly(max(duplex.likeness, 1 / duplex.likeness) > halves_unlike)
  read:
    can_split: false
  source: Snee (1977)
  applies: false
  uses: [can_split]
  stage: validation
digest: d71bbfbdaeb9d83798ce6b46261bbe9ba04d6720229c6404f3576f9a57baac38
previous: 38f225aaa8ae2b27617e1bddc73f68e8b98f6a9aaa83f0946586a464c724aefa
hash: 7eca5ed2e8fac9147cf64d4090e0a64432579490d26b84d7d32c61e8019bc410
...
---
entry: 262
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: collinearity
  value:
    columns: [name, vif, gvif, partners]
    rows:
    - - x1
      - 1.05512898512
      - 1.05512898512
      - []
    - - x2
      - 1.05512898512
      - 1.05512898512
      - []
  action: regression.collinearity
  inputs:
    fit: model.fit
    limit: 10
  uses: [model, vif_limit]
  stage: validation
digest: 45d7644e5b88d7544e73180191040a43c57917ccad6d93d9b9d78788773b50a0
previous: 7eca5ed2e8fac9147cf64d4090e0a64432579490d26b84d7d32c61e8019bc410
hash: 8519d8a82bd51ab3e9f8c48f3126a3bce3e641073fe712dba8549836cd5a613a
...
---
entry: 263
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V8
  value: false
  check: Overlap among the chosen terms
  only_if: count(selected_terms) > 1
  when: any(collinearity.vif > vif_limit)
  read:
    selected_terms: [x1, x2]
    count(selected_terms): 2
    any(collinearity.vif > vif_limit): false
  passed: The chosen terms do not overlap much (largest VIF 1.1, limit 10).
  uses: [selected_terms, collinearity, vif_limit]
  stage: validation
digest: 1bffca11167280191ae5dec1eb0c9bb1fd755580ee376bc7384daf40f1fde3e1
previous: 8519d8a82bd51ab3e9f8c48f3126a3bce3e641073fe712dba8549836cd5a613a
hash: 07601d494d8f8c5892dfc4f367511d820582ae894181fe6df4b2adb4fbac469d
...
---
entry: 264
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V8-control
  value: false
  check: Overlap among the chosen terms
  only_if: purpose == 'control' and surely(fired('V8'))
  read:
    purpose: prediction
  applies: false
  uses: [purpose]
  stage: validation
digest: 732634511c5d781b9c19846cd5bc5af48671913f92ca69eef2e89efc5fce1278
previous: 07601d494d8f8c5892dfc4f367511d820582ae894181fe6df4b2adb4fbac469d
hash: 700b57ced88195d5699dbb12f255ba3e8b851edbab197167077f74a4c2cb1e74
...
---
entry: 265
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: twins
  value:
    columns: [first, second, correlation]
    rows:
    - [x2, x4, -0.972954998907]
  action: regression.correlated_pairs
  inputs:
    design: design
    at_least: 0.9
  uses: [design, twin_correlation]
  stage: validation
digest: 99b944fe90aca57f49d648b2f9503621854ff3a318f634552772747737f4c347
previous: 700b57ced88195d5699dbb12f255ba3e8b851edbab197167077f74a4c2cb1e74
hash: 24d1135fc454092ddfad66c1869673d4dc4031997933715cf576df2e60edb692
...
---
entry: 266
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V8-stand-in
  value: true
  check: Terms that stand for others
  only_if: any((twins.first in selected_terms) != (twins.second in selected_terms))
  for_each: rows(twins, where=(first in selected_terms) != (second in selected_terms), limit=suspects_listed)
  read:
    x2:
      any((twins.first in selected_terms) != (twins.second in selected_terms)): true
  uses: [twins, selected_terms, suspects_listed]
  findings:
  - level: note
    item: x2
    text: x2 also stands for x4, which was dropped (correlation -0.97).
  stage: validation
digest: f0f5c151bdd037d2ff56bfbd94e2b7ef3a5522f7e18e0f82488db56a3959796f
previous: 24d1135fc454092ddfad66c1869673d4dc4031997933715cf576df2e60edb692
hash: 8663879c371457cc3bd7fa0c77631d44241abfe944851380c704658874096551
...
---
entry: 267
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V10
  value: null
  unknown_because:
  - 'There is no answer to: "Do the terms of this equation make sense, with nothing important forgotten?"'
  check: Expert review
  when: not sensible
  read:
    sensible: null
  uses: [sensible]
  findings:
  - level: not confirmed
    text: 'There is no answer to: "Do the terms of this equation make sense, with nothing important forgotten?"'
  stage: validation
digest: 80e6750d5312729e3211601ce63e43e0d5e5a8b647ac58ddd209c225e5e9befb
previous: 8663879c371457cc3bd7fa0c77631d44241abfe944851380c704658874096551
hash: 6a251ab9f87e288e5f36ecd0ebba8905e084898f1b823ff04f0d1df97f18579c
...
---
entry: 268
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: left_out
  value:
    columns: [name, correlation, minimum, maximum, distinct, skewness]
    rows:
    - [x3, -0.534670675491, 4, 23, 9, 0.610640625]
    - [x4, -0.821305037201, 6, 60, 11, 0.329596667678]
  formula: rows(base.terms, where=name in candidates - predictors and known(minimum))
  uses: [base, candidates, predictors]
  stage: validation
digest: 7b685e5dfd703efc38171200605cd41419fac94010453a10d376d7ff90c118ba
previous: 6a251ab9f87e288e5f36ecd0ebba8905e084898f1b823ff04f0d1df97f18579c
hash: 7f8b7f0b9705e1b7cbdea77b8c6a4c75f7b81928677fdb361294ba38c9d8ee28
...
---
entry: 269
time: 2027-01-04T13:51:16Z
kind: check
body:
  name: V11
  value: true
  check: Predictors that were dropped
  only_if: count(left_out) > 0
  read:
    count(left_out): 2
  uses: [left_out]
  findings:
  - level: note
    text: The model does without x3 and x4. It may fail if they leave the ranges that they had in these data. The report
      lists those ranges.
  stage: validation
digest: f46614a1706afba0dc79f1d89562dc4d7d063d2cb6bae31719915fc3a2fbbd6d
previous: 7f8b7f0b9705e1b7cbdea77b8c6a4c75f7b81928677fdb361294ba38c9d8ee28
hash: da3681e7442bfaab8ebe5a8f4686aab371dc1d79873ff626e704abd9c4dd76a4
...
---
entry: 270
time: 2027-01-04T13:51:16Z
kind: checkpoint
body:
  name: acceptance
  question: Do you accept the model with x1 and x2, and its typical error of 3.11?
  value: accept
  meaning: Yes, accept it and save it
  by: recommendation
  recommended: accept
  because: Nothing stands in the way.
  situation: 644469a565f5
  source: Draper and Smith (1981), rule V12
  stage: validation
digest: a70dce86db96f56953fdf07b27cf6fa93e3fc72af212b4b6609cecd6f1760631
previous: da3681e7442bfaab8ebe5a8f4686aab371dc1d79873ff626e704abd9c4dd76a4
hash: cff037a44c6109592803873ee5c08275f801693079a926f42973e3b4487483db
...
---
entry: 271
time: 2027-01-04T13:51:16Z
kind: value
body:
  name: equation
  about: The equation
  value: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
  formula: model.equation
  read:
    model.equation: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
  uses: [model]
  stage: validation
digest: ff712b196d77114d0f726bb5c4c267a15d9d1cb2d9c1be738a4b114f99e105be
previous: cff037a44c6109592803873ee5c08275f801693079a926f42973e3b4487483db
hash: 21a0c757aabcc7477481cd542a8495119c0ffef81f3d50a762fd2c99d81bb771
...
---
entry: 272
time: 2027-01-04T13:51:16Z
kind: action
body:
  name: saved_model
  about: Saving the model
  value:
    formula: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
    purpose: prediction
    made: '2027-01-04'
    review_by: '2028-01-04'
    error_on_new_data: 3.1070253911
  action: regression.save
  inputs:
    fit: model.fit
    formula: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
    purpose: prediction
    error: 3.1070253911
    today: '2027-01-04'
    review_months: 12
  uses: [model, equation, purpose, error_on_new_data, today, review_months]
  stage: validation
digest: 9bbf33a3947d37eb9b2b0e4a78f3ca1dfaea1fabf752c423c4bc2e7a172e4f95
previous: 21a0c757aabcc7477481cd542a8495119c0ffef81f3d50a762fd2c99d81bb771
hash: 93d5a499c396fbf573a6b8e05d010f8eefb8f35268dcbb86e5a82a4f1600c99d
...
---
entry: 273
time: 2027-01-04T13:51:22Z
kind: outcome
body:
  status: concluded
  headline: heat can be predicted from x1 and x2. On new data, expect a typical error of about 3.11, against 15.7 with
    no model. The model predicts 96% of the variation in heat.
  conclusions:
    selected_terms: [x1, x2]
    predictors: [x1, x2]
    equation: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
    model_type: predictive
    response_scale: none
    r_squared: 0.978678374536
    q_squared: 0.960625335606
    error_on_new_data: 3.1070253911
  closed_by: unattended
digest: d1b14919e77db861e03712bf25654b4f268d7837a6df6879c332c7f5c64e70ec
previous: 93d5a499c396fbf573a6b8e05d010f8eefb8f35268dcbb86e5a82a4f1600c99d
hash: dc3137a84422f8f34d07d7ffac4e3ebeb2354eb3a9c195b1ba8e3b971d6015ce
...
---
entry: 274
time: 2027-01-04T13:51:22Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 3f3f8c5f5f59770101f7d6996a8f20dcb8e52a7441a60fd2d1a2ce65d7f0516c
  pages:
    report.html: 351217161b69a0e61ee6e6aa144d13f1aade8715c8ef262659d159aa20b15a7a
digest: ad13bdf19af24f1ac1e0dadbb078004b68c6dc1704c02794fc0ae305edb83479
previous: dc3137a84422f8f34d07d7ffac4e3ebeb2354eb3a9c195b1ba8e3b971d6015ce
hash: fcfa7f5f7cea81747ab43426fa7e7ace91bdf3c0bcaa04d34152a71347ead86a
...
