# How players of Birth of Nations word their orders (N-14). The keys are those
# of grammar.LoadVocabulary. The position adds these classes of names: unit,
# rival-unit, town, self, nation, structure, research, mineral and law.

counted: [unit, troops]
places: [town, capital]

verbs:
  # The first three take their meaning from their object.
  - verb: make
    light: true
    loose: true
    say: [make, get, put, put up, put down, set up, create, add, start, begin, commence, start work, begin work, work on, get to work, get started, open, open up, establish, raise, produce, develop, fund, finance, commission,
      buy, purchase, acquire, take up, launch, initiate, undertake, focus on, invest in, queue, lay down, place, plant, form, receive, gain, give, install, go for, go with, go towards, go toward, go into building, kick off, embark on, embark upon, turn to, carry out, conduct, perform, continue work, arrange, pursue, churn out, crank out, break ground,
      dig, sink, lay, get cracking, get going, get to work on, set to work, set about, throw up, put together, slap down, slap, knock up, plonk, plop, drop a, drop an, pump out, roll out, whip up, grab, pick up,
      go into, go to work, lay the foundations, lay foundations, order up, field a, field an, field another, field one, field two, turn out, sign on, knock together, stand up, drum up, outfit, fit out, forge a, forge an, pop out, chuck,
      strike up, stake out, lay out, charter a, pitch a, evolve, get on with, proceed with, press ahead with, go ahead with, get to grips with, lay the foundations of, lay the foundation of,
      lay the groundwork for, assemble, put in, bring in, bring forth, foot the bill for, splash out on, provide with, endow, furnish with, supply with, grant a charter for, stick, park, offer to open,
      offer to set up, offer to establish, pay for a, pay for an]
    nouns: [work, works, project, ground is broken, ground will be broken]
    frames: [structure, research, "-:unit", "coined level", "type at:tile", "type named:", "coined at:tile", coined type, "town to:level", faith, regime, "mineral at:tile", statute]
    coins: [coined, structure, research, unit, troops, type, town, tile, nation, mineral]
  - verb: send
    light: true
    loose: true
    say: [send, dispatch, despatch, bring, take, use, assign, task, set, lead, pull, drive, haul, call back, throw, get back, turn]
    excepts: true
    frames: &moves ["unit|troops to:", "unit|troops compass", "pronoun to:tile|town", pronoun compass, "tile|town to:tile|town", "from:tile|town compass", "at:tile compass", "unit|troops home", "unit|troops tile|town tile|town", "number to:tile", "town|capital to:level", "~structure at:town|capital"]
  - verb: rise # told of the thing itself: "a Granary goes up in Kesh"
    light: true
    loose: true
    say: [rise, go up, spring up, take shape, appear, emerge, swear in]
    nouns: [foundations of, foundations for, foundation stone of, first stone of]
    frames: ["~structure", "+unit town|capital", "-:unit to:tile"]
  - verb: change
    light: true
    reforms: true
    loose: true
    say: [change, switch, reform, transition, shift to, convert, convert to, adopt, embrace, proclaim, declare, introduce, institute, announce, become, worship, pass, implement, issue, turn into, reorganise, reorganize, install a,
      is henceforth a, are henceforth a, shall henceforth be a, is now an, are now an, is now a, are now a, shall be a, is hereby a, reform into, restructure, is reconstituted as, reconstitute,
      is governed as, are governed as, will be governed as, shall be governed as, restyle,
      convert the kingdom to, convert the nation to, convert the realm to, convert the people to, convert our people to, turn itself into, turns itself into, turn ourselves into,
      declare ourselves a, declare itself a, proclaim ourselves a, proclaim itself a]
    frames: [faith, regime, statute, self coined]
    coins: [coined, "to:", "from:", "as:"]

  - verb: move
    loose: true
    say: [move, march, go, ride, fly, walk, run, travel, head, advance, proceed, journey, relocate, redeploy, deploy, reposition, transfer, shift, retreat, withdraw, fall back, pull back, return, recall, push, press on, push on, carry on, continue on, move on, go on,
      gallop, trot, canter, charge, rush, race, dash, hurry, hasten, sprint, speed, crawl, creep, sneak, slip, scuttle, skitter, scurry, swarm to, lumber, stomp, trudge, plod, tramp, trek, hike, amble, stroll, wander, roam, drift, roll, sweep, surge, pour, flood, stream, swoop, soar, glide, buzz, flit, wing their way, wing its way, sail, step, cross, climb, descend, enter,
      flee, escape, depart, set out, set off, set forth, strike out, make for, make their way, make its way, make our way, make haste, venture, come, wheel, swing, shuffle, hop, scoot, regroup, rally, station, sally,
      break camp, strike camp, lope, slink, slither, stalk, prowl, stride, stream out, thunder, trundle, rumble, shamble, drag, flap, clank, canter off, peel off, detach, pull out, move out,
      take wing, take flight, take to the air, take the road, take off, hit the road, betake, sortie, saunter, jog, bolt, leg it, bugger off, get moving, head back, ship out, land on, land at, land in,
      cut across, cut through, post the, evacuate, take up position at, take up position on, take up position in, take up positions at, take position at, give ground, report to, retire, steal across,
      steal away, steal over, repair to, remove to, pop over, nip over, drop in on, pour into, spill, displace, make tracks, sidle, shuffle off, hurtle, tiptoe,
      waddle, wend, wend their way, pick their way, work their way, find their way, take up a position at, take up a new position at, take up a position on, continue to the, keep going, drop back,
      drop down, drop south, follow it to, follow them to, keep them going, keep them moving, keep moving, storm into, follow the coast, follow the river, follow the road, follow the shore,
      follow the trail, follow the hills, swarm onto, swarm into, swarm over to, land the, land our, land my]
    nouns: [movement, movements, mv, mv., mov, mov., manoeuvres, maneuvers]
    gists: ["-:unit|troops to:tile|town|capital", "-:unit|troops -:compass"]
    figures: [nudge, shunt, shove, steer, guide, herd, shepherd, usher, ferry, haul, lug, cart, draw, tow, whisk, fling, hurl, launch, loose, unleash, spur, goad, coax, wheel, slide, ease, inch, edge, bump, boot, kick, shoo, call, summon, beckon, fetch, post, reroute, divert, redirect, reassign, rotate, follow, trail, traipse, mosey, meander, ramble, pad, clop, lollop, bound, leap, spring, vault, dart, zip, zoom, whizz, streak, tear, barge, blunder, stagger, limp, hobble, totter, slog, wade, ford, splash, scramble, clamber, burrow, tunnel, ooze, seep, flow, spread, migrate, decamp, abscond, skedaddle, scarper, vamoose, flutter, hover, drone, wing, cruise, coast, steal, strut, parade, swagger, toddle, potter, pootle, nip, pop, dip, swerve, veer, angle, circle, loop, backtrack,
      file, filter, trickle, barrel, patrol, range]
    frames: *moves
    implied: ["unit to:", "-:troops to:", "unit|troops compass", "tile|town to:tile|town", "pronoun to:tile|town", "unit|troops home", "-:tile -:compass", "-:tile from:tile", "pronoun -:compass"]
    hints: ["-:unit|troops to:tile", "-:unit for:tile", "-:unit to:town|capital"]
    absorbs: [send, make, rise]
    excepts: true
  - verb: split
    say: [split, divide, scatter, spread out, fan out, disperse, separate, break up, part company, go their separate ways, part ways]
    frames: ["to:tile|town", compass]
    absorbs: [move, send]
    gathers: true
  - verb: join
    say: [join, rejoin, meet up with, link up with, reinforce, merge with, catch up with, rendezvous with]
    frames: [unit|troops tile|town|capital, unit unit]
    absorbs: [move, send]
  - verb: stay
    light: true
    say: [stay, remain, keep, leave, hold back, stay put, sit tight, sit, rest at, rest in, idle]
    frames: ["-:unit|troops|number"]

  - verb: build
    say: [build, construct, erect, finish building]
    nouns: [construction, constructions, structure, bld, bld., constr, constr.]
    gists: ["-:~structure", "with:~structure", "by:~structure", "to:~structure", "for:~structure", "at:~structure"]
    figures: [ring, gird, girdle, enclose, encase, wall, wrap, grace, adorn, bless, fit, furnish, endow, provide, supply, treat, grant, award, reward, present, spoil, pamper, hollow, carve, hew, excavate, craft, fashion, hammer, cobble, bang, bash, whack, bung, sling, shove, pop, chuck, tack, bolt, stack, pile, heap, rear, hoist, unveil, inaugurate, secrete, weave, spin, sprout, extrude, mould, mold, shape, sculpt, welcome, treat, shelter, shield, strengthen, bolster, outfit, blow, shell, splash, splurge, fork, pour, sink, throw, plough, plow, pump, funnel, channel, commit, devote, dedicate, release, foot, sponsor, bankroll, underwrite, approve, sanction, greenlight, cover, go, come, proceed, push, press, dump]
    frames: [structure, coined level, "type at:tile", "type named:", coined type, "-:unit"]
    implied: ["-:structure", "at:structure money", "for:structure money", "to:structure money", "at:structure number", "for:structure number"]
    hints: ["-:~structure", "at:~structure", "of:~structure", "for:~structure", "to:~structure", "-:structure at:town|capital"]
    absorbs: [make, send, rise, accept]
    coins: [coined, structure, research, unit, troops, type, mineral]
  - verb: research
    say: [research, study, learn, invent, discover, unlock, master, look into, delve into, experiment with, tech up,
      figure out, work out, puzzle out, puzzle over, pore over, unravel, dig into, look in to, turn their attention to, turn our attention to, turn its attention to, turn their minds to, turn our minds to,
      put their minds to, bend their minds to, devote themselves to, apply themselves to, perfect, pioneer, devise, investigate the secrets of, tech into, teach]
    nouns: [tech, technology, science, "res:", "r&d", studies, rsch, rsrch, resch, investigation of, investigation into, "investigation:"]
    gists: ["-:research", "with:research", "to:research", "for:research", "at:research"]
    figures: [tackle, crack, probe, plumb, analyse, analyze, decipher, fathom, grasp, absorb, digest, acquire, obtain, attain, achieve, attempt, try, trial, test, refine, hone, advance, cultivate, practise, practice, dabble, tinker, toil, labour, labor, beaver, slave, swot, cram, bone, read, wrestle, grapple, concentrate, specialise, specialize, immerse, apply, turn, dive, plunge, enquire, inquire, uncover, unearth, rediscover, reinvent, innovate, engineer, theorise, theorize, puzzle, pick, choose, select, move, blow, shell, splash, splurge, fork, pour, sink, throw, plough, plow, pump, funnel, channel, commit, devote, dedicate, release, foot, sponsor, bankroll, underwrite, approve, sanction, greenlight, cover, go, come, proceed, push, press, dump]
    frames: [research|structure, coined level, coined number]
    implied: ["-:research", "at:research money", "for:research money", "to:research money", "at:research number", "for:research number"]
    hints: ["-:research", "at:research", "of:research", "for:research", "to:research"]
    absorbs: [make, send, build, change, accept]
    coins: [coined, research, structure]
  - verb: found
    reforms: true
    say: [found, settle, colonise, colonize]
    nouns: [new settlement, new settlements, foundation, colonisation, colonization]
    gists: ["-:~type named:", "for:~type named:", "-:~type at:tile", "for:~type at:tile"]
    figures: [stake, peg, mark, plot, map, carve, hew, hack, seed, sow, spawn, sprout, bud, christen, inaugurate, grant, bless, pioneer]
    frames: ["type at:tile", "type named:", coined type, "coined at:tile", "-:tile", "coined tile", faith, "coined pronoun"]
    implied: ["-:type at:tile", "-:type -:tile", "-:type named:", "-:type -:coined", "at:~type named:", "-:+type at:pronoun"]
    absorbs: [make, send, build]
    coins: [coined, type]
  - verb: upgrade
    say: [upgrade, improve, expand, enlarge, level up, lvl up, grow to, grow, beef up, bump, bump up, build up, enhance, promote to, up a level, up one level, to the next level, ameliorate,
      extend the city, modernise, modernize, go up a level, go up one level, gain a level]
    nouns: [upg, upg., upgr, upgr., improvement, improvements, bigger, larger, enlargement, expansion of, upgradation]
    gists: ["-:town|capital to:level", "of:town|capital to:level"]
    figures: [swell, rise, climb, advance, progress, graduate, blossom, bloom, flourish, mature, boost, lift, hoist, elevate, nudge, push, kick, crank, ratchet, bulk, fatten, extend, jump, step, move, go]
    frames: ["-:town|capital|towns", "of:town|capital|towns", "to:town|capital", "at:town|capital", "to:level", "-:type"]
    implied: ["town|capital to:level", "town|capital level to:number", "-:town|capital -:number to:number"]
    hints: [town|capital to:level]
    absorbs: [make, send, build, rise, accept]
  - verb: recruit
    say: [recruit, train, hire, enlist, muster, levy, conscript, draft, call up, mobilise, mobilize, hatch, spawn, breed, birth, sign up, enrol, enroll, arm a, arm another, arm one, arm two,
      give birth to, join the colours, join the colors, take on a, take on another, bring up to strength, call to arms, call to the colours]
    nouns: [recruitment, rec, rec., recr, recr., new recruits, rct, rct., "recruits:"]
    gists: ["-:+unit", "for:+unit", "for:~unit money", "for:~unit number"]
    figures: [conjure, whistle, rustle, scrape, scare, round, gather, rally, press, shanghai, induct, welcome, mint, craft, fashion, rear, lay, bear, brew, cook, bake, disgorge, spit, cough, squeeze, squirt, pop, churn, saddle, mount, kit, clothe, drill, swear, yield, supply, provide, furnish, contribute, blow, shell, splash, splurge, fork, pour, sink, throw, plough, plow, pump, funnel, channel, commit, devote, dedicate, release, foot, sponsor, bankroll, underwrite, approve, sanction, greenlight, cover, go, come, proceed, push, press, dump]
    frames: [unit]
    implied: ["-:unit money", "at:unit money", "-:+unit", "to:+unit money", "at:unit number"]
    hints: ["+unit"]
    absorbs: [make, build, rise, accept]
  - verb: mine
    say: [mine, extract, exploit, dig for, dig up, dig out, quarry, excavate, tap]
    nouns: [mining camp, mining camps, mine camp, mining operation, mining operations, mining site, mining outpost, a mine]
    frames: [mineral, tile]
    hints: [mineral tile]
    absorbs: [make, send, rise, build, found, camp, accept]
  - verb: camp
    nouns: [camp]
    frames: [mineral, tile]
    absorbs: [make, send, rise, build, found]

  - verb: policy
    say: [enact, legislate, promulgate, sign into law, change policy to, change our policy to, switch policy to, switch our policy to, set policy to]
    nouns: [policy, policies, law, edict, new policy, new law, new edict, national policy, state policy, official policy]
    frames: [coined]
    absorbs: [make, change, send, offer, accept]
    coins: [coined]
    topic: true
  - verb: swap
    reforms: true
    say: [swap, swap out, swap in, substitute, change policy from, change our policy from, switch policy from, switch our policy from]
    frames: [coined coined]
    absorbs: [policy, change]
    coins: [coined, "for:", "with:", "by:", "to:"]
  - verb: replace
    light: true
    reforms: true
    say: [replace, repealed and replaced, repeal and replace]
    frames: [law, "coined by:coined", "coined with:coined"]
    absorbs: [policy]
    coins: [coined, "with:", "by:"]
  - verb: government
    nouns: [government, gov, gov., govt, govt., regime, form of government, system of government, government type]
    hints: ["-:self -:~regime"]
    frames: [regime, "to:coined", "-:coined"]
    absorbs: [make, change, found, swap, replace]
    coins: [coined, "to:", "from:", "into:"]
  - verb: religion
    nouns: [religion, state religion, national religion, official religion, new faith, state faith, our faith, "faith:", official faith, national faith]
    frames: [coined, faith]
    absorbs: [make, change, found, swap, government]
    coins: [coined, "to:", "from:"]

  - verb: trade
    say: [trade, sell, export, import, offer to trade, offer to sell, offer to export]
    nouns: [trade route, trade routes, trading route, route, routes, trade deal, trade agreement, trade pact, trade link, trade links, trade relations, trade offer, trade proposal, trade request, traderoute, commerce, caravan route, tr,
      trading with, offer of trade, trade treaty, trade ties, trade lane, trade road, trade partnership, trade connection, trade arrangement, trade caravan, trade caravans, a caravan to, caravans to,
      commercial route, commercial agreement, trade rout, merchant route, shipping route, trade partner, trading partner,
      trading relationship, trade relationship, trading relations, trading agreement, trading deal, trading link, trading links]
    frames: ["-:nation", "to:nation", "with:nation", "for:nation", "at:nation", "of:nation", "from:nation"]
    absorbs: [make, send, build, found, offer, diplomacy, move]
  - verb: offer
    light: true
    loose: true
    say: [offer, propose, request, extend, seek, ask, sign]
    nouns: [proposal, deal, terms, invitation]
    frames: ["nation mineral"]
  - verb: accept
    say: [accept, agree, agree to, consent, consent to, approve, ratify, confirm, say yes, yes to, take up the offer, countersign, green light, greenlight]
    nouns: [up on their, up on its, up on his, up on her, up on the offer, up on its offer, up on their offer, up on her offer, up on his offer, up on that, up on the, up on this]
    frames: [nation]
    absorbs: [trade, offer, make, send]
  - verb: diplomacy
    say: [parley, parlay, negotiate, talk, speak, meet with, contact, reach out, confer, treat with, write to, invite,
      chat, send word, send a letter, send a message, send greetings, send a note, discuss with, discuss trade, discuss terms, discuss peace, sue for peace, make peace, sit down with, get in touch, hail the, greet the,
      offer to talk, offer to parley, offer to negotiate, offer to meet, pay a visit to]
    nouns: [diplomacy, diplo, envoy, envoys, emissary, emissaries, ambassador, ambassadors, diplomat, diplomats, delegation, embassy, talks, peace talks, negotiation, negotiations, dialogue, diplomatic mission, diplomatic relations, diplomatic contact, diplomatic channels, messenger, messengers, herald, heralds, audience, discussions,
      alliance, non aggression pact, nap, truce, ceasefire, peace treaty, peace offer, summit, overtures, deputation, legate, peace feelers, a letter to, diplomatic talks, formal talks]
    frames: ["-:nation", "to:nation", "with:nation", "for:nation", "at:nation", "of:nation"]
    absorbs: [make, send, offer, move, hold]
    topic: true
  - verb: cancel
    say: [cancel, end, stop, abandon, halt, cease, terminate, scrap, drop, close, sever, suspend, discontinue, abort, shelve, ditch, revoke, break off, cut off, cut, shut down, call off, give up, give up on, pull out of, tear up, repeal, abolish,
      dissolve, rescind, renounce, back out of, pull the plug on, wind up, wind down, mothball, axe, scuttle the, walk away from, write off, put an end to, put a stop to, bin, junk]
    nouns: [cancellation, no longer, canc, canc., projects to cancel, project to cancel, "to cancel:", no more trade, no more trading]
    frames: [nation, research|structure, town, tile, unit, law]
    absorbs: [trade, offer, make, build, research, upgrade, recruit, found, mine, camp, policy, diplomacy]
    undoes: true

  - verb: attack
    say: [attack, assault, strike, strike back, hit, engage, fight, battle, ambush, fall upon, fall on, set upon, counterattack, counter attack, storm, open fire, do battle, give battle, smash, crush, assail, pounce, maul, sally out, sally forth, go after, take on, wipe out,
      kill, destroy, slay, slaughter, cut down, ride down the, ride them down, run down the, run them down, tear into, fire on, fire upon, drive off, drive out, rout, devour, butcher, massacre, overrun, strafe]
    nouns: [atk, combat, offensive, att., attk]
    frames: [nation|rival-unit|tile|town, "-:unit|troops", "with:unit|troops", pronoun pronoun]
    absorbs: [make, send]
  - verb: siege
    say: [besiege, siege, lay siege, lay siege to, beseige, seige, invest the town, surround, encircle, starve out, blockade, beleaguer, starve it out, starve them out, invest it, invest the city,
      invest the fortress]
    nouns: [under siege, to siege, siege lines, siege works]
    frames: [town|tile, pronoun]
    absorbs: [make, send, attack]
  - verb: defend
    say: [defend, dig in, entrench, hold the line, stand guard, stand firm, stand fast, hold fast, hold firm, hunker down, brace for attack, man the walls, stand their ground, stand its ground, stand our ground, hold their ground, hold its ground, hold our ground, hold ground, go on the defensive, stay on the defensive, dig themselves in,
      brace for an attack, brace for the attack, brace for impact, brace themselves, form a shield wall, form square, prepare defences, prepare defenses, prepare to defend, hold the fort, stand to,
      repel, stand ready to repel, prepare to repel, go on defence, go on defense, go defensive, keep guard, mount guard, mount a guard, stand watch over, man the defences, man the defenses]
    nouns: [defence, defense, def, defensive position, defensive positions, defensive stance, defensive posture, defensive formation, on the defensive, on guard]
    frames: [tile|town|capital, "-:unit|troops", "with:unit|troops", pronoun pronoun]
    absorbs: [make, send, stay, hold, guard, change]
  - verb: guard
    say: [guard, protect, fortify, garrison the, secure]
    frames: [tile|town|capital, "-:unit|troops"]
    absorbs: [make, send, stay, hold]
  - verb: hold
    light: true
    say: [hold]
    frames: [tile|town|capital, "-:unit|troops", "pronoun against:"]
    absorbs: [stay]
  - verb: explore
    say: [explore, search, scout, survey, investigate, reconnoitre, reconnoiter, prospect, look around, have a look around, take a look around, poke around, nose around, sniff around, comb, scour, examine, inspect,
      check out, poke about, look about, snoop around, rummage, scout out, map out, look round, have a look round, take a look round, have a poke around, have a nose around, look over,
      root around, root about, check the tile, check their tile]
    nouns: [exploration, recon, reconnaissance, expl, expl., exp]
    frames: [tile|town|capital, "-:unit|troops", "with:unit|troops", pronoun pronoun]
    absorbs: [make, send]

  - verb: capture
    say: [capture, seize, conquer, take over]
    nouns: [capture choice, capture option, on capture]
    frames: [town]
  - verb: occupy
    say: [occupy, annex]
    nouns: [occupation, occ, occ.]
    frames: &prize [town, pronoun pronoun]
    absorbs: &taking [capture, make]
  - verb: pillage
    say: [pillage, loot, sack, plunder, ransack]
    frames: *prize
    absorbs: *taking
  - verb: enslave
    say: [enslave]
    nouns: [enslavement, as slaves, into slavery]
    frames: *prize
    absorbs: *taking
  - verb: exterminate
    say: [exterminate, raze, burn down, burn it down, burn it to the ground]
    nouns: [extermination]
    frames: *prize
    absorbs: *taking

  - verb: design
    say: [design]
    nouns: ["new unit:", "new unit -", "new unit —", new design, unit design, new unit design, new unit type, unit sheet, design unit, design a new unit, design new unit]
    frames: [coined]
    absorbs: [make, offer, change]
    coins: [coined, troops, unit]
    sheet: true

