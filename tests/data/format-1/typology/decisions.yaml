---
entry: 1
time: 2027-01-04T14:20:41Z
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
    knowledge/plan.yaml: 6ca7506df8950b9bbb91539239bc14f09b51e1d5972f4aca73363c10c5f66373
    knowledge/1-layout.yaml: d084e3cb591819df72125fb47e47ca7fdbaa619ce0cf23e0a2310032a6cb9425
    knowledge/2-features.yaml: a213f3c737d1b078859cc42a287a1290338394bfe960a7764c74d24e0e99464e
    knowledge/3-search.yaml: 6cb5d5c4f39e9dad38f0785841bc444a6af249ce2cf31d8566203f60fb9df821
    knowledge/4-review.yaml: fc3a932a2ac2bcf31bbf491e34c10b8e5b9b2a21e4d6c2ad8e688cc8cfc1553e
    knowledge/5-report.yaml: 866f113e8289a75bb73fe8e33c0bf4a089f6078bc6a67cc9fa2d1cabcabad82d
    knowledge/thresholds.yaml: d00bd04744a9784e0ce8fa041d26b46bdcef3d60ebb0098c163cef6661e9cdba
digest: dfa51916f01ab2727efec0d1c3df4513066a2de8cca1042d5b97e27a2cd61b65
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: 7a8d42d4fd3ea275181b3c14dd96e8341a340e42f6e19f96e4eba5944f1cc1b0
...
---
entry: 2
time: 2027-01-04T14:20:41Z
kind: data
body:
  file: townships.csv
  rows: 16
  columns: 10
  files:
    data/townships.csv: d5b8d5e763c5a9e0f14ebcb2a549c5ad28a4dc3ab487c932e246adacb291cba3
digest: 3f837ffbcee6435abe6fed6fe2b77eef2e47cfc05531d38cad29827c7cf8dbd9
previous: 7a8d42d4fd3ea275181b3c14dd96e8341a340e42f6e19f96e4eba5944f1cc1b0
hash: 14b4f4d8f485b42c86d530c59523ccaa5d52fe7cee45047c7cfcc7e61fa78545
...
---
entry: 3
time: 2027-01-04T14:20:41Z
kind: stage
body:
  name: table
  title: The table
  number: 1
  of: 3
  about: What are the objects, and what counts as a feature that is present?
digest: dff58c89c6312f5240403293f1b7791f4081df072d742d68de884072ca1ca82a
previous: 14b4f4d8f485b42c86d530c59523ccaa5d52fe7cee45047c7cfcc7e61fa78545
hash: b633369608cb49b9f83bf665af8d52a57169be69269db23c3c46532612b6521f
...
---
entry: 4
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: present_marks
  about: Marks that say "present"; the last four are from the Braun-Blanquet scale of plant cover
  value: [x, х, ×, +, '*', •, ●, ✓, ✔, 'yes', y, 'true', present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b, 2m]
  source: Konsil's own default
  stage: table
digest: e073e650288cc3df4a86527e0bf2aa3ff648e3c47d2b03d0bd804dd9e0d2dc7f
previous: b633369608cb49b9f83bf665af8d52a57169be69269db23c3c46532612b6521f
hash: 3f22297110370fb5a2348ac2cf6b4625fe758493a45625d6cacfb4cfafa6d862
...
---
entry: 5
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: absent_marks
  about: Marks that say "absent"
  value: ['-', –, —, --, ., ·, 'no', n, 'false', absent, nein, non, нет, hayır, xeyr]
  source: Konsil's own default
  stage: table
digest: c5861ca3660b083affc6779368e88279987bb5990a5f431b8f73c9112f8823d5
previous: 3f22297110370fb5a2348ac2cf6b4625fe758493a45625d6cacfb4cfafa6d862
hash: a23d512cd076379186ffe112c3707c0920dc3704c95ecf20c68f2bed451fde09
...
---
entry: 6
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: unknown_marks
  about: Marks that say "not known"
  value: ['?', '??', unknown, NA, n/a, n.a., ND, n.d., NaN]
  source: Konsil's own default
  stage: table
digest: 2f64139cd74917615b6a137ae25724827be9b94b12fe353d4288905e758757d1
previous: a23d512cd076379186ffe112c3707c0920dc3704c95ecf20c68f2bed451fde09
hash: 0ce36da6ddafa8a278cbd19d16e382138b5378f164361f9e97329f3257da1074
...
---
entry: 7
time: 2027-01-04T14:20:41Z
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
previous: 0ce36da6ddafa8a278cbd19d16e382138b5378f164361f9e97329f3257da1074
hash: 595649eb7969d7c40c34864b5535e6bda65510b0f12bd4386972b06b5fba4580
...
---
entry: 8
time: 2027-01-04T14:20:41Z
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
digest: d013540019862e151f40548ceabbd8ba5a7daf2a9a5180e4870893621d52ad81
previous: 595649eb7969d7c40c34864b5535e6bda65510b0f12bd4386972b06b5fba4580
hash: e9f96b6afc6d11e59f650f39efa982f9532cf0b11a8221539844c5d324c792d0
...
---
entry: 9
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: names_differ
  about: A column of words can name the objects if over this share of them differ
  value: 0.5
  source: Konsil's own default
  stage: table
digest: 898ccbca599bda5dd170051d7042dfe32c4c1ec0b566a05fa7c823121b2cd2b5
previous: e9f96b6afc6d11e59f650f39efa982f9532cf0b11a8221539844c5d324c792d0
hash: fba8d9b8003c464e8916533b627f83c7897a556f2bc2012e97f6018eff9111e7
...
---
entry: 10
time: 2027-01-04T14:20:41Z
kind: value
body:
  name: leading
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
digest: 329020dd6e4294b84e2e5ea16236975b6427d4a27171cc03aa13b921feb7ee81
previous: fba8d9b8003c464e8916533b627f83c7897a556f2bc2012e97f6018eff9111e7
hash: 2097eced086ca549021e9e0bf16e51f66f00161851c794f0e94d0e796feedc01
...
---
entry: 11
time: 2027-01-04T14:20:41Z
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
previous: 2097eced086ca549021e9e0bf16e51f66f00161851c794f0e94d0e796feedc01
hash: 519bceec4d4a5651fb69255b151d468e6fcb33cb49bcbe5c9f1c3765a851cddc
...
---
entry: 12
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: widest_list
  about: Most columns in a table that is taken for a list of objects and features
  value: 8
  source: Konsil's own default
  stage: table
digest: 755d212f2be36f2b61137cb005ab0c2f9e9dd2d24929857e79b1e64d2a2d6bd9
previous: 519bceec4d4a5651fb69255b151d468e6fcb33cb49bcbe5c9f1c3765a851cddc
hash: 2ea38957d237a4f7b4076b47f456dd4c6cb41462216cd49ef48b4f6ef4ece2e5
...
---
entry: 13
time: 2027-01-04T14:20:41Z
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
digest: 84828a98e19903bda1c53e204bbe01b5effa49456411051581514d43da2f0b78
previous: 2ea38957d237a4f7b4076b47f456dd4c6cb41462216cd49ef48b4f6ef4ece2e5
hash: 6571c45ce5faf0f8c6619e9e403ebc5b27d928efd3281d3e2d56cd2461100f77
...
---
entry: 14
time: 2027-01-04T14:20:41Z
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
digest: c14ba55e6e8599a8ce49bb5b941a45fa52938734f52d0ced674275d7f41485ba
previous: 6571c45ce5faf0f8c6619e9e403ebc5b27d928efd3281d3e2d56cd2461100f77
hash: 251f9ab4470559d7f7c8fcaa277b51bcfce609c7865d1b85dea967ce1ea12003
...
---
entry: 15
time: 2027-01-04T14:20:41Z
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
previous: 251f9ab4470559d7f7c8fcaa277b51bcfce609c7865d1b85dea967ce1ea12003
hash: 435ed5c0289a8acf0f5a92c633f0567af11c34afde4d852a504b103666cc9bf0
...
---
entry: 16
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: total_names
  about: Names of a row or a column that only adds up the others
  value: [total, totals, sum, summe, gesamt, итого, всего, toplam, cəmi]
  source: Konsil's own default
  stage: table
