---
entry: 1
time: 2027-01-04T16:13:06Z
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
    knowledge/plan.yaml: 3b65f9c4b37d70448afe0ba807d5fb4adc46a8caffdc9161e8a566f6eef948a4
    knowledge/1-purpose.yaml: 69e3f461fb634e8ceeb35b9c608e55961d298f63a38be4c076807c88808f07ac
    knowledge/2-predictors.yaml: e1aa887e7f3aa29e3ab3da574ad74b5f8f999d19b54b12f3e52d4a1e395a9f3f
    knowledge/2-units.yaml: 49857fed6450f906f0180cf1f1e2b7d7d6633a12713a1c21aa42d999ab7d100b
    knowledge/3-planning.yaml: f3609daf02883a11dd0bf78c05e9af2e704de06f0d915c341f098a1e124fc656
    knowledge/4-selection.yaml: f2b65d52ae314a8dc6a53e2598ad1a8d67af856acc1ce415c96fa733b8044163
    knowledge/4-stopping.yaml: 92ce7068265f3a358019171896e1e1a1b06c6f7802f2c17bfbaa33fc820e77db
    knowledge/5-development.yaml: 19c4366c5622cfe1a4a717a9d68d6faa5dd4dd5e9fd4ede7065bc112a5d6914e
    knowledge/6-residuals.yaml: 2f64b60be58a4fd1de150d076bfe30eb0dcf801bcaaa4138c272a4490676f899
    knowledge/7-validation.yaml: fb69e7336bc05bd9706a9cbdc399321df7ad4fc9e2952c3d47b9ba05b9b8b4e5
    knowledge/8-report.yaml: 94f13fcfffe3c2945ef5841cbb0d2ca8c0b3ced982f18bb88088171009dc469c
    knowledge/thresholds.yaml: c5ca90684fb3daf20d9542c6b3f049c90834d5eb22dfc657fc5ef555b1f14c95
salt: 406c6e65d78928855f8dd83f
digest: 5c9f556df09722be769616058d1623b9f6bb69a96cf043b70f5c68cde983cbad
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: cd1fb66491da6e5557b2062f4432eef5b69164464b2975b5a1a4368887ff1944
...
---
entry: 2
time: 2027-01-04T16:13:06Z
kind: data
body:
  file: cement.csv
  rows: 13
  columns: 5
  files:
    data/cement.csv: 74367d1ddf2c4dafe98debcba38044340547409c6ad67afe7831be38cb2e6c0b
salt: 2ae1e832a4730d37c0bdfa2d
digest: d7c592683f2c9fcfbfbb857981e8c26578e1bb678a96467efa6544c4da5cc5f5
previous: cd1fb66491da6e5557b2062f4432eef5b69164464b2975b5a1a4368887ff1944
hash: d869129a39352e5e3c3ac3c85546eb1af973bd4c60bda7cd3b74a15b15ac9123
...
---
entry: 3
time: 2027-01-04T16:13:06Z
kind: stage
body:
  name: problem
  title: The problem
  number: 1
  of: 4
  about: What is wanted, and whether the table can give it.
salt: 8ccbdca4898cee323f28b300
digest: c6f9fb3301bf7d313f33afac864e039a095de4f2ccd83d645cbab311db207c67
previous: d869129a39352e5e3c3ac3c85546eb1af973bd4c60bda7cd3b74a15b15ac9123
hash: 7cd5a8ad33b471992646e7207649a45316f05930c6574f61f9709c3a375c6f13
...
---
entry: 4
time: 2027-01-04T16:13:06Z
kind: answer
body:
  name: response
  question: Which quantity do you want to explain or predict?
  value: heat
  meaning: heat
  by: given
  stage: problem
salt: 70fd4ee8ccea6c13e7b09be8
digest: d32ac83b89fc9a43c0b5ace17c9da736ff9902b7fbc35d923d496391f64e0a64
previous: 7cd5a8ad33b471992646e7207649a45316f05930c6574f61f9709c3a375c6f13
hash: e34962cfae2d4dea5202e139bff078a3531188456cea3f6adbd225ae6812e63e
...
---
entry: 5
time: 2027-01-04T16:13:06Z
kind: parameter
body:
  name: fewest_per_category
  about: A category with fewer rows is rare
  value: 3
  source: Konsil's own default
  stage: problem
salt: 653c36c61962eb196ffa5450
digest: dd5e99957f4b71827583dd765918158bf27ec4c5d7307ee8d26185b7b11a16e8
previous: e34962cfae2d4dea5202e139bff078a3531188456cea3f6adbd225ae6812e63e
hash: 9cbfcb889d8404014d239d52fa410ed1b4f8cab50e59cfbf48a62043071e2cde
...
---
entry: 6
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: few_levels
  about: A column with up to this many different values has few
  value: 10
  source: Konsil's own default
  stage: problem
salt: 6a26edc6eaee19d32aea12a1
digest: 58fc78626d3f17bf446c24c7b202c75283979993f85042bbec5d8766186e81a3
previous: 9cbfcb889d8404014d239d52fa410ed1b4f8cab50e59cfbf48a62043071e2cde
hash: 1a09b3f89ca040151260549ea45763433e42d855e364aa884b96bde233aabbae
...
---
entry: 7
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: rows_per_level
  about: A category with many levels needs this many rows for each
  value: 10
  source: Konsil's own default
  stage: problem
salt: 7a514049dab37fe6d67590b0
digest: fec3c8fef9eae5f792c6f979bd4b58b69051327be35f53903a43601b942098b1
previous: 1a09b3f89ca040151260549ea45763433e42d855e364aa884b96bde233aabbae
hash: 7105138fd46af1677744d59d20e10fc354a5fe887e00e01d3fe4ce9959154475
...
---
entry: 8
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: table
  about: Counting the rows and the columns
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
salt: a8a74dc2e5b6ef5e91f881b4
digest: 75c1ae5d768b9334ff673e6824972fa99b46d4eddda2c5df5a4d98fefe754e70
previous: 7105138fd46af1677744d59d20e10fc354a5fe887e00e01d3fe4ce9959154475
hash: be8fb3d9e665ff390b26bf4ed37d2e6e3f17d309f0fd28013f656dbfd1630848
...
---
entry: 9
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: group_names
  about: Column names that point to periods or sites
  value: [season, year, period, month, site, location, village, region, district, block, batch, jahr, standort, год, сезон,
    район, yıl, il, ilçe, lokasyon, rayon]
  source: Konsil's own default
  stage: problem
salt: 9cc09dc55efaa4c4d130887e
digest: 81114f51b5823de6696c6235cceabad4edc346c371f9ff8c49820e0dad4dc68a
previous: be8fb3d9e665ff390b26bf4ed37d2e6e3f17d309f0fd28013f656dbfd1630848
hash: c1fd3bed43558f67b568fad2dd5caa96c71b94092a70eb3e9f6dcf8e75d83306
...
---
entry: 10
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: named_like_group
  about: Looking for columns named like a period or a site
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [season, year, period, month, site, location, village, region, district, block, batch, jahr, standort, год,
      сезон, район, yıl, il, ilçe, lokasyon, rayon]
  uses: [data, group_names]
  stage: problem
salt: d453f47d9d9712c3aa676017
digest: 789e8d7f27690815cb4cb3ffb20a63a3b1a49838464686175acab7ed51ce863e
previous: c1fd3bed43558f67b568fad2dd5caa96c71b94092a70eb3e9f6dcf8e75d83306
hash: 9e2d20f7d67986b74924f60a043fc762cbd4e6c7c2df3e2a5b8ac1330c8bac66
...
---
entry: 11
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: sequence_names
  about: Names of amounts that may count 1, 2, 3 and so on, without being identifiers
  value: ['*_year', year_*, week, day, hour, time, age, depth, dose]
  source: Konsil's own default
  stage: problem
salt: b6b4b4397970f072f1840252
digest: 4500f929b83925f01c7cf01f0d23f0cff0cbcb4635fe6216ad993c00dec7142e
previous: 9e2d20f7d67986b74924f60a043fc762cbd4e6c7c2df3e2a5b8ac1330c8bac66
hash: 775ce2155460044e3fd447e45b4e5473b3aeb93b79b8dd7223e884725081b058
...
---
entry: 12
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: named_like_sequence
  about: Looking for columns named like a step in time
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: ['*_year', year_*, week, day, hour, time, age, depth, dose]
  uses: [data, sequence_names]
  stage: problem
salt: 7916ac76831ca77fcfd7b90d
digest: 509b2099d33dba80c57d7a81016496d32dffba704d59b1c8540c0cf50b1ba55b
previous: 775ce2155460044e3fd447e45b4e5473b3aeb93b79b8dd7223e884725081b058
hash: 050b8c2e85d6cd725590737bdf69fddc52d8b1f873440aeaa1b0319209778d4d
...
---
entry: 13
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: identifier_share
  about: Text that differs in more than this share of the rows is an identifier
  value: 0.5
  source: Konsil's own default
  stage: problem
salt: d9cdd551cdd460bbf6679003
digest: 6e98716ade05f1b7bf7f81dde0a67ce8646cec527583afe65ec7f585904f4128
previous: 050b8c2e85d6cd725590737bdf69fddc52d8b1f873440aeaa1b0319209778d4d
hash: a258909906de347414baabef023da1cc4b74bf13047716d6b29c8379163e4e5f
...
---
entry: 14
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: identifier_names
  about: Column names that point to an identifier
  value: [id, '*_id', id_*, 'no', nr, sample, sample_no, sample_nr, lab_no, lab_nr, plot, plot_no, plot_nr, farm, farm_no,
    field, field_no, site, site_no, subject, patient, household, animal, person, individual, participant, herd, cow, chick,
    tree, school, unit, cluster, schlag, betrieb, номер, образец, поле, хозяйство, пациент, numune, tarla, çiftlik, hasta,
    nümunə, təsərrüfat]
  source: Konsil's own default
  stage: problem
salt: ec1c043673359d6769b53e79
digest: df8e7e052c991f2aaae1eb9ee6a5a0190651cf6b36e06b0b779fc05e1baa1ce0
previous: a258909906de347414baabef023da1cc4b74bf13047716d6b29c8379163e4e5f
hash: 15a4e0bf4cb608e94d1a40b440aaad4bb3a77f69dd746502acc08edd9589e5d4
...
---
entry: 15
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: named_like_identifier
  about: Looking for columns named like an identifier
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [id, '*_id', id_*, 'no', nr, sample, sample_no, sample_nr, lab_no, lab_nr, plot, plot_no, plot_nr, farm,
      farm_no, field, field_no, site, site_no, subject, patient, household, animal, person, individual, participant, herd,
      cow, chick, tree, school, unit, cluster, schlag, betrieb, номер, образец, поле, хозяйство, пациент, numune, tarla,
      çiftlik, hasta, nümunə, təsərrüfat]
  uses: [data, identifier_names]
  stage: problem
salt: 33f0aa57bab3bf62c390cdad
digest: 7b3d46bf10439cb82295d71c734acef3189537496645f407fea9420f99c2cc2b
previous: 15a4e0bf4cb608e94d1a40b440aaad4bb3a77f69dd746502acc08edd9589e5d4
hash: 0131ff141250e920b9ee9ea3ef2e12cacca2065b4ccfeb02eeccc54dccba86bb
...
---
entry: 16
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: treatment_names
  about: Column names that point to what a trial compares
  value: [treatment, trt, variety, cultivar, genotype, gen, hybrid, clone, entry]
  source: Konsil's own default
  stage: problem
salt: 66a6e909254f8ef8fe1009d7
digest: 5e27e00ac72b6ba89e6aab01167e8a1706db910200e6bfd079e4f422cb9cebdb
previous: 0131ff141250e920b9ee9ea3ef2e12cacca2065b4ccfeb02eeccc54dccba86bb
hash: 2f26c7ee21ccecb1ef6b1f998d25b5440bd4b2bdb037433eab845d836f76ee6f
...
---
entry: 17
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: named_like_treatment
  about: Looking for columns named like a treatment
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [treatment, trt, variety, cultivar, genotype, gen, hybrid, clone, entry]
  uses: [data, treatment_names]
  stage: problem
salt: 3c037021e580f5e8d2117d0d
digest: 410ee48d1f5dcfc77c05422e63e935bb0ad9969683fa5dae21d1854175481702
previous: 2f26c7ee21ccecb1ef6b1f998d25b5440bd4b2bdb037433eab845d836f76ee6f
hash: 6794adc81e4b7e9e87cf463d6624e36ec1068925597d4d2ea66b86b37a5486f1
...
---
entry: 18
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: fewest_unnamed_units
  about: Whole numbers that each repeat equally often are an identifier if there are this many
  value: 30
  source: Konsil's own default
  stage: problem
salt: c6888397c56f4652f970b555
digest: e9dbf5243edb530b59f1608ca01237785a110736b9ecef5cdada764b96a88b2f
previous: 6794adc81e4b7e9e87cf463d6624e36ec1068925597d4d2ea66b86b37a5486f1
hash: ed1cb6160a39fea767ef8eb6beed206840c43e27a78be46964239a9c33b3be7a
...
---
entry: 19
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: most_missing
  about: Largest share of empty cells in a predictor
  value: 0.3
  source: Konsil's own default
  stage: problem
salt: ecf0c34a40ff39459a996b00
digest: 5811a0a5c9462ccdfa4395658b38c7a1241a8febe9cb2d8dc858d72e4750f6c3
previous: ed1cb6160a39fea767ef8eb6beed206840c43e27a78be46964239a9c33b3be7a
hash: afd25e8c84aa171f9ad51724e9118488e28438a99d7e76fc3af984d9fd9d1e58
...
---
entry: 20
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: giveaway_correlation
  about: A predictor that is correlated more than this with the response may give it away
  value: 0.995
  source: Konsil's own default
  stage: problem
salt: b180e99cd40f7a8aae930489
digest: 61cd1abc72e3601f60a87f074979f6723855f6f6a8dcaf845a7ae4ac9cc4e0ce
previous: afd25e8c84aa171f9ad51724e9118488e28438a99d7e76fc3af984d9fd9d1e58
hash: 50e78b2a50d4d211be740a46ccd934a4b83e7a4c30f355d4ce7ccc2c27e75f29
...
---
entry: 21
time: 2027-01-04T16:13:07Z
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
salt: a373019742dbf0f5e0b9acca
digest: 6ed8d6e7e501437b8188ea92151b1930d43b41dceab1d7f619972f38e85bfea9
previous: 50e78b2a50d4d211be740a46ccd934a4b83e7a4c30f355d4ce7ccc2c27e75f29
hash: 3088d0a8f187e9acde47e36760feda7ad10ea0aeb4ebf0d959bf90f0a0b7cabe
...
---
entry: 22
time: 2027-01-04T16:13:07Z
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
salt: c1e71d57690be34fda923b85
digest: 2b33a7621438e90917bb08d6edce846a5ba4cd70fc878766b293f76ed53af159
previous: 3088d0a8f187e9acde47e36760feda7ad10ea0aeb4ebf0d959bf90f0a0b7cabe
hash: 05fd8b200133b76f5ec1869f6279a115857de4411c0968edd46edf1e6e7f4a91
...
---
entry: 23
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: problem_statement
  question: In one sentence, what do you want to find out?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Draper and Smith (1981)
  stage: problem
salt: 62ed7654a820fbbb5218ba5c
digest: 79d9c03ec67779c1160a4325b946f05ddc6bafb9de21a7f114b89cb1dcaea4de
previous: 05fd8b200133b76f5ec1869f6279a115857de4411c0968edd46edf1e6e7f4a91
hash: 41a3f324bb74e35308333845bb592acae69b53193b3384fc208479535d8b7130
...
---
entry: 24
time: 2027-01-04T16:13:07Z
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
salt: 9ff3ef2c1581738cbdcbb1a3
digest: a1c4d8721f319b588824aa2c01ef62e28ae00c5afd45398ec85c2b2b195e47b9
previous: 41a3f324bb74e35308333845bb592acae69b53193b3384fc208479535d8b7130
hash: 676b37d021292febbf111b4cd51c823260d555e88aaa35c9f25aa480971342ef
...
---
entry: 25
time: 2027-01-04T16:13:07Z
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
salt: 903b73e190981df23f4d475b
digest: 718c818ba223107d85a6e25f41e067a2b36c223284e158204e822c4dcc7c966a
previous: 676b37d021292febbf111b4cd51c823260d555e88aaa35c9f25aa480971342ef
hash: 9d06bebb5259527a61f5299fb089c10c1f3adf50f02ac2fc6e34ac9658d96b33
...
---
entry: 26
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: usable_columns
  about: The columns that vary and are not dates
  value: [x1, x2, x3, x4]
  formula: list(columns.name, where=is_usable)
  read:
    list(columns.name, where=is_usable): [x1, x2, x3, x4]
  uses: [columns]
  stage: problem
salt: ab6edc241a49c982c6626d57
digest: 805e8036ceb609587e2edb5ed025cede623b74ada420594a21dc93d150c56d2b
previous: 9d06bebb5259527a61f5299fb089c10c1f3adf50f02ac2fc6e34ac9658d96b33
hash: 63db4a7a3f324aa1ce8581df087198c2eca672993c946b87e6510e00c2c9152d
...
---
entry: 27
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: likely_units
  about: The columns that seem to name a unit with several rows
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
salt: 6309ee1473554a94ea73c492
digest: fb28e5c3638bd7e484b101f9bf30b771dd2f87cabd0d24ffc5e91c2e5c1eceae
previous: 63db4a7a3f324aa1ce8581df087198c2eca672993c946b87e6510e00c2c9152d
hash: 0b1024f3f20422368f043e5d414e4432a3ad8299f2907825c1cdef525e89ed15
...
---
entry: 28
time: 2027-01-04T16:13:07Z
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
salt: 6d8e9a767ec18dbc1f0a66bb
digest: df9c1f4ec35eb114eccce9bc81c92be661d28add3a477ccaeeda95d43cf20a93
previous: 0b1024f3f20422368f043e5d414e4432a3ad8299f2907825c1cdef525e89ed15
hash: 06a6e2ef649a6c30ba6e2706237a84e82e067527113cc26d9182b1a794156e0f
...
---
entry: 29
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: sound_columns
  about: The columns with nothing that speaks against them as predictors
  value: [x1, x2, x3, x4]
  formula: list(columns.name, where=is_sound or name in treatments) - first([unit_column], [])
  read:
    list(columns.name, where=is_sound or name in treatments): [x1, x2, x3, x4]
    unit_column: null
  uses: [columns, unit_column]
  stage: problem
