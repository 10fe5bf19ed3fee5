# Which method is best, and does it beat guessing? Every figure here is from samples that the method had not seen.
choices:
  methods:
    committee: The mean of all three families
    potential: Near samples pull a sample towards their class
    bayes: Each class is a bell-shaped cloud
    zhuravlev: Known samples vote on small sets of features
    by_hand: Votes that a person can count, with your limits

variables:
  tuned:
    about: Testing the methods on samples that they have not seen
    run: recognition.validate
    with: {study: study, folds: folds, quantile: usual_distance}

  with_hand_rule:
    about: Testing the rule that can be checked by hand
    run: recognition.validate_by_hand
    with: {held_out: tuned, by_hand: hand_rule}

  held_out:
    about: What each method said of samples that it had not seen
    formula: with_hand_rule if method == 'by_hand' else tuned

  comparison:
    about: Comparing the methods
    run: recognition.compare
    with: {held_out: held_out, policy: policy, level: interval_level}

  families:
    about: Comparing each family with the committee
    run: recognition.compare
    with: {held_out: tuned, policy: policy, level: strict_level}

  tuned_method:
    about: The committee, unless one family is clearly better
    formula: first(best(families.name, by=-score, where=lead_low > 0), 'committee')

  method:
    about: The method of the recogniser
    type: methods
    question: Which method should the recogniser use?
    show: [family_table]
    recommend:
      formula: "'by_hand' if by_hand else tuned_method"
    because: >-
      {'You need a rule that can be checked by hand.' if by_hand
      else 'No single method is clearly better than the committee. A small lead is usually luck.'
      if tuned_method == 'committee' else 'This method is clearly better than the committee here.'}
    why: The committee takes the mean of seven recognisers, so it seldom does much worse than the best.

  result:
    about: Summing up the test
    run: recognition.performance
    with: {held_out: held_out, method: method, policy: policy, level: interval_level, names: sample}

  even_policy:
    about: Deciding with equal shares and equal costs
    run: recognition.policy
    with: {shares: "'equal'", min_confidence: 0, max_novelty: max_novelty, max_missing: max_missing, quantile: usual_distance}

  even:
    about: The test against guessing. Uneven shares or costs give up balanced accuracy on purpose, so it leaves them out.
    run: recognition.performance
    with:
      held_out: held_out
      method: method
      policy: even_policy
      level: strict_level if fired('not-compact') else interval_level

  balanced_accuracy:
    about: The share of right answers, when each class counts equally
    formula: result.balanced_accuracy
  accuracy_low:
    about: The low end of its interval
    formula: result.low
  accuracy_high:
    about: The high end of its interval
    formula: result.high
  chance:
    about: The balanced accuracy of guessing
    formula: result.chance
  accuracy:
    about: The share of right answers among all the tested samples
    formula: result.accuracy
  commonest_accuracy:
    about: The share of right answers from always naming the commonest class
    formula: result.commonest_accuracy

  overconfidence:
    about: By how much the stated confidence exceeds the share of right answers
    formula: sum(result.reliability.samples * (result.reliability.stated - result.reliability.right)) / result.tested

  doubted:
    about: The samples for which the recogniser is sure of another class
    formula: rows(result.mistakes, where=stated >= sure_mistake)

rules:
  - id: guessing
    about: If like samples do not clearly share a class, a lead over guessing needs stronger proof.
    stage: testing
    check: Better than guessing
    when: even.low <= chance
    blocker: >-
      The recogniser for {label} is not clearly better than guessing. It is right {even.balanced_accuracy:.0%} of the
      time (probably {even.low:.0%} to {even.high:.0%}), and guessing gives {chance:.0%}.
      {'Like samples do not clearly share a class either.' if fired('not-compact') else ''}
      {'These columns seemed to give the class away, and were left out:' if surely(fired('giveaway')) else ''}
      {list(alone.name, where=is_suspect and name not in features_used) if surely(fired('giveaway')) else unknown:?}
    advice: >-
      {'If they are real measurements, name them among the features. Otherwise, look' if surely(fired('giveaway'))
      else 'Look'} for better features, label more samples, or join classes that overlap.
    passed: >-
      It is right {even.balanced_accuracy:.0%} of the time (probably {even.low:.0%} to {even.high:.0%}), and guessing
      gives {chance:.0%}.

  - id: uneven
    stage: testing
    check: Your shares and costs
    only_if: not fired('guessing') and (class_shares != 'equal' or errors_differ)
    note: >-
      With your shares and costs, the recogniser is right {balanced_accuracy:.0%} of the time when each class counts
      equally. Without them it would be {even.balanced_accuracy:.0%}.

  - id: wide-interval
    stage: testing
    check: How exact the accuracy is
    only_if: not fired('guessing')
    when: accuracy_high - accuracy_low > wide_interval
    caution: The accuracy is only roughly known. It lies between {accuracy_low:.0%} and {accuracy_high:.0%}.
    advice: Label more samples, above all of the small classes.
    passed: The accuracy is known to within {100 * (accuracy_high - accuracy_low) / 2:.0f} points.

  - id: weak-class
    stage: testing
    check: Each class is recognised
    only_if: not fired('guessing')
    for_each: rows(result.recalls, by=recall, limit=samples_listed)
    when: recall < low_recall
    caution: Only {recall:.0%} of the {samples} samples of {name} were recognised. It is most often taken for {taken_for}.
    advice: Label more samples of such a class, or join it with the one that it is taken for.
    passed: At least {min(result.recalls.recall):.0%} of the samples of each tested class were recognised.

  - id: commonest
    stage: testing
    check: Against naming the commonest class
    only_if: not fired('guessing')
    when: accuracy <= commonest_accuracy
    caution: >-
      Of all samples, {accuracy:.0%} were right. Always naming {best(result.recalls.name, by=-samples)} would give
      {commonest_accuracy:.0%}, but would never find another class.
    advice: If only the number of right answers counts, set class_shares to observed.
    passed: Of all samples, {accuracy:.0%} were right. Always naming the commonest class would give {commonest_accuracy:.0%}.

  - id: overconfident
    stage: testing
    check: The confidence can be trusted
    only_if: not fired('guessing')
    when: overconfidence > most_overconfidence
    caution: The stated confidence is too high, by {100 * overconfidence:.0f} points on average.
    passed: The stated confidence is not much higher than the share of right answers.

  - id: wrong-labels
    stage: testing
    check: Labels that may be wrong
    only_if: not fired('guessing')
    when: count(doubted.row > 0) > 0
    note: >-
      For {count(doubted.row > 0):sample|samples}, the recogniser is sure of another class than the given one. The
      clearest is row {best(doubted.row, by=-stated):.0f}.
    advice: Check these labels. Change one only if you find that it is wrong.
    passed: The recogniser is never sure of another class than the given one.

  - id: declined
    stage: testing
    check: Samples that would be declined
    only_if: not fired('guessing') and min_confidence > 0
    note: >-
      With a confidence of at least {min_confidence:.0%}, Konsil would decline {result.declined_share:.0%} of the
      samples. Right answers among the others: {result.decided_accuracy:.0%}.

  - id: hand-cost
    stage: testing
    check: Checking by hand
    only_if: method == 'by_hand'
    note: >-
      The rule that can be checked by hand is right {balanced_accuracy:.0%} of the time. The committee is right
      {best(comparison.score, where=name == 'committee'):.0%} of the time.

  - id: picked-method
    stage: testing
    check: Choice of the method
    only_if: method not in ['committee', 'by_hand']
    note: The method was picked after seeing the test. So its accuracy may be a little too high.