digest: 188afb673e8e26e9af4966e9fc98a0a1670eecfb0a618eb78703320146b231f7
previous: 435ed5c0289a8acf0f5a92c633f0567af11c34afde4d852a504b103666cc9bf0
hash: 8cecb2d81e74eee2bd7854afe833767ea71a80ddabe3b8fd8bc30cce0a885f64
...
---
entry: 17
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: longest_mark
  about: If a column holds one other word and it is no longer than this, it is a mark that Konsil does not know
  value: 2
  unit: letters
  source: Konsil's own default
  stage: table
digest: 93711c79940b347cfdc433563e39d32234ddf4146c3f5e2536c11c061cc4cf72
previous: 8cecb2d81e74eee2bd7854afe833767ea71a80ddabe3b8fd8bc30cce0a885f64
hash: 1c38b5a666fc31d33175158ab6e359b7e0203d3b0ca8645d4c7193efb73aa134
...
---
entry: 18
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: one_row_each
  about: If a list has at least this many objects for each row, a cell is split into several features
  value: 0.8
  source: Konsil's own default
  stage: table
digest: 77f3fa200c9f86262f3858e440e6c88424f71d205783711cb072efa169d88e40
previous: 1c38b5a666fc31d33175158ab6e359b7e0203d3b0ca8645d4c7193efb73aa134
hash: 3b959c6c3ed36744593bc47064539484398c82d85b448bda24e086c36787baa9
...
---
entry: 19
time: 2027-01-04T14:20:41Z
kind: value
body:
  name: other_leading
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
digest: 23ac44119ed9321f54a20d7e88db24bb99b269bb0c60a1dad88dfb33b0fe8e6c
previous: 3b959c6c3ed36744593bc47064539484398c82d85b448bda24e086c36787baa9
hash: d6175790a78b3152e8733248c82d7be6f807746a10483a3e8085bb0151b6c5eb
...
---
entry: 20
time: 2027-01-04T14:20:41Z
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
digest: 67f387cd49046b7ab0039c443ce1f23638095afddded1cb65510eba573dafcb0
previous: d6175790a78b3152e8733248c82d7be6f807746a10483a3e8085bb0151b6c5eb
hash: 3c9321e07dbee3a5f73bf10277e6440ac43f26a372d0e2596313b12aa0cba5a5
...
---
entry: 21
time: 2027-01-04T14:20:41Z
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
digest: 41d558314d8a796c8e8932e6898a1998507038514795c277b50d003c89238be7
previous: 3c9321e07dbee3a5f73bf10277e6440ac43f26a372d0e2596313b12aa0cba5a5
hash: 8c5ff8598e21f0bd156798c9395ceda622d2af5bfaa20af8f5c3c2d97243224d
...
---
entry: 22
time: 2027-01-04T14:20:41Z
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
digest: 5339df7cb84f4280a385c9652c94cdf28b2efe0ea116eb488afa6f7c4289ddb5
previous: 8c5ff8598e21f0bd156798c9395ceda622d2af5bfaa20af8f5c3c2d97243224d
hash: f3ed75d64203230def485665b1fe235d2364bbf7e11218d1e26c325f35ecaefb
...
---
entry: 23
time: 2027-01-04T14:20:41Z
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
digest: 592abff74bac20f6711bd6fa298516bbd6fbf236bc9c07e0128c8f27dec3ee00
previous: f3ed75d64203230def485665b1fe235d2364bbf7e11218d1e26c325f35ecaefb
hash: 49b01ebfc2c22083a6db200e3bfdb2eee27dfe540f229cf87ec0a713fe1578a8
...
---
entry: 24
time: 2027-01-04T14:20:41Z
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
digest: f0c54963f31037742d3ad8e601552ac650eb11ef17e88eaedb578fe2c05463c5
previous: 49b01ebfc2c22083a6db200e3bfdb2eee27dfe540f229cf87ec0a713fe1578a8
hash: 5fae5e9f2a1f8a6ff8dbd0d27a37f99731461e19814ec907e6198d31f76b27ff
...
---
entry: 25
time: 2027-01-04T14:20:41Z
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
previous: 5fae5e9f2a1f8a6ff8dbd0d27a37f99731461e19814ec907e6198d31f76b27ff
hash: 52a983dc3d764a40edefd569e2adfd6654f6e92817e0e95ba245908f1a44b6ed
...
---
entry: 26
time: 2027-01-04T14:20:41Z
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
digest: 6d3dcbff77fc567f75c87e2acfd732acc51bbfbadbbd756db38a934628b20050
previous: 52a983dc3d764a40edefd569e2adfd6654f6e92817e0e95ba245908f1a44b6ed
hash: 224a30bbe583bb5d9786f9ed7748c29ebedc1a62582feee8c28f78aae37b55fd
...
---
entry: 27
time: 2027-01-04T14:20:41Z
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
previous: 224a30bbe583bb5d9786f9ed7748c29ebedc1a62582feee8c28f78aae37b55fd
hash: 0a7846796eae3a4487c6a3482b79e8dc84c8198517bb81a14903d201527ab1a7
...
---
entry: 28
time: 2027-01-04T14:20:41Z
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
previous: 0a7846796eae3a4487c6a3482b79e8dc84c8198517bb81a14903d201527ab1a7
hash: b2585732ef526411745803b7dbf2852f2f5187968ca0e7b8794f17aaa1711d6c
...
---
entry: 29
time: 2027-01-04T14:20:41Z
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
previous: b2585732ef526411745803b7dbf2852f2f5187968ca0e7b8794f17aaa1711d6c
hash: 658c197382dc51306ff783887b674cee84b4f4a5be5866789893b185333fa21b
...
---
entry: 30
time: 2027-01-04T14:20:41Z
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
previous: 658c197382dc51306ff783887b674cee84b4f4a5be5866789893b185333fa21b
hash: 921b1dad8b8fcd11044f9fd4dc9773a520893975f10db34bf80ea1de93d4c0da
...
---
entry: 31
time: 2027-01-04T14:20:41Z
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
previous: 921b1dad8b8fcd11044f9fd4dc9773a520893975f10db34bf80ea1de93d4c0da
hash: 296d8d3361fbe7847bca7f6b2a2a2e58fcdf06ec79cf561b74a8af273713461d
...
---
entry: 32
time: 2027-01-04T14:20:41Z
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
previous: 296d8d3361fbe7847bca7f6b2a2a2e58fcdf06ec79cf561b74a8af273713461d
hash: 52432d00d5fc9d1fc0d70780d31f7333dec3a480723f58bdd592fb7e80746a70
...
---
entry: 33
time: 2027-01-04T14:20:41Z
kind: value
body:
  name: columns
  value:
    columns: [name, holds, blanks, absences, unclear, different, nonzero, median, is_measurement, is_never_absent, is_category,
      is_presence]
    rows:
    - [high_school, marks, 0, 14, 0, 2, 0.125, null, false, false, false, true]
    - [agricultural_coop, marks, 0, 10, 0, 2, 0.375, null, false, false, false, true]
    - [railway_station, marks, 0, 14, 0, 2, 0.125, null, false, false, false, true]
    - [one_room_school, marks, 0, 7, 0, 2, 0.5625, null, false, false, false, true]
    - [veterinary, marks, 0, 10, 0, 2, 0.375, null, false, false, false, true]
    - [no_doctor, marks, 0, 7, 0, 2, 0.5625, null, false, false, false, true]
    - [no_water_supply, marks, 0, 14, 0, 2, 0.125, null, false, false, false, true]
    - [police_station, marks, 0, 13, 0, 2, 0.1875, null, false, false, false, true]
    - [land_reallocation, marks, 0, 10, 0, 2, 0.375, null, false, false, false, true]
  formula: reading.columns
  columns:
    is_measurement: holds == 'numbers' and nonzero >= nearly_all and not holds_counts
    is_never_absent: holds == 'numbers' and nonzero == 1 and not is_measurement
    is_category: holds == 'words' and different <= most_levels and different < reading.objects
    is_presence: holds == 'marks' or (holds == 'numbers' and not is_measurement) or (holds == 'nothing' and not writes_absences)
  uses: [reading]
  stage: table
