# Prints any card file, at any card size. Extend it and change a box by its name, or copy it.
format: 1
size: "{{ print.measured.size or 'standard' }}"

vars:
  # Lengths below suit a 63 × 88 mm card, and are multiplied by k.
  k: "{{ min(W / 63, H / 72, max(W, H) / 88) }}"
  rim: "{{ max(1.6, 2.2 * k) }}"
  margin: "{{ max(3.2, 4.4 * k) }}"
  palette: ["#1f5f8b", "#a23b34", "#2f6f4f", "#6b4391", "#9a5b13", "#17706e", "#96325f", "#46536b"]
  accent: "{{ print.color or card_color or set_print.color or palette[card_type_index % palette | length] }}"
  # The accent as it is used on white, where a pale one could not be read.
  shade: "{{ accent if contrast(accent) == contrast('black') else darken(accent, 0.5) }}"
  back_color: "{{ print.back_color or set_print.back_color or '#22304a' }}"
  back_art: "{{ print.back or card_back or set_print.back }}"
  full_art: "{{ card_face or (art and (print.full_art or set_print.full_art)) }}"
  stated_bleed: "{{ print.art_bleed | default(set_print.art_bleed) }}"
  # A bleed that was measured shrinks with the card. One who asks for the whole picture's size wants none cut off.
  bleed_scale: >-
    {{ 0 if not print.measured or abs(W - print.measured.size[0] - 2 * print.measured.bleed) < 0.5
       else max(W, H) / max(print.measured.size) }}
  has_cost: "{{ cost is defined and cost != '' }}"
  cost_width: "{{ (8.6 + 3 * min(max(cost | string | length - 2, 0), 5)) * k }}"
  has_text: "{{ text is defined or flavor is defined }}"
  has_words: "{{ true if has_text or card_details else false }}"
  has_picture: "{{ true if art or card_symbol else false }}"
  header: "{{ margin if card_heading == '' and not has_cost else margin + max(9 * k, 3) }}"
  tightness: "{{ max(1, 0.72 / k) ** 2 * max(1, 0.9 / k) }}"
  # A picture gives up room to a long text, in steps, so that most cards match.
  crowding: >-
    {{ (tightness * (text | length + flavor | length + 30 * (text or '').splitlines() | length
                     + (card_details | string | length + 20 * card_details | length if card_details else 0))
        + (110 if card_stats else 0) + (110 if card_pictures else 0)) // 140 }}
  art_share: "{{ [0.5, 0.5, 0.38, 0.25][crowding | int] or 0.15 }}"
  emblems: [crystal-ball, castle-emblem, burning-book, compass, crown, dragon, feather-wing, key, hourglass,
            lantern-flame, lighthouse, moon-sun, ocean-emblem, pine-tree, rune-stone, sun-symbol]

styles:
  default: {color: "#1d2129", size: "{{ max(7, 9.5 * k) }}"}

cards:
  default:
    front:
      background: {fill: "{{ accent }}", if: not full_art}
      full_art:
        if: full_art
        picture: "{{ card_face or art }}"
        turn: left
        has_bleed: >-
          {{ stated_bleed if stated_bleed is not none
             else print.measured.bleed * bleed_scale if print.measured.bleed }}
      panel: {if: not full_art, inset: ["{{ header }}", "{{ rim }}", "{{ rim }}", "{{ rim }}"], fill: white, radius: 2}
      name:
        if: not full_art
        text: "{{ name or card_heading }}"
        box: ["{{ margin }}", "{{ max(3, margin - 1.2) }}", "{{ W - 2 * margin - (cost_width + 1.5 if has_cost else 0) }}",
              "{{ max(9 * k, 3) }}"]
        color: "{{ contrast(accent) }}"
        size: "{{ max(8, 13 * k) }}"
        bold: true
        leading: 1.05
        valign: middle
      cost:
        if: has_cost and not full_art
        text: "{{ cost }}"
        box: ["{{ W - margin - cost_width }}", "{{ max(3, margin - 1) }}", "{{ cost_width }}", "{{ 8.6 * k }}"]
        fill: white
        radius: 20
        padding: [0, "{{ 0.9 * k }}"]
        color: "{{ darken(shade, 0.25) }}"
        size: "{{ max(8, 14 * k) }}"
        bold: true
        leading: 1
        align: center
        valign: middle
      body:
        if: not full_art
        inset: ["{{ header + 2.4 * k }}", "{{ margin }}", "{{ margin + (2 if id else 0) }}", "{{ margin }}"]
        gap: "{{ 1.8 * k }}"
        stack:
          art:
            picture: "{{ art }}"
            # A drawing is usually a whole figure, which must not be cropped.
            fit: "{{ print.art_fit or set_print.art_fit or ('contain' if '.svg' in art | lower else 'cover') }}"
            height: "{{ H * (0.2 if card_tiles else art_share) }}"
            grow: "{{ not has_words }}"
            radius: "{{ 1.2 * k }}"
          emblem:
            if: not has_picture and art_share > 0.3 and (card_heading is undefined or card_icon or print.icon)
            icon: "{{ print.icon or card_icon or pick(emblems, name) }}"
            height: "{{ H * (0.2 if card_tiles else art_share - 0.06) }}"
            grow: "{{ not has_words }}"
            padding: "{{ H * art_share * 0.1 }}"
            fill: "{{ lighten(accent, 0.9) }}"
            color: "{{ lighten(shade, 0.45) }}"
            radius: "{{ 1.2 * k }}"
          unusual: # One test passes over all of these on most cards.
            if: card_symbol or card_heading is defined
            group:
              symbol:
                if: not art
                picture: "{{ card_symbol }}"
                fit: contain
                height: "{{ H * (0.2 if card_tiles else art_share - 0.06) }}"
                grow: "{{ not has_words }}"
              tiles: # A card with no name and no text, such as a counter or a playing card, is its few values, set large.
                for: label, value in card_tiles
                height: 0
                grow: true
                fill: "{{ lighten(accent, 0.9) }}"
                radius: "{{ 1.2 * k }}"
                group:
                  value:
                    text: "{{ value if value != '' else label }}"
                    box: [4%, 4%, 92%, "{{ '92%' if H < 7 else '72%' }}"]
                    size: "{{ max(4, min(H * 1.5, W * 1.1)) }}"
                    min_size: 3
                    color: "{{ darken(shade, 0.15) }}"
                    bold: true
                    leading: 1
                    align: center
                    valign: middle
                  label:
                    if: H >= 7 and value != ''
                    text: "{{ label | replace('_', ' ') | truncate(30, true, '.', 0) }}"
                    box: [4%, 72%, 92%, 24%]
                    size: "{{ max(4, min(8, H * 0.5)) }}"
                    min_size: 3
                    color: "{{ darken(shade, 0.2) }}"
                    wrap: false
                    align: center
                    valign: middle
              lone_text: # With no name and no picture, the words are the card.
                if: card_heading is defined and not has_picture
                text: "{{ text | markup(lenient=true) }}"
                size: "{{ max(7, 15 * k) }}"
                min_size: 5
          type:
            if: card_heading is undefined
            text: "{{ type }}"
            color: "{{ darken(shade, 0.1) }}"
            size: "{{ max(6, 7.5 * k) }}"
            bold: true
            letter_spacing: 0.02
          text:
            text: "{{ text | markup(lenient=true) }}"
            if: card_heading is undefined or has_picture
          details:
            for: label, value in card_details
            text: >-
              {{ (label | capitalize ~ (':' if value else '')) | bold | color(darken(shade, 0.1)) }}
              {{ value | markup(lenient=true) }}
            size: "{{ max(6.5, 9 * k) }}"
          flavor:
            text: "{{ flavor | markup(lenient=true) }}"
            italic: true
            color: "#565d6b"
            size: "{{ max(6.5, 8.5 * k) }}"
          spare: {if: (card_stats or card_pictures) and has_words, grow: true, fill: none}
          pictures:
            if: card_pictures
            height: "{{ 9 * k }}"
            group:
              picture:
                for: file in card_pictures
                vars: {share: "{{ min(W / loop.length, H * 1.3) }}"}
                picture: "{{ file }}"
                box: ["{{ (W - share * loop.length) / 2 + share * loop.index0 }}", 0, "{{ share }}", 100%]
                padding: [0, 0.4]
                fit: contain
          stats:
            if: card_stats
            height: "{{ max(6.6, 8.4 * k) }}"
            group:
              stat:
                for: label, value in card_stats
                vars:
                  share: "{{ (W + 1) / max(loop.length, 3) }}"
                  room: "{{ max(3, (share - 1) / 1.05) | int }}"
                  parts: "{{ label.split('_') }}"
                  is_split: "{{ label | length > room and '_' in label }}"
                box: ["{{ (W + 1 - share * loop.length) / 2 + share * loop.index0 }}", 0, "{{ share - 1 }}", 100%]
                fill: "{{ lighten(accent, 0.88) }}"
                radius: "{{ 1.2 * k }}"
                group:
                  value:
                    text: "{{ value }}"
                    box: [0, 4%, 100%, 60%]
                    size: "{{ max(8, 12 * k) }}"
                    bold: true
                    align: center
                    valign: middle
                  label:
                    # A long label's last word gets a line of its own, or many would be cut to the same start.
                    text: |-
                      {% if is_split %}{{ parts[:-1] | join(' ') | truncate(room, true, '.', 0) }}
                      {% endif %}{{ (parts[-1] if is_split else parts | join(' ')) | truncate(room, true, '.', 0) }}
                    box: [0, "{{ H - max(3.3, H * 0.45) if is_split else '62%' }}", 100%,
                          "{{ max(3.3, H * 0.45) if is_split else '33%' }}"]
                    leading: 1
                    size: "{{ max(5, 6 * k) }}"
                    min_size: 4
                    color: "{{ darken(shade, 0.2) }}"
                    wrap: false
                    align: center
                    valign: middle
      id:
        if: not full_art
        text: "{{ id }}"
        box: ["{{ margin }}", "{{ H - max(5, margin + 1.4) }}", "{{ W - 2 * margin }}", 2.2]
        size: 6
        color: "#6a7180"
        align: right

    back:
      background: {fill: "{{ back_color }}"}
      art:
        if: back_art
        picture: "{{ back_art }}"
        turn: right # The other way, so that both sides of a landscape card have the same top edge.
        has_bleed: >-
          {{ stated_bleed if stated_bleed is not none
             else print.measured.back_bleed * bleed_scale if print.measured.back_bleed }}
      pattern:
        if: not back_art
        inset: "{{ margin }}"
        radius: "{{ 2.5 * k }}"
        stroke: "{{ lighten(back_color, 0.55) }}"
        stroke_width: 0.4
        clip: true
        group:
          rings:
            for: i in range(14)
            shape: polygon
            sides: 4
            center: [50%, 50%, "{{ W * (0.9 + i * 0.085) }}", "{{ H * (0.9 + i * 0.085) }}"]
            stroke: "{{ lighten(back_color, 0.5 if loop.first else 0.16) }}"
            stroke_width: 0.35
          title:
            text: "{{ card_back_text | string | truncate(400) | markup(lenient=true) or set_title | truncate(60) }}"
            center: [50%, 50%, 62%, 26%]
            color: "{{ contrast(back_color) }}"
            font: Alegreya Sans
            size: "{{ max(8, 17 * k) }}"
            min_size: 4
            bold: true
            leading: 1
            align: center
            valign: middle
