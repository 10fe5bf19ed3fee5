---
entry: 1
time: 2027-01-04T13:51:31Z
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
    knowledge/plan.yaml: 8d8e97c386acaa3457beb6e7257fbc84352c0c473f412459681e9c1d52707de5
    knowledge/1-layout.yaml: 711c6a00babe3066b79afb65381b4d2036e57657f5407994136eb559a00e00f8
    knowledge/2-features.yaml: c88511ba405dbdd9e1dd22709d594c6746d2b297d24f414125ddef00af678b7f
    knowledge/3-search.yaml: b259f405ef5cd7cce257255d8e6b667248513a8f934b76fa75b6da80e2cc027f
    knowledge/4-review.yaml: fc3a932a2ac2bcf31bbf491e34c10b8e5b9b2a21e4d6c2ad8e688cc8cfc1553e
    knowledge/5-report.yaml: 3882b063442203393412e6de8dbbed1fb6d5bae8da38d913172d78d0a2a397ea
    knowledge/thresholds.yaml: 2cde2b2e0a609760fb4c55361cd78247b0dd440e08d0b1bd6ad5d244bb98a50a
digest: 959b5dc54a70cba57261271c0ef1110d0d00ab9bf709f684b8933b02cd0ca6c4
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: 3f01b1d6bed3739111c699779475d4e668e39d59ebb844a6abb188ed504656b0
...
---
entry: 2
time: 2027-01-04T13:51:31Z
kind: data
body:
  file: townships.csv
  rows: 16
  columns: 10
  files:
    data/townships.csv: d5b8d5e763c5a9e0f14ebcb2a549c5ad28a4dc3ab487c932e246adacb291cba3
digest: 3f837ffbcee6435abe6fed6fe2b77eef2e47cfc05531d38cad29827c7cf8dbd9
previous: 3f01b1d6bed3739111c699779475d4e668e39d59ebb844a6abb188ed504656b0
hash: 4319271bf7852f7a55f30ca07216a3009fe4330d108375b415e8f66e472880a1
...
---
entry: 3
time: 2027-01-04T13:51:31Z
kind: stage
body:
  name: table
  title: The table
  number: 1
  of: 3
  about: What are the objects, and what counts as a feature that is present?
digest: dff58c89c6312f5240403293f1b7791f4081df072d742d68de884072ca1ca82a
previous: 4319271bf7852f7a55f30ca07216a3009fe4330d108375b415e8f66e472880a1
hash: 8ca71ce8fa43597d02f61d353f55d27f703bbbaef144e3e0c8525598606d6bae
...
---
entry: 4
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: present_marks
  about: Marks that say "present"; the last four are from the Braun-Blanquet scale of plant cover
  value: [x, х, ×, +, '*', •, ●, ✓, ✔, 'yes', y, 'true', present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b, 2m]
  source: Konsil's own default
  stage: table
digest: e073e650288cc3df4a86527e0bf2aa3ff648e3c47d2b03d0bd804dd9e0d2dc7f
previous: 8ca71ce8fa43597d02f61d353f55d27f703bbbaef144e3e0c8525598606d6bae
hash: 104f3ccb336112f1921c01aa224e403e61d8cbf86b5278e8b09f1220c5c7d183
...
---
entry: 5
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: absent_marks
  about: Marks that say "absent"
  value: ['-', –, —, --, ., ·, 'no', n, 'false', absent, nein, non, нет, hayır, xeyr]
  source: Konsil's own default
  stage: table
digest: c5861ca3660b083affc6779368e88279987bb5990a5f431b8f73c9112f8823d5
previous: 104f3ccb336112f1921c01aa224e403e61d8cbf86b5278e8b09f1220c5c7d183
hash: cbc6e319ec8e0fb9358ecc6e331562b4eee50b6c712ea653e8b1cbcc5b730f32
...
---
entry: 6
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: unknown_marks
  about: Marks that say "not known"
  value: ['?', '??', unknown, NA, n/a, n.a., ND, n.d., NaN]
  source: Konsil's own default
  stage: table
digest: 2f64139cd74917615b6a137ae25724827be9b94b12fe353d4288905e758757d1
previous: cbc6e319ec8e0fb9358ecc6e331562b4eee50b6c712ea653e8b1cbcc5b730f32
hash: 2f964c48195e352737edb05ff3ae68fbcb615491797eb05020b87f9eeb1ce1d7
...
---
entry: 7
time: 2027-01-04T13:51:31Z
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
digest: de0b4c1268a5cd84e460cafcf96f3480e4175e46be0f83407963d67a0b165a52
previous: 2f964c48195e352737edb05ff3ae68fbcb615491797eb05020b87f9eeb1ce1d7
hash: 5d1319be25d01bba0c48dd6f3f51a106f66d81633e7a3759b8b50ed265e5ed3a
...
---
entry: 8
time: 2027-01-04T13:51:31Z
kind: action
body:
  name: glance
  about: Looking at the first columns
  value:
    columns: 10
    different_pairs: 1
    leading:
      columns: [name, position, different, filled, marks, words]
      rows:
      - [township, 1, 1, 1, 0.125, 0.875]
      - [high_school, 2, 0.125, 1, 1, 0]
      - [agricultural_coop, 3, 0.125, 1, 1, 0]
      - [railway_station, 4, 0.125, 1, 1, 0]
      - [one_room_school, 5, 0.125, 1, 1, 0]
      - [veterinary, 6, 0.125, 1, 1, 0]
  action: typology.glance
  inputs:
    data: data
    marks: marks
  uses: [data, marks]
  stage: table
digest: 3eace844484229899d03fd668f8c459f7af1eef42325426ef35205d19a1040c9
previous: 5d1319be25d01bba0c48dd6f3f51a106f66d81633e7a3759b8b50ed265e5ed3a
hash: 806223011b15385670214087c58f6afddb1a00c19d29f15a11c59f83aaa9e007
...
---
entry: 9
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: names_differ
  about: A column of words can name the objects if over this share of them differ
  value: 0.5
  source: Konsil's own default
  stage: table
digest: 898ccbca599bda5dd170051d7042dfe32c4c1ec0b566a05fa7c823121b2cd2b5
previous: 806223011b15385670214087c58f6afddb1a00c19d29f15a11c59f83aaa9e007
hash: 4511445bca2cbae842a041db2cc4f48aad68bf3c04526b2063ea5daea039a32e
...
---
entry: 10
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: leading
  value:
    columns: [name, position, different, filled, marks, words, holds_names]
    rows:
    - [township, 1, 1, 1, 0.125, 0.875, true]
    - [high_school, 2, 0.125, 1, 1, 0, false]
    - [agricultural_coop, 3, 0.125, 1, 1, 0, false]
    - [railway_station, 4, 0.125, 1, 1, 0, false]
    - [one_room_school, 5, 0.125, 1, 1, 0, false]
    - [veterinary, 6, 0.125, 1, 1, 0, false]
  formula: glance.leading
  columns:
    holds_names: (words > names_differ and different > names_differ and filled > names_differ) or (position == 1 and this.marks
      < names_differ and different >= nearly_all and filled >= nearly_all)
  uses: [glance, names_differ]
  stage: table
digest: 65c0b938b602d277fb9ee20193269344242b0f0b7e0b2bf7ec3afe659e9ebf52
previous: 4511445bca2cbae842a041db2cc4f48aad68bf3c04526b2063ea5daea039a32e
hash: 77526935050cfef370c705b9357210f5f2dedc0e22ac03b554953a5e3c3281b9
...
---
entry: 11
time: 2027-01-04T13:51:31Z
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
digest: 3f4277582797d01c523461e936b87c0a3eb279f1253485385123970473a73c68
previous: 77526935050cfef370c705b9357210f5f2dedc0e22ac03b554953a5e3c3281b9
hash: 8e5c3bc9d3dac18cf24ad334ddc42be80f063bba2102b9f372232ac8eb930e1e
...
---
entry: 12
time: 2027-01-04T13:51:31Z
kind: answer
body:
  name: layout
  question: How is your table laid out?
  value: rows
  meaning: rows (a row for each object, and a column for each feature)
  by: recommendation
  recommended: rows
  because: This is the usual form. Konsil cannot tell objects from features by the cells.
  uses: [looks_like_list]
  stage: table
digest: 0e8db958ad4643d6d3b466b0ba02094dec49f1fa286b5c71661514cbb3e573b5
previous: 8e5c3bc9d3dac18cf24ad334ddc42be80f063bba2102b9f372232ac8eb930e1e
hash: a25059a3b1d4b6262643f05ca054b32c53290a4f815428add6d36adae9f061a2
...
---
entry: 13
time: 2027-01-04T13:51:31Z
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
digest: 564d732817e7c9c01e263a41537444c057ec1edcd74d7efa683130f330dfe289
previous: a25059a3b1d4b6262643f05ca054b32c53290a4f815428add6d36adae9f061a2
hash: e1a5bb36d55a96f871c3ad169ded1f8ecf309e89b6b4e7abef79b107f79a446b
...
---
entry: 14
time: 2027-01-04T13:51:31Z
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
digest: bc445b639ce11e1b35ff4687f6efaaf59a8034004e8ca2c3dca93e3ea574e90b
previous: e1a5bb36d55a96f871c3ad169ded1f8ecf309e89b6b4e7abef79b107f79a446b
hash: 6973439f71af5192ee2d86d27797fd520272b80343d46a617205c5a5c4a97504
...
---
entry: 15
time: 2027-01-04T13:51:31Z
kind: check
body:
  name: no-names
  value: false
  check: Names
  when: not known(name_column)
  read:
    name_column: township
  uses: [name_column]
  stage: table
