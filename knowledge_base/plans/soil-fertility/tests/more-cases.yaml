# Cases for the rules that worked-cases.yaml does not reach. The samples are made up, and the results model-labelled.
# The name of a rule under "expect" stands for whether it raised its finding.

command: assess
within: {lime_t_ha: 0.02, gypsum_t_ha: 0.02, n_kg_ha: 0.5, p2o5_kg_ha: 0.5, k2o_kg_ha: 0.5}

cases:
  - id: every-texture
    why: A point well inside each class. The last row has only one fraction.
    table:
      sand: [92, 82, 65, 40, 20, 5, 60, 33, 10, 52, 7, 20, null]
      clay: [3, 6, 10, 18, 15, 5, 27, 33, 33, 42, 46, 60, 20]
    expect:
      texture: [sand, loamy_sand, sandy_loam, loam, silt_loam, silt, sandy_clay_loam, clay_loam, silty_clay_loam,
                sandy_clay, silty_clay, clay, null]

  - id: unit-slips
    why: With no unit stated, 150 is probably uS/cm or mS/m, and 0.4 is probably cmol/kg.
    answers: {ec_method: paste, k_method: mehlich3}
    table: {ec: [150, 1], k: [200, 0.4]}
    expect:
      salinity_rating: [null, nonsaline]
      k_rating: [medium, null]
      fertility_class: [null, null]

  - id: a-whole-column-in-another-unit
    why: These are mS/m and cmol/kg. Read row by row, 12 and 35 would be saline, and 6.2 very low in potassium.
    answers: {ec_method: paste, k_method: mehlich3}
    table: {ec: [12, 35, 80], k: [0.4, 1.1, 6.2]}
    expect:
      salinity_rating: [null, null, null]
      k_rating: [null, null, null]

  - id: one-slip-among-usual-values
    why: The other rows show that the columns are in the usual units, so a saline or a poor soil is still rated.
    answers: {ec_method: paste, k_method: mehlich3}
    table: {ec: [0.5, 1.2, 1, 6, 120], k: [150, 90, 200, 30, 2]}
    expect:
      salinity_rating: [nonsaline, nonsaline, nonsaline, slightly_saline, null]
      k_rating: [medium, low, medium, very_low, null]

  - id: bases-in-another-unit
    why: 12 and 3 are cmol/kg. As mg/kg they would be very low, and the sodium share 230 times too small.
    answers: {k_method: ammonium_acetate}
    table: {ca: [12, 2400], mg: [3, 360], na: [4, 46], cec: [20, 20]}
    fires: [bases-unit-slip]
    expect:
      ca_rating: [null, medium]
      mg_rating: [null, medium]
      sodicity_rating: [null, nonsodic]

  - id: organic-matter-in-g-per-kg
    why: As %, all three would be very high. As g/kg, they are 0.9, 1.4 and 2.6%.
    table: {om: [9, 14, 26]}
    fires: [om-unit-slip]
    expect: {om_rating: [null, null, null]}

  - id: one-peat-among-mineral-soils
    table: {om: [2.5, 3, 45]}
    expect: {organic_matter: [2.5, 3, 45]}

  - id: stated-units-are-believed
    answers: {ec_method: paste, k_method: mehlich3, ec_unit: dS/m}
    table: {ec: [150], K ppm: [4]}
    expect: {salinity_rating: [strongly_saline], k_rating: [very_low]}

  - id: ph-methods-by-row
    why: 5.0 in calcium chloride counts as 5.75. An empty method is water, and one with no bands leaves the pH unrated.
    table:
      ph: [5.0, 5.0, 5.0, 5.0]
      ph_method: [CaCl2, KCl, null, NaF]
    expect:
      ph_rating: [moderately_acid, moderately_acid, very_strongly_acid, null]
      fertility_class: [null, medium, low, null]
      ph-in-water-assumed: [false, false, true, false]

  - id: bray-with-no-ph
    answers: {p_method: bray1}
    table: {p: [15]}
    expect: {p_rating: [low], bray-unchecked: [true]}

  - id: nitrate-with-and-without-ammonium
    table: {NO3-N: [15, 15], NH4-N: [10, null], Available N: [300, 300]}
    expect:
      mineral_n_rating: [medium, low]
      nitrate-alone: [false, true]
      available_n_rating: [null, null]

  - id: a-method-with-no-bands
    table: {Mehlich 1 P: [30], Mehlich 1 K: [90], Ca: [900]}
    expect: {p_rating: [null], k_rating: [null], ca_rating: [null]}

  - id: the-laboratory's-own-edges
    answers: {p_method: other, p_low_below: 15, p_high_from: 30, base_p2o5: 40}
    table: {p: [14, 15, 30]}
    expect:
      p_rating: [low, medium, high]
      p2o5_kg_ha: [50, 40, 30]

  - id: kirsanov-in-its-own-words
    why: 12 mg/100g is 120 mg/kg. With no scheme given, organic matter keeps the general bands, and a note says so.
    table:
      "Подвижный фосфор (по Кирсанову), мг/100г": [12]
      "Гумус, %": [2.5]
      "рН солевой": [5.4]
      "Нг, мг-экв/100г": [3]
    expect:
      p_rating: [elevated]
      om_rating: [medium]
      ph_rating: [slightly_acid]
      lime_t_ha: [4.5]
      soviet-method-general-scheme: [true]

  - id: a-turkish-report
    answers: {scheme: turkey, p_method: olsen}
    table: {Fosfor (P2O5) kg/da: [2.9, 6], Kireç (CaCO3) %: [4, 15]}
    expect:
      p_rating: [very_low, medium]
      caco3_rating: [low, high]
      much-carbonate: [false, true]

  - id: lime-outside-the-formula
    why: Row 1 falls back on the acidity, 2 x 1.5. Row 2 has only a limit. Row 3 has an impossible depth.
    table:
      ph: [5.0, 5.0, 5.0]
      buffer_ph: [5.5, null, 6.5]
      hydrolytic_acidity: [2, "< 2", null]
      depth_cm: [null, 20, 200]
    expect:
      lime_t_ha: [3, null, null]
      buffer-out-of-range: [true, null, false]
      lime-not-exact: [false, true, true]

  - id: another-buffer
    table: {ph: [5.0], SMP Buffer: [6.5]}
    expect: {lime_t_ha: [null], lime-needs-a-test: [true]}

  - id: sodium-beyond-the-exchange-capacity
    why: 2,300 mg/kg is 10 cmol/kg, twice the CEC. The soil is sodic, but the gypsum formula does not hold.
    table: {na: [2300], cec: [5]}
    expect: {sodicity_rating: [sodic], gypsum_t_ha: [null]}

  - id: crop-and-yield-by-row
    why: >-
      Soybean at 3 t/ha has Y = 44.61, so P2O5 = 56 + 22.75 - 28 - 11.46 = 39.29 lb/acre. Alfalfa's critical level
      is 25, and with Y = 4.461, P2O5 = 73 + 20.34 - 64.24 - 17.67 = 11.4, under the least dose. Oats have no goal.
    answers: {p_method: mehlich3}
    table:
      crop: [Soybeans, Lucerne, oats, rice, wheat]
      yield_goal: [3, 10, null, 5, 4]
      p: [10, 22, 10, 10, "< 3"]
    expect:
      p2o5_kg_ha: [44.0, 16.8, null, null, null]
      n_kg_ha: [0, 0, null, null, null]
      no-yield-goal: [false, false, true, false, false]
      dose-only-a-limit: [false, false, false, false, true]

  - id: local-doses
    answers: {k_method: machigin, base_n: 120, base_k2o: 60}
    table: {k2o: [150, 700], mineral_n: [45, 5]}
    expect:
      n_kg_ha: [120, 120]
      k2o_kg_ha: [75, 45]
      n-local-on-rich-soil: [true, false]

  - id: no-doses-wanted
    answers: {doses_wanted: false, crop: soybean, base_p2o5: 50, p_method: olsen}
    table: {ph: [7], p: [10], esp: [2]}
    expect: {lime_t_ha: [null], gypsum_t_ha: [null], n_kg_ha: [null], p2o5_kg_ha: [null]}

  - id: no-test-in-the-file
    table: {P2O5 Rec: [40], Total P ppm: [300], "%K Sat": [3], K_PCT: [3], Physical clay: [30], p_p: [0.3]}
    expect: {no-tests: true}

  - id: labels-that-copy-the-rules-from-too-few-samples
    answers: {label: grade}
    table:
      ph: [4.5, 4.6, 5.3, 5.4]
      grade: [Low, Low, Medium, Medium]
    expect:
      prediction: [null, null, null, null]
      nothing-learned: true
      labels-from-rules: true

  - id: a-yield-model-over-two-crops
    answers: {yield_column: harvest}
    table:
      ph: [6.0, 6.5, 7.0]
      crop: [wheat, maize, wheat]
      harvest: [4, 9, 5]
    expect: {yields-of-several-crops: true}

  - id: advice-beside-the-tests
    answers: {p_method: bray1, k_method: mehlich3}
    table: {P ppm: [null, 40], P2O5 lbs/A: [80, 0], K ppm: [null, 90], K2O kg/ha: [60, 60]}
    expect: {p_rating: [null, high], k_rating: [null, low], advice-not-used: true}

  - id: bases-that-are-probably-in-cmol
    why: In row 1 the true ESP is 17.5. A unit on K2O says nothing about the column K.
    answers: {k_method: mehlich3}
    table: {Ca: [12.5, 1200], Na: [3.5, 46], K: [0.6, 200], K2O kg/da: [null, null], CEC: [20, 20]}
    expect:
      k_rating: [null, medium]
      ca_rating: [null, medium]
      sodicity_rating: [null, nonsodic]

  - id: soluble-sodium
    table: {Paste Na ppm: [900], CEC: [12]}
    expect: {sodicity_rating: [null], gypsum_t_ha: [null]}

  - id: a-small-exchange-capacity
    why: 690 mg/kg is 3 cmol/kg, which is over half of any CEC under 6.
    table: {na: [690], cec: ["< 6"], sar: [5]}
    expect: {sodicity_rating: [sodic], gypsum_t_ha: [null]}

  - id: a-sampling-depth-is-not-the-layer-to-lime
    table: {Depth: [6, 0-20], pH: [5.2, 5.2], hydrolytic_acidity: [2, 2], "PO#": [1512, 1513]}
    expect: {lime_t_ha: [3, 3], p_rating: [null, null]}

  - id: salts-that-could-not-be-rated
    answers: {p_method: olsen, k_method: mehlich3}
    table: {ph: [7, 7], om: [3, 3], p: [30, 30], k: [200, 200], ec: [3, 0.3]}
    expect:
      verdict:
        - High fertility, unless salts limit it. They were measured, but could not be rated.
        - High fertility; nothing limits it.
