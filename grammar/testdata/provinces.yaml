# A small game of numbered provinces and rounds, for the tests of this package.
numbered: true
verbs:
  - verb: move
    say: [move, attack]
    frames: ["to:number", "from:number number"]
    implied: ["to:number"]
  - verb: build
    say: [build]
    frames: [improvement number]
    implied: [improvement number]
  - verb: flank
    say: [flank]
    frames: [""]
terms:
  troops: {army: []}
  improvement: {Academy: [], Railroad: [rail]}
gauges: {round: [round, rounds]}
