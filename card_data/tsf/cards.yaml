# The TSF starter set. Every card, name and value here is ours; none comes from the published game.
# The counts make up the two ready decks in decks/. Each icon is a name from the RPG Awesome font.
format: 1
game: tsf
title: TSF starter set
cards:
  # Bastion holds its ground: armour, artillery and equipment.
  - name: Marshal
    count: 1
    type: leader
    subtype: melee
    attack: 3
    health: 14
    speed: 1
    keywords: [BASTION]
    abilities: [{attack: 1, to: adjacent_allies}]
    icon: knight-helmet
    flavor: The line holds where she stands.

  - name: Siegewright
    count: 1
    type: leader
    subtype: artillery
    attack: 2
    health: 11
    speed: 1
    keywords: [BASTION]
    abilities: [{action: [{fetch: Turret}]}]
    icon: gear-hammer
    flavor: Every hill is a gun platform that has not been finished yet.

  - name: Pikeman
    count: 3
    type: unit
    subtype: melee
    cost: 1
    attack: 2
    health: 3
    speed: 2
    keywords: [BASTION]
    icon: halberd
    flavor: Sharp end toward the trees.

  - name: Outrider
    count: 3
    type: unit
    subtype: melee
    cost: 1
    attack: 1
    health: 2
    speed: 3
    keywords: [BASTION]
    abilities: [{on_capture: [{draw: 1}]}]
    icon: horseshoe
    flavor: First to the ford, and first back with the news.

  - name: Crossbowman
    count: 3
    type: unit
    subtype: ranged
    cost: 2
    attack: 2
    health: 3
    speed: 2
    keywords: [BASTION]
    icon: crossbow
    flavor: Slow to load. Rarely needs to.

  - name: Shieldbearer
    count: 2
    type: unit
    subtype: melee
    cost: 2
    attack: 2
    health: 4
    speed: 2
    traits: [steadfast]
    keywords: [BASTION]
    abilities: [{armor: 1}]
    icon: heavy-shield
    flavor: A wall that takes its wages.

  - name: Field Medic
    count: 2
    type: unit
    subtype: melee
    cost: 1
    attack: 1
    health: 3
    speed: 2
    keywords: [BASTION]
    abilities: [{any_time: [{heal: 2, to: ally, within: 2}]}]
    code: MED
    icon: heart-bottle
    flavor: You can faint after the battle.

  - name: Sapper
    count: 2
    type: unit
    subtype: melee
    cost: 2
    attack: 2
    health: 2
    speed: 2
    keywords: [BASTION]
    abilities: [{on_death: [{damage: 2, to: adjacent_enemies}]}]
    icon: shovel
    flavor: Do not ask what is in the barrel.

  - name: Catapult
    count: 2
    type: unit
    subtype: artillery
    cost: 3
    attack: 3
    health: 3
    speed: 1
    keywords: [BASTION]
    icon: cannon-shot
    flavor: It answers letters from a long way off.

  - name: Lancer
    count: 2
    type: unit
    subtype: melee
    cost: 3
    attack: 3
    health: 4
    speed: 3
    keywords: [BASTION]
    abilities: [{on_attack: [{push: 1, to: defender}]}]
    icon: barbed-arrow
    flavor: Ground is given back at the gallop.

  - name: Quartermaster
    count: 1
    type: unit
    subtype: ranged
    cost: 2
    attack: 1
    health: 3
    speed: 2
    keywords: [BASTION]
    abilities: [{on_turn_start: [{gain: 1}]}]
    icon: gold-bar
    flavor: Counts the arrows out, and counts them in again.

  - name: Iron Colossus
    count: 1
    type: unit
    subtype: melee
    cost: 3
    attack: 3
    health: 5
    speed: 2
    traits: [steadfast]
    keywords: [BASTION, UNIQUE]
    abilities: [{armor: 1}]
    code: COL
    icon: helmet
    flavor: Forty smiths, nine winters, one key.

  - name: Volley
    count: 3
    type: effect
    subtype: fast
    cost: 1
    keywords: [BASTION]
    abilities: [{damage: 2, to: enemy}]
    icon: arrow-cluster
    flavor: Loose!

  - name: Raise Shields
    count: 2
    type: effect
    subtype: fast
    cost: 0
    keywords: [BASTION]
    abilities: [{status: shielded, to: ally}]
    icon: round-shield
    flavor: It sounded like hail on a barn roof.

  - name: Countermand
    count: 2
    type: effect
    subtype: fast
    cost: 1
    keywords: [BASTION]
    abilities: [cancel]
    icon: interdiction
    flavor: The order never arrived.

  - name: Firepot
    count: 2
    type: effect
    subtype: slow
    cost: 2
    keywords: [BASTION]
    abilities: [{damage: 2, to: enemy}, {status: burning, to: enemy}]
    icon: fire-bomb
    flavor: Handle once.

  - name: Supply Wagon
    count: 2
    type: effect
    subtype: slow
    cost: 1
    keywords: [BASTION]
    abilities: [{draw: 2}]
    icon: mine-wagon
    flavor: Late, muddy and very welcome.

  - name: Rally
    count: 2
    type: effect
    subtype: slow
    cost: 1
    keywords: [BASTION]
    abilities: [{cleanse: true, to: allies}, {heal: 2, to: allies}]
    icon: horn-call
    flavor: One long note, and everyone stands up.

  - name: Tempered Blade
    count: 2
    type: effect
    subtype: permanent
    cost: 1
    keywords: [BASTION]
    attach: ally
    abilities: [{attack: 2}]
    icon: broadsword
    flavor: Quenched twice, drawn once.

  - name: Plate Mail
    count: 2
    type: effect
    subtype: permanent
    cost: 1
    keywords: [BASTION]
    attach: ally
    abilities: [{health: 1}, {armor: 1}]
    icon: vest
    flavor: Dented on the outside only.

  - name: War Banner
    count: 1
    type: effect
    subtype: permanent
    cost: 1
    keywords: [BASTION, UNIQUE]
    abilities: [{attack: 1, to: leaders}]
    icon: castle-flag
    flavor: It has never touched the ground.

  - name: Foundry
    count: 1
    type: effect
    subtype: permanent
    cost: 1
    keywords: [BASTION]
    abilities: [{fetch: Bombard}, {on_turn_start: [{fetch: Turret}]}]
    icon: anvil
    flavor: The fires are not allowed to go out.

  - name: Turret
    count: 3
    type: unit
    subtype: ranged
    cost: 1
    attack: 2
    health: 3
    speed: 0
    traits: [steadfast]
    keywords: [BASTION, SIDE-DECK]
    icon: guarded-tower
    flavor: Some assembly required.

  - name: Bombard
    count: 1
    type: unit
    subtype: artillery
    cost: 2
    attack: 2
    health: 2
    speed: 1
    keywords: [BASTION, SIDE-DECK, UNIQUE]
    abilities: [{on_attack: [{status: burning, to: defender}]}]
    icon: burning-meteor
    flavor: They named it after the noise.

  # Wildwood gets there first: fast beasts, poison and spirits.
  - name: Huntress
    count: 1
    type: leader
    subtype: ranged
    attack: 3
    health: 11
    speed: 1
    keywords: [WILDWOOD]
    abilities: [{action: [{status: rooted, to: enemy, within: 3}, {damage: 1, to: enemy}]}]
    icon: archer
    flavor: She lets you hear the second arrow.

  - name: Elder Druid
    count: 1
    type: leader
    subtype: melee
    attack: 2
    health: 14
    speed: 1
    traits: [regenerating]
    keywords: [WILDWOOD]
    abilities: [{action: [{fetch: Spirit Fox}]}]
    code: DRU
    icon: crystal-wand
    flavor: He planted the forest that you are lost in.

  - name: Wolf
    count: 3
    type: unit
    subtype: melee
    cost: 1
    attack: 2
    health: 2
    speed: 3
    keywords: [WILDWOOD]
    icon: wolf-head
    flavor: Count the ones that you cannot see.

  - name: Raven
    count: 3
    type: unit
    subtype: ranged
    cost: 1
    attack: 1
    health: 2
    speed: 3
    traits: [flying]
    keywords: [WILDWOOD]
    abilities: [{on_capture: [{gain: 1}]}]
    icon: raven
    flavor: Anything that shines is hers.

  - name: Viper
    count: 2
    type: unit
    subtype: melee
    cost: 1
    attack: 1
    health: 3
    speed: 2
    keywords: [WILDWOOD]
    abilities: [{on_attack: [{status: poisoned, to: defender}]}]
    icon: venomous-snake
    flavor: A small bite, and a long afternoon.

  - name: Thorn Archer
    count: 3
    type: unit
    subtype: ranged
    cost: 2
    attack: 3
    health: 2
    speed: 2
    keywords: [WILDWOOD]
    code: ARC
    icon: thorn-arrow
    flavor: The quiver grows back.

  - name: Lynx
    count: 2
    type: unit
    subtype: melee
    cost: 2
    attack: 3
    health: 2
    speed: 3
    traits: [swift]
    keywords: [WILDWOOD]
    icon: cat
    flavor: It was a shadow a moment ago.

  - name: Bramble Guard
    count: 2
    type: unit
    subtype: melee
    cost: 2
    attack: 2
    health: 5
    speed: 2
    keywords: [WILDWOOD]
    abilities: [{on_attacked: [{damage: 1, to: attacker}]}]
    icon: crown-of-thorns
    flavor: The hedge has opinions.

  - name: Giant Spider
    count: 2
    type: unit
    subtype: ranged
    cost: 3
    attack: 2
    health: 4
    speed: 2
    keywords: [WILDWOOD]
    abilities: [{on_attack: [{status: stunned, to: defender}]}]
    code: SPD
    icon: spider-face
    flavor: Stay for supper.

  - name: Spore Hurler
    count: 2
    type: unit
    subtype: artillery
    cost: 2
    attack: 2
    health: 3
    speed: 1
    keywords: [WILDWOOD]
    abilities: [{on_death: [{status: poisoned, to: adjacent_enemies}]}]
    icon: super-mushroom
    flavor: Try not to breathe in.

  - name: Oak Warden
    count: 2
    type: unit
    subtype: melee
    cost: 3
    attack: 3
    health: 6
    speed: 2
    traits: [regenerating]
    keywords: [WILDWOOD]
    abilities: [{action: [{damage: 2, to: adjacent_enemies}], cost: 1}]
    icon: dead-tree
    flavor: It remembers every axe.

  - name: Wyvern
    count: 1
    type: unit
    subtype: melee
    cost: 4
    attack: 4
    health: 6
    speed: 3
    traits: [flying]
    keywords: [WILDWOOD, UNIQUE]
    abilities: [{on_enter: [{damage: 1, to: enemies, within: 2}]}]
    icon: wyvern
    flavor: The birds go quiet first.

  - name: Lightning
    count: 2
    type: effect
    subtype: fast
    cost: 2
    keywords: [WILDWOOD]
    abilities: [{damage: 3, to: enemy}]
    icon: focused-lightning
    flavor: The storm has picked a side.

  - name: Gust
    count: 2
    type: effect
    subtype: fast
    cost: 1
    keywords: [WILDWOOD]
    abilities: [{push: 2, to: enemy}, {damage: 1, to: enemy}]
    icon: fluffy-swirl
    flavor: Not today.

  - name: Entangle
    count: 2
    type: effect
    subtype: fast
    cost: 1
    keywords: [WILDWOOD]
    abilities: [{status: stunned, to: enemy}, {draw: 1}]
    icon: thorny-vine
    flavor: The path was clear a moment ago.

  - name: Frenzy
    count: 2
    type: effect
    subtype: slow
    cost: 0
    keywords: [WILDWOOD]
    abilities: [{status: enraged, to: ally}]
    icon: flaming-claw
    flavor: All teeth and no plan.

  - name: Locusts
    count: 1
    type: effect
    subtype: slow
    cost: 2
    keywords: [WILDWOOD]
    abilities: [{damage: 1, to: enemies}, {opponent_discards: 1}]
    icon: beetle
    flavor: They ate the maps as well.

  - name: Quicksand
    count: 1
    type: effect
    subtype: slow
    cost: 3
    keywords: [WILDWOOD]
    abilities: [defeat]
    icon: falling
    flavor: The heavier the armour, the shorter the wait.

  - name: Wild Hunt
    count: 2
    type: effect
    subtype: slow
    cost: 1
    keywords: [WILDWOOD]
    abilities: [{fetch: Ghost Stag}, {draw: 1}]
    icon: wolf-howl
    flavor: When the horn sounds, be indoors.

  - name: Barkskin
    count: 2
    type: effect
    subtype: permanent
    cost: 1
    keywords: [WILDWOOD]
    attach: ally
    abilities: [{health: 2}, {grant: regenerating}]
    icon: leaf
    flavor: It itches in the spring.

  - name: Strangling Ivy
    count: 2
    type: effect
    subtype: permanent
    cost: 1
    keywords: [WILDWOOD]
    attach: enemy
    abilities: [{speed: -1}, {on_turn_end: [{damage: 1, to: self}]}]
    icon: zigzag-leaf
    flavor: It only wants to be close.

  - name: Sacred Spring
    count: 2
    type: effect
    subtype: permanent
    cost: 1
    keywords: [WILDWOOD]
    abilities: [{any_time: [{heal: 3, to: ally}], cost: 1}, {draw: 1}]
    icon: droplet-splash
    flavor: Cold enough to close a wound.

  - name: Spirit Fox
    count: 3
    type: unit
    subtype: melee
    cost: 1
    attack: 2
    health: 2
    speed: 3
    traits: [flying]
    keywords: [WILDWOOD, SIDE-DECK]
    code: FOX
    icon: fox
    flavor: It leaves no tracks, only doubts.

  - name: Ghost Stag
    count: 2
    type: unit
    subtype: melee
    cost: 0
    attack: 4
    health: 3
    speed: 3
    traits: [swift, fleeting]
    keywords: [WILDWOOD, SIDE-DECK]
    code: STG
    icon: horns
    flavor: One charge, and then the mist.