digest: 4e1c459d51c9bf9032355b580482104dac4897b71e2f8eb14a4e02b56775edb7
previous: 6973439f71af5192ee2d86d27797fd520272b80343d46a617205c5a5c4a97504
hash: 47762ba6ba7e0ecf354f64f15d57a53fe120c67d28f19ffd3389f07fdc3d56f7
...
---
entry: 16
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: total_names
  about: Names of a row or a column that only adds up the others
  value: [total, totals, sum, summe, gesamt, итого, всего, toplam, cəmi]
  source: Konsil's own default
  stage: table
digest: 188afb673e8e26e9af4966e9fc98a0a1670eecfb0a618eb78703320146b231f7
previous: 47762ba6ba7e0ecf354f64f15d57a53fe120c67d28f19ffd3389f07fdc3d56f7
hash: 8b62c0de878a33ac7811a37500c85bf108161088f36f9d4dfcbd9288b3ef27db
...
---
entry: 17
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: longest_mark
  about: If a column holds one other word and it is no longer than this, it is a mark that Konsil does not know
  value: 2
  unit: letters
  source: Konsil's own default
  stage: table
digest: 93711c79940b347cfdc433563e39d32234ddf4146c3f5e2536c11c061cc4cf72
previous: 8b62c0de878a33ac7811a37500c85bf108161088f36f9d4dfcbd9288b3ef27db
hash: 5ae0cd81cc02dbe958887d85a824c103a18d31f1f4a0f697779c9c83bdb8a445
...
---
entry: 18
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: other_leading
  value:
    columns: [name, position, different, filled, marks, words, holds_names]
    rows:
    - [high_school, 2, 0.125, 1, 1, 0, false]
    - [agricultural_coop, 3, 0.125, 1, 1, 0, false]
    - [railway_station, 4, 0.125, 1, 1, 0, false]
    - [one_room_school, 5, 0.125, 1, 1, 0, false]
    - [veterinary, 6, 0.125, 1, 1, 0, false]
  formula: rows(leading, where=possibly(name != name_column))
  uses: [leading, name_column]
  stage: table
digest: de00e3ca77b57cb27a892298dfdb48d0fd0f8d7996cdc86442b13108302c7ef4
previous: 5ae0cd81cc02dbe958887d85a824c103a18d31f1f4a0f697779c9c83bdb8a445
hash: 83ae59a4ff51b5e346bd0dc14bf93024f4fcd62b3a21a71cb461bef614391591
...
---
entry: 19
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: feature_column
  value: null
  unknown_because:
  - feature_column did not need to be asked.
  read:
    layout: rows
    best(other_leading.name, by=position, where=layout == 'list'): null
  not_asked: It is asked only if layout == 'list'.
  uses: [layout, other_leading]
  stage: table
digest: 50f79174b3e63899ebd564444094b685f53616eb53c996df7fbaf41d37e29062
previous: 83ae59a4ff51b5e346bd0dc14bf93024f4fcd62b3a21a71cb461bef614391591
hash: 89bab38d8f1157ab31ab39cd59463c842bb28505e0a8155fae6f8169c03dcc96
...
---
entry: 20
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: amount_column
  value: null
  unknown_because: [amount_column did not need to be asked.]
  read:
    layout: rows
    ? best(other_leading.name, by=position, where=layout == 'list' and possibly(name != feature_column) and filled > 0
      and words < names_differ)
    : null
  not_asked: It is asked only if layout == 'list' and glance.columns > 2.
  uses: [layout, other_leading]
  stage: table
digest: d3be6adc1ffb588248fa3149b4faf8a52919eb7b657e955d54f5f478884ff50a
previous: 89bab38d8f1157ab31ab39cd59463c842bb28505e0a8155fae6f8169c03dcc96
hash: 97df7fa3662419c7be7d45d3447b53b9ffe462f10c30f14dbfb49352433d50ae
...
---
entry: 21
time: 2027-01-04T13:51:31Z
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
    name_column: township
    feature_column: null
    amount_column: null
  uses: [data, marks, layout, total_names, longest_mark, name_column, feature_column, amount_column]
  stage: table
digest: 493213b3373f2a5c6e0e0c8664b49d234b945b45ba815135b9f91a29d8057dde
previous: 97df7fa3662419c7be7d45d3447b53b9ffe462f10c30f14dbfb49352433d50ae
hash: e7c658be450accbacc85a64c811f9bdce8581dacf2fa4c9fa7045e15117f7701
...
---
entry: 22
time: 2027-01-04T13:51:31Z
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
digest: 112d856bfb7a9f4abf22857002089f85ccc85f096de1cfddc9201fd6c9dc31d6
previous: e7c658be450accbacc85a64c811f9bdce8581dacf2fa4c9fa7045e15117f7701
hash: b610431ee3b3e1322cd555cf4bea805e3898f107d0e8466d71c0720dfaccc329
...
---
entry: 23
time: 2027-01-04T13:51:31Z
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
digest: f305d3e1e8598b8998d6eb3be4f8b50fd3352e225a56fbadf3978c69895b5be8
previous: b610431ee3b3e1322cd555cf4bea805e3898f107d0e8466d71c0720dfaccc329
hash: 0034ce74d93e5389bb275896c5f9940929ee537547b3e2700c666945c8464ce8
...
---
entry: 24
time: 2027-01-04T13:51:31Z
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
digest: c79a1e4a8f532cf487fc4a7902e580576c4c400fd3b5fdb4f10069c5f22318d6
previous: 0034ce74d93e5389bb275896c5f9940929ee537547b3e2700c666945c8464ce8
hash: bc6e94a234005cbc2529606f6329af658a57f8afbd2f4bd9f88187dad3852291
...
---
entry: 25
time: 2027-01-04T13:51:31Z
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
digest: 4c74b8ee6bf7995b418aa1f2d86565ea6641b621081953c4212d67c12f8973ec
previous: bc6e94a234005cbc2529606f6329af658a57f8afbd2f4bd9f88187dad3852291
hash: 6aefb63beecdcc18c63b92460a3e16dc64aa663cd1d10627947bf91735c01b2d
...
---
entry: 26
time: 2027-01-04T13:51:31Z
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
digest: 49c68f860648c996804900f289720b289923626e83b233a77e073f409796978f
previous: 6aefb63beecdcc18c63b92460a3e16dc64aa663cd1d10627947bf91735c01b2d
hash: 6b150624cf6b9009b6821c2c29d5515536aabf71a5f59dd5a0cc23839bec0dd6
...
---
entry: 27
time: 2027-01-04T13:51:31Z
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
digest: 9d415c3af8bcf4909df3596e0afefda8cfb640262846cd04f2262c65325ca9e4
previous: 6b150624cf6b9009b6821c2c29d5515536aabf71a5f59dd5a0cc23839bec0dd6
hash: 251aafaa4d6d4a7690e69511ddcdee04fcf9b55a531594942a0a0017d1712d4b
...
---
entry: 28
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: columns
  value:
    columns: [name, holds, blanks, absences, unclear, different, nonzero, median, is_measurement, is_category, is_presence]
    rows:
    - [high_school, marks, 0, 14, 0, 2, 0.125, null, false, false, true]
    - [agricultural_coop, marks, 0, 10, 0, 2, 0.375, null, false, false, true]
    - [railway_station, marks, 0, 14, 0, 2, 0.125, null, false, false, true]
    - [one_room_school, marks, 0, 7, 0, 2, 0.5625, null, false, false, true]
    - [veterinary, marks, 0, 10, 0, 2, 0.375, null, false, false, true]
    - [no_doctor, marks, 0, 7, 0, 2, 0.5625, null, false, false, true]
    - [no_water_supply, marks, 0, 14, 0, 2, 0.125, null, false, false, true]
    - [police_station, marks, 0, 13, 0, 2, 0.1875, null, false, false, true]
    - [land_reallocation, marks, 0, 10, 0, 2, 0.375, null, false, false, true]
  formula: reading.columns
  columns:
    is_measurement: holds == 'numbers' and nonzero >= nearly_all and not holds_counts
    is_category: holds == 'words' and different <= most_levels and different < reading.objects
    is_presence: holds == 'marks' or (holds == 'numbers' and not is_measurement) or (holds == 'nothing' and not writes_absences)
  uses: [reading]
  stage: table
digest: c1c2637c406d866ee594031b8aa8bec20cbe2803fcc89f8638432525aa5f11f5
previous: 251aafaa4d6d4a7690e69511ddcdee04fcf9b55a531594942a0a0017d1712d4b
hash: 7e4fb8c1a4dbad2d3d64de5e21f52e6e5fad7e6a897cbf6b3b45893adfe94a35
...
---
entry: 29
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: ignored_columns
  about: Columns that do not describe the objects
  value: []
  source: the user's choice
  stage: table
