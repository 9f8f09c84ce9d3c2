# Borders, wreaths and medallions, after Greek painted pottery. Each fills the box that uses it.
vars:
  # One repeat of each border, in a 5 × 4 cell.
  meander: [[0, 4], [0, 0], [4, 0], [4, 3], [2, 3], [2, 2], [3, 2], [3, 1], [1, 1], [1, 4], [5, 4]]
  borders:
    earth: "M0 4 L2.5 0 L5 4 H3.9 L2.5 1.7 L1.1 4 Z M1.9 4 L2.5 3 L3.1 4 Z M4.4 0 H5.6 L5 1 Z"
    fire: "M2.7 0 C2.8 1.2 4 1.6 4 2.7 C4 4.4 1 4.4 1 2.7 Q1 2 1.5 1.5 Q1.6 2.1 2 2.2 Q1.7 .8 2.7 0 Z M5 2.4 l.45 .7 l-.45 .7 l-.45 -.7 Z"
    sea: "M0 3.3 C1.6 3.3 1.4 0 3.5 0 C5.2 0 5.3 2 4.2 1.9 C4.5 1 3.3 1 3.4 2.1 Q3.6 3.3 5.05 3.3 V4 H0 Z"
    sky: "M2.5 0 Q2.8 1.7 4.4 2 Q2.8 2.3 2.5 4 Q2.2 2.3 .6 2 Q2.2 1.7 2.5 0 Z M5 1.55 l.45 .45 l-.45 .45 l-.45 -.45 Z"

