# How players word the orders of Consume/Assemble/Repeat (C-4). The names of
# units, weapons, parts and armour come from the position.
counted: [unit]
verbs:
  - verb: attack
    say: [attack, hit, strike, fight, kill, destroy, engage, target, finish off, take out, go for, have a go at, lay into]
    frames: [""]
    implied: [weapon part, "weapon -:unit", "weapon at:unit"]
    absorbs: [aim, use]
  - verb: shoot
    say: [shoot, fire, open fire, snipe, blast, zap, take a shot, take potshots, take a potshot, take pot shots, gun down, return fire, put a bullet]
    nouns: [ranged attack, ranged attacks]
    frames: [""]
    absorbs: [aim, use]
  - verb: melee
    say: [stab, slash, cut, slice, claw, bite, punch, kick, swing, whack, club, bash, smash, hack at, maul, swipe, gore, sting, impale, chop, sweep, melee]
    nouns: [melee attack, melee attacks]
    frames: [""]
    absorbs: [aim, use]
  - verb: aim
    say: [aim, take aim]
    frames: [part, unit]
  - verb: use
    say: [use]
    frames: [weapon]
    light: true
  - verb: charge
    say: [charge, rush, lunge, pounce, storm, charge in, rush in]
    frames: [""]
  - verb: slam
    say: [slam, ram, bodyslam, tackle, barge, crush, trample, headbutt, crash into, smash into, run over, jump on, throw ourselves, throw itself]
    nouns: [body slam, body slams, body check, shoulder barge]
    frames: [""]
  - verb: retreat
    say: [retreat, back off, back away, back up, fall back, pull back, withdraw, flee, run away, run off, run for it, get away, escape, disengage, leg it, keep away, get clear,
      get out of there, get out of here, get out of melee, get out of range, move out of melee, leave melee, break off]
    frames: [""]
  - verb: approach
    say: [approach, advance, close in, close the gap, close the distance, close with, chase, pursue, follow, get close, get closer, get into melee, get in range,
      get up close, get in close, move into melee, move into range]
    frames: [""]
  - verb: run
    say: [run, sprint, dash]
    frames: [""]
  - verb: move
    say: [move, walk, go, step, crawl, roll, drive, fly, creep, scuttle, head for, head to, head towards, reposition]
    frames: [way, unit, number, position]
  - verb: dodge
    say: [dodge, evade, duck, sidestep]
    frames: [""]
  - verb: parry
    say: [parry, block, deflect]
    frames: [""]
  - verb: stand
    say: [stay put, stay still, stay where we are, stay where it is, stay where he is, stand still, hold still, hold position, hold his ground, hold her ground, hold its ground, hold our ground,
      stand his ground, stand her ground, stand its ground, stand our ground]
    frames: [""]
  - verb: improvise
    say: [improvise, consume, eat, devour, absorb, assimilate, salvage, scavenge, loot, harvest, reshape, reform, rebuild, assemble, build, grow, produce, craft, upgrade,
      split, divide, merge, recombine, combine, repair, heal, hide, sneak, scan, search, explore, examine, inspect, hack, dig, climb, grab, take, pick up, drop, talk, wait,
      play dead, surrender, disassemble, dismantle, study, research, signal, steal, open, feed on, take cover]
    frames: [""]
terms:
  nearest:
    nearest enemy: [closest enemy, nearest target, closest target, nearest one, closest one, whoever is closest, whoever is nearest]
  way:
    left: [leftwards, leftward]
    right: [rightwards, rightward]
    away: [away from, back, backwards, backward, back from]
    forward: [forwards, towards, toward, up to, up to the, closer, closer to, ahead, next to]
gauges:
  position: [position]
tags:
  it: [him, her]
  filler: [first, hard, fast, slowly, carefully, spaces, paces, steps, metres, meters, squares, units, distance, stance, attacks from now on, incoming attacks, as far as possible,
    as far as we can, as far as it can, as fast as we can, at full speed, full speed, at top speed, range, melee range, point blank]
