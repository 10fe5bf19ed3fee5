# The stages of building a regression model, after Draper and Smith (1981).
# The thresholds are in thresholds.yaml. Each other file holds the questions and rules of one topic.
format: 1

plan:
  name: model-building
  too_small: [P5-rows, P5-units]
  title: Building a regression model
  about: Finds an equation that describes or predicts one measured quantity from others, and tests it.
  conclusions:
    - selected_terms
    - predictors
    - equation
    - model_type
    - response_scale
    - r_squared
    - q_squared
    - error_on_new_data
  model: saved_model

stages:
  - id: problem
    title: The problem
    about: What is wanted, and whether the table can give it.
    goals:
      - response
      - columns
      - purpose
      - problem_statement
      - data_origin
      - known_form
      - candidates
      - categories
      - forced
      - squares
      - interactions
      - levers
      - model_type
    checkpoint:
      id: feasibility
      source: Draper and Smith (1981)
      question: Can the problem be solved with what you have?
      help: Go on if the response and the predictors are the right ones, and can be measured.
      show: [problem_form, gap_table]
      options:
        go_on:
          text: Yes, go on
        redefine:
          text: Not as it stands; state the problem again
          return_to: problem
          ask_again: [response, purpose, problem_statement, candidates]
        stop:
          text: No, stop here
          stop: true

  - id: planning
    title: Planning
    about: A first look at the data, and the goal of the project.
    goals: [P7, P8, P9, P6, U3, error_goal, owner, timetable, budget]
    checkpoint:
      id: approval
      source: Draper and Smith (1981)
      question: Is the project approved?
      help: This is the last cheap moment to stop. The next stage chooses the equation.
      show: [correlation_plot, vif_plot, project_form]
      options:
        go_on:
          text: Yes, develop the model
        revise:
          text: Not yet; revise the predictors and the goal
          return_to: problem
          ask_again: [candidates, squares, interactions, error_goal, timetable, budget]
        stop:
          text: No, stop here
          stop: true

  - id: development
    title: Development
    about: Check the data, choose the scales and the terms, and measure the error on new data.
    needs_data: true
    goals: [D1, D2, D2-distrust, time_column, change, D5, D5-predictors, D5-square, D5-kept, selected_terms, S12-choice]
    checkpoint:
      id: goals
      source: Draper and Smith (1981)
      question: >-
        With {terms_in_words}, the typical error on new data is {error_on_new_data:.3g}. Is the goal met?
      help: You can repeat the development with other predictors, squares or interactions. Each repeat is a new round.
      show: [error_table, held_out_plot, chosen_plot]
      recommend:
        formula: "'add_variable' if addition_helps and round_number < unattended_rounds else 'go_on'"
      because: >-
        {'The variable that you proposed helps, so it deserves a round of its own.'
        if addition_helps and round_number < unattended_rounds
        else 'A blocker stands.' if blocked else 'Nothing stands in the way.'}
      options:
        go_on:
          text: Yes, validate this model
        add_variable:
          text: Start a new round with {proposed_variable} among the predictors
          when: known(proposed_variable)
          return_to: development
          with:
            candidates:
              formula: candidates + [proposed_variable]
          ask_again: [proposed_variable, change, selected_terms]
        repeat:
          text: No, repeat the development
          return_to: development
          ask_again: &development_questions
            [candidates, forced, squares, interactions, error_goal, change, selected_terms, proposed_variable, sensible]
        stop:
          text: No, stop here
          stop: true

  - id: validation
    title: Validation
    about: Does the equation hold elsewhere, and does it make sense?
    needs_data: true
    goals: [expected_sign, V9, V9-weak, group_column, sensible, review_months]
    checkpoint:
      id: acceptance
      source: Draper and Smith (1981)
      question: Do you accept the model with {terms_in_words}, and its typical error of {error_on_new_data:.3g}?
      help: An accepted model is saved as model.yaml. It can then predict new rows, and be checked against new observations.
      show: [equation_text, group_table]
      recommend:
        formula: "'return' if blocked and doubted and round_number < unattended_rounds else 'accept'"
      because: >-
        {'The equation goes against what you know, and other predictors may mend that.'
        if blocked and doubted and round_number < unattended_rounds
        else 'A blocker stands.' if blocked else 'Nothing stands in the way.'}
      options:
        accept:
          text: Yes, accept it and save it
        add_group:
          text: Start a new round with {group_column} as a category among the predictors
          when: surely(fired('V2')) and surely(group_column in usable_columns and not (by_periods or group_is_term))
          return_to: development
          with:
            candidates:
              formula: candidates + [group_column]
            categories:
              formula: categories + [group_column]
            forced:
              formula: forced + [group_column]
          ask_again: [change, selected_terms, sensible]
        return:
          text: No, return to the development
          return_to: development
          ask_again: *development_questions
        stop:
          text: No, stop here
          stop: true
