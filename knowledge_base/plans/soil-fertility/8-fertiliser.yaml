# Nitrogen, phosphate and potash. The formulas are Kansas State University's sufficiency rates. They work in lb/acre,
# with Y as the yield goal in bushels an acre (for alfalfa, short tons an acre).

choices:
  crops:
    other: Another crop, or not decided
    maize: Maize for grain
    wheat: Wheat
    sorghum: Sorghum for grain
    oats: Oats
    soybean: Soybean
    alfalfa: Alfalfa for hay
  previous_crops: [other, soybean, alfalfa, sorghum]

parameters:
  least_dose:
    value: 15
    unit: lb/acre
    about: The least dose of P2O5 or K2O below the critical level
    source: Kansas State University MF2586
  mehlich_per_olsen:
    value: 1.6
    about: Mehlich-3 phosphorus for one part of Olsen phosphorus
    source: Kansas State University MF2586
  untested_profile_n:
    value: 30
    unit: lb/acre
    about: Nitrate-N assumed in the top 60 cm if it was not tested
    source: Kansas State University MF2586
  n_ceiling:
    value: 250
    range: [200, 300]
    unit: kg/ha
    about: A higher dose of nitrogen from the formula is withheld
    source: Konsil's own convention
  raise_local_dose:
    value: 1.25
    about: A local dose is multiplied by this below "medium"
    source: Punjab Agricultural University†; its use elsewhere is Konsil's own convention
  lower_local_dose:
    value: 0.75
    about: A local dose is multiplied by this above "medium"
    source: Punjab Agricultural University†; its use elsewhere is Konsil's own convention
  urea_n:
    value: 0.46
    about: Share of N in urea
    source: India's Fertiliser (Control) Order†
  dap_n:
    value: 0.18
    about: Share of N in DAP
    source: India's Fertiliser (Control) Order†
  dap_p2o5:
    value: 0.46
    about: Share of P2O5 in DAP
    source: India's Fertiliser (Control) Order†
  potash_k2o:
    value: 0.6
    about: Share of K2O in potash
    source: India's Fertiliser (Control) Order†

tables:
  yield_units:
    about: Y for each t/ha of the yield goal
    source: Kansas State University MF2586
    keys: [crop]
    columns: {crop: crops, per_t_ha: number}
    rows:
      - {crop: [maize, sorghum], per_t_ha: 15.932}
      - {crop: [wheat, soybean], per_t_ha: 14.870}
      - {crop: oats, per_t_ha: 27.881}
      - {crop: alfalfa, per_t_ha: 0.4461}

  p_formulas:
    about: P2O5 is a + b Y - (c + d Y) P, while P is below the critical level
    source: Kansas State University MF2586
    keys: [crop]
    columns: {crop: crops, a: number, b: number, c: number, d: number, critical: number}
    rows:
      - {crop: maize, a: 50, b: 0.2, c: 2.5, d: 0.01, critical: 20}
      - {crop: wheat, a: 46, b: 0.42, c: 2.3, d: 0.021, critical: 20}
      - {crop: sorghum, a: 50, b: 0.16, c: 2.5, d: 0.008, critical: 20}
      - {crop: oats, a: 47, b: 0.25, c: 2.3, d: 0.013, critical: 20}
      - {crop: soybean, a: 56, b: 0.51, c: 2.8, d: 0.0257, critical: 20}
      - {crop: alfalfa, a: 73, b: 4.56, c: 2.92, d: 0.18, critical: 25}

  k_formulas:
    about: K2O is a + b Y - (c + d Y) K, while K is below the critical level
    source: Kansas State University MF2586
    keys: [crop]
    columns: {crop: crops, a: number, b: number, c: number, d: number, critical: number}
    rows:
      - {crop: maize, a: 73, b: 0.21, c: 0.565, d: 0.0016, critical: 130}
      - {crop: wheat, a: 62, b: 0.24, c: 0.48, d: 0.0018, critical: 130}
      - {crop: sorghum, a: 80, b: 0.17, c: 0.616, d: 0.0013, critical: 130}
      - {crop: oats, a: 62, b: 0.221, c: 0.48, d: 0.0017, critical: 130}
      - {crop: soybean, a: 60, b: 0.628, c: 0.46, d: 0.0048, critical: 130}
      - {crop: alfalfa, a: 84, b: 5.24, c: 0.56, d: 0.035, critical: 150}

  n_formulas:
    about: N is (need / efficiency) Y, less what organic matter and the profile give, changed for the previous crop
    source: Kansas State University MF2586
    keys: [crop]
    columns: {crop: crops, need: number, efficiency: number, per_om: number}
    rows:
      - {crop: maize, need: 0.88, efficiency: 0.55, per_om: 20}
      - {crop: wheat, need: 1.45, efficiency: 0.55, per_om: 10}
      - {crop: sorghum, need: 1.20, efficiency: 0.55, per_om: 20}
      - {crop: oats, need: 1.3, efficiency: 1, per_om: 10}

  n_after:
    about: The change in N, in lb/acre, for the previous crop
    source: Kansas State University MF2586
    keys: [crop, previous]
    columns: {crop: crops, previous: previous_crops, change: number}
    rows:
      - {crop: [maize, sorghum], previous: soybean, change: -40}
      - {crop: [maize, sorghum], previous: alfalfa, change: -80}
      - {crop: [wheat, oats], previous: alfalfa, change: -40}
      - {crop: [wheat, oats], previous: sorghum, change: 30}

