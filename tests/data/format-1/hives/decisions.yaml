---
entry: 1
time: 2027-01-04T16:13:22Z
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
salt: 6a53f4ec402c077458cd7f5e
digest: bc0798e089752b3b978c2cf406a051c81c9a3eaa8983045095f21d3c10a4f49b
previous: 0000000000000000000000000000000000000000000000000000000000000000
hash: 71a8bec9f73822ee0a550b9c39bdd76cc4a33dacfc78ea61f4bad5bf2884929d
...
---
entry: 2
time: 2027-01-04T16:13:22Z
kind: data
body:
  file: hives.csv
  rows: 5
  columns: 3
  files:
    data/hives.csv: ce343a05c55dfbc370d62c9b15ea8f422ae2df4ab7d4be67aa3e409adc12749e
salt: 4441f9753741ef03757f83c5
digest: b81da2d9c0da7e4a67b63faf66cf48726b10111933082a7cfb987dbfadfb5db1
previous: 71a8bec9f73822ee0a550b9c39bdd76cc4a33dacfc78ea61f4bad5bf2884929d
hash: 55733943c0ee4a74db097f5680fd587c7f57dc27821f9890c6887c1d5699feb2
...
---
entry: 3
time: 2027-01-04T16:13:22Z
kind: stage
body:
  name: inspection
  title: The inspection
  number: 1
  of: 1
salt: 3a899854395c09d000f346c2
digest: 7e1fd89debae6b9f7b55d105708ce3c81fdd3bde0657b12778112439c65f05f0
previous: 55733943c0ee4a74db097f5680fd587c7f57dc27821f9890c6887c1d5699feb2
hash: 735ee636ec7b5778d17b75ba7cc1cca899efa92bc9e004a0a5016914bcca5271
...
---
entry: 4
time: 2027-01-04T16:13:22Z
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
salt: 66951fcb404a2a73eccc3f43
digest: 996b99b6a3dbb937ec993d2728d286b12d853894f2e46a43d4d7c108e2affa94
previous: 735ee636ec7b5778d17b75ba7cc1cca899efa92bc9e004a0a5016914bcca5271
hash: 96ae4cf28503efcb7cb4603a3e7b2fef68810f4f77271b9910e7b227ae8c5a3a
...
---
entry: 5
time: 2027-01-04T16:13:22Z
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
salt: be54828d7f019ba2c0c23d80
digest: be83fa6e2e239d59a548f7af2925e382d0abc52227ed4a1f28b9e6aca2ad335f
previous: 96ae4cf28503efcb7cb4603a3e7b2fef68810f4f77271b9910e7b227ae8c5a3a
hash: 77ad31b7a2ea65053d597b2f9e85b0e675ec125863447f25c5f3ba17d09cc819
...
---
entry: 6
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: mites
  value: '5 rows: from 0 to 7, 1 unknown'
  unknown_because:
  - The cell in the column "Mites per 100 bees" has no usable value.
  column: Mites per 100 bees
  stage: inspection
salt: 54a811e0f188265d2b42b814
digest: c8a95142b2c99330b2883d37480fd006d26de70c3f9361a3285449a755a921d0
previous: 77ad31b7a2ea65053d597b2f9e85b0e675ec125863447f25c5f3ba17d09cc819
hash: 88f1c9d9b36f11594284c27a0c91087cfa245c5a761e08c4a824034bc388cbd9
...
---
entry: 7
time: 2027-01-04T16:13:22Z
kind: table
body:
  name: mite_bands
  about: Mites for each hundred bees
  value: low < 2 <= raised <= 5 < high
  source: Made up for this tutorial
  stage: inspection
