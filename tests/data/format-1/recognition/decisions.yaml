---
entry: 1
time: 2027-01-04T14:20:39Z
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
hash: 173766287a27bc0308b7cfd3415c828c04dfd0baa64e03f65bf1f3133ebcf94c
...
---
entry: 2
time: 2027-01-04T14:20:39Z
kind: data
body:
  file: oxford.csv
  rows: 126
  columns: 22
  files:
    data/oxford.csv: e548dc25542c8e5fa61ad2a6b026829741f94b5a3bb9b6dfdade1a6e73210646
digest: a54f74685ba86eafce3c05d5050db2f1b36916fc0ccdd5295c0ffc29b9fdf31b
previous: 173766287a27bc0308b7cfd3415c828c04dfd0baa64e03f65bf1f3133ebcf94c
hash: 4acf7cddeddb4e243a6643bf6321499a7ed792d3c3f9a82caf2f0e767dc5420d
...
---
entry: 3
time: 2027-01-04T14:20:39Z
kind: stage
body:
  name: classes
  title: The classes
  number: 1
  of: 7
  about: Which column holds the classes, and whether each class has enough samples.
digest: 162532a6de5722eb4e8387d254b9828ce715a7bd3fb895bf2ef959b733fd2555
previous: 4acf7cddeddb4e243a6643bf6321499a7ed792d3c3f9a82caf2f0e767dc5420d
hash: 53d1c5022ab271314e2dcb9ba143c28662da9cd8da759a7d49ad9356c27c6b3a
...
---
entry: 4
time: 2027-01-04T14:20:39Z
kind: answer
body:
  name: label
  question: Which column holds the class that you want to recognise?
  value: soil_class
  meaning: soil_class
  by: given
  stage: classes
digest: 12a13db01085d3b7a28acf0aaadff50f3425b7908b9bf8158b5a0fe78a3b4d8b
previous: 53d1c5022ab271314e2dcb9ba143c28662da9cd8da759a7d49ad9356c27c6b3a
hash: 928fd401ae4445b1d22b46ce56dfbd2b7cd51b885c1a14936c3af614e18260bb
...
---
entry: 5
time: 2027-01-04T14:20:39Z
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
previous: 928fd401ae4445b1d22b46ce56dfbd2b7cd51b885c1a14936c3af614e18260bb
hash: a5e7c92676a1b026646b643da1b5bdb3e433d7791e622bd5a6beb0997c1fed37
...
---
entry: 6
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: most_classes
  about: Most classes that Konsil can learn
  value: 500
  source: Konsil's own default
  stage: classes
digest: 2a0acf3aa2cbefa0c5e6eade7ceef541ca339d7419bdd030077132b636c723d3
previous: a5e7c92676a1b026646b643da1b5bdb3e433d7791e622bd5a6beb0997c1fed37
hash: ca0d9905bbe6e77e2d2e00f2848cd658becbaf34299d48777bd7fe8a60f6a0af
...
---
entry: 7
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: few_levels
  about: A column with up to this many different values has few
  value: 10
  source: Konsil's own default
  stage: classes
digest: 738c74e99c047f2cd5cd6a238cfe0519ab32b886cec8e56ea2f3abc1ac439f44
previous: ca0d9905bbe6e77e2d2e00f2848cd658becbaf34299d48777bd7fe8a60f6a0af
hash: 74a6ffb77b395cc5e60115e9081db53b6a7dd61d7d7b11791ab029ba9ae160b8
...
---
entry: 8
time: 2027-01-04T14:20:39Z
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
previous: 74a6ffb77b395cc5e60115e9081db53b6a7dd61d7d7b11791ab029ba9ae160b8
hash: 5c8838d3c2e2347a070db06a1c56246861d8895cea22df91490c58f33dabb625
...
---
entry: 9
time: 2027-01-04T14:20:39Z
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
previous: 5c8838d3c2e2347a070db06a1c56246861d8895cea22df91490c58f33dabb625
hash: 1b9a62b8b5e373bf256952d11f8be6a9ed720da54b533a14c68687d0f622764a
...
---
entry: 10
time: 2027-01-04T14:20:39Z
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
previous: 1b9a62b8b5e373bf256952d11f8be6a9ed720da54b533a14c68687d0f622764a
hash: d3a69fea1d05fbd2c39deb69e691d29d0559b095127b247e2203f5e3f375a79b
...
---
entry: 11
time: 2027-01-04T14:20:39Z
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
previous: d3a69fea1d05fbd2c39deb69e691d29d0559b095127b247e2203f5e3f375a79b
hash: 8b7baa3e4294a0e2ff6aa661f2eb9148de410485f516323709d7dd029a92b775
...
---
entry: 12
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: fewest_per_class
  about: A class with fewer samples is small
  value: 5
  source: Konsil's own default
  stage: classes
digest: 5acc8183cc811eaad3283443d4d92c325e8ad075089f63612e2dc11d5dec78af
previous: 8b7baa3e4294a0e2ff6aa661f2eb9148de410485f516323709d7dd029a92b775
hash: c2b7f01135f3a7ee0413a640cca41b9ef8e72b8c27936634affbc68889b4615b
...
---
entry: 13
time: 2027-01-04T14:20:39Z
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
previous: c2b7f01135f3a7ee0413a640cca41b9ef8e72b8c27936634affbc68889b4615b
hash: 0580743d4c26bf1fe2840ecdd27b29439dad8921977d077f5f2e0a109dc41764
...
---
entry: 14
time: 2027-01-04T14:20:39Z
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
previous: 0580743d4c26bf1fe2840ecdd27b29439dad8921977d077f5f2e0a109dc41764
hash: 43a4720ce67649e9e21a46326100d3997de02fca1bf67bac8428f259e70adb35
...
---
entry: 15
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: no_class_words
  about: Labels which say that the class is not known
  value: ['?', '??', '???', unknown, Unknown, UNKNOWN, unlabelled, unlabeled]
  source: Konsil's own default
  stage: classes
digest: dda5175e702a8c62d9d0250c2c40eeba5600bf6af162581f1d1f9eb684caebaf
previous: 43a4720ce67649e9e21a46326100d3997de02fca1bf67bac8428f259e70adb35
hash: 0b7e2895082cd181dd648ea20642b92e79b489aee7547374748d9ae5e4333883
...
---
entry: 16
time: 2027-01-04T14:20:39Z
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
previous: 0b7e2895082cd181dd648ea20642b92e79b489aee7547374748d9ae5e4333883
hash: c1ffd50b8a3694673ea24b24124b11110ca56feab992d1c15eac2c6a9f99c7ff
...
---
entry: 17
time: 2027-01-04T14:20:39Z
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
previous: c1ffd50b8a3694673ea24b24124b11110ca56feab992d1c15eac2c6a9f99c7ff
hash: 24418b751b05ed92637289ebd92e45718ae8708d8104b7bdb283cab47dae8f25
...
---
entry: 18
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: fewest_samples
  about: Fewest labelled samples for any recogniser
  value: 10
  source: Konsil's own default
  stage: classes
