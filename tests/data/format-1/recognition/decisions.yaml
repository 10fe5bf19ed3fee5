---
entry: 1
time: 2027-01-04T13:51:23Z
kind: opened
body:
  format: 1
  plan: recognition
  title: Recognising classes
  date: '2027-01-04'
  mode: defaults
  seed: 0
  answers:
    label: soil_class
    unknown_later: [map_class]
  versions:
    python: 3.11.7
    konsil: 0.1.0
    experta: 1.9.4
    numpy: 2.4.6
    scipy: 1.17.1
    pandas: 3.1.2
  files:
    knowledge/plan.yaml: b7edb88408d62dad07b11c0f77e714391ab9a086a526d81141890ef8cf861639
    knowledge/1-classes.yaml: 68c5d05722eb9a244a92360207757c0b2dbe4fd3a78f84d5d7c32a211b90e670
    knowledge/2-features.yaml: f35b83c2701e43565c49d387d8b79933a9cac6ba32dd6694fb72581d07f30431
    knowledge/3-compactness.yaml: 43e925a94bd41331f09fdb188e75339cb78246a38e9b0305b96873f9bc592dee
    knowledge/4-use.yaml: 2ff345b694639475afc2eee1d91515d405cdcd2e03943c5e55199102e5aad343
    knowledge/5-testing.yaml: a524512991152375d99128b3a619d57d88c9b2dc2597a29ceced29fa2a067cc5
    knowledge/6-filling.yaml: a3ce9613b49c8c191bec2be08632ff63f432a5b01c0fb8b452d171e2e58e4794
    knowledge/7-report.yaml: dccd842dbc2ecb6260283bbc27fdf4eb8f0a267ffb3d5a64447410a65d2e034e
    knowledge/thresholds.yaml: 1f22cae51f44ae359481d9587b66fbec1e0e5b1910e35d030ba4ca67bc91b704
digest: 201ee9f68feb663a6834ab8b02928c0621692f91e91ca50293bb340b8bc8f58e
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: 1607e0d9fb449ea7b7aba57fdb7b555cbbb0a57eea6cef6a839714fe0bd38d8c
...
---
entry: 2
time: 2027-01-04T13:51:23Z
kind: data
body:
  file: oxford.csv
  rows: 126
  columns: 22
  files:
    data/oxford.csv: e548dc25542c8e5fa61ad2a6b026829741f94b5a3bb9b6dfdade1a6e73210646
digest: a54f74685ba86eafce3c05d5050db2f1b36916fc0ccdd5295c0ffc29b9fdf31b
previous: 1607e0d9fb449ea7b7aba57fdb7b555cbbb0a57eea6cef6a839714fe0bd38d8c
hash: e9247c707947d6081c1ee1b930be78129303db58bd889e6d12843e16e36c3c5a
...
---
entry: 3
time: 2027-01-04T13:51:23Z
kind: stage
body:
  name: classes
  title: The classes
  number: 1
  of: 7
  about: Which column holds the classes, and whether each class has enough samples.
digest: 162532a6de5722eb4e8387d254b9828ce715a7bd3fb895bf2ef959b733fd2555
previous: e9247c707947d6081c1ee1b930be78129303db58bd889e6d12843e16e36c3c5a
hash: 2e11656b8870314dd8e571cec766c7625580f55349710fd039eb182b38aa079a
...
---
entry: 4
time: 2027-01-04T13:51:23Z
kind: answer
body:
  name: label
  question: Which column holds the class that you want to recognise?
  value: soil_class
  meaning: soil_class
  by: given
  stage: classes
digest: 12a13db01085d3b7a28acf0aaadff50f3425b7908b9bf8158b5a0fe78a3b4d8b
previous: 2e11656b8870314dd8e571cec766c7625580f55349710fd039eb182b38aa079a
hash: 85754ccc47e0aec8cbbaf08ddc4815287d0b98f5e345a73a7980f07dbb672fb7
...
---
entry: 5
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: as_given
  about: Reading the classes
  value:
    column: soil_class
    labelled: 126
    unlabelled: 0
    measured: false
    classes:
      columns: [name, samples]
      rows:
      - [Ia, 71]
      - [Ct, 36]
      - [Cr, 19]
    spellings:
      columns: [name, others, fewest, letters, by_case]
      rows: []
  action: recognition.read_labels
  inputs:
    data: data
    column: soil_class
  uses: [data, label]
  stage: classes
digest: 974ba7db330419d6b67190521fe10119b4f97cdcfbf076b016d08fce15eb388d
previous: 85754ccc47e0aec8cbbaf08ddc4815287d0b98f5e345a73a7980f07dbb672fb7
hash: 40058201f361b809b8c89639988244f7b8ebd1d6cfc052cdb76827dd38924078
...
---
entry: 6
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: most_classes
  about: Most classes that Konsil can learn
  value: 500
  source: Konsil's own default
  stage: classes
digest: 2a0acf3aa2cbefa0c5e6eade7ceef541ca339d7419bdd030077132b636c723d3
previous: 40058201f361b809b8c89639988244f7b8ebd1d6cfc052cdb76827dd38924078
hash: 51f15a4ec3df822ac32b87529d9eab0e396a878937ccfa80ff3a8caa6cc7873e
...
---
entry: 7
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: few_levels
  about: A column with up to this many different values has few
  value: 10
  source: Konsil's own default
  stage: classes
digest: 738c74e99c047f2cd5cd6a238cfe0519ab32b886cec8e56ea2f3abc1ac439f44
previous: 51f15a4ec3df822ac32b87529d9eab0e396a878937ccfa80ff3a8caa6cc7873e
hash: 08f6ad124194b170ce452916280bbfc83d10064510f2755058ccee9ca1098172
...
---
entry: 8
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: not-classes
  value: false
  check: A column of classes
  when: as_given.class_count > most_classes or (as_given.class_count > few_levels and (as_given.measured or is_varied))
    or (as_given.measured and is_varied)
  read:
    as_given.class_count: 3
    most_classes: 500
    few_levels: 10
    as_given.measured: false
  uses: [as_given, most_classes, few_levels]
  stage: classes
digest: 94b366b47892ff37d95a8031b7969f8a2557c60456ca381c0dcb1adc234caa5e
previous: 08f6ad124194b170ce452916280bbfc83d10064510f2755058ccee9ca1098172
hash: 9a9b34380ef01c5f82a796fe8b5f35363c0e78187d8de8d8be29f1d4db4d5f3e
...
---
entry: 9
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: one-class
  value: false
  check: A column of classes
  when: as_given.class_count < 2
  read:
    as_given.class_count: 3
  passed: soil_class has 3 classes in 126 rows.
  uses: [as_given, label]
  stage: classes
digest: f41f37f0b8bca095fffe6050ff2c352e8542fad504bb3d7ed42bcf0d5743dd99
previous: 9a9b34380ef01c5f82a796fe8b5f35363c0e78187d8de8d8be29f1d4db4d5f3e
hash: 0ecc289619c8e83001eb90e9594530fec1e8e7456935d515d494a3b928b74804
...
---
entry: 10
time: 2027-01-04T13:51:25Z
kind: value
body:
  name: has_classes
  value: true
  formula: not (fired('not-classes') or fired('one-class'))
  read:
    fired('not-classes'): false
    fired('one-class'): false
  uses: [not-classes, one-class]
  stage: classes
digest: 5e755fb731bbfd0f4dc8cfd2cb1b039702839d299d46e1030e513ee28269356c
previous: 0ecc289619c8e83001eb90e9594530fec1e8e7456935d515d494a3b928b74804
hash: b96a7f51d4839c461d570c054d58042c17127d80bf0ee6e4a9f907547286b15e
...
---
entry: 11
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: respelt
  value:
    column: soil_class
    labelled: 126
    unlabelled: 0
    measured: false
    classes:
      columns: [name, samples]
      rows:
      - [Ia, 71]
      - [Ct, 36]
      - [Cr, 19]
    spellings:
      columns: [name, others, fewest, letters, by_case]
      rows: []
  action: recognition.relabel
  inputs:
    labels: as_given
    respell: []
  uses: [as_given, same_class]
  stage: classes
digest: eba75fae8d69b3e253e8cffa33833d68f79c87b2c519b237f0586ba4ca7a4dda
previous: b96a7f51d4839c461d570c054d58042c17127d80bf0ee6e4a9f907547286b15e
hash: 095d9f08425ea3a1d3ad3854611f952c5fa207b0f5e44957f170c6a7a9dc74f6
...
---
entry: 12
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: fewest_per_class
  about: A class with fewer samples is small
  value: 5
  source: Konsil's own default
  stage: classes
digest: 5acc8183cc811eaad3283443d4d92c325e8ad075089f63612e2dc11d5dec78af
previous: 095d9f08425ea3a1d3ad3854611f952c5fa207b0f5e44957f170c6a7a9dc74f6
hash: b5824d91cc65b768bbc0c164dc2e0ddf5e87821ca271a088fadaa401b3a9c472
...
---
entry: 13
time: 2027-01-04T13:51:25Z
kind: value
body:
  name: joined
  value: []
  read:
    has_classes: true
    any(respelt.classes.samples < fewest_per_class): false
  not_asked: It is asked only if has_classes and any(respelt.classes.samples < fewest_per_class).
  uses: [has_classes, respelt, fewest_per_class]
  stage: classes
digest: d76c7bdb2f25aee5f687f73747220376f380d8e5556135f50a35f1ee720758c1
previous: b5824d91cc65b768bbc0c164dc2e0ddf5e87821ca271a088fadaa401b3a9c472
hash: 1b9513d5eb3ea34f6ea05808a03ed807db7b49dc01c4f8217b7b1cee5af82303
...
---
entry: 14
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: merged
  value:
    column: soil_class
    labelled: 126
    unlabelled: 0
    measured: false
    classes:
      columns: [name, samples]
      rows:
      - [Ia, 71]
      - [Ct, 36]
      - [Cr, 19]
    spellings:
      columns: [name, others, fewest, letters, by_case]
      rows: []
  action: recognition.relabel
  inputs:
    labels: respelt
    join: []
  uses: [respelt, joined]
  stage: classes
digest: e26d416c26dc8505b95a1486d38e5443a18071e52832d762f92ec9d1dfecf08c
previous: 1b9513d5eb3ea34f6ea05808a03ed807db7b49dc01c4f8217b7b1cee5af82303
hash: 5b2086001f34bfa89386982d72ea250fc31f9807f2853399dcb0dd7df8110045
...
---
entry: 15
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: no_class_words
  about: Labels which say that the class is not known
  value: ['?', '??', '???', unknown, Unknown, UNKNOWN, unlabelled, unlabeled]
  source: Konsil's own default
  stage: classes
digest: dda5175e702a8c62d9d0250c2c40eeba5600bf6af162581f1d1f9eb684caebaf
previous: 5b2086001f34bfa89386982d72ea250fc31f9807f2853399dcb0dd7df8110045
hash: 47a94c5154d98e244165595d4c1f5961e93d10cb04028307fa5efdffbc80504e
...
---
entry: 16
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: spellings
  value: false
  check: Spelling of the classes
  only_if: has_classes
  for_each: same_class
  read:
    has_classes: true
  passed: No class is spelt in two ways.
  uses: [has_classes, same_class]
  stage: classes
digest: 76881fb8e68c26140cc26582bbeeed1c7d68c90422a067d7943ac709ab580190
previous: 47a94c5154d98e244165595d4c1f5961e93d10cb04028307fa5efdffbc80504e
hash: d648b9a4f42e0a5a4e58d3431df02af1840a82a134adcb91d3a74a5bb1e38320
...
---
entry: 17
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: labels
  about: The classes to learn
  value:
    column: soil_class
    labelled: 126
    unlabelled: 0
    measured: false
    classes:
      columns: [name, samples]
      rows:
      - [Ia, 71]
      - [Ct, 36]
      - [Cr, 19]
    spellings:
      columns: [name, others, fewest, letters, by_case]
      rows: []
  action: recognition.relabel
  inputs:
    labels: merged
    leave_out: []
  uses: [merged, keep_class]
  stage: classes
digest: 9fc3d05e0df401e35f771fb7d7775b06e13eaac02a27baab210967c48957114c
previous: d648b9a4f42e0a5a4e58d3431df02af1840a82a134adcb91d3a74a5bb1e38320
hash: dd7cfdb2142b39044cf2fc30745f9d0bc809a68f7021d771b421206580282363
...
---
entry: 18
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: fewest_samples
  about: Fewest labelled samples for any recogniser
  value: 10
  source: Konsil's own default
  stage: classes
digest: 7f8d01aafbe7390d7f9f43fed74c41826f534fd7570e06adc2cd228ff8f2b36b
previous: dd7cfdb2142b39044cf2fc30745f9d0bc809a68f7021d771b421206580282363
hash: 6383a52a32b3e134a196cfcaa718236bc2eac0aa0ee83926f7669b09c89603c0
...
---
entry: 19
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: too-few
  value: false
  check: Enough samples
  only_if: has_classes
  when: labels.labelled < fewest_samples or count(labels.classes.samples > 1) < 2
  read:
    has_classes: true
    labels.labelled: 126
    fewest_samples: 10
    count(labels.classes.samples > 1): 3
  uses: [has_classes, labels, fewest_samples]
  stage: classes
