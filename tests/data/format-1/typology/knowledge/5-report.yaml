# What the dialogue and the report show.
variables:
  picture_as_found:
    about: Rearranging the table
    run: typology.picture
    with: {typology: as_found, most_rows: most_rows_drawn, most_columns: most_columns_drawn}
  picture:
    about: Rearranging the table
    run: typology.picture
    with: {typology: typology, most_rows: most_rows_drawn, most_columns: most_columns_drawn}
  against_chance:
    about: The informativeness of your table and of the shuffled ones
    formula: chance_bars
    columns:
      value: max(chance.real) if what == 'real' else max(chance.highest) if what == 'highest' else max(chance.mean)
  common_features:
    about: The features that mark no type
    formula: list(typology.features.name, where=group == 0)
  types_text:
    message: >-
      {table.objects - typology.transitional} of the {table.objects} objects fall into {number_of_types} types.
      {'Chance does not explain them' if convincing else 'Chance could have given them'} (p {p_value:p}).
      {'You moved some features after the search.' if count(moved_features) > 0
      else proof_text if proven
      else 'They are the best that were found, but not proven best.'}

tables:
  chance_bars:
    about: The bars of the plot against chance
    columns: {what: text}
    rows: [{what: real}, {what: highest}, {what: mean}]

report:
  headline: "{types_text if found else none_found_text if has_room else no_room_text}"
  summary: [matrix, type_table, border_form]
  sections:
    - id: stopped-at
      title: The best that the search found
      stage: search
      show: [rejected_matrix]
    - id: chance
      title: Could it be chance?
      stage: search
      show: [chance_text, chance_plot, comparison_table, score_form]
    - id: details
      title: Each object and feature
      stage: review
      show: [transitional_table, stray_table, feature_table, member_table]
    - id: data
      title: The data
      stage: table
      show: [table_form]

