# A hex for each copy of a unit, and square markers, which are quicker to cut than round ones.
vars:
  status_looks:
    Poisoned: [venomous-snake, "#5b7a14"]
    Burning: [small-fire, "#c9540f"]
    Stunned: [lightning-bolt, "#8b3596"]
    Rooted: [dead-tree, "#6b4a2b"]
    Shielded: [shield, "#2c72ad"]
    Enraged: [lion, "#a3203f"]

components:
  marker:
    params: {color: black, symbol: "", label: "", amount: ""}
    draw:
      - {inset: 1, radius: 2.4, fill: "{{ color }}"}
      - {icon: "{{ symbol }}", center: ["{{ 6.6 if amount else 10 }}", 8.2, "{{ 7 if amount else 9.6 }}"], color: "{{ contrast(color) }}"}
      - {text: "{{ amount }}", style: figure, box: [10, 3, 8, 10], size: 26, color: "{{ contrast(color) }}"}
      - {text: "{{ label }}", style: figure, box: [1.6, 14, 16.8, 4], size: 8.5, letter_spacing: 0.05, color: "{{ contrast(color) }}"}

tokens:
  # The owners differ by letter, by colour, and as light from dark.
  unit:
    for: unit in tokens
    size: ["{{ hex - 6 }}", "{{ (hex - 6) * 0.866 }}"]
    shape: hexagon
    vars:
      owner: "{{ seat or unit.owner }}"
      team: "{{ owner_colors[(owner - 1) % 4] }}"
      is_dark: "{{ owner % 2 == 0 }}"
      face: "{{ team if is_dark else 'white' }}"
      mark: "{{ 'white' if is_dark else team }}"
      u: "{{ W / 42 }}"
    front:
      face: {fill: "{{ face }}"}
      rim: {shape: hexagon, inset: [0.9, 1.04], stroke: "{{ gold if unit.type == 'leader' else mark }}", stroke_width: "{{ 1.8 if unit.type == 'leader' else 0.5 }}"}
      emblem: {if: not unit.art, icon: "{{ unit.print.icon or unit.icon or unit.subtype }}", center: [50%, 29%, "{{ 14.5 * u }}"], color: "{{ mark }}"}
      art: {picture: "{{ unit.art }}", center: [50%, 29%, "{{ 15.5 * u }}"], shape: ellipse}
      owner:
        text: "{{ sides[(owner - 1) % 12] }}"
        style: figure
        center: [20.5%, 41%, "{{ 6.4 * u }}"]
        shape: ellipse
        fill: "{{ mark }}"
        stroke: "{{ team }}"
        size: "{{ 13 * u }}"
        color: "{{ face }}"
        ink_saver: keep
      range_icon: {icon: rng, center: [78.5%, 32.5%, "{{ 3.2 * u }}"], color: "{{ mark }}"}
      range: {text: "{{ unit.range }}", style: figure, center: [79%, 44%, "{{ 8 * u }}", "{{ 4.4 * u }}"], size: "{{ 11 * u }}", color: "{{ mark }}"}
      name:
        text: "{{ unit.name }}"
        style: figure
        box: [5%, 53%, 90%, 14%]
        points: [[0, 0], [100%, 0], [92.2%, 100%], [7.8%, 100%]]
        padding: [0, 4]
        fill: "{{ gold if unit.type == 'leader' else mark }}"
        color: "{{ ink if unit.type == 'leader' else face }}"
        size: "{{ 11 * u }}"
        min_size: 4
        wrap: true
        letter_spacing: 0.03
      stats:
        text: "[icon:atk]{{ unit.attack }}  [icon:hp]{{ unit.health }}  [icon:spd]{{ unit.speed }}"
        style: figure
        box: [23%, 69%, 54%, 14%]
        size: "{{ 12 * u }}"
        color: "{{ mark }}"
      copy:
        text: "{{ unit.code }}{{ ' · Leader' if unit.type == 'leader' else ' · %d' | format(unit.copy) if unit.copies > 1 }}"
        style: figure
        box: [30%, 84.5%, 40%, 8.5%]
        size: "{{ 7.5 * u }}"
        letter_spacing: 0.06
        color: "{{ mark }}"

  damage:
    size: 20
    for: amount, copies in [[1, 21], [3, 9], [5, 6]]
    count: "{{ copies }}"
    front:
      - {use: marker, with: {color: "{{ {1: '#cf3f35', 3: '#a3271f', 5: '#6e1712'}[amount] }}", symbol: water-drop, amount: "{{ amount }}", label: Damage}}
  resource:
    size: 20
    # Enough for every field at once, and some to spare for abilities.
    count: "{{ min(60, (board.hexes | sum(attribute='value')) + 10) }}"
    front: [{use: marker, with: {color: "{{ gold }}", symbol: resource, label: Resource}}]
  control:
    size: 20
    for: player in players
    count: "{{ board.hexes | selectattr('value') | list | length }}"
    front:
      - {use: marker, with: {color: "{{ owner_colors[player - 1] }}", symbol: castle-flag, amount: "{{ sides[player - 1] }}", label: Control}}
  status:
    size: 20
    for: status in statuses
    count: 4
    vars: {look: "{{ status_looks[status.name] or ['aura', slate] }}"}
    front: [{use: marker, with: {color: "{{ look[1] }}", symbol: "{{ look[0] }}", label: "{{ status.name }}"}}]
  head_start:
    size: 20
    front: [{use: marker, with: {color: "{{ ink }}", symbol: resource, amount: "+2", label: 2nd player}}]
