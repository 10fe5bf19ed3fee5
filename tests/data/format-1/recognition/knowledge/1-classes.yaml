# Which column holds the classes, how they are spelt, and whether each has enough samples.
variables:
  label:
    type: column
    essential: true
    question: Which column holds the class that you want to recognise?
    show: [label_table]
    help: A class is a name or a code, such as a soil type. Leave the cell empty where you do not know it.
    why: Konsil learns from the rows that have a class, and fills in the others.

  as_given:
    about: Reading the classes
    run: recognition.read_labels
    with: {data: data, column: label}

  is_varied:
    about: Whether few rows share a class. Codes such as 1.1 and 1.2 repeat, and measurements seldom do.
    formula: as_given.class_count > identifier_share * as_given.labelled

  has_classes:
    about: Whether the column holds two classes or more
    formula: not (fired('not-classes') or fired('one-class'))

  same_class:
    type: boolean
    for_each: rows(as_given.spellings, where=has_classes)
    question: '"{name}" is also spelt {others}. Is that one class?'
    recommend:
      formula: not by_case or letters > short_code or fewest < fewest_per_class
    because: >-
      {'Such a difference is usually a slip in typing.' if not by_case or letters > short_code or fewest < fewest_per_class
      else 'These are short codes, and each is common. Letter case may have a meaning here, as in Aa and AA.'}
    why: A recogniser cannot tell two spellings of one class apart, so it would look worse than it is.

  respelt:
    about: Joining the spellings of one class
    run: recognition.relabel
    with:
      labels: as_given
      respell: list(same_class.name, where=answer)

  joined:
    type: list
    ask_if: has_classes and any(respelt.classes.samples < fewest_per_class)
    question: Some classes are small. Should any classes count as one? Write each set like clay + loam.
    help: Put commas between the sets. Join only classes that mean much the same to you.
    show: [given_table]
    recommend: []
    because: Only you can tell which classes belong together.
    why: A class with few samples is hard to learn, and hard to test.

  merged:
    about: Joining the classes that count as one
    run: recognition.relabel
    with: {labels: respelt, join: joined}

  keep_class:
    type: boolean
    for_each: rows(merged.classes, where=has_classes and (samples < fewest_per_class or name in no_class_words))
    question: The class "{name}" has {samples:sample|samples}. Keep it as a class?
    help: If you leave it out, its rows count as rows with no class.
    recommend:
      formula: name not in no_class_words
    because: >-
      {'This seems to mean that the class is not known.' if name in no_class_words
      else 'Without it, its samples would be put into another class.'}

  labels:
    about: The classes to learn
    run: recognition.relabel
    with:
      labels: merged
      leave_out: list(keep_class.name, where=not answer)

  given_class:
    about: The class that the file gives
    formula: merged.each

rules:
  - id: not-classes
    stage: classes
    check: A column of classes
    when: >-
      as_given.class_count > most_classes
      or (as_given.class_count > few_levels and (as_given.measured or is_varied))
      or (as_given.measured and is_varied)
    blocker: >-
      The column "{label}" does not hold classes. It has {as_given.class_count:different value|different values}
      in {as_given.labelled:row|rows}{', and they look like measurements' if as_given.measured else ''}.
    advice: Choose a column of classes. To predict a measured number, use the plan model-building.

  - id: one-class
    stage: classes
    check: A column of classes
    when: as_given.class_count < 2
    blocker: >-
      The column "{label}" has {'no class at all' if as_given.labelled == 0 else 'only one class:'}
      {best(as_given.classes.name, by=-samples):?}. There is nothing to tell apart.
    advice: Add samples of at least one other class, or choose another column.
    passed: "{label} has {as_given.class_count:class|classes} in {as_given.labelled:row|rows}."

  - id: spellings
    stage: classes
    check: Spelling of the classes
    only_if: has_classes
    for_each: same_class
    caution: >-
      "{name}" is also spelt {others}. {'They count as one class.' if answer else 'They count as different classes.'}
    advice: If that is wrong, correct the file or change the answer to same_class.
    passed: No class is spelt in two ways.

  - id: too-few
    stage: classes
    check: Enough samples
    only_if: has_classes
    when: labels.labelled < fewest_samples or count(labels.classes.samples > 1) < 2
    blocker: >-
      There are too few samples to learn from and to test on. The column "{label}" has
      {labels.labelled:labelled row|labelled rows}, in {labels.class_count:class|classes}:
      {list(labels.classes.name)}.
    advice: Label at least {fewest_samples} samples, so that two classes have several each.

  - id: small-class
    stage: classes
    check: Enough samples
    only_if: has_classes
    when: any(1 < labels.classes.samples < fewest_per_class)
    caution: >-
      These classes have under {fewest_per_class} samples, so they will be hard to recognise:
      {list(labels.classes.name, where=1 < samples < fewest_per_class)}.
    advice: Label more samples of such a class, or join it with a similar one.
    passed: The smallest class has {min(labels.classes.samples):sample|samples}.

  - id: lone-sample
    stage: classes
    check: Enough samples
    only_if: has_classes and any(labels.classes.samples == 1)
    caution: >-
      These classes have only one sample: {list(labels.classes.name, where=samples == 1)}. They are learnt, but they
      cannot be tested, and the accuracy says nothing about them.
    advice: Check that these labels are not misspelt.

  - id: class-left-out
    stage: classes
    check: Classes left out
    only_if: any(not keep_class.answer)
    note: >-
      Rows marked {list(keep_class.name, where=not answer)} count as rows with no class. The recogniser can only give
      them one of the other classes.

  - id: unlabelled
    stage: classes
    check: Rows with no class
    only_if: has_classes and as_given.unlabelled > 0
    note: Konsil does not learn from the {as_given.unlabelled:row|rows} with no {label}.
