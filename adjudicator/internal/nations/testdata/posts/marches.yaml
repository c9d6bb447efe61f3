# A position on hexes whose names are hard to read: they are common words, hold
# the words of orders, or begin with one another.
format: 1
name: The Marches
rules: nations
gm: [Cartographer]
timezone: Europe/London
turn: 4
opens: 2026-03-02 09:00
deadline: 2026-03-08 20:00
turn_length: 1 week

settings: {grid: hex}

map:
  columns: 12
  rows: 9
  water: [A1, A2, A3]
  deposits: {C5: iron, J3: gold, K8: iron}

catalogue:
  - {name: Farm, kind: structure, level: 1, effects: [{income: population, amount: 1}]}
  - {name: Temple, kind: structure, level: 1, effects: [{income: population, amount: 1}]}
  - {name: Walls, kind: structure, level: 1, effects: [{settlement_defence: all, amount: 1}]}
  - {name: Great Walls, kind: structure, level: 2, effects: [{settlement_defence: all, amount: 2}]}
  - {name: Training Grounds, kind: structure, level: 1, effects: [{unit_stat: atk, amount: 1, type: infantry}]}
  - {name: Siege Workshop, kind: structure, level: 2, effects: [{unit_stat: atk, amount: 1, type: armour}]}
  - {name: Trading Post, kind: structure, level: 1, effects: [{income: resources, amount: 1}]}
  - {name: Mining, kind: research, level: 1, effects: [{income: resources, amount: 1}]}
  - {name: Iron Working, kind: research, level: 1, effects: [{unit_stat: def, amount: 1, type: infantry}]}
  - {name: Forced March, kind: research, level: 2, effects: [{unit_stat: movement, amount: 1, type: infantry}]}
  - {name: Code of Laws, kind: research, level: 1, effects: [{income: resources, amount: 1}]}
  - {name: The Wheel, kind: research, level: 1, effects: [{income: resources, amount: 1}]}

nations:
  - name: March Wardens
    players: [old_rook]
    resources: 60
    met: [Red League, Red Moon Empire, République d'Été]
    projects: [{research: Code of Laws, turns_left: 1}]
    settlements:
      - {name: Forge, tile: C3, level: 2, capital: true}
      - {name: Forge Hill, tile: D5, type: military outpost}
      - {name: Port Royal, tile: B2, type: port city}
    designs:
      - {name: Scouts, type: light}
      - {name: Guard, type: infantry}
      - {name: Royal Guard, type: infantry}
      - {name: Siege Engine, type: armour}
    units:
      - {design: Royal Guard, tile: C3, count: 2}
      - {design: Guard, tile: C5, count: 1}
      - {design: Guard, tile: F4, count: 3}
      - {design: Siege Engine, tile: F4, count: 1}
      - {design: Scouts, tile: E6, count: 2}

  - name: Red League
    players: [Tamsin Vale]
    resources: 60
    met: [March Wardens, Red Moon Empire]
    settlements:
      - {name: Last Stand, tile: G4, level: 2, capital: true}
      - {name: New Hope, tile: G6, type: agricultural}
      - {name: Market, tile: J2, type: trading city}
    designs:
      - {name: Men-at-Arms, type: infantry}
      - {name: Raiders, type: light}
      - {name: Militia, type: infantry}
    units:
      - {design: Men-at-Arms, tile: G4, count: 2}
      - {design: Raiders, tile: E6, count: 2}
      - {design: Militia, tile: J3, count: 1}

  - name: Red Moon Empire
    players: [gizmo77]
    about: {races: "Rock gnomes, trolls (a few)"}
    resources: 60
    met: [March Wardens, Red League]
    settlements:
      - {name: King's Rest, tile: K7, level: 2, capital: true}
      - {name: Iron Hold, tile: I8}
    designs:
      - {name: Wolf, type: light}
      - {name: War Oxen, type: armour}
      - {name: Militia, type: infantry}
    units:
      - {design: Wolf, tile: H7, count: 3}
      - {design: War Oxen, tile: K8, count: 2}
      - {design: Militia, tile: K7, count: 2}

  - name: République d'Été
    players: [Zoé]
    resources: 60
    met: [March Wardens]
    settlements:
      - {name: Saint-Éloi, tile: C8, capital: true}
    designs:
      - {name: Chasseurs à Pied, type: infantry}
      - {name: 1st Hussars, type: light}
    units:
      - {design: Chasseurs à Pied, tile: C8, count: 2}
      - {design: 1st Hussars, tile: D7, count: 2}