displays:
  leading_table:
    title: Your first columns
    over: rows(leading, limit=4)
    cells:
      Column: "{name}"
      Holds: >-
        {'nothing' if filled == 0 else 'words' if words > names_differ
        else 'marks for present and absent' if this.marks >= nearly_all else 'numbers'}
      Different values: "{levels}"

  column_table:
    title: Columns that may not be features
    over: rows(columns, where=not is_presence or is_never_absent or unclear > 0)
    cells:
      Column: "{name}"
      Holds: >-
        {'measurements' if is_measurement else 'categories' if is_category else 'a note, by its name' if is_note
        else 'a number for every object' if is_never_absent
        else 'nothing' if holds == 'nothing' else 'words' if holds == 'words' else 'some unclear cells'}
      Different values: "{different}"

  blank_table:
    over: rows(reading.columns, where=blanks > 0 and holds != 'words' and holds != 'nothing', by=-blanks, limit=5)
    title: The columns with most blanks
    cells:
      Column: "{name}"
      Blank cells: "{blanks}"
      Cells that say absent: "{absences}"

  table_form:
    form: true
    cells:
      Objects: "{table.objects}: {list(table.object_names, limit=5):, }{', …' if table.objects > 5 else ''}"
      Features: "{table.features}: {list(table.feature_names, limit=5):, }{', …' if table.features > 5 else ''}"
      Present: "{table.presences:cell|cells}, or {table.presences / max(table.objects * table.features, 1):.0%} of all"

  matrix:
    title: The table, rearranged
    text: >-
      Each row is an object, and each column a feature. A square means present. Each block on the diagonal is a type
      with the features that mark it.{' A diamond is a stray.' if allow_strays else ''}
      {'The table is large, so neighbours share a line (+3 means three more), and a darker square means a larger share.'
      if picture.objects_in_a_row > 1 or picture.features_in_a_column > 1 else ''}
    when: found
    plot: matrix
    wide: true
    over: picture.cells
    row: "{row}"
    column: "{column}"
    row_group: "{row_group}"
    column_group: "{column_group}"
    value: share
    highlight: stray

  found_matrix:
    title: The table, rearranged
    text: Each row is an object, and each column a feature. Each block on the diagonal is a type.
    when: found
    plot: matrix
    wide: true
    over: picture_as_found.cells
    row: "{row}"
    column: "{column}"
    row_group: "{row_group}"
    column_group: "{column_group}"
    value: share
    highlight: stray

  rejected_matrix:
    text: Any table can be rearranged to look like this, even one of pure chance. These blocks are not shown to be real.
    when: found and not convincing
    plot: matrix
    wide: true
    over: picture_as_found.cells
    row: "{row}"
    column: "{column}"
    row_group: "{row_group}"
    column_group: "{column_group}"
    value: share
    highlight: stray

  type_table:
    title: The types in words
    text: "{'Apart from strays, no' if allow_strays else 'No'} other type has any of the features that mark a type."
    when: found
    over: portraits
    cells:
      Type: "{name} ({size:object|objects})"
      What marks it: >-
        {'All have ' if count(always) > 0 else ''}{always if count(always) > 0 else unknown:?}{'. ' if count(always) > 0 else ''}{'Most have '
        if count(mostly) > 0 else ''}{mostly if count(mostly) > 0 else unknown:?}{'. ' if count(mostly) > 0 else ''}{'Some have '
        if count(sometimes) > 0 else ''}{sometimes if count(sometimes) > 0 else unknown:?}{'.' if count(sometimes) > 0 else ''}
      Its objects: "{objects}. A good example is {typical}."

  border_form:
    title: Outside the types
    when: found
    form: true
    cells:
      Transitional objects, with features of several types: "{mixed_objects}"
      Transitional objects, with features of no type: "{unmarked_objects}"
      Common features, which mark no type: "{common_features}"

  chance_text:
    when: found
    text: >-
      A search finds something even in noise. So Konsil shuffled your table {shuffles} times, and searched each one. In
      a shuffled table each object keeps its number of features, and each feature its number of objects. Only the
      pattern is lost. {max(chance.fitting)} of them allowed {number_of_types} types at all, and {max(chance.as_good)}
      did as well as yours.

  chance_plot:
    title: Your table against shuffled ones
    text: Each bar shows the best types that the same short search found. The longer it is, the more they tell about the table.
    when: found
    plot: bars
    wide: true
    over: against_chance
    label: "{'Your table' if what == 'real' else 'The best shuffled table' if what == 'highest' else 'The average shuffled table'}"
    x: value
    highlight: what == 'real'
    x_title: Informativeness

  comparison_table:
    title: How many types?
    text: >-
      More types always seem to tell more. What counts is the lead over shuffled tables. The marked row is the smallest
      number whose lead is near the best.
    when: compares
    over: comparison
    highlight: this.classes == advised_classes and beats_chance
    cells:
      Types: "{this.classes}"
      Informativeness: "{this.informativeness if this.found else unknown:?}"
      Lead over chance: "{excess if this.found else unknown:?}"
      Transitional: "{round(100 * this.transitional_share, 0) if this.found else unknown:?}{'%' if this.found else ''}"
      p: "{adjusted_p_value if this.found else unknown:?}"
      Verdict: "{'convincing' if beats_chance else 'could be chance' if this.found else 'none found'}"

  score_form:
    title: The figures, for a statistician
    text: Informativeness is how much of the table's entropy the classification removes, in nats.
    when: found
    folded: true
    form: true
    cells:
      General informativeness: "{as_found.general:.2f}"
      Feature-wise informativeness: "{as_found.featurewise:.2f}"
      Searched by: "{criterion}"
      Shuffled tables: "mean {max(chance.mean):.2f}, standard deviation {max(chance.spread):.2f}"
      Chance of just these type sizes: "{as_found.chance_probability:.2g}. This is not a p-value, as it ignores the search."
      Work done: "{search.work:,.0f} units"

  transitional_table:
    title: The transitional objects
    over: rows(typology.objects, where=this.status == 'mixed')
    cells:
      Object: "{name}"
      Stands between: "{between}"
      Its characteristic features: "{this.marks}"

  stray_table:
    title: Stray features
    over: rows(typology.objects, where=count(strays) > 0)
    cells:
      Object: "{name}"
      Type: "{type}"
      Features of another type: "{strays}"

  feature_table:
    title: How often each feature occurs
    folded: true
    over: typology.features
    cells:
      Feature: "{name}"
      Marks: "{type}"
      In its type: "{in_type:?}{' of ' if group > 0 else ''}{type_size:?}"
      In transitional objects: "{in_transitional}"
      In all: "{total}"

  member_table:
    title: All the objects of each type
    folded: true
    over: types
    cells:
      Type: "{name}"
      Objects: "{objects:, }"