digest: 0ccd0d68575a53b65e35ef2ab7fde00594f226cdda81be06b45a1b603a0fbefd
previous: 7e4fb8c1a4dbad2d3d64de5e21f52e6e5fad7e6a897cbf6b3b45893adfe94a35
hash: 866e290dde6ba373c8caf8f7f372116b37225b12fb7923b671e46dece17d34e9
...
---
entry: 30
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: feature_columns
  value: [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply, police_station,
    land_reallocation]
  read:
    all(columns.is_presence): true
    any(columns.unclear > 0): false
    list(columns.name, where=is_presence or (not mostly_presences and (is_measurement or is_category))): [high_school,
      agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply, police_station, land_reallocation]
    ignored_columns: []
  not_asked: It is asked only if not all(columns.is_presence) or any(columns.unclear > 0).
  uses: [columns, ignored_columns]
  stage: table
digest: 9592239abfeff5029eb32bc8a3557695a5e26443f9be04911d741d6b0a50388f
previous: 866e290dde6ba373c8caf8f7f372116b37225b12fb7923b671e46dece17d34e9
hash: ac4816416e6c8520cd53135c478951ccbe7b1157dc6a53f97535f694db388f0a
...
---
entry: 31
time: 2027-01-04T13:51:31Z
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
digest: 5b2fd7630f0ea97740b0d1d85acc07e449944dde3a542df47c6b09070f37b2fe
previous: ac4816416e6c8520cd53135c478951ccbe7b1157dc6a53f97535f694db388f0a
hash: 364aa1e987ebdadf4a29f4aa69d44a16649a58ceb87edbcaa1e4efaec75fcf44
...
---
entry: 32
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: unused_columns
  value: []
  formula: list(columns.name) - feature_columns
  read:
    list(columns.name): [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply,
      police_station, land_reallocation]
    feature_columns: [high_school, agricultural_coop, railway_station, one_room_school, veterinary, no_doctor, no_water_supply,
      police_station, land_reallocation]
  uses: [columns, feature_columns]
  stage: table
digest: 3f9d60d09178819bc9add783274bd5bae5070c4fd4d648cb77c34de83e79d5e2
previous: 364aa1e987ebdadf4a29f4aa69d44a16649a58ceb87edbcaa1e4efaec75fcf44
hash: 7472386d872b3434882a088b3f2af20031142a305595c0fca45fe8f3e35aa35b
...
---
entry: 33
time: 2027-01-04T13:51:31Z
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
digest: 4f9c4fb6890a7c9d988997a9f0801166790c3d388ca4b60b8a6f1b33844aa099
previous: 7472386d872b3434882a088b3f2af20031142a305595c0fca45fe8f3e35aa35b
hash: e67f780b4e08a14de295e58cc43c9d49a9037d42d9e22e5cf6ad36939e478476
...
---
entry: 34
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: writes_absences
  about: Whether the table says "absent" with a sign of its own, and not by leaving the cell blank
  value: true
  formula: any(reading.columns.absences > 0, where=blanks > 0 and holds != 'words') or sum(reading.columns.absences, where=holds
    != 'words') >= sum(reading.columns.blanks, where=holds == 'marks' or holds == 'numbers')
  read:
    any(reading.columns.absences > 0, where=blanks > 0 and holds != 'words'): false
    sum(reading.columns.absences, where=holds != 'words'): 99
    sum(reading.columns.blanks, where=holds == 'marks' or holds == 'numbers'): 0
  uses: [reading]
  stage: table
digest: 23e8690c8fa6679dca0e279c2644003730939c37b73bec5fb6cd2118a293edb3
previous: e67f780b4e08a14de295e58cc43c9d49a9037d42d9e22e5cf6ad36939e478476
hash: 909998a2e9a512d2d2266e32b93c5138738c20f906306af41f6b5a4a029036f9
...
---
entry: 35
time: 2027-01-04T13:51:31Z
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
digest: c6949a89d4a74c6db8a4848a766a3dd1e8ece074dac7ae30db37960f64fb00d8
previous: 909998a2e9a512d2d2266e32b93c5138738c20f906306af41f6b5a4a029036f9
hash: 93cc1f9c5b830f7f8d949f05e12b45153047bce7751e4b5a13e4e06b25ff53a8
...
---
entry: 36
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: count_columns
  value: []
  formula: list(columns.name, where=holds == 'numbers' and not is_measurement and name in feature_columns)
  read:
    list(columns.name, where=holds == 'numbers' and not is_measurement and name in feature_columns): []
  uses: [columns]
  stage: table
digest: 2ee8e700b88a3c060dfbe05136e7a373b31c489c5526eeefe845f841b5be02c4
previous: 93cc1f9c5b830f7f8d949f05e12b45153047bce7751e4b5a13e4e06b25ff53a8
hash: 4ae04c86b59666ba39169b73799563216d5d3c2704bd72949861d2a0c47e73b1
...
---
entry: 37
time: 2027-01-04T13:51:31Z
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
digest: 3aed7aaf8dc8af0711b624b038c9976b3b12a4b7e287d7c66df7e455a0b0c20e
previous: 4ae04c86b59666ba39169b73799563216d5d3c2704bd72949861d2a0c47e73b1
hash: 6c7d8f94d7cbd1db7eeeaaa8179ca79e31e38e847aa249cf4d59277e978d9961
...
---
entry: 38
time: 2027-01-04T13:51:31Z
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
digest: 5f6177434c35b5491007aca11aef10b7918d179d17ad655aec627dbab03ab9ec
previous: 6c7d8f94d7cbd1db7eeeaaa8179ca79e31e38e847aa249cf4d59277e978d9961
hash: a54019470edde88ad616acb5c540ab3cfa3fad918e9cea24c18d2692a3652b87
...
---
entry: 39
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: category_columns
  value: []
  formula: list(columns.name, where=holds == 'words' and name in feature_columns)
  read:
    list(columns.name, where=holds == 'words' and name in feature_columns): []
  uses: [columns]
  stage: table
digest: 7abf70323bfb50f5b705c65381c6f2a65933d767ecb598806804f52f4e7877e9
previous: a54019470edde88ad616acb5c540ab3cfa3fad918e9cea24c18d2692a3652b87
hash: b372459b0ce240e4e5ff8cc6c5078a9742bdb23672856aaf779168e0e3d2d479
...
---
entry: 40
time: 2027-01-04T13:51:31Z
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
digest: 9518ccfd31cb14346162886354b41a0060a3472046cc4a433253811e39aef520
previous: b372459b0ce240e4e5ff8cc6c5078a9742bdb23672856aaf779168e0e3d2d479
hash: fee1742349515b0ecc5cf1f46a1b323816b1fcffbede2eba3a67b94af92070bc
...
---
entry: 41
time: 2027-01-04T13:51:31Z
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
digest: 45cd8bd7a929ca0d67e592028188c82b1723f3748a066f711bb67fa9bbba1724
previous: fee1742349515b0ecc5cf1f46a1b323816b1fcffbede2eba3a67b94af92070bc
hash: fa4384e438600f4e96184574a4bf0332884475b7573c33508096da79824d167c
...
---
entry: 42
time: 2027-01-04T13:51:31Z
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
digest: abb170489b193843d39337137c193ba3dee7b1a30e8712f50c551ad05ff40289
previous: fa4384e438600f4e96184574a4bf0332884475b7573c33508096da79824d167c
hash: cf656f3dffd871d2c4e314bd6fd25d394a46319c06a8b1231e84b54c024e4c6d
...
---
entry: 43
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: has_gaps
  value: false
  formula: coded.unknown_cells > 0 and unknown_cells == 'correct'
  read:
    coded.unknown_cells: 0
  uses: [coded]
  stage: table
digest: 8604c7e7b2355d128c2a0984faf6e11203ff9b8aa78dd8981d78075e54927fc5
previous: cf656f3dffd871d2c4e314bd6fd25d394a46319c06a8b1231e84b54c024e4c6d
hash: b27752dde45a0e5ad35211d8f2c29553be9982da7e2cb878ba60696080bfa106
...
---
entry: 44
time: 2027-01-04T13:51:31Z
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
digest: 7d5271b35cabfd89647d7a28e3a222eff1cbaa923f64bfbe5def33b473c6d8eb
previous: b27752dde45a0e5ad35211d8f2c29553be9982da7e2cb878ba60696080bfa106
hash: eca07675c3ffbb155f37c44f7b130906d128f59794af04384bfbdabc4f7821a8
...
---
entry: 45
time: 2027-01-04T13:51:31Z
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
digest: 45cee08953d0caa3d0cc8831838a22bdcd0e3d60880592e20e796a23acce5623
previous: eca07675c3ffbb155f37c44f7b130906d128f59794af04384bfbdabc4f7821a8
hash: 8776f9b31bb44c8330fb4fc057e80a5a69c08b9b0f58c182e4882cd86eedc62e
...
---
entry: 46
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: unknown_cells
  value: correct
  read:
    coded.unknown_cells: 0
  not_asked: It is asked only if coded.unknown_cells > 0.
  uses: [coded]
  stage: table