digest: 7f8d01aafbe7390d7f9f43fed74c41826f534fd7570e06adc2cd228ff8f2b36b
previous: 24418b751b05ed92637289ebd92e45718ae8708d8104b7bdb283cab47dae8f25
hash: 392b2916064b51b02465a3533fa1baaef34c417d149f636e221a672a909aa792
...
---
entry: 19
time: 2027-01-04T14:20:39Z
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
previous: 392b2916064b51b02465a3533fa1baaef34c417d149f636e221a672a909aa792
hash: e4a1120a8d76fc07c792581951e756c1175916373f0f22ba612e56eaf100b394
...
---
entry: 20
time: 2027-01-04T14:20:39Z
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
previous: e4a1120a8d76fc07c792581951e756c1175916373f0f22ba612e56eaf100b394
hash: dbd1e711b75734ee0db1dcfcd1bf6261986ec07d3c6a6525f82789c8b0f054ca
...
---
entry: 21
time: 2027-01-04T14:20:39Z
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
previous: dbd1e711b75734ee0db1dcfcd1bf6261986ec07d3c6a6525f82789c8b0f054ca
hash: 71ddf1f11cc733ca355035f10ca32bfab2ce4a66c0e2a9395044b445f2db41e9
...
---
entry: 22
time: 2027-01-04T14:20:39Z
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
previous: 71ddf1f11cc733ca355035f10ca32bfab2ce4a66c0e2a9395044b445f2db41e9
hash: 4efc08375e74ccab817252495ccbc4f3c74b36cccebd7342b2f1ee4d6d95e1fc
...
---
entry: 23
time: 2027-01-04T14:20:39Z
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
previous: 4efc08375e74ccab817252495ccbc4f3c74b36cccebd7342b2f1ee4d6d95e1fc
hash: 9d0a7f39a86dc81189d341f8610b008a98964f585e2fc298dd9429e59c487bc9
...
---
entry: 24
time: 2027-01-04T14:20:39Z
kind: stage
body:
  name: features
  title: The features
  number: 2
  of: 7
  about: Which columns to learn from, and which rows belong together.
digest: f6b49499c039f677d6424fee0392f133cd8d7e9331256c5e93a23bc53a951918
previous: 9d0a7f39a86dc81189d341f8610b008a98964f585e2fc298dd9429e59c487bc9
hash: d786c327d13d30a1742542e6bc67f7daaae20dd9661b94d7ca89253406299e41
...
---
entry: 25
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: identifier_share
  about: Text that differs in more than this share of the rows is an identifier
  value: 0.5
  source: Konsil's own default
  stage: features
digest: 15b5f908c5830f90f8cc2b4bff61a5cedab669fd062a8b61ed668705e5488e1b
previous: d786c327d13d30a1742542e6bc67f7daaae20dd9661b94d7ca89253406299e41
hash: ab870510c181a78ddd34ff01a82a7d2c844e7c28659c8d3580158b02c3821b87
...
---
entry: 26
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: identifier_names
  about: Column names that point to an identifier
  value: [id, '*_id', id_*, 'no', nr, name, sample, sample_no, sample_nr, lab_no, lab_nr, specimen]
  source: Konsil's own default
  stage: features
digest: 521627841978dfac2fef1f7ba7bac1e7c62c06334984bb80d900875568afc486
previous: ab870510c181a78ddd34ff01a82a7d2c844e7c28659c8d3580158b02c3821b87
hash: 56c3808d0f5cef1a1c6c2d1c82dafb9f1487cc9e9856cb236ff8ff878e588619
...
---
entry: 27
time: 2027-01-04T14:20:39Z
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
previous: 56c3808d0f5cef1a1c6c2d1c82dafb9f1487cc9e9856cb236ff8ff878e588619
hash: a3264b5fbd168fa62233b33f0c94e7a38dd1a774ad649a578db3199227d93106
...
---
entry: 28
time: 2027-01-04T14:20:39Z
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
previous: a3264b5fbd168fa62233b33f0c94e7a38dd1a774ad649a578db3199227d93106
hash: ec1d39fa2f3698f1de182cdebcc8c57825a5c4bdb3ab6786824472df82ecea73
...
---
entry: 29
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: most_empty
  about: Largest share of empty cells in a feature
  value: 0.5
  source: Konsil's own default
  stage: features
digest: f47f3d54044f1f6c42fbaf3c4fe24b587f28be34da6a69c8e678d815813fb970
previous: ec1d39fa2f3698f1de182cdebcc8c57825a5c4bdb3ab6786824472df82ecea73
hash: e94c7b160ee15abb9f942b8991ce6234626464c603e2bfb6cb023b8fffc49ade
...
---
entry: 30
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: place_names
  about: Column names that point to map coordinates
  value: [x, y, lat, latitude, lon, long, longitude, easting, northing]
  source: Konsil's own default
  stage: features
digest: 755816adc54bf93542b81b2becc85fde2f9208779061ef2167bacf979e79e63f
previous: e94c7b160ee15abb9f942b8991ce6234626464c603e2bfb6cb023b8fffc49ade
hash: 47c2b5522890aacf5435a612f82f475149e8780cad261e25b8892a82e740b107
...
---
entry: 31
time: 2027-01-04T14:20:39Z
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
previous: 47c2b5522890aacf5435a612f82f475149e8780cad261e25b8892a82e740b107
hash: 732242bc5d3fc9b3a755f3461640147bbae27254a94027d6bc625cd5da637d1c
...
---
entry: 32
time: 2027-01-04T14:20:39Z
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
previous: 732242bc5d3fc9b3a755f3461640147bbae27254a94027d6bc625cd5da637d1c
hash: 21fb3370eebda60215194f374640028f96e62bf28488513178e17260dcbc34aa
...
---
entry: 33
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: group_likeness
  about: Rows belong together if they are this alike, from 0 for any rows to 1 for copies
  value: 0.5
  source: Konsil's own default
  stage: features
digest: c5b6f41860d3ab8e254fe33a21b5b8eb40c30a3cd32730ab94afec7b492184a3
previous: 21fb3370eebda60215194f374640028f96e62bf28488513178e17260dcbc34aa
hash: acfe917ce7f22bf1833e2d42748577b0dc7091dc33c317b13384b360ff0470b9
...
---
entry: 34
time: 2027-01-04T14:20:39Z
kind: parameter
body:
  name: fewest_groups
  about: Konsil advises to test by groups only if there are this many
  value: 5
  source: Konsil's own default
  stage: features
