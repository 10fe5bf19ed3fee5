# The stages of teaching Konsil to recognise classes from labelled samples.
# The thresholds are in thresholds.yaml. Each other file holds the questions and rules of one topic.
format: 1

plan:
  name: recognition
  too_small: [too-few, untestable]
  title: Recognising classes
  about: Learns from samples whose class is known, tests what it has learnt, and names the class of other samples.
  identifier: sample
  conclusions:
    - given_class
    - prediction
    - confidence
    - status
    - reason
    - method
    - balanced_accuracy
    - accuracy_low
    - accuracy_high
    - chance
    - accuracy
    - commonest_accuracy
    - features_used
    - group_column
  model: saved_model

stages:
  - id: classes
    title: The classes
    about: Which column holds the classes, and whether each class has enough samples.
    needs_data: true
    goals: [label, not-classes, one-class, same_class, joined, keep_class]

  - id: features
    title: The features
    about: Which columns to learn from, and which rows belong together.
    goals: [group_column, features, categories]
    checkpoint:
      id: data_check
      question: Are the classes and the features right?
      help: A feature must be known for a new sample before its class is.
      show: [class_table, feature_text, alone_plot]
      options:
        go_on:
          text: Yes, go on
        revise:
          text: No, choose them again
          return_to: classes
          ask_again: &choices
            [same_class, joined, keep_class, group_column, unknown_later, known_before, features, categories]
        stop:
          text: No, stop here
          stop: true

  - id: compactness
    title: Do like samples share a class?
    about: Every method here assumes that they do.
    goals: [not-compact]
    checkpoint:
      id: compactness_check
      question: The nearest other sample gives the right class {compact.nearest:.0%} of the time. Go on to test the methods?
      help: With shuffled classes that figure is {compact.shuffled:.0%}. Each class counts equally in both.
      show: [class_map, overlap_table]
      recommend: go_on
      because: >-
        {'Better features would help. But a few good ones can hide among many poor ones, and the test will show that.'
        if fired('not-compact') else 'Like samples share a class more often than by chance.'}
      options:
        go_on:
          text: Yes, go on
        join:
          text: First count {best(overlaps.first, by=-overlap)} and {best(overlaps.second, by=-overlap)} as one class
          when: labels.class_count > 2 and any(overlaps.overlap > 0)
          return_to: classes
          with:
            joined:
              formula: joined + list(overlaps.name, by=-overlap, limit=1)
        revise:
          text: No, choose other features
          return_to: features
          ask_again: [unknown_later, features, categories]
        stop:
          text: No, stop here
          stop: true

  - id: use
    title: How it will be used
    about: How common each class is, what an error costs, and when Konsil should decline.
    goals: [policy, by_hand]

  - id: testing
    title: The test
    about: Each method names the class of samples that it has not seen.
    goals: [method, guessing]
    checkpoint:
      id: acceptance
      question: >-
        The recogniser is right {balanced_accuracy:.0%} of the time, where guessing gives {chance:.0%}. Do you accept it?
      help: An accepted recogniser is saved as model.yaml. It can then name the class of new samples.
      show: [recall_table, confusion_plot, wrong_label_table]
      options:
        accept:
          text: Yes, accept it and save it
        change_use:
          text: No, change the method, the costs or when to decline
          return_to: use
          ask_again:
            [class_shares, class_share, errors_differ, miss_cost, min_confidence, by_hand, threshold, support, method]
        revise:
          text: No, choose the classes and the features again
          return_to: classes
          ask_again: *choices
        stop:
          text: No, stop here
          stop: true

  - id: saving
    title: The recogniser
    about: The chosen method learns from all the labelled samples.
    goals: [saved_model]

  - id: filling
    title: The samples with no class
    about: The recogniser names their classes.
    when: labels.unlabelled > 0
    goals: [status]
