# City mats, army strips, the gold track and the tokens.
components:
  plot:
    params: {label: "", shade: white, line: black}
    draw:
      - {use: panel, with: {face: "{{ shade }}", edge: "{{ line }}", px: 0.4}}
      - {text: "{{ label }}", style: pixel, size: 20, color: "{{ line }}", center: [50%, 50%, 30, 10]}

mats:
  city:
    size: [197, 267]
    vars: {letters: [a, b, c, d], left: 10.5, top: 9.5, across: 44, down: 64}
    draw:
      ground: {use: panel, with: {face: "{{ lighten(team, 0.82) }}", edge: "{{ team }}", px: 0.8}}
      columns:
        for: letter in letters
        text: "{{ letter }}"
        style: pixel
        size: 14
        center: ["{{ left + (loop.index0 + 0.5) * across }}", 5.8, 10, 6]
      rows:
        for: row in range(4)
        text: "{{ row + 1 }}"
        style: pixel
        size: 14
        center: [6, "{{ top + (row + 0.5) * down }}", 8, 6]
      owner:
        text: "CITY OF PLAYER {{ player }}"
        style: pixel
        size: 12
        color: "{{ darken(team, 0.25) }}"
        center: [100% - 5.8, 50%, 120, 6]
        rotate: 90
      corners:
        for: "x, symbol in [[6, 'hammer'], [W - 6, 'coin']]"
        sprite: "{{ symbol }}"
        center: ["{{ x }}", 5.5, 7]
      squares:
        for: square in range(16)
        vars: {column: "{{ square % 4 }}", row: "{{ square // 4 }}"}
        box: ["{{ left + column * across }}", "{{ top + row * down }}", "{{ across }}", "{{ down }}"]
        group:
          - use: plot
            with:
              label: "{{ letters[column] }}{{ row + 1 }}"
              shade: "{{ '#e9f6d8' if (row + column) % 2 else '#dcf0c4' }}"
              line: "#5f9448"
          - for: tuft in range(4)
            path: "M0 1 h1 v2 h1 v-3 h1 v3 h1 v-2 h1 v3 h-5 Z"
            view: [0, 0, 5, 4]
            fill: "#aed68c"
            ink_saver: hide
            box: ["{{ 4 + floor(noise(square, tuft) * 32) }}", "{{ [6, 17, 43, 54][tuft] }}", 4, 3.2]

  gold_track:
    size: [197, 250]
    vars: {cell: 18.5, left: 6, top: 26}
    draw:
      ground: {use: panel, with: {face: "{{ paper }}", px: 0.8}}
      coins: {for: "x in [14, W - 14]", sprite: coin, center: ["{{ x }}", 13.5, 14], ink_saver: keep}
      title: {text: GOLD TRACK, style: pixel, size: 24, box: [25, 5, 100% - 50, 11]}
      hint:
        text: Past 99, swap to your **+100** marker and start again at 0. The richest player on 100 or more wins.
        align: center
        box: [22, 17.5, 100% - 44, 5]
      cells:
        for: number in range(100)
        box: ["{{ left + number % 10 * cell }}", "{{ top + number // 10 * cell }}", "{{ cell }}", "{{ cell }}"]
        group:
          - use: panel
            inset: 0.4
            with:
              px: 0.5
              edge: "#b07a1c"
              face: "{{ yellow if number % 10 == 0 else '#fff09a' if number % 5 == 0 else 'white' }}"
          - {text: "{{ number }}", style: pixel, size: 13, inset: [3.4, 2, 2, 2]}
      grass: {box: [0.8, 100% - 9, 100% - 1.6, 7.4], fill: "#7cc653", ink_saver: hide}
      blades: {use: dither, box: [0.8, 100% - 10, 100% - 1.6, 1], with: {tint: "#7cc653"}}
      town:
        use: skyline
        box: [4, 100% - 33, 100% - 8, 26]
        with: {names: [Cottage, Farm, Windmill, Market, Factory, Bank, Skyscraper]}

tokens:
  army:
    size: [192, 80]
    for: player in players
    front:
      ground: {fill: "{{ lighten(team, 0.82) }}"}
      border: {use: panel, inset: 1, with: {face: "{{ lighten(team, 0.82) }}", edge: "{{ team }}", px: 0.8}}
      title:
        text: "ARMY OF PLAYER {{ player }}"
        style: pixel
        size: 10
        align: left
        color: "{{ darken(team, 0.25) }}"
        box: [6, 4.5, 90, 5]
      hint: {text: Units lie face down until they fight., align: right, valign: middle, box: [96, 4.2, 90, 5]}
      slots:
        for: number in range(1, 5)
        box: ["{{ 6 + (number - 1) * 45.6 }}", 11, 43.2, 65]
        group:
          - use: plot
            with: {label: "{{ number }}", shade: "{{ '#f4f2f0' if number == 4 else 'white' }}", line: "{{ team }}"}
          - {sprite: sword, center: [50%, 17, 11.2]}
          - {text: Only while one of your units allows a fourth, if: number == 4, align: center, box: [5, 42, 33, 14]}
  gold_marker:
    size: 16
    for: number in range(2 * player_count)
    vars: {player: "{{ number // 2 + 1 }}", is_hundred: "{{ number % 2 == 1 }}"}
    front:
      ground: {fill: "{{ team }}"}
      coin: {sprite: coin, center: [50%, 5.8, 8.4], ink_saver: keep, if: not is_hundred}
      hundred: {text: "+100", style: pixel, size: 9, color: "{{ yellow }}", box: [1, 3.6, 14, 5], if: is_hundred}
      owner: {text: "P{{ player }}", style: pixel, size: 9, color: white, box: [1, 10.6, 14, 4]}
  fire:
    size: 22
    count: "{{ 6 * player_count }}"
    front:
      ground: {fill: "#3a2233"}
      flame: {sprite: fire, center: [50%, 9, 14], ink_saver: keep}
      label: {text: FIRE, style: pixel, size: 8, color: "{{ yellow }}", box: [1, 16.6, 20, 3.6]}