digest: 9c6fa61d86b5541f6423ed7c571f335c13807161f541ac234abdf948e921a5bf
previous: acfe917ce7f22bf1833e2d42748577b0dc7091dc33c317b13384b360ff0470b9
hash: 1c28f28e5e26b1b08829b1ad387aec4e6b723e6d615fc39389c94711342633e0
...
---
entry: 35
time: 2027-01-04T14:20:39Z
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
previous: 1c28f28e5e26b1b08829b1ad387aec4e6b723e6d615fc39389c94711342633e0
hash: 0cbcfda42df15323025b866da9e20527466df0b198781b9eb5b312b24f54599a
...
---
entry: 36
time: 2027-01-04T14:20:39Z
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
previous: 0cbcfda42df15323025b866da9e20527466df0b198781b9eb5b312b24f54599a
hash: 75026d8fce467db0c3a0a1b2135500606505d0175dcfe7bdc22529ec65041bb5
...
---
entry: 37
time: 2027-01-04T14:20:39Z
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
previous: 75026d8fce467db0c3a0a1b2135500606505d0175dcfe7bdc22529ec65041bb5
hash: de5270d703273f8e77fc9f6d48eb46830e7cbe7dda810cd370c11f8df30b2831
...
---
entry: 38
time: 2027-01-04T14:20:39Z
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
previous: de5270d703273f8e77fc9f6d48eb46830e7cbe7dda810cd370c11f8df30b2831
hash: 809f8d0ce9e2554c24835426c888d842585b52d201b2c4ea2cc5b28f9f672c4d
...
---
entry: 39
time: 2027-01-04T14:20:39Z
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
previous: 809f8d0ce9e2554c24835426c888d842585b52d201b2c4ea2cc5b28f9f672c4d
hash: 313bc2df0edb9fbb15323fc3cc7c54e13106713cedeb3a5ecf5428a9330e04cf
...
---
entry: 40
time: 2027-01-04T14:20:39Z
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
previous: 313bc2df0edb9fbb15323fc3cc7c54e13106713cedeb3a5ecf5428a9330e04cf
hash: fa821828eab3e8a88e0403f9e449f1f13b7ce2ac3960a986243d83c8d8ca2479
...
---
entry: 41
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: giveaway_score
  about: A column that reaches this balanced accuracy alone may give the class away
  value: 0.98
  source: Konsil's own default
  stage: features
digest: 01f28a6fde12eb51a51993cdc62c9038d1bf095566522bdbcab6001f8ca5face
previous: fa821828eab3e8a88e0403f9e449f1f13b7ce2ac3960a986243d83c8d8ca2479
hash: 62bb312aaf3dd836c9c7d5bfed727a0e89cfe8b3c43d223c58baf587106313f0
...
---
entry: 42
time: 2027-01-04T14:20:40Z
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
previous: 62bb312aaf3dd836c9c7d5bfed727a0e89cfe8b3c43d223c58baf587106313f0
hash: fa0713571a4b4f43c6b695f6d24ef566bf7bb0fe5093084d243a327b88ae881a
...
---
entry: 43
time: 2027-01-04T14:20:40Z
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
previous: fa0713571a4b4f43c6b695f6d24ef566bf7bb0fe5093084d243a327b88ae881a
hash: aa8e8056da1aab12d8a9b5f4cd25794c440ecdbab54dcfc16be016efbd3a75d4
...
---
entry: 44
time: 2027-01-04T14:20:40Z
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
previous: aa8e8056da1aab12d8a9b5f4cd25794c440ecdbab54dcfc16be016efbd3a75d4
hash: b2da94c3a7a3beaab7b1eea6cbb1b1c232b13c1b8319e195536b98490fb4d57f
...
---
entry: 45
time: 2027-01-04T14:20:40Z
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
previous: b2da94c3a7a3beaab7b1eea6cbb1b1c232b13c1b8319e195536b98490fb4d57f
hash: 4e3bdec3043cdfd17dcf87e2513f256041784cb409011944a065fd417fdbe2c3
...
---
entry: 46
time: 2027-01-04T14:20:40Z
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
previous: 4e3bdec3043cdfd17dcf87e2513f256041784cb409011944a065fd417fdbe2c3
hash: 4c7b11449f93d13548477783dffff77502494cf175d291c82c9a9b894f9541da
...
---
entry: 47
time: 2027-01-04T14:20:40Z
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
previous: 4c7b11449f93d13548477783dffff77502494cf175d291c82c9a9b894f9541da
hash: a6471c4431cb85ba4fddbdc37ced6a0e6630a12b3bfaa5844f3a241614c14e63
...
---
entry: 48
time: 2027-01-04T14:20:40Z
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
previous: a6471c4431cb85ba4fddbdc37ced6a0e6630a12b3bfaa5844f3a241614c14e63
hash: e90a7de0b1d6b8d3fe2cb798f81d0e1c88ee7a12d1146945e5742af2d1ba1064
...
---
entry: 49
time: 2027-01-04T14:20:40Z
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
previous: e90a7de0b1d6b8d3fe2cb798f81d0e1c88ee7a12d1146945e5742af2d1ba1064
hash: d2f575ba2ae1190f32262c04a8854f47c90624d7ced673ff1e9c3ba3c2935af3
...
---
entry: 50
time: 2027-01-04T14:20:40Z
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
previous: d2f575ba2ae1190f32262c04a8854f47c90624d7ced673ff1e9c3ba3c2935af3
hash: 8b699b9b8212169451cd029e78478ea5e393696ff393f3efaaceece6a9c5e7f9
...
---
entry: 51
time: 2027-01-04T14:20:40Z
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
previous: 8b699b9b8212169451cd029e78478ea5e393696ff393f3efaaceece6a9c5e7f9
hash: 5be447db764e0deebcf10fb0392ba722d32c7f2286f01a8aeecbc99a36164eca
...
---
entry: 52
time: 2027-01-04T14:20:40Z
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
previous: 5be447db764e0deebcf10fb0392ba722d32c7f2286f01a8aeecbc99a36164eca
hash: 24c09cbf85892cf739f4b574f0e4eaac3345f9b3a3b4a1345a6e29d967f7ace4
...
---
entry: 53
time: 2027-01-04T14:20:40Z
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
previous: 24c09cbf85892cf739f4b574f0e4eaac3345f9b3a3b4a1345a6e29d967f7ace4
hash: 6ffca9cb3b6f999dcd0ecf17b5eefd31661674ad828e8bb5ebaa571dd3ceb444
...
---
entry: 54
time: 2027-01-04T14:20:40Z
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
previous: 6ffca9cb3b6f999dcd0ecf17b5eefd31661674ad828e8bb5ebaa571dd3ceb444
hash: bea1dc7f34b085353978b997e67c054acf685923027b432f8e01b7fbf719e52a
...
---
entry: 55
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: strong_score
  about: So may one that reaches this, if it sorts all the known samples without error or stands far above the others
  value: 0.9
  source: Konsil's own default
  stage: features
