# The samples are made up. The results are model-labelled, from the published tables and formulas.
# Each list has one entry for each row; null is an empty cell. Run them with: konsil kb test soil-fertility

command: assess
within: {lime_t_ha: 0.02, gypsum_t_ha: 0.02, n_kg_ha: 0.5, p2o5_kg_ha: 0.5, k2o_kg_ha: 0.5}

cases:
  - id: ph-edges-in-water
    why: The handbook prints one decimal (5.1-5.5, 5.6-6.0), so 5.54 is still strongly acid and 5.55 is not.
    table:
      ph: [4.4, 5.0, 5.54, 5.55, 6.5, 6.6, 7.3, 7.4, 8.4, 8.5]
    expect:
      ph_rating: [extremely_acid, very_strongly_acid, strongly_acid, moderately_acid, slightly_acid, neutral,
                  neutral, slightly_alkaline, moderately_alkaline, strongly_alkaline]

  - id: ph-in-potassium-chloride
    why: KCl has its own bands and each edge goes down. In water, 5.0 would be a severe limit; here it is moderate.
    answers: {ph_method: kcl}
    table:
      ph: [4.5, 5.0, 5.5, 6.0, 6.1]
    expect:
      ph_rating: [strongly_acid, moderately_acid, slightly_acid, near_neutral, neutral]
      fertility_class: [low, medium, null, null, null]

  - id: texture
    why: >-
      Rows 1-3 lie on edges. Row 4 takes silt by difference (40). Row 5 sums to 102 and scales to clay 26.5, so it
      is a loam. Row 6 sums to 90 and is refused.
    table:
      sand: [52, 45, 85, 20, 40, 40]
      silt: [28, 15, 15, null, 35, 30]
      clay: [20, 40, 0, 40, 27, 20]
    expect:
      texture: [loam, clay, loamy_sand, silty_clay, loam, null]

  - id: salinity-in-paste
    why: Edges go down. Salinity limits above 4 and is severe above 8.
    answers: {ec_method: paste}
    table:
      ec: [2, 4, 4.1, 8, 16, 16.1]
    expect:
      salinity_rating: [nonsaline, very_slightly_saline, slightly_saline, slightly_saline, moderately_saline, strongly_saline]
      fertility_class: [null, null, medium, medium, low, low]

  - id: salinity-from-a-dilute-extract
    why: 250, 625 and 900 uS/cm are 0.25, 0.625 and 0.9 dS/m; times 6.4 they are 1.6, exactly 4, and 5.76.
    answers: {ec_method: ratio_1_5, ec_unit: uS/cm}
    table:
      ec: [250, 625, 900]
    expect:
      salinity_rating: [nonsaline, very_slightly_saline, slightly_saline]

  - id: olsen-edges
    why: Edges 2.5, 8, 25 and 80 go up.
    answers: {p_method: olsen}
    table:
      p: [2.4, 2.5, 7.9, 8, 25, 80]
    expect:
      p_rating: [very_low, low, low, medium, high, very_high]

  - id: bray-fails-on-alkaline-soil
    why: 15 mg/kg is medium by Olsen but low by Bray-1, and above pH 7.4 Bray-1 cannot be read at all.
    answers: {p_method: bray1}
    table:
      ph: [6.5, 7.4, 7.9]
      p: [15, 20, 3]
    expect:
      p_rating: [low, medium, null]
      limiting_factor: [p, null, null]

  - id: unknown-methods
    why: >-
      With no method, P, K and zinc are not rated, however poor they look. pH and organic matter are. EC spans two
      bands (12 to 76.8), so it is unrated, but both are severe.
    table: {ph: [6.8], om: [2.5], p: [1], k: [20], ec: [12], zn: [0.1]}
    expect:
      ph_rating: [neutral]
      om_rating: [medium]
      p_rating: [null]
      k_rating: [null]
      salinity_rating: [null]
      zn_rating: [null]
      fertility_class: [low]
      limiting_factor: [salinity]
      complete: [false]

  - id: machigin-with-humus
    why: Oxide forms, edges going down. Row 1 has three moderate limits and P comes first in the order.
    answers: {scheme: post-soviet, p_method: machigin, k_method: machigin}
    table:
      ph: [8.1, 8.1, 7.6]
      p2o5: [15, 16, 45]
      k2o: [200, 301, 601]
      om: [2.6, 2.0, 4.5]
    expect:
      p_rating: [low, medium, elevated]
      k_rating: [low, elevated, very_high]
      om_rating: [low, very_low, medium]
      fertility_class: [medium, low, high]
      limiting_factor: [p, om, none]

  - id: oxides-to-elements
    why: 16 / 2.29 = 6.99 and 18.32 / 2.29 = 8 mg/kg P. 120 / 1.2 = 100 and 132 / 1.2 = 110 mg/kg K.
    answers: {p_method: olsen, k_method: ammonium_acetate}
    table:
      p2o5: [16, 18.32]
      k2o: [120, 132]
    expect:
      p_rating: [low, medium]
      k_rating: [low, medium]

  - id: other-units
    why: >-
      P: 38 and 40 lb/acre are 19 and 20 mg/kg. K: 0.25 and 0.75 cmol/kg are 97.75 and 293.25 mg/kg.
      Carbon: 11 and 12 g/kg are 1.90 and 2.07% organic matter.
    answers: {p_method: mehlich3, k_method: mehlich3, p_unit: lb/acre, k_unit: cmol/kg, oc_unit: g/kg}
    table:
      p: [38, 40]
      k: [0.25, 0.75]
      oc: [11, 12]
    expect:
      p_rating: [low, medium]
      k_rating: [low, high]
      om_rating: [low, medium]

  - id: soil-health-card
    why: In India's table the medium band owns both of its edges.
    answers: {scheme: india, p_method: olsen, k_method: ammonium_acetate, p_unit: kg/ha, k_unit: kg/ha}
    table:
      oc: [0.49, 0.5, 0.75, 0.76]
      available_n: [279, 280, 560, 561]
      p: [9.9, 10, 24.6, 24.7]
      k: [107, 108, 280, 281]
    expect:
      om_rating: [low, medium, medium, high]
      available_n_rating: [low, medium, medium, high]
      p_rating: [low, medium, medium, high]
      k_rating: [low, medium, medium, high]

  - id: censored-values
    why: >-
      "< 2" lies within very_low. "< 5" spans very_low and low: unrated, yet at least a moderate limit. "< 10" reaches
      medium, so it shows no limit. "> 100" lies within very_high. "ND" has no limit and is unknown.
    answers: {p_method: olsen, k_method: ammonium_acetate}
    table:
      ph: [6.8, 6.8, 6.8, 6.8, 6.8]
      om: [3, 3, 3, 3, 3]
      k: [200, 200, 200, 200, 200]
      p: ["< 2", "< 5", "<10", "> 100", ND]
    expect:
      p_rating: [very_low, null, null, very_high, null]
      fertility_class: [low, medium, null, high, null]
      limiting_factor: [p, p, null, none, null]
      complete: [true, false, false, true, false]

  - id: missing-and-impossible-values
    why: A known limit stands when other tests are missing, but high needs all four. pH 71 and K of -5 are unknown.
    answers: {p_method: olsen, k_method: ammonium_acetate}
    table:
      ph: [6.8, 6.8, 71, 6.8, null]
      om: [3, 3, 3, 0.8, null]
      p: [null, null, 15, 15, null]
      k: [200, 90, 200, -5, null]
    expect:
      k_rating: [medium, low, medium, null, null]
      fertility_class: [null, medium, null, low, null]
      limiting_factor: [null, k, null, om, null]
      complete: [false, false, false, false, false]

  - id: the-worst-factor-decides
    why: >-
      Severe K beats moderate pH; between two moderate limits pH comes first; salinity comes before everything;
      very low zinc and nitrogen do not lower the class.
    answers: {p_method: olsen, k_method: ammonium_acetate, ec_method: paste, micro_method: dtpa}
    table:
      ph: [5.3, 5.3, 8.7, 7.0]
      ec: [0.5, 0.5, 9, 0.5]
      om: [2.5, 2.5, 2.5, 2.5]
      p: [12, 5, 12, 12]
      k: [40, 150, 150, 150]
      zn: [1, 1, 1, 0.1]
      total_n: [0.12, 0.12, 0.12, 0.04]
    expect:
      zn_rating: [medium, medium, medium, very_low]
      total_n_rating: [medium, medium, medium, very_low]
      fertility_class: [low, medium, low, high]
      limiting_factor: [k, ph, salinity, none]

  - id: lime-by-buffer
    why: >-
      q = 28,300 - 7,100 x 6.5 + 449 x 6.5^2 = 1,120.25; over 6 inches that is 6,722 lb/acre (Kansas prints 6,700),
      or 7.53 t/ha. Buffer 6.0 gives 11,184 lb/acre (printed 11,200). At pH 6.4 no lime is due.
    answers: {target_ph: 6.8, depth_cm: 15.24}
    table:
      ph: [5.6, 5.0, 6.4]
      buffer_ph: [6.5, 6.0, 6.9]
    expect:
      lime_t_ha: [7.53, 12.54, 0]

  - id: lime-by-acidity
    why: >-
      Row 1: 4 x 20 x 1.5 / 20 = 6, and 6 / 0.8 = 7.5. Row 2: 1.5 x 2 x 1.5 = 4.5, and 4.5 / 0.8 = 5.63.
      Row 3 is acid, but pH alone gives no dose.
    answers: {lime_quality: 80}
    table:
      ph: [5.2, 4.6, 4.9]
      hydrolytic_acidity: [4, null, null]
      exch_acidity: [1, 2, null]
    expect:
      lime_t_ha: [7.5, 5.63, null]

  - id: gypsum
    why: >-
      1,150 mg/kg Na is 5 cmol/kg, so ESP is 25; 0.086 x 1.2 x 0.2 x 1.5 x 20 x (25 - 5) = 12.38. Row 2 has ESP 5.
      Row 3 is sodic by SAR, but a dose needs ESP.
    table:
      na: [1150, 230, null]
      cec: [20, 20, 20]
      sar: [null, null, 13]
    expect:
      sodicity_rating: [sodic, nonsodic, sodic]
      gypsum_t_ha: [12.38, 0, null]
      limiting_factor: [sodicity, null, sodicity]

  - id: maize
    why: >-
      Y = 159.32 bu/acre. Row 1, in lb/acre: P2O5 = 50 + 31.86 - 25 - 15.93 = 40.93; K2O = 73 + 33.46 - 45.2 - 20.39
      = 40.86; N = 254.91 - 50 - 30 - 40 = 134.91. Row 2 falls under the least dose, 15. Row 3 is at the critical levels.
    answers: {crop: maize, yield_goal: 10, previous_crop: soybean, p_method: mehlich3, k_method: mehlich3}
    table:
      p: [10, 19, 20]
      k: [80, 125, 130]
      om: [2.5, null, 10]
    expect:
      p2o5_kg_ha: [45.9, 16.8, 0]
      k2o_kg_ha: [45.8, 16.8, 0]
      n_kg_ha: [151.2, null, 0]

  - id: wheat-from-olsen
    why: >-
      Y = 59.48 and P = 5 x 1.6 = 8. In lb/acre: P2O5 = 46 + 24.98 - 18.4 - 9.99 = 42.59;
      N = 156.81 - 15 - 45 / 1.1209 = 101.66.
    answers: {crop: wheat, yield_goal: 4, p_method: olsen, k_method: ammonium_acetate}
    table: {p: [5], k: [300], om: [1.5], profile_n: [45]}
    expect: {p2o5_kg_ha: [47.7], k2o_kg_ha: [0], n_kg_ha: [114.0]}

  - id: local-dose-for-an-uncalibrated-method
    why: Machigin has no formula. The local P2O5 dose is scaled by 1.25, 1 or 0.75; no local K2O dose was given.
    answers: {crop: wheat, yield_goal: 4, p_method: machigin, k_method: machigin, base_p2o5: 80}
    table:
      p2o5: [12, 25, 40]
      k2o: [150, 150, 150]
    expect:
      p2o5_kg_ha: [100, 80, 60]
      k2o_kg_ha: [null, null, null]

  - id: a-laboratory's-own-headers
    why: The headers carry the unit, and two of them the method. 6 cmol/kg Ca is 1,202 mg/kg. The lab's advice is not a test.
    table:
      "1:1 Soil pH": [6.2]
      "Organic Matter LOI %": [1.8]
      "Olsen P ppm P": [30]
      "Paste EC mmho/cm": [2.5]
      "Ca_cmolc.kg": [6]
      "P2O5 Rec": [0]
    expect:
      ph_rating: [slightly_acid]
      om_rating: [low]
      p_rating: [high]
      salinity_rating: [very_slightly_saline]
      ca_rating: [medium]

  - id: nitrogen-is-withheld
    why: >-
      Y = 148.7. Row 1 is the formula's (392.03 - 20 - 30) x 1.1209 = 383, over the ceiling. Row 2 has a tested
      profile, so (392.03 - 20 - 178.43) x 1.1209 = 217.0. Row 3 is rich in nitrate and its profile is untested.
    answers: {crop: wheat, yield_goal: 10}
    table:
      om: [2, 2, 20]
      mineral_n: [15, 70, 70]
      profile_n: [null, 200, null]
    expect:
      n_kg_ha: [null, 217.0, null]