digest: 84335cd29043d094b5f788db91f368d6233378e607160c51f4d9500c8f342321
previous: 52432d00d5fc9d1fc0d70780d31f7333dec3a480723f58bdd592fb7e80746a70
hash: 0ed83f28455554e6d98b79cb42913b4329237ca6c01d18b055639ecc19942cc1
...
---
entry: 34
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: ignored_columns
  about: Columns that do not describe the objects
  value: []
  source: the user's choice
  stage: table
digest: 0ccd0d68575a53b65e35ef2ab7fde00594f226cdda81be06b45a1b603a0fbefd
previous: 0ed83f28455554e6d98b79cb42913b4329237ca6c01d18b055639ecc19942cc1
hash: 54d9c6bc7c00c396d304c1cc1b12eef9c348f51774f3c6bc731f60b67a93815a
...
---
entry: 35
time: 2027-01-04T14:20:41Z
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
digest: bc36317366b9adf51e277cbedb2fc2298ac914c1c4a8fca33753bbe33be7039c
previous: 54d9c6bc7c00c396d304c1cc1b12eef9c348f51774f3c6bc731f60b67a93815a
hash: 68959c773ed37d7041a539915cbc8254007d38079797054a00324572aa5d190c
...
---
entry: 36
time: 2027-01-04T14:20:41Z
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
previous: 68959c773ed37d7041a539915cbc8254007d38079797054a00324572aa5d190c
hash: 52986bddd68c42e39e7a936741add97f86e2feb95d5e9d27c2e644431c53e80b
...
---
entry: 37
time: 2027-01-04T14:20:41Z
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
previous: 52986bddd68c42e39e7a936741add97f86e2feb95d5e9d27c2e644431c53e80b
hash: 54206bdeefd72434d56a990bd69215e16f36e458d41f3930af68e94bdda42652
...
---
entry: 38
time: 2027-01-04T14:20:41Z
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
previous: 54206bdeefd72434d56a990bd69215e16f36e458d41f3930af68e94bdda42652
hash: 302050a7ff5140e9a33b07cdac7342290f74267b60dff5aa338809de18acee0c
...
---
entry: 39
time: 2027-01-04T14:20:41Z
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
digest: c14de593d65b1bbbd95ab761cbf3ab7c8dc7759d1c074af3277776abffe3b21c
previous: 302050a7ff5140e9a33b07cdac7342290f74267b60dff5aa338809de18acee0c
hash: a4c677eba918491f22e0eb69ceb68889abbe67e3f0912b89e85fcea536a1e753
...
---
entry: 40
time: 2027-01-04T14:20:41Z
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
previous: a4c677eba918491f22e0eb69ceb68889abbe67e3f0912b89e85fcea536a1e753
hash: 1cba317bb14cb089342ceb7beb77ffce27c125b07e45731cfdc3521fe70fb285
...
---
entry: 41
time: 2027-01-04T14:20:41Z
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
previous: 1cba317bb14cb089342ceb7beb77ffce27c125b07e45731cfdc3521fe70fb285
hash: 2327d044edd1d7b38a0aa2f962174864f6dcb372b5b96b835b0681612073fa6e
...
---
entry: 42
time: 2027-01-04T14:20:41Z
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
previous: 2327d044edd1d7b38a0aa2f962174864f6dcb372b5b96b835b0681612073fa6e
hash: 35ae1995703fbba5f043c67ed22560a08f24a23216c8e13cfecc09ac6d87a2a7
...
---
entry: 43
time: 2027-01-04T14:20:41Z
kind: check
body:
  name: never-absent
  value: false
  check: Counts
  only_if: any(columns.is_never_absent, where=name in feature_columns)
  read:
    any(columns.is_never_absent, where=name in feature_columns): false
  applies: false
  uses: [columns, feature_columns]
  stage: table