salt: 5219a7b8d93b5ce0e700d493
digest: dee47aa454804ff694f9b4f1249761a7fba606b9099b582d49fe6275b53c697a
previous: 06a6e2ef649a6c30ba6e2706237a84e82e067527113cc26d9182b1a794156e0f
hash: 413895a1f4d90c99ad2a5ebc2e72725352f3b7279654d9ca0f68467c763ecb6a
...
---
entry: 30
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: giveaways
  about: The columns that give the response away
  value: []
  formula: list(known_before.name, where=not answer)
  read:
    list(known_before.name, where=not answer): []
  uses: [known_before]
  stage: problem
salt: 9dc9aacde49f9d7d87aa3423
digest: e38128fbca670e8d6fc8b49d201a7592f5b8c91d7784235a4ea087960bfbe4e8
previous: 413895a1f4d90c99ad2a5ebc2e72725352f3b7279654d9ca0f68467c763ecb6a
hash: fbe5549dacdd0db324caf340f6553fc99b6513b75f320c50b8c78d3336860ee3
...
---
entry: 31
time: 2027-01-04T16:13:07Z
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
salt: e955f2c114bf31f5a7efb353
digest: 07533c08e6301a211243d42fd079bf75c6110e6d5647ba7202e74a5f84e0678f
previous: fbe5549dacdd0db324caf340f6553fc99b6513b75f320c50b8c78d3336860ee3
hash: f546684b5a9c9c3f730ab9af6d76c6daf78e260cb6bdc0989da9332ac7faf334
...
---
entry: 32
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: candidates
  question: Which predictors could matter for heat?
  value: [x1, x2, x3, x4]
  meaning: x1, x2, x3 and x4
  by: recommendation
  recommended: [x1, x2, x3, x4]
  because: Konsil sees nothing against these. Leave out any that is worked out from the response.
  source: Draper and Smith (1981)
  uses: [data, advised_predictors]
  stage: problem
salt: d1bd32d061b114a036e5cb21
digest: a382d7cbdcd61371120240ed8ee61b992c87caa9539047bc19259d163e5e087e
previous: f546684b5a9c9c3f730ab9af6d76c6daf78e260cb6bdc0989da9332ac7faf334
hash: f81cc1c6d0703a76d3fc5a8ec0cec0f5089854b2a46f48bb8d6b1d39dff656f9
...
---
entry: 33
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: category_names
  about: Column names whose whole numbers are codes and not amounts
  value: [site, location, village, region, district, block, batch, rep, replicate]
  source: Konsil's own default
  stage: problem
salt: 989779d50af681eef6ebe39c
digest: 6a6346c349f7c0b3d79791859c5cb35b5fc557ac64722a7eac7e1d7bc3d9bd9b
previous: f81cc1c6d0703a76d3fc5a8ec0cec0f5089854b2a46f48bb8d6b1d39dff656f9
hash: 42f70855da2b367a3f24edd3e58ce31f7c3ef58a6ecfd205b86bdab52c2e7cd7
...
---
entry: 34
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: named_like_category
  about: Looking for columns named like a category
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [site, location, village, region, district, block, batch, rep, replicate, treatment, trt, variety, cultivar,
      genotype, gen, hybrid, clone, entry, id, '*_id', id_*, 'no', nr, sample, sample_no, sample_nr, lab_no, lab_nr, plot,
      plot_no, plot_nr, farm, farm_no, field, field_no, site_no, subject, patient, household, animal, person, individual,
      participant, herd, cow, chick, tree, school, unit, cluster, schlag, betrieb, номер, образец, поле, хозяйство, пациент,
      numune, tarla, çiftlik, hasta, nümunə, təsərrüfat]
  uses: [data, category_names, treatment_names, identifier_names]
  stage: problem
salt: d5a13827ce715f9126c27b13
digest: 2630dff68e78dc1754829f8dca75acb88ae2871466650e9f9fb5ad13c10b5cb9
previous: 42f70855da2b367a3f24edd3e58ce31f7c3ef58a6ecfd205b86bdab52c2e7cd7
hash: 9519aeb95424f3cf1da8071a364340caf534b60d075a3a44f93c2764cbd0b5b5
...
---
entry: 35
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: named_codes
  about: The columns of whole numbers whose names point to categories
  value: []
  formula: list(columns.name, where=name in candidates & named_like_category and kind == 'number' and repeats and distinct
    > 2 and distinct_share <= identifier_share)
  read:
    ? list(columns.name, where=name in candidates & named_like_category and kind == 'number' and repeats and distinct
      > 2 and distinct_share <= identifier_share)
    : []
  uses: [columns, candidates, named_like_category]
  stage: problem
salt: 0f7e204d9184dbfb58bfc456
digest: d6c0f8996bf6177700fbeeb761e9936b4eac7280bfb628f57bb6e2497d8f0da3
previous: 9519aeb95424f3cf1da8071a364340caf534b60d075a3a44f93c2764cbd0b5b5
hash: 836781d330263d3d5b5e52e231f35c1b39d91c075a07c56f6875e134e72e6d4f
...
---
entry: 36
time: 2027-01-04T16:13:07Z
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
salt: 0bf4da5f1802334d8cd9dd44
digest: 297854d998b79a2fbe6f90fcf59ff9c82343f9ef331e84ca523ffc426dc93881
previous: 836781d330263d3d5b5e52e231f35c1b39d91c075a07c56f6875e134e72e6d4f
hash: 70ab9b57eb74399f65a2aeb2b5da646570001e70d9ad14b94849909a43ccbe38
...
---
entry: 37
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: forced
  question: Must any predictor stay in the model, whatever the statistics say?
  value: []
  meaning: none
  by: recommendation
  because: With none forced, the data decide.
  source: Draper and Smith (1981)
  stage: problem
salt: 77fe277208efebdcfd36c121
digest: cb8cd1c07d402873d6ae56e3fedf731f9a32813101284707fa4eac44cd2bb684
previous: 70ab9b57eb74399f65a2aeb2b5da646570001e70d9ad14b94849909a43ccbe38
hash: e8c25b12e931a7c3269e9f516a159dbae151e8e41ecb5cb9e4fc518632bdcaf1
...
---
entry: 38
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: squares
  question: Do you expect a curved relation with any predictor?
  value: []
  meaning: none
  by: recommendation
  because: Konsil will look for curves in the residuals anyway.
  stage: problem
salt: ecc7c60f13caff7a0e3a9bd1
digest: 6e39d0480770df0dae901823307f323df31888d1e1e24196a57d7f9e746e527d
previous: e8c25b12e931a7c3269e9f516a159dbae151e8e41ecb5cb9e4fc518632bdcaf1
hash: 980aa93db453797313daf1ccdd0551b8c92e2a9a1915f1a63df3a35d627f1703
...
---
entry: 39
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: interactions
  question: Does the effect of one predictor depend on another? Write such pairs like a:b, c:d.
  value: []
  meaning: none
  by: recommendation
  because: Konsil tries an interaction only if you propose it.
  stage: problem
salt: 4576dd500d88eb5d23d38610
digest: d23e22a91d901d3d8ec777066bfd6e391a2230f2a8143dfdfdb031ef8ac7a0f3
previous: 980aa93db453797313daf1ccdd0551b8c92e2a9a1915f1a63df3a35d627f1703
hash: d004922192f38c3515b440f59990524fb5daf236fff59e61a801cbd5d1b80dbe
...
---
entry: 40
time: 2027-01-04T16:13:07Z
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
salt: bafafc56aad43f4d841db66f
digest: 6d0fecb2e55f45914b4d9f824a09d29271de376d04539d16c8430c433b01f698
previous: d004922192f38c3515b440f59990524fb5daf236fff59e61a801cbd5d1b80dbe
hash: 4d1cebf83645b4a740771e745676ceee00bcfcba27d6d8f61287e1749a622caf
...
---
entry: 41
time: 2027-01-04T16:13:07Z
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
salt: c8fadd837740260fff2428ea
digest: a5a20e332a230023754b3e839b53a22e13908dae6779f4585257f316d99a8407
previous: 4d1cebf83645b4a740771e745676ceee00bcfcba27d6d8f61287e1749a622caf
hash: 9c6ffbc89c6e40253a6e25b398b82629b477f59ded9310b1dc7531611b909e0d
...
---
entry: 42
time: 2027-01-04T16:13:07Z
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
salt: 10afc765187f2e9d74380900
digest: 9265287dfcc84bc4de06dc96f216211b7b6d329ae13693d9402fd11fe0c91f09
previous: 9c6ffbc89c6e40253a6e25b398b82629b477f59ded9310b1dc7531611b909e0d
hash: 8ec7363b440a348bf688b6c85ca3a38e5bf6d894ec553aa2d202c69a1f0c14b0
...
---
entry: 43
time: 2027-01-04T16:13:07Z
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
salt: 380d5117a5250bcca3fffc33
digest: 9d45da2d06ff096c1e8d118f7bc8b46b662fcf2f0bd290fb7507aa8ff5d90eca
previous: 8ec7363b440a348bf688b6c85ca3a38e5bf6d894ec553aa2d202c69a1f0c14b0
hash: dc5b4e1ecf57727ab162f20d9b674acb476bb6ee741f6fa43bd53189620ed625
...
---
entry: 44
time: 2027-01-04T16:13:07Z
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
salt: 8d8ded71e22bfbb97a9cb294
digest: 229f8d6db8686fd1a4561585a5917e14c8ea15884397b6333b6f144df7a49060
previous: dc5b4e1ecf57727ab162f20d9b674acb476bb6ee741f6fa43bd53189620ed625
hash: b01fd3d476072f672dde39a9ef3d0146dc4762fc1c6655b730c15e37924a359a
...
---
entry: 45
time: 2027-01-04T16:13:07Z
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
salt: 65cab99539dae2c1d2fb8ec2
digest: 730fd9ead267eb717cbcc40a5dfd6c1da62b8a8e74b14164170cd4ef137c1741
previous: b01fd3d476072f672dde39a9ef3d0146dc4762fc1c6655b730c15e37924a359a
hash: 0db42116252942188d15c0f77c09103bcda5ca24cbafeaf0acf0e61cfc69470c
...
---
entry: 46
time: 2027-01-04T16:13:07Z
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
salt: f9be1582037acb43760b36c4
digest: 3eaf44f078eb8cce99ccd30d116e1ae67c56aae53b9dff82f3ebd5734ac5d329
previous: 0db42116252942188d15c0f77c09103bcda5ca24cbafeaf0acf0e61cfc69470c
hash: f410e88000fa9f69734ae0f0c6a5d341530e0ce2cb6dbc64c87936a7ecaa3f04
...
---
entry: 47
time: 2027-01-04T16:13:07Z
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
salt: 2179dc61b08f85dec87a7994
digest: 5f36ed2f0031893f091ce3f28e38cc194d64469648b145e03d29c3dd080bd211
previous: f410e88000fa9f69734ae0f0c6a5d341530e0ce2cb6dbc64c87936a7ecaa3f04
hash: a7c5974817bf95c9b6c75f46855d9e4b82d7ab570316d191e85ecd2c8cc6978e
...
---
entry: 48
time: 2027-01-04T16:13:07Z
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
salt: d8b743e36167ca0e733c0bd0
digest: 2530d536f223753094410af428958e41d68198a39b493ecd42a9fcfff5978f22
previous: a7c5974817bf95c9b6c75f46855d9e4b82d7ab570316d191e85ecd2c8cc6978e
hash: f440b4272fcca0b682729eae78cfc0ef1ab139781c95e4d334950931a30aebf0
...
---
entry: 49
time: 2027-01-04T16:13:07Z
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
salt: ea70adfc12bbb66f74ba7d41
digest: 5e79ed6f1f10012b593e96b4523128cf4e8227598e2a2f2897ea4b54a89ba71e
previous: f440b4272fcca0b682729eae78cfc0ef1ab139781c95e4d334950931a30aebf0
hash: fce69bc0a49c737473651c1e460a783b3b3acf8afb1fad527427f00176bb0a7d
...
---
entry: 50
time: 2027-01-04T16:13:07Z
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
salt: 5ddd5bc97d977c68b8fdba6e
digest: da7c7acb06c581c1649c0669ea1435e3978ea59944b41d63f35eaf1f54258deb
previous: fce69bc0a49c737473651c1e460a783b3b3acf8afb1fad527427f00176bb0a7d
hash: 80d52135887c452f27403d8523f6a5c6101e9f8c7194610c08836018a968664c
...
---
entry: 51
time: 2027-01-04T16:13:07Z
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
salt: 3c1080ce2265527f4fcca146
digest: 8668122daa9e5a31bb3f243b544542ba19bd8484006fd370672cfcf2c4b7b3dc
previous: 80d52135887c452f27403d8523f6a5c6101e9f8c7194610c08836018a968664c
hash: ed43ab3df3cdd4dd70d8f7c672b32450d6f996ad0c5c371d0a07fcd85c916403
...
---
entry: 52
time: 2027-01-04T16:13:07Z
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
salt: 4771574b6ef2a47aca64a88f
digest: 86045724604deda0200c8afdbd1bfe2534eabf0e0fd4591bf6f8979b72dec0e1
previous: ed43ab3df3cdd4dd70d8f7c672b32450d6f996ad0c5c371d0a07fcd85c916403
hash: ff67a4f0dae29797a06b8ab0b4f73f5c8a3b2c7eed5a1df0677e712dccb8202f
...
---
entry: 53
time: 2027-01-04T16:13:07Z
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
salt: cd7a8585113a3ea65e5143c4
digest: 60175f99eb82bb7baba93c1734c07b3cc3d8f96541756ed65be8c95ae1991208
previous: ff67a4f0dae29797a06b8ab0b4f73f5c8a3b2c7eed5a1df0677e712dccb8202f
hash: 6e9311f95b93943ab9ffcc742af50c4f98542cba37985d96c870035f75165aaa
...
---
entry: 54
time: 2027-01-04T16:13:07Z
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
salt: b1d233e48e746e512b87a52e
digest: d536128f13359de9b29e6ce2a52f90cc0befd5930047b529bb594278bfa0292e
previous: 6e9311f95b93943ab9ffcc742af50c4f98542cba37985d96c870035f75165aaa
hash: 22d76d4bb5350b4420e208e7e44c0e0e03594f3c67539171ec800858c0729f07
...
---
entry: 55
time: 2027-01-04T16:13:07Z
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
salt: 1a6a0f124c0cd00597d16604
digest: 56b7ed0e46c2b4e14fa576a570430a76829808b333e0292cdb8bb4da3ba7d773
previous: 22d76d4bb5350b4420e208e7e44c0e0e03594f3c67539171ec800858c0729f07
hash: d5c2f0d399aa925c3a75265c340a6a5569ade494c64ca63756c5314f9e265b08
...
---
entry: 56
time: 2027-01-04T16:13:07Z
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
salt: 63988f8169cca185a8976cfc
digest: d86d085991f77b2a968d4931fa496d4f4c78ba668812c041da3070536b70945e
previous: d5c2f0d399aa925c3a75265c340a6a5569ade494c64ca63756c5314f9e265b08
hash: 6e56867f91d444f01e4164f4fe302315ed4969e0bf553b2fe2aa76a7d932e167
...
---
entry: 57
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: codes_as_amounts
  about: The columns that may hold codes, and are fitted as amounts
  value: []
  formula: list(columns.name, where=name in candidates - categories and has_few_codes and not is_named_amount and 0 <=
    minimum and maximum <= few_levels and distinct_share <= identifier_share)
  read:
    ? list(columns.name, where=name in candidates - categories and has_few_codes and not is_named_amount and 0 <= minimum
      and maximum <= few_levels and distinct_share <= identifier_share)
    : []
  uses: [columns, candidates, categories, few_levels]
  stage: problem
salt: 0b8053befe3f27bba2602be4
digest: cfae5fe7b1685ffe5ca2fcd0be7ab7f2c622316207988e6d3b08b2058589afea
previous: 6e56867f91d444f01e4164f4fe302315ed4969e0bf553b2fe2aa76a7d932e167
hash: 7618c9069ae665236b9b8df481ca37a8268a1c876f0139eed5ef48e91f43491d
...
---
entry: 58
time: 2027-01-04T16:13:07Z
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
salt: 66c50ec9203f89417878a397
digest: 8d0ecea6cec408fa4fc7d208ff1da9ab0ce71a68ced6b66a28d970119da72161
previous: 7618c9069ae665236b9b8df481ca37a8268a1c876f0139eed5ef48e91f43491d
hash: 30fa692e6e1ebcb71961f2fdbdd1db8932854edd7cbf5b1e315fdc3587c9bafb
...
---
entry: 59
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: varying_candidates
  about: The chosen predictors that are not the same in every row
  value: [x1, x2, x3, x4]
  formula: candidates - list(columns.name, where=is_constant)
  read:
    candidates: [x1, x2, x3, x4]
    list(columns.name, where=is_constant): []
  uses: [candidates, columns]
  stage: problem
