# Deck rules after those of Magic: The Gathering's Commander format, which belongs to Wizards of the Coast. This example is unofficial,
# and may differ from today's rules. Every card and ban list here is invented.
title: Courts of Vey
deck_rules:
  parts: [commander, main]
  rules:
    - {id: MC-1, count: 100}
    - {id: MC-2, copies: 1, unless: {type: land, keywords: basic}}
    - {id: MC-3, in: main, only: {colors: {within: commander.colors}}}
    - {id: MC-4, in: commander, count: 1}
    - id: MC-5
      in: commander
      only: {type: creature, keywords: legendary}
      message: "{card} is not a legendary creature, so it cannot be your commander."
cards:
  - {name: "Orla, Last Ember", type: creature, keywords: [legendary], colors: [red, green], cost: 5}
  - {name: "Issen, Tide Clerk", type: creature, keywords: [legendary], colors: [blue], cost: 3}
  - {name: Crag, type: land, keywords: [basic], colors: [red]}
  - {name: Thicket, type: land, keywords: [basic], colors: [green]}
  - {name: Shoal, type: land, keywords: [basic], colors: [blue]}
  - {name: Cinder Whelp, type: creature, colors: [red], cost: 1}
  - {name: Mossback Ox, type: creature, colors: [green], cost: 4}
  - {name: Wildfire Stag, type: creature, colors: [red, green], cost: 3}
  - {name: Steam Adept, type: creature, colors: [red, blue], cost: 2}
  - {name: Brass Compass, type: artifact, cost: 1}
