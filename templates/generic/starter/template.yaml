# How the cards look. Boxes are drawn in order, the first at the bottom.
# box: [x, y, width, height] is in millimetres from the top left corner, and {{ name }} is a field of the card.
format: 1
size: standard # 63 × 88 mm. Or poker, bridge, mini, tarot, square, 50x70, ...

vars:
  colors: {ally: "#1f5f8b", event: "#a23b34", place: "#2f6f4f"} # One for each type.
  tint: "{{ colors[type] or '#46536b' }}"
  paper: "#fbf7ee"

styles:
  default: {font: Alegreya Sans, size: 10.5, color: "#23201c"}
  number: {size: 14, font: Fira Sans, bold: true, align: center, valign: middle, shape: ellipse, stroke_width: 0.5}

cards:
  # Every card takes this layout, unless you add one that is named after its type.
  default:
    front:
      frame: {fill: "{{ tint }}"}
      title:
        text: "{{ name }}"
        box: [4.5, 3.5, 100% - 20, 8.5]
        size: 14
        bold: true
        color: white
        valign: middle
      cost: {text: "{{ cost }}", style: number, center: [100% - 8.3, 7.7, 8.6], fill: "{{ paper }}"}
      window:
        box: [4, 13.5, 100% - 8, 38%]
        radius: [2, 2, 0, 0]
        fill: {radial: ["{{ lighten(tint, 0.8) }}", "{{ lighten(tint, 0.45) }}"]}
      emblem:
        if: not art
        icon: "{{ symbol or pick(['crown', 'gem', 'hourglass', 'pine-tree', 'rune-stone'], name) }}"
        center: [50%, 13.5 + 19%, 40%, 28%]
        color: "{{ tint }}"
      art: {picture: "{{ art }}", box: [4, 13.5, 100% - 8, 38%], radius: [2, 2, 0, 0]}
      panel:
        box: [4, 13.5 + 38%, 100% - 8, 62% - 17.5]
        radius: [0, 0, 2, 2]
        fill: "{{ paper }}"
        padding: [2.5, 3, "{{ 8 if power is defined else 2.5 }}", 3]
        stack: # Text flows down the box, and shrinks until it fits.
          type: {text: "{{ type }}", size: 7.5, bold: true, case: upper, letter_spacing: 0.1, color: "{{ tint }}"}
          rules: {text: "{{ text | markup }}"} # With markup, **bold**, *italic* and [icon:name] work.
          flavor: {text: "{{ flavor }}", size: 9, italic: true, color: "#6b6358"}
      power:
        if: power is defined
        text: "{{ power }} [icon:broadsword]"
        box: [100% - 20, 100% - 12, 14.5, 6.5]
        style: number
        shape: rect
        radius: 3.25
        size: 12
        fill: "{{ tint }}"
        color: white

    back:
      ground: {fill: {radial: ["#35507d", "#1a2540"]}}
      border: {inset: 4, radius: 2, stroke: "#d8b968", stroke_width: 0.4}
      emblem: {icon: moon-sun, center: [50%, 41%, 38%], color: "#d8b968"}
      title:
        text: "{{ set_title }}"
        center: [50%, 66%, 76%, 16%]
        size: 18
        bold: true
        color: "#d8b968"
        align: center
        valign: middle
