# Pixel Tactics: two decks, two mats, tokens and a summary. The mats and tokens are in table.yaml.
format: 1
size: standard
sprites: sprites.yaml
include: [table.yaml, summary.yaml]

vars:
  player: 1
  ink: "#1d1a2b"
  gold: "#fbcb3c"
  # The decks differ in emblem and name as well as in colour.
  teams:
    - {name: Red, color: "#b3303b", emblem: sword, sky: "#ffd9b0", hill: "#f2b58c"}
    - {name: Blue, color: "#2c56ac", emblem: shield, sky: "#c4e6fb", hill: "#98c8ec"}
  team: "{{ teams[player - 1] }}"
  rows:
    - {name: Vanguard, color: "#c23434"}
    - {name: Flank, color: "#2b7d3f"}
    - {name: Rear, color: "#2c62bd"}
  order_color: "#7444ab"
  # Pixel letters are wide, and run together when small.
  pixel_font: Press Start 2P
  long_name_font: Fira Sans Black

styles:
  default: {color: "{{ ink }}", size: 8}
  pixel: {font: "{{ pixel_font }}", leading: 1.25, valign: middle}
  centered: {align: center, valign: middle}

components:
  # A rectangle with a pixel cut from each corner.
  plate:
    params: {tone: white, edge: "#1d1a2b", step: 0.6}
    draw:
      - {inset: "{{ step }}", fill: "{{ tone }}"}
      - for: x, y, across, down in [[step, 0, W - 2 * step, step], [step, H - step, W - 2 * step, step],
                                    [0, step, step, H - 2 * step], [W - step, step, step, H - 2 * step]]
        box: ["{{ x }}", "{{ y }}", "{{ across }}", "{{ down }}"]
        fill: "{{ edge }}"
        ink_saver: keep
  stat:
    params: {symbol: sword, value: 0, points: 11}
    draw:
      - {sprite: "{{ symbol }}", box: [0, 0, "{{ H }}", 100%]}
      - {text: "{{ value }}", style: pixel, box: ["{{ H + 0.5 }}", 0, "{{ W - H - 0.5 }}", 100%],
         size: "{{ points }}", wrap: false}
  portrait:
    draw:
      - {if: art, picture: "{{ art }}", fit: contain, valign: bottom}
      - {if: not art, sprite: "{{ name if has_sprite(name) else 'Recruit' }}", valign: bottom}
  # The 3 × 3 formation, with one row lit.
  formation:
    params: {lit: 0}
    draw:
      - for: i in range(9)
        box: ["{{ i % 3 * W / 3 }}", "{{ i // 3 * H / 3 }}", "{{ W / 3 - 0.3 }}", "{{ H / 3 - 0.3 }}"]
        fill: "{{ 'white' if i // 3 == lit else lighten(rows[lit].color, 0.3) }}"
        ink_saver: hide