variables:
  crop:
    about: The crop to be grown
    type: crops
    headers: [Next crop, Planned crop, Kultur, Культура, Ürün, Bitki]
    spellings:
      maize: [Corn, Grain corn, Corn grain, Grain maize, Körnermais, Кукуруза, Mısır, Qarğıdalı]
      wheat: [Winter wheat, Spring wheat, Weizen, Winterweizen, Пшеница, Озимая пшеница, Buğday, Buğda]
      sorghum: [Grain sorghum, Milo, Сорго]
      oats: [Oat, Hafer, Овёс, Yulaf]
      soybean: [Soybeans, Soya, Soy, Soja, Соя]
      alfalfa: [Lucerne, Luzerne, Люцерна, Yonca]
    other_labels: other
    alternatives: []
    question: Which crop will you grow?
    essential: true
    recommend: other

  kansas_suits:
    type: boolean
    question: Konsil's fertiliser formulas were calibrated in Kansas, USA. Do they suit your land?
    help: They assume rain-fed, tilled land, broadcast fertiliser and no manure. If they do not suit, give local doses.
    ask_if: any(crop != 'other')
    essential: true
    recommend: true
    because: Konsil says beside each dose where its formula comes from.

  yield_goal:
    about: Yield goal
    type: number
    unit: t/ha
    range: [0.01, 25]
    headers: [Target yield, Expected yield, Плановая урожайность]
    question: What yield do you aim for?
    help: Kansas State University advises about 105% of the field's mean over three to five years.
    essential: true
    optional: true

  previous_crop:
    about: The previous crop
    type: previous_crops
    headers: [Last crop, Vorfrucht, Предшественник]
    spellings:
      soybean: [Soybeans, Soya, Soy, Soja, Соя]
      alfalfa: [Lucerne, Luzerne, Люцерна, Yonca]
      sorghum: [Grain sorghum, Milo, Сорго]
      other: [Maize, Corn, Wheat, Oats, Barley, Fallow]
    other_labels: other
    alternatives: []
    question: Which crop grew there last?
    recommend: other

  base_n:
    about: Local dose of N
    type: number
    unit: kg/ha
    range: [0, 1000]
    headers: []
    question: What dose of nitrogen (N) is recommended for this crop in your region?
    ask_if: any(not has_formula)
    optional: true
  base_p2o5:
    about: Local dose of P2O5
    type: number
    unit: kg/ha
    range: [0, 1000]
    headers: []
    question: What dose of phosphate (P2O5) is recommended for this crop in your region?
    help: Konsil raises it on poor soil, and lowers it on rich soil.
    ask_if: any(known(p_rating) and not (has_formula and known(p_for_formula)))
    optional: true
  base_k2o:
    about: Local dose of K2O
    type: number
    unit: kg/ha
    range: [0, 1000]
    headers: []
    question: What dose of potash (K2O) is recommended for this crop in your region?
    help: Konsil raises it on poor soil, and lowers it on rich soil.
    ask_if: any(known(k_rating) and not (has_formula and known(k_for_formula)))
    optional: true

  area_ha:
    about: Area of the field
    type: number
    unit: ha
    range: [0, 100000]
    headers: [Area, Field area, Field size, Fläche, Площадь]
    says: {area_ha: ha, Hectares: ha, Acres: acres}
    question: How large is the field?
    why: With the area, Konsil works out how much to buy.
    ask_if: doses_wanted and not known(data)
    optional: true

  has_formula:
    about: Whether Konsil has fertiliser formulas for this crop, and they suit your land
    formula: crop != 'other' and kansas_suits
  y:
    about: The yield goal in the unit of the formulas
    formula: yield_goal * yield_units[crop].per_t_ha

  p_for_formula:
    about: Phosphorus as by Mehlich-3
    unit: mg/kg
    formula: >-
      phosphorus if p_extraction in ['bray1', 'mehlich3']
      else phosphorus * mehlich_per_olsen if p_extraction == 'olsen' else unknown
  k_for_formula:
    about: Potassium, if its method suits the formula
    unit: mg/kg
    formula: potassium if k_extraction in ['ammonium_acetate', 'mehlich3'] else unknown
  p_formula:
    about: The phosphate formula for this crop
    formula: p_formulas[crop]
  k_formula:
    about: The potash formula for this crop
    formula: k_formulas[crop]
  n_formula:
    about: The nitrogen formula for this crop
    formula: n_formulas[crop]

  n_in_profile:
    about: Nitrate-N in the top 60 cm, as tested or assumed
    unit: lb/acre
    first: [profile_n / kg_ha_per_lb_acre, untested_profile_n]
  n_change:
    about: The change in the nitrogen dose for the previous crop
    unit: lb/acre
    first: ["n_after[crop, previous_crop].change", "0"]
  n_by_formula:
    about: The nitrogen dose that the formula gives
    unit: kg/ha
    formula: >-
      max(n_formula.need / n_formula.efficiency * y - n_formula.per_om * organic_matter - n_in_profile + n_change, 0)
      * kg_ha_per_lb_acre
  n_is_by_formula:
    about: Whether the nitrogen dose comes from the formula
    formula: doses_wanted and not known(base_n) and has_formula and known(n_formula)

  n_kg_ha:
    about: Nitrogen (N) to apply
    type: number
    unit: kg/ha
  p2o5_kg_ha:
    about: Phosphate (P2O5) to apply
    type: number
    unit: kg/ha
  k2o_kg_ha:
    about: Potash (K2O) to apply
    type: number
    unit: kg/ha

  dap_kg_ha:
    about: DAP for the phosphate dose
    unit: kg/ha
    formula: p2o5_kg_ha / dap_p2o5
  urea_kg_ha:
    about: Urea for the nitrogen that the DAP does not bring
    unit: kg/ha
    formula: 0 if n_kg_ha == 0 else max(n_kg_ha - first(dap_kg_ha * dap_n, 0), 0) / urea_n
  potash_kg_ha:
    about: Potash for the K2O dose
    unit: kg/ha
    formula: k2o_kg_ha / potash_k2o

