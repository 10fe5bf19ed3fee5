---
entry: 1
time: 2027-01-04T14:20:37Z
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
    knowledge/2-predictors.yaml: f5259e14de224d352d1b250576d90e90e39fb6a9a3d983adb294f35e7f211fee
    knowledge/2-units.yaml: 991c3e56a3fe8e41eb7033271414aa7f29a41bfd59fe17b76f72c097fc98cbbe
    knowledge/3-planning.yaml: 44214d381fd733bd16f92c70b43e4b034419a316dea646ffd59045a02953a3e5
    knowledge/4-selection.yaml: 70381c1d421833346a4429c26030a7ebb904d4be6f0b3c5af6de5e7d33b1b02b
    knowledge/4-stopping.yaml: 92ce7068265f3a358019171896e1e1a1b06c6f7802f2c17bfbaa33fc820e77db
    knowledge/5-development.yaml: 9567761a2e58cd42ed01de180bfce3951bb913e04f12932cd7c0ced78e95f644
    knowledge/6-residuals.yaml: 490bf9432fbaef0b84c1d4c1914cc9fe76a2aeeba757b4801f900930223e1977
    knowledge/7-validation.yaml: e04ba70473fc93c6b817256519ab9157f1bbf28ac4f1d817f4e33fc71aafdac4
    knowledge/8-report.yaml: 465341b437241a264a94423bbede3465617b0e9eba0e5813a3ac2c8a02a1933b
    knowledge/thresholds.yaml: d9ca5357e288f9184092a71c14c4d192e6cea4fa82303e6aeac553457b7a1948
digest: ff41deeb51a5b641d460acc35e569c00b239e421cab8b716ec331292da98432d
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: c26dffb526173b99c32c1c0ac6ecc0a645e30176d5a0716ed480ec46cdd42312
...
---
entry: 2
time: 2027-01-04T14:20:37Z
kind: data
body:
  file: cement.csv
  rows: 13
  columns: 5
  files:
    data/cement.csv: 74367d1ddf2c4dafe98debcba38044340547409c6ad67afe7831be38cb2e6c0b
digest: ae560efad2beccfab5e1d0aeabff6ed056e0aff88aba22d67ab06190c9f3fa39
previous: c26dffb526173b99c32c1c0ac6ecc0a645e30176d5a0716ed480ec46cdd42312
hash: 79afe8474452781211271143709855cfd76db75184c5dd0cbcea2e0fa1d142f2
...
---
entry: 3
time: 2027-01-04T14:20:37Z
kind: stage
body:
  name: problem
  title: The problem
  number: 1
  of: 4
  about: What is wanted, and whether the table can give it.
digest: 42af7c281fff116981ebf9acdd35735f67c905ff8c88bb66c67bf3114cd4b791
previous: 79afe8474452781211271143709855cfd76db75184c5dd0cbcea2e0fa1d142f2
hash: fbb4f4cb20b44073b0e45e1724f04d5b036713abc08bbce28a726663f908be99
...
---
entry: 4
time: 2027-01-04T14:20:37Z
kind: answer
body:
  name: response
  question: Which quantity do you want to explain or predict?
  value: heat
  meaning: heat
  by: given
  stage: problem
digest: 764ca1c8b513ee5f74bc01e34cfaa664a3bcc0b0c5614a73d64f7789c7666a15
previous: fbb4f4cb20b44073b0e45e1724f04d5b036713abc08bbce28a726663f908be99
hash: 83800b6cc19b7470332d8e13889297dcbca34eb67daf0a54e784fc7bef05d67b
...
---
entry: 5
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: fewest_per_category
  about: A category with fewer rows is rare
  value: 3
  source: Konsil's own default
  stage: problem
digest: 24d600fe9968d7b236dc2595dd3eeaaecb5c1d65e80e945dfd632bd38ed58cfe
previous: 83800b6cc19b7470332d8e13889297dcbca34eb67daf0a54e784fc7bef05d67b
hash: 879575699b29f5013cf9f67e47a2a786c28ade0f026efb2aa5b11345c3a7b5de
...
---
entry: 6
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: few_levels
  about: A column with up to this many different values has few
  value: 10
  source: Konsil's own default
  stage: problem
digest: a64ace33eb83d41be31c4710af72f1f30f3f8c77e98929649dca634fe15cc9c1
previous: 879575699b29f5013cf9f67e47a2a786c28ade0f026efb2aa5b11345c3a7b5de
hash: fd0fadf5ba7933250bfd740d14e8dc6f5f3f54210f50edecf520f1da6d314f7a
...
---
entry: 7
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: rows_per_level
  about: A category with many levels needs this many rows for each
  value: 10
  source: Konsil's own default
  stage: problem
digest: 075400ce23e94de14dfd485ea0676b2581757aca1b1153fbc010845f64379056
previous: fd0fadf5ba7933250bfd740d14e8dc6f5f3f54210f50edecf520f1da6d314f7a
hash: fcd8d561f949362b7fddef61b56abca18191e4f672716e2e225e7768ca5edbb4
...
---
entry: 8
time: 2027-01-04T14:20:37Z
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
previous: fcd8d561f949362b7fddef61b56abca18191e4f672716e2e225e7768ca5edbb4
hash: c02d36dcfef39a33b725aeedad2f765a4f2a13f2ee993e392fe9d3954f23fd08
...
---
entry: 9
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: group_names
  about: Column names that point to periods or sites
  value: [season, year, period, month, site, location, village, region, district, block, batch]
  source: Konsil's own default
  stage: problem
digest: 8506644a45c5b5e29e0f7b82885bdc4aedddf6927a6c736941eb1dfb28f03bef
previous: c02d36dcfef39a33b725aeedad2f765a4f2a13f2ee993e392fe9d3954f23fd08
hash: 690543a25f84597f25ad77f12a6ef8981d13a9a8b53162bc48f18a8e258bf2c1
...
---
entry: 10
time: 2027-01-04T14:20:37Z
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
previous: 690543a25f84597f25ad77f12a6ef8981d13a9a8b53162bc48f18a8e258bf2c1
hash: 819f64c3242d2588ad296ad1669760cf268b5a2e5f4b7a3af0a63fdb122825b2
...
---
entry: 11
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: sequence_names
  about: Names of amounts that may count 1, 2, 3 and so on, without being identifiers
  value: ['*_year', year_*, week, day, hour, time, age, depth, dose]
  source: Konsil's own default
  stage: problem
digest: 5f7b376e82d01b9308fb5797cf526553b33f2c767c43b97bb0f88f3018f2827d
previous: 819f64c3242d2588ad296ad1669760cf268b5a2e5f4b7a3af0a63fdb122825b2
hash: 34a27e1b315ebf5e61d01394cdc7c89cf9ad3fd54306d07d0a84ca0a9a370c26
...
---
entry: 12
time: 2027-01-04T14:20:37Z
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
previous: 34a27e1b315ebf5e61d01394cdc7c89cf9ad3fd54306d07d0a84ca0a9a370c26
hash: e97255d2d55bd8703c5fca11709079cf21686a914507cb54b2c554be36a7fef1
...
---
entry: 13
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: identifier_share
  about: Text that differs in more than this share of the rows is an identifier
  value: 0.5
  source: Konsil's own default
  stage: problem
digest: 1c0752eaaba1284637f6dac3cb6882076eedcd2dd7a8427797775f8a43cc13c4
previous: e97255d2d55bd8703c5fca11709079cf21686a914507cb54b2c554be36a7fef1
hash: 6dec1a343fc1b85bea457c366d65c5da25bee2767f5567548fc9039d06ed04b6
...
---
entry: 14
time: 2027-01-04T14:20:37Z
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
previous: 6dec1a343fc1b85bea457c366d65c5da25bee2767f5567548fc9039d06ed04b6
hash: 52024f0e0ccd0e300bc03af10214d0922c24fd64161f14558d01f0094b12dd10
...
---
entry: 15
time: 2027-01-04T14:20:37Z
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
previous: 52024f0e0ccd0e300bc03af10214d0922c24fd64161f14558d01f0094b12dd10
hash: 0c5df753043abcf8b3cece81c0d7cf27d56dc68023b03344a31bfcfb4a7d26fb
...
---
entry: 16
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: treatment_names
  about: Column names that point to what a trial compares
  value: [treatment, trt, variety, cultivar, genotype, gen, hybrid, clone, entry]
  source: Konsil's own default
  stage: problem
digest: 5db8dac3f96969569b491db76141910cbfa36c1ddb35fa972d4371ad2af5db5f
previous: 0c5df753043abcf8b3cece81c0d7cf27d56dc68023b03344a31bfcfb4a7d26fb
hash: 29c34669ef9ba84ad6c9bae8f564356d972094b01a07b417ede7fc5763ac2f49
...
---
entry: 17
time: 2027-01-04T14:20:37Z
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
previous: 29c34669ef9ba84ad6c9bae8f564356d972094b01a07b417ede7fc5763ac2f49
hash: 265787947d0a9e823fe76fdd0cbb308dccc979ac2c5fb4e0f0475f87866d0e70
...
---
entry: 18
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: fewest_unnamed_units
  about: Whole numbers that each repeat equally often are an identifier if there are this many
  value: 30
  source: Konsil's own default
  stage: problem
digest: 25ea0932df34bb8233988ab9fd79c95f720237d07010eba9cd14d2dd69bd1e6c
previous: 265787947d0a9e823fe76fdd0cbb308dccc979ac2c5fb4e0f0475f87866d0e70
hash: 499d9aee13a420779933da7a519e8cbc5dc94d5fc21308b675f346565684edee
...
---
entry: 19
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: most_missing
  about: Largest share of empty cells in a predictor
  value: 0.3
  source: Konsil's own default
  stage: problem
digest: bb9afe89363d9bef8057402c5245980f35c3e1eaec009a4dab39004bd7e24db4
previous: 499d9aee13a420779933da7a519e8cbc5dc94d5fc21308b675f346565684edee
hash: 2875b2eed1bb03c3073bb5625780e4da09eb801a81a6d11fcfc64bc79d00fba3
...
---
entry: 20
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: giveaway_correlation
  about: A predictor that is correlated more than this with the response may give it away
  value: 0.995
  source: Konsil's own default
  stage: problem
digest: aa856f72310e3d0402e0641d8fb7ef1ee5cfb1aec67106ccf94702cda5f2829b
previous: 2875b2eed1bb03c3073bb5625780e4da09eb801a81a6d11fcfc64bc79d00fba3
hash: 1ba0f8a04c26cdeef325e81c1375c42a82adb95091660a92fc8c601d8f328df3
...
---
entry: 21
time: 2027-01-04T14:20:37Z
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
previous: 1ba0f8a04c26cdeef325e81c1375c42a82adb95091660a92fc8c601d8f328df3
hash: 588d18c43054c45979f5c3f585e0c73815d65641138f380b2764868ef6d5f2f8
...
---
entry: 22
time: 2027-01-04T14:20:37Z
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
previous: 588d18c43054c45979f5c3f585e0c73815d65641138f380b2764868ef6d5f2f8
hash: 5b54f06eac80b0de469c071084106382811d1661dc26cf40e5f5195e8c1ad2ed
...
---
entry: 23
time: 2027-01-04T14:20:37Z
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
previous: 5b54f06eac80b0de469c071084106382811d1661dc26cf40e5f5195e8c1ad2ed
hash: 8004798c3df6d653f0056df1301f0833b7959fd21925422a1a4252d01c85d2c9
...
---
entry: 24
time: 2027-01-04T14:20:37Z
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
previous: 8004798c3df6d653f0056df1301f0833b7959fd21925422a1a4252d01c85d2c9
hash: c74eb13c4d5205acf661712a757563fbffb1217fc46b769a9c02060929738a74
...
---
entry: 25
time: 2027-01-04T14:20:37Z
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
previous: c74eb13c4d5205acf661712a757563fbffb1217fc46b769a9c02060929738a74
hash: bf76c8cd7fdeacb447bd9b6f8d93a7629876bc48c37bf3d39cfceada0cf2022e
...
---
entry: 26
time: 2027-01-04T14:20:37Z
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
previous: bf76c8cd7fdeacb447bd9b6f8d93a7629876bc48c37bf3d39cfceada0cf2022e
hash: 7dbd428a9955c2b9ce746e9c396d7603157ea1515080a6460ed7606be53d8efc
...
---
entry: 27
time: 2027-01-04T14:20:37Z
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
previous: 7dbd428a9955c2b9ce746e9c396d7603157ea1515080a6460ed7606be53d8efc
hash: 1103de269598f6ec601d4c3ddbfae1eb0faab0a7d0988ded893a0c4048172d36
...
---
entry: 28
time: 2027-01-04T14:20:37Z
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
previous: 1103de269598f6ec601d4c3ddbfae1eb0faab0a7d0988ded893a0c4048172d36
hash: c1f1137f7a439691744a7567ed8c8064cee95f5f1519efb15e8544a1a98a76e6
...
---
entry: 29
time: 2027-01-04T14:20:37Z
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
previous: c1f1137f7a439691744a7567ed8c8064cee95f5f1519efb15e8544a1a98a76e6
hash: 3898ee7d10f22cf59b2eaa0676fc3dc38b9dc1fc7b14efd7dddef485474a00e7
...
---
entry: 30
time: 2027-01-04T14:20:37Z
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
previous: 3898ee7d10f22cf59b2eaa0676fc3dc38b9dc1fc7b14efd7dddef485474a00e7
hash: 24c36a58901e5bb157943d078f1ef89f92845d34a3489708f0635e45fe1ad5d1
...
---
entry: 31
time: 2027-01-04T14:20:37Z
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
previous: 24c36a58901e5bb157943d078f1ef89f92845d34a3489708f0635e45fe1ad5d1
hash: a2d0abe934e5390a1bd6ee4590e54038acc45cb053ef20e7c2fddfb144d7731e
...
---
entry: 32
time: 2027-01-04T14:20:37Z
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
previous: a2d0abe934e5390a1bd6ee4590e54038acc45cb053ef20e7c2fddfb144d7731e
hash: acde2d90bccaeeac88fe9f10a705d2cad16fff307085328106fd69160f46e7f8
...
---
entry: 33
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: category_names
  about: Column names whose whole numbers are codes and not amounts
  value: [site, location, village, region, district, block, batch, rep, replicate]
  source: Konsil's own default
  stage: problem
