# Playing cards in the usual layout. Every shape is drawn here, so there are no picture files.
format: 1
size: poker
vars:
  ink: "{{ '#c4202f' if color == 'red' else '#1c1d26' }}"
  index: "{{ label[:-1] }}"
  gold: "#e2ae3f"
  skin: "#f8dfc2"
  line: "#23243a"
  robe: "{{ {'hearts': '#c4202f', 'diamonds': '#d9642a', 'spades': '#27407f', 'clubs': '#1f6b55'}[suit] }}"
  sash: "{{ '#27407f' if color == 'red' else '#c4202f' }}"
  hair: "{{ {11: '#b5652a', 12: '#e2ae3f' if color == 'red' else '#3b2a2a', 13: '#d9dce4'}[rank] }}"
  # Where the pips go: a column from -1 to 1, and a row from -1 to 1.
  corners: [[-1, -1], [1, -1], [-1, 1], [1, 1]]
  six: "{{ corners + [[-1, 0], [1, 0]] }}"
  eight: "{{ corners + [[-1, -0.333], [1, -0.333], [-1, 0.333], [1, 0.333]] }}"
  pips: >-
    {{ {2: [[0, -1], [0, 1]], 3: [[0, -1], [0, 0], [0, 1]], 4: corners, 5: corners + [[0, 0]], 6: six,
        7: six + [[0, -0.5]], 8: six + [[0, -0.5], [0, 0.5]], 9: eight + [[0, 0]],
        10: eight + [[0, -0.667], [0, 0.667]]}[rank] or [] }}

icons:
  hearts:
    view: [0, 0, 100, 100]
    path: M50 97 C42 78 5 55 5 28 C5 13 15 4 28 4 C39 4 47 11 50 23 C53 11 61 4 72 4 C85 4 95 13 95 28 C95 55 58 78 50 97 Z
  diamonds:
    view: [0, 0, 100, 100]
    path: M50 0 Q67 28 89 50 Q67 72 50 100 Q33 72 11 50 Q33 28 50 0 Z
  spades:
    view: [0, 0, 100, 100]
    path: >-
      M50 1 C58 20 93 38 93 61 C93 73 84 81 73 81 C64 81 57 77 53 70 C53 83 57 92 65 99 L35 99 C43 92 47 83 47 70
      C43 77 36 81 27 81 C16 81 7 73 7 61 C7 38 42 20 50 1 Z
  clubs:
    view: [0, 0, 100, 100]
    path: >-
      M50 2 C72 2 80 28 61 44 C76 32 97 41 97 60 C97 84 64 90 53 66 C53 82 57 92 65 99 L35 99 C43 92 47 82 47 66
      C36 90 3 84 3 60 C3 41 24 32 39 44 C20 28 28 2 50 2 Z

styles:
  drawn: {stroke: "{{ line }}", stroke_width: 0.22, cap: round}

