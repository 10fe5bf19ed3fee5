---
entry: 1
time: 2027-01-04T13:51:38Z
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
hash: d0ab04cfdf030540a4643483ac3d18b15903cf3671501dee4563e585e80d316e
...
---
entry: 2
time: 2027-01-04T13:51:38Z
kind: data
body:
  file: hives.csv
  rows: 5
  columns: 3
  files:
    data/hives.csv: ce343a05c55dfbc370d62c9b15ea8f422ae2df4ab7d4be67aa3e409adc12749e
digest: 156a0c62ea2137394dcd8a3645f2a3556e7462b1eec012cf345cd037783d209e
previous: d0ab04cfdf030540a4643483ac3d18b15903cf3671501dee4563e585e80d316e
hash: 6f5722242f21947de45e73c1bb295671f96e03c59a354b39efc2405a331280ec
...
---
entry: 3
time: 2027-01-04T13:51:38Z
kind: stage
body:
  name: inspection
  title: The inspection
  number: 1
  of: 1
digest: bd6b7e5935f9f52d59ceac4aa58155cc10eb29b6bd8b5d40b585071caa76c95a
previous: 6f5722242f21947de45e73c1bb295671f96e03c59a354b39efc2405a331280ec
hash: 01847c06da5c36547275d2899c42bacec99468904b863f1ee6db11350c65782b
...
---
entry: 4
time: 2027-01-04T13:51:38Z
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
previous: 01847c06da5c36547275d2899c42bacec99468904b863f1ee6db11350c65782b
hash: 23b6f72ee117c49f9fb377909a02e933ec6aac80ff52d3a2c9e3744665341d97
...
---
entry: 5
time: 2027-01-04T13:51:38Z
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
previous: 23b6f72ee117c49f9fb377909a02e933ec6aac80ff52d3a2c9e3744665341d97
hash: 09213515c9d4deadb9578cb1571626fe6a03e38184c94c71be477a6c56bb7d29
...
---
entry: 6
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: mites
  value: '5 rows: from 0 to 7, 1 unknown'
  unknown_because:
  - The cell in the column "Mites per 100 bees" has no usable value.
  column: Mites per 100 bees
  stage: inspection
digest: 7b725891b4bbda255e65237035bc3eb8204d05734c5db43fb5aa08d32fab51b3
previous: 09213515c9d4deadb9578cb1571626fe6a03e38184c94c71be477a6c56bb7d29
hash: cc845366cdb0cee2f79d09071e3601f7933dbd6531aa5d779d4344e9bb556f61
...
---
entry: 7
time: 2027-01-04T13:51:38Z
kind: table
body:
  name: mite_bands
  about: Mites for each hundred bees
  value: low < 2 <= raised <= 5 < high
  source: Made up for this tutorial
  stage: inspection
digest: 3f487c8516f154405230eada805b6a8a2628eb8e2b75a89a4c702abb286dd56f
previous: cc845366cdb0cee2f79d09071e3601f7933dbd6531aa5d779d4344e9bb556f61
hash: c0e2fab8f240dcc8c53307b71c6c755328f6c7767e66f126c37d8f404af48157
...
---
entry: 8
time: 2027-01-04T13:51:38Z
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
previous: c0e2fab8f240dcc8c53307b71c6c755328f6c7767e66f126c37d8f404af48157
hash: 3ac34caf3357f3a893a5760c80029f8aa5fff75964142842625366434c4fe9e5
...
---
entry: 9
time: 2027-01-04T13:51:38Z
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
previous: 3ac34caf3357f3a893a5760c80029f8aa5fff75964142842625366434c4fe9e5
hash: a442e0d6aec0db85a7c588d3460e96f3ec18923452907a6508dea5cf7fbb8f87
...
---
entry: 10
time: 2027-01-04T13:51:38Z
kind: value
body:
  name: stores
  value: '5 rows: from 12 to 24, 1 unknown'
  unknown_because:
  - The cell in the column "Stores (kg)" has no usable value.
  column: Stores (kg)
  stage: inspection
