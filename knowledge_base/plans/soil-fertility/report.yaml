# The report on all samples. cards.yaml has the page for each field.

parameters:
  samples_in_view:
    value: 30
    about: The report folds a longer list of samples away
    source: Konsil's own convention

tables:
  parker_bands:
    about: Parker's index is the mean of 1 (below medium), 2 (medium) and 3 (above)
    source: Parker et al. (1951), as used by Kerala's soil fertility survey
    bands: low < 1.5 <= medium <= 2.5 < high

variables:
  data_columns:
    about: Listing the columns
    run: table.describe
    with: {data: data}
  sample_count:
    about: The number of samples
    formula: count(true)
  class_count:
    message: >-
      Of {sample_count} samples, {count(surely(fertility_class == 'high')):has|have} high fertility,
      {count(surely(fertility_class == 'medium'))} medium and {count(surely(fertility_class == 'low'))} low.
  unclassed_count:
    message: "{count(not known(fertility_class)):sample has|samples have} no class, because a test is not rated."

  limit_name:
    message: "{limiting_factor:text}"
  no_area_count:
    message: "{count(not known(own_area)):sample is|samples are} left out for lack of an area."

  own_area:
    about: The part of its field's area that a sample stands for
    unit: ha
    run: table.group_shares
    with: {groups: field_key, amounts: area_ha}

report:
  headline: >-
    {best(verdict) if sample_count == 1 else class_count}
    {unclassed_count if sample_count > 1 and any(not known(fertility_class)) else ''}
  summary: [one_sample_tests, one_sample_actions, by_factor, to_buy]
  sections:
    - id: area
      title: The area
      show: [by_rating, by_reaction, by_district, by_farm, nutrient_plot, textures, own_bands]
    - id: learned
      title: Your classes beside Konsil's
      show: [disagreements, labels_by_class]
    - id: samples
      title: The samples
      show: [each_sample, many_samples, columns_read]
  cards:
    title: "{first(field_key, sample, 'Soil sample')}"
    page_by: field_key
    file_by: holding
    overview: [overview, by_factor, by_rating, by_reaction, to_buy, textures, own_bands]
    show: [card_verdict, card_limits, card_tests, card_actions, card_texture, card_notes, card_learned, card_scheme]