rules:
  - id: n-local
    priority: 3
    when: doses_wanted and known(base_n)
    then:
      n_kg_ha: {formula: exactly(base_n)}
  - id: n-legume
    about: A legume fixes its own nitrogen.
    source: Kansas State University MF2586
    priority: 2
    when: doses_wanted and crop in ['soybean', 'alfalfa']
    then: {n_kg_ha: 0}
  - id: n-kansas
    source: Kansas State University MF2586
    when: n_is_by_formula and not fired('n-withheld-rich-soil') and not fired('n-withheld-too-high') and known(n_by_formula)
    then:
      n_kg_ha: {formula: "round(exactly(n_by_formula), 1)"}

  - id: p-local
    priority: 2
    when: doses_wanted and known(base_p2o5)
    then:
      p2o5_kg_ha:
        formula: >-
          round(exactly(base_p2o5)
          * (raise_local_dose if p_rating < 'medium' else lower_local_dose if p_rating > 'medium' else 1), 1)
  - id: p-enough
    source: Kansas State University MF2586
    priority: 1
    when: doses_wanted and has_formula and p_for_formula >= p_formula.critical
    then: {p2o5_kg_ha: 0}
  - id: p-kansas
    source: Kansas State University MF2586
    when: doses_wanted and has_formula and known(y)
    then:
      p2o5_kg_ha:
        formula: >-
          round(exactly(max(p_formula.a + p_formula.b * y - (p_formula.c + p_formula.d * y) * p_for_formula, least_dose))
          * kg_ha_per_lb_acre, 1)

  - id: k-local
    priority: 2
    when: doses_wanted and known(base_k2o)
    then:
      k2o_kg_ha:
        formula: >-
          round(exactly(base_k2o)
          * (raise_local_dose if k_rating < 'medium' else lower_local_dose if k_rating > 'medium' else 1), 1)
  - id: k-enough
    source: Kansas State University MF2586
    priority: 1
    when: doses_wanted and has_formula and k_for_formula >= k_formula.critical
    then: {k2o_kg_ha: 0}
  - id: k-kansas
    source: Kansas State University MF2586
    when: doses_wanted and has_formula and known(y)
    then:
      k2o_kg_ha:
        formula: >-
          round(exactly(max(k_formula.a + k_formula.b * y - (k_formula.c + k_formula.d * y) * k_for_formula, least_dose))
          * kg_ha_per_lb_acre, 1)

  - id: n-withheld-rich-soil
    about: Too much nitrogen
    stage: treat
    source: Konsil's own convention
    when: n_is_by_formula and not known(profile_n) and surely(highest(mineral_n_rating) >= 'high')
    caution: No nitrogen dose is given, because the topsoil is rich in it. Test the nitrate in the top 60 cm.

  - id: n-withheld-too-high
    about: Too much nitrogen
    stage: treat
    when: n_is_by_formula and surely(n_by_formula > n_ceiling)
    caution: No nitrogen dose is given, because the formula gives over {n_ceiling} kg/ha. Use a local dose (base_n).

  - id: n-local-on-rich-soil
    about: Too much nitrogen
    stage: treat
    when: doses_wanted and surely(base_n > 0 and mineral_n_rating == 'high')
    caution: The topsoil is rich in nitrogen, and your local dose does not allow for that.

  - id: very-much-n
    about: Too much nitrogen
    stage: treat
    when: surely(mineral_n_rating == 'very_high')
    caution: Mineral nitrogen is very high. More may harm the crop and the water.

  - id: very-much-p
    about: Too much phosphorus
    stage: treat
    when: surely(p_rating == 'very_high')
    caution: Phosphorus is very high. More may harm the water.

  - id: calibrated-in-kansas
    about: Fertiliser
    stage: treat
    when: >-
      doses_wanted and has_formula and (n_is_by_formula and known(n_kg_ha)
      or not known(base_p2o5) and known(p2o5_kg_ha) or not known(base_k2o) and known(k2o_kg_ha))
    note: The fertiliser formulas were calibrated in Kansas.

  - id: profile-n-assumed
    about: Fertiliser
    stage: treat
    when: n_is_by_formula and not known(profile_n) and known(n_kg_ha)
    note: Nitrate-N in the top 60 cm was not tested, so {untested_profile_n * kg_ha_per_lb_acre:.0f} kg/ha is assumed.

  - id: n-needs-om
    about: Fertiliser
    stage: treat
    when: n_is_by_formula and not known(organic_matter)
    note: The nitrogen dose needs a test of organic matter.

  - id: no-yield-goal
    about: Fertiliser
    stage: treat
    when: >-
      doses_wanted and has_formula and (n_is_by_formula or known(p_for_formula) and not known(p2o5_kg_ha)
      or known(k_for_formula) and not known(k2o_kg_ha)) and not known(yield_goal)
    note: The fertiliser formulas need a yield goal (yield_goal).

  - id: no-formula-for-crop
    about: Fertiliser
    stage: treat
    when: doses_wanted and not has_formula and not (known(base_n) and known(base_p2o5) and known(base_k2o))
    note: Fertiliser doses need a crop with a formula (crop), or your local doses (base_n, base_p2o5, base_k2o).

  - id: no-formula-for-method
    about: Fertiliser
    stage: treat
    when: >-
      doses_wanted and has_formula and (known(p_rating) and not known(p_for_formula) and not known(base_p2o5)
      or known(k_rating) and not known(k_for_formula) and not known(base_k2o))
    note: No formula fits this method for phosphorus or potassium. Give your local dose (base_p2o5, base_k2o).

  - id: dose-only-a-limit
    about: Results given as a limit
    stage: treat
    when: >-
      doses_wanted and has_formula and surely(lowest(p_for_formula) < highest(p_for_formula) and not known(p2o5_kg_ha)
      or lowest(k_for_formula) < highest(k_for_formula) and not known(k2o_kg_ha))
    note: A result such as "< 5" gives no exact dose. A finer test would settle it.

  - id: dose-on-sufficient-soil
    about: Fertiliser
    stage: treat
    when: >-
      not known(base_p2o5) and p2o5_kg_ha > 0 and p_rating >= 'medium'
      or not known(base_k2o) and k2o_kg_ha > 0 and k_rating >= 'medium'
    note: A nutrient is rated sufficient, but is still below the crop's critical level. So it gets a dose.
