# The laboratory's methods, and the values as the bands and formulas need them.
# A method that stands in a header counts, unless the user gives another.

choices:
  ph_methods:
    water: In water
    kcl: In potassium chloride
    cacl2: In calcium chloride
    other: In something else
  ec_methods:
    unknown: Not known
    paste: Saturated paste
    ratio_1_1: Soil to water 1:1
    ratio_1_2: Soil to water 1:2
    ratio_1_2_5: Soil to water 1:2.5
    ratio_1_5: Soil to water 1:5
  p_methods:
    unknown: Not known
    olsen: Olsen
    bray1: Bray-1
    mehlich3: Mehlich-3
    kirsanov: Kirsanov
    chirikov: Chirikov
    machigin: Machigin
    other: Another, such as Mehlich-1, Bray-2 or Morgan
  k_methods:
    unknown: Not known
    ammonium_acetate: Ammonium acetate
    mehlich3: Mehlich-3
    kirsanov: Kirsanov
    chirikov: Chirikov
    machigin: Machigin
    other: Another, such as Mehlich-1 or a total digestion
  micro_methods:
    unknown: Not known
    dtpa: DTPA, with hot water for boron
    other: Another, such as Mehlich-3

parameters:
  cacl2_to_water:
    value: 0.75
    range: [0.5, 1.0]
    about: Added to a pH in calcium chloride to estimate the pH in water
    source: Konsil's own convention, the middle of the 0.5 to 1.0 in "Soil Essentials"
  om_per_oc:
    value: 1.724
    about: Organic matter for one part of organic carbon
    source: USDA NRCS, National Soil Survey Handbook, part 618
  p2o5_per_p:
    value: 2.29
    about: P2O5 for one part of P
    source: Government of India (2011), Soil Testing in India†
  k2o_per_k:
    value: 1.2
    about: K2O for one part of K
    source: Government of India (2011), Soil Testing in India†
  bray_fails_above:
    value: 7.4
    about: Above this pH in water, carbonates defeat the Bray-1 extractant
    source: Kaiser (2021), University of Minnesota Extension
  olsen_doubtful_below:
    value: 6.0
    about: Below this pH in water, an Olsen result gets a caution
    source: Konsil's own convention
  ec_slip_above:
    value: 50
    about: A higher conductivity with no stated unit is probably not in dS/m
    source: Konsil's own convention
  k_slip_below:
    value: 5
    about: A lower potassium value with no stated unit is probably not in mg/kg
    source: Konsil's own convention
  ec_unusual_above:
    value: 4
    about: If one conductivity is a slip and most are above this, the whole column is probably not in dS/m
    source: Konsil's own convention
  k_unusual_below:
    value: 50
    about: If one potassium value is a slip and most are below this, the whole column is probably not in mg/kg
    source: Konsil's own convention
  om_slip_above:
    value: 20
    about: Organic matter above this with no stated unit may be in g/kg
    source: Konsil's own convention
  om_unusual_above:
    value: 10
    about: If one value of organic matter may be in g/kg and most are above this, the whole column probably is
    source: Konsil's own convention
  ca_slip_below:
    value: 50
    about: A lower calcium value with no stated unit is probably not in mg/kg
    source: Konsil's own convention
  mg_slip_below:
    value: 10
    about: A lower magnesium value with no stated unit is probably not in mg/kg
    source: Konsil's own convention

tables:
  to_paste:
    about: From the conductivity of an extract to that of a saturated paste
    source: Sonmez and Hogg, in PLoS ONE 13(6) e0198290†; Talsma (1968) for 1:5
    keys: [method]
    columns: {method: ec_methods, times: number, plus: number}
    rows:
      - {method: paste, times: 1, plus: 0}
      - {method: ratio_1_1, times: 2.11, plus: 0}
      - {method: ratio_1_2, times: 2.35, plus: -0.36}
      - {method: ratio_1_2_5, times: 3.84, plus: 0.35}
      - {method: ratio_1_5, times: 6.4, plus: 0}

