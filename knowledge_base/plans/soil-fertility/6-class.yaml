# The fertility class and the limiting factor.
# Judging land by its worst factor is Liebig's law of the minimum. The six factors, their grades, their order and the
# names of the classes are Konsil's own. Nitrogen changes within weeks, and the other tests are weakly calibrated,
# so they never set the class.

choices:
  grade: [none, moderate, severe]
  fertility: [low, medium, high]

tables:
  salinity_grades:
    about: How much salts limit, by the conductivity of a saturated paste
    source: Konsil's own convention
    choices: grade
    bands: none <= 4 < moderate <= 8 < severe
  ph_grades_water:
    about: How much the pH in water limits
    source: Konsil's own convention
    choices: grade
    bands: severe < 5.05 <= moderate < 5.55 <= none < 8.45 <= severe
  ph_grades_kcl:
    about: How much the pH in potassium chloride limits
    source: Konsil's own convention
    choices: grade
    bands: severe <= 4.5 < moderate <= 5.0 < none

variables:
  # A result such as "< 5" limits at the mildest grade that it could have.
  salinity_limit:
    about: How much salinity limits the soil
    type: grade
    formula: first(lowest(band(ece, salinity_grades)), 'none')
  sodicity_limit:
    about: How much sodium limits the soil
    type: grade
    formula: "'severe' if surely(sodicity_rating == 'sodic') else 'none'"
  ph_limit:
    about: How much the pH limits the soil
    type: grade
    formula: first(lowest(band(ph_water, ph_grades_water)), lowest(band(ph_kcl, ph_grades_kcl)), 'none')
  p_limit:
    about: How much phosphorus limits the soil
    type: grade
    formula: "'severe' if surely(p_rating == 'very_low') else 'moderate' if surely(p_rating <= 'low') else 'none'"
  k_limit:
    about: How much potassium limits the soil
    type: grade
    formula: "'severe' if surely(k_rating == 'very_low') else 'moderate' if surely(k_rating <= 'low') else 'none'"
  om_limit:
    about: How much organic matter limits the soil
    type: grade
    formula: "'severe' if surely(om_rating == 'very_low') else 'moderate' if surely(om_rating <= 'low') else 'none'"

  worst_limit:
    about: The grade of the worst factor
    formula: max(salinity_limit, sodicity_limit, ph_limit, p_limit, k_limit, om_limit)

  complete:
    about: Whether pH, phosphorus, potassium and organic matter are all rated
    formula: known(ph_rating) and known(p_rating) and known(k_rating) and known(om_rating)

  not_rated:
    about: The main tests that have no rating
    formula: >-
      ([] if known(ph_rating) else ['pH']) + ([] if known(p_rating) else ['phosphorus'])
      + ([] if known(k_rating) else ['potassium']) + ([] if known(om_rating) else ['organic matter'])

  fertility_class:
    about: The class that the worst factor allows
    source: Liebig's law of the minimum; the factors and grades are Konsil's own convention
    type: fertility

  limiting_factor:
    about: The first factor at the worst grade
    source: Konsil's own convention
    choices:
      salinity: salinity
      sodicity: sodicity
      ph: pH
      p: phosphorus
      k: potassium
      om: organic matter
      none: nothing

rules:
  - id: class-low
    about: A factor is severe.
    when: worst_limit == 'severe'
    then: {fertility_class: low}
  - id: class-medium
    about: The worst factor is moderate.
    when: worst_limit == 'moderate'
    then: {fertility_class: medium}
  - id: class-high
    about: Nothing limits, and the four main tests are rated.
    when: worst_limit == 'none' and complete
    then: {fertility_class: high}

  - id: limited-by-salinity
    priority: 6
    when: worst_limit != 'none' and salinity_limit == worst_limit
    then: {limiting_factor: salinity}
  - id: limited-by-sodicity
    priority: 5
    when: worst_limit != 'none' and sodicity_limit == worst_limit
    then: {limiting_factor: sodicity}
  - id: limited-by-ph
    priority: 4
    when: worst_limit != 'none' and ph_limit == worst_limit
    then: {limiting_factor: ph}
  - id: limited-by-p
    priority: 3
    when: worst_limit != 'none' and p_limit == worst_limit
    then: {limiting_factor: p}
  - id: limited-by-k
    priority: 2
    when: worst_limit != 'none' and k_limit == worst_limit
    then: {limiting_factor: k}
  - id: limited-by-om
    priority: 1
    when: worst_limit != 'none' and om_limit == worst_limit
    then: {limiting_factor: om}
  - id: not-limited
    when: complete
    then: {limiting_factor: none}

  - id: class-not-settled
    about: Tests for the class
    stage: rate
    when: not complete and worst_limit != 'severe'
    note: "To settle the class, Konsil needs a rated test of: {not_rated}."

  - id: salts-not-tested
    about: Salts
    stage: rate
    when: not known(ec)
    note: "{'There is no usable result for salts.' if 'ec' in list(matches.name) else 'Salts were not tested.'}"
