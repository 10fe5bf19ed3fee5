# A rating for each test. "medium" means sufficient.

variables:
  scheme:
    type: schemes
    headers: []
    question: Which set of bands suits your region?
    help: Bands are regional. To use your laboratory's own, see "Your own bands" in the manual.
    recommend:
      formula: >-
        'post-soviet' if surely(any(p_extraction in ['kirsanov', 'chirikov'] or k_extraction in ['kirsanov', 'chirikov']))
        else 'general'
    default: general
    because: The Soviet groupings go with the Kirsanov and Chirikov methods. Otherwise the general bands are the widest.
    source: Konsil's own convention

  ph_rating:
    about: The rating of the pH
    formula: band(ph_kcl, ph_bands_kcl) if ph_extraction == 'kcl' else band(ph_water, ph_bands_water)

  salinity_rating:
    about: The rating of the salts
    formula: band(ece, salinity_bands)

  sodicity_rating:
    about: Whether the soil holds so much sodium that it is sodic
    choices: [nonsodic, sodic]

  om_row:
    about: The bands of organic matter in this scheme
    formula: om_bands[scheme]
  om_as_banded:
    about: Organic matter or carbon, as its bands need it
    unit: "%"
    formula: first(oc, om / om_per_oc) if om_row.form == 'carbon' and known(organic_matter) else organic_matter
  om_rating:
    about: The rating of organic matter
    formula: band(om_as_banded, om_row.bands)

  p_row:
    about: The bands for this scheme and method
    formula: p_bands[scheme, p_extraction]
  p_as_banded:
    about: Phosphorus in the form and unit of its bands. If both forms are given, that one counts.
    formula: >-
      unknown if not known(phosphorus)
      else first(convert(p, p_row.unit), convert(p2o5, p_row.unit) / p2o5_per_p) if p_row.form == 'P'
      else first(convert(p2o5, p_row.unit) if p2o5_fits else unknown, convert(p, p_row.unit) * p2o5_per_p)
  p_rating:
    about: The rating of phosphorus
    type: rating
    formula: >-
      band(p_as_banded, p_row.bands) if known(p_row)
      else unknown if not known(p_low_below)
      else 'low' if phosphorus < p_low_below
      else 'high' if known(p_high_from) and phosphorus >= p_high_from else 'medium'
  p_low_below:
    type: number
    unit: mg/kg
    range: [0, 2000]
    question: Konsil has no bands for this phosphorus method. Below what value of P does your laboratory say "low"?
    ask_if: any(known(phosphorus) and p_extraction == 'other')
    essential: true
    none: Leave phosphorus unrated
  p_high_from:
    type: number
    unit: mg/kg
    range: [0, 2000]
    question: From what value of P does your laboratory say "high"?
    essential: true
    none: It has no such band

  k_row:
    about: The bands for this scheme and method
    formula: k_bands[scheme, k_extraction]
  k_as_banded:
    about: Potassium in the form and unit of its bands. If both forms are given, that one counts.
    formula: >-
      unknown if not known(potassium)
      else first(convert(k, k_row.unit), convert(k2o, k_row.unit) / k2o_per_k) if k_row.form == 'K'
      else first(convert(k2o, k_row.unit) if k2o_fits else unknown, convert(k, k_row.unit) * k2o_per_k)
  k_rating:
    about: The rating of potassium
    type: rating
    formula: >-
      band(k_as_banded, k_row.bands) if known(k_row)
      else unknown if not known(k_low_below)
      else 'low' if potassium < k_low_below
      else 'high' if known(k_high_from) and potassium >= k_high_from else 'medium'
  k_low_below:
    type: number
    unit: mg/kg
    range: [0, 10000]
    question: Konsil has no bands for this potassium method. Below what value of K does your laboratory say "low"?
    ask_if: any(known(potassium) and k_extraction == 'other')
    essential: true
    none: Leave potassium unrated
  k_high_from:
    type: number
    unit: mg/kg
    range: [0, 10000]
    question: From what value of K does your laboratory say "high"?
    essential: true
    none: It has no such band

  total_n_rating:
    about: The rating of total nitrogen
    formula: band(total_n, other_bands[scheme, 'total_n'].bands)
  mineral_n_rating:
    about: The rating of mineral nitrogen
    formula: band(soil_mineral_n, other_bands[scheme, 'mineral_n'].bands)
  available_n_rating:
    about: The rating of available nitrogen
    formula: band(available_n, other_bands[scheme, 'available_n'].bands)
  cec_rating:
    about: The rating of the cation exchange capacity
    formula: band(cec, other_bands[scheme, 'cec'].bands)
  caco3_rating:
    about: The rating of calcium carbonate
    formula: band(caco3, other_bands[scheme, 'caco3'].bands)

  ca_as_banded:
    about: Calcium in the unit of its bands, if they suit its method
    formula: >-
      unknown if first(ca_stated_method, k_extraction) == 'other' or bases_in_doubt and not known(ca_unit)
      else convert(ca, base_bands[scheme, 'ca'].unit)
  ca_rating:
    about: The rating of calcium
    formula: band(ca_as_banded, base_bands[scheme, 'ca'].bands)
  mg_as_banded:
    about: Magnesium in the unit of its bands, if they suit its method
    formula: >-
      unknown if first(mg_stated_method, k_extraction) == 'other' or bases_in_doubt and not known(mg_unit)
      else convert(mg, base_bands[scheme, 'mg'].unit)
  mg_rating:
    about: The rating of magnesium
    formula: band(mg_as_banded, base_bands[scheme, 'mg'].bands)
  s_as_banded:
    about: Sulfur in the unit of its bands, if they suit its method
    formula: unknown if first(s_stated_method, k_extraction) == 'other' else s
  s_rating:
    about: The rating of sulfur
    formula: band(s_as_banded, other_bands[scheme, 's'].bands)

  zn_rating:
    about: The rating of zinc
    formula: band(zn, other_bands[scheme, 'zn'].bands) if zn_by_dtpa else unknown
  zn_by_dtpa:
    about: Whether zinc was extracted with DTPA
    formula: first(zn_stated_method, micro_method) == 'dtpa'
  fe_rating:
    about: The rating of iron
    formula: band(fe, other_bands[scheme, 'fe'].bands) if fe_by_dtpa else unknown
  fe_by_dtpa:
    about: Whether iron was extracted with DTPA
    formula: first(fe_stated_method, micro_method) == 'dtpa'
  mn_rating:
    about: The rating of manganese
    formula: band(mn, other_bands[scheme, 'mn'].bands) if mn_by_dtpa else unknown
  mn_by_dtpa:
    about: Whether manganese was extracted with DTPA
    formula: first(mn_stated_method, micro_method) == 'dtpa'
  cu_rating:
    about: The rating of copper
    formula: band(cu, other_bands[scheme, 'cu'].bands) if cu_by_dtpa else unknown
  cu_by_dtpa:
    about: Whether copper was extracted with DTPA
    formula: first(cu_stated_method, micro_method) == 'dtpa'
  b_rating:
    about: The rating of boron
    formula: band(b, other_bands[scheme, 'b'].bands) if b_by_dtpa else unknown
  b_by_dtpa:
    about: Whether boron was extracted with hot water
    formula: first(b_stated_method, micro_method) == 'dtpa'

