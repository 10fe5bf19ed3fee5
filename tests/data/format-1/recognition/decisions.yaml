---
entry: 1
time: 2027-01-04T16:13:08Z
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
    knowledge/plan.yaml: 71e56cd02f62d53e27759f73a5c7eebffa704ec21dcbefbb0e52eddee7f0293b
    knowledge/1-classes.yaml: 7fe785700746b0e02f6089345efa95944ef0617bc549fed0c93309c44050660a
    knowledge/2-features.yaml: 5d3c22c6c80a13f8163c44e416dfde3e7a5634502bfd5ce26245967a85c17007
    knowledge/3-compactness.yaml: e08972ec26d1225ab4fa79135bfa8a044ca0d561c50abf9b42146e279f9bada9
    knowledge/4-use.yaml: 2ab5fc4cf0c8fc69902f05198e83f5d3a7d5c005fca4606c16a410a8ae785dcc
    knowledge/5-testing.yaml: 1ea46a1fc8976cf6b5fabec8a7cceb4270f411d5ae1ab50e67ecf9c933745201
    knowledge/6-filling.yaml: 0225257411ca283da433bfba40804d766ed267d0734ff949a6575f9d9166a6d8
    knowledge/7-report.yaml: 4a94fe70be2ad10c1833a0a69f39c89e1b34375d6e118727678e2e3b45792122
    knowledge/thresholds.yaml: e011c5277b81d6c7a0d2e80580ab78396cf529b6a630eadbd4a952d47025d155
salt: 548d29f8acfad49ea639aca5
digest: 6aac452b1b954b015fa2dc19b5a1e4f26982bcefd88645c8321bc6f6697481c2
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: 3e72d7cb38f5079cfc34a4a930d4a2699b21f587fcc8044275e026a8c89614ec
...
---
entry: 2
time: 2027-01-04T16:13:08Z
kind: data
body:
  file: oxford.csv
  rows: 126
  columns: 22
  files:
    data/oxford.csv: e548dc25542c8e5fa61ad2a6b026829741f94b5a3bb9b6dfdade1a6e73210646
salt: 775d43233c9795f5de8e0e16
digest: 06039912b195ec8ab4d285214f8f8e0cb5cbd0eff88ba2f42508a835649248c0
previous: 3e72d7cb38f5079cfc34a4a930d4a2699b21f587fcc8044275e026a8c89614ec
hash: a1230d50544c988830e343d07ede8591b47ca011202b099cdd6e7af82c54e0a9
...
---
entry: 3
time: 2027-01-04T16:13:08Z
kind: stage
body:
  name: classes
  title: The classes
  number: 1
  of: 7
  about: Which column holds the classes, and whether each class has enough samples.
salt: fcef1deb410f1a27a401239d
digest: 8a1b179ead32e83c3025910e9378c66134e75a05e4f7aabe6ed97e94c3936408
previous: a1230d50544c988830e343d07ede8591b47ca011202b099cdd6e7af82c54e0a9
hash: e09e73ae7bb3a7da1a248f6f4eea6e9c9d4b0c50a6563acea5d09a88d15617e0
...
---
entry: 4
time: 2027-01-04T16:13:08Z
kind: answer
body:
  name: label
  question: Which column holds the class that you want to recognise?
  value: soil_class
  meaning: soil_class
  by: given
  stage: classes
salt: 35fe409efd3db0887ac0633c
digest: a6c75303790da5f338a4cf3ccb12b4d8769ba14f1ad2b5a08f43928b6be0cdaa
previous: e09e73ae7bb3a7da1a248f6f4eea6e9c9d4b0c50a6563acea5d09a88d15617e0
hash: 09e3af955eec63f76db4b119477b77d09c3bcb71bf44a2d3e460434f74e20b88
...
---
entry: 5
time: 2027-01-04T16:13:09Z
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
salt: baf1fa455720e25a0a6254f1
digest: 0e5317e1a155f4984a508b5b9997b943ae8db1d99e22a7e45268b8d600f017c8
previous: 09e3af955eec63f76db4b119477b77d09c3bcb71bf44a2d3e460434f74e20b88
hash: 666fefe06545c248f8bbd5d4dc1b3aa031654edfa74b4c54fdec808a29e17e1c
...
---
entry: 6
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: most_classes
  about: Most classes that Konsil can learn
  value: 500
  source: Konsil's own default
  stage: classes
salt: 9b2059770142b47d7ebcd9ac
digest: bcd492bf04e281f6db2f53f8a6ad212cdd52946b4a3942d0a6485e2356f8bdcc
previous: 666fefe06545c248f8bbd5d4dc1b3aa031654edfa74b4c54fdec808a29e17e1c
hash: dec843f7ccfb5d8285c577a0dc2f41c76b06b71cf74131e98d96cf56ae3a3abb
...
---
entry: 7
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: few_levels
  about: A column with up to this many different values has few
  value: 10
  source: Konsil's own default
  stage: classes
salt: 64c49e62b34d0e7a12fdf993
digest: 4663b8dd978a41e8ed735e9fd011a42bec39a9e565428d6faabbf58efc2dcd7b
previous: dec843f7ccfb5d8285c577a0dc2f41c76b06b71cf74131e98d96cf56ae3a3abb
hash: 88d60ef56b82017d04acc958bcdfffef65ba7c8d6101841bb57af1b69e0ddc35
...
---
entry: 8
time: 2027-01-04T16:13:09Z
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
salt: 990b386eefa3d8f28101ca5b
digest: 7f0ab2105c1bb13b2685f28dab5309be6f6118869e7e04739cbb2bd01c4c4358
previous: 88d60ef56b82017d04acc958bcdfffef65ba7c8d6101841bb57af1b69e0ddc35
hash: 8cc41cfaf6e01360a3c5d300cb45b2c259b14236cc6616e0e902ae15f1dd4f0b
...
---
entry: 9
time: 2027-01-04T16:13:09Z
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
salt: e5e0c151de4870892b209380
digest: 28f5021ae6db4ac4f8d7dbe0e9b44e18fe7a35804cdb1d52c9464b8ba8cd99d8
previous: 8cc41cfaf6e01360a3c5d300cb45b2c259b14236cc6616e0e902ae15f1dd4f0b
hash: 966db257cb709e4dfd100900c749edbc958002a9a8ef3b10491a55cb764394ea
...
---
entry: 10
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: has_classes
  about: Whether the column holds two classes or more
  value: true
  formula: not (fired('not-classes') or fired('one-class'))
  read:
    fired('not-classes'): false
    fired('one-class'): false
  uses: [not-classes, one-class]
  stage: classes
salt: e7cb715bc3f6468921499987
digest: 545841967c534921b961f6890aa5ca8ffa38332cab7ae2ba985294a30179797e
previous: 966db257cb709e4dfd100900c749edbc958002a9a8ef3b10491a55cb764394ea
hash: d624d249b0dc4e39de78aef9dd48c5be584b2bbb496c7212de253faf1d1dd133
...
---
entry: 11
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: respelt
  about: Joining the spellings of one class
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
salt: 35c468f6f889fc5526c5668d
digest: e14b4acfb8ed7469c656b530854a65b05942fffc6d60fa5bb16fe04200eb3b99
previous: d624d249b0dc4e39de78aef9dd48c5be584b2bbb496c7212de253faf1d1dd133
hash: aaa6c781643006510be11a0318699b6907f8cfdc8900b73b48873f9f73cd3e93
...
---
entry: 12
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: fewest_per_class
  about: A class with fewer samples is small
  value: 5
  source: Konsil's own default
  stage: classes
salt: 9d8879086faf668753b07920
digest: 4141ec795a62c716315350a4b212e8917ed661890d284b48058bbbce9a286669
previous: aaa6c781643006510be11a0318699b6907f8cfdc8900b73b48873f9f73cd3e93
hash: 546a31f3e12703ea3047f9e5c5f05867a7c03222a515bab853a6ab1ecea13670
...
---
entry: 13
time: 2027-01-04T16:13:09Z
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
salt: e76dccc0849a7340e6beb8cc
digest: d017c255f7f9679b26dfe266e33347c1b5e17db3b80768c8f99063d10f65e7ee
previous: 546a31f3e12703ea3047f9e5c5f05867a7c03222a515bab853a6ab1ecea13670
hash: 5088d0a17d7597e88437876dd585095af3a179274a99be410164bb84c460aac7
...
---
entry: 14
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: merged
  about: Joining the classes that count as one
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
salt: ac0aa4c79d06b17f3d6c8f76
digest: f39b7fc57a948875884b13355504fa4ae6ac8919eebb745a50b3859a97a492af
previous: 5088d0a17d7597e88437876dd585095af3a179274a99be410164bb84c460aac7
hash: 9731c760525acfc23a9d4ec2dbf37a2318ec2105d21efe7c6831afeef7023506
...
---
entry: 15
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: no_class_words
  about: Labels which say that the class is not known
  value: ['?', '??', '???', unknown, Unknown, UNKNOWN, unlabelled, unlabeled]
  source: Konsil's own default
  stage: classes
salt: 5b71f21d241a2f595b628e41
digest: dae4e2c1378b45b06e74972b31465885af8e3d8642df2ad349e1619b8e00252f
previous: 9731c760525acfc23a9d4ec2dbf37a2318ec2105d21efe7c6831afeef7023506
hash: b86abbd429af46de93e1507ac28fbfb76e8778ee696f0a6a2ce4b34fdd1867d0
...
---
entry: 16
time: 2027-01-04T16:13:09Z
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
salt: 1ba8cd87cd61062a1c4b5615
digest: e3b57a3f7169aa6d078b8cbf30687922e394ae9fff497e92e75a8c5784341180
previous: b86abbd429af46de93e1507ac28fbfb76e8778ee696f0a6a2ce4b34fdd1867d0
hash: 4aae15496b04259b2aaf67841177ee630f2e0169fc02e2ca4ab32ad092c841a0
...
---
entry: 17
time: 2027-01-04T16:13:09Z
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
salt: 1115e03e7490ffdd7b63c2e5
digest: edf8d238a0e03d4fe560c996cf6c30b47d6f87446bce9ba7fa4f9e1f01933232
previous: 4aae15496b04259b2aaf67841177ee630f2e0169fc02e2ca4ab32ad092c841a0
hash: 30c937c11d2de6844e53604628a5dcf64362ca60cf521af9b7ebe21021b53efa
...
---
entry: 18
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: fewest_samples
  about: Fewest labelled samples for any recogniser
  value: 10
  source: Konsil's own default
  stage: classes
