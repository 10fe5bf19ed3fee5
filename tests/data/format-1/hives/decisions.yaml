---
entry: 1
time: 2027-01-04T14:20:42Z
kind: opened
body:
  format: 1
  plan: hives
  title: Preparing beehives for winter
  date: '2027-01-04'
  mode: defaults
  seed: 0
  answers:
    honey_taken: false
    syrup_per_kg:
      value: 1.5
      reason: A thin syrup.
    overrule:
    - name: honey-on
      value: null
      reason: The honey is not for sale.
  versions:
    python: 3.11.7
    konsil: 0.1.0
    experta: 1.9.4
    numpy: 2.4.6
    scipy: 1.17.1
    pandas: 3.1.2
  files:
    knowledge/plan.yaml: 31d4f947747400592e0c414dc377f4b677eed60706999870deabb81ddbc0308c
digest: e23e6a3309fcafb86b3318e6b8e6e04a8d9c2a95df92a51579db984ff90f3727
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: 6b7e31411444fa4dc3c369e300294cb7cd4a96a58143286330129cbecf247869
...
---
entry: 2
time: 2027-01-04T14:20:42Z
kind: data
body:
  file: hives.csv
  rows: 5
  columns: 3
  files:
    data/hives.csv: ce343a05c55dfbc370d62c9b15ea8f422ae2df4ab7d4be67aa3e409adc12749e
digest: 156a0c62ea2137394dcd8a3645f2a3556e7462b1eec012cf345cd037783d209e
previous: 6b7e31411444fa4dc3c369e300294cb7cd4a96a58143286330129cbecf247869
hash: d00a1312ca8667955eb9366debb78aa14759f521766f74f0b5211d5fd6ab0c18
...
---
entry: 3
time: 2027-01-04T14:20:42Z
kind: stage
body:
  name: inspection
  title: The inspection
  number: 1
  of: 1
digest: bd6b7e5935f9f52d59ceac4aa58155cc10eb29b6bd8b5d40b585071caa76c95a
previous: d00a1312ca8667955eb9366debb78aa14759f521766f74f0b5211d5fd6ab0c18
hash: 61d5b60ccd36418b9a6bf917bfe9dbda8c84c74916162baa7bbc248bc958bfdf
...
---
entry: 4
time: 2027-01-04T14:20:42Z
kind: answer
body:
  name: climate
  question: What are your winters like?
  value: hard
  meaning: hard (the bees stay in for months)
  by: recommendation
  recommended: hard
  because: Too much food does less harm than too little.
  stage: inspection
digest: 17393cac7dd4f9e27b5ba7d996ee0e01d30e0a5148eb7e914a057a292537bd55
previous: 61d5b60ccd36418b9a6bf917bfe9dbda8c84c74916162baa7bbc248bc958bfdf
hash: fa65f8754f0b4fc1702195e4969b5dc434d2d3b2db462e6d57962a5a18961308
...
---
entry: 5
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: matches
  about: Which column holds which value
  value:
    columns: [name, about, column, unit, unit_from, method, column_from]
    rows:
    - [hive, hive, Hive, null, null, null, header]
    - [stores, stores, Stores (kg), kg, assumed, null, header]
    - [mites, mites, Mites per 100 bees, null, null, null, header]
  stage: inspection
digest: 32410557680c4afb25476197d7484a8daf762ad4c05e97068c97f6af029386a5
previous: fa65f8754f0b4fc1702195e4969b5dc434d2d3b2db462e6d57962a5a18961308
hash: 57e84e7ee091d87de09c6e6ee63dc5320f3ce3ae8e4bd9891f69a4d14e1c1013
...
---
entry: 6
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: mites
  value: '5 rows: from 0 to 7, 1 unknown'
  unknown_because:
  - The cell in the column "Mites per 100 bees" has no usable value.
  column: Mites per 100 bees
  stage: inspection
digest: 7b725891b4bbda255e65237035bc3eb8204d05734c5db43fb5aa08d32fab51b3
previous: 57e84e7ee091d87de09c6e6ee63dc5320f3ce3ae8e4bd9891f69a4d14e1c1013
hash: 84a8c07de99a1198f87e5916258590f72eea14158601a98b17b3d9d5b30e6ef8
...
---
entry: 7
time: 2027-01-04T14:20:42Z
kind: table
body:
  name: mite_bands
  about: Mites for each hundred bees
  value: low < 2 <= raised <= 5 < high
  source: Made up for this tutorial
  stage: inspection