digest: 37c40f936d7afb3ff31d600aab2c8cf8673a59ebd8d9df192e4f2997f24b58c1
previous: bea1dc7f34b085353978b997e67c054acf685923027b432f8e01b7fbf719e52a
hash: 810cf41db794b3bf07a4605559198f356bad823b61125649ec3e549cce42cec7
...
---
entry: 56
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: strong_lead
  about: A column stands far above the others if they all stay this much under that accuracy
  value: 0.15
  source: Konsil's own default
  stage: features
digest: 65fee53cb085f9eb387fd4daaa0ae5cdfa960925bf593062ce9a08f78d2a5e28
previous: 810cf41db794b3bf07a4605559198f356bad823b61125649ec3e549cce42cec7
hash: 99a2f801504a33487c967bf7a423a8812748e68502d5b4791d86eda61247e820
...
---
entry: 57
time: 2027-01-04T14:20:40Z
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
previous: 99a2f801504a33487c967bf7a423a8812748e68502d5b4791d86eda61247e820
hash: 20140d58cfc38e8c9c710e4b604750859a066f5a8c8700520b35d23ef83a8a35
...
---
entry: 58
time: 2027-01-04T14:20:40Z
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
previous: 20140d58cfc38e8c9c710e4b604750859a066f5a8c8700520b35d23ef83a8a35
hash: 30c3f5ae43ed53e0bdae9582f95f91bc748c2a86bec86e978773835de68d78f0
...
---
entry: 59
time: 2027-01-04T14:20:40Z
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
previous: 30c3f5ae43ed53e0bdae9582f95f91bc748c2a86bec86e978773835de68d78f0
hash: 9ba8fe42779a7c732867d81761eeb4ce41dacb3fad77380723a9a5adeb959f11
...
---
entry: 60
time: 2027-01-04T14:20:40Z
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
previous: 9ba8fe42779a7c732867d81761eeb4ce41dacb3fad77380723a9a5adeb959f11
hash: 50a5aad0eb07ba17f0de13f73f275fa7571a325be3374ba2817273d2651c7655
...
---
entry: 61
time: 2027-01-04T14:20:40Z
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
previous: 50a5aad0eb07ba17f0de13f73f275fa7571a325be3374ba2817273d2651c7655
hash: fa1b4d3b28b1382a569452edd32b5ba8492583b79d09703ee9a0936a44536749
...
---
entry: 62
time: 2027-01-04T14:20:40Z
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
previous: fa1b4d3b28b1382a569452edd32b5ba8492583b79d09703ee9a0936a44536749
hash: 4a2587ccc3fa139b4ac278ca42fd626aac9eebd9c478f8bda754895f90ba4e92
...
---
entry: 63
time: 2027-01-04T14:20:40Z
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
previous: 4a2587ccc3fa139b4ac278ca42fd626aac9eebd9c478f8bda754895f90ba4e92
hash: f56ec329f096cf4ff189feab60faa7efb65e67eb36315083a7123f27ba6d6c5a
...
---
entry: 64
time: 2027-01-04T14:20:40Z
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
previous: f56ec329f096cf4ff189feab60faa7efb65e67eb36315083a7123f27ba6d6c5a
hash: f959b8e68c27c4c4ad24118573c1220027b14c4cd32ce75f5a39f9d17a85973d
...
---
entry: 65
time: 2027-01-04T14:20:40Z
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
previous: f959b8e68c27c4c4ad24118573c1220027b14c4cd32ce75f5a39f9d17a85973d
hash: 8670ed20e37816fc1d9f64a644175f448377cf811e79587fd42b5d2d52a232ef
...
---
entry: 66
time: 2027-01-04T14:20:40Z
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
previous: 8670ed20e37816fc1d9f64a644175f448377cf811e79587fd42b5d2d52a232ef
hash: 0562f2e994974d2a65314bda060ce7f098785ed2cc0f2d16fb52bd0333850c2a
...
---
entry: 67
time: 2027-01-04T14:20:40Z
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
previous: 0562f2e994974d2a65314bda060ce7f098785ed2cc0f2d16fb52bd0333850c2a
hash: 832a688f70a25fd4826ab615ebb38d466a3dec138bfd759e52ec33998151f757
...
---
entry: 68
time: 2027-01-04T14:20:40Z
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
previous: 832a688f70a25fd4826ab615ebb38d466a3dec138bfd759e52ec33998151f757
hash: 95301dc0bdb175f20322af4bd3bcb053402424d8d78e74bea83ff0abf99aefb8
...
---
entry: 69
time: 2027-01-04T14:20:40Z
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
previous: 95301dc0bdb175f20322af4bd3bcb053402424d8d78e74bea83ff0abf99aefb8
hash: 2371a0848076a37bfa70c5b2a578ff0a02e6c6da8a6fcabebb352de1c5ccaef7
...
---
entry: 70
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: far_distance
  about: A value is suspect if it lies over this many robust standard deviations from the median
  value: 30
  source: Konsil's own default
  stage: features
digest: 395e3ada652e7e7358fa34d80950b308443b97234207b4aae58f0838394a0244
previous: 2371a0848076a37bfa70c5b2a578ff0a02e6c6da8a6fcabebb352de1c5ccaef7
hash: 63106a8b0ba0124b2f681b22670e02a71b309c098a695569c8347f9677a36566
...
---
entry: 71
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: skew_limit
  about: For that, a positive column with a larger skewness is judged on the log scale
  value: 1
  source: Konsil's own default
  stage: features