digest: cf03aa849b23f3c9880627fa6bc91d96a872c59e6c2aaeb685616b46acd347ce
previous: acde2d90bccaeeac88fe9f10a705d2cad16fff307085328106fd69160f46e7f8
hash: ba81889205bad67155d6f622e8e3983258df5fe6e3ea61dd8040495ca1b56a0e
...
---
entry: 34
time: 2027-01-04T14:20:37Z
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
previous: ba81889205bad67155d6f622e8e3983258df5fe6e3ea61dd8040495ca1b56a0e
hash: d193e4a610ef387e57024887ac74f3df357dab1913b8f67b0407ea0f404c87d2
...
---
entry: 35
time: 2027-01-04T14:20:37Z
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
previous: d193e4a610ef387e57024887ac74f3df357dab1913b8f67b0407ea0f404c87d2
hash: d5ad78424075b4a86dc538ef93972105a0945a6768e9cfc466e2d76f58582b33
...
---
entry: 36
time: 2027-01-04T14:20:37Z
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
previous: d5ad78424075b4a86dc538ef93972105a0945a6768e9cfc466e2d76f58582b33
hash: 9a39982200ca52c41be100acb13090f33e7f5daa3bcc6a71c11dbc55d3708552
...
---
entry: 37
time: 2027-01-04T14:20:37Z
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
previous: 9a39982200ca52c41be100acb13090f33e7f5daa3bcc6a71c11dbc55d3708552
hash: 5883fbe11a96f1cb19305cbe0171613415b51eaa2a80d4a6179dd3d962aa42db
...
---
entry: 38
time: 2027-01-04T14:20:37Z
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
previous: 5883fbe11a96f1cb19305cbe0171613415b51eaa2a80d4a6179dd3d962aa42db
hash: 955407a399f0ffef00f70d64b2ee53fc4cf3dc5104d4583c5f1c644969019aeb
...
---
entry: 39
time: 2027-01-04T14:20:37Z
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
previous: 955407a399f0ffef00f70d64b2ee53fc4cf3dc5104d4583c5f1c644969019aeb
hash: fc5b4b65a7c46cf886aeb782beb8a6fdb095132d047441e25c3b8fe4aa4eba0a
...
---
entry: 40
time: 2027-01-04T14:20:37Z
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
previous: fc5b4b65a7c46cf886aeb782beb8a6fdb095132d047441e25c3b8fe4aa4eba0a
hash: f8123a6c86cb3f989ad573d05aeee3a6aab70edd3c8171fc065c19e6b9879654
...
---
entry: 41
time: 2027-01-04T14:20:37Z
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
previous: f8123a6c86cb3f989ad573d05aeee3a6aab70edd3c8171fc065c19e6b9879654
hash: 2fbb890ef1b37ebc2e399887399773d915faf7638329f78c86c67eab8d209d30
...
---
entry: 42
time: 2027-01-04T14:20:37Z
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
previous: 2fbb890ef1b37ebc2e399887399773d915faf7638329f78c86c67eab8d209d30
hash: 0e91d1b64d9d7f8a83d244a75ac304d174138922629b031b22a759f70195a9f0
...
---
entry: 43
time: 2027-01-04T14:20:37Z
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
previous: 0e91d1b64d9d7f8a83d244a75ac304d174138922629b031b22a759f70195a9f0
hash: c84be1731dfc63baa83ca8d0dc45791bafabe43668d2cb126f8a8fb099162746
...
---
entry: 44
time: 2027-01-04T14:20:37Z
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
previous: c84be1731dfc63baa83ca8d0dc45791bafabe43668d2cb126f8a8fb099162746
hash: 5797a09dcf9bf4ac6e36ea64c6d93ac11dc5a7f827d5aff0586026f8ff762477
...
---
entry: 45
time: 2027-01-04T14:20:37Z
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
previous: 5797a09dcf9bf4ac6e36ea64c6d93ac11dc5a7f827d5aff0586026f8ff762477
hash: 36b0793bc83c28b63e6dc8e53b5153e596d802f1e44b9f3d64aa166fd380229f
...
---
entry: 46
time: 2027-01-04T14:20:37Z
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
previous: 36b0793bc83c28b63e6dc8e53b5153e596d802f1e44b9f3d64aa166fd380229f
hash: 64e1a6552d1ca9d02dc9c43038d8c9b990b950e3b08a2cdc330248013a447687
...
---
entry: 47
time: 2027-01-04T14:20:37Z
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
previous: 64e1a6552d1ca9d02dc9c43038d8c9b990b950e3b08a2cdc330248013a447687
hash: 15952e3ab0a8cdf4a869b9e2f12ee7d68eef6c53293f102c725e58cbdf7a2dfc
...
---
entry: 48
time: 2027-01-04T14:20:37Z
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
previous: 15952e3ab0a8cdf4a869b9e2f12ee7d68eef6c53293f102c725e58cbdf7a2dfc
hash: 4d661dd305b25093d857118bcf90269c3af95de151d260df7d6560f28800ff3f
...
---
entry: 49
time: 2027-01-04T14:20:37Z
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
previous: 4d661dd305b25093d857118bcf90269c3af95de151d260df7d6560f28800ff3f
hash: 86b6c1d438164ec9b68ed306ee64eb9a7c28cfb9b988110d4f7f1fd6c7007aea
...
---
entry: 50
time: 2027-01-04T14:20:37Z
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
previous: 86b6c1d438164ec9b68ed306ee64eb9a7c28cfb9b988110d4f7f1fd6c7007aea
hash: 993835d4885bf755e9580178cecdebc399fd5560a8a758e1804609be3fcd5890
...
---
entry: 51
time: 2027-01-04T14:20:37Z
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
previous: 993835d4885bf755e9580178cecdebc399fd5560a8a758e1804609be3fcd5890
hash: e1bc62f6c944e410bc5084416dde00c3966831e2cb3dd6ef1777c0851b9c2270
...
---
entry: 52
time: 2027-01-04T14:20:37Z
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
previous: e1bc62f6c944e410bc5084416dde00c3966831e2cb3dd6ef1777c0851b9c2270
hash: 58544bc91fd7719d8e7162b8cdbd967fefa8364a1600a25156b70a7c5dd0537f
...
---
entry: 53
time: 2027-01-04T14:20:37Z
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
previous: 58544bc91fd7719d8e7162b8cdbd967fefa8364a1600a25156b70a7c5dd0537f
hash: eede28919ef49793cc7c6227fc1b408460e4ce7107378629b739f87b6cf63819
...
---
entry: 54
time: 2027-01-04T14:20:37Z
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
previous: eede28919ef49793cc7c6227fc1b408460e4ce7107378629b739f87b6cf63819
hash: f48880c3172e23ab3ac9cd9008cfda052435653aed664f0f3def23adab53994d
...
---
entry: 55
time: 2027-01-04T14:20:37Z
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
previous: f48880c3172e23ab3ac9cd9008cfda052435653aed664f0f3def23adab53994d
hash: d7a783f17570e8990b1343f76a22252bd455c8646d8eb644fa6c2b173bdbd1c4
...
---
entry: 56
time: 2027-01-04T14:20:37Z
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
previous: d7a783f17570e8990b1343f76a22252bd455c8646d8eb644fa6c2b173bdbd1c4
hash: efe710fae38000241821b95c55dc3c74f9caeabc3b6fc97d6a3c361d7605631a
...
---
entry: 57
time: 2027-01-04T14:20:37Z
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
previous: efe710fae38000241821b95c55dc3c74f9caeabc3b6fc97d6a3c361d7605631a
hash: 8ee0016c2f3857333d4910a3ef2c447a252c12267a64780dd2a3486230ae235e
...
---
entry: 58
time: 2027-01-04T14:20:37Z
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
previous: 8ee0016c2f3857333d4910a3ef2c447a252c12267a64780dd2a3486230ae235e
hash: 5fa77cccbd1acbcab3ab7a85b5c79f04b85f35aea90e14881b3d1da7951b575e
...
---
entry: 59
time: 2027-01-04T14:20:37Z
kind: value
body:
  name: varying_candidates
  value: [x1, x2, x3, x4]
  formula: candidates - list(columns.name, where=is_constant)
  read:
    candidates: [x1, x2, x3, x4]
    list(columns.name, where=is_constant): []
  uses: [candidates, columns]
  stage: problem
digest: e996b0c2f7e27d37308ad0d246ba9b0c2ed82d7a886a001b7108cecf4c6b8772
previous: 5fa77cccbd1acbcab3ab7a85b5c79f04b85f35aea90e14881b3d1da7951b575e
hash: ff391e4caa7fce9f6cd70d8d90b03683a93e041a75d5950af80eab58d2933840
...
---
entry: 60
time: 2027-01-04T14:20:37Z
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
  uses: [data, response, varying_candidates, categories, candidates, squares, interactions]
  stage: problem
digest: 6072c930ef64444bd72a2efbd9d43627d9047c8aa7fba26de039b5f33189f7da
previous: ff391e4caa7fce9f6cd70d8d90b03683a93e041a75d5950af80eab58d2933840
hash: 48591b3847966034c8e1fc66dbba959737f48a265b6150481d59020403228fa5
...
---
entry: 61
time: 2027-01-04T14:20:37Z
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
previous: 48591b3847966034c8e1fc66dbba959737f48a265b6150481d59020403228fa5
hash: 24507d40ba43504e99c73605cfc381f311be5c05f0bacc57acdd69b32f3e967d
...
---
entry: 62
time: 2027-01-04T14:20:37Z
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
previous: 24507d40ba43504e99c73605cfc381f311be5c05f0bacc57acdd69b32f3e967d
hash: c018d904a4b42081dbff2f4f3d6de600791bb1e68000a89b83ce41641f9456fe
...
---
entry: 63
time: 2027-01-04T14:20:37Z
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
previous: c018d904a4b42081dbff2f4f3d6de600791bb1e68000a89b83ce41641f9456fe
hash: 8c8a6c5e76bfde651fe5333dbb9375a1fb5072dd2421c6aef80ad5c963b68a45
...
---
entry: 64
time: 2027-01-04T14:20:37Z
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
previous: 8c8a6c5e76bfde651fe5333dbb9375a1fb5072dd2421c6aef80ad5c963b68a45
hash: d55e8c006f202f021876f5e24d776545713b2732fd40ff119ee0ebd9ffbe44bf
...
---
entry: 65
time: 2027-01-04T14:20:37Z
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
  uses: [data, response, varying_candidates]
  stage: problem
