# A situation for each rule. The tables are made up. In graves.csv, swords and spears mark one type, and rings, beads
# and pins another; each column after pot is a variant that one case needs. The answers below keep the cases quick.
# Run them with: konsil kb test typology

answers: {shuffles: 19, side_work: 2000, patience: 2000, classes: 2}
data: graves.csv

cases:
  - id: structure
    columns: [grave, sword, spear, ring, bead, pin, pot]
    status: concluded
    fires: [structure]
    says: sharp

  - id: unnamed-objects
    columns: [grave: grave_unnamed_objects, sword, spear, ring, bead, pin, pot]
    status: concluded
    fires: [unnamed-objects, repeated-objects]
    says: 'same name: G1'

  - id: unnamed-in-list
    data: list-with-gap.csv
    status: stopped
    fires: [unnamed-in-list]
    says: 'no object: 3'

  - id: header-unsure
    data: numbered-features.csv
    status: stopped
    fires: [header-unsure]
    says: whether the first row holds the names

  - id: header-is-data
    data: bare-list.csv
    status: stopped
    fires: [header-is-data]
    says: '"sword" is also a feature'

  - id: never-absent
    data: dated-counts.csv
    fires: [never-absent]
    says: 'mark no type: sherd.'

  - id: notes-beside-counts
    why: As a feature, the depth would mark the first three graves.
    data: dated-counts.csv
    fires: [columns-left-out]
    says: 'not used as features: year and depth.'

  - id: repeated-features
    data: repeated-features.csv
    status: concluded
    fires: [repeated-features]
    says: 'same name: pin'

  - id: spellings
    data: list.csv
    status: concluded
    fires: [spellings, list-read]
    says: SWORD = sword

  - id: totals
    data: totals.csv
    status: concluded
    fires: [totals, counts]
    says: 'leaves them out: Total.'

  - id: columns-left-out
    columns: [grave, sword, spear, ring, bead, pin, pot, site, depth, remark]
    status: concluded
    fires: [columns-left-out]
    says: site, depth and remark

  - id: categories
    data: brooches.csv
    status: concluded
    fires: [categories, measurements, twin-features]
    says: 'foot: long (like bow: flat)'

  - id: categories-by-chance
    why: The words were drawn at random. One column alone splits the pots without any overlap, but that is no type.
    data: random-words.csv
    status: stopped
    fires: [categories, not-convincing]

  - id: unknown-cells
    columns: [grave, sword, spear, ring, bead, pin: pin_unknown_cells, pot: pot_unknown_cells]
    status: stopped
    fires: [unknown-cells]
    says: '"?" for G2 under "pin" (row 2), a blank'

  - id: unknown-cells-handled
    columns: [grave, sword, spear, ring, bead, pin: pin_unknown_cells, pot]
    answers: {unknown_cells: drop_objects}
    status: concluded
    fires: [unknown-cells-handled]
    says: 'left out: G2'

  - id: empty-objects
    data: empty-grave.csv
    status: concluded
    fires: [empty-objects, empty-features, unmarked]
    says: G15

  - id: single-features
    columns: [grave, sword, spear, ring, bead, pin, pot, axe]
    answers: {keep_single_features: false}
    status: concluded
    fires: [single-features]
    says: axe. They are left out

  - id: ignored-unknown
    columns: [grave, sword, spear, ring, bead, pin, pot]
    answers: {ignored_columns: [pot, pan]}
    status: stopped
    fires: [ignored-unknown]
    says: 'features: pan'

  - id: too-small
    columns: [grave, sword, spear, ring, bead, pin, pot]
    rows: 1
    status: stopped
    fires: [too-small]
    says: 1 object

  - id: known-too-many
    columns: [grave, sword, spear, ring, bead, pin, pot]
    answers: {known_types: 3, known_markers: {1: pin, 2: pot, 3: ring}, result_check: stop}
    status: stopped
    fires: [known-too-many]
    says: only 2

  - id: no-room
    columns: [grave, sword, spear, ring, bead, pin, pot]
    answers: {classes: 20}
    status: stopped
    fires: [no-room]
    says: no room for 20 types

  - id: none-found
    data: dense.csv
    answers: {result_check: stop}
    status: stopped
    fires: [none-found]
    says: This is proven

  - id: not-convincing
    data: noise.csv
    status: stopped
    fires: [not-convincing]
    says: Chance could have given

  - id: largest-number
    data: sequence.csv
    answers: {classes: null, most_types_compared: 3, search_work: 9000, significance: 0.1}
    status: concluded
    fires: [largest-number, not-proven]
    says: no classification has more

  - id: no-proof
    data: strays.csv
    answers: {allow_strays: true}
    status: concluded
    fires: [no-proof, strays, no-names]
    says: 'another type: row 2'

  - id: nearly-typed
    data: strays.csv
    answers: {transitional_share: 0.07}
    status: concluded
    fires: [nearly-typed, guard-reached]
    says: 'another: row 2'

  - id: criteria-disagree
    data: other-noise.csv
    answers: {significance: 1}
    status: concluded
    fires: [criteria-disagree, criteria-differ]
    says: in another type

  - id: features-moved
    columns: [grave, sword, spear, ring, bead, pin, pot]
    answers: {moved_features: [pot, ring, bead], moved_to: {pot: Type 1, ring: Type 1, bead: Type 1}}
    status: stopped
    fires: [features-moved, guards-missed, type-emptied, thin-type]
    says: no object is left in Type 2
