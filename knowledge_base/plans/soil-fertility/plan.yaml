# Soil fertility. No agronomist has reviewed these files.
# † marks a figure that was seen only in informal copies of its source.
# Each file has one topic: the tests and their headers, the methods, the bands, and so on.
format: 1

plan:
  name: soil-fertility
  title: Soil fertility
  about: >-
    Rates a laboratory's soil tests, names what limits each field, and gives lime, gypsum and fertiliser doses
    where a published formula applies. It does not predict yield. No agronomist has reviewed it. A † marks a figure
    that was seen only in informal copies of its source.
  identifier: sample
  corrections: corrected
  explain_unknown: []  # The notes of this plan say it in an agronomist's words.
  conclusions:
    - fertility_class
    - limiting_factor
    - complete
    - ph_rating
    - om_rating
    - p_rating
    - k_rating
    - salinity_rating
    - sodicity_rating
    - texture
    - total_n_rating
    - mineral_n_rating
    - available_n_rating
    - ca_rating
    - mg_rating
    - s_rating
    - cec_rating
    - caco3_rating
    - zn_rating
    - fe_rating
    - mn_rating
    - cu_rating
    - b_rating
    - lime_t_ha
    - gypsum_t_ha
    - n_kg_ha
    - p2o5_kg_ha
    - k2o_kg_ha
    - prediction

stages:
  - id: read
    title: The test results
    goals:
      [tests_at_hand, sample, field, farm, grower, district, ph, om, oc, p, p2o5, k, k2o, ec, esp, sar, na, cec,
       buffer_ph, hydrolytic_acidity, exch_acidity, total_n, mineral_n, nitrate_n, ammonium_n, available_n, profile_n,
       ca, mg, s, zn, fe, mn, cu, b, caco3, sand, silt, clay]

  - id: methods
    title: The laboratory's methods
    about: The same soil gives different numbers by different methods. Konsil never guesses one.
    goals: [ph_extraction, p_extraction, k_extraction, ec_extraction, micro_method]

  - id: check
    title: Checking the values
    checkpoint:
      question: Shall Konsil go on with these values?
      help: >-
        A value that cannot be right is left out, and the rest of its sample is rated. To correct one value,
        overrule it. To correct many, stop and change the file.
      show: [value_table]
      options:
        go_on:
          text: Go on
        match_again:
          text: Correct a column or a unit
          return_to: read
          with: {match_is_right: false}
          ask_again: [corrected]
        stop:
          text: Stop, so that I can correct the file
          stop: true

  - id: rate
    title: Ratings and class
    goals: [scheme, fertility_class, limiting_factor]

  - id: treat
    title: What to apply
    goals: [doses_wanted, gypsum_t_ha, lime_t_ha, n_kg_ha, p2o5_kg_ha, k2o_kg_ha, area_ha]

  - id: learn
    title: Learning from your own records
    when: known(data)
    goals: [prediction, your_class, yield_terms]
