# Behind "konsil predict" for a saved typology. The table is read by the questions and rules of the plan typology.
format: 1

plan:
  name: predict-typology
  title: Types of new objects
  about: Puts each object into the type whose characteristic features it has.
  extends: typology
  table: new_objects
  identifier: null
  model: null
  conclusions: [prediction, status, deciding_features, stray_features]

variables:
  model_text:
    type: text
    question: What does the file model.yaml say?
  model_file:
    type: text
    question: What is the model's file called?
    recommend: model.yaml

  saved:
    about: Reading the typology
    run: typology.read_model
    with: {text: model_text, file: model_file}

  marks:
    with:
      present: present_marks + saved.present_marks
      absent: absent_marks + saved.absent_marks

  whereabouts:
    about: Looking for the typology's features in the table
    run: typology.find_features
    with: {saved: saved, data: data, widest_list: widest_list}

  features_lead_a_table:
    about: Whether the features stand in the first column, once each, with a column for each object beside them
    formula: >-
      surely(any(leading.name == whereabouts.in_cells_of and leading.different == 1, where=position == 1))
      and not known(whereabouts.name_column if saved.layout == 'list' else unknown)
      and not surely(all(leading.words > names_differ, where=position == 2))

  layout:
    recommend:
      formula: "'rows' if not known(whereabouts.in_cells_of) else 'columns' if features_lead_a_table else 'list'"
    because: That is where the features of the typology stand.

  name_column:
    recommend:
      formula: >-
        whereabouts.in_cells_of if layout == 'columns' and known(whereabouts.in_cells_of)
        else whereabouts.name_column if known(whereabouts.name_column)
        else best(leading.name, by=position,
        where=possibly(name != whereabouts.in_cells_of) and (position > 1 or not list_comes_second)) if layout == 'list'
        else best(leading.name, by=position + (0 if holds_names else glance.columns),
        where=not (name in whereabouts.headers) and (holds_names or position == 1))

  feature_column:
    recommend:
      formula: >-
        whereabouts.in_cells_of if known(whereabouts.in_cells_of) and layout == 'list'
        else best(other_leading.name, by=position, where=layout == 'list')

  reading:
    with:
      whole_names: saved.columns

  lacking_features:
    question: What does it mean if the table does not name a feature of the typology?
    choices:
      absent: No object has that feature
      not_recorded: It was not recorded
    recommend: {formula: "'not_recorded' if layout == 'rows' else 'absent'"}
    because: A list names only what was found. A missing column is more likely a slip.

  assigned:
    about: Finding each object's type
    run: typology.assign
    with:
      saved: saved
      sheet: reading.sheet
      blank: blank
      lacking_is_absent: lacking_features == 'absent'
      transitional: transitional_word

  new_objects:
    about: A row for each object
    run: typology.all_objects
    with: {sheet: reading.sheet}

  placed:
    formula: assigned.places
  prediction:
    formula: placed.type
  status:
    about: Whether an object has features of one type (typed), of several (mixed) or of none (unmarked)
    formula: placed.status

rules:
  - {id: list-read, advice: null}

  - id: lacking-features
    when: count(assigned.lacking) > 0 and (lacking_features == 'not_recorded' or assigned.recognised == 0)
    blocker: "The table lacks these features of the typology: {assigned.lacking}."
    advice: Add them, or check their spelling. If no object has them, add --set lacking_features=absent.

  - id: lacking-absent
    when: count(assigned.lacking) > 0 and lacking_features == 'absent'
    note: "The table does not name these features, so they count as absent: {assigned.lacking}."

  - id: new-features
    when: count(assigned.new_features) > 0
    caution: "The typology does not know these features, so they are ignored: {assigned.new_features}."

  - id: undecided
    when: assigned.unknown_cells > 0
    caution: >-
      Konsil cannot tell present from absent in {assigned.unknown_cells:cell|cells}, such as {assigned.first_unknown}.
      An object gets no type if its type depends on such a cell.
    advice: Correct the file. If a blank cell means absent, add --set blank=absent.

stages:
  - {id: table, when: "false"}
  - {id: search, when: "false"}
  - {id: review, when: "false"}
  - id: predicting
    title: The types
    needs_data: true
    goals: [header-unsure, header-is-data, list-read, unnamed-in-list, repeated-objects, repeated-features, spellings, totals, lacking-features]

report:
  headline: >-
    Objects that fall into a type: {count(status == 'typed')}. Transitional:
    {count(status in ['mixed', 'unmarked'])}. Not decided: {count(status == 'undecided')}.
  summary: []
