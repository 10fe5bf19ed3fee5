---
entry: 1
time: 2027-01-04T16:13:10Z
kind: opened
body:
  format: 1
  plan: typology
  title: Finding types of object
  date: '2027-01-04'
  mode: defaults
  seed: 0
  versions:
    python: 3.11.7
    konsil: 0.1.0
    experta: 1.9.4
    numpy: 2.4.6
    scipy: 1.17.1
    pandas: 3.1.2
  files:
    knowledge/plan.yaml: a712b052466a41a5cd4315880bb12b8715ff698d758fa244520a581084dd8c16
    knowledge/1-layout.yaml: c35d2a563f55c8593c7b98a629e3eef1466d07d8b5752c5d6d19e8f348723013
    knowledge/2-features.yaml: 9c41b17e9b649bb1874ab914d4b92248968b67f0fde019e7f5d64267898f989f
    knowledge/3-search.yaml: 5bd443d9a3ce8866ca4179a40540c26fd64f4771bcf36e4c8c5bb9ccd455efd6
    knowledge/4-review.yaml: e7d6b9ae351b67c8fbe538ea0d1d024cbc7d6469fa737ee578a1642253038f0e
    knowledge/5-report.yaml: 6c761ed01c11f7992959e587252218bdc193d021590c8e0277fd35b2fbbfb0f8
    knowledge/thresholds.yaml: d7cbf1b5454f6b1af74953f01687f3e58146f773d3a795739e53a48ece61840e
salt: a32a702d98fa9815f4f01c45
digest: 7778ef64abedd1474c729307cfc83bd589466b61f0c823d4e6e35ea578a1ef42
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: fa5d2727d2318e1dc3adb996b6cda814380a007d25c45d696e2b2f281cdf3baa
...
---
entry: 2
time: 2027-01-04T16:13:10Z
kind: data
body:
  file: townships.csv
  rows: 16
  columns: 10
  files:
    data/townships.csv: d5b8d5e763c5a9e0f14ebcb2a549c5ad28a4dc3ab487c932e246adacb291cba3
salt: 7ff825980e1603fb7ef5d080
digest: 08cc6f2ea6f69699758b87605661cb9aa3ce4c02c9678eb33442674f5707c956
previous: fa5d2727d2318e1dc3adb996b6cda814380a007d25c45d696e2b2f281cdf3baa
hash: f55973966a3e514b62ecbd6138f80d0883cffb827decc2b793dd2b4c3f14e508
...
---
entry: 3
time: 2027-01-04T16:13:10Z
kind: stage
body:
  name: table
  title: The table
  number: 1
  of: 3
  about: What are the objects, and what counts as a feature that is present?
salt: d58f63f6a6c155742fd81466
digest: 2cd71789081fced05ecfdcc27a3501f018d04eb43932667e2d57c1138bc689ca
previous: f55973966a3e514b62ecbd6138f80d0883cffb827decc2b793dd2b4c3f14e508
hash: bc529497a4d204e91e731fdda21fd6e3362cd20e07fdc403afece9dff7cdf65f
...
---
entry: 4
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: present_marks
  about: Marks that say "present"; the last four are from the Braun-Blanquet scale of plant cover
  value: [x, х, ×, +, '*', •, ●, ✓, ✔, 'yes', y, 'true', present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b, 2m]
  source: Konsil's own default
  stage: table
salt: b08bf8e484bfde74661dd8af
digest: 2f4cdaf5233f192f2ad1b8934cd4b0e168c99b137ebbd9606f8d18d4e69cdf59
previous: bc529497a4d204e91e731fdda21fd6e3362cd20e07fdc403afece9dff7cdf65f
hash: aa347485148e9189d20a2dd97b837137bcded23d7aca1d48cddf35d7b03e1392
...
---
entry: 5
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: absent_marks
  about: Marks that say "absent"
  value: ['-', –, —, --, ., ·, 'no', n, 'false', absent, nein, non, нет, hayır, xeyr]
  source: Konsil's own default
  stage: table
salt: e14308b47a1558411f7e6667
digest: 138075460cc190d30a921e0611660eb293994fc7574e3042f9cd809c49c58d27
previous: aa347485148e9189d20a2dd97b837137bcded23d7aca1d48cddf35d7b03e1392
hash: f7ac1adaea61d50ffa01946e20857eb1c64419697a729af0b9e2e86e33bb254d
...
---
entry: 6
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: unknown_marks
  about: Marks that say "not known"
  value: ['?', '??', unknown, NA, n/a, n.a., ND, n.d., NaN]
  source: Konsil's own default
  stage: table
salt: 700835719e6d8b7f008dafa7
digest: 3657d8e2d9abc8d80c053511899a4f182d52915739ab513fb865d3f0127f9185
previous: f7ac1adaea61d50ffa01946e20857eb1c64419697a729af0b9e2e86e33bb254d
hash: 2a565d1131454779d880249bb1b6019586340ebba0d7c84b8989334617c4ba0e
...
---
entry: 7
time: 2027-01-04T16:13:10Z
kind: action
body:
  name: marks
  about: The marks for present and absent
  value: a Marks
  action: typology.marks
  inputs:
    present: [x, х, ×, +, '*', •, ●, ✓, ✔, 'yes', y, 'true', present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b, 2m]
    absent: ['-', –, —, --, ., ·, 'no', n, 'false', absent, nein, non, нет, hayır, xeyr]
    unknown: ['?', '??', unknown, NA, n/a, n.a., ND, n.d., NaN]
  uses: [present_marks, absent_marks, unknown_marks]
  stage: table
salt: a6ad1abb57a501e84a1550fb
digest: 3dab2f0832e40fe4e8d78d4945e6b435c2fe7afa84722467815be9e212c27fff
previous: 2a565d1131454779d880249bb1b6019586340ebba0d7c84b8989334617c4ba0e
hash: aedc30f140e3866edbd1495d6b81882af44097bd584c1faf4cec7d29543f233e
...
---
entry: 8
time: 2027-01-04T16:13:10Z
kind: action
body:
  name: glance
  about: Looking at the first columns
  value:
    columns: 10
    different_pairs: 1
    leading:
      columns: [name, position, levels, different, pairs, filled, marks, words]
      rows:
      - [township, 1, 16, 1, 1, 1, 0.125, 0.875]
      - [high_school, 2, 2, 0.125, 0.1875, 1, 1, 0]
      - [agricultural_coop, 3, 2, 0.125, 0.1875, 1, 1, 0]
      - [railway_station, 4, 2, 0.125, 0.1875, 1, 1, 0]
      - [one_room_school, 5, 2, 0.125, 0.25, 1, 1, 0]
      - [veterinary, 6, 2, 0.125, 0.125, 1, 1, 0]
  action: typology.glance
  inputs:
    data: data
    marks: marks
  uses: [data, marks]
  stage: table
salt: 665dab2cd2580480234eec61
digest: 0c8dfc1adf882c8a15759e086c194d1c50809a4eed8037e65b86c69fc8fb0d1c
previous: aedc30f140e3866edbd1495d6b81882af44097bd584c1faf4cec7d29543f233e
hash: cac7c67613f527164cd1e97cd151118fd90e4874add3cd1ffde89c9c282ee919
...
---
entry: 9
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: names_differ
  about: A column of words can name the objects if over this share of them differ
  value: 0.5
  source: Konsil's own default
  stage: table
salt: da93ab162f0a0d728071d716
digest: 62a10286bc19de47af8530e3561d990a4d55a053ecf02b13b74705f5904e70b6
previous: cac7c67613f527164cd1e97cd151118fd90e4874add3cd1ffde89c9c282ee919
hash: 2c6406eeb6fbede481fb4f3e889c15eb15216a1f7cfa57aed5c44f21287fd7aa
...
---
entry: 10
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: leading
  about: What the first columns hold
  value:
    columns: [name, position, levels, different, pairs, filled, marks, words, holds_names]
    rows:
    - [township, 1, 16, 1, 1, 1, 0.125, 0.875, true]
    - [high_school, 2, 2, 0.125, 0.1875, 1, 1, 0, false]
    - [agricultural_coop, 3, 2, 0.125, 0.1875, 1, 1, 0, false]
    - [railway_station, 4, 2, 0.125, 0.1875, 1, 1, 0, false]
    - [one_room_school, 5, 2, 0.125, 0.25, 1, 1, 0, false]
    - [veterinary, 6, 2, 0.125, 0.125, 1, 1, 0, false]
  formula: glance.leading
  columns:
    holds_names: (words > names_differ and different > names_differ and filled > names_differ) or (this.marks < names_differ
      and different >= numbered_names and filled >= numbered_names and (position == 1 or (position == 2 and starts_with_words
      and different >= nearly_all)))
  uses: [glance, names_differ]
  stage: table
salt: 889b883f3d66dfa5fff12af2
digest: afb4714b81bfcc807193927440a44ac16794cae8c4e00afebe315998d31f08ad
previous: 2c6406eeb6fbede481fb4f3e889c15eb15216a1f7cfa57aed5c44f21287fd7aa
hash: 6632ff57afde8c266bd35f73586d07bd52192dfb93d5298e0a6bbcde995cf995
...
---
entry: 11
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: looks_like_list
  about: Whether the first two columns look like pairs of an object and a feature
  value: false
  formula: surely(any(leading.marks < names_differ, where=position == 2)) and (glance.columns == 2 or ( glance.columns
    <= widest_list and glance.different_pairs > names_differ and all(leading.different < nearly_all, where=position <=
    2) and all(leading.marks < names_differ, where=position <= 2) and count(leading.marks >= nearly_all and leading.filled
    > 0) <= 1 and (any(leading.words > names_differ, where=position == 2) or (glance.columns == 3 and glance.different_pairs
    >= nearly_all))))
  read:
    any(leading.marks < names_differ, where=position == 2): false
  uses: [leading, names_differ]
  stage: table
salt: 2ad86e9883b5eaa2e96d05a7
digest: 4035ac9fec62e6a8b587e35b3b3cf8ff5865c20997cf430655e79210103fee91
previous: 6632ff57afde8c266bd35f73586d07bd52192dfb93d5298e0a6bbcde995cf995
hash: 3264b18118c111c7f2891c3d26c2b01909760e329a8d0c3cbd8ecbaa83683d0f
...
---
entry: 12
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: widest_list
  about: Most columns in a table that is taken for a list of objects and features
  value: 8
  source: Konsil's own default
  stage: table
salt: 65f2901a9282131cc76dd79a
digest: 679651f72ed4940998f66252077f4977455a648d3ca84c854a3b55e709934752
previous: 3264b18118c111c7f2891c3d26c2b01909760e329a8d0c3cbd8ecbaa83683d0f
hash: 0bafebbc0bdbedd321187f54eaf759bb7649e3b308b3235246b704c929c81dd3
...
---
entry: 13
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: list_comes_second
  about: Whether pairs of an object and a feature follow a first column of serial numbers, or of sites
  value: false
  formula: glance.columns <= widest_list and any(leading.words > names_differ, where=position == 3) and any(leading.pairs
    >= nearly_all and (leading.pairs > glance.different_pairs or starts_with_serial), where=position == 2) and all(leading.different
    < nearly_all and leading.marks < names_differ, where=position == 2 or position == 3) and any(leading.levels > most_levels,
    where=position == 2 or position == 3) and count(leading.words < names_differ and leading.filled > 0, where=position
    > 3) <= 1
  read:
    glance.columns: 10
    widest_list: 8
  source: Konsil's own default
  uses: [glance, widest_list]
  stage: table
salt: d72b94cca4d4a9c9a384ac85
digest: 317abd99672ad6d84f92f8e1009851bda939a78bfb606c9872c022c25cb722a6
previous: 0bafebbc0bdbedd321187f54eaf759bb7649e3b308b3235246b704c929c81dd3
hash: df243090b073a60c8c454032449d9f982f8b9ec3226061d40943646026890589
...
---
entry: 14
time: 2027-01-04T16:13:10Z
kind: answer
body:
  name: layout
  question: How is your table laid out?
  value: rows
  meaning: rows (a row for each object, and a column for each feature)
  by: recommendation
  recommended: rows
  because: This is the usual form. Konsil cannot tell objects from features by the cells.
  uses: [looks_like_list, list_comes_second]
  stage: table
salt: a993d204590b7b48b17ce7f4
digest: 304f9c75968b61f02b8b70b95d7647f1384545f0d1f8eb6f4e219e380b717d99
previous: df243090b073a60c8c454032449d9f982f8b9ec3226061d40943646026890589
hash: b212b6c7b2d664cd6956101319d5398047d22f47453900736e580c2aa4378cb0
...
---
entry: 15
time: 2027-01-04T16:13:10Z
kind: answer
body:
  name: name_column
  question: Which column names the objects?
  value: township
  meaning: township
  by: recommendation
  recommended: township
  because: It is the first column that looks like names.
  uses: [leading, layout]
  stage: table
salt: 7dd2ebff39e7f3133b869662
digest: 30f9448d049079aa352e455d0f2138437e7f6e76282d5e238309dc55f1fbec3c
previous: b212b6c7b2d664cd6956101319d5398047d22f47453900736e580c2aa4378cb0
hash: a25c750c98baeb519dbf61111f0bb6cf9f13d225b5257bb031c7137cb4ec97af
...
---
entry: 16
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: total_names
  about: Names of a row or a column that only adds up the others
  value: [total, totals, sum, summe, gesamt, итого, всего, toplam, cəmi]
  source: Konsil's own default
  stage: table
salt: ca11c4e703045681bea08736
digest: d620565ab5551d5a30078cbfde50be22dd8a3ec09eafe925e6333b13882772d4
previous: a25c750c98baeb519dbf61111f0bb6cf9f13d225b5257bb031c7137cb4ec97af
hash: db866432e36168c82ce2b72d54081a6aeb675a3bfe8223cd852b9c4f0b88bb96
...
---
entry: 17
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: longest_mark
  about: If a column holds one other word and it is no longer than this, it is a mark that Konsil does not know
  value: 2
  unit: letters
  source: Konsil's own default
  stage: table
salt: bd9561075261cacdcd011be5
digest: 9981435aa3e2d22bd0fded0c7c87b350a72e5718cb627e15b96e786a2c094603
previous: db866432e36168c82ce2b72d54081a6aeb675a3bfe8223cd852b9c4f0b88bb96
hash: 1bcebc728661bb78464f2857f772857e3c490c2874e2933f80145d8022db3967
...
---
entry: 18
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: one_row_each
  about: If a list has at least this many objects for each row, a cell is split into several features
  value: 0.8
  source: Konsil's own default
  stage: table