salt: c8029e42453f8524a437b3f3
digest: 35ac885fa0e14d3c6bd38eaa3b4ce28d2a7d44e579d8712def675ec2cf9cbe94
previous: 30c937c11d2de6844e53604628a5dcf64362ca60cf521af9b7ebe21021b53efa
hash: 047f55baca3e06d0ae7dab9006097d1f0d125c0b3ad417b30800e22f4793218f
...
---
entry: 19
time: 2027-01-04T16:13:09Z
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
salt: 961b581c96fcd83f4ef980be
digest: 790a1526ee1d6a453b594ccb2afabbb873c032bc997101458b9e28623d06732b
previous: 047f55baca3e06d0ae7dab9006097d1f0d125c0b3ad417b30800e22f4793218f
hash: e1b0a230247561d23afb294bb2821a227e891d1dce53d0f2659bcf7587d1b819
...
---
entry: 20
time: 2027-01-04T16:13:09Z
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
salt: 8cce400b3a606e0a28efb0b8
digest: 11b7576fa08563e6b6a07b846ca9a00d51b1bf2101a57c8e635c64039ce91cdd
previous: e1b0a230247561d23afb294bb2821a227e891d1dce53d0f2659bcf7587d1b819
hash: 267482497e060179d58d2b1f4fb572566d6c5ba5259350604f13ee2f6576bb86
...
---
entry: 21
time: 2027-01-04T16:13:09Z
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
salt: 4badcde8aa987d8cb97aec9c
digest: 259585283230de85fc022ca35f24478c0909d52fc0e08a8a39be6f4c8e1c56b2
previous: 267482497e060179d58d2b1f4fb572566d6c5ba5259350604f13ee2f6576bb86
hash: fd39883d56bb21dc0f7442435e73995eea50b22a11b34cc3de8e951ac3546320
...
---
entry: 22
time: 2027-01-04T16:13:09Z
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
salt: de24cfae5686552488c77218
digest: 971180bc254c222506ce0915b3e266f74a06072e2b6240a75841e4354aa48389
previous: fd39883d56bb21dc0f7442435e73995eea50b22a11b34cc3de8e951ac3546320
hash: 95b821c6b4e65cc9fbf10071a22c13500a3c330fa1f742be0fdcbf7cad58acb3
...
---
entry: 23
time: 2027-01-04T16:13:09Z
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
salt: adce9c7e31577c3e2eb3a1fe
digest: 10f453ab3658ad4f1fb84c7201fd4eb5fb788921f468dfe129e898614c7bb890
previous: 95b821c6b4e65cc9fbf10071a22c13500a3c330fa1f742be0fdcbf7cad58acb3
hash: a971fe68aa880b8a35329dcb5421d0f5c4b3a216321e3f1cce36874ce1c86d93
...
---
entry: 24
time: 2027-01-04T16:13:09Z
kind: stage
body:
  name: features
  title: The features
  number: 2
  of: 7
  about: Which columns to learn from, and which rows belong together.
salt: 4d8fbeb4e4d05bb9f1c79a76
digest: 2e3b55eecc0ec389756c268271980e9a0fc70428f8cf50a3795f17f5b3da4570
previous: a971fe68aa880b8a35329dcb5421d0f5c4b3a216321e3f1cce36874ce1c86d93
hash: cb88634d47ac974a4c6b46e6559bfdbe16870f2035cce286fe950a35f47e6618
...
---
entry: 25
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: identifier_share
  about: Text that differs in more than this share of the rows is an identifier
  value: 0.5
  source: Konsil's own default
  stage: features
salt: 203296b27cccc52fbc0928b2
digest: 21a583788f986805763a66d0dd80bbbb8b678958e5907a8a8f335ead92215f6d
previous: cb88634d47ac974a4c6b46e6559bfdbe16870f2035cce286fe950a35f47e6618
hash: c7f71ffef5891c2975ff070adc2645029dbb742c889f3376fcb4a518fa1d69ae
...
---
entry: 26
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: identifier_names
  about: Column names that point to an identifier
  value: [id, '*_id', id_*, 'no', nr, name, sample, sample_no, sample_nr, lab_no, lab_nr, specimen, probe, номер, образец,
    проба, numune, nümunə]
  source: Konsil's own default
  stage: features
salt: 4fe0cbb7967ddaedc941a65c
digest: 25e19cd9f3ec9f65ef1c7fd1f02081c835ea926858455445c385b21076cbfd31
previous: c7f71ffef5891c2975ff070adc2645029dbb742c889f3376fcb4a518fa1d69ae
hash: 349a48109ca078e0643303173e03109eb984babbc5532ff214814063ba0be631
...
---
entry: 27
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: group_names
  about: Column names that point to rows that belong together
  value: [field, field_no, field_nr, field_name, site, site_no, site_nr, site_name, plot, plot_no, plot_nr, farm, farm_no,
    profile, profile_no, pedon, pit, core, borehole, location, station, transect, village, batch, group, cluster, locality,
    field_code, site_code, plot_code, subject, patient, participant, person, household, animal, schlag, standort, profil,
    поле, участок, разрез, хозяйство, пациент, tarla, parsel, çiftlik, hasta, təsərrüfat]
  source: Konsil's own default
  stage: features
salt: cbedc006bd98a5d2824203b1
digest: b07be8e976b2aa94f886d42d43a1d98d29902f925c15a166d16ec70a54166699
previous: 349a48109ca078e0643303173e03109eb984babbc5532ff214814063ba0be631
hash: e854d128a91b78ab603dc1dc17ce2ae447e5f8d2248ca459516bed672225de15
...
---
entry: 28
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: named_like_identifier
  about: Looking for columns named like an identifier
  value: [sample]
  action: table.named_like
  inputs:
    data: data
    patterns: [id, '*_id', id_*, 'no', nr, name, sample, sample_no, sample_nr, lab_no, lab_nr, specimen, probe, номер,
      образец, проба, numune, nümunə, field, field_no, field_nr, field_name, site, site_no, site_nr, site_name, plot,
      plot_no, plot_nr, farm, farm_no, profile, profile_no, pedon, pit, core, borehole, location, station, transect, village,
      batch, group, cluster, locality, field_code, site_code, plot_code, subject, patient, participant, person, household,
      animal, schlag, standort, profil, поле, участок, разрез, хозяйство, пациент, tarla, parsel, çiftlik, hasta, təsərrüfat]
  uses: [data, identifier_names, group_names]
  stage: features
salt: 6c97d365e5fcfa938b4fefa3
digest: 118e3786349b781f4d2f832acf1c97b02c4f6f41dfe8aa30005d3d22930a0314
previous: e854d128a91b78ab603dc1dc17ce2ae447e5f8d2248ca459516bed672225de15
hash: d29a08a30e9a091d56fdb22540f7d7cfbd7d92bbc42bc9d409e772ae64e39994
...
---
entry: 29
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: most_empty
  about: Largest share of empty cells in a feature
  value: 0.5
  source: Konsil's own default
  stage: features
salt: ecd5428dde0a029fab884c87
digest: d40c86aca37c79ee7da2535652c774efd4e786914bf4a5c889ce00b7ca2a12ca
previous: d29a08a30e9a091d56fdb22540f7d7cfbd7d92bbc42bc9d409e772ae64e39994
hash: a80bf90f8781596c83583deb31e978c017c4f8c1e7be1ea854e98f19c048043f
...
---
entry: 30
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: place_names
  about: Column names that point to map coordinates
  value: [x, y, lat, latitude, lon, long, longitude, easting, northing]
  source: Konsil's own default
  stage: features
salt: 6f7b6e00d81006e1bba82548
digest: 41122b3e3b51d823ffd5b221f4c9b84f2ff1865b90e3f89ea291db358f9060e7
previous: a80bf90f8781596c83583deb31e978c017c4f8c1e7be1ea854e98f19c048043f
hash: 2e33e424d1c2272942f5aad2731325cc85384cb54a7fb4deadd36c07cb57df5e
...
---
entry: 31
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: named_like_place
  about: Looking for columns named like map coordinates
  value: [x, y]
  action: table.named_like
  inputs:
    data: data
    patterns: [x, y, lat, latitude, lon, long, longitude, easting, northing]
  uses: [data, place_names]
  stage: features
salt: 44cdde7c32d2c8f9a37ee866
digest: 189433a579049a8e4cc9a2f2850d57f0fe7171c21435f7c35dc8f6a40ad7f7e7
previous: 2e33e424d1c2272942f5aad2731325cc85384cb54a7fb4deadd36c07cb57df5e
hash: 0ebb45c35e3130e5d5c000436aa003a3863bc5c226d7abe45f4c8cf8915558ad
...
---
entry: 32
time: 2027-01-04T16:13:09Z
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
salt: 205446aa4627a26fe53c1467
digest: 6b71bcad978d3c5e0114672df2b5ea99065aa9a7f019f6d2b822fc7762c6a466
previous: 0ebb45c35e3130e5d5c000436aa003a3863bc5c226d7abe45f4c8cf8915558ad
hash: 6978f27f3e9025b3251bbd5502effbb30e06f13cdf5ef082f4e00adc26567840
...
---
entry: 33
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: group_likeness
  about: Rows belong together if they are this alike, from 0 for any rows to 1 for copies
  value: 0.5
  source: Konsil's own default
  stage: features
salt: 0554e78418747522e8d92323
digest: d3d1f879a79fd572eccffa66e15533f4562de9f5456512cc2809c032a6846c08
previous: 6978f27f3e9025b3251bbd5502effbb30e06f13cdf5ef082f4e00adc26567840
hash: b2e456de43fe5bfc902f4bc6ebf6ccad1ad5022c3a1ec1ce6d5a578fbe9c528e
...
---
entry: 34
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: fewest_groups
  about: Konsil advises to test by groups only if there are this many
  value: 5
  source: Konsil's own default
  stage: features
salt: e3e516aba992b25bccb008ec
digest: 848a2961f041af9b027ecafaa3de580d62fbce82563ba81c693ba5347b3b8623
previous: b2e456de43fe5bfc902f4bc6ebf6ccad1ad5022c3a1ec1ce6d5a578fbe9c528e
hash: 2fd15778b2acabf49bdecef37898115f7198eff924bf2f42c328ee7a86620641
...
---
entry: 35
time: 2027-01-04T16:13:09Z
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
salt: 72606dac11c7fa2b7f593edc
digest: 8d75250b62e8e33b989a23c6471994eacaea8c185909ac2ec8243b7baead2e6b
previous: 2fd15778b2acabf49bdecef37898115f7198eff924bf2f42c328ee7a86620641
hash: 10cf05ec7a60de4bb594ac9c9c9804dcb2ab8cb7e292f0617cee381d4e4ecae6
...
---
entry: 36
time: 2027-01-04T16:13:09Z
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
salt: efd8a58fc5c6c1653f0180f9
digest: a61ea9d99aa7522142aa78876603cfd8d2b2a0fec4871a9d0051c61882d3a6e5
previous: 10cf05ec7a60de4bb594ac9c9c9804dcb2ab8cb7e292f0617cee381d4e4ecae6
hash: 29093fc8ea259ec9ab624fcb0784b8cc1d8ab6f8f261fb89347ca8177e2ab605
...
---
entry: 37
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: group_like
  about: The columns that seem to name groups of rows
  value: []
  formula: list(group_evidence.name, where=is_group) + first([group_column], [])
  read:
    list(group_evidence.name, where=is_group): []
    group_column: null
  uses: [group_evidence, group_column]
  stage: features
