# What the dialogue and the report show.
report:
  headline: >-
    {label} can be recognised. On samples that it had not seen, the recogniser was right {balanced_accuracy:.0%} of
    the time (probably {accuracy_low:.0%} to {accuracy_high:.0%}), when each class counts equally. Guessing gives
    {chance:.0%}.
  summary: [recall_table, filled_text, to_label_table]
  sections:
    - id: methods
      title: How well each method does
      stage: testing
      show: [test_text, method_plot, confusion_plot, method_table, hand_rule_text, threshold_table]
    - id: reliability
      title: How far to trust an answer
      stage: testing
      show: [reliability_table, wrong_label_table]
    - id: classes
      title: What tells the classes apart
      stage: compactness
      show: [class_map, alone_plot, class_table, overlap_table]
    - id: importance
      title: What the recogniser leans on
      stage: saving
      show: [importance_plot]
    - id: filled
      title: The samples that had no class
      stage: filling
      show: [filled_table]

tables:
  method_names:
    about: What the methods are called
    source: Aizerman, Braverman and Rozonoer (1964); Friedman (1989); Zhuravlev (1978)
    columns: {method: methods, title: text}
    keys: [method]
    rows:
      - {method: committee, title: Committee}
      - {method: potential, title: Potential functions}
      - {method: bayes, title: Bayes' rule}
      - {method: zhuravlev, title: Zhuravlev's votes}
      - {method: by_hand, title: Votes counted by hand}

variables:
  shapes:
    about: Counting the different values of each column
    run: survey.shapes
    with: {data: data}

  map_points:
    about: Drawing the map of the classes
    run: recognition.class_map
    with: {study: study}

  unlabelled_rows:
    about: Listing the samples that had no class
    run: recognition.list_predictions
    with: {predictions: filled, data: data, names: sample}

displays:
  label_table:
    title: Columns that could hold a class
    over: >-
      rows(shapes, by=0 if kind == 'text' else 1, limit=6,
      where=1 < distinct <= identifier_share * this.filled and (kind == 'text' or distinct <= few_levels))
    cells:
      Column: "{name}"
      Different values: "{distinct}"
      Filled cells: "{this.filled}"

  group_table:
    title: Columns that could name a group
    text: A likeness of 1 means that the rows of a group are copies. At 0 they are no more alike than any rows.
    over: rows(group_evidence, where=is_like_code or is_group, by=-strength, limit=pairs_listed)
    highlight: is_group
    cells:
      Column: "{name}"
      Groups: "{groups}"
      Likeness within a group: "{feature_likeness:.2f}"

  column_table:
    title: Columns that Konsil advises to leave out
    over: rows(columns, where=name not in sound_columns - giveaways)
    cells:
      Column: "{name}"
      Because: >-
        {'you will not know it for a new sample' if name in unknown_later else 'it names a group of rows' if name in group_like
        else 'it holds dates' if kind == 'date' else 'it does not vary' if not is_usable else 'it names each row' if is_identifier
        else 'it is mostly empty' if is_sparse else 'it is empty in the rows with no class' if is_lacking_later
        else 'it gives the class away'}

  code_table:
    over: rows(columns, where=name in features_used and kind == 'number' and whole_numbers and 2 < distinct <= few_levels)
    cells:
      Column: "{name}"
      Different values: "{distinct}"

  survey_plot:
    title: Each column alone
    text: A hatched bar may give the class away.
    plot: bars
    over: rows(alone, limit=features_drawn)
    label: "{name}"
    x: 100 * score
    highlight: is_suspect
    x_title: Right answers (%)

  feature_text:
    title: The features
    text: "{features_used}"

  given_table:
    over: respelt.classes
    highlight: samples < fewest_per_class
    cells:
      Class: "{name}"
      Samples: "{samples}"

  class_table:
    title: The classes
    when: count(features_used) > 0
    over: study.classes
    highlight: samples < fewest_per_class
    cells:
      Class: "{name}"
      Samples: "{samples}"
      Share: "{share:.0%}"

  recall_table:
    title: Each class in the test
    text: >-
      "Recognised" is the share of a class that Konsil found. "Right when named" is how often Konsil was right when it
      named that class.
    over: result.recalls
    highlight: recall < low_recall
    cells:
      Class: "{name}"
      Samples: "{samples}"
      Recognised: "{recall:.0%}"
      Right when named: "{precision:.0%}"
      Most often taken for: "{taken_for:?}"

  filled_text:
    title: The samples that had no class
    when: labels.unlabelled > 0
    text: >-
      Konsil named a class for {count(status == 'decided')} of the {labels.unlabelled:row|rows} that had none. The file
      results.csv gives each with its confidence and its reason.

  to_label_table:
    title: The samples most worth labelling next
    text: Their true classes would teach the recogniser most.
    when: any(wants_label)
    over: to_label
    cells:
      Row: "{row:.0f}"
      Sample: "{name:?}"
      Likely class: "{likely}"
      Or else: "{rival}"
      Why: "{'It is unlike the known samples.' if novelty > 1 else 'It is among the least sure.'}"

  test_text:
    text: >-
      Konsil split the {result.tested} samples into {result.folds} parts. It left out each part in turn, did all
      the learning and tuning again without it, and named its classes. The balanced accuracy is the share of right
      answers when each class counts equally. Each range is a {interval_level:.0%} interval.

  method_plot:
    title: The methods compared
    text: The diamond is the chosen method. The dashed line is guessing.
    plot: intervals
    over: comparison
    label: "{method_names[name].title}"
    x: 100 * score
    low: 100 * low
    high: 100 * high
    highlight: name == method
    x_title: Right answers (%)
    x_lines: [100 * chance]

  family_table:
    over: families
    cells:
      Method: "{method_names[name].title}"
      Right answers, each class counting equally: "{score:.1%}"

  method_table:
    title: The methods compared, in figures
    folded: true
    over: comparison
    cells:
      Method: "{method_names[name].title}"
      Balanced accuracy: "{score:.1%}"
      Range: "{low:.0%} to {high:.0%}"
      Plain accuracy: "{plain_score:.1%}"

  confusion_plot:
    title: Given and predicted classes
    text: Each line is a given class, and each column a predicted one. The numbers count samples.
    when: labels.class_count <= most_classes_drawn
    plot: matrix
    over: result.confusion
    row: "{given}"
    column: "{predicted}"
    label: "{samples if samples > 0 else unknown:?}"
    value: share
    x_title: Predicted class
    y_title: Given class

  hand_rule_text:
    title: The rule to check by hand
    when: method == 'by_hand'
    text: >-
      Compare the new sample with each known one, and count the features in which they are alike. Two numbers are
      alike if they differ by no more than the limit below, and two words if they are the same. The known sample gives
      one vote for each set of {support} among these features. Add up the votes of each class, and divide by its number
      of samples. The class with most wins{'' if class_shares == 'equal' and not errors_differ
      else ', before your shares and costs are applied'}.

  threshold_table:
    when: method == 'by_hand'
    over: threshold
    cells:
      Feature: "{name}"
      Alike within: "{answer}"

  reliability_table:
    title: Stated confidence and right answers
    text: >-
      If the last two columns agree, the confidence can be taken as it stands. They weigh the classes by the shares
      that you expect among new samples.
    over: result.reliability
    cells:
      Confidence: "{low:.0%} to {high:.0%}"
      Samples: "{samples}"
      Mean confidence: "{stated:.0%}"
      Right answers: "{right:.0%}"

  wrong_label_table:
    title: Labels that may be wrong
    text: These are the surest errors of the test. Check the given class of each, and the marked ones first.
    when: not fired('guessing')
    over: rows(result.mistakes, limit=samples_listed)
    highlight: stated >= sure_mistake
    cells:
      Row: "{row:.0f}"
      Sample: "{name:?}"
      Given class: "{given}"
      Predicted class: "{predicted}"
      Confidence: "{stated:.0%}"

  class_map:
    title: Map of the classes
    text: Samples lie close together if they are alike in what tells the classes apart. Each was placed without its class.
    plot: scatter
    over: map_points
    x: across
    y: up
    group: "{first(given, '(no class)')}"
    x_title: First direction
    y_title: Second direction

  alone_plot:
    title: Each feature alone
    text: The dashed line is guessing. A hatched bar may give the class away.
    plot: bars
    over: rows(chosen_alone, limit=features_drawn)
    label: "{name}"
    x: 100 * score
    highlight: is_suspect
    x_title: Right answers (%)
    x_lines: [100 / count(study.classes.groups > 1)]

  overlap_table:
    title: The classes that overlap most
    text: The overlap is the share of their samples whose nearest sample is of the other class.
    over: rows(compact.overlaps, limit=pairs_listed)
    highlight: overlap >= large_overlap
    cells:
      Classes: "{first} and {second}"
      Overlap: "{overlap:.0%}"

  importance_plot:
    title: Importance of each feature
    text: Konsil shuffled each feature in turn, and measured how far the answers moved. Related features share their part.
    plot: bars
    over: rows(importance, limit=features_drawn)
    label: "{name}"
    x: 100 * share
    x_title: Share in the decisions (%)

  filled_table:
    title: Each with its reason
    folded: true
    when: labels.unlabelled > 0
    over: unlabelled_rows
    highlight: not known(predicted)
    cells:
      Row: "{row:.0f}"
      Sample: "{name:?}"
      Class: "{predicted:?}"
      Confidence: "{stated:.0%}"
      Reason: "{because}"
