# Where the objects and the features stand in the table.
variables:
  marks:
    about: The marks for present and absent
    run: typology.marks
    with: {present: present_marks, absent: absent_marks, unknown: unknown_marks}

  glance:
    about: Looking at the first columns
    run: typology.glance
    with: {data: data, marks: marks}
  leading:
    about: What the first columns hold
    formula: glance.leading
    columns:
      holds_names: >-
        (words > names_differ and different > names_differ and filled > names_differ)
        or (this.marks < names_differ and different >= numbered_names and filled >= numbered_names
        and (position == 1 or (position == 2 and starts_with_words and different >= nearly_all)))
  starts_with_words:
    about: Whether the first column holds words, such as a site. The numbers of the objects may then follow
    formula: any(glance.leading.words >= names_differ, where=position == 1)

  list_comes_second:
    about: Whether pairs of an object and a feature follow a first column of serial numbers, or of sites
    source: Konsil's own default
    formula: >-
      glance.columns <= widest_list and any(leading.words > names_differ, where=position == 3)
      and any(leading.pairs >= nearly_all and (leading.pairs > glance.different_pairs or starts_with_serial), where=position == 2)
      and all(leading.different < nearly_all and leading.marks < names_differ, where=position == 2 or position == 3)
      and any(leading.levels > most_levels, where=position == 2 or position == 3)
      and count(leading.words < names_differ and leading.filled > 0, where=position > 3) <= 1
  starts_with_serial:
    about: Whether the first column differs in nearly every row
    formula: any(leading.different >= nearly_all, where=position == 1)

  looks_like_list:
    about: Whether the first two columns look like pairs of an object and a feature
    formula: >-
      surely(any(leading.marks < names_differ, where=position == 2)) and (glance.columns == 2 or (
      glance.columns <= widest_list and glance.different_pairs > names_differ
      and all(leading.different < nearly_all, where=position <= 2)
      and all(leading.marks < names_differ, where=position <= 2)
      and count(leading.marks >= nearly_all and leading.filled > 0) <= 1
      and (any(leading.words > names_differ, where=position == 2)
      or (glance.columns == 3 and glance.different_pairs >= nearly_all))))

  layout:
    essential: true
    alternatives: []
    question: How is your table laid out?
    show: [leading_table]
    help: >-
      The objects are what you want to sort into types, such as graves or plots. The features are what they have or
      lack, such as finds or species.
    choices:
      rows: A row for each object, and a column for each feature
      columns: A column for each object, and a row for each feature
      list: A list, with the object in one column and its features in another
    recommend: {formula: "'list' if looks_like_list or list_comes_second else 'rows'"}
    because: >-
      {'Two of the columns look like such a list.' if looks_like_list or list_comes_second
      else 'This is the usual form. Konsil cannot tell objects from features by the cells.'}

  name_column:
    type: column
    none: No column does; call them by their row
    question: Which column names the {'features' if layout == 'columns' else 'objects'}?
    recommend:
      formula: best(leading.name, by=position, where=(position > 1 or not list_comes_second) if layout == 'list' else holds_names)
    because: It is the first column that looks like names.

  other_leading:
    about: The first columns, without the one of names
    formula: rows(leading, where=possibly(name != name_column))

  feature_column:
    type: column
    ask_if: layout == 'list'
    question: Which column names the features?
    recommend:
      formula: best(other_leading.name, by=position, where=layout == 'list' and (position > 1 or not list_comes_second))
    because: It is the first column beside the objects.

  amount_column:
    type: column
    ask_if: layout == 'list' and glance.columns > 2
    none: None; all that is listed is present
    question: Which column says how many there are, or whether the feature is present?
    recommend:
      formula: >-
        best(other_leading.name, by=position,
        where=layout == 'list' and position > 1 and possibly(name != feature_column) and filled > 0 and words < names_differ)
    because: It holds numbers or marks. A 0 there means absent.

  reading:
    about: Reading the objects and their cells
    run: typology.read
    with:
      data: data
      marks: marks
      layout: layout
      totals: total_names
      longest_mark: longest_mark
      one_row_each: one_row_each
      name_column: name_column
      feature_column: feature_column
      amount_column: amount_column

  blank:
    essential: true
    ask_if: any(reading.columns.blanks > 0, where=holds != 'words' and holds != 'nothing')
    question: What does a blank cell mean?
    show: [blank_table]
    help: '"Absent" means that someone looked and it was not there. "Not recorded" means that nobody knows.'
    why: A gap in the record that counts as absent can put an object in the wrong type.
    choices:
      absent: The feature is absent
      not_recorded: It was not recorded
    recommend: {formula: "'not_recorded' if writes_absences else 'absent'"}
    because: >-
      {'The table has its own sign for absent, so a blank may mean something else.' if writes_absences
      else 'The table marks what is present, and leaves the rest blank.'}

  writes_absences:
    about: Whether the table says "absent" with a sign of its own, and not by leaving the cell blank
    formula: >-
      any(reading.columns.absences > 0, where=blanks > 0 and holds != 'words')
      or sum(reading.columns.absences, where=holds != 'words')
      >= max(1, sum(reading.columns.blanks, where=holds == 'marks' or holds == 'numbers'))

  amount_text:
    message: >-
      The column "{amount_column}" is taken for the amount, so a 0 or a "no" there means absent. If it is something
      else, set amount_column to none.