digest: 08d1af1d9bed249aaec38eed8a5f0c29059e76906e9b0a83cd7eee45a408c981
previous: 6383a52a32b3e134a196cfcaa718236bc2eac0aa0ee83926f7669b09c89603c0
hash: 74f1f1859abf1554f8608948b6257531fecf4f114d96142c0e16595627339785
...
---
entry: 20
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: small-class
  value: false
  check: Enough samples
  only_if: has_classes
  when: any(1 < labels.classes.samples < fewest_per_class)
  read:
    has_classes: true
    any(1 < labels.classes.samples < fewest_per_class): false
  passed: The smallest class has 19 samples.
  uses: [has_classes, labels, fewest_per_class]
  stage: classes
digest: 239f3beee04aa95638de56b27113bed3b6428f22a685323bda76e8e11152b3d7
previous: 74f1f1859abf1554f8608948b6257531fecf4f114d96142c0e16595627339785
hash: 1434a1f5248accae8049bce4bb53e36fecf1005217df882e32a8dd04886f0b28
...
---
entry: 21
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: lone-sample
  value: false
  check: Enough samples
  only_if: has_classes and any(labels.classes.samples == 1)
  read:
    has_classes: true
    any(labels.classes.samples == 1): false
  applies: false
  uses: [has_classes, labels]
  stage: classes
digest: e715ad143237dfbc07430bc28f5680a9ec902d7bc4157805c80fad198754fd02
previous: 1434a1f5248accae8049bce4bb53e36fecf1005217df882e32a8dd04886f0b28
hash: ae1551dd5b40f04a5e36043cebbf646c5ad9847b7f9868e298e5bb70880e9f03
...
---
entry: 22
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: class-left-out
  value: false
  check: Classes left out
  only_if: any(not keep_class.answer)
  read:
    any(not keep_class.answer): false
  applies: false
  uses: [keep_class]
  stage: classes
digest: 6d41359afe32403aee86d413afd6c8079d3647796568ce998432fb1ae1b0d7f6
previous: ae1551dd5b40f04a5e36043cebbf646c5ad9847b7f9868e298e5bb70880e9f03
hash: 6407cc1578c6936ffe8692fdfb2a4b3924b9ae80c6d682d2965d90c71862259d
...
---
entry: 23
time: 2027-01-04T13:51:25Z
kind: check
body:
  name: unlabelled
  value: false
  check: Rows with no class
  only_if: has_classes and as_given.unlabelled > 0
  read:
    has_classes: true
    as_given.unlabelled: 0
  applies: false
  uses: [has_classes, as_given]
  stage: classes
digest: eae0c540e38ac4937df31c5168cdf85644404b1b35c98de596f5b91e942d08a0
previous: 6407cc1578c6936ffe8692fdfb2a4b3924b9ae80c6d682d2965d90c71862259d
hash: 3acb3f3aea4a4d720070cf77aa357138281b1ae4e29611eb6731590288f218da
...
---
entry: 24
time: 2027-01-04T13:51:25Z
kind: stage
body:
  name: features
  title: The features
  number: 2
  of: 7
  about: Which columns to learn from, and which rows belong together.
digest: f6b49499c039f677d6424fee0392f133cd8d7e9331256c5e93a23bc53a951918
previous: 3acb3f3aea4a4d720070cf77aa357138281b1ae4e29611eb6731590288f218da
hash: 727b66e26f4d5c756faa9773c806dac28c26e146e4a8c855374a572640f5f7e3
...
---
entry: 25
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: identifier_share
  about: Text that differs in more than this share of the rows is an identifier
  value: 0.5
  source: Konsil's own default
  stage: features
digest: 15b5f908c5830f90f8cc2b4bff61a5cedab669fd062a8b61ed668705e5488e1b
previous: 727b66e26f4d5c756faa9773c806dac28c26e146e4a8c855374a572640f5f7e3
hash: 553e425f53ba2a607108bbc252f8a7cab166754f7d6efa2ad0d4bf0670f05abd
...
---
entry: 26
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: identifier_names
  about: Column names that point to an identifier
  value: [id, '*_id', id_*, 'no', nr, name, sample, sample_no, sample_nr, lab_no, lab_nr, specimen]
  source: Konsil's own default
  stage: features
digest: 521627841978dfac2fef1f7ba7bac1e7c62c06334984bb80d900875568afc486
previous: 553e425f53ba2a607108bbc252f8a7cab166754f7d6efa2ad0d4bf0670f05abd
hash: fb67fe4efb0d12df072671403411f3402c95059abaa80f75dffd3ba9b35ce774
...
---
entry: 27
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: group_names
  about: Column names that point to rows that belong together
  value: [field, field_no, field_nr, field_name, site, site_no, site_nr, site_name, plot, plot_no, plot_nr, farm, farm_no,
    profile, profile_no, pedon, pit, core, borehole, location, station, transect, village, batch, group, cluster, locality,
    field_code, site_code, plot_code, subject, patient, participant, person, household, animal]
  source: Konsil's own default
  stage: features
digest: 9d24bedb0f3ca34f35b753bbf76ab69bd04e3ef2f323b62e9e4e54b137f70e72
previous: fb67fe4efb0d12df072671403411f3402c95059abaa80f75dffd3ba9b35ce774
hash: b8f6837543f8324a6eefc9c43b7beade61e3bbbbb2bc11644bf1f03226620646
...
---
entry: 28
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: named_like_identifier
  value: [sample]
  action: table.named_like
  inputs:
    data: data
    patterns: [id, '*_id', id_*, 'no', nr, name, sample, sample_no, sample_nr, lab_no, lab_nr, specimen, field, field_no,
      field_nr, field_name, site, site_no, site_nr, site_name, plot, plot_no, plot_nr, farm, farm_no, profile, profile_no,
      pedon, pit, core, borehole, location, station, transect, village, batch, group, cluster, locality, field_code, site_code,
      plot_code, subject, patient, participant, person, household, animal]
  uses: [data, identifier_names, group_names]
  stage: features
digest: 301e5c894bf0816294664c07fd0927d44bcbfeeb3e2d28f6fe1c6f2c1440aff3
previous: b8f6837543f8324a6eefc9c43b7beade61e3bbbbb2bc11644bf1f03226620646
hash: a67ed8676aa2a1ea1dee976224851c25f9bfa61a5aaa7fdeb744ce0b639d06b1
...
---
entry: 29
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: most_empty
  about: Largest share of empty cells in a feature
  value: 0.5
  source: Konsil's own default
  stage: features
digest: f47f3d54044f1f6c42fbaf3c4fe24b587f28be34da6a69c8e678d815813fb970
previous: a67ed8676aa2a1ea1dee976224851c25f9bfa61a5aaa7fdeb744ce0b639d06b1
hash: d72137373d017bd50b174d6e14d23b0f8d1fda592a4514c9fcec524e5e46223a
...
---
entry: 30
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: place_names
  about: Column names that point to map coordinates
  value: [x, y, lat, latitude, lon, long, longitude, easting, northing]
  source: Konsil's own default
  stage: features
digest: 755816adc54bf93542b81b2becc85fde2f9208779061ef2167bacf979e79e63f
previous: d72137373d017bd50b174d6e14d23b0f8d1fda592a4514c9fcec524e5e46223a
hash: 02d766efa361212e3d6245de0cbe0bd0fdcd459f6804cc69059a664a7078d8ca
...
---
entry: 31
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: named_like_place
  value: [x, y]
  action: table.named_like
  inputs:
    data: data
    patterns: [x, y, lat, latitude, lon, long, longitude, easting, northing]
  uses: [data, place_names]
  stage: features
digest: 28a717213971359e8e80bf61fbd602128182abc43088706aa23909ef64a34645
previous: 02d766efa361212e3d6245de0cbe0bd0fdcd459f6804cc69059a664a7078d8ca
hash: 34fdb79ce2b0df0f0fe44bd56c4d4fddacab950c74d9ad34a76ccc759d6c85b0
...
---
entry: 32
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: columns
  about: Looking at each column
  value:
    columns: [name, kind, distinct, distinct_share, empty_share, empty_share_unlabelled, censored, grouping, whole_numbers,
      counts_rows, laid_out, half_spread, is_usable, is_code, is_identifier, is_sparse, is_lacking_later, is_sound, can_group,
      is_plain_group, may_be_group]
    rows:
    - [sample, number, 126, 1, 0, null, 0, none, true, true, true, 31, true, true, true, false, false, false, false, false,
      false]
    - [x, number, 6, 0.047619047619, 0, null, 0, equal, true, false, true, 150, true, true, false, false, false, true,
      true, true, false]
    - [y, number, 21, 0.166666666667, 0, null, 0, equal, true, false, true, 500, true, true, false, false, false, true,
      true, true, false]
    - [elevation, number, 54, 0.428571428571, 0, null, 0, equal, true, false, false, 13, true, true, false, false, false,
      true, true, true, true]
    - [map_class, factor, 3, 0.0238095238095, 0, null, 0, equal, false, false, false, null, true, true, false, false,
      false, true, true, true, false]
    - [munsell_value_top, number, 3, 0.0238095238095, 0, null, 0, equal, true, false, false, 0.5, true, true, false, false,
      false, true, true, true, false]
    - [munsell_chroma_top, number, 4, 0.031746031746, 0, null, 0, equal, true, false, false, 0.5, true, true, false, false,
      false, true, true, true, false]
    - [lime_score_top, number, 5, 0.0396825396825, 0, null, 0, equal, true, false, false, 1.5, true, true, false, false,
      false, true, true, true, false]
    - [munsell_value_sub, number, 4, 0.031746031746, 0, null, 0, equal, true, false, false, 2, true, true, false, false,
      false, true, true, true, false]
    - [munsell_chroma_sub, number, 4, 0.031746031746, 0, null, 0, equal, true, false, false, 1, true, true, false, false,
      false, true, true, true, false]
    - [lime_score_sub, number, 5, 0.0396825396825, 0, null, 0, equal, true, false, false, 0.5, true, true, false, false,
      false, true, true, true, false]
    - [soil_depth_cm, number, 20, 0.15873015873, 0, null, 0, equal, true, false, false, 20, true, true, false, false,
      false, true, true, true, true]
    - [depth_to_lime_cm, number, 5, 0.0396825396825, 0, null, 0, equal, true, false, false, 10, true, true, false, false,
      false, true, true, true, false]
    - [clay_pct, number, 21, 0.166666666667, 0, null, 0, equal, true, false, false, 4, true, true, false, false, false,
      true, true, true, true]
    - [subsoil_clay_pct, number, 4, 0.031746031746, 0, null, 0, equal, true, false, false, 5, true, true, false, false,
      false, true, true, true, false]
    - [mg_ppm, number, 76, 0.603174603175, 0, null, 0, equal, true, false, false, 40, true, true, false, false, false,
      true, true, true, true]
    - [om_pct, number, 63, 0.5, 0, null, 0, equal, false, false, false, 1.5, true, false, false, false, false, true, false,
      true, false]
    - [cec_meq_100g, number, 31, 0.246031746032, 0, null, 0, equal, true, false, false, 6.6, true, true, false, false,
      false, true, true, true, true]
    - [ph, number, 26, 0.206349206349, 0, null, 0, equal, false, false, false, 0.2, true, false, false, false, false,
      true, false, true, false]
    - [p_ppm, number, 55, 0.436507936508, 0, null, 0, equal, false, false, false, 2.1, true, false, false, false, false,
      true, false, true, false]
    - [k_ppm, number, 39, 0.309523809524, 0, null, 0, equal, true, false, false, 34, true, true, false, false, false,
      true, true, true, true]
  action: recognition.describe_columns
  columns:
    is_usable: kind != 'date' and distinct > 1
    is_code: kind == 'factor' or whole_numbers
    is_identifier: is_usable and ( counts_rows or (distinct_share > identifier_share and (kind == 'factor' or (is_code
      and name in named_like_identifier))) )
    is_sparse: is_usable and empty_share > most_empty
    is_lacking_later: is_usable and not is_identifier and labels.unlabelled >= fewest_per_class and empty_share_unlabelled
      == 1 and not is_sparse and any(empty_share_unlabelled < 1, where=is_usable and not is_identifier)
    is_sound: is_usable and not (is_identifier or is_sparse or is_lacking_later)
    can_group: (is_code or kind == 'date') and grouping != 'none' and distinct > 1
    is_plain_group: grouping == 'equal' and kind != 'date'
    may_be_group: can_group and name not in named_like_place and (distinct > few_levels or name in named_like_identifier)
  inputs:
    data: data
    labels: labels
  uses: [data, labels, identifier_share, named_like_identifier, most_empty, fewest_per_class, named_like_place, few_levels]
  stage: features
digest: e508969101cbb88ea0547d7d0cf9e9aa3afc04e7afaa951e0fcda97a0c3f15a6
previous: 34fdb79ce2b0df0f0fe44bd56c4d4fddacab950c74d9ad34a76ccc759d6c85b0
hash: 086a7aae488b4e4348fe20bfd42911e8ecd76593e81a4fb7f72085fd3a2f2cd9
...
---
entry: 33
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: group_likeness
  about: Rows belong together if they are this alike, from 0 for any rows to 1 for copies
  value: 0.5
  source: Konsil's own default
  stage: features
digest: c5b6f41860d3ab8e254fe33a21b5b8eb40c30a3cd32730ab94afec7b492184a3
previous: 086a7aae488b4e4348fe20bfd42911e8ecd76593e81a4fb7f72085fd3a2f2cd9
hash: 982e458fb343573a867ab518f20c0c1aa14241f6002dee23682ed165476a1ff7
...
---
entry: 34
time: 2027-01-04T13:51:25Z
kind: parameter
body:
  name: fewest_groups
  about: Konsil advises to test by groups only if there are this many
  value: 5
  source: Konsil's own default
  stage: features
