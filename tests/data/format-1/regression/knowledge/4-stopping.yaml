# What the other criteria and stopping rules would choose.
choices:
  criterion:
    sbc: Lowest SBC
    aic: Lowest AIC
    cp: Lowest Cp
    press: Lowest PRESS
    s2: Lowest s²
    bend: Where R² levels off
    adjusted: Where adjusted R² levels off
    forward: Forward selection
    backward: Backward elimination
    stepwise: Stepwise selection

tables:
  criteria:
    about: The criteria that are compared
    source: Rawlings (1988)
    columns:
      name: criterion
    rows:
      - name: sbc
      - name: aic
      - name: cp
      - name: press
      - name: s2
      - name: bend
      - name: adjusted
      - name: forward
      - name: backward
      - name: stepwise

variables:
  criterion_choices:
    about: What each criterion would choose
    formula: criteria
    columns:
      terms: >-
        best(subsets.terms, by=sbc) if name == 'sbc'
        else best(subsets.terms, by=aic) if name == 'aic'
        else best(subsets.terms, by=cp) if name == 'cp'
        else best(subsets.terms, by=press, where=known(press)) if name == 'press'
        else best(subsets.terms, by=s2) if name == 's2'
        else best(subsets.terms, where=rank == 1 and next_gain < small_gain) if name == 'bend'
        else best(subsets.terms, where=adjusted_r_squared >= max(adjusted_r_squared) - adjusted_margin) if name == 'adjusted'
        else forward.terms if name == 'forward'
        else backward.terms if name == 'backward'
        else stepwise.terms

rules:
  - id: S3
    stage: development
    check: Size of the model
    only_if: was_searched and count(shape.terms) > 1
    note: >-
      R² levels off with {best(criterion_choices.terms, where=name == 'bend')}. One more term adds less than
      {small_gain}.

  - id: S7
    stage: development
    check: Size of the model
    only_if: >-
      was_searched
      and best(criterion_choices.terms, where=name == 'adjusted') != best(criterion_choices.terms, where=name == 'bend')
    note: Adjusted R² levels off with {best(criterion_choices.terms, where=name == 'adjusted')}.

  - id: S13
    stage: development
    check: Other ways to choose
    only_if: was_searched and count(shape.terms) > 1
    when: stepwise.terms != selected_terms
    note: Stepwise selection would choose {stepwise.terms}. Its F values only tell it when to stop; they are not tests.
    passed: Stepwise selection chooses the same terms.

  - id: S16
    stage: development
    check: Other ways to choose
    only_if: was_searched and count(shape.terms) > 1
    when: any(surely(criterion_choices.terms != selected_terms))
    note: >-
      The same terms are chosen by {count(surely(criterion_choices.terms == selected_terms))} of {count(criteria)}
      criteria. The report lists each one's choice.
