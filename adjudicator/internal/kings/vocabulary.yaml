# The wording of You are King; grammar.LoadVocabulary describes the keys. Units,
# upgrades, tactics, places and characters come from the game. Tactics are names,
# not verbs, so that a GM's own are read like the published ones.

counted: [type, upgrade, troops, goods]

gauges:
  round: [round, rounds, r, rd, rnd]

terms:
  troops:
    army: [host, troops, forces, force, men, soldiers, everyone, everybody, everything, warband]
    regiment: [company]
    unit: []
    ship: [vessel, boat]
    fleet: [navy]
  guard:
    personal guard: [guard, bodyguard, household guard, life guard, retinue]
  crew:
    crew: [as crew, as its crew, as her crew, as the crew, as sailors]
  goods:
    supply: [food, provisions, grain, rations, stores]
    cargo: []
    sailor: [captured sailor]
    captive: [prisoner, prize]
    scraps: [rats]
    horse: [mounts]
    population: [people, civilians, townsfolk, citizens]
  walls:
    walls: [fort, fortress, castle, city, town, gates, city walls, town walls, fortifications]
  loot:
    market: [port, settlement, harbour, harbor, village, farms, docks]
  tactic:
    no tactics: [no tactic, no advanced tactics, no special tactics, no other tactics, no extra tactics, no basic tactics, no basics, basic tactics only, only basic tactics,
      just basic tactics, basics only, only basics, just basics, just the basics, nothing fancy, nothing this round, nothing for this round, nothing special, fight on, keep fighting, fight normally]
  grade:
    basic: [basic tactic, standing tactic, basic tactic is, basic tactics are, basic tactic will be, basic tactics will be, basics are]
    advanced: [advanced tactic, risky, risky tactic, advanced tactic is, advanced tactics are, risky tactic is, risky tactics are]
    tactic: [battle plan, strategy, tactic is, tactics are, tactic will be, tactics will be, plan is]
  when:
    this round: [for this round, the coming round, current round]
    next round: [the following round, the round after]
    all battle: [the whole battle, whole battle, entire battle, the entire battle, all fight, the whole fight, throughout, throughout the battle]
    onwards: [onward, from now on, from then on, and after, and beyond, and on, thereafter, to the end, until the end, till the end, rest of the battle, until further notice]
  way:
    back: []
    at once: [in one go, at a time, in a row, in a batch]
  case:
    if they run: [if they flee, if they retreat, if they break, if they rout, if they withdraw, if they try to run, if they try to flee, if they try to retreat, if they try to leave,
      if they run away, if they flee or retreat, if they retreat or flee, if he runs, if he flees, if he retreats, if she runs, if she flees, if she retreats, if the enemy runs,
      if the enemy flees, if the enemy retreats, if the enemy breaks, when they run, when they flee, when they break, when they retreat, should they run, should they flee, should they retreat, if we win]
    if offered: [if attacked, if they attack, if they attack us, if we are attacked, if i am attacked, if battle is offered, if offered battle, if they offer battle, if they offer it,
      if challenged, if they come, when attacked, if he attacks, if she attacks]
    if agreed: [if they agree, if he agrees, if she agrees, if they do, if they are, if the other side agrees, if my opponent agrees, if both agree, if you like, if they want]