salt: 9a21759dcd3cec5c54dcccfd
digest: a97f5183d3a1a43d2340d96294b27622c6d263daae518f03030f6bfb0b6c551a
previous: 30fa692e6e1ebcb71961f2fdbdd1db8932854edd7cbf5b1e315fdc3587c9bafb
hash: fe0c5ba26bdfccbc5582b3bbe829cb0303d14564f54e128cc800e470356f2dbc
...
---
entry: 60
time: 2027-01-04T16:13:07Z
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
salt: 12acda1d423a835345dedaf3
digest: 417be7ca531d43fccaa58068e7592d9823bc4c5c86a9a598d7b79177b545d433
previous: fe0c5ba26bdfccbc5582b3bbe829cb0303d14564f54e128cc800e470356f2dbc
hash: 36b81f1950485e668ae37e26e969bb44d2888ca85e5d9ea73f6554ad302184ba
...
---
entry: 61
time: 2027-01-04T16:13:07Z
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
salt: 57ec6b400fd2fcc90b2a5785
digest: df20c9e8a68e27e95015b02fd3de92b5446f3432650526944b353d6354258fae
previous: 36b81f1950485e668ae37e26e969bb44d2888ca85e5d9ea73f6554ad302184ba
hash: 23c5b4534d266d1ad643323b874971635af99cb6a24b703629e18b1328fa12da
...
---
entry: 62
time: 2027-01-04T16:13:07Z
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
salt: 9c393ecc9215c4deaa195a62
digest: a4ad0c12c9a5222c43aab4ca90444124b35728cc46d517e6b6114ccdce21091b
previous: 23c5b4534d266d1ad643323b874971635af99cb6a24b703629e18b1328fa12da
hash: 6205840770a73289c34f4fa30b05f5acb17f6efff1ad004ea2f0a1ae29de07cb
...
---
entry: 63
time: 2027-01-04T16:13:07Z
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
salt: 418ca3fd7f20c76596f59122
digest: f6c075428f4fbd3afa740a5a608737b7ab8861c770522cba0fe2e32a50802981
previous: 6205840770a73289c34f4fa30b05f5acb17f6efff1ad004ea2f0a1ae29de07cb
hash: 5f51c6368d026ec00fa9c5a41dfec03289ddce6d53354ff22b669b3bcb19f304
...
---
entry: 64
time: 2027-01-04T16:13:07Z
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
salt: c6f52575201775de6b0a8a04
digest: ea90e36574448dfeee4fbd8646d96e7b4f3a635379ccea74d11365d3831c33bf
previous: 5f51c6368d026ec00fa9c5a41dfec03289ddce6d53354ff22b669b3bcb19f304
hash: ab70a2b8a78549dc352c8707a5048126c0e1d66ece883a415c03118e956aefe4
...
---
entry: 65
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: gaps
  about: Looking for empty cells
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
salt: 4b3f21d7fdbd5e6c099e5a16
digest: 28f409c2da8265c7a59650dae004d42626d872658193dc0960572758026b22d1
previous: ab70a2b8a78549dc352c8707a5048126c0e1d66ece883a415c03118e956aefe4
hash: 66abc66abd2b8d3eebf2835a027e90c3e19c82b07650593978d94bbda9cb23b6
...
---
entry: 66
time: 2027-01-04T16:13:07Z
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
salt: a20fd7c18377109143c90abf
digest: f138d583595faaed64b4d978cfb67fa9baae3d6bfca3f2874d71bfea8b2b5964
previous: 66abc66abd2b8d3eebf2835a027e90c3e19c82b07650593978d94bbda9cb23b6
hash: 5bfda742146ca4a8c21efea7773d3a78245bbc7d86e171e2defe7344344f571e
...
---
entry: 67
time: 2027-01-04T16:13:07Z
kind: check
body:
  name: censored-response
  value: false
  check: Values below or above a limit
  only_if: known(data) and any(gaps.name == response and gaps.censored > most_censored * table.rows)
  read:
    any(gaps.name == response and gaps.censored > most_censored * table.rows): false
  applies: false
  uses: [data, gaps]
  stage: problem
salt: 7e789dac3adfc58c3099afff
digest: f30c761154831c5d24086995e5313c4f272da9b46ce37cc167ee64ff90eb18b4
previous: 5bfda742146ca4a8c21efea7773d3a78245bbc7d86e171e2defe7344344f571e
hash: 283f8711ef5cb4767214943e3b3adcac385dbce08829ebe550937580d4c3e420
...
---
entry: 68
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: unmeasured
  question: Is there an important variable that you cannot measure? What will you do about it?
  value: null
  meaning: I don't know
  by: recommendation
  stage: problem
salt: dd90d61df5ff5fce89a83b24
digest: d2fe42b21b16208fc0340fe2c2e7b2f978a0c9e76f26dc7a06f791073d676d61
previous: 283f8711ef5cb4767214943e3b3adcac385dbce08829ebe550937580d4c3e420
hash: 27390c411b66a53cd0e2bd90d1f9b63b0114e28ae82a9655544cb1a26c577d5d
...
---
entry: 69
time: 2027-01-04T16:13:07Z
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
salt: cef9ebf818e498b705ba9619
digest: d6dc19714c60c020f4d92635d7b00162990e90fb2d9edf56ee85d7ae1ff98d10
previous: 27390c411b66a53cd0e2bd90d1f9b63b0114e28ae82a9655544cb1a26c577d5d
hash: 29f0e7411fe9d49a253e7465b012c6e47757055b4f344a0323c49350487cb865
...
---
entry: 70
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: observed_together
  question: Were the predictors and the response observed together, on the same units?
  value: null
  meaning: I don't know
  by: recommendation
  stage: problem
salt: 93a6815a0bc911b4393d5481
digest: f0da0dda0c8c9c2d61f62f80fbb4d085f71bd7d9a0ed1f82b01ed6d98c925f03
previous: 29f0e7411fe9d49a253e7465b012c6e47757055b4f344a0323c49350487cb865
hash: 28c1d2932f41e9da7a299cb9e28058b6e081d7483629b8c791f3621a3b006613
...
---
entry: 71
time: 2027-01-04T16:13:07Z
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
salt: 0a39d326cf357414a24d5fd4
digest: 732bc46462773d7a29de2bd12dc11f367fe7a7dd4b004c3f1e48647e05089c05
previous: 28c1d2932f41e9da7a299cb9e28058b6e081d7483629b8c791f3621a3b006613
hash: 40848aaa208d0f2f42ba077d5366e17486c8dee25cc053970132f19a55bc0dd5
...
---
entry: 72
time: 2027-01-04T16:13:07Z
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
salt: ba649ce95eb090dfb7cfbb04
digest: 9bb01b34ae08ead35713652350072d3c27a104622c79550f0bea9a1ba15e27d2
previous: 40848aaa208d0f2f42ba077d5366e17486c8dee25cc053970132f19a55bc0dd5
hash: 5a9efac4b9926f1467fd332c96f5fc896067d02b8cb4bc7fd2d003978a1518e3
...
---
entry: 73
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: fewest_rows
  about: Fewest complete rows for any model
  value: 8
  source: Konsil's own default
  stage: problem
salt: c9099322053ac97efcf07669
digest: fd4ccbc2492e744c91edf286841db191a940911a0521298d6df385e458384de6
previous: 5a9efac4b9926f1467fd332c96f5fc896067d02b8cb4bc7fd2d003978a1518e3
hash: 9cf8d7b26fb6128d2c0f379c8a4903cb11cc6bbf44b38ac4e6600a117aefac61
...
---
entry: 74
time: 2027-01-04T16:13:07Z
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
salt: 1a6268d6b327e9b8ab5ae106
digest: 26b13fd2dc30e2012bec28c51dc86a95a90215e2fec24d61c288d18123bed48b
previous: 9cf8d7b26fb6128d2c0f379c8a4903cb11cc6bbf44b38ac4e6600a117aefac61
hash: 27a1ff452dd87aa8c7ef951a678603ca689781502169238bd3f2f5524e25795f
...
---
entry: 75
time: 2027-01-04T16:13:07Z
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
salt: 1d49f57e23ff1e66d801b4ac
digest: 4bdc00a6148a99b3a0a5eb482ae7abfaf440fa19260195494a6660de16ba808e
previous: 27a1ff452dd87aa8c7ef951a678603ca689781502169238bd3f2f5524e25795f
hash: 09fa5803fea3977b31c21a1ab426e36767f55a34b8429d28dd809fdec2d979a4
...
---
entry: 76
time: 2027-01-04T16:13:07Z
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
salt: d6fa0fa2373e05b7d53fec0b
digest: 9addde97b02ec8ff181e3c9a66792648f6d00e36d4693f40f7ebdc09c5433d2c
previous: 09fa5803fea3977b31c21a1ab426e36767f55a34b8429d28dd809fdec2d979a4
hash: 1ee243c69e2abd64e15bb96925c3d1925e06e35370cf465511cbf8bb93062b4a
...
---
entry: 77
time: 2027-01-04T16:13:07Z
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
salt: 540e2fd858f35ee6d823ee05
digest: cb75017bf688a0ffcf515b68d568c0a3828191932b5a4f630e68a9ddabb8879b
previous: 1ee243c69e2abd64e15bb96925c3d1925e06e35370cf465511cbf8bb93062b4a
hash: 260e972b7627523ba1d79095c4873cd727475d6a05e821fff7874b39aa75cac1
...
---
entry: 78
time: 2027-01-04T16:13:07Z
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
salt: f47f231d1a0ab08514c37436
digest: 6f2e1c1d748fdd9d650172ca3a2422d3ef40153c78e07fc5d2e78351d0935673
previous: 260e972b7627523ba1d79095c4873cd727475d6a05e821fff7874b39aa75cac1
hash: 0d9b9ceba1780e03557007522984839db5462e1c2bc823b9338be490816ed1ee
...
---
entry: 79
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: fewest_units
  about: Fewest units from which anything can be said about other units
  value: 5
  source: Konsil's own default
  stage: problem
salt: a146712fe767eb86a0246ab5
digest: 3f2e878a79ede50c263d7dd9a4f5c3074110d769cef4ab621b4da219884cd0a5
previous: 0d9b9ceba1780e03557007522984839db5462e1c2bc823b9338be490816ed1ee
hash: c955ce5f7ba46645f5944964bf4f21eb33690dc2c6c41edc7aebc12b8797ab51
...
---
entry: 80
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: unit_count
  about: Counting the units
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
salt: b7af2a82ad3d5096ddcb2ffb
digest: 75ce8c323280e8b3c446e2760eff34e00e3ed15a3295346633a5128bc03e1088
previous: c955ce5f7ba46645f5944964bf4f21eb33690dc2c6c41edc7aebc12b8797ab51
hash: 201dc55e031c936a4e6a077bde88d75163467c827867b86a212b17950f49dc94
...
---
entry: 81
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: ample_units
  about: With fewer units, clustered standard errors are uncertain
  value: 30
  source: Konsil's own default
  stage: problem
salt: 8cd1748f6dffa9d4fb0e09d5
digest: 614e27fe845998bba3647e11b3bb8184c74185b0970f3df9114e5d0a36f0db05
previous: 201dc55e031c936a4e6a077bde88d75163467c827867b86a212b17950f49dc94
hash: 809b2ae1b01877313748ba05adddbc01bc302d5ae32803031aab35bc7196dd41
...
---
entry: 82
time: 2027-01-04T16:13:07Z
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
salt: 2e4c06971b078fffd66e2824
digest: aac0e13aa7dd9da64535b7d7d71f85b86cf00f03059e359d34afd9292269a895
previous: 809b2ae1b01877313748ba05adddbc01bc302d5ae32803031aab35bc7196dd41
hash: 34485a1d6286e5c32e661ea12acf8db3b1434692854663175a58abcea0b8b2d1
...
---
entry: 83
time: 2027-01-04T16:13:07Z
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
salt: bb83f0c06db17be4d159cd60
digest: 803d1590d131d8067a2f4dbeb7b0b8bc7fa91d8846447f0859da2a2fd7f05052
previous: 34485a1d6286e5c32e661ea12acf8db3b1434692854663175a58abcea0b8b2d1
hash: baa012c083dbbfb3b6b1b2833caef41236c92e63bc8d4ab0b4527671c54bf5a0
...
---
entry: 84
time: 2027-01-04T16:13:07Z
kind: checkpoint
body:
  name: feasibility
  question: Can the problem be solved with what you have?
  value: go_on
  meaning: Yes, go on
  by: recommendation
  recommended: go_on
  because: Nothing stands in the way.
  source: Draper and Smith (1981)
  stage: problem
salt: 1065a21f69997f1bce9ac81e
digest: 245070082a187f5823b57f4c5dfe5403d225bd677b5c989ed020181677ce7990
previous: baa012c083dbbfb3b6b1b2833caef41236c92e63bc8d4ab0b4527671c54bf5a0
hash: 98d330a0aa3a7c13f187567442c172f9588eb2b013d92bebe560839432697253
...
---
entry: 85
time: 2027-01-04T16:13:07Z
kind: stage
body:
  name: planning
  title: Planning
  number: 2
  of: 4
  about: A first look at the data, and the goal of the project.
salt: 1463b99946847d084df9c975
digest: d8610c516227981a4f6dd369da9b6f4d76b5c252319323135c5b4cc609af356a
previous: 98d330a0aa3a7c13f187567442c172f9588eb2b013d92bebe560839432697253
hash: 9864fa789ce94efac9f357296251ac339379207a2b78019c29295103e4f8d13a
...
---
entry: 86
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: large_correlation
  about: Size of a large correlation with the response
  value: 0.5
  source: Cohen (1988)
  stage: planning
salt: d039935ed7173fefe1e4d282
digest: f59d1454a9196e24cbd3af7dc74f1f30c28b884c2a617ef758593e87ad45baa1
previous: 9864fa789ce94efac9f357296251ac339379207a2b78019c29295103e4f8d13a
hash: 046c22391d184e42a1758cfd7ec223db64528681c12acbc57b49942fa8c1fefb
...
---
entry: 87
time: 2027-01-04T16:13:07Z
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
salt: b8bdba852410495b5c4c8157
digest: 5737be5c7300bd33d05aa33804237ac63938e1f14e0d3a09452019f550e32fba
previous: 046c22391d184e42a1758cfd7ec223db64528681c12acbc57b49942fa8c1fefb
hash: 5352df37df189874d389cade6926b2179693f7b49d9acb11a65c0ae10a711301
...
---
entry: 88
time: 2027-01-04T16:13:07Z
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
salt: f1594067db788b077f80e8b5
digest: 8e2645e54b8b38e7062700afa10ae0cae1352a02247bd0dfe552c68c171a3015
previous: 5352df37df189874d389cade6926b2179693f7b49d9acb11a65c0ae10a711301
hash: a4f9f9d079cb5377d4305a189e74ed887774be123b37cfdb9bac7a28f879d48f
...
---
entry: 89
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: spare_rows
  about: Rows that the full model needs beyond its coefficients
  value: 5
  source: Konsil's own default
  stage: planning
salt: 70c494c6b3eb9f1d9a8e3022
digest: 9f1e245b36c0926bc5ed1ef273356c48033242f635a801990f8a016869329ab6
previous: a4f9f9d079cb5377d4305a189e74ed887774be123b37cfdb9bac7a28f879d48f
hash: eeed8e811d91bb5826d689af1c20f69ee4717fd3172c16bd9319f5abd1dd5de5
...
---
entry: 90
time: 2027-01-04T16:13:07Z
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
salt: 2f39373dad96a7cb3cd537eb
digest: a5c5fdc53638e916919e78de80969dd2c8caedeeebc33134c50f82102132004b
previous: eeed8e811d91bb5826d689af1c20f69ee4717fd3172c16bd9319f5abd1dd5de5
hash: f142cc3d90c6429bfc85fa897eabf49fa2c1d0e2d792b34a345bea3f8bdbfc23
...
---
entry: 91
time: 2027-01-04T16:13:07Z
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
salt: e6c61a101c1554bbc49d993c
digest: 43a290d25adf7ac64bef9cf8321b8016c91d94372701f5d2296f680a3185d322
previous: f142cc3d90c6429bfc85fa897eabf49fa2c1d0e2d792b34a345bea3f8bdbfc23
hash: 1a66d6671f859fe8aa3ba303706c4d9d7aff24eedd3ed99059b34ea2dd8ab47b
...
---
entry: 92
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: kurtosis_limit
  about: A response with a larger kurtosis has long tails, so the test for a relation uses its ranks
  value: 4
  source: Konsil's own default
  stage: planning
salt: 69ca9db115a7a6e339eb5798
digest: 06a548b03785b6660533da406a7c05c9f9eb7348ea0ddaff504feb0922b4ce8e
previous: 1a66d6671f859fe8aa3ba303706c4d9d7aff24eedd3ed99059b34ea2dd8ab47b
hash: 87b59870825425259cc46bd8ff810327859234e2eb2f0da05d0cdbe76951273a
...
---
entry: 93
time: 2027-01-04T16:13:07Z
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
salt: 869d888c3264a1ad1cad5755
digest: 211469cb8cd6e596c73c11e6f3ebcd0746f7fe5488dcbed90b282f84267cf3e1
previous: 87b59870825425259cc46bd8ff810327859234e2eb2f0da05d0cdbe76951273a
hash: c53abfd1abe6a56a4c487417a2e14e55832a451c64668f46db21bc02485c8c14
...
---
entry: 94
time: 2027-01-04T16:13:07Z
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
salt: 327671a0731804d620234fba
digest: b524f0b0f09a61b6ba55ecc8fc80a5014adff83401ef980f1a3899c6c47be76d
previous: c53abfd1abe6a56a4c487417a2e14e55832a451c64668f46db21bc02485c8c14
hash: 372194fd2364cbb0e210854df590b57f22eda5f81f6781090e7d82165fdcc771
...
---
entry: 95
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: linear_share
  about: Share of the significance level that the test for a relation spends on straight relations; the rest is for curves
  value: 0.8
  source: Konsil's own default
  stage: planning
salt: d5c8c91a5bc6322636fb9132
digest: 7ff710a01bf325201d10c26ebf82ccc9455386bd882ea50d3fe62f4d66608713
previous: 372194fd2364cbb0e210854df590b57f22eda5f81f6781090e7d82165fdcc771
hash: 4e245bba5e8873626443f6ce25cc4fdf059b08e16d5d88e43e55d99aa8d75b53
...
---
entry: 96
time: 2027-01-04T16:13:07Z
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
salt: 0d5f49d7063e372513c376d1
digest: 40821bf9a4302b8f4b4398cb3593833456e11dd4410967ce0177676575fb6576
previous: 4e245bba5e8873626443f6ce25cc4fdf059b08e16d5d88e43e55d99aa8d75b53
hash: acb1496215570107ef992f328c258da01766a08fbfedddd2117e5f86abf28cfe
...
---
entry: 97
time: 2027-01-04T16:13:07Z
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
salt: bf117f3e0d88ec70d4c4676e
digest: d4f5339c4cb7441630915d27bbd82f3b76b319a3b5eb1d05db65472995b8a453
previous: acb1496215570107ef992f328c258da01766a08fbfedddd2117e5f86abf28cfe
hash: cb072bfb6dc6825aff7b5225590ef8e53577d7ae2b0a82953062e7d9f2fedba5
...
---
entry: 98
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: significance
  about: A test fails when its p-value is under this
  value: 0.05
  source: Konsil's own default
  stage: planning
