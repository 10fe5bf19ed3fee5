# How the columns become features that are present or absent, and what is odd about those.
variables:
  holds_counts:
    about: Whether most columns of numbers have zeros or blanks, as counts and cover values do
    formula: >-
      count(reading.columns.holds == 'numbers' and reading.columns.nonzero < nearly_all)
      >= count(reading.columns.holds == 'numbers' and reading.columns.nonzero >= nearly_all)

  named_like_note:
    about: Looking for columns named like a year or a depth
    run: table.named_like
    with: {data: data, patterns: note_names}

  columns:
    about: What each column can serve as
    formula: reading.columns
    columns:
      is_measurement: holds == 'numbers' and nonzero >= nearly_all and not holds_counts
      is_note: holds == 'numbers' and not is_measurement and layout == 'rows' and name in named_like_note
      is_never_absent: holds == 'numbers' and nonzero == 1 and not (is_measurement or is_note)
      is_category: holds == 'words' and different <= most_levels and different < reading.objects
      is_presence: >-
        holds == 'marks' or (holds == 'numbers' and not (is_measurement or is_note))
        or (holds == 'nothing' and not writes_absences)

  mostly_presences:
    about: Whether most columns say present or absent. The others then tend to hold notes, such as the site or the depth
    formula: count(columns.is_presence) > count(columns.is_measurement or columns.is_category)

  feature_columns:
    type: list
    among: list(columns.name)
    ask_if: not all(columns.is_presence) or any(columns.unclear > 0) or any(columns.is_never_absent)
    question: Which columns describe the objects?
    show: [column_table]
    help: >-
      A column of categories gives one feature for each of its words. A column of measurements gives one feature, for
      the values above a limit. Leave out notes, and whatever you want to compare the types with afterwards.
    recommend:
      formula: >-
        list(columns.name, where=is_presence or (not mostly_presences and (is_measurement or is_category)))
        - ignored_columns
    because: >-
      {'These say present or absent. The others look like notes.' if mostly_presences
      else 'These can be turned into features that are present or absent.'}

  unused_columns:
    about: The columns that give no feature
    formula: list(columns.name) - feature_columns
  count_columns:
    about: The columns that are read as counts or amounts
    formula: list(columns.name, where=holds == 'numbers' and not is_measurement and name in feature_columns)
  category_columns:
    about: The columns in which each word is a feature
    formula: list(columns.name, where=holds == 'words' and name in feature_columns)

  count_above:
    type: number
    range: [0, 1e15]
    ask_if: count(count_columns) > 0
    question: The table holds counts or amounts. Above which number is a feature present?
    help: With 0, any find counts. With 1, a single find does not.
    recommend: 0
    because: Then nothing that was found is lost.

  value_above:
    type: number
    for_each: rows(columns, where=is_measurement and name in feature_columns)
    question: "{name} is a measurement. Above which value does it count as present?"
    recommend: {formula: median}
    because: Half of the objects lie above this value.

  coded:
    about: Turning the cells into presences
    run: typology.code
    with:
      sheet: reading.sheet
      columns: feature_columns
      categories: category_columns
      thresholds: value_above
      count_above: count_above
      blank: blank

  unknown_cells:
    essential: true
    ask_if: coded.unknown_cells > 0
    question: Konsil cannot tell present from absent in {coded.unknown_cells:cell|cells}. What should it do?
    help: "The first are: {coded.first_unknown}."
    choices:
      correct: Stop, so that I can correct the file
      drop_objects: Leave out the objects that have such a cell
      drop_features: Leave out the features that have such a cell
      absent: Count these cells as absent
    recommend: correct
    because: Only you can know what these cells mean.

  complete:
    about: Looking for empty and repeated lines
    run: typology.leave_out
    with:
      matrix: coded.matrix
      objects: coded.objects_with_unknown if unknown_cells == 'drop_objects' else []
      features: coded.features_with_unknown if unknown_cells == 'drop_features' else []

  keep_empty_objects:
    type: boolean
    ask_if: count(complete.empty_objects) > 0 and not has_gaps
    question: Keep the {count(complete.empty_objects):object|objects} with no feature?
    help: "Such an object can only be transitional, and leaves less room for others."
    recommend: true
    because: "This concerns {complete.empty_objects}. Then every object stands in the result."
  keep_empty_features:
    type: boolean
    ask_if: count(complete.empty_features) > 0 and not has_gaps
    question: Keep the {count(complete.empty_features):feature|features} that no object has?
    help: "Such a feature is listed as common, and marks no type."
    recommend: true
    because: "This concerns {complete.empty_features}. Then every feature stands in the result."
  keep_single_features:
    type: boolean
    ask_if: count(complete.single_features) > 0 and not has_gaps
    question: Keep the {count(complete.single_features):feature|features} found only once?
    help: "One find cannot link two objects, yet it alone may put its object into a type."
    recommend: true
    because: "This concerns {complete.single_features}. Nothing is left out unless you choose so. The test against chance allows for them."
  keep_twin_features:
    type: boolean
    ask_if: count(complete.twin_features) > 0 and not has_gaps
    question: Keep the {count(complete.twin_features):feature|features} found in just the same objects as another?
    help: "If two columns record the same thing, it counts twice, and the types look too sure."
    recommend: true
    because: "This concerns {complete.twins}. Different features that always go together are just what makes a type."

  has_gaps:
    about: Whether some cells are unclear, and you want to correct them
    formula: coded.unknown_cells > 0 and unknown_cells == 'correct'

  table:
    about: The table of presences
    run: typology.leave_out
    with:
      matrix: complete.matrix
      objects: "[] if keep_empty_objects else complete.empty_objects"
      features: >-
        ([] if keep_empty_features else complete.empty_features)
        + ([] if keep_single_features else complete.single_features)
        + ([] if keep_twin_features else complete.twin_features)

  everywhere:
    about: The counts that no object lacks. They cannot tell types apart, so they are common
    formula: list(columns.name, where=is_never_absent and count_above == 0) & table.feature_names

  object_table:
    about: A row for each object
    run: typology.objects
    with: {matrix: table.matrix}