digest: 7b38c3ff869a7e3cd6e0fb119f71fe4ecb5361a9dbfc30a843e9016e40284cb7
previous: 8776f9b31bb44c8330fb4fc057e80a5a69c08b9b0f58c182e4882cd86eedc62e
hash: 53e0e537aa897c4728182cd3441712bd77e215b669e0dc1141e805ef888f3250
...
---
entry: 47
time: 2027-01-04T13:51:31Z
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
digest: 15af936765fd4520132a4742326cd55063bcf76b612af17ab347301afa7ca6f7
previous: 53e0e537aa897c4728182cd3441712bd77e215b669e0dc1141e805ef888f3250
hash: fdb9c795d424c6efa53ec940430613e73dfa52be0b761d0440e6369a92c0eff3
...
---
entry: 48
time: 2027-01-04T13:51:31Z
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
digest: 77c569854dd96da7c5f111cc7e59d12231c5f31479274116d9e939e419ddbb31
previous: fdb9c795d424c6efa53ec940430613e73dfa52be0b761d0440e6369a92c0eff3
hash: b1ade3b120195d0c485cd29073f9d458322dba58274335b17c5f11a5753eb130
...
---
entry: 49
time: 2027-01-04T13:51:31Z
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
digest: ce4569cc56b3f5044934c7009f2bf3df342acc0d1080c75411316014d7bc53bf
previous: b1ade3b120195d0c485cd29073f9d458322dba58274335b17c5f11a5753eb130
hash: d9ec1f7176c4ae2d67a96c7e4dd0e7a4aacd1be75343ea66da15740e4949f446
...
---
entry: 50
time: 2027-01-04T13:51:31Z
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
digest: 47b7e37babbfbf5a5026864020d1c1f3fd3eabd036985b8b9241368a92496140
previous: d9ec1f7176c4ae2d67a96c7e4dd0e7a4aacd1be75343ea66da15740e4949f446
hash: 2de64640d0247ca338c8dbcb8a4ad32c0056a31b3dfcccc8908e5000a2c42745
...
---
entry: 51
time: 2027-01-04T13:51:31Z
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
digest: c87fc66f64dad41fa2ae5ff9be0af1ba8b6f7b2e55e89bdb19a3f050e81d1fe6
previous: 2de64640d0247ca338c8dbcb8a4ad32c0056a31b3dfcccc8908e5000a2c42745
hash: 3eb5ca303244db45a8092aec047dcadf283a209d96cbfde3c9a3f90235a95dda
...
---
entry: 52
time: 2027-01-04T13:51:31Z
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
digest: 65fb391f916526dd393a171f1490cf1416351a5e8effdba7b14a9136cf2697a4
previous: 3eb5ca303244db45a8092aec047dcadf283a209d96cbfde3c9a3f90235a95dda
hash: 68cc41e0b7b35d983dbc0f5be4bb3c078e6e0121c291f7b51aa8a8a0a552f465
...
---
entry: 53
time: 2027-01-04T13:51:31Z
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
digest: 52d0f60bc0db287cbdcfe740c665ab09960477f3f72787988b41aef8bc9d334d
previous: 68cc41e0b7b35d983dbc0f5be4bb3c078e6e0121c291f7b51aa8a8a0a552f465
hash: 7ea860f572277c77e73770230f8203d42738dc746d99aadfb6af51bc11183d65
...
---
entry: 54
time: 2027-01-04T13:51:31Z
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
digest: 064a602f83a2291a9315b256da6c09988287590732df12ee617c85d349ad98dc
previous: 7ea860f572277c77e73770230f8203d42738dc746d99aadfb6af51bc11183d65
hash: 6f72ce602309b979ec654d7e7de721e2412d4dea953dbebf904e3f40af816be4
...
---
entry: 55
time: 2027-01-04T13:51:31Z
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
digest: bd25d42bcb34c08cc3049f40c9ec00ad4399ee2f1b36361f22418e6520d87045
previous: 6f72ce602309b979ec654d7e7de721e2412d4dea953dbebf904e3f40af816be4
hash: 9fbcebbce8478d647eae68ef42be8ead68c9e972273a3f96037ae8298c5a2a37
...
---
entry: 56
time: 2027-01-04T13:51:31Z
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
digest: b91677552a5e762b02d9d7910f8bcdfe2baef4e745e72d8388b53ea56b09e163
previous: 9fbcebbce8478d647eae68ef42be8ead68c9e972273a3f96037ae8298c5a2a37
hash: 8b341768b159fec5404145a9341432ac2d3a941f1a91be3ef14b3e8f95f7007c
...
---
entry: 57
time: 2027-01-04T13:51:31Z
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
digest: f5871e961b52204f19fe2df236b4d18627f222f7234c67481dfb0d490eaddd81
previous: 8b341768b159fec5404145a9341432ac2d3a941f1a91be3ef14b3e8f95f7007c
hash: aa033f22e96a5261515ff46135faeda4d6d0d04bab7709dd41d300e5cb7e8854
...
---
entry: 58
time: 2027-01-04T13:51:31Z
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
digest: f1983b2dce09c73ffae79d067b3de1b9edfde93d2bd05672eb9c3e25c0127672
previous: aa033f22e96a5261515ff46135faeda4d6d0d04bab7709dd41d300e5cb7e8854
hash: bea38043fbbc8d4f6bed0b418e9612fe3199fc1515fd51ea55968cdc0aabf6a7
...
---
entry: 59
time: 2027-01-04T13:51:31Z
kind: stage
body:
  name: search
  title: The search
  number: 2
  of: 3
  about: Find the most informative types, and compare them with chance.
digest: 8dd85d1db12e3b91f810c7fada164961869244ff2bf34366ba95f56c3c2ccd8f
previous: bea38043fbbc8d4f6bed0b418e9612fe3199fc1515fd51ea55968cdc0aabf6a7
hash: 524dd0108278e3ac4ef83c487f5823eecf95c92757a5406959385861d6f6d243
...
---
entry: 60
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: most_types_compared
  about: The numbers of types that are compared run from 2 to this
  value: 5
  source: Konsil's own default
  stage: search
digest: 96945cb2a30afe560dcbf003ba891dc824766143d87fcdc3de19fd6f0ce07106
previous: 524dd0108278e3ac4ef83c487f5823eecf95c92757a5406959385861d6f6d243
hash: 4f0b0cb0202207675a8b9538305086ef32488110c4cbcdfaf3aba17e56a1c1de
...
---
entry: 61
time: 2027-01-04T13:51:31Z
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
digest: 1650ae2abca9c4753714572938daa6ecd96a0bc26ad3fdac2b96a76ee472b3e4
previous: 4f0b0cb0202207675a8b9538305086ef32488110c4cbcdfaf3aba17e56a1c1de
hash: 9f817a76943db54138cbd3506b8e6df19fe5407aedb4581a8181fde73028b407
...
---
entry: 62
time: 2027-01-04T13:51:31Z
kind: answer
body:
  name: classes
  question: How many types do you expect?
  value: null
  meaning: Let Konsil compare several numbers
  by: recommendation
  stage: search
digest: e37b30d35ec8226bda8f16c121dec54bb3b19290da8522cd56b550082e181d6b
previous: 9f817a76943db54138cbd3506b8e6df19fe5407aedb4581a8181fde73028b407
hash: 1509b6d84e44f23652ae932f8f119766f46a88618e4fadd86d529b8e0442a9aa
...
---
entry: 63
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: tolerance
  about: If strays are allowed, the largest share of an object's characteristic features that may be of other types
  value: 0.25
  source: Konsil's own default
  stage: search
digest: 18d4f8ad8a0a623c08dc733bcb008f105249ff9e2538ef0fe16bbba7b223a32d
previous: 1509b6d84e44f23652ae932f8f119766f46a88618e4fadd86d529b8e0442a9aa
hash: 143d5066d2425b89218207ce3574f00414276c633e937500fef84ef3a479ada6
...
---
entry: 64
time: 2027-01-04T13:51:31Z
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
digest: 794153f2bd3cc967818200f404b7e2649c442b371c80934aef8910e91c58dcd3
previous: 143d5066d2425b89218207ce3574f00414276c633e937500fef84ef3a479ada6
hash: be87ad856901910f71453e5c5825f230e70fb0cedf58df0fd5d62ead7a1bf51c
...
---
entry: 65
time: 2027-01-04T13:51:31Z
kind: answer
body:
  name: known_common
  question: Which features do you know to be common to all types?
  value: []
  meaning: none
  by: recommendation
  because: The search can find them itself.
  stage: search
digest: ea2b1c1f39e2665984f9ab4946754536de871c1451e9624d94cbfcc52e3a8fe2
previous: be87ad856901910f71453e5c5825f230e70fb0cedf58df0fd5d62ead7a1bf51c
hash: a069a18658ced043e1e198af6b0580c6744821bcee7938fb929dd5332ef81c04
...
---
entry: 66
time: 2027-01-04T13:51:31Z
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
digest: 52fe0b23572bfbe8a342505f8b8d0fadb7d439c5dcc22f16ee6da647b634c10f
previous: a069a18658ced043e1e198af6b0580c6744821bcee7938fb929dd5332ef81c04
hash: afd47923efc4367530deb59024451d201c0125f82c9797c7739955d73af2d899
...
---
entry: 67
time: 2027-01-04T13:51:31Z
kind: action
body:
  name: known_type_numbers
  value: []
  action: typology.numbers
  inputs:
    up_to: 0
  uses: [known_types]
  stage: search
