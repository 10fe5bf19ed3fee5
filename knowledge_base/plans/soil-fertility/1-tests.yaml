# What a laboratory reports, and how its columns are headed.
# A header fits a test if it is made of one of its "headers", with perhaps a unit, a method and some "words".
# "says" lists headers that also tell the method or the unit. A column under a heading in "never" is no test.

variables:
  sample:
    about: Name of the sample
    type: text
    headers:
      [Sample ID, Sample name, Sample no, Sample number, Point ID, ID, Probe, Образец, Проба, Numune, Nümunə,
       Номер образца, Номер пробы, № образца, № пробы, Шифр пробы, Шифр образца, Numune no, Numune adı, Örnek, Örnek no,
       Nümunə №, Nümunənin nömrəsi, Lab no, Lab nr, Lab number, Lab ID, "Sample #", "Lab #"]
  field:
    about: Field
    type: text
    headers:
      [Field ID, Field name, Field no, "Field #", Paddock, Schlag, Feld, Поле, Номер поля, № поля, Участок, Tarla, Tarla no,
       Parsel, Parsel no]
  farm:
    about: Farm
    type: text
    headers: [Farm name, Farm ID, Betrieb, Хозяйство, Çiftlik, Təsərrüfat]
  grower:
    about: Grower or client
    type: text
    headers: [Farmer, Client, Owner, Customer, Producer, Kunde, Заказчик, Владелец, Müşteri, Çiftçi, Sifarişçi, Fermer]
    words: [name, adı, ID, no, number, "#"]
  district:
    about: District
    type: text
    headers: [County, Region, Landkreis, Район, İlçe, Rayon]

  tests_at_hand:
    type: list
    essential: true
    question: Which tests does the laboratory's report give?
    help: To rate many samples, start again with their file.
    among: all_tests
    ask_if: not known(data)
    recommend: {formula: "[] if known(data) else ['ph', 'om', 'p', 'k']"}
    because: These four give the fertility class.

  match_is_right:
    type: boolean
    essential: true
    alternatives: []
    question: "{'Has Konsil read the columns and units rightly?' if known(data) else 'Are your results in these units?'}"
    why: A wrong column or unit would give a wrong rating and a wrong dose.
    show: [suggested_columns, unused_columns, usual_units]
    recommend: true

  corrected:
    type: list
    essential: true
    question: "{'Which ones are wrong or missing?' if known(data) else 'Which ones are in another unit?'}"
    among: all_tests + ['sample', 'field', 'farm', 'grower', 'district', 'area_ha'] if known(data) else tests_at_hand
    ask_if: not match_is_right
    recommend: []

  all_tests:
    formula: >-
      ['ph', 'om', 'oc', 'p', 'p2o5', 'k', 'k2o', 'ec', 'esp', 'sar', 'na', 'cec', 'buffer_ph', 'hydrolytic_acidity',
      'exch_acidity', 'total_n', 'mineral_n', 'nitrate_n', 'ammonium_n', 'available_n', 'profile_n', 'ca', 'mg', 's',
      'zn', 'fe', 'mn', 'cu', 'b', 'caco3', 'sand', 'silt', 'clay']

  # The ranges are Konsil's own: wide enough for real files, and narrow enough to catch a slip.
  ph:
    about: pH
    type: number
    range: [2, 12]
    headers: [Reaction]
    method: ph_method
    words:
      [&plain [soil, topsoil, content, value, result, wert, gehalt, почвы, в почве, содержание, массовая доля, toprak,
       miktarı, içeriği, değeri, torpaq, miqdarı, ilə, lə], in, по, в, "1:1", "1:2", "1:2.5", "1:5", 0.01M, 1M, 1N, paste,
       saturated, units, s.u., ед, ед. pH, кислотность, обменная, saturasyon, çamuru, çamurunda]
    question: What is the pH?
    ask_if: "'ph' in tests_at_hand"
    essential: true
    optional: true

  om:
    about: Organic matter
    type: number
    unit: "%"
    range: [0, 100]
    headers:
      [Organic matter, SOM, Humus, Гумус, Гумуса, Органическое вещество, Органического вещества, Орг. вещество, Орг. в-во,
       Organik madde, Org. madde, Üzvi maddə, Üzvi madde, Humusun, Organische Substanz]
    words: [*plain, LOI, "360", Walkley-Black, WB, по Тюрину, общий, ümumi]
    question: What is the organic matter?
    ask_if: "'om' in tests_at_hand"
    essential: true
    optional: true

  oc:
    about: Organic carbon
    type: number
    unit: "%"
    range: [0, 60]
    headers:
      [Organic carbon, Organic C, TOC, SOC, Corg, Total organic carbon, Органический углерод, Сорг, Organik karbon,
       Organik C, Üzvi karbon]
    words: [*plain, Walkley-Black, WB]
    question: What is the organic carbon?
    ask_if: "'oc' in tests_at_hand"
    essential: true
    optional: true

  p:
    about: Phosphorus, as P
    type: number
    unit: mg/kg
    range: [0, 2000]
    headers: [Phosphorus, Phosphorous, PO4-P]
    method: p_method
    says:
      {PO: olsen, P1: bray1, PB1: bray1, PBray: bray1, Bray P: bray1, Bray P1: bray1, Weak Bray: bray1, P2: other, PB2: other,
       Bray P2: other}
    words:
      [&nutrient [*plain, available, avail, av, extractable, exchangeable, exch, Mehlich, ICP, as, по, подвижный,
       подвижная, подв, обменный, обм, доступный, alınabilir, yarayışlı, bitkiye, değişebilir, mütəhərrik, mübadiləvi,
       mübadilə olunan, udulmuş, mənimsənilən], Fosfor, Фосфор, Phosphor]
    never: &not_a_test
      [rec, recs, recommendation, recommendations, recommended, guideline, guidelines, suggested, apply, fertilizer,
       fertiliser, рекомендуемые, рекомендации, доза, дозы, Empfehlung, Düngeempfehlung, Düngebedarf, öneri, tavsiye,
       gübre, gübrə, tövsiyə, norma, норма, валовой, валовое, toplam, ümumi, sat, saturation, of CEC, total, tissue, plant]
    question: What is the phosphorus, as P?
    ask_if: "'p' in tests_at_hand"
    essential: true
    optional: true

  p2o5:
    about: Phosphorus, as P2O5
    type: number
    unit: mg/kg
    range: [0, 4600]
    headers: ["P?O?", P205, Подвижный фосфор, Фосфор подвижный, Подвижного фосфора, Mütəhərrik fosfor]
    method: p_method
    says: {kg P2O5/da: kg/da}
    words: [*nutrient, Phosphorus, Fosfor, Фосфор, Phosphor]
    never: *not_a_test
    question: What is the phosphorus, as P2O5?
    ask_if: "'p2o5' in tests_at_hand"
    essential: true
    optional: true

  k:
    about: Potassium, as K
    type: number
    unit: mg/kg
    range: [0, 10000]
    headers: [Potassium]
    also_in: {cmol/kg: 391}
    method: k_method
    words: [*nutrient, Potasyum, Калий, Kalium]
    never: *not_a_test
    question: What is the potassium, as K?
    ask_if: "'k' in tests_at_hand"
    essential: true
    optional: true

  k2o:
    about: Potassium, as K2O
    type: number
    unit: mg/kg
    range: [0, 12000]
    headers:
      ["K?O", K20, Обменный калий, Калий обменный, Обменного калия, Подвижный калий, Калий подвижный, Подвижного калия,
       Mübadiləvi kalium, Mübadilə olunan kalium]
    method: k_method
    says: {kg K2O/da: kg/da}
    words: [*nutrient, Potassium, Potasyum, Калий, Kalium]
    never: *not_a_test
    question: What is the potassium, as K2O?
    ask_if: "'k2o' in tests_at_hand"
    essential: true
    optional: true

  ec:
    about: Salts, as electrical conductivity
    type: number
    unit: dS/m
    range: [0, 200]
    headers:
      [Electrical conductivity, Soluble salts, S Salts, Salts, SOLSALT, Электропроводность, УЭП, Elektriksel iletkenlik,
       Elektrik keçiriciliyi]
    method: ec_method
    says: {ECe: paste}
    words: [*plain, extract, удельная, tuzluluk]
    question: What is the electrical conductivity?
    ask_if: "'ec' in tests_at_hand"
    essential: true
    optional: true

  esp:
    about: Exchangeable sodium percentage
    type: number
    unit: "%"
    range: [0, 100]
    headers: [Exchangeable sodium percentage, Na sat, Na saturation, Sodium saturation, Değişebilir sodyum yüzdesi]
    says: {ESP: "%", Na pct: "%", Exchangeable Na %: "%"}
    words: *plain
    question: What is the exchangeable sodium percentage?
    ask_if: "'esp' in tests_at_hand"
    essential: true
    optional: true

  sar:
    about: Sodium adsorption ratio
    type: number
    range: [0, 500]
    headers: [Sodium adsorption ratio]
    words: [*plain, paste]
    question: What is the sodium adsorption ratio?
    ask_if: "'sar' in tests_at_hand"
    essential: true
    optional: true

  na:
    about: Sodium
    type: number
    unit: mg/kg
    range: [0, 50000]
    headers: [Sodium, Natrium, Натрий, Sodyum]
    also_in: {cmol/kg: 230}
    method: k_method
    words: *nutrient
    never: *not_a_test
    question: What is the exchangeable sodium?
    ask_if: "'na' in tests_at_hand"
    essential: true
    optional: true

  cec:
    about: Cation exchange capacity
    type: number
    unit: cmol/kg
    range: [0, 200]
    headers:
      [Cation exchange capacity, Sum of cations, TEC, TECM3, ECEC, KAK, KDK, Katyon değişim kapasitesi, ЕКО,
       Ёмкость катионного обмена, Udma tutumu]
    words: *plain
    question: What is the cation exchange capacity?
    ask_if: "'cec' in tests_at_hand"
    essential: true
    optional: true

  buffer_ph:
    about: Buffer pH
    type: number
    range: [4, 8]
    headers: [Buffer, pH buffer, BpH, Buffer index]
    method: buffer_method
    says: {Sikora pH: sikora, SMP pH: other, pH SMP: other}
    words: *plain
    question: What is the buffer pH (Sikora)?
    ask_if: "'buffer_ph' in tests_at_hand"
    essential: true
    optional: true

  hydrolytic_acidity:
    about: Hydrolytic acidity
    type: number
    unit: cmol/kg
    range: [0, 200]
    headers: [Нг, Гидролитическая кислотность, Кислотность гидролитическая]
    words: *plain
    question: What is the hydrolytic acidity?
    ask_if: "'hydrolytic_acidity' in tests_at_hand"
    essential: true
    optional: true

  exch_acidity:
    about: Exchangeable acidity
    type: number
    unit: cmol/kg
    range: [0, 200]
    headers: [Exchangeable acidity, Обменная кислотность]
    words: *plain
    question: What is the exchangeable acidity?
    ask_if: "'exch_acidity' in tests_at_hand"
    essential: true
    optional: true

  total_n:
    about: Total nitrogen
    type: number
    unit: "%"
    range: [0, 4]
    headers: [Total nitrogen, N total, TN, TKN, Общий азот, Азот общий, N общ, Toplam azot, Toplam N, Ümumi azot]
    words: [*plain, N, Kjeldahl]
    question: What is the total nitrogen?
    ask_if: "'total_n' in tests_at_hand"
    essential: true
    optional: true

  mineral_n:
    about: Mineral nitrogen
    type: number
    unit: mg/kg
    range: [0, 1000]
    headers: [Mineral nitrogen, Inorganic N, Nmin, Минеральный азот, Mineral azot]
    words: [*plain, N]
    never: *not_a_test
    question: What is the mineral nitrogen (nitrate-N and ammonium-N)?
    ask_if: "'mineral_n' in tests_at_hand"
    essential: true
    optional: true

  nitrate_n:
    about: Nitrate nitrogen
    type: number
    unit: mg/kg
    range: [0, 1000]
    headers: [NO3-N, N-NO3, Nitrate nitrogen, Нитратный азот, Азот нитратный, Nitrat azotu]
    words: [*plain, N, KCl]
    never: *not_a_test
    question: What is the nitrate-N?
    ask_if: "'nitrate_n' in tests_at_hand"
    essential: true
    optional: true

  ammonium_n:
    about: Ammonium nitrogen
    type: number
    unit: mg/kg
    range: [0, 1000]
    headers: [NH4-N, N-NH4, ammN, Ammonium nitrogen, Аммонийный азот, Азот аммонийный, Amonyum azotu]
    words: [*plain, N, KCl]
    never: *not_a_test
    question: What is the ammonium-N?
    ask_if: "'ammonium_n' in tests_at_hand"
    essential: true
    optional: true

  available_n:
    about: Available nitrogen, by permanganate
    type: number
    unit: kg/ha
    range: [0, 2000]
    headers: [Available nitrogen, Avail N]
    also_in: {mg/kg: 2.24}
    words: [*plain, N]
    never: *not_a_test
    question: What is the available nitrogen?
    ask_if: "'available_n' in tests_at_hand"
    essential: true
    optional: true

  profile_n:
    about: Nitrate-N in the top 60 cm
    type: number
    unit: kg/ha
    range: [0, 2000]
    headers: [Profile nitrogen, Profile nitrate]
    says: {lbs N/A: lb/acre}
    words: [*plain, N]
    never: *not_a_test
    question: What is the nitrate-N in the top 60 cm?
    ask_if: "'profile_n' in tests_at_hand"
    essential: true
    optional: true

  ca:
    about: Calcium
    type: number
    unit: mg/kg
    range: [0, 50000]
    headers: [Calcium, Кальций, Kalsiyum, Kalsium]
    also_in: {cmol/kg: 200.4}
    method: k_method
    words: *nutrient
    never: *not_a_test
    question: What is the exchangeable calcium?
    ask_if: "'ca' in tests_at_hand"
    essential: true
    optional: true

  mg:
    about: Magnesium
    type: number
    unit: mg/kg
    range: [0, 50000]
    headers: [Magnesium, Магний, Magnezyum, Maqnezium]
    also_in: {cmol/kg: 121.5}
    method: k_method
    words: *nutrient
    never: *not_a_test
    question: What is the exchangeable magnesium?
    ask_if: "'mg' in tests_at_hand"
    essential: true
    optional: true

  s:
    about: Sulfur
    type: number
    unit: mg/kg
    range: [0, 10000]
    headers: [Sulfur, Sulphur, SO4-S, Sulfate-S, Sulphate-S, Сера, Kükürt, Kükürd]
    method: k_method
    words: [*nutrient, Ca-P]
    never: *not_a_test
    question: What is the sulfate sulfur?
    ask_if: "'s' in tests_at_hand"
    essential: true
    optional: true

  zn:
    about: Zinc
    type: number
    unit: mg/kg
    range: [0, 10000]
    headers: [Zinc, Zink, Цинк, Çinko, Sink]
    method: micro_method
    words: *nutrient
    never: *not_a_test
    question: What is the zinc?
    ask_if: "'zn' in tests_at_hand"
    essential: true
    optional: true

  fe:
    about: Iron
    type: number
    unit: mg/kg
    range: [0, 10000]
    headers: [Iron, Eisen, Железо, Demir, Dəmir]
    method: micro_method
    words: *nutrient
    never: *not_a_test
    question: What is the iron?
    ask_if: "'fe' in tests_at_hand"
    essential: true
    optional: true

  mn:
    about: Manganese
    type: number
    unit: mg/kg
    range: [0, 10000]
    headers: [Manganese, Mangan, Марганец, Manqan]
    method: micro_method
    words: *nutrient
    never: *not_a_test
    question: What is the manganese?
    ask_if: "'mn' in tests_at_hand"
    essential: true
    optional: true

  cu:
    about: Copper
    type: number
    unit: mg/kg
    range: [0, 10000]
    headers: [Copper, Kupfer, Медь, Bakır, Mis]
    method: micro_method
    words: *nutrient
    never: *not_a_test
    question: What is the copper?
    ask_if: "'cu' in tests_at_hand"
    essential: true
    optional: true

  b:
    about: Boron
    type: number
    unit: mg/kg
    range: [0, 10000]
    headers: [Boron, Bor, Бор]
    method: micro_method
    words: *nutrient
    never: *not_a_test
    question: What is the boron?
    ask_if: "'b' in tests_at_hand"
    essential: true
    optional: true

  caco3:
    about: Calcium carbonate
    type: number
    unit: "%"
    range: [0, 100]
    headers: [Calcium carbonate, CCE, "CaCO?", Kireç, Карбонаты, Карбонатность, Karbonatlıq]
    words: [*plain, toplam]
    question: What is the calcium carbonate?
    ask_if: "'caco3' in tests_at_hand"
    essential: true
    optional: true

  sand:
    about: Sand
    type: number
    unit: "%"
    range: [0, 100]
    headers: [Песок, Kum, Qum]
    words: *plain
    question: What is the share of sand?
    ask_if: "'sand' in tests_at_hand"
    essential: true
    optional: true

  silt:
    about: Silt
    type: number
    unit: "%"
    range: [0, 100]
    headers: [Schluff, Mil]
    words: *plain
    question: What is the share of silt?
    ask_if: "'silt' in tests_at_hand"
    essential: true
    optional: true

  clay:
    about: Clay
    type: number
    unit: "%"
    range: [0, 100]
    headers: [Ton, Kil]
    words: *plain
    question: What is the share of clay?
    ask_if: "'clay' in tests_at_hand"
    essential: true
    optional: true

rules:
  - id: no-tests
    about: The columns
    stage: read
    only_if: known(data)
    when: count(all_tests & list(matches.name)) == 0
    blocker: No column of the file is a soil test that Konsil knows.
    advice: Say which column holds each test, such as ph and p. Or give the columns plainer names, such as "pH" and "P, mg/kg".