salt: 4e9801c1d0d544f8a36ddb5c
digest: 71a7c55208c6ab7126888068dce6d2d6f42822ed2ee3b42c0873bba6d96616d0
previous: 29093fc8ea259ec9ab624fcb0784b8cc1d8ab6f8f261fb89347ca8177e2ab605
hash: 51ac72517b7c06dfc4206e851c075255e84fba3bec394ec5a948c95ad8c9f85c
...
---
entry: 38
time: 2027-01-04T16:13:09Z
kind: answer
body:
  name: unknown_later
  question: Which columns will you not know for a new sample?
  value: [map_class]
  meaning: map_class
  by: given
  because: Konsil cannot tell how the columns came about. It will look for one that gives the class away.
  stage: features
salt: 1fda460dc7d40ed6e7fe8ac2
digest: 474bfac0e065d58e5ddd05b07760b86bd09aca85bc6f5643e8ea3b3bf6076b6f
previous: 51ac72517b7c06dfc4206e851c075255e84fba3bec394ec5a948c95ad8c9f85c
hash: 313d7b2ad05462484952e4263c474584638c4721a6196997516d5a848f24a105
...
---
entry: 39
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: sound_columns
  about: The columns with nothing that speaks against them as features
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
salt: cbf044be266ccc9bef812038
digest: 277c10befd45c6269dfd1e0b2e1a40f85b540f1dcada48babdce205a526e322f
previous: 313d7b2ad05462484952e4263c474584638c4721a6196997516d5a848f24a105
hash: 3ae48c90af71263b02248ffa2291d3089cfc5abdb7dce607a70a036a24d8e9c4
...
---
entry: 40
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: survey
  about: Gathering the columns that could be features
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
salt: a12c92799c4ad896756a57a7
digest: 8720580d44948d012c9a534daee5b0e7a9e866ddd4587fe35417a92987af4588
previous: 3ae48c90af71263b02248ffa2291d3089cfc5abdb7dce607a70a036a24d8e9c4
hash: 1a7efe01483cd2674b3795d5c14df79600b54b167010f3a0d1df6600891cdb43
...
---
entry: 41
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: giveaway_score
  about: A column that reaches this balanced accuracy alone may give the class away
  value: 0.98
  source: Konsil's own default
  stage: features
salt: fe7910e1ab9e484dabb169d1
digest: 65888eee44afefd1515a992c46037cba054755fbdfb649798f33f0f1f7937b73
previous: 1a7efe01483cd2674b3795d5c14df79600b54b167010f3a0d1df6600891cdb43
hash: 63b4558de54997b3b81fab1e4628443fafdef8b0c3c1b39a866863ea9970daa1
...
---
entry: 42
time: 2027-01-04T16:13:09Z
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
salt: 218599ea3cdd289bfd9b9b9d
digest: 2f0067946a2a9706cd584d7d096dde7d95ded8ee6ce54fc237dccfea6ad861f4
previous: 63b4558de54997b3b81fab1e4628443fafdef8b0c3c1b39a866863ea9970daa1
hash: 1219e1acd5ebdc383e24d95795b1a47a6aca20a8ca921f5db0cf54f4ba337a96
...
---
entry: 43
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: giveaways
  about: The columns that give the class away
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
salt: 516c470a30741eccf5cbf507
digest: 027c446a8aeef79b6c2628e33be9c7697740e296de9764174956771dd07bcfe9
previous: 1219e1acd5ebdc383e24d95795b1a47a6aca20a8ca921f5db0cf54f4ba337a96
hash: 51e79dbe754b6679f567db4d29239c474a4efc3a3cf946cd2094b3c54eb416af
...
---
entry: 44
time: 2027-01-04T16:13:09Z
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
  because: Konsil sees nothing against these. Leave out any that you will not know for a new sample.
  uses: [sound_columns, giveaways]
  stage: features
salt: 78eafec8fb1c37ffbd9078da
digest: 034f5b84bf01568095fe8602e96551cf04bde45c6792e36cf5d8d3d153bae9f6
previous: 51e79dbe754b6679f567db4d29239c474a4efc3a3cf946cd2094b3c54eb416af
hash: 3e9d0e31153bb3421c98f9824b77dfecfb05eda75f46cecb02d707f8085547ec
...
---
entry: 45
time: 2027-01-04T16:13:09Z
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
salt: c6ca67766239a94d5266a6cb
digest: 5aa5ab9fb27bde367499ed92e20bb4cf7017be1f09a3d0e388e32578a8f3e184
previous: 3e9d0e31153bb3421c98f9824b77dfecfb05eda75f46cecb02d707f8085547ec
hash: c5b1a8732f53d8015095c66b284a337b60c3eec2abbe9179aa3c4988fd5c79b3
...
---
entry: 46
time: 2027-01-04T16:13:09Z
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
salt: ce9025bfb51a3ec7aad48e0c
digest: 1fefc0519e1ba53b46c323eb4146d415e7a21fea5ca5393945ddc2ebc47ec49b
previous: c5b1a8732f53d8015095c66b284a337b60c3eec2abbe9179aa3c4988fd5c79b3
hash: 3d94fd354eda40e3336918da3582bf8dbcc5befa5c901db193fe96af65bbc39f
...
---
entry: 47
time: 2027-01-04T16:13:09Z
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
salt: f3632e2f0d99fb6ed01944e7
digest: 59b5006fb8ab4863b710ed32d29bafc7f8d4e34bcafc9a7c837f6d5f1645d202
previous: 3d94fd354eda40e3336918da3582bf8dbcc5befa5c901db193fe96af65bbc39f
hash: 7fdd7bd55a67bcf2c95f2c99d073deacec2f5078c50966297032350bc094a774
...
---
entry: 48
time: 2027-01-04T16:13:09Z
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
salt: b4cf3d4c1f52305d59e3dbe4
digest: 0ac12fe6a442bad3c9d613df3e264ec013f7a58b7fc53d60e3cd0b5b01ab25bd
previous: 7fdd7bd55a67bcf2c95f2c99d073deacec2f5078c50966297032350bc094a774
hash: c0644a464d795fc01348b34cbece70e2474c5c355bee6533fb2a8c7406ad9fc0
...
---
entry: 49
time: 2027-01-04T16:13:09Z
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
salt: 021d2b05ba78ae6bfb5719bc
digest: 4ab4b3024a4e9d6d81b5b4ed9485e429e75af16824c56d6fafc57dcfc2fb3aad
previous: c0644a464d795fc01348b34cbece70e2474c5c355bee6533fb2a8c7406ad9fc0
hash: 74ee47fe28e23d80e5e4b50fd26e119d61f5f601abece5dfe2652f047b17e7d4
...
---
entry: 50
time: 2027-01-04T16:13:09Z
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
  passed: No column has to be left out for its empty cells.
  uses: [columns]
  stage: features
salt: a75b83389ddbd680221051ac
digest: 2e99ca03a37fecaa3d978253b58b361dbdc1b0559a7629d743c27e3e4a18e221
previous: 74ee47fe28e23d80e5e4b50fd26e119d61f5f601abece5dfe2652f047b17e7d4
hash: 9cc619e398a90cd5cd53405018ea9a6e619dcde43f159759865b810610e2e484
...
---
entry: 51
time: 2027-01-04T16:13:09Z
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
salt: 64bc2cb02a366ce8265ab180
digest: cc178a560f18447c950098a627c9b505cca7a5efc2ef2013fc50eb52fb3a7435
previous: 9cc619e398a90cd5cd53405018ea9a6e619dcde43f159759865b810610e2e484
hash: 9ae766a3780008f45e162deb307f012b5ab767ab183c8db5b2df25a6127503f6
...
---
entry: 52
time: 2027-01-04T16:13:09Z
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
salt: ef5d06d7c894685db23f7478
digest: 89128910c5290645255c3d2f423705af71a8fd6be48f3268c048dbeedc3d61c8
previous: 9ae766a3780008f45e162deb307f012b5ab767ab183c8db5b2df25a6127503f6
hash: a8593c89e4df6761de44433a9884cca1c09626b29affbfeb91215db6219520af
...
---
entry: 53
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: chosen
  about: Gathering the chosen features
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
salt: 46db8d1208edfeed9e1e5a59
digest: e8c6aa800bd6e69bf1519b1b203de6c039e4dbc157d3d29a91d110713963b552
previous: a8593c89e4df6761de44433a9884cca1c09626b29affbfeb91215db6219520af
hash: ea6fc727cbd3fd51c755ea393d3dd1db9aa5be7c7ff13f7f0fe258bb6148af90
...
---
entry: 54
time: 2027-01-04T16:13:09Z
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
salt: 4777fe3f3f42f9a3c013a507
digest: b9f7695711f0bb6d6f82ad715567711af2d7911fd3269efce43471d8c56593c5
previous: ea6fc727cbd3fd51c755ea393d3dd1db9aa5be7c7ff13f7f0fe258bb6148af90
hash: 73a4bef11b5daee73585ae6844e3b66137832a6d89ca7b8cdf16a8dcfb18051b
...
---
entry: 55
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: strong_score
  about: So may one that reaches this, if it sorts all the known samples without error or stands far above the others
  value: 0.9
  source: Konsil's own default
  stage: features
salt: 4b213293815e6d38b6ccfc6c
digest: 5f77785e5dcc86dff0033093e16fe1847ddbef2248e015a4c5da3a465c1e1052
previous: 73a4bef11b5daee73585ae6844e3b66137832a6d89ca7b8cdf16a8dcfb18051b
hash: d9d7e76d5b9a7b88a1e92f636ae725e4dbbc017365e12835a1480403fce07007
...
---
entry: 56
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: strong_lead
  about: A column stands far above the others if they all stay this much under that accuracy
  value: 0.15
  source: Konsil's own default
  stage: features
