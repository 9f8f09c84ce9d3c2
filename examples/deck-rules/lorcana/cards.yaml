# Deck rules after those of Disney Lorcana, which belongs to Disney and Ravensburger. This example is unofficial,
# and may differ from today's rules. Every card and ban list here is invented.
title: Lantern Tales
deck_rules:
  rules:
    - {id: LO-1, count: {min: 60}}
    - {id: LO-2, copies: 4}
    - {id: LO-3, distinct: {of: ink, max: 2}}
cards: cards.csv