digest: a6774a69a93a1ef5882a786e91b03a4099d4cd034a7f7b1311bbfd17374083f6
previous: 63106a8b0ba0124b2f681b22670e02a71b309c098a695569c8347f9677a36566
hash: 3e879dd516b549df1a4e133218e40a95bc170f7cbd6b9c9c5a29f945709c5aa6
...
---
entry: 72
time: 2027-01-04T14:20:40Z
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
previous: 3e879dd516b549df1a4e133218e40a95bc170f7cbd6b9c9c5a29f945709c5aa6
hash: 02bce05b07896fe4796c88aa587e069b0c6ce7eef70109aa41e041e36261987e
...
---
entry: 73
time: 2027-01-04T14:20:40Z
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
previous: 02bce05b07896fe4796c88aa587e069b0c6ce7eef70109aa41e041e36261987e
hash: ed325a7e5fefc30f8c27f3018c2744e2c92485631938a05e22002d1e11a92e53
...
---
entry: 74
time: 2027-01-04T14:20:40Z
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
previous: ed325a7e5fefc30f8c27f3018c2744e2c92485631938a05e22002d1e11a92e53
hash: e135da74903b2793401ecc19595ade5355fb5f510837f0091d61cb16d770c9a6
...
---
entry: 75
time: 2027-01-04T14:20:40Z
kind: stage
body:
  name: compactness
  title: Do like samples share a class?
  number: 3
  of: 7
  about: Every method here assumes that they do.
digest: f675c1ae46a80673bb6423704f3aaec561128d0ac390c8ebb92a39475b4465f2
previous: e135da74903b2793401ecc19595ade5355fb5f510837f0091d61cb16d770c9a6
hash: 09fb2aa9ae7604a06ec43a37415cfce5b924b3d218fff1d0dd465130dca07d58
...
---
entry: 76
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: shuffles
  about: Number of times that the classes are shuffled
  value: 199
  source: Konsil's own default
  stage: compactness
digest: 721aa32c615e4687f7b3490d4feb400e8a9d8bb4fa5695cfd84796d231dd1684
previous: 09fb2aa9ae7604a06ec43a37415cfce5b924b3d218fff1d0dd465130dca07d58
hash: f420c4a37a09b0d319ba5222b583b6fd31140953b8380bdfc0c9a23d3646e560
...
---
entry: 77
time: 2027-01-04T14:20:40Z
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
previous: f420c4a37a09b0d319ba5222b583b6fd31140953b8380bdfc0c9a23d3646e560
hash: bb9c00f62708a07d580f2a1cde60573f99191a9519e6c774807cc0994208765e
...
---
entry: 78
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: significance
  about: A test fails when its p-value is over this
  value: 0.05
  source: Konsil's own default
  stage: compactness
digest: c3334ba9c9097f05cba5f8fb400b8164a6afc8350823489c7a4308d2f3d50337
previous: bb9c00f62708a07d580f2a1cde60573f99191a9519e6c774807cc0994208765e
hash: 7d55d52d9e83be0ddacfd2b5bcb44df83b2229daf365fa4f15b7dc1fb6e9bd93
...
---
entry: 79
time: 2027-01-04T14:20:40Z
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
previous: 7d55d52d9e83be0ddacfd2b5bcb44df83b2229daf365fa4f15b7dc1fb6e9bd93
hash: 36babb7f37b422d61b48bd9070b3984f8f988f2faf25a2a82d0dbcef84620dcb
...
---
entry: 80
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: large_overlap
  about: Two classes overlap if this share of their samples lies nearest to the other class
  value: 0.2
  source: Konsil's own default
  stage: compactness
digest: 1b2f5497554ee1897e1e6d2126a108e59af1518f0b080666869c7bca1bbc2a5f
previous: 36babb7f37b422d61b48bd9070b3984f8f988f2faf25a2a82d0dbcef84620dcb
hash: f30969c820e057c71fd1e983ba66c183b3f04a7a5949ea69d54c1c57b5465a40
...
---
entry: 81
time: 2027-01-04T14:20:40Z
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
previous: f30969c820e057c71fd1e983ba66c183b3f04a7a5949ea69d54c1c57b5465a40
hash: 22e5efad48e8bde661203017769bf5809ef8d2ea582bbe79fe5aa85bab802da4
...
---
entry: 82
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: pairs_listed
  about: Pairs in a list of classes that overlap
  value: 5
  source: Konsil's own default
  stage: compactness
digest: ad251a11be4224470a9301d820de7616e0d18c16be2619a63392b3371b3170c9
previous: 22e5efad48e8bde661203017769bf5809ef8d2ea582bbe79fe5aa85bab802da4
hash: 4db6ea71041acf370ac83a3511255e92e4635db13ddba607bbecee5e36a76b20
...
---
entry: 83
time: 2027-01-04T14:20:40Z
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
previous: 4db6ea71041acf370ac83a3511255e92e4635db13ddba607bbecee5e36a76b20
hash: 910d534c9ae45ae54b056f5a9fe59c56797aa344dcc9685b02343df9d6b24195
...
---
entry: 84
time: 2027-01-04T14:20:40Z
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
previous: 910d534c9ae45ae54b056f5a9fe59c56797aa344dcc9685b02343df9d6b24195
hash: e13f96bff06fe12c65f1d5ae7e89477a9a59e680fcb71a9ffbb337a21a2f85fd
...
---
entry: 85
time: 2027-01-04T14:20:40Z
kind: stage
body:
  name: use
  title: How it will be used
  number: 4
  of: 7
  about: How common each class is, what an error costs, and when Konsil should decline.
digest: c55e7427c1a0b97fae7503c066f4bb5f302192a6255695183595f7ed0e2a71fc
previous: e13f96bff06fe12c65f1d5ae7e89477a9a59e680fcb71a9ffbb337a21a2f85fd
hash: fa8d7785cde5841a952365f493526b645cbf8af9abe3d8a86baaaf1674126417
...
---
entry: 86
time: 2027-01-04T14:20:40Z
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
previous: fa8d7785cde5841a952365f493526b645cbf8af9abe3d8a86baaaf1674126417
hash: e9813032d55e52188d2b70b4366428cc54ef91785a1afb7ab39c9698e62e6f2d
...
---
entry: 87
time: 2027-01-04T14:20:40Z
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
previous: e9813032d55e52188d2b70b4366428cc54ef91785a1afb7ab39c9698e62e6f2d
hash: 5c363160da02e0ff26057be55b868e73cb782ca513f51764052b02f801eaa998
...
---
entry: 88
time: 2027-01-04T14:20:40Z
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
previous: 5c363160da02e0ff26057be55b868e73cb782ca513f51764052b02f801eaa998
hash: 8dd8ccda6b5c712a5ce0c26f57125d142d141721a8a97ab349211f63c5619f43
...
---
entry: 89
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: max_novelty
  about: A sample is declined if it lies over this many usual distances from every known one
  value: 1.5
  source: Konsil's own default
  stage: use
digest: 34a5abf2420fc2bc5edf5d55645ab50531cf0a90f66ea8f96523e2a41fda333f
previous: 8dd8ccda6b5c712a5ce0c26f57125d142d141721a8a97ab349211f63c5619f43
hash: f0cb9c0b378c0c585c7980bc95e01ddb06d68a2108f21315debaf0f652e3975e
...
---
entry: 90
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: max_missing
  about: A sample is declined if over this share of its features are not known
  value: 0.5
  source: Konsil's own default
  stage: use
