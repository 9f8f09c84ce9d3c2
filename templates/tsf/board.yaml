# The board, drawn from the board file that the referee reads, and each player's areas.
vars:
  hex: 48  # From corner to corner. Tokens follow it.
  field_colors: {red: "#cf3f35", centre: "#e0a614", plain: "#3583c4"}
  phases: [Resource, Draw, Main I, Action, Main II, Cleanup]
  owner_colors: ["#1c3a63", "#1b5a3a", "#8b3596", "#a45a10"]
  sides: [A, B, C, D, E, F, G, H, J, K, L, M]
  player: 1

mats:
  board:
    title: Board
    vars:
      left: "{{ (W - board.width * hex) / 2 }}"
    size: ["{{ max(board.width * hex + 14, 250) }}", "{{ board.height * hex + 56 }}"]
    draw:
      frame: {inset: 0.4, stroke: "{{ ink }}", stroke_width: 0.8}
      rim:
        for: cell in board.hexes
        shape: hexagon
        center: ["{{ left + cell.x * hex }}", "{{ 28 + cell.y * hex }}", "{{ hex }}", "{{ hex * 0.866 }}"]
        stroke: "{{ ink }}"
        stroke_width: 3
        cap: round
        ink_saver: hide
      hexes:
        for: cell in board.hexes
        vars: {tint: "{{ field_colors[cell.kind] }}", ground: "{{ pick(['#f6f3e4', '#edf1de', '#f2f2e2'], cell.name) }}"}
        center: ["{{ left + cell.x * hex }}", "{{ 28 + cell.y * hex }}", "{{ hex }}", "{{ hex * 0.866 }}"]
        group:
          ground: {shape: hexagon, fill: "{{ lighten(tint, 0.78) if cell.value else ground }}", stroke: "{{ slate }}", stroke_width: 0.4}
          tufts:
            if: not cell.value
            for: tuft in [1, 2]
            path: "M0 2 L-.8 .4 M1 2 V0 M2 2 L2.8 .4"
            box: ["{{ 12 + 11 * (tuft - 1) + 9 * noise(cell.name, tuft) }}", "{{ 14 + 18 * noise(tuft, cell.name) }}", 3, 2]
            stroke: "#c3cba5"
            stroke_width: 0.35
            cap: round
            ink_saver: hide
          # A token is smaller than its hex, so this ring shows around it.
          ring: {if: cell.value, shape: hexagon, inset: [1.5, 1.73], stroke: "{{ tint }}", stroke_width: 2.6, ink_saver: keep}
          gem: {if: cell.value, icon: resource, center: [38%, 52%, 14], color: "{{ tint }}"}
          value: {if: cell.value, text: "{{ cell.value }}", style: figure, center: [61%, 51%, 14, 18], size: 46, color: "{{ darken(tint, 0.35) }}"}
          kind:
            text: "{{ {'red': 'Start', 'centre': 'Centre'}[cell.kind] }}"
            style: figure
            center: [50%, 81%, 20, 5]
            size: 11
            letter_spacing: 0.1
            color: "{{ darken(tint or ink, 0.35) }}"
          name: {text: "{{ cell.name }}", center: [50%, 6.6, 16, 5], size: 12, font: Fira Sans Medium, color: "{{ slate }}", align: center, valign: middle}
      edges:
        for: angle in [0, 180]
        rotate: "{{ angle }}"
        group:
          logo: {use: logo, box: [7, 100% - 19, 13.86, 12], with: {color: "{{ ink }}", paper: "{{ gold }}"}}
          title: {text: TSF, style: stencil, box: [23, 100% - 19, 24, 12], size: 30}
          phases:
            for: phase in phases
            vars: {step: "{{ (W - 56) / 6 }}"}
            box: ["{{ 50 + loop.index0 * step }}", 100% - 17.5, "{{ step + 1 }}", 9]
            points: [[0, 0], [100% - 3, 0], [100%, 50%], [100% - 3, 100%], [0, 100%], [3, 50%]]
            fill: "#dfe5ec"
            text: "{{ phase }}"
            style: figure
            size: 13
            letter_spacing: 0.08

  areas:
    title: Player's areas
    size: [250, 184]
    vars:
      team: "{{ owner_colors[(player - 1) % 4] }}"
    draw:
      places:
        for: >-
          label, note, symbol, x, y, width in [
            ['Effect Area', 'Pay, then set effects here face down.', 'lightning-bolt', 0, 0, 199],
            ['Deck', 'Draw one card each turn.', 'spades-card', 0, 93.5, 64.5],
            ['Side Deck', 'Only abilities reach it.', 'key', 67.25, 93.5, 64.5],
            ['Graveyard', 'Dead units and spent effects.', 'tombstone', 134.5, 93.5, 64.5],
            ['Resource Pool', 'Empty it in Cleanup.', 'resource', 201.75, 50, 47.5]]
        box: ["{{ x + 0.3 }}", "{{ y + 0.3 }}", "{{ width }}", "{{ 133.3 if loop.last else 89.8 }}"]
        radius: 3
        stroke: "{{ team }}"
        stroke_width: 0.6
        clip: true
        group:
          grid: {use: honeycomb, with: {cell: 16, color: "{{ lighten(team, 0.86) }}"}}
          plate: {shape: hexagon, center: [50%, 50% - 9, 34.6, 30], fill: "{{ lighten(team, 0.9) }}"}
          icon: {icon: "{{ symbol }}", center: [50%, 50% - 9, 19], color: "{{ lighten(team, 0.35) }}"}
          label: {text: "{{ label }}", style: figure, center: [50%, 50% + 14, 100% - 6, 8], size: 19, letter_spacing: 0.06, color: "{{ team }}"}
          note: {text: "{{ note }}", center: [50%, 50% + 22, 100% - 4, 5], size: 9, color: "{{ slate }}", align: center}
      owner:
        box: [201.75, 0, 48.1, 47.3]
        radius: 3
        fill: "{{ team }}"
        group:
          - {text: Player, style: figure, box: [0, 6, 100%, 8], size: 17, letter_spacing: 0.15, color: white}
          - {text: "{{ sides[player - 1] }}", style: figure, box: [0, 16, 100%, 25], size: 66, color: "{{ gold }}"}