salt: 9290949aa26229b6e3c18a1f
digest: 8c0b5c85bc43feffeada9b5a611ea3f942bcaac54f4ca0ddc017e1964a132764
previous: cb072bfb6dc6825aff7b5225590ef8e53577d7ae2b0a82953062e7d9f2fedba5
hash: f629ca500a5730cbaa42b93bde5f160d9151eee62b8c028cce45d5550ce3f99c
...
---
entry: 99
time: 2027-01-04T16:13:07Z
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
salt: e38f49e00c415708c31e4693
digest: ef23b87a4ac253716263d1ef02e8d619e08e4199bd72ead077a9d51e6a893ea3
previous: f629ca500a5730cbaa42b93bde5f160d9151eee62b8c028cce45d5550ce3f99c
hash: 5a4cb83e8649f7a28dea66a75524b2f66841718afa4e58715ef3108f772150a5
...
---
entry: 100
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: vif_limit
  about: Largest acceptable variance inflation factor (VIF)
  value: 10
  source: Marquardt (1970)
  stage: planning
salt: 82da2b3f817d90eca6e8bfbc
digest: 3444929aad9a844e9766dd8421eed0f61d1713c83d70cf8e828bf55cc40c0fe2
previous: 5a4cb83e8649f7a28dea66a75524b2f66841718afa4e58715ef3108f772150a5
hash: de727770d7cc239fe0a64a29966bed0b1a7d28ccf55ae6a6610296632f0e7ff7
...
---
entry: 101
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: base_collinearity
  about: Measuring the overlap among all the predictors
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
salt: 3f263f9592b5130b08aca10c
digest: 246cd921d7025d392c9e70f1adfafc51dc4ece68fc16d45bd53fa588aa416a1f
previous: de727770d7cc239fe0a64a29966bed0b1a7d28ccf55ae6a6610296632f0e7ff7
hash: ee2419fc0b59b0d78b5a699596ad2c34ccd4de2c4eb1addcca8cf77d66283180
...
---
entry: 102
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: overlapping
  about: The predictors that can almost be worked out from the others
  value: [x4, x2, x3, x1]
  formula: list(base_collinearity.name, where=surely(vif > vif_limit), by=-vif)
  read:
    list(base_collinearity.name, where=surely(vif > vif_limit), by=-vif): [x4, x2, x3, x1]
  uses: [base_collinearity, vif_limit]
  stage: planning
salt: b99fc4b5507f355d67ec827f
digest: 2f68797d70a63ef0b0b7b614911f5e5e167d12dc73e539b04611fb368d2cfb49
previous: ee2419fc0b59b0d78b5a699596ad2c34ccd4de2c4eb1addcca8cf77d66283180
hash: 929f411d6d3270ca6e36d037ee581ec6e53d343db3750c6a04dc63220efd6a11
...
---
entry: 103
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: most_overlapping
  about: The predictor that overlaps most with the others
  value: x4
  formula: best(base_collinearity.name, where=name in overlapping, by=-vif)
  read:
    its name: x4
    its base_collinearity.name: x4
    its vif: 282.512864789
    best(base_collinearity.name, where=name in overlapping, by=-vif): x4
  uses: [base_collinearity, overlapping]
  stage: planning
salt: 6d4afd9251f5d5b3563bd365
digest: 204b02940b7a75d7c8ee6161789e438d958fbaa3fed3e0a60c2fc1f305fc1d14
previous: 929f411d6d3270ca6e36d037ee581ec6e53d343db3750c6a04dc63220efd6a11
hash: cc7653a0dac8a6326a5e5e416731c59dfed59a70d893f18a24780c41c83f5a85
...
---
entry: 104
time: 2027-01-04T16:13:07Z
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
salt: ec831e5d1389a083dec2ed62
digest: 2507c141a09c9c5dbf16e9a9b740e2dfa8c70c2486280b481ba2a7e25997778e
previous: cc7653a0dac8a6326a5e5e416731c59dfed59a70d893f18a24780c41c83f5a85
hash: 7c105a0f6f304fbe719e2ff02037656a0d75b9cf569e1d7de648581a8ec85a69
...
---
entry: 105
time: 2027-01-04T16:13:07Z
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
salt: d3f87102cf0d551c25c24a36
digest: 8f551c1e80f79ae0cde663da91de3ae8c2384150ac94bd7dd9ed2694c1a7eb89
previous: 7c105a0f6f304fbe719e2ff02037656a0d75b9cf569e1d7de648581a8ec85a69
hash: 8ed4283cae112450f3859ba84b954a6623ad6219e9e37c5948d7753228de81c0
...
---
entry: 106
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: twin_correlation
  about: Two predictors move together from this size of correlation
  value: 0.9
  source: Konsil's own default
  stage: planning
salt: ecc3809f0fd4fd3b34b8f287
digest: 9b95e8585a6fa9a6d46a6f2e9779f6ca101bffede08c780cfe67c8032247f35a
previous: 8ed4283cae112450f3859ba84b954a6623ad6219e9e37c5948d7753228de81c0
hash: ce05d1cd6f98a1575a58f58618192ee2e32bc7c8afc3da778c74626730a8b334
...
---
entry: 107
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: base_twins
  about: Looking for predictors that move together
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
salt: 6f53f2422b879d0dce9d4aac
digest: 34d5f779f276035d0e1f6ba5b79f59b0e820f35be9d35724da038bfcb34e5ee8
previous: ce05d1cd6f98a1575a58f58618192ee2e32bc7c8afc3da778c74626730a8b334
hash: 9e3ac9b386d4b2ce8403d27cfbb1bab4fb1eea54aedd54d6b4f1eab652e6ee42
...
---
entry: 108
time: 2027-01-04T16:13:07Z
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
salt: a088a4d5ee1fa3ae57627c0a
digest: 8cf8bcd6ae7df412a2bee41aedef4a5e4ae980f1c203c8171ff66e08d53665ce
previous: 9e3ac9b386d4b2ce8403d27cfbb1bab4fb1eea54aedd54d6b4f1eab652e6ee42
hash: 0177162234b1798e077f3ce76ba6e0055815a4f6d95f071d58b5c4da7081c548
...
---
entry: 109
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: error_goal
  question: How large may a typical prediction error of heat be, for the model to be useful?
  value: null
  meaning: No set goal; the model must only beat the mean
  by: recommendation
  source: Draper and Smith (1981)
  stage: planning
salt: 954c58daef355fc786276c8f
digest: 4df3b912d8925d97142075813f6367a63abd1a3f728fb9f505c5fc5d39345e44
previous: 0177162234b1798e077f3ce76ba6e0055815a4f6d95f071d58b5c4da7081c548
hash: 54c18e3b33837781923babdd42172c90b300bddcd353799003ec341cef7be356
...
---
entry: 110
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: owner
  question: Who is responsible for the model?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Draper and Smith (1981)
  stage: planning
salt: 4e05ce828f44f14729c7ed18
digest: a355b39b3934efef34d3e30629070b13a6b9fc6a26c45373f6bef88e257c236c
previous: 54c18e3b33837781923babdd42172c90b300bddcd353799003ec341cef7be356
hash: 30034353ce8d0c93b1b767df0f7e4cc54f17820ed00c76ca08d3496ba7ac9ae5
...
---
entry: 111
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: timetable
  question: By when is the model needed?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Draper and Smith (1981)
  stage: planning
salt: 759f622a080270523d0a1096
digest: 2c12d6aded29b0ae91769bacb542fbd9049277f9f758a074176030731919a0a8
previous: 30034353ce8d0c93b1b767df0f7e4cc54f17820ed00c76ca08d3496ba7ac9ae5
hash: 250523273d8933cecf64e8ec80856ac51e1674f2dd995b6eff6485fe26e6ba05
...
---
entry: 112
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: budget
  question: What is the budget?
  value: null
  meaning: Leave it blank
  by: recommendation
  source: Draper and Smith (1981)
  stage: planning
salt: 0be0aa1a71e13cde0ee25531
digest: b018dc3e0f31f832d50c4101e98b3bac89cd5d4c47255b0cf500614670c80702
previous: 250523273d8933cecf64e8ec80856ac51e1674f2dd995b6eff6485fe26e6ba05
hash: d2a79e8fd66c160be7695e73ef7810a931a654a821c83d4864fe789f434f8abd
...
---
entry: 113
time: 2027-01-04T16:13:07Z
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
salt: 37b1f48a8c2dca6f95806fda
digest: 31bb57709210a47877d78049127007b7c80c79cbc548a2a9894a316cede2a5d8
previous: d2a79e8fd66c160be7695e73ef7810a931a654a821c83d4864fe789f434f8abd
hash: 000a1e137efca3a8189d3e2906e7d65f04f3ff7697302f9a32135fd51f7e6f04
...
---
entry: 114
time: 2027-01-04T16:13:07Z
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
salt: eafe5ec3e7b460eb97758222
digest: ddc3e723bc3c2a714f94075c80c7ab3597a06146720fb9f2c7ad1f814114d380
previous: 000a1e137efca3a8189d3e2906e7d65f04f3ff7697302f9a32135fd51f7e6f04
hash: ad6c87b6c56d56095dec1a671588b53bd4b291f5fbc13a5de90cb2d4458c4eb6
...
---
entry: 115
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: held_narrow
  question: Did any predictor vary less in these data than it does in practice?
  value: null
  meaning: I don't know
  by: recommendation
  uses: [data]
  stage: planning
salt: 05e35bad1d9b5d158ddc007e
digest: 8095802f5a929c8cfece6fdf86607802b72c4fbfa766a2d0cc0dd39c3b388b19
previous: ad6c87b6c56d56095dec1a671588b53bd4b291f5fbc13a5de90cb2d4458c4eb6
hash: acc973c27749a9fd7a202f03c32fb4389e58150ab92ed73cf13e5555684ad2f3
...
---
entry: 116
time: 2027-01-04T16:13:07Z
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
salt: 4d826a4191f2dea777ab18ae
digest: af95a160047c8bfe0a1b67fb1fd4b6bf4fa553d1d8e522440f63688c87664741
previous: acc973c27749a9fd7a202f03c32fb4389e58150ab92ed73cf13e5555684ad2f3
hash: 86615ac88256f9d75dd6064bb64fedb696e5d578d114e3a7eb71ca39bde78dd9
...
---
entry: 117
time: 2027-01-04T16:13:07Z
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
salt: a587a91c37c6c0f97d883149
digest: feca233703633237fb0adcffd9734f671495702bd5cf95d5036596e0327002ca
previous: 86615ac88256f9d75dd6064bb64fedb696e5d578d114e3a7eb71ca39bde78dd9
hash: 29655b2a6f9ea4dd87cb126d960dc694d7bcb4ee7b0c23396bdd85ea3fec7976
...
---
entry: 118
time: 2027-01-04T16:13:07Z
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
  source: Draper and Smith (1981)
  stage: planning
salt: 6ad10997125299e44b168335
digest: da2b6ce2280d956f02f4eec2f08fa830cf96e75db72acda4e1e96fb17f070409
previous: 29655b2a6f9ea4dd87cb126d960dc694d7bcb4ee7b0c23396bdd85ea3fec7976
hash: 056ed27ee53e2452587f14bc50c1cdac1f783fb4ba6ab0b085498c44ca3e2d25
...
---
entry: 119
time: 2027-01-04T16:13:07Z
kind: stage
body:
  name: development
  title: Development
  number: 3
  of: 4
  about: Check the data, choose the scales and the terms, and measure the error on new data.
salt: 3f0c961541ea417d6a233db5
digest: f9c0afee363ca51108417d0461bfd938798d9cacb7cd405a91c242ca5d904a98
previous: 056ed27ee53e2452587f14bc50c1cdac1f783fb4ba6ab0b085498c44ca3e2d25
hash: b2fa34f057d603f43bf4de1b09fa84f433e76c4558df31d7c02128ca18ab8201
...
---
entry: 120
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: suspect_distance
  about: A cell is suspect beyond this many scaled MADs from the median
  value: 5
  source: Konsil's own default
  stage: development
salt: e808fc8f7d3f259748b02c39
digest: 6605764644956e9afe726de7b1ae6bb4250c9b27222ebd6374844435886b13c2
previous: b2fa34f057d603f43bf4de1b09fa84f433e76c4558df31d7c02128ca18ab8201
hash: 325f831cbee4fd14cfc45f473035e07a5f190ded060760d9b99474a58293dc67
...
---
entry: 121
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: skew_limit
  about: A column with a larger skewness is skewed
  value: 1
  source: Konsil's own default
  stage: development
salt: f475c2b105cd056f60e0f061
digest: 61dbdad6a926e1f0159db575c056287de336968a5c0268ea972e5f66ca63b173
previous: 325f831cbee4fd14cfc45f473035e07a5f190ded060760d9b99474a58293dc67
hash: c6bb36d91546d3a00688fbbab9aebb9382664478ca9490a17fce12ecf7181c1c
...
---
entry: 122
time: 2027-01-04T16:13:07Z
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
salt: 4cb8123b9f7cb739d5219dc2
digest: 9727999e7bdccb764eab6b850a24a67e38e964c1e3542bb8dae5a33e0d58d6a0
previous: c6bb36d91546d3a00688fbbab9aebb9382664478ca9490a17fce12ecf7181c1c
hash: 7172db83cbf48271a702e53e22f6a084c9d8e7ee6c3d99027f9b71ddcbed9173
...
---
entry: 123
time: 2027-01-04T16:13:07Z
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
salt: 2c1b278085d8360cb1dbb7bb
digest: a23befbbcab0dbd014d0a06ba111b18014d0b5d55e96bdc900e3c763cc58add2
previous: 7172db83cbf48271a702e53e22f6a084c9d8e7ee6c3d99027f9b71ddcbed9173
hash: 05cf453a44eb3f867f2cb0e3e4d1ac6ad0b617eaf07d8b046b32d7ef3b9e6e53
...
---
entry: 124
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: most_rows_lost
  about: Largest share of the rows that empty cells may cost
  value: 0.3
  source: Konsil's own default
  stage: development
salt: 284d2057bd23daec7dcc2cda
digest: 605af7558f75f3495da0c324eade30480623c894bac408aa81695fd7392c034a
previous: 05cf453a44eb3f867f2cb0e3e4d1ac6ad0b617eaf07d8b046b32d7ef3b9e6e53
hash: 2d007f6b43fec3aece6ac9647ab2eb073ee851f35fad0d0450c0ffab2acad8df
...
---
entry: 125
time: 2027-01-04T16:13:07Z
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
salt: 9870efc38d74fad29c049084
digest: 39f5d3fa7b6e8ee96b86523f38ece6eaf03924a2221d62270a87967fc9825736
previous: 2d007f6b43fec3aece6ac9647ab2eb073ee851f35fad0d0450c0ffab2acad8df
hash: 29fa8d54c22e197c8790b404c309a153d9b03466fb2c1a4fd499b1b24535b42d
...
---
entry: 126
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: trusts_data
  question: Do you trust these data enough to build on them?
  value: null
  meaning: I don't know
  by: recommendation
  stage: development
salt: 9898fd06328a2fad308035ed
digest: e43fe7286dcc3159c46974cd488824c3937b0ce11826516cd5489bf7178cb9d9
previous: 29fa8d54c22e197c8790b404c309a153d9b03466fb2c1a4fd499b1b24535b42d
hash: f71f2a45b175996a35488fb99f4d136beb04cac45956639a4ee0b07ab015851d
...
---
entry: 127
time: 2027-01-04T16:13:07Z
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
salt: 30cb7c6cbf092ed755122e0e
digest: 3c0b06adf00d9d142ed70fc17017309fb79dad6b28f46dd36ca8922e991590ce
previous: f71f2a45b175996a35488fb99f4d136beb04cac45956639a4ee0b07ab015851d
hash: 20c2f818a8d07cd58a7917c42b5551f2a7ae3ae5bb6c5f87ecb27727ebacc03c
...
---
entry: 128
time: 2027-01-04T16:13:07Z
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
salt: 20eb5f0123606c5cb15b08cd
digest: 4e0cd5607796b15f2ce7bb6a4bdf26add3cf9436de8b2fbf80b906ddcf1cc658
previous: 20c2f818a8d07cd58a7917c42b5551f2a7ae3ae5bb6c5f87ecb27727ebacc03c
hash: 4850cc62c378e6e8a15ec63ed5d0a7b915ec39048744a2fc9d392026eab8201d
...
---
entry: 129
time: 2027-01-04T16:13:07Z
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
salt: 327077d4158d57acda0a40f4
digest: e3140a521db744677e0852b8c807fa9d77bb13b6380197ddf7bbb307b1ee54c1
previous: 4850cc62c378e6e8a15ec63ed5d0a7b915ec39048744a2fc9d392026eab8201d
hash: 39670fe7ee08f1791ac15c4817f0901345bb9717eb255bbb46e3e2f55084358b
...
---
entry: 130
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: most_terms_searched
  about: With more terms than this, selection is stepwise
  value: 100
  source: Konsil's own default
  stage: development
salt: 31f939b1234dfe1843e70ff7
digest: fffbeb42a76598094538828ca74cc04014822e51c8d7abff6ac4aa5442b12b88
previous: 39670fe7ee08f1791ac15c4817f0901345bb9717eb255bbb46e3e2f55084358b
hash: d04972f3b0a797aab58150b3cdf4ade37a42db7c2d7f1ffd60b8ba61ec08663c
...
---
entry: 131
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: most_coefficients_searched
  about: With more coefficients than this, selection is stepwise
  value: 400
  source: Konsil's own default
  stage: development
salt: 0e31ee41f650f31ee03a556b
digest: c0f4e828a971a47ea1b555d1aa761305c7700f90914248ef70b6a4cb5dbd46b8
previous: d04972f3b0a797aab58150b3cdf4ade37a42db7c2d7f1ffd60b8ba61ec08663c
hash: 1c7d3262596f84271977463876e2fdb2d541938c9ab7242cbeffb9ba14af5484
...
---
entry: 132
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: subsets_kept
  about: Subsets kept for each number of coefficients
  value: 5
  source: Konsil's own default
  stage: development
salt: 3ccdc78ce4f838c4cb44b00e
digest: 403e059524f9511acb5f92a94bc9270f377ac012348be9de3d28b4986a56d324
previous: 1c7d3262596f84271977463876e2fdb2d541938c9ab7242cbeffb9ba14af5484
hash: ab8dca2332085e79aa94f88aad45f6d1ee13c322ceb18f6c0a7c6b99b9be388d
...
---
entry: 133
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: search_effort
  about: Most work for one subset search; a usual computer does about a million in a second
  value: 3000000
  source: Konsil's own default
  stage: development
