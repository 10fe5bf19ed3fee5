# The expert names the types and may move features. Then each object gets its type.
variables:
  type_names:
    type: text
    for_each: as_found.types
    question: What do you call {name}, which is marked by {features}?
    help: The name goes into the report and the saved typology.
    recommend: {formula: name}
    because: The types are numbered by falling size.

  moved_features:
    type: list
    among: table.feature_names
    ask_if: found
    question: Which features do you want to move to another type, or to the common ones?
    show: [found_matrix]
    help: Konsil works out the objects' types again at once, and shows what the move costs.
    recommend: []
    because: The search has put each feature where it tells most.

  moved_to:
    type: text
    for_each: moved_features
    among: list(type_names.answer) + [common_word]
    question: Where does {name} belong?

  typology:
    about: Describing the types
    run: typology.describe
    with:
      task: posed.task
      best: search.best
      type_word: type_word
      transitional: transitional_word
      common: common_word
      names: type_names
      moves: moved_to

  types:
    about: Each type, with its objects and its features
    formula: typology.types

  portraits:
    about: Putting each type into words
    run: typology.portray
    with: {typology: typology, mostly_above: mostly_above}

  placed:
    about: Each object's place
    run: typology.places
    with: {typology: typology}
  object:
    about: The name of the object
    formula: placed.name
  object_type:
    about: The type of each object
    formula: placed.type
  object_status:
    about: Whether an object has features of one type (typed), of several (mixed) or of none (unmarked)
    formula: placed.status
  deciding_features:
    about: The features that put the object into its type
    formula: placed.marks
  stray_features:
    about: The object's features that belong to another type
    formula: placed.strays

  with_strays:
    about: The objects that have a feature of another type
    formula: list(typology.objects.name, where=count(strays) > 0)
  mixed_objects:
    about: The objects with features of several types
    formula: list(typology.objects.name, where=this.status == 'mixed')
  unmarked_objects:
    about: The objects with features of no type
    formula: list(typology.objects.name, where=this.status == 'unmarked')

  saved_typology:
    about: The typology as it is saved
    run: typology.save
    with:
      matrix: table.matrix
      typology: typology
      present_marks: present_marks
      absent_marks: absent_marks
      today: today

rules:
  - id: type-emptied
    stage: review
    check: Your moves
    only_if: count(moved_features) > 0
    for_each: types
    when: size == 0
    blocker: After your moves, no object is left in {name}.
    advice: Move a feature back, or search again for fewer types.

  - id: features-moved
    stage: review
    check: Your moves
    only_if: count(moved_features) > 0
    caution: >-
      You moved {moved_features}. The informativeness went from {as_found.informativeness:.1f} to
      {typology.informativeness:.1f}, and the number of transitional objects from {as_found.transitional} to
      {typology.transitional}. The proof and the test against chance are about the types as they were found.

  - id: guards-missed
    stage: review
    check: Your moves
    only_if: count(moved_features) > 0
    when: not typology.within_guards
    caution: >-
      The types no longer meet the limits: {posed.smallest_type} objects or more in each type, and at most
      {posed.most_transitional} transitional. Their informativeness cannot be compared with that of the search.

  - id: strays
    stage: review
    check: Strays
    only_if: allow_strays and count(with_strays) > 0
    note: "These objects have a stray feature of another type: {with_strays}."

  - id: unmarked
    stage: review
    check: Transitional objects
    only_if: found and count(unmarked_objects) > 0
    note: "These objects are transitional only because they have no characteristic feature: {unmarked_objects}."

  - id: thin-type
    stage: review
    check: Thin types
    only_if: found
    for_each: types
    when: count(features) == 1
    note: "{name} rests on one feature alone: {features}."
    passed: Each type has several features.
