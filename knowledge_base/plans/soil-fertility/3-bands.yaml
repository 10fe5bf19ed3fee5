# The bands. They are regional: enter your laboratory's own, in a plan that extends this one.
# The "<=" beside an edge says which band owns it. A scheme replaces only the rows that it lists.

choices:
  schemes:
    general: Bands from FAO, US and other sources, for each method
    post-soviet: Also the Soviet groupings for humus, calcium and magnesium
    india: India's Soil Health Card
    turkey: Turkish bands for Olsen phosphorus in kg/da
  rating: [very_low, low, medium, elevated, high, very_high]
  reaction:
    [ultra_acid, extremely_acid, very_strongly_acid, strongly_acid, moderately_acid, slightly_acid, near_neutral,
     neutral, slightly_alkaline, moderately_alkaline, strongly_alkaline, very_strongly_alkaline, alkaline]
  band_unit: [mg/kg, mg/100g, cmol/kg, kg/ha, kg/da, lb/acre]
  p_form: [P, P2O5]
  k_form: [K, K2O]
  om_form: [organic matter, carbon]

parameters:
  sodic_esp:
    value: 15
    about: A soil is sodic from this exchangeable sodium percentage on
    source: USDA NRCS, National Soil Survey Handbook; PLoS ONE 13(6) e0198290
  sodic_sar:
    value: 13
    about: A soil is sodic from this sodium adsorption ratio on
    source: USDA NRCS, National Soil Survey Handbook; PLoS ONE 13(6) e0198290