digest: 3c4ccd7a26145bdf618abb22bb8739cc2caa8df557efd186fabc1bef82b67227
previous: 35ae1995703fbba5f043c67ed22560a08f24a23216c8e13cfecc09ac6d87a2a7
hash: d90818aa1e867f9e591462da8f256cabb09389fb043a499e83a092471c8b0525
...
---
entry: 44
time: 2027-01-04T14:20:41Z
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
previous: d90818aa1e867f9e591462da8f256cabb09389fb043a499e83a092471c8b0525
hash: c0c4827e535313afa29fce5691348f4dbeaa13590acca44ed50a2dd9b7bfff44
...
---
entry: 45
time: 2027-01-04T14:20:41Z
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
previous: c0c4827e535313afa29fce5691348f4dbeaa13590acca44ed50a2dd9b7bfff44
hash: 08f339e878632ea70c5888d0d0afb3e63b39dd1672be3b34805ac3896d35fadb
...
---
entry: 46
time: 2027-01-04T14:20:41Z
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
previous: 08f339e878632ea70c5888d0d0afb3e63b39dd1672be3b34805ac3896d35fadb
hash: e6055edfdd66139532144004907241ac57b0f7274068101a66cb00c1bc8b4809
...
---
entry: 47
time: 2027-01-04T14:20:41Z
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
previous: e6055edfdd66139532144004907241ac57b0f7274068101a66cb00c1bc8b4809
hash: 059d0d14e7a19b39bfc6833c3aa4cf2b3e8c0a7803fbe0d85ec49e060017466d
...
---
entry: 48
time: 2027-01-04T14:20:41Z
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
previous: 059d0d14e7a19b39bfc6833c3aa4cf2b3e8c0a7803fbe0d85ec49e060017466d
hash: 32f0667000f6650a34608ef9a4eae4f15a4f015587f915c6674afd38891c03ec
...
---
entry: 49
time: 2027-01-04T14:20:41Z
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
previous: 32f0667000f6650a34608ef9a4eae4f15a4f015587f915c6674afd38891c03ec
hash: f9e0920eb3f7a5015e7cf134b730bae9488d469e844e47d6397b344ebd246c1f
...
---
entry: 50
time: 2027-01-04T14:20:41Z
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
previous: f9e0920eb3f7a5015e7cf134b730bae9488d469e844e47d6397b344ebd246c1f
hash: 41e919d9ada12c046a2870a6be109502509c608ce0f0634fd84543a0b55d4bc9
...
---
entry: 51
time: 2027-01-04T14:20:41Z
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
previous: 41e919d9ada12c046a2870a6be109502509c608ce0f0634fd84543a0b55d4bc9
hash: ed86aa77fe3c165d42d6fae3d6810ddf6f71eedbdfb31fb5feaebb437556fb22
...
---
entry: 52
time: 2027-01-04T14:20:41Z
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
previous: ed86aa77fe3c165d42d6fae3d6810ddf6f71eedbdfb31fb5feaebb437556fb22
hash: dd318e3ad1a6bd8fbbfe4e2c2cab61125028f61ec71733c0c108debf3876e6c8
...
---
entry: 53
time: 2027-01-04T14:20:41Z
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
previous: dd318e3ad1a6bd8fbbfe4e2c2cab61125028f61ec71733c0c108debf3876e6c8
hash: 3af831c8e61367c93ea4df78adb0a9a0a96fe44b354368f2b7309fb5b9a6eaa6
...
---
entry: 54
time: 2027-01-04T14:20:41Z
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
previous: 3af831c8e61367c93ea4df78adb0a9a0a96fe44b354368f2b7309fb5b9a6eaa6
hash: 393af3f1f044cc0840ac137be03877643cfa5ba32d6e3e64e8800ede61570216
...
---
entry: 55
time: 2027-01-04T14:20:41Z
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
previous: 393af3f1f044cc0840ac137be03877643cfa5ba32d6e3e64e8800ede61570216
hash: 1ceb7b1f696d453c0cf9e0aaba436482a7faef370406a78f75e1e4e2744654e3
...
---
entry: 56
time: 2027-01-04T14:20:41Z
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
previous: 1ceb7b1f696d453c0cf9e0aaba436482a7faef370406a78f75e1e4e2744654e3
hash: ad02fcfe7f74942ea108e4831dc0ecf6794e0eb19ecad384a10f6fa96a740d52
...
---
entry: 57
time: 2027-01-04T14:20:41Z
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
previous: ad02fcfe7f74942ea108e4831dc0ecf6794e0eb19ecad384a10f6fa96a740d52
hash: 40343b023afe378d2952514d0101904902a21e953c99503b8317d10bc375f677
...
---
entry: 58
time: 2027-01-04T14:20:41Z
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
previous: 40343b023afe378d2952514d0101904902a21e953c99503b8317d10bc375f677
hash: f4d3a69c0922c5c4ca3ed49e240580b3b03df1244ed0db56a30072a9d1171992
...
---
entry: 59
time: 2027-01-04T14:20:41Z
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
previous: f4d3a69c0922c5c4ca3ed49e240580b3b03df1244ed0db56a30072a9d1171992
hash: c242fd2102b0d8371bf2bfc1abf3c5ddf19d804f5c61d0ab81788bfd0bfce643
...
---
entry: 60
time: 2027-01-04T14:20:41Z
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
previous: c242fd2102b0d8371bf2bfc1abf3c5ddf19d804f5c61d0ab81788bfd0bfce643
hash: 45cfa7554d98ec2c39e18b814ba7cfb60123ba30a1756039976124f3e496fda4
...
---
entry: 61
time: 2027-01-04T14:20:41Z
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
previous: 45cfa7554d98ec2c39e18b814ba7cfb60123ba30a1756039976124f3e496fda4
hash: 6f839460998da46ce955ba94e6ebca0d3ba02d1d190b38be12358fddd3819b6c
...
---
entry: 62
time: 2027-01-04T14:20:41Z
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
previous: 6f839460998da46ce955ba94e6ebca0d3ba02d1d190b38be12358fddd3819b6c
hash: 7b914893f92c732253be9bb5cf630d0e861b8b5a3287d344adf03f7ec3033eb9
...
---
entry: 63
time: 2027-01-04T14:20:41Z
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
previous: 7b914893f92c732253be9bb5cf630d0e861b8b5a3287d344adf03f7ec3033eb9
hash: 42601f034d79fed6ea8a2ee2c24214cce7b78612a59358f43b66eb532a458231
...
---
entry: 64
time: 2027-01-04T14:20:41Z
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
previous: 42601f034d79fed6ea8a2ee2c24214cce7b78612a59358f43b66eb532a458231
hash: d6a94ceaaca94cb91d8f2378e116a97efffa49ae53e60fa139975af13e53d4b8
...
---
entry: 65
time: 2027-01-04T14:20:41Z
kind: stage
body:
  name: search
  title: The search
  number: 2
  of: 3
  about: Find the most informative types, and compare them with chance.
digest: 8dd85d1db12e3b91f810c7fada164961869244ff2bf34366ba95f56c3c2ccd8f
previous: d6a94ceaaca94cb91d8f2378e116a97efffa49ae53e60fa139975af13e53d4b8
hash: 40b21960da031e4a5c3549efcfa02e1802db1842f3c916d0ec0991c5e82ce15e
...
---
entry: 66
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: most_types_compared
  about: The numbers of types that are compared run from 2 to this
  value: 5
  source: Konsil's own default
  stage: search
digest: 96945cb2a30afe560dcbf003ba891dc824766143d87fcdc3de19fd6f0ce07106
previous: 40b21960da031e4a5c3549efcfa02e1802db1842f3c916d0ec0991c5e82ce15e
hash: fd05d425a916d7c5ac33d5d579a4d7d4681a7f5e255a805edb75e79c013ff330
...
---
entry: 67
time: 2027-01-04T14:20:41Z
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
previous: fd05d425a916d7c5ac33d5d579a4d7d4681a7f5e255a805edb75e79c013ff330
hash: 62195e1bfafac3b0e653331f00afb00307db5fb4c72735fa4fd1030f0d5e639c
...
---
entry: 68
time: 2027-01-04T14:20:41Z
kind: answer
body:
  name: classes
  question: How many types do you expect?
  value: null
  meaning: Let Konsil compare several numbers
  by: recommendation
  stage: search
digest: e37b30d35ec8226bda8f16c121dec54bb3b19290da8522cd56b550082e181d6b
previous: 62195e1bfafac3b0e653331f00afb00307db5fb4c72735fa4fd1030f0d5e639c
hash: 49cd0fb4fd55410a7e9a2c302b50ae165dde446b0c1c8ef45460cedd7a6c1cd7
...
---
entry: 69
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: tolerance
  about: If strays are allowed, the largest share of an object's characteristic features that may be of other types
  value: 0.25
  source: Konsil's own default
  stage: search
