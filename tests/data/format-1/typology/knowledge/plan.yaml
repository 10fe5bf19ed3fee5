# The stages of finding types in a table of presences.
# The thresholds are in thresholds.yaml. Each other file holds the questions and rules of one topic.
format: 1

plan:
  name: typology
  too_small: [too-small]
  title: Finding types of object
  about: Sorts objects into types by the features that they have, and tests whether chance could have done so.
  table: object_table
  identifier: object
  conclusions: [object_type, object_status, deciding_features, stray_features, number_of_types, proven, p_value, types]
  model: saved_typology

stages:
  - id: table
    title: The table
    about: What are the objects, and what counts as a feature that is present?
    needs_data: true
    goals:
      - layout
      - name_column
      - header-unsure
      - header-is-data
      - list-read
      - no-names
      - unnamed-objects
      - unnamed-in-list
      - repeated-objects
      - repeated-features
      - spellings
      - totals
      - feature_columns
      - ignored-unknown
      - columns-left-out
      - blank
      - counts
      - never-absent
      - measurements
      - categories
      - unknown-cells
      - unknown-cells-handled
      - empty-objects
      - empty-features
      - single-features
      - twin-features
      - too-small
    checkpoint:
      id: table_check
      question: Konsil has {table.objects:object|objects} and {table.features:feature|features}. Is that as you meant it?
      help: The objects will be sorted into types. The features tell the types apart.
      show: [table_form]
      options:
        go_on:
          text: Yes, look for types
        read_again:
          text: No, let me say again how to read the table
          return_to: table
          ask_again:
            - layout
            - name_column
            - feature_column
            - amount_column
            - feature_columns
            - blank
            - count_above
            - value_above
            - unknown_cells
            - keep_empty_objects
            - keep_empty_features
            - keep_single_features
            - keep_twin_features
        stop:
          text: No, stop here
          stop: true

  - id: search
    title: The search
    about: Find the most informative types, and compare them with chance.
    needs_data: true
    goals:
      - classes
      - allow_strays
      - known_common
      - known_markers
      - number_of_types
      - known-too-many
      - no-room
      - none-found
      - not-convincing
      - structure
      - largest-number
      - not-proven
      - no-proof
      - nearly-typed
      - guard-reached
      - criteria-disagree
      - criteria-differ
    checkpoint:
      id: result_check
      question: "{'Do you want to work with these types?' if found else 'No types were found. What now?'}"
      help: Each change starts a new round. The record keeps the earlier ones.
      show: [found_matrix, chance_plot]
      recommend:
        formula: "'go_on' if found else 'tolerate' if round_number == 1 and not allow_strays and has_room else 'stop'"
      because: >-
        {'A few stray features may hide the types.' if not found and round_number == 1 and not allow_strays and has_room
        else 'No types fit these data.' if not found
        else 'Chance could have given these types.' if blocked
        else 'Chance does not explain them.'}
      options:
        go_on:
          text: Yes, go on to name them
          when: found
        fewer:
          text: Try {number_of_types - 1} types
          when: number_of_types > 2
          return_to: search
          with:
            classes: {formula: number_of_types - 1}
        tolerate:
          text: Let an object have a few features of another type
          when: not allow_strays
          return_to: search
          with:
            allow_strays: true
        loosen:
          text: Change the limits on small types and transitional objects
          return_to: search
          with:
            loosens: true
          ask_again: [smallest_share, transitional_share]
        longer:
          text: Search {more_effort} times as long
          when: not search.proven
          return_to: search
          with:
            effort: {formula: effort * more_effort}
        change:
          text: Change the number of types, the measure or the known features
          return_to: search
          ask_again: [classes, chosen_classes, allow_strays, criterion, known_common, known_types, known_markers]
        stop:
          text: Stop here
          stop: true

  - id: review
    title: Your review
    about: Name the types, and move any feature that you know better.
    needs_data: true
    goals: [type_names, moved_features, moved_to, type-emptied, features-moved, guards-missed, strays, unmarked, thin-type]
    checkpoint:
      id: acceptance
      question: Do you accept these {number_of_types} types?
      help: An accepted typology is saved as model.yaml. It can then put new objects into its types.
      show: [type_table, border_form]
      options:
        accept:
          text: Yes, accept them and save the typology
        revise:
          text: Not yet; rename the types or move features
          return_to: review
          ask_again: [type_names, moved_features, moved_to]
        search_again:
          text: No, search again with other settings
          return_to: search
          ask_again:
            - classes
            - chosen_classes
            - allow_strays
            - criterion
            - known_common
            - known_types
            - known_markers
            - type_names
            - moved_features
            - moved_to
        stop:
          text: No, stop here
          stop: true