salt: cadb04a0161a82008090d55e
digest: 6919bf930068220e74c7956fceeec0c5f6ec69cd51b844b0058eb471dd6b2155
previous: d9d7e76d5b9a7b88a1e92f636ae725e4dbbc017365e12835a1480403fce07007
hash: 3853686bb0bb4bce93cf1fdd80db5bf57764b21ea25c92f275c67d424435a872
...
---
entry: 57
time: 2027-01-04T16:13:09Z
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
salt: 8603f33c2dacdcf2bd84f631
digest: af25cdb8f2cb4cfaa01646b8d378afeeb0d1885e553160a9e04d55f6906985a3
previous: 3853686bb0bb4bce93cf1fdd80db5bf57764b21ea25c92f275c67d424435a872
hash: dd807b7a61f0bb9362e9657c0e27353e83677ee2ed80d20bab96607280be8dc0
...
---
entry: 58
time: 2027-01-04T16:13:09Z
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
salt: e38eca81a013de73bba286eb
digest: 2503a664d790aa7e8b3a322f20761e5bdbd329757c42225650ec6a652989d5cd
previous: dd807b7a61f0bb9362e9657c0e27353e83677ee2ed80d20bab96607280be8dc0
hash: 616254606377b3981c28b0db67a793e9b66468d9475b3c88ca2603963f1a8a09
...
---
entry: 59
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: varies_finely
  about: Whether the features vary too much for rows to be equal by chance
  value: true
  formula: sum(log(columns.distinct), where=name in features_used and kind == 'number') > 2 * log(labels.labelled)
  read:
    sum(log(columns.distinct), where=name in features_used and kind == 'number'): 49.1744707758
    labels.labelled: 126
  uses: [columns, features_used, labels]
  stage: features
salt: 60d42835e2629cb9d57bc561
digest: 700533a7d28f1a8b1e2ea589442922efe1266537b20094db95eebfa62b4963a7
previous: 616254606377b3981c28b0db67a793e9b66468d9475b3c88ca2603963f1a8a09
hash: da100903ce8374cd69c6a6491180ca3f7bf9323a1b73f08638010e0c8df03e24
...
---
entry: 60
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: widest_copy_gap
  about: Rows are near copies only if they are under this share of the distance to the next row
  value: 0.6
  source: Konsil's own default
  stage: features
salt: 875338dee457121503823294
digest: 5ae222c17a45f72062fa79643fafba9556491d646ba579b56f128f1ee083e98f
previous: da100903ce8374cd69c6a6491180ca3f7bf9323a1b73f08638010e0c8df03e24
hash: eb890d0d07f6050fb53f861623deb7e6f308d4e46f3987e3efa1682a31979120
...
---
entry: 61
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: chance_copies
  about: With few features, near copies must be so close that only this share of unrelated rows would have one
  value: 0.2
  source: Konsil's own default
  stage: features
salt: 39fe00dcefdb78accc6b1862
digest: d0af27de58c0a86a41b5f8be707e63691d52d8f3d830ad08545c6be2ccf22c89
previous: eb890d0d07f6050fb53f861623deb7e6f308d4e46f3987e3efa1682a31979120
hash: 22d73e2e7e47fd28824f2348f2ff0394014934d3307e4847249732871e5113b5
...
---
entry: 62
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: copy_gap
  about: Near copies of a row are under this share of the distance to the next row. With few features it must be smaller
  value: 0.6
  formula: min(widest_copy_gap, chance_copies ** (1 / max(count(features_used), 1)))
  read:
    widest_copy_gap: 0.6
    chance_copies: 0.2
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
  uses: [widest_copy_gap, chance_copies, features_used]
  stage: features
salt: 6b939c40a51f748cce986e5b
digest: 8e15cad2d7505cf82b12ceafab2163f18ae49a732f4ee27f04a2dcabcc02b131
previous: 22d73e2e7e47fd28824f2348f2ff0394014934d3307e4847249732871e5113b5
hash: cf24818a0d5da176d696197300dc2b0a7715bf58f40499f66395aab5e813e38e
...
---
entry: 63
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: near_copies
  about: Looking for rows that nearly repeat each other
  value:
    share: 0.0555555555556
    sets: 122.333333333
  action: recognition.near_copies
  inputs:
    study: chosen
    gap: 0.6
  uses: [chosen, copy_gap]
  stage: features
salt: d0f6741dc28ee5f28440c1d7
digest: 0ff211392b58550843bf064f3abeddc2954ad18264324c5e3b177c9c1a48f439
previous: cf24818a0d5da176d696197300dc2b0a7715bf58f40499f66395aab5e813e38e
hash: a33a9858f2cafd78851aae859b20126e7dd98e3e384c3b2120fd0ad9d62fd7c5
...
---
entry: 64
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: copied_share
  about: Near copies stay together in the test if over this share of the rows have some
  value: 0.5
  source: Konsil's own default
  stage: features
salt: 23c3636b98ab499c6ab9b6ec
digest: 32fd79dc143dc669277d8485e2c1bf766bf1c03c01ef83de333f8e8198820650
previous: a33a9858f2cafd78851aae859b20126e7dd98e3e384c3b2120fd0ad9d62fd7c5
hash: 4ee67bdcc813ea2f37b793a84bb6a60d86814fe469a27b2ed6b6239ec119272b
...
---
entry: 65
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: has_near_copies
  about: Whether most rows come in small, tight sets, as repeated measurements of one sample do
  value: false
  formula: varies_finely and not known(group_column) and surely(near_copies.share > copied_share) and near_copies.sets
    >= groups_per_class * labels.class_count
  read:
    varies_finely: true
    group_column: null
    near_copies.share: 0.0555555555556
    copied_share: 0.5
  uses: [varies_finely, group_column, near_copies, copied_share]
  stage: features
salt: 9be9a90c0a222684fc645f47
digest: ef6fa2a4791b5d5cc667095378aca4ae0bb169647b250424fc445000a86a9f97
previous: 4ee67bdcc813ea2f37b793a84bb6a60d86814fe469a27b2ed6b6239ec119272b
hash: 84ef2be556777dca12c636a9ae5be5b440fa20414af800034eec8a6c09621c61
...
---
entry: 66
time: 2027-01-04T16:13:09Z
kind: action
body:
  name: named_like_group
  about: Looking for columns named like a field or a site
  value: []
  action: table.named_like
  inputs:
    data: data
    patterns: [field, field_no, field_nr, field_name, site, site_no, site_nr, site_name, plot, plot_no, plot_nr, farm,
      farm_no, profile, profile_no, pedon, pit, core, borehole, location, station, transect, village, batch, group, cluster,
      locality, field_code, site_code, plot_code, subject, patient, participant, person, household, animal, schlag, standort,
      profil, поле, участок, разрез, хозяйство, пациент, tarla, parsel, çiftlik, hasta, təsərrüfat]
  uses: [data, group_names]
  stage: features
salt: 8ca05c78c5b6ae7ea4d687a2
digest: 368111944e818fbbf233971b3488f16ee2a53dc043061531131806633081e9c2
previous: 84ef2be556777dca12c636a9ae5be5b440fa20414af800034eec8a6c09621c61
hash: c42894b67b70ef28e73bbe814e501eebbf44b4dc8bc031edb1d4bf73aa73cf4e
...
---
entry: 67
time: 2027-01-04T16:13:09Z
kind: check
body:
  name: not-grouped
  value: false
  check: Rows that belong together
  only_if: not known(group_column) and not surely(has_near_copies)
  when: any(group_evidence.is_group) or any(columns.can_group and columns.name in named_like_group)
  read:
    group_column: null
    has_near_copies: false
    any(group_evidence.is_group): false
    any(columns.can_group and columns.name in named_like_group): false
  passed: No column seems to mark rows that belong together.
  uses: [group_column, has_near_copies, group_evidence, columns, named_like_group]
  stage: features
salt: 8e72368ea4121b6f300832fe
digest: 5adaeca5b411070e38b072d43cf9aea29d9aec22c06d5ba55ee4836089a7b7e9
previous: c42894b67b70ef28e73bbe814e501eebbf44b4dc8bc031edb1d4bf73aa73cf4e
hash: 36818ed96a07c4c3bd0df05826488a1357b8744ef1d5b12ba0601667d19a2d75
...
---
entry: 68
time: 2027-01-04T16:13:09Z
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
salt: 57c4407b779e6c03cafc597f
digest: e5a7a45f11f3b03157df15361e2d5c3757b9953f080d022b410921a967c61326
previous: 36818ed96a07c4c3bd0df05826488a1357b8744ef1d5b12ba0601667d19a2d75
hash: 0d9e27190580fda0a2a6b4fe8c10a7f0fbaa087f421a3d1e581f1eda1df29c9a
...
---
entry: 69
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: has_copies
  about: Whether some rows are equal or nearly equal, and that is no chance
  value: false
  formula: (chosen.repeated > 0 and varies_finely) or has_near_copies
  read:
    chosen.repeated: 0
    has_near_copies: false
  uses: [chosen, has_near_copies]
  stage: features
salt: fe01ee9f62c07599d9e62030
digest: 95164041f2b1d6d8f7b1e4ce48f7133a1efeb5c899b0e5d00cec6349f2cc4d42
previous: 0d9e27190580fda0a2a6b4fe8c10a7f0fbaa087f421a3d1e581f1eda1df29c9a
hash: c008af0867afa6f319db6a40fe1613b637fe1f9c52c87ad79b42e9052203a6a0
...
---
entry: 70
time: 2027-01-04T16:13:09Z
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
salt: 03e94d613bd1f8a0be4c0a74
digest: d381e191ee5755bd44f3905fe6e044c9b1ff55e01c635c4442205f65b1fac3e5
previous: c008af0867afa6f319db6a40fe1613b637fe1f9c52c87ad79b42e9052203a6a0
hash: 0813333e109ebe873ca3a0013e4abc8d7c04376d54243039108ffebc95fe7a9a
...
---
entry: 71
time: 2027-01-04T16:13:09Z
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
salt: 43eb7f5524e3c7dbdf2752ae
digest: 70e0cc03c55b32169daa3b8856b6bbb6d76e190d87f97909de33485aa7a280b1
previous: 0813333e109ebe873ca3a0013e4abc8d7c04376d54243039108ffebc95fe7a9a
hash: 32b0337967750960eb2f929717af8b11925303cbcb6c7fa64905413e159f33f1
...
---
entry: 72
time: 2027-01-04T16:13:09Z
kind: check
body:
  name: copies
  value: false
  check: Equal rows
  only_if: count(features_used) > 0 and has_copies and chosen.repeated > 0
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    has_copies: false
  applies: false
  uses: [features_used, has_copies]
  stage: features
