# TSF's deck-building rules. They hold for every TSF card file that gives no `rules` under `deck_rules`.
# To change them for your own set, copy all this under `deck_rules:` in its card file.
parts: [leaders, main, side]
hand: 6
rules:
  - {id: TSF-1, in: main, count: {min: 40, max: 60}}

  - {id: TSF-2, in: main, unless: &unique {keywords: unique}, copies: 3}
  - &one-copy
    id: TSF-3
    in: main
    where: *unique
    copies: 1
    message: The {part} has {working} copies of {card}, and a UNIQUE card may have only 1.
  - {id: TSF-2, in: side, unless: *unique, copies: 3}
  - {<<: *one-copy, in: side}

  - {id: TSF-4, in: side, count: {max: 20}}

  - id: TSF-5
    in: main
    never: {keywords: side-deck}
    message: "{card} is a SIDE-DECK card, and cannot be in the Main Deck."
  - id: TSF-5
    in: side
    unless: &leader [{type: leader}, {keywords: leader}]
    only: {keywords: side-deck}
    message: "{card} is not a SIDE-DECK card, and cannot be in the Side Deck."

  - id: TSF-6
    in: leaders
    only: *leader
    message: "{card} is not a LEADER card."
  - id: TSF-6
    in: leaders
    where: *leader
    copies: 1
    message: The two leaders must be different, and {card} is listed {found} times.
    fix: Keep one, and add another leader.
  - id: TSF-6
    in: [main, side]
    never: *leader
    message: "{card} is a LEADER card, and cannot be in the {part}."
  - id: TSF-6
    in: leaders
    count: {min: 1}
    note: true
    message: This list names no leaders.
    fix: Before playing, name two under a "Leaders" heading.
  - id: TSF-6
    in: leaders
    when: {in: leaders}
    count: {min: 2}
    message: &two "A deck has 2 leaders, and this names {found}: {values}."
    fix: Add another leader.
  - id: TSF-6
    in: leaders
    distinct: {of: name, max: 2}
    message: *two
    fix: Remove {by}.
