# The numbers of the province wargame. game.yaml takes the same keys: an entry
# there changes the one of the same name here, or adds to the list.

settings:
  turn_order: rotating
  late_posts: ask
  last_turn: 240
  experimental_sciences_rp: 7
  tank_bonuses_stack: false
  draw_retreats: one
  capital_counts_as_normal: false
  fleets_count_toward_limit: true
  surrendered_armies: disband
  trait_points: 5
  populous_provinces: 6
  domination_turns: 6
  battle_die: 8
  armies_per_bonus: 3
  exchange_rp: 2
  exchange_army_limit: 1
  most_exchanges: 2
  blueprint_turns_per_rank: 2

governments: # P-5, P-6
  - {name: Monarchy, cost: -1, excludes: [Urbanized], capital_limit: 3, populous_limit: 3, capital_academy_rp: 2, academy_rp: 1, builds: 2}
  - {name: Republic, cost: 0, capital_limit: 3, populous_limit: 2, capital_academy_rp: 3, academy_rp: 2, builds: 2}
  - {name: Dictatorship, cost: 2, capital_limit: 2, populous_limit: 2, capital_academy_rp: 2, academy_rp: 2, builds: 3, army_defence: 1}
  - {name: Democracy, cost: 3, capital_limit: 2, populous_limit: 2, capital_academy_rp: 3, academy_rp: 3, builds: 3}

traits: # P-5
  - {name: Tiny, group: size, cost: -1, provinces: 5}
  - {name: Medium, group: size, cost: 0, provinces: 7}
  - {name: Big, group: size, cost: 1, provinces: 9}
  - {name: Huge, group: size, cost: 3, provinces: 11}
  - {name: Enormous, group: size, cost: 4, provinces: 13}
  - {name: Medieval, group: development, cost: -1}
  - {name: Normal, group: development, cost: 0, railroads: 3, railroads_adjoin_capital: true, academies: 1}
  - {name: Developed, group: development, cost: 1, railroads: 5, academies: 2}
  - {name: Urbanized, aliases: [Modernized, Urbanised, Modernised], group: development, cost: 2, railroads: 7, academies: 3}
  - {name: Inadequate, group: armies, cost: -2, armies: 1}
  - {name: Small, group: armies, cost: -1, armies: 2}
  - {name: Adequate, group: armies, cost: 0, armies: 1, provinces_per_army: 2}
  - {name: Numerous, group: armies, cost: 1, armies: 3, provinces_per_army: 2}
  - {name: Aggressive, cost: 1, excludes: [Pacifist], army_attack: 1, fleet_attack: 1}
  - {name: Cautious, cost: 1, excludes: [Pacifist], army_defence: 1, fleet_defence: 1}
  - {name: Pacifist, cost: -2, army_attack: -1, army_defence: -1, fleet_attack: -1, fleet_defence: -1}
  - {name: Enlightened, cost: 1, excludes: [Traditional], rp: 3}
  - {name: Traditional, cost: -1, rp: -3}
  - {name: Military Traditions, cost: 1, headquarters: 1}
  - {name: Industrial Power, cost: 1, factories: 4}
  - {name: Naval Capabilities, aliases: [Naval Capability], cost: 1, fleets: 1}
  - {name: Secret Military Project, aliases: [Secret Project], cost: 1, head_start: 45}

improvements: # P-30
  - {name: Railroad, aliases: [rail, railway, rail line, RR]}
  - {name: Academy, aliases: [acad]}
  - {name: Fortifications, aliases: [fort, fortification, fortress], defence: 2}
  - {name: Port, aliases: [shipyard, harbour, harbor], needs_coast: true}
  - {name: Military HQ, aliases: [HQ, headquarters, military headquarters, MHQ], disbands: 2}
  - {name: Airfield, aliases: [air field, airbase, air base, aerodrome], needs: Military Aircraft}
  - {name: AA Batteries, aliases: [AA, AA battery, AA gun, anti-air, anti-aircraft, flak], needs: Ground-Air Defense}
  - {name: Factory, per_build: 4}

