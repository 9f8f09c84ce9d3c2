# The panels of the tuck box. To restyle it, give your own to `cardgen box --panels FILE`.
# Besides the usual values, they see box_title, box_count (the cards in this box) and box_color (from the card back).
format: 1

vars:
  ink: "{{ contrast(box_color) }}"
  soft: "{{ mix(box_color, ink, 0.6) }}"

styles:
  default: {font: Alegreya Sans, color: "{{ ink }}", align: center, valign: middle, min_size: 3, leading: 1.05}

mats:
  # The cards' own back takes the place of this one, if they have a back.
  front:
    size: standard
    draw:
      ground: {fill: "{{ box_color }}"}
      frame: {inset: 4, radius: 2.5, stroke: "{{ soft }}", stroke_width: 0.4}
      title: {text: "{{ box_title }}", center: [50%, 50%, 74%, 50%], size: 22, bold: true}
  back:
    size: standard
    draw:
      ground: {fill: "{{ box_color }}"}
      frame: {inset: 4, radius: 2.5, stroke: "{{ soft }}", stroke_width: 0.4}
      title: {text: "{{ box_title }}", center: [50%, 36%, 74%, 30%], size: 20, bold: true, valign: bottom}
      rule: {line: [[38%, 56%], [62%, 56%]], stroke: "{{ soft }}", stroke_width: 0.4}
      count: {text: "{{ box_count }} card{{ 's' if box_count != 1 }}", center: [50%, 63%, 74%, 8%], size: 12}
      credit: {text: "{{ credit }}", box: [13%, 72%, 74%, 28% - 7], size: 7, valign: bottom}
  # A side is laid out lying down, as wide as the box is tall.
  side:
    size: standard
    draw:
      ground: {fill: "{{ box_color }}"}
      title: {text: "{{ box_title }}", inset: [1, 5], size: "{{ min(16, H * 1.6) }}", bold: true}
  lid: {like: side, draw: {title: {size: "{{ min(12, H * 1.6) }}"}}}
  bottom: {like: side, draw: {title: null}}
