# The rules on one page, in our own words, and the deck lists.
styles:
  heading: {style: stencil, size: 15, color: "#b3312c", letter_spacing: 0.07, space_before: 2.2, keep_with_next: true}
  body: {size: 10.4, leading: 1.19, min_size: 7}

components:
  masthead:
    params: {title: "", motto: ""}
    draw:
      - box: [0, 0, 100%, 19]
        fill: "{{ ink }}"
        clip: true
        group:
          - {use: honeycomb, with: {color: "#ffffff28"}}
          - {use: logo, box: [4, 3, 15, 13], with: {color: "{{ gold }}", paper: "{{ ink }}"}}
          - {text: "TSF · {{ title }}", style: stencil, box: [23, 0, 90, 100%], size: 28, color: white}
          - {text: "{{ motto }}", style: stencil, box: [55%, 0, 45% - 5, 100%], size: 14, color: "{{ gold }}", align: right}

pages:
  lists:
    title: Deck lists
    draw:
      masthead: {use: masthead, with: {title: Decks, motto: Sort the cards by these lists}}
      building:
        box: [0, 22, 100%, 21]
        gap: 1.3
        stack:
          - {text: Building a deck, style: heading}
          - {text: "Take two different leaders, a Main Deck of 40 to 60 cards and a Side Deck of up to 20. Use at most three of a card, and one of a UNIQUE card. SIDE-DECK cards go in the Side Deck, and no others do.", style: body}
      lists:
        for: column in columns | default(deck_lists[:2])
        box: ["{{ loop.index0 * (W + 7) / 2 }}", 44, "{{ (W - 7) / 2 }}", 100% - 44]
        vars: {row: "{{ min(7, (H - 11) / column.rows | length) }}"}
        group:
          - text: "{{ sides[column.owner - 1] or column.owner }} · {{ column.name or 'Deck' }}"
            style: stencil
            box: [0, 0, 100%, 9]
            padding: [0, 3]
            size: 17
            min_size: 5
            fill: "{{ ink }}"
            color: white
          - for: line in column.rows
            box: [0, "{{ 10 + loop.index0 * row }}", 100%, "{{ row }}"]
            group:
              - {if: line.heading, text: "{{ line.heading }} · {{ line.copies }}", style: heading, size: 12, padding: [0, 3], fill: "{{ mist }}"}
              - if: not line.heading
                group:
                  - {text: "**{{ line.copies }}**", box: [0, 0, 7, 100%], size: 10.5, align: right, valign: middle}
                  - {text: "{{ line.name }}", box: [10, 0, 100% - 47, 100%], size: 10.5, min_size: 3, valign: middle}
                  - text: "[icon:{{ line.subtype }}] {{ line.subtype | title }}"
                    box: [100% - 36, 0, 23, 100%]
                    size: 8.5
                    valign: middle
                    color: "{{ subtype_colors[line.subtype] }}"
                  - {if: line.type != 'leader', text: "cost {{ line.cost }}", box: [100% - 13, 0, 13, 100%], size: 8.5, align: right, valign: middle, color: "{{ slate }}"}
                  - {line: [[0, 100%], [100%, 100%]], stroke: "#d5dae1", stroke_width: 0.15}

  summary:
    title: Rules summary
    draw:
      masthead: {use: masthead, with: {title: How to play, motto: Eliminate both enemy leaders}}
      rules:
        inset: [23, 0, 17, 0]
        columns: 2
        column_gap: 7
        gap: 1.3
        stack:
          - {text: Set up, style: heading}
          - for: >-
              step in [
                'Each player shuffles a Main Deck and draws **six** cards. Toss a coin; its winner says who starts.',
                'The first player puts both leaders next to a **red** field, and marks it with a control marker. The second does the same at the other red field.',
                'Each may **redraw** once: shuffle up to two cards back into the deck, and draw as many†. The second player takes the **+2** token, to spend once, at any time.']
            text: "{{ step | markup }}"
            style: body
            bullet: "{{ loop.index }}."
          - {text: Your turn, style: heading}
          - for: >-
              step in [
                '**Resource.** Take the value of each field that you control.',
                '**Draw** one card, if any are left.',
                '**Main I.** Pay for cards and play them.',
                '**Action.** Your units move and act.',
                '**Main II.** Play more cards. Units are done.',
                '**Cleanup.** Settle statuses, then traits. Empty your pool.']
            text: "{{ step | markup }}"
            style: body
            bullet: "{{ loop.index }}."
          - {text: Units, style: heading}
          - {text: "Deploy a unit's token to an empty hex on or next to a field that you control, and keep its card in front of you. It does nothing else that turn.", style: body}
          - {text: "In later turns it has **one move** and **one action**, in either order†. It moves up to [icon:spd] **SPD** hexes, through empty ones only†. The actions are:", style: body}
          - for: >-
              action in [
                '**Move** again.',
                '**Capture** the field that it stands on. The field is yours until it is captured back†.',
                '**Attack** an enemy in range. Nothing blocks a shot†.',
                'Use an **Action** ability.']
            text: "{{ action | markup }}"
            style: body
            bullet: •
          - {text: Combat, style: heading}
          - height: 20
            keep_with_next: true
            group:
              - for: kind, near, far in [['melee', 1, 1], ['ranged', 2, 2], ['artillery', 2, 3]]
                box: [0, "{{ loop.index0 * 6.7 }}", 100%, 6]
                group:
                  - {text: "{{ kind }}", style: stencil, box: [0, 0, 22, 100%], size: 11, color: "{{ subtype_colors[kind] }}"}
                  - {icon: "{{ kind }}", box: [23, 0.5, 7, 5], color: "{{ subtype_colors[kind] }}"}
                  - for: distance in [1, 2, 3]
                    vars: {hits: "{{ near <= distance <= far }}"}
                    box: ["{{ 24 + 8 * distance }}", 0, 6.93, 6]
                    shape: hexagon
                    fill: "{{ subtype_colors[kind] if hits else mist }}"
                    text: "{{ distance if hits }}{{ '–' if not hits }}"
                    style: figure
                    size: 11
                    color: "{{ 'white' if hits else slate }}"
                  - {text: hexes away, box: [58, 0, 24, 100%], size: 8.5, color: "{{ slate }}", valign: middle}
          - {text: "An attack deals [icon:atk] **ATK** damage, which stays. A unit dies as soon as its damage reaches [icon:hp] **HP**, and its attached effects are discarded.", style: body, keep_with_next: true}
          - {text: "Once a turn, a Melee unit that survives a hit may **strike back**, if the attacker is next to it†. A Fast effect may come first.", style: body}
          - {text: Effects and abilities, style: heading}
          - {text: "Pay for an effect in a Main Phase and set it face down in your Effect Area. Turn it up to activate it.", style: body}
          - {for: "kind, rule in timing", text: "**{{ kind | title }}.** {{ rule }}", style: body, bullet: "[icon:{{ kind }}]"}
          - {text: "An ability beats a rule. No enemy ability or effect may target a leader directly.", style: body}
          - for: >-
              word in [
                '**Answering.** Any move may be answered by a Fast effect or an Any time ability, and so may an answer. The last resolves first†. If the unit or target of an action is then gone or out of range, it does nothing, and stays spent†.',
                '**Reaction.** You may decline it. If it has a cost, it happens only if you pay.',
                '**Attach.** As you activate the effect, choose a unit and tuck the effect under its card. It is discarded when that unit dies.',
                '**Fetch.** Turn the named card face up on your Side Deck. Play it from there in a Main Phase, at its cost†.',
                '**Push.** Slide the unit along its column, toward the edge where its owner started. It stops at another unit or the edge†.']
            text: "{{ word | markup }}"
            style: body
          - {text: Statuses, style: heading}
          - {for: term in statuses, text: "**{{ term.name }}.** {{ term.text }}", style: body, bullet: "[icon:{{ status_looks[term.name][0] or 'aura' }}]"}
          - {text: Traits, style: heading}
          - {for: term in traits, text: "**{{ term.name }}.** {{ term.text }}", style: body}
      credit:
        box: [0, 100% - 14, 100%, 14]
        fill: "{{ mist }}"
        padding: [1, 3]
        size: 8
        valign: middle
        text: >-
          **{{ credit }}** This kit is unofficial. The starter cards, their statuses and traits, and the default board's layout are ours; none
          comes from the published game. † marks our ruling where the rules are silent; *referee rule* lists them all.