digest: 9c6fa61d86b5541f6423ed7c571f335c13807161f541ac234abdf948e921a5bf
previous: 982e458fb343573a867ab518f20c0c1aa14241f6002dee23682ed165476a1ff7
hash: 211361284b0de043a0a1531fd57badc6077a3b4b47c5529d9cd200040fc79113
...
---
entry: 35
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: group_evidence
  about: Looking for rows that belong together
  value:
    columns: [name, groups, grouped_share, class_likeness, feature_likeness, strength, is_like_code, is_alike, is_plain,
      is_group]
    rows:
    - [elevation, 54, 0.849206349206, 0.013666365934, 0.0080122090805, 0.018409583544, false, false, true, false]
    - [soil_depth_cm, 20, 0.960317460317, 0.610201214514, 0.116672800883, 0.698029808437, false, false, true, false]
    - [clay_pct, 21, 0.960317460317, 0.0320682407986, 0.0186282206837, 0.0486846971378, false, false, true, false]
    - [mg_ppm, 76, 0.626984126984, 0.177449652581, 0.0207195134522, 0.124248921561, false, false, true, false]
    - [cec_meq_100g, 31, 0.944444444444, 0.0800138551154, 0.0547035126157, 0.127233069524, false, false, true, false]
    - [k_ppm, 39, 0.849206349206, 0.0164803497377, -0.0129022106837, 0.00303857840299, false, false, true, false]
  action: recognition.group_evidence
  columns:
    strength: grouped_share * (class_likeness + feature_likeness)
    is_like_code: name in list(columns.name, where=kind == 'factor' or laid_out)
    is_alike: (feature_likeness > group_likeness and (is_like_code or labels.labelled >= rows_per_group * groups)) or
      (is_like_code and class_likeness > group_likeness and feature_likeness > some_likeness) or (is_like_code and class_likeness
      >= one_class_likeness)
    is_plain: name in list(columns.name, where=is_plain_group)
    is_group: groups >= fewest_groups and (is_plain or feature_likeness > some_likeness) and ( (is_plain and name in named_like_identifier)
      or (is_alike and grouped_share > least_grouped and groups >= groups_per_class * labels.class_count) )
  inputs:
    data: data
    labels: labels
    columns: [elevation, soil_depth_cm, clay_pct, mg_ppm, cec_meq_100g, k_ppm]
    features: [x, y, elevation, map_class, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
  seed: 0
  uses: [data, labels, columns, group_likeness, fewest_groups, named_like_identifier]
  stage: features
digest: 98e344eb4d91f7da1d3af3773574970db85f1643cb97f4e388d3c99bf40d7859
previous: 211361284b0de043a0a1531fd57badc6077a3b4b47c5529d9cd200040fc79113
hash: ab5797c541eb0fe6275bbd4c35be9277205e755b4aeb65da9403528dbfe0af9a
...
---
entry: 36
time: 2027-01-04T13:51:25Z
kind: answer
body:
  name: group_column
  question: Do several rows come from one field, site, profile or patient? Which column names it?
  value: null
  meaning: No, each row stands alone
  by: recommendation
  because: No column looks like the name of such a group.
  uses: [columns, group_evidence]
  stage: features
digest: b4edb16c9b10f3e9fc9c4a2c8af532e7f22724fa7049914cd85deeb2ce8d25b2
previous: ab5797c541eb0fe6275bbd4c35be9277205e755b4aeb65da9403528dbfe0af9a
hash: cf839fd860d24eed346daed367a65a83be88e6be1234c0086b94199a193d71a2
...
---
entry: 37
time: 2027-01-04T13:51:25Z
kind: value
body:
  name: group_like
  value: []
  formula: list(group_evidence.name, where=is_group) + first([group_column], [])
  read:
    list(group_evidence.name, where=is_group): []
    group_column: null
  uses: [group_evidence, group_column]
  stage: features
digest: 446744a7658a26452220152d173f3eeac74ebbf8d55a0f9b6e57d1834dc7a5b9
previous: cf839fd860d24eed346daed367a65a83be88e6be1234c0086b94199a193d71a2
hash: cb6f6034a114632b6e199769281b9704e49feffdb64d0550717798d37c04a67d
...
---
entry: 38
time: 2027-01-04T13:51:25Z
kind: answer
body:
  name: unknown_later
  question: Which columns will you not know for a new sample?
  value: [map_class]
  meaning: map_class
  by: given
  because: Konsil cannot tell how the columns came about. It will look for one that gives the class away.
  stage: features
digest: 8b01585ba9abd75c7c03b17caa5c2e901f32e0e683804c5a5d69ca6726a7b93f
previous: cb6f6034a114632b6e199769281b9704e49feffdb64d0550717798d37c04a67d
hash: 6faa5388fd122f5270f312d1345486b5f0218785e187856edbcdee98a6234339
...
---
entry: 39
time: 2027-01-04T13:51:25Z
kind: value
body:
  name: sound_columns
  value: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
    lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
    k_ppm]
  formula: list(columns.name, where=is_sound) - group_like - unknown_later
  read:
    list(columns.name, where=is_sound): [x, y, elevation, map_class, munsell_value_top, munsell_chroma_top, lime_score_top,
      munsell_value_sub, munsell_chroma_sub, lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct,
      mg_ppm, om_pct, cec_meq_100g, ph, p_ppm, k_ppm]
    group_like: []
    unknown_later: [map_class]
  uses: [columns, group_like, unknown_later]
  stage: features
digest: 311be0d1a230222a241a445adda1e6538a450c5376c6a18c55819c8f036dfb45
previous: 6faa5388fd122f5270f312d1345486b5f0218785e187856edbcdee98a6234339
hash: 53730233f9874325a0aecb97c7744eedc3c2ca69d2aadcfb091afeb0ae5c31d6
...
---
entry: 40
time: 2027-01-04T13:51:25Z
kind: action
body:
  name: survey
  value:
    rows: a Rows
    features: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    repeated: 0
    classes:
      columns: [name, samples, share, groups]
      rows:
      - [Cr, 19, 0.150793650794, 19]
      - [Ct, 36, 0.285714285714, 36]
      - [Ia, 71, 0.563492063492, 71]
  action: recognition.study
  inputs:
    data: data
    labels: labels
    features: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    group: null
  uses: [data, labels, sound_columns, group_column]
  stage: features
digest: 24c97b36cc104a2b3e3d6266a005b079a8072c70c45aabdeaecd91ad87b5c197
previous: 53730233f9874325a0aecb97c7744eedc3c2ca69d2aadcfb091afeb0ae5c31d6
hash: dca672f278059bd2425175846043dd644b3759e555b2ffa36ead95db05c4d521
...
---
entry: 41
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: giveaway_score
  about: A column that reaches this balanced accuracy alone may give the class away
  value: 0.98
  source: Konsil's own default
  stage: features
digest: 01f28a6fde12eb51a51993cdc62c9038d1bf095566522bdbcab6001f8ca5face
previous: dca672f278059bd2425175846043dd644b3759e555b2ffa36ead95db05c4d521
hash: bf4346b2e94fc5ae7676280d2eb0b0fa1a4ee6cbc909c2f45995a52c5d14e4c8
...
---
entry: 42
time: 2027-01-04T13:51:27Z
kind: action
body:
  name: alone
  about: Trying each column alone
  value:
    columns: [name, score, separates, is_suspect, is_measured]
    rows:
    - [lime_score_sub, 0.939358372457, false, false, true]
    - [munsell_value_sub, 0.763432446531, false, false, true]
    - [depth_to_lime_cm, 0.710087032919, false, false, true]
    - [soil_depth_cm, 0.704856821239, false, false, true]
    - [lime_score_top, 0.689097548252, false, false, true]
    - [subsoil_clay_pct, 0.672123383576, false, false, true]
    - [ph, 0.669522005326, false, false, true]
    - [munsell_chroma_sub, 0.58701919117, false, false, true]
    - [k_ppm, 0.464562227164, false, false, true]
    - [y, 0.46450045301, false, false, true]
    - [om_pct, 0.460141943278, false, false, true]
    - [munsell_chroma_top, 0.452186805041, false, false, true]
    - [munsell_value_top, 0.406075831206, false, false, false]
    - [clay_pct, 0.403529363314, false, false, true]
    - [mg_ppm, 0.397523542816, false, false, true]
    - [p_ppm, 0.39498393872, false, false, true]
    - [cec_meq_100g, 0.333161738462, false, false, true]
    - [x, 0.310984817286, false, false, true]
    - [elevation, 0.304862312275, false, false, true]
  action: recognition.single_features
  columns:
    is_suspect: score >= giveaway_score or (separates and score >= strong_score)
    is_measured: name in list(columns.name, where=kind == 'number' and distinct > labels.class_count)
  inputs:
    study: survey
  seed: 0
  uses: [survey, giveaway_score, columns, labels]
  stage: features
digest: 90a833592155b8d8736fa440ec5bbcb2f2be1af7487ee36bc7e1660993d22fd3
previous: bf4346b2e94fc5ae7676280d2eb0b0fa1a4ee6cbc909c2f45995a52c5d14e4c8
hash: bd89023d3e073a0a095ac7ea8aa2118935837aac4369e9b627dea1a5da6ff2bc
...
---
entry: 43
time: 2027-01-04T13:51:27Z
kind: value
body:
  name: giveaways
  value: []
  formula: list(known_before.name, where=not answer) if count(sound_columns) > 0 else []
  read:
    sound_columns: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(sound_columns): 19
    list(known_before.name, where=not answer): []
  uses: [sound_columns, known_before]
  stage: features
digest: f8a6261e40e2a9a9cd5e9437c73ba5cfc2957f9e856f9affc8fe6651eefb1f5f
previous: bd89023d3e073a0a095ac7ea8aa2118935837aac4369e9b627dea1a5da6ff2bc
hash: 24ca0687b2eb6d7447817ff2b2f5d5a1fef6eb019b84ce009f919e2ce4b58b4f
...
---
entry: 44
time: 2027-01-04T13:51:27Z
kind: answer
body:
  name: features
  question: Which columns should Konsil recognise soil_class by?
  value: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
    lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
    k_ppm]
  meaning: x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
    lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm
    and k_ppm
  by: recommendation
  recommended: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
    lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
    k_ppm]
  because: These are all the columns that can be used safely.
  uses: [sound_columns, giveaways]
  stage: features
digest: dd1bdb14fe8cb1d59d8d8d7f28afc15dc48dc50ff596261f683450197845aca7
previous: 24ca0687b2eb6d7447817ff2b2f5d5a1fef6eb019b84ce009f919e2ce4b58b4f
hash: 75108cb55ae5c060c37c3c863f8f437eef89153abb1895f5964a410d994fb4de
...
---
entry: 45
time: 2027-01-04T13:51:27Z
kind: value
body:
  name: features_used
  about: The features that the recogniser learns from
  value: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
    lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
    k_ppm]
  formula: list(columns.name, where=is_usable and name in features) - first([group_column], [])
  read:
    list(columns.name, where=is_usable and name in features): [x, y, elevation, munsell_value_top, munsell_chroma_top,
      lime_score_top, munsell_value_sub, munsell_chroma_sub, lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct,
      subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm, k_ppm]
    group_column: null
  uses: [columns, features, group_column]
  stage: features
digest: db7cce0ba6639e5220fdc7e0432023683cb71d339edfaf492030a1577bc479a4
previous: 75108cb55ae5c060c37c3c863f8f437eef89153abb1895f5964a410d994fb4de
hash: d9283f27c2ae5b8f6156b06b0dc18497d5cbc98646833cf180801e66c2501326
...
---
entry: 46
time: 2027-01-04T13:51:27Z
kind: answer
body:
  name: categories
  question: Which of these hold codes for categories, and not amounts?
  value: []
  meaning: none
  by: recommendation
  because: Konsil cannot tell a code from an amount, so it takes numbers as amounts.
  uses: [columns, features_used, few_levels]
  stage: features
digest: 458637caa7790bc1f876cd056e47346127cf198c1a5a286c3623699d66ac646e
previous: d9283f27c2ae5b8f6156b06b0dc18497d5cbc98646833cf180801e66c2501326
hash: 7835990c7ebefe57b98c838ced95899e2a1dd6eb9fff9ea36629dc4fbb8cc3a6
...
---
entry: 47
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: no-features
  value: false
  check: Features to learn from
  when: count(features_used) == 0
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
  passed: Konsil learns from 19 features.
  uses: [features_used]
  stage: features
digest: 3fa5f965f953567f2cb0893498f1caec2bae37ee9db69adfd3c43473c7acebd2
previous: 7835990c7ebefe57b98c838ced95899e2a1dd6eb9fff9ea36629dc4fbb8cc3a6
hash: 137f725c00688ea1d5e4d3c53835147609d09c50f967ee2ddc0abe53a3c3ab89
...
---
entry: 48
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: unusable-column
  value: false
  check: Columns left out
  for_each: columns
  when: not is_usable and not surely(name == group_column)
  read:
    is_usable: '21 rows: 21 true'
  uses: [columns]
  stage: features
