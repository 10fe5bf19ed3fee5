# The plan of docs/writing-plans.md. Its thresholds are made up for the tutorial; do not keep bees by them.
format: 1

plan:
  name: hives
  title: Preparing beehives for winter
  identifier: hive
  conclusions: [mite_level, job, syrup_kg, total_syrup]

parameters:
  syrup_per_kg:
    value: 1.3
    about: Kilograms of syrup that make one kilogram of stores
    source: Made up for this tutorial

tables:
  mite_bands:
    about: Mites for each hundred bees
    source: Made up for this tutorial
    bands: low < 2 <= raised <= 5 < high

  winters:
    about: The stores that a colony needs
    source: Made up for this tutorial
    keys: [winter]
    columns:
      winter: winter_kind
      needed_kg: number
    rows:
      - {winter: mild, needed_kg: 15}
      - {winter: hard, needed_kg: 22}

choices:
  winter_kind:
    mild: The bees can fly on some days of each month
    hard: The bees stay in for months

variables:
  climate:
    type: winter_kind
    essential: true
    question: What are your winters like?
    recommend: hard
    because: Too much food does less harm than too little.

  hive:
    type: text
    headers: [Hive, Colony]

  stores:
    type: number
    unit: kg
    range: [0, 60]
    headers: [Stores (kg), Honey]
    question: How much food does the hive hold?

  mites:
    type: number
    range: [0, 100]
    headers: [Mites per 100 bees]
    question: How many mites did you count for each hundred bees?
    optional: true

  mite_level:
    formula: band(mites, mite_bands)

  syrup_kg:
    unit: kg
    formula: round(max(winters[climate].needed_kg - stores, 0) * syrup_per_kg, 1)

  total_syrup:
    unit: kg
    formula: round(sum(syrup_kg, where=known(syrup_kg)), 1)

  job:
    about: What to do first
    choices: [nothing, feed, treat]
    otherwise: nothing

  honey_taken:
    type: boolean
    question: Have you taken off the honey that you will sell?

rules:
  - id: treat-first
    about: Mites kill a colony sooner than hunger does.
    priority: 1
    when: mite_level == 'high'
    then:
      job: treat

  - id: feed
    when: syrup_kg > 0
    then:
      job: feed

  - id: not-weighed
    check: Stores
    when: not known(stores)
    caution: The stores are not known, so this hive is not in the total.
    passed: The stores of every hive are known.

  - id: honey-on
    check: Honey for sale
    when: any(job == 'treat') and not honey_taken
    blocker: A treatment would get into the honey.
    advice: Take the honey off first.
    passed: No treatment can get into honey for sale.

stages:
  - id: inspection
    title: The inspection
    goals: [climate, job]

report:
  headline: You need {total_syrup} kg of syrup.
  summary: [jobs]

displays:
  jobs:
    title: What to do
    cells:
      Hive: "{hive}"
      Mites: "{mite_level}"
      First job: "{job}"
      Syrup (kg): "{syrup_kg}"