salt: 96ccb60e66ce9bdb7dcffd28
digest: 2426659f6c74594309b4aba30e04805231c329a1900c5bca28f39c2885ca4b39
previous: 32b0337967750960eb2f929717af8b11925303cbcb6c7fa64905413e159f33f1
hash: 5b3333c183f37652c71b79a80cbd8d7211f53361577c35bb505e1eecd6e63d00
...
---
entry: 73
time: 2027-01-04T16:13:09Z
kind: check
body:
  name: near-copies
  value: false
  check: Rows that belong together
  only_if: count(features_used) > 0 and has_near_copies
  read:
    features_used: [x, y, elevation, munsell_value_top, munsell_chroma_top, lime_score_top, munsell_value_sub, munsell_chroma_sub,
      lime_score_sub, soil_depth_cm, depth_to_lime_cm, clay_pct, subsoil_clay_pct, mg_ppm, om_pct, cec_meq_100g, ph, p_ppm,
      k_ppm]
    count(features_used): 19
    has_near_copies: false
  applies: false
  uses: [features_used, has_near_copies]
  stage: features
salt: 004624b31f43dd4a0bf5381b
digest: 4abcbebd75f5a5c274e8805e4c0191a7657bc791d4580bb9af3a175d639c0773
previous: 5b3333c183f37652c71b79a80cbd8d7211f53361577c35bb505e1eecd6e63d00
hash: 5cfc9951f74244b12d16f803489ac156f109333dc9d82de08c082a246d68559f
...
---
entry: 74
time: 2027-01-04T16:13:09Z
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
salt: 08a4696b3fe5a213290a36f6
digest: a7b1ac214ffc9ae250a2f44dc09f2f181dca02e5fe2547e2551989005ca2fd60
previous: 5cfc9951f74244b12d16f803489ac156f109333dc9d82de08c082a246d68559f
hash: fcffabfa2a16520b95c7a2b29707b50779bfb63698701a6c4f99e2401e6b28cf
...
---
entry: 75
time: 2027-01-04T16:13:09Z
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
salt: f1a4c3f1a36a9a458035b846
digest: 2f9f53914f475b6a6934b3c23591205eed125c292e9699610e1762699537097f
previous: fcffabfa2a16520b95c7a2b29707b50779bfb63698701a6c4f99e2401e6b28cf
hash: 43ded427d9cf3f018219ec83300103ddb5c2d81be95e501c30953230d550401c
...
---
entry: 76
time: 2027-01-04T16:13:09Z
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
salt: 99e3c30f27ffa7826929e82d
digest: 8e20fddfe974a0885269a73045dd957a27ca01689e65b5fb261811792e6e0870
previous: 43ded427d9cf3f018219ec83300103ddb5c2d81be95e501c30953230d550401c
hash: 29ca2b56f67eb3400720b9eb1485c83c222793ca31f650ca3f7a8e9630382052
...
---
entry: 77
time: 2027-01-04T16:13:09Z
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
salt: 8cdf1749326874ab3415cab9
digest: de9fb28e0c7d983567e429925c19c9b84b6809ac7831272d7de2c48e05d28cb6
previous: 29ca2b56f67eb3400720b9eb1485c83c222793ca31f650ca3f7a8e9630382052
hash: 7bc9d0fcc2cabbc151d303903009247cdd4f41d656506c8bb46fbd9001854097
...
---
entry: 78
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: far_distance
  about: A value is suspect if it lies over this many robust standard deviations from the median
  value: 30
  source: Konsil's own default
  stage: features
salt: 8653b561e32e14931cd7aa65
digest: 3676ec6efed5dc63719bedf08ec34a2ed47bb76505714b2884f4ce4589d816ab
previous: 7bc9d0fcc2cabbc151d303903009247cdd4f41d656506c8bb46fbd9001854097
hash: 04f003081170602f2f88757ba3963cfd1e7ceb1a41587e2051059298e4febbe6
...
---
entry: 79
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: skew_limit
  about: For that, a positive column with a larger skewness is judged on the log scale
  value: 1
  source: Konsil's own default
  stage: features
salt: 248ee89fd1ae609230f83ced
digest: 5d088d04b3dff983e363fb2cd0041c555211eccce62585262a1e6892f5880a2d
previous: 04f003081170602f2f88757ba3963cfd1e7ceb1a41587e2051059298e4febbe6
hash: 5ca4cd135d58b0e5f8292271a9af03d60e5fdaabd6a537ad6202da95eabea4db
...
---
entry: 80
time: 2027-01-04T16:13:09Z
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
salt: 99d7b5369aee4bc0fa7d5144
digest: 5086506c3b3e187aac66b1aafa8469f6ce280cf25e3eaed520a972057899a9fc
previous: 5ca4cd135d58b0e5f8292271a9af03d60e5fdaabd6a537ad6202da95eabea4db
hash: 67a5dac7c454ccd1336f0fa9376ed4162f6c13748347fb168f28ad760b9d6c4a
...
---
entry: 81
time: 2027-01-04T16:13:09Z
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
salt: 5cd19a95ae30de8572c863eb
digest: 3e14a20d9d6f384f1740622e55dd3e4c317ba8073bf98a5b953946cd52d2bdca
previous: 67a5dac7c454ccd1336f0fa9376ed4162f6c13748347fb168f28ad760b9d6c4a
hash: cac536e22deeb2c5cd7a1d3e5bbf3785615226ee699896885055cc6b4fc837d7
...
---
entry: 82
time: 2027-01-04T16:13:09Z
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
salt: e688ec7567a9054a90d634b0
digest: 0d89d4a301897ab51af0618bdf756e6a50c3c863d564c9b0fad90e3eb9b1457e
previous: cac536e22deeb2c5cd7a1d3e5bbf3785615226ee699896885055cc6b4fc837d7
hash: 8f1adecd322000e9bc62ecc960a332eff3d1094b5e2909457617b0f279de9da1
...
---
entry: 83
time: 2027-01-04T16:13:09Z
kind: stage
body:
  name: compactness
  title: Do like samples share a class?
  number: 3
  of: 7
  about: Every method here assumes that they do.
salt: 62c9e485776761d132b8a8a2
digest: b81d405a5edd8fa57600d02922f4d86af46c8ad122b29c6cfcddd49a93438fb9
previous: 8f1adecd322000e9bc62ecc960a332eff3d1094b5e2909457617b0f279de9da1
hash: 10c52b60a9ecfe7aa429603f3a3a27aa7a3098fa81a358eac3ccd313124c2e03
...
---
entry: 84
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: shuffles
  about: Number of times that the classes are shuffled
  value: 199
  source: Konsil's own default
  stage: compactness
salt: f4edb820aca26aeb7578f992
digest: 62497aac4421b59cc638766941da981ea5a93d086fe1e15254ccee5b72874387
previous: 10c52b60a9ecfe7aa429603f3a3a27aa7a3098fa81a358eac3ccd313124c2e03
hash: b80609b1fd2ae2b911d32b9394cf9e003352a89cf1081e6c8c1904420b55eb9d
...
---
entry: 85
time: 2027-01-04T16:13:09Z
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
salt: ffb38b03ffcae9eea1bdaea8
digest: ec14b0a9f79918c938499b31ada5ad213f13143d6818ceb7adb513d6b63a3f2b
previous: b80609b1fd2ae2b911d32b9394cf9e003352a89cf1081e6c8c1904420b55eb9d
hash: 08024d40414dfc0fd60f4cd0cd7a01d2493988e2dea6e624d527c130be79273f
...
---
entry: 86
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: significance
  about: A test fails when its p-value is over this
  value: 0.05
  source: Konsil's own default
  stage: compactness
salt: f914c1cec32670737128e86d
digest: 75a21bef63cdd3768edec9bae23adb34661c8a583a4c9efdbf093217d7d2ca82
previous: 08024d40414dfc0fd60f4cd0cd7a01d2493988e2dea6e624d527c130be79273f
hash: 604f20b8f9cc72a08d67a5376eff54213fd5fce09273a04c5f3a6d04121aeb63
...
---
entry: 87
time: 2027-01-04T16:13:09Z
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
salt: 2b216ab7e4f42abed93f88ab
digest: 722d34539f79053950d2285d3ab88c9dd21fcb1fba9d4a8ff91d5f58396a574d
previous: 604f20b8f9cc72a08d67a5376eff54213fd5fce09273a04c5f3a6d04121aeb63
hash: d9a0e6e8bbc29666976125f6f80ce294cdc39ff3ff67c362ade46c18df90fcb1
...
---
entry: 88
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: large_overlap
  about: Two classes overlap if this share of their samples lies nearest to the other class
  value: 0.2
  source: Konsil's own default
  stage: compactness
salt: 1d1e1ec0113d3f2ed5efd0a4
digest: 8680e4391b07523fc319fd1d5bdfa034f2f8b529e16a0ad7371f82d5dd71e646
previous: d9a0e6e8bbc29666976125f6f80ce294cdc39ff3ff67c362ade46c18df90fcb1
hash: c85c7aad82bc0c092370c4bf27a0b66225af93bddea7937c7c170019fb76a4be
...
---
entry: 89
time: 2027-01-04T16:13:09Z
kind: value
body:
  name: overlaps
  about: The pairs of classes that overlap much
  value:
    columns: [name, first, second, overlap]
    rows: []
  formula: rows(compact.overlaps, where=overlap >= large_overlap)
  uses: [compact, large_overlap]
  stage: compactness
salt: 7b8b166ded41e557c5840d6f
digest: 37264884727d701dae4748ee6a0f259296483348f3dd8e546415c3d86befb306
previous: c85c7aad82bc0c092370c4bf27a0b66225af93bddea7937c7c170019fb76a4be
hash: 0400a39590447ecd591ef3e318a36916226c37236caa0042be9db7f92f2810ce
...
---
entry: 90
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: pairs_listed
  about: Pairs in a list of classes that overlap
  value: 5
  source: Konsil's own default
  stage: compactness
salt: 681c151c8ceb9559f2da36b0
digest: 91779330e0965583a87613343c58d4230c669bdf29526fcef197cb61045b2478
previous: 0400a39590447ecd591ef3e318a36916226c37236caa0042be9db7f92f2810ce
hash: 51a25a16cd0d546cddee0cf7712d545054e18f45b7072b6ada3fcaa7a7cd1751
...
---
entry: 91
time: 2027-01-04T16:13:09Z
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
salt: f9d58aaea3e67825a326257b
digest: 5bb438a45978e135cd40d6927020534f5a3c91a1bd3136e43c10e0035fb40c9a
previous: 51a25a16cd0d546cddee0cf7712d545054e18f45b7072b6ada3fcaa7a7cd1751
hash: af1ca3a4f87547015ab3da78b5d436a6653f9e5bd162373fd12d0db5a533e841
...
---
entry: 92
time: 2027-01-04T16:13:09Z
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
salt: 11d75ed77320c1972cb5972d
digest: 219ca1ae8560956bd50120c9807d98a2c0fab6cda18baec9a5c40ff3378d0d6a
previous: af1ca3a4f87547015ab3da78b5d436a6653f9e5bd162373fd12d0db5a533e841
hash: 0d52a5817c3b5afd06f19463a708280fd062839e850cccc66dede00a5589d180
...
---
entry: 93
time: 2027-01-04T16:13:09Z
kind: stage
body:
  name: use
  title: How it will be used
  number: 4
  of: 7
  about: How common each class is, what an error costs, and when Konsil should decline.