digest: f1cb96ebaa2018c310ec7d147d2e929de3a9ee9cac41bf44bc4a5a81d3b80d27
previous: afd47923efc4367530deb59024451d201c0125f82c9797c7739955d73af2d899
hash: d08946da843e0f0830d30cecf4875c2b4ff8cc242d393c9b8b986463ea21ba30
...
---
entry: 68
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: compares
  value: true
  formula: not known(classes)
  read:
    classes: null
  uses: [classes]
  stage: search
digest: c84badcc0b3db32c80a4c2c5686680931b9020341bfb820c379412ea1d482ad3
previous: d08946da843e0f0830d30cecf4875c2b4ff8cc242d393c9b8b986463ea21ba30
hash: 44e5b734a4bf00f829b1473dc4633b9ca8ad57e9d188e468cf0993eaeb233c58
...
---
entry: 69
time: 2027-01-04T13:51:31Z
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
digest: c2cb453cfe745a4ff0287a6c32eb31f423a4f47fc1e1b0281da1c769f3a8e9b5
previous: 44e5b734a4bf00f829b1473dc4633b9ca8ad57e9d188e468cf0993eaeb233c58
hash: 9a99056d4f9ede27d3f9e84a1d43365ba159ae404ef76183640b5973205b35a1
...
---
entry: 70
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: smallest_type
  about: Fewest objects in a type
  value: 2
  unit: objects
  source: Konsil's own default
  stage: search
digest: d7cb3897854fc875cecef3aa151bb4a6f322ddae5ee5b444f3d4d8b632de84aa
previous: 9a99056d4f9ede27d3f9e84a1d43365ba159ae404ef76183640b5973205b35a1
hash: 6890bbc4fe98bd85ab7540f803676792e2c49341e478e7b619807038eae26048
...
---
entry: 71
time: 2027-01-04T13:51:31Z
kind: value
body:
  name: loosens
  about: Whether the expert has asked to change the limits
  value: false
  formula: 'false'
  stage: search
digest: 8b637950fcd9eff3077b0c602e13cf812829c3265c747885306bd90c8734bd86
previous: 6890bbc4fe98bd85ab7540f803676792e2c49341e478e7b619807038eae26048
hash: df7e1da94b0cfa18694b204747758ecfb5717cf098901409dfc5197750c35aac
...
---
entry: 72
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: usual_smallest_share
  about: Smallest share of the objects in a type
  value: 0.1
  source: Konsil's own default
  stage: search
digest: 0bdd51a640626e3f4637b00bdbb8981fdf934ed4aaa1a73bb2352bf024288bc1
previous: df7e1da94b0cfa18694b204747758ecfb5717cf098901409dfc5197750c35aac
hash: 54f919fdc7b74d6e0bc73e37fb762890f5154f6ae670f9fd1c009a88a6a5b2cc
...
---
entry: 73
time: 2027-01-04T13:51:31Z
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
digest: 44b15d319e4cfd428a89764e439f39beaa3a0778940aa343bbefda97a2a554a8
previous: 54f919fdc7b74d6e0bc73e37fb762890f5154f6ae670f9fd1c009a88a6a5b2cc
hash: 07c5a5213323a1a37a75c9e1e49c2ce56687b8663ce3e00829bfe13002113084
...
---
entry: 74
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: usual_transitional_share
  about: Largest share of transitional objects
  value: 0.3
  source: Konsil's own default
  stage: search
digest: 6f450211e6053a77455ead35da5ae05b50e780feda8d247d0ffbfd8de90ab7e3
previous: 07c5a5213323a1a37a75c9e1e49c2ce56687b8663ce3e00829bfe13002113084
hash: fbb380dfd5260d5c08dfb1143a2049fdc85d1aeb8c6c2ee958d626abc73a666c
...
---
entry: 75
time: 2027-01-04T13:51:31Z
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
digest: bc1ca567165ccb46e837137e50107e0511a29165f6adf49c0c444d495ec843c1
previous: fbb380dfd5260d5c08dfb1143a2049fdc85d1aeb8c6c2ee958d626abc73a666c
hash: 1f015af8e09f24e359cf980c58d4c2e751cfa000f6bdae7988c375a741f9f120
...
---
entry: 76
time: 2027-01-04T13:51:31Z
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
  uses: [table, criterion, allow_strays, smallest_type, smallest_share, transitional_share, known_common, known_markers]
  stage: search
digest: e1e5047dbe32ca4375cf2b5d53b7fcb10a193c4b90ad984c92433ff6da92fdc6
previous: 1f015af8e09f24e359cf980c58d4c2e751cfa000f6bdae7988c375a741f9f120
hash: 3e46e524207411dbadb20090007e6b7f0c1de6d14263d0b034c7245b264e024b
...
---
entry: 77
time: 2027-01-04T13:51:31Z
kind: parameter
body:
  name: shuffles
  about: Shuffled tables on which the search is repeated
  value: 199
  source: Konsil's own default
  stage: search
digest: 94157e3914b0c2635140d02f3147ee129299ea1a676a4ded38902a3f0f7ae01e
previous: 3e46e524207411dbadb20090007e6b7f0c1de6d14263d0b034c7245b264e024b
hash: 190963cb7a0a21f2e35c053dc7a54e18d3feb8db90ad8607f73a3d59d759b2ee
...
---
entry: 78
time: 2027-01-04T13:51:37Z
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
digest: 163b9da9e93edf6b0dde85711103af336603bf85b7114d798b01711479a2f694
previous: 190963cb7a0a21f2e35c053dc7a54e18d3feb8db90ad8607f73a3d59d759b2ee
hash: b6122d59d58fd6830721d1f801a7750c6307ed6de823b5f5e7acdcd5767df284
...
---
entry: 79
time: 2027-01-04T13:51:37Z
kind: parameter
body:
  name: side_work
  about: Most work for each search that only serves a comparison
  value: 60000
  source: Konsil's own default
  stage: search
digest: f6fe3484c3b6cef1c9ff7247e6c094fab3950f3947f5e4f96e905fcf256bda41
previous: b6122d59d58fd6830721d1f801a7750c6307ed6de823b5f5e7acdcd5767df284
hash: 229d1e72da8fa2cae1c46a4458750469d913a4f285857553c6c5118566372388
...
---
entry: 80
time: 2027-01-04T13:51:37Z
kind: parameter
body:
  name: side_work_per_presence
  about: More work for each of those, for each cell that says "present"
  value: 4
  source: Konsil's own default
  stage: search
digest: c98caf39c77d9d3241f5b8241036e85e1ceb20765356ea521e5bc1ee70055045
previous: 229d1e72da8fa2cae1c46a4458750469d913a4f285857553c6c5118566372388
hash: b0df7e7ae22edb1042347e9e03e339dc15c7da1abc61550c97e34ca51fe4f276
...
---
entry: 81
time: 2027-01-04T13:51:37Z
kind: value
body:
  name: effort
  about: How many times the usual work the search may do
  value: 1
  formula: '1'
  stage: search
digest: 2b615ecdc9cbd3a6608cc85ff1a450a58f2b758decf89390549ca2af5a18ff49
previous: b0df7e7ae22edb1042347e9e03e339dc15c7da1abc61550c97e34ca51fe4f276
hash: 804a6653aa82478b0d1fd8f5f9b96fd2ff18c4e63d4bafd11cb23ca9a6d515da
...
---
entry: 82
time: 2027-01-04T13:51:37Z
kind: value
body:
  name: side_limit
  value: 60180
  formula: (side_work + side_work_per_presence * table.presences) * effort
  read:
    side_work: 60000
    side_work_per_presence: 4
    table.presences: 45
    effort: 1
  uses: [side_work, side_work_per_presence, table, effort]
  stage: search
digest: b94aae5fa2938e25403a387371b4db3da452e98955b54e068b6d3d4b4bde3d67
previous: 804a6653aa82478b0d1fd8f5f9b96fd2ff18c4e63d4bafd11cb23ca9a6d515da
hash: 6d96c07f84595983ee2655331ad55d944549e0c7cac6ee3aad92b0581c03540f
...
---
entry: 83
time: 2027-01-04T13:51:37Z
kind: parameter
body:
  name: significance
  about: Types are convincing if the p-value is at most this
  value: 0.05
  source: Konsil's own default
  stage: search
digest: 006ac85ff2ad4611725f29a0b41114ef6c85baf9fca9d2db3a7ba85faa5381f0
previous: 6d96c07f84595983ee2655331ad55d944549e0c7cac6ee3aad92b0581c03540f
hash: 1556d4df9c39e5f9647aab99e464f1874e74b853ae001c9b43b99a18ba3b8f16
...
---
entry: 84
time: 2027-01-04T13:51:37Z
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
digest: 1940239aa6d4eade7d183cbda4c23b9e06281c0251e358c279e4e44ce0c649d0
previous: 1556d4df9c39e5f9647aab99e464f1874e74b853ae001c9b43b99a18ba3b8f16
hash: e9a41a1301a442b27e9638eec037d56fb3d0ebc28217066fd6c765d0e6e36fb2
...
---
entry: 85
time: 2027-01-04T13:51:37Z
kind: parameter
body:
  name: near_best
  about: Fewer types are preferred if their lead over chance is this near the best
  value: 1
  unit: standard deviations of the shuffled tables
  source: Konsil's own default
  stage: search