variables:
  ph_method:
    type: ph_methods
    headers: []
    spellings:
      water:
        [H2O, "H?O", "1:1 water", "1:2 water", "1:2.5 water", "1:5 water", вод, водн, водный, водная, водной вытяжки,
         водная вытяжка, su, suda]
      kcl: [KCl 1M, 1M KCl, 1N KCl, сол, солевой, солевая, солевой вытяжки, солевая вытяжка, duz]
      cacl2: [Ca, "CaCl?", 0.01M CaCl2, CaCl2 0.01M]
    other_labels: other
    question: In what did the laboratory measure the pH?
    help: It is usually printed on the report. If you don't know, Konsil assumes water, and says so.
    ask_if: any(known(ph))
    essential: true
    optional: true

  p_method:
    type: p_methods
    headers: []
    spellings:
      olsen: [Olsen P, HCO3, NaHCO3, Bic, Bicarbonate, Олсен, Олсену, Ольсену]
      bray1: [Bray I, Bray P-1]
      mehlich3: [M3, M-III, Mehlich III, Mehlich P-III]
      kirsanov: [Кирсанов, Кирсанову]
      chirikov: [Чириков, Чирикову]
      machigin: [Мачигин, Мачигину, Maçigin]
      other: [Bray 2, Bray II, Bray P-2, Mehlich 1, Mehlich I, M1, Morgan, Modified Morgan, Colwell, CAL, Truog]
    other_labels: other
    alternatives: []
    question: How did the laboratory extract phosphorus? It is usually printed on the report.
    why: 15 mg/kg is enough by Olsen, but too little by Bray-1.
    ask_if: any(known(p) or known(p2o5))
    essential: true
    recommend: unknown
    because: If the method is not known, Konsil shows the value but does not rate it.

  k_method:
    type: k_methods
    headers: []
    spellings:
      ammonium_acetate: [NH4OAc, NH4Ac, NH4 acetate, Amm Ac, Amonyum asetat]
      mehlich3: [M3, M-III, Mehlich III]
      kirsanov: [Кирсанов, Кирсанову]
      chirikov: [Чириков, Чирикову]
      machigin: [Мачигин, Мачигину, Maçigin]
      other: [Mehlich 1, Mehlich I, M1, Morgan, Modified Morgan, Colwell, CAL, paste, soluble]
    other_labels: other
    alternatives: []
    question: How did the laboratory extract potassium and the other bases? It is usually printed on the report.
    ask_if: any(known(k) or known(k2o) or known(ca) or known(mg) or known(s))
    essential: true
    recommend: unknown
    because: If the method is not known, Konsil shows the potassium but does not rate it.

  ec_method:
    type: ec_methods
    headers: []
    spellings:
      paste: [Saturated paste, Sat paste, Saturation extract, Saturasyon, Saturasyon çamuru]
      ratio_1_1: ["1:1"]
      ratio_1_2: ["1:2"]
      ratio_1_2_5: ["1:2.5"]
      ratio_1_5: ["1:5"]
    other_labels: unknown
    alternatives: []
    question: In what extract did the laboratory measure the salts?
    ask_if: any(known(ec))
    essential: true
    recommend: unknown
    because: If it is not known, Konsil gives only a rating that holds for every extract.

  micro_method:
    type: micro_methods
    headers: []
    spellings:
      dtpa: [Hot water, HWS]
      other: [M3, Mehlich 3, Mehlich III, Mehlich 1, Mehlich I, M1, Morgan, EDTA, HCl, CAT]
    other_labels: other
    alternatives: []
    question: How did the laboratory extract zinc, iron, manganese, copper and boron?
    ask_if: >-
      any(known(zn) and not known(zn_stated_method) or known(fe) and not known(fe_stated_method)
      or known(mn) and not known(mn_stated_method) or known(cu) and not known(cu_stated_method)
      or known(b) and not known(b_stated_method))
    essential: true
    recommend: unknown
    because: Konsil has bands for DTPA only. It does not rate other results.

  buffer_method:
    choices:
      sikora: The Sikora buffer
      other: Another buffer
    headers: []
    spellings:
      other: [SMP, WDRF, Woodruff, Adams-Evans, Mehlich]
    other_labels: other
    alternatives: []
    question: Which buffer did the laboratory use?
    essential: true
    ask_if: known(data)
    recommend: sikora

  ph_extraction:
    about: What the pH was measured in
    first: [ph_stated_method, ph_method, "'water'"]
  p_extraction:
    about: The method for phosphorus
    first: [p_stated_method, p2o5_stated_method, p_method]
  k_extraction:
    about: The method for potassium
    first: [k_stated_method, k2o_stated_method, k_method]
  ec_extraction:
    about: The method for salts
    first: [ec_stated_method, ec_method]

  ph_water:
    about: The pH in water. One in potassium chloride is not converted.
    formula: ph if ph_extraction == 'water' else ph + cacl2_to_water if ph_extraction == 'cacl2' else unknown
  ph_kcl:
    about: The pH in potassium chloride
    formula: ph if ph_extraction == 'kcl' else unknown

  ece:
    about: The conductivity of a saturated paste. With an unknown extract, it lies anywhere up to that of a 1:5 extract.
    unit: dS/m
    formula: >-
      unknown if fired('ec-unit-slip')
      else between(ec, ec * to_paste['ratio_1_5'].times) if ec_extraction == 'unknown'
      else max(ec * to_paste[ec_extraction].times + to_paste[ec_extraction].plus, 0)

  om_as_read:
    about: Organic matter, as reported or from organic carbon
    unit: "%"
    first: [om, oc * om_per_oc]
  organic_matter:
    about: Organic matter, if the result can be used
    unit: "%"
    formula: unknown if fired('om-unit-slip') else om_as_read

  # An oxide is not used if it came by another method than the element, or if it is probably the laboratory's advice.
  p2o5_fits:
    about: Whether the column of P2O5 is a soil test by the same method
    formula: possibly(p2o5_stated_method == p_extraction) and 'p2o5' not in advice_columns
  k2o_fits:
    about: Whether the column of K2O is a soil test by the same method
    formula: possibly(k2o_stated_method == k_extraction) and 'k2o' not in advice_columns
  advice_columns:
    about: Oxides whose header says lb/acre, or kg/ha beside a column of the element
    formula: >-
      ['p2o5', 'k2o'] & list(matches.name, where=surely(unit_from == 'header' and (unit == 'lb/acre' or unit == 'kg/ha'
      and (name == 'p2o5' and 'p' in list(matches.name) or name == 'k2o' and 'k' in list(matches.name)))))

  phosphorus:
    about: Phosphorus as P, if the result can be used
    unit: mg/kg
    formula: unknown if fired('bray-fails') else first(p, p2o5 / p2o5_per_p if p2o5_fits else unknown)
  potassium_as_read:
    about: Potassium as K, before its unit is checked
    unit: mg/kg
    first: [k, k2o / k2o_per_k if k2o_fits else unknown]
  potassium:
    about: Potassium as K, if the result can be used
    unit: mg/kg
    formula: unknown if fired('k-unit-slip') else potassium_as_read

  soil_mineral_n:
    about: Nitrate-N and ammonium-N together
    unit: mg/kg
    first: [mineral_n, nitrate_n + ammonium_n, nitrate_n]

  sodium_share:
    about: Exchangeable sodium percentage
    unit: "%"
    first: [esp, sodium_by_cec]
  sodium_by_cec:
    about: With a CEC such as "< 6", the share has no upper limit.
    unit: "%"
    formula: >-
      unknown if surely(na_stated_method == 'other') or bases_in_doubt and not known(na_unit)
      else between(100 * convert(na, 'cmol/kg') / highest(cec), 1e9) if lowest(cec) == 0
      else 100 * convert(na, 'cmol/kg') / cec

  bases_in_doubt:
    about: If one of the bases seems to be in cmol/kg, the others probably are too.
    formula: fired('k-unit-slip') or fired('bases-unit-slip')

  # One odd value among usual ones is a slip in that cell. Among other odd ones, it shows the unit of the column.
  ec_column_in_doubt:
    about: Whether the whole column of conductivities seems to be in another unit
    in_parts: true
    formula: >-
      any(surely(ec > ec_slip_above)) and count(surely(ec > ec_unusual_above)) > count(surely(ec <= ec_unusual_above))
  k_column_in_doubt:
    about: Whether the whole column of potassium seems to be in another unit
    in_parts: true
    formula: >-
      any(surely(potassium_as_read < k_slip_below))
      and count(surely(potassium_as_read < k_unusual_below)) > count(surely(potassium_as_read >= k_unusual_below))
  # One high value among usual ones may well be peat, so it is rated.
  om_column_in_doubt:
    about: Whether the whole column of organic matter seems to be in g/kg
    in_parts: true
    formula: >-
      any(surely(om_as_read > om_slip_above))
      and count(surely(om_as_read > om_unusual_above)) > count(surely(om_as_read <= om_unusual_above))

