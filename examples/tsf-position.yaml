# A TSF table as it stands. Everything is optional: what is left out is unknown.
turn: Ann
Ann:
  fields: [e2, e5]
  units:
    e4: Marshal
    e5: {card: Pikeman, damage: 1, moved: true}
Bob:
  set: [2]
  units:
    e6: {card: Wolf, damage: 0, status: [], attached: [Barkskin]}
