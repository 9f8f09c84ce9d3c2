# What the kit adds to the cards.
kit:
  players: 5
  # No rule reads a card's back, so plain paper will do, and it takes half the sheets. --backs adds ours.
  backs: none
  parts:
    cards: {cards: all}
    coin: {tokens: [reminder, coin], title: Reminder cards and Vanguard coin}
    mat: {mat: field}
    score: {page: score}
    summary: {page: summary}

vars:
  sand: "#f6e9d2"
  turn_steps:
    - Play up to **two Tyche** cards.
    - Play **one Fighter**. One **Beast** of its suit may join it from your Bank.
    - Add **+3** if it matches the World. The highest power banks every Fighter.

styles:
  heading: {font: Marcellus, case: upper, letter_spacing: 0.08, size: 13.5, color: "{{ terracotta }}", space_before: 2.6, keep_with_next: true}
  body: {size: 11, leading: 1.12, min_size: 8}
  figures: {font: Fira Sans, size: 9, align: center, valign: middle}

components:
  masthead:
    params: {subtitle: ""}
    draw:
      - {text: Panomachea, style: carved, box: [0, 0, 60%, 13], size: 30, align: left}
      - {text: "{{ subtitle }}", style: carved, box: [60%, 3, 40%, 10], size: 14, align: right, color: "{{ terracotta }}"}
      - {use: border, box: [0.3, 15, "100% - 0.3", 4], with: {color: "{{ terracotta }}", spare: 0}}

tokens:
  coin:
    size: 44
    shape: round
    front: &coin
      - {fill: "{{ gold }}"}
      - {use: wreath, inset: 2.2, with: {color: "{{ glaze }}"}}
      - {shape: ellipse, inset: 6.4, stroke: "{{ glaze }}"}
      - {use: emblem, shape: ellipse, fill: "{{ gold }}", ink_saver: keep, center: [50%, 18, 20], with: {layers: "{{ emblems.Achilles }}", figure: "{{ glaze }}", ground: "{{ gold }}"}}
      - {text: Vanguard, style: carved, center: [50%, 30, 22, 4], size: 8.5}
    back: *coin

  reminder:
    size: standard
    count: "{{ player_count }}"
    front:
      - {fill: "{{ ivory }}"}
      - {use: border, box: [4.2, 4.2, 55, 2.8], with: {color: "{{ terracotta }}", spare: 0}}
      - box: [4, 9.5, 55, 47]
        gap: 1.2
        stack:
          - {text: Your turn, style: heading, align: center}
          - {for: step in turn_steps, text: "{{ step | markup }}", bullet: "{{ loop.index }}.", size: 10.5, leading: 1.08}
          - {text: "The winning Fighter's suit becomes the World. Pass the coin to the left.", size: 10.5, leading: 1.08}
      - {text: Points, style: heading, box: [4, 56, 55, 5], align: center}
      - for: rank in classes
        box: ["{{ 4 + loop.index0 * 13.75 }}", 62.5, 13.75, 15]
        group:
          - {icon: "{{ rank.name }}", box: [0, 0, 100%, 6], color: "{{ glaze }}"}
          - {text: "{{ rank.name | title }}", box: [0, 6.5, 100%, 3.4], size: 8, align: center}
          - {text: "**{{ rank.points }}**", style: figures, box: [0, 10, 100%, 4.6], size: 12}
      - {text: "[icon:tyche] **−{{ tyche_penalty }}** for each Tyche card left in hand", style: figures, size: 7.5, box: [4, 79, 55, 4.5]}