digest: 9cf5415c6cfaafbdda5283cd7bb95521bdb8c94131c1027984370d1b2e304d7b
previous: d55e8c006f202f021876f5e24d776545713b2732fd40ff119ee0ebd9ffbe44bf
hash: 39385fb3a5e375348da8f6aa8d6f88610d279796b3ce64b0eadd7a4cef849e8c
...
---
entry: 66
time: 2027-01-04T14:20:37Z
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
previous: 39385fb3a5e375348da8f6aa8d6f88610d279796b3ce64b0eadd7a4cef849e8c
hash: d7f7ed6c37ccc91c65cf76e74207b73eb4666db0e4c0015f3bc3892ecbf83184
...
---
entry: 67
time: 2027-01-04T14:20:37Z
kind: answer
body:
  name: unmeasured
  question: Is there an important variable that you cannot measure? What will you do about it?
  value: null
  meaning: I don't know
  by: recommendation
  stage: problem
digest: 578a609feea2f207f102e5c8f11f61b6932e69a7797ed4f7890d73a178dabc29
previous: d7f7ed6c37ccc91c65cf76e74207b73eb4666db0e4c0015f3bc3892ecbf83184
hash: 9fd6243327ca990f222576a901a8d7d3f2afec0089a9a7dea3bf96a4b5397867
...
---
entry: 68
time: 2027-01-04T14:20:37Z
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
previous: 9fd6243327ca990f222576a901a8d7d3f2afec0089a9a7dea3bf96a4b5397867
hash: 35c096f11c57556802ba97affa4a8c1350f52169668e992f6752c8f47b328f2e
...
---
entry: 69
time: 2027-01-04T14:20:37Z
kind: answer
body:
  name: observed_together
  question: Were the predictors and the response observed together, on the same units?
  value: null
  meaning: I don't know
  by: recommendation
  stage: problem
digest: e2b27ad254388c270172273fe4034bf804508d56cfb37dc8d8b99cb6c712ffb3
previous: 35c096f11c57556802ba97affa4a8c1350f52169668e992f6752c8f47b328f2e
hash: bbce4382ebf6b3e21b9cacc7edd9b40f22a954a9949300d870831d4d65429bab
...
---
entry: 70
time: 2027-01-04T14:20:37Z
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
previous: bbce4382ebf6b3e21b9cacc7edd9b40f22a954a9949300d870831d4d65429bab
hash: 5b5b37990eb98084a0838d712d5bb8d67c9de1f3315aeb74ce66f77bacde34b2
...
---
entry: 71
time: 2027-01-04T14:20:37Z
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
previous: 5b5b37990eb98084a0838d712d5bb8d67c9de1f3315aeb74ce66f77bacde34b2
hash: a4ff9fc0277cfd7fb9218ae6bd9ea4ddf9f052197c9e8abc6dc10566a8302777
...
---
entry: 72
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: fewest_rows
  about: Fewest complete rows for any model
  value: 8
  source: Konsil's own default
  stage: problem
digest: 99f40d57228679db31f258e259c02d3d2d7319e91bd406d99b4427cbb6376b3a
previous: a4ff9fc0277cfd7fb9218ae6bd9ea4ddf9f052197c9e8abc6dc10566a8302777
hash: fab9d5dd73cafa0b7fc4fd47ead3cc1b1fb870436b191772821f5c386079462e
...
---
entry: 73
time: 2027-01-04T14:20:37Z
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
previous: fab9d5dd73cafa0b7fc4fd47ead3cc1b1fb870436b191772821f5c386079462e
hash: f563a0cb426fbd7668e46c44f616f57afa8d3f0b3a2dc02b115e1ce1d9f83674
...
---
entry: 74
time: 2027-01-04T14:20:37Z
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
previous: f563a0cb426fbd7668e46c44f616f57afa8d3f0b3a2dc02b115e1ce1d9f83674
hash: a96234720244851610c8cc30e552f722d43790793a35ca69557a2f98e9fc0ab4
...
---
entry: 75
time: 2027-01-04T14:20:37Z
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
previous: a96234720244851610c8cc30e552f722d43790793a35ca69557a2f98e9fc0ab4
hash: f5e68e2c3438d98a7e859c2fc2bea2068f288a5037fe4c1f0d94aa2ba21af5c6
...
---
entry: 76
time: 2027-01-04T14:20:37Z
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
previous: f5e68e2c3438d98a7e859c2fc2bea2068f288a5037fe4c1f0d94aa2ba21af5c6
hash: 99a48614addcaf4e328078fbf1e268a8437f412003f6fda63e26359fb985c5a9
...
---
entry: 77
time: 2027-01-04T14:20:37Z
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
previous: 99a48614addcaf4e328078fbf1e268a8437f412003f6fda63e26359fb985c5a9
hash: 172869c0d5d52235fcc46a6e56c3970f878fc8f829ae1a67f6fa76e2f81a72e1
...
---
entry: 78
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: fewest_units
  about: Fewest units from which anything can be said about other units
  value: 5
  source: Konsil's own default
  stage: problem
digest: d1753c7a613f2e8aac4d66af4c82837c397d8e8c589277b682c6b6fcbb3f0698
previous: 172869c0d5d52235fcc46a6e56c3970f878fc8f829ae1a67f6fa76e2f81a72e1
hash: 7baae9ca60ddc2a1131864486c91a0eec49597d1c727c5cbd2fd7d6f31681e26
...
---
entry: 79
time: 2027-01-04T14:20:37Z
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
previous: 7baae9ca60ddc2a1131864486c91a0eec49597d1c727c5cbd2fd7d6f31681e26
hash: 6ce7580115173caca729bf451cfc031b89c02e387b9b603c395d0e3ceedd3ff6
...
---
entry: 80
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: ample_units
  about: With fewer units, clustered standard errors are uncertain
  value: 30
  source: Konsil's own default
  stage: problem
digest: 3fc335d458f9a7c9e5ace4f489a074f983b0b21cb4a7832f310f9f8e8a975f72
previous: 6ce7580115173caca729bf451cfc031b89c02e387b9b603c395d0e3ceedd3ff6
hash: 36f7300906ff9c6cb1ea46f1ac16900ae9d2d5ad584bb357a494457f32999140
...
---
entry: 81
time: 2027-01-04T14:20:37Z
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
previous: 36f7300906ff9c6cb1ea46f1ac16900ae9d2d5ad584bb357a494457f32999140
hash: b5be4e67aaf8d7d8ecfa77d5a39a69223a6aaeef3a30e5582b0b4c4b97aad2c6
...
---
entry: 82
time: 2027-01-04T14:20:37Z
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
previous: b5be4e67aaf8d7d8ecfa77d5a39a69223a6aaeef3a30e5582b0b4c4b97aad2c6
hash: c8a27bbf5f57060891033c4a15400bbf1f0fbe61e4965f22d496828be22c3ff2
...
---
entry: 83
time: 2027-01-04T14:20:37Z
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
previous: c8a27bbf5f57060891033c4a15400bbf1f0fbe61e4965f22d496828be22c3ff2
hash: 97d8651b335dc6d534248e740bde4410e7f70509c8a136fe5a9d31338ab3ef87
...
---
entry: 84
time: 2027-01-04T14:20:37Z
kind: stage
body:
  name: planning
  title: Planning
  number: 2
  of: 4
  about: A first look at the data, and the goal of the project.
digest: 8596f83fa79cfd689380e99eb56202c72235d642dc5a7679b9f9b2609dbb091a
previous: 97d8651b335dc6d534248e740bde4410e7f70509c8a136fe5a9d31338ab3ef87
hash: e4c7fd4fd9c65e59750758ce34a74c30655604d151ae02b8a2e522d669c0e750
...
---
entry: 85
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: large_correlation
  about: Size of a large correlation with the response
  value: 0.5
  source: Cohen (1988)
  stage: planning
digest: 96a77c8534b765ab2efb632dda6d6bf00224f44af7f64301985e059bf5ddd732
previous: e4c7fd4fd9c65e59750758ce34a74c30655604d151ae02b8a2e522d669c0e750
hash: 192f901ef34e689aabb851837ceb9ea2f29e6fe7e9ba7b28cfc550896889396e
...
---
entry: 86
time: 2027-01-04T14:20:37Z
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
previous: 192f901ef34e689aabb851837ceb9ea2f29e6fe7e9ba7b28cfc550896889396e
hash: 783ea6e05a9c834babf3a8cc794452aa097479d4a3797249d04e32575c0ef774
...
---
entry: 87
time: 2027-01-04T14:20:37Z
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
previous: 783ea6e05a9c834babf3a8cc794452aa097479d4a3797249d04e32575c0ef774
hash: 359faecc7ff979e3e2d9f6e3b2b52cd656989326d0d7a65a0380380c89088bce
...
---
entry: 88
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: spare_rows
  about: Rows that the full model needs beyond its coefficients
  value: 5
  source: Konsil's own default
  stage: planning
digest: 76bd620e2eca4605f72721cb992f74312fb0b2b41eee3904ea29f5fc7e08b890
previous: 359faecc7ff979e3e2d9f6e3b2b52cd656989326d0d7a65a0380380c89088bce
hash: 7705f010c6b0b3514a06c2f1890b4eb39a9ab9750b0a8fc06b89f34b780cac78
...
---
entry: 89
time: 2027-01-04T14:20:37Z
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
previous: 7705f010c6b0b3514a06c2f1890b4eb39a9ab9750b0a8fc06b89f34b780cac78
hash: 6f1242c75b41c397ebf4f6c941adcb5976276701bfa171ca7c4543a0e11a0b43
...
---
entry: 90
time: 2027-01-04T14:20:37Z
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
previous: 6f1242c75b41c397ebf4f6c941adcb5976276701bfa171ca7c4543a0e11a0b43
hash: aee8a175df6be77b060624cd9f9f3d2beca3949e18c2c4956783e1b095aafcab
...
---
entry: 91
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: kurtosis_limit
  about: A response with a larger kurtosis has long tails, so the test for a relation uses its ranks
  value: 4
  source: Konsil's own default
  stage: planning
digest: cf188b5bc4f938567e7d6d302e588743e4c9780e099d44e784554b50118c47b7
previous: aee8a175df6be77b060624cd9f9f3d2beca3949e18c2c4956783e1b095aafcab
hash: ec033451370b44e4fceeddebb042c83b2ea184a0503e18b59611604f9b0c16b8
...
---
entry: 92
time: 2027-01-04T14:20:37Z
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
previous: ec033451370b44e4fceeddebb042c83b2ea184a0503e18b59611604f9b0c16b8
hash: 6a13d01b1cfdba627b39a0192553de52d90ea6f1ead524d0af066c3f95c2ae36
...
---
entry: 93
time: 2027-01-04T14:20:37Z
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
previous: 6a13d01b1cfdba627b39a0192553de52d90ea6f1ead524d0af066c3f95c2ae36
hash: 7b466f2447126e871dac1f558a01a1eac88f0c8a5ebc47acfe6fbbe1e88fc344
...
---
entry: 94
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: linear_share
  about: Share of the significance level that the test for a relation spends on straight relations; the rest is for curves
  value: 0.8
  source: Konsil's own default
  stage: planning
digest: 320b673201d859c698a5ee3eb54d0feb74721f982f6b07068f55e0179b3ad1e9
previous: 7b466f2447126e871dac1f558a01a1eac88f0c8a5ebc47acfe6fbbe1e88fc344
hash: e831c91386eec9cd821819828ae3211edd3ccf785af16d01a4182ce7f61bcc36
...
---
entry: 95
time: 2027-01-04T14:20:37Z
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
previous: e831c91386eec9cd821819828ae3211edd3ccf785af16d01a4182ce7f61bcc36
hash: eef30cf77b6e41cc9821da236845c195c7a957ae6ba56f955d918d019f77c73d
...
---
entry: 96
time: 2027-01-04T14:20:37Z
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
previous: eef30cf77b6e41cc9821da236845c195c7a957ae6ba56f955d918d019f77c73d
hash: 5ec5289ab2fa55e6270f738e5e134635a88b00e5bcd529d2580e6f76d109ffbe
...
---
entry: 97
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: significance
  about: A test fails when its p-value is under this
  value: 0.05
  source: Konsil's own default
  stage: planning
