# Panomachea's cards, in a look of our own. The mat, the coin and the pages are in kit.yaml.
format: 1
include: [emblems.yaml, ornaments.yaml, kit.yaml]
size: standard

vars:
  glaze: "#211713"
  ivory: "#fdf8ec"
  gold: "#e9bd5b"
  terracotta: "#b5532a"
  colors:
    earth: {deep: "#3f5a22", clay: "#c3cc7a"}
    fire: {deep: "#9c2a17", clay: "#f2a468"}
    sea: {deep: "#0d5672", clay: "#86cfd0"}
    sky: {deep: "#553f8f", clay: "#c6bdf0"}
    tyche: {deep: "#2b211c", clay: "#efc96f"}
  sign: "{{ suit if type != 'tyche' and suit in colors else 'tyche' }}"
  deep: "{{ colors[sign].deep }}"
  clay: "{{ colors[sign].clay }}"
  layers: >-
    {{ [{'icon': print.icon, 'at': [50, 50, 68]}] if print.icon
       else emblems[name | title] or emblems[effect | replace('_', ' ') | title]
       or [{'icon': class if type == 'fighter' else sign, 'at': [50, 50, 62]}] }}

  # Lengths suit a 63 × 88 mm card, and are multiplied by k.
  k: "{{ min(W / 63, H / 88) }}"
  margin: "{{ max(3.2, 4 * k) }}"
  # The picture gives up room to a long text.
  words: "{{ [rules_text, text, flavor] | select | join('\n') }}"
  type_scale: "{{ max(1, 0.75 / k) }}"  # On a small card, text shrinks less than the rest.
  text_lines: "{{ (words | length / 42 * type_scale + words.splitlines() | length * 0.6) * type_scale }}"
  split: "{{ H - k * min(53.5, 29.5 + 6 * max(0, ceil((text_lines - 5) / 2))) }}"
  disc: "{{ min(W - 16 * k, split - 15.5 * k) }}"
  disc_y: "{{ (split + 12.5 * k) / 2 }}"

styles:
  default: {font: Alegreya Sans, color: "{{ glaze }}"}
  carved: {font: Marcellus, case: upper, letter_spacing: 0.05, leading: 1, align: center, valign: middle}
  small: {size: "{{ max(6, 7.5 * k) }}", min_size: 5, color: "{{ deep }}", wrap: false, valign: middle}

components:
  back:
    params: {color: black, ink: white, label: "", symbol: tyche}
    draw:
      - {fill: "{{ ivory }}"}
      - inset: "{{ margin }}"
        fill: "{{ color }}"
        radius: "{{ 1.5 * k }}"
        clip: true
        group:
          - {use: rays, center: [50%, 50%, "{{ W + H }}"], with: {color: "{{ mix(color, ink, 0.09) }}"}}
          - for: angle in [0, 180]
            rotate: "{{ angle }}"
            group:
              - {use: border, box: ["{{ 3 * k }}", "{{ 3 * k }}", "{{ W - 5.2 * k }}", "{{ 3.6 * k }}"], with: {color: "{{ ink }}", spare: 0}}
              - {text: "{{ label }}", style: carved, box: [0, "{{ 9 * k }}", 100%, "{{ 7 * k }}"], size: "{{ 13 * k }}", letter_spacing: 0.2, color: "{{ ink }}"}
          - use: medallion
            center: [50%, 50%, "{{ 43 * k }}"]
            with: {rim: laurel, rim_color: "{{ ink }}", rim_ground: "{{ color }}", ground: "{{ ink }}", figure: "{{ color }}", layers: "{{ symbol }}"}