salt: 72ba0027e2bbf88265c30a1a
digest: 4b82856c64136149b85235eddc8905d1c95e72d0cc39982a0bf9801377fbe0f6
previous: 1bcebc728661bb78464f2857f772857e3c490c2874e2933f80145d8022db3967
hash: ab1b07ed7d2d93cae1493ec22828a0a3d90614123767f9694e1c548896f6c66c
...
---
entry: 19
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: other_leading
  about: The first columns, without the one of names
  value:
    columns: [name, position, levels, different, pairs, filled, marks, words, holds_names]
    rows:
    - [high_school, 2, 2, 0.125, 0.1875, 1, 1, 0, false]
    - [agricultural_coop, 3, 2, 0.125, 0.1875, 1, 1, 0, false]
    - [railway_station, 4, 2, 0.125, 0.1875, 1, 1, 0, false]
    - [one_room_school, 5, 2, 0.125, 0.25, 1, 1, 0, false]
    - [veterinary, 6, 2, 0.125, 0.125, 1, 1, 0, false]
  formula: rows(leading, where=possibly(name != name_column))
  uses: [leading, name_column]
  stage: table
salt: ecf154eae0826655641aba0c
digest: 8086ea89df575feb3ff3fdf92c0fd5132218446c62b7974c6a448236b43f92d1
previous: ab1b07ed7d2d93cae1493ec22828a0a3d90614123767f9694e1c548896f6c66c
hash: f01cd115d30fef51126d053bc7f24eb732718aab6a3867aae98132c20ce986e0
...
---
entry: 20
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: feature_column
  value: null
  unknown_because:
  - feature_column did not need to be asked.
  read:
    layout: rows
    best(other_leading.name, by=position, where=layout == 'list' and (position > 1 or not list_comes_second)): null
  not_asked: It is asked only if layout == 'list'.
  uses: [layout, other_leading]
  stage: table
salt: 8f90ecf8a15986c853dd690d
digest: 818e6d6b366933a2d3d0038b16d8f1c68b5cafcd87d3e54de2776ea4ef4a226b
previous: f01cd115d30fef51126d053bc7f24eb732718aab6a3867aae98132c20ce986e0
hash: 4d6b70dd087356449de78453580eb089e75698f74f7d78f4ad0711c99f9208e8
...
---
entry: 21
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: amount_column
  value: null
  unknown_because: [amount_column did not need to be asked.]
  read:
    layout: rows
    ? best(other_leading.name, by=position, where=layout == 'list' and position > 1 and possibly(name != feature_column)
      and filled > 0 and words < names_differ)
    : null
  not_asked: It is asked only if layout == 'list' and glance.columns > 2.
  uses: [layout, other_leading]
  stage: table
salt: 4f0eebd9d689f88f3fcee59c
digest: dbcf0d83e2a8c6dd4763f86bebbd90c6f5cb1a7cb15c00a25b202c58dbbf3c1b
previous: 4d6b70dd087356449de78453580eb089e75698f74f7d78f4ad0711c99f9208e8
hash: 273614a39be358f52ac5adff1640027ff5dc2d800f18152c9cf1b3b162988f04
...
---
entry: 22
time: 2027-01-04T16:13:10Z
kind: action
body:
  name: reading
  about: Reading the objects and their cells
  value:
    objects: 16
    repeated_objects: []
    repeated_columns: []
    unnamed_rows: []
    totals: []
    respelt: []
    numbers_on_top: 0
    header_is_listed: false
    columns:
      columns: [name, holds, blanks, absences, unclear, different, nonzero, median]
      rows:
      - [high_school, marks, 0, 14, 0, 2, 0.125, null]
      - [agricultural_coop, marks, 0, 10, 0, 2, 0.375, null]
      - [railway_station, marks, 0, 14, 0, 2, 0.125, null]
      - [one_room_school, marks, 0, 7, 0, 2, 0.5625, null]
      - [veterinary, marks, 0, 10, 0, 2, 0.375, null]
      - [no_doctor, marks, 0, 7, 0, 2, 0.5625, null]
      - [no_water_supply, marks, 0, 14, 0, 2, 0.125, null]
      - [police_station, marks, 0, 13, 0, 2, 0.1875, null]
      - [land_reallocation, marks, 0, 10, 0, 2, 0.375, null]
  action: typology.read
  inputs:
    data: data
    marks: marks
    layout: rows
    totals: [total, totals, sum, summe, gesamt, итого, всего, toplam, cəmi]
    longest_mark: 2
    one_row_each: 0.8
    name_column: township
    feature_column: null
    amount_column: null
  uses: [data, marks, layout, total_names, longest_mark, one_row_each, name_column, feature_column, amount_column]
  stage: table
salt: dd0f04ed93bbca46d76380a2
digest: 5bbb9905554101daa80dc7be2ef7a4e2acb327b5b762157020553dac9a8ded29
previous: 273614a39be358f52ac5adff1640027ff5dc2d800f18152c9cf1b3b162988f04
hash: 961caa320640de77da64718a653194e082de9e69875993f4928c39a10f4a253e
...
---
entry: 23
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: header-unsure
  value: false
  check: Column names
  only_if: reading.numbers_on_top > names_differ
  read:
    reading.numbers_on_top: 0
    names_differ: 0.5
  applies: false
  uses: [reading, names_differ]
  stage: table
salt: e5f7cb68aede55cddeca1845
digest: b27760cfe498dd8224e54d1982c921619286dae16af27a48271308b6e72648ee
previous: 961caa320640de77da64718a653194e082de9e69875993f4928c39a10f4a253e
hash: e691165dc4c877cae9ef1469200ffca4f0d17999354133b537efc286ada5b64a
...
---
entry: 24
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: header-is-data
  value: false
  check: Column names
  only_if: reading.header_is_listed
  read:
    reading.header_is_listed: false
  applies: false
  uses: [reading]
  stage: table
salt: 7f7dc3145e463d6173cb87f3
digest: 7fb54624a436d52c118820512d46558801d9d4db8378a73d9b9d55e5295955d0
previous: e691165dc4c877cae9ef1469200ffca4f0d17999354133b537efc286ada5b64a
hash: c529bfe8c8bbb2984a9908ab57fae86d87f08769fb78dc993421467a6a66c634
...
---
entry: 25
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: list-read
  value: false
  check: Layout
  only_if: layout == 'list'
  read:
    layout: rows
  applies: false
  uses: [layout]
  stage: table
salt: 6f3771b9cb430fbde4abc359
digest: e89e35f17cb4866ac1ff678e1986d8172666f4630311cfe4a5d8ccd8ad6a6102
previous: c529bfe8c8bbb2984a9908ab57fae86d87f08769fb78dc993421467a6a66c634
hash: 89d1714c30099d3f24ae005de3541aede9aae1412e2611c923e368bd8c9e6808
...
---
entry: 26
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: no-names
  value: false
  check: Names
  when: not known(name_column)
  read:
    name_column: township
  passed: The names of the objects are taken from "township".
  uses: [name_column, layout]
  stage: table
salt: 2daa59b18a104915488429b3
digest: 5eb481e0e45b2e3cb6cd32076dca715b2f64126d2bc86f8aec754a344e486ffd
previous: 89d1714c30099d3f24ae005de3541aede9aae1412e2611c923e368bd8c9e6808
hash: a04b29d503a60306c8ba7026529ec837b3516cd0ac4b326a6552642be8ddffac
...
---
entry: 27
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: unnamed-objects
  value: false
  check: Names
  when: count(reading.unnamed_rows) > 0 and layout != 'list'
  read:
    reading.unnamed_rows: []
    count(reading.unnamed_rows): 0
  passed: No name is missing or repeated.
  uses: [reading]
  stage: table
salt: af5e41e31ba77bbb94a1f2e7
digest: 2f8f9b0d00e7a0f214849560e1f935d3b0b17b8e469c8d5874ba70ca958933b3
previous: a04b29d503a60306c8ba7026529ec837b3516cd0ac4b326a6552642be8ddffac
hash: 53e1e85a8211909ea91833f6b7f78dd075a71181599902705ebc6ca736bf7e23
...
---
entry: 28
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: unnamed-in-list
  value: false
  check: Names
  only_if: layout == 'list'
  when: count(reading.unnamed_rows) > 0
  read:
    layout: rows
  applies: false
  uses: [layout]
  stage: table
salt: 066a80e5c631a4312100faa9
digest: cf0d789ce73c1f97a59a9776b87319f91a340e72471fe36bfc8f79647ebfc5d7
previous: 53e1e85a8211909ea91833f6b7f78dd075a71181599902705ebc6ca736bf7e23
hash: f6bda778a561d1016b42d59d2371e66c9cc7474b8fded72bb30cc6dc5df04515
...
---
entry: 29
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: repeated-objects
  value: false
  check: Names
  when: count(reading.repeated_objects) > 0
  read:
    reading.repeated_objects: []
    count(reading.repeated_objects): 0
  uses: [reading]
  stage: table
salt: df28e5edf3acf07662c4a1a9
digest: 0b53b8db91a56fbbc2e095e23e0ac9975314d35f0508f21620a9847b9088ecf3
previous: f6bda778a561d1016b42d59d2371e66c9cc7474b8fded72bb30cc6dc5df04515
hash: 038354f97886da4c18b2db3348a2d421e0e678ed3b9ee5f8e710f330292832b1
...
---
entry: 30
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: repeated-features
  value: false
  check: Names
  when: count(reading.repeated_columns) > 0
  read:
    reading.repeated_columns: []
    count(reading.repeated_columns): 0
  uses: [reading]
  stage: table
salt: d4decff387d9b1e780bdd7e8
digest: b432675394a3d451e21dbf1f0eb70da8e555b1ce0966306439aa6b891f3c714b
previous: 038354f97886da4c18b2db3348a2d421e0e678ed3b9ee5f8e710f330292832b1
hash: f33ad9adadc1a0f567cf50b9e535bdd24a7c56bcf63fac99be0a94fb53d092f4
...
---
entry: 31
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: spellings
  value: false
  check: Spelling
  only_if: count(reading.respelt) > 0
  read:
    reading.respelt: []
    count(reading.respelt): 0
  applies: false
  uses: [reading]
  stage: table
salt: 7b5be8583225da9c485bc9c6
digest: e136d52ec1e3761c5dd8124b9f9171ecaa6aaa55c5c6a242ead27cbd7d0507c9
previous: f33ad9adadc1a0f567cf50b9e535bdd24a7c56bcf63fac99be0a94fb53d092f4
hash: 7c25e5515ea8026a7b30b0af60e09e8f35ca320ec0a68689f346940e81e5ed5c
...
---
entry: 32
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: totals
  value: false
  check: Totals
  only_if: count(reading.totals) > 0
  read:
    reading.totals: []
    count(reading.totals): 0
  applies: false
  uses: [reading]
  stage: table
salt: c088b52093efa0223b97806b
digest: b7dd97d353e98e878cdb31b1880dfe19d1f28a213195084004a90e33aa5596f6
previous: 7c25e5515ea8026a7b30b0af60e09e8f35ca320ec0a68689f346940e81e5ed5c
hash: a774c23ecd63bb635c358fddf3a07b4fde818e943de2c2e1d875f6a2d2395a58
...
---
entry: 33
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: columns
  about: What each column can serve as
  value:
    columns: [name, holds, blanks, absences, unclear, different, nonzero, median, is_measurement, is_note, is_never_absent,
      is_category, is_presence]
    rows:
    - [high_school, marks, 0, 14, 0, 2, 0.125, null, false, false, false, false, true]
    - [agricultural_coop, marks, 0, 10, 0, 2, 0.375, null, false, false, false, false, true]
    - [railway_station, marks, 0, 14, 0, 2, 0.125, null, false, false, false, false, true]
    - [one_room_school, marks, 0, 7, 0, 2, 0.5625, null, false, false, false, false, true]
    - [veterinary, marks, 0, 10, 0, 2, 0.375, null, false, false, false, false, true]
    - [no_doctor, marks, 0, 7, 0, 2, 0.5625, null, false, false, false, false, true]
    - [no_water_supply, marks, 0, 14, 0, 2, 0.125, null, false, false, false, false, true]
    - [police_station, marks, 0, 13, 0, 2, 0.1875, null, false, false, false, false, true]
    - [land_reallocation, marks, 0, 10, 0, 2, 0.375, null, false, false, false, false, true]
  formula: reading.columns
  columns:
    is_measurement: holds == 'numbers' and nonzero >= nearly_all and not holds_counts
    is_note: holds == 'numbers' and not is_measurement and layout == 'rows' and name in named_like_note
    is_never_absent: holds == 'numbers' and nonzero == 1 and not (is_measurement or is_note)
    is_category: holds == 'words' and different <= most_levels and different < reading.objects
    is_presence: holds == 'marks' or (holds == 'numbers' and not (is_measurement or is_note)) or (holds == 'nothing' and
      not writes_absences)
  uses: [reading]
  stage: table
salt: 7bc0c6bc46dcd8edef9f9e06
digest: 4f92d13722f2560dc4a1e108ddf0a70cde7a0529d2e6dff789891f964c0c3e25
previous: a774c23ecd63bb635c358fddf3a07b4fde818e943de2c2e1d875f6a2d2395a58
hash: 8dc4d99f09da5430b77823fe823117d0acd37ecbab3f470d6d2a3d3b13ebd82f
...
---
entry: 34
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: ignored_columns
  about: Columns that do not describe the objects
  value: []
  source: the user's choice
  stage: table
salt: bd414407e33f5df1cf04adf1
digest: ead70909307ea2f259f394d34b7daf8593054267d952baea28d616e00f8861f0
previous: 8dc4d99f09da5430b77823fe823117d0acd37ecbab3f470d6d2a3d3b13ebd82f
hash: fb8740c0aa703ac2f69c11386bbf94b1bbff5971a2bc3dd7cbe45375a73acd81
...
---
entry: 35
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: feature_columns
  value: [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply, police_station,
    land_reallocation]
  read:
    all(columns.is_presence): true
    any(columns.unclear > 0): false
    any(columns.is_never_absent): false
    list(columns.name, where=is_presence or (not mostly_presences and (is_measurement or is_category))): [high_school,
      agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply, police_station, land_reallocation]
    ignored_columns: []
  not_asked: It is asked only if not all(columns.is_presence) or any(columns.unclear > 0) or any(columns.is_never_absent).
  uses: [columns, ignored_columns]
  stage: table
