# The examples of "konsil demo". README.md in this folder credits the data.
saltmarsh:
  about: >-
    What in the soil tells how well a marsh grass grows? R. A. Linthurst measured the biomass of Spartina and five
    soil properties on 45 plots in North Carolina. Konsil takes each of its own recommendations.
  plan: model-building
  data: saltmarsh.csv
  answers:
    response: biomass
    purpose: prediction

cement:
  about: >-
    How much heat does each ingredient of cement give off? In these 13 mixtures the four shares add up to nearly
    100%, so their effects are hard to tell apart. Konsil takes each of its own recommendations.
  plan: model-building
  data: cement.csv
  answers:
    response: heat
    purpose: estimation

floodplain:
  about: >-
    Can zinc in the topsoil of the Meuse flood plain be predicted without a laboratory? The table has categories,
    empty cells and a skewed response. Konsil takes each of its own recommendations.
  plan: model-building
  data: floodplain.csv
  answers:
    response: zinc
    purpose: prediction
    candidates: [elevation, river_distance, organic_matter, flooding, soil, lime]

ricefarms:
  about: >-
    What tells the harvest of 171 Indonesian rice farms, each seen six times? One column gives the answer away, and
    rows of one farm belong together. Konsil takes each of its own recommendations.
  plan: model-building
  data: ricefarms.csv
  answers:
    response: gross_output
    purpose: prediction