digest: 3f487c8516f154405230eada805b6a8a2628eb8e2b75a89a4c702abb286dd56f
previous: 84a8c07de99a1198f87e5916258590f72eea14158601a98b17b3d9d5b30e6ef8
hash: e0f4e15bb01db6a5b0aedfd836d6fed8e550666db71880bdfb9bbb00a87790a2
...
---
entry: 8
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: mite_level
  value: '5 rows: 2 low, 1 raised, 1 high, 1 unknown'
  unknown_because:
  - The cell in the column "Mites per 100 bees" has no usable value.
  formula: band(mites, mite_bands)
  read:
    mites: '5 rows: from 0 to 7, 1 unknown'
    band(mites, mite_bands): '5 rows: 2 low, 1 raised, 1 high, 1 unknown'
  uses: [mites, mite_bands]
  stage: inspection
digest: c16646d56bc7ae63c19718472bf66ec99ae553ce5cea65b9e1509efb12c25cbb
previous: e0f4e15bb01db6a5b0aedfd836d6fed8e550666db71880bdfb9bbb00a87790a2
hash: c8bb751afcfddaa1a40106b8163c38c0dbcea2c3718d60c14c506f0dce07f859
...
---
entry: 9
time: 2027-01-04T14:20:42Z
kind: table
body:
  name: winters
  about: The stores that a colony needs
  value:
    columns: [winter, needed_kg]
    rows:
    - [mild, 15]
    - [hard, 22]
  source: Made up for this tutorial
  stage: inspection
digest: ccef87781472cf89138637287dadfa766f8aaa5b077c088972ed8eab7d730a6d
previous: c8bb751afcfddaa1a40106b8163c38c0dbcea2c3718d60c14c506f0dce07f859
hash: a7336aa42412018b7c9d5634862f88ac25aae2395b6b4e32a09470224de90da5
...
---
entry: 10
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: stores
  value: '5 rows: from 12 to 24, 1 unknown'
  unknown_because:
  - The cell in the column "Stores (kg)" has no usable value.
  column: Stores (kg)
  stage: inspection
digest: da9e59449c6cfbe865abfc1e0f01f54eebfdb13f4c0c9e06c12568d748aa3926
previous: a7336aa42412018b7c9d5634862f88ac25aae2395b6b4e32a09470224de90da5
hash: 8f2cf4c1b31fb40a84de9a4006231f55ac16de001defa1aa2487b8ebd48fc108
...
---
entry: 11
time: 2027-01-04T14:20:42Z
kind: parameter
body:
  name: syrup_per_kg
  about: Kilograms of syrup that make one kilogram of stores
  value: 1.5
  source: the user
  changed_from: 1.3
  reason: A thin syrup.
  stage: inspection
digest: 99a281213a40dbbd412698d17f4117e8352ac1ded8e77ae7431bea29a64abab8
previous: 8f2cf4c1b31fb40a84de9a4006231f55ac16de001defa1aa2487b8ebd48fc108
hash: 6a44ceec79dec89e5d04b43af0e8ecc02da45e98953cc7acff81b6d139097f74
...
---
entry: 12
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: syrup_kg
  value: '5 rows: from 0 to 15, 1 unknown'
  unknown_because:
  - The cell in the column "Stores (kg)" has no usable value.
  formula: round(max(winters[climate].needed_kg - stores, 0) * syrup_per_kg, 1)
  read:
    climate: hard
    winters[climate]:
      winter: hard
      needed_kg: 22
    winters[climate].needed_kg: 22
    stores: '5 rows: from 12 to 24, 1 unknown'
    syrup_per_kg: 1.5
  uses: [winters, climate, stores, syrup_per_kg]
  stage: inspection
