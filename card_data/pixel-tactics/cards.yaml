# An unofficial starter set for Pixel Tactics. Each player has one copy of every card.
# Published: the Trapper's Vanguard, Flank and Rear abilities, and nothing else.
# Ours: the Trapper's numbers, order and leader side, and the whole of the other 25 heroes.
format: 1
game: pixel-tactics
title: Pixel Tactics starter set
cards:
  - name: Trapper
    source: row abilities published, the rest ours
    attack: 2
    health: 5
    vanguard: [intercept]
    flank: [{grant: intercept, to: forerunner}, {grant: ranged, to: supporter}]
    rear: [{attack_power: [{opponent_discards: 1}]}]
    order: [{damage: 3, to: enemy_hero}, {opponent_discards: 1}]
    leader: {title: Snare Master, attack: 3, health: 24, abilities: [{on_attacked: [{damage: 2, to: attacker}]}]}

  - name: Knight
    attack: 3
    health: 7
    vanguard: [intercept, {armor: 1}]
    flank: [{armor: 1, to: leader}]
    rear: [{health: 3, to: forerunner}]
    order: [{damage: 2, to: enemy_vanguard}]
    leader: {title: Iron Marshal, attack: 4, health: 22, abilities: [{armor: 1, to: allies}]}

  - name: Archer
    attack: 3
    health: 4
    vanguard: [{on_attacked: [{damage: 2, to: attacker}]}]
    flank: [ranged]
    rear: [ranged, {attack: 1}]
    order: [{damage: 4, to: enemy}]
    leader: {title: Volley Captain, attack: 3, health: 15, abilities: [ranged, {grant: ranged, to: allies}]}

  - name: Cleric
    attack: 1
    health: 5
    vanguard: [{on_death: [{heal: 5, to: leader}]}]
    flank: [{attack_power: [{heal: 2, to: adjacent_allies}]}]
    rear: [{attack_power: [{heal: 4, to: ally}]}]
    order: [{heal: 3, to: allies}]
    leader: {title: High Priest, attack: 4, health: 25, abilities: [{attack_power: [{heal: 3, to: allies}]}]}

  - name: Wizard
    attack: 2
    health: 4
    vanguard: [{attack_power: [{damage: 2, to: enemy_vanguard}]}]
    flank: [{attack_power: [{damage: 2, to: enemy_flank}]}]
    rear: [{attack_power: [{damage: 3, to: enemy}]}]
    order: [{damage: 5, to: enemy_hero}]
    leader: {title: Archmage, attack: 3, health: 22, abilities: [{attack_power: [{damage: 1, to: enemies}]}]}

  - name: Berserker
    attack: 5
    health: 4
    vanguard: [{attack: 2}, {on_attack: [{damage: 1, to: self}]}]
    flank: [ranged, {on_attack: [{damage: 2, to: self}]}]
    rear: [{on_enter: [{damage: 1, to: enemy_vanguard}]}]
    order: [{gain: 3}, {damage: 1, to: leader}]
    leader: {title: Warlord, attack: 5, health: 19, abilities: [{attack: 2, to: forerunner}]}

  - name: Paladin
    attack: 3
    health: 6
    vanguard: [intercept, {on_attack: [{heal: 1, to: leader}]}]
    flank: [{armor: 1, to: adjacent_allies}]
    rear: [{health: 1, to: allies}]
    order: [{heal: 6, to: ally}]
    leader: {title: Dawn Warden, attack: 3, health: 21, abilities: [{health: 2, to: allies}]}

  - name: Assassin
    attack: 4
    health: 3
    vanguard: [{on_attack: [{damage: 1, to: enemy_leader}]}]
    flank: [{attack_power: [{defeat: true, to: damaged_enemy_hero}]}]
    rear: [{attack_power: [{damage: 2, to: enemy_leader}]}]
    order: [defeat]
    leader: {title: Night Blade, attack: 3, health: 16, abilities: [{attack_power: [defeat]}]}

  - name: Bard
    attack: 2
    health: 5
    vanguard: [{attack: 1, to: adjacent_allies}]
    flank: [{attack_power: [{draw: 2}]}]
    rear: [{attack: 1, to: allies}]
    order: [{draw: 3}]
    leader: {title: Maestro, attack: 2, health: 19, abilities: [{attack: 1, to: allies}]}

  - name: Necromancer
    attack: 2
    health: 4
    vanguard: [{on_death: [{damage: 3, to: enemy_leader}]}]
    flank: [{attack_power: [clear, {damage: 3, to: enemy_leader}]}]
    rear: [{attack_power: [revive]}]
    order: [{revive: true, to: corpses}, {damage: 4, to: leader}]
    leader:
      {title: Bone Monarch, attack: 2, health: 17, abilities: [{attack_power: [revive, {damage: 1, to: self}]}]}

  - name: Pirate
    attack: 4
    health: 5
    vanguard: [{on_attack: [{draw: 1}]}]
    flank: [{on_enter: [{opponent_discards: 1}]}]
    rear: [{attack_power: [{damage: 2, to: enemy_rear}]}]
    order: [{opponent_discards: 1}, {draw: 2}]
    leader: {title: Dread Admiral, attack: 3, health: 15, abilities: [ranged, {on_attack: [{draw: 1}]}]}

  - name: Monk
    attack: 3
    health: 6
    vanguard: [{on_attack: [{gain: 1}]}]
    flank: [intercept, {on_attacked: [{heal: 1, to: self}]}]
    rear: [{attack_power: [{heal: 3, to: forerunner}, {gain: 1}]}]
    order: [{heal: 3, to: ally}, {gain: 1}]
    leader: {title: Grandmaster, attack: 3, health: 15, abilities: [ranged, {on_attack: [{gain: 1}]}]}

  - name: Druid
    attack: 2
    health: 6
    vanguard: [{attack: 2}, {health: 2}]
    flank: [{health: 2, to: adjacent_allies}]
    rear: [{attack_power: [{heal: 1, to: allies}, {draw: 1}]}]
    order: [{heal: 2, to: allies}, {draw: 1}]
    leader: {title: Grove Elder, attack: 3, health: 22, abilities: [{health: 3, to: adjacent_allies}]}

  - name: Gunner
    attack: 4
    health: 3
    vanguard: [ranged]
    flank: [{attack_power: [{damage: 4, to: enemy_hero}]}]
    rear: [ranged, {on_enter: [{damage: 1, to: enemy_leader}]}]
    order: [{damage: 2, to: enemy_flank}]
    leader: {title: Deadeye, attack: 5, health: 15, abilities: [ranged]}

  - name: Witch
    attack: 2
    health: 5
    vanguard: [{attack: -1, to: enemy_vanguard}]
    flank: [{attack: -2, to: enemy_leader}]
    rear: [{health: -1, to: enemies}]
    order: [{damage: 2, to: enemy_leader}, {opponent_discards: 1}]
    leader: {title: Coven Mother, attack: 2, health: 15, abilities: [{attack: -1, to: enemies}]}

  - name: Lancer
    attack: 4
    health: 5
    vanguard: [{on_attack: [{damage: 1, to: enemy_flank}]}]
    flank: [ranged]
    rear: [{attack: 2, to: forerunner}]
    order: [{damage: 3, to: enemy_hero}, {gain: 1}]
    leader: {title: Dragoon, attack: 5, health: 21, abilities: [{attack_power: [{damage: 3, to: enemy_vanguard}]}]}

  - name: Alchemist
    attack: 2
    health: 5
    vanguard: [{on_death: [{damage: 2, to: enemy_vanguard}]}]
    flank: [{attack_power: [{damage: 2, to: enemy}, {draw: 1}]}]
    rear: [{attack_power: [{damage: 1, to: enemies}, {damage: 2, to: self}]}]
    order: [{damage: 1, to: enemies}]
    leader:
      {title: Gold Maker, attack: 2, health: 18, abilities: [{attack_power: [{damage: 2, to: enemy}, {draw: 1}]}]}

  - name: Golem
    attack: 2
    health: 9
    vanguard: [intercept]
    flank: [{armor: 2, to: forerunner}]
    rear: [{health: 4, to: leader}]
    order: [{damage: 3, to: enemy_vanguard}, {damage: 2, to: leader}]
    leader: {title: Colossus, attack: 4, health: 23, abilities: [intercept, {armor: 1}]}

  - name: Vampire
    attack: 3
    health: 5
    vanguard: [{on_attack: [{heal: 2, to: self}]}]
    flank: [ranged, {on_attack: [{heal: 1, to: leader}]}]
    rear: [{attack_power: [{damage: 2, to: enemy}, {heal: 2, to: self}]}]
    order: [{damage: 2, to: enemy_leader}, {heal: 2, to: leader}]
    leader: {title: Blood Count, attack: 3, health: 15, abilities: [ranged, {on_attack: [{heal: 2, to: self}]}]}

  - name: Jester
    attack: 2
    health: 5
    vanguard: [{on_attacked: [{draw: 1}]}]
    flank: [{on_enter: [{draw: 1}, {gain: 1}]}]
    rear: [{attack_power: [{gain: 2}]}]
    order: [{opponent_discards: 2}]
    leader: {title: Lord of Misrule, attack: 4, health: 23, abilities: [{on_attacked: [{draw: 1}]}]}

  - name: Blacksmith
    attack: 3
    health: 6
    vanguard: [{armor: 1}]
    flank: [{attack: 1, to: forerunner}, {armor: 1, to: forerunner}]
    rear: [{attack: 2, to: leader}]
    order: [{damage: 2, to: enemy}, {draw: 1}]
    leader: {title: Forge Master, attack: 3, health: 18, abilities: [{attack: 2, to: adjacent_allies}]}

  - name: Valkyrie
    attack: 4
    health: 5
    vanguard: [{on_death: [{draw: 2}]}]
    flank: [intercept, {grant: ranged, to: forerunner}]
    rear: [ranged]
    order: [revive]
    leader:
      {title: Storm Herald, attack: 4, health: 22, abilities: [{grant: ranged, to: adjacent_allies}]}

  - name: Ninja
    attack: 3
    health: 4
    vanguard: [ranged, {armor: 1}]
    flank: [ranged, {on_enter: [{gain: 1}]}]
    rear: [ranged, {on_attack: [{opponent_discards: 1}]}]
    order: [{defeat: true, to: damaged_enemy_hero}, {draw: 1}]
    leader: {title: Shadow Lord, attack: 3, health: 16, abilities: [ranged, {armor: 1}]}

  - name: Cook
    attack: 2
    health: 6
    vanguard: [{on_enter: [{heal: 2, to: allies}]}]
    flank: [{attack: 1, to: forerunner}, {health: 2, to: forerunner}]
    rear: [{attack_power: [{heal: 2, to: allies}]}]
    order: [{heal: 4, to: leader}, {draw: 1}]
    leader:
      {title: Feast Giver, attack: 3, health: 17, abilities: [{health: 1, to: allies}, {attack_power: [{draw: 2}]}]}

  - name: Gravedigger
    attack: 3
    health: 6
    vanguard: [{on_enter: [{clear: true, to: corpses}]}]
    flank: [{attack_power: [clear, {draw: 2}]}]
    rear: [{attack_power: [{clear: true, to: corpses}, {gain: 1}]}]
    order: [{clear: true, to: corpses}, {draw: 1}]
    leader:
      title: Old Sexton
      attack: 5
      health: 23
      abilities: [{attack_power: [{clear: true, to: corpses}, {draw: 1}]}]

  - name: Drummer
    attack: 2
    health: 4
    vanguard: [{extra_actions: 1}]
    flank: [{attack: 1, to: adjacent_allies}]
    rear: [{extra_actions: 1}]
    order: [{gain: 2}, {draw: 1}]
    leader: {title: Drum Major, attack: 3, health: 18, abilities: [{extra_actions: 1}]}
