# Choosing the terms. Validation repeats all of this on parts of the data, by varying "design".
variables:
  shape:
    about: Counting the rows, the terms and their coefficients
    run: regression.shape
    with: {design: design, forced: forced + steering}

  too_few_rows:
    about: Whether there are too few rows for the full model, which is the yardstick of Cp
    formula: shape.rows - shape.coefficients < spare_rows

  too_many_terms:
    about: Whether there are too many terms to search all subsets
    formula: count(shape.terms) > most_terms_searched or shape.coefficients > most_coefficients_searched

  keeps_all_terms:
    about: Whether the purpose, or a known form, calls for all the terms
    formula: not too_few_rows and (purpose == 'description' or model_type == 'functional')

  was_searched:
    about: Whether the terms are chosen from all subsets
    formula: not (too_few_rows or keeps_all_terms or too_many_terms or shape.exact)

  search:
    about: Searching all subsets of the terms
    run: regression.best_subsets
    with:
      design: design
      keep: shape.kept
      best: subsets_kept
      by: "'coefficients'"
      work_limit: search_effort

  forward:
    about: Adding terms one at a time
    run: regression.stepwise
    with: {design: design, keep: shape.kept, direction: "'forward'", enter: enter_level, stay: stay_level}

  backward:
    about: Removing terms one at a time
    run: regression.stepwise
    with: {design: design, keep: shape.kept, direction: "'backward'", enter: enter_level, stay: stay_level}

  stepwise:
    about: Adding and removing terms one at a time
    run: regression.stepwise
    with: {design: design, keep: shape.kept, direction: "'both'", enter: enter_level, stay: stay_level}

  strict_stepwise:
    about: Stepwise selection at a level that allows for the number of terms tried
    run: regression.stepwise
    with:
      design: design
      keep: shape.kept
      direction: "'both'"
      enter: significance / count(shape.terms)
      stay: significance / count(shape.terms)
      max_terms: max(shape.rows / rows_per_term, count(shape.kept))

  search_with_stepwise:
    about: Adding the results of stepwise selection to the subsets
    run: regression.add_subsets
    with: {found: search.found, forward: forward.terms, backward: backward.terms, both: stepwise.terms}

  cp_allowance:
    about: Whether Cp may reach p, or only 2p - t
    choices:
      generous: Cp may be as large as the number of coefficients
      strict: Cp must show that the dropped terms add almost nothing

  subsets:
    about: The best subsets of each size
    formula: search.table if search.proven else search_with_stepwise
    columns:
      cp_limit: coefficients if cp_allowance == 'generous' else 2 * coefficients - (shape.coefficients - 1)
      qualifies: cp <= cp_limit + cp_rounding
      is_rival: qualifies and sbc <= min(sbc, where=qualifies) + near_tie

  leading_vif:
    about: The largest VIF in the qualified subset with the lowest SBC
    formula: best(subsets.max_vif, by=sbc, where=qualifies)

  recommended_terms:
    about: The terms that Konsil recommends
    type: list

  selected_terms:
    about: The terms of the model
    type: list
    among: shape.terms
    needs_reason: true
    alternatives: [{over: "rows(subsets, where=is_rival)", formula: terms}]
    question: Which terms should the model have?
    show: [leading_subsets, residual_plot]
    help: Prefer a set that makes sense in your field, if it fits nearly as well.
    recommend:
      formula: recommended_terms
    because: >-
      {'There are too few rows to compare all subsets, so only terms with strong evidence are taken.' if too_few_rows
      else 'For this purpose, no term is dropped.' if keeps_all_terms
      else 'Of the sets that lose nothing important, this one gives the best fit for its size.' if was_searched
      else 'These terms were found one at a time.'}
    why: The statistics can rank the equations, but only you can tell whether one makes sense.
    source: Draper and Smith (1981)

  terms_in_words:
    message: "{selected_terms if count(selected_terms) > 0 else ['no terms']}"

  picked_by_expert:
    about: Whether you chose other terms than Konsil recommended
    formula: selected_terms != recommended_terms

  full_model:
    about: Fitting all the terms
    run: regression.fit
    with: {design: design}

  full_collinearity:
    about: Measuring the overlap among all the terms
    run: regression.collinearity
    with: {fit: full_model.fit, limit: vif_limit}

  full_tests:
    about: Testing the residuals of the full model
    run: regression.residual_tests
    with: {fit: full_model.fit, data: data}

  omitted:
    about: Testing the terms that were dropped
    run: regression.compare
    with: {smaller: model.fit, larger: full_model.fit}

  selected_set:
    about: Scoring the chosen terms
    run: regression.score_subset
    with: {design: design, terms: selected_terms}

  rivals:
    about: The qualified sets that are nearly as good as the selected one, or better
    formula: rows(subsets, where=qualifies and terms != selected_terms and sbc <= best(selected_set.sbc) + near_tie, by=sbc)

  leading_sets:
    about: The best sets that qualify, and the best of all
    formula: >-
      rows(subsets, by=sbc, where=terms == selected_terms
        or (qualifies and sbc <= max(best_qualified.sbc)) or sbc <= max(best_of_all.sbc))

  best_qualified:
    about: The best sets that qualify
    formula: rows(subsets, where=qualifies, by=sbc, limit=leading_listed)

  best_of_all:
    about: The best sets, whether or not they qualify
    formula: rows(subsets, by=sbc, limit=leading_listed)

  whole_terms:
    about: The selected terms, and those that their squares and interactions are made from
    run: regression.with_parents
    with: {design: design, terms: selected_terms}

