# Real data. The terms follow by hand from Cp, SBC and VIF as R computes them.

cases:
  - id: cement-prediction
    data: cement
    answers: {response: heat, purpose: prediction}
    expect:
      selected_terms: [x1, x2]

  - id: cement-estimation
    data: cement
    answers: {response: heat, purpose: estimation}
    status: concluded
    fires: [S12-vif]
    expect:
      selected_terms: [x1, x2, x3]

  - id: cement-description
    data: cement
    answers: {response: heat, purpose: description}
    expect:
      selected_terms: [x1, x2, x3, x4]

  - id: saltmarsh-prediction
    data: saltmarsh
    answers: {response: biomass, purpose: prediction}
    expect:
      selected_terms: [ph, sodium]

  - id: saltmarsh-understanding
    data: saltmarsh
    answers: {response: biomass, purpose: understanding}
    expect:
      selected_terms: [ph, sodium]

  - id: saltmarsh-estimation
    data: saltmarsh
    answers: {response: biomass, purpose: estimation}
    expect:
      selected_terms: [salinity, ph, potassium, zinc]

  - id: saltmarsh-extrapolation
    data: saltmarsh
    answers: {response: biomass, purpose: extrapolation}
    expect:
      selected_terms: [salinity, ph, potassium, zinc]

  - id: saltmarsh-control
    data: saltmarsh
    answers: {response: biomass, purpose: control}
    expect:
      selected_terms: [salinity, ph, potassium, zinc]
