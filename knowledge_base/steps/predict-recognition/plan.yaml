# Behind "konsil predict": applies a saved recogniser to new rows.
format: 1

plan:
  name: predict-recognition
  title: Classes from a saved recogniser
  about: Names the class of each row with a confidence and a reason, or declines and says why.
  conclusions: [prediction, confidence, runner_up, status, reason]

parameters:
  similar_named:
    value: 3
    about: Similar known samples that a reason names
    source: &own Konsil's own default
  deciding_named:
    value: 3
    about: Deciding features that a reason names
    source: *own
  many_outside:
    value: 0.2
    about: If over this share of the rows are unlike the known samples, the whole file is in doubt
    source: *own
  fewest_for_share:
    value: 10
    about: Fewest rows for that share to count
    source: *own

variables:
  model_text:
    type: text
    question: What does the file model.yaml say?
  model_file:
    type: text
    question: What is the model's file called?
    recommend: model.yaml

  min_confidence:
    type: number
    range: [0, 1]
    none: As saved with the recogniser
    question: Below which confidence should Konsil decline to name a class?
  max_novelty:
    type: number
    range: [0, 1e300]
    none: As saved with the recogniser
    question: How many usual distances may a sample lie from the nearest known one?

  saved:
    about: Reading the recogniser
    run: recognition.read_model
    with: {text: model_text, file: model_file}

  predicted:
    about: Classifying each row
    run: recognition.predict
    with:
      model: saved
      data: data
      min_confidence: min_confidence
      max_novelty: max_novelty
      similar: similar_named
      deciding: deciding_named

  prediction:
    formula: predicted.prediction
  confidence:
    formula: predicted.confidence
  runner_up:
    formula: predicted.runner_up
  status:
    formula: predicted.status
  reason:
    formula: predicted.reason

rules:
  - id: outside
    check: Samples unlike the known ones
    when: status == 'outside'
    caution: "{reason}"
    passed: Every sample is like some known one.

  - id: many-outside
    check: Samples unlike the known ones
    when: count(known(status)) >= fewest_for_share and count(status == 'outside') > many_outside * count(known(status))
    caution: So many samples are unlike the known ones that the classes of the others are in doubt too.
    advice: Check that the units and the methods of measuring are those of the training samples.

  - id: unsure
    check: Samples in doubt
    when: any(status in ['unsure', 'tie'])
    note: For {count(status in ['unsure', 'tie']):row|rows}, the recogniser is not sure enough to name a class.

  - id: empty-column
    check: Values that were not used
    when: count(predicted.empty_columns) > 0
    caution: No row has a usable {predicted.empty_columns}. The accuracy and the confidence may be lower than stated.

  - id: unreadable
    check: Values that were not used
    when: count(predicted.unreadable) > 0
    caution: The cell of {predicted.unreadable} is not a number, so it counts as empty.

  - id: limits
    check: Values below or above a limit
    when: count(predicted.bounded) > 0
    note: The cell of {predicted.bounded} gives only a limit. It counts as a usual value beyond that limit.

  - id: unseen
    check: Values that were not used
    when: count(predicted.unseen) > 0
    caution: No known sample has this {predicted.unseen}, so it was not used.

stages:
  - id: predicting
    title: The classes
    needs_data: true
    goals: [status]

report:
  headline: >-
    Konsil named the {saved.label} of {count(status == 'decided')} of the {count(known(status)):row|rows}. In its test,
    this recogniser was right {saved.balanced_accuracy:.0%} of the time.