digest: 18d4f8ad8a0a623c08dc733bcb008f105249ff9e2538ef0fe16bbba7b223a32d
previous: 49cd0fb4fd55410a7e9a2c302b50ae165dde446b0c1c8ef45460cedd7a6c1cd7
hash: 677f011578be0753bfc3297b44a1e054c06f9b45fcedb36bea97a3698e473bc8
...
---
entry: 70
time: 2027-01-04T14:20:41Z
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
previous: 677f011578be0753bfc3297b44a1e054c06f9b45fcedb36bea97a3698e473bc8
hash: 7b1be4ddcfa1eadda27c63507182807de5403c38540f59a3c870a960cb68e700
...
---
entry: 71
time: 2027-01-04T14:20:41Z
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
previous: 7b1be4ddcfa1eadda27c63507182807de5403c38540f59a3c870a960cb68e700
hash: e4102e0d8a01e4e597387a148f019d8b44981fc0fa6d34044ecd9707acad861e
...
---
entry: 72
time: 2027-01-04T14:20:41Z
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
previous: e4102e0d8a01e4e597387a148f019d8b44981fc0fa6d34044ecd9707acad861e
hash: 0358dfff4def711b05fdd973621817a55f16bb29ee01cdd80ca3854e39612ba0
...
---
entry: 73
time: 2027-01-04T14:20:41Z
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
previous: 0358dfff4def711b05fdd973621817a55f16bb29ee01cdd80ca3854e39612ba0
hash: 261a5dc0fa60941e4151902a05f6b6457613602ad59856de22decb0329be3250
...
---
entry: 74
time: 2027-01-04T14:20:41Z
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
previous: 261a5dc0fa60941e4151902a05f6b6457613602ad59856de22decb0329be3250
hash: 15162ebf31919889da3cf3fee7fed44d7e1e0cf81fa3a485745d961e1d8eda7a
...
---
entry: 75
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: smallest_type
  about: Fewest objects in a type
  value: 2
  unit: objects
  source: Konsil's own default
  stage: search
digest: d7cb3897854fc875cecef3aa151bb4a6f322ddae5ee5b444f3d4d8b632de84aa
previous: 15162ebf31919889da3cf3fee7fed44d7e1e0cf81fa3a485745d961e1d8eda7a
hash: c8a79addb6eab2d8520b83f97402f9c8237b6d30ec25cc7c63584a3a6e3701b2
...
---
entry: 76
time: 2027-01-04T14:20:41Z
kind: value
body:
  name: loosens
  about: Whether the expert has asked to change the limits
  value: false
  formula: 'false'
  stage: search
digest: 8b637950fcd9eff3077b0c602e13cf812829c3265c747885306bd90c8734bd86
previous: c8a79addb6eab2d8520b83f97402f9c8237b6d30ec25cc7c63584a3a6e3701b2
hash: 4df60ef1852fa532b29a7878e41aacdb35ec02fd3e1068744d7a7eeed34b98db
...
---
entry: 77
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: usual_smallest_share
  about: Smallest share of the objects in a type
  value: 0.1
  source: Konsil's own default
  stage: search
digest: 0bdd51a640626e3f4637b00bdbb8981fdf934ed4aaa1a73bb2352bf024288bc1
previous: 4df60ef1852fa532b29a7878e41aacdb35ec02fd3e1068744d7a7eeed34b98db
hash: a0baec3003acfb5b219336e4d6cb78b222bc4641eea4fea754453305e1f6ccb9
...
---
entry: 78
time: 2027-01-04T14:20:41Z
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
previous: a0baec3003acfb5b219336e4d6cb78b222bc4641eea4fea754453305e1f6ccb9
hash: 15c563e1b9c53c9535224a57dc59df6c9cef7b988e4f54890c0711066039a676
...
---
entry: 79
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: usual_transitional_share
  about: Largest share of transitional objects
  value: 0.3
  source: Konsil's own default
  stage: search
digest: 6f450211e6053a77455ead35da5ae05b50e780feda8d247d0ffbfd8de90ab7e3
previous: 15c563e1b9c53c9535224a57dc59df6c9cef7b988e4f54890c0711066039a676
hash: 96f68ff08d933ee0276ef503ce781db8a00c305aa33ce50c90bfb06993e8bbea
...
---
entry: 80
time: 2027-01-04T14:20:41Z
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
previous: 96f68ff08d933ee0276ef503ce781db8a00c305aa33ce50c90bfb06993e8bbea
hash: 8c72fc02a9a5c00750cfd97bf03be1a70fbd82ef3738c39d2ac64cbc0840d518
...
---
entry: 81
time: 2027-01-04T14:20:41Z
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
previous: 8c72fc02a9a5c00750cfd97bf03be1a70fbd82ef3738c39d2ac64cbc0840d518
hash: 55567661583881e2f099f95f92cff8120256fec799ae20739364e85a5669ce97
...
---
entry: 82
time: 2027-01-04T14:20:41Z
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
previous: 55567661583881e2f099f95f92cff8120256fec799ae20739364e85a5669ce97
hash: 3df10d6f553b250c7649a938a4dd0ec46d793d33041d08689a525ac9b33dbdeb
...
---
entry: 83
time: 2027-01-04T14:20:41Z
kind: parameter
body:
  name: shuffles
  about: Shuffled tables on which the search is repeated
  value: 199
  source: Konsil's own default
  stage: search
digest: 94157e3914b0c2635140d02f3147ee129299ea1a676a4ded38902a3f0f7ae01e
previous: 3df10d6f553b250c7649a938a4dd0ec46d793d33041d08689a525ac9b33dbdeb
hash: dd34c63d7288048b6c2cbd655b513414e14c32973fa0a83015ae3610bfaa02ff
...
---
entry: 84
time: 2027-01-04T14:20:42Z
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
previous: dd34c63d7288048b6c2cbd655b513414e14c32973fa0a83015ae3610bfaa02ff
hash: 944975e3dd8728310bc1cc9cba18b44ba5d9d1484ca05043f2b8cf52f725b3e3
...
---
entry: 85
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: side_work
  about: Most work for each search that only serves a comparison
  value: 60000
  source: Konsil's own default
  stage: search
digest: f6fe3484c3b6cef1c9ff7247e6c094fab3950f3947f5e4f96e905fcf256bda41
previous: 944975e3dd8728310bc1cc9cba18b44ba5d9d1484ca05043f2b8cf52f725b3e3
hash: e3b2e1670bba892586dd366ece4cb8d62bc5e417ccb7b6819b9f748f537ea5d1
...
---
entry: 86
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: side_work_per_presence
  about: More work for each of those, for each cell that says "present"
  value: 4
  source: Konsil's own default
  stage: search
digest: c98caf39c77d9d3241f5b8241036e85e1ceb20765356ea521e5bc1ee70055045
previous: e3b2e1670bba892586dd366ece4cb8d62bc5e417ccb7b6819b9f748f537ea5d1
hash: e2a2d0edecdac9b8d13cabc138a1ec8e06acc7366f50d8d6989e3709a2a84159
...
---
entry: 87
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: effort
  about: How many times the usual work the search may do
  value: 1
  formula: '1'
  stage: search
digest: 2b615ecdc9cbd3a6608cc85ff1a450a58f2b758decf89390549ca2af5a18ff49
previous: e2a2d0edecdac9b8d13cabc138a1ec8e06acc7366f50d8d6989e3709a2a84159
hash: 13d358bc2d76048708784cec0a63c02ab0471075e6b087f60d55750683a1ccf7
...
---
entry: 88
time: 2027-01-04T14:20:42Z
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
previous: 13d358bc2d76048708784cec0a63c02ab0471075e6b087f60d55750683a1ccf7
hash: 061af8c955a87072eb5eb214af10393d7319aa7fb61d0ea38fe0ea668e4ea107
...
---
entry: 89
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: significance
  about: Types are convincing if the p-value is at most this
  value: 0.05
  source: Konsil's own default
  stage: search
