# What to search for, how many types to take, and whether the result can be trusted.
variables:
  classes:
    type: integer
    range: [2, 1000000]
    essential: true
    none: Let Konsil compare several numbers
    question: How many types do you expect?
    help: If you do not know, Konsil tries 2 to {most_types_compared} types, and recommends a number.

  allow_strays:
    type: boolean
    question: Can an object have a stray feature of another type?
    help: >-
      If not, one such feature makes the object transitional. If so, it stays in its type as long as at most
      {tolerance:.0%} of its characteristic features are strays. Say yes if heirlooms, disturbed layers or slips in
      the record are likely.
    recommend: false
    because: Without strays the types are sharp, and Konsil can prove that they are the best.

  criterion:
    question: What should a good type look like?
    why: This sets the measure of informativeness, which the search makes as large as it can.
    choices:
      general: All its features are about equally frequent in it
      featurewise: Each of its features may have its own frequency
    recommend: general
    because: This gives dense blocks. Konsil also says where the other choice would differ.

  known_common:
    type: list
    among: table.feature_names
    question: Which features do you know to be common to all types?
    help: Such a feature will mark no type.
    recommend: []
    because: The search can find them itself.

  known_types:
    type: integer
    range: [0, 60]
    question: For how many types do you know a characteristic feature already?
    help: Use what you knew before you saw this table. Otherwise the test against chance is too kind.
    recommend: 0
    because: The search can find them itself.

  known_type_numbers:
    about: Numbering the types that you know
    run: typology.numbers
    with: {up_to: known_types}

  known_markers:
    type: list
    for_each: known_type_numbers
    among: table.feature_names - known_common - everywhere - table.empty_features
    question: Which features mark type {name}?

  loosens:
    about: Whether the expert has asked to change the limits
    formula: "false"

  smallest_share:
    type: number
    ask_if: loosens
    range: [0, 0.5]
    question: What is the smallest share of the objects that a type may have?
    help: Write 0.05 for 5%. With a very small share, a few odd objects become a type of their own.
    recommend: {formula: loose_smallest_share if loosens else usual_smallest_share}
    because: The usual limit is {usual_smallest_share}. It keeps the types large enough to mean something.

  transitional_share:
    type: number
    ask_if: loosens
    range: [0, 1]
    question: What is the largest share of the objects that may be transitional?
    help: Write 0.4 for 40%. A transitional object has features of several types, or of none.
    recommend: {formula: loose_transitional_share if loosens else usual_transitional_share}
    because: The usual limit is {usual_transitional_share}. A typology should place most of the objects.

  effort:
    about: How many times the usual work the search may do
    formula: "1"

  search_limit:
    about: The most work for the search and its proof
    formula: (search_work + search_work_per_presence * table.presences) * effort
  side_limit:
    about: The most work for a search that only serves a comparison
    formula: (side_work + side_work_per_presence * table.presences) * effort

  posed:
    about: Setting up the search
    run: typology.pose
    with:
      matrix: table.matrix
      criterion: criterion
      tolerance: tolerance if allow_strays else 0
      smallest_class: smallest_type
      smallest_share: smallest_share
      transitional_share: transitional_share
      common: known_common + everywhere
      markers: known_markers

  compares:
    about: Whether Konsil compares several numbers of types
    formula: not known(classes)

  shuffled_range:
    about: Searching shuffled tables for each number of types
    run: typology.shuffle
    with: {task: posed.task, fewest: "2", most: most_types_compared, shuffles: shuffles}

  comparison:
    about: Comparing the numbers of types
    run: typology.compare
    with: {task: posed.task, shuffled: shuffled_range, work_limit: side_limit}
    columns:
      beats_chance: this.found and adjusted_p_value <= significance

  advised_classes:
    about: The smallest convincing number of types whose lead over chance is near the best
    first:
      - >-
        min(comparison.classes,
        where=beats_chance and excess >= best(comparison.excess - near_best * comparison.spread, by=-excess, where=beats_chance))
      - best(comparison.classes, by=adjusted_p_value, where=this.found)
      - max(2, known_types)

  chosen_classes:
    type: integer
    range: [2, 1000000]
    essential: true
    alternatives: [{formula: advised_classes - 1}, {formula: advised_classes + 1}]
    question: How many types do you take?
    show: [comparison_table]
    recommend: {formula: advised_classes}
    because: >-
      {'More types would add little beyond what chance adds.' if any(comparison.beats_chance)
      else 'No number of types is convincing. This one comes nearest.'}

  number_of_types:
    type: integer
    about: The number of types
    formula: search.classes

  has_room:
    about: Whether there are enough objects and features for that many types
    formula: >-
      number_of_types * posed.smallest_type <= table.objects and number_of_types <= table.features
      and count(table.empty_objects) <= posed.most_transitional

  search:
    about: Searching for the most informative types
    run: typology.search
    with:
      task: posed.task
      classes: chosen_classes if compares else classes
      patience: patience * effort
      work_limit: search_limit

  found:
    about: Whether any types meet the limits
    formula: search.found
  proven:
    about: Whether it is proven that no classification within the limits is more informative
    formula: search.proven and (not found or count(moved_features) == 0)
  given_text:
    about: The words that say that you placed some features beforehand
    formula: "', given the features that you placed beforehand' if known_types > 0 or count(known_common) > 0 else ''"
  proof_text:
    message: >-
      It is proven that no other {number_of_types} types within the limits are more
      informative{given_text}.

  shuffled_once:
    about: Searching shuffled tables
    run: typology.shuffle
    with: {task: posed.task, fewest: number_of_types, most: number_of_types, shuffles: shuffles}

  chance:
    about: What the same search finds in shuffled tables
    formula: >-
      rows(shuffled_range.table if compares and number_of_types <= most_types_compared else shuffled_once.table,
      where=this.classes == number_of_types)

  p_value:
    about: How often chance does as well. It allows for all the numbers of types that were compared
    formula: max(chance.adjusted_p_value) if found else unknown
  convincing:
    about: Whether shuffled tables seldom give types as good as these
    formula: found and p_value <= significance

  second_opinion:
    about: Searching by the other measure
    run: typology.second_opinion
    with: {task: posed.task, best: search.best, work_limit: side_limit}

  nearly_typed:
    about: Looking for objects that only a few strays keep out of a type
    run: typology.nearly_typed
    with: {best: search.best, tolerance: tolerance}

  as_found:
    about: Describing the types as they were found
    run: typology.describe
    with: {task: posed.task, best: search.best, type_word: type_word, transitional: transitional_word, common: common_word}

  borderline_text:
    message: "These objects are transitional by only one measure: {second_opinion.objects - second_opinion.in_other_type}."
  no_room_text:
    message: >-
      The table has no room for {number_of_types} types. It has {table.objects - count(table.empty_objects):object|objects}
      with features, {count(table.empty_objects)} without, and {table.features:feature|features}. Each type needs
      {posed.smallest_type:object|objects} and a feature of its own, and at most {posed.most_transitional} objects may be
      transitional.
  none_found_text:
    message: >-
      {'No classification fits these data' if search.proven else 'Konsil found no classification'}
      with {number_of_types} types, each of
      {posed.smallest_type:object|objects} or more, and at most {posed.most_transitional} transitional
      objects{', even with strays' if allow_strays else ''}{given_text}.
      {'This is proven.' if search.proven else 'One may still exist.'}
  by_chance_text:
    message: >-
      Chance could have given these types. The same search did as well in {max(chance.as_good)} of {shuffles} shuffled
      tables (p {p_value:p}{', allowing for the numbers of types compared' if compares else ''}; limit {significance}).

