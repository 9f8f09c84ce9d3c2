# The rules of Pixel Tactics on one page, in our own words.
pages:
  summary:
    title: Rules summary
    vars:
      parade: [Knight, Archer, Wizard, Witch]
      enemy_side:
        - [Knight, "**Melee** or **ranged**"]
        - [skull, A corpse]
        - [Pirate, "**Melee** or **ranged**"]
        - [Cleric, Safe behind Intercept]
        - [Paladin, "**Melee** or **ranged**"]
        - ["", Empty]
        - ["", Empty]
        - [Wizard, "**Ranged** only"]
        - [Archer, "**Ranged** only"]
      sections:
        - title: Goal
          symbol: trophy
          lines:
            - Bring down the enemy leader to win a game and a trophy. Two trophies win the match, or three in a long one.
        - title: Set up
          symbol: crown
          lines:
            - Take a deck and a mat each. Shuffle, draw five, and pick one as your leader. Reveal both together, and lay
              yours on **F2**, gold end up. Toss for the first-player token.
        - title: A round
          symbol: flag
          lines:
            - "Play three waves: **Vanguard**, **Flank**, **Rear**. In each, the first player takes two actions, then the
              other does. You may repeat an action, or pass. After the Rear wave, hand over the first-player token."
            - "**Round 1 is a ceasefire:** no attacks, attack powers or orders."
        - title: Actions
          symbol: scroll
          lines:
            - "**Draw** a card. An empty deck does not lose the game."
            - "**Recruit** a hero from your hand to an empty slot in this wave's row. It has the ability of whichever
              row it stands in."
            - "**Attack** with a unit in this wave's row, or use its **Attack:** power instead."
            - "**Order:** do what a card's purple band says, then discard it."
            - "**Clear** one of your corpses, from any row."
            - "**Move** a hero, never the leader, to any empty slot."
            - In one wave a hero is recruited, attacks or is moved, and only one of these, once.
        - title: Attacks
          symbol: sword
          lines:
            - An attack deals the number by the sword. Mark it with damage tokens.
            - "**Melee:** no living unit may stand in front of the attacker. It hits the first living unit of any enemy
              column."
            - "**Ranged:** it hits any enemy, unless a living unit with **Intercept** stands in front of that enemy in its
              column."
            - Orders and attack powers are not attacks, so nothing blocks them.
        - title: Casualties
          symbol: skull
          lines:
            - A unit whose damage reaches its health (the shield) is mortally wounded. It still blocks and acts, and can
              be healed, until the wave ends. Then a hero turns face down as a **corpse**, which fills its slot and blocks
              nothing.
        - title: The next game
          symbol: heart
          lines:
            - If a leader is dead as a wave ends, the other player takes a trophy; if both are, each does. Set both
              leaders aside and shuffle the rest. Draw five, plus one for each trophy that your opponent has. The winner
              starts; after a tie, whoever did not start last time.
        - title: Words
          symbol: bow
          lines:
            - "**Unit:** a hero or leader. **Ally:** one of yours. **Forerunner** and **supporter:** the units directly
              in front and behind. **Adjacent:** sharing a side. **Defeat:** a hero becomes a corpse at once. **Revive:** a
              corpse turns face up unhurt, and can act from the next wave."
    draw:
      sky: {box: [0, 0, 100%, 30], fill: "{{ teams[1].sky }}"}
      grass: {box: [0, 27, 100%, 3], fill: "#6fbf52"}
      title: {text: PIXEL TACTICS, style: pixel, box: [6, 6, 90, 9], size: 18}
      subtitle: {text: The rules on one page · 2 players, box: [6, 16.5, 90, 6], size: 12, bold: true}
      parade:
        for: hero in parade
        sprite: "{{ hero }}"
        box: ["{{ W - 90 + loop.index0 * 22 }}", 7.2, 20.8, 20.8]
      rules:
        box: [0, 34, 100%, 100% - 98]
        columns: 2
        column_gap: 8
        gap: 1.4
        stack:
          - for: section in sections
            group:
              - height: 6
                space_before: 2.4
                keep_with_next: true
                group:
                  - {sprite: "{{ section.symbol }}", box: [0, 0, 5.6, 5.6]}
                  - {text: "{{ section.title }}", style: pixel, box: [7.5, 0, 100% - 8, 5.6], size: 10, case: upper}
              - {for: line in section.lines, text: "{{ line | markup }}", size: 10.5, min_size: 8}
      example:
        box: [0, 100% - 62, 100%, 48]
        group:
          panel: {use: plate, with: {tone: "#f5f2e8", step: 0.5}}
          title: {text: WHO CAN BE HIT?, style: pixel, box: [5, 4, 70, 6], size: 10}
          words:
            text: "Here is an enemy side, its Vanguard at the top.\n**Melee** reaches the first living unit of each column:
              a corpse blocks nothing.\n**Ranged** attacks reach anyone but the hero behind the Knight, who has
              **Intercept**."
            box: [5, 12, 100% - 122, 33]
            size: 10
            min_size: 8
          slots:
            for: hero, verdict in enemy_side
            box: ["{{ W - 113 + loop.index0 % 3 * 37 }}", "{{ 3 + loop.index0 // 3 * 14.3 }}", 36, 13.4]
            vars: {row: "{{ rows[loop.index0 // 3] }}"}
            group:
              plate: {use: plate, with: {tone: "{{ lighten(row.color, 0.9) }}", edge: "{{ row.color }}", step: 0.4}}
              hero: {sprite: "{{ hero }}", center: [7.2, 50%, "{{ 8.4 if hero == 'skull' else 11.7 }}"]}
              verdict: {text: "{{ verdict | markup }}", box: [14.5, 1, 20.5, 11.4], size: 8.5, leading: 1.1, valign: middle}
      rule: {box: [0, 100% - 12, 100%, 0.5], fill: "{{ ink }}"}
      credit:
        text: "{{ credit }} This summary and the pictures are ours, as are the starter cards, but for the Trapper's three
          row abilities. Where the published rules are silent we made a ruling: the command *referee rule* shows each."
        box: [0, 100% - 10.5, 100%, 10.5]
        size: 8
        color: "#4a4860"