digest: dbf9ec52f274268e6d6bba29eae735c809d7edce819d770e115900c6d935557f
previous: 6a44ceec79dec89e5d04b43af0e8ecc02da45e98953cc7acff81b6d139097f74
hash: d7f4d1b076ba3fe03bfc09d6c429b634acd2ed03c843fac28e28465957f576cf
...
---
entry: 13
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: job
  about: What to do first
  value: '5 rows: 1 nothing, 1 feed, 1 treat, 2 unknown'
  unknown_because:
  - The cell in the column "Mites per 100 bees" has no usable value.
  - The cell in the column "Stores (kg)" has no usable value.
  rules:
  - rule: treat-first
    about: Mites kill a colony sooner than hunger does.
    when: mite_level == 'high'
    holds: in 1 row
    priority: 1
    read:
      mite_level: '5 rows: 2 low, 1 raised, 1 high, 1 unknown'
    uses: [mite_level]
  - rule: feed
    when: syrup_kg > 0
    holds: in 1 row
    read:
      syrup_kg: '5 rows: from 0 to 15, 1 unknown'
    uses: [syrup_kg]
  stage: inspection
digest: 0a1fae9d7361147b3688bdde702798b62a3f62a66f7f74ed1416592a4f642258
previous: d7f4d1b076ba3fe03bfc09d6c429b634acd2ed03c843fac28e28465957f576cf
hash: 3eda810e25c6d641eebfa9c84c1268fa08620d8e88473f476dac97322b913a82
...
---
entry: 14
time: 2027-01-04T14:20:42Z
kind: check
body:
  name: not-weighed
  value: '5 rows: 4 false, 1 true'
  check: Stores
  when: not known(stores)
  read:
    stores: '5 rows: from 12 to 24, 1 unknown'
  uses: [stores]
  findings:
  - level: caution
    text: 'In Roof (row 6): The stores are not known, so this hive is not in the total.'
  stage: inspection
digest: 8e4364fbd0f0bb499552e78932ff3d7bb38d4ac35507fe1bfeac4abbec045d1b
previous: 3eda810e25c6d641eebfa9c84c1268fa08620d8e88473f476dac97322b913a82
hash: 6f8880930d0190d38d44c3f5cbfac5b85ca3ad1e08e5a66d7b058fe9bc1ad19f
...
---
entry: 15
time: 2027-01-04T14:20:42Z
kind: answer
body:
  name: honey_taken
  question: Have you taken off the honey that you will sell?
  value: false
  meaning: 'no'
  by: given
  stage: inspection
digest: d55dbad4695928b73254851c8dd68b692a11fdd69e9d269c00ad83f20a228bda
previous: 6f8880930d0190d38d44c3f5cbfac5b85ca3ad1e08e5a66d7b058fe9bc1ad19f
hash: 6fc3f997a0f31899d5424a98155602d15d341dbdfed8cf9a759061c5c5ed81c4
...
---
entry: 16
time: 2027-01-04T14:20:42Z
kind: check
body:
  name: honey-on
  value: true
  check: Honey for sale
  when: any(job == 'treat') and not honey_taken
  read:
    any(job == 'treat'): true
    honey_taken: false
  uses: [job, honey_taken]
  findings:
  - level: blocker
    text: A treatment would get into the honey.
    advice: Take the honey off first.
  stage: inspection
digest: 6b35598a1d2077c9f093fcd5479d0ca45771e8b7f530297801ab84e51923027f
previous: 6fc3f997a0f31899d5424a98155602d15d341dbdfed8cf9a759061c5c5ed81c4
hash: bbf74d02ed87044dc50a2aa21d825210a2ee792f4822ea2c2a4880127a2ebbe1
...
---
entry: 17
time: 2027-01-04T14:20:42Z
kind: overruling
body:
  name: honey-on
  was: A treatment would get into the honey.
  by: given
  reason: The honey is not for sale.
  stage: inspection
digest: 971033dcbb1b67861ddd9ce441c472255992df247721ae35f3f3f7e08e95fda1
previous: bbf74d02ed87044dc50a2aa21d825210a2ee792f4822ea2c2a4880127a2ebbe1
hash: d796b197d809dbd367bd79a5edc875225aeb2206cebbfa166dbf6fe4f00810e7
...
---
entry: 18
time: 2027-01-04T14:20:42Z
kind: value
body:
  name: total_syrup
  value: 24.8
  unit: kg
  formula: round(sum(syrup_kg, where=known(syrup_kg)), 1)
  read:
    sum(syrup_kg, where=known(syrup_kg)): 24.8
  uses: [syrup_kg]
  stage: inspection
