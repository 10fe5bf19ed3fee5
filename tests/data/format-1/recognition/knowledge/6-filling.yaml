# The accepted recogniser, and the class that it gives to each row.
variables:
  trained:
    about: Learning from all the labelled samples
    run: recognition.train
    with:
      study: study
      method: method
      by_hand: hand_rule if method == 'by_hand' else unknown

  saved_model:
    about: Saving the recogniser
    run: recognition.save
    with:
      classifier: trained
      study: study
      method: method
      policy: policy
      performance: result
      today: today
      names: sample

  importance:
    about: Measuring how much each feature counts
    run: recognition.importance
    with: {classifier: trained}

  is_labelled:
    about: Whether the sample has a class to learn from
    formula: known(labels.each)

  filled:
    about: Classifying the samples with no class
    run: recognition.predict
    with:
      model: saved_model
      data: data
      only: not is_labelled
      similar: similar_named
      deciding: deciding_named

  prediction:
    about: The class that Konsil names; for a labelled sample, without having seen it
    formula: result.prediction if is_labelled else filled.prediction

  confidence:
    about: The chance that this class is right
    formula: result.confidence if is_labelled else filled.confidence

  reason:
    about: Why a sample with no class got one, or did not
    formula: unknown if is_labelled else filled.reason

  status:
    about: Whether the sample was tested, got a class, or was declined
    choices:
      tested: It has a class, and was used to test the recogniser
      not_tested: It has a class that cannot be tested
      decided: The recogniser names its class
      unsure: The confidence is too low
      tie: Two classes are equally likely
      outside: It is unlike all the known samples, or too few of its values are known
    formula: >-
      ('tested' if known(result.prediction) else 'not_tested') if is_labelled
      else 'decided' if filled.status == 'decided' else 'unsure' if filled.status == 'unsure'
      else 'tie' if filled.status == 'tie' else 'outside'

  wants_label:
    about: Whether the sample's class is not known
    formula: not is_labelled and (not known(given_class) or given_class in no_class_words)

  to_label:
    about: Finding the samples most worth labelling
    run: recognition.worth_labelling
    with: {model: saved_model, data: data, only: wants_label, count: samples_listed, names: sample}

rules:
  - id: holds-samples
    stage: saving
    check: What the saved recogniser holds
    note: The saved recogniser holds the {labels.labelled} training samples. Share it only as you would share the data.

  - id: not-filled
    stage: filling
    check: Samples that were not classified
    only_if: labels.unlabelled > 0
    when: status in ['unsure', 'tie', 'outside']
    caution: "{reason}"
    passed: Every row with no class has got one.