digest: f03373516fce0cd996a6eeddc76161ef66567a8cd2194186f84f694dfd1c00f2
previous: 137f725c00688ea1d5e4d3c53835147609d09c50f967ee2ddc0abe53a3c3ab89
hash: 229a04c8fe4dc67364a48d21e435779571965e0ecb1523468d417129ef31d282
...
---
entry: 49
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: identifier-column
  value: true
  check: Columns left out
  for_each: columns
  when: (is_identifier or name in group_like) and name not in features_used and not surely(name == group_column)
  read:
    sample:
      is_identifier: true
      name: sample
      group_like: []
      features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
        lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph,
        p_ppm, k_ppm]
      group_column: null
  uses: [columns, group_like, features_used, group_column]
  findings:
  - level: note
    item: sample
    text: sample is left out, because it looks like a name or a number for each row.
  stage: features
digest: 4fecb1aadf6832ef1ad6006c204e365a8cde83b8a1eee9dc821831dea00e2516
previous: 229a04c8fe4dc67364a48d21e435779571965e0ecb1523468d417129ef31d282
hash: 8ff7049ea2e445a9a87aefdc9354f930093221dd9295ad31a3c33aacc914e812
...
---
entry: 50
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: sparse-column
  value: false
  check: Columns left out
  for_each: columns
  when: (is_sparse or is_lacking_later) and name not in features_used and not surely(name == group_column)
  read:
    is_sparse: '21 rows: 21 false'
    is_lacking_later: '21 rows: 21 false'
  passed: No column has to be left out.
  uses: [columns]
  stage: features
digest: 57ba1460c6e8c35f77932db41c3d02140f15a197a133c9cd39cae00760f68fe8
previous: 8ff7049ea2e445a9a87aefdc9354f930093221dd9295ad31a3c33aacc914e812
hash: 840d92a8ada667ee40d7780562d6f3f055886e932863f61a9466fb771ae36c5f
...
---
entry: 51
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: identifier-used
  value: false
  check: Identifier among the features
  only_if: any(columns.is_identifier and columns.name in features_used)
  for_each: columns
  when: is_identifier and name in features_used
  read:
    any(columns.is_identifier and columns.name in features_used): false
  applies: false
  uses: [columns, features_used]
  stage: features
digest: 83fd81cf7d50ad73f107e2e9dc5d93f73a54d7cc9cd604b03cbfcb5a9241c779
previous: 840d92a8ada667ee40d7780562d6f3f055886e932863f61a9466fb771ae36c5f
hash: 31fe87d53aecbb4aae8cc2ededb1f939d33bd61998499746ac83c48f5db04274
...
---
entry: 52
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: giveaway
  value: false
  check: A column that gives the class away
  only_if: count(sound_columns - features_used) > 0
  for_each: alone
  when: is_suspect and name not in features_used
  read:
    sound_columns: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(sound_columns - features_used): 0
  applies: false
  uses: [sound_columns, features_used]
  stage: features
digest: 3eeb3c54266dcac56931683fe50f5be47f7edb070fe12b620b862041fe75f0dc
previous: 31fe87d53aecbb4aae8cc2ededb1f939d33bd61998499746ac83c48f5db04274
hash: 24f8f0534ad8b9cb6903425f9bb2b7d80aab5de00047d3f257673066554e388f
...
---
entry: 53
time: 2027-01-04T13:51:27Z
kind: action
body:
  name: chosen
  value:
    rows: a Rows
    features: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    repeated: 0
    classes:
      columns: [name, samples, share, groups]
      rows:
      - [Cr, 19, 0.150793650794, 19]
      - [Ct, 36, 0.285714285714, 36]
      - [Ia, 71, 0.563492063492, 71]
  action: recognition.study
  inputs:
    data: data
    labels: labels
    features: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    group: null
  uses: [data, labels, features_used, group_column]
  stage: features
digest: 5c8fa846f36efcfe35e75cecd33b8db006e6065f974a1c4b48cc5bf6eb005b5c
previous: 24f8f0534ad8b9cb6903425f9bb2b7d80aab5de00047d3f257673066554e388f
hash: 65657853af03ca69989311037a12da2cc43472dddd994d5eb10a1d8fe6f6e3da
...
---
entry: 54
time: 2027-01-04T13:51:27Z
kind: action
body:
  name: chosen_alone
  about: Trying each feature alone
  value:
    columns: [name, score, separates, is_suspect]
    rows:
    - [lime_score_sub, 0.939358372457, false, false]
    - [munsell_value_sub, 0.763432446531, false, false]
    - [depth_to_lime_cm, 0.710087032919, false, false]
    - [soil_depth_cm, 0.704856821239, false, false]
    - [lime_score_top, 0.689097548252, false, false]
    - [subsoil_clay_pct, 0.672123383576, false, false]
    - [ph, 0.669522005326, false, false]
    - [munsell_chroma_sub, 0.58701919117, false, false]
    - [k_ppm, 0.464562227164, false, false]
    - [y, 0.46450045301, false, false]
    - [om_pct, 0.460141943278, false, false]
    - [munsell_chroma_top, 0.452186805041, false, false]
    - [munsell_value_top, 0.406075831206, false, false]
    - [clay_pct, 0.403529363314, false, false]
    - [mg_ppm, 0.397523542816, false, false]
    - [p_ppm, 0.39498393872, false, false]
    - [cec_meq_100g, 0.333161738462, false, false]
    - [x, 0.310984817286, false, false]
    - [elevation, 0.304862312275, false, false]
  action: recognition.single_features
  columns:
    is_suspect: score >= giveaway_score or (separates and score >= strong_score)
  inputs:
    study: chosen
  seed: 0
  uses: [chosen, giveaway_score]
  stage: features
digest: d4fd52d720430e02332d851710de551196a1264f0a32ccc3dc286c80b577ebdc
previous: 65657853af03ca69989311037a12da2cc43472dddd994d5eb10a1d8fe6f6e3da
hash: e682db79ac9ac3590a5b6f6532b39fd728a0e8ee817eb2c6b5496ab889d3deeb
...
---
entry: 55
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: strong_score
  about: So may one that reaches this, if it sorts all the known samples without error or stands far above the others
  value: 0.9
  source: Konsil's own default
  stage: features
digest: 37c40f936d7afb3ff31d600aab2c8cf8673a59ebd8d9df192e4f2997f24b58c1
previous: e682db79ac9ac3590a5b6f6532b39fd728a0e8ee817eb2c6b5496ab889d3deeb
hash: bf303a8df1cf8aeac3abdf086b0aea408047b2c718071235677ac45bbdc7cbc4
...
---
entry: 56
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: strong_lead
  about: A column stands far above the others if they all stay this much under that accuracy
  value: 0.15
  source: Konsil's own default
  stage: features
digest: 65fee53cb085f9eb387fd4daaa0ae5cdfa960925bf593062ce9a08f78d2a5e28
previous: bf303a8df1cf8aeac3abdf086b0aea408047b2c718071235677ac45bbdc7cbc4
hash: 2bff854c9a82c1f34821224d2bf17610a3982f3909356a7397d18cd5cf32233b
...
---
entry: 57
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: giveaway-used
  value: false
  check: A column that gives the class away
  only_if: count(features_used) > 0
  for_each: chosen_alone
  when: is_suspect or (score >= strong_score and count(chosen_alone.score > strong_score - strong_lead) == 1)
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    is_suspect: '19 rows: 19 false'
    score: '19 rows: from 0.3049 to 0.9394'
    strong_score: 0.9
    count(chosen_alone.score > strong_score - strong_lead): 2
  passed: No feature gives the class away by itself.
  uses: [features_used, chosen_alone, strong_score, strong_lead]
  stage: features
digest: ac5bc557badc243c1069d17636a35392953dd406495c943d56706299969e9cdc
previous: 2bff854c9a82c1f34821224d2bf17610a3982f3909356a7397d18cd5cf32233b
hash: e6b4f6dd97ca326b5ade171a6ded226bf21568b557730fca16b93fb84ef06c90
...
---
entry: 58
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: grouped
  value: false
  check: Rows that belong together
  only_if: known(group_column)
  read:
    group_column: null
  applies: false
  uses: [group_column]
  stage: features
digest: 9c730d625a8093b6bc6731729d7102058c5cd4e7e04493cd9d381286e8fe39ad
previous: e6b4f6dd97ca326b5ade171a6ded226bf21568b557730fca16b93fb84ef06c90
hash: d5ac0411111f6bc21fc1db5a4649ae06700329e3aa5a05ac177508aa03c217b0
...
---
entry: 59
time: 2027-01-04T13:51:27Z
kind: action
body:
  name: named_like_group
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [field, field_no, field_nr, field_name, site, site_no, site_nr, site_name, plot, plot_no, plot_nr, farm,
      farm_no, profile, profile_no, pedon, pit, core, borehole, location, station, transect, village, batch, group, cluster,
      locality, field_code, site_code, plot_code, subject, patient, participant, person, household, animal]
  uses: [data, group_names]
  stage: features
digest: 24e279f77470853cb80d9510846468deede8b91e8e04a4f9b5899ccc1aab19fd
previous: d5ac0411111f6bc21fc1db5a4649ae06700329e3aa5a05ac177508aa03c217b0
hash: 13b445731b3efa0b5ea5385abc25d41e2350b7c06926bf35f35793c9da6f124f
...
---
entry: 60
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: not-grouped
  value: false
  check: Rows that belong together
  only_if: not known(group_column)
  when: any(group_evidence.is_group) or any(columns.can_group and columns.name in named_like_group)
  read:
    group_column: null
    any(group_evidence.is_group): false
    any(columns.can_group and columns.name in named_like_group): false
  passed: No column seems to mark rows that belong together.
  uses: [group_column, group_evidence, columns, named_like_group]
  stage: features
digest: 121b6613549507e862e027cb58cc69b4dd3d5d1e0883073e814e780001f79569
previous: 13b445731b3efa0b5ea5385abc25d41e2350b7c06926bf35f35793c9da6f124f
hash: 3397efc3a1d20ec86f196e8da2512c143ab1ea29eef3b6ed855ddf64dc4da257
...
---
entry: 61
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: place
  value: true
  check: Where the recogniser holds
  only_if: count(named_like_place & features_used) > 1
  read:
    named_like_place: [x, y]
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(named_like_place & features_used): 2
  uses: [named_like_place, features_used]
  findings:
  - level: note
    text: x and y look like map coordinates. If they are, use the recogniser only inside this area.
  stage: features
digest: 7dab4a708ca49485884bdc681f0a6a345e8c0b7de5ef5002ced00b0901a2b20c
previous: 3397efc3a1d20ec86f196e8da2512c143ab1ea29eef3b6ed855ddf64dc4da257
hash: 934859ff96cf2ce8dd3a5dff60f5d650a92d7d6a72c7babc7c3ccd050123f625
...
---
entry: 62
time: 2027-01-04T13:51:27Z
kind: value
body:
  name: has_copies
  about: Whether some rows are equal, although the features vary too much for that to be chance
  value: false
  formula: chosen.repeated > 0 and sum(log(columns.distinct), where=name in features_used and kind == 'number') > 2 *
    log(labels.labelled)
  read:
    chosen.repeated: 0
  uses: [chosen]
  stage: features
digest: b94d188c2d31dae9e604a63278363b97d71476684fb0ecc1f0d77f1a9f330957
previous: 934859ff96cf2ce8dd3a5dff60f5d650a92d7d6a72c7babc7c3ccd050123f625
hash: d7a707c1ab479970b2c792beec3ff2c165ebb1a26b45ad0b7ce1216b7ae3a6f3
...
---
entry: 63
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: untestable
  value: false
  check: Enough groups
  only_if: count(features_used) > 0 and (known(group_column) or has_copies)
  when: count(study.classes.groups > 1) < 2
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    group_column: null
    has_copies: false
  applies: false
  uses: [features_used, group_column, has_copies]
  stage: features
digest: af4204f7efbb6c3649676663d3a2f78278f5c69311b521e052e433e941429c65
previous: d7a707c1ab479970b2c792beec3ff2c165ebb1a26b45ad0b7ce1216b7ae3a6f3
hash: 824e1f908fb81b6bbf3c5291b79053a6b091cb2eda25f54c86cb8527fde034f3
...
---
entry: 64
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: one-group
  value: false
  check: Enough groups
  only_if: count(features_used) > 0 and (known(group_column) or has_copies) and not fired('untestable')
  for_each: study.classes
  when: groups == 1 and samples > 1
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    group_column: null
    has_copies: false
  applies: false
  uses: [features_used, group_column, has_copies]
  stage: features
digest: 8db83f503acca9d7585f5766fcf2faf5adf8898a18dd6a10be650339590bc756
previous: 824e1f908fb81b6bbf3c5291b79053a6b091cb2eda25f54c86cb8527fde034f3
hash: c26e6fbbc1cfa4b58ee584ea49994e0ce5c8a983ea6f0fdc98195d282ccf7bd6
...
---
entry: 65
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: copies
  value: false
  check: Equal rows
  only_if: count(features_used) > 0 and has_copies
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    has_copies: false
  applies: false
  uses: [features_used, has_copies]
  stage: features
digest: 321dd0e455b6c19a47906de5de35c72bfc9e457d4ee293bdd7204e755b65fa81
previous: c26e6fbbc1cfa4b58ee584ea49994e0ce5c8a983ea6f0fdc98195d282ccf7bd6
hash: 019d9aa5daa501c152a0eeb310e2f0b55f7529a2c0eef4b265568ecb50fbcce4
...
---
entry: 66
time: 2027-01-04T13:51:27Z
kind: value
body:
  name: study
  about: The samples to learn from
  value:
    rows: a Rows
    features: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    repeated: 0
    classes:
      columns: [name, samples, share, groups]
      rows:
      - [Cr, 19, 0.150793650794, 19]
      - [Ct, 36, 0.285714285714, 36]
      - [Ia, 71, 0.563492063492, 71]
  formula: regrouped if has_copies or count(categories) > 0 else chosen
  read:
    has_copies: false
    categories: []
    count(categories): 0
  uses: [has_copies, categories, chosen]
  stage: features
