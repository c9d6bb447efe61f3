# The wording of the province wargame; grammar.LoadVocabulary describes the keys.
# Improvements, technologies, nations, seas and named provinces come from the game.

numbered: true
counted: [force]

gauges:
  province: [province, provinces, prov, prov., p, territory, territories, region, regions]
  spare: [all but, all except, all except for, all bar, everything but, everything except, everyone but, except, except for]

terms:
  force:
    army: [troop, division, soldier, men, unit, forces, regiment, corps, infantry, garrison, stack]
    fleet: [navy, warship, ships, boat, squadron]
  aircraft:
    aircraft: [bomber, plane, air force]
  everyone:
    everything: [everyone, everybody, full force, all we have, all i have, everything we have]
  place:
    capital: [capitol, cap, capital city, capital province]
  afloat:
    by sea: [by ship, by boat, by ferry, by water, amphibiously, via ferry]
  bond:
    war: [dow, declaration of war, state of war, hostilities]
    Non-Aggression Treaty: [nap, non aggression, nonaggression, non aggression pact, nonaggression pact, nonaggression treaty, non aggression agreement, non agression pact, non agression, treaty of non aggression, pact of non aggression]
    Exchange Treaty: [exchange, exchange pact, exchange agreement, et, treaty of exchange]
    Military Pact: [pact, alliance, military alliance, military treaty, mp]
    treaty: [treaties, agreement, accord, deal, offer, proposal, terms]
    peace: [peace treaty, ceasefire, cease fire, truce, armistice, white peace]
  defiance:
    this means war: [that means war, it is war then, then it is war]
  blueprint:
    blueprint: [bp, plans, schematic, blue print, designs]
  points:
    research points: [from scratch, normally, the normal way]
  project:
    same as before: [same as last turn, as before, unchanged, current project, same project]
  delay:
    effective next turn: [effective from next turn, starting next turn, starting from next turn, beginning next turn, from next turn, as of next turn,
      pending their reply, pending their agreement, pending their acceptance, pending acceptance, pending confirmation]