salt: a51e02cb532cd0da292e1e02
digest: f61521f292d75e297311283d688f4d826aef25e7566e8f33d6a58512c3ca8d9b
previous: 0d52a5817c3b5afd06f19463a708280fd062839e850cccc66dede00a5589d180
hash: 6032fa12c5f48163e2ff57ee57745544a2011a939542296e9b0de13e6319909c
...
---
entry: 94
time: 2027-01-04T16:13:09Z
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
salt: a43bb28bfad917989f0bae2d
digest: 6ecade1cb517622af5bbd7eab77b1d6dcb6e899babb38ad66d7d305cb32d9bcb
previous: 6032fa12c5f48163e2ff57ee57745544a2011a939542296e9b0de13e6319909c
hash: f8bc621df856e9c338ce97ad9aa2562d1daa030992060b151a27b1e47d71aaef
...
---
entry: 95
time: 2027-01-04T16:13:09Z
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
salt: 4f5338fe18908153a2b722fd
digest: 61890daafa400959a315c2843f0cf26cb9e3d16c5239859925a5199eef9085ed
previous: f8bc621df856e9c338ce97ad9aa2562d1daa030992060b151a27b1e47d71aaef
hash: bb46d75459a8a289efd4d7f7e6af1c5760bef45040fd3f775014e796eff60f90
...
---
entry: 96
time: 2027-01-04T16:13:09Z
kind: answer
body:
  name: min_confidence
  question: Below which confidence, from 0 to 1, should Konsil decline to name a class?
  value: 0
  meaning: '0'
  by: recommendation
  recommended: 0
  because: Then you get a class and its confidence for every ordinary sample.
  stage: use
salt: ff256e4f0030992a25578870
digest: 16688e9fe0d34c9e365460a20b68e21cf1b01b4c1b7a78d93a6f7aa615da8501
previous: bb46d75459a8a289efd4d7f7e6af1c5760bef45040fd3f775014e796eff60f90
hash: 58b33cd6df789cea69964e2f2a069e2735b23b6bf2aa63fe405d7812c875e0ea
...
---
entry: 97
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: max_novelty
  about: A sample is declined if it lies over this many usual distances from every known one
  value: 1.5
  source: Konsil's own default
  stage: use
salt: d5b854b8ef07c32c58e93d96
digest: 273beeb94bac25c1537fa8e2b2b98e45fb5f9869f15f8d07ca3463abc77a8f0c
previous: 58b33cd6df789cea69964e2f2a069e2735b23b6bf2aa63fe405d7812c875e0ea
hash: 2450e693ddc03c858feec371f4823e6c4c8d023d85e638682d28ea91bbd2fdb6
...
---
entry: 98
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: max_missing
  about: A sample is declined if over this share of its features are not known
  value: 0.5
  source: Konsil's own default
  stage: use
salt: 0c7ed0eda100d5f2912139f3
digest: 959d0d9c7c81ccd1a90bd9bc9343b3c15e45e5155cf42316cee66f345a5c4d9f
previous: 2450e693ddc03c858feec371f4823e6c4c8d023d85e638682d28ea91bbd2fdb6
hash: 04ffca384667f00fb8e76bfc516283dad078008987c42387d8b5ccb4cfee2451
...
---
entry: 99
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: usual_distance
  about: The usual distance to the nearest known sample is the one that this share of them keep within
  value: 0.99
  source: Konsil's own default
  stage: use
salt: 291c89847838d6c7f261fb1a
digest: 35664a3f9bc326d2cbf661deac8b762cfa65d34bcd3f150a949e69bd5d3ef14d
previous: 04ffca384667f00fb8e76bfc516283dad078008987c42387d8b5ccb4cfee2451
hash: 635770616731812c90de3ea7b7706fb4ac0fa8fbd009a8186497bcf889af93f4
...
---
entry: 100
time: 2027-01-04T16:13:09Z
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
salt: cfa870783f3cd66a0fe485e3
digest: ca2b226377e74e76b9129346716e8da8712a78d84bfbbf5b0e129b25c7399e73
previous: 635770616731812c90de3ea7b7706fb4ac0fa8fbd009a8186497bcf889af93f4
hash: fca4d0c426a30ccf031c980061ddcfeff4ee0bfdeb43c1368abfcd5d856b30a7
...
---
entry: 101
time: 2027-01-04T16:13:09Z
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
salt: f72d6a63964ead90d9d77fa5
digest: d298bb9f0a04bf5ae2da53e4d90f972aea8b037e2455a82dc3f4ba36dfe90042
previous: fca4d0c426a30ccf031c980061ddcfeff4ee0bfdeb43c1368abfcd5d856b30a7
hash: 988a3247c80bf4a9cc9986821ae954eec03a3862e3058f0baae962bac14c59b2
...
---
entry: 102
time: 2027-01-04T16:13:09Z
kind: stage
body:
  name: testing
  title: The test
  number: 5
  of: 7
  about: Each method names the class of samples that it has not seen.
salt: 21d7088aed40c01f3d28b004
digest: c22fbf0bc8a940f395ba4e94806479ec25bd3241a30746f9be55ccb1b9b3a4b4
previous: 988a3247c80bf4a9cc9986821ae954eec03a3862e3058f0baae962bac14c59b2
hash: 69db382ae11a697053fd68754071790e2e7afec7fa5ba546531628ad2e99f946
...
---
entry: 103
time: 2027-01-04T16:13:09Z
kind: parameter
body:
  name: folds
  about: Number of parts into which the samples are split for the test
  value: 5
  source: Konsil's own default
  stage: testing
salt: 88311ab8fc4bb57e5581fc2a
digest: 05c241ca75cfc228f8b0bce66105f4238a7b98af39c81191ec67744f91d1fe63
previous: 69db382ae11a697053fd68754071790e2e7afec7fa5ba546531628ad2e99f946
hash: 20887409f29002dee8a5d080e58fae0c318c0c95eaf630961850c1e8366f11c8
...
---
entry: 104
time: 2027-01-04T16:13:10Z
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
salt: 076e6a503ca35d47cad5ea8d
digest: 584c481624e6aeaa1fc43c652220faee7f6860bb4aef365c0565af9f0e06c4ab
previous: 20887409f29002dee8a5d080e58fae0c318c0c95eaf630961850c1e8366f11c8
hash: 9e037746b68d90452389c88217dba95066ab9a1cb810b1a308b29645f9367490
...
---
entry: 105
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: strict_level
  about: Level at which one family must beat the committee, and at which a doubtful recogniser must beat guessing
  value: 0.99
  source: Konsil's own default
  stage: testing
salt: 58455649562d8a2ed3760978
digest: 581d46116028dbd173660bca56bea366e04370627d36dc0a3dc5c33f855b101e
previous: 9e037746b68d90452389c88217dba95066ab9a1cb810b1a308b29645f9367490
hash: 03aa0e6e907cf3c911b78bb618f12a35a464f633f16e0d188a77ca894545c256
...
---
entry: 106
time: 2027-01-04T16:13:10Z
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
salt: 1a9b9c986552b44e68005ca2
digest: 6d656f872a5cfa7200549e5647700f8dc5712df323f2f14f067cc33eda313d41
previous: 03aa0e6e907cf3c911b78bb618f12a35a464f633f16e0d188a77ca894545c256
hash: 2fc0fb8c3aae95b2089fb20a6b51e4a81d19a345e94eb14f56a9500f4f77dc9b
...
---
entry: 107
time: 2027-01-04T16:13:10Z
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
salt: 1eea8fa027e409931250ab41
digest: 134587f7154655290ecf0eb6f3991977914d6fcbcffe69df4e77a55d0f566749
previous: 2fc0fb8c3aae95b2089fb20a6b51e4a81d19a345e94eb14f56a9500f4f77dc9b
hash: 21bb9f9c46c4e341f1f652f357936a7722c20407928b5a076990ae055b851da2
...
---
entry: 108
time: 2027-01-04T16:13:10Z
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
salt: 1e12a8cd56ff529b136d3f7c
digest: a8acb1dc9a13d68fe7ba39f92caf1bccdf270bffeef0e5b31090374c2f868d11
previous: 21bb9f9c46c4e341f1f652f357936a7722c20407928b5a076990ae055b851da2
hash: 316d1da9959104f93f2c15419f6645dc0451811b2d36ffc7d4a21a47aa5a2e94
...
---
entry: 109
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: held_out
  about: What each method said of samples that it had not seen
  value: a HeldOut
  formula: with_hand_rule if method == 'by_hand' else tuned
  read:
    method: committee
  uses: [method, tuned]
  stage: testing
salt: 7b803079739c5413ed4e7371
digest: bd33f64913cc971aae70417cb4227f2d7c4a2d31a0b0024bac2c9bffb8413f6e
previous: 316d1da9959104f93f2c15419f6645dc0451811b2d36ffc7d4a21a47aa5a2e94
hash: 875538f271056911752f77b431bffc0d8ec946d4868fc5f9dfc4d6dcdade6d3c
...
---
entry: 110
time: 2027-01-04T16:13:10Z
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
salt: b7e50250a2555e75183e1669
digest: 9101058dd227f3bfd905b1f4fd2a507b46f841da663e65a87339c0527d76bdf7
previous: 875538f271056911752f77b431bffc0d8ec946d4868fc5f9dfc4d6dcdade6d3c
hash: 30e442b27d1516f7a99bfc41287c611d647f536cc5133aa62df0c716246aeb04
...
---
entry: 111
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: interval_level
  about: Level of the interval for the accuracy
  value: 0.95
  source: Konsil's own default
  stage: testing