mats:
  field:
    title: Playmat
    size: [350, 240]
    draw:
      frame: {inset: 0.3, stroke: "{{ terracotta }}", stroke_width: 0.6}
      borders:
        for: angle in [0, 180]
        rotate: "{{ angle }}"
        group:
          - {use: border, box: [4.6, 4, "100% - 8", 6], with: {color: "{{ terracotta }}", spare: 0}}
      arena:
        center: [50%, 50%, 196]
        group:
          rays: {use: rays, inset: 12, with: {color: "{{ lighten(sand, 0.3) }}"}}
          ring: {use: meander_ring, inset: 2.6, with: {color: "{{ terracotta }}", depth: 3.6, repeats: 68}}
          edges: {for: "depth in [0, 12]", shape: ellipse, inset: "{{ depth }}", stroke: "{{ terracotta }}", stroke_width: 0.7}
          titles:
            for: angle in [0, 180]
            rotate: "{{ angle }}"
            group:
              - {text: The Field, style: carved, center: [50%, 155, 90, 10], size: 22, letter_spacing: 0.16}
              - {text: Play your Fighter on your side of the World, center: [50%, 164, 90, 6], size: 11, italic: true, align: center}
          suits:
            for: world, x, y in [['earth', 42, 76], ['fire', 154, 76], ['sky', 42, 120], ['sea', 154, 120]]
            use: medallion
            center: ["{{ x }}", "{{ y }}", 32]
            with:
              layers: [{icon: "{{ world }}", at: [50, 49, 58]}]
              rim: beads
              rim_color: "{{ colors[world].deep }}"
              figure: "{{ colors[world].deep }}"
              ground: "{{ lighten(colors[world].clay, 0.3) }}"
      places:
        for: >-
          label, note, symbol, x, y in [
            ['World', 'Its suit gets +3 power', 'Worlds Away', 175, 120],
            ['Other Worlds', 'Face down', 'Ouranos', 40, 64], ['Undealt', 'Fighters, face down', 'Achilles', 40, 176],
            ['Burn Pile', 'Out until the next Battle', 'Erebos', 310, 64], ['Undealt', 'Tyche cards, face down', 'Ambrosia', 310, 176]]
        center: ["{{ x }}", "{{ y }}", 66, 91]
        radius: 3.5
        fill: white
        stroke: "{{ terracotta }}"
        stroke_width: 0.5
        group:
          - {inset: 1.6, radius: 2.2, stroke: "{{ sand }}", stroke_width: 0.6}
          - use: medallion
            center: [50%, 35, 46]
            with: {layers: "{{ emblems[symbol] }}", rim: laurel, rim_color: "{{ lighten(terracotta, 0.45) }}", figure: "{{ lighten(terracotta, 0.45) }}"}
          - {text: "{{ label }}", style: carved, box: [3, 64, 60, 8], size: 15}
          - {text: "{{ note }}", box: [3, 73, 60, 6], size: 11, italic: true, align: center}

