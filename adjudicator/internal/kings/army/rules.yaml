# The published numbers (K-4, K-8, K-23). An entry of the same name in game.yaml
# changes one of these, and an entry with a new name adds to them.
settings:
  months_per_turn: 1
  regions_per_month: 1
  tactics_tie_succeeds: true
  scale_attrition: true
  basic_avoid_losses: once

unit_types:
  - {name: Infantry Regiment, title: Foot, arm: land, str: 1, ducats: 1, manpower: 1, months: 1, upkeep: 1, slots: 2,
     aliases: [infantry, foot, foot regiment, basic regiment, basic infantry, levy, footmen, foot soldier]}
  - {name: Elite Regiment, title: Elites, arm: land, str: 2, ducats: 2, manpower: 2, months: 3, upkeep: 2, slots: 3, elite: true,
     aliases: [elite, elite infantry]}
  - {name: Siege Tower, title: Tower, arm: siege, attacking_walls: 1, ducats: 0.5, months: 1, upkeep: 0.5, slots: 2,
     aliases: [tower, siege engine, siege unit]}
  - {name: Light Warship, title: Warship, arm: naval, str: 1, ducats: 1, sailors: 1, months: 1, upkeep: 1, slots: 2, space: 1,
     aliases: [warship, light ship]}

upgrades:
  - {name: Heavy Unit I, arms: land, ducats: 1, upkeep: 1, str: 1,
     aliases: [Heavy I, Heavy 1, Heavy Unit 1]}
  - {name: Heavy Unit II, arms: land, ducats: 2, upkeep: 2, str: 2, after: Heavy Unit I,
     aliases: [Heavy II, Heavy 2, Heavy Unit 2]}
  - {name: Heavy Unit III, arms: land, ducats: 3, needs: Iron, upkeep: 2.5, str: 3, after: Heavy Unit II,
     aliases: [Heavy III, Heavy 3, Heavy Unit 3]}
  - {name: Cavalry, arms: land, ducats: 1, manpower: 1, needs: Horses, upkeep: 1, str: 1, in_the_open: 1, tactics: 0.5, traits: cavalry,
     aliases: [cav, horsemen]}
  - {name: Raider, arms: land, ducats: 1, traits: raider}
  - {name: Pike/Reach, arms: land, ducats: 0.5, upkeep: 0.5, traits: pikes, aliases: [Pike, Reach, pikemen]}
  - {name: Scout, arms: land, ducats: 1, upkeep: 1, traits: scout}
  - {name: Archer, arms: land, ducats: 1, needs: High Quality Wood, upkeep: 1, defending_on_land: 1, on_heights: 1, traits: fights_at_sea,
     aliases: [bow, bowmen]}
  - {name: Longbows, arms: land, ducats: 1, needs: High Quality Wood, upkeep: 1.5, str: 1, defending_on_land: 1, on_heights: 1,
     traits: fights_at_sea, after: Archer, aliases: [longbowmen]}
  - {name: Disciplined, arms: land, ducats: 0.5, upkeep: 0.5, defending: 1, aliases: [discipline]}
  - {name: Berserker, arms: land, ducats: 0.5, upkeep: 0.5, attacking: 1}
  - {name: Tactician, arms: [land, naval], ducats: 0.5, upkeep: 0.5, tactics: 1}
  - {name: Marine, arms: land, ducats: 1, upkeep: 0.5, traits: [fights_at_sea, marine]}
  - {name: Catapults, arms: siege, ducats: 1.5, engineers: 1, upkeep: 1.5, str: 1, attacking_walls: 1, defending_walls: 2}
  - {name: Ballistae, arms: siege, ducats: 1.5, engineers: 1, upkeep: 1.5, str: 1, defending_walls: 1, against_large: 1,
     aliases: [ballista]}
  - {name: Heavy Ship I, arms: naval, ducats: 2, sailors: 1, upkeep: 2, str: 2, aliases: [carrack, Heavy Ship 1]}
  - {name: Heavy Ship II, arms: naval, ducats: 1.5, sailors: 1, upkeep: 3.5, str: 4, after: Heavy Ship I,
     aliases: [man-o-war, man of war, Heavy Ship 2]}
  - {name: Heavy Ship III, arms: naval, ducats: 1.5, sailors: 1, upkeep: 5, str: 6, after: Heavy Ship II,
     aliases: [ship of the line, Heavy Ship 3]}
  - {name: Offensive Drill, arms: naval, ducats: 0.5, upkeep: 0.5, attacking: 1}
  - {name: Defensive Drill, arms: naval, ducats: 0.5, upkeep: 0.5, defending: 1}
  - {name: Oar Banks, arms: naval, ducats: 1, upkeep: 1, attacking: 1, tactics: 1, aliases: [oars]}
  - {name: Sea Raider, arms: naval, ducats: 1, upkeep: 0.5, traits: sea_raider}
  - {name: Cargo Hold I, arms: naval, ducats: 1, upkeep: 0.25, space: 1, aliases: [Cargo Hold 1]}
  - {name: Cargo Hold II, arms: naval, ducats: 2, upkeep: 0.5, space: 2, after: Cargo Hold I, aliases: [Cargo Hold 2]}
  - {name: Clipper, arms: naval, ducats: 1, upkeep: 0.5, trading_speed: 10}

