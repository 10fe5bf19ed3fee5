# Every number on which a verdict of this plan hangs. Change one here, or for one case with --set NAME=VALUE.
# Figures credited to an author follow textbook accounts; they were not checked against the original papers.
# A range is Konsil's own view of what a reasonable expert might choose. "konsil case robustness" tries both ends.
parameters:
  significance:
    value: 0.05
    range: [0.01, 0.1]
    about: A test fails when its p-value is under this
    source: Konsil's own default
  confidence:
    value: 0.95
    about: Level of all intervals
    source: Konsil's own default

  # The table
  fewest_rows:
    value: 8
    about: Fewest complete rows for any model
    source: Konsil's own default
  most_missing:
    value: 0.3
    range: [0.2, 0.5]
    about: Largest share of empty cells in a predictor
    source: Konsil's own default
  most_censored:
    value: 0.1
    range: [0.05, 0.2]
    about: Largest share of the rows in which the response may be only a limit
    source: Konsil's own default
  most_rows_lost:
    value: 0.3
    range: [0.2, 0.5]
    about: Largest share of the rows that empty cells may cost
    source: Konsil's own default
  identifier_share:
    value: 0.5
    about: Text that differs in more than this share of the rows is an identifier
    source: Konsil's own default
  identifier_names:
    value: [id, "*_id", "id_*", "no", nr, sample, sample_no, sample_nr, lab_no, lab_nr, plot, plot_no, plot_nr,
            farm, farm_no, field, field_no, site, site_no, subject, patient, household, animal, person,
            individual, participant, herd, cow, chick, tree, school, unit, cluster,
            schlag, betrieb, номер, образец, поле, хозяйство, пациент, numune, tarla, çiftlik, hasta, nümunə, təsərrüfat]
    about: Column names that point to an identifier
    source: Konsil's own default
  group_names:
    value: [season, year, period, month, site, location, village, region, district, block, batch,
            jahr, standort, год, сезон, район, yıl, il, ilçe, lokasyon, rayon]
    about: Column names that point to periods or sites
    source: Konsil's own default
  sequence_names:
    value: ["*_year", "year_*", week, day, hour, time, age, depth, dose]
    about: Names of amounts that may count 1, 2, 3 and so on, without being identifiers
    source: Konsil's own default
  treatment_names:
    value: [treatment, trt, variety, cultivar, genotype, gen, hybrid, clone, entry]
    about: Column names that point to what a trial compares
    source: Konsil's own default
  category_names:
    value: [site, location, village, region, district, block, batch, rep, replicate]
    about: Column names whose whole numbers are codes and not amounts
    source: Konsil's own default
  few_levels:
    value: 10
    about: A column with up to this many different values has few
    source: Konsil's own default
  rows_per_level:
    value: 10
    range: [5, 20]
    about: A category with many levels needs this many rows for each
    source: Konsil's own default
  fewest_per_category:
    value: 3
    range: [2, 5]
    about: A category with fewer rows is rare
    source: Konsil's own default
  most_rare_levels:
    value: 0.33
    about: A column with many categories is left out if over this share of them are rare
    source: Konsil's own default
  fewest_unnamed_units:
    value: 30
    about: Whole numbers that each repeat equally often are an identifier if there are this many
    source: Konsil's own default
  fewest_units:
    value: 5
    about: Fewest units from which anything can be said about other units
    source: Konsil's own default
  ample_units:
    value: 30
    about: With fewer units, clustered standard errors are uncertain
    source: Konsil's own default
  giveaway_r_squared:
    value: 0.995
    about: Predictors that together explain more than this may give the response away
    source: Konsil's own default
  giveaway_correlation:
    value: 0.995
    range: [0.98, 0.999]
    about: A predictor that is correlated more than this with the response may give it away
    source: Konsil's own default
  suspect_distance:
    value: 5
    about: A cell is suspect beyond this many scaled MADs from the median
    source: Konsil's own default
  suspects_listed:
    value: 8
    about: How many suspect cells are listed
    source: Konsil's own default
  skew_limit:
    value: 1
    range: [0.5, 2]
    about: A column with a larger skewness is skewed
    source: Konsil's own default

  # Planning
  linear_share:
    value: 0.8
    about: Share of the significance level that the test for a relation spends on straight relations; the rest is for curves
    source: Konsil's own default
  kurtosis_limit:
    value: 4
    range: [3.5, 6]
    about: A response with a larger kurtosis has long tails, so the test for a relation uses its ranks
    source: Konsil's own default
  vif_limit:
    value: 10
    range: [5, 20]
    about: Largest acceptable variance inflation factor (VIF)
    source: Marquardt (1970)
  large_correlation:
    value: 0.5
    about: Size of a large correlation with the response
    source: Cohen (1988)
  twin_correlation:
    value: 0.9
    range: [0.8, 0.95]
    about: Two predictors move together from this size of correlation
    source: Konsil's own default
  narrow_share:
    value: 0.25
    about: A range is narrow under this share of its usual width
    source: Konsil's own default

  # Selection
  orthogonal_vif:
    value: 1.05
    about: Predictors are unrelated if every VIF is under this
    source: Konsil's own default
  subsets_kept:
    value: 5
    about: Subsets kept for each number of coefficients
    source: Konsil's own default
  leading_listed:
    value: 4
    about: How many of the best sets are shown, and how many of the best that qualify
    source: Konsil's own default
  search_effort:
    value: 3000000
    about: Most work for one subset search; a usual computer does about a million in a second
    source: Konsil's own default
  most_terms_searched:
    value: 100
    about: With more terms than this, selection is stepwise
    source: Konsil's own default
  most_coefficients_searched:
    value: 400
    about: With more coefficients than this, selection is stepwise
    source: Konsil's own default
  spare_rows:
    value: 5
    range: [3, 10]
    about: Rows that the full model needs beyond its coefficients
    source: Konsil's own default
  rows_per_term:
    value: 3
    about: With too few rows for the full model, the rows needed for each term
    source: Konsil's own default
  cp_rounding:
    value: 0.000001
    about: Allowance for rounding when Cp is compared with its limit
    source: Konsil's own default
  near_tie:
    value: 2
    range: [0, 4]
    about: Subsets whose SBC differ by no more than this are rivals
    source: Konsil's own default
  small_gain:
    value: 0.01
    about: R² has levelled off when one more term adds less than this
    source: Konsil's own default
  adjusted_margin:
    value: 0.005
    about: Adjusted R² is near its maximum within this
    source: Konsil's own default
  many_predictors:
    value: 10
    about: More coefficients than this are many
    source: Draper and Smith (1981)
  ample_rows:
    value: 5
    about: This many rows for each coefficient are ample
    source: Draper and Smith (1981)
  enter_level:
    value: 0.15
    range: [0.05, 0.25]
    about: Level at which a term enters in stepwise selection (S14)
    source: Bendel and Afifi (1977)
  stay_level:
    value: 0.15
    range: [0.05, 0.25]
    about: Level at which a term stays in stepwise selection (S14)
    source: Bendel and Afifi (1977)
  small_sample:
    value: 50
    about: With fewer rows, selection makes a fit look clearly better than it is
    source: Berk (1978)

  # Development and validation
  curve_level:
    value: 0.005
    range: [0.001, 0.01]
    about: A square that nobody proposed shows a curve under this p-value, which allows for the number of predictors
    source: Konsil's own default
  lone_row_share:
    value: 0.75
    range: [0.5, 0.9]
    about: A square rests on one row if that row holds more than this share of the evidence for it
    source: Konsil's own default
  tolerated_rise:
    value: 1.25
    range: [1.1, 1.5]
    about: A change of scale that mends the residuals may raise the error at most this many times
    source: Konsil's own default
  unattended_rounds:
    value: 2
    about: Most rounds of development that Konsil recommends
    source: Konsil's own default
  fold_count:
    value: 10
    range: [5, 20]
    about: Parts into which the rows are split to measure the error on new data
    source: Konsil's own default
  single_row_folds:
    value: 20
    about: Up to this many rows, they are left out one at a time
    source: Konsil's own default
  period_count:
    value: 3
    about: Periods into which dates are cut to test stability
    source: Konsil's own default
  spare_group_rows:
    value: 2
    about: Rows that a group needs beyond the model's coefficients
    source: Konsil's own default
  unstable_ratio:
    value: 1.1
    range: [1.05, 1.25]
    about: Groups differ greatly if one equation's scatter is over this many times that of separate ones
    source: Konsil's own default
  dominant_share:
    value: 0.25
    about: One row dominates PRESS above this share
    source: Konsil's own default
  split_spare_rows:
    value: 25
    about: A split in half needs this many rows beyond twice the coefficients
    source: Snee (1977)
  split_error_ratio:
    value: 1.5
    range: [1.25, 2]
    about: Largest acceptable error on the second half, as a multiple of the first half's scatter
    source: Konsil's own default
  halves_unlike:
    value: 1.5
    about: Two halves are unlike if their spreads differ by more than this factor
    source: Konsil's own default
  cook_limit:
    value: 1
    range: [0.5, 1]
    about: A row with a larger Cook's distance is influential
    source: Konsil's own default
  usual_review:
    value: 12
    unit: months
    about: Time until a model is reviewed
    source: Konsil's own default
  early_review:
    value: 3
    unit: months
    about: Time until a model for extrapolation is reviewed
    source: Konsil's own default
