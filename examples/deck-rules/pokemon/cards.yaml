# Deck rules after those of the Pokémon Trading Card Game, which belongs to Nintendo, Creatures and Game Freak. This example is unofficial,
# and may differ from today's rules. Every card and ban list here is invented.
title: Pocket Critters
deck_rules:
  rules:
    - {id: PK-1, count: 60}
    - {id: PK-2, copies: 4, unless: {type: energy, stage: basic}}
    - id: PK-3
      where: {type: pokémon, stage: basic}
      count: {min: 1}
      message: This deck has no Basic Pokémon, so it could never start a game.
      fix: Swap a card for one.
    - {id: PK-4, where: {keywords: ace spec}, count: {max: 1}}
cards:
  - {name: Puddlepup, type: Pokémon, stage: basic}
  - {name: Brookhound, type: Pokémon, stage: 1}
  - {name: Torrentwolf, type: Pokémon, stage: 2}
  - {name: Field Notes, type: Trainer}
  - {name: Lucky Net, type: Trainer}
  - {name: Golden Whistle, type: Trainer, keywords: [ACE SPEC]}
  - {name: Perfect Lure, type: Trainer, keywords: [ACE SPEC]}
  - {name: Rain Energy, type: Energy, stage: basic}
  - {name: Prism Drop Energy, type: Energy, stage: special}
