# The USDA texture class. The triangle in the report is traced from these rules.

parameters:
  fraction_sum_slack:
    value: 3
    range: [1, 5]
    about: Sand, silt and clay are scaled to 100% if their sum is this near to it
    source: Konsil's own convention

variables:
  # Two fractions give the third.
  sand_given:
    about: Sand as reported, or as what the other two leave
    first: [sand, "max(100 - silt - clay, 0)"]
  silt_given:
    about: Silt as reported, or as what the other two leave
    first: [silt, "max(100 - sand - clay, 0)"]
  clay_given:
    about: Clay as reported, or as what the other two leave
    first: [clay, "max(100 - sand - silt, 0)"]
  fraction_sum:
    about: The sum of sand, silt and clay
    formula: sand_given + silt_given + clay_given if known(sand) and known(silt) and known(clay) else max(100, two_fractions)
  two_fractions:
    about: The sum of two of sand, silt and clay
    first: [sand + silt, sand + clay, silt + clay]
  fraction_scale:
    about: The factor that brings sand, silt and clay to 100%
    formula: 100 / fraction_sum if abs(fraction_sum - 100) <= fraction_sum_slack else unknown

  sand_share:
    about: Sand
    formula: sand_given * fraction_scale
  silt_share:
    about: Silt
    formula: silt_given * fraction_scale
  clay_share:
    about: Clay
    formula: clay_given * fraction_scale

  texture:
    about: The USDA texture class
    source: USDA, the NASIS class logic as given by the R package aqp
    choices:
      [sand, loamy_sand, sandy_loam, loam, silt_loam, silt, sandy_clay_loam, clay_loam, silty_clay_loam, sandy_clay,
       silty_clay, clay]

rules:
  - id: texture-sand
    priority: 2
    when: silt_share + 1.5 * clay_share < 15
    then: {texture: sand}
  - id: texture-silt
    priority: 2
    when: silt_share >= 80 and clay_share < 12
    then: {texture: silt}
  - id: texture-loamy-sand
    priority: 1
    when: silt_share + 2 * clay_share < 30
    then: {texture: loamy_sand}
  - id: texture-silt-loam
    priority: 1
    when: silt_share >= 50 and clay_share < 27
    then: {texture: silt_loam}
  - id: texture-loam
    priority: 1
    when: 7 <= clay_share < 27 and 28 <= silt_share < 50 and sand_share <= 52
    then: {texture: loam}
  - id: texture-sandy-clay-loam
    priority: 1
    when: 20 <= clay_share < 35 and silt_share < 28 and sand_share > 45
    then: {texture: sandy_clay_loam}
  - id: texture-clay-loam
    priority: 1
    when: 27 <= clay_share < 40 and 20 < sand_share <= 45
    then: {texture: clay_loam}
  - id: texture-silty-clay-loam
    priority: 1
    when: 27 <= clay_share < 40 and sand_share <= 20
    then: {texture: silty_clay_loam}
  - id: texture-sandy-clay
    priority: 1
    when: clay_share >= 35 and sand_share > 45
    then: {texture: sandy_clay}
  - id: texture-silty-clay
    priority: 1
    when: clay_share >= 40 and silt_share >= 40
    then: {texture: silty_clay}
  - id: texture-clay
    priority: 1
    when: clay_share >= 40 and sand_share <= 45 and silt_share < 40
    then: {texture: clay}
  - id: texture-sandy-loam
    then: {texture: sandy_loam}

  - id: texture-sum
    about: Texture
    stage: check
    when: surely(abs(fraction_sum - 100) > fraction_sum_slack)
    caution: Sand, silt and clay do not add up to 100%, so the texture is not known.

  - id: texture-one-fraction
    about: Texture
    stage: check
    when: not known(two_fractions) and (known(sand) or known(silt) or known(clay))
    note: The texture needs at least two of sand, silt and clay.