digest: 35806020cafb498b2f272970c5a1e687301f1c389eb46f50080534b1653ff36d
previous: 5ec5289ab2fa55e6270f738e5e134635a88b00e5bcd529d2580e6f76d109ffbe
hash: c19c07799c3a9c6f1b16657ae993b3113b098a1b6e4c1bcd41b8aaf68aa76934
...
---
entry: 98
time: 2027-01-04T14:20:37Z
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
previous: c19c07799c3a9c6f1b16657ae993b3113b098a1b6e4c1bcd41b8aaf68aa76934
hash: 4abc27b314df4d18d712c4508f15e36817715b5b2b067abdd913577f894cb438
...
---
entry: 99
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: vif_limit
  about: Largest acceptable variance inflation factor (VIF)
  value: 10
  source: Marquardt (1970)
  stage: planning
digest: 39d69663e55a5f820b8958febc72ce6abc751d289eee945dc128b28511b3d222
previous: 4abc27b314df4d18d712c4508f15e36817715b5b2b067abdd913577f894cb438
hash: 5c2a4d42829da77b9f5c073df04638f2458b293857527017079abbaa1c26c586
...
---
entry: 100
time: 2027-01-04T14:20:37Z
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
previous: 5c2a4d42829da77b9f5c073df04638f2458b293857527017079abbaa1c26c586
hash: b22af33856f340384671c99c1e97947dca01a5c259dfc092d5937c353ccb60bc
...
---
entry: 101
time: 2027-01-04T14:20:37Z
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
previous: b22af33856f340384671c99c1e97947dca01a5c259dfc092d5937c353ccb60bc
hash: 621d3293d0ef63173af0f3dddbfe46a832ee69c29f0696d07af9f4017ee325b6
...
---
entry: 102
time: 2027-01-04T14:20:37Z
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
previous: 621d3293d0ef63173af0f3dddbfe46a832ee69c29f0696d07af9f4017ee325b6
hash: 946fdadacc25a1a623d728304c288d19551580d2c94cd5c1b74fab903516c72f
...
---
entry: 103
time: 2027-01-04T14:20:37Z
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
previous: 946fdadacc25a1a623d728304c288d19551580d2c94cd5c1b74fab903516c72f
hash: a1fd24f742172573591383fdd9ebdadf5a3d6c1833a4454f8e4322c9bcada5a5
...
---
entry: 104
time: 2027-01-04T14:20:37Z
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
previous: a1fd24f742172573591383fdd9ebdadf5a3d6c1833a4454f8e4322c9bcada5a5
hash: 808346d910b3c6ef37045ba5a7dfa6f8ea8fc4dc510c6260891d8b6e91846a98
...
---
entry: 105
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: twin_correlation
  about: Two predictors move together from this size of correlation
  value: 0.9
  source: Konsil's own default
  stage: planning
digest: 9e683e39cef0585c9b5d628fa7ec0ae37a2edeede152efc908514c0d3d6bb385
previous: 808346d910b3c6ef37045ba5a7dfa6f8ea8fc4dc510c6260891d8b6e91846a98
hash: 048b796456ac70df593df174601394ed5bd9307dc80866ae4c53ecdb889289d3
...
---
entry: 106
time: 2027-01-04T14:20:37Z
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
previous: 048b796456ac70df593df174601394ed5bd9307dc80866ae4c53ecdb889289d3
hash: 36f70cd7a2d44f902bb765de14fe05eac2f81b64b3d4f8a94ebab8b421271d38
...
---
entry: 107
time: 2027-01-04T14:20:37Z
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
previous: 36f70cd7a2d44f902bb765de14fe05eac2f81b64b3d4f8a94ebab8b421271d38
hash: 2f508dc6af6626aeae8ee6c465accd1f38d8cb5d2980dfc2adf3ed1bde0aeb41
...
---
entry: 108
time: 2027-01-04T14:20:37Z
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
previous: 2f508dc6af6626aeae8ee6c465accd1f38d8cb5d2980dfc2adf3ed1bde0aeb41
hash: ff919136fa35652a90ba4d17365e3f66a4ef97439c0c18d20bac15f6e286d216
...
---
entry: 109
time: 2027-01-04T14:20:37Z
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
previous: ff919136fa35652a90ba4d17365e3f66a4ef97439c0c18d20bac15f6e286d216
hash: c74db60273f9a1a3903cfecd2a8f5f1f321ed982cf2ed8f4524027157243b40e
...
---
entry: 110
time: 2027-01-04T14:20:37Z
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
previous: c74db60273f9a1a3903cfecd2a8f5f1f321ed982cf2ed8f4524027157243b40e
hash: cb4b50fc0dcfb0a3cf130bfae0c954c058e1fa4db5e796bdbc1b17f9ecdeb296
...
---
entry: 111
time: 2027-01-04T14:20:37Z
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
previous: cb4b50fc0dcfb0a3cf130bfae0c954c058e1fa4db5e796bdbc1b17f9ecdeb296
hash: 581ea0a49fc2e04f6779da971167ce2fb1510c37621a0ed8b324f8b083265edb
...
---
entry: 112
time: 2027-01-04T14:20:37Z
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
previous: 581ea0a49fc2e04f6779da971167ce2fb1510c37621a0ed8b324f8b083265edb
hash: 854605cff5b2be2dcf42a3778fff43934937852c28bcb768c4e8a9c929e5f650
...
---
entry: 113
time: 2027-01-04T14:20:37Z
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
previous: 854605cff5b2be2dcf42a3778fff43934937852c28bcb768c4e8a9c929e5f650
hash: 38d800f24ddfe5762af292fe4fbfca21a1e874b5e2f4cb8da484c509b7bc53a4
...
---
entry: 114
time: 2027-01-04T14:20:37Z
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
previous: 38d800f24ddfe5762af292fe4fbfca21a1e874b5e2f4cb8da484c509b7bc53a4
hash: 1fd989bb578dc328551cb206380519a4a9081897ae6325a40c3345ede654d53b
...
---
entry: 115
time: 2027-01-04T14:20:37Z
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
previous: 1fd989bb578dc328551cb206380519a4a9081897ae6325a40c3345ede654d53b
hash: bc1eb85539822ad8690a086acd5f5b81740f7e46352f0b8c76bb22098fe7e555
...
---
entry: 116
time: 2027-01-04T14:20:37Z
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
previous: bc1eb85539822ad8690a086acd5f5b81740f7e46352f0b8c76bb22098fe7e555
hash: 2cadc80d308ac61d738d87c4d443ce84517db54d16eb9917e2e76149b5dec307
...
---
entry: 117
time: 2027-01-04T14:20:37Z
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
previous: 2cadc80d308ac61d738d87c4d443ce84517db54d16eb9917e2e76149b5dec307
hash: fff641fb60011439034ec2294a8a151681ebaeca54d4ee23f16ba4a65f5857b7
...
---
entry: 118
time: 2027-01-04T14:20:37Z
kind: stage
body:
  name: development
  title: Development
  number: 3
  of: 4
  about: Check the data, choose the scales and the terms, and measure the error on new data.
digest: a4e16e7e02061a0be9040f228de462666a94f7b21abcf1bd45e5cf9acff9f74a
previous: fff641fb60011439034ec2294a8a151681ebaeca54d4ee23f16ba4a65f5857b7
hash: 1827baaaf1fce959aca1f5e19b6a1e97e3811c307d5336ebb83c30bc3362c4a1
...
---
entry: 119
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: suspect_distance
  about: A cell is suspect beyond this many scaled MADs from the median
  value: 5
  source: Konsil's own default
  stage: development
digest: b2452f0b6c62981dbf0b798f00df769dd069cd1974c05dd25aa3650b262af764
previous: 1827baaaf1fce959aca1f5e19b6a1e97e3811c307d5336ebb83c30bc3362c4a1
hash: 41995aa176434556ecb9cfba643537f6bf78c01faccf5f96c138dc1067134bdc
...
---
entry: 120
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: skew_limit
  about: A column with a larger skewness is skewed
  value: 1
  source: Konsil's own default
  stage: development
digest: 8fb03ebec6b9cfe1fd8c3604c2f6f844473e4fa2b4347ba15287ea77450668b0
previous: 41995aa176434556ecb9cfba643537f6bf78c01faccf5f96c138dc1067134bdc
hash: 7965693394434bfe5a33f533130e136797daaf941a089ba838e075556c10a547
...
---
entry: 121
time: 2027-01-04T14:20:37Z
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
  uses: [data, response, varying_candidates, categories, suspect_distance, skew_limit]
  stage: development
digest: e852c617900112bf320fcdeb927b0ed44a401b4726eb4e3e58f964561e0a761d
previous: 7965693394434bfe5a33f533130e136797daaf941a089ba838e075556c10a547
hash: 921d3d47bf927ed8ff917706ddc869fa8659c3fd2725ca219432b4751f4f64b0
...
---
entry: 122
time: 2027-01-04T14:20:37Z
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
previous: 921d3d47bf927ed8ff917706ddc869fa8659c3fd2725ca219432b4751f4f64b0
hash: 95929221d76582d9d59bc7bd9b100037272fe1f45ad4d8ea81ef416b07f4a0c6
...
---
entry: 123
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: most_rows_lost
  about: Largest share of the rows that empty cells may cost
  value: 0.3
  source: Konsil's own default
  stage: development
digest: 48b9993fcbbbe4db8d28aa477f9bc60f7f921715801e7e85358925210d7c3f3e
previous: 95929221d76582d9d59bc7bd9b100037272fe1f45ad4d8ea81ef416b07f4a0c6
hash: acf542059fdd1e4eb6550592f8d6aa4b4168e4e603a182df931fd8276cd49ec5
...
---
entry: 124
time: 2027-01-04T14:20:37Z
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
previous: acf542059fdd1e4eb6550592f8d6aa4b4168e4e603a182df931fd8276cd49ec5
hash: 0c7893fd107431c77686b376ec58e0282a62e06ca92d715b9995fb4529625a4b
...
---
entry: 125
time: 2027-01-04T14:20:37Z
kind: answer
body:
  name: trusts_data
  question: Do you trust these data enough to build on them?
  value: null
  meaning: I don't know
  by: recommendation
  stage: development
digest: ac1a27bc2b0e8a36c1917f138a60cabadd26148a78189aad37989915a313109e
previous: 0c7893fd107431c77686b376ec58e0282a62e06ca92d715b9995fb4529625a4b
hash: 1430cb62c3a3d9def584fe974a115967f34efa1ca1dda8712ad867524efda157
...
---
entry: 126
time: 2027-01-04T14:20:37Z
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
previous: 1430cb62c3a3d9def584fe974a115967f34efa1ca1dda8712ad867524efda157
hash: cbe8ec3d8893fc7c151287672c38514ec1735e84109cd98d7c4a1e13a5acdec5
...
---
entry: 127
time: 2027-01-04T14:20:37Z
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
previous: cbe8ec3d8893fc7c151287672c38514ec1735e84109cd98d7c4a1e13a5acdec5
hash: 8edd28ccfb4f1d8041a3617d8092231446236f519cedeba5c7e25eb0d470d0d1
...
---
entry: 128
time: 2027-01-04T14:20:37Z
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
previous: 8edd28ccfb4f1d8041a3617d8092231446236f519cedeba5c7e25eb0d470d0d1
hash: 1c92dc125f331c649f6011ca1ad4062a87ff334b11dce84e07ccb2a78e83ec01
...
---
entry: 129
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: most_terms_searched
  about: With more terms than this, selection is stepwise
  value: 100
  source: Konsil's own default
  stage: development
digest: 62644c2dff48f4a099a02db8f62d21fd8a7cfd9bbb9bd0def7ae119701d37fd3
previous: 1c92dc125f331c649f6011ca1ad4062a87ff334b11dce84e07ccb2a78e83ec01
hash: a03bad2585e477bce7927c9b992fe0debc473410498ef918a205ba30c3ecb78b
...
---
entry: 130
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: most_coefficients_searched
  about: With more coefficients than this, selection is stepwise
  value: 400
  source: Konsil's own default
  stage: development