salt: 466085f580613d24d5e77a06
digest: ee4848f4b5030413596464b17c8fb21dcd1bbd7c4166661ac6f7fdd36c4678c3
previous: fb8740c0aa703ac2f69c11386bbf94b1bbff5971a2bc3dd7cbe45375a73acd81
hash: 498a6e99622890e67319c727048d4dc94a111794b084ceb9834b1a511f6d1069
...
---
entry: 36
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: ignored-unknown
  value: false
  check: Columns
  when: count(ignored_columns - list(columns.name)) > 0
  read:
    ignored_columns: []
    list(columns.name): [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply,
      police_station, land_reallocation]
    count(ignored_columns - list(columns.name)): 0
  uses: [ignored_columns, columns]
  stage: table
salt: f296e84bed6698e53801130a
digest: 7c15dbd7de77305866bc4f4fad8195f1a62f10040ade8a9240cf5b997a702886
previous: 498a6e99622890e67319c727048d4dc94a111794b084ceb9834b1a511f6d1069
hash: 89ff54987c82ccb726aad4a1f91e15bafcf51c5885b5a12f3561a46427420cae
...
---
entry: 37
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: unused_columns
  about: The columns that give no feature
  value: []
  formula: list(columns.name) - feature_columns
  read:
    list(columns.name): [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply,
      police_station, land_reallocation]
    feature_columns: [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply,
      police_station, land_reallocation]
  uses: [columns, feature_columns]
  stage: table
salt: 0ae8390c069c4f06246f56de
digest: 3857aea3852c8fd127ba9690b0f3c39edd336360d3bc585c16123768fb971a5a
previous: 89ff54987c82ccb726aad4a1f91e15bafcf51c5885b5a12f3561a46427420cae
hash: 41d10f690017992ccb4aa17cfd07b73ae8ebbdd4af331702dd15aa68ee919dbf
...
---
entry: 38
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: columns-left-out
  value: false
  check: Columns
  when: count(unused_columns) > 0
  read:
    unused_columns: []
    count(unused_columns): 0
  passed: Every column is used.
  uses: [unused_columns]
  stage: table
salt: 1db600bbe52a98f5a7a93ea6
digest: 06ef6cb0300aacbb100f0e19c671c3ac1204386a951a47e02fc5784a2607d9d5
previous: 41d10f690017992ccb4aa17cfd07b73ae8ebbdd4af331702dd15aa68ee919dbf
hash: 5d1ad06bd7b32a571516e143e48da40fb44a9d025166ccbdac87b78f96bad0fa
...
---
entry: 39
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: writes_absences
  about: Whether the table says "absent" with a sign of its own, and not by leaving the cell blank
  value: true
  formula: any(reading.columns.absences > 0, where=blanks > 0 and holds != 'words') or sum(reading.columns.absences, where=holds
    != 'words') >= max(1, sum(reading.columns.blanks, where=holds == 'marks' or holds == 'numbers'))
  read:
    any(reading.columns.absences > 0, where=blanks > 0 and holds != 'words'): false
    sum(reading.columns.absences, where=holds != 'words'): 99
    sum(reading.columns.blanks, where=holds == 'marks' or holds == 'numbers'): 0
  uses: [reading]
  stage: table
salt: 35af39274d9e4ccbb60f99fc
digest: b4c5e9dde0c32f16432aca2d24de6bf0d611b4037164daad81f17b494eda44a8
previous: 5d1ad06bd7b32a571516e143e48da40fb44a9d025166ccbdac87b78f96bad0fa
hash: 2a0ae8140071a069c5f84b09c1cd3ae5d3036b257e60c5cee0345cee98dae152
...
---
entry: 40
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: blank
  value: not_recorded
  read:
    any(reading.columns.blanks > 0, where=holds != 'words' and holds != 'nothing'): false
    writes_absences: true
  not_asked: It is asked only if any(reading.columns.blanks > 0, where=holds != 'words' and holds != 'nothing').
  uses: [reading, writes_absences]
  stage: table
salt: 24d403936f608ae7074070d5
digest: cd63946394a82d81f2516515a40bf632610236ab3430798b30bb5c95b943fc07
previous: 2a0ae8140071a069c5f84b09c1cd3ae5d3036b257e60c5cee0345cee98dae152
hash: 09c6ad9a15911bcd47ff17616791563cacae368360c59dec8bc3184188d4f7e2
...
---
entry: 41
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: count_columns
  about: The columns that are read as counts or amounts
  value: []
  formula: list(columns.name, where=holds == 'numbers' and not is_measurement and name in feature_columns)
  read:
    list(columns.name, where=holds == 'numbers' and not is_measurement and name in feature_columns): []
  uses: [columns]
  stage: table
salt: 5e0b83f3c912b64781347224
digest: 37165476538662aceb50760768e692c2ea2c2c7a540e9ec8d6155f898995292f
previous: 09c6ad9a15911bcd47ff17616791563cacae368360c59dec8bc3184188d4f7e2
hash: 47008509eba4f1f838df6817def327313483983cd3d8f07d737fd5a992146042
...
---
entry: 42
time: 2027-01-04T16:13:10Z
kind: check
body:
  name: counts
  value: false
  check: Counts
  only_if: count(count_columns) > 0
  read:
    count_columns: []
    count(count_columns): 0
  applies: false
  uses: [count_columns]
  stage: table
salt: db0fc63235d520fa79b305ce
digest: 5a5a02efa3495571e0bdc3a6d216b456c8db180c5ea3efbd5e7fefbbb0fec6fe
previous: 47008509eba4f1f838df6817def327313483983cd3d8f07d737fd5a992146042
hash: ece9056f0119a92bbe64c490d8a73b50711379a7bc451f63deeb49eeca4d78ff
...
---
entry: 43
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: category_columns
  about: The columns in which each word is a feature
  value: []
  formula: list(columns.name, where=holds == 'words' and name in feature_columns)
  read:
    list(columns.name, where=holds == 'words' and name in feature_columns): []
  uses: [columns]
  stage: table
salt: 22beb0edf5cb05b5a237da24
digest: cd732877e55f723479b7f8f5a83958a036bc693b9eb6e03d603333c409c508a4
previous: ece9056f0119a92bbe64c490d8a73b50711379a7bc451f63deeb49eeca4d78ff
hash: 0f4d97901c2ee385346c9bece965e883c3a568cd91f85204e5ac55d39bf8f84c
...
---
entry: 44
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: count_above
  value: 0
  read:
    count_columns: []
    count(count_columns): 0
  not_asked: It is asked only if count(count_columns) > 0.
  uses: [count_columns]
  stage: table
salt: ef17df2c0e7374c0f01dbc3e
digest: 65f5e7f805b54678ceb655fe50450f96ff051b2c29e6e5ec57a3dd0775cd8d5e
previous: 0f4d97901c2ee385346c9bece965e883c3a568cd91f85204e5ac55d39bf8f84c
hash: 956a9012e8ccb7aaa80543e79a7e30738c6a42801bb8beff21e6f4902f6ae197
...
---
entry: 45
time: 2027-01-04T16:13:10Z
kind: action
body:
  name: coded
  about: Turning the cells into presences
  value:
    unknown_cells: 0
    first_unknown: []
    objects_with_unknown: []
    features_with_unknown: []
  action: typology.code
  inputs:
    sheet: reading.sheet
    columns: [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply,
      police_station, land_reallocation]
    categories: []
    thresholds: value_above
    count_above: 0
    blank: not_recorded
  uses: [reading, feature_columns, category_columns, value_above, count_above, blank]
  stage: table
salt: 0162adf0a709602704a01797
digest: 2ebcb2ec5d5f6e3573d424e6884caeb0aa935d6d18458c2e7faf36c7b795dfd3
previous: 956a9012e8ccb7aaa80543e79a7e30738c6a42801bb8beff21e6f4902f6ae197
hash: da69d1af93fbcaf157ae9f5f18211380226825ada15006f0c5c62aacd34d72fc
...
---
entry: 46
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: unknown_cells
  value: correct
  read:
    coded.unknown_cells: 0
  not_asked: It is asked only if coded.unknown_cells > 0.
  uses: [coded]
  stage: table
salt: 08c2d77b322f906fdf5d6f03
digest: 9bf2d8c7733f205c3f3a6004e8df3f25b43bcae3ac1e50bef8595c814e891784
previous: da69d1af93fbcaf157ae9f5f18211380226825ada15006f0c5c62aacd34d72fc
hash: 9617d1d0f6e1aa0f227aeb265410e6bd92e44f50e96fbe5074f2bd45f28c1e02
...
---
entry: 47
time: 2027-01-04T16:13:11Z
kind: action
body:
  name: complete
  about: Looking for empty and repeated lines
  value:
    objects: 16
    features: 9
    presences: 45
    empty_objects: []
    empty_features: []
    single_features: []
    twin_features: [railway_station, veterinary, no_doctor, land_reallocation]
    twins:
    - railway_station (like high_school)
    - veterinary (like agricultural_coop)
    - no_doctor (like one_room_school)
    - land_reallocation (like agricultural_coop)
  action: typology.leave_out
  inputs:
    matrix: coded.matrix
    objects: []
    features: []
  uses: [coded, unknown_cells]
  stage: table
salt: 2690f51e2ecc7a6c8d5704ca
digest: ddabbe22ee80e8a8612fcc119850b2819d9e68c386d675a0a984243fa5588187
previous: 9617d1d0f6e1aa0f227aeb265410e6bd92e44f50e96fbe5074f2bd45f28c1e02
hash: a2c3d302eaa02a3a88b5db83cf6139cbc36d8927c2635070e96e1b1fd1b23dac
...
---
entry: 48
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: keep_empty_objects
  value: true
  read:
    complete.empty_objects: []
    count(complete.empty_objects): 0
  not_asked: It is asked only if count(complete.empty_objects) > 0 and not has_gaps.
  uses: [complete]
  stage: table
salt: fddeb9ef67238c610b51d3ac
digest: c3b14f983d99c03ca5aba04f8e98f911383b3f6b1316df740821f4ed2bec4dfc
previous: a2c3d302eaa02a3a88b5db83cf6139cbc36d8927c2635070e96e1b1fd1b23dac
hash: fdb066ce084c5ecc26cdf1d78598da829e2bcde2f57a2dc81810e8af18625c5a
...
---
entry: 49
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: keep_empty_features
  value: true
  read:
    complete.empty_features: []
    count(complete.empty_features): 0
  not_asked: It is asked only if count(complete.empty_features) > 0 and not has_gaps.
  uses: [complete]
  stage: table
salt: 0ad16dcf79271155a9eb083a
digest: 6343eff065dd0be3037271acbc641f77845f9ea07c0cf9ee09de7e35d87a3f1b
previous: fdb066ce084c5ecc26cdf1d78598da829e2bcde2f57a2dc81810e8af18625c5a
hash: 456fc7ed04f2d08d0b5ff4b38181610631aadea43150c71f89f9355ddf71c8c4
...
---
entry: 50
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: keep_single_features
  value: true
  read:
    complete.single_features: []
    count(complete.single_features): 0
  not_asked: It is asked only if count(complete.single_features) > 0 and not has_gaps.
  uses: [complete]
  stage: table
salt: ccc379b55674b10353b58692
digest: 6717f86add0f395a1226006251c1cec98b29d00c13e0979568cb1d1b54acbc62
previous: 456fc7ed04f2d08d0b5ff4b38181610631aadea43150c71f89f9355ddf71c8c4
hash: 3729bbdf850b7c7aa5e3f2b9d3909f103fe844800e63d67c1ccabf669fb16658
...
---
entry: 51
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: has_gaps
  about: Whether some cells are unclear, and you want to correct them
  value: false
  formula: coded.unknown_cells > 0 and unknown_cells == 'correct'
  read:
    coded.unknown_cells: 0
  uses: [coded]
  stage: table
salt: 601c1204c36e01dadc66f4f6
digest: 85b8d0470ddee52e52969e3e891d6fb3406bc11ef2f7bf06150c204472fd70f9
previous: 3729bbdf850b7c7aa5e3f2b9d3909f103fe844800e63d67c1ccabf669fb16658
hash: e3415adc25dd78cb2840829edbc375c421993f17b544d22c00f753a7e2990f5c
...
---
entry: 52
time: 2027-01-04T16:13:11Z
kind: answer
body:
  name: keep_twin_features
  question: Keep the 4 features found in just the same objects as another?
  value: true
  meaning: 'yes'
  by: recommendation
  recommended: true
  because: This concerns railway_station (like high_school), veterinary (like agricultural_coop), no_doctor (like one_room_school)
    and land_reallocation (like agricultural_coop). Different features that always go together are just what makes a type.
  uses: [complete, has_gaps]
  stage: table
salt: 27def0660a76761b08efa571
digest: 5f903f69c0940af7d8f10a822b5bd23c8fbe2fa00d94e0d82d94405426eb9665
previous: e3415adc25dd78cb2840829edbc375c421993f17b544d22c00f753a7e2990f5c
hash: 5bbdaea57b7f4a386ead5a37583d13fe0b18a6b97c1f7b3f882222e0b3e23c3b
...
---
entry: 53
time: 2027-01-04T16:13:11Z
kind: action
body:
  name: table
  about: The table of presences
  value:
    objects: 16
    features: 9
    presences: 45
    empty_objects: []
    empty_features: []
    single_features: []
    twin_features: [railway_station, veterinary, no_doctor, land_reallocation]
    twins:
    - railway_station (like high_school)
    - veterinary (like agricultural_coop)
    - no_doctor (like one_room_school)
    - land_reallocation (like agricultural_coop)
  action: typology.leave_out
  inputs:
    matrix: complete.matrix
    objects: []
    features: []
  uses: [complete, keep_empty_objects, keep_empty_features, keep_single_features, keep_twin_features]
  stage: table