salt: 130097f9570ad6c5a8d63ea7
digest: ab0d623a5ee2ae4ef250cd578a29ed8fd2b2db1164307f5f5202694c612a6558
previous: 88f1c9d9b36f11594284c27a0c91087cfa245c5a761e08c4a824034bc388cbd9
hash: 78692aa0bbbdaa38075424f84210451a527f18981ef38e6900fa92339ae32a97
...
---
entry: 8
time: 2027-01-04T16:13:22Z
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
salt: 139ad246ae523e814d1b59ec
digest: ec74d289ffbe96205e03ed1c8b16263c0babae94c637cf46b68f68d541aff5da
previous: 78692aa0bbbdaa38075424f84210451a527f18981ef38e6900fa92339ae32a97
hash: a7918d177ed73453e884798414fb57971b2bad2b29d13d75a8620590bf9aec53
...
---
entry: 9
time: 2027-01-04T16:13:22Z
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
salt: bfd6e64930f7967ec2ff082b
digest: cb34f30f6b0166321034887387b98f5e00ffefcd4842209d307cc3b36cb3dba0
previous: a7918d177ed73453e884798414fb57971b2bad2b29d13d75a8620590bf9aec53
hash: d134487d01f26b31e2a8274106efef8e33e250d7b25507c61c31c10d163bbed5
...
---
entry: 10
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: stores
  value: '5 rows: from 12 to 24, 1 unknown'
  unit: kg
  unknown_because:
  - The cell in the column "Stores (kg)" has no usable value.
  column: Stores (kg)
  stage: inspection
salt: 2680e26c50f91da7e3cd4ef7
digest: 3cb43ac8cbbe54fd43907d64a4d578b9016b01602cf4700753a29b5e74ef5cd0
previous: d134487d01f26b31e2a8274106efef8e33e250d7b25507c61c31c10d163bbed5
hash: 748b0284edec6e903d044a844445412fdfc0b0e89f2b3dc549232e0526d82fdc
...
---
entry: 11
time: 2027-01-04T16:13:22Z
kind: parameter
body:
  name: syrup_per_kg
  about: Kilograms of syrup that make one kilogram of stores
  value: 1.5
  source: the user
  changed_from: 1.3
  reason: A thin syrup.
  stage: inspection
salt: b42a4ec6d5d1a104a969c0ac
digest: a90cde881b40efd3ca7141c32fecb5e7f596754efc89091ffdc6ec7d03f77b41
previous: 748b0284edec6e903d044a844445412fdfc0b0e89f2b3dc549232e0526d82fdc
hash: 1c94a3f818b558172540d3a55c45aeaeb1d3f4e9a4a9087286196cdfed4fc12f
...
---
entry: 12
time: 2027-01-04T16:13:22Z
kind: value
body:
  name: syrup_kg
  value: '5 rows: from 0 to 15, 1 unknown'
  unit: kg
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
salt: b7b63d9b7c92efd26e5dd5a4
digest: 2e1035a81fbf597940c73b1683aeb99e3e5c5b60d8b893668b04a1e29326a16c
previous: 1c94a3f818b558172540d3a55c45aeaeb1d3f4e9a4a9087286196cdfed4fc12f
hash: ffbfb6bc7b18d7891eb55389f67be247bb830ebd330cf0a7711fd041f7702182
...
---
entry: 13
time: 2027-01-04T16:13:22Z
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
salt: 6a3c43d8c44903d215b393fc
digest: da34b085b2965fc810727034032d60af5324b88f83bb47390fd6402d64ac0a1a
previous: ffbfb6bc7b18d7891eb55389f67be247bb830ebd330cf0a7711fd041f7702182
hash: c94da7d615c61097fd2027e72b0d7579d6d41474b970b6c1bf5ee04aa2a8ea28
...
---
entry: 14
time: 2027-01-04T16:13:22Z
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
salt: b3be35286cc1869598dcff9c
digest: caf7e8e72219d1a43135e559e43ed52a36a3b48d11f542a278ea97b1a3fac831
previous: c94da7d615c61097fd2027e72b0d7579d6d41474b970b6c1bf5ee04aa2a8ea28
hash: f81df76b43155089b8b1db43cf899b3bbcc7ee1c04f89b3fe080a5caf8a08ad4
...
---
entry: 15
time: 2027-01-04T16:13:22Z
kind: answer
body:
  name: honey_taken
  question: Have you taken off the honey that you will sell?
  value: false
  meaning: 'no'
  by: given
  stage: inspection