digest: c8d50ecc468300f85436f8260d8453739d44740b5a06771bba1499dc2f31e69a
previous: a03bad2585e477bce7927c9b992fe0debc473410498ef918a205ba30c3ecb78b
hash: 306763378c99f715ba5e2b2fe94b07ab18d8e5da1faf56fe14cc54209a469621
...
---
entry: 131
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: subsets_kept
  about: Subsets kept for each number of coefficients
  value: 5
  source: Konsil's own default
  stage: development
digest: 5fca566332b0a49c2878c336dc787004232c76f2a25aa97b10dc0f61b70d8726
previous: 306763378c99f715ba5e2b2fe94b07ab18d8e5da1faf56fe14cc54209a469621
hash: 2b2a7425a34c4f049cf6ebf76b3a87894053fc52a2307bc5efc54abe4b6c956d
...
---
entry: 132
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: search_effort
  about: Most work for one subset search; a usual computer does about a million in a second
  value: 3000000
  source: Konsil's own default
  stage: development
digest: 905050f7e98e63c6fc8d61870d4802231af1c060da43d9727eb78200278d0556
previous: 2b2a7425a34c4f049cf6ebf76b3a87894053fc52a2307bc5efc54abe4b6c956d
hash: d1563f092f10db611c18cc7848371174e11c1981f014996144aa4a469264a991
...
---
entry: 133
time: 2027-01-04T14:20:37Z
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
previous: d1563f092f10db611c18cc7848371174e11c1981f014996144aa4a469264a991
hash: 84ff9d58243159ff9341368193f83c87df0c4e4ff01044d321a70245c5cb397d
...
---
entry: 134
time: 2027-01-04T14:20:37Z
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
previous: 84ff9d58243159ff9341368193f83c87df0c4e4ff01044d321a70245c5cb397d
hash: 9cdb36d5c666d7cf4c6820aae1113ff1b4a63fd2e4d96541094304e114a52539
...
---
entry: 135
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: cp_rounding
  about: Allowance for rounding when Cp is compared with its limit
  value: 1.0e-06
  source: Konsil's own default
  stage: development
digest: dc50f4d821320f4885d062018bd5fdad44ee5b80ce9f93efae7063fe02a9d45d
previous: 9cdb36d5c666d7cf4c6820aae1113ff1b4a63fd2e4d96541094304e114a52539
hash: c21c158ebc76d5716615c0c1e7ccfa2c70fb34809ec7da7927a5483e44c84081
...
---
entry: 136
time: 2027-01-04T14:20:37Z
kind: parameter
body:
  name: near_tie
  about: Subsets whose SBC differ by no more than this are rivals
  value: 2
  source: Konsil's own default
  stage: development
digest: d976f425d707b2300381a4394276aff09176b308cff9356b1a6a7cd17b6ff75e
previous: c21c158ebc76d5716615c0c1e7ccfa2c70fb34809ec7da7927a5483e44c84081
hash: 4ae96ab6baea31bc5e7e33e733dc097a9294bebe9f7c248f43cfeee97c2bdce8
...
---
entry: 137
time: 2027-01-04T14:20:38Z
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
previous: 4ae96ab6baea31bc5e7e33e733dc097a9294bebe9f7c248f43cfeee97c2bdce8
hash: a5b93299548c7b86a455805d5328782de382408be80fcfbfe30591fb9d4e9a9f
...
---
entry: 138
time: 2027-01-04T14:20:38Z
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
previous: a5b93299548c7b86a455805d5328782de382408be80fcfbfe30591fb9d4e9a9f
hash: e5ef321290e23ffe488e3a9c3c2b25647471fd6e4da3a894e926db6d78923a25
...
---
entry: 139
time: 2027-01-04T14:20:38Z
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
previous: e5ef321290e23ffe488e3a9c3c2b25647471fd6e4da3a894e926db6d78923a25
hash: 09ed4b98e1c4ab49d3fdc4e969dc6eeaca87b6e0fa547f18a7840c0461f85b2b
...
---
entry: 140
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: curve_level
  about: A square that nobody proposed shows a curve under this p-value, which allows for the number of predictors
  value: 0.005
  source: Konsil's own default
  stage: development
digest: 8c072476871ea5af8165699244b5a36ac8af32e05275eca4be3c292f0806ddb5
previous: 09ed4b98e1c4ab49d3fdc4e969dc6eeaca87b6e0fa547f18a7840c0461f85b2b
hash: 6f9fc24e703f6d4857e8ab6e061de61f8cb5ee2306836160320a2e277d4d3fc0
...
---
entry: 141
time: 2027-01-04T14:20:38Z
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
previous: 6f9fc24e703f6d4857e8ab6e061de61f8cb5ee2306836160320a2e277d4d3fc0
hash: a6885ecb9adc86efcee0b2634bd8dd0446d9457a30fd9b526566922678c3b4fc
...
---
entry: 142
time: 2027-01-04T14:20:38Z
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
previous: a6885ecb9adc86efcee0b2634bd8dd0446d9457a30fd9b526566922678c3b4fc
hash: fbbac00ed835c410419defcfe75574eddc634820a17e07fdaf1d6036d50f9248
...
---
entry: 143
time: 2027-01-04T14:20:38Z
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
previous: fbbac00ed835c410419defcfe75574eddc634820a17e07fdaf1d6036d50f9248
hash: c5faa776e02879efdbec589971bbf3cb9cc4ace9e53954d3877b00095866718c
...
---
entry: 144
time: 2027-01-04T14:20:38Z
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
previous: c5faa776e02879efdbec589971bbf3cb9cc4ace9e53954d3877b00095866718c
hash: 91f67bdd9fd10028154fac0b9d8139eae11ea10b3616d772cb2acafcfca2d07e
...
---
entry: 145
time: 2027-01-04T14:20:38Z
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
previous: 91f67bdd9fd10028154fac0b9d8139eae11ea10b3616d772cb2acafcfca2d07e
hash: db3fc3dc13f60fa0017771ec2c74b796f4205ad5ecf35a51a802290b928fb5a2
...
---
entry: 146
time: 2027-01-04T14:20:38Z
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
previous: db3fc3dc13f60fa0017771ec2c74b796f4205ad5ecf35a51a802290b928fb5a2
hash: 98594668e07640989515893f10ec043c7171c590e361272fd64a0bbba5220df0
...
---
entry: 147
time: 2027-01-04T14:20:38Z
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
previous: 98594668e07640989515893f10ec043c7171c590e361272fd64a0bbba5220df0
hash: f9ccb536c022dbb3d6d46ad65303ccb66a22bd8383170aeed396b6d93768c536
...
---
entry: 148
time: 2027-01-04T14:20:38Z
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
previous: f9ccb536c022dbb3d6d46ad65303ccb66a22bd8383170aeed396b6d93768c536
hash: ca6cc76d9844f1551ea5a9808fa2e48760a2f7e034a4499efb0d685ce990a900
...
---
entry: 149
time: 2027-01-04T14:20:38Z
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
previous: ca6cc76d9844f1551ea5a9808fa2e48760a2f7e034a4499efb0d685ce990a900
hash: 2ba7fcdd9d0a8cd474093cdda604bcb54d49a23cece66596dd39f2c1420f91e3
...
---
entry: 150
time: 2027-01-04T14:20:38Z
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
previous: 2ba7fcdd9d0a8cd474093cdda604bcb54d49a23cece66596dd39f2c1420f91e3
hash: 8a78e5fc7fa5483a3caafbc9bb9ead1aff94239f9393f443415cc822a9c7beb0
...
---
entry: 151
time: 2027-01-04T14:20:38Z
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
previous: 8a78e5fc7fa5483a3caafbc9bb9ead1aff94239f9393f443415cc822a9c7beb0
hash: 7dde007e17fe8681f25404eaa9d84360cd78ae048c44135c9ec234d2e080ea9e
...
---
entry: 152
time: 2027-01-04T14:20:38Z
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
previous: 7dde007e17fe8681f25404eaa9d84360cd78ae048c44135c9ec234d2e080ea9e
hash: 7612a40615b2d2d93edaf36b4e6b0bd1db80f0ecca136a2641a0ac0c293077fd
...
---
entry: 153
time: 2027-01-04T14:20:38Z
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
previous: 7612a40615b2d2d93edaf36b4e6b0bd1db80f0ecca136a2641a0ac0c293077fd
hash: 98a0f479e5ebcd6dfbae8cea726794f17b413b155df6359c37c6ec6610f98b51
...
---
entry: 154
time: 2027-01-04T14:20:38Z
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
previous: 98a0f479e5ebcd6dfbae8cea726794f17b413b155df6359c37c6ec6610f98b51
hash: 1465b0eb27a39c989edb8e04699cc3c6344f93e6ce9cd165ee7e9e3aeda4380d
...
---
entry: 155
time: 2027-01-04T14:20:38Z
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
previous: 1465b0eb27a39c989edb8e04699cc3c6344f93e6ce9cd165ee7e9e3aeda4380d
hash: 522bb982b5a6e6c252fc0f5e758fa907ea80881c2eabfe8059bb1251dafcf9b9
...
---
entry: 156
time: 2027-01-04T14:20:38Z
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
previous: 522bb982b5a6e6c252fc0f5e758fa907ea80881c2eabfe8059bb1251dafcf9b9
hash: 3d7927cebf57cb14a47a2efa8613c652649f12ddcdd7d18d7536463921876574
...
---
entry: 157
time: 2027-01-04T14:20:38Z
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
previous: 3d7927cebf57cb14a47a2efa8613c652649f12ddcdd7d18d7536463921876574
hash: 0dd569a4fc12567299b92c621c7c1feb4c5a5dd24ac5c9710a242836e9ddcfe4
...
---
entry: 158
time: 2027-01-04T14:20:38Z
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
previous: 0dd569a4fc12567299b92c621c7c1feb4c5a5dd24ac5c9710a242836e9ddcfe4
hash: ac318218bed2fdedfa602e7dc16f8e1cbde7d976d4ab130b93e5866e772160b8
...
---
entry: 159
time: 2027-01-04T14:20:38Z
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
previous: ac318218bed2fdedfa602e7dc16f8e1cbde7d976d4ab130b93e5866e772160b8
hash: 666a75e572e5fd39732094ab93f2a4a264d0cb6a4218dca5dde3c42ec9de5349
...
---
entry: 160
time: 2027-01-04T14:20:38Z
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
previous: 666a75e572e5fd39732094ab93f2a4a264d0cb6a4218dca5dde3c42ec9de5349
hash: ff31e92b1c866c01487475e016a5c4baf946b3e39970ca2cfaaa7410f5c8eda0
...
---
entry: 161
time: 2027-01-04T14:20:38Z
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
previous: ff31e92b1c866c01487475e016a5c4baf946b3e39970ca2cfaaa7410f5c8eda0
hash: 8be7ded9fd892bbd74b1b3aa6f613395239e0fe526fb60799ad5d511ad2d7c7f
...
---
entry: 162
time: 2027-01-04T14:20:38Z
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
previous: 8be7ded9fd892bbd74b1b3aa6f613395239e0fe526fb60799ad5d511ad2d7c7f
hash: 1e1ad99c4689650eb8ba9619e84a7399afa4d8f9fd97deafd748f48b5e0805e7
...
---
entry: 163
time: 2027-01-04T14:20:38Z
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
previous: 1e1ad99c4689650eb8ba9619e84a7399afa4d8f9fd97deafd748f48b5e0805e7
hash: 1520158d59978c0ac34c1e3ca5330173263f57b1905650a29ea2587255235db8
...
---
entry: 164
time: 2027-01-04T14:20:38Z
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
previous: 1520158d59978c0ac34c1e3ca5330173263f57b1905650a29ea2587255235db8
hash: cd6c23c6f196173926b03c69c0888eec6493f1aa0f38b68c7450ef53ac6cb63b
...
---
entry: 165
time: 2027-01-04T14:20:38Z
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
previous: cd6c23c6f196173926b03c69c0888eec6493f1aa0f38b68c7450ef53ac6cb63b
hash: 685643ebf41d4fd1b2e52a17b570a7d002b19b3f7774d40b2083c594f11baf0a
...
---
entry: 166
time: 2027-01-04T14:20:38Z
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
previous: 685643ebf41d4fd1b2e52a17b570a7d002b19b3f7774d40b2083c594f11baf0a
hash: 321a564619a805649ee68073e03f5af14f2e6fcd8e53f69c62ae2d4806e5bfbc
...
---
entry: 167
time: 2027-01-04T14:20:38Z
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
previous: 321a564619a805649ee68073e03f5af14f2e6fcd8e53f69c62ae2d4806e5bfbc
hash: f4dfbb6cf04eb9ff02971dc31bcfaba108e40b3eb41a15ba29b87c18dcb3cf2f
...
---
entry: 168
time: 2027-01-04T14:20:38Z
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
previous: f4dfbb6cf04eb9ff02971dc31bcfaba108e40b3eb41a15ba29b87c18dcb3cf2f
hash: 2f7fdd56a37adbd9c31a2cbc47bea9eece563b3d33ceff8403bc0d195f6cc2c7
...
---
entry: 169
time: 2027-01-04T14:20:38Z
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
previous: 2f7fdd56a37adbd9c31a2cbc47bea9eece563b3d33ceff8403bc0d195f6cc2c7
hash: fe7d3e48112083c21365835deafbe62729cb35b18f5ede57db811beefb5157f4
...
---
entry: 170
time: 2027-01-04T14:20:38Z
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
previous: fe7d3e48112083c21365835deafbe62729cb35b18f5ede57db811beefb5157f4
hash: 0bb67ae5e607ecfef06b081713d5e6f78d1ca4353675da1e711eaff9996f78a7
...
---
entry: 171
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: orthogonal_vif
  about: Predictors are unrelated if every VIF is under this
  value: 1.05
  source: Konsil's own default
  stage: development
