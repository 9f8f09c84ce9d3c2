# Deck rules after those of Android: Netrunner, which belongs to Wizards of the Coast and Fantasy Flight Games. This example is unofficial,
# and may differ from today's rules. Every card and ban list here is invented.
title: Freight Wars
deck_rules:
  parts: [identity, main]
  hand: 5
  rules:
    - {id: NR-1, in: identity, count: 1}
    - {id: NR-2, in: identity, only: {type: identity}}
    - {id: NR-2, in: main, never: {type: identity}}
    - {id: NR-3, in: main, count: {min: identity.min_size}}
    - {id: NR-4, in: main, copies: 3}
    - id: NR-5
      in: main
      unless: {faction: identity.faction}
      sum: {of: influence, max: identity.influence_limit}
    - id: NR-6
      when: {in: identity, where: {side: corp}}
      in: main
      sum: {of: agenda_points, min: 2 * (main // 5) + 2, max: 2 * (main // 5) + 3}
    - {id: NR-7, in: main, only: {side: identity.side}}
    - {id: NR-8, in: main, where: {type: agenda}, only: {faction: [identity.faction, neutral]}}
cards: cards.csv
