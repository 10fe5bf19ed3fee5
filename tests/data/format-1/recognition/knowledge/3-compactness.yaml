# Do like samples share a class? This is the hypothesis of compactness, on which all three families of methods rest.
variables:
  compact:
    about: Comparing each sample with its nearest neighbour
    run: recognition.compactness
    with: {study: study, shuffles: shuffles}

  overlaps:
    about: The pairs of classes that overlap much
    formula: rows(compact.overlaps, where=overlap >= large_overlap)

rules:
  - id: not-compact
    stage: compactness
    check: Like samples share a class
    when: compact.p > significance
    caution: >-
      Like samples do not clearly share a class. The nearest other sample gives the right class {compact.nearest:.0%}
      of the time, and {compact.shuffled:.0%} when the classes are shuffled (p {compact.p:p}).
    advice: Look for features that tell the classes apart better, and leave out those that cannot matter.
    passed: >-
      The nearest other sample gives the right class {compact.nearest:.0%} of the time, against
      {compact.shuffled:.0%} by chance (p {compact.p:p}).

  - id: overlap
    stage: compactness
    check: Classes that overlap
    only_if: not fired('not-compact')
    for_each: rows(overlaps, limit=pairs_listed)
    note: "{first} and {second} overlap. For {overlap:.0%} of their samples, the nearest sample is of the other class."
    passed: No two classes overlap much.
