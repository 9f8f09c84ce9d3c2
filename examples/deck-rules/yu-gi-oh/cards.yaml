# Deck rules after those of the Yu-Gi-Oh! Trading Card Game, which belongs to Konami. This example is unofficial,
# and may differ from today's rules. Every card and ban list here is invented.
title: Clockwork Duel
deck_rules:
  parts: [main, extra, side]
  hand: 5
  rules:
    - {id: YG-1, in: main, count: {min: 40, max: 60}}
    - {id: YG-2, in: extra, count: {max: 15}}
    - {id: YG-3, in: side, count: {max: 15}}
    - {id: YG-4, copies: 3}
    - {id: YG-5, in: extra, only: &extra {type: [fusion, synchro, xyz, link]}}
    - {id: YG-6, in: main, never: *extra}
  formats:
    advanced:
      banned: [Bottomless Purse]
      limited: {Second Sunrise: 1, Mirror Moat: 2}
    traditional:
      limited: {Bottomless Purse: 1, Second Sunrise: 1, Mirror Moat: 2}
cards:
  - {name: Gear Squire, type: monster}
  - {name: Gear Knight, type: monster}
  - {name: Gear Abbot, type: monster}
  - {name: Lantern Moth, type: monster}
  - {name: Lantern Owl, type: monster}
  - {name: Tomb Porter, type: monster}
  - {name: Dune Eel, type: monster}
  - {name: Wind the Spring, type: spell}
  - {name: Spare Parts, type: spell}
  - {name: Second Sunrise, type: spell}
  - {name: Bottomless Purse, type: spell}
  - {name: Clean Slate, type: spell}
  - {name: False Floor, type: trap}
  - {name: Snapping Gate, type: trap}
  - {name: Toll Bridge, type: trap}
  - {name: Mirror Moat, type: trap}
  - {name: Gear Colossus, type: fusion}
  - {name: Twin Lantern, type: fusion}
  - {name: Chime Drake, type: synchro}
  - {name: Bell Tower Wyrm, type: synchro}
  - {name: Stacked Sentinel, type: xyz}
  - {name: Relay Sprite, type: link}