digest: 6de5e9eda002d327c33a8a13e4947d9b93662cf6da5eb997978e542a8dc499ce
previous: 019d9aa5daa501c152a0eeb310e2f0b55f7529a2c0eef4b265568ecb50fbcce4
hash: b7c4b6208bbdb9b7920ad08bf01efed80aa0696e349881bec39070f0e7ad6273
...
---
entry: 67
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: conflicts
  value: false
  check: Equal rows
  only_if: count(features_used) > 0
  when: any(study.conflicts.samples > 0)
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    any(study.conflicts.samples > 0): false
  passed: No two rows have the same features and different classes.
  uses: [features_used, study]
  stage: features
digest: 7d0d18a6341f1468e9d2294ce568359956d361fd948b999de6bb27bef9bb8625
previous: b7c4b6208bbdb9b7920ad08bf01efed80aa0696e349881bec39070f0e7ad6273
hash: bcebcba708a0193d95840effb42d7b51bf17600be0946ca0c93b2c242afe5156
...
---
entry: 68
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: gaps
  value: false
  check: Empty cells
  when: any(columns.name in features_used and columns.empty_share > 0)
  read:
    any(columns.name in features_used and columns.empty_share > 0): false
  passed: The features have no empty cells.
  uses: [columns, features_used]
  stage: features
digest: 25f422c1eb9f6639e735d6ba1908227d098fe47c6e9e083c0a71a1099074ce2b
previous: bcebcba708a0193d95840effb42d7b51bf17600be0946ca0c93b2c242afe5156
hash: 4f1e093b875dc8767e1dc3428a8d3fa2b5944f1857c77b0cf8cced36306b2cb6
...
---
entry: 69
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: limits
  value: false
  check: Values below or above a limit
  only_if: any(columns.name in features_used and columns.censored > 0)
  read:
    any(columns.name in features_used and columns.censored > 0): false
  applies: false
  uses: [columns, features_used]
  stage: features
digest: 512aafec5305411b7e596757127827627c212070f1d0edc809e5d821cb578d76
previous: 4f1e093b875dc8767e1dc3428a8d3fa2b5944f1857c77b0cf8cced36306b2cb6
hash: d258f4633a7e736c30205c89df5f7255202c6cb50f47bd1ce6aca8ca6ee570ff
...
---
entry: 70
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: far_distance
  about: A value is suspect if it lies over this many robust standard deviations from the median
  value: 30
  source: Konsil's own default
  stage: features
digest: 395e3ada652e7e7358fa34d80950b308443b97234207b4aae58f0838394a0244
previous: d258f4633a7e736c30205c89df5f7255202c6cb50f47bd1ce6aca8ca6ee570ff
hash: e813e446d551011d26077a441c6923063d019f7022b02ccc3c58d2f28174aefa
...
---
entry: 71
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: skew_limit
  about: For that, a positive column with a larger skewness is judged on the log scale
  value: 1
  source: Konsil's own default
  stage: features
digest: a6774a69a93a1ef5882a786e91b03a4099d4cd034a7f7b1311bbfd17374083f6
previous: e813e446d551011d26077a441c6923063d019f7022b02ccc3c58d2f28174aefa
hash: cc19448193722260b904ff5d9c7c4de1b0fdb354b34eb28bacaf0866783886b1
...
---
entry: 72
time: 2027-01-04T13:51:27Z
kind: action
body:
  name: far_values
  about: Looking for values far from the others
  value:
    columns: [column, row, value, median, distance]
    rows: []
  action: regression.suspect_cells
  inputs:
    data: data
    columns: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    beyond: 30
    skew_limit: 1
  uses: [data, features_used, categories, far_distance, skew_limit]
  stage: features
digest: c7c656048d3ecaa4340172b5a084396489beb6c2b312b6f1f8118873a5c3a59d
previous: cc19448193722260b904ff5d9c7c4de1b0fdb354b34eb28bacaf0866783886b1
hash: eaba34b052eb1bde80a2e0d2026aac8026aed6b6b16f4425aa9458886dd9cfc6
...
---
entry: 73
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: far-values
  value: false
  check: Values far from the others
  only_if: count(features_used) > 0
  when: count(far_values) > 0
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    count(far_values): 0
  passed: No value is very far from the others.
  uses: [features_used, far_values]
  stage: features
digest: fd6e507cccf8cea0608ebfe848c7ad9785a7a5554abae0304f2449da96416788
previous: eaba34b052eb1bde80a2e0d2026aac8026aed6b6b16f4425aa9458886dd9cfc6
hash: 14f0cdba405d6a7dbb13eec886de05a2aaf5379e10d1f0a2963b925cbdd739da
...
---
entry: 74
time: 2027-01-04T13:51:27Z
kind: checkpoint
body:
  name: data_check
  question: Are the classes and the features right?
  value: go_on
  meaning: Yes, go on
  by: recommendation
  recommended: go_on
  because: Nothing stands in the way.
  stage: features
digest: a0ceb0f7be39f9e6fd81cda6fe5084aed1b1556542a3ff0ddfd8c9d6198045c0
previous: 14f0cdba405d6a7dbb13eec886de05a2aaf5379e10d1f0a2963b925cbdd739da
hash: ddd9aa079011aa2bb4ef860a921e304abc42fcb0a8061fed635921f85d9894ff
...
---
entry: 75
time: 2027-01-04T13:51:27Z
kind: stage
body:
  name: compactness
  title: Do like samples share a class?
  number: 3
  of: 7
  about: Every method here assumes that they do.
digest: f675c1ae46a80673bb6423704f3aaec561128d0ac390c8ebb92a39475b4465f2
previous: ddd9aa079011aa2bb4ef860a921e304abc42fcb0a8061fed635921f85d9894ff
hash: 88332ccfb205d75e022e3682bd5b27691ebca685da004d3288ece15ef9b52e01
...
---
entry: 76
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: shuffles
  about: Number of times that the classes are shuffled
  value: 199
  source: Konsil's own default
  stage: compactness
digest: 721aa32c615e4687f7b3490d4feb400e8a9d8bb4fa5695cfd84796d231dd1684
previous: 88332ccfb205d75e022e3682bd5b27691ebca685da004d3288ece15ef9b52e01
hash: fa856efd9542d95d2f436d8918b8ff3e61e544ab6b0e7515e86b97d0228b5b61
...
---
entry: 77
time: 2027-01-04T13:51:27Z
kind: action
body:
  name: compact
  about: Comparing each sample with its nearest neighbour
  value:
    nearest: 0.862799604645
    shuffled: 0.326378032711
    p: 0.005
    overlaps:
      columns: [name, first, second, overlap]
      rows:
      - [Ct + Ia, Ct, Ia, 0.139280125196]
      - [Cr + Ct, Cr, Ct, 0.0665204678363]
  action: recognition.compactness
  inputs:
    study: study
    shuffles: 199
  seed: 0
  uses: [study, shuffles]
  stage: compactness
digest: b0644711cb924fe8b17b4f08fce5d78a2cd99a011240824dbf0af70005c45496
previous: fa856efd9542d95d2f436d8918b8ff3e61e544ab6b0e7515e86b97d0228b5b61
hash: b8a8fd476a071178a9ae4826a75b4c08b0fe772a70afbe1385979ebd7a55f4ea
...
---
entry: 78
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: significance
  about: A test fails when its p-value is over this
  value: 0.05
  source: Konsil's own default
  stage: compactness
digest: c3334ba9c9097f05cba5f8fb400b8164a6afc8350823489c7a4308d2f3d50337
previous: b8a8fd476a071178a9ae4826a75b4c08b0fe772a70afbe1385979ebd7a55f4ea
hash: 562f73a4cb07a9c8feaf4b339929ec8babbb270920ef319c5fd720fe64776321
...
---
entry: 79
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: not-compact
  value: false
  check: Like samples share a class
  when: compact.p > significance
  read:
    compact.p: 0.005
    significance: 0.05
  passed: The nearest other sample gives the right class 86% of the time, against 33% by chance (p 0.005).
  uses: [compact, significance]
  stage: compactness
digest: fd2a91158d29e8844f7a83fc10c8c505f82250138c7cddd2668d7e1fa2dccd04
previous: 562f73a4cb07a9c8feaf4b339929ec8babbb270920ef319c5fd720fe64776321
hash: e84397f8391e3952c5bce00e3aa0820d6be0978e47ab6a03503dfe28b96f1bb8
...
---
entry: 80
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: large_overlap
  about: Two classes overlap if this share of their samples lies nearest to the other class
  value: 0.2
  source: Konsil's own default
  stage: compactness
digest: 1b2f5497554ee1897e1e6d2126a108e59af1518f0b080666869c7bca1bbc2a5f
previous: e84397f8391e3952c5bce00e3aa0820d6be0978e47ab6a03503dfe28b96f1bb8
hash: 5e1bc078d340df8f2087c8cf88dd5d254f67ed48153c32ba3e998e0860dbfd7a
...
---
entry: 81
time: 2027-01-04T13:51:27Z
kind: value
body:
  name: overlaps
  value:
    columns: [name, first, second, overlap]
    rows: []
  formula: rows(compact.overlaps, where=overlap >= large_overlap)
  uses: [compact, large_overlap]
  stage: compactness
digest: 6c80707e4768e48f031aa664bc6aee1b70461a29657b694c610927d4fa10a890
previous: 5e1bc078d340df8f2087c8cf88dd5d254f67ed48153c32ba3e998e0860dbfd7a
hash: 66d9834dc85ea5751bc59835624e04e443702d1f6e0ec7e6909ffb1dedbc446b
...
---
entry: 82
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: pairs_listed
  about: Pairs in a list of classes that overlap
  value: 5
  source: Konsil's own default
  stage: compactness
digest: ad251a11be4224470a9301d820de7616e0d18c16be2619a63392b3371b3170c9
previous: 66d9834dc85ea5751bc59835624e04e443702d1f6e0ec7e6909ffb1dedbc446b
hash: 244cd21a95168bc5b397ee797b64736dc85f03790cb8ce6637026caa0226dcf1
...
---
entry: 83
time: 2027-01-04T13:51:27Z
kind: check
body:
  name: overlap
  value: false
  check: Classes that overlap
  only_if: not fired('not-compact')
  for_each: rows(overlaps, limit=pairs_listed)
  read:
    fired('not-compact'): false
  passed: No two classes overlap much.
  uses: [not-compact, overlaps, pairs_listed]
  stage: compactness
digest: 594e9fed0bb4814d8651d766bb40e680b61bd11bef96ce672967031b6eedab03
previous: 244cd21a95168bc5b397ee797b64736dc85f03790cb8ce6637026caa0226dcf1
hash: b5862de912ecf1493fd3280e6f4c499128178dddeea3a1d9aff2f56e1f490631
...
---
entry: 84
time: 2027-01-04T13:51:27Z
kind: checkpoint
body:
  name: compactness_check
  question: The nearest other sample gives the right class 86% of the time. Go on to test the methods?
  value: go_on
  meaning: Yes, go on
  by: recommendation
  recommended: go_on
  because: Like samples share a class more often than by chance.
  stage: compactness
digest: 38ac19a3a8c2a226a12bcbd1a21fd28e2eeace86cc330eaa49c5375e9a41cf3e
previous: b5862de912ecf1493fd3280e6f4c499128178dddeea3a1d9aff2f56e1f490631
hash: 36c9e0854574bdaf2a87884d31da384f19262d101a0ad9ba7c21a4073fca5ebe
...
---
entry: 85
time: 2027-01-04T13:51:27Z
kind: stage
body:
  name: use
  title: How it will be used
  number: 4
  of: 7
  about: How common each class is, what an error costs, and when Konsil should decline.
digest: c55e7427c1a0b97fae7503c066f4bb5f302192a6255695183595f7ed0e2a71fc
previous: 36c9e0854574bdaf2a87884d31da384f19262d101a0ad9ba7c21a4073fca5ebe
hash: 48a72d7fcd006faa4701fcce7974742e2a9550bd36bee69e620d963ba7cf657d
...
---
entry: 86
time: 2027-01-04T13:51:27Z
kind: answer
body:
  name: class_shares
  question: How common will each class be among new samples?
  value: equal
  meaning: equal (treat the classes as equally common)
  by: recommendation
  recommended: equal
  because: Then a rare class is not overlooked for being rare.
  stage: use
digest: fb8e4f3c2842604391d378b256a8791e9653302cd37dc90a7575c7fae073f3e0
previous: 48a72d7fcd006faa4701fcce7974742e2a9550bd36bee69e620d963ba7cf657d
hash: aa02794d6f17e4bb64c8cd964d87de07a867f71de78f2c5ec14119a46e3f3c1c
...
---
entry: 87
time: 2027-01-04T13:51:27Z
kind: answer
body:
  name: errors_differ
  question: Is it worse to miss some classes than others?
  value: false
  meaning: 'no'
  by: recommendation
  recommended: false
  because: Then every error counts the same.
  stage: use
