# The page for each field. Doses are rounded to 5 kg/ha and 0.1 t/ha here; results.csv has them more exactly.

variables:
  verdict:
    about: The verdict on the sample, in words
    formula: >-
      expert_verdict if overruled(fertility_class)
      else 'No class yet. Nothing that was rated limits this soil.' if not known(fertility_class)
      else 'High fertility, unless salts limit it. They were measured, but could not be rated.'
      if fertility_class == 'high' and known(ec) and possibly(band(ece, salinity_grades) != 'none') else class_verdict
  expert_verdict:
    message: The expert has set the class to {fertility_class}.
  class_verdict:
    message: >-
      {'Low' if fertility_class == 'low' else 'Medium' if fertility_class == 'medium' else 'High'}
      fertility{' at best' if fertility_class == 'medium' and not complete else ''}; {limiting_factor:text} limits it.
  limited:
    about: All that limits the soil
    formula: >-
      (['salinity'] if salinity_limit != 'none' else []) + (['sodicity'] if sodicity_limit != 'none' else [])
      + (['pH'] if ph_limit != 'none' else []) + (['phosphorus'] if p_limit != 'none' else [])
      + (['potassium'] if k_limit != 'none' else []) + (['organic matter'] if om_limit != 'none' else [])
  also_low:
    about: The tests that are low, but do not set the class
    formula: >-
      (['total nitrogen'] if surely(total_n_rating <= 'low') else [])
      + (['mineral nitrogen'] if surely(mineral_n_rating <= 'low') else [])
      + (['available nitrogen'] if surely(available_n_rating <= 'low') else [])
      + (['calcium'] if surely(ca_rating <= 'low') else [])
      + (['magnesium'] if surely(mg_rating <= 'low') else [])
      + (['sulfur'] if surely(s_rating <= 'low') else [])
      + (['zinc'] if surely(zn_rating <= 'low') else [])
      + (['iron'] if surely(fe_rating <= 'low') else [])
      + (['manganese'] if surely(mn_rating <= 'low') else [])
      + (['copper'] if surely(cu_rating <= 'low') else [])
      + (['boron'] if surely(b_rating <= 'low') else [])
      + (['cation exchange capacity'] if surely(cec_rating <= 'low') else [])
  limited_text:
    message: "All that limits it: {limited}."
  also_low_text:
    message: "Also low, but with no effect on the class: {also_low}."

  ec_method_name:
    message: "{ec_extraction:text}"
  sodium_text:
    message: >-
      {first(reported(esp), reported(na), '')}{', ' if (known(esp) or known(na)) and known(sar) else ''}{'SAR '
      if known(sar) else ''}{sar:?}
  nitrogen_text:
    message: "{reported(nitrate_n)}{' + ' if known(ammonium_n) else ''}{reported(ammonium_n):?}"
  n_working:
    message: >-
      {n_formula.need / n_formula.efficiency:.3g} Y − {n_formula.per_om} × organic matter {organic_matter:.3g} − profile
      {n_in_profile:.0f} {'−' if n_change < 0 else '+'} previous crop {abs(n_change)} lb/acre. Y is {y:.3g} for
      {yield_goal} t/ha of {crop}. Calibrated in Kansas (Kansas State MF2586).
  p_method_name:
    message: "{p_extraction:text}"
  p_banded_text:
    message: "{p_as_banded} {p_row.unit} {p_row.form}"
  p_local_working:
    message: Your local dose of {base_p2o5} kg/ha, scaled for the rating "{p_rating}" (Punjab Agricultural University†).
  p_enough_working:
    message: "P is at or above the critical level of {p_formula.critical} mg/kg for {crop} in Kansas."
  p_working:
    message: >-
      {p_formula.a} + {p_formula.b} Y − ({p_formula.c} + {p_formula.d} Y) × P {p_for_formula} lb/acre, at least
      {least_dose}. Y is {y:.3g} for {yield_goal} t/ha of {crop}. Calibrated in Kansas (Kansas State MF2586).
  k_method_name:
    message: "{k_extraction:text}"
  k_banded_text:
    message: "{k_as_banded} {k_row.unit} {k_row.form}"
  k_local_working:
    message: Your local dose of {base_k2o} kg/ha, scaled for the rating "{k_rating}" (Punjab Agricultural University†).
  k_enough_working:
    message: "K is at or above the critical level of {k_formula.critical} mg/kg for {crop} in Kansas."
  k_working:
    message: >-
      {k_formula.a} + {k_formula.b} Y − ({k_formula.c} + {k_formula.d} Y) × K {k_for_formula} lb/acre, at least
      {least_dose}. Y is {y:.3g} for {yield_goal} t/ha of {crop}. Calibrated in Kansas (Kansas State MF2586).

