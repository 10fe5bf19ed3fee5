# How units are spelt, and what one of each unit under "from" is in the unit above it.

units:
  mg/kg:
    spellings: [ppm, parts per million, mg kg-1, ug/g, µg/g, мг/кг, mq/kq, млн-1]
    from: {mg/100g: 10, g/kg: 1000, lb/acre: 1/2, kg/ha: 1/2.24, kg/da: 1/0.224}
    source: Ohio State University for lb/acre; kg/ha and kg/da assume the same mass of soil
  "%":
    spellings: [percent, pct, per cent, g/100g, yüzde, faiz]
    from: {g/kg: 1/10, mg/kg: 1/10000}
  cmol/kg:
    spellings:
      [meq/100g, me/100g, cmolc/kg, cmol kg-1, cmolc kg-1, мг-экв/100г, мэкв/100г, ммоль/100г, смоль/кг, mq-ekv/100q]
    from: {mmolc/kg: 1/10}
  dS/m:
    spellings: [mS/cm, mmho/cm, mmhos/cm, dS m-1, мСм/см, дСм/м]
    from: {mS/m: 1/100, uS/cm: 1/1000}
  kg/ha:
    spellings: [kg ha-1, кг/га, kq/ha]
    from: {lb/acre: 1.1209, kg/da: 10}
  t/ha:
    spellings: [t ha-1, т/га]
    from: {dt/ha: 1/10, kg/ha: 1/1000, kg/da: 1/100}
  ha:
    spellings: [hectares, hectare, hektar, га]
    from: {acres: 0.404686, decares: 1/10}
  cm:
    spellings: [см, sm]
    from: {inches: 2.54}
  g/cm³:
    spellings: [g/cm3, g/cc, t/m3, grams per centimeter cubed, г/см3]
  mg/100g:
    spellings: [мг/100г, мг на 100 г, mq/100q]
  kg/da:
    spellings: [kg da-1, kg/dekar]
  g/kg:
    spellings: [g kg-1, г/кг, q/kq]
  lb/acre:
    spellings: [lbs/acre, lb/ac, lbs/ac, lb/A, lbs/A]
  uS/cm:
    spellings: [µS/cm, umho/cm, umhos/cm, мкСм/см]
  dt/ha:
    spellings: [q/ha, ц/га, s/ha, sent/ha]
  acres:
    spellings: [acre, ac]
  decares:
    spellings: [da, dekar]
  inches:
    spellings: [inch, in]