digest: a335e245f30df8d1f260cfca5a5839a023fdb6cd39e92e05dc3ab6a844006ec3
previous: aa02794d6f17e4bb64c8cd964d87de07a867f71de78f2c5ec14119a46e3f3c1c
hash: b88036fde7587cf9dc7645fb829852b7ad26dfdf6c7a1eee497f4f076fd3d67f
...
---
entry: 88
time: 2027-01-04T13:51:27Z
kind: answer
body:
  name: min_confidence
  question: Below which confidence should Konsil decline to name a class? Give a number from 0 to 1.
  value: 0
  meaning: '0'
  by: recommendation
  recommended: 0
  because: Then you get a class and its confidence for every ordinary sample.
  stage: use
digest: d8cb4b7a8cf619230675381c2bc6cba20d722a5d6452ffcaf1c9696a3ba26ad9
previous: b88036fde7587cf9dc7645fb829852b7ad26dfdf6c7a1eee497f4f076fd3d67f
hash: 40c15553177878f2b9e7abf7cd901765c4aebf5e11c1d3bafb8e4d4c75c9eaac
...
---
entry: 89
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: max_novelty
  about: A sample is declined if it lies over this many usual distances from every known one
  value: 1.5
  source: Konsil's own default
  stage: use
digest: 34a5abf2420fc2bc5edf5d55645ab50531cf0a90f66ea8f96523e2a41fda333f
previous: 40c15553177878f2b9e7abf7cd901765c4aebf5e11c1d3bafb8e4d4c75c9eaac
hash: d1224871dad19dede0264b9a688eedf996e5216dc337c1305c48208fa3597cc2
...
---
entry: 90
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: max_missing
  about: A sample is declined if over this share of its features are not known
  value: 0.5
  source: Konsil's own default
  stage: use
digest: f5c9239d371485f50330eec964cd3fbfe41dc2cde34e62be846125ab2b35e482
previous: d1224871dad19dede0264b9a688eedf996e5216dc337c1305c48208fa3597cc2
hash: a7a8d6505c6b277f14972063acd7108fdbd435dbf6c791b9d65c9d1b128692e3
...
---
entry: 91
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: usual_distance
  about: The usual distance to the nearest known sample is the one that this share of them keep within
  value: 0.99
  source: Konsil's own default
  stage: use
digest: c8ad03127a8511d2a6f9eb6eea9612aed4b4129a0f0f923e3f8a7ac33579e39d
previous: a7a8d6505c6b277f14972063acd7108fdbd435dbf6c791b9d65c9d1b128692e3
hash: 82ad22ebc386551cead634b0fc9adcc810f1287797c47717b9484af71fbd8a89
...
---
entry: 92
time: 2027-01-04T13:51:27Z
kind: action
body:
  name: policy
  about: How to decide
  value: a Policy
  action: recognition.policy
  inputs:
    shares: equal
    given_shares: class_share
    miss_costs: miss_cost
    min_confidence: 0
    max_novelty: 1.5
    max_missing: 0.5
    quantile: 0.99
  uses: [class_shares, class_share, miss_cost, min_confidence, max_novelty, max_missing, usual_distance]
  stage: use
digest: 2f8250b817d8e2ab615b20885d8661e3ed8e9d3dafd8e62210d24f3c2da01bbd
previous: 82ad22ebc386551cead634b0fc9adcc810f1287797c47717b9484af71fbd8a89
hash: 10168743ba7a6fe9169a2a5bc2f5c0e5c89d66b80eaf2dd30821c21b928c4849
...
---
entry: 93
time: 2027-01-04T13:51:27Z
kind: answer
body:
  name: by_hand
  question: Must a person be able to check each decision by hand?
  value: false
  meaning: 'no'
  by: recommendation
  recommended: false
  because: The other methods are usually more accurate, and they give reasons too.
  source: Zhuravlev (1978)
  stage: use
digest: 4d41aa2864af096fea6a276374f770c56d53c35b633febc5bab22c331958fa6a
previous: 10168743ba7a6fe9169a2a5bc2f5c0e5c89d66b80eaf2dd30821c21b928c4849
hash: 577815e43f63153322f7c878d47d6fdeae99872b44af20db2c7798351a04d35e
...
---
entry: 94
time: 2027-01-04T13:51:27Z
kind: stage
body:
  name: testing
  title: The test
  number: 5
  of: 7
  about: Each method names the class of samples that it has not seen.
digest: 51677f117e4418e85ae209c6a660561fd8942b86651e1314fbfe8b72d4b9826a
previous: 577815e43f63153322f7c878d47d6fdeae99872b44af20db2c7798351a04d35e
hash: 599301a32d98de2d38d20c63e477d1478cebff7791d51e80c3d39566f61a43af
...
---
entry: 95
time: 2027-01-04T13:51:27Z
kind: parameter
body:
  name: folds
  about: Number of parts into which the samples are split for the test
  value: 5
  source: Konsil's own default
  stage: testing
digest: 8c353c49733ec3f27747fc1a20fbe128ef34d528f45915c4e7f5f02c3017406b
previous: 599301a32d98de2d38d20c63e477d1478cebff7791d51e80c3d39566f61a43af
hash: 30987a2e23e79c50d3a3591dbc1a5a3978e979e8aebc62988d026a9a4aea479a
...
---
entry: 96
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: tuned
  about: Testing the methods on samples that they have not seen
  value: a HeldOut
  action: recognition.validate
  inputs:
    study: study
    folds: 5
    quantile: 0.99
  seed: 0
  uses: [study, folds, usual_distance]
  stage: testing
digest: c84fa81b116da61de14f1c0de703f7aadb33129d2ba5795eddaefa684fbb6d0e
previous: 30987a2e23e79c50d3a3591dbc1a5a3978e979e8aebc62988d026a9a4aea479a
hash: cb50ab2f8a4a895fc8355221b0bbeff282d58e0780d1ed789c862658931405f4
...
---
entry: 97
time: 2027-01-04T13:51:28Z
kind: parameter
body:
  name: strict_level
  about: Level at which one family must beat the committee, and at which a doubtful recogniser must beat guessing
  value: 0.99
  source: Konsil's own default
  stage: testing
digest: 099f21a8ca85bae7b20a9d848bda7927d56e3f0bfde541fa0c541f695d1fe91d
previous: cb50ab2f8a4a895fc8355221b0bbeff282d58e0780d1ed789c862658931405f4
hash: 8b4e670df7e1f06c3973d4e7ee5eff903090157e4441fded5792511573819afd
...
---
entry: 98
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: families
  about: Comparing each family with the committee
  value:
    columns: [name, score, low, high, plain_score, lead, lead_low]
    rows:
    - [committee, 0.939488784559, 0.841576140678, 0.978989534864, 0.928571428571, 0, -0.0525884244736]
    - [potential, 0.939488784559, 0.841576140678, 0.978989534864, 0.928571428571, 0, -0.0619387976238]
    - [bayes, 0.925534689619, 0.824964239075, 0.969048721054, 0.912698412698, -0.01395409494, -0.0721413895031]
    - [zhuravlev, 0.90232133542, 0.797979010049, 0.952034540343, 0.888888888889, -0.0371674491393, -0.117801036394]
  action: recognition.compare
  inputs:
    held_out: tuned
    policy: policy
    level: 0.99
  uses: [tuned, policy, strict_level]
  stage: testing
digest: 4fc22c3e3d8e871bea81bbb1429fbc75ea40d6d69b9f3743c08687f9ee78a59c
previous: 8b4e670df7e1f06c3973d4e7ee5eff903090157e4441fded5792511573819afd
hash: 639dcab3780658c6ee2c7128b5954699835e28e9cd9b95bac338a6a0a0d03cc1
...
---
entry: 99
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: tuned_method
  about: The committee, unless one family is clearly better
  value: committee
  formula: first(best(families.name, by=-score, where=lead_low > 0), 'committee')
  read:
    best(families.name, by=-score, where=lead_low > 0): null
  uses: [families]
  stage: testing
digest: 79e69e6325a3f392fb2252427d63a9292faed7c7c0ddbd1e23253ea62c656c0b
previous: 639dcab3780658c6ee2c7128b5954699835e28e9cd9b95bac338a6a0a0d03cc1
hash: 9417d1bfff53ee3a879462bb9dd6b713f3ac64344d4f65686dad015e0358552f
...
---
entry: 100
time: 2027-01-04T13:51:28Z
kind: answer
body:
  name: method
  question: Which method should the recogniser use?
  value: committee
  meaning: committee (the mean of all three families)
  by: recommendation
  recommended: committee
  because: No single method is clearly better than the committee. A small lead is usually luck.
  uses: [by_hand, tuned_method]
  stage: testing
digest: 10ba4dc32a4570f2fe3d4fd754731ab5f1b01d9844e6e7d52b619366f8d5a155
previous: 9417d1bfff53ee3a879462bb9dd6b713f3ac64344d4f65686dad015e0358552f
hash: b7f304194f3f0ca1212ddb237de64a1a7a5cc784dfd65b8fe7ba527d7aebc86f
...
---
entry: 101
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: held_out
  value: a HeldOut
  formula: with_hand_rule if method == 'by_hand' else tuned
  read:
    method: committee
  uses: [method, tuned]
  stage: testing
digest: d3dd358e962c2239f5a1e06bb38837af6769d88def1b7a437e4b9b087e0e623c
previous: b7f304194f3f0ca1212ddb237de64a1a7a5cc784dfd65b8fe7ba527d7aebc86f
hash: a677c56b3a43a5dc937ffef7a37c559d6f5441a76d58b65c2d55afa577e43c5a
...
---
entry: 102
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: even_policy
  about: Deciding with equal shares and equal costs
  value: a Policy
  action: recognition.policy
  inputs:
    shares: equal
    min_confidence: 0
    max_novelty: 1.5
    max_missing: 0.5
    quantile: 0.99
  uses: [max_novelty, max_missing, usual_distance]
  stage: testing
digest: cb509199464bb2a6dc6fe6ac05492ff51dd3db502f85e6a46f7b04ffa46abec7
previous: a677c56b3a43a5dc937ffef7a37c559d6f5441a76d58b65c2d55afa577e43c5a
hash: d9ae27930388f92e891a32f34e8f561b61bffdf731c8835a827f5f43850b0842
...
---
entry: 103
time: 2027-01-04T13:51:28Z
kind: parameter
body:
  name: interval_level
  about: Level of the interval for the accuracy
  value: 0.95
  source: Konsil's own default
  stage: testing
digest: 81295664b6ce27d7445f3143d10c23eb254880f558cab341922e70f747615ce3
previous: d9ae27930388f92e891a32f34e8f561b61bffdf731c8835a827f5f43850b0842
hash: b31f9a8f142b9505c1f65105ccc622a5564fa991d1239b3fdac51bfb9d4509a8
...
---
entry: 104
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: even
  about: The test against guessing. Uneven shares or costs give up balanced accuracy on purpose, so it leaves them out.
  value:
    tested: 126
    folds: 5
    balanced_accuracy: 0.939488784559
    low: 0.873852032078
    high: 0.970100929433
    chance: 0.333333333333
    accuracy: 0.928571428571
    commonest_accuracy: 0.563492063492
    declined_share: 0.00793650793651
    decided_accuracy: 0.928
    recalls:
      columns: [name, samples, recall, precision, taken_for]
      rows:
      - [Cr, 19, 1, 0.95, null]
      - [Ct, 36, 0.888888888889, 0.864864864865, Ia]
      - [Ia, 71, 0.929577464789, 0.95652173913, Ct]
    reliability:
      columns: [low, high, samples, stated, right]
      rows:
      - [0.4, 0.6, 3, 0.527233557264, 0.601123595506]
      - [0.6, 0.8, 10, 0.730267817588, 0.60538340118]
      - [0.8, 1, 113, 0.971071437069, 0.979143798024]
  action: recognition.performance
  inputs:
    held_out: held_out
    method: committee
    policy: even_policy
    level: 0.95
  uses: [held_out, method, even_policy, not-compact, interval_level]
  stage: testing
digest: 0ee1a4998855891c9b479e1097c7d3f6c9d331f529289bbd103817675080ebfe
previous: b31f9a8f142b9505c1f65105ccc622a5564fa991d1239b3fdac51bfb9d4509a8
hash: 50480c74f5d7d9a7f51bda9b1c01135861b6760ec75bc9bd927e8b816c72235c
...
---
entry: 105
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: sample_column
  about: The column that names the samples
  value: sample
  formula: first(best(columns.name, by=-distinct_share, where=is_identifier and name in named_like_identifier), best(columns.name,
    by=-distinct_share, where=is_identifier))
  read:
    its is_identifier: true
    its name: sample
    its columns.name: sample
    its distinct_share: 1
    best(columns.name, by=-distinct_share, where=is_identifier and name in named_like_identifier): sample
  uses: [columns, named_like_identifier]
  stage: testing
digest: 1b0d13675060f2a7c33e89efae6f01822bc0641b1854858adca8fdecab528893
previous: 50480c74f5d7d9a7f51bda9b1c01135861b6760ec75bc9bd927e8b816c72235c
hash: 0b12c3ba9586080169896c3e5112089d47b47ee03b83bc2a976c6eb9ce3f1626
...
---
entry: 106
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: sample_names
  value:
    column: sample
    labelled: 126
    unlabelled: 0
    measured: false
    classes: a table of 126 rows
    spellings:
      columns: [name, others, fewest, letters, by_case]
      rows: []
  action: recognition.read_labels
  inputs:
    data: data
    column: sample
  uses: [data, sample_column]
  stage: testing