verbs:
  - verb: move
    say: [move, march, send, go, advance, head, transfer, shift, redeploy, relocate, return, retreat, fall back, pull back, withdraw, push, bring, rush, travel, proceed, dispatch, cross, split, expand, mv,
      pull, evacuate, reposition, regroup, rally, walk, drive, load, embark, board]
    nouns: [movement, movements, troop movements, army movements, army moves, fleet movements, naval moves]
    frames: ["to:number|province|place|sea", "from:bond", "technology to:nation", "number|province|place to:nation"]
    implied: ["force|everyone|number|province|place|sea to:number|province|place|sea", "from:number|province|place|sea to:number|province|place|sea", number times,
      "number|province|place from:number|province|place|sea"]
    absorbs: [attack, station, keep]
  - verb: attack
    say: [attack, invade, take, take over, capture, conquer, occupy, seize, annex, claim, assault, storm, strike, engage, retake, recapture, liberate, reinforce, enter, colonize, colonise, atk,
      grab, secure, overrun, counterattack, counter attack, besiege, settle, intercept]
    nouns: [invasion, invasions, expansion, offensive]
    frames: ["number|province|place|sea"]
    absorbs: [station]
  - verb: sail
    say: [sail, set sail, steam, dock]
    frames: ["to:number|province|place|sea", "force number|province|place|sea"]
  - verb: ferry
    say: [ferry, ship, land, transport, convoy, carry, disembark, unload]
    nouns: [landing, landings, naval invasion, amphibious assault, amphibious attack]
    frames: ["to:number|province|place", "from:number|province|place number|province|place", "force at:number|province|place"]
    absorbs: [attack, station]
  - verb: deploy
    say: [deploy, place, station, start, put, position, begin]
    nouns: [deployment, deployments, placement, placements, army placement, starting positions, starting armies]
    frames: ["force|everyone number|province|place", "number at:number|province|place", "number to:number|province|place", "improvement number|province|place", technology]
    absorbs: [station]
    light: true
  - verb: build
    say: [build, rebuild, construct, install, erect, lay, put up, set up, establish, commission, launch, start building, begin building, start construction of, begin construction of, begin construction on]
    nouns: [construction, constructions, improvements]
    frames: ["improvement", "force", "unknown at:number|province|place"]
    absorbs: [station, keep]
    implied: ["improvement number|province|place"]
    hints: [+~improvement]
  - verb: make
    say: [make, create, add, form, open, raise, found, buy, upgrade, improve]
    frames: ["improvement", "force number|province|place", "bond nation", technology]
    absorbs: [station]
    light: true
  - verb: fortify
    say: [fortify]
    frames: ["number|province|place"]
  - verb: connect
    say: [connect, link, link up, extend]
    frames: ["number|province|place"]
    absorbs: [build]
  - verb: convert
    say: [convert, transform, turn an, turn one, turn 1, turn the, turns an, turns into, become]
    frames: ["force"]
    absorbs: [station]
  - verb: dismantle
    say: [dismantle, tear down, demolish, scrap, remove, disband, decommission, scuttle, pull down, knock down, deconstruct, raze, destroy]
    frames: ["improvement", "force number|province|place"]
    absorbs: [build, station]
  - verb: research
    say: [research, study, develop, work on, switch to, switch research, change research, start research, begin research, start researching, begin researching, start work on, begin work on, reverse engineer, invent,
      focus on, concentrate on, pursue, investigate, learn]
    nouns: [tech, technology, science, r&d, research project]
    frames: [technology|coined|project]
    coins: [coined, technology|project]
    absorbs: [mention]
  - verb: resume
    say: [continue research, continue researching, continue the research, continue our research, keep researching, research continues]
    frames: [""]
    absorbs: [mention]
  - verb: bomb
    say: [bomb, raid, strafe, bombard, air raid, airstrike, air strike]
    nouns: [bombing run, bombing raid, bombings, air raids]
    frames: ["number|province|place"]
    absorbs: [build]
  - verb: declare
    say: [declare war, go to war, are now at war, is now at war, am now at war, have declared war, has declared war]
    frames: [nation]
    implied: [defiance]
    hints: [defiance]
    terse: true
  - verb: announce
    say: [announce, sign, declare, propose, agree, agree to, ratify, confirm, conclude, enter into, enter an, enter a, renew, proclaim,
      have signed, has signed, have agreed, has agreed, have agreed to, has agreed to, have agreed on, have concluded, has concluded, have entered into, has entered into, have formed, has formed]
    nouns: [diplomacy, signed with]
    frames: ["bond nation"]
    implied: ["bond nation"]
  - verb: relations # a list of treaties, old or new
    say: [exist]
    nouns: [treaties]
    frames: ["bond nation"]
  - verb: ally
    say: [ally, ally ourselves, are now allied, is now allied, are now allies]
    frames: [nation]
  - verb: estrange
    say: [are no longer allied, is no longer allied, are no longer allies]
    frames: [nation]
  - verb: cancel
    say: [cancel, leave, end, break, break off, terminate, revoke, renounce, dissolve, annul, quit, exit, tear up, pull out of, withdraw from the, withdraw from our, rescind, abrogate,
      drop, abandon, stop, halt, stop researching, stop work on, is over, is void, is at an end, are no longer in, no longer have]
    frames: [bond, technology, force, number]
    absorbs: [announce]
    light: true
    undoes: true
  - verb: give
    say: [give, give the, give them, cede, trade, swap, sell, gift, hand over, offer, share, grant, donate]
    nouns: [trade deal, tech trade, technology trade, blueprint trade, land trade, land swap]
    frames: ["nation technology|number|province|place", "bond nation"]
    absorbs: [mention]
  - verb: accept
    say: [accept, receive, have accepted, has accepted]
    frames: ["nation technology|number|province|place", "bond nation", "of:nation"]
    absorbs: [give, mention]
  - verb: get
    say: [get]
    frames: ["nation technology|number|province|place", "improvement number|province|place"]
    light: true
  - verb: hit
    say: [hit]
    frames: ["number|province|place from:number|province|place|sea"]
    light: true
  - verb: hold
    say: [hold, stay, stay put, remain, defend, guard, dig in, sit, hold position, stand fast, stand firm]
    frames: ["force", "number|province|place|sea"]
    absorbs: [station]
  - verb: use
    say: [use]
    light: true
  - verb: keep
    say: [keep]
    frames: [force, number]
    absorbs: [station]
    light: true
  # These two have no words: they stand for lines that may be only a roster.
  - verb: station
    implied: ["force number|province|place|sea", "number at:number|province|place"]
  - verb: mention
    implied: [technology]

headings:
  category: [naval, navy orders, fleet orders, army orders, air, air force]
  roster: [fleets, provinces, territory, blueprints, traits, army limit, completed research, known technologies, current research, relations, current treaties]

tags:
  via: [over]
  at: [in both]
  there: [in its place]
  deed: [recruit, train, spawn, industrialize, industrialise, replace]
  filler: [as soon as possible, effective immediately, as agreed last turn, as promised last turn, as discussed last turn, as discussed, behind, sea, seas, sea region, sea zone, the pass, the mountain pass, the crossing, the water crossing]
  common: [map, gap, part, post, sort, fork, foot, ford, forty, fail, rain, raise, roil, pack, fact, factor, facts, past, flee, fled, fleets, sheet, navel, arms, radio, radical, trips, treat, wars, ward, warm, warn]
