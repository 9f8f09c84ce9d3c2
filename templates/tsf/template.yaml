# TSF's cards, in a look of our own. The board, the tokens and the summary are in the other files.
format: 1
include: [board.yaml, tokens.yaml, summary.yaml]
size: standard

kit:
  players: 2
  backs: none
  parts:
    # Effects are set face down, and the front of a single sheet shows through.
    decks: {for: "deck in decks or ['all']", cards: "{{ deck }}", backs: fold, title: Cards}
    # With no deck to go by, each player gets a token for every unit in the set.
    tokens: {tokens: unit, for: "seat in [0] if decks else players", title: Unit tokens}
    markers: {tokens: [damage, resource, control, status, head_start], backs: none}
    board: {mat: board}
    areas: {mat: areas, for: player in players, title: "Player {{ sides[player - 1] }}'s areas"}
    lists: {page: lists, for: "columns in deck_lists | batch(2) | list or [[]]"}
    summary: {page: summary}

icons:
  atk: {view: [0, 0, 100, 100], path: "M98 2 L94 26 L48 66 L57 75 L49 83 L37 71 L19 89 L21 94 L15 100 L0 85 L6 79 L11 81 L29 63 L17 51 L25 43 L34 52 L74 6 Z"}
  hp: hearts
  spd: {view: [0, 0, 100, 100], path: "M4 12 H26 L56 50 L26 88 H4 L34 50 Z M44 12 H66 L96 50 L66 88 H44 L74 50 Z"}
  rng:
    view: [0, 0, 100, 100]
    even_odd: true
    path: "M4 50 a46 46 0 1 0 92 0 a46 46 0 1 0 -92 0 Z M17 50 a33 33 0 1 0 66 0 a33 33 0 1 0 -66 0 Z M33 50 a17 17 0 1 0 34 0 a17 17 0 1 0 -34 0 Z"
  melee: crossed-swords
  ranged: archer
  artillery: cannon-shot
  slow: hourglass
  permanent: anvil
  fast: lightning-bolt
  resource: {view: [0, 0, 100, 100], path: "M50 0 L86 34 L50 100 L14 34 Z M50 14 L29 34 H50 Z", even_odd: true}

vars:
  ink: "#18202b"
  slate: "#566273"
  mist: "#eef1f4"
  gold: "#f4c443"
  subtype_colors: {melee: "#b3312c", ranged: "#1d7268", artillery: "#a45a10", slow: "#4a5a9c", permanent: "#5f5348", fast: "#8b3596"}
  timing:
    slow: Activate on your own turn, then discard.
    permanent: Activate on your own turn. It stays in play.
    fast: Activate at any time, then discard.

  # The landscape behind a card's emblem goes by its keywords. The skyline is drawn in a 100 × 20 strip.
  landscapes:
    BASTION:
      deep: "#1c3a63"
      sky: "#8fbbe3"
      glow: "#fdeccb"
      skyline: "M-9 20 V9 H2 V2 h2 v1.5 h2 V2 h2 v1.5 h2 V2 h2 V12 h3 v-1.5 h3 V12 h3 v-1.5 h3 V12 H74 v-1.5 h3 V12 h3 v-1.5 h3 V12 h3
        V6 h-1 L90 -1 V-6 l5 1.5 l-4.5 1.5 V-1 L96 6 h-1 V12 h3 v-1.5 H109 V20 Z"
    WILDWOOD:
      deep: "#1b4a32"
      sky: "#93c98f"
      glow: "#f8f3c4"
      skyline: "M-9 20 V12 L0 11 L3 5 H1.5 L4.5 0 H3.3 L6 -6 L8.7 0 H7.5 L10.5 5 H9 L12 11 L14 7 H13 L15.5 2 L18 7 H17 L20 13 L22.5 9 L25 14 H73 L76 9 L78 13
        L81 7 H80 L83 1 L86 7 H85 L87.5 11 L90.5 4 H89 L92 -1 H91 L93.5 -7 L96 -1 H95 L98 4 H96.5 L100 11 L109 12 V20 Z"
    other:
      deep: "#45304f"
      sky: "#c3a5cf"
      glow: "#fde3c8"
      skyline: "M-9 20 V10 L0 8 L7 0 L13 8 L17 5 L27 14 H72 L81 6 L85 9 L93 -2 L100 7 L109 10 V20 Z"
  land: "{{ landscapes[keywords | select('in', landscapes) | first or 'other'] }}"
  deep: "{{ print.color or land.deep }}"
  emblem: "{{ print.icon or card.icon or subtype }}"

  # Lengths suit a 63 × 88 mm card, and are multiplied by k.
  k: "{{ min(W / 63, H / 88) }}"
  margin: "{{ max(3.2, 4 * k) }}"
  header: "{{ margin + 8.6 * k }}"
  # The picture gives up room to a long text.
  words: "{{ ([rules_text, text, flavor] + reminders | map(attribute='text') | list) | select | join('\n') }}"
  type_scale: "{{ max(1, 0.92 / k) }}"  # On a small card, text shrinks less than the rest.
  text_lines: "{{ (words | length / 44 * type_scale + words.splitlines() | length * 0.7) * type_scale }}"
  split: "{{ H - k * min(61, 41 + 5 * max(0, ceil((text_lines - 6.5) / 2)) if words or traits else 27) }}"

