# What an editor shows for each key of a plan. "any" holds those that mean the same everywhere.
any:
  about: What this is, in a sentence
  source: Where this comes from. If it is your own, say whose it is
  unit: The unit, such as mg/kg
  id: The name in the log and the report. An extending plan finds this item by it
  title: The heading
  type: What kind of value this is, or the name of a list under "choices"
  choices: 'The allowed values in order, as [a, b] or as "a: meaning" lines, or the name of such a list'
  when: A condition, such as ph < 5.5 and texture == 'clay'
  remove: In an extending plan, true takes this item out
  before: In an extending plan, the id of the item that this one goes before
  question: The question, in plain words
  help: What "help" shows
  why: Why this is asked
  recommend: "The recommended answer, or {formula: ...} to work it out"
  because: The reason for the recommendation
  essential: Whether the quick pass asks it too
  show: The displays to show
  for_each: A table or a list. This is repeated for each of its rows

Document:
  format: The version of the knowledge language. Write 1
  plan: The name of the plan, and what it concludes
  choices: Named lists of allowed values
  units: How units are spelt, and how they convert
  parameters: The thresholds, each with its source
  tables: Band tables and tables of rows
  variables: The values that the plan asks for, reads or works out
  rules: Rules conclude values and raise findings
  stages: The steps of a consultation, in order
  displays: The paragraphs, tables and plots of questions and reports
  report: What the report shows
  next: The plans that may take the case over. The first whose condition holds does

Header:
  name: A short name, such as our-soils
  extends: The plan that this one changes. A built-in name, or a path from this folder
  conclusions: The variables that a case concludes
  identifier: The variable that names a sample
  table: The variable that holds the table, if it is prepared first
  model: The variable that is saved as model.yaml
  max_rounds: After this many rounds, no return is offered

Parameter:
  value: The threshold itself. Write decimals with a point
  range: The lowest and the highest value that an expert might choose, such as [5, 20]

Table:
  bands: A chain such as low < 8 <= medium <= 25 < high. The <= says which band owns an edge
  keys: The columns by which a row is found
  fallback: The value of a key to try where there is no row
  columns: The name and type of each column
  rows: The rows. In an extending plan, a row changes the one with the same key

Variable:
  range: The lowest and the highest possible value. Any other is taken for a slip
  formula: An expression that works the value out
  first: Formulas, of which the first known one counts
  message: A text with values in braces
  headers: The headers under which a table may hold this
  column: An expression for the name of the column that holds this
  run: The action that works this out
  consult: The plan that works this out
  with: The inputs of the action or the plan
  file: A file in the folder "files" beside the plan
  otherwise: The value when no rule holds
  columns: More columns for this table, each a formula
  optional: Whether "I don't know" is an answer
  none: Another wording for "I don't know"
  among: A list of the allowed names
  ask_if: If this is not true, the recommendation is taken without asking
  needs_reason: Whether departing from the recommendation needs a reason
  default: The answer in "konsil assess", if it is not the recommendation

Rule:
  then: The values that the rule proposes
  priority: Where several rules hold, the highest decides. The default is 0
  note: A finding that only informs
  caution: A finding that warns
  blocker: A finding that halts the case until an expert overrules it
  advice: What to do about the finding
  check: The rule's line on the report card
  passed: What that line says when the rule does not fire
  only_if: If this is false, the rule does not apply
  stage: The stage in which the rule is checked

Stage:
  goals: The variables and rules that this stage settles, in order
  needs_data: Whether the case waits here for a table
  checkpoint: The question that ends the stage

Option:
  text: The answer, as the user sees it
  stop: Whether this ends the case
  return_to: The stage at which a new round starts
  ask_again: The questions to ask anew in that round
  with: The values to set for that round

Display:
  text: A paragraph, with values in braces
  over: The table along which the display runs
  cells: Each heading with its cell
  plot: The kind of plot, such as scatter or bars

Report:
  headline: The result in a sentence or two
  summary: The displays under the headline
  sections: The further parts of the report
  cards: A printable card for each sample

Referral:
  plan: A built-in name, or a path from this file's folder
