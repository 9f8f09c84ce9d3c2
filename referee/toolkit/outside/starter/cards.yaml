# A card may have any fields. The rules read them as card.color and card.number.
title: My Game
cards:
  - {name: Red 1, color: red, number: 1, count: 2}
  - {name: Red 2, color: red, number: 2, count: 2}
  - {name: Red 3, color: red, number: 3, count: 2}
  - {name: Red 4, color: red, number: 4, count: 2}
  - {name: Red 5, color: red, number: 5, count: 2}
  - {name: Green 1, color: green, number: 1, count: 2}
  - {name: Green 2, color: green, number: 2, count: 2}
  - {name: Green 3, color: green, number: 3, count: 2}
  - {name: Green 4, color: green, number: 4, count: 2}
  - {name: Green 5, color: green, number: 5, count: 2}
  - {name: Blue 1, color: blue, number: 1, count: 2}
  - {name: Blue 2, color: blue, number: 2, count: 2}
  - {name: Blue 3, color: blue, number: 3, count: 2}
  - {name: Blue 4, color: blue, number: 4, count: 2}
  - {name: Blue 5, color: blue, number: 5, count: 2}