styles:
  default: {font: Fira Sans, color: "{{ ink }}"}
  stencil: {font: Barlow Condensed, bold: true, case: upper, letter_spacing: 0.04, leading: 1, valign: middle}
  figure: {style: stencil, letter_spacing: 0, align: center, wrap: false}

components:
  # Outlines of hexes, `cell` wide, over the whole box and into the bleed.
  honeycomb:
    params: {cell: 9, color: white}
    draw:
      - path: >-
          {% set a = (cell / 4) | round(2) %}{% set b = (cell * 0.433) | round(2) %}
          {%- for row in range((H / b / 2) | int + 4) %}
          {%- for down in [1, -1] %}M{{ -6 * a }} {{ (2 * b * (row - 1)) | round(2) }}
          {% for column in range((W / a / 6) | int + 3) %}l{{ a }} {{ b * down }} h{{ 2 * a }} l{{ a }} {{ -b * down }} h{{ 2 * a }}
          {% endfor %}{% endfor %}{% endfor %}
        stroke: "{{ color }}"
        stroke_width: 0.2
        ink_saver: hide

  logo:
    params: {color: black, paper: white}
    draw:
      - {shape: hexagon, fill: "{{ color }}"}
      - {shape: hexagon, inset: ["{{ H * 0.05 }}", "{{ W * 0.05 }}"], stroke: "{{ paper }}", stroke_width: "{{ W / 70 }}"}
      - {icon: crossed-swords, center: [50%, 50%, "{{ W * 0.56 }}"], color: "{{ paper }}"}