digest: 0b1721cddc973a96a33c605b0e9ec3be578210c8df829f252acae754007526f8
previous: 0bb67ae5e607ecfef06b081713d5e6f78d1ca4353675da1e711eaff9996f78a7
hash: 960f073c94cc4b495467530a2addc9c32f5c6a1cd36f919a556c25935c34335b
...
---
entry: 172
time: 2027-01-04T14:20:38Z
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
previous: 960f073c94cc4b495467530a2addc9c32f5c6a1cd36f919a556c25935c34335b
hash: 4c21a6bc332b6a9dd4b54e0592947ecf819ae02c6ab43f15805d6cc8bf67a120
...
---
entry: 173
time: 2027-01-04T14:20:38Z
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
previous: 4c21a6bc332b6a9dd4b54e0592947ecf819ae02c6ab43f15805d6cc8bf67a120
hash: 607d4b014c6df09e4098e40fb93df59ba373e7605ecf530b913fa380a3857d31
...
---
entry: 174
time: 2027-01-04T14:20:38Z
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
previous: 607d4b014c6df09e4098e40fb93df59ba373e7605ecf530b913fa380a3857d31
hash: f0960925c2a3c59a78b405e35cba428f0aeba99452ac1492d08ba50c1edcacaa
...
---
entry: 175
time: 2027-01-04T14:20:38Z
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
previous: f0960925c2a3c59a78b405e35cba428f0aeba99452ac1492d08ba50c1edcacaa
hash: 88d578c3996c4706bc6ed00cea7c4d0ac328c35716bf03f42fab83224f0d20a1
...
---
entry: 176
time: 2027-01-04T14:20:38Z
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
previous: 88d578c3996c4706bc6ed00cea7c4d0ac328c35716bf03f42fab83224f0d20a1
hash: 6ff981b3ec3cbdcab3b66823f6f5b4e6bb023f3a78f1c797d102161544d77a92
...
---
entry: 177
time: 2027-01-04T14:20:38Z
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
previous: 6ff981b3ec3cbdcab3b66823f6f5b4e6bb023f3a78f1c797d102161544d77a92
hash: de7b2b53ece0ef7cc19008970d7799763bf5dbf87ae9c9f045fcfc9f5e1c75b1
...
---
entry: 178
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: giveaway_r_squared
  about: Predictors that together explain more than this may give the response away
  value: 0.995
  source: Konsil's own default
  stage: development
digest: f2f319e5890cca944f12a909ce9251edfd6b480473351f57123fb4681097bbe1
previous: de7b2b53ece0ef7cc19008970d7799763bf5dbf87ae9c9f045fcfc9f5e1c75b1
hash: 895e1886d85c02d0a700898e6e31f04d551b8b497d029c7e142d259ae665e8d1
...
---
entry: 179
time: 2027-01-04T14:20:38Z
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
previous: 895e1886d85c02d0a700898e6e31f04d551b8b497d029c7e142d259ae665e8d1
hash: 8d5c107a1e5a3606172d93d2d71da06d9d0b25a2eda71786fb145003a995b80b
...
---
entry: 180
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: many_predictors
  about: More coefficients than this are many
  value: 10
  source: Draper and Smith (1981)
  stage: development
digest: a0cd86ae71881d4c364f66ab21532ab98c2177b7c8c224e77e54bf9e5a265d71
previous: 8d5c107a1e5a3606172d93d2d71da06d9d0b25a2eda71786fb145003a995b80b
hash: 36666627960d3295f5613976df2e65a993430a79e9a4ccb58942859b965ad454
...
---
entry: 181
time: 2027-01-04T14:20:38Z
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
previous: 36666627960d3295f5613976df2e65a993430a79e9a4ccb58942859b965ad454
hash: 1ea08b4308b28cd7ba79913e9218c81a868eff8b306511c674d9702b22ccf455
...
---
entry: 182
time: 2027-01-04T14:20:38Z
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
previous: 1ea08b4308b28cd7ba79913e9218c81a868eff8b306511c674d9702b22ccf455
hash: b705a1b7264c6f8b9d56244a7ef169fee05afa1d66006c742c876f458129c48b
...
---
entry: 183
time: 2027-01-04T14:20:38Z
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
previous: b705a1b7264c6f8b9d56244a7ef169fee05afa1d66006c742c876f458129c48b
hash: aed394b3e1b541413d7d6be0bd5f47357710f989cd382d50833d05580ce34a0a
...
---
entry: 184
time: 2027-01-04T14:20:38Z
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
previous: aed394b3e1b541413d7d6be0bd5f47357710f989cd382d50833d05580ce34a0a
hash: 33195a7560a91577a42ca4d23361939cb4c586944ed3ef24118dbeaac5e68668
...
---
entry: 185
time: 2027-01-04T14:20:38Z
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
previous: 33195a7560a91577a42ca4d23361939cb4c586944ed3ef24118dbeaac5e68668
hash: 1b3d84c4ff5c99e3c6dbecbd5206f5959a67fc148cbba2d0b59466586115f398
...
---
entry: 186
time: 2027-01-04T14:20:38Z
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
previous: 1b3d84c4ff5c99e3c6dbecbd5206f5959a67fc148cbba2d0b59466586115f398
hash: 1e20a6b5d4e5f55f3b6539e464dcd10acb66e85503059b8a2c7d38c5776f2539
...
---
entry: 187
time: 2027-01-04T14:20:38Z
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
previous: 1e20a6b5d4e5f55f3b6539e464dcd10acb66e85503059b8a2c7d38c5776f2539
hash: fdc052b2b83f5e4fe64349f711336356eeac3e58f488d4791ee8cf54a7a4dded
...
---
entry: 188
time: 2027-01-04T14:20:38Z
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
previous: fdc052b2b83f5e4fe64349f711336356eeac3e58f488d4791ee8cf54a7a4dded
hash: eb316e27ee8c560b6d49c66b21c6b2fc4e45b5a51fd9cf19ec025d7bbaddafad
...
---
entry: 189
time: 2027-01-04T14:20:38Z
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
previous: eb316e27ee8c560b6d49c66b21c6b2fc4e45b5a51fd9cf19ec025d7bbaddafad
hash: 24529465051b83325cb20ee1fb32d7f62e500fa8172c7d3bfeaa56dfed9b2db9
...
---
entry: 190
time: 2027-01-04T14:20:38Z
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
previous: 24529465051b83325cb20ee1fb32d7f62e500fa8172c7d3bfeaa56dfed9b2db9
hash: 285a0766726abb8e6578d02b0d1296b8fba7c5bb7c68e914b34ae30f582e1be1
...
---
entry: 191
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: small_sample
  about: With fewer rows, selection makes a fit look clearly better than it is
  value: 50
  source: Berk (1978)
  stage: development
digest: 595c1083b28be71da99017e30fa7291b8e0f6e679686bb6e61969c7337aef748
previous: 285a0766726abb8e6578d02b0d1296b8fba7c5bb7c68e914b34ae30f582e1be1
hash: 84a733b51cd4bb5127551f7be88bfe108910b2308ab7cef4b3bed26529fdf112
...
---
entry: 192
time: 2027-01-04T14:20:38Z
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
previous: 84a733b51cd4bb5127551f7be88bfe108910b2308ab7cef4b3bed26529fdf112
hash: 29f7b26df09f11c3c56ade58ea0be5e4fe1e1c0170a1f468672a4a0cf523874b
...
---
entry: 193
time: 2027-01-04T14:20:38Z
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
previous: 29f7b26df09f11c3c56ade58ea0be5e4fe1e1c0170a1f468672a4a0cf523874b
hash: 311d732055c4398373de20f704c9e82ffdc83b59359cbb73a2a2dc55da9dfd54
...
---
entry: 194
time: 2027-01-04T14:20:38Z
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
previous: 311d732055c4398373de20f704c9e82ffdc83b59359cbb73a2a2dc55da9dfd54
hash: 612c5092159595ec6d515192bea591273a466fb71579521ce9b31a7dab499297
...
---
entry: 195
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: small_gain
  about: R² has levelled off when one more term adds less than this
  value: 0.01
  source: Konsil's own default
  stage: development
digest: acc913fdf5628bf3ca10d5be5e6823aaa74e56acaa188ae5e9dab8d32c36c997
previous: 612c5092159595ec6d515192bea591273a466fb71579521ce9b31a7dab499297
hash: 324d132a44ee307c31cae2e28a5d85f3910e981e76100eb19721f409d161dfc0
...
---
entry: 196
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: adjusted_margin
  about: Adjusted R² is near its maximum within this
  value: 0.005
  source: Konsil's own default
  stage: development
digest: df7d4ddbadafd01a7adf3fdb0086cf6b0acc1dccc9a9f21ac9b78b3c597d5a7c
previous: 324d132a44ee307c31cae2e28a5d85f3910e981e76100eb19721f409d161dfc0
hash: 0dcfd5ba3f840679c71ae254005b9bc0b88b3fa7c682634d8eae94a9ea5290a5
...
---
entry: 197
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: enter_level
  about: Level at which a term enters in stepwise selection (S14)
  value: 0.15
  source: Bendel and Afifi (1977)
  stage: development
digest: 3fea31b67d3036fc57d268d9bf3e146b831fdc06e7b49642856466b2348c9887
previous: 0dcfd5ba3f840679c71ae254005b9bc0b88b3fa7c682634d8eae94a9ea5290a5
hash: 29c0c1084bf3a95c6d243c2f66a45930ea1ef2b61feae4a15ee7a368a350be43
...
---
entry: 198
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: stay_level
  about: Level at which a term stays in stepwise selection (S14)
  value: 0.15
  source: Bendel and Afifi (1977)
  stage: development
