# Behind "konsil predict": applies a saved model to new rows.
format: 1

plan:
  name: predict-regression
  title: Predictions from a saved model
  about: Predicts each row, with an interval, and flags the rows that the model was not made for.
  conclusions: [prediction, lower, upper, flag, flag_reason]

parameters:
  confidence:
    value: 0.95
    about: Level of the prediction intervals
    source: Konsil's own default

variables:
  model_text:
    type: text
    question: What does the file model.yaml say?
  model_file:
    type: text
    question: What is the model's file called?
    recommend: model.yaml

  saved:
    about: Reading the model
    run: regression.read_model
    with: {text: model_text, file: model_file}

  predicted:
    about: Predicting each row
    run: regression.predict
    with: {equation: saved.equation, data: data, level: confidence}

  prediction:
    formula: predicted.prediction
  lower:
    formula: predicted.lower
  upper:
    formula: predicted.upper

  flag:
    about: Why a row's prediction needs care
    choices:
      ok: The row is like those in the data
      outside_range: A value lies outside its range in the data
      hidden_extrapolation: Each value is in range, but the data held no such combination
      negative: The prediction is negative, and the response never was
      not_predicted: The row cannot be predicted
    otherwise: ok

  flag_reason:
    about: The columns that are out of range, or what is wrong with the row
    formula: first([predicted.reason], predicted.outside)

rules:
  - id: not-predicted
    priority: 3
    when: not known(prediction)
    then:
      flag: not_predicted
    check: Rows with no prediction
    caution: "{predicted.reason}"
    passed: Every row has a prediction.

  - id: M4-range
    about: A value outside its range makes the prediction an extrapolation.
    priority: 2
    when: known(prediction) and count(predicted.outside) > 0
    then:
      flag: outside_range
    check: Rows outside the data
    caution: "The model was not made for such values of: {predicted.outside}."
    passed: Every value lies inside its range in the data.

  - id: M4-negative
    about: A response that was never negative in the data probably cannot be.
    priority: 1
    when: surely(prediction < 0) and saved.lowest_response >= 0
    then:
      flag: negative
    check: Impossible predictions
    caution: The prediction is negative, but {saved.response} never was in the data. Read it as near 0.

  - id: M4
    about: A leverage above the largest in the data marks an unusual combination, even of usual values.
    source: Konsil's own default
    when: known(prediction) and predicted.high_leverage and count(predicted.outside) == 0
    then:
      flag: hidden_extrapolation
    check: Unusual combinations
    caution: Each value is in range, but the data held no such combination. The prediction is an extrapolation.
    passed: No row has an unusual combination of values.

  - id: M3
    check: Review date
    when: today > saved.review_by
    caution: The model was due for review on {saved.review_by}. New effects can be slow to show.
    advice: Build the model again with recent data, even if its errors look well.
    passed: The model is due for review on {saved.review_by}.

stages:
  - id: predicting
    title: The predictions
    needs_data: true
    goals: [flag]

report:
  headline: >-
    Rows with a prediction of {saved.response}: {count(known(prediction))}. Of these, outside the data that the model was
    built on: {count(flag in ['outside_range', 'hidden_extrapolation'])}.