salt: d30eaced09c177cd64bae1b5
digest: e49a41e8d59901fe35aa74ea9e1fb0a198a6f94abbad2347a95cfdc2a10d806a
previous: 5bbdaea57b7f4a386ead5a37583d13fe0b18a6b97c1f7b3f882222e0b3e23c3b
hash: bace58d1cb275c9adcdf4ed068ead11f63f420257a716dbe94958e13108a6c9f
...
---
entry: 54
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: everywhere
  about: The counts that no object lacks. They cannot tell types apart, so they are common
  value: []
  formula: list(columns.name, where=is_never_absent and count_above == 0) & table.feature_names
  read:
    list(columns.name, where=is_never_absent and count_above == 0): []
    table.feature_names: [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply,
      police_station, land_reallocation]
  uses: [columns, table]
  stage: table
salt: 707975673dc0d4557ba78a1e
digest: 01b75eaa40f3cd3e8b0a778a40c61644e4bee0f1e1a6907d574f55125bcf04e4
previous: bace58d1cb275c9adcdf4ed068ead11f63f420257a716dbe94958e13108a6c9f
hash: e707153a7118775f3aa47e2946aaa92dc58fa5f45b3ca32a77b5ee13875b81bb
...
---
entry: 55
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: never-absent
  value: false
  check: Counts
  only_if: count(everywhere) > 0
  read:
    everywhere: []
    count(everywhere): 0
  applies: false
  uses: [everywhere]
  stage: table
salt: a27e030b994fbf0e93481f06
digest: 25337e44b5efa03e584f2dfcfae460e46770665b3300b8c325590227dd122975
previous: e707153a7118775f3aa47e2946aaa92dc58fa5f45b3ca32a77b5ee13875b81bb
hash: f51c130a1f5811aae53c7b2ab777d932549b385b6616d29e7f7229e0ea911a29
...
---
entry: 56
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: measurements
  value: false
  check: Measurements
  only_if: count(list(value_above.name)) > 0
  for_each: value_above
  read:
    list(value_above.name): []
    count(list(value_above.name)): 0
  applies: false
  uses: [value_above]
  stage: table
salt: e1ad5a60932903576ecbaa2f
digest: 45858d39a5aee6b5eb72df490cfe9847d190cb6222ebb223c626442fbbd36c53
previous: f51c130a1f5811aae53c7b2ab777d932549b385b6616d29e7f7229e0ea911a29
hash: 5cdaac3841689f77e62374e1a9703561df2769e762ba2beaa8bbf5d4c8a4165a
...
---
entry: 57
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: categories
  value: false
  check: Categories
  only_if: count(category_columns) > 0
  read:
    category_columns: []
    count(category_columns): 0
  applies: false
  uses: [category_columns]
  stage: table
salt: 41d862d126fdfeaee193b8ab
digest: 059223bb6ab30b8ad7f212567b321d7db5a1798408c76924cd4c3ca398e9b8f8
previous: 5cdaac3841689f77e62374e1a9703561df2769e762ba2beaa8bbf5d4c8a4165a
hash: dcdc37d1118e03f6adbff0b237a12caeadb647f5187cea554dc6a8ceb0c43fbd
...
---
entry: 58
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: unknown-cells
  value: false
  check: Cells
  when: has_gaps
  read:
    has_gaps: false
  passed: Every cell says present or absent.
  uses: [has_gaps, coded]
  stage: table
salt: 8be3fd00b18a47c680a647a0
digest: db2f09af158138019aa9589f27623ae9237eba1ac30f9ee048c034a51e9e722b
previous: dcdc37d1118e03f6adbff0b237a12caeadb647f5187cea554dc6a8ceb0c43fbd
hash: 76eded76d49084e921150b8846e7fd439c5eaba8baaef91a6a0ff09ef9070d90
...
---
entry: 59
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: unknown-cells-handled
  value: false
  check: Cells
  when: coded.unknown_cells > 0 and not has_gaps
  read:
    coded.unknown_cells: 0
  uses: [coded]
  stage: table
salt: f2b0dff65a9f9e57c5c4e0d3
digest: 5d66291a6286e1b0b8282d6ad84ac332bd1a26367a945c3d49d129e62d0d1f3c
previous: 76eded76d49084e921150b8846e7fd439c5eaba8baaef91a6a0ff09ef9070d90
hash: 2ff1d49121fb13079890ca72672e45311a0b6c2c55a2188089477376ea38d798
...
---
entry: 60
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: empty-objects
  value: false
  check: Empty objects and features
  only_if: not has_gaps
  when: count(complete.empty_objects) > 0
  read:
    has_gaps: false
    complete.empty_objects: []
    count(complete.empty_objects): 0
  passed: Every object has a feature, and every feature occurs.
  uses: [has_gaps, complete]
  stage: table
salt: 1e4903f1ba36a0555d9aa6a6
digest: 881f49a96a52022b288d628db5c54c217bd6c2e91f82ffb2c0cedde21bf814d0
previous: 2ff1d49121fb13079890ca72672e45311a0b6c2c55a2188089477376ea38d798
hash: 2157a098b869ea18292b0aebc4f1eb2ec84334f1aeab28057729288865d7e0cc
...
---
entry: 61
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: empty-features
  value: false
  check: Empty objects and features
  only_if: not has_gaps
  when: count(complete.empty_features) > 0
  read:
    has_gaps: false
    complete.empty_features: []
    count(complete.empty_features): 0
  uses: [has_gaps, complete]
  stage: table
salt: 635b607c2afd1db0ff8f2900
digest: 42404385cf311e9223cd299d65db4e36bfc540de5a3e938344b210ac8876471d
previous: 2157a098b869ea18292b0aebc4f1eb2ec84334f1aeab28057729288865d7e0cc
hash: 9f6aeb1fbfdce13e8a574f0f62d4d01a193306b5abd5e79fdb23ae61a07864ea
...
---
entry: 62
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: single-features
  value: false
  check: Rare features
  only_if: not has_gaps and count(complete.single_features) > 0
  read:
    has_gaps: false
    complete.single_features: []
    count(complete.single_features): 0
  applies: false
  uses: [has_gaps, complete]
  stage: table
salt: 665bf7b6cd36d0de8280eee2
digest: 62a968c4e1127cd615f128cdbba8df76c0863d4967380b9952a1d9a8078fec95
previous: 9f6aeb1fbfdce13e8a574f0f62d4d01a193306b5abd5e79fdb23ae61a07864ea
hash: d5b88b568c1a9c9a5f539e8be98e07fa6edd6afcbf345443cc0eaec4edf22ef8
...
---
entry: 63
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: twin-features
  value: true
  check: Repeated features
  only_if: not has_gaps and count(complete.twin_features) > 0
  read:
    has_gaps: false
    complete.twin_features: [railway_station, veterinary, no_doctor, land_reallocation]
    count(complete.twin_features): 4
  uses: [has_gaps, complete, keep_twin_features]
  findings:
  - level: note
    text: 'These features occur in just the same objects as another: railway_station (like high_school), veterinary (like
      agricultural_coop), no_doctor (like one_room_school) and land_reallocation (like agricultural_coop). If two record
      the same thing, leave one out.'
  stage: table
salt: 3cc485e21c5a665a2d17deec
digest: c554810a410bfc2f6f3321f033d6a7857cdb4090148b36e656f22ebbd27db4ba
previous: d5b88b568c1a9c9a5f539e8be98e07fa6edd6afcbf345443cc0eaec4edf22ef8
hash: 8b8f903f1026ec611720bdcc8240f5eadcb933f69a7a015e917bbcfbfb42e672
...
---
entry: 64
time: 2027-01-04T16:13:11Z
kind: check
body:
  name: too-small
  value: false
  check: Size
  only_if: table.objects < 2 or table.features < 2
  read:
    table.objects: 16
    table.features: 9
  applies: false
  uses: [table]
  stage: table
salt: e441e0618e9282617caaabfc
digest: 2f593bfd57ad433d1556033e9ffbbff8637dc7da4167de6be6f9ba5bd114eb09
previous: 8b8f903f1026ec611720bdcc8240f5eadcb933f69a7a015e917bbcfbfb42e672
hash: 6e2ab9cf74524e212f8e7c22a35bb1c0429f1c18d6cf9d5642b30a4e173ebde4
...
---
entry: 65
time: 2027-01-04T16:13:11Z
kind: checkpoint
body:
  name: table_check
  question: Konsil has 16 objects and 9 features. Is that as you meant it?
  value: go_on
  meaning: Yes, look for types
  by: recommendation
  recommended: go_on
  because: Nothing stands in the way.
  stage: table
salt: bb4d8a945dbc25aad6d2433e
digest: 05168630d6b8024e6b8a4865141619497203481fc5b2365459fcda3bcb539a1a
previous: 6e2ab9cf74524e212f8e7c22a35bb1c0429f1c18d6cf9d5642b30a4e173ebde4
hash: 73400f5d6b8d4522fefbbbaf7f69bfbbe39c3a085b6cd3631addfb87c254a1c0
...
---
entry: 66
time: 2027-01-04T16:13:11Z
kind: stage
body:
  name: search
  title: The search
  number: 2
  of: 3
  about: Find the most informative types, and compare them with chance.
salt: f656ed4160cf3c38a14d70e0
digest: 43f2b60af02cec5f87295f5355d3766fc5076c14e1709f59051f6f39c30d5186
previous: 73400f5d6b8d4522fefbbbaf7f69bfbbe39c3a085b6cd3631addfb87c254a1c0
hash: 77f12625606b860b830a6133608b2570b72cc49b7082d5c395e48fc433c8e506
...
---
entry: 67
time: 2027-01-04T16:13:11Z
kind: parameter
body:
  name: most_types_compared
  about: The numbers of types that are compared run from 2 to this
  value: 5
  source: Konsil's own default
  stage: search
salt: c68fa3dbb9da2750d28b8f85
digest: 504cc8b079f486a4a70607e030ec4d027d8f7c55c4c4de3a204838eb76553c63
previous: 77f12625606b860b830a6133608b2570b72cc49b7082d5c395e48fc433c8e506
hash: fadb4c9161186436e7699dc1c548abb934ddf4746551f3796da59ee3469b0b14
...
---
entry: 68
time: 2027-01-04T16:13:11Z
kind: action
body:
  name: object_table
  about: A row for each object
  value: townships.csv, 16 rows
  action: typology.objects
  inputs:
    matrix: table.matrix
  uses: [table]
  stage: search
salt: 8113e737676e010e3be59953
digest: 2141fef7e142772cc38dbb20520c694a4e846a983752046418146601fa3320b3
previous: fadb4c9161186436e7699dc1c548abb934ddf4746551f3796da59ee3469b0b14
hash: d8ee404ee8cfdb8d20dd280c9cbc99574cab7462f6ec15ffe0ba4d0a680542f5
...
---
entry: 69
time: 2027-01-04T16:13:11Z
kind: answer
body:
  name: classes
  question: How many types do you expect?
  value: null
  meaning: Let Konsil compare several numbers
  by: recommendation
  stage: search
salt: 307958e4782d5381e73bce27
digest: 88022efafe192078cee8273c28512c9fdc330a4d5cdbf6bb51283923ad14e702
previous: d8ee404ee8cfdb8d20dd280c9cbc99574cab7462f6ec15ffe0ba4d0a680542f5
hash: 7b28eda83e44fcdcd4bc7279968c3d354cc5bb6609e7488e951ff11cdcc1c4d5
...
---
entry: 70
time: 2027-01-04T16:13:11Z
kind: parameter
body:
  name: tolerance
  about: If strays are allowed, the largest share of an object's characteristic features that may be of other types
  value: 0.25
  source: Konsil's own default
  stage: search
salt: 34b852ec02a20084b8b58e34
digest: 35e4d17387d8fccae158e08fe39fb33d9b078a14b4e88398769e43f475e11079
previous: 7b28eda83e44fcdcd4bc7279968c3d354cc5bb6609e7488e951ff11cdcc1c4d5
hash: ff3719e0cd9d4e7f39d145a2812f769ddb736e377929f44dc601d0cc189a95f9
...
---
entry: 71
time: 2027-01-04T16:13:11Z
kind: answer
body:
  name: allow_strays
  question: Can an object have a stray feature of another type?
  value: false
  meaning: 'no'
  by: recommendation
  recommended: false
  because: Without strays the types are sharp, and Konsil can prove that they are the best.
  stage: search
salt: 2816a8554afe044b15f9ce4f
digest: de4be21411369c4aeb027538801d2b2afee1ac6f479c97679fd8f30fdf07af11
previous: ff3719e0cd9d4e7f39d145a2812f769ddb736e377929f44dc601d0cc189a95f9
hash: cb959d03a72035f4399978dcd36fdbdb0ad67621a7a27e07d234963de403bd9c
...
---
entry: 72
time: 2027-01-04T16:13:11Z
kind: answer
body:
  name: known_common
  question: Which features do you know to be common to all types?
  value: []
  meaning: none
  by: recommendation
  because: The search can find them itself.
  stage: search
salt: 9a4ace946e3a7ea628a86359
digest: 936b0f6c7403a54b470d5e355de7f5f4183e03f96907f79e6595cf38ed11b103
previous: cb959d03a72035f4399978dcd36fdbdb0ad67621a7a27e07d234963de403bd9c
hash: d566ffe9886836231f1d45407ec89961d74f55f0087e25d48a52e67560f38c0d
...
---
entry: 73
time: 2027-01-04T16:13:11Z
kind: answer
body:
  name: known_types
  question: For how many types do you know a characteristic feature already?
  value: 0
  meaning: '0'
  by: recommendation
  recommended: 0
  because: The search can find them itself.
  stage: search
salt: 7209ffb5b50ab5e5e8ae4493
digest: 566c63cc4504b71cb7dba2063da2547a789fc9ce7077cdfb9c1e8d7fed9224f1
previous: d566ffe9886836231f1d45407ec89961d74f55f0087e25d48a52e67560f38c0d
hash: dd36ad45b4e131ca0a3bdd325f095e65bca2fc16fb56396c031f5f91bd89494f
...
---
entry: 74
time: 2027-01-04T16:13:11Z
kind: action
body:
  name: known_type_numbers
  about: Numbering the types that you know
  value: []
  action: typology.numbers
  inputs:
    up_to: 0
  uses: [known_types]
  stage: search