salt: 93f99ce8078470d787af3c74
digest: e1062baf0bdfcf06b1e4ee2a411e8688222ca964aaeed77c3399f2f969ceec75
previous: 30e442b27d1516f7a99bfc41287c611d647f536cc5133aa62df0c716246aeb04
hash: 22e94120c97b251b9dfbedb79cfd9ee70339337594133f5fde02deccb8882bef
...
---
entry: 112
time: 2027-01-04T16:13:10Z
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
salt: 1c5d8980450281727dbfe9ee
digest: 26777bda121aa6e7f3de363bd3971c66210fc53fb91585466cd9e39b2dbdf14a
previous: 22e94120c97b251b9dfbedb79cfd9ee70339337594133f5fde02deccb8882bef
hash: 869185c5fef54b802b64845c9ce1af5e2f767b94c73f67d05553561081cb10a7
...
---
entry: 113
time: 2027-01-04T16:13:10Z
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
salt: 38e25018e99bc87838f6d0cb
digest: 4162fd95544d3fcb445d0df4a508b45146119f37c15dab4a1e511f9348ded4ad
previous: 869185c5fef54b802b64845c9ce1af5e2f767b94c73f67d05553561081cb10a7
hash: 23f0f2153525cb9cf003195df3342ecf4f0b5222b930fc4af642ca3e2fb73fbb
...
---
entry: 114
time: 2027-01-04T16:13:10Z
kind: action
body:
  name: sample_names
  about: Reading the names of the samples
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
salt: a460474f928686c548862a79
digest: e14b13be88508cd4236b2df530f57b6d9313914ecd8685aacb5c89f2ab121fe1
previous: 23f0f2153525cb9cf003195df3342ecf4f0b5222b930fc4af642ca3e2fb73fbb
hash: dda6c00a48080d7bf1800a0de1feeffe591fd0cce75afae951a5b0465ff4e714
...
---
entry: 115
time: 2027-01-04T16:13:10Z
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
salt: 17e848c4035a47503ba8be2e
digest: edbcc7cc4774f4558a59cd0f2721dea37ccc379edaace80bd44cb5743fa9ebbd
previous: dda6c00a48080d7bf1800a0de1feeffe591fd0cce75afae951a5b0465ff4e714
hash: 380316a9628cc3474c9017be9473f2b4f990f66c1280074540f7ba0f252dff0d
...
---
entry: 116
time: 2027-01-04T16:13:10Z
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
salt: 4ea6f2910925cb449594c0f5
digest: aff46e39881f692bb2b335338a344f7f9dd4a53dbbe1db76a637ed6e3cce7d96
previous: 380316a9628cc3474c9017be9473f2b4f990f66c1280074540f7ba0f252dff0d
hash: 221a3ca77b3d0358460cf45f8da5f177f8870a9a1f4872ec96007348f3742ee7
...
---
entry: 117
time: 2027-01-04T16:13:10Z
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
salt: af2d3ee86a00877a902ec6d5
digest: bd562776fd3fbe102a6c5a7af3b9ecb2eb19d38426f238cf66aa4a76448ee861
previous: 221a3ca77b3d0358460cf45f8da5f177f8870a9a1f4872ec96007348f3742ee7
hash: fd39323d6825cd8c5b723176d6ce5e55be1c5cfbcb0eb801cd84eae96d765979
...
---
entry: 118
time: 2027-01-04T16:13:10Z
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
salt: c61b3a4e68b0867cb7cd1aa6
digest: bbb0da6a6917781a6339a1eaba82b9a92308810db95bfbbed67129cc6f8cdea2
previous: fd39323d6825cd8c5b723176d6ce5e55be1c5cfbcb0eb801cd84eae96d765979
hash: 55b4ddde26313fbe39c7a1bd566afc5c77a02cbea9d31a1d061efbc82ebf9716
...
---
entry: 119
time: 2027-01-04T16:13:10Z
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
salt: 56509dcf45bc52a4429d8e3b
digest: 9ff3a565db1cb78fb3297fd36ae5f93331906a32b9a08c73f7300a52cccc5501
previous: 55b4ddde26313fbe39c7a1bd566afc5c77a02cbea9d31a1d061efbc82ebf9716
hash: cbbac142c9c896823ad037c5220e508f32136f8aaf40ecd81bf1711f89159cdd
...
---
entry: 120
time: 2027-01-04T16:13:10Z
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
salt: 28d4b2abab9f367461071c20
digest: 8e9b122e2b36915bed222a1e374592ef28c4a600e84e7542afa88fff2da9841a
previous: cbbac142c9c896823ad037c5220e508f32136f8aaf40ecd81bf1711f89159cdd
hash: 48e7e58ea5e9bee083c7dbd9a0ddc3cea6dbcb1baf7cefb65b02035ff67f96d4
...
---
entry: 121
time: 2027-01-04T16:13:10Z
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
salt: 332532d0a743444875dc25df
digest: 185a9a327394b8861ce24b8484f1d362bf40e6dd7644d0e7e1e5d5de030a045e
previous: 48e7e58ea5e9bee083c7dbd9a0ddc3cea6dbcb1baf7cefb65b02035ff67f96d4
hash: 770b424472f40bc3172cc550ad776d772ee4f59f91775416b84a285e9cc237ee
...
---
entry: 122
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: wide_interval
  about: An interval for the accuracy is wide if it spans more than this
  value: 0.25
  source: Konsil's own default
  stage: testing
salt: 5366e8ff84b3d457f168cb11
digest: 0d6b565eefee3697b80bffd23b4b8909ad2c3b55ffd416d2fcf056a2d5946598
previous: 770b424472f40bc3172cc550ad776d772ee4f59f91775416b84a285e9cc237ee
hash: 09adc2fa28472f12f8c8e28b79a431ea8d6ec28ce4f6fbeb562f34ce36442ac6
...
---
entry: 123
time: 2027-01-04T16:13:10Z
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
salt: cbe3eadfe84d5749cd236c0e
digest: 3e568e2e7d824eb0fb3b47379541c8aa3e8ddaa7481aa74636e8096a68100359
previous: 09adc2fa28472f12f8c8e28b79a431ea8d6ec28ce4f6fbeb562f34ce36442ac6
hash: 9c3740aaa3877905d60b5e082f4c933051f5f199b38fb959fcdcf8079fbfda95
...
---
entry: 124
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: samples_listed
  about: Samples or classes in a list of those to check or to label
  value: 10
  source: Konsil's own default
  stage: testing
salt: 7edc765ecbbcf067cc5f306c
digest: 751c974cfb0e3795ad86dcb4f618c4140a8883d65ea51afc1bcc476071f929ff
previous: 9c3740aaa3877905d60b5e082f4c933051f5f199b38fb959fcdcf8079fbfda95
hash: baf5ac013534b4edf973f2b041b6fd2b2f5234ab131e683bba188c6e2668e909
...
---
entry: 125
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: low_recall
  about: A class is poorly recognised if under this share of its samples are found
  value: 0.5
  source: Konsil's own default
  stage: testing
salt: 1d91675e0a6468972aa05622
digest: eb097144bbaf4ab353bb4f780ed398dbc154c27301f7d6f6edb9ce2fd42a6ec5
previous: baf5ac013534b4edf973f2b041b6fd2b2f5234ab131e683bba188c6e2668e909
hash: 0dd7dd9165a75cc28df089e227eca99c134eeffa1a3b2ba36f97f6ffa92ebea6
...
---
entry: 126
time: 2027-01-04T16:13:10Z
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
salt: 778e9ab9cccf116a38a4fa35
digest: 02ac1b43bca8bb21c2347e5ab8e42f03be84ceb7b2dd6a4ce7d45a7310f4c5c0
previous: 0dd7dd9165a75cc28df089e227eca99c134eeffa1a3b2ba36f97f6ffa92ebea6
hash: 0896bbaaaab68dacd7577b96576e67b44534bc5f603702e5f86597ff1db14b5e
...
---
entry: 127
time: 2027-01-04T16:13:10Z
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
salt: f0e8bec9860bfa581ab9b5f1
digest: 3bb5e7bdabb0132818ae70346b5d53d881f47aeda22ffc2f4b51919addc6a9f0
previous: 0896bbaaaab68dacd7577b96576e67b44534bc5f603702e5f86597ff1db14b5e
hash: 8d26ec54f1cc1aa0c681853c54626575d79bf1b95112da206a41133a5ae9cd2b
...
---
entry: 128
time: 2027-01-04T16:13:10Z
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
salt: c2d734df854dc6de437005a8
digest: 88f1333687c434bbb6278fbc6337bf4f967ff965e5ba6012f0a9e9b73613ce21
previous: 8d26ec54f1cc1aa0c681853c54626575d79bf1b95112da206a41133a5ae9cd2b
hash: 6a0b79e7ea11a6cf48aba82f6a316ab45d9e3219c5b703f9b9e8c566fa50f1e8
...
---
entry: 129
time: 2027-01-04T16:13:10Z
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
salt: 3d72b43eec1f43cd6672532f
digest: eed011599b038ae8a9f72c7ba71147698f0599a15d05c51dc882af7d177bf6bc
previous: 6a0b79e7ea11a6cf48aba82f6a316ab45d9e3219c5b703f9b9e8c566fa50f1e8
hash: 5cfa535ae0fc65b5db03c9643dda680e7b08180e839e3df29b4ec9388fe0a61d
...
---
entry: 130
time: 2027-01-04T16:13:10Z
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
salt: 0732bb600e6a64056825bc55
digest: 8bda6a14424afff1a8e4a5aa2eb4f0ef89cc40d690c140e681c833d3cf374515
previous: 5cfa535ae0fc65b5db03c9643dda680e7b08180e839e3df29b4ec9388fe0a61d
hash: 0a6d05c9973940f78551cca6d601492f679cb09f0737d2935c6048c7343a8dec
...
---
entry: 131
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: most_overconfidence
  about: Most by which the mean confidence may exceed the share of right answers
  value: 0.1
  source: Konsil's own default
  stage: testing
salt: 50db93f04ab3eca29c5d6c88
digest: 5d68467226d991f3c899ae50f1f3401416856a8308a3e396abc5d89a394a19f8
previous: 0a6d05c9973940f78551cca6d601492f679cb09f0737d2935c6048c7343a8dec
hash: f240618d50e827eca27b96fbce355a1db62ee0e453ff18bb64ecaada86ad257a
...
---
entry: 132
time: 2027-01-04T16:13:10Z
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
salt: 486de02ae4f2df54d032878d
digest: 283a7722c10eb503662167638910fe56c49dfc8dfdc11f381835d1f3d4afa876
previous: f240618d50e827eca27b96fbce355a1db62ee0e453ff18bb64ecaada86ad257a
hash: 3ea8ffa72f4431c0f690cf90dcb0b2c57528085fdceed72da749c7495bf1985a
...
---
entry: 133
time: 2027-01-04T16:13:10Z
kind: parameter
body:
  name: sure_mistake
  about: A label is doubted if the recogniser names another class with this confidence
  value: 0.9
  source: Konsil's own default
  stage: testing