components:
  corner:
    draw:
      - {text: "{{ index }}", box: [1.9, 3, 9, 9.5], font: Barlow Condensed, bold: true, size: 22, color: "{{ ink }}",
         align: center, valign: middle}
      - {icon: "{{ suit }}", center: [6.4, 15.2, 5.4], color: "{{ ink }}"}
      - {if: points, text: "+{{ points }}", center: [6.4, 21, 7, 4], font: Barlow Condensed, bold: true, size: 9,
         color: "#9a6f14", align: center, valign: middle}

  # The upper half of a court card, 40 by 35. The lower half is the same, turned round.
  figure:
    draw:
      - {if: rank == 13, style: drawn, fill: "#d9dce4", path: "M33.6 24 V5 L35 2 L36.4 5 V24 Z M35 4 V23"}
      - {if: rank == 11, style: drawn, fill: "#d9dce4", path: "M35 1.5 C37.6 5 37.4 7.5 35.6 9.5 H34.4 C32.6 7.5 32.4 5 35 1.5 Z"}
      - {style: drawn, fill: "{{ hair }}", if: rank != 12,
         path: "M14.5 9 C12.5 13 13.5 16 12.4 18 C12.4 21 16 21 17 19 H23 C24 21 27.6 21 27.6 18 C26.5 16 27.5 13 25.5 9 Z"}
      - {style: drawn, fill: "{{ hair }}", if: rank == 12,
         path: "M15 8.5 C11.5 12 13.5 16 11.5 20 C10.5 23 12 25 14 26 H26 C28 25 29.5 23 28.5 20 C26.5 16 28.5 12 25 8.5 Z"}
      - {style: drawn, fill: "{{ robe }}", path: "M2 35 C2.5 28 6 24.5 16 22 H24 C34 24.5 37.5 28 38 35"}
      - {style: drawn, fill: "{{ sash }}", path: "M15.5 23 H24.5 L23.5 35 H16.5 Z"}
      - {style: drawn, fill: "{{ gold }}", path: "M12 23.2 L15.5 22.2 L17 35 H13.8 Z M28 23.2 L24.5 22.2 L23 35 H26.2 Z"}
      - {for: "y in [26, 29.3, 32.6]", fill: "{{ line }}", shape: ellipse, center: ["{{ 14.2 + (y - 26) / 7 }}", "{{ y }}", 0.8]}
      - {for: "y in [26, 29.3, 32.6]", fill: "{{ line }}", shape: ellipse, center: ["{{ 25.8 - (y - 26) / 7 }}", "{{ y }}", 0.8]}
      - {for: "x, y in [[9.5, 28], [6, 32.3], [10.6, 32.6], [30, 27.8], [29.4, 32.6]]", icon: "{{ suit }}",
         center: ["{{ x }}", "{{ y }}", 2.6], color: "#fdf3dc"}
      - {icon: "{{ suit }}", center: [20, 30.5, 4], color: "#fdf3dc"}
      - {style: drawn, fill: "{{ skin }}", path: "M18 18 V22.3 Q20 24.5 22 22.3 V18 Z"}
      - {style: drawn, fill: white, path: "M14 22.5 L18 21 Q20 24 22 21 L26 22.5 Q24 26.6 20 26.6 Q16 26.6 14 22.5 Z"}
      - {style: drawn, fill: "{{ skin }}", path: "M15.4 9.5 V14 C15.4 18 18 20.4 20 20.4 C22 20.4 24.6 18 24.6 14 V9.5 Z"}
      - {for: "x in [16.9, 23.1]", shape: ellipse, center: ["{{ x }}", 15.6, 1.8], fill: "#ee8f8055"}
      - {if: rank == 13, style: drawn, fill: "{{ hair }}",
         path: "M15.4 14.5 C15 20 17.5 23.5 20 25 C22.5 23.5 25 20 24.6 14.5 C23.8 17.6 21.6 15.6 20 16.4 C18.4 15.6 16.2 17.6 15.4 14.5 Z"}
      - {style: drawn, path: "M16.6 12 Q17.8 11.2 19 11.9 M21 11.9 Q22.2 11.2 23.4 12 M20.2 13.2 L20.7 15.5 H19.7"}
      - {for: "x in [17.9, 22.1]", shape: ellipse, center: ["{{ x }}", 13.2, 0.85, 1], fill: "{{ line }}"}
      - {fill: "#b8323a", path: "M18.6 17.4 Q20 16.9 21.4 17.4 Q20 18.9 18.6 17.4 Z"}
      - if: rank == 13
        group:
          - {style: drawn, fill: "{{ robe }}", path: "M15 8 C14 2 26 2 25 8 Z"}
          - {style: drawn, fill: "{{ gold }}", path: "M14.6 10 L12.6 3.4 L17 6.6 L20 2 L23 6.6 L27.4 3.4 L25.4 10 Z M14 8.2 H26"}
          - {for: "x, y in [[12.6, 3], [20, 1.8], [27.4, 3]]", style: drawn, fill: white, shape: ellipse, center: ["{{ x }}", "{{ y }}", 1.4]}
          - {style: drawn, fill: "{{ gold }}", path: "M31.6 24 H38.4 V25.4 H35.7 V31.5 H34.3 V25.4 H31.6 Z"}
      - if: rank == 12
        group:
          - {style: drawn, fill: "{{ hair }}", path: "M15 13.5 Q14.6 8 20 8 Q25.4 8 25 13.5 Q23.6 10.4 20 9.7 Q16.4 10.4 15 13.5 Z"}
          - {style: drawn, fill: "{{ gold }}", path: "M15.4 9 L14 4.6 L16.6 6.4 L17.2 3.4 L18.8 6 L20 2.6 L21.2 6 L22.8 3.4 L23.4 6.4 L26 4.6 L24.6 9 Q20 7.6 15.4 9 Z"}
          - {for: "x, y in [[14, 4.3], [17.2, 3.1], [20, 2.3], [22.8, 3.1], [26, 4.3]]", style: drawn, fill: white, shape: ellipse,
             center: ["{{ x }}", "{{ y }}", 1.1]}
          - {style: drawn, fill: "#4c8a4f", path: "M34.7 15 H35.3 V31 H34.7 Z M35.3 22.5 Q35.6 19 38.4 18.6 Q38.4 22 35.3 22.5 Z"}
          - {for: turn in range(5), style: drawn, fill: "{{ sash }}", shape: ellipse,
             center: ["{{ 35 + 1.7 * sin(72 * turn) }}", "{{ 13 - 1.7 * cos(72 * turn) }}", 2.6]}
          - {style: drawn, fill: "{{ gold }}", shape: ellipse, center: [35, 13, 2]}
      - if: rank == 11
        group:
          - {style: drawn, fill: white, path: "M23 7 C23 2.5 27 1 31 1.6 C29.6 2.6 29.6 6.4 23 7 Z"}
          - {style: drawn, fill: "{{ robe }}", path: "M14.8 9 C10.6 7.6 13 3.6 19 3.8 C25 3.8 28.6 6.6 25.2 9 Z"}
          - {style: drawn, fill: "{{ gold }}", path: "M14.6 8.4 H25.4 V10.2 H14.6 Z M34.4 9.5 H35.6 V32 H34.4 Z"}
      - {style: drawn, fill: "{{ skin }}", box: [33.2, 26.4, 3.6, 3.6], radius: 1.3}
      - {style: drawn, path: "M35 27.6 H36.8 M35 28.8 H36.8"}
      - {icon: "{{ suit }}", center: [5.6, 6.4, 8], color: "{{ ink }}"}

