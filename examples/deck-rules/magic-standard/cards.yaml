# Deck rules after those of Magic: The Gathering's Standard format, which belongs to Wizards of the Coast. This example is unofficial,
# and may differ from today's rules. Every card and ban list here is invented.
title: Embers of Vey
deck_rules:
  parts: [main, side]
  rules:
    - {id: MS-1, in: main, count: {min: 60}}
    - {id: MS-2, in: side, count: {max: 15}}
    - {id: MS-3, copies: 4, unless: {type: land, keywords: basic}}
    - {id: MS-4, banned: [Stolen Hour]}
cards:
  - {name: Crag, type: land, keywords: [basic]}
  - {name: Thicket, type: land, keywords: [basic]}
  - {name: Smoking Pass, type: land}
  - {name: Cinder Whelp, type: creature, cost: 1}
  - {name: Bramble Stalker, type: creature, cost: 2}
  - {name: Kiln Warden, type: creature, cost: 3}
  - {name: Mossback Ox, type: creature, cost: 4}
  - {name: "Orla, Last Ember", type: creature, cost: 5}
  - {name: Spark Volley, type: instant, cost: 1}
  - {name: Root // Branch, type: instant, cost: 2}
  - {name: Scorched Field, type: sorcery, cost: 3}
  - {name: Stolen Hour, type: sorcery, cost: 2}
  - {name: Rust Away, type: instant, cost: 2}
  - {name: Quiet Grove, type: enchantment, cost: 3}