salt: cd527b1aadab6caef86f5d8c
digest: cfdc5a5b4babd54f59281c7265b5231e5c4d91245e4c5c84ca3b4f66acd9888a
previous: f81df76b43155089b8b1db43cf899b3bbcc7ee1c04f89b3fe080a5caf8a08ad4
hash: b927fc4441b46a150bcb5aae58e520752ed8095cf3dc19e1e32ba848f11a5cf9
...
---
entry: 16
time: 2027-01-04T16:13:22Z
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
salt: 9a49b30fcb1942532d4bd149
digest: e38c63e2bccc4631083c07b7b4a56c0c8267529e463db5104ad8a0523cdae97e
previous: b927fc4441b46a150bcb5aae58e520752ed8095cf3dc19e1e32ba848f11a5cf9
hash: 9e79ccec469774c646c34e4de23f2e9049929ab8312bc052915b21e0dc9d19d8
...
---
entry: 17
time: 2027-01-04T16:13:22Z
kind: overruling
body:
  name: honey-on
  was: A treatment would get into the honey.
  by: given
  reason: The honey is not for sale.
  stage: inspection
salt: 87105765b38aa0091c3fb51c
digest: e95b234ee64b5555fdef62f06b7a33026e1ae6621f2a75be7af5dce9594b077d
previous: 9e79ccec469774c646c34e4de23f2e9049929ab8312bc052915b21e0dc9d19d8
hash: ae5031b79636bf7140e2e6b28d7dabab559e8df8c6c694f4ea62a7fb1b9b6576
...
---
entry: 18
time: 2027-01-04T16:13:22Z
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
salt: 3b371b7d74beae30baf72f14
digest: 72b58d0f016366216dd8d45ecc16163f45135add6ed4d3383c0aabd1fcdd33c0
previous: ae5031b79636bf7140e2e6b28d7dabab559e8df8c6c694f4ea62a7fb1b9b6576
hash: 48cc4065f549d30ad413ab86a93abd36743f678a88832cf61e8e7781c2910f76
...
---
entry: 19
time: 2027-01-04T16:13:22Z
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
salt: 9ce727698af52ff9fe4240fd
digest: 3bbf504e8669b38b6d9356a112b83d2dccc8ba3f89c2f907a0e9c04254f79145
previous: 48cc4065f549d30ad413ab86a93abd36743f678a88832cf61e8e7781c2910f76
hash: e2f501cab4fcec76ad87bdae36b2391ffaf8bb0678c239ce291fed97a9326133
...
---
entry: 20
time: 2027-01-04T16:13:22Z
kind: seal
body:
  status: concluded
  files:
    results.csv: 2291dc3012e79065647686cc4072ce137375da041a454c53dde8f27c5f6549e3
  pages:
    report.html: 95bcac3dbb102dbd1479a2bbe52d81b45f8db243d5554c7c1b1e886fac172632
salt: c07ee5147404eea45e7a634e
digest: 1d6d81de3df5aec645e04f81feccee8ce0786a873177dbe0666af5fac0c56b00
previous: e2f501cab4fcec76ad87bdae36b2391ffaf8bb0678c239ce291fed97a9326133
hash: aa0565548e8b59162ff9aaa89d20e69613c4d005ba66e9f50962261ba5d06bfb
...
---
entry: 21
time: 2027-01-04T16:13:22Z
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
  not_varied: [mite_bands, winters, syrup_per_kg]
  report: 39558ba5d18e1297d4d815b625ee099d0a977e9959d947cd72bf47dfa3403bba
salt: d7cd2a55b556c0541cc6a418
digest: 9540f092b8265da3fa06ab0a89dabeb71da9fde179502aa957fd7abd20cdc894
previous: aa0565548e8b59162ff9aaa89d20e69613c4d005ba66e9f50962261ba5d06bfb
hash: 8faa2741f29d79345734c1ee586ac9275befee050adc3c73d02005bc81aaf849
...
---
entry: 22
time: 2027-01-04T16:13:22Z
kind: signoff
body:
  name: Test fixture
  verdict: approved
  report: f84548aa41e5d3530a23fad67673c1f9ea937d5059b83d2c04ef61e7f58b5d25
salt: e1c1acbd2c2ec2f383efa094
digest: 295363d3d66d53570655f36f1692436b5c58bcf1b7cbe7cb7b15410299ac210b
previous: 8faa2741f29d79345734c1ee586ac9275befee050adc3c73d02005bc81aaf849
hash: b3884acb9601a2bb8d0a69c083876fd389318a372953d2b2d6f8fc46c86a753e
...
