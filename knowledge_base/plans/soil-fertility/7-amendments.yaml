# Lime and gypsum. A dose is given only if it is the same across the whole span of a result such as "< 5".

choices:
  ph_targets:
    "6.0": For most crops
    "6.8": For crops that need a higher pH
    "5.5": The least that removes the harm of acidity

parameters:
  kg_ha_per_lb_acre:
    value: 1.1209
    about: One lb/acre in kg/ha
    source: Definition of the units
  lime_up_to_kcl:
    value: 5.5
    about: Lime is due up to this pH in potassium chloride
    source: Konsil's own convention, from the aim of pH 5.6 to 5.8 in Russian agrochemistry texts
  buffer_from:
    value: 5.7
    about: The lowest buffer pH that the lime formula is made for
    source: Kansas State University MF2586
  buffer_to:
    value: 7.1
    about: The highest buffer pH that the lime formula is made for
    source: Kansas State University MF2586
  lime_split_above:
    value: 11.2
    unit: t/ha
    about: A larger dose of lime is split
    source: Kansas State University MF2586
  kamprath_factor:
    value: 1.5
    about: Lime for one part of exchangeable acidity
    source: Kamprath (1970), as given by the R package limer
  gypsum_per_charge:
    value: 0.086
    about: Tonnes of gypsum for one kilomole of charge
    source: Oster et al., Agricultural Management of Sodic Soils†
  gypsum_allowance:
    value: 1.2
    about: Allowance for incomplete exchange of sodium
    source: Oster et al., Agricultural Management of Sodic Soils†

tables:
  lime_targets:
    about: For each target, the pH in water below which lime is due, and lb/acre for each inch as a - b B + c B²
    source: Kansas State University MF2586, as given by its calculator FertRecKS
    keys: [target]
    columns: {target: ph_targets, due_below: number, a: number, b: number, c: number}
    rows:
      - {target: "6.8", due_below: 6.4, a: 28300, b: 7100, c: 449}
      - {target: "6.0", due_below: 5.8, a: 14100, b: 3540, c: 224}
      - {target: "5.5", due_below: 5.5, a: 7060, b: 1770, c: 112}

variables:
  doses_wanted:
    type: boolean
    alternatives: []
    question: Do you want doses of lime, gypsum and fertiliser?
    essential: true
    recommend: true

  target_ph:
    type: ph_targets
    headers: []
    spellings: {"6.0": ["6"]}
    question: Some soil is acid. Which pH do you aim for?
    show: [by_reaction]
    ask_if: surely(any(ph_water < max(lime_targets.due_below)))
    recommend: "6.0"

  lime_quality:
    type: number
    unit: "%"
    range: [1, 150]
    headers: [ECC, ECCE]
    question: How much effective calcium carbonate does your lime hold?
    help: It is on the label, often as ECC or as neutralising value.
    recommend: 100
    because: This gives the dose of pure lime. A weaker lime needs more.

  depth_cm:
    about: Depth of the layer to treat
    type: number
    unit: cm
    range: [5, 30]
    headers: [Tillage depth, Plough depth, Plow depth]  # A plain "Depth" is where the sample was taken.
    says: {depth_cm: cm}
    question: How deep is the layer that you will treat?
    recommend: 20
    because: This is a usual plough layer.

  bulk_density:
    about: Bulk density
    type: number
    unit: g/cm³
    range: [0.8, 1.9]
    headers: [BD]
    question: What is the bulk density of the soil?
    recommend: 1.5
    because: With 20 cm, this gives a plough layer of 3,000 t/ha.

  other_buffer_will_do:
    type: boolean
    question: The lime formula is made for the Sikora buffer, and your file has another. May Konsil use it as if it were Sikora?
    help: Say yes only if your laboratory says that the two give the same values.
    essential: true
    recommend: false

  target_esp:
    type: number
    unit: "%"
    range: [0, 15]
    headers: []
    question: Some soil is sodic. Which exchangeable sodium percentage do you aim for?
    recommend: 5

  lime_target:
    about: The lime formula for the pH that you aim for
    formula: lime_targets[target_ph]
  needs_lime:
    about: Whether the soil is acid enough to need lime
    formula: ph_kcl <= lime_up_to_kcl if ph_extraction == 'kcl' else ph_water < lime_target.due_below
  lime_per_charge:
    about: Tonnes a hectare of calcium carbonate for 1 cmol/kg in the layer
    formula: depth_cm * bulk_density / 20

  lime_route:
    about: The first test that can give the dose of lime
    choices: [not_needed, buffer, hydrolytic, exchangeable]
  pure_lime:
    about: The dose as pure calcium carbonate
    unit: t/ha
    formula: >-
      0 if lime_route == 'not_needed'
      else (lime_target.a - lime_target.b * buffer_ph + lime_target.c * buffer_ph ** 2)
      * depth_cm / 2.54 * kg_ha_per_lb_acre / 1000 if surely(lime_route == 'buffer')
      else hydrolytic_acidity * lime_per_charge if surely(lime_route == 'hydrolytic')
      else kamprath_factor * exch_acidity * lime_per_charge if surely(lime_route == 'exchangeable') else unknown
  lime_t_ha:
    about: Lime to apply
    unit: t/ha
    formula: >-
      unknown if not (doses_wanted and known(lime_route)) else 0 if lime_route == 'not_needed'
      else round(exactly(pure_lime * 100 / lime_quality), 2)

  gypsum_t_ha:
    about: Pure gypsum to apply
    type: number
    unit: t/ha

