# Which categorical columns are directly linked? Graphical log-linear models, after Edwards (2000).
# The thresholds are in thresholds.yaml. Each other file holds the questions and rules of one stage.
format: 1

plan:
  name: associations
  too_small: [too-few-cases]
  title: Which factors are really related
  about: Finds which categorical columns are directly linked, and which only through others.
  conclusions: [edges, fragile_edges, cliques, factorisation, deviance, df, p_value]
  model: model

stages:
  - id: table
    title: The table
    about: What a row stands for, and which columns to study.
    needs_data: true
    goals: [count_column, independent_cases, columns]

  - id: categories
    title: The categories
    about: Groups for numbers, rare levels, and empty cells.
    goals: [cut, merged, gaps, study]
    checkpoint:
      id: categories_right
      question: Are these the right categories?
      help: Every result depends on how the cases are grouped. Levels that mean the same should be one level.
      show: [category_table]
      options:
        go_on:
          text: Yes, go on
        change:
          text: No, choose the columns and groups again
          return_to: table
          ask_again: [columns, cut_points, merges, gaps]
        stop:
          text: No, stop here
          stop: true

  - id: design
    title: What you know already
    about: The sampling, and links that are certain or ruled out.
    goals: [fixed_totals, outcome, by_expert, forbidden, empty_cell]

  - id: search
    title: The search
    about: One link at a time is tested, and then kept or dropped.
    goals: [direction, criterion, test, search]
    checkpoint:
      id: steps_right
      source: Edwards (2000)
      question: The search ends with {count(search.edges):link|links}. Do you agree with its steps?
      help: To overrule a step, require the link that was removed, or forbid the one that was added. Konsil then searches again.
      show: [found_graph, step_table, no_steps]
      options:
        go_on:
          text: Yes, check this graph
        overrule:
          text: No, require or forbid some links
          return_to: design
          ask_again: [required_links, forbidden_links]
        search_again:
          text: No, search in another way
          return_to: search
          ask_again: [direction, criterion, test]
        stop:
          text: No, stop here
          stop: true

  - id: checks
    title: The checks
    about: Does the graph fit, how strong is each link, and how firm?
    goals: [added, removed, edges]
    checkpoint:
      id: acceptance
      question: Do you accept the graph with {count(edges):link|links}?
      help: An accepted graph is saved as model.yaml, with the counts that define it.
      show: [graph, link_table]
      options:
        accept:
          text: Yes, accept it
        use_bic:
          text: Search again with BIC, which keeps only the larger links
          when: criterion == 'test'
          return_to: search
          with:
            criterion: bic
          ask_again: [added_links, removed_links]
        use_exact:
          text: Search again with exact tests
          when: criterion == 'test' and test != 'exact' and study.whole
          return_to: search
          with:
            test: exact
          ask_again: [added_links, removed_links]
        amend:
          text: No, add or remove some links
          return_to: checks
          ask_again: [added_links, removed_links]
        stop:
          text: No, stop here
          stop: true

  - id: reading
    title: Reading the graph
    about: Your own questions, and what the graph cannot tell.
    goals: [asked_first, asked_second, asked_given, smaller_table]