digest: f5c9239d371485f50330eec964cd3fbfe41dc2cde34e62be846125ab2b35e482
previous: f0cb9c0b378c0c585c7980bc95e01ddb06d68a2108f21315debaf0f652e3975e
hash: 3b8ef483166f161f3c2cc7bcd967a724162d468751d2375f9577719b8fe16de0
...
---
entry: 91
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: usual_distance
  about: The usual distance to the nearest known sample is the one that this share of them keep within
  value: 0.99
  source: Konsil's own default
  stage: use
digest: c8ad03127a8511d2a6f9eb6eea9612aed4b4129a0f0f923e3f8a7ac33579e39d
previous: 3b8ef483166f161f3c2cc7bcd967a724162d468751d2375f9577719b8fe16de0
hash: 9e450182dcac83db21f17b888df85d163da9c469002e07b8d85ccf48ab46d2c4
...
---
entry: 92
time: 2027-01-04T14:20:40Z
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
previous: 9e450182dcac83db21f17b888df85d163da9c469002e07b8d85ccf48ab46d2c4
hash: 69dedc9d1f7314c9ef842efb31cb78f578ea30c964e3907f8e07100becd9d172
...
---
entry: 93
time: 2027-01-04T14:20:40Z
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
previous: 69dedc9d1f7314c9ef842efb31cb78f578ea30c964e3907f8e07100becd9d172
hash: ff78d7b356ed8d69631f87d7bbe5fe8e6002195e3e2ece3f4a5a72b142d991d9
...
---
entry: 94
time: 2027-01-04T14:20:40Z
kind: stage
body:
  name: testing
  title: The test
  number: 5
  of: 7
  about: Each method names the class of samples that it has not seen.
digest: 51677f117e4418e85ae209c6a660561fd8942b86651e1314fbfe8b72d4b9826a
previous: ff78d7b356ed8d69631f87d7bbe5fe8e6002195e3e2ece3f4a5a72b142d991d9
hash: 868e5698671403a4c960b7bcd566fe3ae1bad536be5bd148bf274f5abb5a8887
...
---
entry: 95
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: folds
  about: Number of parts into which the samples are split for the test
  value: 5
  source: Konsil's own default
  stage: testing
digest: 8c353c49733ec3f27747fc1a20fbe128ef34d528f45915c4e7f5f02c3017406b
previous: 868e5698671403a4c960b7bcd566fe3ae1bad536be5bd148bf274f5abb5a8887
hash: e9a9f4dd34e24c571f557286e183b1b32140ac3b42ac99998f0012cd968647b8
...
---
entry: 96
time: 2027-01-04T14:20:40Z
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
previous: e9a9f4dd34e24c571f557286e183b1b32140ac3b42ac99998f0012cd968647b8
hash: f3394b09e4091f09338ec276d2e42769dc9d7cdad4a259300d0e917fe9d3f772
...
---
entry: 97
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: strict_level
  about: Level at which one family must beat the committee, and at which a doubtful recogniser must beat guessing
  value: 0.99
  source: Konsil's own default
  stage: testing
digest: 099f21a8ca85bae7b20a9d848bda7927d56e3f0bfde541fa0c541f695d1fe91d
previous: f3394b09e4091f09338ec276d2e42769dc9d7cdad4a259300d0e917fe9d3f772
hash: 1334a4bb771c007e722fcc616b65311b9a7ad74f9d53ab170f87be471b1cb2fe
...
---
entry: 98
time: 2027-01-04T14:20:40Z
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
previous: 1334a4bb771c007e722fcc616b65311b9a7ad74f9d53ab170f87be471b1cb2fe
hash: 84e5b07313a6d7fd5a348609a5cfc71169be632ed2fe1ef2e1388059684b5a1b
...
---
entry: 99
time: 2027-01-04T14:20:40Z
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
previous: 84e5b07313a6d7fd5a348609a5cfc71169be632ed2fe1ef2e1388059684b5a1b
hash: d0dc778955e618ed5b479e2ab25c6a51a13b27a2d590712095151628b45bd3dd
...
---
entry: 100
time: 2027-01-04T14:20:40Z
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
previous: d0dc778955e618ed5b479e2ab25c6a51a13b27a2d590712095151628b45bd3dd
hash: dc7ab42e4c65dbf1f5e5dafbcf13a645fad79e5440d017941fc7321865b1bc4a
...
---
entry: 101
time: 2027-01-04T14:20:40Z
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
previous: dc7ab42e4c65dbf1f5e5dafbcf13a645fad79e5440d017941fc7321865b1bc4a
hash: 9079ed3bd22aa324e4b59681b243a014888c61ac66692be1e15e716a01d9c9b7
...
---
entry: 102
time: 2027-01-04T14:20:40Z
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
previous: 9079ed3bd22aa324e4b59681b243a014888c61ac66692be1e15e716a01d9c9b7
hash: 7873eff11c83cf9019ac23e750f4f56cf60700cde295b45bddfb599cda517e1e
...
---
entry: 103
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: interval_level
  about: Level of the interval for the accuracy
  value: 0.95
  source: Konsil's own default
  stage: testing
