# Every number and word on which a verdict of this plan hangs. Change one here, or for one case with --set NAME=VALUE.
parameters:
  # Reading the cells. Capitals make no difference. 1 is always present, and 0 is always absent.
  present_marks:
    value:
      [x, х, ×, "+", "*", •, ●, ✓, ✔, "yes", "y", "true", present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b, 2m]
    about: Marks that say "present"; the last four are from the Braun-Blanquet scale of plant cover
    source: &own Konsil's own default
  absent_marks:
    value: ["-", –, —, --, ., ·, "no", "n", "false", absent, nein, non, нет, hayır, xeyr]
    about: Marks that say "absent"
    source: *own
  unknown_marks:
    value: ["?", "??", unknown, NA, n/a, n.a., ND, n.d., NaN]
    about: Marks that say "not known"
    source: *own
  total_names:
    value: [total, totals, sum, summe, gesamt, итого, всего, toplam, cəmi]
    about: Names of a row or a column that only adds up the others
    source: *own
  longest_mark:
    value: 2
    unit: letters
    about: If a column holds one other word and it is no longer than this, it is a mark that Konsil does not know
    source: *own

  # Guessing the layout and the columns
  names_differ:
    value: 0.5
    about: A column of words can name the objects if over this share of them differ
    source: *own
  nearly_all:
    value: 0.9
    about: This share of a column counts as nearly all of it
    source: *own
  widest_list:
    value: 8
    about: Most columns in a table that is taken for a list of objects and features
    source: *own
  ignored_columns:
    value: []
    about: Columns that do not describe the objects
    source: the user's choice
  most_levels:
    value: 12
    about: Most different words in a column of categories
    source: *own

  # The guards. Without them the best classification is one huge type, or nearly all objects are transitional.
  smallest_type:
    value: 2
    unit: objects
    about: Fewest objects in a type
    source: *own
  usual_smallest_share:
    value: 0.1
    about: Smallest share of the objects in a type
    source: *own
  usual_transitional_share:
    value: 0.3
    about: Largest share of transitional objects
    source: *own
  loose_smallest_share:
    value: 0.05
    about: The smallest share in a type that is offered when the expert asks to change the limits
    source: *own
  loose_transitional_share:
    value: 0.4
    about: The largest transitional share that is offered then
    source: *own
  tolerance:
    value: 0.25
    about: If strays are allowed, the largest share of an object's characteristic features that may be of other types
    source: *own

  # Chance
  shuffles:
    value: 199
    about: Shuffled tables on which the search is repeated
    source: *own
  significance:
    value: 0.05
    about: Types are convincing if the p-value is at most this
    source: *own
  most_types_compared:
    value: 5
    about: The numbers of types that are compared run from 2 to this
    source: *own
  near_best:
    value: 1
    unit: standard deviations of the shuffled tables
    about: Fewer types are preferred if their lead over chance is this near the best
    source: *own

  # Effort. A million units of work take about a second.
  search_work:
    value: 3000000
    about: Most work for the search and its proof
    source: *own
  search_work_per_presence:
    value: 10
    about: More work for the search, for each cell that says "present"
    source: *own
  patience:
    value: 200000
    about: Where no proof is tried, the search ends after this much work that finds nothing better
    source: *own
  side_work:
    value: 60000
    about: Most work for each search that only serves a comparison
    source: *own
  side_work_per_presence:
    value: 4
    about: More work for each of those, for each cell that says "present"
    source: *own
  more_effort:
    value: 10
    about: A longer search does this many times the work
    source: *own

  # Describing the types
  mostly_above:
    value: 0.5
    about: Most objects of a type have a feature if over this share do
    source: *own
  most_rows_drawn:
    value: 250
    about: In a longer table, neighbouring objects share a row of the picture
    source: *own
  most_columns_drawn:
    value: 120
    about: In a wider table, neighbouring features share a column of the picture
    source: *own
  type_word:
    type: text
    value: Type
    about: What a type is called until it has a name
    source: *own
  transitional_word:
    type: text
    value: Transitional
    about: What the objects of no type are called
    source: *own
  common_word:
    type: text
    value: Common
    about: What the features of no type are called
    source: *own
