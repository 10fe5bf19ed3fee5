# What the graph says, and what it cannot say.
variables:
  model:
    about: Working out what the graph says
    run: loglinear.model
    with: {search: search, edges: edges}

  cliques:
    about: The largest groups in which all columns are linked with each other
    formula: model.cliques

  factorisation:
    about: The joint probability as a product
    formula: model.factorisation

  drawing:
    about: Drawing the graph
    run: loglinear.draw
    with: {model: model, links: links}

  outcome_links:
    about: The columns that are directly linked with the outcome
    formula: list(links.first, where=second == outcome)

  asked_first:
    type: columns
    among: used_columns
    question: Do you want to ask "Is A independent of B, given C?" Then name the columns for A.
    show: [graph]
    help: For example, is smoking independent of blood pressure among people with the same kind of work?
    recommend: []
    because: The report lists the main independences anyway.

  asked_second:
    type: columns
    among: used_columns - asked_first
    ask_if: count(asked_first) > 0
    essential: true
    question: Is {asked_first} independent of which columns?
    recommend: []
    because: With none, the question is left out.

  asked_given:
    type: columns
    among: used_columns - asked_first - asked_second
    ask_if: is_asked
    essential: true
    question: Among cases that are the same in which columns?
    recommend: []
    because: With none, the question is about all cases together.

  is_asked:
    about: Whether you asked a question about independence
    formula: count(asked_first) > 0 and count(asked_second) > 0

  given_shown:
    about: The columns that your question holds fixed
    formula: asked_given if count(asked_given) > 0 else unknown

  reply:
    about: Answering your question
    run: loglinear.ask
    with: {search: search, model: model, first: asked_first, second: asked_second, given: asked_given}

  smaller_table:
    type: columns
    among: used_columns
    question: Do you want to publish a table of only some columns? Which?
    show: [graph]
    recommend: []
    because: Konsil checks a smaller table only if you need one.
    why: Adding up over a column can create a link between others, or turn one around.

  collapsed:
    about: Adding up the smaller table
    run: loglinear.collapse
    with: {model: model, onto: smaller_table}

  turned_links:
    about: The links whose direction the smaller table may turn around
    formula: >-
      list(links.name, where=is_reversed and first in smaller_table and second in smaller_table
      and count(given - smaller_table) > 0)

rules:
  - id: outcome-links
    stage: reading
    check: The outcome
    only_if: known(outcome)
    note: >-
      Directly linked with {outcome}: {outcome_links}.
      {'' if count(outcome_links) + 1 == count(study.varying) else 'No other column is seen to tell more about it.'}
    advice: To predict it for new cases, use the plan recognition.

  - id: answer-disputed
    stage: reading
    check: Your question
    only_if: is_asked
    when: reply.independent and reply.p_value <= alpha
    caution: >-
      The graph says that {asked_first} and {asked_second} are independent here, but a test of just this question
      disagrees (p {reply.p_value:p}). A link may be missing.
    passed: Your question is answered at the top of the result.

  - id: unsafe-table
    stage: reading
    check: The smaller table
    source: Asmussen and Edwards (1983)
    only_if: count(smaller_table) > 0 and (count(collapsed.obstacles) > 0 or count(turned_links) == 0)
    for_each: collapsed.obstacles
    caution: A table without {omitted} can show a false link among {neighbours}.
    advice: Put those columns into the table too, or say that its links need not be direct.
    passed: The table of {smaller_table} shows no false link, so it can stand by itself. The strength of a link may differ in it.

  - id: turned-in-table
    stage: reading
    check: The smaller table
    only_if: count(turned_links) > 0
    caution: Your smaller table may show the wrong direction for {turned_links}.
    advice: Put the columns that are held fixed for such a link into the table too.

  - id: no-cause
    stage: reading
    check: What a link means
    only_if: count(edges) > 0
    note: >-
      A link is not a cause. It can also come from a factor that is not in the table, or from comparing cases that are
      the same in a common effect of both columns.

  - id: no-proof
    stage: reading
    check: What a link means
    only_if: review.pairs > 0
    note: A missing link does not prove independence. A weak link may need more cases to show.

  - id: after-search
    stage: reading
    check: What a link means
    only_if: count(edges) > 0
    note: The same cases chose the links and tested them, so the p-values and intervals look better than they are.