rules:
  - id: lime-not-needed
    priority: 3
    when: not needs_lime
    then: {lime_route: not_needed}
  - id: lime-by-buffer
    source: Kansas State University MF2586
    priority: 2
    when: >-
      surely(needs_lime and buffer_from <= buffer_ph <= buffer_to)
      and (first(buffer_ph_stated_method, buffer_method) == 'sikora' or other_buffer_will_do)
    then: {lime_route: buffer}
  - id: lime-by-hydrolytic-acidity
    source: Russian agrochemistry texts, "Нормы известковых удобрений"
    priority: 1
    when: known(hydrolytic_acidity)
    then: {lime_route: hydrolytic}
  - id: lime-by-exchangeable-acidity
    source: Kamprath (1970)
    when: known(exch_acidity)
    then: {lime_route: exchangeable}

  - id: gypsum-not-needed
    priority: 1
    when: doses_wanted and sodicity_rating == 'nonsodic'
    then: {gypsum_t_ha: 0}
  - id: gypsum-for-sodic-soil
    about: Sodium above the whole exchange capacity is dissolved salt, so the formula does not apply there.
    source: Oster et al., Agricultural Management of Sodic Soils†
    when: doses_wanted and surely(sodicity_rating == 'sodic' and sodium_share <= 100) and known(cec)
    then:
      gypsum_t_ha:
        formula: >-
          round(exactly(max(gypsum_per_charge * gypsum_allowance * cec * (sodium_share - target_esp)
          * depth_cm / 100 * bulk_density, 0)), 2)

  - id: lime-needs-a-test
    about: Lime
    stage: treat
    when: doses_wanted and needs_lime and not known(lime_route)
    note: >-
      The soil needs lime, but the pH alone gives no dose. Order a Sikora buffer pH, or the hydrolytic or
      exchangeable acidity.

  - id: lime-not-exact
    about: Lime
    stage: treat
    when: doses_wanted and known(lime_route) and not known(lime_t_ha)
    note: The dose of lime needs an exact test result, the depth, the bulk density and the lime's quality.

  - id: buffer-out-of-range
    about: Lime
    stage: treat
    when: doses_wanted and needs_lime and (buffer_ph < buffer_from or buffer_ph > buffer_to)
    note: The buffer pH is not used, because the formula holds only from {buffer_from} to {buffer_to}.

  - id: lime-for-kansas
    about: Lime
    stage: treat
    when: doses_wanted and lime_route == 'buffer'
    note: The lime formula was calibrated in Kansas, for the Sikora buffer.

  - id: lime-basis
    about: Lime
    stage: treat
    when: lime_t_ha > 0
    note: The dose of lime is for the top {depth_cm} cm, and for lime with {lime_quality}% effective calcium carbonate.

  - id: lime-for-aluminium
    about: Lime
    stage: treat
    when: doses_wanted and lime_route == 'exchangeable'
    note: This dose of lime removes toxic aluminium. It was tested on mineral soils below pH 5.

  - id: split-the-lime
    about: Lime
    stage: treat
    when: lime_t_ha > lime_split_above
    note: Apply half the lime now, and test again in 12 to 18 months.

  - id: gypsum-needs-drainage
    about: Gypsum
    stage: treat
    when: gypsum_t_ha > 0
    note: Gypsum works only with drainage and leaching.

  - id: gypsum-needs-a-test
    about: Gypsum
    stage: treat
    when: doses_wanted and sodicity_rating == 'sodic' and not known(gypsum_t_ha)
    note: The soil is sodic. A dose of gypsum needs the measured ESP and CEC, the depth and the bulk density.