rules:
  - id: sodic
    priority: 1
    when: surely(sodium_share >= sodic_esp or sar >= sodic_sar)
    then: {sodicity_rating: sodic}

  - id: nonsodic
    when: >-
      (known(sodium_share) or known(sar)) and (not known(sodium_share) or sodium_share < sodic_esp)
      and (not known(sar) or sar < sodic_sar)
    then: {sodicity_rating: nonsodic}

  - id: p-method-unknown
    about: The method for phosphorus
    stage: rate
    when: p_extraction == 'unknown' and known(phosphorus) and not known(p_rating)
    note: Phosphorus is not rated. Ask the laboratory how it was extracted (p_method).

  - id: p-method-other
    about: The method for phosphorus
    stage: rate
    when: p_extraction == 'other' and known(phosphorus) and not known(p_low_below)
    note: Konsil has no bands for this phosphorus method. Give your laboratory's own (p_low_below).

  - id: k-method-unknown
    about: The method for potassium and other bases
    stage: rate
    when: k_extraction == 'unknown' and known(potassium) and not known(k_rating)
    note: Potassium is not rated. Ask the laboratory how it was extracted (k_method).

  - id: k-method-other
    about: The method for potassium and other bases
    stage: rate
    when: k_extraction == 'other' and known(potassium) and not known(k_low_below)
    note: Konsil has no bands for this potassium method. Give your laboratory's own (k_low_below).

  - id: bases-method-other
    about: The method for potassium and other bases
    stage: rate
    when: >-
      not bases_in_doubt and (known(ca) and not known(ca_as_banded) or known(mg) and not known(mg_as_banded))
      or known(s) and not known(s_as_banded)
    note: Konsil has no bands for calcium, magnesium or sulfur by this method.

  - id: bases-method-unknown
    about: The method for potassium and other bases
    stage: rate
    when: >-
      k_extraction == 'unknown' and (known(ca) and not known(ca_stated_method)
      or known(mg) and not known(mg_stated_method) or known(s) and not known(s_stated_method))
    note: Calcium, magnesium and sulfur are rated as extracts. If they are totals, give k_method as other.

  - id: micro-not-dtpa
    about: Micronutrients
    stage: rate
    when: >-
      not zn_by_dtpa and known(zn) or not fe_by_dtpa and known(fe) or not mn_by_dtpa and known(mn)
      or not cu_by_dtpa and known(cu) or not b_by_dtpa and known(b)
    note: Micronutrients are rated only if they were extracted with DTPA, or boron with hot water (micro_method).

  - id: ec-method-unknown
    about: Salts
    stage: rate
    when: ec_extraction == 'unknown' and known(ece) and not known(salinity_rating)
    note: Salinity is not rated. Ask the laboratory which extract it used (ec_method).

  - id: available-n-no-bands
    about: Nitrogen in the soil
    stage: rate
    when: known(available_n) and not known(other_bands[scheme, 'available_n'])
    note: Available nitrogen is rated only in the scheme india.

  # A rating is given only if it is the same across the whole span of a result such as "< 5".
  - id: only-a-limit
    about: Results given as a limit
    stage: rate
    when: >-
      lowest(ph_rating) < highest(ph_rating) or lowest(om_rating) < highest(om_rating)
      or lowest(p_rating) < highest(p_rating) or lowest(k_rating) < highest(k_rating)
      or lowest(total_n_rating) < highest(total_n_rating) or lowest(mineral_n_rating) < highest(mineral_n_rating)
      or lowest(available_n_rating) < highest(available_n_rating) or lowest(cec_rating) < highest(cec_rating)
      or lowest(ca_rating) < highest(ca_rating) or lowest(mg_rating) < highest(mg_rating)
      or lowest(s_rating) < highest(s_rating) or lowest(caco3_rating) < highest(caco3_rating)
      or lowest(zn_rating) < highest(zn_rating) or lowest(fe_rating) < highest(fe_rating)
      or lowest(mn_rating) < highest(mn_rating) or lowest(cu_rating) < highest(cu_rating)
      or lowest(b_rating) < highest(b_rating)
      or ec_extraction != 'unknown' and lowest(salinity_rating) < highest(salinity_rating)
    note: A result such as "< 5" spans more than one band, so it is not rated. A finer test would settle it.

  - id: soviet-method-general-scheme
    about: The scheme
    stage: rate
    when: scheme == 'general' and p_extraction in ['kirsanov', 'chirikov'] and known(om_rating)
    note: Organic matter is rated by the general bands. The scheme post-soviet has stricter ones.

  - id: much-carbonate
    about: Carbonate
    stage: rate
    source: Ülgen and Yurtsever†
    when: caco3_rating >= 'high'
    note: So much carbonate ties up phosphorus, iron and zinc.