technologies: # P-33
  - {name: Primitive Aeroplanes, aliases: [Primitive Airplanes], rp_cost: 80, rank: 1}
  - {name: Military Aircraft, rp_cost: 200, rank: 2, needs: [Primitive Aeroplanes, Explosive Shells]}
  - {name: Strategic Bombers, rp_cost: 600, rank: 3, needs: [Military Aircraft, Construction Advancements], abilities: [bombing]}
  - {name: Long-Range Airplanes, aliases: [Long-Range Aircraft, Long-Range Aeroplanes], rp_cost: 800, rank: 4, needs: [Strategic Bombers, Mass Production], air_range: 1}

  - {name: Explosive Shells, rp_cost: 80, rank: 1, army_attack: 1, fleet_attack: 1}
  - {name: Primitive Tanks, rp_cost: 200, rank: 2, needs: [Explosive Shells, Diesel Fuel], army_attack: 2, army_defence: 1}
  - {name: Chemical Warfare, rp_cost: 200, rank: 2, needs: [Explosive Shells, Modern Chemistry], army_attack: 1, countered_by: Modern Medicine}
  - {name: Howitzers, rp_cost: 200, rank: 2, needs: [Explosive Shells], breaches: 1}
  - {name: Advanced Tanks, rp_cost: 800, rank: 3, needs: [Primitive Tanks, Mass Production], replaces: Primitive Tanks, army_attack: 3, army_defence: 2}
  - {name: Ground-Air Defense, aliases: [Ground-Air Defence], rp_cost: 400, rank: 3, needs: [Howitzers, Military Aircraft]}

  - {name: Primitive Radio, rp_cost: 80, rank: 1}
  - {name: Radio Communications, aliases: [Radio Comms], rp_cost: 125, rank: 2, needs: [Primitive Radio], abilities: [hq_defence]}
  - {name: Radar, rp_cost: 400, rank: 3, needs: [Radio Communications, Military Aircraft], abilities: [radar]}
  - {name: Shortwave Communications, aliases: [Shortwave Comms], rp_cost: 600, rank: 3, needs: [Radio Communications], abilities: [hq_reach]}

  - {name: Diesel Fuel, rp_cost: 80, rank: 1}
  - {name: Construction Advancements, aliases: [Construction Improvements], rp_cost: 200, rank: 2, needs: [Diesel Fuel, Experimental Sciences], builds: 1}
  - {name: Improved Railroads, rp_cost: 400, rank: 2, needs: [Diesel Fuel], rail_move: 1}
  - {name: Mass Production, rp_cost: 600, rank: 3, needs: [Improved Railroads, Construction Advancements], builds: 1}
  - {name: Advanced Engineering, rp_cost: 600, rank: 3, needs: [Improved Railroads, Construction Advancements], builds: 1, abilities: [tunnels]}

  - {name: Modern Chemistry, rp_cost: 80, rank: 1}
  - {name: Experimental Sciences, rp_cost: 125, rank: 2, needs: [Modern Chemistry]} # its RP is a setting
  - {name: Modern Biology, rp_cost: 125, rank: 2, needs: [Modern Chemistry]}
  - {name: Radioactivity, rp_cost: 200, rank: 3, needs: [Experimental Sciences]}
  - {name: Fertilizers, aliases: [Fertilisers], rp_cost: 400, rank: 3, needs: [Modern Biology], provinces_per_limit: 4}
  - {name: Modern Medicine, rp_cost: 200, rank: 3, needs: [Modern Biology], abilities: [medicine]}
  - {name: Advanced Theoretical Sciences, rp_cost: 600, rank: 4, needs: [Radioactivity], rp_per_academy: 1}

  - {name: Steel Hulls, rp_cost: 80, rank: 1}
  - {name: Dreadnoughts, rp_cost: 125, rank: 2, needs: [Steel Hulls, Explosive Shells], fleet_attack: 2, fleet_defence: 1}
  - {name: Armored Transports, aliases: [Armoured Transports], rp_cost: 200, rank: 2, needs: [Steel Hulls], abilities: [landings]}
  - {name: Diesel Turbines, rp_cost: 200, rank: 2, needs: [Steel Hulls, Diesel Fuel], fleet_move: 1}
  - {name: Battleships, rp_cost: 400, rank: 3, needs: [Dreadnoughts, Diesel Turbines, Construction Advancements], replaces: Dreadnoughts, fleet_attack: 3, fleet_defence: 2}
  - {name: Aircraft Carriers, rp_cost: 600, rank: 4, needs: [Battleships, Long-Range Airplanes, Advanced Engineering], fleet_attack: 1, fleet_defence: 1, abilities: [carriers]}