rules:
  - id: columns-left-out
    stage: table
    check: Columns
    when: count(unused_columns) > 0
    caution: "These columns are not used as features: {unused_columns}."
    advice: To use one, name it among the feature_columns.
    passed: Every column is used.

  - id: ignored-unknown
    stage: table
    check: Columns
    when: count(ignored_columns - list(columns.name)) > 0
    blocker: "You asked to ignore columns that are not among the features: {ignored_columns - list(columns.name)}."
    advice: Check their spelling.

  - id: counts
    stage: table
    check: Counts
    only_if: count(count_columns) > 0
    note: Numbers above {count_above} count as present. How large they are plays no part.

  - id: never-absent
    stage: table
    check: Counts
    only_if: count(everywhere) > 0
    note: "These columns have a number for every object, so they count as common and mark no type: {everywhere}."

  - id: measurements
    stage: table
    check: Measurements
    only_if: count(list(value_above.name)) > 0
    for_each: value_above
    note: "{name} is a measurement. It counts as present above {answer}."

  - id: categories
    stage: table
    check: Categories
    only_if: count(category_columns) > 0
    note: >-
      Each word in these columns is a feature: {category_columns}. The words of one column never occur together. The
      test against chance allows for that, so types count only if several columns agree.

  - id: unknown-cells
    stage: table
    check: Cells
    when: has_gaps
    blocker: >-
      Konsil cannot tell present from absent in {coded.unknown_cells:cell|cells}{', such as' if coded.unknown_cells > count(coded.first_unknown) else ':'}
      {coded.first_unknown}.
    advice: >-
      Correct the file. Or set unknown_cells to drop_objects, drop_features or absent. Signs of your own can be
      given as present_marks and absent_marks, and columns of notes as ignored_columns.
    passed: "{'Every cell says present or absent.' if coded.unknown_cells == 0 else 'You said what to do with the unclear cells.'}"

  - id: unknown-cells-handled
    stage: table
    check: Cells
    when: coded.unknown_cells > 0 and not has_gaps
    caution: >-
      {'These objects have unclear cells, and are left out:' if unknown_cells == 'drop_objects'
      else 'These features have unclear cells, and are left out:' if unknown_cells == 'drop_features'
      else 'Unclear cells count as absent in these objects:'}
      {coded.features_with_unknown if unknown_cells == 'drop_features' else coded.objects_with_unknown}.

  - id: empty-objects
    stage: table
    check: Empty objects and features
    only_if: not has_gaps
    when: count(complete.empty_objects) > 0
    caution: >-
      These objects have no feature: {complete.empty_objects}.
      {'They count as transitional.' if keep_empty_objects else 'They are left out.'}
    passed: Every object has a feature, and every feature occurs.

  - id: empty-features
    stage: table
    check: Empty objects and features
    only_if: not has_gaps
    when: count(complete.empty_features) > 0
    note: >-
      No object has these features: {complete.empty_features}.
      {'They count as common.' if keep_empty_features else 'They are left out.'}

  - id: single-features
    stage: table
    check: Rare features
    only_if: not has_gaps and count(complete.single_features) > 0
    note: >-
      These features occur only once: {complete.single_features}.
      {'They say little about a type.' if keep_single_features else 'They are left out.'}

  - id: twin-features
    stage: table
    check: Repeated features
    only_if: not has_gaps and count(complete.twin_features) > 0
    note: >-
      These features occur in just the same objects as another: {complete.twins}.
      {'If two record the same thing, leave one out.' if keep_twin_features else 'They are left out.'}

  - id: too-small
    stage: table
    check: Size
    only_if: table.objects < 2 or table.features < 2
    blocker: The table gives {table.objects:object|objects} and {table.features:feature|features}. Types need more.
    advice: Check the layout, and which columns describe the objects. Also check how the file was read.