cards:
  default:
    safe: 2.5
    front:
      paper: {fill: white}
      corners: {for: "angle in [0, 180]", rotate: "{{ angle }}", use: corner}
      pips:
        for: x, y in pips
        icon: "{{ suit }}"
        color: "{{ ink }}"
        center: ["{{ W / 2 + 12.2 * x }}", "{{ H / 2 + 26.5 * y }}", 12.6]
        rotate: "{{ 180 if y > 0 else 0 }}"
      ace:
        if: rank == 14
        group:
          - {shape: ellipse, center: [50%, 50%, 40], stroke: "{{ gold }}", stroke_width: 0.5}
          - {for: turn in range(36), shape: ellipse, fill: "{{ gold }}",
             center: ["{{ W / 2 + 21.8 * sin(10 * turn) }}", "{{ H / 2 + 21.8 * cos(10 * turn) }}", "{{ 0.7 + 0.6 * (turn % 3 == 0) }}"]}
          - {icon: "{{ suit }}", center: [50%, 50%, 26], color: "{{ ink }}"}
      court:
        if: rank in [11, 12, 13]
        center: [50%, 50%, 40, 70]
        radius: 2
        fill: "#fdf6e4"
        stroke: "{{ line }}"
        stroke_width: 0.3
        group:
          - {for: "angle in [0, 180]", rotate: "{{ angle }}", use: figure}
          - {style: drawn, fill: "{{ gold }}", center: [50%, 50%, 37, 2.4], radius: 1.2}
          - {for: i in range(9), shape: polygon, sides: 4, fill: "{{ sash }}", center: ["{{ 4 + 4 * i }}", 50%, 2, 1.5]}
    back:
      paper: {fill: white}
      field:
        inset: 4
        radius: 2.5
        fill: "#9d1c2b"
        clip: true
        group:
          - {for: "i in range(-16, 12)", stroke: "#c9525c", line: [["{{ 5 * i + 2.3 }}", 0], ["{{ 5 * i + 2.3 + H }}", 100%]]}
          - {for: "i in range(-16, 12)", stroke: "#c9525c", line: [["{{ W - 5 * i - 2.3 }}", 0], ["{{ W - 5 * i - 2.3 - H }}", 100%]]}
      frame: {inset: 6, radius: 1.5, stroke: "#f6e3b4", stroke_width: 0.5}
      medal: {shape: ellipse, center: [50%, 50%, 30], fill: "#9d1c2b", stroke: "#f6e3b4", stroke_width: 0.8}
      petals:
        for: turn in range(4)
        icon: hearts
        color: "#f6e3b4"
        rotate: "{{ 90 * turn }}"
        center: ["{{ W / 2 + 6.4 * sin(90 * turn) }}", "{{ H / 2 - 6.4 * cos(90 * turn) }}", 10]