tables:
  ph_bands_water:
    about: Bands of the pH in water. The handbook prints one decimal, so the edges are the midpoints.
    source: USDA NRCS handbook
    choices: reaction
    bands: >-
      ultra_acid < 3.45 <= extremely_acid < 4.45 <= very_strongly_acid < 5.05 <= strongly_acid < 5.55
      <= moderately_acid < 6.05 <= slightly_acid < 6.55 <= neutral < 7.35 <= slightly_alkaline < 7.85
      <= moderately_alkaline < 8.45 <= strongly_alkaline < 9.05 <= very_strongly_alkaline

  ph_bands_kcl:
    about: Bands of the pH in potassium chloride
    source: Soviet agrochemical service†
    choices: reaction
    bands: >-
      strongly_acid <= 4.5 < moderately_acid <= 5.0 < slightly_acid <= 5.5 < near_neutral <= 6.0 < neutral <= 7.0
      < alkaline

  salinity_bands:
    about: Bands of the conductivity of a saturated paste, in dS/m. Other tables name each band one step harsher.
    source: USDA NRCS handbook
    bands: >-
      nonsaline <= 2 < very_slightly_saline <= 4 < slightly_saline <= 8 < moderately_saline <= 16 < strongly_saline

  om_bands:
    about: Bands of organic matter, in %. The Soviet ones are harsh on dry-land soils.
    source: See each row
    keys: [scheme]
    fallback: {scheme: general}
    columns: {scheme: schemes, form: om_form, bands: bands of rating, source: text}
    rows:
      - scheme: general
        form: organic matter
        bands: very_low < 1 <= low < 2 <= medium < 3 <= high < 4 <= very_high
        source: Ülgen and Yurtsever†
      - scheme: post-soviet
        form: organic matter
        bands: very_low <= 2 < low <= 4 < medium <= 6 < elevated <= 8 < high <= 10 < very_high
        source: Soviet agrochemical service†
      - scheme: india
        form: carbon
        bands: low < 0.5 <= medium <= 0.75 < high
        source: Government of India (2011)†

  p_bands:
    about: Bands of phosphorus, by method. For Bray-1 and Mehlich-3, the edge 4 is Konsil's own (Olsen's 2.5 × 1.6).
    source: See each row
    keys: [scheme, method]
    fallback: {scheme: general}
    columns: {scheme: schemes, method: p_methods, form: p_form, unit: band_unit, bands: bands of rating, source: text}
    rows:
      - scheme: general
        method: olsen
        form: P
        unit: mg/kg
        bands: very_low < 2.5 <= low < 8 <= medium < 25 <= high < 80 <= very_high
        source: Sillanpää (1990), FAO†
      - scheme: general
        method: [bray1, mehlich3]
        form: P
        unit: mg/kg
        bands: very_low < 4 <= low < 20 <= medium < 30 <= high
        source: Kansas State; 4 is Konsil's
      - scheme: general
        method: kirsanov
        form: P2O5
        unit: mg/kg
        bands: very_low <= 25 < low <= 50 < medium <= 100 < elevated <= 150 < high <= 250 < very_high
        source: Soviet agrochemical service†
      - scheme: general
        method: chirikov
        form: P2O5
        unit: mg/kg
        bands: very_low <= 20 < low <= 50 < medium <= 100 < elevated <= 150 < high <= 200 < very_high
        source: Soviet agrochemical service†
      - scheme: general
        method: machigin
        form: P2O5
        unit: mg/kg
        bands: very_low <= 10 < low <= 15 < medium <= 30 < elevated <= 45 < high <= 60 < very_high
        source: Soviet agrochemical service†
      - scheme: india
        method: olsen
        form: P
        unit: kg/ha
        bands: low < 10 <= medium <= 24.6 < high
        source: Government of India (2011)†
      - scheme: turkey
        method: olsen
        form: P2O5
        unit: kg/da
        bands: very_low < 3 <= low < 6 <= medium < 9 <= high < 12 <= very_high
        source: Ülgen and Yurtsever†

  k_bands:
    about: Bands of potassium, by method. One copy of Sillanpää has 140 and 370 for 110 and 290.
    source: See each row
    keys: [scheme, method]
    fallback: {scheme: general}
    columns: {scheme: schemes, method: k_methods, form: k_form, unit: band_unit, bands: bands of rating, source: text}
    rows:
      - scheme: general
        method: [ammonium_acetate, mehlich3]
        form: K
        unit: mg/kg
        bands: very_low < 50 <= low < 110 <= medium < 290 <= high
        source: Sillanpää (1990), FAO†
      - scheme: general
        method: kirsanov
        form: K2O
        unit: mg/kg
        bands: very_low <= 40 < low <= 80 < medium <= 120 < elevated <= 170 < high <= 250 < very_high
        source: Soviet agrochemical service†
      - scheme: general
        method: chirikov
        form: K2O
        unit: mg/kg
        bands: very_low <= 20 < low <= 40 < medium <= 80 < elevated <= 120 < high <= 180 < very_high
        source: Soviet agrochemical service†
      - scheme: general
        method: machigin
        form: K2O
        unit: mg/kg
        bands: very_low <= 100 < low <= 200 < medium <= 300 < elevated <= 400 < high <= 600 < very_high
        source: Soviet agrochemical service†
      - scheme: india
        method: ammonium_acetate
        form: K
        unit: kg/ha
        bands: low < 108 <= medium <= 280 < high
        source: Government of India (2011)†

  base_bands:
    about: Bands of exchangeable calcium and magnesium
    source: See each row
    keys: [scheme, test]
    fallback: {scheme: general}
    columns: {scheme: schemes, test: text, unit: band_unit, bands: bands of rating, source: text}
    rows:
      - scheme: general
        test: ca
        unit: mg/kg
        bands: very_low < 380 <= low < 1150 <= medium < 3500 <= high < 10000 <= very_high
        source: Sillanpää (1990), FAO†
      - scheme: general
        test: mg
        unit: mg/kg
        bands: low < 160 <= medium < 480 <= high
        source: Sillanpää (1990), FAO†
      - scheme: post-soviet
        test: ca
        unit: cmol/kg
        bands: very_low <= 2.5 < low <= 5 < medium <= 10 < elevated <= 15 < high <= 20 < very_high
        source: Soviet agrochemical service†
      - scheme: post-soviet
        test: mg
        unit: cmol/kg
        bands: very_low <= 0.5 < low <= 1 < medium <= 2 < elevated <= 3 < high <= 4 < very_high
        source: Soviet agrochemical service†

  other_bands:
    about: Bands of the other tests, each in its usual unit. Micronutrients are by DTPA; mineral N is for small grains.
    source: See each row
    keys: [scheme, test]
    fallback: {scheme: general}
    columns: {scheme: schemes, test: text, bands: bands of rating, source: text}
    rows:
      - scheme: general
        test: total_n
        bands: very_low < 0.045 <= low < 0.09 <= medium < 0.17 <= high < 0.32 <= very_high
        source: Sillanpää (1990), FAO†
      - scheme: general
        test: mineral_n
        bands: very_low < 10 <= low < 20 <= medium < 40 <= high < 60 <= very_high
        source: Mexico, NOM-021†
      - scheme: general
        test: s
        bands: low < 10 <= medium
        source: Government of India (2011)†
      - scheme: general
        test: cec
        bands: very_low < 6 <= low < 12 <= medium < 25 <= high < 40 <= very_high
        source: Hazelton and Murphy†
      - scheme: general
        test: caco3
        bands: very_low < 1 <= low < 5 <= medium < 15 <= high < 25 <= very_high
        source: Ülgen and Yurtsever†
      - scheme: general
        test: zn
        bands: very_low < 0.2 <= low < 0.7 <= medium < 2.4 <= high < 8 <= very_high
        source: Sillanpää (1990), FAO†
      - scheme: general
        test: mn
        bands: very_low < 4 <= low < 14 <= medium < 50 <= high < 170 <= very_high
        source: Sillanpää (1990), FAO†
      - scheme: general
        test: fe
        bands: very_low < 2.5 <= low < 4.5 <= medium
        source: Havlin et al. (1999)
      - scheme: general
        test: cu
        bands: low < 0.2 <= medium
        source: Government of India (2011)†
      - scheme: general
        test: b
        bands: very_low < 0.5 <= low < 1.0 <= medium < 2.5 <= high < 5.0 <= very_high
        source: Wolf (1971)†
      - scheme: india
        test: available_n
        bands: low < 280 <= medium <= 560 < high
        source: Government of India (2011)†
      - scheme: india
        test: zn
        bands: low < 0.6 <= medium
        source: Government of India (2011)†
      - scheme: india
        test: mn
        bands: low < 2 <= medium
        source: Government of India (2011)†
      - scheme: india
        test: b
        bands: low < 0.5 <= medium
        source: Government of India (2011)†
