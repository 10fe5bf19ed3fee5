# Behind "konsil learn": the plan recognition with each recommendation taken, and no row filled in.
format: 1

plan:
  name: learn
  title: Learning a recogniser
  about: Learns and tests a recogniser, and saves it.
  extends: recognition
  conclusions:
    - method
    - balanced_accuracy
    - accuracy_low
    - accuracy_high
    - chance
    - accuracy
    - commonest_accuracy
    - features_used
    - group_column
    - samples_used
    - samples_unlabelled
    - comparison
    - recalls
    - confusion

variables:
  samples_used:
    formula: labels.labelled
  samples_unlabelled:
    formula: labels.unlabelled
  recalls:
    formula: result.recalls
  confusion:
    formula: result.confusion

rules:
  - id: unlabelled
    advice: To fill them in, give the same file to "konsil predict".
  - id: not-filled
    remove: true

stages:
  - {id: filling, when: "false"}

report:
  summary: [method_table, recall_table]
