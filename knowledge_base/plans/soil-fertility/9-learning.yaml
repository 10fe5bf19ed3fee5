# A recogniser or a yield model beside the rules. Neither ever changes a rating, a class or a dose.

parameters:
  class_names:
    value: ["*class*", "*group*", "*type*", "*fertility*", "*grade*", "*klasse*", "*класс*", "*групп*", "*sınıf*"]
    about: A column with such a name may hold a class
    source: Konsil's own convention
  most_classes:
    value: 20
    about: A column with more different values is not taken for a class
    source: Konsil's own convention
  yield_names:
    value: ["yield*", "*_yield", "ertrag*", "урожай*", "verim*", "məhsuldarlıq*"]
    about: A column with such a name may hold a measured yield
    source: Konsil's own convention
  copied_from:
    value: 0.98
    about: Labels that agree with the rules so often may have been made by them
    source: Konsil's own convention

variables:
  named_as_class:
    about: Looking for columns named like a class
    run: table.named_like
    with: {data: data, patterns: class_names}
  named_as_yield:
    about: Looking for columns named like a yield
    run: table.named_like
    with: {data: data, patterns: yield_names}
  variety:
    about: Counting the different values of each column
    run: table.variety
    with: {data: data}
  class_columns:
    about: The columns that may hold a class of your own
    formula: named_as_class & list(variety.name, where=2 <= distinct <= most_classes)
  yield_columns:
    about: The columns that may hold a measured yield
    formula: named_as_yield - list(matches.column, where=known(column))

  label:
    type: column
    question: Shall Konsil learn one of your own classes from the soil tests? If so, which column holds it?
    help: The class may be a fertility group, a yield class or a soil type. Rows with no class get one from Konsil.
    show: [class_hint]
    ask_if: known(data) and count(class_columns) > 0
    essential: true
    none: Do not learn

  your_label:
    about: Your own class
    type: text
    column: label

  field_key:
    about: Many farms may have a "Field 1", so a field goes by its farm too.
    formula: farm_and_field if known(field) else unknown
  farm_and_field:
    message: "{holding:?}{', ' if known(holding) else ''}{field}"
  holding:
    about: Two growers may each have a farm called "Home", so a farm goes by its grower too.
    formula: grower_and_farm if known(grower) and known(farm) else first(farm, grower)
  grower_and_farm:
    message: "{grower}, {farm}"

  labelled_tests:
    about: The tests in Konsil's units. Names, ratings and doses are left out.
    formula: >-
      table_of(your_label, field_key, ph, organic_matter, phosphorus, potassium, ec, sodium_share, sar, na, cec,
      buffer_ph, hydrolytic_acidity, exch_acidity, total_n, soil_mineral_n, available_n, profile_n, ca, mg, s, zn, fe,
      mn, cu, b, caco3, sand, silt, clay)
  labelled_columns:
    about: Listing the tests to learn from
    run: table.variety
    with: {data: labelled_tests}

  learned:
    about: Learning your classes
    consult: recognition
    with:
      data: labelled_tests
      label: "'your_label'"
      group_column: "'field_key' if any(known(field)) else unknown"
      short_code: "2"  # So "low" and "LOW" are one class.
      features: list(labelled_columns.name) - ['your_label', 'field_key']

  prediction:
    about: The learned class. For a row with a class of its own, it comes from a recogniser that did not see that row.
    formula: learned.prediction if known(label) else unknown

  labels_are_fertility:
    type: boolean
    alternatives: []
    question: Do your classes mean low, medium and high fertility?
    help: If they do, Konsil compares its rules with them, and lists the samples where they disagree.
    recommend:
      formula: >-
        count(list(your_label, where=known(your_label))
        - ['low', 'medium', 'high', 'Low', 'Medium', 'High', 'LOW', 'MEDIUM', 'HIGH']) == 0

  label_as_fertility:
    about: Your own class, read as low, medium or high
    type: fertility
    column: label
  your_class:
    about: Your own class, as a level of fertility
    formula: label_as_fertility if known(label) and labels_are_fertility else unknown
  predicted_rightly:
    about: Whether the learned class is the same as your own
    formula: prediction == your_label
  comparable:
    about: Whether the sample has both your class and Konsil's
    formula: known(your_class) and known(fertility_class)
  agreement:
    about: The share of samples in which your class and Konsil's agree
    formula: count(comparable and your_class == fertility_class) / count(comparable)

  yield_column:
    type: column
    question: Shall Konsil build a model of the yield from the soil tests? If so, which column holds the yield?
    help: Such a model makes sense only within one crop.
    show: [yield_hint]
    ask_if: count(yield_columns) > 0
    none: No model
  measured_yield:
    about: The measured yield
    type: number
    column: yield_column
  yield_model:
    about: Building a model of the yield
    consult: model-building
    with:
      data: >-
        table_of(measured_yield, ph, organic_matter, phosphorus, potassium, ec, na, cec, total_n, soil_mineral_n,
        available_n, ca, mg, s, zn, fe, mn, cu, b, caco3, sand, clay)
      response: "'measured_yield'"
      purpose: "'prediction'"
  yield_terms:
    about: The soil tests in the model of the yield
    formula: yield_model.selected_terms if known(yield_column) else unknown

rules:
  - id: nothing-learned
    stage: learn
    check: Learning your classes
    only_if: known(label)
    when: not known(learned)
    caution: The soil tests do not tell your classes apart well enough, so Konsil shows no prediction.
    passed: >-
      The recogniser has a balanced accuracy of {learned.balanced_accuracy:.0%} on samples that it did not see.
      Always guessing the commonest class gives {learned.chance:.0%}.

  - id: labels-from-rules
    stage: learn
    check: Where your classes come from
    only_if: known(label) and any(comparable)
    when: agreement >= copied_from
    caution: Your classes match Konsil's rules almost exactly. If they were made by such rules, they confirm nothing.
    passed: Your classes agree with Konsil's rules in {agreement:.0%} of the samples.

  - id: yields-of-several-crops
    about: The yield model
    stage: learn
    only_if: known(yield_column)
    when: min(crop) != max(crop) or all(crop == 'other')
    caution: If the file holds several crops, the yield model mostly reflects the crop. Keep one crop in the file.