digest: b1619f2d77fd3be4a6ae02c661db27300a6c7b7aacfc81f28a389e50d03c2a27
previous: d796b197d809dbd367bd79a5edc875225aeb2206cebbfa166dbf6fe4f00810e7
hash: 0f70351b390a3320d28f5d3e13ad204fa25acae5f1968c3ac334081ebf5b7d83
...
---
entry: 19
time: 2027-01-04T14:20:42Z
kind: outcome
body:
  status: concluded
  headline: You need 24.8 kg of syrup.
  conclusions:
    mite_level: '5 rows: 2 low, 1 raised, 1 high, 1 unknown'
    job: '5 rows: 1 nothing, 1 feed, 1 treat, 2 unknown'
    syrup_kg: '5 rows: from 0 to 15, 1 unknown'
    total_syrup: 24.8
  closed_by: unattended
digest: febabe0cfc8bca8326b1c4d48d427253123220e08b221a6bbeabd8babeb66611
previous: 0f70351b390a3320d28f5d3e13ad204fa25acae5f1968c3ac334081ebf5b7d83
hash: 8a46dce3380906b69ed01c75cca2eef3b6ac00d8908a401bcf051ecf05ff3640
...
---
entry: 20
time: 2027-01-04T14:20:42Z
kind: seal
body:
  status: concluded
  files:
    results.csv: 2291dc3012e79065647686cc4072ce137375da041a454c53dde8f27c5f6549e3
  pages:
    report.html: 997c0157f870a70923bd83f9b41823bc67c31b2db153feac7d2193c3533cd004
digest: ab02becdfd0a610127b3ea17e3a3914d490d99fc72fe7543afa4dc2bef316dac
previous: 8a46dce3380906b69ed01c75cca2eef3b6ac00d8908a401bcf051ecf05ff3640
hash: be681364f2cb9e5be832a96efd6efb6debcbb779de0b118a783531f9f053c919
...
---
entry: 21
time: 2027-01-04T14:20:42Z
kind: robustness
body:
  trials: 3
  summary: Konsil ran the case again 3 times, each time with one change. At least one conclusion hangs on climate and
    syrup_per_kg. The case stops without a conclusion in 1 of these runs.
  holding: [mite_level]
  hanging:
  - names: [job]
    value: '5 rows: 1 nothing, 1 feed, 1 treat, 2 unknown'
    'on':
    - changes: [climate = mild (was hard)]
      result: differs in sample Orchard 2 (feed → nothing)
  - names: [syrup_kg]
    value: '5 rows: from 0 to 15, 1 unknown'
    'on':
    - changes: [climate = mild (was hard)]
      result: differs in 3 samples, such as sample Orchard 2 (6.8 → 0)
    - changes: [syrup_per_kg = 1.3 (was 1.5)]
      result: differs in 3 samples, such as sample Orchard 2 (6.8 → 5.9)
  moving:
  - name: total_syrup
    value: '24.8'
    low: '4.5'
    high: '24.8'
    with: [climate, syrup_per_kg]
  stopping:
  - changes:
    - honey-on = not overruled (was overruled)
    result: Stopped. A treatment would get into the honey.
  tried:
  - name: climate
    kind: answer
    was: hard
    values: [mild]
    about: What are your winters like?
  - name: honey-on
    kind: overruling
    was: overruled
    values: [not overruled]
  - name: syrup_per_kg
    kind: threshold
    was: '1.5'
    values: ['1.3']
    about: Kilograms of syrup that make one kilogram of stores
  not_varied: [syrup_per_kg]
  report: 5f3080ac582014c2e90c6547f570ef1b6bb7679e463395fb158d00b63dbe2ed0
digest: a97b846d43ec47171c6d91bd620b62e996e75100b19b06ef1985bdbd5f30cdf6
previous: be681364f2cb9e5be832a96efd6efb6debcbb779de0b118a783531f9f053c919
hash: 3d4915fe58cba2ece29cc1d117041e040f35f8db455c6c5e51734500614be3ee
...
---
entry: 22
time: 2027-01-04T14:20:42Z
kind: signoff
body:
  name: Test fixture
  verdict: approved
  report: 25fa6eb04eb58076226dfbb36ee7ca67321fc1ff030de81732ee00c682795d57
digest: 865c9a3d12bf889e7b9afb2784ac01378ba251e85f27dc1b87b797f398d3a3ff
previous: 3d4915fe58cba2ece29cc1d117041e040f35f8db455c6c5e51734500614be3ee
hash: 419429533cdf514e251e2dca7da680c92ece058476476f001c399d61b7d54598
...
