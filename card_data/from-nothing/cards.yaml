# An unofficial starter set for From Nothing to Pixels, for two to four players.
#
# Published: the two decks, the names Military HQ and Fire Station and what they do, and that there are cards for
# adjacency, more draws, more plays, immunity to stealth, a fourth unit, fire and special rewards.
# Ours: every other name, and every number, count and line of flavor.
format: 1
game: from-nothing
title: From Nothing to Pixels
cards:
  # The Worker deck
  - {name: Apprentice, type: worker, workers: 1, count: 4, flavor: Holds the ladder. Mostly.}
  - {name: Builders, type: worker, workers: 2, count: 13, flavor: "Measure twice, lunch once."}
  - {name: Work Gang, type: worker, workers: 3, count: 12, flavor: "Many hands, one kettle."}
  - {name: Crane Crew, type: worker, workers: 3, count: 3, abilities: [{extra_build: 1}]}

  # The Normal deck: buildings
  - {name: Cottage, type: building, cost: 1, gold: 2, count: 7, flavor: Every city starts with one chimney.}
  - {name: Road, type: building, cost: 1, gold: 0, count: 5, abilities: [{adjacent_gold: 1}]}
  - {name: Watchtower, type: building, cost: 1, gold: 2, count: 3, abilities: [stealth_immunity]}
  - {name: Barracks, type: building, cost: 1, gold: 1, count: 3, abilities: [{extra_unit: 1}, {on_enter: [{draw: 1}]}]}
  - {name: Military HQ, type: building, cost: 2, gold: 1, count: 7, abilities: [military_hq]}
  - {name: Fire Station, type: building, cost: 2, gold: 2, count: 4, abilities: [fire_station]}
  - {name: Farm, type: building, cost: 3, gold: 1, count: 4, abilities: [{extra_worker_draw: 1}]}
  - {name: Library, type: building, cost: 3, gold: 0, count: 4, abilities: [{extra_draw: 1}]}
  - {name: Workshop, type: building, cost: 1, gold: 2, count: 3, abilities: [{extra_build: 1}]}
  - {name: Windmill, type: building, cost: 2, gold: 3, count: 5, flavor: The wind works for free.}
  - {name: Market, type: building, cost: 3, gold: 2, count: 5, abilities: [{gold_per_adjacent: 1}]}
  - {name: Park, type: building, cost: 4, gold: 0, count: 3, abilities: [{adjacent_gold: 2}]}
  - {name: Gold Mine, type: building, cost: 3, gold: 3, count: 4, abilities: [{on_enter: [{gain: 6}]}]}
  - {name: Factory, type: building, cost: 4, gold: 5, count: 3, abilities: [{adjacent_gold: -1}]}
  - {name: Bank, type: building, cost: 5, gold: 6, count: 3, flavor: Your gold is safe. The building is not.}
  - {name: Skyscraper, type: building, cost: 6, gold: 7, count: 2, flavor: "From nothing, to all this."}

  # The Normal deck: units
  - {name: Militia, type: unit, attack: 2, health: 4, count: 5, flavor: Pitchforks at dawn.}
  - {name: Scout, type: unit, attack: 2, health: 3, count: 3, abilities: [{reward: [{draw: 3}]}]}
  - {name: Guard, type: unit, attack: 1, health: 6, count: 4, flavor: Nobody passes. Nobody asks.}
  - {name: Rifleman, type: unit, attack: 3, health: 3, count: 4, flavor: One pixel is target enough.}
  - {name: Cannon, type: unit, attack: 5, health: 2, count: 3, flavor: Loud at one end.}
  - {name: Tank, type: unit, attack: 3, health: 5, count: 2, flavor: Parks where it likes.}
  - {name: Arsonist, type: unit, attack: 2, health: 3, count: 3, abilities: [arson]}
  - {name: Bandit, type: unit, attack: 2, health: 3, count: 3, abilities: [{reward: [{plunder: 6}]}]}
  - {name: General, type: unit, attack: 2, health: 4, count: 2, abilities: [fourth_unit]}