cards:
  default:
    vars:
      is_leader: "{{ type == 'leader' }}"
      middle: "{{ (header + split) / 2 - 0.4 * k }}"
      plate: "{{ split - header - 5 * k }}"
    front:
      paper: {fill: "{{ lighten(land.glow, 0.75) }}"}
      scene:
        box: [0, 0, 100%, "{{ split }}"]
        fill: {linear: ["{{ darken(deep, 0.3) if is_leader else land.sky }}", "{{ mix(deep, land.sky, 0.7) if is_leader else land.glow }}"]}
        clip: true
        group:
          grid: {use: honeycomb, with: {cell: "{{ 9 * k }}", color: "{{ alpha('white', 0.16 if is_leader else 0.45) }}"}}
          skyline:
            path: "{{ land.skyline }}"
            view: [0, 0, 100, 20]
            fit: stretch
            box: [0, "{{ H - 11 * k }}", 100%, "{{ 11.2 * k }}"]
            fill: "{{ darken(deep, 0.4) if is_leader else mix(deep, land.sky, 0.3) }}"
      emblem:
        if: not art
        center: [50%, "{{ middle }}", "{{ plate / 0.866 }}", "{{ plate }}"]
        group:
          plate: {shape: hexagon, fill: "{{ gold if is_leader else 'white' }}", stroke: "{{ deep }}", stroke_width: "{{ 0.7 * k }}"}
          inlay: {shape: hexagon, inset: ["{{ 1.3 * k }}", "{{ 1.5 * k }}"], stroke: "{{ deep if is_leader else land.sky }}"}
          icon: {icon: "{{ emblem }}", center: [50%, 50%, "{{ H * 0.66 }}"], color: "{{ deep }}"}
      art: {picture: "{{ art }}", box: [0, "{{ header }}", 100%, "{{ split - header }}"]}
      header: {box: [0, 0, 100%, "{{ header }}"], fill: "{{ darken(deep, 0.4) if is_leader else deep }}"}
      name:
        text: "{{ name }}"
        style: stencil
        box: ["{{ margin + 13.4 * k }}", "{{ margin - 0.2 }}", "{{ W - 2 * margin - 13.4 * k }}", "{{ 7.4 * k }}"]
        size: "{{ 17 * k }}"
        color: "{{ gold if is_leader else contrast(deep) }}"
      cost:
        box: ["{{ margin - 0.6 }}", "{{ margin - 0.4 }}", "{{ 12.4 * k }}", "{{ 10.74 * k }}"]
        group:
          badge: {shape: hexagon, fill: "{{ gold }}", stroke: "{{ darken(deep, 0.4) if is_leader else deep }}", stroke_width: "{{ 0.6 * k }}"}
          number: {if: not is_leader, text: "{{ cost }}", style: figure, inset: [1, "{{ 2 * k }}"], size: "{{ 22 * k }}"}
          crown: {if: is_leader, icon: queen-crown, center: [50%, 48%, "{{ 6.4 * k }}"], color: "{{ ink }}"}
      strip: {box: [0, "{{ split }}", 100%, "{{ 5.4 * k }}"], fill: "{{ subtype_colors[subtype] }}"}
      type:
        text: "[icon:{{ subtype }}]  {{ subtype }} {{ type }}"
        style: stencil
        box: ["{{ margin }}", "{{ split }}", "{{ W * 0.64 - margin }}", "{{ 5.4 * k }}"]
        size: "{{ 10 * k }}"
        letter_spacing: 0.07
        wrap: false
        color: white
      code:
        text: "{{ [code, id] | select | join(' · ') }}"
        style: stencil
        box: [64%, "{{ split }}", "{{ W * 0.36 - margin }}", "{{ 5.4 * k }}"]
        size: "{{ max(6, 9 * k) }}"
        color: white
        align: right
      words:
        inset: ["{{ split + 7.2 * k }}", "{{ margin }}", "{{ margin + 12 * k }}", "{{ margin }}"]
        gap: "{{ 1 * k }}"
        valign: middle
        stack:
          traits:
            for: trait in traits
            text: "**{{ trait }}.** {{ reminders | selectattr('name', 'eq', trait) | map(attribute='text') | first }}"
            size: "{{ max(6.5, 8 * k) }}"
            leading: 1.15
            color: "{{ deep }}"
          rules_text: {text: "{{ rules_text | markup }}", size: "{{ max(6.5, 8.5 * k) }}", leading: 1.15}
          text: {text: "{{ text }}", size: "{{ max(6.5, 8.5 * k) }}", leading: 1.15}
          reminders:
            for: term in reminders
            if: term.name not in traits
            text: "({{ term.name }}: {{ term.text }})"
            size: "{{ max(6, 7 * k) }}"
            leading: 1.12
            color: "{{ slate }}"
          flavor:
            text: "{{ flavor }}"
            font: Alegreya Sans
            italic: true
            size: "{{ max(6, (8 if rules_text or text or traits else 10) * k) }}"
            leading: 1.05
            color: "{{ slate }}"
      keywords:
        text: "{{ keywords | join('  ·  ') }}"
        style: stencil
        box: ["{{ margin }}", "{{ H - margin - 11.4 * k }}", "{{ W - 2 * margin }}", "{{ 3.2 * k }}"]
        size: "{{ max(6, 7.5 * k) }}"
        letter_spacing: 0.1
        color: "{{ deep }}"
        align: right
      stats:
        box: ["{{ margin }}", "{{ H - margin - 7.6 * k }}", "{{ W - 2 * margin }}", "{{ 8 * k }}"]
        group:
          stat:
            for: "label, value, tint in [['atk', attack, '#b3312c'], ['hp', health, '#1d7268'], ['spd', speed, '#4a5a9c'], ['rng', card.range, slate]]"
            box: ["{{ loop.index0 * (W + k) / 4 }}", 0, "{{ (W + k) / 4 - k }}", 100%]
            points: [[12%, 0], [100%, 0], [100%, 80%], [88%, 100%], [0, 100%], [0, 20%]]
            fill: "{{ lighten(tint, 0.87) }}"
            group:
              icon: {icon: "{{ label }}", box: [8%, 12%, 32%, 44%], color: "{{ tint }}"}
              label: {text: "{{ label }}", style: figure, box: [2%, 60%, 44%, 32%], size: "{{ 6.5 * k }}", min_size: 4, color: "{{ tint }}"}
              value: {text: "{{ value }}", style: figure, box: [44%, 4%, 52%, 88%], size: "{{ (18 if value | string | length < 3 else 14) * k }}"}
    back:
      paper: {fill: white}
      field:
        inset: "{{ margin }}"
        radius: "{{ 1.5 * k }}"
        fill: {radial: ["#3b4c63", "{{ ink }}"]}
        clip: true
        group:
          grid: {use: honeycomb, with: {cell: "{{ 9 * k }}", color: "#ffffff30"}}
          logo: {use: logo, center: [50%, 50%, "{{ 38 * k }}", "{{ 32.9 * k }}"], with: {color: "{{ gold }}", paper: "{{ ink }}"}}
          titles:
            for: angle in [0, 180]
            rotate: "{{ angle }}"
            group:
              - {text: "{{ 'Leader' if is_leader else 'TSF' }}", style: figure, box: [0, 77%, 100%, 14%], size: "{{ 24 * k }}", letter_spacing: 0.2, color: white}

  # An effect has a burst where a unit has the hex of its token, and its timing where a unit has stats.
  effect:
    like: default
    front:
      emblem:
        center: [50%, "{{ middle }}", "{{ plate + 2.4 * k }}"]
        group:
          plate: {shape: star, sides: 16, inner: 0.86, fill: "{{ subtype_colors[subtype] }}", stroke: white, stroke_width: "{{ 0.5 * k }}"}
          inlay: {shape: ellipse, inset: "{{ W * 0.115 }}", stroke: "#ffffff80"}
          icon: {center: [50%, 50%, "{{ H * 0.54 }}"], color: white}
      stats: null
      timing:
        text: "{{ timing[subtype] }}"
        box: ["{{ margin }}", "{{ H - margin - 5.6 * k }}", "{{ W - 2 * margin }}", "{{ 6 * k }}"]
        points: [[3%, 0], [100%, 0], [100%, 73%], [97%, 100%], [0, 100%], [0, 27%]]
        fill: "{{ lighten(subtype_colors[subtype], 0.87) }}"
        color: "{{ darken(subtype_colors[subtype], 0.25) }}"
        size: "{{ 7.2 * k }}"
        min_size: 4
        align: center
        valign: middle
      keywords: {box: ["{{ margin }}", "{{ H - margin - 9.4 * k }}", "{{ W - 2 * margin }}", "{{ 3.2 * k }}"]}
      words: {inset: ["{{ split + 7.2 * k }}", "{{ margin }}", "{{ margin + 10 * k }}", "{{ margin }}"]}