displays:
  card_verdict:
    text: "{verdict}"
  card_limits:
    when: count(limited) > 1 or count(also_low) > 0
    text: "{limited_text if count(limited) > 1 else ''} {also_low_text if count(also_low) > 0 else ''}"

  card_tests:
    headings: &test_headings [Test, Reported, Rated as, Rating, Bands from]
    lines: &tests
      - when: known(ph) and not known(ph_kcl)
        cells:
          - "pH ({'CaCl2' if ph_extraction == 'cacl2' else 'water' if known(ph_water) else 'other'})"
          - "{ph}"
          - "{ph_water:?}"
          - "{ph_rating:?not rated}"
          - "{source_of(ph_bands_water)}"
        value: ph_water
        bands: ph_bands_water
      - when: known(ph_kcl)
        cells:
          - "pH (KCl)"
          - "{ph}"
          - "{ph_kcl}"
          - "{ph_rating:?not rated}"
          - "{source_of(ph_bands_kcl)}"
        value: ph_kcl
        bands: ph_bands_kcl
      - when: known(organic_matter)
        cells:
          - "Organic {'matter' if known(om) else 'carbon'}"
          - "{first(reported(om), reported(oc))}"
          - "{om_as_banded}% {'C' if om_row.form == 'carbon' else 'OM'}"
          - "{om_rating:?not rated}"
          - "{om_row.source}"
        value: om_as_banded
        bands: om_row.bands
      - when: known(p) or known(p2o5)
        cells:
          - "Phosphorus ({'method unknown' if p_extraction == 'unknown' else p_method_name})"
          - "{first(reported(p), reported(p2o5))} {'P' if known(p) else 'P2O5'}"
          - "{p_banded_text if known(p_as_banded) else ''}"
          - "{p_rating:?not rated}"
          - "{p_row.source if known(p_row) else 'Your laboratory' if known(p_rating) else ''}"
        value: p_as_banded
        bands: p_row.bands
      - when: known(k) or known(k2o)
        cells:
          - "Potassium ({'method unknown' if k_extraction == 'unknown' else k_method_name})"
          - "{first(reported(k), reported(k2o))} {'K' if known(k) else 'K2O'}"
          - "{k_banded_text if known(k_as_banded) else ''}"
          - "{k_rating:?not rated}"
          - "{k_row.source if known(k_row) else 'Your laboratory' if known(k_rating) else ''}"
        value: k_as_banded
        bands: k_row.bands
      - when: known(ec)
        cells:
          - "Salts ({'extract unknown' if ec_extraction == 'unknown' else ec_method_name})"
          - "{reported(ec)}"
          - "{round(ece, 2):?}{' dS/m ECe' if known(ece) else ''}"
          - "{salinity_rating:?not rated}"
          - "{source_of(salinity_bands)}"
        value: ece
        bands: salinity_bands
      - when: known(sodium_share) or known(sar)
        cells:
          - "Sodium"
          - "{sodium_text}"
          - "{round(sodium_share, 1):?}{'% ESP' if known(sodium_share) else ''}"
          - "{sodicity_rating:?not rated}"
          - "USDA NRCS handbook"
      - when: known(total_n)
        cells:
          - "Total nitrogen"
          - "{reported(total_n)}"
          - "{total_n}%"
          - "{total_n_rating:?not rated}"
          - "{other_bands[scheme, 'total_n'].source if known(lowest(total_n_rating)) else ''}"
        value: total_n
        bands: other_bands[scheme, 'total_n'].bands
      - when: known(soil_mineral_n)
        cells:
          - "Mineral nitrogen"
          - "{first(reported(mineral_n), nitrogen_text)}"
          - "{soil_mineral_n} mg/kg"
          - "{mineral_n_rating:?not rated}"
          - "{other_bands[scheme, 'mineral_n'].source if known(lowest(mineral_n_rating)) else ''}"
        value: soil_mineral_n
        bands: other_bands[scheme, 'mineral_n'].bands
      - when: known(available_n)
        cells:
          - "Available nitrogen"
          - "{reported(available_n)}"
          - "{available_n} kg/ha"
          - "{available_n_rating:?not rated}"
          - "{other_bands[scheme, 'available_n'].source if known(lowest(available_n_rating)) else ''}"
        value: available_n
        bands: other_bands[scheme, 'available_n'].bands
      - when: known(ca)
        cells:
          - "Calcium"
          - "{reported(ca)}"
          - "{ca_as_banded:?} {(base_bands[scheme, 'ca'].unit if known(ca_as_banded) else unknown):?}"
          - "{ca_rating:?not rated}"
          - "{base_bands[scheme, 'ca'].source if known(lowest(ca_rating)) else ''}"
        value: ca_as_banded
        bands: base_bands[scheme, 'ca'].bands
      - when: known(mg)
        cells:
          - "Magnesium"
          - "{reported(mg)}"
          - "{mg_as_banded:?} {(base_bands[scheme, 'mg'].unit if known(mg_as_banded) else unknown):?}"
          - "{mg_rating:?not rated}"
          - "{base_bands[scheme, 'mg'].source if known(lowest(mg_rating)) else ''}"
        value: mg_as_banded
        bands: base_bands[scheme, 'mg'].bands
      - when: known(s)
        cells:
          - "Sulfur"
          - "{reported(s)}"
          - "{s_as_banded:?} {('mg/kg' if known(s_as_banded) else unknown):?}"
          - "{s_rating:?not rated}"
          - "{other_bands[scheme, 's'].source if known(lowest(s_rating)) else ''}"
        value: s_as_banded
        bands: other_bands[scheme, 's'].bands
      - when: known(zn)
        cells:
          - "Zinc{' (DTPA)' if zn_by_dtpa else ''}"
          - "{reported(zn)}"
          - "{zn} mg/kg"
          - "{zn_rating:?not rated}"
          - "{other_bands[scheme, 'zn'].source if known(lowest(zn_rating)) else ''}"
        value: zn if zn_by_dtpa else unknown
        bands: other_bands[scheme, 'zn'].bands
      - when: known(fe)
        cells:
          - "Iron{' (DTPA)' if fe_by_dtpa else ''}"
          - "{reported(fe)}"
          - "{fe} mg/kg"
          - "{fe_rating:?not rated}"
          - "{other_bands[scheme, 'fe'].source if known(lowest(fe_rating)) else ''}"
        value: fe if fe_by_dtpa else unknown
        bands: other_bands[scheme, 'fe'].bands
      - when: known(mn)
        cells:
          - "Manganese{' (DTPA)' if mn_by_dtpa else ''}"
          - "{reported(mn)}"
          - "{mn} mg/kg"
          - "{mn_rating:?not rated}"
          - "{other_bands[scheme, 'mn'].source if known(lowest(mn_rating)) else ''}"
        value: mn if mn_by_dtpa else unknown
        bands: other_bands[scheme, 'mn'].bands
      - when: known(cu)
        cells:
          - "Copper{' (DTPA)' if cu_by_dtpa else ''}"
          - "{reported(cu)}"
          - "{cu} mg/kg"
          - "{cu_rating:?not rated}"
          - "{other_bands[scheme, 'cu'].source if known(lowest(cu_rating)) else ''}"
        value: cu if cu_by_dtpa else unknown
        bands: other_bands[scheme, 'cu'].bands
      - when: known(b)
        cells:
          - "Boron{' (hot water)' if b_by_dtpa else ''}"
          - "{reported(b)}"
          - "{b} mg/kg"
          - "{b_rating:?not rated}"
          - "{other_bands[scheme, 'b'].source if known(lowest(b_rating)) else ''}"
        value: b if b_by_dtpa else unknown
        bands: other_bands[scheme, 'b'].bands
      - when: known(cec)
        cells:
          - "CEC"
          - "{reported(cec)}"
          - "{cec} cmol/kg"
          - "{cec_rating:?not rated}"
          - "{other_bands[scheme, 'cec'].source if known(lowest(cec_rating)) else ''}"
        value: cec
        bands: other_bands[scheme, 'cec'].bands
      - when: known(caco3)
        cells:
          - "Calcium carbonate"
          - "{reported(caco3)}"
          - "{caco3}%"
          - "{caco3_rating:?not rated}"
          - "{other_bands[scheme, 'caco3'].source if known(lowest(caco3_rating)) else ''}"
        value: caco3
        bands: other_bands[scheme, 'caco3'].bands

  card_actions:
    title: What to apply
    headings: &action_headings [What, Dose, How it was worked out]
    lines: &actions
      - when: salinity_limit != 'none'
        cells:
          - "Salts"
          - "Leach"
          - "Salinity alone needs no gypsum. It needs drainage and leaching."
      - when: gypsum_t_ha > 0 and not overruled(gypsum_t_ha)
        cells:
          - "Gypsum"
          - "{gypsum_t_ha:.1f} t/ha"
          - >-
            {gypsum_per_charge} × {gypsum_allowance} × depth {depth_cm / 100} m × density {bulk_density} × CEC {cec} ×
            (ESP {sodium_share:.3g} − {target_esp}). Oster et al.†
      - when: lime_t_ha == 0 and not overruled(lime_t_ha)
        cells:
          - "Lime"
          - "none"
          - >-
            Lime is due {'up to pH' if known(ph_kcl) else 'below pH'} {lime_up_to_kcl if known(ph_kcl) else
            lime_target.due_below}.
      - when: lime_t_ha > 0 and lime_route == 'buffer' and not overruled(lime_t_ha)
        cells:
          - "Lime"
          - "{lime_t_ha:.1f} t/ha"
          - >-
            For pH {target_ph}: {lime_target.a} − {lime_target.b} B + {lime_target.c} B² lb/acre for each inch, with
            buffer pH B = {buffer_ph}, {depth_cm} cm and {lime_quality}% lime. Calibrated in Kansas (Kansas State
            MF2586).
      - when: lime_t_ha > 0 and lime_route == 'hydrolytic' and not overruled(lime_t_ha)
        cells:
          - "Lime"
          - "{lime_t_ha:.1f} t/ha"
          - >-
            Hydrolytic acidity {hydrolytic_acidity} × {depth_cm} cm × density {bulk_density} ÷ 20, with
            {lime_quality}% lime. The full dose of Russian agrochemistry texts.
      - when: lime_t_ha > 0 and lime_route == 'exchangeable' and not overruled(lime_t_ha)
        cells:
          - "Lime"
          - "{lime_t_ha:.1f} t/ha"
          - >-
            {kamprath_factor} × exchangeable acidity {exch_acidity} × {depth_cm} cm × density {bulk_density} ÷ 20,
            with {lime_quality}% lime. Kamprath (1970).
      - when: overruled(gypsum_t_ha)
        cells: ["Gypsum", "{gypsum_t_ha} t/ha", Set by the expert.]
      - when: overruled(lime_t_ha)
        cells: ["Lime", "{lime_t_ha} t/ha", Set by the expert.]
      - when: overruled(n_kg_ha)
        cells: ["Nitrogen (N)", "{n_kg_ha} kg/ha", Set by the expert.]
      - when: overruled(p2o5_kg_ha)
        cells: ["Phosphate (P2O5)", "{p2o5_kg_ha} kg/ha", Set by the expert.]
      - when: overruled(k2o_kg_ha)
        cells: ["Potash (K2O)", "{k2o_kg_ha} kg/ha", Set by the expert.]
      - when: doses_wanted and needs_lime and not known(lime_t_ha)
        cells:
          - "Lime"
          - "needed"
          - "The dose is not known. See the notes."
      - when: known(n_kg_ha) and not overruled(n_kg_ha)
        cells:
          - "Nitrogen (N)"
          - "{5 * round(n_kg_ha / 5)} kg/ha"
          - >-
            {'Your local dose.' if known(base_n) else n_working if known(n_formula) else 'A legume fixes its own
            nitrogen.'}
      - when: known(p2o5_kg_ha) and not overruled(p2o5_kg_ha)
        cells:
          - "Phosphate (P2O5)"
          - "{5 * round(p2o5_kg_ha / 5)} kg/ha"
          - "{p_local_working if known(base_p2o5) else p_enough_working if p2o5_kg_ha == 0 else p_working}"
      - when: known(k2o_kg_ha) and not overruled(k2o_kg_ha)
        cells:
          - "Potash (K2O)"
          - "{5 * round(k2o_kg_ha / 5)} kg/ha"
          - "{k_local_working if known(base_k2o) else k_enough_working if k2o_kg_ha == 0 else k_working}"
      - when: doses_wanted and p_limit != 'none' and not known(p2o5_kg_ha)
        cells:
          - "Phosphate (P2O5)"
          - "needed"
          - "The dose is not known. See the notes."
      - when: doses_wanted and k_limit != 'none' and not known(k2o_kg_ha)
        cells:
          - "Potash (K2O)"
          - "needed"
          - "The dose is not known. See the notes."

  card_texture:
    title: "Texture: {texture}"
    when: known(texture)
    plot: triangle
    corners: [sand_share, silt_share, clay_share]
    regions: texture
    text: Sand {sand_share:.0f}%, silt {silt_share:.0f}%, clay {clay_share:.0f}%. USDA classes.

  card_notes:
    title: What was assumed or not rated
    notes: true

  card_learned:
    title: Learned from your classes
    when: known(prediction)
    text: >-
      The recogniser says: {prediction}. Your own class is: {your_label:?not given}. Its balanced accuracy on samples
      that it did not see is {learned.balanced_accuracy:.0%}, against {learned.chance:.0%} for guessing.

  card_scheme:
    text: >-
      Scheme: {scheme}. "Medium" means sufficient. Bands and doses are regional, and no agronomist has reviewed these.
      † marks a figure seen only in informal copies of its source.

  # For an interview, the result is that one sample's card.
  one_sample_tests:
    when: not known(data)
    headings: *test_headings
    lines: *tests
  one_sample_actions:
    title: What to apply
    when: not known(data)
    headings: *action_headings
    lines: *actions