digest: da9e59449c6cfbe865abfc1e0f01f54eebfdb13f4c0c9e06c12568d748aa3926
previous: a442e0d6aec0db85a7c588d3460e96f3ec18923452907a6508dea5cf7fbb8f87
hash: abc6476aae30cbeaef79b680108bc8d0af944c40e1b67b739ad120c03ce79010
...
---
entry: 11
time: 2027-01-04T13:51:38Z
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
previous: abc6476aae30cbeaef79b680108bc8d0af944c40e1b67b739ad120c03ce79010
hash: 2762b1f8e4d7e1c231a77e220cdd85055aaf98d549fbb6268c3f329111ea4874
...
---
entry: 12
time: 2027-01-04T13:51:38Z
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
previous: 2762b1f8e4d7e1c231a77e220cdd85055aaf98d549fbb6268c3f329111ea4874
hash: ae569634659b00a92d6688635a5271b60832fb4f488411074bc0f2e0dba682f2
...
---
entry: 13
time: 2027-01-04T13:51:38Z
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
previous: ae569634659b00a92d6688635a5271b60832fb4f488411074bc0f2e0dba682f2
hash: ad2dc4854d3eb0d6a2ae37f4522c65eac0122caabb85d8a40ab57cfa90291397
...
---
entry: 14
time: 2027-01-04T13:51:38Z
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
previous: ad2dc4854d3eb0d6a2ae37f4522c65eac0122caabb85d8a40ab57cfa90291397
hash: 2a6f2d553cb63b30c1cc42057fdf530be56cd1b496d6cd67266ef1470a9a6e2d
...
---
entry: 15
time: 2027-01-04T13:51:38Z
kind: answer
body:
  name: honey_taken
  question: Have you taken off the honey that you will sell?
  value: false
  meaning: 'no'
  by: given
  stage: inspection
digest: d55dbad4695928b73254851c8dd68b692a11fdd69e9d269c00ad83f20a228bda
previous: 2a6f2d553cb63b30c1cc42057fdf530be56cd1b496d6cd67266ef1470a9a6e2d
hash: 4c22538b1bd638a720b31fdfef288901ff118cfacc647a53b183a8f8a4cd4c6c
...
---
entry: 16
time: 2027-01-04T13:51:38Z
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
previous: 4c22538b1bd638a720b31fdfef288901ff118cfacc647a53b183a8f8a4cd4c6c
hash: 5cb427aaa058ff0f6652326dfa5d99a595904116e86ad9cbeedcd446c74e476d
...
---
entry: 17
time: 2027-01-04T13:51:38Z
kind: overruling
body:
  name: honey-on
  was: A treatment would get into the honey.
  by: given
  reason: The honey is not for sale.
  stage: inspection
digest: 971033dcbb1b67861ddd9ce441c472255992df247721ae35f3f3f7e08e95fda1
previous: 5cb427aaa058ff0f6652326dfa5d99a595904116e86ad9cbeedcd446c74e476d
hash: 7734e23c076e76462edd1bf3e44199696b9cb35e5133bb9c9f45749337baa185
...
---
entry: 18
time: 2027-01-04T13:51:38Z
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
previous: 7734e23c076e76462edd1bf3e44199696b9cb35e5133bb9c9f45749337baa185
hash: bd0a2f035bd9cb3749c66d16fb4016eea8d5b9bf5a9925bf1f220f75fe8221e4
...
---
entry: 19
time: 2027-01-04T13:51:38Z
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
previous: bd0a2f035bd9cb3749c66d16fb4016eea8d5b9bf5a9925bf1f220f75fe8221e4
hash: 4ee6c79e75ed86bc87cb53b37e802e545711f2e390ac20a4a91d77a521b4cc88
...
---
entry: 20
time: 2027-01-04T13:51:38Z
kind: seal
body:
  status: concluded
  files:
    results.csv: 2291dc3012e79065647686cc4072ce137375da041a454c53dde8f27c5f6549e3
  pages:
    report.html: 997c0157f870a70923bd83f9b41823bc67c31b2db153feac7d2193c3533cd004
digest: ab02becdfd0a610127b3ea17e3a3914d490d99fc72fe7543afa4dc2bef316dac
previous: 4ee6c79e75ed86bc87cb53b37e802e545711f2e390ac20a4a91d77a521b4cc88
hash: 047f421da8a1faef6a8e1db95a5bc6e85f2840c9b069f5f8c6dec9f64a70ab4b
...
---
entry: 21
time: 2027-01-04T13:51:38Z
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
previous: 047f421da8a1faef6a8e1db95a5bc6e85f2840c9b069f5f8c6dec9f64a70ab4b
hash: a92eb942ddbe4e7254aca3c350bcfbecbb011b0c476caa4fdba4de4a1dcbb80f
...
---
entry: 22
time: 2027-01-04T13:51:39Z
kind: signoff
body:
  name: Test fixture
  verdict: approved
  report: 25fa6eb04eb58076226dfbb36ee7ca67321fc1ff030de81732ee00c682795d57
digest: 865c9a3d12bf889e7b9afb2784ac01378ba251e85f27dc1b87b797f398d3a3ff
previous: a92eb942ddbe4e7254aca3c350bcfbecbb011b0c476caa4fdba4de4a1dcbb80f
hash: 36be4335e9f44d54e45c9aab2bc75c9f43e75dd7ff739a6e62af6614bcd952a8
...