digest: 876b0d6042bfa576ce8b59ac27a2c1d683efa65ce3fdf8addbba74d20f9124b9
previous: 0b12c3ba9586080169896c3e5112089d47b47ee03b83bc2a976c6eb9ce3f1626
hash: c9d7fa15118e279b82fce73a1720661976300292ddd349a60a4aa36924e15d60
...
---
entry: 107
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: sample
  about: What each sample is called
  value: 126 rows
  formula: sample_names.each
  read:
    sample_names.each: 126 rows
  uses: [sample_names]
  stage: testing
digest: a5aedcd81dbad04791e8f0cb185822de58c9e63375f69bb50571b2968cf1684a
previous: c9d7fa15118e279b82fce73a1720661976300292ddd349a60a4aa36924e15d60
hash: 0ad7de953285887ccfa181515df7ba723f282adc35ee3829979eb2b8fb2e3dc9
...
---
entry: 108
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: result
  about: Summing up the test
  value:
    tested: 126
    folds: 5
    balanced_accuracy: 0.939488784559
    low: 0.873852032078
    high: 0.970100929433
    chance: 0.333333333333
    accuracy: 0.928571428571
    commonest_accuracy: 0.563492063492
    declined_share: 0.00793650793651
    decided_accuracy: 0.928
    recalls:
      columns: [name, samples, recall, precision, taken_for]
      rows:
      - [Cr, 19, 1, 0.95, null]
      - [Ct, 36, 0.888888888889, 0.864864864865, Ia]
      - [Ia, 71, 0.929577464789, 0.95652173913, Ct]
    reliability:
      columns: [low, high, samples, stated, right]
      rows:
      - [0.4, 0.6, 3, 0.527233557264, 0.601123595506]
      - [0.6, 0.8, 10, 0.730267817588, 0.60538340118]
      - [0.8, 1, 113, 0.971071437069, 0.979143798024]
  action: recognition.performance
  inputs:
    held_out: held_out
    method: committee
    policy: policy
    level: 0.95
    names: 126 rows
  uses: [held_out, method, policy, interval_level, sample]
  stage: testing
digest: de4355de18e4d0bdaf5d850e6cd7ed1c14235093126b479e84140a4b928c5ad8
previous: 0ad7de953285887ccfa181515df7ba723f282adc35ee3829979eb2b8fb2e3dc9
hash: 477dc7bfab87c4c5dfd879ec4ebc66b6d6e635c819ff1db7ed822ef5c8f51b30
...
---
entry: 109
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: chance
  about: The balanced accuracy of guessing
  value: 0.333333333333
  formula: result.chance
  read:
    result.chance: 0.333333333333
  uses: [result]
  stage: testing
digest: c406bd6db236510cd4bf5aac6693616a646f9e16ed9ff7cd3bb0548737ccd46b
previous: 477dc7bfab87c4c5dfd879ec4ebc66b6d6e635c819ff1db7ed822ef5c8f51b30
hash: 6af0f477140dbd84ca4a37e2691a2140faf36e1978e1aa715b51a97bb76ddbe4
...
---
entry: 110
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: guessing
  about: If like samples do not clearly share a class, a lead over guessing needs stronger proof.
  value: false
  check: Better than guessing
  when: even.low <= chance
  read:
    even.low: 0.873852032078
    chance: 0.333333333333
  passed: It is right 94% of the time (probably 87% to 97%), and guessing gives 33%.
  uses: [even, chance]
  stage: testing
digest: 1ea0f695b69fa2ea726ce77e3604bf31aebd16b21343a11746f436251d798a0c
previous: 6af0f477140dbd84ca4a37e2691a2140faf36e1978e1aa715b51a97bb76ddbe4
hash: ff6c5600fd0801ba0f36c90400649e5dfec7d15049c816fa1cd1bf10c80aaca0
...
---
entry: 111
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: uneven
  value: false
  check: Your shares and costs
  only_if: not fired('guessing') and (class_shares != 'equal' or errors_differ)
  read:
    fired('guessing'): false
    class_shares: equal
    errors_differ: false
  applies: false
  uses: [guessing, class_shares, errors_differ]
  stage: testing
digest: f91a67a014cf4e368bb7e870b22b06d10b930fd01d9ac0b8abb963bda7cfdad5
previous: ff6c5600fd0801ba0f36c90400649e5dfec7d15049c816fa1cd1bf10c80aaca0
hash: 3f9364880b740b7c15ed0b321cd8214fee1f75181c53c331b0d647b6c9f13ba1
...
---
entry: 112
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: accuracy_high
  about: The high end of its interval
  value: 0.970100929433
  formula: result.high
  read:
    result.high: 0.970100929433
  uses: [result]
  stage: testing
digest: e882b9ffd80d6a20965af4cec911f2393630a7411bbff527e192e25bb2cf050c
previous: 3f9364880b740b7c15ed0b321cd8214fee1f75181c53c331b0d647b6c9f13ba1
hash: 68b916de6d9540a807e022c435850fc446093c494121390bdad0ba0d3387c589
...
---
entry: 113
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: accuracy_low
  about: The low end of its interval
  value: 0.873852032078
  formula: result.low
  read:
    result.low: 0.873852032078
  uses: [result]
  stage: testing
digest: a044ed3d98f515ccc78190fd081c26f8f9be59781c6d5803ef49124dfbb04169
previous: 68b916de6d9540a807e022c435850fc446093c494121390bdad0ba0d3387c589
hash: be8224f32f9cb95525e66e7a6acdd7588086564e4030d920a4202dc7ce97b5d4
...
---
entry: 114
time: 2027-01-04T13:51:28Z
kind: parameter
body:
  name: wide_interval
  about: An interval for the accuracy is wide if it spans more than this
  value: 0.25
  source: Konsil's own default
  stage: testing
digest: a454387b1b73f9781761424a71cd1428c6c015fd8e9b0d25892c70e1a33ef41c
previous: be8224f32f9cb95525e66e7a6acdd7588086564e4030d920a4202dc7ce97b5d4
hash: 3569cec915682ad6824b191d703f722bf4dfa66b8cbecf966153e975eb779bcc
...
---
entry: 115
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: wide-interval
  value: false
  check: How exact the accuracy is
  only_if: not fired('guessing')
  when: accuracy_high - accuracy_low > wide_interval
  read:
    fired('guessing'): false
    accuracy_high: 0.970100929433
    accuracy_low: 0.873852032078
    wide_interval: 0.25
  passed: The accuracy is known to within 5 points.
  uses: [guessing, accuracy_high, accuracy_low, wide_interval]
  stage: testing
digest: 0f8cc3b05fe5f1b6a858ee7b899cf1d376d849a7acb4023dfa2dcda1db411447
previous: 3569cec915682ad6824b191d703f722bf4dfa66b8cbecf966153e975eb779bcc
hash: 6ade9f7c904ce1b02505e4a404d854cce2c006f55e8b0d2ba59d41059204cabd
...
---
entry: 116
time: 2027-01-04T13:51:28Z
kind: parameter
body:
  name: samples_listed
  about: Samples or classes in a list of those to check or to label
  value: 10
  source: Konsil's own default
  stage: testing
digest: 63eb8fe68efbfcd96a6a9669a785cea68ddf30c315f39c189e79ee0553606e80
previous: 6ade9f7c904ce1b02505e4a404d854cce2c006f55e8b0d2ba59d41059204cabd
hash: 795a495bb75afc03d6e45f2089237c29a3c919eb10e146cc2281031cde575831
...
---
entry: 117
time: 2027-01-04T13:51:28Z
kind: parameter
body:
  name: low_recall
  about: A class is poorly recognised if under this share of its samples are found
  value: 0.5
  source: Konsil's own default
  stage: testing
digest: 1f29034d35797161d36f9b0109bc23ff716dbb89ee7edfc45081b563d8a5bb18
previous: 795a495bb75afc03d6e45f2089237c29a3c919eb10e146cc2281031cde575831
hash: bba485e9514466a3eebd9a2198fafa7bd7b7dd259fb3ab434b122f0251d67515
...
---
entry: 118
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: weak-class
  value: false
  check: Each class is recognised
  only_if: not fired('guessing')
  for_each: rows(result.recalls, by=recall, limit=samples_listed)
  when: recall < low_recall
  read:
    fired('guessing'): false
    recall: '3 rows: from 0.8889 to 1'
    low_recall: 0.5
  passed: At least 89% of the samples of each tested class were recognised.
  uses: [guessing, result, samples_listed, low_recall]
  stage: testing
digest: 952152043baba7bf079fe677dd29dfb2986382160ee2c059ec975a8917b12b31
previous: bba485e9514466a3eebd9a2198fafa7bd7b7dd259fb3ab434b122f0251d67515
hash: 6453455633dd1dd5977e37bd4f5ce07bcb5790eb5b916dd9ea805a45397302d3
...
---
entry: 119
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: accuracy
  about: The share of right answers among all the tested samples
  value: 0.928571428571
  formula: result.accuracy
  read:
    result.accuracy: 0.928571428571
  uses: [result]
  stage: testing
digest: 9e8e0f093b54f0522f54d949dcbbf087dacdaf5c569d5afc41238400379db3fc
previous: 6453455633dd1dd5977e37bd4f5ce07bcb5790eb5b916dd9ea805a45397302d3
hash: bb2891cde9ae2a933d9b398667e67976b5c3542777bdbf980e35edac60ca9c04
...
---
entry: 120
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: commonest_accuracy
  about: The share of right answers from always naming the commonest class
  value: 0.563492063492
  formula: result.commonest_accuracy
  read:
    result.commonest_accuracy: 0.563492063492
  uses: [result]
  stage: testing
digest: 6f1dc1d3d779e34e06a89abd4ee7a9146f14c5387057d1f9062a109b5271e1a4
previous: bb2891cde9ae2a933d9b398667e67976b5c3542777bdbf980e35edac60ca9c04
hash: 8a5ab70f0662dc7b52b1fd232b945b734394e15d8a4cfe7d3c186f3bf5cc65e4
...
---
entry: 121
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: commonest
  value: false
  check: Against naming the commonest class
  only_if: not fired('guessing')
  when: accuracy <= commonest_accuracy
  read:
    fired('guessing'): false
    accuracy: 0.928571428571
    commonest_accuracy: 0.563492063492
  passed: Of all samples, 93% were right. Always naming the commonest class would give 56%.
  uses: [guessing, accuracy, commonest_accuracy]
  stage: testing
digest: 87f6a2a67855d6a10a5d7b295a1a3ba746cf6ef29ff1468c9f801b766962cecc
previous: 8a5ab70f0662dc7b52b1fd232b945b734394e15d8a4cfe7d3c186f3bf5cc65e4
hash: 3a5ef89cd18b354f4fec2fb7ebb2e7acdb52301134f3017eb92488a04e946db4
...
---
entry: 122
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: overconfidence
  about: By how much the stated confidence exceeds the share of right answers
  value: 0.00091267667831
  formula: sum(result.reliability.samples * (result.reliability.stated - result.reliability.right)) / result.tested
  read:
    sum(result.reliability.samples * (result.reliability.stated - result.reliability.right)): 0.114997261467
    result.tested: 126
  uses: [result]
  stage: testing
digest: 3e8d82e1af6f794ded28604ebe20991b7f3f9931ab8c6e22e8008c41417a572a
previous: 3a5ef89cd18b354f4fec2fb7ebb2e7acdb52301134f3017eb92488a04e946db4
hash: d758f7e1e54f658101551b1f427ead080e32d8368b9cb2d9bd8d328a09caf60c
...
---
entry: 123
time: 2027-01-04T13:51:28Z
kind: parameter
body:
  name: most_overconfidence
  about: Most by which the mean confidence may exceed the share of right answers
  value: 0.1
  source: Konsil's own default
  stage: testing
digest: 0faf5ca9611daa4b7651cecddc601d9cb9d47a0102d8a2db8f871de31f6666fd
previous: d758f7e1e54f658101551b1f427ead080e32d8368b9cb2d9bd8d328a09caf60c
hash: c8da5518b91725d29229e2415c524bdeea2b53a52028ce0d001e6faa3554dedd
...
---
entry: 124
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: overconfident
  value: false
  check: The confidence can be trusted
  only_if: not fired('guessing')
  when: overconfidence > most_overconfidence
  read:
    fired('guessing'): false
    overconfidence: 0.00091267667831
    most_overconfidence: 0.1
  passed: The stated confidence is not much higher than the share of right answers.
  uses: [guessing, overconfidence, most_overconfidence]
  stage: testing
digest: 27e1c97137d864c0baafc9d5a69f12e20f1ad61c81468c2fc777c47a8d34d193
previous: c8da5518b91725d29229e2415c524bdeea2b53a52028ce0d001e6faa3554dedd
hash: dab23404ac14bc379d0a455667ffa89f0505c107f37b57f06788561bd831b413
...
---
entry: 125
time: 2027-01-04T13:51:28Z
kind: parameter
body:
  name: sure_mistake
  about: A label is doubted if the recogniser names another class with this confidence
  value: 0.9
  source: Konsil's own default
  stage: testing
digest: cdd74cfe9c70387a5673fa2f58f2b6c887a4a497955f3069726986858d844ad4
previous: dab23404ac14bc379d0a455667ffa89f0505c107f37b57f06788561bd831b413
hash: 47c3b812a0e9a753b02b87bcc6c43f403ef03a8c53f5e10834049c369dee6a97
...
---
entry: 126
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: doubted
  value:
    columns: [row, name, given, predicted, stated]
    rows:
    - [69, '68', Ia, Ct, 0.958695459773]
    - [122, '121', Ct, Cr, 0.939443564572]
  formula: rows(result.mistakes, where=stated >= sure_mistake)
  uses: [result, sure_mistake]
  stage: testing
