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
  chance_limit:
    value: 0.015
    about: Large errors or a bias are more than chance if a sound model gives as much less often than this, on a chart this long
    source: Konsil's own default
  run_chance_limit:
    value: 0.03
    about: The same for the longest run. Together the two limits condemn about one sound model in twenty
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

  errors_too_large:
    about: Whether the largest error, or the number beyond the limits, is more than chance
    formula: count(rows_beyond_limit) > 0 and min(chart.chances.largest_error, chart.chances.count_beyond) < chance_limit

  drifts:
    about: Whether the longest run is more than chance. Without an order in time, a run may only show how the rows were sorted
    formula: count(rows_ending_run) > 0 and known(time_column) and chart.chances.longest_run < run_chance_limit

  is_biased:
    about: Whether the errors are too far from 0 on average
    formula: chart.chances.mean_error < chance_limit

  advice:
    about: What to do with the model
    choices:
      keep: The model still fits. Keep using it
      review: The errors look well, but the review date has passed. Build the model again with recent data
      look: There are signals, but chance or the order of the rows can explain them. Look at those rows, and keep the model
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
    about: The chart signals more than chance explains, so the model should be built again.
    source: Western Electric (1956)
    priority: 2
    when: signal and (errors_too_large or drifts or is_biased)
    then:
      advice: refit

  - id: M3-review
    about: The review date has passed.
    priority: 1
    when: fired('M3')
    then:
      advice: review

  - id: M2-chance
    about: A sound model gives some signals by chance alone, and more on a long chart.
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

  - id: M2-bias
    check: Drift
    only_if: signal and is_biased
    caution: On average the model predicts too {'low' if mean(error, where=known(error)) > 0 else 'high'} (p {chart.chances.mean_error:p}).

  - id: M2-order
    check: Drift
    only_if: count(rows_ending_run) > 0 and not known(time_column)
    note: The table has no dates, so a run may only show how its rows were sorted.
    advice: If a column gives the order in time, name it with --set time_column=COLUMN.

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