pages:
  score:
    title: Score sheet
    vars:
      label: 52
      column: "{{ (W - label) / player_count }}"
      row: "{{ (H - 48) / 22 }}"
    draw:
      masthead: {use: masthead, with: {subtitle: Score sheet}}
      names: {text: Player, style: heading, box: [2, 24, 48, 11], valign: middle}
      battles:
        for: battle in range(3)
        box: [0, "{{ 35 + battle * 7 * row }}", 100%, "{{ 7 * row }}"]
        group:
          - {text: "Battle {{ battle + 1 }}", style: heading, box: [0, 0, 100%, "{{ row }}"], padding: [0, 2], fill: "{{ sand }}", valign: middle}
          - for: rank in classes + [{'name':'tyche', 'points':-tyche_penalty}]
            box: [0, "{{ loop.index * row }}", 100%, "{{ row }}"]
            group:
              - {text: "{{ icon(rank.name) }}  {{ rank.name | title }}{{ ' in hand' if rank.points < 0 }}", box: [2, 0, 36, 100%], size: 11.5, valign: middle}
              - {text: "× {{ rank.points | replace('-', '−') }}", style: figures, box: [38, 0, 11, 100%], align: right}
              - {line: [[0, 100%], [100%, 100%]], stroke: "{{ glaze if loop.last else '#cdbba3' }}"}
          - {text: "**Points**", box: [2, "{{ 6 * row }}", 48, "{{ row }}"], size: 11.5, valign: middle}
      total: {text: Total, style: heading, box: [0, "{{ 35 + 21 * row }}", 100%, "{{ row + 3 }}"], padding: [0, 2], fill: "{{ sand }}", valign: middle}
      columns:
        for: player in players
        line: [["{{ label + loop.index0 * column }}", 24], ["{{ label + loop.index0 * column }}", "{{ H - 10 }}"]]
        stroke: "{{ terracotta }}"
      frame: {box: [0.2, 24, "100% - 0.4", "100% - 34"], stroke: "{{ terracotta }}", stroke_width: 0.4}
      note: {text: Count the cards in each Bank when a Battle ends. The highest total wins., box: [0, 100% - 7, 100%, 5], size: 10, italic: true, align: center}

  summary:
    title: Rules summary
    draw:
      masthead: {use: masthead, with: {subtitle: How to play}}
      rules:
        inset: [24, 0, 24, 0]
        columns: 2
        column_gap: 8
        gap: 1.7
        stack:
          - {text: "Win Rounds with your strongest Fighters, capture the rest, and end with the richest Bank.", style: body, size: 13, italic: true}
          - {text: Deal, style: heading}
          - {text: "Shuffle the Fighters, Tyche cards and Worlds apart. The Dealer turns up one World, and gives each player:", style: body}
          - height: 17
            group:
              - {box: [0, 0, 100%, 33.3%], fill: "{{ sand }}"}
              - for: label, key in [['Players', 'players'], ['Fighters', 'fighters'], ['Tyche cards', 'tyche']]
                box: [0, "{{ loop.index0 * H / 3 }}", 100%, 33.3%]
                group:
                  - {text: "{{ label }}", box: [2, 0, 28, 100%], size: 10, bold: true, valign: middle}
                  - {for: hand in deal, text: "{{ hand[key] }}", style: figures, box: ["{{ 30 + loop.index0 * (W - 30) / 4 }}", 0, "{{ (W - 30) / 4 }}", 100%]}
                  - {line: [[0, 100%], [100%, 100%]], stroke: "#cdbba3"}
          - {text: "Keep your hand hidden. The player on the Dealer's left takes the coin, and is the first **Vanguard**.", style: body}
          - {text: A Round, style: heading}
          - {text: "The Vanguard starts, and play goes clockwise. In your turn, play up to **two Tyche cards**, before or with **one Fighter**. The Fighter ends your turn.", style: body}
          - {text: "When all have played, add up each Fighter's power:", style: body}
          - for: part in ['the number in its corner;', '**+3** if its suit is the World’s;', 'any Ambrosia, Beast and ability.']
            text: "{{ part | markup }}"
            style: body
            bullet: •
          - {text: "The highest wins, and puts every Fighter on the Field in their **Bank**. Burn the Tyche cards played. The World changes to the winning Fighter's suit, and the coin moves left.", style: body}
          - {text: Beasts, style: heading}
          - {text: "One† Beast from your **Bank** may join a Fighter of its suit, and adds its printed power. A Fighter bound to a named Beast gets +7 instead, whatever the suit. If you win, burn the Beast. If you lose, it is captured too.", style: body}
          - {text: Sudden Death, style: heading}
          - {text: "Players tied for highest each show one more Fighter at once, with no Tyche card or Beast†. The World and abilities count in full, stolen victories too. The winner takes the Round, and their first Fighter sets the World†; repeat on another tie. Burn these Fighters, and deal replacements. With an **empty hand**, the Dealer turns up an undealt Fighter for you, which is not replaced†.", style: body}
          - {text: Tyche cards, style: heading}
          - for: tyche in tyche_cards[:8]
            height: 13.5
            group:
              - use: emblem
                box: [0, 0.75, 12, 12]
                padding: 0.5
                shape: ellipse
                fill: "{{ lighten(gold, 0.4) }}"
                ink_saver: keep
                with:
                  layers: "{{ emblems[tyche.name] or [{'icon': 'tyche', 'at': [50, 50, 70]}] }}"
                  figure: "{{ glaze }}"
                  ground: "{{ lighten(gold, 0.4) }}"
              - {text: "[color:#b5532a]**{{ tyche.name }}.**[/color] {{ (tyche.rules_text or 'See the card.') | markup }}", style: body, size: 11, min_size: 6, leading: 1.1, inset: [0, 0, 0, 14.5], valign: middle}
          - {text: "After **Zephyr**, Ambrosia and Deception may be played again, and Beasts go back to their Bank†. A blown Fighter may be played again if you have **no other** to play†.", style: body}
          - {text: "In **Chaos**, each player draws from the hand of the player on their **left**, and lays that Fighter face down for its owner. Show them all together. No Beast joins them†.", style: body}
          - {text: Abilities, style: heading}
          - {text: "Upright text on a Fighter is its ability. A line in *grey italics* is only a word about the myth.", style: body}
          - {text: Scoring, style: heading}
          - {text: "A **Battle** ends when no Fighters are held. Score each card in your Bank:", style: body}
          - height: 12
            group:
              - for: rank in classes
                box: ["{{ loop.index0 * W / 4 }}", 0, 25%, 100%]
                group:
                  - {icon: "{{ rank.name }}", box: [0, 0.5, 100%, 6], color: "{{ terracotta }}"}
                  - {text: "{{ rank.name | title }} **{{ rank.points }}**", style: figures, box: [0, 7.4, 100%, 4]}
          - {text: "Lose **{{ tyche_penalty }}** points for each Tyche card that you still hold. Shuffle and deal again for as many Battles as you agreed. The highest total wins, and a tie is shared†.", style: body}
      credit:
        box: [0, 100% - 21, 100%, 21]
        fill: "{{ lighten(sand, 0.4) }}"
        padding: [1.5, 3]
        size: 8.5
        leading: 1.15
        valign: middle
        text: >-
          **{{ credit }}** This kit is unofficial, and has none of his art or card text; the game is at playpanomachea.com.
          In our starter set the names, suits, powers and eleven abilities are published. **Ours:** most classes, how many
          there are of each Tyche card, the suits of Gaia and Oceanus, the pictures and the flavor lines. The other 45
          Fighters' abilities are unknown to us, and we invent none. † marks our ruling where the rules are silent;
          *referee rule* lists them all.