salt: dc1dd0df01c3b4bb8c1861b4
digest: 924d212ea70ce58818667b8c8544e549dbd0f3cff22519561d1500b9d13818ee
previous: dd36ad45b4e131ca0a3bdd325f095e65bca2fc16fb56396c031f5f91bd89494f
hash: de69688ad3650928e81afc01b26e8de41d77613cd08a6bd5ba10a574c9aee380
...
---
entry: 75
time: 2027-01-04T16:13:11Z
kind: answer
body:
  name: criterion
  question: What should a good type look like?
  value: general
  meaning: general (all its features are about equally frequent in it)
  by: recommendation
  recommended: general
  because: This gives dense blocks. Konsil also says where the other choice would differ.
  stage: search
salt: 4e6d1e29480502220029a299
digest: 45b01135964a9d6b3dd755c6a9a008f799bfb7660bb2eb08457ca7a2e440a58e
previous: de69688ad3650928e81afc01b26e8de41d77613cd08a6bd5ba10a574c9aee380
hash: fb43da0a46e44b98e6678ec2001bc7f2c66ff3976816afc1e3157966c367b972
...
---
entry: 76
time: 2027-01-04T16:13:11Z
kind: parameter
body:
  name: smallest_type
  about: Fewest objects in a type
  value: 2
  unit: objects
  source: Konsil's own default
  stage: search
salt: 99b7531609c7b5836ccf8e9f
digest: 45d30066c6de0501ef2a09e666725b4ee6db27ae09c565e52feace198197645c
previous: fb43da0a46e44b98e6678ec2001bc7f2c66ff3976816afc1e3157966c367b972
hash: bc805325b4165c5aca44d4e831cfae05ce2056d3138f2d2bcb513dcda2ba90fb
...
---
entry: 77
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: loosens
  about: Whether the expert has asked to change the limits
  value: false
  formula: 'false'
  stage: search
salt: 5ff7517bfe90cc21d3485c88
digest: e52fccfbc93a5e61bda8ec906f8956565ecadbc1770efdd0d71bb6560b52d695
previous: bc805325b4165c5aca44d4e831cfae05ce2056d3138f2d2bcb513dcda2ba90fb
hash: 53e9464ff02dfd8cb814d4f1c68a888172e441a1beeeddc73194d4ac7faf6579
...
---
entry: 78
time: 2027-01-04T16:13:11Z
kind: parameter
body:
  name: usual_smallest_share
  about: Smallest share of the objects in a type
  value: 0.1
  source: Konsil's own default
  stage: search
salt: 03a75d36d308d478759a7ae8
digest: 14cae9194f6514209e382aed617810c3f49f3ce28f2404ea61c726bf57a235b8
previous: 53e9464ff02dfd8cb814d4f1c68a888172e441a1beeeddc73194d4ac7faf6579
hash: 20b3aaa593a6b349d3e7c6f6172e4f3c19bb9eaa1414cf6012c2e669339a7731
...
---
entry: 79
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: smallest_share
  value: 0.1
  read:
    loosens: false
    usual_smallest_share: 0.1
  not_asked: It is asked only if loosens.
  uses: [loosens, usual_smallest_share]
  stage: search
salt: 0cb4438253ea1e704c0d2c2a
digest: de548a5634a4d3fc0b03e084a34fdb7936525e38d420451d2482541e732280b9
previous: 20b3aaa593a6b349d3e7c6f6172e4f3c19bb9eaa1414cf6012c2e669339a7731
hash: 56e176781b42ba43318a8dc9d7f125d5c107bfdba88cb82b832c96c1d849bc1b
...
---
entry: 80
time: 2027-01-04T16:13:11Z
kind: parameter
body:
  name: usual_transitional_share
  about: Largest share of transitional objects
  value: 0.3
  source: Konsil's own default
  stage: search
salt: 7d87720cce930e44c2ec3784
digest: 4c6e7830d09215a59d3bd5fa882ae518bbf9e223719d66441d78db56587b49cd
previous: 56e176781b42ba43318a8dc9d7f125d5c107bfdba88cb82b832c96c1d849bc1b
hash: 466d58323f8f989389f243c1e3cf9cfdbcf4881a489750b2363c4effba2213e6
...
---
entry: 81
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: transitional_share
  value: 0.3
  read:
    loosens: false
    usual_transitional_share: 0.3
  not_asked: It is asked only if loosens.
  uses: [loosens, usual_transitional_share]
  stage: search
salt: 498f74e1b5b35ff73852e317
digest: f762227268f31d5561d39da6a419bb1274a423da61b6db329ab4a257b7ee986f
previous: 466d58323f8f989389f243c1e3cf9cfdbcf4881a489750b2363c4effba2213e6
hash: 849cafc467c4078d79e2a0e1946ebef27d8c01edcce5aae5d2728a50ac37b047
...
---
entry: 82
time: 2027-01-04T16:13:11Z
kind: action
body:
  name: posed
  about: Setting up the search
  value:
    smallest_type: 2
    most_transitional: 4
  action: typology.pose
  inputs:
    matrix: table.matrix
    criterion: general
    tolerance: 0
    smallest_class: 2
    smallest_share: 0.1
    transitional_share: 0.3
    common: []
    markers: known_markers
  uses: [table, criterion, allow_strays, smallest_type, smallest_share, transitional_share, known_common, everywhere,
    known_markers]
  stage: search
salt: 67eaf69e56f9a03a1dd409d1
digest: d35d2a221d8a21996a825337315b1c22d8c9e7641086f1b32a6f585e8eab85e9
previous: 849cafc467c4078d79e2a0e1946ebef27d8c01edcce5aae5d2728a50ac37b047
hash: 7f1f7552e299e8b15f82678c7ecdc3b3a284aaba20ba2ba1c36d50020dd61e1a
...
---
entry: 83
time: 2027-01-04T16:13:11Z
kind: value
body:
  name: compares
  about: Whether Konsil compares several numbers of types
  value: true
  formula: not known(classes)
  read:
    classes: null
  uses: [classes]
  stage: search
salt: 7f83f3fdf176346bf05d52d0
digest: 57aa15064935d7d679e1ebb2aeb78a3ed17df518d95e790b4d9e0a746d5537b5
previous: 7f1f7552e299e8b15f82678c7ecdc3b3a284aaba20ba2ba1c36d50020dd61e1a
hash: 3752cbdf2214f9b1fcd869b92f96ba6380184233bef19df2bf57d78e47dcede6
...
---
entry: 84
time: 2027-01-04T16:13:11Z
kind: parameter
body:
  name: shuffles
  about: Shuffled tables on which the search is repeated
  value: 199
  source: Konsil's own default
  stage: search
salt: a18c78e57f544fb76ea5ae51
digest: 8031ae784266a791bfe146c6300197ab38ef43ace0b641e680ea4d62d63d221d
previous: 3752cbdf2214f9b1fcd869b92f96ba6380184233bef19df2bf57d78e47dcede6
hash: 160ee97805238918fb0a2c1f4e70fa1a53ea72283ec25dc371f3f65c829cb878
...
---
entry: 85
time: 2027-01-04T16:13:18Z
kind: action
body:
  name: shuffled_range
  about: Searching shuffled tables for each number of types
  value:
    table:
      columns: [classes, real, mean, spread, highest, fitting, as_good, p_value, adjusted_p_value]
      rows:
      - [2, 53.8985544603, 24.9367464348, 2.20942281515, 32.2199919255, 199, 0, 0.005, 0.015]
      - [3, 72.4430880394, 30.6964774043, 2.71739161092, 39.5298409356, 199, 0, 0.005, 0.015]
      - [4, 0, 18.5977025053, 17.2480549089, 41.9466284889, 108, 199, 1, 1]
      - [5, 0, 0.976753706763, 6.10973488228, 42.5551011971, 5, 199, 1, 1]
  action: typology.shuffle
  inputs:
    task: posed.task
    fewest: 2
    most: 5
    shuffles: 199
  seed: 0
  uses: [posed, most_types_compared, shuffles]
  stage: search
salt: d6065d154b219af171df1fd4
digest: 1a707023b0dc55f600df1e7748abffbf828abda3e79af9a6f20d894fd1a6ab2f
previous: 160ee97805238918fb0a2c1f4e70fa1a53ea72283ec25dc371f3f65c829cb878
hash: 40e7f6cb8619820bafbf3effe6348ce47427ecdb71bdccc61cd0c070925173a0
...
---
entry: 86
time: 2027-01-04T16:13:18Z
kind: parameter
body:
  name: side_work
  about: Most work for each search that only serves a comparison
  value: 60000
  source: Konsil's own default
  stage: search
salt: 074a10114c098eada43de50d
digest: bdd12e8fa4f62c27adbab0a6c69b0ec2227e0b65114f6840482bce74b89fa430
previous: 40e7f6cb8619820bafbf3effe6348ce47427ecdb71bdccc61cd0c070925173a0
hash: 0b2401ccfee5d10e35f6e655f8b6f9acb9be3dbc18fc091e29a9a04e2d3439f9
...
---
entry: 87
time: 2027-01-04T16:13:18Z
kind: parameter
body:
  name: side_work_per_presence
  about: More work for each of those, for each cell that says "present"
  value: 4
  source: Konsil's own default
  stage: search
salt: 928310bb20085b7bb6fb2176
digest: 2f256f30b75b77231410df9fc40d5cc8645ff4abd6048321fc67b963e269828b
previous: 0b2401ccfee5d10e35f6e655f8b6f9acb9be3dbc18fc091e29a9a04e2d3439f9
hash: 71ce787710083cba2cf848ebf99f152485de492d3a3360a48da5309c60382770
...
---
entry: 88
time: 2027-01-04T16:13:18Z
kind: value
body:
  name: effort
  about: How many times the usual work the search may do
  value: 1
  formula: '1'
  stage: search
salt: 39f548e91118b6d5447b8d73
digest: f2ddd778613fbc8b40ace2643619c86e0cd6abf14801a61122851f6587604ca4
previous: 71ce787710083cba2cf848ebf99f152485de492d3a3360a48da5309c60382770
hash: 294baf57cf2485a12d144fc12cdef7c796eb8c313384f263f307b151254fd25f
...
---
entry: 89
time: 2027-01-04T16:13:18Z
kind: value
body:
  name: side_limit
  about: The most work for a search that only serves a comparison
  value: 60180
  formula: (side_work + side_work_per_presence * table.presences) * effort
  read:
    side_work: 60000
    side_work_per_presence: 4
    table.presences: 45
    effort: 1
  uses: [side_work, side_work_per_presence, table, effort]
  stage: search
salt: 89e132b29cc13b32c0fc131d
digest: dddbe6359b8b1fc513110e95de5dae577dd9cc4b234d959adfe30a7b9a2c5eb1
previous: 294baf57cf2485a12d144fc12cdef7c796eb8c313384f263f307b151254fd25f
hash: 47e29cc487dad70ff804f40b2129089b0de65274cfceaefa348f471436a129f1
...
---
entry: 90
time: 2027-01-04T16:13:18Z
kind: parameter
body:
  name: significance
  about: Types are convincing if the p-value is at most this
  value: 0.05
  source: Konsil's own default
  stage: search
salt: 6b6ba9e3f22e9291b3cf0f3d
digest: 2c595147318f4d69ccbec5b700a0ec42d51240134c68e313183981eb610f9e54
previous: 47e29cc487dad70ff804f40b2129089b0de65274cfceaefa348f471436a129f1
hash: 398d66f6ad8c25e8e51dcc42df0b3aeff545f05d120658c5306877cf9e763036
...
---
entry: 91
time: 2027-01-04T16:13:18Z
kind: action
body:
  name: comparison
  about: Comparing the numbers of types
  value:
    columns: [classes, found, informativeness, excess, spread, p_value, adjusted_p_value, transitional_share, beats_chance]
    rows:
    - [2, true, 53.8985544603, 28.9618080256, 2.20942281515, 0.005, 0.015, 0.1875, true]
    - [3, true, 72.4430880394, 41.7466106351, 2.71739161092, 0.005, 0.015, 0.125, true]
    - [4, false, 0, -18.5977025053, 17.2480549089, 1, 1, 1, false]
    - [5, false, 0, -0.976753706763, 6.10973488228, 1, 1, 1, false]
  action: typology.compare
  columns:
    beats_chance: this.found and adjusted_p_value <= significance
  inputs:
    task: posed.task
    shuffled: shuffled_range
    work_limit: 60180
  seed: 0
  uses: [posed, shuffled_range, side_limit, significance]
  stage: search
salt: 93250658f48c6b93aab17acb
digest: 42467d4b69277650221232f300ce6e93f01bfbf4262e360fe5e6b2ef1287a7d4
previous: 398d66f6ad8c25e8e51dcc42df0b3aeff545f05d120658c5306877cf9e763036
hash: 0cadb1baec82683f2ec755f4c1bcf813c0446c9f5ff4014933c63a6b7554fcc2
...
---
entry: 92
time: 2027-01-04T16:13:18Z
kind: parameter
body:
  name: near_best
  about: Fewer types are preferred if their lead over chance is this near the best
  value: 1
  unit: standard deviations of the shuffled tables
  source: Konsil's own default
  stage: search
salt: 7dc4302109e3d3230bd6eabe
digest: 3fbfa4a4de2a21af638ead1e83c201d1cb59db6b7b5ea7d967e0049f96234cef
previous: 0cadb1baec82683f2ec755f4c1bcf813c0446c9f5ff4014933c63a6b7554fcc2
hash: 2074be97fff151e0ac9518f389ffbc1732c1bf769910fba362731c54bdc70340
...
---
entry: 93
time: 2027-01-04T16:13:18Z
kind: value
body:
  name: advised_classes
  about: The smallest convincing number of types whose lead over chance is near the best
  value: 3
  formula: first(min(comparison.classes, where=beats_chance and excess >= best(comparison.excess - near_best * comparison.spread,
    by=-excess, where=beats_chance)), best(comparison.classes, by=adjusted_p_value, where=this.found), max(2, known_types))
  read:
    ? min(comparison.classes, where=beats_chance and excess >= best(comparison.excess - near_best * comparison.spread,
      by=-excess, where=beats_chance))
    : 3
  uses: [comparison, near_best]
  stage: search