digest: 006ac85ff2ad4611725f29a0b41114ef6c85baf9fca9d2db3a7ba85faa5381f0
previous: 061af8c955a87072eb5eb214af10393d7319aa7fb61d0ea38fe0ea668e4ea107
hash: 3d6521d63ebbe7eaf581f2adbf30c535499e37cdcd1418de89a959b1c0f54743
...
---
entry: 90
time: 2027-01-04T14:20:42Z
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
previous: 3d6521d63ebbe7eaf581f2adbf30c535499e37cdcd1418de89a959b1c0f54743
hash: fca942f15f9af6442d04109fc1287dff2be527f7ce2228ae01a1f8a7806b0a8d
...
---
entry: 91
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: near_best
  about: Fewer types are preferred if their lead over chance is this near the best
  value: 1
  unit: standard deviations of the shuffled tables
  source: Konsil's own default
  stage: search
digest: b17fee9e54622cf6c721febd1ee07e45f707f9167ad4dad13177b9dc935abc68
previous: fca942f15f9af6442d04109fc1287dff2be527f7ce2228ae01a1f8a7806b0a8d
hash: b80816297684029b0640627ab1f8ce4e4cb891c1fd6444458182e1a00d5a3f40
...
---
entry: 92
time: 2027-01-04T14:20:42Z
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
previous: b80816297684029b0640627ab1f8ce4e4cb891c1fd6444458182e1a00d5a3f40
hash: c71145d793944d0b533dea146221e5498eb5272d2bb9053723844e6d1983d87b
...
---
entry: 93
time: 2027-01-04T14:20:42Z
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
previous: c71145d793944d0b533dea146221e5498eb5272d2bb9053723844e6d1983d87b
hash: 4fd22db2dc4d6312a6ec0f3c5f430c011513d1402af284fe3de0f85499ddbfc8
...
---
entry: 94
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: patience
  about: Where no proof is tried, the search ends after this much work that finds nothing better
  value: 200000
  source: Konsil's own default
  stage: search
digest: 0eae829b7f90c161408226906d1c6475f7bd62a20875ad98b0a3dda03a3dd890
previous: 4fd22db2dc4d6312a6ec0f3c5f430c011513d1402af284fe3de0f85499ddbfc8
hash: a5b768f79f4dfff8e1798715d8472be8cfd0ecb5ae6a31a401c81687717ca670
...
---
entry: 95
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: search_work
  about: Most work for the search and its proof
  value: 3000000
  source: Konsil's own default
  stage: search
digest: d71788bfe65949e919a5b50fba52b09b00b8b9dfd3a27eb5daaf4be55c858cca
previous: a5b768f79f4dfff8e1798715d8472be8cfd0ecb5ae6a31a401c81687717ca670
hash: 9bff79941ab54027db69999d8448bc9e9715f5b11348a265c22780cacdee95ce
...
---
entry: 96
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: search_work_per_presence
  about: More work for the search, for each cell that says "present"
  value: 10
  source: Konsil's own default
  stage: search
digest: 64606488d028bfca5365f75f99815d99f29d77d55ff6e538083201d7581e0870
previous: 9bff79941ab54027db69999d8448bc9e9715f5b11348a265c22780cacdee95ce
hash: 61d78a303122f110df27ddf740bdbb362ec5cc7f24fe8b3155ca6f04e9fcd874
...
---
entry: 97
time: 2027-01-04T14:20:42Z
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
previous: 61d78a303122f110df27ddf740bdbb362ec5cc7f24fe8b3155ca6f04e9fcd874
hash: a025bfbcea4c2856bff525edcd7a18432473ab75e4ced1b21981e6f8ee2eef76
...
---
entry: 98
time: 2027-01-04T14:20:42Z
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
digest: 7ce8162e20db436233ad46c154ad7da127c44d9391ade85f0e05253b469361ba
previous: a025bfbcea4c2856bff525edcd7a18432473ab75e4ced1b21981e6f8ee2eef76
hash: 24f6c42125d06a4ddebcbcf74c6a3be48939b70da19d590518de083a6d7a70f9
...
---
entry: 99
time: 2027-01-04T14:20:42Z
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
digest: c721dc0343573c696fa8b31696d0ddcf8dbd7e86828a7691d83da0bd486c692e
previous: 24f6c42125d06a4ddebcbcf74c6a3be48939b70da19d590518de083a6d7a70f9
hash: 1d0fe1efaa09af4b7f8c4ac25a5f50b8b784da40f4d6fa5a22120a83905eeb8c
...
---
entry: 100
time: 2027-01-04T14:20:42Z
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
previous: 1d0fe1efaa09af4b7f8c4ac25a5f50b8b784da40f4d6fa5a22120a83905eeb8c
hash: 8f4cccbc387e01f27c4532bdf237be36676a53542fdb5fa7e4c690a9cd8ea80a
...
---
entry: 101
time: 2027-01-04T14:20:42Z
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
previous: 8f4cccbc387e01f27c4532bdf237be36676a53542fdb5fa7e4c690a9cd8ea80a
hash: 557bc0ffa6ed5bcce86c8facdbffcdedf1b1f7fb0d8798a4397efaa1df687234
...
---
entry: 102
time: 2027-01-04T14:20:42Z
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
previous: 557bc0ffa6ed5bcce86c8facdbffcdedf1b1f7fb0d8798a4397efaa1df687234
hash: ba131e88a120af2288d7f5d02d8994cf7fc06c8f815b4da6fb4db684a7b1014c
...
---
entry: 103
time: 2027-01-04T14:20:42Z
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
previous: ba131e88a120af2288d7f5d02d8994cf7fc06c8f815b4da6fb4db684a7b1014c
hash: 74fc364e5d1eda02e4ebd7a98f0d157c0cc68a735d10b999bd049c135686728d
...
---
entry: 104
time: 2027-01-04T14:20:42Z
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
previous: 74fc364e5d1eda02e4ebd7a98f0d157c0cc68a735d10b999bd049c135686728d
hash: e0f69202931182f5d8d4adbc5e0bf0ea5d7f68805991f28a603255d99da19612
...
---
entry: 105
time: 2027-01-04T14:20:42Z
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
previous: e0f69202931182f5d8d4adbc5e0bf0ea5d7f68805991f28a603255d99da19612
hash: 6ab3bf564c523a1f94eba3ce154c1a0d7ee8d9b4664e440c46f229401fcfbf55
...
---
entry: 106
time: 2027-01-04T14:20:42Z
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
previous: 6ab3bf564c523a1f94eba3ce154c1a0d7ee8d9b4664e440c46f229401fcfbf55
hash: 55e62a6643c0088251ac980679b1a569f321bef6d9dea870d6db0c6b0fd60815
...
---
entry: 107
time: 2027-01-04T14:20:42Z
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
previous: 55e62a6643c0088251ac980679b1a569f321bef6d9dea870d6db0c6b0fd60815
hash: 07d89c1ca96b9b2727b4949da7140377c4afc094cb38367ee598871b45812c3f
...
---
entry: 108
time: 2027-01-04T14:20:42Z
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
previous: 07d89c1ca96b9b2727b4949da7140377c4afc094cb38367ee598871b45812c3f
hash: 2077ec52d6091b09bfacded2df22f6644d4b17a4fa16f8c24cad4749eaf31ab8
...
---
entry: 109
time: 2027-01-04T14:20:42Z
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
previous: 2077ec52d6091b09bfacded2df22f6644d4b17a4fa16f8c24cad4749eaf31ab8
hash: 72cc38a9f9f3f450a1749c1b5481beb37cd829f87cc9f72823f9b99cdf92032c
...
---
entry: 110
time: 2027-01-04T14:20:42Z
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
previous: 72cc38a9f9f3f450a1749c1b5481beb37cd829f87cc9f72823f9b99cdf92032c
hash: 02675590c5f848a3784339ca10ff7203bd077f6a1d6e03848a271a8e6814af4d
...
---
entry: 111
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: given_text
  value: ''
  formula: ''', given the features that you placed beforehand'' if known_types > 0 or count(known_common) > 0 else '''''
  read:
    known_types: 0
    known_common: []
    count(known_common): 0
  uses: [known_types, known_common]
  stage: search
