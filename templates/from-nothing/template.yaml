# From Nothing to Pixels. The cards are small so that a whole city, sixteen of them, fits on one sheet of A4 or Letter.
format: 1
size: mini-american
sprites: sprites.yaml
include: [cards.yaml, table.yaml, summary.yaml]

vars:
  ink: "#1d1a2b"
  paper: "#fff8e6"
  yellow: "#fbcb3c"
  type_colors: {worker: "#b8501c", building: "#2c5aa8", unit: "#a02a3c"}
  player: 1
  team: "{{ ['#d43d3d', '#3f7ddb', '#2f8f46', '#8250b8'][(player - 1) % 4] }}"

styles:
  default: {font: Fira Sans, size: 9, color: "{{ ink }}"}
  pixel: {font: Press Start 2P, align: center, valign: middle, leading: 1.25, min_size: 4.5}

components:
  # A rectangle with a pixel cut from each corner.
  notched:
    params: {tint: white, px: 0.6}
    draw:
      - fill: "{{ tint }}"
        path: >-
          M{{ px }} 0 H{{ W - px }} V{{ px }} H{{ W }} V{{ H - px }} H{{ W - px }} V{{ H }}
          H{{ px }} V{{ H - px }} H0 V{{ px }} H{{ px }} Z
  panel:
    params: {face: white, edge: "#1d1a2b", px: 0.6}
    draw:
      - {use: notched, with: {tint: "{{ edge }}", px: "{{ px }}"}}
      - {use: notched, inset: "{{ px }}", with: {tint: "{{ face }}", px: "{{ px }}"}}
  # One row of a chequered blend between two colours.
  dither:
    params: {tint: white}
    draw:
      - fill: "{{ tint }}"
        ink_saver: hide
        path: >-
          {% for i in range(floor(W / H / 2 + 0.5)) %}M{{ 2 * i * H }} 0 h{{ H }} v{{ H }} h{{ -H }} Z {% endfor %}
  cloud:
    draw:
      - {path: "M0 3 V2 H1 V1 H3 V0 H6 V1 H7 V2 H9 V3 Z", view: [0, 0, 9, 3], fill: white, ink_saver: hide}
  # A row of sprites that stand on the bottom of the box.
  skyline:
    params: {names: []}
    draw:
      - for: sprite_name in names
        sprite: "{{ sprite_name }}"
        center: ["{{ (loop.index0 + 0.5) * W / loop.length }}", 50%, "{{ H }}"]

kit:
  players: 4
  backs: fold
  parts:
    normal-deck: {cards: all, where: deck == 'normal', title: Normal deck}
    worker-deck: {cards: all, where: deck == 'worker', title: Worker deck}
    cities: {mat: city, for: player in players, title: "City of player {{ player }}"}
    gold-track: {mat: gold_track, title: Gold track}
    tokens: {tokens: [army, gold_marker, fire], title: "Armies, gold markers and fire tokens"}
    summary: {page: summary, title: How to play}
