# Behind "konsil typology": one search, judged by the rules of the plan typology. "None found" is an answer here.
format: 1

plan:
  name: typology-step
  title: Types of object
  about: Finds the most informative types, and tests them against chance.
  extends: typology
  model: null
  conclusions:
    - found
    - proven
    - convincing
    - p_value
    - number_of_types
    - criterion
    - search
    - typology
    - compared

parameters:
  time_limit:
    type: number
    value: null
    unit: seconds
    about: Most time for the search
    source: the user's choice

variables:
  search:
    with:
      time_limit: time_limit
  compared:
    formula: comparison if compares else unknown

rules:
  - id: no-room
    caution: "{no_room_text}"
  - id: none-found
    caution: "{none_found_text}"
  - id: not-convincing
    caution: "{by_chance_text}"
  - id: not-proven
    advice: To search longer, give --time-limit. To repeat this very search, give --work-limit {search.work:.0f}.

stages:
  - id: search
    checkpoint: null
  - id: review
    checkpoint: null

report:
  summary: [comparison_table, matrix, type_table, border_form]
  sections:
    - {id: stopped-at, remove: true}
    - {id: chance, show: [chance_text, chance_plot, score_form]}
