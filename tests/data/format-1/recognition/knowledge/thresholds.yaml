# Every number on which a verdict of this plan hangs. Change one here, or for one case with --set NAME=VALUE.
# A range is Konsil's own view of what a reasonable expert might choose. "konsil case robustness" tries both ends.
parameters:
  significance:
    value: 0.05
    range: [0.01, 0.1]
    about: A test fails when its p-value is over this
    source: Konsil's own default
  interval_level:
    value: 0.95
    range: [0.9, 0.99]
    about: Level of the interval for the accuracy
    source: Konsil's own default
  strict_level:
    value: 0.99
    range: [0.95, 0.999]
    about: Level at which one family must beat the committee, and at which a doubtful recogniser must beat guessing
    source: Konsil's own default

  # The classes
  fewest_samples:
    value: 10
    about: Fewest labelled samples for any recogniser
    source: Konsil's own default
  fewest_per_class:
    value: 5
    range: [3, 10]
    about: A class with fewer samples is small
    source: Konsil's own default
  most_classes:
    value: 500
    about: Most classes that Konsil can learn
    source: Konsil's own default
  no_class_words:
    value: ["?", "??", "???", unknown, Unknown, UNKNOWN, unlabelled, unlabeled]
    about: Labels which say that the class is not known
    source: Konsil's own default
  short_code:
    value: 3
    about: In a class name of up to so many letters, the letter case may have a meaning
    source: Konsil's own default

  # The columns
  identifier_share:
    value: 0.5
    about: Text that differs in more than this share of the rows is an identifier
    source: Konsil's own default
  identifier_names:
    value: [id, "*_id", "id_*", "no", nr, name, sample, sample_no, sample_nr, lab_no, lab_nr, specimen,
            probe, номер, образец, проба, numune, nümunə]
    about: Column names that point to an identifier
    source: Konsil's own default
  group_names:
    value: [field, field_no, field_nr, field_name, site, site_no, site_nr, site_name, plot, plot_no, plot_nr, farm, farm_no,
            profile, profile_no, pedon, pit, core, borehole, location, station, transect, village, batch, group, cluster,
            locality, field_code, site_code, plot_code, subject, patient, participant, person, household, animal,
            schlag, standort, profil, поле, участок, разрез, хозяйство, пациент, tarla, parsel, çiftlik, hasta, təsərrüfat]
    about: Column names that point to rows that belong together
    source: Konsil's own default
  place_names:
    value: [x, "y", lat, latitude, lon, long, longitude, easting, northing]
    about: Column names that point to map coordinates
    source: Konsil's own default
  few_levels:
    value: 10
    about: A column with up to this many different values has few
    source: Konsil's own default
  most_empty:
    value: 0.5
    range: [0.3, 0.7]
    about: Largest share of empty cells in a feature
    source: Konsil's own default
  far_distance:
    value: 30
    about: A value is suspect if it lies over this many robust standard deviations from the median
    source: Konsil's own default
  skew_limit:
    value: 1
    about: For that, a positive column with a larger skewness is judged on the log scale
    source: Konsil's own default
  giveaway_score:
    value: 0.98
    range: [0.95, 0.995]
    about: A column that reaches this balanced accuracy alone may give the class away
    source: Konsil's own default
  strong_score:
    value: 0.9
    range: [0.85, 0.95]
    about: So may one that reaches this, if it sorts all the known samples without error or stands far above the others
    source: Konsil's own default
  strong_lead:
    value: 0.15
    about: A column stands far above the others if they all stay this much under that accuracy
    source: Konsil's own default

  # The groups
  fewest_groups:
    value: 5
    about: Konsil advises to test by groups only if there are this many
    source: Konsil's own default
  widest_copy_gap:
    value: 0.6
    about: Rows are near copies only if they are under this share of the distance to the next row
    source: Konsil's own default
  chance_copies:
    value: 0.2
    about: With few features, near copies must be so close that only this share of unrelated rows would have one
    source: Konsil's own default
  copied_share:
    value: 0.5
    range: [0.4, 0.7]
    about: Near copies stay together in the test if over this share of the rows have some
    source: Konsil's own default
  group_likeness:
    value: 0.5
    range: [0.3, 0.7]
    about: Rows belong together if they are this alike, from 0 for any rows to 1 for copies
    source: Konsil's own default
  some_likeness:
    value: 0.1
    about: Rows that share a code and a class belong together if their features are this alike
    source: Konsil's own default
  one_class_likeness:
    value: 0.95
    about: Rows that share a code belong together if their classes are this alike, whatever their features
    source: Konsil's own default
  rows_per_group:
    value: 3
    about: Whole numbers in no order are taken for the names of groups only if each has this many rows on average
    source: Konsil's own default
  least_grouped:
    value: 0.5
    about: A column with an ordinary name marks groups only if over this share of the rows share a value
    source: Konsil's own default
  groups_per_class:
    value: 2
    about: It must also have this many values for each class, or it may just repeat the class
    source: Konsil's own default

  # Compactness
  shuffles:
    value: 199
    about: Number of times that the classes are shuffled
    source: Konsil's own default
  large_overlap:
    value: 0.2
    about: Two classes overlap if this share of their samples lies nearest to the other class
    source: Konsil's own default

  # Deciding and declining
  usual_distance:
    value: 0.99
    about: The usual distance to the nearest known sample is the one that this share of them keep within
    source: Konsil's own default
  max_novelty:
    value: 1.5
    range: [1, 2.5]
    about: A sample is declined if it lies over this many usual distances from every known one
    source: Konsil's own default
  max_missing:
    value: 0.5
    range: [0.25, 0.75]
    about: A sample is declined if over this share of its features are not known
    source: Konsil's own default
  usual_support:
    value: 3
    about: Features in each set of a rule that is checked by hand
    source: Konsil's own default

  # The test
  folds:
    value: 5
    range: [3, 10]
    about: Number of parts into which the samples are split for the test
    source: Konsil's own default
  wide_interval:
    value: 0.25
    about: An interval for the accuracy is wide if it spans more than this
    source: Konsil's own default
  low_recall:
    value: 0.5
    range: [0.4, 0.7]
    about: A class is poorly recognised if under this share of its samples are found
    source: Konsil's own default
  most_overconfidence:
    value: 0.1
    about: Most by which the mean confidence may exceed the share of right answers
    source: Konsil's own default
  sure_mistake:
    value: 0.9
    about: A label is doubted if the recogniser names another class with this confidence
    source: Konsil's own default

  # How much is shown
  similar_named:
    value: 3
    about: Similar known samples that a reason names
    source: Konsil's own default
  deciding_named:
    value: 3
    about: Deciding features that a reason names
    source: Konsil's own default
  samples_listed:
    value: 10
    about: Samples or classes in a list of those to check or to label
    source: Konsil's own default
  pairs_listed:
    value: 5
    about: Pairs in a list of classes that overlap
    source: Konsil's own default
  features_drawn:
    value: 20
    about: Features in a plot
    source: Konsil's own default
  most_classes_drawn:
    value: 40
    about: Most classes in the table of given and predicted classes
    source: Konsil's own default
