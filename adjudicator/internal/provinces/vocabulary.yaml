# The wording of the province wargame; grammar.LoadVocabulary describes the keys.
# Improvements, technologies, nations, seas and named provinces come from the game.

numbered: true
counted: [force]

gauges:
  province: [province, provinces, prov, prov., p, territory, territories, region, regions]

terms:
  force:
    army: [troop, division, soldier, men, unit, forces, regiment, corps, infantry, garrison, stack]
    fleet: [navy, warship, ships, boat, squadron]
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
    treaty: [agreement, accord, deal, offer, proposal, terms]
    peace: [peace treaty, ceasefire, cease fire, truce, armistice, white peace]
  blueprint:
    blueprint: [bp, plans, schematic, blue print, designs]
  points:
    research points: [from scratch, normally, the normal way]

verbs:
  - verb: move
    say: [move, march, send, go, advance, head, transfer, shift, redeploy, relocate, return, retreat, fall back, pull back, withdraw, push, bring, rush, travel, proceed, dispatch, cross, split, expand, mv]
    nouns: [movement, movements, troop movements, army movements, army moves, fleet movements, naval moves]
    frames: ["to:number|province|place|sea"]
    implied: ["force|everyone|number|province|place|sea to:number|province|place|sea", "from:number|province|place|sea to:number|province|place|sea", number times]
    absorbs: [attack, station]
  - verb: attack
    say: [attack, invade, take, take over, capture, conquer, occupy, seize, annex, claim, assault, storm, strike, engage, retake, recapture, liberate, reinforce, enter, colonize, colonise, atk]
    nouns: [invasion, invasions, expansion, offensive]
    frames: ["number|province|place|sea"]
    absorbs: [station]
  - verb: sail
    say: [sail, set sail, steam, dock]
    frames: ["to:number|province|place|sea", "force number|province|place|sea"]
  - verb: ferry
    say: [ferry, ship, land, transport, convoy, carry, disembark]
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
    say: [build, construct, erect, lay, put up, set up, establish, commission, launch, start building, begin building, start construction of, begin construction of, begin construction on]
    nouns: [construction, constructions, improvements]
    frames: ["improvement", "force", "unknown at:number|province|place"]
    absorbs: [station]
    implied: ["improvement number|province|place"]
  - verb: make
    say: [make, create, add, form, open, raise, found, buy, upgrade]
    frames: ["improvement", "force number|province|place", "bond nation", technology]
    absorbs: [station]
    light: true
  - verb: fortify
    say: [fortify]
    frames: ["number|province|place"]
  - verb: convert
    say: [convert, transform, turn an, turn one, turn 1, turn the, turns an, turns into]
    frames: ["force"]
    absorbs: [station]
  - verb: dismantle
    say: [dismantle, tear down, demolish, scrap, remove, disband, decommission, scuttle, pull down, knock down, deconstruct, raze, destroy]
    frames: ["improvement", "force number|province|place"]
    absorbs: [build, station]
  - verb: research
    say: [research, study, develop, work on, switch to, switch research, change research, start research, begin research, start researching, begin researching, start work on, begin work on, reverse engineer, invent]
    nouns: [tech, technology, science, r&d, research project]
    frames: [technology|coined]
    coins: [coined, technology]
    absorbs: [mention]
  - verb: resume
    say: [continue research, continue researching, continue the research, continue our research, keep researching, research continues]
    frames: [""]
    absorbs: [mention]
  - verb: bomb
    say: [bomb, raid, bombard, air raid, airstrike, air strike]
    nouns: [bombing run, bombing raid, bombings, air raids]
    frames: ["number|province|place"]
    absorbs: [build]
  - verb: declare
    say: [declare war, go to war]
    frames: [nation]
  - verb: announce
    say: [announce, sign, declare, propose, agree, agree to, ratify, confirm, conclude, enter into, renew, proclaim]
    nouns: [diplomacy, treaties]
    frames: ["bond nation"]
    implied: ["bond nation"]
  - verb: ally
    say: [ally, ally ourselves]
    frames: [nation]
  - verb: cancel
    say: [cancel, leave, end, break, break off, terminate, revoke, renounce, dissolve, annul, quit, exit, tear up, pull out of, withdraw from the, withdraw from our, rescind, abrogate]
    frames: [bond]
    absorbs: [announce]
    light: true
    undoes: true
  - verb: give
    say: [give, give the, give them, cede, trade, swap, sell, gift, hand over, offer, share, grant, donate]
    nouns: [trade deal]
    frames: ["nation technology|number|province|place", "bond nation"]
    absorbs: [mention]
  - verb: accept
    say: [accept, receive]
    frames: ["nation technology|number|province|place", "bond nation", "of:nation"]
    absorbs: [give, mention]
  - verb: hold
    say: [hold, stay, stay put, remain, defend, guard, dig in, sit, hold position, stand fast, stand firm]
    frames: ["force", "number|province|place|sea"]
    absorbs: [station]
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
  filler: [sea, seas, sea region, sea zone, the pass, the mountain pass, the crossing, the water crossing]
  common: [part, post, sort, fork, foot, ford, forty, fail, rain, raise, roil, pack, fact, factor, facts, past, flee, fled, fleets, sheet, navel, arms, radio, radical, trips, treat, wars, ward, warm, warn]
