# The mats and tokens of Pixel Tactics.
tokens:
  damage:
    size: 16
    for: amount, copies, tone in [[1, 36, '#ffe3dd'], [3, 24, '#ffc07a'], [5, 12, '#e9a8d8']]
    count: "{{ copies }}"
    front:
      - {use: plate, inset: 0.7, with: {tone: "{{ tone }}", step: 0.5}}
      - {sprite: blood, center: [5.3, 50%, 7.7]}
      - {text: "{{ amount }}", style: [pixel, centered], box: [8.6, 4, 6, 8], size: 15}
  trophy:
    size: 24
    count: 6
    front:
      - {use: plate, inset: 0.7, with: {tone: "#ffe791"}}
      - {sprite: trophy, center: [50%, 9.8, 14]}
      - {text: TROPHY, style: [pixel, centered], box: [2, 17.4, 20, 4.4], size: 7.5}
  marker:
    size: 24
    for: label, symbol, tone in [['WAVE', 'flag', '#cfeec0'], ['FIRST PLAYER', 'crown', '#c4e6fb']]
    front:
      - {use: plate, inset: 0.7, with: {tone: "{{ tone }}"}}
      - {sprite: "{{ symbol }}", center: [50%, 8.8, 12.6]}
      - {text: "{{ label }}", style: [pixel, centered], box: [2, 15.4, 20, 6.4], size: 7, leading: 1.15}

mats:
  side:
    # A slot is 66 × 92 mm: a poker-size card fits with room to spare.
    size: [250, 318]
    vars: {left: 38, top: 7, across: 69, down: 96}
    draw:
      frame: {inset: 1, stroke: "{{ team.color }}", stroke_width: 2, ink_saver: keep}
      rows:
        for: row in rows
        vars: {index: "{{ loop.index0 }}"}
        box: [5, "{{ top + loop.index0 * down }}", 100% - 10, 92]
        group:
          tab: {use: plate, box: [0.5, 0, 30, 100%],
                with: {tone: "{{ lighten(row.color, 0.86) }}", edge: "{{ row.color }}", step: 1}}
          name: {text: "{{ row.name }}", style: [pixel, centered], center: [15.5, 31, 54, 12], rotate: 270, size: 17,
                 case: upper, color: "{{ row.color }}"}
          wave_spot: {box: [1.5, 100% - 29, 28, 28], fill: white}
          wave: {text: "WAVE\n{{ index + 1 }}", style: [pixel, centered], box: [1.5, 100% - 29, 28, 28], size: 10,
                 color: "{{ row.color }}"}
          slots:
            for: column in range(3)
            vars:
              is_leader: "{{ index == 1 and column == 1 }}"
              tone: "{{ '#b07d12' if is_leader else row.color }}"
            box: ["{{ left - 4.5 + column * across }}", 0, 66, 92]
            group:
              plate: {use: plate, with: {tone: "{{ '#fff4c9' if is_leader else lighten(row.color, 0.94) }}",
                                         edge: "{{ tone }}", step: 0.8}}
              symbol: {sprite: "{{ 'crown' if is_leader else ['sword', 'shield', 'bow'][index] }}",
                       center: [50%, 30, 28], opacity: "{{ 1 if is_leader else 0.4 }}"}
              name: {text: "{{ row.name[0] }}{{ column + 1 }}", style: [pixel, centered], center: [50%, 71, 40, 12],
                     size: 24, color: "{{ tone }}"}
              role: {if: is_leader, text: LEADER, style: [pixel, centered], center: [50%, 82, 50, 6], size: 11,
                     color: "{{ tone }}"}
              # The name again, in the gap below, where a card does not cover it.
              edge_name: {text: "{{ row.name[0] }}{{ column + 1 }}", style: [pixel, centered], center: [50%, 94, 12, 3.4],
                          size: 7, color: "{{ tone }}"}
      emblem: {sprite: "{{ team.emblem }}", box: [13.5, 298, 14, 14]}
      title: {text: "{{ team.name }} side", style: pixel, box: ["{{ left }}", 298, 70, 14], size: 17, case: upper,
              color: "{{ team.color }}"}
      hint: {text: "Lay this edge toward you, and the Vanguard toward the enemy.\n**Each wave, two actions:** draw ·
               recruit · attack · order · clear a corpse · move a hero",
             box: [105, 298, 138, 14], size: 9.5, align: right, valign: middle}
