# How the recogniser will be used: the shares of the classes, the costs of errors, declining, and a rule to check by hand.
variables:
  class_shares:
    question: How common will each class be among new samples?
    show: [class_table]
    choices:
      equal: Treat the classes as equally common
      observed: As common as in this table
      given: I will give the shares
    recommend: equal
    because: Then a rare class is not overlooked for being rare.
    why: In a doubtful case, Konsil leans to the commoner class. The confidence assumes these shares too.

  class_share:
    type: number
    unit: "%"
    range: [0, 100]
    for_each: rows(study.classes, where=class_shares == 'given')
    question: Of 100 new samples, how many will be {name}?
    help: The shares need not add up to 100.
    recommend:
      formula: round(100 * share, 2)
    because: This is its share in the table.

  errors_differ:
    type: boolean
    alternatives: []
    question: Is it worse to miss some classes than others?
    help: For example, it may be worse to miss a polluted soil than to suspect a clean one.
    recommend: false
    because: Then every error counts the same.
    why: Konsil chooses the class with the lowest expected cost.

  miss_cost:
    type: number
    range: [0.001, 1000000]
    for_each: rows(study.classes, where=errors_differ)
    question: How bad is it to take a sample of {name} for another class?
    help: An ordinary error costs 1. Give 5 for an error that is five times as bad.
    recommend: 1
    because: This is an ordinary error.

  min_confidence:
    type: number
    range: [0, 1]
    question: Below which confidence, from 0 to 1, should Konsil decline to name a class?
    help: With 0.8, it declines unless it is 80% sure. It always declines a sample that is unlike all the known ones.
    recommend: 0
    because: Then you get a class and its confidence for every ordinary sample.
    why: Declining the doubtful samples makes the other answers more reliable.

  policy:
    about: How to decide
    run: recognition.policy
    with:
      shares: class_shares
      given_shares: class_share
      miss_costs: miss_cost
      min_confidence: min_confidence
      max_novelty: max_novelty
      max_missing: max_missing
      quantile: usual_distance

  by_hand:
    type: boolean
    alternatives: []
    question: Must a person be able to check each decision by hand?
    help: Konsil then counts votes with limits that you set, and shows how much accuracy that costs.
    recommend: false
    because: The other methods are usually more accurate, and they give reasons too.
    source: Zhuravlev (1978)

  threshold:
    type: number
    range: [0, 1e300]
    for_each: rows(columns, where=name in study.features - categories and kind == 'number')
    question: By how much may two samples differ in {name}, and still count as alike?
    help: Give the difference in the column's own unit.
    recommend:
      formula: half_spread
    because: This is half the range of the middle half of the samples.

  support:
    type: integer
    range: [1, 1000]
    question: On how many features at a time should two samples be compared?
    help: A known sample gives one vote for each set of so many features on which it is like the new one.
    recommend:
      formula: min(usual_support, count(study.features))
    because: Small sets are easy to count.

  hand_rule:
    about: Setting up the rule that can be checked by hand
    run: recognition.hand_rule
    with: {thresholds: threshold, support: support}
