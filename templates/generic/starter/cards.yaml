# Your cards. Edit this file while `cardgen preview cards.yaml` runs, and print it with `cardgen sheets cards.yaml`.
format: 1
title: My Game
template: template.yaml # How the cards look. Delete this line for the plain built-in look.

cards:
  # Only name is required. Invent any other field, and show it in the template as {{ field }}.
  - name: Lantern Keeper
    count: 3 # Copies to print; 0 leaves the card out.
    type: ally
    cost: 2
    power: 2
    symbol: lantern-flame # One of about 500 built-in icons. It stands in until the card has a picture:
    # art: art/keeper.png
    text: Look at the top two cards of your deck, and keep one.
    flavor: Somebody has to stay awake.

  - name: Marsh Dragon
    type: ally
    cost: 6
    power: 7
    symbol: dragon
    text: "**When played:** every other player discards a card." # Quote text that has a colon or starts with a symbol.

  - name: Sudden Storm
    count: 2
    type: event
    cost: 3
    symbol: lightning-storm
    text: Each ally loses 2 [icon:broadsword] until your next turn.
    flavor: It had looked like such a nice day.

  # A card may also go on one line.
  - {name: Old Lighthouse, count: 3, type: place, cost: 1, symbol: lighthouse, text: "Each turn, draw a card."}