salt: 98ec2a99aa2f2f3f81fdd627
digest: e91e31200dea1421fb82559cb5c23fe6ad9ca227722000a701904ed5bb2dab6c
previous: ab8dca2332085e79aa94f88aad45f6d1ee13c322ceb18f6c0a7c6b99b9be388d
hash: ad0ff1edf179924c34d5a47a32c6729bf1ce27191bfd4d68454dddbfe24fc95f
...
---
entry: 134
time: 2027-01-04T16:13:07Z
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
salt: 9a6f35d1f7c2fdac6bd7e166
digest: 54292f3bdd1d86c38ee1a06baaad542ef52622d1fdf4d93a5b94cbdd74844c62
previous: ad0ff1edf179924c34d5a47a32c6729bf1ce27191bfd4d68454dddbfe24fc95f
hash: 30b747f0393c4c5fbddb87480eb736db82fabc0d31f503083ee757f8a3fc43c4
...
---
entry: 135
time: 2027-01-04T16:13:07Z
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
salt: 4a159f65719894e5fe97e04a
digest: c429270556beb18fa51260dec2228d395bbc2ef3ee468008244ac0be475a240b
previous: 30b747f0393c4c5fbddb87480eb736db82fabc0d31f503083ee757f8a3fc43c4
hash: 088cb852ccd99b18298f5388e475c5ad228d4302b96d9efad81980fa9313fa16
...
---
entry: 136
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: cp_rounding
  about: Allowance for rounding when Cp is compared with its limit
  value: 1.0e-06
  source: Konsil's own default
  stage: development
salt: 2213dc8b75ebb444e54b662e
digest: 2573c29f8e13abe24eac5176a658e2e25ae677c80c1c2bb3f2d0fa7b9da311f2
previous: 088cb852ccd99b18298f5388e475c5ad228d4302b96d9efad81980fa9313fa16
hash: e3dd662ddc46c6ea6f517c336ed9c3b73a35de45bbb88522fd98cf31f1738d32
...
---
entry: 137
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: near_tie
  about: Subsets whose SBC differ by no more than this are rivals
  value: 2
  source: Konsil's own default
  stage: development
salt: 8be5c727646381d56d10ed47
digest: 848fc6aa6078c931e1f4ce51e4e710e38ee34ed777ba6d3928aaca64d871b0c1
previous: e3dd662ddc46c6ea6f517c336ed9c3b73a35de45bbb88522fd98cf31f1738d32
hash: c03128c92a2d5602a128f741d1ef1d4c158a9a8c6d83bd88c29aad8dc7ff5e72
...
---
entry: 138
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: plain_tests
  about: The tests of the residuals, before any change of scale
  value:
    normality: 0.573223189171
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
      - [normality, 0.902188793498, 0.143305797293, 0.573223189171]
      - [spread, 0.0464371217015, 0.829383170471, 1]
      - [curvature, 0.0308916374139, 0.96969570646, 1]
      - [outlier, 2.0566936843, 0.908089054421, 1]
      - [lack_of_fit, null, null, null]
      - [serial_correlation, null, null, null]
  formula: given(tests, design=base.design)
  uses: [base]
  stage: development
salt: ac1f61ddd38182edfcd9fecd
digest: 3db5e20346cc15c064403fba232c3c27e62f20b0be3c7eb744a154af61e3c99c
previous: c03128c92a2d5602a128f741d1ef1d4c158a9a8c6d83bd88c29aad8dc7ff5e72
hash: f275d2dbffadd39431f0ce36e0a75defe233882c9747b7b1efc7671c8840dcb7
...
---
entry: 139
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: plain_squares
  about: What each square would add, before any change of scale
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
salt: f02cb52d12cac0103bb8c7f9
digest: ab67279f3a4ee543242eb9ed21680e08cc8ef8dfce9bf4f1009d201c6f5b9913
previous: f275d2dbffadd39431f0ce36e0a75defe233882c9747b7b1efc7671c8840dcb7
hash: 139784711ea020a84ba2179117f7ed1df3b765105e6cc7df6187419359893442
...
---
entry: 140
time: 2027-01-04T16:13:07Z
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
salt: 1c1e85c58d5529fe4d48950b
digest: 82a2bcc7647a7cea1786cb251cc77598596e5182eac6d54cfdc4b96de9d25e1a
previous: 139784711ea020a84ba2179117f7ed1df3b765105e6cc7df6187419359893442
hash: 3d48e326f8b693e4b53483a687701ac6052a172c64018fc4155b4e58c56bd340
...
---
entry: 141
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: curve_level
  about: A square that nobody proposed shows a curve under this p-value, which allows for the number of predictors
  value: 0.005
  source: Konsil's own default
  stage: development
salt: 1c5aba8cf7b0767f039793ce
digest: def5160853c15715e232a2f646f6d6f9a87aeeb25848b04fb948b0d353369b45
previous: 3d48e326f8b693e4b53483a687701ac6052a172c64018fc4155b4e58c56bd340
hash: 8eb70f58e2d3f2e35b5802a159c9559493710d9c4b404198241e76597126265c
...
---
entry: 142
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: is_curved
  about: Whether the residuals show a curve, before any change of scale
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
salt: 7638bb11235dfe4cb829fc6a
digest: 243eca32402c5756e9542835809f52360213adb04e370a721c7a70ac6163ec91
previous: 8eb70f58e2d3f2e35b5802a159c9559493710d9c4b404198241e76597126265c
hash: 87a09ff49878f56bf64a28c3fa0373d2a8d920248f55c6e2d893fc60efe77d31
...
---
entry: 143
time: 2027-01-04T16:13:07Z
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
salt: 631bbaa4d1a8ffb9907b386c
digest: 268b59c5c078f2c6dfc59bdbc5b3bc6e6119a39fe5c86508d36a2855a9dcac47
previous: 87a09ff49878f56bf64a28c3fa0373d2a8d920248f55c6e2d893fc60efe77d31
hash: f872c8e9f3eae01d95d8d946bd22f778e7d240ef399a94b0589031daf9afa414
...
---
entry: 144
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: advised_change
  about: The change of scale that Konsil advises
  value: none
  formula: '''none'' if not needs_change or count(possible_changes) == 0 else best(leading_trials.name, by=error, where=helps)
    if surely(any(leading_trials.helps)) else best(trials.name, by=error, where=helps and failures == min(failures, where=helps))
    if any(trials.helps) else ''none'''
  read:
    needs_change: false
  uses: [needs_change]
  stage: development
salt: e8eb11997b684754e2dc3906
digest: 75fa7a9b111abdf0dffa8f65822b97c7cff7b766971eaa08b221d1ea936c72c3
previous: f872c8e9f3eae01d95d8d946bd22f778e7d240ef399a94b0589031daf9afa414
hash: b697ac712d576cc351a8d2819aa1fc31c7917fcc6e7e9ba7658adc60b63a368d
...
---
entry: 145
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: change
  value: none
  read:
    needs_change: false
    advised_change: none
  source: Box and Cox (1964)
  not_asked: It is asked only if needs_change and count(possible_changes) > 0.
  uses: [needs_change, advised_change]
  stage: development
salt: bbcd07d2782442a86f40722f
digest: 6577979b0dc796c371055b43386b79ba9bd695202d39b498ce3f4415cafc30c2
previous: b697ac712d576cc351a8d2819aa1fc31c7917fcc6e7e9ba7658adc60b63a368d
hash: 46ff97cdecc03ad6d62410aba9438fea96c5fbad81f7d6ec075c0938a096d9ac
...
---
entry: 146
time: 2027-01-04T16:13:07Z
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
salt: 9037f90c30a2b2f5cf42f29c
digest: b57a296fa1fb6e4fa2dbacd006cffdcea7321040434eac26a56473c3df45ff0a
previous: 46ff97cdecc03ad6d62410aba9438fea96c5fbad81f7d6ec075c0938a096d9ac
hash: 8f81040999e86b021dce050889b9a7cb9e03d37be9e02e9d142f17ef97959162
...
---
entry: 147
time: 2027-01-04T16:13:07Z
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
salt: 2252670ee28bf96dbf51df04
digest: 371c55c31e8cecd28eca8a4a81d4ec025b47b16644ac647745bc4b52b0e8e03f
previous: 8f81040999e86b021dce050889b9a7cb9e03d37be9e02e9d142f17ef97959162
hash: 741f0c2eb9e7ba018d664245b4efda0e34c90876011727b5877ba638a5ce6edf
...
---
entry: 148
time: 2027-01-04T16:13:07Z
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
salt: e11faccd1d337f6cb29d5b93
digest: b370f01effa04894fffa631c0bff8c50e377240bb9e8ca3e574ff44ff85b73bd
previous: 741f0c2eb9e7ba018d664245b4efda0e34c90876011727b5877ba638a5ce6edf
hash: fbae94d8788cf0eb13b10b9ca0a4c6a6fe6100cb69066356f2d24d774b739359
...
---
entry: 149
time: 2027-01-04T16:13:07Z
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
salt: 286407587c95a25019215250
digest: cabc4afc86a109304b2988836a1c624312fae832daa61aae821239e98ffed416
previous: fbae94d8788cf0eb13b10b9ca0a4c6a6fe6100cb69066356f2d24d774b739359
hash: ec4b051953678924a798bd5e40d9fbd297f3e16a4906972288b6facbf03c58c6
...
---
entry: 150
time: 2027-01-04T16:13:07Z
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
salt: 87ba855b61ff65f44c92d20b
digest: 124dcf1de02615234ab2245419f6d59dbb3a6eb3cfbcfee1088b7dfd11622087
previous: ec4b051953678924a798bd5e40d9fbd297f3e16a4906972288b6facbf03c58c6
hash: c0d549b22b5082a720d4360b6d53724b8f11fd458697a75798a5d0cecd31e137
...
---
entry: 151
time: 2027-01-04T16:13:07Z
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
salt: c3844376e8819f480636cbba
digest: 02e5121bdfbc5bda799152abfd0f9e7966889e4514902f463dfe50cea08e99c9
previous: c0d549b22b5082a720d4360b6d53724b8f11fd458697a75798a5d0cecd31e137
hash: 2c18b866b3c74e50470d35d0384c25b1b1e642749a341583ad62025ec50d12ab
...
---
entry: 152
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: shape
  about: Counting the rows, the terms and their coefficients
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
salt: 7f1905f5b736af6c949ac89e
digest: 7fede8803f1d1ae785597fef92f818e4089fba1e93fe7fa1ddb7962fea8131e1
previous: 2c18b866b3c74e50470d35d0384c25b1b1e642749a341583ad62025ec50d12ab
hash: 7abf0cd3d67ce90e46a29e2578f7c7a1a1d8cb5592c825b2b51c23c3b77f6398
...
---
entry: 153
time: 2027-01-04T16:13:07Z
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
salt: 09fdb332f13d6253b4c29a35
digest: fa796cb1744451ccc37a2af5bf5d6bb6c6a432bc6de52d2aab2331868a3d7039
previous: 7abf0cd3d67ce90e46a29e2578f7c7a1a1d8cb5592c825b2b51c23c3b77f6398
hash: 25a767746f5e41fbf82d2387ac4b0398a3d01d4b50aa622b20e362d777dd5eda
...
---
entry: 154
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: keeps_all_terms
  about: Whether the purpose, or a known form, calls for all the terms
  value: false
  formula: not too_few_rows and (purpose == 'description' or model_type == 'functional')
  read:
    too_few_rows: false
    purpose: prediction
    model_type: predictive
  uses: [too_few_rows, purpose, model_type]
  stage: development
salt: c191d72abd4d04943dd74995
digest: cf283d994b4b365acbde401dfad435d0d25b2bf12376b9607d92aa807f55dda0
previous: 25a767746f5e41fbf82d2387ac4b0398a3d01d4b50aa622b20e362d777dd5eda
hash: 3f3d41e363b807fafd9ed3082a9fbac15e4cd80257b6117d8eee523aab957261
...
---
entry: 155
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: too_many_terms
  about: Whether there are too many terms to search all subsets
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
salt: 1a2c2ad2fae68688021bb9d9
digest: ffb715e79c9832585e5a31b2090e28a7438d13020d87de4196e2850b94511da1
previous: 3f3d41e363b807fafd9ed3082a9fbac15e4cd80257b6117d8eee523aab957261
hash: 103a9e7cd4e9d58e06e4d9251c18728149ab7423551bacdf8a9ed58547959aed
...
---
entry: 156
time: 2027-01-04T16:13:07Z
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
salt: 8954ffa8e900313bc4c8ec39
digest: e775e1764edbea3daf1d4f68073266d6c71f9d8e79b7b52ca492fa376c00928c
previous: 103a9e7cd4e9d58e06e4d9251c18728149ab7423551bacdf8a9ed58547959aed
hash: b19e4d41de04c3c7cb6212de59d4d539954bc339735879aa81acdd16a2607bfe
...
---
entry: 157
time: 2027-01-04T16:13:07Z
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
salt: 3d7c13ec5cf4596bdd468ac1
digest: c96dce96183a5adfdab370f255bd901538fdadfdcc3f7ded41ec227e57b74d5a
previous: b19e4d41de04c3c7cb6212de59d4d539954bc339735879aa81acdd16a2607bfe
hash: c0f56d3cf963283f0a99039dde5356ee8df4d64b438d249b750835971ca9a9ed
...
---
entry: 158
time: 2027-01-04T16:13:07Z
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
salt: 5546d4019aafe8e7e0ad548c
digest: 7cb7ab82b92a8f0d073f8f49c1949bf8744015d113543cc9d077f478af776d5c
previous: c0f56d3cf963283f0a99039dde5356ee8df4d64b438d249b750835971ca9a9ed
hash: f492ea6e000980cb2bb1c2b50660e2098bab5b8e03f1b9c80627b5bb43642e37
...
---
entry: 159
time: 2027-01-04T16:13:07Z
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
salt: 551f1c9b4bf64260d766cb78
digest: 6571a0889a6c02237f8df01c35ac9df0a44624b7f5090a053223b0adfdab5be2
previous: f492ea6e000980cb2bb1c2b50660e2098bab5b8e03f1b9c80627b5bb43642e37
hash: 5d88b89149ca513349cd3656b43f64a963bb35fa6a52a26c43b648223fddc771
...
---
entry: 160
time: 2027-01-04T16:13:07Z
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
salt: 487f77305c783c3dc98ba77b
digest: 7f335d2dd149e901aa61a0f8ca67b62b61725a65187962f187fd89bbea5e815d
previous: 5d88b89149ca513349cd3656b43f64a963bb35fa6a52a26c43b648223fddc771
hash: 271a0522d8622e1836ded38212888b8e0576a862785792f784b5b7badda674b7
...
---
entry: 161
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: selected_terms
  question: Which terms should the model have?
  value: [x1, x2]
  meaning: x1 and x2
  by: recommendation
  recommended: [x1, x2]
  because: Of the sets that lose nothing important, this one gives the best fit for its size.
  source: Draper and Smith (1981)
  uses: [recommended_terms]
  stage: development