digest: 0ef32959ea9a1118c8eda6d3739e7a0f9dc7b85c07d239eaf127e2b47cf1c6f1
previous: 47c3b812a0e9a753b02b87bcc6c43f403ef03a8c53f5e10834049c369dee6a97
hash: a233e2fa91092ed72cc49e7692be00bb3e3ab33b90d1b8828ef7fda306b78ba9
...
---
entry: 127
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: wrong-labels
  value: true
  check: Labels that may be wrong
  only_if: not fired('guessing')
  when: count(doubted.row > 0) > 0
  read:
    fired('guessing'): false
    count(doubted.row > 0): 2
  uses: [guessing, doubted]
  findings:
  - level: note
    text: For 2 samples, the recogniser is sure of another class than the given one. The clearest is row 69.
    advice: Check these labels. Change one only if you find that it is wrong.
  stage: testing
digest: dbffff2596ee0ce6530fd8f29c497712a5b343bcd82a6a5a0f4717fd6197dcdb
previous: a233e2fa91092ed72cc49e7692be00bb3e3ab33b90d1b8828ef7fda306b78ba9
hash: 7fcdb1caaf9cbde5fb8bc3125f9e3ce1a48995e35c68daaf0278079847025783
...
---
entry: 128
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: declined
  value: false
  check: Samples that would be declined
  only_if: not fired('guessing') and min_confidence > 0
  read:
    fired('guessing'): false
    min_confidence: 0
  applies: false
  uses: [guessing, min_confidence]
  stage: testing
digest: 297c1b8efe97df53da70361690e66cfb4521f9ff7cfbf9a15efe8c6a06479869
previous: 7fcdb1caaf9cbde5fb8bc3125f9e3ce1a48995e35c68daaf0278079847025783
hash: b65b89865b681843ceec6fd53174dc6bef109ab1ab5d562f8d4241af5ffebe7e
...
---
entry: 129
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: hand-cost
  value: false
  check: Checking by hand
  only_if: method == 'by_hand'
  read:
    method: committee
  applies: false
  uses: [method]
  stage: testing
digest: cf4f8ffe3ad76d60635e1f3e73596be61e1ed59cc6241122a52e19530fbd77d8
previous: b65b89865b681843ceec6fd53174dc6bef109ab1ab5d562f8d4241af5ffebe7e
hash: 8a6d622d917bd2cf8702ec9767fc1d5d0984897967f8f755c5ee46db470df3b1
...
---
entry: 130
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: picked-method
  value: false
  check: Choice of the method
  only_if: method not in ['committee', 'by_hand']
  read:
    method: committee
  applies: false
  uses: [method]
  stage: testing
digest: 1a13a33ea93e07c05b6930d4701cd07836c9fd17be1f38bc347ddee227d986d1
previous: 8a6d622d917bd2cf8702ec9767fc1d5d0984897967f8f755c5ee46db470df3b1
hash: 67c1d7990aab0e4bd6a1a3ebd0a24a87850029f267f12716851a22307ca22ae4
...
---
entry: 131
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: balanced_accuracy
  about: The share of right answers, when each class counts equally
  value: 0.939488784559
  formula: result.balanced_accuracy
  read:
    result.balanced_accuracy: 0.939488784559
  uses: [result]
  stage: testing
digest: 47b21fec8b39bf8684cbde8098bb4a5ff83e37cccc35d9f1246b5947ddd09613
previous: 67c1d7990aab0e4bd6a1a3ebd0a24a87850029f267f12716851a22307ca22ae4
hash: 6cefabc4b7aaaaceb33303694cabbde8e7534ac28860db8cf5a94932c5d869dd
...
---
entry: 132
time: 2027-01-04T13:51:28Z
kind: checkpoint
body:
  name: acceptance
  question: The recogniser is right 94% of the time, where guessing gives 33%. Do you accept it?
  value: accept
  meaning: Yes, accept it and save it
  by: recommendation
  recommended: accept
  because: Nothing stands in the way.
  stage: testing
digest: c93698214570992c7270deeaa91615b22c87844d989d24ddc3c2a1f2df797994
previous: 6cefabc4b7aaaaceb33303694cabbde8e7534ac28860db8cf5a94932c5d869dd
hash: 521b0ad1079f6e32a1ffc6f2d9daa92a9fe42d313685d5c30eae14f5cd6612c9
...
---
entry: 133
time: 2027-01-04T13:51:28Z
kind: stage
body:
  name: saving
  title: The recogniser
  number: 6
  of: 7
  about: The chosen method learns from all the labelled samples.
digest: cd17f95a6f673134ef03db7b898a8ed26897e7d90b5ec7e8e4ef88c4774257aa
previous: 521b0ad1079f6e32a1ffc6f2d9daa92a9fe42d313685d5c30eae14f5cd6612c9
hash: 596604bd6d1e694de96ccd27f82adc72e0495f9ef2575fce022f0cde22168ede
...
---
entry: 134
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: trained
  about: Learning from all the labelled samples
  value: a Classifier
  action: recognition.train
  inputs:
    study: study
    method: committee
    by_hand: hand_rule if method == 'by_hand' else unknown
  seed: 0
  uses: [study, method]
  stage: saving
digest: 7b43ced615a17028c7e0491caa7bab1bed95e70515447d8d462b78dc832ecfc1
previous: 596604bd6d1e694de96ccd27f82adc72e0495f9ef2575fce022f0cde22168ede
hash: 4328eabf76d02586064be5d3c40fcbe3a2e6fadd77d794f455542e18251b73b0
...
---
entry: 135
time: 2027-01-04T13:51:28Z
kind: action
body:
  name: saved_model
  about: Saving the recogniser
  value:
    label: soil_class
    method: committee
    samples: 126
    balanced_accuracy: 0.939488784559
  action: recognition.save
  inputs:
    classifier: trained
    study: study
    method: committee
    policy: policy
    performance: result
    today: '2027-01-04'
    names: 126 rows
  uses: [trained, study, method, policy, result, today, sample]
  stage: saving
digest: 96e63c237c9ca40c71b89008652569a82a0936856ae21c77adc50562a46f4870
previous: 4328eabf76d02586064be5d3c40fcbe3a2e6fadd77d794f455542e18251b73b0
hash: 27b93a14ae9f1fb1b5c578badaffb75216e33143f399f84129ad8aa9052b6dcc
...
---
entry: 136
time: 2027-01-04T13:51:28Z
kind: check
body:
  name: holds-samples
  value: true
  check: What the saved recogniser holds
  uses: [labels]
  findings:
  - level: note
    text: The saved recogniser holds the 126 training samples. Share it only as you would share the data.
  stage: saving
digest: 965c63bdc2c637b20d221678861c3cdd1d44f45ad35cc597dd3a9958e9a84b0a
previous: 27b93a14ae9f1fb1b5c578badaffb75216e33143f399f84129ad8aa9052b6dcc
hash: 6e160fd3d37eded7f37e74c7001a5b36e7b88c9ad3c4242b73b23c84812f999e
...
---
entry: 137
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: given_class
  about: The class that the file gives
  value: '126 rows: 36 Ct, 71 Ia, 19 Cr'
  formula: merged.each
  read:
    merged.each: '126 rows: 36 Ct, 71 Ia, 19 Cr'
  uses: [merged]
  stage: saving
digest: d180736c40bfd8028e601d758cded6e1cfbd58526875161d729d3e7f3676e871
previous: 6e160fd3d37eded7f37e74c7001a5b36e7b88c9ad3c4242b73b23c84812f999e
hash: da87dfbefefcd51929dda8b5ffaf37dce7be75403a04a70ffef09cea6a4201a2
...
---
entry: 138
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: is_labelled
  value: '126 rows: 126 true'
  formula: known(labels.each)
  read:
    labels.each: '126 rows: 36 Ct, 71 Ia, 19 Cr'
  uses: [labels]
  stage: saving
digest: 32d5763e6bc635a88a1da883679197e4022c64edf386eaabda08061e8d95bb62
previous: da87dfbefefcd51929dda8b5ffaf37dce7be75403a04a70ffef09cea6a4201a2
hash: ed26a748ccdf8cd6f1e275b1dee7ac925e6aceacd9b7c39aeb7b27e7ee953efc
...
---
entry: 139
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: prediction
  about: The class that Konsil names; for a labelled sample, without having seen it
  value: '126 rows: 37 Ct, 69 Ia, 20 Cr'
  formula: result.prediction if is_labelled else filled.prediction
  read:
    is_labelled: '126 rows: 126 true'
    result.prediction: '126 rows: 37 Ct, 69 Ia, 20 Cr'
  uses: [is_labelled, result]
  stage: saving
digest: bfa238c0c3c9935294d88d606dec6b8a098b0577ccd2e4c12c28f2fdf4042ee7
previous: ed26a748ccdf8cd6f1e275b1dee7ac925e6aceacd9b7c39aeb7b27e7ee953efc
hash: 5c6afc9dfec384c360fa8d809e8aac18f54742f74c8bc25b043a81159f2d5554
...
---
entry: 140
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: confidence
  about: The chance that this class is right
  value: '126 rows: from 0.5135 to 0.9975'
  formula: result.confidence if is_labelled else filled.confidence
  read:
    is_labelled: '126 rows: 126 true'
    result.confidence: '126 rows: from 0.5135 to 0.9975'
  uses: [is_labelled, result]
  stage: saving
digest: 71582c05fd526695bbdffaefcde0542080884e07aa6441ff3ec53b6fe4414cb7
previous: 5c6afc9dfec384c360fa8d809e8aac18f54742f74c8bc25b043a81159f2d5554
hash: a74231c96ae30456dab1f8cfcf93c71c6c649750fedbd0b16f9dc0ea8799c7ce
...
---
entry: 141
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: status
  value: '126 rows: 126 tested'
  formula: ('tested' if known(result.prediction) else 'not_tested') if is_labelled else 'decided' if filled.status ==
    'decided' else 'unsure' if filled.status == 'unsure' else 'tie' if filled.status == 'tie' else 'outside'
  read:
    is_labelled: '126 rows: 126 true'
    result.prediction: '126 rows: 37 Ct, 69 Ia, 20 Cr'
  uses: [is_labelled, result]
  stage: saving
digest: 102111827a992a1366f2c791ed5341ab72bcb1c0fb4b127672ef36364dccfae4
previous: a74231c96ae30456dab1f8cfcf93c71c6c649750fedbd0b16f9dc0ea8799c7ce
hash: a4b52e9ee27614251c3c10570d71f51098d683e7aec4a4a2500ec67ee9845c69
...
---
entry: 142
time: 2027-01-04T13:51:28Z
kind: value
body:
  name: reason
  about: Why a sample with no class got one, or did not
  value: '126 rows: 126 unknown'
  formula: unknown if is_labelled else filled.reason
  read:
    is_labelled: '126 rows: 126 true'
  uses: [is_labelled]
  stage: saving
digest: f510e9b8a88cee03b7e79c7ca0bd6c4a72458e2dedd8a31bff746767293674ce
previous: a4b52e9ee27614251c3c10570d71f51098d683e7aec4a4a2500ec67ee9845c69
hash: 67a23c2b05bb666d3e0b3cac578ddbbff8a3dd2500ca1d1ac54c9c015f1c354e
...
---
entry: 143
time: 2027-01-04T13:51:31Z
kind: outcome
body:
  status: concluded
  headline: soil_class can be recognised. On samples that it had not seen, the recogniser was right 94% of the time (probably
    87% to 97%), when each class counts equally. Guessing gives 33%.
  conclusions:
    given_class: '126 rows: 36 Ct, 71 Ia, 19 Cr'
    prediction: '126 rows: 37 Ct, 69 Ia, 20 Cr'
    confidence: '126 rows: from 0.5135 to 0.9975'
    status: '126 rows: 126 tested'
    reason: '126 rows: 126 unknown'
    method: committee
    balanced_accuracy: 0.939488784559
    accuracy_low: 0.873852032078
    accuracy_high: 0.970100929433
    chance: 0.333333333333
    accuracy: 0.928571428571
    commonest_accuracy: 0.563492063492
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    group_column: null
  closed_by: unattended
digest: 2dc21589c39c4de6afe7d22c5f3dd8192564af177ace0d7c4e81f869dff7a004
previous: 67a23c2b05bb666d3e0b3cac578ddbbff8a3dd2500ca1d1ac54c9c015f1c354e
hash: b22ea7d99e38c03ded924aa73a8ca12ab955bdd371093fe8050d552d7cfb49c6
...
---
entry: 144
time: 2027-01-04T13:51:31Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 367e5d509b3d867a80457c2b705f7d89b75c4e477e43b8e2c81d43bffc09086d
    results.csv: 2af0d0f0ed98bfa10febd247c83fd9ac5604abf259723cddcf55dd7da7b9f4f4
  pages:
    report.html: 07b6d880853590226f2de7358220e1d458a3aac86308d4a712b04f7cf0c20cb2
digest: f05119e936b4f5a63d50ecfb1314ffdf030fc40a08cb32b68b24e3c2016fe649
previous: b22ea7d99e38c03ded924aa73a8ca12ab955bdd371093fe8050d552d7cfb49c6
hash: 2ca76ef38763354760e5db759b1cba28a9d0e91514e5b95b9dbb6fdc77d6ed92
...