terms:
  troops:
    army: [armies, troops, forces, force, units, stack, group, host, garrison, soldiers, men, everything, everyone, everybody, warband, column, detachment, swarm, horde, lads, boys, guys, the lot]
  capital:
    capital: [capital city, capitol, cap]
  home:
    home: [homeward, homewards]
  towns:
    everywhere: [nationwide]
  type:
    settlement: [town, "city?", village, colony, hamlet]
    standard: [standard settlement, standard city, standard town, normal settlement, regular settlement, std]
    trading city: [TC, trade city, trading town, trade town, trading post, trade post, trading settlement, trade settlement, trade hub, trading hub, market town, "trading?"]
    military outpost: [MO, outpost, military settlement, military base, "fort?", "fortress?"]
    agricultural: [agricultural settlement, agricultural town, agricultural city, agricultural village, agri, agri settlement, ag settlement, farming settlement, farming village, farming town, farm settlement, farm town, farming community, an as, "(as)", "farm?",
      new as]
    port city: [PC, port town, port settlement, harbour town, harbor town, harbour city, seaport, "port?"]
  distance:
    tile: [hex, square, space, step, pace]
  deposit:
    deposit: [vein, seam, ore, lode]
  faith:
    faith: ["cult?", "church?", "creed?", "temple?", "gospel?", "rite?"]
  statute:
    statute: ["act?", "statute?", "ordinance?", "bill?"]
  regime:
    regime: [republic, monarchy, empire, federation, confederation, confederacy, theocracy, democracy, oligarchy, dictatorship, technocracy, plutocracy, aristocracy, autocracy, meritocracy, magocracy, junta, commune, commonwealth, sultanate, caliphate, principality, matriarchy, patriarchy, hive mind, anarchy, "kingdom?",
      directorate, protectorate, gerontocracy, stratocracy, despotism, tyranny, khanate, shogunate, emirate, syndicate, collective, duchy, grand duchy, jarldom, regency, hegemony, barony]

