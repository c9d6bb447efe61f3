# A small game on a map of tiles, for the tests of this package.
counted: [unit]
verbs:
  - verb: move
    say: [move, march, ride, send]
    nouns: [movement]
    frames: ["unit to:", unit compass, "pronoun to:"]
    implied: ["unit to:", unit compass]
  - verb: split
    say: [split]
    frames: ["to:tile"]
    absorbs: [move]
    gathers: true
  - verb: build
    say: [build, put up]
    nouns: [construction]
    frames: [building, coined level]
    implied: ["-:building"]
    coins: [coined, building]
  - verb: recruit
    say: [recruit, raise]
    nouns: [recruitment]
    frames: [unit]
  - verb: attack
    say: [attack]
    frames: [nation|town|tile]
  - verb: enact
    say: [enact]
    nouns: [policy]
    frames: [coined]
    coins: [coined]
  - verb: trade
    say: [trade]
    nouns: [trade route]
    frames: [nation]
  - verb: cancel
    say: [cancel, end]
    frames: [nation]
    absorbs: [trade]
    undoes: true
  - verb: design
    nouns: ["new unit:"]
    frames: [coined]
    coins: [coined]
    sheet: true
gauges: {level: [level, l]}
fields: [type, hp, atk, def]