salt: ebac73c465b37ee218a11e55
digest: 6a0e8284c02d92cf56e0e05612e0a8857fb03450477ba8eed62f91e1eb8b33ea
previous: 2074be97fff151e0ac9518f389ffbc1732c1bf769910fba362731c54bdc70340
hash: f2c79aa82ab01cf5f73f0c268eca61f531a437973efb755bcd43517676a8aa45
...
---
entry: 94
time: 2027-01-04T16:13:18Z
kind: answer
body:
  name: chosen_classes
  question: How many types do you take?
  value: 3
  meaning: '3'
  by: recommendation
  recommended: 3
  because: More types would add little beyond what chance adds.
  uses: [advised_classes]
  stage: search
salt: 7a5343def0afc4c4f9393efc
digest: 4bfc0a3e83c6cb8711a35f79effd8a326d23f97654a438eb9f658b42e7ba7106
previous: f2c79aa82ab01cf5f73f0c268eca61f531a437973efb755bcd43517676a8aa45
hash: 12d430b8a965eaa80d7a15c267923140e63fb20d40a61dce54fd460383859137
...
---
entry: 95
time: 2027-01-04T16:13:18Z
kind: parameter
body:
  name: patience
  about: Where no proof is tried, the search ends after this much work that finds nothing better
  value: 200000
  source: Konsil's own default
  stage: search
salt: 4e42c2d4ea5da466b7cac618
digest: 3a4d1b49629b2e8d3a8a86507062fc60572ea5902434b8ebae671ceef9b59364
previous: 12d430b8a965eaa80d7a15c267923140e63fb20d40a61dce54fd460383859137
hash: 36cfc7bef0078008c7814c98bea7367be1e274f7df15b8042f34fa4a3f706865
...
---
entry: 96
time: 2027-01-04T16:13:18Z
kind: parameter
body:
  name: search_work
  about: Most work for the search and its proof
  value: 3000000
  source: Konsil's own default
  stage: search
salt: 1bc8727687eea2dbc834e797
digest: ac6699fe061bb8c67a1be4b83a362131eb672bcd640505da1662e92c2c48ffb4
previous: 36cfc7bef0078008c7814c98bea7367be1e274f7df15b8042f34fa4a3f706865
hash: 98bf107cd59e1dec2e51fe6e00664db69cf83636e970ca8c4d9fbc9b1ad7f8b1
...
---
entry: 97
time: 2027-01-04T16:13:18Z
kind: parameter
body:
  name: search_work_per_presence
  about: More work for the search, for each cell that says "present"
  value: 10
  source: Konsil's own default
  stage: search
salt: bd5c420649fc8ec96893a37d
digest: 8223ce11c2ed0a40da3ec70c5e6f7c38285f09cd11fb70ef11891d3c9d0b56c6
previous: 98bf107cd59e1dec2e51fe6e00664db69cf83636e970ca8c4d9fbc9b1ad7f8b1
hash: 59300900a29573a7d08d1c2a3fd144d5068575e96b7f565b79420625b5e34306
...
---
entry: 98
time: 2027-01-04T16:13:18Z
kind: value
body:
  name: search_limit
  about: The most work for the search and its proof
  value: 3000450
  formula: (search_work + search_work_per_presence * table.presences) * effort
  read:
    search_work: 3000000
    search_work_per_presence: 10
    table.presences: 45
    effort: 1
  uses: [search_work, search_work_per_presence, table, effort]
  stage: search
salt: 59218179650bcd14adf4e1f9
digest: 6a649678ef54eafdec44ef69e8579d6e2e7067f0a2db763a505a55ff35e67ccc
previous: 59300900a29573a7d08d1c2a3fd144d5068575e96b7f565b79420625b5e34306
hash: 0ccdad2d802231eb48da92d44bdab9c429e8ba81a695d3efd3708f3a6ddbcb15
...
---
entry: 99
time: 2027-01-04T16:13:22Z
kind: action
body:
  name: search
  about: Searching for the most informative types
  value:
    classes: 3
    found: true
    proven: true
    informativeness: 72.4430880394
    gap: 0
    work: 214
    cut_short: false
    starts: 4
    hits: 4
  action: typology.search
  inputs:
    task: posed.task
    classes: 3
    patience: 200000
    work_limit: 3000450
  seed: 0
  uses: [posed, compares, chosen_classes, patience, effort, search_limit]
  stage: search
salt: 04f2848fb7b6791d666aaedb
digest: f005360c05d20989f2179160647a3f8d5178e13cd5aaf19264d51b9ee9034bc9
previous: 0ccdad2d802231eb48da92d44bdab9c429e8ba81a695d3efd3708f3a6ddbcb15
hash: 957514dcc55624347d49be11bd25eb29aed14e710c638344628f337d826ae3e9
...
---
entry: 100
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: number_of_types
  about: The number of types
  value: 3
  formula: search.classes
  read:
    search.classes: 3
  uses: [search]
  stage: search
salt: 1a6820d678b1d52c3ed2292f
digest: 235ee2e73bb63d563dcdb0803d25e42b2bdbf0a2bb36e03de27b8c9b4edc0bcf
previous: 957514dcc55624347d49be11bd25eb29aed14e710c638344628f337d826ae3e9
hash: 4c250a559a6261e20bc6f50c3c84051eeea587a975afc5c0a9cf7e3dbc88ad81
...
---
entry: 101
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: known-too-many
  value: false
  check: Types
  when: known_types > number_of_types
  read:
    known_types: 0
    number_of_types: 3
  uses: [known_types, number_of_types]
  stage: search
salt: c9e40c2cdd58bc304dfa2034
digest: 4fbe3101c433d5a826c68dddda03d0d804d66962c2beef9e2b059d13d710f38e
previous: 4c250a559a6261e20bc6f50c3c84051eeea587a975afc5c0a9cf7e3dbc88ad81
hash: 62627648396e65d7ac54a65bebe4ed223c6cda9cf6f058714de2d0e9cd032cf2
...
---
entry: 102
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: has_room
  about: Whether there are enough objects and features for that many types
  value: true
  formula: number_of_types * posed.smallest_type <= table.objects and number_of_types <= table.features and count(table.empty_objects)
    <= posed.most_transitional
  read:
    number_of_types: 3
    posed.smallest_type: 2
    table.objects: 16
    table.features: 9
    table.empty_objects: []
    count(table.empty_objects): 0
    posed.most_transitional: 4
  uses: [number_of_types, posed, table]
  stage: search
salt: 5b9a0dce6a2e54cd2c6318cb
digest: adb29e5f42b1b0d1e6bca8ada60c5a4fb20f1a6ec6beda5174303c0a7b01b816
previous: 62627648396e65d7ac54a65bebe4ed223c6cda9cf6f058714de2d0e9cd032cf2
hash: bd2f1c55161ec42e5ed94c325e8f4fb4ea95975e6d9e9b6922be8a5e34717578
...
---
entry: 103
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: no-room
  value: false
  check: Types
  when: not has_room
  read:
    has_room: true
  uses: [has_room]
  stage: search
salt: 1d26d441b4e8ff6e6aac40cb
digest: 319218edfc8ede72f7aa57caf071ef473186b7e9bcb40e81ba42bb2235548d6f
previous: bd2f1c55161ec42e5ed94c325e8f4fb4ea95975e6d9e9b6922be8a5e34717578
hash: 80c6a79ff60945101f01d907d292d329bd0702a3e7aabfa26724d1336f84bff6
...
---
entry: 104
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: found
  about: Whether any types meet the limits
  value: true
  formula: search.found
  read:
    search.found: true
  uses: [search]
  stage: search
salt: ce278234852e6399a5c3f859
digest: 43bb2bf9eb8d3a2ca9e7de58bc1c4240bd5cc55f129da151c8570d65f1b07c17
previous: 80c6a79ff60945101f01d907d292d329bd0702a3e7aabfa26724d1336f84bff6
hash: f492cfd12816e25be78539eb9351742eb4d610fcbab70d33cbfce32e2bfcccef
...
---
entry: 105
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: none-found
  value: false
  check: Types
  only_if: has_room and known_types <= number_of_types
  when: not found
  read:
    has_room: true
    known_types: 0
    number_of_types: 3
    found: true
  passed: Each type has 2 objects or more, and no more than 4 objects are transitional.
  uses: [has_room, known_types, number_of_types, found, posed]
  stage: search
salt: bf20612d58a661c42f8e4515
digest: 7fb18192ca6b61d184eb20d4d28584542eef679cf1214b956b8f2c5cc2354706
previous: f492cfd12816e25be78539eb9351742eb4d610fcbab70d33cbfce32e2bfcccef
hash: eeca1d8f61ce251b98383d69ef2b4035a6f920284ffaee1a8a8b9d89545fd540
...
---
entry: 106
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: chance
  about: What the same search finds in shuffled tables
  value:
    columns: [classes, real, mean, spread, highest, fitting, as_good, p_value, adjusted_p_value]
    rows:
    - [3, 72.4430880394, 30.6964774043, 2.71739161092, 39.5298409356, 199, 0, 0.005, 0.015]
  formula: rows(shuffled_range.table if compares and number_of_types <= most_types_compared else shuffled_once.table,
    where=this.classes == number_of_types)
  uses: [compares, number_of_types, most_types_compared, shuffled_range]
  stage: search
salt: ca3232831562155982a36921
digest: b50ce950734e5f54e95f6d249b0cb50ffee75c3700b113d0eb325c000bab0b78
previous: eeca1d8f61ce251b98383d69ef2b4035a6f920284ffaee1a8a8b9d89545fd540
hash: bd3bab0932326326c8b171b1c1bfa1d8e06983eceb95d0702d4e25403da8e37d
...
---
entry: 107
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: p_value
  about: How often chance does as well. It allows for all the numbers of types that were compared
  value: 0.015
  formula: max(chance.adjusted_p_value) if found else unknown
  read:
    found: true
    max(chance.adjusted_p_value): 0.015
  uses: [found, chance]
  stage: search
salt: 0b2ef485b07c4f25b7745776
digest: b471bb02cbb29faef85fdf509fc25bb60d5603f61e5621c739dedbb5f9ee4fc9
previous: bd3bab0932326326c8b171b1c1bfa1d8e06983eceb95d0702d4e25403da8e37d
hash: 7c0314cd1a82644a70a9c5fa22155029f9d3ecca642d203ecbd81308ac00b203
...
---
entry: 108
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: convincing
  about: Whether shuffled tables seldom give types as good as these
  value: true
  formula: found and p_value <= significance
  read:
    found: true
    p_value: 0.015
    significance: 0.05
  uses: [found, p_value, significance]
  stage: search
salt: 8f30acb5a1f1ba64fec439d5
digest: 4aaa437d07a19830889613c1b068c26fa4276cb61425a1c4bc340151d4ce701a
previous: 7c0314cd1a82644a70a9c5fa22155029f9d3ecca642d203ecbd81308ac00b203
hash: 5a43712ece35321f0890e0b575ba7474b57c7f117f2ddc67c5ff4474f87c8b46
...
---
entry: 109
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: not-convincing
  about: The search always finds its best, even in noise. So it is repeated on tables that keep the sums and lose the
    pattern.
  value: false
  check: Chance
  only_if: found
  when: not convincing
  read:
    found: true
    convincing: true
  passed: Chance does not explain these types. The same search did as well in 0 of 199 shuffled tables (p 0.015, allowing
    for the numbers of types compared).
  uses: [found, convincing, chance, shuffles, p_value, compares]
  stage: search
salt: f0c475fca5c75c60dcda4d41
digest: f385a4a66a18d27c949e8af66393aa0594336782d6df5dc329c35c839b7d6c08
previous: 5a43712ece35321f0890e0b575ba7474b57c7f117f2ddc67c5ff4474f87c8b46
hash: 47dbb1ab79ae885476f2ba815df455021716023757d2295f80ceb32681c1d361
...
---
entry: 110
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: structure
  value: true
  check: What the test shows
  only_if: convincing
  read:
    convincing: true
  uses: [convincing]
  findings:
  - level: note
    text: The test shows that the table has a pattern. It does not show that the borders between the types are sharp.
      A gradual change, such as one through time, passes it too.
  stage: search
salt: d2f6862fac43ea29cdaa5316
digest: 1f391d82546af826ed147a6a26b6cfc6570171d085533ca0f60975d9ae882965
previous: 47dbb1ab79ae885476f2ba815df455021716023757d2295f80ceb32681c1d361
hash: f1607670e7d1511ec5f8e32dabdfad88a318baf3d054430edf18a3f3cf3b0728
...
---
entry: 111
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: largest-number
  value: false
  check: Number of types
  only_if: compares and convincing
  when: advised_classes == most_types_compared
  read:
    compares: true
    convincing: true
    advised_classes: 3
    most_types_compared: 5
  passed: More than 3 types would add little beyond what chance adds.
  uses: [compares, convincing, advised_classes, most_types_compared]
  stage: search
salt: 7f01116acc7afb2205236d42
digest: d37893927374e58bccb54e957ffecd0656fdc6bcb5b0b4d9fd5e0b2442da0f36
previous: f1607670e7d1511ec5f8e32dabdfad88a318baf3d054430edf18a3f3cf3b0728
hash: aebb52ec4c5b4d66a38a4fff95330c7c6e217699725e11247e8625dfb65d3e8e
...
---
entry: 112
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: given_text
  about: The words that say that you placed some features beforehand
  value: ''
  formula: ''', given the features that you placed beforehand'' if known_types > 0 or count(known_common) > 0 else '''''
  read:
    known_types: 0
    known_common: []
    count(known_common): 0
  uses: [known_types, known_common]
  stage: search
salt: 23301cdd6bb5296fb2c2cf7f
digest: 364573f04518fe43dfa39b018cb61c6ab85f2cd2e4109733852834e5e63704d1
previous: aebb52ec4c5b4d66a38a4fff95330c7c6e217699725e11247e8625dfb65d3e8e
hash: cf32408afddb7ed68cc2bd091671d642971ff5f2cd275531d6359634326c6622
...
---
entry: 113
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: proof_text
  value: It is proven that no other 3 types within the limits are more informative.
  formula: It is proven that no other {number_of_types} types within the limits are more informative{given_text}.
  read:
    number_of_types: 3
    given_text: ''
  uses: [number_of_types, given_text]
  stage: search