displays:
  suggested_columns:
    title: How Konsil reads your file
    over: suggested_matches
    highlight: surely(unit_from == 'assumed' or unit_from == 'not_usable')
    cells: &match_cells
      Your column: "{column:?}"
      Read as: "{about}"
      Unit: >-
        {unit:?}{', assumed' if surely(unit_from == 'assumed')
        else ', not usable' if surely(unit_from == 'not_usable') else ''}
      Method in the header: "{method:?}"
  unused_columns:
    when: known(data)
    text: "Not used: {list(data_columns.columns.name) - list(suggested_matches.column, where=known(column))}."
  usual_units:
    when: not known(data)
    text: >-
      Konsil expects nutrients in mg/kg (ppm), organic matter and texture in %, salts in dS/m, and CEC and acidity
      in cmol/kg.
  columns_read:
    title: How the columns were read
    folded: true
    over: matches
    cells: *match_cells
  value_table:
    title: The main values, in Konsil's units
    text: A figure that looks wrong points to a wrong column or unit.
    each:
      pH: ph
      Organic matter (%): organic_matter
      Phosphorus (mg/kg P): phosphorus
      Potassium (mg/kg K): potassium
      Salts (dS/m): ec
      Calcium (mg/kg): ca
      Magnesium (mg/kg): mg
      Cation exchange capacity (cmol/kg): cec
      Clay (%): clay
    cells:
      Test: "{item_name}"
      Samples: "{count(known(item))}"
      Lowest: "{min(item, where=known(item)):.4g}"
      Highest: "{max(item, where=known(item)):.4g}"
  class_hint:
    text: "These columns look like a class: {class_columns}."
  yield_hint:
    text: "These columns look like a yield: {yield_columns}."

  overview:
    text: "{class_count} {unclassed_count if any(not known(fertility_class)) else ''}"

  by_factor:
    title: What limits the samples
    when: sample_count > 1
    by: limiting_factor
    cells:
      Limiting factor: "{item_name:?no class}"
      Samples: "{sample_count}"
      Low fertility: "{count(surely(fertility_class == 'low'))}"
      Medium: "{count(surely(fertility_class == 'medium'))}"
      High: "{count(surely(fertility_class == 'high'))}"

  by_rating:
    title: Samples in each band
    when: sample_count > 1
    text: '"Medium" means sufficient. The index (Parker et al. 1951) runs from 1, all below medium, to 3, all above.'
    each:
      Organic matter: om_rating
      Phosphorus: p_rating
      Potassium: k_rating
      Total nitrogen: total_n_rating
      Mineral nitrogen: mineral_n_rating
      Available nitrogen: available_n_rating
      Calcium: ca_rating
      Magnesium: mg_rating
      Sulfur: s_rating
      Zinc: zn_rating
      Iron: fe_rating
      Manganese: mn_rating
      Copper: cu_rating
      Boron: b_rating
      Cation exchange capacity: cec_rating
      Calcium carbonate: caco3_rating
    cells:
      Test: "{item_name}"
      Very low: "{count(surely(item == 'very_low'))}"
      Low: "{count(surely(item == 'low'))}"
      Medium: "{count(surely(item == 'medium'))}"
      Elevated: "{count(surely(item == 'elevated'))}"
      High: "{count(surely(item == 'high'))}"
      Very high: "{count(surely(item == 'very_high'))}"
      Not rated: "{count(not known(item))}"
      Index: "{mean(1 if item < 'medium' else 2 if item == 'medium' else 3, where=known(item)):.2f}"
      Overall: "{band(mean(1 if item < 'medium' else 2 if item == 'medium' else 3, where=known(item)), parker_bands)}"

  by_reaction:
    title: "pH{' and salts' if any(known(ec) or known(sodicity_rating)) else ''}"
    when: sample_count > 1 and any(known(ph_rating))
    by: ph_rating
    cells:
      pH: "{item_name:?not rated}"
      Samples: "{sample_count}"
      Limited by salts: "{(count(salinity_limit != 'none') if any(known(ece)) else unknown):?}"
      Sodic: "{(count(sodicity_limit != 'none') if any(known(sodicity_rating)) else unknown):?}"
      Salinity not rated: "{(count(not known(salinity_rating)) if any(known(ec)) else unknown):?}"

  by_district:
    title: By district
    when: any(known(district))
    by: district
    cells: &group_cells
      Name: "{item_name:?not given}"
      Samples: "{sample_count}"
      Low: "{count(surely(fertility_class == 'low'))}"
      Medium: "{count(surely(fertility_class == 'medium'))}"
      High: "{count(surely(fertility_class == 'high'))}"
      No class: "{count(not known(fertility_class))}"
      Limited by: >-
        {(['salinity'] if any(salinity_limit != 'none') else []) + (['sodicity'] if any(sodicity_limit != 'none') else [])
        + (['pH'] if any(ph_limit != 'none') else []) + (['P'] if any(p_limit != 'none') else [])
        + (['K'] if any(k_limit != 'none') else []) + (['organic matter'] if any(om_limit != 'none') else []):, }
  by_farm:
    title: By farm
    folded: true
    when: any(known(holding))
    by: holding
    cells: *group_cells

  nutrient_plot:
    title: Phosphorus and potassium
    text: Each point is a sample, coloured by its fertility class.
    when: sample_count > 1
    where: known(exactly(phosphorus)) and known(exactly(potassium))
    plot: scatter
    wide: true
    x: exactly(phosphorus)
    y: exactly(potassium)
    group: "{fertility_class:?no class}"
    x_title: Phosphorus (mg/kg P)
    y_title: Potassium (mg/kg K)

  textures:
    title: Texture (USDA)
    when: sample_count > 1
    plot: triangle
    corners: [sand_share, silt_share, clay_share]
    regions: texture
    where: known(texture)

  to_buy:
    title: What to buy
    when: any(known(area_ha))
    text: >-
      The samples of a field share its area equally. Land whose dose is not known is not in the total.
      {no_area_count if any(not known(own_area)) else ''}
    each:
      Lime: lime_t_ha
      Gypsum: gypsum_t_ha
      Urea: urea_kg_ha / 1000
      DAP: dap_kg_ha / 1000
      Potash: potash_kg_ha / 1000
    cells:
      Product: "{item_name}"
      Tonnes: "{sum(item * own_area, where=known(item * own_area)):,.2f}"
      Area counted (ha): "{sum(own_area, where=known(item * own_area)):,.1f}"
      Dose not known (ha): "{sum(own_area, where=known(own_area) and not known(item)):,.1f}"

  own_bands:
    text: >-
      Bands and doses are regional, and no agronomist has reviewed Konsil's. Please check them against your
      laboratory's own. † marks a figure that was seen only in informal copies of its source.

  disagreements:
    title: Where your class and Konsil's differ
    where: comparable and your_class != fertility_class
    cells:
      Sample: "{sample:?}"
      Your class: "{your_label}"
      By the rules: "{fertility_class}"
      Limiting factor: "{limiting_factor:text}"
      Learned: "{prediction:?}"

  labels_by_class:
    title: Your classes, the rules and the recogniser
    when: known(label)
    by: your_label
    cells:
      Your class: "{item_name:?none given}"
      Samples: "{sample_count}"
      Low by the rules: "{count(surely(fertility_class == 'low'))}"
      Medium: "{count(surely(fertility_class == 'medium'))}"
      High: "{count(surely(fertility_class == 'high'))}"
      No class: "{count(not known(fertility_class))}"
      Recognised rightly: "{(count(surely(predicted_rightly)) if any(known(predicted_rightly)) else unknown):?}"

  each_sample:
    title: Verdicts and doses
    when: known(data) and sample_count <= samples_in_view
    text: &sample_text An empty cell is not known. The file results.csv has all ratings, and the notes that say why.
    cells: &sample_cells
      Sample: "{sample:?}"
      Field: "{field_key:?}"
      Class: "{fertility_class:?}"
      Limited by: "{limit_name if known(limiting_factor) else ''}"
      Your class: "{your_label:?}"
      Learned: "{prediction:?}"
      Lime (t/ha): "{round(lime_t_ha, 1):?}{'needed' if surely(doses_wanted and needs_lime) and not known(lime_t_ha) else ''}"
      Gypsum (t/ha): "{round(gypsum_t_ha, 1):?}"
      N (kg/ha): "{5 * round(n_kg_ha / 5):?}"
      P2O5 (kg/ha): "{5 * round(p2o5_kg_ha / 5):?}"
      K2O (kg/ha): "{5 * round(k2o_kg_ha / 5):?}"
  many_samples:
    title: Verdicts and doses of the {sample_count} samples
    folded: true
    when: sample_count > samples_in_view
    text: *sample_text
    cells: *sample_cells