tactics:
  - {name: Basic Avoid Losses, class: basic, cost: 2, success: {skip_attrition: true},
     aliases: [Avoid Losses, avoid casualties, "Avoid Losses (basic)"]}
  - {name: Push Forwards, class: basic, cost: 1, success: {mark: pushed},
     aliases: [push forward, push, pushed forwards, pushed forward, is pushed forward, are pushed forward, is pushed forwards, are pushed forwards,
       in front, at the front, to the front, up front, in the van, in the vanguard]}
  - {name: Hold Back, class: basic, cost: 2, success: {mark: held},
     aliases: [held back, is held back, are held back, will be held back, in reserve, at the back, at the rear, in the rear, to the rear]}
  - {name: Fight Harder Not Smarter, class: basic, cost: 2, success: {strength: 1},
     aliases: [fight harder, "fight harder, not smarter", FHNS]}
  - {name: Sabotage Tactics, class: basic, cost: 2, success: {enemy_tactics: -1},
     aliases: [sabotage, sabotage their tactics, sabotage enemy tactics]}

  - {name: Target Unit, class: advanced, cost: 2, cost_if_pushed: 1, cost_if_held: 4, barred_in_assault: true,
     success: {mark: targeted}, failure: {strength: -1},
     aliases: [target, targeting, focus on, focus fire on]}
  - {name: Analyse Enemy Strategy, class: advanced, cost: 2, success: {analyse: true}, failure: {next_tactics: -2},
     aliases: [analyse, analyze, analysis, analyze enemy strategy, analyse their strategy, analyze their strategy, analyse strategy, analyze strategy]}
  - {name: Carpe Diem, class: advanced, cost: 2, success: {strength: 2}, failure: {next_tactics: -2},
     aliases: [carpe, seize the day]}
  - {name: Capture Unit, class: advanced, cost: 2, barred_in_assault: true, success: {mark: wanted},
     aliases: [capture]}
  - {name: Advanced Avoid Losses, class: advanced, cost: 3, success: {skip_attrition: true}, failure: {strength: -2},
     aliases: [Avoid Losses, avoid casualties, "Avoid Losses (advanced)"]}
  - {name: Devastating Charge, class: advanced, cost: 3, success: {damage_if_won: 1}, failure: {damage_if_lost: 1},
     aliases: [charge, dev charge]}
  - {name: Counter-Tactic, class: advanced, cost: 2, success: {counter: true},
     aliases: [counter]}

  - {name: Negate Terrain Bonus, class: risky, cost: 1, barred_in_assault: true, success: {enemy_terrain: -1}, failure: {strength: -1},
     aliases: [negate, negate terrain, negate their terrain, negate their terrain bonus, negate the terrain bonus, negate the terrain]}
  - {name: Flank the Enemy, class: risky, cost: 4, barred_in_assault: true,
     success: {strength: 6, enemy_morale: -1}, failure: {lose_round: true},
     aliases: [flank, flanking, outflank, flank attack, flank enemy]}
  - {name: Taunt, class: risky, cost: 5, only: attacker, barred_in_assault: true, success: {swap_roles: true}, failure: {lose_round: true}}
  - {name: Feint Retreat, class: risky, cost: 4, only: defender, barred_in_assault: true,
     success: {lasting_strength: 3, used_up: true}, failure: {swap_roles: true},
     aliases: [feint, feigned retreat, feign retreat, feign a retreat, feint a retreat, fake retreat, fake a retreat, false retreat]}
  - {name: Perfect Leadership, class: risky, cost: 3, success: {roll: 2}, failure: {morale: -1, used_up: true},
     aliases: [leadership]}
  - {name: Force Rout, class: risky, cost: 3, barred_in_assault: true, success: {force_rout: true}, failure: {lose_round: true},
     aliases: [force a rout, rout]}