salt: 0302f7311e8fa680b58c4c54
digest: ea37b130ada0f19894ee0338721c2a45da9bcc72f42fe4198db05826ab1e10f9
previous: 271a0522d8622e1836ded38212888b8e0576a862785792f784b5b7badda674b7
hash: 0867218af6ada5c0b203c81ba093a5266e3c15226712199ba4306509d6af09f1
...
---
entry: 162
time: 2027-01-04T16:13:07Z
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
salt: 283dfdd343be3a0c83116aa9
digest: 80df6e500082e79304efcbd4b5b37b780f95578f7c34504c8779ff4285793bb0
previous: 0867218af6ada5c0b203c81ba093a5266e3c15226712199ba4306509d6af09f1
hash: 1c2365ccbf468dc111792c59d23b75ed96d9089d9b661d7b53ce10c47d3c4c15
...
---
entry: 163
time: 2027-01-04T16:13:07Z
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
salt: ee915230510fc12daa290235
digest: 36b49958c76ea0f84c4d3b894060d62bbeb6b02fc48ce03e12f55444a3ed15b3
previous: 1c2365ccbf468dc111792c59d23b75ed96d9089d9b661d7b53ce10c47d3c4c15
hash: 9b1fb180d7c77a8dd543aa6919933aec36183673427eb1b5a4920cff66479045
...
---
entry: 164
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: explained_share
  value: 98%
  formula: '{''over '' if 0.99 < r_squared < 1 else ''''}{0.99 if 0.99 < r_squared < 1 else r_squared:.0%}'
  read:
    r_squared: 0.978678374536
  uses: [r_squared]
  stage: development
salt: 5aa8eb7195dd5c93771c613c
digest: 1658b11379c498a2bfd1de70a848e2016ee6079c23dcb4461b23a84fee23a8f7
previous: 9b1fb180d7c77a8dd543aa6919933aec36183673427eb1b5a4920cff66479045
hash: c1666da61c8aeb72efc1d972d4fb758d626bfa69b5fa080672c3143585eafade
...
---
entry: 165
time: 2027-01-04T16:13:07Z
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
salt: a401f67b30ae820cba205322
digest: a33cb8babbb50ce24a8cf264d2a84c919e25d49d20cf3a27fba31ab240eff6f5
previous: c1666da61c8aeb72efc1d972d4fb758d626bfa69b5fa080672c3143585eafade
hash: 6268ada964957bd63313c6ee9dd5f2089394cb70a509e2f5b2530d05b856267d
...
---
entry: 166
time: 2027-01-04T16:13:07Z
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
salt: a9a40e7ddc2b7772ae0f5146
digest: befa7eff12c406c553a6b0066f1a8f4b8eaf0f177c8298faf04162787ea71146
previous: 6268ada964957bd63313c6ee9dd5f2089394cb70a509e2f5b2530d05b856267d
hash: 1930280fbc3ba18a2c4344ff4468bd48ea061cb5ffa460be35c95c1a71534318
...
---
entry: 167
time: 2027-01-04T16:13:07Z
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
salt: 5db2b612a6a3cd88adfb6b04
digest: c564c2aa62391d33ded02b4c1dec0a387c476d2b0b8205b4798f36aa987cf42e
previous: 1930280fbc3ba18a2c4344ff4468bd48ea061cb5ffa460be35c95c1a71534318
hash: 57468d104156f4bbd84096768fa305bb43bf98f3725bf773e6b9ebbfb741afe6
...
---
entry: 168
time: 2027-01-04T16:13:07Z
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
salt: fd32318bfcd09aa1ecf43937
digest: 3b9fe7971c218a966de68c749f446f8972a70b3e4a86ce78c59d7c7e6615afd6
previous: 57468d104156f4bbd84096768fa305bb43bf98f3725bf773e6b9ebbfb741afe6
hash: 0b8cce5cf650e6e08096fb60a13bfbffdbed0a7b3a3254423c4d8a4875e71b77
...
---
entry: 169
time: 2027-01-04T16:13:07Z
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
salt: 0a8113ce41beb5ca53131a9a
digest: 7cfb5f29fdd44a3cc9d379b0fe94d7059dea05ffc9eb49bb886c5f6c7312daa2
previous: 0b8cce5cf650e6e08096fb60a13bfbffdbed0a7b3a3254423c4d8a4875e71b77
hash: 79961a4685f9f622e98a78c80a87ddf21f2388036c7dcd0f5a93ba5f4fb8b208
...
---
entry: 170
time: 2027-01-04T16:13:07Z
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
salt: e68385fce2c8cfd1f2ab5def
digest: cd0fbdda1d7fd4e45b35b2d0cc2706448bdff9a3f9a992bcd0b43ef645f9bde0
previous: 79961a4685f9f622e98a78c80a87ddf21f2388036c7dcd0f5a93ba5f4fb8b208
hash: 49c931dbf9de45a9b3583956c4e4aaa6b19b060a5b5c30cf75f40685ac71aafa
...
---
entry: 171
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: full_collinearity
  about: Measuring the overlap among all the terms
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
salt: daae678bd901086076184a65
digest: a232f051a46b91d3f1219319ecb87bafb2d75c33053347c94891629a1e67e1f8
previous: 49c931dbf9de45a9b3583956c4e4aaa6b19b060a5b5c30cf75f40685ac71aafa
hash: 3a4fb2f2ea1d7a9dcf66d2a639a870fb5f6687d3142cc296518617fde9631ce8
...
---
entry: 172
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: orthogonal_vif
  about: Predictors are unrelated if every VIF is under this
  value: 1.05
  source: Konsil's own default
  stage: development
salt: 2c55136c6d6d61119b65b721
digest: 5b1445500d433f46b5ec438913d344d73872c08e880652041b2affc9285a05c4
previous: 3a4fb2f2ea1d7a9dcf66d2a639a870fb5f6687d3142cc296518617fde9631ce8
hash: 7702fb970a66621b85a07bbf40e0a4ae62beba14628b45d7fb3f1388e513eef0
...
---
entry: 173
time: 2027-01-04T16:13:07Z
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
salt: 6aa97c070cc0a1efd244a9ba
digest: b5458e8d96676058fde533836580a3ced8a1bfca11a15aa982e7eb2394be177c
previous: 7702fb970a66621b85a07bbf40e0a4ae62beba14628b45d7fb3f1388e513eef0
hash: 45b12f8c6831b09033729c793e4297bfd239580e195d6aca522d3bf7463fe94d
...
---
entry: 174
time: 2027-01-04T16:13:07Z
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
salt: 006199a81c3985acc3487f82
digest: f8ef6c82f1c52c91857f684b82a5ff62c2289ba73c29d2f1df70384d7af9cb98
previous: 45b12f8c6831b09033729c793e4297bfd239580e195d6aca522d3bf7463fe94d
hash: 93b5324220fcf68aafb12a4cddb26de4c88f5f171f5678cd3ae2eb8c59dee46c
...
---
entry: 175
time: 2027-01-04T16:13:07Z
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
salt: 454be56f5a0b77953d1fb204
digest: 55fffc7b0c7cd06cff4199d27f706c570268cc6dea71b1810e4c7c5080cc4f11
previous: 93b5324220fcf68aafb12a4cddb26de4c88f5f171f5678cd3ae2eb8c59dee46c
hash: c426ba62bd122765ac9607c93d9d622c75b7da2736304a776adf71d107711013
...
---
entry: 176
time: 2027-01-04T16:13:07Z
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
salt: 4038d19b9b18fc48cdfb2240
digest: 99d91abb2899e89702b9bc0483487864b5ebf43265167ee7324c53cf21405369
previous: c426ba62bd122765ac9607c93d9d622c75b7da2736304a776adf71d107711013
hash: 1e4bacb54fd38de8a2cd4fdaf7404e604ca4837139e66a1c1f86cd56f3a5a82a
...
---
entry: 177
time: 2027-01-04T16:13:07Z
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
salt: 01abcadb4043e23633998ae5
digest: 89377ba561f9624f8b04f84e78c3b108b907c3cd301a9b667b19a755c13bab8f
previous: 1e4bacb54fd38de8a2cd4fdaf7404e604ca4837139e66a1c1f86cd56f3a5a82a
hash: 55a862d4df0e716567fcef9d848a7b5f7f68317739755389c929a1815e775936
...
---
entry: 178
time: 2027-01-04T16:13:07Z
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
salt: ae206809437152eebc2c0e66
digest: a5f24547e22aaa0a5c7a041e5f57a8b4860747da710ddfbcfc5122f364ea38aa
previous: 55a862d4df0e716567fcef9d848a7b5f7f68317739755389c929a1815e775936
hash: 6ac613d831aae43666803ea18de0e31f3554e3bed5e91684284bc6694cc079a8
...
---
entry: 179
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: giveaway_r_squared
  about: Predictors that together explain more than this may give the response away
  value: 0.995
  source: Konsil's own default
  stage: development
salt: 4ae60c07b9c69d545ca09fee
digest: ebb3e3b38565f1e06ca61c01ad87d8f3ae6c2014f50184a25bb698c8850ecf4f
previous: 6ac613d831aae43666803ea18de0e31f3554e3bed5e91684284bc6694cc079a8
hash: 4fe089edf382d3f2338eb81c013e50639864bd811853bdb2bfb58a39930f01c8
...
---
entry: 180
time: 2027-01-04T16:13:07Z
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
salt: 5a92b3164d2b1af1ad93251c
digest: 8ca5512f242760caf98eecec95387503e88593ee9976e812eeb67a6ce6b70579
previous: 4fe089edf382d3f2338eb81c013e50639864bd811853bdb2bfb58a39930f01c8
hash: 22c047e7e46d85fc79d6a860f10dd7cd9634bca9267b1f13a8b4ce3249db25a7
...
---
entry: 181
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: many_predictors
  about: More coefficients than this are many
  value: 10
  source: Draper and Smith (1981)
  stage: development
salt: f775dbbfd61961fba1648f49
digest: 7d7e9b9197179ee0859bdc712e8b30b17b77580997090b0abb1f0d0a29c28740
previous: 22c047e7e46d85fc79d6a860f10dd7cd9634bca9267b1f13a8b4ce3249db25a7
hash: 060be41e5f03bc25468036b15ebcfa2451c1ab203995dee68d285d3c59258e4e
...
---
entry: 182
time: 2027-01-04T16:13:07Z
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
salt: 2200512efebcb682cf82bb75
digest: 040236b3d007a03e08cc274ef292d6780488abd49fff86f2624df01a724aff7e
previous: 060be41e5f03bc25468036b15ebcfa2451c1ab203995dee68d285d3c59258e4e
hash: 30d82ebc43be229dbeea91d5e0777a86d5ae5146c15b4dd87a2d701b541f3dad
...
---
entry: 183
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: selected_set
  about: Scoring the chosen terms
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
salt: 4dea7279312c43194d2e7570
digest: 9f9858eb82c47dbaf30264b7a241b561d2cb7c2338e632f59c5455998d50ad06
previous: 30d82ebc43be229dbeea91d5e0777a86d5ae5146c15b4dd87a2d701b541f3dad
hash: ee1af7e24e122193ac52b772e7c8965d1aa85839634249e276afabd2c0a88d21
...
---
entry: 184
time: 2027-01-04T16:13:07Z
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
salt: 4d4462f8efb1c929b15e3403
digest: 9c3eb3cb1dc30e05838bfad3a9d70dbe9e314a3fa6485188457f6a3cd7f64e86
previous: ee1af7e24e122193ac52b772e7c8965d1aa85839634249e276afabd2c0a88d21
hash: a4d456771d3a5c4304d9b9a895f4cfccc8461ddbe650e9869e87fb87098151a0
...
---
entry: 185
time: 2027-01-04T16:13:07Z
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
salt: 22f9322d997f3517237530e7
digest: 41a8661c66e439a06755b923a2c221da200f2e57a0c54a1c77224a41944c283f
previous: a4d456771d3a5c4304d9b9a895f4cfccc8461ddbe650e9869e87fb87098151a0
hash: 45c9013c180e14dde7085529eea919483d43d091060d1c00ea5b4095f10344f9
...
---
entry: 186
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: picked_by_expert
  about: Whether you chose other terms than Konsil recommended
  value: false
  formula: selected_terms != recommended_terms
  read:
    selected_terms: [x1, x2]
    recommended_terms: [x1, x2]
  uses: [selected_terms, recommended_terms]
  stage: development
salt: f0c96b70b2778e5ebc00a29b
digest: 2249863c6456ecb4f2c91688140ab1b3dff82337e9b8339aed7c2cbc148522d1
previous: 45c9013c180e14dde7085529eea919483d43d091060d1c00ea5b4095f10344f9
hash: efc05df3319babfbc4885382faacb0664b77c04c38e850834bae30a630c63b96
...
---
entry: 187
time: 2027-01-04T16:13:07Z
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
salt: a1eeb612469ce3e005a7d19e
digest: 41af6291d556cbfebd37f20b8098366d4a1bfcb1628ab2a7fa5c934e3025f656
previous: efc05df3319babfbc4885382faacb0664b77c04c38e850834bae30a630c63b96
hash: c834da67a843b00c410a1ce62ff252678820f97d061b31f8097f0c98b3616ca4
...
---
entry: 188
time: 2027-01-04T16:13:07Z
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
salt: 6019c7f92498c04623e77cc2
digest: a804f7bd85fc57264deed89e99241868648e7620522575a525e06f374ef32c81
previous: c834da67a843b00c410a1ce62ff252678820f97d061b31f8097f0c98b3616ca4
hash: 21168856c449cb39adba7751acc7c9a43499e88b1e1a37f6e29f8d0991cdd01c
...
---
entry: 189
time: 2027-01-04T16:13:07Z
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
salt: 90dc53728b7a2e33f38ff773
digest: 53177c6d7a8ff1919b63d56dd3e5282e60c6bf5779d76582c4584875f1fefe9a
previous: 21168856c449cb39adba7751acc7c9a43499e88b1e1a37f6e29f8d0991cdd01c
hash: 4e64f6a8348859d14f9c043307263e6399d1d71228e0accb145e308381f32982
...
---
entry: 190
time: 2027-01-04T16:13:07Z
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
      - [normality, 0.970607737298, 0.901424834497, 1]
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
salt: 31623670aa9e17658041c9bd
digest: 7702992fbdbb5154379d5fdd6f28133a2b19005e779611345f347d6cb4dfd619
previous: 4e64f6a8348859d14f9c043307263e6399d1d71228e0accb145e308381f32982
hash: c8be59f2fcd2d15977d30fdb93654361a80c61afc700e4d48c57c98676035668
...
---
entry: 191
time: 2027-01-04T16:13:07Z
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
salt: 99a71b001f418458d98f6ac5
digest: 67280f2717269b54a17df36c48fa064f9fa617245f0e8b68afb0034005444320
previous: c8be59f2fcd2d15977d30fdb93654361a80c61afc700e4d48c57c98676035668
hash: c81ba7b8f440f25a98189a02b3427b6cc8b69fc5557fe14d9c2eb1c0277e1070
...
---
entry: 192
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: small_sample
  about: With fewer rows, selection makes a fit look clearly better than it is
  value: 50
  source: Berk (1978)
  stage: development
salt: 32a3c80efb4f3e83c10d0d6d
digest: 3cb7c51e6e9b0481c02efffcc24426ae2e2f85b4c41f473704af0cd126195ce4
previous: c81ba7b8f440f25a98189a02b3427b6cc8b69fc5557fe14d9c2eb1c0277e1070
hash: 4553d0262195ef74b247b786bde878212b26c6319f897ffbb5b3ab67a5ea6d59
...
---
entry: 193
time: 2027-01-04T16:13:07Z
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
salt: 91036437c979b82f4b83384b
digest: 20dfee82775c91a649ef70c9895b3e165b1d227510ba5491662cac4423be3115
previous: 4553d0262195ef74b247b786bde878212b26c6319f897ffbb5b3ab67a5ea6d59
hash: b540c58d91200c3ce5749ba20975f51957f82b815d9e0ffb010ead84ccd7a0da
...
---
entry: 194
time: 2027-01-04T16:13:07Z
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
salt: 507845c2bd31d19a19ea485e
digest: eafe07f299d2f6fbfc4496365bc167d6bdc5128965488ca0f8c0f6dc688a0966
previous: b540c58d91200c3ce5749ba20975f51957f82b815d9e0ffb010ead84ccd7a0da
hash: f50babc5aabf71bdb73032de466fc070a3db066b6263dbbaf62cef879dbf38fd
...
---
entry: 195
time: 2027-01-04T16:13:07Z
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
salt: 2b72daa49a138dedbf94ad24
digest: 9e0a750c856b038098ab411e919ffef8eaa08d78f82a3cc14a6dccc132909c82
previous: f50babc5aabf71bdb73032de466fc070a3db066b6263dbbaf62cef879dbf38fd
hash: 39e059d4fbd275fab8968832d1c8ffaa5f94009b583d2b8fbf893646db1a835e
...
---
entry: 196
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: small_gain
  about: R² has levelled off when one more term adds less than this
  value: 0.01
  source: Konsil's own default
  stage: development
salt: 632152a297f31f42d36f91e6
digest: 3dd995f9ff929592187bd343aaeaff6638f0d9194a3534068e4c651a2d73ca6b
previous: 39e059d4fbd275fab8968832d1c8ffaa5f94009b583d2b8fbf893646db1a835e
hash: f3e6e24339e4e006093fb582143eeef7bc9d402a3def55fde62cbd8de24c9e5b
...
---
entry: 197
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: adjusted_margin
  about: Adjusted R² is near its maximum within this
  value: 0.005
  source: Konsil's own default
  stage: development
salt: ad001f9c91b7d89318e4817b
digest: 51661da82a2a4522a814f92e38afc5dca3f426ecbc2e17759b8b1beb4b344809
previous: f3e6e24339e4e006093fb582143eeef7bc9d402a3def55fde62cbd8de24c9e5b
hash: 471619674df0bc797427aafb96ed259338f030160b216a03e1529bc91d6ceb85
...
---
entry: 198
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: enter_level
  about: Level at which a term enters in stepwise selection (S14)
  value: 0.15
  source: Bendel and Afifi (1977)
  stage: development
salt: a5486c74889e738cd3ab65f4
digest: 5b5465c17a1eb453925cbdb9a483f21035d525da5e4c039c9d280c75dd3e242e
previous: 471619674df0bc797427aafb96ed259338f030160b216a03e1529bc91d6ceb85
hash: ea0c0f518b81f96d3c72525369ed17f9369dea3d896e062c042829e06123d807
...
---
entry: 199
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: stay_level
  about: Level at which a term stays in stepwise selection (S14)
  value: 0.15
  source: Bendel and Afifi (1977)
  stage: development
salt: 1d74d2f6de5e7cf9594f6aef
digest: c95d21c095c9a6db45e2b631c903e3a9d4837e80dfb124db292f7c43db13a1d8
previous: ea0c0f518b81f96d3c72525369ed17f9369dea3d896e062c042829e06123d807
hash: a00cd0ec90c3ca3d0bd5e1b4b2d902d5fed149fe5fbf307248ee6c0e2ac0e803
...
---
entry: 200
time: 2027-01-04T16:13:07Z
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
salt: c589b8d005e1ad99dcece5b5
digest: afcb38440d96e6cce3f99b6de0902f86d5f1b638c1852195e8df8e83d80821d6
previous: a00cd0ec90c3ca3d0bd5e1b4b2d902d5fed149fe5fbf307248ee6c0e2ac0e803
hash: 772a8b767127e919339b6d882afc4cd82270bd0314d3afd3aad4568d47028119
...
---
entry: 201
time: 2027-01-04T16:13:07Z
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
salt: e28c05a9a6ce8e836ca40988
digest: d8bd7db1b80d79cd6603929d8645e4ccaca41c217b17129c39abee7a239621ce
previous: 772a8b767127e919339b6d882afc4cd82270bd0314d3afd3aad4568d47028119
hash: 352c2be8f477f5561f82e8f6f8350ba0b382febb7c8cc25b3dbad3adc35236cb
...
---
entry: 202
time: 2027-01-04T16:13:07Z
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
salt: ff988ab50c7d4459857af8c2
digest: a5107a91584ccebf86c8ed1ba164e2f24307a0a0c7294c7836bd4732e7ff82a9
previous: 352c2be8f477f5561f82e8f6f8350ba0b382febb7c8cc25b3dbad3adc35236cb
hash: 69ad261ec3b45837e0d18c5d3ba68f2b8256270aa575b5ef65f4b520af5089fa
...
---
entry: 203
time: 2027-01-04T16:13:07Z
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
salt: d8b17c72f38423c813b1f265
digest: 8067e1070afaceaa0fa4fc4ef8c4099596ce25ff95a76c99da71a8ad7995bab4
previous: 69ad261ec3b45837e0d18c5d3ba68f2b8256270aa575b5ef65f4b520af5089fa
hash: afb2523de4977fdd768fd82a85bf99197583c1b0a725a3c0c8e5f2155575b51a
...
---
entry: 204
time: 2027-01-04T16:13:07Z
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
salt: 69b5cbc20776fd253564cd76
digest: 78a4d82330224903f109d744e8baa9db87d625ad79453b49b2298c4f4beedd84
previous: afb2523de4977fdd768fd82a85bf99197583c1b0a725a3c0c8e5f2155575b51a
hash: 4c19500244e286d024ba3e49800fe3374ac7961e9171834eb54026ef773dc600
...
---
entry: 205
time: 2027-01-04T16:13:07Z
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
salt: 66d8117b8578fcdd738f56ea
digest: 1843b897ae0e2c9ca06122342540a16b967e231b02fa748188a46f54ba50e9df
previous: 4c19500244e286d024ba3e49800fe3374ac7961e9171834eb54026ef773dc600
hash: 54ac619653268319a78d7ebd8af402ede609d0f7c9d6c89fe624d2614184427a
...
---
entry: 206
time: 2027-01-04T16:13:07Z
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
salt: 7a0803c9fca6984f242b4b56
digest: d1fa3c317d5685fa71ba279161eb80423279584597745b9b9ddbd4a140654947
previous: 54ac619653268319a78d7ebd8af402ede609d0f7c9d6c89fe624d2614184427a
hash: f7216655b794a560d253e4f99413ab5172d99a68411fec586ea41ce4ab6a7ae6
...
---
entry: 207
time: 2027-01-04T16:13:07Z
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
salt: 01c12c14ac132fb00455d196
digest: eb91c10f877c9ea5096770f956f85de40aaf2bebd280af7f955f448a99cf6ec0
previous: f7216655b794a560d253e4f99413ab5172d99a68411fec586ea41ce4ab6a7ae6
hash: 2b44185027d544cdb5179dcbc0f3a7ef61a15ddc6488cab92fcef385dc37fd29
...
---
entry: 208
time: 2027-01-04T16:13:07Z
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
salt: cd04240c42d7e7f914d5c9f0
digest: a4c8a8508ed89d460e2b850299306245bc4173d387b5fcd5bb90154e2afbaed6
previous: 2b44185027d544cdb5179dcbc0f3a7ef61a15ddc6488cab92fcef385dc37fd29
hash: dcde63e06e93979a35bd350df5b45d253f3dcb1971d6910bbb356de81df6cb9c
...
---
entry: 209
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: single_row_folds
  about: Up to this many rows, they are left out one at a time
  value: 20
  source: Konsil's own default
  stage: development
salt: c3fa75157bd51e27bbf87bb1
digest: dabe197fdfd80c25d94ab94bc9bf532c5a071baa02eaf7dc0f99251f113b26a2
previous: dcde63e06e93979a35bd350df5b45d253f3dcb1971d6910bbb356de81df6cb9c
hash: 59149a1688e437db06edba4b13b5fa18bd2b0eb316b3309defa7bf352337ae7f
...
---
entry: 210
time: 2027-01-04T16:13:07Z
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
salt: 2e9d82545f2409eccb2ec388
digest: f74d1ff9834205259ca8e32026d958c95b82c172e6081132b1f6a4e1755f20ff
previous: 59149a1688e437db06edba4b13b5fa18bd2b0eb316b3309defa7bf352337ae7f
hash: 237f6bab912a0679f0a87dba7afaa85972693d696217a43994603e89596e4801
...
---
entry: 211
time: 2027-01-04T16:13:07Z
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
salt: 9915637a341825471837f4ce
digest: b1d6e01833829a5106eef422bcc23124facedbdfbd1b599508c35306952f2f7e
previous: 237f6bab912a0679f0a87dba7afaa85972693d696217a43994603e89596e4801
hash: 89a767ed22acb2aee34dc69c997abdbcd4104b0e274faf1b9eed947af461ff2f
...
---
entry: 212
time: 2027-01-04T16:13:07Z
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
salt: fa885579cd4911bce7942890
digest: 236880bcf24d79e0e2f4af8cb416534554ba834b74119dd29f5312560eb2b7d5
previous: 89a767ed22acb2aee34dc69c997abdbcd4104b0e274faf1b9eed947af461ff2f
hash: 542ad1fbcc86d4d11f3a06a6366239da6e9431e3cc7b0ecb2dd08656d2d377bc
...
---
entry: 213
time: 2027-01-04T16:13:07Z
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
salt: db67a618bc3c28dcb4d9cd8e
digest: 2d756fd808fdc3a03a077a2c33d31341d78130e44bb383274419e260f9c09cec
previous: 542ad1fbcc86d4d11f3a06a6366239da6e9431e3cc7b0ecb2dd08656d2d377bc
hash: 2610d5b9cc4190a0c266ad228be7c6fb5c808d4d6bc75de8c6fc0ddfb8bd22f4
...
---
entry: 214
time: 2027-01-04T16:13:07Z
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
salt: b3190c2c8386ce190a4b0d71
digest: e6e57eabedd4b44c96583cd48ff24af6c3aa6531dc3794b96776af3067d23e52
previous: 2610d5b9cc4190a0c266ad228be7c6fb5c808d4d6bc75de8c6fc0ddfb8bd22f4
hash: f5502268e85ad0c3422bd3a4dfee3d7a0dd277128695585a1db66bbbd7f89f3b
...
---
entry: 215
time: 2027-01-04T16:13:07Z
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
salt: 464db41675742e5130ac644d
digest: 2b4c411d2f7bb9a217d374a7f267d4f58babb683469696efe4667977d9c0940e
previous: f5502268e85ad0c3422bd3a4dfee3d7a0dd277128695585a1db66bbbd7f89f3b
hash: 5d9b301f2ee2d066f1d8307eb807945ca2826160c7a98e69e2d26cb48d9328c7
...
---
entry: 216
time: 2027-01-04T16:13:07Z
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
salt: a269d8a8934879ee977dd553
digest: 18a137bd679553cbc263e55d030514e3d861b18a676d3c467a63182fa4b7079f
previous: 5d9b301f2ee2d066f1d8307eb807945ca2826160c7a98e69e2d26cb48d9328c7
hash: 9af6377741b375f633f3ebb0ddd1917787848b82b038510d86a3d627632e51c3
...
---
entry: 217
time: 2027-01-04T16:13:07Z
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
salt: b058b8ade6e2a374f672c219
digest: 09d690adb916ffc10b1a7c680e51552d6831f925d4317fc857ce8d6ad29c91ae
previous: 9af6377741b375f633f3ebb0ddd1917787848b82b038510d86a3d627632e51c3
hash: 6d3f9755e779c209ef3d35fa3085af6cc820446d753aff97b902c79b62c81f81
...
---
entry: 218
time: 2027-01-04T16:13:07Z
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
salt: b188fbb8a6627844ea8332e7
digest: d4419859acae88a67d73ef1161e23ace0111bc448a8c4dd4dfd75ed566210273
previous: 6d3f9755e779c209ef3d35fa3085af6cc820446d753aff97b902c79b62c81f81
hash: 0ddae0e029d2ce0bb5f5ead2727c2f512e20a925ea6aff1b232bd0ba49bef274
...
---
entry: 219
time: 2027-01-04T16:13:07Z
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
salt: 93f1f0a3ed3a1cee4970ebc7
digest: 89b64c8938a5b655a89a99e78a8cfb19487edf239de4e4c753cdebbc06094985
previous: 0ddae0e029d2ce0bb5f5ead2727c2f512e20a925ea6aff1b232bd0ba49bef274
hash: a3f3d7a73cbf0027c63b7eae7b2c221fe6252f311d5659ab81118b4f1327323a
...
---
entry: 220
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: row_facts
  about: Working out each row's residual and influence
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
salt: f861bbac53ddc28a40c4fd51
digest: cd88f0cdaf69c310ca8b8ec20b13d5e63a6bcfd7fefc47cc386b07bf1e9eb41b
previous: a3f3d7a73cbf0027c63b7eae7b2c221fe6252f311d5659ab81118b4f1327323a
hash: 0eaff05ab279b39caf3276f768446c52bf10b8bffa037577cdcad512881960dd
...
---
entry: 221
time: 2027-01-04T16:13:07Z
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
salt: 67e51e1cb8c468e3a2dd2775
digest: 288fa25b8762cfa7db00a46d307c9d31c86b1277eafb7bb908964345132ef692
previous: 0eaff05ab279b39caf3276f768446c52bf10b8bffa037577cdcad512881960dd
hash: 65c6ca34006fa0c936b49a5311d8f4d9c11804d5fbbc659776c021ef216c9033
...
---
entry: 222
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: tests
  about: Testing the residuals
  value:
    normality: 0.573223189171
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
      - [normality, 0.902188793498, 0.143305797293, 0.573223189171]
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
salt: eecd5bc07645e23b0a421f46
digest: a33cd8ba06c7750bd431df9cf5c3c7db5c1861f4b902cc129663df8a5e78cad5
previous: 65c6ca34006fa0c936b49a5311d8f4d9c11804d5fbbc659776c021ef216c9033
hash: 29e6fe3cd857820f06617b5f156569901c777110907bb13cce721695c8c6772b
...
---
entry: 223
time: 2027-01-04T16:13:07Z
kind: check
body:
  name: V7-normality
  value: false
  check: Shape of the errors
  only_if: not model.exact
  when: tests.normality < significance
  read:
    model.exact: false
    tests.normality: 0.573223189171
    significance: 0.05
  source: Shapiro-Wilk test
  passed: The errors follow a bell curve well enough.
  uses: [model, tests, significance]
  stage: development
salt: ff74e74df27f15885b54432c
digest: 6a0045c76a27d9e5433ec2ecda30979ecf7110468c26e7ff2324be59030308aa
previous: 29e6fe3cd857820f06617b5f156569901c777110907bb13cce721695c8c6772b
hash: c4c6f4a243733fa486270133b2af731f6c7261cc6cd8c5243b573d97df590ea3
...
---
entry: 224
time: 2027-01-04T16:13:07Z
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
salt: 710276f146ab9c454fa6497e
digest: c588513a2e67495821bbe26db5c76a93cca7a59cd956f2919382e02a5e173269
previous: c4c6f4a243733fa486270133b2af731f6c7261cc6cd8c5243b573d97df590ea3
hash: 229ddcc0d36a49550ab159bb65ed2e153f783f8e0fc402b90efa974f1113e019
...
---
entry: 225
time: 2027-01-04T16:13:07Z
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
salt: 31928537a5b36d0b2b5713c0
digest: a7dfbe30d93791006352b69b56d93f01024a448a328ec1887249091f31100cde
previous: 229ddcc0d36a49550ab159bb65ed2e153f783f8e0fc402b90efa974f1113e019
hash: be23d9f0811bf626d400f73919b06deb1e3d337af9633cfdca45caa3d38aeb5d
...
---
entry: 226
time: 2027-01-04T16:13:07Z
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
salt: 8aa01bf9c7dccd83333edf55
digest: c0b8c538904691eec7822ac3be286e749e98be78802a5f4a95b7ab4810a48fd3
previous: be23d9f0811bf626d400f73919b06deb1e3d337af9633cfdca45caa3d38aeb5d
hash: f1aa9a5b2c461f96edf4a4cbd74b368a1e379d99bcbb12339b398cc7acf20818
...
---
entry: 227
time: 2027-01-04T16:13:07Z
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
salt: c327e983eb1a747e9595d10d
digest: 23218f2718b85ffa6cd9273e42324897d9fb62bcd5e25b20956b13d686dd0e0b
previous: f1aa9a5b2c461f96edf4a4cbd74b368a1e379d99bcbb12339b398cc7acf20818
hash: eebba7deab7e14b83302972dcfd05124ba32e8a4950a4a44b198e7b4eaba1c1d
...
---
entry: 228
time: 2027-01-04T16:13:07Z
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
salt: 107d53d549f942213422f43b
digest: a07c61216b767c05b86e8f8827c6be61e204a7bff47b79e396f5324603b55b07
previous: eebba7deab7e14b83302972dcfd05124ba32e8a4950a4a44b198e7b4eaba1c1d
hash: 91b4edb889520f860a42eea74559d7b0afb9e61c08e4537991faff8986138e15
...
---
entry: 229
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: cook_limit
  about: A row with a larger Cook's distance is influential
  value: 1
  source: Konsil's own default
  stage: development
salt: 51483228da20be110f239654
digest: 541b341b26909fe9e24f9d8d6f31a4a3091548c12ce9d3c04c56a6f4fc731d7f
previous: 91b4edb889520f860a42eea74559d7b0afb9e61c08e4537991faff8986138e15
hash: 66d5f7986241ef0dc3a74cb660e421002679f4c95f38136ad051a544bc91c544
...
---
entry: 230
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: suspects_listed
  about: How many suspect cells are listed
  value: 8
  source: Konsil's own default
  stage: development
salt: a47a4c385c0c0476e406a614
digest: b59c4f98724f359ecdde8f43c81d457a32437d574ff4605bca4f82e869abdccb
previous: 66d5f7986241ef0dc3a74cb660e421002679f4c95f38136ad051a544bc91c544
hash: 69569fd3dbc97c6f701fd3f460ef0c1ec01ac635f3d954d1f7758e361bb27020
...
---
entry: 231
time: 2027-01-04T16:13:07Z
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
salt: ed944771715509246ead398c
digest: 146624e198d3ed743ffd8bdb3c9633ecab47ed1d67a56b2ad25fcbe922df784e
previous: 69569fd3dbc97c6f701fd3f460ef0c1ec01ac635f3d954d1f7758e361bb27020
hash: 9b315db49b1db855e2c24e0fbf27a3d733b4abf24ed6e90a6c152a41c9ba1680
...
---
entry: 232
time: 2027-01-04T16:13:07Z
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
salt: 20e68aaee2af8589670bec69
digest: db43d600d6e457b9294703c850952f51d1bbdf93a566e9312a49b77665a65d6e
previous: 9b315db49b1db855e2c24e0fbf27a3d733b4abf24ed6e90a6c152a41c9ba1680
hash: 97e2a471ffc4857e24f24bf3cab8d6858f11895ec7ed0654cf2c0b3c81e9639c
...
---
entry: 233
time: 2027-01-04T16:13:07Z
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
salt: a5f28ab93e4150fbbfd37858
digest: a1d5106989043860f1e27440b5483abcf4a44d6b96f0b761bd9937d733b3787c
previous: 97e2a471ffc4857e24f24bf3cab8d6858f11895ec7ed0654cf2c0b3c81e9639c
hash: 3dea23be051c60fb8cf50152833782243347ddb30a688dd60e1162c13efaf5ed
...
---
entry: 234
time: 2027-01-04T16:13:07Z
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
salt: c03ceaf83eb72673ed64b087
digest: efebfd7fdec5160df6202b2db1254f40930f4c19001e9a8286387f739fcafa55
previous: 3dea23be051c60fb8cf50152833782243347ddb30a688dd60e1162c13efaf5ed
hash: b30d5823af06639c576a0db79e92b0a7636da6f17d543954a7fe7c5875a90515
...
---
entry: 235
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: addition_helps
  about: Whether the proposed variable clearly helps, and costs few rows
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
salt: b3abfdf959f15de7de894f45
digest: f0c72e5c97c62f1b63a06c1c32901890735c43b3236f09d81ba4773f31e90dcb
previous: b30d5823af06639c576a0db79e92b0a7636da6f17d543954a7fe7c5875a90515
hash: 319d848cf99caa24c299229e3d5b823e2674d7851a4de618c0aa2af91d6cddb2
...
---
entry: 236
time: 2027-01-04T16:13:07Z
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
salt: 5dfbc821453c929f17ff6f18
digest: ed5d4a6568fae65d58cb3f3ec46dc7acfdb3b6fc0c28668ce0ea3bdfbfc754bd
previous: 319d848cf99caa24c299229e3d5b823e2674d7851a4de618c0aa2af91d6cddb2
hash: acf42fe2cd4950281d327e7a1df701e759294c2f92de7b36ace85759cf4805a6
...
---
entry: 237
time: 2027-01-04T16:13:07Z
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
  source: Draper and Smith (1981)
  uses: [addition_helps]
  stage: development
salt: 028c464b399c346fae05c753
digest: 1a892afeae303d2a83f748fb9d855ee8569d727e84d56601557566715df706ba
previous: acf42fe2cd4950281d327e7a1df701e759294c2f92de7b36ace85759cf4805a6
hash: b269f1849d39fd5ac512f5b2a156aeb9ba4edb56691b6080e71945fc7099dcaf
...
---
entry: 238
time: 2027-01-04T16:13:07Z
kind: stage
body:
  name: validation
  title: Validation
  number: 4
  of: 4
  about: Does the equation hold elsewhere, and does it make sense?
salt: 522168a5fe5d4c3b299e3ed9
digest: ea2c267196ba4f8184ece2027356ae7d02f5159052ee2ce7592acd4de7ccac04
previous: b269f1849d39fd5ac512f5b2a156aeb9ba4edb56691b6080e71945fc7099dcaf
hash: 7da970d46d1bd7d52b6fb0a822402730c6915454d028bbeab40110b375fd5d1a
...
---
entry: 239
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: confidence
  about: Level of all intervals
  value: 0.95
  source: Konsil's own default
  stage: validation
salt: e9b2997dc30258e99cd32bd6
digest: ce4055eaaaca5c65769aee8b4d44e4685e2a1dbee2e85eece1dae6f3c52a3cef
previous: 7da970d46d1bd7d52b6fb0a822402730c6915454d028bbeab40110b375fd5d1a
hash: ab087c4efd41ecdc276247f7833beaf0b3e23a44545d4b9a7ddddfa7ae5c37c0
...
---
entry: 240
time: 2027-01-04T16:13:07Z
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
salt: fe2f8c8a865d4c43c9a2a67a
digest: 8be568f4bf116975f76d66de2e1ad3a9351aedafc297ab37b0b9de10c55fe49b
previous: ab087c4efd41ecdc276247f7833beaf0b3e23a44545d4b9a7ddddfa7ae5c37c0
hash: 28d1bc694cecc9dba699e1be9e8df44f1b975ad859c68b8b929cbfb9874483b8
...
---
entry: 241
time: 2027-01-04T16:13:07Z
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
salt: 7d304676e0a10e09bfa460c3
digest: c2bf872dd0d54b18c1adf77be793a026b9a96d95caf429de2a0194fd93c46f42
previous: 28d1bc694cecc9dba699e1be9e8df44f1b975ad859c68b8b929cbfb9874483b8
hash: 9c644b7f37a90d57af95b25ba9aa71066d252d8d3b3b1d81ce7df9c4d464a4da
...
---
entry: 242
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: slopes
  about: The predictors whose effect has one direction
  value: [x1, x2]
  formula: list(estimates.column, where=known(column))
  read:
    list(estimates.column, where=known(column)): [x1, x2]
  uses: [estimates]
  stage: validation
salt: f171e164ea49514df8dbd58f
digest: 7f4c888d5857edb973eb3a9799a76e845b3deb70588acdc34e253c25749b5558
previous: 9c644b7f37a90d57af95b25ba9aa71066d252d8d3b3b1d81ce7df9c4d464a4da
hash: ff684c9ec3ce06b36b618ffd15d74eea36643aac5a78eed9f41810c86492e42b
...
---
entry: 243
time: 2027-01-04T16:13:07Z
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
salt: 5c54e49ba389f4bf2ac59621
digest: 80f7d5d23f27b98f354e2c27a5516a5057e8961c15cb23cc5a3ab2c0ac92bea1
previous: ff684c9ec3ce06b36b618ffd15d74eea36643aac5a78eed9f41810c86492e42b
hash: 75fd35235a446a8e815ea0de39073bcd60bd92e7844c1be1173b4f2b8ca2bb33
...
---
entry: 244
time: 2027-01-04T16:13:07Z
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
salt: 624ffae23452cecd58afb20e
digest: e457b3a85147ff8df6978a49791b881169130aa89b3bb3307025d15552d8d987
previous: 75fd35235a446a8e815ea0de39073bcd60bd92e7844c1be1173b4f2b8ca2bb33
hash: 5cd7469323066179380ecb86751b5e3a5fa58d0b9dcbaa7ca1d1d1a8c1a1da0e
...
---
entry: 245
time: 2027-01-04T16:13:07Z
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
salt: dd1eb239aa9ac652f53af3c4
digest: 99456f4a40ff14b3a15c1aa9c10508575c35bc3a7c45bed00f77769b9488986b
previous: 5cd7469323066179380ecb86751b5e3a5fa58d0b9dcbaa7ca1d1d1a8c1a1da0e
hash: 4e3deb819c638c779a11def95da16d50c7be01788122ae100d411181fc0ec945
...
---
entry: 246
time: 2027-01-04T16:13:07Z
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
salt: 9b0fb410fecfd078d81f62da
digest: 0740cb16807699b918cdac872538fd9b6ce1fe6ead1d58126a32bdb272d5992d
previous: 4e3deb819c638c779a11def95da16d50c7be01788122ae100d411181fc0ec945
hash: ca0d6a11e87d9dbe4f8d7620a68c38bd188ffe5a16ddcd3fdb7dfe50c4cb2849
...
---
entry: 247
time: 2027-01-04T16:13:07Z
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
salt: e2ac531231fc80fe90e48fd8
digest: 52425843ae6f3fa1338cc46e9c0ebe08ee7077ab6e8b80f53d30a98193c64d5c
previous: ca0d6a11e87d9dbe4f8d7620a68c38bd188ffe5a16ddcd3fdb7dfe50c4cb2849
hash: bcb67fe694c114a6225cb36f122201c36efe99e1aebda56c9b81626e01259f3c
...
---
entry: 248
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: sensible
  question: Do the terms of this equation make sense, with nothing important forgotten?
  value: null
  meaning: I don't know
  by: recommendation
  stage: validation
salt: c591c911e03873dfd7889659
digest: 8f5e7fcf161d2d3cfc4ab408b5bddd4bdab6c71eb9a15e353ff45d5fb4a66244
previous: bcb67fe694c114a6225cb36f122201c36efe99e1aebda56c9b81626e01259f3c
hash: 9734eed03378644b9014038e357e1adcf272829197c6fd4be18871b8caa9a822
...
---
entry: 249
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: usual_review
  about: Time until a model is reviewed
  value: 12
  unit: months
  source: Konsil's own default
  stage: validation
salt: b67bc0cda438c0cae7cf0a3c
digest: 6ca338c428b5764a4224065a11ca46e72b5df22c35d5e020cb6e797ab24f9aea
previous: 9734eed03378644b9014038e357e1adcf272829197c6fd4be18871b8caa9a822
hash: eebf54d12ab2f083adc603c465d934a2446ddd5487f1a09b08362b55e9824278
...
---
entry: 250
time: 2027-01-04T16:13:07Z
kind: answer
body:
  name: review_months
  question: After how many months should the model be reviewed?
  value: 12
  meaning: 12 months
  by: recommendation
  recommended: 12
  because: Conditions drift, and a new effect can be slow to show.
  source: Draper and Smith (1981)
  uses: [purpose, usual_review]
  stage: validation
salt: e6a64a1efa3a2bff5260e555
digest: 64b6c3137e8c75296d9b41620ca2768dc777e65b9cca059cf0eb410ea313a798
previous: eebf54d12ab2f083adc603c465d934a2446ddd5487f1a09b08362b55e9824278
hash: bcca95bdea44de85d5e19544ebd6a8ca65965c0bd5278cc8da471856b72c5a56
...
---
entry: 251
time: 2027-01-04T16:13:07Z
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
salt: 4060702dc347955b6472f69c
digest: 36628be4086c45084e8aa159991dfbfe0dbacdfe6061d583577afcd49f35d22c
previous: bcca95bdea44de85d5e19544ebd6a8ca65965c0bd5278cc8da471856b72c5a56
hash: 369a8530b4285800d75b900a3617ceeffbf7c504cc80ce7406e14c0e07e53717
...
---
entry: 252
time: 2027-01-04T16:13:07Z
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
salt: ad3e7096dc9d0da14ace7c7a
digest: df8085b76ced87b9c37ba8a9011934bdfb69d1bf4138abecf7b2f0a896ded882
previous: 369a8530b4285800d75b900a3617ceeffbf7c504cc80ce7406e14c0e07e53717
hash: eac1a7432949c6e76a2cc22e90452a192b6a13bf7b7145e175e681e06441e4ac
...
---
entry: 253
time: 2027-01-04T16:13:07Z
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
salt: 3096853615ce8b4e4ccf1ec7
digest: 0f8f00f37ead11dc1fa8fd51a7add1532e6a6c3a6f55b9505e70d1631ff14568
previous: eac1a7432949c6e76a2cc22e90452a192b6a13bf7b7145e175e681e06441e4ac
hash: a80a32eebd9d3b436bfe5ec0077e5e8dca104ac97e7a4e794ec0517f7083aed6
...
---
entry: 254
time: 2027-01-04T16:13:07Z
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
salt: fae782b6a739ab76e312447a
digest: c11165e5c6f90155088b0ca7a66093f493c8d4617f52345c30a0cce321a94cc4
previous: a80a32eebd9d3b436bfe5ec0077e5e8dca104ac97e7a4e794ec0517f7083aed6
hash: 8a018c100418e4a16076061057b1c2b276c4ddacbbfaf4c6200c1f8252784b65
...
---
entry: 255
time: 2027-01-04T16:13:07Z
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
salt: cb7894ecf541d606efed21af
digest: 23f894b0f6dbf4ceb744ef6911b8c646c7ae006d5c02800ceb95dfd6bcabd12a
previous: 8a018c100418e4a16076061057b1c2b276c4ddacbbfaf4c6200c1f8252784b65
hash: dcc46afb81eeb909041c543c19f60f7055abe576ccf3fdbadae366f669054ccb
...
---
entry: 256
time: 2027-01-04T16:13:07Z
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
salt: a453e43f7fb115edd213805a
digest: 16c84d927f1fd522b0a9facc64d09a6f6f0612e4658ead32f3df0232739bec9b
previous: dcc46afb81eeb909041c543c19f60f7055abe576ccf3fdbadae366f669054ccb
hash: 56788afaa79e23ca708214722f3f1a1acb61b25e9d3c69cfa8c2a789497ec29a
...
---
entry: 257
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: dominant_share
  about: One row dominates PRESS above this share
  value: 0.25
  source: Konsil's own default
  stage: validation
salt: 7a4328cfb20f4455e253d99a
digest: b9a4cee0181921fdac3af19a167f0154ce8951487261d095449c2e69f0dfef6b
previous: 56788afaa79e23ca708214722f3f1a1acb61b25e9d3c69cfa8c2a789497ec29a
hash: 3be892993afd552cfb6041fdf9faa6e0b721d5866b563f155cbb0845db9f9b0c
...
---
entry: 258
time: 2027-01-04T16:13:07Z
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
salt: 173e9f8018c0f3ad9d4d9f6c
digest: 90c06b48c5fcf4d7ffb729cf412c2240f83d81c2a1cc8189e763e8a637e3a0ec
previous: 3be892993afd552cfb6041fdf9faa6e0b721d5866b563f155cbb0845db9f9b0c
hash: 01de42235a0ea554a833111a97dddae220d5b646cca867e93fed6c49f7550188
...
---
entry: 259
time: 2027-01-04T16:13:07Z
kind: parameter
body:
  name: split_spare_rows
  about: A split in half needs this many rows beyond twice the coefficients
  value: 25
  source: Snee (1977)
  stage: validation
salt: 06e938847e91472bdc932970
digest: 4cef2a4c35c7429e50c98217dfb3751a1c41c7ea5df79ef5d86f17d01c0b1134
previous: 01de42235a0ea554a833111a97dddae220d5b646cca867e93fed6c49f7550188
hash: da2bfe03de23218ee2017408ddb604b8fcba49fbc1bcde29921b6cdb0cdf65dd
...
---
entry: 260
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: can_split
  about: Whether there are enough rows to split them in half
  value: false
  formula: model.rows > 2 * model.coefficients + split_spare_rows and count(selected_terms) > 0
  read:
    model.rows: 13
    model.coefficients: 3
    split_spare_rows: 25
  uses: [model, split_spare_rows]
  stage: validation
salt: a04aac92fda804ef6dfa4f5d
digest: 022132a3f3d6e5f46b2a1d4f4555b50ad1c1c84b8a29f0aa4b2ca1e924439f83
previous: da2bfe03de23218ee2017408ddb604b8fcba49fbc1bcde29921b6cdb0cdf65dd
hash: c1cbc4d03b9ff7c0d053203d81d3111ad97ec472178c38fb1d0d5aeef5bba24d
...
---
entry: 261
time: 2027-01-04T16:13:07Z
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
salt: ba85e505d999c02d982ea98d
digest: 082be4cbb60aa3dc2cb5c5e6ef3cfebacf6d9c90661570238aa8e9f19e4e2489
previous: c1cbc4d03b9ff7c0d053203d81d3111ad97ec472178c38fb1d0d5aeef5bba24d
hash: 2c5b2db5623d9979bdb686faa9a3b124d3e95d61f04dccd8d2de7126fdf49acb
...
---
entry: 262
time: 2027-01-04T16:13:07Z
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
salt: b40b4b6db04156bbc2fa2f97
digest: ae01099446652e900abec1b508a2ae619bbe58d2391b6005cd267bc003a3e7ff
previous: 2c5b2db5623d9979bdb686faa9a3b124d3e95d61f04dccd8d2de7126fdf49acb
hash: fb7f6b4735558d0597ceb36efce102651800128c6517a2c4b13c3274a0125d64
...
---
entry: 263
time: 2027-01-04T16:13:07Z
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
salt: 415fa24377116c22752d8fea
digest: 6441b4dc2e0fe3b1d2436fe049bbaeec978218742bef594a483f6f29d1bd9e2c
previous: fb7f6b4735558d0597ceb36efce102651800128c6517a2c4b13c3274a0125d64
hash: 5d71bab2ee1c7f0223302ad5400d2f37ec91d5c73d73f6fd3916eaef4b0cdf9d
...
---
entry: 264
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: collinearity
  about: Measuring the overlap among the chosen terms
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
salt: 01322da8a1e6a21e5dbae8ec
digest: 4ff7cf0047a5c94f2b3e3b35292ca8d15b8d296d7b947ab5356df12e52250ae5
previous: 5d71bab2ee1c7f0223302ad5400d2f37ec91d5c73d73f6fd3916eaef4b0cdf9d
hash: 2ff5d2918a9ef38ec84431a26717d7a0da6b52b05e5ff514e5d59c47c6f7a289
...
---
entry: 265
time: 2027-01-04T16:13:07Z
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
salt: 0b5bf89252964f2dd3c58548
digest: d4fd688a48b6ea2cfbb34a653851c8f475f7bfd2fd697a0ea7ae7efd561119f6
previous: 2ff5d2918a9ef38ec84431a26717d7a0da6b52b05e5ff514e5d59c47c6f7a289
hash: fa4b3104e8684a2495e53fe7e195ecf21922cb1bc845ef92404100d3e266b14c
...
---
entry: 266
time: 2027-01-04T16:13:07Z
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
salt: 833dda71a64be76733ab0360
digest: 00b3c9f3bb02b1f5a78db05169c0a4941c9199f0010b351bbb9a4bcc944e5888
previous: fa4b3104e8684a2495e53fe7e195ecf21922cb1bc845ef92404100d3e266b14c
hash: 28ca7d936e4f85ef43f1c778d6cd7b2eefdf463eaf36dd51d4c5b66ae35b87af
...
---
entry: 267
time: 2027-01-04T16:13:07Z
kind: action
body:
  name: twins
  about: Looking for terms that move together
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
salt: b7e56a54add2f175642c3810
digest: 62d97f069ae5b05f71214bb00eb7c277eeec6abe04ad36ad5f53b7c910f6c2ed
previous: 28ca7d936e4f85ef43f1c778d6cd7b2eefdf463eaf36dd51d4c5b66ae35b87af
hash: 6d77a872091aa8941e25e81ccc2445f018cebeb674a0703963d33f63a3c7cec9
...
---
entry: 268
time: 2027-01-04T16:13:07Z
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
salt: c5f000c7114fed290fdbd0b3
digest: 91e53edcafde3f5ce07762842f4803dec07e5d994a56a3d8e0736a4ee12829fc
previous: 6d77a872091aa8941e25e81ccc2445f018cebeb674a0703963d33f63a3c7cec9
hash: 5da5e23d826e403378db77bda03fdf8e4d7157531403799614b4f19584fdbab1
...
---
entry: 269
time: 2027-01-04T16:13:07Z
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
salt: e999203a2a79b47eca848a34
digest: 83c02d6ffd39f94a342d062ee5aef10ab9bd3ba1eb9c57f3e2e6eb70c645dc50
previous: 5da5e23d826e403378db77bda03fdf8e4d7157531403799614b4f19584fdbab1
hash: ffc66379543d727b61fd5bbbc7199a8e86a0c114bdf88f64da9b6942fd3c1f05
...
---
entry: 270
time: 2027-01-04T16:13:07Z
kind: value
body:
  name: left_out
  about: The predictors that the model does without
  value:
    columns: [name, correlation, minimum, maximum, distinct, skewness]
    rows:
    - [x3, -0.534670675491, 4, 23, 9, 0.610640625]
    - [x4, -0.821305037201, 6, 60, 11, 0.329596667678]
  formula: rows(base.terms, where=name in candidates - predictors and known(minimum))
  uses: [base, candidates, predictors]
  stage: validation
salt: 9b609d30d5ca74f294dea023
digest: e1d422c3060d84fb4654b8480ff2710d67ac017447906a03e5a818304577fe92
previous: ffc66379543d727b61fd5bbbc7199a8e86a0c114bdf88f64da9b6942fd3c1f05
hash: ea3ce79fc5e364207bf1179851914876fbc5591104b388ce8bd389d467811692
...
---
entry: 271
time: 2027-01-04T16:13:07Z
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
salt: 48c9091383aee81526da8f0a
digest: 38f0f6ec1c6d533159c33d4ab51851b50d4289d84bffe1b6ed7615ac56dc8099
previous: ea3ce79fc5e364207bf1179851914876fbc5591104b388ce8bd389d467811692
hash: 137e722f883fc711218d663bf275a70c9298a662b55319c6a888ee94d7f5ae33
...
---
entry: 272
time: 2027-01-04T16:13:07Z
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
  source: Draper and Smith (1981)
  stage: validation
salt: 5d816937d8c131ae8dab13c6
digest: eee3736077e0b21eb7a9fdb5d0f4916eaedafddae5141d9d1fca4a74585f47ac
previous: 137e722f883fc711218d663bf275a70c9298a662b55319c6a888ee94d7f5ae33
hash: 785f9e9dd58fadf00cc497ee22fda95796dfedcb8fdb72090cdbd5029ce0680f
...
---
entry: 273
time: 2027-01-04T16:13:07Z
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
salt: 99570db5a44112a101ab5ffa
digest: 23d3800fab1d8aa81b6ff40cfa404f3c5ae97d9758722f82901e47481b73aeb3
previous: 785f9e9dd58fadf00cc497ee22fda95796dfedcb8fdb72090cdbd5029ce0680f
hash: 4cfc6be0f6077afa196281fc7d1fec617db0c679228160cf50d798c2a261aace
...
---
entry: 274
time: 2027-01-04T16:13:07Z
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
    uneven: false
    formula: heat = 52.577 + 1.4683 × x1 + 0.66225 × x2
    purpose: prediction
    error: 3.1070253911
    today: '2027-01-04'
    review_months: 12
  uses: [model, tests, significance, equation, purpose, error_on_new_data, today, review_months]
  stage: validation
salt: 690bc235278f9785d38b46cd
digest: 8956038d4d7057badd0452dc8553f00812ffd35c904ad6c22f0e1d231010cc00
previous: 4cfc6be0f6077afa196281fc7d1fec617db0c679228160cf50d798c2a261aace
hash: 4ec51eb894dd5b761105745ca36185538285de2dcc39f888d82dc44656279f01
...
---
entry: 275
time: 2027-01-04T16:13:08Z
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
salt: 6df0bbdbc4198adfefd20e52
digest: 79e65d3c70d34319b575db78b925bd5cbae8ff6908542e621921b4d1f8b2ef04
previous: 4ec51eb894dd5b761105745ca36185538285de2dcc39f888d82dc44656279f01
hash: 785d998f0af7fe5fe67cad0af64ce0417fa46ca78b186b64b82a5e454c1c8ac6
...
---
entry: 276
time: 2027-01-04T16:13:08Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 5539894d52b2e6f21444e2f3e808c2932d8a7f2051791f378b419bb276e2cb33
  pages:
    report.html: 6507fb3ce5f3e15bfc9b20a33feb767f33232200c59b3f54444c5ca76c049316
salt: e1362937d867a73f643d7d26
digest: d63e78fb3256d48afcb7230cd5ae53004daf91b51af08c2869f6e05fe0cb0a0a
previous: 785d998f0af7fe5fe67cad0af64ce0417fa46ca78b186b64b82a5e454c1c8ac6
hash: 9b79f68c5ef011c7c41745e1ed3be28e6107c5efec61d4c37e0ddaa03879d530
...