components:
  # A straight border: a suit's own, or the meander. It runs on past both ends, into the bleed.
  border:
    params: {pattern: meander, color: black, spare: 1}
    draw:
      - vars: {repeats: "{{ max(1, (W / H / 1.25) | round | int) }}"}
        for: i in range(-spare, max(1, (W / H / 1.25) | round | int) + spare)
        box: ["{{ i * W / repeats }}", 0, "{{ W / repeats }}", 100%]
        path: "{{ borders[pattern] or 'M0 4 V0 H4 V3 H2 V2 H3 V1 H1 V4 H5' }}"
        view: [0, 0, 5, 4]
        fit: stretch
        fill: "{{ color if pattern in borders else 'none' }}"
        stroke: "{{ 'none' if pattern in borders else color }}"
        stroke_width: "{{ H / 9 }}"
        cap: square

  meander_ring:
    params: {color: black, depth: 6, repeats: 36}  # The depth is in hundredths of the width.
    draw:
      - path: >-
          {% for i in range(repeats) %}{% for u, v in meander %}{% set angle = (i + u / 5) * 360 / repeats %}
          {{- 'L' if i or not loop.first else 'M' }}{{ (50 + (50 - v * depth / 4) * sin(angle)) | round(2) }}
          {{ (50 - (50 - v * depth / 4) * cos(angle)) | round(2) }} {% endfor %}{% endfor %}Z
        view: [0, 0, 100, 100]
        stroke: "{{ color }}"
        stroke_width: "{{ W * depth / 900 }}"

  # A shape at the top of a 100 × 100 square, repeated around its centre.
  ring:
    params: {color: black, motif: "", repeats: 24}
    draw:
      - {for: i in range(repeats), rotate: "{{ i * 360 / repeats }}", path: "{{ motif }}", view: [0, 0, 100, 100], fill: "{{ color }}"}

  wreath:
    params: {color: black}
    draw:
      - for: side in ['', 'horizontal']
        flip: "{{ side }}"
        group:
          - for: i in range(14)
            rotate: "{{ 172 - i * 12 }}"
            path: "M53 3.4 Q49 -1.5 43 .4 Q47 4 53 3.4 Z M53 3.6 Q50 8.6 43.6 7.4 Q47 3.2 53 3.6 Z"
            view: [0, 0, 100, 100]
            fill: "{{ color }}"

  rays:
    params: {color: white}
    draw:
      - path: >-
          {% for i in range(24) %}M50 50 L{{ (50 + 50 * sin(i * 15 - 3.5)) | round(2) }} {{ (50 - 50 * cos(i * 15 - 3.5)) | round(2) }}
          L{{ (50 + 50 * sin(i * 15 + 3.5)) | round(2) }} {{ (50 - 50 * cos(i * 15 + 3.5)) | round(2) }} Z {% endfor %}
        view: [0, 0, 100, 100]
        fill: "{{ color }}"
        ink_saver: hide

  # Draws a list of layers, as emblems.yaml describes them.
  emblem:
    params: {layers: [], figure: black, ground: white}
    draw:
      - for: layer in layers
        vars:
          at: "{{ layer.at or [50, 50, 100] }}"
          pivot: "{{ [50, 50, 100] if layer.icon else at }}"
          paint: "{{ ground if layer.hole or layer.cut or layer.hollow else figure }}"
        group:
          - for: side in (['', 'horizontal'] if layer.mirror else [''])
            flip: "{{ side }}"
            group:
              - for: angle in layer.around or [0]
                center: ["{{ pivot[0] }}%", "{{ pivot[1] }}%", "{{ W * pivot[2] / 100 }}"]
                rotate: "{{ angle }}"
                group:
                  - icon: "{{ layer.icon }}"
                    center: ["{{ at[0] }}%", "{{ at[1] }}%", "{{ W * at[2] / 100 }}"]
                    rotate: "{{ layer.turn }}"
                    flip: "{{ 'horizontal' if layer.flip }}"
                    color: "{{ paint }}"
                    outline: "{{ ground if not layer.hollow }}"
                    outline_width: "{{ W / 70 }}"
                  - {path: "{{ layer.fill or layer.hole }}", view: [0, 0, 100, 100], fill: "{{ paint }}"}
                  - path: "{{ layer.brush or layer.cut }}"
                    view: [0, 0, 100, 100]
                    stroke: "{{ paint }}"
                    stroke_width: "{{ W * (layer.width or 1.6) / 100 }}"
                    cap: round

  # A round picture, like the one inside a drinking cup. Its rim is teeth, meander, laurel or beads.
  medallion:
    params: {layers: [], picture: "", rim: meander, rim_color: black, rim_ground: white, figure: black, ground: white,
             pale: "#dcc3b4"}
    draw:
      - {shape: ellipse, fill: "{{ rim_ground }}", stroke: "{{ rim_color }}", stroke_width: "{{ W / 110 }}"}
      - {if: rim == 'meander', use: meander_ring, inset: "{{ W * 0.024 }}", with: {color: "{{ rim_color }}"}}
      - {if: rim == 'laurel', use: wreath, inset: "{{ W * 0.017 }}", with: {color: "{{ rim_color }}"}}
      - if: rim in ['teeth', 'beads']
        use: ring
        with:
          color: "{{ rim_color }}"
          repeats: 32
          motif: "{{ 'M50 2 L54 9.6 H46 Z' if rim == 'teeth' else 'M47.6 5.2 a2.4 2.4 0 1 0 4.8 0 a2.4 2.4 0 1 0 -4.8 0 Z' }}"
      - inset: "{{ W * 0.105 }}"
        shape: ellipse
        stroke: "{{ rim_color }}"
        stroke_width: "{{ W / 110 }}"
        clip: true
        group:
          # The ink saver would thin the brush strokes away, so it uncovers a pale copy instead.
          - {if: not picture, ink_saver: keep, use: emblem, with: {layers: "{{ layers }}", figure: "{{ pale }}"}}
          - if: not picture
            ink_saver: hide
            fill: "{{ ground }}"
            use: emblem
            with: {layers: "{{ layers }}", figure: "{{ figure }}", ground: "{{ ground }}"}
          - {picture: "{{ picture }}"}
