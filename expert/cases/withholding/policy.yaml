# What may leave the house without the data. docs/handing-over.md explains it.

# Every text cell is a name. The user can release the labels of a category that the analysis is about.
fewest_samples: 5  # that share a label; also the smallest case that has anything to say apart from its samples
most_labels: 20  # in one column
analysed_in: [response, candidates, label, features, features_used, columns]  # variables that name such columns
grouped_in: [unit_column, group_column, name_column]  # variables that name columns of samples, owners or places
naming_words: [id, "no", nr, num, number, code, key, name, sample, specimen, probe, lab, plot, field, farm, farmer,
  owner, grower, client, customer, site, station, place, location, locality, village, town, district, address, subject,
  patient, person, participant, respondent, household, animal, herd, school, hospital, clinic, company, grave, object,
  betrieb, schlag, standort, ort, kunde, nom, nombre, nome]

# A table that lies on its side has the samples in its header, and in one column what would be the header.
on_its_side: {variable: layout, value: columns, headers_in: name_column}
headers_in: [feature_column]

# A number with this many digits is a quote if some cell has it, such as a coordinate.
telling_digits: 5
# A shorter whole number than this may be a count, although a sample goes by it. It is one before these words.
name_digits: 4
counted: [of, sample, samples, row, rows, object, objects, feature, features, type, types, class, classes, part, parts,
  column, columns, cell, cells, term, terms, case, cases, time, times, test, tests, group, groups, shuffled, months, cm,
  kg, t, mg, more, unknown]
before_a_row: [row, rows, line, lines]

# The families of actions whose results are described below. Any other action's results are withheld.
families: [table, survey, regression, recognition, typology, loglinear]
# Functions whose result tells nothing of one sample.
summing_up: [count, any, all, mean, sum, known, surely, possibly, fired]
# Parts of results that are one sample's place or cell.
single_values: [row, outlier_row, unnamed_rows, minimum, maximum, smallest, largest, median, lowest_response, even_cuts,
  single_levels]
# Tables that have a line for each column, term, class or test, known by these columns. Any other table is withheld.
summaries:
  - [name, kind]
  - [name, answer]
  - [what, value]
  - [name, missing]
  - [name, distinct]
  - [name, correlation]
  - [name, vif]
  - [name, terms]
  - [name, failures]
  - [name, times]
  - [name, estimate]
  - [name, statistic]
  - [name, score]
  - [name, samples]
  - [name, share]
  - [name, groups]
  - [name, fewest]
  - [name, size]
  - [name, holds]
  - [name, position]
  - [name, in_type]
  - [name, levels]
  - [name, source_levels]
  - [name, ways]
  - [name, unit_from]
  - [term, partners]
  - [term, f]
  - [terms, rss]
  - [first, second]
  - [omitted, neighbours]
  - [classes, p_value]
  - [given, predicted, samples]
  - [samples, stated, right]