rules:
  - id: list-read
    stage: table
    check: Layout
    only_if: layout == 'list'
    note: >-
      The table is read as a list. The objects are in "{name_column}", and their features in "{feature_column}".
      {amount_text if known(amount_column) else ''}
    advice: If objects and features are the other way round, set name_column to {feature_column}.

  - id: header-unsure
    stage: table
    check: Column names
    only_if: reading.numbers_on_top > names_differ
    blocker: Konsil cannot tell whether the first row holds the names of the columns, or data.
    advice: If it holds names, such as the numbers of plots, give --header-row with its number. If not, give --header-row 0.

  - id: header-is-data
    stage: table
    check: Column names
    only_if: reading.header_is_listed
    blocker: The first row was read as the names of the columns, but "{feature_column}" is also a feature in the list.
    advice: If the list has no row of names, give --header-row 0. If it has one, give --header-row with its number.

  - id: no-names
    stage: table
    check: Names
    when: not known(name_column)
    note: No column names the {'features' if layout == 'columns' else 'objects'}, so they are called by their row in the file.
    advice: If one does, set name_column to it.
    passed: The names of the {'features' if layout == 'columns' else 'objects'} are taken from "{name_column}".

  - id: unnamed-objects
    stage: table
    check: Names
    when: count(reading.unnamed_rows) > 0 and layout != 'list'
    caution: "These rows have no name, so they are called by their number: {reading.unnamed_rows}."
    passed: No name is missing or repeated.

  - id: unnamed-in-list
    stage: table
    check: Names
    only_if: layout == 'list'
    when: count(reading.unnamed_rows) > 0
    blocker: "These rows of the list name no object: {reading.unnamed_rows}."
    advice: Write the object's name in every row.

  - id: repeated-objects
    stage: table
    check: Names
    when: count(reading.repeated_objects) > 0
    caution: >-
      Several objects have the same name: {reading.repeated_objects}. They stay apart, and the later ones get a
      number, such as "(2)".
    advice: If they are one object, join them in the file. If each row is one find, set layout to list.

  - id: repeated-features
    stage: table
    check: Names
    when: count(reading.repeated_columns) > 0
    caution: >-
      Several features have the same name: {reading.repeated_columns}. They stay apart, and the later ones get a
      number, such as "(2)".
    advice: If they are one feature, join them in the file.

  - id: spellings
    stage: table
    check: Spelling
    only_if: count(reading.respelt) > 0
    note: "These differ only in capitals or spaces, so they count as one: {reading.respelt}."

  - id: totals
    stage: table
    check: Totals
    only_if: count(reading.totals) > 0
    note: "Konsil takes these for totals, and leaves them out: {reading.totals}."
