# Every number and word on which a verdict of this plan hangs. Change one here, or for one case with --set NAME=VALUE.
# A range is Konsil's own view of what a reasonable expert might choose. "konsil case robustness" tries both ends.
parameters:
  # Reading the cells. Capitals make no difference. 1 is always present, and 0 is always absent.
  present_marks:
    value:
      [x, х, ×, "+", "*", •, ●, ✓, ✔, "yes", "y", "true", present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b, 2m]
    about: Marks that say "present"; the last four are from the Braun-Blanquet scale of plant cover
    source: Konsil's own default
  absent_marks:
    value: ["-", –, —, --, ., ·, "no", "n", "false", absent, nein, non, нет, hayır, xeyr]
    about: Marks that say "absent"
    source: Konsil's own default
  unknown_marks:
    value: ["?", "??", unknown, NA, n/a, n.a., ND, n.d., NaN]
    about: Marks that say "not known"
    source: Konsil's own default
  total_names:
    value: [total, totals, sum, summe, gesamt, итого, всего, toplam, cəmi]
    about: Names of a row or a column that only adds up the others
    source: Konsil's own default
  longest_mark:
    value: 2
    unit: letters
    about: If a column holds one other word and it is no longer than this, it is a mark that Konsil does not know
    source: Konsil's own default

  # Guessing the layout and the columns
  names_differ:
    value: 0.5
    about: A column of words can name the objects if over this share of them differ
    source: Konsil's own default
  nearly_all:
    value: 0.9
    about: This share of a column counts as nearly all of it
    source: Konsil's own default
  numbered_names:
    value: 0.7
    about: A first column of numbers names the objects if at least this share of its cells are filled, and differ
    source: Konsil's own default
  one_row_each:
    value: 0.8
    about: If a list has at least this many objects for each row, a cell is split into several features
    source: Konsil's own default
  widest_list:
    value: 8
    about: Most columns in a table that is taken for a list of objects and features
    source: Konsil's own default
  ignored_columns:
    value: []
    about: Columns that do not describe the objects
    source: the user's choice
  note_names:
    value: [year, "year_*", "*_year", date, "date_*", depth, "depth_*", "*_depth", elevation, "elevation_*", altitude,
            "altitude_*", lat, latitude, lon, longitude, easting, northing, area, "area_*", age, "age_*", "no", nr, id,
            jahr, "tiefe*", год, "глубина*", yıl, il, "derinlik*", "dərinlik*"]
    about: Beside counts, numbers under such a name are a note on the object, and no feature
    source: Konsil's own default
  most_levels:
    value: 12
    about: Most different words in a column of categories
    source: Konsil's own default

  # The guards. Without them the best classification is one huge type, or nearly all objects are transitional.
  smallest_type:
    value: 2
    unit: objects
    about: Fewest objects in a type
    source: Konsil's own default
  usual_smallest_share:
    value: 0.1
    range: [0.05, 0.15]
    about: Smallest share of the objects in a type
    source: Konsil's own default
  usual_transitional_share:
    value: 0.3
    range: [0.2, 0.4]
    about: Largest share of transitional objects
    source: Konsil's own default
  loose_smallest_share:
    value: 0.05
    about: The smallest share in a type that is offered when the expert asks to change the limits
    source: Konsil's own default
  loose_transitional_share:
    value: 0.4
    about: The largest transitional share that is offered then
    source: Konsil's own default
  tolerance:
    value: 0.25
    range: [0.1, 0.33]
    about: If strays are allowed, the largest share of an object's characteristic features that may be of other types
    source: Konsil's own default

  # Chance
  shuffles:
    value: 199
    about: Shuffled tables on which the search is repeated
    source: Konsil's own default
  significance:
    value: 0.05
    range: [0.01, 0.1]
    about: Types are convincing if the p-value is at most this
    source: Konsil's own default
  most_types_compared:
    value: 5
    about: The numbers of types that are compared run from 2 to this
    source: Konsil's own default
  near_best:
    value: 1
    range: [0.5, 2]
    unit: standard deviations of the shuffled tables
    about: Fewer types are preferred if their lead over chance is this near the best
    source: Konsil's own default

  # Effort. A million units of work take about a second.
  search_work:
    value: 3000000
    about: Most work for the search and its proof
    source: Konsil's own default
  search_work_per_presence:
    value: 10
    about: More work for the search, for each cell that says "present"
    source: Konsil's own default
  patience:
    value: 200000
    about: Where no proof is tried, the search ends after this much work that finds nothing better
    source: Konsil's own default
  side_work:
    value: 60000
    about: Most work for each search that only serves a comparison
    source: Konsil's own default
  side_work_per_presence:
    value: 4
    about: More work for each of those, for each cell that says "present"
    source: Konsil's own default
  more_effort:
    value: 10
    about: A longer search does this many times the work
    source: Konsil's own default

  # Describing the types
  mostly_above:
    value: 0.5
    about: Most objects of a type have a feature if over this share do
    source: Konsil's own default
  most_rows_drawn:
    value: 250
    about: In a longer table, neighbouring objects share a row of the picture
    source: Konsil's own default
  most_columns_drawn:
    value: 120
    about: In a wider table, neighbouring features share a column of the picture
    source: Konsil's own default
  type_word:
    type: text
    value: Type
    about: What a type is called until it has a name
    source: Konsil's own default
  transitional_word:
    type: text
    value: Transitional
    about: What the objects of no type are called
    source: Konsil's own default
  common_word:
    type: text
    value: Common
    about: What the features of no type are called
    source: Konsil's own default
