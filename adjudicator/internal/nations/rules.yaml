# The numbers of Birth of Nations. game.yaml may repeat any key to change it; an
# entry in a list is changed by giving its name, and added by giving a new one.
settings:
  starting_resources: 10
  starting_population: 10
  base_income: 5
  income_per_settlement: 0
  recruit_population_cost: 0
  grid: square
  diagonal_moves: true
  fluff_order: threshold
  fluff_min_paragraphs: 2
  fluff_min_words: 150
  late_posts: ask
  defend_costs_action: true
  structure_level_cap: false
  minerals_stack: false
  fire_ten_hits_aerial: false
  wound_healing: in_settlement
  actions: 3
  most_actions: 4
  top_settlement_level: 5
  route_income: 2
  to_hit: 6
  aerial_penalty: 10
  siege_turns: 5
  extermination_turns: 4

costs: # N-17
  levels:
    - {level: "1", resources: 2, turns: 1}
    - {level: "2", resources: 4, turns: 2}
    - {level: "3", resources: 6, turns: 3}
    - {level: "4", resources: 8, turns: 4}
    - {level: "5", resources: 10, turns: 5}
  settlement: {resources: 5, turns: 2}
  upgrade: {resources: 5, turns: 2}
  camp: {resources: 5, turns: 1}

settlement_types: # N-21
  - {name: Standard, growth: 2, defence: 1}
  - {name: Trading City, aliases: [TC, trade city, trading], route_bonus: 2}
  - {name: Military Outpost, aliases: [MO, outpost, military], defence: 3}
  - {name: Agricultural Settlement, aliases: [AS, agricultural], growth: 4}
  - {name: Port City, aliases: [PC, port], growth: 2, defence: 1, port: true}

minerals: # N-25
  - {name: iron, effects: [{unit_stat: def, amount: 1}]}
  - {name: gold, effects: [{income: resources, amount: 2, per: route}]}
  - {name: uranium}

unit_types: # N-29
  - {name: Infantry, hp: 1, movement: 1, resources: 2, turns: 1}
  - {name: Light, aliases: [light vehicle, cavalry], hp: 1, movement: 2, resources: 4, turns: 2}
  - {name: Armour, aliases: [armor, armoured vehicle, armored vehicle, monster], hp: 1, atk: 3, def: 3, movement: 1, resources: 10, turns: 3}
  - {name: Aerial, aliases: [air], hp: 1, def: -1, movement: 3, resources: 10, turns: 3, aerial: true}

tiers: # N-30
  - {tier: "1", multiplier: 1, traits: 1, trait_points: 1, free_points: 0}
  - {tier: "2", multiplier: 2, traits: 2, trait_points: 2, free_points: 2}
  - {tier: "3", multiplier: 3, traits: 3, trait_points: 3, free_points: 4}

points: # N-31
  attack_type: 1
  atk: 1
  def: 1
  attack: 3
  hp: 4
  saves: {10: 2, 9: 5, 8: 9}

attack_types: # N-39; the first is free
  - {name: Standard, aliases: [normal]}
  - {name: Fire, against: {Infantry: 2, Light: 2}, other: -6, cannot_hit_aerial: true}
  - {name: AA, aliases: [anti-air, anti-aircraft], against: {Aerial: 3}, other: -3, anti_air: true}
  - {name: Explosive, against: {Armour: -3}, targets: 2}
  - {name: Anti-Armour, aliases: [anti-armor, anti-tank], against: {Armour: 3}, other: -2}