digest: fdde2361d1667cc939ea7f877e6a33e781dea5b13a742c5e7d792a2c19d151cd
previous: 02675590c5f848a3784339ca10ff7203bd077f6a1d6e03848a271a8e6814af4d
hash: 76050672dc667bec2d34456861cfb9880ebc27056c0e1c74da698a098818aed4
...
---
entry: 112
time: 2027-01-04T14:20:42Z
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
digest: 19257b2f217d6b7117bf0e2e86627c971b5578728556059ff4fb5e0a255111db
previous: 76050672dc667bec2d34456861cfb9880ebc27056c0e1c74da698a098818aed4
hash: 804c16518476ec2cd276183cab828e6a4260be73bddefbeb91e52f36d25dd145
...
---
entry: 113
time: 2027-01-04T14:20:42Z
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
digest: b0595daec01f20716d1a9ca29d107479b54cdff0e0377b2b00acbfb381df3338
previous: 804c16518476ec2cd276183cab828e6a4260be73bddefbeb91e52f36d25dd145
hash: bfe49554804085aecb02ca8ccd3c87233794fee79f861d2d04f1a0b727123532
...
---
entry: 114
time: 2027-01-04T14:20:42Z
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
digest: 86bd663ee988d2aef76d8d048e17ef905eab3ac0a364898d6105d6ee9197961b
previous: bfe49554804085aecb02ca8ccd3c87233794fee79f861d2d04f1a0b727123532
hash: 63f06f3230a027a3bf52033493d84c15ae740acf5f1a8804c4eadcf79f166bd2
...
---
entry: 115
time: 2027-01-04T14:20:42Z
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
previous: 63f06f3230a027a3bf52033493d84c15ae740acf5f1a8804c4eadcf79f166bd2
hash: 9d3fad156cb30381ea813dfdc911703fde48c3c47989226a81c83fca74576ace
...
---
entry: 116
time: 2027-01-04T14:20:42Z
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
previous: 9d3fad156cb30381ea813dfdc911703fde48c3c47989226a81c83fca74576ace
hash: 87d2fff09e21c9d71b62c437176334805f47ea0e0c29d122d60c77cfcbe2ef5c
...
---
entry: 117
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: type_word
  about: What a type is called until it has a name
  value: Type
  source: Konsil's own default
  stage: search
digest: 065729c1aff2ba6dea72a7438215b402891a5f5451b6e292fc9e30556b9b896d
previous: 87d2fff09e21c9d71b62c437176334805f47ea0e0c29d122d60c77cfcbe2ef5c
hash: 8a18890d2f71d70d6a0c09d0ab732b1faa2c68220c92b842187383a298d4585c
...
---
entry: 118
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: transitional_word
  about: What the objects of no type are called
  value: Transitional
  source: Konsil's own default
  stage: search
digest: 4a26d784a710ad354d6ff5cadb2919e3f698219a6d6f796b6e9990b6ac95fbe6
previous: 8a18890d2f71d70d6a0c09d0ab732b1faa2c68220c92b842187383a298d4585c
hash: 506513f740557d521eaa2ef8db63fc1118d8cd074545d217463616be0371c46c
...
---
entry: 119
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: common_word
  about: What the features of no type are called
  value: Common
  source: Konsil's own default
  stage: search
digest: c98027833a751182a04bf63d894ca839f7a27be314fe84b7010dc256dfde67a2
previous: 506513f740557d521eaa2ef8db63fc1118d8cd074545d217463616be0371c46c
hash: 07c1a638b340712b90e03b88aa85254e58e1f2c60fef98ca3ed86498c77adcaa
...
---
entry: 120
time: 2027-01-04T14:20:42Z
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
previous: 07c1a638b340712b90e03b88aa85254e58e1f2c60fef98ca3ed86498c77adcaa
hash: 24a6fc535550d4199622c8f1253cf7b8f6a487325d9d2fd09552f82c09f23fdb
...
---
entry: 121
time: 2027-01-04T14:20:42Z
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
previous: 24a6fc535550d4199622c8f1253cf7b8f6a487325d9d2fd09552f82c09f23fdb
hash: c6f44eb14078fc542e6af3b918603b721d86a9afbfebf87c6dc7544502fc5df6
...
---
entry: 122
time: 2027-01-04T14:20:42Z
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
previous: c6f44eb14078fc542e6af3b918603b721d86a9afbfebf87c6dc7544502fc5df6
hash: 64cf19fe93a406b3e62459debf6708c266edbdeb33c2c4823dfb5c40b966732c
...
---
entry: 123
time: 2027-01-04T14:20:42Z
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
previous: 64cf19fe93a406b3e62459debf6708c266edbdeb33c2c4823dfb5c40b966732c
hash: ae4bc8f08f8303f9c2f3ef989b1d187db80dfac60b78df506a6864b420cdda1c
...
---
entry: 124
time: 2027-01-04T14:20:42Z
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
previous: ae4bc8f08f8303f9c2f3ef989b1d187db80dfac60b78df506a6864b420cdda1c
hash: 6f1ae1cacc2c5f2db2b61ec596b9e21afbea01daaddbfec2bfe467d67c3ec6c4
...
---
entry: 125
time: 2027-01-04T14:20:42Z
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
previous: 6f1ae1cacc2c5f2db2b61ec596b9e21afbea01daaddbfec2bfe467d67c3ec6c4
hash: 4361dac33f598d90c523560ef0f700488d411f50541f1c2b8ef59e6bb061bf0d
...
---
entry: 126
time: 2027-01-04T14:20:42Z
kind: stage
body:
  name: review
  title: Your review
  number: 3
  of: 3
  about: Name the types, and move any feature that you know better.