digest: 81295664b6ce27d7445f3143d10c23eb254880f558cab341922e70f747615ce3
previous: 7873eff11c83cf9019ac23e750f4f56cf60700cde295b45bddfb599cda517e1e
hash: e1903d5e1ddce79137a7ef0333c433627fbfd5d8717401e10300861b75a7b4d2
...
---
entry: 104
time: 2027-01-04T14:20:40Z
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
previous: e1903d5e1ddce79137a7ef0333c433627fbfd5d8717401e10300861b75a7b4d2
hash: 2659776130e013de3b850a13512a788b73b5697ecb036cab986c999ed6edcb1e
...
---
entry: 105
time: 2027-01-04T14:20:40Z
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
previous: 2659776130e013de3b850a13512a788b73b5697ecb036cab986c999ed6edcb1e
hash: 73e774396fc01a932a2b72a5c028839bdd3dd899148fd18535af4188e2873257
...
---
entry: 106
time: 2027-01-04T14:20:40Z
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
previous: 73e774396fc01a932a2b72a5c028839bdd3dd899148fd18535af4188e2873257
hash: d383b55c97fc3ed81cfdba35221f58525c082d37373272c2973b4c62e30156c7
...
---
entry: 107
time: 2027-01-04T14:20:40Z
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
previous: d383b55c97fc3ed81cfdba35221f58525c082d37373272c2973b4c62e30156c7
hash: 35de540a582e4659a2df7609694c2177ed59abcdc28e893dec03bd8a82145bc3
...
---
entry: 108
time: 2027-01-04T14:20:40Z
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
previous: 35de540a582e4659a2df7609694c2177ed59abcdc28e893dec03bd8a82145bc3
hash: 77e5436ba2955a8bee606d9e5d8b04f058d9073c9c96ed290a0b5f356b5f1c18
...
---
entry: 109
time: 2027-01-04T14:20:40Z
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
previous: 77e5436ba2955a8bee606d9e5d8b04f058d9073c9c96ed290a0b5f356b5f1c18
hash: 0e9e71bc3a37ce2fc0aac501ca8735616fbeee5827246aabb95f0d1d5725d75a
...
---
entry: 110
time: 2027-01-04T14:20:40Z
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
previous: 0e9e71bc3a37ce2fc0aac501ca8735616fbeee5827246aabb95f0d1d5725d75a
hash: a8f37f1c835766574252db3b4f7b6d116740f64ea5346972d6f65c40436893a2
...
---
entry: 111
time: 2027-01-04T14:20:40Z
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
previous: a8f37f1c835766574252db3b4f7b6d116740f64ea5346972d6f65c40436893a2
hash: 7ea663292ffeed168751a41ac8a088e115c25da04317f2e0a0a5776031aab090
...
---
entry: 112
time: 2027-01-04T14:20:40Z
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
previous: 7ea663292ffeed168751a41ac8a088e115c25da04317f2e0a0a5776031aab090
hash: e421ce2ad219cd20f36cbf9c3e45bff406a32a3a62bb5a6b182a2da912e4ea6b
...
---
entry: 113
time: 2027-01-04T14:20:40Z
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
previous: e421ce2ad219cd20f36cbf9c3e45bff406a32a3a62bb5a6b182a2da912e4ea6b
hash: e526c2efcb1feeed232c27861c57446811b15244ecfca600cca7597ad743fe73
...
---
entry: 114
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: wide_interval
  about: An interval for the accuracy is wide if it spans more than this
  value: 0.25
  source: Konsil's own default
  stage: testing
digest: a454387b1b73f9781761424a71cd1428c6c015fd8e9b0d25892c70e1a33ef41c
previous: e526c2efcb1feeed232c27861c57446811b15244ecfca600cca7597ad743fe73
hash: e011cdba2c7fff128060ae9161598683d7a4ee3d23541de926e6aae02afae2ca
...
---
entry: 115
time: 2027-01-04T14:20:40Z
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
previous: e011cdba2c7fff128060ae9161598683d7a4ee3d23541de926e6aae02afae2ca
hash: 558610155c561cd2c091b8f794cd1e54af4063d78a3e1f4824af5cce77a7b724
...
---
entry: 116
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: samples_listed
  about: Samples or classes in a list of those to check or to label
  value: 10
  source: Konsil's own default
  stage: testing
digest: 63eb8fe68efbfcd96a6a9669a785cea68ddf30c315f39c189e79ee0553606e80
previous: 558610155c561cd2c091b8f794cd1e54af4063d78a3e1f4824af5cce77a7b724
hash: c1a972b74b5b51ffa76297be05bcf178913e41b56c6dd857d980edffb9558f67
...
---
entry: 117
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: low_recall
  about: A class is poorly recognised if under this share of its samples are found
  value: 0.5
  source: Konsil's own default
  stage: testing
digest: 1f29034d35797161d36f9b0109bc23ff716dbb89ee7edfc45081b563d8a5bb18
previous: c1a972b74b5b51ffa76297be05bcf178913e41b56c6dd857d980edffb9558f67
hash: 25ac8bce58fc56155f2c1c7ab1e08fefc54b9f0a6a7aa1636fc82f41a57bc9b2
...
---
entry: 118
time: 2027-01-04T14:20:40Z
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
previous: 25ac8bce58fc56155f2c1c7ab1e08fefc54b9f0a6a7aa1636fc82f41a57bc9b2
hash: c244938e89a20c34a9ee016c3b6d14e2cbd66ddcc38e49e7a45bc5a6290714e8
...
---
entry: 119
time: 2027-01-04T14:20:40Z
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
previous: c244938e89a20c34a9ee016c3b6d14e2cbd66ddcc38e49e7a45bc5a6290714e8
hash: dfbc52c1ed391f121221a6eac55faacd8c6b94cad3e16aa0b3b0f237d8e49b0e
...
---
entry: 120
time: 2027-01-04T14:20:40Z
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
previous: dfbc52c1ed391f121221a6eac55faacd8c6b94cad3e16aa0b3b0f237d8e49b0e
hash: 5066611b1c0f52c9627c507cc3528bf499b4bb4d0f28b45d3e7a013d94fb636e
...
---
entry: 121
time: 2027-01-04T14:20:40Z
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
previous: 5066611b1c0f52c9627c507cc3528bf499b4bb4d0f28b45d3e7a013d94fb636e
hash: c4d5bb2af08bad3ab54d70690431a653f2329042a452eeb62121d2b7f22bd740
...
---
entry: 122
time: 2027-01-04T14:20:40Z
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
previous: c4d5bb2af08bad3ab54d70690431a653f2329042a452eeb62121d2b7f22bd740
hash: ee3e77f7479f189efd815e804f579f56363481e915c844c20518c24a66f5d0da
...
---
entry: 123
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: most_overconfidence
  about: Most by which the mean confidence may exceed the share of right answers
  value: 0.1
  source: Konsil's own default
  stage: testing
digest: 0faf5ca9611daa4b7651cecddc601d9cb9d47a0102d8a2db8f871de31f6666fd
previous: ee3e77f7479f189efd815e804f579f56363481e915c844c20518c24a66f5d0da
hash: 2af7f12d97ed7d6f2c2e26c3e8880b59c2890413e98132acfc57bbbacef905ea
...
---
entry: 124
time: 2027-01-04T14:20:40Z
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
previous: 2af7f12d97ed7d6f2c2e26c3e8880b59c2890413e98132acfc57bbbacef905ea
hash: df5155d6530e8a42956915372405b766d35614d7fc7399e0fe5e8e264a3166eb
...
---
entry: 125
time: 2027-01-04T14:20:40Z
kind: parameter
body:
  name: sure_mistake
  about: A label is doubted if the recogniser names another class with this confidence
  value: 0.9
  source: Konsil's own default
  stage: testing