digest: f94f3cd74cd682a8699503c6b57a34679080be8bfe15757fbe0085ccba70e48e
previous: 29c0c1084bf3a95c6d243c2f66a45930ea1ef2b61feae4a15ee7a368a350be43
hash: 81f02f44072650190f483f108aaf0dfb46b8f8edf1e7a157e6d0cdeb95e3d11b
...
---
entry: 199
time: 2027-01-04T14:20:38Z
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
previous: 81f02f44072650190f483f108aaf0dfb46b8f8edf1e7a157e6d0cdeb95e3d11b
hash: 0f453acbb86d9d63f85089e2553e654a2dc072f60b69ca16c2eb340bee0ca661
...
---
entry: 200
time: 2027-01-04T14:20:38Z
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
previous: 0f453acbb86d9d63f85089e2553e654a2dc072f60b69ca16c2eb340bee0ca661
hash: 4e08bb387885905853218b0903179f3296123be4ad79ffa172ef39330ce2888f
...
---
entry: 201
time: 2027-01-04T14:20:38Z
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
previous: 4e08bb387885905853218b0903179f3296123be4ad79ffa172ef39330ce2888f
hash: b73f54839d180fb114180a35b93021c99471218b8515d229b560ef04b9b784be
...
---
entry: 202
time: 2027-01-04T14:20:38Z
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
previous: b73f54839d180fb114180a35b93021c99471218b8515d229b560ef04b9b784be
hash: cd4761a06eebf00fc410b7975bcbf18b2da680bf8046bc231343fd3a298641db
...
---
entry: 203
time: 2027-01-04T14:20:38Z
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
previous: cd4761a06eebf00fc410b7975bcbf18b2da680bf8046bc231343fd3a298641db
hash: 6f7d5c000f6ce944bc199f6579da3ff10c6b44e843f9827fa967ce6500b7bbb6
...
---
entry: 204
time: 2027-01-04T14:20:38Z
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
previous: 6f7d5c000f6ce944bc199f6579da3ff10c6b44e843f9827fa967ce6500b7bbb6
hash: 14977c157deb4599b25fc7fe8d8e7d4ea31b0f51135ee64214f2eb6ca9a5961a
...
---
entry: 205
time: 2027-01-04T14:20:38Z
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
previous: 14977c157deb4599b25fc7fe8d8e7d4ea31b0f51135ee64214f2eb6ca9a5961a
hash: 51da24e7c77fb50c8aacef8f276e0e0d6bd2e7e04351a59e0a14c5894341fa04
...
---
entry: 206
time: 2027-01-04T14:20:38Z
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
previous: 51da24e7c77fb50c8aacef8f276e0e0d6bd2e7e04351a59e0a14c5894341fa04
hash: 6939d571d15852d8bfe5cb3db37a5352a174409eab6cbd6c9d05eb93beaf3770
...
---
entry: 207
time: 2027-01-04T14:20:38Z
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
previous: 6939d571d15852d8bfe5cb3db37a5352a174409eab6cbd6c9d05eb93beaf3770
hash: 871b6a21d1489dd55cea517dc4d22f7de373aa699a71f0c7adca091d881b3413
...
---
entry: 208
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: single_row_folds
  about: Up to this many rows, they are left out one at a time
  value: 20
  source: Konsil's own default
  stage: development
digest: 39e2cc18e6dad012ffa84b46b4c193ce2269f9fa64d0722a612cffe8fa4189c9
previous: 871b6a21d1489dd55cea517dc4d22f7de373aa699a71f0c7adca091d881b3413
hash: 2b853f2966d60c14c4e7556bc11ddb629e414cfaea45e6dc69800002f3dabb5d
...
---
entry: 209
time: 2027-01-04T14:20:38Z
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
previous: 2b853f2966d60c14c4e7556bc11ddb629e414cfaea45e6dc69800002f3dabb5d
hash: 6348047211dd1f18a5de9288ef00a3bd489f156a25cab135a6879cac8391b4d5
...
---
entry: 210
time: 2027-01-04T14:20:38Z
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
previous: 6348047211dd1f18a5de9288ef00a3bd489f156a25cab135a6879cac8391b4d5
hash: 06d21cd12790161b34325d485ec68443e50bf8e80244e99f73268147401fc5ea
...
---
entry: 211
time: 2027-01-04T14:20:38Z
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
previous: 06d21cd12790161b34325d485ec68443e50bf8e80244e99f73268147401fc5ea
hash: 861f03187d1c857e64b1bcdff6e414e0c78616720752f6afbcc3ec635c056d1a
...
---
entry: 212
time: 2027-01-04T14:20:38Z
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
previous: 861f03187d1c857e64b1bcdff6e414e0c78616720752f6afbcc3ec635c056d1a
hash: 2bda0ae35e2ad6dc123bafe8896e76c25d3bb3bf98cce92aef0acd06154b10db
...
---
entry: 213
time: 2027-01-04T14:20:38Z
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
previous: 2bda0ae35e2ad6dc123bafe8896e76c25d3bb3bf98cce92aef0acd06154b10db
hash: d4f623644e4f87b692e63ff725b4cff037e583b5e443ca623805c7dfe14695bf
...
---
entry: 214
time: 2027-01-04T14:20:38Z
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
previous: d4f623644e4f87b692e63ff725b4cff037e583b5e443ca623805c7dfe14695bf
hash: 2f31fd5822a13a0fa52e8b9e47c35b835c3feca639e1c4349e04821d815112bd
...
---
entry: 215
time: 2027-01-04T14:20:38Z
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
previous: 2f31fd5822a13a0fa52e8b9e47c35b835c3feca639e1c4349e04821d815112bd
hash: 825fde4bdcd7306044dc5d53aa92626c68c5c99684a7196563b68ee81e1f4b2a
...
---
entry: 216
time: 2027-01-04T14:20:38Z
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
previous: 825fde4bdcd7306044dc5d53aa92626c68c5c99684a7196563b68ee81e1f4b2a
hash: 129e4f23b146b496a00f34dcec533603c61ed01a762bf2b71f944faa0b8e44d3
...
---
entry: 217
time: 2027-01-04T14:20:38Z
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
previous: 129e4f23b146b496a00f34dcec533603c61ed01a762bf2b71f944faa0b8e44d3
hash: 7c8fbb525671c120ed0e6ffa6d2ca01ff1ca44974ef8fb4f22ec388860a8b4ca
...
---
entry: 218
time: 2027-01-04T14:20:38Z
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
previous: 7c8fbb525671c120ed0e6ffa6d2ca01ff1ca44974ef8fb4f22ec388860a8b4ca
hash: 52716d689d11968bc500def3207fc678e53d421facf5c50c05c4223ad022f89c
...
---
entry: 219
time: 2027-01-04T14:20:38Z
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
previous: 52716d689d11968bc500def3207fc678e53d421facf5c50c05c4223ad022f89c
hash: 8d2a2cda33adfdeb58ecf9b87dfa32ac28b4cdc96baf0259f0dcd6c8d6fa22a3
...
---
entry: 220
time: 2027-01-04T14:20:38Z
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
previous: 8d2a2cda33adfdeb58ecf9b87dfa32ac28b4cdc96baf0259f0dcd6c8d6fa22a3
hash: f8c3921d389c88a57eadfdc263cd04f26c25eacde82bc1d0a0f85693f76d0568
...
---
entry: 221
time: 2027-01-04T14:20:38Z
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
previous: f8c3921d389c88a57eadfdc263cd04f26c25eacde82bc1d0a0f85693f76d0568
hash: 68404e9cd35a02ef8a78b53d5bd5871fb95b77549c3a691f844f52bf197fb79a
...
---
entry: 222
time: 2027-01-04T14:20:38Z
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
previous: 68404e9cd35a02ef8a78b53d5bd5871fb95b77549c3a691f844f52bf197fb79a
hash: 76396c05d31194041e82acb6c8492f4f5cefa0d4ebaf9497fb992f02176cc9c1
...
---
entry: 223
time: 2027-01-04T14:20:38Z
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
previous: 76396c05d31194041e82acb6c8492f4f5cefa0d4ebaf9497fb992f02176cc9c1
hash: d79d1a58a459ac6f34a6ddcd98eeed3aee48d763d466bc1b9099b2530a91312c
...
---
entry: 224
time: 2027-01-04T14:20:38Z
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
previous: d79d1a58a459ac6f34a6ddcd98eeed3aee48d763d466bc1b9099b2530a91312c
hash: 9f7b74878fcfe9dae82d9ad5b63aa85a8a50a71ad388594b7927cd5740386c09
...
---
entry: 225
time: 2027-01-04T14:20:38Z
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
previous: 9f7b74878fcfe9dae82d9ad5b63aa85a8a50a71ad388594b7927cd5740386c09
hash: 54224cf404884061143e71f04ecdfb1dd9f891f1ffa3dc07d18556dd35ab54d9
...
---
entry: 226
time: 2027-01-04T14:20:38Z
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
previous: 54224cf404884061143e71f04ecdfb1dd9f891f1ffa3dc07d18556dd35ab54d9
hash: 6f4923960dda3a7383efd855da6f41b7b9d921de89ebf4b28522d734140f32ae
...
---
entry: 227
time: 2027-01-04T14:20:38Z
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
previous: 6f4923960dda3a7383efd855da6f41b7b9d921de89ebf4b28522d734140f32ae
hash: a320c60e2ee6271cc9c056add8e6adbb5e1a872c897cdf553114c77dfc207e4e
...
---
entry: 228
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: cook_limit
  about: A row with a larger Cook's distance is influential
  value: 1
  source: Konsil's own default
  stage: development
digest: b008e06eea2333fd48baa252143de9ece386b5864b82b65281b47bb37d465647
previous: a320c60e2ee6271cc9c056add8e6adbb5e1a872c897cdf553114c77dfc207e4e
hash: 0a3898ea2ed22ded862eb2cb076981562863b1091ee5d23187d0d84b274cd084
...
---
entry: 229
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: suspects_listed
  about: How many suspect cells are listed
  value: 8
  source: Konsil's own default
  stage: development
digest: 51c26e50a22ebf261cd23fae658ae61183ab25e9650399c71084f59a5bf61767
previous: 0a3898ea2ed22ded862eb2cb076981562863b1091ee5d23187d0d84b274cd084
hash: 3ef398817d2e78bc83354fe55d16493a3125a0e553da8d1246ad4f27fa871f2d
...
---
entry: 230
time: 2027-01-04T14:20:38Z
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
previous: 3ef398817d2e78bc83354fe55d16493a3125a0e553da8d1246ad4f27fa871f2d
hash: 2b9145b367c2041fcabc19552dc20d7cb8c97249f3b13cb25ce25f0dd4386853
...
---
entry: 231
time: 2027-01-04T14:20:38Z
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
previous: 2b9145b367c2041fcabc19552dc20d7cb8c97249f3b13cb25ce25f0dd4386853
hash: cbc85a401dbbb5ff2a7a5575e3c115573f4d1c29ea0f25dbd2b284f396f314bc
...
---
entry: 232
time: 2027-01-04T14:20:38Z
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
previous: cbc85a401dbbb5ff2a7a5575e3c115573f4d1c29ea0f25dbd2b284f396f314bc
hash: 4767ef3e03bca5e524c5b95d33f7cdb60b8c81a73522c2890092961229b4bbcc
...
---
entry: 233
time: 2027-01-04T14:20:38Z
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
previous: 4767ef3e03bca5e524c5b95d33f7cdb60b8c81a73522c2890092961229b4bbcc
hash: c4a1322f40682a38322576f4bcb94b215f6ce826dd68229e39253bd940cbdcce
...
---
entry: 234
time: 2027-01-04T14:20:38Z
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
previous: c4a1322f40682a38322576f4bcb94b215f6ce826dd68229e39253bd940cbdcce
hash: a8b73415ab3b22a5df267f9bccb307ce33add830ce54b2b3391b6e619412ea9d
...
---
entry: 235
time: 2027-01-04T14:20:38Z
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
previous: a8b73415ab3b22a5df267f9bccb307ce33add830ce54b2b3391b6e619412ea9d
hash: deabb3a840139f56ff330d482db0bd583f98a14af2e6c671a897ac263b0ca1f2
...
---
entry: 236
time: 2027-01-04T14:20:38Z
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
previous: deabb3a840139f56ff330d482db0bd583f98a14af2e6c671a897ac263b0ca1f2
hash: b70d2851b5aa41388871b922f2e6adc496cda5f6742bf28e82b3a00fc058a655
...
---
entry: 237
time: 2027-01-04T14:20:38Z
kind: stage
body:
  name: validation
  title: Validation
  number: 4
  of: 4
  about: Does the equation hold elsewhere, and does it make sense?
digest: 0a0d468b240009eb8a66578025f0af78a0e6cacfc398846008a849504e896ffe
previous: b70d2851b5aa41388871b922f2e6adc496cda5f6742bf28e82b3a00fc058a655
hash: 892a4c02609f0b951cd231805f9fd07a525f043eadcb8d4be61126896e8ebbdb
...
---
entry: 238
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: confidence
  about: Level of all intervals
  value: 0.95
  source: Konsil's own default
  stage: validation