digest: 5175a7429c13ce84d3315acbca4d7af456f10a2fc1b2efd626c6cefd6f8a528a
previous: 4361dac33f598d90c523560ef0f700488d411f50541f1c2b8ef59e6bb061bf0d
hash: 049936e0c7fa64b02e43b3d93f3424b8be390f621f5f9a24e0dbc93544b75271
...
---
entry: 127
time: 2027-01-04T14:20:42Z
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
previous: 049936e0c7fa64b02e43b3d93f3424b8be390f621f5f9a24e0dbc93544b75271
hash: 8b7dcbb826755e9aa7e5cda70f382cc10e611beee7986c146e40f5acda83ab68
...
---
entry: 128
time: 2027-01-04T14:20:42Z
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
previous: 8b7dcbb826755e9aa7e5cda70f382cc10e611beee7986c146e40f5acda83ab68
hash: 434e80cfc24c339a96eff8fa485ddce975cec9bd0f75021a22dbcb338d4e9c3e
...
---
entry: 129
time: 2027-01-04T14:20:42Z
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
previous: 434e80cfc24c339a96eff8fa485ddce975cec9bd0f75021a22dbcb338d4e9c3e
hash: 921a40c01fd6ceefb5344d1e956a1dc94a42e5081ce1a95591518087401be454
...
---
entry: 130
time: 2027-01-04T14:20:42Z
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
previous: 921a40c01fd6ceefb5344d1e956a1dc94a42e5081ce1a95591518087401be454
hash: e487a9a113f2c2c107d454cd15819eb349f904d371c90cf4b9040d131abb2dc6
...
---
entry: 131
time: 2027-01-04T14:20:42Z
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
previous: e487a9a113f2c2c107d454cd15819eb349f904d371c90cf4b9040d131abb2dc6
hash: ee40f950293b084c851dda0ce30bca26dce7c33845577e405a5dc4570bc01169
...
---
entry: 132
time: 2027-01-04T14:20:42Z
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
previous: ee40f950293b084c851dda0ce30bca26dce7c33845577e405a5dc4570bc01169
hash: bab7ae12bf6cc8c2917b57a1e93322661969777f9164195af2cc47436cad60c5
...
---
entry: 133
time: 2027-01-04T14:20:42Z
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
previous: bab7ae12bf6cc8c2917b57a1e93322661969777f9164195af2cc47436cad60c5
hash: b172c98b581d1dc152863ec7a1659ea34c2e2dc7f1abbe972d8d75dbd41a97dc
...
---
entry: 134
time: 2027-01-04T14:20:42Z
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
previous: b172c98b581d1dc152863ec7a1659ea34c2e2dc7f1abbe972d8d75dbd41a97dc
hash: d2e64217ca4216758d89ecc7456def9b6730243b1f62c89176ac7bd075cfbf86
...
---
entry: 135
time: 2027-01-04T14:20:42Z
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
previous: d2e64217ca4216758d89ecc7456def9b6730243b1f62c89176ac7bd075cfbf86
hash: 0ce89d5bf534340b50c4b1cd991022f46f5f148f5e8a4103dac0a0344e29b5f0
...
---
entry: 136
time: 2027-01-04T14:20:42Z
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
previous: 0ce89d5bf534340b50c4b1cd991022f46f5f148f5e8a4103dac0a0344e29b5f0
hash: cc337dbcd3e5099b000f8d5318f7e51aec50848cc92fc7107b052cf1b67c3c1d
...
---
entry: 137
time: 2027-01-04T14:20:42Z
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
previous: cc337dbcd3e5099b000f8d5318f7e51aec50848cc92fc7107b052cf1b67c3c1d
hash: 4e06d361049687bc4bfd8f04c3750e0c0d60fd334803e018dc3fd7ffd1dddd7b
...
---
entry: 138
time: 2027-01-04T14:20:42Z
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
previous: 4e06d361049687bc4bfd8f04c3750e0c0d60fd334803e018dc3fd7ffd1dddd7b
hash: 61dcac610b46b042c79e266e310bb27b113750124ee4a3cb6552382941370901
...
---
entry: 139
time: 2027-01-04T14:20:42Z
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
previous: 61dcac610b46b042c79e266e310bb27b113750124ee4a3cb6552382941370901
hash: f6ee4d0bc0c77f9910026c771351b1b81b0b90238fc652500e24b86ebf947f6d
...
---
entry: 140
time: 2027-01-04T14:20:42Z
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
previous: f6ee4d0bc0c77f9910026c771351b1b81b0b90238fc652500e24b86ebf947f6d
hash: 8025e3a6cca32af31a1c0d04cc8cc6fc73139e64258446c7150940e54f1323af
...
---
entry: 141
time: 2027-01-04T14:20:42Z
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
previous: 8025e3a6cca32af31a1c0d04cc8cc6fc73139e64258446c7150940e54f1323af
hash: b9517c1f73b9d45757c71464e09bf287e72b194194fe6469ea1c368307ae5854
...
---
entry: 142
time: 2027-01-04T14:20:42Z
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
previous: b9517c1f73b9d45757c71464e09bf287e72b194194fe6469ea1c368307ae5854
hash: eb7e83549e8f78246100261443a74af22848baabd973c9ceacfde0be86f848fb
...
---
entry: 143
time: 2027-01-04T14:20:42Z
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
previous: eb7e83549e8f78246100261443a74af22848baabd973c9ceacfde0be86f848fb
hash: c7acd09ff74e8e14820b352ea724fd56cb680def95ddee5b1318ad7642d35920
...
---
entry: 144
time: 2027-01-04T14:20:42Z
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
previous: c7acd09ff74e8e14820b352ea724fd56cb680def95ddee5b1318ad7642d35920
hash: 3b010f1b02a37d13e0c19a4e9586de198c1ce2b73ec0539866983e35a34f25a6
...
---
entry: 145
time: 2027-01-04T14:20:42Z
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
previous: 3b010f1b02a37d13e0c19a4e9586de198c1ce2b73ec0539866983e35a34f25a6
hash: 1095351721b2314b0fee6808bc9ced0d08e4f4d80cf027c2c9fe7fb37b3bf805
...
---
entry: 146
time: 2027-01-04T14:20:42Z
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
digest: 85f8560f2d118324b95e9a542db45ab290910b9e4f1592f7506b39bfa6e1b38b
previous: 1095351721b2314b0fee6808bc9ced0d08e4f4d80cf027c2c9fe7fb37b3bf805
hash: 02f011dc08b683419bf976d770c1197a1921cb5e683071b855c40a2f9a1c9c70
...
---
entry: 147
time: 2027-01-04T14:20:42Z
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
previous: 02f011dc08b683419bf976d770c1197a1921cb5e683071b855c40a2f9a1c9c70
hash: 163333f7a3672486c7f62bae367da1375f2c8c35d9b1c38b44e2895eb86fee71
...
---
entry: 148
time: 2027-01-04T14:20:42Z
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
digest: 7319184712aeca6eab7b646d22f30d76349da71a401094bde86853152006c72b
previous: 163333f7a3672486c7f62bae367da1375f2c8c35d9b1c38b44e2895eb86fee71
hash: fb6489247aabcfc2bef12af4e450b0265550af75c2b74f5e681e7c0392a02e3c
...
---
entry: 149
time: 2027-01-04T14:20:42Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 4015e0cd0e95bdddb2de33d1e0678d0824cdcc4499b3f6521ea0ff744900e538
    results.csv: 6da1e97b2ab480b0857298a3d7a9a99d10d250703c54e26ddc7a5c31ac6c9eb9
  pages:
    report.html: 2f4773890015699379b503e1dde2ad37fa9b5efaf8439d9be31a4e025e16e116
digest: f9d0b94e75d794e7c7bc1c30d754f55113deb83f816fc6e0e0d70faccc1a83a9
previous: fb6489247aabcfc2bef12af4e450b0265550af75c2b74f5e681e7c0392a02e3c
hash: 67db44141c7979fe468ed84e76a218726336f2e5bd39885cb05bfaf48094102d
...
