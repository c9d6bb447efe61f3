# The position against which posts.txt is read.
rules: provinces
gm: [GM]
turn: 4
deadline: 2026-03-08 20:00
map:
  provinces: 33
  land:
    1: 2
    2: 3
    3: 4
    4: 5 9
    5: 6 7
    6: 9
    7: 12
    8: 9 10
    9: 10
    10: 11
    12: 13 14 15
    14: 20
    15: 16
    16: 17
    17: 18 19
    21: 1 22 23 24 25 26 27 28 29
    30: 31 32
    32: 33
  seas:
    A: 1 B
    B: 14 20 31 C
    C: 33
  populous: []
  names: {7: Harrow}
relations:
  - {kind: war, between: [Vell, Orm]}
  - {kind: pact, between: [Vell, Essary]}
  - {kind: non_aggression, between: [Vell, Essary]}
nations:
  - name: Vell
    players: [vell]
    government: Democracy
    traits: [Big, Normal]
    capital: 5
    provinces: 4 5 6 7 12 13 14 20
    armies: {4: 3, 5: 3, 6: 1, 7: 1, 12: 4, 20: 2}
    fleets: {20: 1, B: 2, C: 1}
    improvements: {5: [Academy, Railroad], 6: [Railroad, Airfield], 20: Port}
    technologies: [Explosive Shells, Steel Hulls, Strategic Bombers]
    blueprints: [Howitzers]
    research: Primitive Radio
    progress: 27
  - name: Orm
    players: [orm]
    government: Monarchy
    traits: [Tiny, Normal]
    capital: 10
    provinces: 8 9 10 11
    armies: {9: 2}
    improvements: {9: [Railroad, Fortifications]}
  - name: Tarn
    aliases: [Tarnish]
    players: [tarn]
    government: Republic
    traits: [Tiny, Normal]
    capital: 30
    provinces: 30 31 32
    armies: {30: 2}
    improvements: {}
    technologies: [Radar]
  - name: Essary
    players: [essary]
    government: Republic
    traits: [Tiny, Normal]
    capital: 17
    provinces: 16 17 18 19
    armies: {17: 2}
    improvements: {}
