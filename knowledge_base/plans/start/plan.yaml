# Finds out what the user wants to learn, and passes the case on. 1-table.yaml guesses what the table is for.
format: 1

plan:
  name: start
  title: Finding the right plan
  about: Looks at your table, asks what you want to learn, and hands over to the plan for that.
  conclusions: [goal]

choices:
  goals:
    quantity: Explain or predict a measured quantity, such as a yield
    classes: Recognise a sample's class, from samples of known class
    soil: Rate soil tests, and get doses of lime and fertiliser
    links: Find which categories go together, like smoking and illness
    types: Sort objects into types, such as graves by their finds
    other: None of these

next:
  quantity:
    plan: model-building
    when: goal == 'quantity'
  classes:
    plan: recognition
    when: goal == 'classes'
  soil:
    plan: soil-fertility
    when: goal == 'soil'
  links:
    plan: associations
    when: goal == 'links'
  types:
    plan: typology
    when: goal == 'types'

variables:
  has_file:
    type: boolean
    essential: true
    question: Do you have your data in a file?
    help: Konsil reads CSV, Excel, ODS and Parquet. The file needs a row of column names.
    why: With the table at hand, Konsil can recommend a way to go on.
    ask_if: not known(data)
    recommend: {formula: known(data)}
    because: You named no file. Without one, Konsil can plan a study, or rate one soil sample that you type in.

  goal:
    choices: goals
    essential: true
    question: What do you want to learn?
    help: >-
      A quantity is a number that you measure. A class is a name that someone gives, such as a soil type.
      Choose "classes" if you know the groups already, and "types" if Konsil should find them.
    why: Each goal has its own plan, with its own questions and checks.
    show: [first_look]
    ask_if: not (known(response) or known(label))
    recommend: {formula: "goal_for[pattern].goal"}
    because: "{pattern:text}"

  # These two belong to the plans that follow. They are never asked here, but one that is given shows the goal.
  response:
    type: text
    question: Which quantity do you want to explain or predict?
    ask_if: "false"
    optional: true
  label:
    type: text
    question: Which column holds the class that you want to recognise?
    ask_if: "false"
    optional: true

rules:
  - id: table-read
    stage: file
    only_if: known(data)
    note: The table has {table_size.rows:row|rows} and {count(list(columns.name)):column|columns}.

  - id: no-quantity
    only_if: known(data) and goal == 'quantity'
    when: not any(columns.kind == 'number')
    caution: The table has no column of numbers, so there may be no quantity to explain.
    advice: Check how the file was read.

  - id: no-categories
    only_if: known(data) and goal == 'links'
    when: count(categories) < 2
    note: The table has few categories. Konsil can cut numbers into groups, but that loses detail.

  - id: no-soil-tests
    only_if: known(data) and goal == 'soil'
    when: soil_test_count == 0
    note: No column name looks like a soil test. In the next step you can say which column holds which test.

stages:
  - id: file
    title: Your data
    when: has_file
    needs_data: true

  - id: aim
    title: Your question
    goals: [response, label, goal]

displays:
  first_look:
    title: What Konsil sees in the table
    when: known(data)
    headings: [Kind of column, Number, Such as]
    lines:
      - when: any(columns.is_measurement)
        cells:
          - Many different numbers
          - "{count(columns.is_measurement)}"
          - "{list(columns.name, where=is_measurement, limit=named):, }"
      - when: any(columns.is_few_valued)
        cells:
          - A few values
          - "{count(columns.is_few_valued)}"
          - "{list(columns.name, where=is_few_valued, limit=named):, }"
      - when: any(columns.is_two_valued)
        cells:
          - Two values
          - "{count(columns.is_two_valued)}"
          - "{list(columns.name, where=is_two_valued, limit=named):, }"
      - when: any(columns.is_name)
        cells:
          - Names or codes
          - "{count(columns.is_name)}"
          - "{list(columns.name, where=is_name, limit=named):, }"
      - when: any(columns.is_count)
        cells:
          - Counts of cases
          - "{count(columns.is_count)}"
          - "{list(columns.name, where=is_count, limit=named):, }"

report:
  headline: >-
    {'Konsil has no plan for that. It does not handle time series, survival times or maps.'
    if goal == 'other' else 'Konsil goes on with the plan for this goal.'}