digest: b17fee9e54622cf6c721febd1ee07e45f707f9167ad4dad13177b9dc935abc68
previous: e9a41a1301a442b27e9638eec037d56fb3d0ebc28217066fd6c765d0e6e36fb2
hash: f8f8bb112ed90473304a233be0a0bd9be6bb6fea044e1159c950cdb71a14c528
...
---
entry: 86
time: 2027-01-04T13:51:37Z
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
digest: dad6642ccc95f64b7b443c14507afee64f26f8f4b1fb80c369ac3bc5600371aa
previous: f8f8bb112ed90473304a233be0a0bd9be6bb6fea044e1159c950cdb71a14c528
hash: f43b9c21128aa4da00f65c72358c15fc54423d795701dc6a18bcb3aac7d3693f
...
---
entry: 87
time: 2027-01-04T13:51:37Z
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
digest: 3550b54d864227fa66bf235ed4b3fffa320ccd726bc1e90db80dc4144940c4b5
previous: f43b9c21128aa4da00f65c72358c15fc54423d795701dc6a18bcb3aac7d3693f
hash: b841670bc15aca26de3ee40d75cc395aeadc53e828ccf46fe6608b8a11dc2faa
...
---
entry: 88
time: 2027-01-04T13:51:37Z
kind: value
body:
  name: number_of_types
  about: The number of types
  value: 3
  formula: chosen_classes if compares else classes
  read:
    compares: true
    chosen_classes: 3
  uses: [compares, chosen_classes]
  stage: search
digest: 4b73f1a923b7585048459239c18a2540db38a29cf705e3507b13db7d0aafd20f
previous: b841670bc15aca26de3ee40d75cc395aeadc53e828ccf46fe6608b8a11dc2faa
hash: b5aed7213110165e6706ad4e4b5c01cb4dc17b3dbba200504ccb61a5b5b32b10
...
---
entry: 89
time: 2027-01-04T13:51:37Z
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
digest: b7de04c13a5435aecbbeccc66a9f56cc2aaeb1351ff7c5adbdcee9c0ce182b1a
previous: b5aed7213110165e6706ad4e4b5c01cb4dc17b3dbba200504ccb61a5b5b32b10
hash: cb4f2406ce4c3bb194649fdfa17a24217ea11e898bb39369d67b86aff0aaf737
...
---
entry: 90
time: 2027-01-04T13:51:37Z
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
digest: ca9ef746c1033c6017d5918e1bbd6fab34f83de9715d8308630fb7b0bd3dc232
previous: cb4f2406ce4c3bb194649fdfa17a24217ea11e898bb39369d67b86aff0aaf737
hash: bbe925ed188f2d385984288e41fadf64a26104a51563ac85fb4e03ed4fcbdbea
...
---
entry: 91
time: 2027-01-04T13:51:37Z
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
digest: ee4e4b518e0f721968eb8891ff8911c9fb3f1f2243650f7419b6c18da9323163
previous: bbe925ed188f2d385984288e41fadf64a26104a51563ac85fb4e03ed4fcbdbea
hash: 7f53f39d5f7a34661e394270d379b905ec212ae8b8b2af9f061290589bbc6261
...
---
entry: 92
time: 2027-01-04T13:51:37Z
kind: parameter
body:
  name: patience
  about: Where no proof is tried, the search ends after this much work that finds nothing better
  value: 200000
  source: Konsil's own default
  stage: search
digest: 0eae829b7f90c161408226906d1c6475f7bd62a20875ad98b0a3dda03a3dd890
previous: 7f53f39d5f7a34661e394270d379b905ec212ae8b8b2af9f061290589bbc6261
hash: 795cce55b95bc19d9fcf5e1ef3c74eeab2f4b2fbd7d0a436150f63f3dc8bb8a9
...
---
entry: 93
time: 2027-01-04T13:51:37Z
kind: parameter
body:
  name: search_work
  about: Most work for the search and its proof
  value: 3000000
  source: Konsil's own default
  stage: search
digest: d71788bfe65949e919a5b50fba52b09b00b8b9dfd3a27eb5daaf4be55c858cca
previous: 795cce55b95bc19d9fcf5e1ef3c74eeab2f4b2fbd7d0a436150f63f3dc8bb8a9
hash: 7b0a4053a7de8a3abcdd8021cd6d313ab93c243b2560827c5111debc24fc100e
...
---
entry: 94
time: 2027-01-04T13:51:37Z
kind: parameter
body:
  name: search_work_per_presence
  about: More work for the search, for each cell that says "present"
  value: 10
  source: Konsil's own default
  stage: search
digest: 64606488d028bfca5365f75f99815d99f29d77d55ff6e538083201d7581e0870
previous: 7b0a4053a7de8a3abcdd8021cd6d313ab93c243b2560827c5111debc24fc100e
hash: c922805781671e1141a83d1caa5c5b06fdaed49a003dcffc1ea20d79d0b033d8
...
---
entry: 95
time: 2027-01-04T13:51:37Z
kind: value
body:
  name: search_limit
  value: 3000450
  formula: (search_work + search_work_per_presence * table.presences) * effort
  read:
    search_work: 3000000
    search_work_per_presence: 10
    table.presences: 45
    effort: 1
  uses: [search_work, search_work_per_presence, table, effort]
  stage: search
digest: 5fbcbe74b6bfc8247bf05e1749f7ebb3c28e9604787b458feafa280e8b6c251d
previous: c922805781671e1141a83d1caa5c5b06fdaed49a003dcffc1ea20d79d0b033d8
hash: da90a427fcc926d2f19b13bf22257f590583dd0e943485b66f5682e7a5da1152
...
---
entry: 96
time: 2027-01-04T13:51:37Z
kind: action
body:
  name: search
  about: Searching for the most informative types
  value:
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
  uses: [posed, number_of_types, patience, effort, search_limit]
  stage: search
digest: bce12301bfc0cd48164c08cfe2211b93397ae9b344f1998eb81d59eb781bb7a9
previous: da90a427fcc926d2f19b13bf22257f590583dd0e943485b66f5682e7a5da1152
hash: 5339388ede9e3cd62b1f2cf7bf10f9cd3f6a94743ce5a08ff8cc28a258a9172a
...
---
entry: 97
time: 2027-01-04T13:51:37Z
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
digest: aa1f43de13346cb0b57f8ac2e70d92a3d6513e1b8826ac76ed05678f18c3c17f
previous: 5339388ede9e3cd62b1f2cf7bf10f9cd3f6a94743ce5a08ff8cc28a258a9172a
hash: a4f5c091c43cd9c5ed2f92d7c6d58c37de074d18047f562f4e732ef55994ed1e
...
---
entry: 98
time: 2027-01-04T13:51:37Z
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
digest: 35cfb8a201fe71c75215f8853098b69bf079348224fdb8a1074ee0949853b9d2
previous: a4f5c091c43cd9c5ed2f92d7c6d58c37de074d18047f562f4e732ef55994ed1e
hash: e29246d2000b21645d2dcaf1041e2b137b20fd8c23cccd8075c57e4204f9ac4b
...
---
entry: 99
time: 2027-01-04T13:51:38Z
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
digest: cc65148cf6e6faf78e655e7003221bdfc6d9fc05b1f7460fa70b9ff818218ddc
previous: e29246d2000b21645d2dcaf1041e2b137b20fd8c23cccd8075c57e4204f9ac4b
hash: b5a0dfb71197c2cf817c6d91e609b6cca19c6303b21e32d9dfc124449bca86bc
...
---
entry: 100
time: 2027-01-04T13:51:38Z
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
digest: f40522097ce1edd4160eb10103a04ee6a494baa1bd6c81bb1b43f744ac4ee762
previous: b5a0dfb71197c2cf817c6d91e609b6cca19c6303b21e32d9dfc124449bca86bc
hash: 3a57c97fb4a17ae60b52517f631dcb0ef42d431edd772762c235d99206d6fa64
...
---
entry: 101
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: convincing
  value: true
  formula: found and p_value <= significance
  read:
    found: true
    p_value: 0.015
    significance: 0.05
  uses: [found, p_value, significance]
  stage: search
