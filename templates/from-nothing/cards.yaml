# The faces of workers, buildings and units, and the backs of the two decks.
vars:
  frame: "{{ type_colors[type] }}"
  skies:
    worker: ["#ffd98f", "#ffe9b8", "#c99a5e", "#a87a44"]
    building: ["#9ad4f7", "#c6e9fb", "#7cc653", "#55a446"]
    unit: ["#f7b9a4", "#fcdcc0", "#a9ad6a", "#878d50"]

styles:
  rules: {size: 8, min_size: 5.5, leading: 1.1, paragraph_gap: 0.1, align: center}

components:
  scene:
    params: {colors: []}
    draw:
      - {fill: "{{ colors[1] }}"}
      - {box: [0, 0, 100%, 11], fill: "{{ colors[0] }}", ink_saver: hide}
      - {use: dither, box: [0, 11, 100%, 1], with: {tint: "{{ colors[0] }}"}}
      - {use: dither, box: [1, 12, 100% - 1, 1], with: {tint: "{{ colors[0] }}"}}
      - {use: cloud, box: [0.8, "{{ 2 + floor(noise(name, 1) * 5) }}", 7.2, 2.4]}
      - {use: cloud, box: [100% - 8, "{{ 2 + floor(noise(name, 2) * 6) }}", 7.2, 2.4]}
      - {box: [0, 100% - 8, 100%, 8], fill: "{{ colors[2] }}", ink_saver: hide}
      - {use: dither, box: [0, 100% - 9, 100%, 1], with: {tint: "{{ colors[2] }}"}}
      - {box: [0, 100% - 3, 100%, 3], fill: "{{ colors[3] }}", ink_saver: hide}
  stat:
    params: {symbol: coin, value: 0}
    draw:
      - {use: panel, with: {face: "{{ paper }}", px: 0.5}}
      - {sprite: "{{ symbol }}", box: [1, 0.9, 5.2, 5.2], ink_saver: keep}
      - {text: "{{ value }}", style: pixel, size: 10, wrap: false, box: [6.2, 1.9, 100% - 7, 4.4]}
  back:
    params: {ground: navy, label: "", emblem: Building, motif: coin}
    draw:
      - {fill: "{{ ground }}"}
      - {use: panel, inset: 2.5, with: {edge: "{{ yellow }}", face: "{{ darken(ground, 0.25) }}"}}
      - {text: "FROM NOTHING\nTO PIXELS", style: pixel, size: 6.5, color: white, box: [4, 6, 100% - 8, 8]}
      - {use: notched, center: [50%, 30.5, 27], with: {tint: "{{ lighten(ground, 0.55) }}", px: 2}}
      - {sprite: "{{ emblem }}", center: [50%, 30.5, 22.1]}
      - {text: "{{ label }}", style: pixel, size: 11, color: "{{ yellow }}", box: [4, 47, 100% - 8, 5]}
      - {for: "x in [-6, 0, 6]", sprite: "{{ motif }}", center: ["{{ W / 2 + x }}", 100% - 7.5, 4.2]}

cards:
  default:
    front:
      ground: {fill: "{{ frame }}"}
      title: {text: "{{ name }}", style: pixel, size: 7.5, color: white, box: [3, 3.2, 100% - 6, 5]}
      window: {use: panel, box: [2.4, 8.4, 100% - 4.8, 34.2]}
      scene: {use: scene, box: [3, 9, 100% - 6, 33], with: {colors: "{{ skies[type] }}"}}
      sprite: {sprite: "{{ name if has_sprite(name) else type }}", center: [50%, 24.1, 28.6], if: not art}
      art: {picture: "{{ art }}", box: [3, 9, 100% - 6, 33]}
      page: {use: panel, box: [2.4, 42, 100% - 4.8, 100% - 44.4], with: {face: "{{ paper }}"}}
      left:
        use: stat
        box: [2.4, 38.4, 14, 7]
        if: type != 'worker'
        with:
          symbol: "{{ 'sword' if type == 'unit' else 'hammer' }}"
          value: "{{ attack if type == 'unit' else cost }}"
      right:
        use: stat
        box: [100% - 17.4, 38.4, 15, 7]
        if: type != 'worker'
        with:
          symbol: "{{ 'heart' if type == 'unit' else 'coin' }}"
          value: "{{ health if type == 'unit' else '+' ~ gold }}"
      workers:
        use: stat
        center: [50%, 41.9, 16, 7]
        if: type == 'worker'
        with: {symbol: hammer, value: "+{{ workers }}"}
      rules:
        box: [3.8, 45.8, 100% - 7.6, 100% - 49.2]
        valign: middle
        gap: 0.5
        stack:
          - {text: "{{ ability_text | markup }}", style: rules}
          - {text: "{{ text | markup }}", style: rules}
          - {text: "{{ flavor }}", style: rules, italic: true, color: "#5c5566"}
    # Buildings and units share a back, so that a hand gives nothing away.
    back:
      design: {use: back, with: {ground: "#33306b", label: NORMAL, emblem: Building, motif: coin}}
  worker:
    back:
      design: {use: back, with: {ground: "{{ type_colors.worker }}", label: WORKER, emblem: Worker, motif: hammer}}
