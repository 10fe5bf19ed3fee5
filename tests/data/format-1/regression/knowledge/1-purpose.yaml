# What the model is for, and what type of model that calls for.
variables:
  response:
    type: column
    essential: true
    question: Which quantity do you want to explain or predict?
    help: This is the response. It must be a measured number, such as a yield or a concentration.
    why: Everything else in the table is judged by what it tells about the response.

  purpose:
    essential: true
    alternatives: []
    question: What will you use the model for?
    choices:
      prediction: Predict new cases that are like those in the data
      description: Sum up this data as closely as possible
      extrapolation: Predict outside the range of the data
      estimation: Measure how strongly each predictor counts
      control: Steer the response by setting the predictors
      understanding: Learn which predictors matter
    recommend: prediction
    because: Prediction is the most common purpose, and it asks the least of the data.
    why: The purpose decides how freely Konsil may leave predictors out, and which faults matter most.
    source: Hocking (1976)

  problem_statement:
    type: text
    none: Leave it blank
    question: In one sentence, what do you want to find out?
    why: It goes into the record, so that a later reader knows what the model was built for.
    source: Draper and Smith (1981)

  data_origin:
    alternatives: []
    question: How did the data come about?
    choices:
      unplanned: The predictors were observed as they happened to be
      experiment: The predictors were set by plan, and given to the units at random
    recommend: unplanned
    because: This is the careful assumption. Only an experiment can show a cause.
    why: In unplanned data, something that nobody measured can lie behind any relation.

  known_form:
    alternatives: []
    question: Does theory already give the form of the equation?
    choices:
      "no": The form must come from the data
      linear: Yes, it is a sum of the predictors, each times a constant
      nonlinear: Yes, and it has another form, such as a growth curve
    recommend: "no"
    because: The true form is seldom known in field data.
    why: If the form is known, Konsil fits it as it is, and drops no term.

  levers:
    type: columns
    among: candidates
    ask_if: purpose == 'control'
    optional: true
    question: Which predictors can you set yourself?
    help: These are your levers. The other predictors only adjust for the conditions.
    why: A model can steer only through what you are able to change.

  steering:
    about: The levers, which a model for control must keep
    formula: first(levers, []) if purpose == 'control' else []

  clear_columns:
    about: The predictors with a coefficient that is clearly not 0
    run: regression.columns_behind
    with:
      design: design
      terms: list(estimates.term, where=surely(p < significance))

  model_type:
    about: The type of model
    choices:
      functional: It follows a known law
      control: It shows what happens when you set the levers
      predictive: It forecasts and screens variables, and no more

  drops_freely:
    about: Whether the purpose allows terms to be dropped freely
    source: Hocking (1976)
    formula: purpose in ['prediction', 'understanding']

rules:
  - id: T1
    about: The true form is known, so the model is functional.
    priority: 2
    when: known_form != 'no'
    then:
      model_type: functional

  - id: T2
    about: The aim is control and the data come from an experiment, so the model is a control model.
    priority: 1
    when: purpose == 'control' and data_origin == 'experiment'
    then:
      model_type: control

  - id: T4
    about: No other type fits, so the model is predictive.
    then:
      model_type: predictive

  - id: T1-approximate
    stage: problem
    check: Form of the equation
    only_if: known_form == 'nonlinear'
    caution: The true form is not a simple sum of terms. A regression can only come close to it, inside the range of the data.

  - id: T2-levers
    stage: problem
    check: Levers
    only_if: purpose == 'control'
    when: count(candidates - levers) > 0
    note: You can set {levers}. The model uses {candidates - levers} only to adjust for the conditions.
    passed: You can set every predictor.

  - id: T2-weak
    stage: validation
    check: Effect of the levers
    only_if: count(steering) > 0 and not model.exact
    when: count(steering - clear_columns) > 0
    caution: >-
      The data show no clear effect of {steering - clear_columns}. The model keeps every lever, but setting such a one
      may not change {response}.
    advice: Try it over a wider range, or collect more rows.
    passed: Each lever has a clear effect.

  - id: T3
    stage: problem
    check: Use for control
    only_if: purpose == 'control' and data_origin == 'unplanned'
    caution: >-
      These data are not from an experiment, so do not steer by this model. Changing a predictor may not change
      {response}. Konsil goes on with a predictive model.
    advice: Run an experiment if you can.

  - id: T9
    stage: problem
    check: Use for control
    source: Hocking (1976)
    only_if: purpose == 'control'
    note: Each lever must be a true cause of {response}. Only an experiment can show that.

  - id: T6
    stage: problem
    check: Where the model holds
    source: Hocking (1976)
    only_if: purpose == 'prediction'
    note: Predictions hold only for cases like those in the data, and only while conditions stay the same.

  - id: T7
    stage: problem
    check: Where the model holds
    source: Hocking (1976)
    only_if: purpose == 'extrapolation'
    caution: Outside the data, Konsil can only assume that the relation goes on in the same way.
    advice: Check the model against new observations regularly.

  - id: T8
    stage: problem
    check: Dropping terms
    source: Hocking (1976)
    only_if: purpose in ['estimation', 'control']
    note: Konsil will drop few terms. Leaving out a real one would distort the coefficients of those related to it.

  - id: T10
    stage: development
    check: Understanding
    source: Hocking (1976)
    only_if: purpose == 'understanding'
    note: >-
      Other sets of terms may fit as well. The report shows them, and how often each term was chosen. Prefer the
      form that makes sense in your field.

  - id: T11
    stage: validation
    check: Cause and effect
    only_if: data_origin == 'unplanned'
    note: The equation shows what goes together with {response}. It does not show what causes it.