digest: 370b7fa24b7ae5ffabcbdeae8da115596a9b4fbb951712e1f4546a2478b7df4b
previous: 3a57c97fb4a17ae60b52517f631dcb0ef42d431edd772762c235d99206d6fa64
hash: aa22855cf5e49b5e22e2c24cf5f0788995f10782eff7527068e09f1748abf6d5
...
---
entry: 102
time: 2027-01-04T13:51:38Z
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
digest: b71cc76d70f867f4944939e42f2b253737dfdabb44704eaa7411b8285d177fff
previous: aa22855cf5e49b5e22e2c24cf5f0788995f10782eff7527068e09f1748abf6d5
hash: 6332e76e8c88b5d7ca888e6d653cb4a146d1671af34d9678c6fa88a2e9e823c2
...
---
entry: 103
time: 2027-01-04T13:51:38Z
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
digest: 38965a3a3132075da40753a2d1d904881492e76d23baa0fdf9a2f3f3a67a2104
previous: 6332e76e8c88b5d7ca888e6d653cb4a146d1671af34d9678c6fa88a2e9e823c2
hash: a9fdea00c0a6bf464a81b2e765d98dc2b71bfceda360207805aad560d510960c
...
---
entry: 104
time: 2027-01-04T13:51:38Z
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
digest: 29c11daa98d7ce771df1a88e903f5a822c08d9c5ad7f5427a67077647f01c030
previous: a9fdea00c0a6bf464a81b2e765d98dc2b71bfceda360207805aad560d510960c
hash: 3f11e0e7176bcf8abc812e47573f1012d4739441466b89522b7ac46f2f5d65bd
...
---
entry: 105
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: proven
  about: Whether it is proven that no classification is more informative
  value: true
  formula: search.proven
  read:
    search.proven: true
  uses: [search]
  stage: search
digest: 53d57813b732f126b1444f86c16e70f15d93cf3ac7d4f084c0af45adbe821fcd
previous: 3f11e0e7176bcf8abc812e47573f1012d4739441466b89522b7ac46f2f5d65bd
hash: 08d8c9958881b57192ce4cfc4f2a760c82dca7908ce9c27d14675ffdd8db30a3
...
---
entry: 106
time: 2027-01-04T13:51:38Z
kind: check
body:
  name: not-proven
  value: false
  check: Best possible
  only_if: found
  when: not proven and known(search.gap)
  read:
    found: true
    proven: true
  passed: It is proven that no classification is more informative.
  uses: [found, proven]
  stage: search
digest: f3471938033958012cfa490706fd64d11b56334c401754ac3118fb05139fe8ce
previous: 08d8c9958881b57192ce4cfc4f2a760c82dca7908ce9c27d14675ffdd8db30a3
hash: 2d2b6acbf4c4cf9679d4a15f50f67f33e5a17c3a8b23d43127fd294bc4564148
...
---
entry: 107
time: 2027-01-04T13:51:38Z
kind: check
body:
  name: no-proof
  value: false
  check: Best possible
  only_if: found
  when: not proven and not known(search.gap)
  read:
    found: true
    proven: true
  uses: [found, proven]
  stage: search
digest: 57246bbb05126478980ee26aabeca7a5dbaa39c5fe79f3058acc7b7fc84958e4
previous: 2d2b6acbf4c4cf9679d4a15f50f67f33e5a17c3a8b23d43127fd294bc4564148
hash: 2e6a714383a8a18f41cf0ca119299c4e321c5b1eda54d38d775182b79b2d214b
...
---
entry: 108
time: 2027-01-04T13:51:38Z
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
digest: f5dbc1332e45c8e1c120081243189fd35a58c62794e128026d02622cf15de9c9
previous: 2e6a714383a8a18f41cf0ca119299c4e321c5b1eda54d38d775182b79b2d214b
hash: 976f9aea478145c48b145c3d1a433e200563b81e9c2a9022de8b79883770f919
...
---
entry: 109
time: 2027-01-04T13:51:38Z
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
digest: 2b642cee6eddd5dd63a2292276383daadd516420a8c21cb07500cdda7d17c673
previous: 976f9aea478145c48b145c3d1a433e200563b81e9c2a9022de8b79883770f919
hash: b8b4d9b9033625609b1f26471ab35b480d71e08645f4ddb0a0821d621dd84233
...
---
entry: 110
time: 2027-01-04T13:51:38Z
kind: parameter
body:
  name: type_word
  about: What a type is called until it has a name
  value: Type
  source: Konsil's own default
  stage: search
digest: 065729c1aff2ba6dea72a7438215b402891a5f5451b6e292fc9e30556b9b896d
previous: b8b4d9b9033625609b1f26471ab35b480d71e08645f4ddb0a0821d621dd84233
hash: bc51fc369900c50dce57f523d159d0d426cd4e70ed0cde7f45aaf8239caf05ba
...
---
entry: 111
time: 2027-01-04T13:51:38Z
kind: parameter
body:
  name: transitional_word
  about: What the objects of no type are called
  value: Transitional
  source: Konsil's own default
  stage: search
digest: 4a26d784a710ad354d6ff5cadb2919e3f698219a6d6f796b6e9990b6ac95fbe6
previous: bc51fc369900c50dce57f523d159d0d426cd4e70ed0cde7f45aaf8239caf05ba
hash: fb0212a95042901c7c5c88e6c912bc09374e22e766e3b033d28c43770db22304
...
---
entry: 112
time: 2027-01-04T13:51:38Z
kind: parameter
body:
  name: common_word
  about: What the features of no type are called
  value: Common
  source: Konsil's own default
  stage: search
digest: c98027833a751182a04bf63d894ca839f7a27be314fe84b7010dc256dfde67a2
previous: fb0212a95042901c7c5c88e6c912bc09374e22e766e3b033d28c43770db22304
hash: 7b01bf2952230a1fcc57877e5f5e46e450b87e7fedd691fc5826dc336a593574
...
---
entry: 113
time: 2027-01-04T13:51:38Z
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
digest: 2c58992a644e962728f3afff645062661dde61b989e852bfb69793da853088bd
previous: 7b01bf2952230a1fcc57877e5f5e46e450b87e7fedd691fc5826dc336a593574
hash: 13cbe9133fac22a81000f02861f8b04ae56a01d55f67eb9660baae81718488e5
...
---
entry: 114
time: 2027-01-04T13:51:38Z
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
digest: a7f42908b5d3b94f8ff089bb2c28253478392732e02f462f7393a3323df6999a
previous: 13cbe9133fac22a81000f02861f8b04ae56a01d55f67eb9660baae81718488e5
hash: 9532a79220b3468ab8bad766e99fab2a4b2fc3777a894031fb4f2fefadd18c14
...
---
entry: 115
time: 2027-01-04T13:51:38Z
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
digest: 9fa555c03c1f801322628fbe92accdffe443d86b813c797510c628b69133951a
previous: 9532a79220b3468ab8bad766e99fab2a4b2fc3777a894031fb4f2fefadd18c14
hash: eab789d2c2959f6d3502b4ea5ecc0448d32d622fb0526a57cd119b39401414bb
...
---
entry: 116
time: 2027-01-04T13:51:38Z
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
digest: 42db65697e58f57355b91964f64c533076939436698a108714a4ce9e9ccee070
previous: eab789d2c2959f6d3502b4ea5ecc0448d32d622fb0526a57cd119b39401414bb
hash: 3ac06680f2a879eeb580cd2992095e12ddcddbacb0090bf4b904e5a66530c147
...
---
entry: 117
time: 2027-01-04T13:51:38Z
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
digest: 785954efbc8eded3e988bfdadb8630a052d945fad0ec0300e9e3c0c141d25cea
previous: 3ac06680f2a879eeb580cd2992095e12ddcddbacb0090bf4b904e5a66530c147
hash: f8cd22f94004aec3ca21050b89d67809c79cbf644313d31bbf6c84abcc81a8b4
...
---
entry: 118
time: 2027-01-04T13:51:38Z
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
digest: bf1ec2a1d92e0eaa6d12c7db8eca8f420d1f5895b452ab1d319a24e51dc47ff5
previous: f8cd22f94004aec3ca21050b89d67809c79cbf644313d31bbf6c84abcc81a8b4
hash: f6e13436a726b65dc85344bc0c63d6b92f8f8f836e9ff4b1367890c1f663d258
...
---
entry: 119
time: 2027-01-04T13:51:38Z
kind: stage
body:
  name: review
  title: Your review
  number: 3
  of: 3
  about: Name the types, and move any feature that you know better.