verbs:
  - verb: recruit
    say: [recruit, raise, hire, levy, muster, enlist, conscript, build, construct, commission, lay down, call up, form]
    nouns: [recruitment, recruits for]
    frames: ["type|upgrade|troops|guard"]
  - verb: buy
    say: [buy, purchase, get, get a, train, add, stock, stock up, stock up on, stockpile, store, lay in, provision, resupply]
    nouns: [purchases]
    frames: ["type|upgrade|troops|guard|goods"]
    absorbs: [scout, upgrade]
    light: true
  - verb: upgrade
    say: [upgrade, equip, arm, outfit, fit, refit, mount, install, convert, retrain]
    nouns: [upgrades]
    frames: &fitting ["upgrade unit|army|troops|type|pronoun|guard", "upgrade upgrade"]
    implied: ["upgrade unit"]
    absorbs: [scout, give, buy]
  - verb: give
    say: [give, give the, give them, make, make them, make it, issue, become, turn the]
    frames: ["upgrade army|troops|type|pronoun|guard", "upgrade upgrade", "-:upgrade", "-:unit", "to:unit"]
    absorbs: [scout, upgrade]
    light: true
  - verb: replace
    say: [replace, swap, exchange]
    frames: *fitting
    absorbs: [scout, upgrade]
    light: true
  - verb: strip
    say: [remove, strip, drop, take away, get rid of]
    frames: ["upgrade unit|army|type"]
    absorbs: [upgrade, scout]
  - verb: disband
    say: [disband, dismiss, scrap, scuttle, dismantle, demobilise, demobilize]
    frames: &units ["unit|army|type|upgrade|troops"]
  - verb: restore
    say: [restore, heal, repair, replenish, patch up]
    frames: *units
  - verb: rest
    say: [rest, rest up, recover, stay, stay put, remain, halt, hold, hold position]
    frames: ["unit|army|type|upgrade"]
    light: true
  - verb: keep
    say: [keep]
    frames: ["unit|goods", "type|upgrade way"]
    light: true
  - verb: recrew
    say: [recrew, re-crew]
    frames: *units
  - verb: upkeep
    say: [pay upkeep, pay the upkeep, pay first, prioritise upkeep, prioritize upkeep]
    nouns: [upkeep order, upkeep priority]
    frames: *units
  - verb: attach
    say: [attach, assign, ride with, ride out with, take command of]
    frames: ["character unit|type|upgrade"]
  - verb: sell
    say: [sell, sell off]
    frames: ["goods|unit"]
  - verb: move
    say: [move, march, march on, march upon, send, go, advance, advance on, head, head for, ride, sail, set sail, travel, proceed, return, bring, lead, dispatch, transfer, redeploy, enter, push on]
    nouns: [movement, movements]
    frames: ["to:place|walls", "for:place", "-:place", "near:walls", "goods place"]
    implied: ["unit|army|troops|type|upgrade to:place|walls"]
  - verb: garrison
    say: [garrison, man, shelter, take shelter, take refuge]
    frames: ["place|walls"]
    absorbs: [move]
  - verb: put
    say: [put, place, station, set]
    frames: ["unit|army|type|upgrade at:unit|type|place|walls", "unit|army|type|upgrade to:unit|type|place|walls"]
    absorbs: [move]
    light: true
  - verb: embark
    say: [embark, board, load, go aboard]
    frames: *units
  - verb: land
    say: [land, disembark, unload, go ashore, put ashore]
    frames: ["unit|army|type|upgrade|troops", "at:place"]
    absorbs: [move]
  - verb: attack
    say: [attack, engage, invade, fall upon, give battle to, strike at]
    frames: ["place|kingdom|enemy|lord|troops|walls"]
  - verb: offer
    say: [offer battle, give battle, seek battle, force battle, force a battle, offer them battle]
    frames: [""]
  - verb: accept
    say: [accept battle, accept the battle, accept the challenge, accept their challenge, accept the offer of battle, accept their offer of battle, accept any battle, stand and fight, stand our ground, stand my ground,
      stand its ground, stand their ground, hold our ground, hold my ground, hold their ground]
    frames: [""]
  - verb: refuse
    say: [refuse battle, decline battle, avoid battle, refuse the battle, decline the battle, refuse to fight, decline to fight, refuse any battle, not accept battle, do not accept battle, not give battle]
    frames: [""]
    absorbs: [retreat]
  - verb: retreat
    say: [retreat, withdraw, fall back, pull back, pull out, pull, sound the retreat, sound retreat, disengage, run away, flee, retire, leave the field, quit the field]
    nouns: [full retreat, general retreat]
    frames: [""]
    absorbs: [move]
  - verb: pursue
    say: [pursue, chase, give chase, run them down, ride them down, hunt them down, cut them down, chase them down, always pursue]
    nouns: [pursuit]
    frames: [""]
  - verb: spare
    say: [let them go, let them run, let them flee, let them leave, let them retreat, let them escape, let him go, let her go, not pursue, do not pursue, dont pursue, never pursue, not chase, do not chase, dont chase,
      not give chase, do not give chase, not going to chase, not going to pursue, no pursuit, no chasing, no chase, "pursue: no", "pursuit: no", "pursue? no"]
    frames: [""]
  - verb: hasten
    say: [speed up, speed things up, speed it up, speed this up, speed the battle up, batch, fast forward]
    frames: [""]
    absorbs: [run]
  - verb: run
    say: [run, resolve, play, fight]
    frames: ["round way"]
    implied: ["round way"]
    light: true
  - verb: besiege
    say: [besiege, surround, lay siege, siege, invest, encircle, starve out, starve them out, maintain the siege, continue the siege, keep up the siege]
    frames: ["place|walls"]
  - verb: lift
    say: [lift the siege, raise the siege, abandon the siege, end the siege, lift siege, lift our siege, call off the siege]
    frames: [""]
  - verb: assault
    say: [assault, storm, scale, launch an assault, launch the assault]
    frames: ["place|walls"]
  - verb: sally
    say: [sally, sally forth, sortie, break out]
    frames: [""]
  - verb: surrender
    say: [surrender, capitulate, yield, open the gates]
    frames: ["place|walls"]
  - verb: eat
    say: [eat, slaughter, butcher]
    frames: [goods]
  - verb: starve
    say: [starve]
    frames: ["troops|goods"]
  - verb: smuggle
    say: [smuggle, run the blockade]
    frames: ["goods", "unit|type|upgrade", "place"]
    absorbs: [move]
  - verb: raid
    say: [raid, pillage, plunder, loot]
    frames: ["place|loot"]
    absorbs: [move]
  - verb: scout
    say: [scout, scout out, reconnoitre, reconnoiter, recon, spy on, take a look at, have a look at]
    frames: ["-:place", "at:place"]
  - verb: sneak
    say: [sneak, creep, slip, infiltrate]
    frames: ["place"]
    absorbs: [move]
  - verb: watch
    say: [counter-scout, counter-scouts, counter-scouting, counterscout, watch for scouts, watch for enemy scouts, hunt enemy scouts]
    nouns: [counter-scouting duty]
    frames: [""]
    absorbs: [put]
  - verb: evade
    say: [evade, evade battle, slip past, slip away, slip by]
    frames: [""]
  - verb: use
    say: [use, try, attempt, pick, choose, go for, go with, employ]
    frames: [tactic]
    implied: [tactic]
    light: true
    terse: true

headings:
  category: [army orders, naval orders, fleet orders, naval, campaign]
  roster: [characters, upkeep, work in progress]

tags:
  money: [ducat, ducats, d, gold, manpower]
  rest: [the rest]
  asking: [can you have, could you have, can we do, could we do]
  not: [leaving, minus, save for]
  was: [should have, could have, would have, ought to have]
  at: [aboard, on board]
  filler: [without horses, without iron, without wood, without the horses, without high quality wood, waiver, using the waiver, with the waiver, using my waiver, using our waiver, with my waiver,
    using the yearly waiver, using our yearly waiver, using my yearly waiver, regiment of, regiments of, unit of, units of, company of, companies of, have the, have my, have our, happy to, glad to, fine to, agree to]
  common: [charged, charges, charger, change, flanked, flanks, blank, plank, taunted, targeted, captured, captain, pushed, countered, country, county, scours, shout, power, lower, towel, town,
    food, fool, boot, root, pile, pikers, like, arches, marina, machine, guards, night, nights, rider, riders, guild, full, pull, bull, gall, sally, rally, raise, rain, storms, store, story, found, sound, ground, wound]