gauges:
  level: [level, lvl, lv, l, lvl., lv., lev]

fields: [name, type, unit type, base type, class, tier, attack type, attack, attacks, damage type, weapon, hp, health, hit points, atk, def, defence, defense, movement, move, speed, save, saves, basis, preferred target, preferred target type, preferred enemy, preferred type, favoured target, favored target, target type, target preference, prefers, preference, target, targets,
  trait, traits, ability, abilities, special, points, free points, image, description, appearance, build time]

headings:
  roster: [existing unit stats, unit stats, unit designs, designs, buildings owned, minerals]

tags:
  filler: [unit of, units of, regiment of, regiments of, company of, companies of, squad of, squads of, squadron of, squadrons of, batch of, batches of, band of, bands of, lot of, stack of, group of, groups of, troop of, battalion of, battalions of, wave of, brood of, clutch of, flight of, swarm of, detachment of, contingent of,
    its people, its population, its inhabitants, the people of, the population of, the inhabitants of, beneath their feet, under their feet, at home,
      broods of, units worth of, comes into force, come into force, comes into effect, takes effect, troops of, unity of, pack of, packs of, cohort of, cohorts of, platoon of, platoons of, wing of,
    herd of, levy of, into law]
  there: [whatever is there, whoever is there, "whatever's there", "whoever's there", whatever they find, whatever it finds, whatever we find, whoever they find, anything they find, anything it finds, anything there, anyone there, anyone they find, anything that is there, anything in it,
    the place, the zone, the region, the vicinity, the premises, the neighbourhood, the neighborhood, the countryside, the terrain, the land around them, that country, the said tile, that city,
    that town, that settlement, the same city, the same town, this grid, what they can find, what they find, whatever it meets, whatever they meet]
  money: [gold, g, gp]
  was: [she found, he found, had found, have found, has found, found that, found it, found them, found himself, found herself, found themselves, found nothing, found out, i found]
  deed: [share, pause, freeze, lift]
  idle: [pitch camp, hold still, keep the peace, keep them, keep it, keep out]
  comma: [when it falls, once it falls, if it falls, when it is taken, once it is taken, when we take it, once we take it, if we take it, if it is taken, if taken, if captured, when captured,
    once captured, when taken, once taken, should it fall, when it surrenders, when the town falls, when the city falls, once the town falls, once the city falls, after it falls, at its fall]
  # Real words that are one slip from a wording above, and so are no typo.
  common: [abound, accents, ageing, aground, announcer, announcers, assembler, assemblers, assemblies, assembly, audiences, baring, besieger, besiegers, binging, blockage, blockages, brig, brigs, buns,
    burs, cane, cans, chancel, chances, clan, colon, colones, coloniser, colonisers, colonist, colonists, colonizer, colonizers, commending, commenting, commute, commutes, constrict, constricting,
    constriction, content, contenting, contents, contract, convent, convents, diploma, diplomas, dispatcher, dispatchers, dispense, dispenses, dispensing, displaying, divider, dividers, divines, edit,
    emigrate, emigrates, enclave, enclaves, endings, evaluate, evaluates, evaluating, exhorts, experts, expires, explodes, extents, exterminations, extorts, finis, finisher, finishers, firs, firsts,
    fist, forced, fore, fores, foundling, gird, goings, gong, goring, grad, grim, grin, grind, grip, grit, hoes, hoists, holdings, holing, homers, impalement, imparts, indents, intents, inverts,
    jointing, joints, lager, large, lazying, leans, leaved, leaven, leavings, legates, levee, lodges, lost, lying, makers, makings, marcher, marchers, marking, marshes, masking, matriarch, matriarchs,
    meat, meats, meek, meetings, melt, melts, mete, metes, meting, minces, mincing, minding, minting, modernism, modernist, monarch, monarchs, movers, movies, offerings, oligarch, oligarchs, overturns,
    parsley, patriarch, patriarchs, placer, plunger, plungers, pouting, projecting, proposer, prospectus, protesting, punting, purchaser, purchasers, regains, regimen, regimens, regions, researcher,
    researchers, retains, ridding, rinses, rinsing, risers, risking, rote, sacs, sad, safe, sage, sake, sale, sand, sane, sapping, saps, sate, searcher, searchers, seas, shacks, shame, shatter,
    shattering, shatters, shelling, shells, shrikes, signings, size, sizes, sizing, skid, slacking, slacks, slid, slit, slits, slitting, smacking, smacks, smattering, smelling, snacking, snacks,
    snitches, solder, solders, sopping, sops, spaced, spatter, spattering, spatters, spelling, spells, spilt, spit, spiting, spits, spitting, splint, splinting, splints, squires, stacking, staid,
    starches, stated, stater, statue, statues, stature, statures, statuses, steams, steeps, stitches, stoned, stooping, stoops, straying, strays, stricture, striker, strikers, strikings, stripes,
    strives, strokes, structured, structures, stud, studios, swam, swamping, swamps, swatches, swelling, swells, switcher, syndicated, tacking, takers, takings, tanking, tat, teat, teem, term, thaw,
    thee, theirs, theme, thin, thins, thy, tie, ties, tilt, tine, tirade, tirades, tire, titles, ton, tons, tows, trans, treading, true, undertaken, undertaker, undertakers, undertakings, unites,
    villager, villagers, wets, whomever, master of]