digest: 5175a7429c13ce84d3315acbca4d7af456f10a2fc1b2efd626c6cefd6f8a528a
previous: f6e13436a726b65dc85344bc0c63d6b92f8f8f836e9ff4b1367890c1f663d258
hash: 2ca00da454da5de97d5b85fc4da06a086f4b2e92060e4f6bc977ae2ebb289445
...
---
entry: 120
time: 2027-01-04T13:51:38Z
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
digest: 4200c20d0b0781c0f96de7ac9b0af91f6736420a7a95db694ffdefddc369c0f6
previous: 2ca00da454da5de97d5b85fc4da06a086f4b2e92060e4f6bc977ae2ebb289445
hash: 708f7cf0f985d7a7b36867b153e8e32308fe95415906ec9fb3e50c5cd5fe6a33
...
---
entry: 121
time: 2027-01-04T13:51:38Z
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
digest: 98fa5f55f6fe79a8a0a2cd326f39d3713d31cdb79b205ea0b180548254893e51
previous: 708f7cf0f985d7a7b36867b153e8e32308fe95415906ec9fb3e50c5cd5fe6a33
hash: b4e3800972a226270defa83681193566d2cf086bd25f2e2d95a253edc732637e
...
---
entry: 122
time: 2027-01-04T13:51:38Z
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
digest: cddc2c592286923e511d93912ab57f24de3ca28f56a97345b8708e3b02f3b016
previous: b4e3800972a226270defa83681193566d2cf086bd25f2e2d95a253edc732637e
hash: 5619db679139370ae5dad729b4ec573bef7db25ed7e47749f4e13a69fb9f3f64
...
---
entry: 123
time: 2027-01-04T13:51:38Z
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
digest: 29cb4ba84353ac00ba467f36f6c4fbb432cb96572c88144892f18ca831156a7f
previous: 5619db679139370ae5dad729b4ec573bef7db25ed7e47749f4e13a69fb9f3f64
hash: b6999e2a252c57e56d53df3934bf847796041e838c6bb788ebb8816ad7971a04
...
---
entry: 124
time: 2027-01-04T13:51:38Z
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
digest: ca371644d4abc6a7f3e583134cd01f95fb8b36751f76a8169802064e67bce187
previous: b6999e2a252c57e56d53df3934bf847796041e838c6bb788ebb8816ad7971a04
hash: b7171d9e4ccbeb28da89a5addcc4ded99354a9ee52b6225e16702931139e3cdd
...
---
entry: 125
time: 2027-01-04T13:51:38Z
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
digest: 46ae038f723a1dbe954a64f12e1567d0062bba2be4441ff1fef980031397c00a
previous: b7171d9e4ccbeb28da89a5addcc4ded99354a9ee52b6225e16702931139e3cdd
hash: 3b1e8d91fca92920b3fe1d3e0e1d1fdcc8c97a7231396e059c8976e0fda3b349
...
---
entry: 126
time: 2027-01-04T13:51:38Z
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
digest: 31534fcc95cb28a6d8597c702a0cd01bbb9c14c632333f046a16c4aede30737f
previous: 3b1e8d91fca92920b3fe1d3e0e1d1fdcc8c97a7231396e059c8976e0fda3b349
hash: 44e52a1195663a0c9eba672285e7880fd9830df6ef7b99bf1c585f1d3c319739
...
---
entry: 127
time: 2027-01-04T13:51:38Z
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
digest: ca08323b86b6ee096a52c7d0e1eca16ea7b8cf35e6bad2f05ade3fb40a4f1015
previous: 44e52a1195663a0c9eba672285e7880fd9830df6ef7b99bf1c585f1d3c319739
hash: 7a815ca86d5bc7d108c2e5950320b0af11b7e0fac8e43dba2c24ff3404e294f9
...
---
entry: 128
time: 2027-01-04T13:51:38Z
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
digest: 12ab3f905af02813791ebd5ef8c63066e4b17dc4beb4c3c9c153ee793d10e403
previous: 7a815ca86d5bc7d108c2e5950320b0af11b7e0fac8e43dba2c24ff3404e294f9
hash: 1e33b7bebfed13b54ab3c616d60caff7d14425adbbee1e17050c2470791da3e7
...
---
entry: 129
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: unmarked_objects
  value: []
  formula: list(typology.objects.name, where=this.status == 'unmarked')
  read:
    list(typology.objects.name, where=this.status == 'unmarked'): []
  uses: [typology]
  stage: review
digest: 54889ee2b09b076cbb39e25c6fe91fbdd697d7f2a315e9c186917da2e554abb8
previous: 1e33b7bebfed13b54ab3c616d60caff7d14425adbbee1e17050c2470791da3e7
hash: d7269a389f39eb0054a16266e225fb3a4fe5c1cd2f8eb56f47e3b8fbf6dcda90
...
---
entry: 130
time: 2027-01-04T13:51:38Z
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
digest: b27bb9dad1057b736d9978103120ca949ad333b181e611571fa49885c040869b
previous: d7269a389f39eb0054a16266e225fb3a4fe5c1cd2f8eb56f47e3b8fbf6dcda90
hash: f82ca10c84032bf7f8c8f4027fbfa3cf8ed0dbb30863f9ca4b85a8f66d72029d
...
---
entry: 131
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: types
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
digest: 3ae758b73348fccba938307daab1c792fc4992772b7e527b33bb0afce6c50468
previous: f82ca10c84032bf7f8c8f4027fbfa3cf8ed0dbb30863f9ca4b85a8f66d72029d
hash: 2be1ef1d5cc5409767d08951978cc29c453a208431626ecf8c8db8865e9543b1
...
---
entry: 132
time: 2027-01-04T13:51:38Z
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
digest: 8f070fe082c98e36bc4b38aef0c0bdec63fd274689e4249d45f2f11c3e8b38df
previous: 2be1ef1d5cc5409767d08951978cc29c453a208431626ecf8c8db8865e9543b1
hash: 84a854f6a4ddee5e49cf61b00082095f0de0651dfb08de0ab2d801ca2abf4a19
...
---
entry: 133
time: 2027-01-04T13:51:38Z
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
digest: ba02189cb3d38d6303a53cd122a955d27c3cbeab4f82454513aeb68f1adda6bd
previous: 84a854f6a4ddee5e49cf61b00082095f0de0651dfb08de0ab2d801ca2abf4a19
hash: 7d34a7bee3f9ad4c23c29f050ea008a51cea51cb19c8c7910b16c2dafed24c3a
...
---
entry: 134
time: 2027-01-04T13:51:38Z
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
digest: 86abd36dfc2059e723cd9d21a6067a4ff5533772b50094b3b8806ea684b3e463
previous: 7d34a7bee3f9ad4c23c29f050ea008a51cea51cb19c8c7910b16c2dafed24c3a
hash: f7ac2bb6e96edeb1c0324be3967c76550b9842f97131ab000a97d675eeb4fc52
...
---
entry: 135
time: 2027-01-04T13:51:38Z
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
digest: b6e28bf8d1b80bb8c9e58356c85a0584dd51200cb052da9afb3d33dcffc70bbf
previous: f7ac2bb6e96edeb1c0324be3967c76550b9842f97131ab000a97d675eeb4fc52
hash: 65b4f4e6cde25bda6425749f4df1aaa7ef8a4e49071aa1add8aca76a4f2afce1
...
---
entry: 136
time: 2027-01-04T13:51:38Z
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
digest: 1abdfe5172289c4a1dd5b6aea066ad94ae300e39cfac30b88bb452477509e498
previous: 65b4f4e6cde25bda6425749f4df1aaa7ef8a4e49071aa1add8aca76a4f2afce1
hash: 909fde546a4abfc87a278c9c8d885c8e89d63f549e6f35eb84f2dc567d4cd630
...
---
entry: 137
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: deciding_features
  value: 16 rows
  formula: placed.marks
  read:
    placed.marks: 16 rows
  uses: [placed]
  stage: review
digest: e04b750f7b3a4121c50b2546cf610b04108f7c1b56c0db40effb3e851370c86a
previous: 909fde546a4abfc87a278c9c8d885c8e89d63f549e6f35eb84f2dc567d4cd630
hash: 3cc241cfb29e443ce4618301ab595a363990db541f2a62d404cb4d9aa494dc18
...
---
entry: 138
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: stray_features
  value: 16 rows
  formula: placed.strays
  read:
    placed.strays: 16 rows
  uses: [placed]
  stage: review
digest: 49d094869d2bf1e81838638731c1f879c28c418f65cf4873693d03150012d6c2
previous: 3cc241cfb29e443ce4618301ab595a363990db541f2a62d404cb4d9aa494dc18
hash: 3f54b230b84f01a91b3bf716c3f929d6ebd93012549d1d48ad8720273962c0c6
...
---
entry: 139
time: 2027-01-04T13:51:38Z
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
digest: d38955bcf6ee6262e545a3ed196d5e07a3886bdc30d8dafd465a5b003f84c0ee
previous: 3f54b230b84f01a91b3bf716c3f929d6ebd93012549d1d48ad8720273962c0c6
hash: 9bbfc6acbf8c5e596dbf043b15cb0100f9fe14e0743b492f0bd1c0042a0ef65d
...
---
entry: 140
time: 2027-01-04T13:51:38Z
kind: outcome
body:
  status: concluded
  headline: 14 of the 16 objects fall into 3 types. Chance does not explain them (p 0.015). It is proven that no other
    grouping into as many types is more informative.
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
digest: 250f9638da6adda3681afe99e4a0ed2f0c4f9b9021607c1b6e308930d07a6ef3
previous: 9bbfc6acbf8c5e596dbf043b15cb0100f9fe14e0743b492f0bd1c0042a0ef65d
hash: f8b8fde5d0dde472b1367e03fad3804dd034d5a55f25d74c4ba5c4dcce26d6bb
...
---
entry: 141
time: 2027-01-04T13:51:38Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 2bc989e51da9da39cb76a6c124a5bff3abc3139a158ebca100bcaa1bcd0de5ad
    results.csv: 41be3f8f497ad682d7d429564e00b03a89f92322c82edd3a394a438165028e50
  pages:
    report.html: 70752218872a221b086751c9f3dbec87877a38aeb863e2a3d57e2024a076d9e7
digest: 4fe45f39b76684516493dc5b61758d6acebdb2d30e209ba0a8740250861005ae
previous: f8b8fde5d0dde472b1367e03fad3804dd034d5a55f25d74c4ba5c4dcce26d6bb
hash: b337d7ec759aa706268b0b3f3c845e4d4790e48bfbd3694c0e509234fef582b4
...