digest: 8b4e28f3d08a6708b4d18281753319d72fc996eebbcb2db18ffce3857fc69c5c
previous: 892a4c02609f0b951cd231805f9fd07a525f043eadcb8d4be61126896e8ebbdb
hash: a4ee29e4a778896eb4d4dd2f704e189c0ffb815835daa68c9c52113f08c1828a
...
---
entry: 239
time: 2027-01-04T14:20:38Z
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
previous: a4ee29e4a778896eb4d4dd2f704e189c0ffb815835daa68c9c52113f08c1828a
hash: a40767fbdb594d0f79bae53ac09ae9b9bac494f49b6cf326e66ed4768985fd90
...
---
entry: 240
time: 2027-01-04T14:20:38Z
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
previous: a40767fbdb594d0f79bae53ac09ae9b9bac494f49b6cf326e66ed4768985fd90
hash: 274965914268eb79c4c3c75e77384320cf82acd656d0aa8b94c72e604719804b
...
---
entry: 241
time: 2027-01-04T14:20:38Z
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
previous: 274965914268eb79c4c3c75e77384320cf82acd656d0aa8b94c72e604719804b
hash: ab91dc04a5880666844fc61264d8f62a3261feb215b113278797cd887601512d
...
---
entry: 242
time: 2027-01-04T14:20:38Z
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
previous: ab91dc04a5880666844fc61264d8f62a3261feb215b113278797cd887601512d
hash: 8f337d7a2e1fa5bd44abd381c5122fcd6297480852db2add2c9fd50d53d035e8
...
---
entry: 243
time: 2027-01-04T14:20:38Z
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
previous: 8f337d7a2e1fa5bd44abd381c5122fcd6297480852db2add2c9fd50d53d035e8
hash: 98b39ee79b1bb7e47cde294c7b9d7e4860ea8828b5e0fbebc462e4f0e33a7ba9
...
---
entry: 244
time: 2027-01-04T14:20:38Z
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
previous: 98b39ee79b1bb7e47cde294c7b9d7e4860ea8828b5e0fbebc462e4f0e33a7ba9
hash: 162a298c579b27e8c9c8c5288efe757335592ad7733d57b368815f444dbd8222
...
---
entry: 245
time: 2027-01-04T14:20:38Z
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
previous: 162a298c579b27e8c9c8c5288efe757335592ad7733d57b368815f444dbd8222
hash: c4085ed0475d56fbc317f6eb23e8ab801f4da07a3983d3b174c48d02bb37d6ad
...
---
entry: 246
time: 2027-01-04T14:20:38Z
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
previous: c4085ed0475d56fbc317f6eb23e8ab801f4da07a3983d3b174c48d02bb37d6ad
hash: 24a9934b217e488923de94a87f5202df98464f64373d34275286b5d66e817434
...
---
entry: 247
time: 2027-01-04T14:20:38Z
kind: answer
body:
  name: sensible
  question: Do the terms of this equation make sense, with nothing important forgotten?
  value: null
  meaning: I don't know
  by: recommendation
  stage: validation
digest: 25d63924f3aa01f37c524bdd71ea1b21e0acea62c7d7d45739fd0077b6eb5ca0
previous: 24a9934b217e488923de94a87f5202df98464f64373d34275286b5d66e817434
hash: 42ede5b26f2dea518013166ad0b4eeac6c5ff611fbeca4b65cabb6a43ad01e3e
...
---
entry: 248
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: usual_review
  about: Time until a model is reviewed
  value: 12
  unit: months
  source: Konsil's own default
  stage: validation
digest: bc4ad4feb9e2982b34604f00e3ba342f734c3b170a8a53b22a93617089d9201b
previous: 42ede5b26f2dea518013166ad0b4eeac6c5ff611fbeca4b65cabb6a43ad01e3e
hash: 818290ce770e739fe4a9055cc00d3ba7a77151894f71828d3831918839ba60cc
...
---
entry: 249
time: 2027-01-04T14:20:38Z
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
previous: 818290ce770e739fe4a9055cc00d3ba7a77151894f71828d3831918839ba60cc
hash: 99c92e1bd8eb01e93bac4248495beeb4da35889ec5cc66c4be0cef8657f529c3
...
---
entry: 250
time: 2027-01-04T14:20:38Z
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
previous: 99c92e1bd8eb01e93bac4248495beeb4da35889ec5cc66c4be0cef8657f529c3
hash: d307ff8e431e419237d81e237321e2bfb43b22ec4db81e1ceb3d610288b2a44e
...
---
entry: 251
time: 2027-01-04T14:20:38Z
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
previous: d307ff8e431e419237d81e237321e2bfb43b22ec4db81e1ceb3d610288b2a44e
hash: b776604c683719ffc330236c7c4dde19b31f19fdfd8dee0afd4549f6f74fae02
...
---
entry: 252
time: 2027-01-04T14:20:38Z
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
previous: b776604c683719ffc330236c7c4dde19b31f19fdfd8dee0afd4549f6f74fae02
hash: 23368a61af547b8163a0495f4893e057eeab293eeb01ce1c88016d580641f441
...
---
entry: 253
time: 2027-01-04T14:20:38Z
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
previous: 23368a61af547b8163a0495f4893e057eeab293eeb01ce1c88016d580641f441
hash: 7e2efd035d32c8a663a485316def249f67848717baafd5fb9d62cf084d8c7328
...
---
entry: 254
time: 2027-01-04T14:20:38Z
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
previous: 7e2efd035d32c8a663a485316def249f67848717baafd5fb9d62cf084d8c7328
hash: e3373f6998b32ce4351d6ea0a28c904444bdbb4435fcd432f8391bf6b3ed24f3
...
---
entry: 255
time: 2027-01-04T14:20:38Z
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
previous: e3373f6998b32ce4351d6ea0a28c904444bdbb4435fcd432f8391bf6b3ed24f3
hash: 66c138a691bace862b3ca49e1c7eda4f06f22a778c6a3917e08ba89eeac83475
...
---
entry: 256
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: dominant_share
  about: One row dominates PRESS above this share
  value: 0.25
  source: Konsil's own default
  stage: validation
digest: 1b9403e7925410cd5864ee729211e0028dbd5b23d21347374e0a2ce7a4f99d3e
previous: 66c138a691bace862b3ca49e1c7eda4f06f22a778c6a3917e08ba89eeac83475
hash: 348214d4222e6ee31212fa82ba2651e33ce059b05ec5b4221db0b3683b1a2ac2
...
---
entry: 257
time: 2027-01-04T14:20:38Z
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
previous: 348214d4222e6ee31212fa82ba2651e33ce059b05ec5b4221db0b3683b1a2ac2
hash: 2c4a05bade3b497ebfcfff697602a20c78cc9e0bbd092c9a022c43f6ed212f2e
...
---
entry: 258
time: 2027-01-04T14:20:38Z
kind: parameter
body:
  name: split_spare_rows
  about: A split in half needs this many rows beyond twice the coefficients
  value: 25
  source: Snee (1977)
  stage: validation
digest: 0dc80c078d14cd1ecaf6e50a755ba8084fec3737c6b9312ca496a5d85fd57ac9
previous: 2c4a05bade3b497ebfcfff697602a20c78cc9e0bbd092c9a022c43f6ed212f2e
hash: f3dc2cb1b1b5b6b68d607564bb8d727e0babd0e54c90dc4c2da2faeece7a78ea
...
---
entry: 259
time: 2027-01-04T14:20:38Z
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
previous: f3dc2cb1b1b5b6b68d607564bb8d727e0babd0e54c90dc4c2da2faeece7a78ea
hash: 430d6781c64c4de7006de157df41874c7f5bfde0f465e4f9793233ff95bbd2ba
...
---
entry: 260
time: 2027-01-04T14:20:38Z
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
previous: 430d6781c64c4de7006de157df41874c7f5bfde0f465e4f9793233ff95bbd2ba
hash: bc67f802c8b00a112359d4d547da6d0efb55327c5e9e149e248cbac5ba5c656e
...
---
entry: 261
time: 2027-01-04T14:20:38Z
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
previous: bc67f802c8b00a112359d4d547da6d0efb55327c5e9e149e248cbac5ba5c656e
hash: 2ce478e988e7f92e86dff7a76570231940e8041bf3b90c26bb0b3a1f5741e973
...
---
entry: 262
time: 2027-01-04T14:20:38Z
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
previous: 2ce478e988e7f92e86dff7a76570231940e8041bf3b90c26bb0b3a1f5741e973
hash: c290ddbe218dca342e7e32314f5db05b5224fc66a1568c769be9d3a07ee8618b
...
---
entry: 263
time: 2027-01-04T14:20:38Z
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
previous: c290ddbe218dca342e7e32314f5db05b5224fc66a1568c769be9d3a07ee8618b
hash: 3477c131fcfc22a6a10a7b8d46d17efb124867ed05bf927b33fa830d1ec30f75
...
---
entry: 264
time: 2027-01-04T14:20:38Z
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
previous: 3477c131fcfc22a6a10a7b8d46d17efb124867ed05bf927b33fa830d1ec30f75
hash: c7a236fd9af7178518e4657aff6a76138abbac14012d09fb82c837dd93ec6f25
...
---
entry: 265
time: 2027-01-04T14:20:38Z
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
previous: c7a236fd9af7178518e4657aff6a76138abbac14012d09fb82c837dd93ec6f25
hash: 24d2f3ae17ea705085a5ed09a9e9b8ab4b7e4dfa59b43f282c2b823bce8809ef
...
---
entry: 266
time: 2027-01-04T14:20:38Z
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
previous: 24d2f3ae17ea705085a5ed09a9e9b8ab4b7e4dfa59b43f282c2b823bce8809ef
hash: 4210f8744f46b626b157504baa2a9c282745d24228f3e6050a434001d049a175
...
---
entry: 267
time: 2027-01-04T14:20:38Z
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
previous: 4210f8744f46b626b157504baa2a9c282745d24228f3e6050a434001d049a175
hash: 65bc1e80d747007b83f17c8c382c2c9598a74a2c4106f0197930d9e5fabf48e5
...
---
entry: 268
time: 2027-01-04T14:20:38Z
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
previous: 65bc1e80d747007b83f17c8c382c2c9598a74a2c4106f0197930d9e5fabf48e5
hash: e655ef72fec131f2789570880ffd56856498a4868649bd5746043096d2a38e5f
...
---
entry: 269
time: 2027-01-04T14:20:38Z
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
previous: e655ef72fec131f2789570880ffd56856498a4868649bd5746043096d2a38e5f
hash: 4a57f01950bd8cf2ff9cdb4e554b846c9e812e3895682230a41bf2985b550c1d
...
---
entry: 270
time: 2027-01-04T14:20:38Z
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
previous: 4a57f01950bd8cf2ff9cdb4e554b846c9e812e3895682230a41bf2985b550c1d
hash: cf7a91cc422dc7ebe2c0f1513047b1b32adff8ebe064636bec13fa3198d965fe
...
---
entry: 271
time: 2027-01-04T14:20:38Z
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
previous: cf7a91cc422dc7ebe2c0f1513047b1b32adff8ebe064636bec13fa3198d965fe
hash: 505fddc7776e45b0c7315e4b55e9de44fab85b5924e31d32d0362c1a59688caa
...
---
entry: 272
time: 2027-01-04T14:20:38Z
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
previous: 505fddc7776e45b0c7315e4b55e9de44fab85b5924e31d32d0362c1a59688caa
hash: 018640e92df59465f8419e21267d431d7ef46e464a0a5f210c11c4c80ce5b2f8
...
---
entry: 273
time: 2027-01-04T14:20:38Z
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
previous: 018640e92df59465f8419e21267d431d7ef46e464a0a5f210c11c4c80ce5b2f8
hash: c1d661bd146024f7d9b09fedff4e010c270db9858db53546a74a73af85633d71
...
---
entry: 274
time: 2027-01-04T14:20:39Z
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
previous: c1d661bd146024f7d9b09fedff4e010c270db9858db53546a74a73af85633d71
hash: bbf6dff6888457a22ea6dd87d213926c2420511bee8a9864b674fb66563b7199
...
---
entry: 275
time: 2027-01-04T14:20:39Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 3f3f8c5f5f59770101f7d6996a8f20dcb8e52a7441a60fd2d1a2ce65d7f0516c
  pages:
    report.html: 351217161b69a0e61ee6e6aa144d13f1aade8715c8ef262659d159aa20b15a7a
digest: ad13bdf19af24f1ac1e0dadbb078004b68c6dc1704c02794fc0ae305edb83479
previous: bbf6dff6888457a22ea6dd87d213926c2420511bee8a9864b674fb66563b7199
hash: c0f0454203783929090bfaa6d05d9f786ce0ae561093ba7ba33b8d00ba7b0f71
...
