# The examples of "konsil demo". README.md in this folder credits the data.
saltmarsh:
  title: Growth of a marsh grass
  about: >-
    What in the soil tells how well a marsh grass grows? R. A. Linthurst measured the biomass of Spartina and five
    soil properties on 45 plots in North Carolina.
  plan: model-building
  data: saltmarsh.csv
  answers:
    response: biomass
    purpose: prediction

cement:
  title: Heat of setting cement
  about: >-
    How much heat does each ingredient of cement give off? In these 13 mixtures the four shares add up to nearly
    100%, so their effects are hard to tell apart.
  plan: model-building
  data: cement.csv
  answers:
    response: heat
    purpose: estimation

floodplain:
  title: Zinc in a flood plain
  about: >-
    Can zinc in the topsoil of the Meuse flood plain be predicted without a laboratory? The table has categories,
    empty cells and a skewed response.
  plan: model-building
  data: floodplain.csv
  answers:
    response: zinc
    purpose: prediction
    candidates: [elevation, river_distance, organic_matter, flooding, soil, lime]

ricefarms:
  title: Harvests of rice farms
  about: >-
    What tells the harvest of 171 Indonesian rice farms, each seen six times? One column gives the answer away, and
    rows of one farm belong together.
  plan: model-building
  data: ricefarms.csv
  answers:
    response: gross_output
    purpose: prediction

oxford:
  title: Soil classes near Oxford
  about: >-
    Can a soil's class be recognised from field and laboratory measurements? Surveyors classed 126 profiles on the
    Berkshire Downs, near Oxford. Konsil tests four methods.
  plan: recognition
  data: oxford.csv
  answers:
    label: soil_class
    unknown_later: [map_class]

soil:
  title: Fertility of 126 soils
  about: >-
    How fertile are 126 soils of the Berkshire Downs, and what limits them? The survey does not say how phosphorus and
    potassium were extracted. For this example only, Olsen and ammonium acetate are assumed, and so is a wheat crop of
    6 t/ha.
  plan: soil-fertility
  data: oxford.csv
  answers:
    p_method: {value: olsen, reason: Assumed for the example. The survey names no method.}
    k_method: {value: ammonium_acetate, reason: Assumed for the example. The survey names no method.}
    crop: wheat
    yield_goal: 6

townships:
  title: Kinds of township
  about: >-
    Which kinds of township are there? J. Bertin noted nine amenities and traits of 16 townships, each present or
    absent.
  plan: typology
  data: townships.csv
  answers: {}

munsingen:
  title: Iron Age graves
  about: >-
    Do 59 Iron Age graves at Münsingen-Rain fall into types by their 70 kinds of find?
  plan: typology
  data: munsingen.csv
  answers: {}

coronary:
  title: Risk factors for heart disease
  about: >-
    Which risk factors for heart disease are directly linked, and which only through others? Six factors were recorded
    for 1,841 men in a car factory. The names of the levels are not certain, so read no medical finding into the
    directions.
  plan: associations
  data: coronary.csv
  answers: {}