digest: cdd74cfe9c70387a5673fa2f58f2b6c887a4a497955f3069726986858d844ad4
previous: df5155d6530e8a42956915372405b766d35614d7fc7399e0fe5e8e264a3166eb
hash: 3c753c8f1cf86724a8cbd7ba7cff59952503df867e1a289c3c9be66b3a249864
...
---
entry: 126
time: 2027-01-04T14:20:40Z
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
previous: 3c753c8f1cf86724a8cbd7ba7cff59952503df867e1a289c3c9be66b3a249864
hash: eae52f9d9f936d3e36b96ff96872a68e5cf124301b53ae77b89784ce8be3fb39
...
---
entry: 127
time: 2027-01-04T14:20:40Z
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
previous: eae52f9d9f936d3e36b96ff96872a68e5cf124301b53ae77b89784ce8be3fb39
hash: 353a3d5d64ae7fefba74b2e962ef51eca7ad2c9e0767cd60e858ed95bb81895b
...
---
entry: 128
time: 2027-01-04T14:20:40Z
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
previous: 353a3d5d64ae7fefba74b2e962ef51eca7ad2c9e0767cd60e858ed95bb81895b
hash: c60153aaaa66eedd343445fa464658cf6150b0c7e672c851c39c556dcd6cea7c
...
---
entry: 129
time: 2027-01-04T14:20:40Z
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
previous: c60153aaaa66eedd343445fa464658cf6150b0c7e672c851c39c556dcd6cea7c
hash: 91f657460df7ca72dd1fc86d33887f4a33a7f44a7b531d5e82e4e97ecfe7b532
...
---
entry: 130
time: 2027-01-04T14:20:40Z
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
previous: 91f657460df7ca72dd1fc86d33887f4a33a7f44a7b531d5e82e4e97ecfe7b532
hash: b083470bf1c920a1e648332b986e0d5055ec62fbf7243b5573f34a41fcd45b01
...
---
entry: 131
time: 2027-01-04T14:20:40Z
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
previous: b083470bf1c920a1e648332b986e0d5055ec62fbf7243b5573f34a41fcd45b01
hash: 2a9a584642848080b686fc254dd8cf3eadbc166fe4b727f5c10d44179548fa60
...
---
entry: 132
time: 2027-01-04T14:20:40Z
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
previous: 2a9a584642848080b686fc254dd8cf3eadbc166fe4b727f5c10d44179548fa60
hash: b70045e163bf0a1a8ede50facdfb56de5141409694e190521e65ebc1273273cf
...
---
entry: 133
time: 2027-01-04T14:20:40Z
kind: stage
body:
  name: saving
  title: The recogniser
  number: 6
  of: 7
  about: The chosen method learns from all the labelled samples.
digest: cd17f95a6f673134ef03db7b898a8ed26897e7d90b5ec7e8e4ef88c4774257aa
previous: b70045e163bf0a1a8ede50facdfb56de5141409694e190521e65ebc1273273cf
hash: cb3594d6175eb2a55b1fb719fdac994127db9f6798a5fa1cd6996613346cacbb
...
---
entry: 134
time: 2027-01-04T14:20:40Z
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
previous: cb3594d6175eb2a55b1fb719fdac994127db9f6798a5fa1cd6996613346cacbb
hash: 5cde139318a13c1d8dc136b1385a567036e44beb4503e471a243e9d4d1d8a2f6
...
---
entry: 135
time: 2027-01-04T14:20:40Z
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
previous: 5cde139318a13c1d8dc136b1385a567036e44beb4503e471a243e9d4d1d8a2f6
hash: 10d1c87fd67fb7855f59087b96d11a18c27782d16eaf3a242ad5541597e9ed35
...
---
entry: 136
time: 2027-01-04T14:20:40Z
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
previous: 10d1c87fd67fb7855f59087b96d11a18c27782d16eaf3a242ad5541597e9ed35
hash: 1f153fa74c292f6a886dd75b94b97649002a8bb151ab6338d8d9aa5b0766e419
...
---
entry: 137
time: 2027-01-04T14:20:40Z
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
previous: 1f153fa74c292f6a886dd75b94b97649002a8bb151ab6338d8d9aa5b0766e419
hash: dbddbcc50e2fd766b0efc64a28d3ea96c0ad408e673c90c04f67fd6fdb79230e
...
---
entry: 138
time: 2027-01-04T14:20:40Z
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
previous: dbddbcc50e2fd766b0efc64a28d3ea96c0ad408e673c90c04f67fd6fdb79230e
hash: 849e89f0f4a111b540457f2a0629da4918c205ba5318ff4e9b7fd65ad694ab93
...
---
entry: 139
time: 2027-01-04T14:20:40Z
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
previous: 849e89f0f4a111b540457f2a0629da4918c205ba5318ff4e9b7fd65ad694ab93
hash: f519d6f39c5f2d4b2e328412fa6b4edbba8c294d17ec743faf9cbe6a344065d4
...
---
entry: 140
time: 2027-01-04T14:20:40Z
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
previous: f519d6f39c5f2d4b2e328412fa6b4edbba8c294d17ec743faf9cbe6a344065d4
hash: 066c9e53d9ed4b4592232cdefae9a98d61d230ddd749e3c5f353bffa9c329793
...
---
entry: 141
time: 2027-01-04T14:20:40Z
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
previous: 066c9e53d9ed4b4592232cdefae9a98d61d230ddd749e3c5f353bffa9c329793
hash: b1a35e00d34318c5932d5bda4f002774105533b302dd064d2ba1cc1c34c7b40e
...
---
entry: 142
time: 2027-01-04T14:20:40Z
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
previous: b1a35e00d34318c5932d5bda4f002774105533b302dd064d2ba1cc1c34c7b40e
hash: 84b2f9d9c1df56e7cb107e231c6772b8caca19c477ecee206c81c07f9462ba31
...
---
entry: 143
time: 2027-01-04T14:20:41Z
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
previous: 84b2f9d9c1df56e7cb107e231c6772b8caca19c477ecee206c81c07f9462ba31
hash: 08521d71470fcd220132928015ac41de901e3209f624d13db717f34efc8c386f
...
---
entry: 144
time: 2027-01-04T14:20:41Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 367e5d509b3d867a80457c2b705f7d89b75c4e477e43b8e2c81d43bffc09086d
    results.csv: 2af0d0f0ed98bfa10febd247c83fd9ac5604abf259723cddcf55dd7da7b9f4f4
  pages:
    report.html: 07b6d880853590226f2de7358220e1d458a3aac86308d4a712b04f7cf0c20cb2
digest: f05119e936b4f5a63d50ecfb1314ffdf030fc40a08cb32b68b24e3c2016fe649
previous: 08521d71470fcd220132928015ac41de901e3209f624d13db717f34efc8c386f
hash: 352734f5b0bb98e7ea708d8819ed98291264838103d1f3ac2102dec5f65e6915
...