salt: 111e7773354abc44a101ed3e
digest: 22d6d31da4f0a17394aaa5470a23e4b98749d5064df0d54777fa4e247a1dfc04
previous: 3ea8ffa72f4431c0f690cf90dcb0b2c57528085fdceed72da749c7495bf1985a
hash: f851b528c277d94949ba194d9d68d2ebcccb4bddf422c0c4e2b410ad7312f7fa
...
---
entry: 134
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: doubted
  about: The samples for which the recogniser is sure of another class
  value:
    columns: [row, name, given, predicted, stated]
    rows:
    - [69, '68', Ia, Ct, 0.958695459773]
    - [122, '121', Ct, Cr, 0.939443564572]
  formula: rows(result.mistakes, where=stated >= sure_mistake)
  uses: [result, sure_mistake]
  stage: testing
salt: 6dacd19694e1b6eeede4ad2f
digest: 79d069a15f5d602e8c5e14e5fdfa4911c3aeaca90e9ea674ef35ed9d88b1a768
previous: f851b528c277d94949ba194d9d68d2ebcccb4bddf422c0c4e2b410ad7312f7fa
hash: 920778eaf6a581a088c48317f20a15ac20cd94e74bf9785ec8eb2c3dd71a1f72
...
---
entry: 135
time: 2027-01-04T16:13:10Z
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
salt: a375ee3e3593f71627618e7d
digest: 5586232eec31f3532557fdb52d0dc7469bb6da4801c32deacb31e48a5ec08126
previous: 920778eaf6a581a088c48317f20a15ac20cd94e74bf9785ec8eb2c3dd71a1f72
hash: 49c3d84a5caee247cf5c6d2ebc6b35619ce00682b1304bdef07b457ef3af8ead
...
---
entry: 136
time: 2027-01-04T16:13:10Z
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
salt: 880a9c21385b521caf94a0ab
digest: ae0ed0af874334cee00ce20a558df683367483c560e03b1661de4e77ed7dd73a
previous: 49c3d84a5caee247cf5c6d2ebc6b35619ce00682b1304bdef07b457ef3af8ead
hash: c27d1f1c19c00d518a42895203445f8f5b4ddd265bfa2350cdf05f628a46fad6
...
---
entry: 137
time: 2027-01-04T16:13:10Z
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
salt: 7d452c152ee49d0d793160db
digest: 95661e7b0a91716d37dbcfcb85f22a9c30e94528de98adeb4c8734da882a62f4
previous: c27d1f1c19c00d518a42895203445f8f5b4ddd265bfa2350cdf05f628a46fad6
hash: 86c64ee042eaec7ec71fb95baf3d4a4ba958f723a4577c26ceb84936934fc22c
...
---
entry: 138
time: 2027-01-04T16:13:10Z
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
salt: 2a71d3b3fe6cffa2e97798a5
digest: ba8ba34ebbb4f3c3e94acee4b8f40497aaccf4544110f91b7f4d6c352f5ed5b5
previous: 86c64ee042eaec7ec71fb95baf3d4a4ba958f723a4577c26ceb84936934fc22c
hash: 828ba208e41bdcfd4f2b0000635f467161a1a7ca48cc6df953c6ad5efc09b125
...
---
entry: 139
time: 2027-01-04T16:13:10Z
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
salt: 16a0254a860d0025c997dfaa
digest: 54add52e92b1ec2e5e926c7f15bf8228eef3ae9dd24b284f6b4b76c108d4c71c
previous: 828ba208e41bdcfd4f2b0000635f467161a1a7ca48cc6df953c6ad5efc09b125
hash: b311cbd6d78109ac89184e86b1cca8f5e027c143de0ec9e9d3cdc027e620c7a8
...
---
entry: 140
time: 2027-01-04T16:13:10Z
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
salt: 5858f2b2579203967f22d5dc
digest: e89a33e98e5f0a4adc14001166bf708b654063f7ddaba91d6cceadd119624fdc
previous: b311cbd6d78109ac89184e86b1cca8f5e027c143de0ec9e9d3cdc027e620c7a8
hash: 4090403cc956a27f11a08c99314b6a8aa5a437fcc511fb6329eab386189ebf48
...
---
entry: 141
time: 2027-01-04T16:13:10Z
kind: stage
body:
  name: saving
  title: The recogniser
  number: 6
  of: 7
  about: The chosen method learns from all the labelled samples.
salt: 489ad0c8d54567a9df61dc5e
digest: b441c0a7c94b21fd2b0ea830da5d04afadaa43aeb94a8051d306e2c05b0e8922
previous: 4090403cc956a27f11a08c99314b6a8aa5a437fcc511fb6329eab386189ebf48
hash: 2895e49b211a79da4286cad817b19a5a238a43f7a7ea0df0e8456aa45c1f695f
...
---
entry: 142
time: 2027-01-04T16:13:10Z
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
salt: 791aa8424b8e93232f4d62d0
digest: e483de672af307d9414f6aea7bb871e7a82290de483007478339cfcfbf6a5c39
previous: 2895e49b211a79da4286cad817b19a5a238a43f7a7ea0df0e8456aa45c1f695f
hash: 0ba1e448394c30f32af195e91150a2cf27cb94d2921586e2349eb3444b353422
...
---
entry: 143
time: 2027-01-04T16:13:10Z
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
salt: e9212939590a6097ff8af475
digest: 0d5f1a2f3b7a8bce24abf41454999065d585913727ddab53b8348c8c7cbc87a0
previous: 0ba1e448394c30f32af195e91150a2cf27cb94d2921586e2349eb3444b353422
hash: b412d14200b5146f21a5ef3fd21f150f681d25f43a9e546f331c3028a1e4e09e
...
---
entry: 144
time: 2027-01-04T16:13:10Z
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
salt: e58efcd5a8ef4aa27662a966
digest: 73e07039a22672e64df9b945290746cc321dd2c458d57a37777a96db312b41dd
previous: b412d14200b5146f21a5ef3fd21f150f681d25f43a9e546f331c3028a1e4e09e
hash: 325dbf5773ab2653afc352b9fe26396ee5e05c97da3865efbdbdddd756c5864e
...
---
entry: 145
time: 2027-01-04T16:13:10Z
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
salt: 9f86fe3b7f3c7aeab46898e4
digest: a00cf0ba1faa945bf915341daac9c84820fdc4010a35f126d1907bad0ce81fd7
previous: 325dbf5773ab2653afc352b9fe26396ee5e05c97da3865efbdbdddd756c5864e
hash: d81ad2cc15b62392c4d7e9f486613e08b70445bb9169c51cbcd2f3c3822e821a
...
---
entry: 146
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: is_labelled
  about: Whether the sample has a class to learn from
  value: '126 rows: 126 true'
  formula: known(labels.each)
  read:
    labels.each: '126 rows: 36 Ct, 71 Ia, 19 Cr'
  uses: [labels]
  stage: saving
salt: 50cf9eabb95e3f98bbf55ebe
digest: 9bb403de81e17da2210bc1fb1eb07daba2a5451fa8a24b0f901da74506f202dc
previous: d81ad2cc15b62392c4d7e9f486613e08b70445bb9169c51cbcd2f3c3822e821a
hash: 7f5dc6aabb5c1fd5e2e5139f3e85887ec001c066cccfee24eccc9c67d461c2b4
...
---
entry: 147
time: 2027-01-04T16:13:10Z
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
salt: 2e6007e2cac2ffec66ed79c9
digest: 7adabc1c97692dd54602cf8fe7d11489f682777cd0511a090e603388fda1683d
previous: 7f5dc6aabb5c1fd5e2e5139f3e85887ec001c066cccfee24eccc9c67d461c2b4
hash: edc74e810c757e420fff94b6ea999d4a0c79f880e642f1a12090893b94ea5ac0
...
---
entry: 148
time: 2027-01-04T16:13:10Z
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
salt: a21142ddb6722c089b53e194
digest: f40380a147755507117a71448710ddae2c282626a39fbdb9ad82788fe9e77194
previous: edc74e810c757e420fff94b6ea999d4a0c79f880e642f1a12090893b94ea5ac0
hash: db29c5a0ec2191916795783e7ac1e0d3007d9742e0728b3591ce89aae49706d3
...
---
entry: 149
time: 2027-01-04T16:13:10Z
kind: value
body:
  name: status
  about: Whether the sample was tested, got a class, or was declined
  value: '126 rows: 126 tested'
  formula: ('tested' if known(result.prediction) else 'not_tested') if is_labelled else 'decided' if filled.status ==
    'decided' else 'unsure' if filled.status == 'unsure' else 'tie' if filled.status == 'tie' else 'outside'
  read:
    is_labelled: '126 rows: 126 true'
    result.prediction: '126 rows: 37 Ct, 69 Ia, 20 Cr'
  uses: [is_labelled, result]
  stage: saving
salt: 3af5685b4f2be365e9f0bce5
digest: 5420c01ee81cd6dca34ff316e87ea26a994ebcf2367cc9d0d37866eb9bbbd5df
previous: db29c5a0ec2191916795783e7ac1e0d3007d9742e0728b3591ce89aae49706d3
hash: f2e84d225bcccce66de0e2108c974cc6aaa5cc12a6344cc6c5b01e1512806e81
...
---
entry: 150
time: 2027-01-04T16:13:10Z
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
salt: 47719b8bb0729c535b52ea2c
digest: 2a3ecebf941980960dff7217baea032727e9410eb334cf99dad4d146f4c987ad
previous: f2e84d225bcccce66de0e2108c974cc6aaa5cc12a6344cc6c5b01e1512806e81
hash: cb7cf7fce72686cef339cd8f27cabbf2ccecb9238650466ce34a24bbd87b6dd3
...
---
entry: 151
time: 2027-01-04T16:13:10Z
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
salt: eccf66358ef2e281f24c60e4
digest: 7de63a4388dd056618476398332fea292d43dd0b1239ce9f5ccf8efe78ac7da6
previous: cb7cf7fce72686cef339cd8f27cabbf2ccecb9238650466ce34a24bbd87b6dd3
hash: c09b476b9897b076aa852c4d8c9321bf3ae1d040890795cea1e4790852ec70bb
...
---
entry: 152
time: 2027-01-04T16:13:10Z
kind: seal
body:
  status: concluded
  files:
    model.yaml: 367e5d509b3d867a80457c2b705f7d89b75c4e477e43b8e2c81d43bffc09086d
    results.csv: 2af0d0f0ed98bfa10febd247c83fd9ac5604abf259723cddcf55dd7da7b9f4f4
  pages:
    report.html: e1e556d0ab1beb22dfba004dd4e33dedddd4d32037f49f540c1c4fa71c373eba
salt: 4421a215ec1bf04c9ae475fc
digest: 7031f07a3d22944c07ac3ce30c9879cca32189f5cdc2c05040b49c2c7b36bdf6
previous: c09b476b9897b076aa852c4d8c9321bf3ae1d040890795cea1e4790852ec70bb
hash: 82cdc82b05ccaadce92ecc1d42620212e351c3be72a7990d7937337d9a9152f8
...