rules:
  - id: S10
    about: For prediction and understanding, a subset qualifies if Cp is at most p.
    source: Hocking (1976)
    when: drops_freely
    then:
      cp_allowance: generous

  - id: S11
    about: For estimation, control and extrapolation, a subset qualifies if Cp is at most 2p - t.
    source: Hocking (1976)
    when: not drops_freely
    then:
      cp_allowance: strict

  - id: S17
    about: There are too few rows for the full model, so the terms are chosen stepwise, at a strict level.
    priority: 5
    when: too_few_rows
    then:
      recommended_terms:
        formula: strict_stepwise.terms

  - id: T5
    about: For description, or where the form is known, the full model is kept. It fits these data best.
    source: Hocking (1976)
    priority: 4
    when: keeps_all_terms
    then:
      recommended_terms:
        formula: shape.terms

  - id: S2-exact
    about: The full model fits exactly, so only the terms that the exact fit needs are kept.
    priority: 3
    when: shape.exact
    then:
      recommended_terms:
        formula: backward.terms

  - id: S2-wide
    about: There are too many terms to search all subsets, so they are chosen stepwise.
    priority: 2
    when: too_many_terms
    then:
      recommended_terms:
        formula: strict_stepwise.terms if drops_freely else stepwise.terms

  - id: S12-vif
    about: The subset with the lowest SBC has overlapping terms, so the best rival that has none is preferred.
    priority: 1
    when: leading_vif > vif_limit and any(subsets.is_rival and subsets.max_vif <= vif_limit)
    then:
      recommended_terms:
        formula: best(subsets.terms, by=sbc, where=is_rival and max_vif <= vif_limit)

  - id: S12
    about: Of the subsets that qualify by Cp, the one with the lowest SBC is recommended.
    source: Schwarz (1978)
    then:
      recommended_terms:
        formula: best(subsets.terms, by=sbc, where=qualifies)

  - id: S12-choice
    check: Choice of terms
    when: count(selected_terms) == 0
    blocker: No term has enough evidence to be in the model.
    advice: Collect more rows, or start from fewer predictors.
    passed: >-
      The model keeps {count(selected_terms):term|terms} of {count(shape.terms)}, and explains
      {explained_share} of the variation in these rows.

  - id: P2-dropped
    stage: development
    check: Choice of terms
    only_if: count(shape.kept - selected_terms) > 0
    blocker: Your terms leave out {shape.kept - selected_terms}, which you said must stay in the model, or named as a lever.
    advice: Add what is missing to the terms, or change your earlier answer.

  - id: S2-hierarchy
    stage: development
    check: Choice of terms
    only_if: count(whole_terms - selected_terms) > 0
    caution: >-
      Your terms hold a square or an interaction, but not {whole_terms - selected_terms}, from which it is made. The
      equation then hangs on the means of these rows, which have no meaning of their own.
    advice: Add {whole_terms - selected_terms} to the terms.

  - id: S1
    stage: development
    check: Unrelated predictors
    only_if: was_searched and count(shape.terms) > 1 and all(full_collinearity.vif < orthogonal_vif)
    note: The predictors are unrelated to each other, so one fit settles each term. Dropping one hardly changes the rest.

  - id: S2
    stage: development
    check: Search of all subsets
    only_if: was_searched and count(shape.terms) > 1
    when: not search.proven
    caution: >-
      There are too many subsets to finish the search, so a better one may exist. Konsil compared the best that it
      found with the results of stepwise selection.
    advice: To search longer, set search_effort to a number over {search_effort}. Fewer squares and interactions help too.
    passed: No subset of any size fits better than those that were compared.

  - id: S2-stepwise
    stage: development
    check: Search of all subsets
    only_if: too_many_terms and not (too_few_rows or keeps_all_terms)
    caution: There are too many terms to compare all subsets. They were chosen one at a time, so a better set may exist.

  - id: S17-caution
    stage: development
    check: Search of all subsets
    only_if: too_few_rows
    caution: >-
      {shape.rows} rows are too few for {count(shape.terms):term|terms}. Konsil took only the terms with strong evidence,
      one at a time. It may have missed real ones.
    advice: Collect more rows, or start from fewer predictors.

  - id: exact-fit
    stage: development
    check: Exact fit
    only_if: model.exact
    caution: >-
      {response} follows exactly from {predictors}, with no scatter at all. It was probably worked out from them.
      No test or interval is possible.

  - id: joint-giveaway
    stage: development
    check: Predictor that gives the response away
    only_if: not model.exact and count(predictors) > 1 and surely(model.adjusted_r_squared > giveaway_r_squared)
    caution: >-
      Together, {predictors} give {response} almost exactly (R² {'over ' if r_squared > 0.9999 else ''}{min(r_squared, 0.9999):.4f}).
      That is rare in measured data. It may have been worked out from them, or one of them from it.
    advice: Make sure that each predictor is known before {response} is.

  - id: S5
    stage: development
    check: Scatter that no model removes
    source: Draper and Smith (1981)
    only_if: >-
      was_searched and shape.coefficients - 1 > many_predictors and shape.rows >= ample_rows * (shape.coefficients - 1)
    note: >-
      As terms are added, s² settles at about {mean(subsets.s2, where=rank == 1 and cp <= coefficients + cp_rounding):.3g}.
      That estimates the variance which these predictors cannot explain.

  - id: S4
    stage: development
    check: Rival models
    only_if: was_searched and count(shape.terms) > 1
    when: count(rivals) > 0
    note: >-
      {'Other sets of terms fit better than yours.' if min(rivals.sbc) < best(selected_set.sbc) - near_tie
      else 'Other sets of terms fit about as well, and the data cannot choose between them.'}
      The best of them has {best(rivals.terms)}.
    passed: No other set of terms that qualifies comes close.

  - id: S6
    stage: development
    check: Terms left out
    only_if: not (too_few_rows or shape.exact or surely(fired('S8'))) and selected_terms != shape.terms
    when: model.s > full_model.s
    note: The scatter is larger than with all the terms (s {model.s:.3g} against {full_model.s:.3g}).
    passed: Dropping {shape.terms - selected_terms} does not raise the scatter, so there is no sign of bias.

  - id: S8
    stage: development
    check: Terms left out
    source: Mallows (1973)
    only_if: picked_by_expert and not (too_few_rows or shape.exact) and selected_terms != shape.terms
    when: omitted.p < significance
    caution: >-
      The terms that you left out do matter (p {omitted.p:p}). Without them, the coefficients, the predictions and
      the scatter are biased.
    advice: Konsil recommends {recommended_terms}.

  - id: S8-spare
    stage: development
    check: Needless terms
    only_if: picked_by_expert and count(selected_terms - recommended_terms) > 0 and count(recommended_terms - selected_terms) == 0
    note: You added {selected_terms - recommended_terms}. A needless term causes no bias, but it makes the estimates less precise.

  - id: S9
    stage: development
    check: Yardstick for the choice
    only_if: was_searched and (surely(full_tests.curvature < significance) or surely(full_tests.lack_of_fit < significance))
    caution: >-
      Even the model with all the terms misses part of the pattern. Subsets are judged against it, so some may
      qualify too easily.

  - id: S15
    stage: development
    check: Optimism after selection
    source: Berk (1978)
    only_if: not keeps_all_terms and count(shape.terms) > 1 and shape.rows >= small_sample
    note: The terms were chosen on these same rows, so the intervals and p-values look somewhat better than they are.

  - id: S15-small
    stage: development
    check: Optimism after selection
    source: Berk (1978)
    only_if: not keeps_all_terms and count(shape.terms) > 1 and shape.rows < small_sample
    caution: >-
      The terms were chosen on only {shape.rows} rows. So the scatter, the intervals and the p-values look better
      than they are. Go by the error on new data.
