# Behind "konsil monitor": a control chart of a saved model's errors on new observations.
format: 1

plan:
  name: monitor
  title: Monitoring a saved model
  about: Charts the errors on new observations, and says when to fit the model again.
  extends: predict-regression
  conclusions: [advice, signal, rows_charted, limit, rows_beyond_limit, rows_ending_run, error, signal_kind]

parameters:
  tail:
    value: 0.00135
    about: The chance that a sound model passes one of the limits
    source: Konsil's own default
  run_length:
    value: 8
    about: This many errors in a row on one side are a signal
    source: Western Electric (1956)
  gross_error:
    value: 2
    about: An error of this many times the limit is never put down to chance
    source: Konsil's own default
  long_chart:
    value: 1
    about: A chart is long when chance alone would give this many signals
    source: Konsil's own default
  significance:
    value: 0.05
    about: On a long chart, signals are too many when chance gives as many less often than this
    source: Konsil's own default

variables:
  table:
    run: table.describe
    with: {data: data}

  time_column:
    type: column
    none: The order of the rows
    question: Which column gives the order in time?
    recommend:
      formula: best(table.columns.name, by=missing, where=kind == 'date')

  chart:
    about: Each new error, divided by the spread that the model expects for that row (M1)
    run: regression.control_chart
    with: {equation: saved.equation, data: data, tail: tail, time: time_column}

  predicted:
    formula: chart.predictions
  error:
    formula: chart.error
  limit:
    formula: chart.limit
  rows_charted:
    formula: count(known(error))

  signal_kind:
    choices: [none, beyond_limit, run]
    formula: "'beyond_limit' if abs(error) > limit else 'run' if chart.run >= run_length else 'none'"

  rows_beyond_limit:
    formula: list(chart.row, where=surely(abs(error) > limit))
  rows_ending_run:
    formula: list(chart.row, where=chart.run == run_length)

  signals:
    formula: count(rows_beyond_limit) + count(rows_ending_run)
  signal:
    formula: signals > 0

  by_chance:
    about: The number of signals that a sound model would give on a chart this long
    formula: rows_charted * 2 * tail + max(rows_charted - run_length + 2, 0) / 2 ** run_length

  chance:
    run: regression.chance_of_signals
    with: {signals: signals, expected: by_chance}

  advice:
    about: What to do with the model
    choices:
      keep: The model still fits. Keep using it
      review: The errors look well, but the review date has passed. Build the model again with recent data
      look: There are signals, but no more than chance gives on a chart this long. Look at those rows, and keep the model
      refit: The chart gives a signal. Look for the cause. Unless the data are at fault, build the model again
    otherwise: keep

rules:
  - id: not-predicted
    when: not known(error)
    check: Rows left off the chart
    passed: Every row is on the chart.

  - id: nothing-to-chart
    when: rows_charted == 0
    blocker: No row can be charted, so nothing can be said about the model.
    advice: Each row needs the observed {saved.response} and all the predictors.

  - id: M2
    about: The chart signals, so the model should be built again.
    source: Western Electric (1956)
    priority: 2
    when: signal and (by_chance < long_chart or chance < significance or any(surely(abs(error) > gross_error * limit)))
    then:
      advice: refit

  - id: M3-review
    about: The review date has passed.
    priority: 1
    when: fired('M3')
    then:
      advice: review

  - id: M2-chance
    about: A long chart gives some signals by chance alone.
    when: signal
    then:
      advice: look

  - id: M1
    check: Large errors
    when: count(rows_beyond_limit) > 0
    caution: "These rows have an error beyond the limits of the chart: {rows_beyond_limit}."
    passed: Every error lies inside the limits.

  - id: M2-run
    check: Drift
    source: Western Electric (1956)
    when: count(rows_ending_run) > 0
    caution: "The model erred on the same side {run_length} times in a row, up to these rows: {rows_ending_run}."
    passed: The errors do not stay on one side.

report:
  headline: "{advice:text}."
  summary: [control_chart]

displays:
  control_chart:
    title: Control chart of {saved.response}
    text: Each point is observed less predicted, in units of the expected spread. The outer lines are the limits.
    plot: line
    x: chart.position
    y: error
    label: row {chart.row:.0f}
    highlight: surely(signal_kind != 'none')
    x_title: Observation, in order of {first(time_column, 'the rows')}
    y_title: Standardised error
    y_lines: [limit, "0", -limit]