cards:
  default:
    vars:
      # Mortals are dark figures on clay, and gods shine on dark glaze.
      shines: "{{ class in ['immortal', 'basileus'] }}"
      rim: "{{ {'beast': 'teeth', 'hero': 'meander'}[class] or 'laurel' }}"
      dark: "{{ class == 'basileus' }}"
      field: "{{ deep if dark else lighten(clay, 0.62) }}"
      ribbon: "{{ gold if class == 'basileus' else deep }}"
      on_ribbon: "{{ darken(deep, 0.35) if class == 'basileus' else 'white' }}"
      corner: "{{ power }}"
      caption: "[icon:{{ class }}] **{{ class | title }}** · {{ points }} point{{ 's' if points != 1 }}"
    front:
      paper: {fill: "{{ ivory }}"}
      field:
        box: [0, 0, 100%, "{{ split }}"]
        fill: "{{ field }}"
        clip: true
        group:
          rays: {use: rays, center: [50%, "{{ disc_y }}", "{{ 3 * W }}"], with: {color: "{{ lighten(field, 0.1 if dark else 0.5) }}"}}
      medallion:
        use: medallion
        center: [50%, "{{ disc_y }}", "{{ disc }}"]
        with:
          layers: "{{ layers }}"
          picture: "{{ art }}"
          pale: "{{ lighten(deep, 0.68) }}"
          rim: "{{ rim }}"
          rim_color: "{{ gold if dark else deep }}"
          rim_ground: "{{ darken(deep, 0.5) if dark else ivory }}"
          figure: "{{ (gold if dark else lighten(clay, 0.35)) if shines else glaze }}"
          ground: "{{ darken(deep, 0.5 if dark else 0.2) if shines else clay }}"
      ribbon:
        box: ["{{ margin - 1 }}", -4, "{{ 11.6 * k }}", "{{ 3 + margin + 21.5 * k }}"]
        points: [[0, 0], [100%, 0], [100%, 100%], [50%, 90%], [0, 100%]]
        fill: "{{ ribbon }}"
      power:
        text: "{{ corner }}"
        box: ["{{ margin - 0.6 }}", "{{ margin - 0.4 }}", "{{ 11.6 * k - 0.8 }}", "{{ 9.4 * k }}"]
        font: Fira Sans SemiBold
        size: "{{ 24 * k }}"
        leading: 1
        wrap: false
        color: "{{ on_ribbon }}"
        align: center
        valign: middle
      suit:
        icon: "{{ sign }}"
        center: ["{{ margin - 1 + 5.8 * k }}", "{{ margin + 12.6 * k }}", "{{ 6.8 * k }}"]
        color: "{{ on_ribbon }}"
      name:
        text: "{{ name }}"
        style: carved
        box: ["{{ margin + 13 * k }}", "{{ margin - 0.4 }}", "{{ W - 2 * margin - 13 * k }}", "{{ 6.4 * k }}"]
        size: "{{ 15.5 * k }}"
        color: "{{ ivory if dark else glaze }}"
        align: left
      greek_name:
        text: "{{ greek_names[name | title] }}"
        style: small
        box: ["{{ margin + 13.2 * k }}", "{{ margin + 5.8 * k }}", 50%, "{{ 3.2 * k }}"]
        size: "{{ max(6, 6.5 * k) }}"
        letter_spacing: 0.16
        color: "{{ gold if dark else deep }}"
      band: {box: [0, "{{ split }}", 100%, "{{ 4.6 * k }}"], fill: "{{ darken(deep, 0.5) if dark else deep }}"}
      border:
        use: border
        box: [0, "{{ split + 0.9 * k }}", 100%, "{{ 2.8 * k }}"]
        with: {pattern: "{{ sign }}", color: "{{ gold if dark else clay }}"}
      words:
        inset: ["{{ split + 5.8 * k }}", "{{ margin }}", "{{ margin + 4.4 * k }}", "{{ margin }}"]
        valign: middle
        gap: "{{ 0.9 * k }}"
        stack:
          rules_text:
            text: "{{ rules_text | markup }}"
            inset: [0, "{{ 7 * k if 43 < rules_text | length < 56 else 0 }}"]  # Evens out two short lines.
            size: "{{ max(7, 10 * k) }}"
            leading: 1.08
            align: center
          text: {text: "{{ text }}", size: "{{ max(7, 10 * k) }}", leading: 1.08, align: center}
          sprig: {if: not rules_text and not text and not flavor, icon: sprig, height: "{{ 12 * k }}", rotate: 90, color: "{{ clay }}"}
          flavor:
            text: "{{ flavor }}"
            inset: [0, "{{ 8 * k if words == flavor and 38 < flavor | length < 60 else 0 }}"]
            italic: true
            size: "{{ max(6, (8 if rules_text or text else 9.5) * k) }}"
            leading: 1.08
            color: "#75655a"
            align: center
      rule: {line: [["{{ margin }}", "{{ H - margin - 3.6 * k }}"], ["{{ W - margin }}", "{{ H - margin - 3.6 * k }}"]], stroke: "{{ clay }}"}
      class:
        text: "{{ caption | markup }}"
        style: small
        font: Fira Sans
        size: "{{ max(6, 7.5 * k) }}"
        box: ["{{ margin }}", "{{ H - margin - 3 * k }}", 55%, "{{ 3.4 * k }}"]
      id:
        text: "{{ [suit | title if type != 'tyche', id] | select | join(' · ') }}"
        style: small
        font: Fira Sans
        size: "{{ max(6, 6.5 * k) }}"
        box: [62%, "{{ H - margin - 3 * k }}", "{{ W * 0.38 - margin }}", "{{ 3.4 * k }}"]
        align: right
    back:
      design: {use: back, with: {color: "{{ terracotta }}", ink: "{{ ivory }}", label: Fighter, symbol: "{{ emblems.Achilles }}"}}

  tyche:
    like: default
    vars:
      shines: false
      rim: beads
      on_ribbon: "{{ clay }}"
      caption: "[icon:tyche] **Tyche** · −2 if unplayed"
    front:
      power: null
      suit: {center: ["{{ margin - 1 + 5.8 * k }}", "{{ margin + 3.6 * k }}", "{{ 6.8 * k }}"]}
      corner_emblem:
        use: emblem
        shape: ellipse
        fill: "{{ ribbon }}"
        ink_saver: keep
        center: ["{{ margin - 1 + 5.8 * k }}", "{{ margin + 12.4 * k }}", "{{ 9.6 * k }}"]
        with: {layers: "{{ layers }}", figure: "{{ clay }}", ground: "{{ ribbon }}"}
    back:
      design: {with: {color: "{{ deep }}", ink: "{{ gold }}", label: Tyche, symbol: [{icon: tyche, at: [50, 50, 84]}]}}

  world:
    like: default
    vars:
      shines: false
      rim: beads
      dark: true
      ribbon: "{{ clay }}"
      on_ribbon: "{{ darken(deep, 0.35) }}"
      corner: "+3"
      caption: "[icon:{{ sign }}] **World**"
    front:
      paper: {fill: "{{ lighten(clay, 0.62) }}"}
    back:
      design: {with: {color: "#24414b", ink: "{{ ivory }}", label: World, symbol: "{{ emblems['Worlds Away'] }}"}}
