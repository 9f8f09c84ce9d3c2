# The rules on one page, in our own words. The numbers in brackets are the rulings that `referee rule` prints.
styles:
  heading: {style: pixel, align: left, size: 11, color: "{{ type_colors.building }}", space_before: 4}
  body: {size: 11, min_size: 8, leading: 1.22}

pages:
  summary:
    vars:
      left:
        - title: Set up
          steps: false
          lines:
            - Each of the 2 to 4 players takes a city, an army strip and two gold markers. Start on 0 gold.
            - Shuffle the two decks apart. Deal everyone **4 Normal** cards and **1 Worker** card. Choose who starts. (FN-1)
        - title: Your turn
          steps: true
          lines:
            - "**Draw** 1 Worker card and 1 Normal card. An empty deck is made anew from its discards. (FN-2, FN-13)"
            - "**Workers.** You may play any Worker cards. Their hammers last for this turn only. (FN-3)"
            - >-
              **Build.** If you played workers, you may put one building on an empty square, for its cost in hammers.
              It never moves. Where a card allows more buildings, they share your hammers. (FN-4, FN-16)
            - >-
              **Unit.** You may add one unit to your army, face down and for free, or swap one back into your hand.
              An army holds three. (FN-5)
            - "**Discard** one card, or **attack**. Only an empty hand may do neither. (FN-6)"
        - title: For example
          steps: false
          lines:
            - Workers of +2 and +3 give 5 hammers. They pay for one building that costs 5 or less.
            - Attackers with 3 and 2 swords beat an army with 4 and 1 hearts, because 5 equals 5.
      right:
        - title: Attacking
          steps: true
          lines:
            - You need a **Military HQ** and a unit. A city with no army is at peace and cannot be attacked. (FN-7)
            - >-
              Send up to three units, face down unless the city is immune to stealth. Then both sides turn their
              units up, and they stay up. (FN-8, FN-14)
            - Add up your swords. You win if they **equal or beat** the hearts of the whole defending army.
        - title: If you win, pick one
          steps: false
          lines:
            - "**Destroy** one of their buildings."
            - "**Kill** one defender."
            - "**Capture** one defender, if your army has room."
            - Use the **Reward** of a unit that attacked, such as putting a fire token on a building. (FN-9)
        - title: If you lose
          steps: false
          lines:
            - The defender kills one of the units that attacked. (FN-9)
        - title: The round ends
          steps: true
          lines:
            - >-
              **Fire.** A Fire Station puts out every fire in its city. Elsewhere each burning building is discarded,
              and those next to it catch fire. (FN-10)
            - >-
              **Gold.** Each building pays its coins, with whatever its neighbours add, and never less than 0.
              Squares are adjacent only if they share a side. (FN-11, FN-17)
            - >-
              **Win** by being the richest with **100 gold** or more. If the richest are level, play another round. (FN-12)
      legend:
        - [hammer, "Workers given, or needed to build"]
        - [coin, Gold paid at the end of a round]
        - [sword, A unit's attack]
        - [heart, A unit's health]
    draw:
      banner: {use: panel, box: [0, 0, 100%, 44], with: {face: "#c6e9fb", px: 0.8}}
      grass: {box: [0.8, 37, 100% - 1.6, 5.4], fill: "#7cc653", ink_saver: hide}
      blades: {use: dither, box: [0.8, 36, 100% - 1.6, 1], with: {tint: "#7cc653"}}
      title: {text: FROM NOTHING TO PIXELS, style: pixel, size: 20, box: [4, 5, 100% - 8, 10]}
      parade:
        use: skyline
        box: [5, 18.5, 100% - 10, 21]
        with: {names: [Apprentice, Cottage, Builders, Market, Skyscraper, Military HQ, General, Tank]}
      legend:
        for: symbol, meaning in legend
        box: ["{{ loop.index0 * W / 4 }}", 47, 25% - 2, 12]
        group:
          - {sprite: "{{ symbol }}", box: [0, 1, 9.8, 9.8], ink_saver: keep}
          - {text: "{{ meaning }}", size: 9.5, valign: middle, box: [11.5, 0, 100% - 14, 100%]}
      rules:
        for: sections in [left, right]
        box: ["{{ loop.index0 * (W / 2 + 4) }}", 65, 50% - 4, 100% - 80]
        gap: 2
        stack:
          - for: section in sections
            group:
              - {text: "{{ section.title | upper }}", style: heading}
              - for: line in section.lines
                text: "{{ line | markup }}"
                style: body
                bullet: "{{ loop.index ~ '.' if section.steps else '•' }}"
      rule: {line: [[0, 100% - 13], [100%, 100% - 13]], stroke: "#b07a1c", dash: [1, 1], stroke_width: 0.5}
      credit:
        text: >-
          {{ credit }} This summary, the sprites and the starter set's numbers are ours, and so is the settling of whatever the
          published rules leave open. To read a ruling, run: **referee rule FN-8**
        size: 8
        color: "#5c5566"
        box: [0, 100% - 11, 100%, 11]