rules:
  - id: om-unit-slip
    about: Units
    stage: check
    when: (not known(om_unit) if known(om) else not known(oc_unit)) and known(om_as_read) and om_column_in_doubt
    caution: Organic matter seems too high for %, and may be in g/kg. It is not rated. State its unit (om_unit, oc_unit).

  - id: ec-unit-slip
    about: Units
    stage: check
    when: not known(ec_unit) and known(ec) and (surely(ec > ec_slip_above) or ec_column_in_doubt)
    caution: The conductivity seems too high for dS/m, so it is not rated. State its unit (ec_unit).

  - id: k-unit-slip
    about: Units
    stage: check
    when: >-
      (not known(k_unit) if known(k) else not known(k2o_unit)) and known(potassium_as_read)
      and (surely(potassium_as_read < k_slip_below) or k_column_in_doubt)
    caution: >-
      Potassium seems too low for mg/kg, and may be in cmol/kg. It is not rated, and neither are other bases with no
      unit. State the units (k_unit, ca_unit, mg_unit, na_unit).

  - id: bases-unit-slip
    about: Units
    stage: check
    when: >-
      (not known(ca_unit) and surely(ca < ca_slip_below) or not known(mg_unit) and surely(mg < mg_slip_below))
      and not fired('k-unit-slip')
    caution: >-
      Calcium or magnesium seems too low for mg/kg, and may be in cmol/kg. Calcium, magnesium and sodium with no unit
      are not rated. State the units (ca_unit, mg_unit, na_unit).

  - id: advice-not-used
    about: The columns
    stage: check
    when: count(advice_columns) > 0
    caution: >-
      This looks like a recommended dose, so it is not rated: {list(matches.column, where=name in advice_columns)}.
      If it is a soil test, state its unit (p2o5_unit, k2o_unit).

  - id: sodium-not-exchangeable
    about: Sodium
    stage: check
    when: surely(na_stated_method == 'other') and known(na) and not known(esp)
    note: Sodium by this method does not give the exchangeable sodium percentage. Order an ESP or a SAR.

  # A pH in potassium chloride is lower than in water, so it shows the same.
  - id: bray-fails
    about: The method for phosphorus
    stage: check
    when: >-
      surely(p_extraction == 'bray1' and first(ph_water, ph_kcl) > bray_fails_above) and (known(p) or known(p2o5))
    caution: Bray-1 fails above pH {bray_fails_above}, so phosphorus is not rated. Order an Olsen test.

  - id: bray-unchecked
    about: The method for phosphorus
    stage: check
    when: surely(p_extraction == 'bray1') and known(phosphorus) and not known(ph)
    note: Bray-1 fails above pH {bray_fails_above}, and the pH is not known.

  - id: olsen-on-acid-soil
    about: The method for phosphorus
    stage: check
    when: surely(p_extraction == 'olsen' and ph_water < olsen_doubtful_below) and known(phosphorus)
    caution: Olsen is less sure on a soil below pH {olsen_doubtful_below}.

  - id: ph-in-water-assumed
    about: The method for pH
    stage: check
    when: not known(ph_stated_method) and not known(ph_method) and known(ph)
    note: The pH is assumed to be measured in water.

  - id: ph-estimated
    about: The method for pH
    stage: check
    when: ph_extraction == 'cacl2' and known(ph)
    note: The pH in water is estimated as the pH in calcium chloride plus {cacl2_to_water}.

  - id: ph-method-other
    about: The method for pH
    stage: check
    when: ph_extraction == 'other' and known(ph)
    note: Konsil has no bands for this pH method. Order a pH in water.

  - id: ec-estimated
    about: Salts
    stage: check
    when: ec_extraction not in ['unknown', 'paste'] and known(ece)
    note: The salinity of a saturated paste is estimated from a thinner extract. Published factors differ widely.

  - id: mass-estimated
    about: Units
    stage: check
    when: >-
      surely(p_unit in ['kg/ha', 'kg/da'] or p2o5_unit in ['kg/ha', 'kg/da'] or k_unit in ['kg/ha', 'kg/da']
      or k2o_unit in ['kg/ha', 'kg/da'])
    note: A result in kg/ha or kg/da is converted to mg/kg with a usual soil mass, so that is an estimate.

  - id: nitrate-alone
    about: Nitrogen in the soil
    stage: check
    when: known(nitrate_n) and not known(mineral_n) and not known(ammonium_n)
    note: Mineral nitrogen is rated from nitrate alone, so it reads low.

  - id: esp-estimated
    about: Sodium
    stage: check
    when: not known(esp) and known(sodium_share)
    note: The sodium percentage is worked out from sodium and CEC. It reads high in a saline soil.