rules:
  - id: no-room
    stage: search
    check: Types
    when: not has_room
    blocker: "{no_room_text}"
    advice: >-
      {'Leave out the empty objects: set keep_empty_objects to no.' if count(table.empty_objects) > posed.most_transitional
      else 'Ask for fewer types, or allow smaller ones with smallest_share.'}

  - id: known-too-many
    stage: search
    check: Types
    when: known_types > number_of_types
    blocker: You know features of {known_types} types, but ask for only {number_of_types}.
    advice: Ask for {known_types} types or more.

  - id: none-found
    stage: search
    check: Types
    only_if: has_room and known_types <= number_of_types
    when: not found
    blocker: "{none_found_text}"
    advice: >-
      That is an answer too, as not all objects fall into types. You can {'try fewer types, or ' if number_of_types > 2 else ''}allow
      {'' if allow_strays else 'stray features or '}more transitional objects.
    passed: >-
      Each type has {posed.smallest_type:object|objects} or more, and no more than {posed.most_transitional} objects are
      transitional.

  - id: not-convincing
    stage: search
    check: Chance
    about: The search always finds its best, even in noise. So it is repeated on tables that keep the sums and lose the pattern.
    only_if: found
    when: not convincing
    blocker: "{by_chance_text}"
    advice: Do not build on these types. More objects, or other features, may show real ones.
    passed: >-
      Chance does not explain these types. The same search did as well in {max(chance.as_good)} of {shuffles} shuffled
      tables (p {p_value:p}{', allowing for the numbers of types compared' if compares else ''}).

  - id: structure
    stage: search
    check: What the test shows
    only_if: convincing
    note: >-
      The test shows that the table has a pattern. It does not show that the borders between the types are sharp. A
      gradual change, such as one through time, passes it too.

  - id: largest-number
    stage: search
    check: Number of types
    only_if: compares and convincing
    when: advised_classes == most_types_compared
    caution: >-
      The lead over chance still grows at {most_types_compared} types, the most that were compared. There may be more
      types, or a gradual sequence that can be cut anywhere.
    advice: To compare more, raise most_types_compared.
    passed: More than {advised_classes} types would add little beyond what chance adds.

  - id: not-proven
    stage: search
    check: Best possible
    only_if: found
    when: not search.proven and known(search.gap)
    caution: >-
      These are the best types that were found, but the search ended before it could prove that. It reached them from
      {search.hits} of {search.starts} fresh starts. Their informativeness is {search.informativeness:.1f}, and no
      classification has more than {search.informativeness + search.gap:.1f}.
    advice: A longer search may find better types, or finish the proof.
    passed: "{proof_text if search.proven else 'No proof was tried.'}"

  - id: no-proof
    stage: search
    check: Best possible
    only_if: found
    when: not search.proven and not known(search.gap)
    note: >-
      These are the best types that were found. Konsil reached them from {search.hits} of {search.starts} fresh starts.
      It tries no proof {'when strays are allowed' if allow_strays else 'in so large a table'}.

  - id: nearly-typed
    stage: search
    check: Possible strays
    only_if: convincing and not allow_strays and count(nearly_typed) > 0
    note: "These transitional objects clearly lean to one type, with only a few features of another: {nearly_typed}."
    advice: If those can be strays, set allow_strays to yes.

  - id: guard-reached
    stage: search
    check: Transitional objects
    only_if: convincing and as_found.transitional == posed.most_transitional and posed.most_transitional > 0
    note: >-
      As many objects are transitional as the limit allows ({posed.most_transitional}). Another limit may give other
      types.

  - id: criteria-disagree
    stage: search
    check: Second measure
    only_if: convincing
    when: count(second_opinion.in_other_type) > 0
    caution: >-
      Konsil searched again by a second measure. By that, these objects are in another type: {second_opinion.in_other_type}. Their
      place is not sure.
    passed: A second measure of informativeness puts no object in another type.

  - id: criteria-differ
    stage: search
    check: Second measure
    only_if: convincing
    when: count(second_opinion.features) > 0
    note: >-
      A second measure of informativeness places these features differently: {second_opinion.features}.
      {borderline_text if count(second_opinion.objects - second_opinion.in_other_type) > 0 else ''}