salt: a34abfd5394da89d68c5b531
digest: a67436b2c89fdad2c7d74648e393e16f2c428c1a54e1d4f633677651446f7478
previous: cf32408afddb7ed68cc2bd091671d642971ff5f2cd275531d6359634326c6622
hash: b98af75b8ba4180668e10d60c0521b208648d2e634601dd2855bd28e0f8d3dbb
...
---
entry: 114
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: not-proven
  value: false
  check: Best possible
  only_if: found
  when: not search.proven and known(search.gap)
  read:
    found: true
    search.proven: true
  passed: It is proven that no other 3 types within the limits are more informative.
  uses: [found, search, proof_text]
  stage: search
salt: c96b28433cca3e51ac25e825
digest: cc3505dc6a2020b8de38325a4d137c335bef97157a98ed5d1df3a80979963f48
previous: b98af75b8ba4180668e10d60c0521b208648d2e634601dd2855bd28e0f8d3dbb
hash: 055bfae4bf5a11ee7be5480c44e0b920f426cef399303440b30319d957d1110d
...
---
entry: 115
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: no-proof
  value: false
  check: Best possible
  only_if: found
  when: not search.proven and not known(search.gap)
  read:
    found: true
    search.proven: true
  uses: [found, search]
  stage: search
salt: 88598d9c1dedb1d51d263d56
digest: 4fb6c1f94a9f94f30c24595230dc51a9b53fb453c788420132561ecaab0f5c1b
previous: 055bfae4bf5a11ee7be5480c44e0b920f426cef399303440b30319d957d1110d
hash: b019e785c9860b35f0a73b001823d22e6a680822c14c5d5c6ce98fa11770fb30
...
---
entry: 116
time: 2027-01-04T16:13:22Z
kind: action
body:
  name: nearly_typed
  about: Looking for objects that only a few strays keep out of a type
  value: [C]
  action: typology.nearly_typed
  inputs:
    best: search.best
    tolerance: 0.25
  uses: [search, tolerance]
  stage: search
salt: 7bfa5ce31070ff8c4781552b
digest: 2e3ea0233692ef44132be32720edc0c4a8b4ed1163471038a52bafd7418121e9
previous: b019e785c9860b35f0a73b001823d22e6a680822c14c5d5c6ce98fa11770fb30
hash: 67f74b4e466e268a15c8856020b9d8799e25e0790312ac8f6ce85689ccd12189
...
---
entry: 117
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: nearly-typed
  value: true
  check: Possible strays
  only_if: convincing and not allow_strays and count(nearly_typed) > 0
  read:
    convincing: true
    allow_strays: false
    nearly_typed: [C]
    count(nearly_typed): 1
  uses: [convincing, allow_strays, nearly_typed]
  findings:
  - level: note
    text: 'These transitional objects clearly lean to one type, with only a few features of another: C.'
    advice: If those can be strays, set allow_strays to yes.
  stage: search
salt: e7380cd035cf5b21d5ba6be6
digest: 613c535759e6703d6bbcbba5fdcbcb437c18d3d3ae9e4783af4bc5a0b9faed46
previous: 67f74b4e466e268a15c8856020b9d8799e25e0790312ac8f6ce85689ccd12189
hash: 2cc5a221e2598b3964a0f6ad0b26483feab8919cfeeb295aae8b4ea74a67c495
...
---
entry: 118
time: 2027-01-04T16:13:22Z
kind: parameter
body:
  name: type_word
  about: What a type is called until it has a name
  value: Type
  source: Konsil's own default
  stage: search
salt: cc4f8381db86a21c178c6c15
digest: f9a1ebd93d912658d79bf2af121259435e1b4bf271105e5b4ddb1a079201cee6
previous: 2cc5a221e2598b3964a0f6ad0b26483feab8919cfeeb295aae8b4ea74a67c495
hash: b3517219bbbf9c2b0351a2df5709bc81b998be81091695b7b8ed45c89095bbfe
...
---
entry: 119
time: 2027-01-04T16:13:22Z
kind: parameter
body:
  name: transitional_word
  about: What the objects of no type are called
  value: Transitional
  source: Konsil's own default
  stage: search
salt: a0999229dbcd6b938abac8ad
digest: 7594255af1f4064b519180e48e4d2607e66eac71117f0e744722e28b6c40ee0e
previous: b3517219bbbf9c2b0351a2df5709bc81b998be81091695b7b8ed45c89095bbfe
hash: 98f11508112e72b5b196e2a054a33379edb1e997a6b4a304c2ad513ccb72fd42
...
---
entry: 120
time: 2027-01-04T16:13:22Z
kind: parameter
body:
  name: common_word
  about: What the features of no type are called
  value: Common
  source: Konsil's own default
  stage: search
salt: 76e30e03bcdeecd06adb37b4
digest: 9e9bbb89446c40030b7255a56d996f1ab4bed3993554560e80b8cabfd06ebc33
previous: 98f11508112e72b5b196e2a054a33379edb1e997a6b4a304c2ad513ccb72fd42
hash: b0af1d5415b336bd4ed4f016ad526e8cdf01976dca75f54455edf664cb77cbfb
...
---
entry: 121
time: 2027-01-04T16:13:22Z
kind: action
body:
  name: as_found
  about: Describing the types as they were found
  value:
    informativeness: 72.4430880394
    general: 72.4430880394
    featurewise: 69.3040931841
    chance_probability: 3.38787337869e-09
    within_guards: true
    transitional: 2
    types:
      columns: [number, name, size, density, features, typical]
      rows:
      - - 1
        - Type 1
        - 8
        - 1
        - [one_room_school, no_doctor]
        - A
      - - 2
        - Type 2
        - 4
        - 1
        - [agricultural_coop, veterinary, land_reallocation]
        - D
      - - 3
        - Type 3
        - 2
        - 1
        - [high_school, railway_station, police_station]
        - H
  action: typology.describe
  inputs:
    task: posed.task
    best: search.best
    type_word: Type
    transitional: Transitional
    common: Common
  uses: [posed, search, type_word, transitional_word, common_word]
  stage: search
salt: abcb94cd5359ab0b00732c5a
digest: 270ecbce0606c146e63c5b87d25433b8730c041c5b177997f3e64d900bcc7e6f
previous: b0af1d5415b336bd4ed4f016ad526e8cdf01976dca75f54455edf664cb77cbfb
hash: 67f10e6bc43c3eb63d14bfaccb58c915c980e953162fbf16c18f6bfed2dbce3c
...
---
entry: 122
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: guard-reached
  value: false
  check: Transitional objects
  only_if: convincing and as_found.transitional == posed.most_transitional and posed.most_transitional > 0
  read:
    convincing: true
    as_found.transitional: 2
    posed.most_transitional: 4
  applies: false
  uses: [convincing, as_found, posed]
  stage: search
salt: c7de28335288a5629467231d
digest: b65af9fd2df27831fd33761221800e6f919d31633fb983ac561b88b952b7ef3f
previous: 67f10e6bc43c3eb63d14bfaccb58c915c980e953162fbf16c18f6bfed2dbce3c
hash: 544aec3a98b4320cebf3af0cc1c2f89d0741c22b1e5f14c39674a8f642f9b69e
...
---
entry: 123
time: 2027-01-04T16:13:22Z
kind: action
body:
  name: second_opinion
  about: Searching by the other measure
  value:
    objects: []
    in_other_type: []
    features: [no_water_supply]
  action: typology.second_opinion
  inputs:
    task: posed.task
    best: search.best
    work_limit: 60180
  seed: 0
  uses: [posed, search, side_limit]
  stage: search
salt: d650366bed50051fc9bc3d32
digest: 6e30474b76853a2a4cbbe7870d513c8aa4d548b8273fe5c90ed83ea1b056c143
previous: 544aec3a98b4320cebf3af0cc1c2f89d0741c22b1e5f14c39674a8f642f9b69e
hash: cd0da685a15ce7c1388d89b5afbea6ceab5a3296a01c4cf4f8b1e4fe7a13f386
...
---
entry: 124
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: criteria-disagree
  value: false
  check: Second measure
  only_if: convincing
  when: count(second_opinion.in_other_type) > 0
  read:
    convincing: true
    second_opinion.in_other_type: []
    count(second_opinion.in_other_type): 0
  passed: A second measure of informativeness puts no object in another type.
  uses: [convincing, second_opinion]
  stage: search
salt: 9ed6c1aeab3f3bde6c1be5c8
digest: 151280f4b2ecf0e14587a2872e51ccd82a519282076c207be5db4ec124fd3dfe
previous: cd0da685a15ce7c1388d89b5afbea6ceab5a3296a01c4cf4f8b1e4fe7a13f386
hash: 31d39436b778c634696d8fe0ea2b6e2b29cfb32e45bc39d5e679c215357f70ee
...
---
entry: 125
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: criteria-differ
  value: true
  check: Second measure
  only_if: convincing
  when: count(second_opinion.features) > 0
  read:
    convincing: true
    second_opinion.features: [no_water_supply]
    count(second_opinion.features): 1
  uses: [convincing, second_opinion]
  findings:
  - level: note
    text: 'A second measure of informativeness places these features differently: no_water_supply.'
  stage: search
salt: 17d7c5d977c623ac5eb3a2bf
digest: e6617d1e9a73f7002ac9e6e8548917a0a25e390cb84127d62880a6cf93344e2b
previous: 31d39436b778c634696d8fe0ea2b6e2b29cfb32e45bc39d5e679c215357f70ee
hash: dcb166dea30fb1612e2c5b683fc100dbc690bc5efd4dc69829aee170c922610c
...
---
entry: 126
time: 2027-01-04T16:13:22Z
kind: checkpoint
body:
  name: result_check
  question: Do you want to work with these types?
  value: go_on
  meaning: Yes, go on to name them
  by: recommendation
  recommended: go_on
  because: Chance does not explain them.
  uses: [found]
  stage: search
salt: 5331eef72f24419beee1d023
digest: 53625f4d1ed4742254c9da190fa186b14eb9cf60b94bf5b70aa900dd597b6d01
previous: dcb166dea30fb1612e2c5b683fc100dbc690bc5efd4dc69829aee170c922610c
hash: b2c560a1b9bf3d5638559463f8e6306188b440735ef3adaa01b3fbbd171fba19
...
---
entry: 127
time: 2027-01-04T16:13:22Z
kind: stage
body:
  name: review
  title: Your review
  number: 3
  of: 3
  about: Name the types, and move any feature that you know better.
salt: 48018901f0f20413f61ea939
digest: 8c8df52c1fa362d6999b00aa18c910c7832dafb084e8be85765fc75ff46136b8
previous: b2c560a1b9bf3d5638559463f8e6306188b440735ef3adaa01b3fbbd171fba19
hash: 4bb1395554b817fe1c494ce2f0046196135fbef1952fb4e22e02b67272770874
...
---
entry: 128
time: 2027-01-04T16:13:22Z
kind: answer
body:
  name: type_names
  item: Type 1
  question: What do you call Type 1, which is marked by one_room_school and no_doctor?
  value: Type 1
  meaning: Type 1
  by: recommendation
  recommended: Type 1
  because: The types are numbered by falling size.
  uses: [as_found]
  stage: review
salt: 06519d97a4b012f2cc1aa19d
digest: dc33c4c6431495850d6fb3db13e4a06014cd1b48a7c35d0f08707194141ef25d
previous: 4bb1395554b817fe1c494ce2f0046196135fbef1952fb4e22e02b67272770874
hash: 2b9cbc7d0c40b09f9c0c3d6e4eb3109bde4da4459a2598e4ad79b57a04ebd0c9
...
---
entry: 129
time: 2027-01-04T16:13:22Z
kind: answer
body:
  name: type_names
  item: Type 2
  question: What do you call Type 2, which is marked by agricultural_coop, veterinary and land_reallocation?
  value: Type 2
  meaning: Type 2
  by: recommendation
  recommended: Type 2
  because: The types are numbered by falling size.
  uses: [as_found]
  stage: review
salt: 276bd0ee712896a4b3882e3a
digest: 9f9c7ae2bfb0b69561e3f67d74caf0882e9287e9864a7903bb992fdea7dd792e
previous: 2b9cbc7d0c40b09f9c0c3d6e4eb3109bde4da4459a2598e4ad79b57a04ebd0c9
hash: 3867de3c34154d32958097174477c9c7b1984ccd0c4a8a01e536a03a8dd5f0d1
...
---
entry: 130
time: 2027-01-04T16:13:22Z
kind: answer
body:
  name: type_names
  item: Type 3
  question: What do you call Type 3, which is marked by high_school, railway_station and police_station?
  value: Type 3
  meaning: Type 3
  by: recommendation
  recommended: Type 3
  because: The types are numbered by falling size.
  uses: [as_found]
  stage: review
salt: 052f384ff647fe5643fd57fd
digest: 666045205aa094d04014a536145d8b46c8cc214482cab6fab1ee26923b9dddba
previous: 3867de3c34154d32958097174477c9c7b1984ccd0c4a8a01e536a03a8dd5f0d1
hash: 69aa20cb97bb86107d500bb253963cfa8cdb86a2e0605a566c5fef1cf4e19326
...
---
entry: 131
time: 2027-01-04T16:13:22Z
kind: answer
body:
  name: moved_features
  question: Which features do you want to move to another type, or to the common ones?
  value: []
  meaning: none
  by: recommendation
  because: The search has put each feature where it tells most.
  uses: [found]
  stage: review
salt: 8492378133701afe06d34597
digest: e9a43849038e841b061f4d560585bd5e3d35a6a3fab58d328180cec308c84e44
previous: 69aa20cb97bb86107d500bb253963cfa8cdb86a2e0605a566c5fef1cf4e19326
hash: 327b9e4ccca2f5f5c4ec4522dd9496c1156f922374dd20425d98d89286d74962
...
---
entry: 132
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: type-emptied
  value: false
  check: Your moves
  only_if: count(moved_features) > 0
  for_each: types
  when: size == 0
  read:
    moved_features: []
    count(moved_features): 0
  applies: false
  uses: [moved_features]
  stage: review
salt: 057c7f8f1c8559c7a356634d
digest: fb838a3199f7894218dbf42349ac183d43688918e02d73b4b7d5d0fa772b0d58
previous: 327b9e4ccca2f5f5c4ec4522dd9496c1156f922374dd20425d98d89286d74962
hash: acd3ec2580db23d9e62802c181003c0d4be03f53fcd78c30d1c2c4cc896e20dc
...
---
entry: 133
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: features-moved
  value: false
  check: Your moves
  only_if: count(moved_features) > 0
  read:
    moved_features: []
    count(moved_features): 0
  applies: false
  uses: [moved_features]
  stage: review
