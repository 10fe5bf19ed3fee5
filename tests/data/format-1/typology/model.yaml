format: 1
kind: typology
made: 2027-01-04
tolerance: 0.0
types:
- name: Type 1
  features: [one_room_school, no_doctor]
- name: Type 2
  features: [agricultural_coop, veterinary, land_reallocation]
- name: Type 3
  features: [high_school, railway_station, police_station]
common: [no_water_supply]
table:
  layout: rows
  names: township
  unused: []
  present: [x, х, ×, +, '*', •, ●, ✓, ✔, 'yes', y, 'true', present, p, ja, oui, sí, да, evet, bəli, r, 2a, 2b, 2m]
  absent: ['-', –, —, --, ., ·, 'no', n, 'false', absent, nein, non, нет, hayır, xeyr]