cards:
  default:
    vars:
      scene: 31
      leader_depth: 19.5
      has_rules: "{{ vanguard_rules or flank_rules or rear_rules or order_rules }}"
      note_depth: "{{ 0 if not (text or flavor) else 9 if has_rules else 21.5 }}"
      band: "{{ (H - scene - leader_depth - note_depth) / 4 }}"
      bands:
        - {label: Vanguard, color: "{{ rows[0].color }}", rules: "{{ vanguard_rules }}"}
        - {label: Flank, color: "{{ rows[1].color }}", rules: "{{ flank_rules }}"}
        - {label: Rear, color: "{{ rows[2].color }}", rules: "{{ rear_rules }}"}
        - {label: Order, color: "{{ order_color }}", rules: "{{ order_rules }}"}
    front:
      sky: {box: [0, 0, 100%, "{{ scene }}"], fill: "{{ team.sky }}"}
      landscape:
        ink_saver: hide
        group:
          hills:
            for: i in range(21)
            vars: {rise: "{{ (6 + 3.5 * sin(i * 33 + 360 * noise(name))) | round }}"}
            box: ["{{ i * W / 21 }}", "{{ scene - 3 - rise }}", "{{ W / 21 + (0 if loop.last else 0.1) }}", "{{ rise + 1 }}"]
            fill: "{{ team.hill }}"
          grass: {box: [0, "{{ scene - 3 }}", 100%, 3], fill: "#6fbf52"}
          tufts:
            for: i in range(20)
            box: ["{{ 1 + i * W / 20 }}", "{{ scene - 2 + i % 2 * 0.6 }}", 1, 0.6]
            fill: "#4c9a44"
      hero: {use: portrait, box: [100% - 28.5, 3, 26, 26]}
      name_plate: {use: plate, box: [2.5, 3, 100% - 31.5, 8.4]}
      name: {text: "{{ name }}", style: [pixel, centered], box: [3.7, 3.9, 100% - 33.9, 6.8], size: 9, min_size: 5,
             leading: 1.05, font: "{{ long_name_font if name | length > 14 else pixel_font }}"}
      attack: {use: stat, box: [3.5, 13, 24, 7], with: {value: "{{ attack }}", points: 13}}
      health: {use: stat, box: [3.5, 20.6, 24, 7], with: {symbol: shield, value: "{{ health }}", points: 13}}
      bands:
        for: each in bands
        box: [0, "{{ scene + loop.index0 * band }}", 100%, "{{ band }}"]
        vars: {row: "{{ loop.index0 }}", has_symbol: "{{ band > 8 }}"}
        group:
          ground: {fill: "{{ lighten(each.color, 0.9) }}"}
          tab: {box: [0, 0, 17, 100%], fill: "{{ each.color }}"}
          stripe: {box: [16.4, 0, 1, 100%], fill: "{{ each.color }}", ink_saver: keep}
          label: {text: "{{ each.label }}", style: centered, box: [3, 0.7, 13.4, "{{ 3 if has_symbol else H - 1.4 }}"],
                  font: Fira Sans Black, size: 6.6, case: upper, color: white, wrap: false}
          row: {if: has_symbol and row < 3, use: formation, box: [6.7, 4.2, 6.3, 4.2], with: {lit: "{{ row }}"}}
          scroll: {if: has_symbol and row == 3, sprite: scroll, center: [9.7, 6.2, 4.9]}
          rules: {text: "{{ each.rules | markup }}", box: [18.4, 0.5, 100% - 21.4, 100% - 0.9], size: 7.8,
                  min_size: 5, leading: 1.08, valign: middle}
          rule: {box: [0, -0.15, 100%, 0.3], fill: "{{ ink }}"}
      note:
        if: note_depth
        box: [3, "{{ H - leader_depth - note_depth + 0.5 }}", 100% - 6, "{{ note_depth - 1 }}"]
        text: "{{ text | markup }} {{ flavor | italic }}"
        size: 7.5
        min_size: 5
        leading: 1.08
        valign: middle
      leader_ground: {box: [0, "{{ H - leader_depth }}", 100%, "{{ leader_depth }}"], fill: "#ffe791"}
      leader_edge: {box: [0, "{{ H - leader_depth - 0.3 }}", 100%, 0.7], fill: "{{ ink }}"}
      leader:
        box: [0, "{{ H - leader_depth }}", 100%, "{{ leader_depth }}"]
        rotate: 180
        group:
          hero: {use: portrait, box: [3, 3, 13, 13]}
          label: {text: Leader, style: centered, box: [3, 16.2, 13, 2.6], font: Fira Sans Black, size: 6.6, case: upper}
          title: {text: "{{ leader_title }}", style: pixel, box: [18, 3, 100% - 21, 3.6], size: 7.5, min_size: 5,
                  leading: 1, font: "{{ long_name_font if leader_title | length > 20 else pixel_font }}"}
          attack: {use: stat, box: [18, 6.9, 12, 4.9], with: {value: "{{ leader_attack }}", points: 9}}
          health: {use: stat, box: [30.5, 6.9, 13, 4.9], with: {symbol: shield, value: "{{ leader_health }}", points: 9}}
          crown: {sprite: crown, box: [100% - 8, 6.9, 4.9, 4.9]}
          rules: {text: "{{ leader_rules | markup }}", box: [18, 12.2, 100% - 21, 6.4], size: 7.8, min_size: 5,
                  leading: 1.08, valign: middle}

    back:
      ground: {fill: "{{ team.color }}"}
      checks:
        inset: [5, 4.5]
        ink_saver: hide
        group:
          - for: i in range(117)
            if: i % 2 == 0
            box: ["{{ i % 9 * W / 9 }}", "{{ i // 9 * H / 13 }}", "{{ W / 9 }}", "{{ H / 13 }}"]
            fill: "{{ darken(team.color, 0.14) }}"
      # This still tells the decks apart under --ink-saver.
      team_frame: {inset: [5.6, 5.1], stroke: "{{ team.color }}", stroke_width: 1.2, ink_saver: keep}
      frame: {inset: [4.6, 4.1], stroke: "{{ gold }}", stroke_width: 0.8}
      studs:
        for: x, y in [[4.1, 4.6], [W - 4.1, 4.6], [4.1, H - 4.6], [W - 4.1, H - 4.6]]
        center: ["{{ x }}", "{{ y }}", 2.4]
        fill: "{{ gold }}"
      title: {text: "PIXEL\nTACTICS", style: [pixel, centered], box: [6, 11, 100% - 12, 16], size: 15, color: white,
              outline: "{{ ink }}", outline_width: 0.5}
      plate: {use: plate, center: [50%, 48, 34], with: {tone: "{{ team.sky }}", step: 1.5}}
      emblem: {sprite: "{{ team.emblem }}", center: [50%, 48, 28]}
      team: {text: "{{ team.name }} deck", style: [pixel, centered], box: [6, 70, 100% - 12, 6], size: 9, case: upper,
             color: "{{ gold }}", outline: "{{ ink }}", outline_width: 0.4}

kit:
  players: 2
  parts:
    decks: {cards: all, for: player in players, backs: fold, title: "{{ teams[player - 1].name }} deck"}
    mats: {mat: side, for: player in players, title: "{{ teams[player - 1].name }} mat"}
    tokens: {tokens: [marker, trophy, damage]}
    summary: {page: summary}