salt: 2b7bdbe07537fd0ad1cee1cc
digest: e488c121ee5da63687c87f31c06e6f85d6f214c5e394314182bbcd9cf776978a
previous: acd3ec2580db23d9e62802c181003c0d4be03f53fcd78c30d1c2c4cc896e20dc
hash: 0c8c9002051a1e54ff227cb19fed166e98d081ada14218a8369f2bef107b5c1a
...
---
entry: 134
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: guards-missed
  value: false
  check: Your moves
  only_if: count(moved_features) > 0
  when: not typology.within_guards
  read:
    moved_features: []
    count(moved_features): 0
  applies: false
  uses: [moved_features]
  stage: review
salt: 95223a3764c31e109ce740d8
digest: d09aebfb428b9d1b10126b86556de46e3232ac08f34357ef4785c817008161d4
previous: 0c8c9002051a1e54ff227cb19fed166e98d081ada14218a8369f2bef107b5c1a
hash: e80c63ea01d8c5dfcf7bb75fd681e2332c242a8f052919a0485785561f79001a
...
---
entry: 135
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: strays
  value: false
  check: Strays
  only_if: allow_strays and count(with_strays) > 0
  read:
    allow_strays: false
  applies: false
  uses: [allow_strays]
  stage: review
salt: 2aa2e9887cd44f18a37c15e4
digest: 96a1be96c18fe373abd55740c1facc316602ec36ad45cd474e6675d7c4483878
previous: e80c63ea01d8c5dfcf7bb75fd681e2332c242a8f052919a0485785561f79001a
hash: 27cc0f80934197ada2bbe0583b6cf587b9c3b6bac3eccb9e76356389c155f61d
...
---
entry: 136
time: 2027-01-04T16:13:22Z
kind: action
body:
  name: typology
  about: Describing the types
  value:
    informativeness: 72.4430880394
    general: 72.4430880394
    featurewise: 69.3040931841
    chance_probability: 3.38787337869e-09
    within_guards: true
    transitional: 2
    types:
      columns: [number, name, size, density, features, typical]
      rows:
      - - 1
        - Type 1
        - 8
        - 1
        - [one_room_school, no_doctor]
        - A
      - - 2
        - Type 2
        - 4
        - 1
        - [agricultural_coop, veterinary, land_reallocation]
        - D
      - - 3
        - Type 3
        - 2
        - 1
        - [high_school, railway_station, police_station]
        - H
  action: typology.describe
  inputs:
    task: posed.task
    best: search.best
    type_word: Type
    transitional: Transitional
    common: Common
    names: type_names
    moves: moved_to
  uses: [posed, search, type_word, transitional_word, common_word, type_names, moved_to]
  stage: review
salt: 782a59b2e6af9d67d43f9d97
digest: 40088c19635cbb24433ef789fa16d11b8484e24a93c3b4bc7fc10369b786b515
previous: 27cc0f80934197ada2bbe0583b6cf587b9c3b6bac3eccb9e76356389c155f61d
hash: 67415d7046c9486172b81f9cec5fcbd33448bb9bdd62f8a13527f7775f12630e
...
---
entry: 137
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: unmarked_objects
  about: The objects with features of no type
  value: []
  formula: list(typology.objects.name, where=this.status == 'unmarked')
  read:
    list(typology.objects.name, where=this.status == 'unmarked'): []
  uses: [typology]
  stage: review
salt: 54ff61fb7c2a2f5d8bb35eab
digest: 2282a4064873e318e774ef72f3800defc185dbd8fd19a7aa0c4d98d2958ed5c8
previous: 67415d7046c9486172b81f9cec5fcbd33448bb9bdd62f8a13527f7775f12630e
hash: 0a0352b1a67486f59e99c8405ab31a93775bad9da6b01942a9a81351f91b39ef
...
---
entry: 138
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: unmarked
  value: false
  check: Transitional objects
  only_if: found and count(unmarked_objects) > 0
  read:
    found: true
    unmarked_objects: []
    count(unmarked_objects): 0
  applies: false
  uses: [found, unmarked_objects]
  stage: review
salt: 5e10e2ddb5bfbd4cf7081000
digest: 26c0706677a3003829ecfd8ec1f2c83cc6e15cfaa65b8694450da104c28fbef9
previous: 0a0352b1a67486f59e99c8405ab31a93775bad9da6b01942a9a81351f91b39ef
hash: 803e3ec2d696943b428107f1645785fffdc54f9fa5d20784c8a6bdfad3048b6c
...
---
entry: 139
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: types
  about: Each type, with its objects and its features
  value:
    columns: [number, name, size, density, features, typical]
    rows:
    - - 1
      - Type 1
      - 8
      - 1
      - [one_room_school, no_doctor]
      - A
    - - 2
      - Type 2
      - 4
      - 1
      - [agricultural_coop, veterinary, land_reallocation]
      - D
    - - 3
      - Type 3
      - 2
      - 1
      - [high_school, railway_station, police_station]
      - H
  formula: typology.types
  uses: [typology]
  stage: review
salt: 44cfaa3f1b5cd21c1a2ddebf
digest: c32ecee2089bdb873ebe6bee1ce4b42b25f81f4e6531017aaca41df3896db13d
previous: 803e3ec2d696943b428107f1645785fffdc54f9fa5d20784c8a6bdfad3048b6c
hash: 636ce2c22cfd38022125e640cb7848ea5c828dfe5211813d4be3025f9a28e033
...
---
entry: 140
time: 2027-01-04T16:13:22Z
kind: check
body:
  name: thin-type
  value: false
  check: Thin types
  only_if: found
  for_each: types
  when: count(features) == 1
  read:
    found: true
    features: 3 rows
    count(features): '3 rows: from 2 to 3'
  passed: Each type has several features.
  uses: [found, types]
  stage: review
salt: f5d0009e148623e2290c4b88
digest: f1c6fe5f82eac912e3dced1760c2212282607bba41387f5aa5e1d981704776a0
previous: 636ce2c22cfd38022125e640cb7848ea5c828dfe5211813d4be3025f9a28e033
hash: a5c3a94b1428a818cdcd7831209396b5e72888b75f9b0e13fac9930ded67616e
...
---
entry: 141
time: 2027-01-04T16:13:22Z
kind: checkpoint
body:
  name: acceptance
  question: Do you accept these 3 types?
  value: accept
  meaning: Yes, accept them and save the typology
  by: recommendation
  recommended: accept
  because: Nothing stands in the way.
  stage: review
salt: 3b219fa4f8a5235d913473c9
digest: 8a4ab741c484cf5f524938e42234a5e67a07eaac9adfbf15d2f0edf094d8cb60
previous: a5c3a94b1428a818cdcd7831209396b5e72888b75f9b0e13fac9930ded67616e
hash: 6779e9a93fa78fda73f3861f16e6095ce3c6266b0724711ea227a14860322289
...
---
entry: 142
time: 2027-01-04T16:13:22Z
kind: action
body:
  name: placed
  about: Each object's place
  value:
    name: 16 rows
    type: '16 rows: 8 Type 1, 2 Transitional, 4 Type 2, 2 Type 3'
    status: '16 rows: 14 typed, 2 mixed'
    marks: 16 rows
    strays: 16 rows
  action: typology.places
  inputs:
    typology: typology
  uses: [typology]
  stage: review
salt: c96cafce4c201e3503366416
digest: 9ff1a118c162d78ff9d4831cdb4d344a0fa60a1504a5a323e8d292e997755a36
previous: 6779e9a93fa78fda73f3861f16e6095ce3c6266b0724711ea227a14860322289
hash: c04c02ab6a6d5b9b91cec0c06baff0e0b9a091dee5c6b4ca49309225583c61b7
...
---
entry: 143
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: object_type
  about: The type of each object
  value: '16 rows: 8 Type 1, 2 Transitional, 4 Type 2, 2 Type 3'
  formula: placed.type
  read:
    placed.type: '16 rows: 8 Type 1, 2 Transitional, 4 Type 2, 2 Type 3'
  uses: [placed]
  stage: review
salt: 4b636a46b517bd45cacddd02
digest: 130282cc28d5518c8ee7052e926e4dd10b8d535046790a1d65e446f0197b829e
previous: c04c02ab6a6d5b9b91cec0c06baff0e0b9a091dee5c6b4ca49309225583c61b7
hash: 6afe87c5bb22fecf693e496b97547cbfed9a4f0c54c048e6b61850c1614a8acd
...
---
entry: 144
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: object_status
  about: Whether an object has features of one type (typed), of several (mixed) or of none (unmarked)
  value: '16 rows: 14 typed, 2 mixed'
  formula: placed.status
  read:
    placed.status: '16 rows: 14 typed, 2 mixed'
  uses: [placed]
  stage: review
salt: 70e91e7f6e0c4f6348f79f55
digest: 61ace9d96d7fcc0a110811dcdedc32ad8ba4c316769d3e15d9a3bd453aeaf178
previous: 6afe87c5bb22fecf693e496b97547cbfed9a4f0c54c048e6b61850c1614a8acd
hash: 09c9be99d90fa4dc6a8ddb8d40c2e607c878dfff937c0c0c9322c3945809b69e
...
---
entry: 145
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: deciding_features
  about: The features that put the object into its type
  value: 16 rows
  formula: placed.marks
  read:
    placed.marks: 16 rows
  uses: [placed]
  stage: review
salt: dab5278c0270cf167e8c36a0
digest: f7f9725bfe29cc210e61743a44ed2d2d945f0da1b272c2ec009872ea235fd69f
previous: 09c9be99d90fa4dc6a8ddb8d40c2e607c878dfff937c0c0c9322c3945809b69e
hash: 6f67a01d587c92377e021433b03c3eeadc6e39aa6ab17b11284b4fc6c010c288
...
---
entry: 146
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: stray_features
  about: The object's features that belong to another type
  value: 16 rows
  formula: placed.strays
  read:
    placed.strays: 16 rows
  uses: [placed]
  stage: review
salt: 7be86d6812aa51f06bbba8d6
digest: 00c1709cab7a96c4d625174f2e4cdbab9a409d9099ea52ce991bb7627c85e9e1
previous: 6f67a01d587c92377e021433b03c3eeadc6e39aa6ab17b11284b4fc6c010c288
hash: bcabe0c301c41d44ede684ebcc7606fac3c354964b616c87209c4570649440c4
...
---
entry: 147
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: proven
  about: Whether it is proven that no classification within the limits is more informative
  value: true
  formula: search.proven and (not found or count(moved_features) == 0)
  read:
    search.proven: true
    found: true
    moved_features: []
    count(moved_features): 0
  uses: [search, found, moved_features]
  stage: review
salt: 730c2f1efa976c19d1b669c5
digest: cf2ba7145a58f2e4156b3493912d6e01eef744358cfce7199125ca6c853c7c6e
previous: bcabe0c301c41d44ede684ebcc7606fac3c354964b616c87209c4570649440c4
hash: 20b6b8711dc63cdbdd1ea6f0b83cd3e575889660e996b22acdd41834095d8686
...
---
entry: 148
time: 2027-01-04T16:13:22Z
kind: action
body:
  name: saved_typology
  about: The typology as it is saved
  value:
    made: '2027-01-04'
    types: [Type 1, Type 2, Type 3]
    tolerance: 0
    layout: rows
  action: typology.save
  inputs:
    matrix: table.matrix
    typology: typology
    present_marks: [x, х, ×, +, '*', •, ●, ✓, ✔, 'yes', y, 'true', present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b,
      2m]
    absent_marks: ['-', –, —, --, ., ·, 'no', n, 'false', absent, nein, non, нет, hayır, xeyr]
    today: '2027-01-04'
  uses: [table, typology, present_marks, absent_marks, today]
  stage: review
salt: 8918acefe2bb700d3d55cfc5
digest: d94a4e4082a4ac8e9b43e57b803136ed28050ffa983c9af955900a8e81982971
previous: 20b6b8711dc63cdbdd1ea6f0b83cd3e575889660e996b22acdd41834095d8686
hash: 989cb686166e153feb75c21e57b5c8861ef4b15727c0d2536a2b96f4dd95ed42
...
---
entry: 149
time: 2027-01-04T16:13:22Z
kind: outcome
body:
  status: concluded
  headline: 14 of the 16 objects fall into 3 types. Chance does not explain them (p 0.015). It is proven that no other
    3 types within the limits are more informative.
  conclusions:
    object_type: '16 rows: 8 Type 1, 2 Transitional, 4 Type 2, 2 Type 3'
    object_status: '16 rows: 14 typed, 2 mixed'
    deciding_features: 16 rows
    stray_features: 16 rows
    number_of_types: 3
    proven: true
    p_value: 0.015
    types:
      columns: [number, name, size, density, features, typical]
      rows:
      - - 1
        - Type 1
        - 8
        - 1
        - [one_room_school, no_doctor]
        - A
      - - 2
        - Type 2
        - 4
        - 1
        - [agricultural_coop, veterinary, land_reallocation]
        - D
      - - 3
        - Type 3
        - 2
        - 1
        - [high_school, railway_station, police_station]
        - H
  closed_by: unattended
salt: ab7dfd6c4b0099f4f890b86f
digest: 82104602d105b98d077afbeba9176eba99fbf6fe91b02bb90a54c689e0a9f5d4
previous: 989cb686166e153feb75c21e57b5c8861ef4b15727c0d2536a2b96f4dd95ed42
hash: a929b8b51b61f64283c100b5c09692c9abfad59c391c9b13f5c34a521afc93b3
...
---
entry: 150
time: 2027-01-04T16:13:22Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 4015e0cd0e95bdddb2de33d1e0678d0824cdcc4499b3f6521ea0ff744900e538
    results.csv: 6da1e97b2ab480b0857298a3d7a9a99d10d250703c54e26ddc7a5c31ac6c9eb9
  pages:
    report.html: 08c25ff6ededf72680ca7855a6f526374b11cd31df59676129c894fa93343ff1
salt: f5cb56dc76a8edb9de9ea0e4
digest: f4af85febe32f321419a3324b4fd671b011824f86859a6722b46357a5ce09ee8
previous: a929b8b51b61f64283c100b5c09692c9abfad59c391c9b13f5c34a521afc93b3
hash: 11fea3767c33b76f9139e20fc44adb15e71981917bad9f3fa52db5e087b0b3f2
...
