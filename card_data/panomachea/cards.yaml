# Panomachea is by Jordan Holt. This set is unofficial, and holds none of his art or card text.
#
# Published: each Fighter's name, suit and power; the eleven abilities below; the names of the Tyche cards and
#   Worlds; that Erebos is Fire and Ouranos is Sky; that Perseus is a Hero and the Sphinx a Beast.
# Ours: every other class (Beast 2-5, Hero 6-9, Immortal 10-14, Basileus 15); how the 24 Tyche cards divide; the suits
#   of Gaia and Oceanus, going by their names; the ids, emblems and flavor lines.
# Unknown: the abilities of the other 45 Fighters. We invent none.
#
# If you own the game, copy this file and add what your cards say, for example
#   abilities: [{bound_to: Pegasus}]     an ability that the referee runs; docs/panomachea.md lists them
#   text: "What the card says."          anything else; the referee shows it, and you apply it
format: 1
game: panomachea
title: Panomachea
cards:
  # Earth
  - {name: Boar, id: E2, type: fighter, suit: earth, class: beast, power: 2}
  - {name: Giant, id: E3, type: fighter, suit: earth, class: beast, power: 3}
  - {name: Chimera, id: E4, type: fighter, suit: earth, class: beast, power: 4}
  - {name: Minotaur, id: E5, type: fighter, suit: earth, class: beast, power: 5}
  - {name: Cassandra, id: E6, type: fighter, suit: earth, class: hero, power: 6, abilities: [removes_deception]}
  - {name: Ajax, id: E7, type: fighter, suit: earth, class: hero, power: 7, abilities: [{last_stand: 5}]}
  - {name: Daphne, id: E8, type: fighter, suit: earth, class: hero, power: 8}
  - {name: Theseus, id: E9, type: fighter, suit: earth, class: hero, power: 9}
  - {name: Persephone, id: E10, type: fighter, suit: earth, class: immortal, power: 10}
  - {name: Heracles, id: E11, type: fighter, suit: earth, class: immortal, power: 11}
  - {name: Demeter, id: E12, type: fighter, suit: earth, class: immortal, power: 12}
  - {name: Atlas, id: E13, type: fighter, suit: earth, class: immortal, power: 13, abilities: [immune_to_zephyr]}
  - {name: Artemis, id: E14, type: fighter, suit: earth, class: immortal, power: 14}
  - {name: Hades, id: E15, type: fighter, suit: earth, class: basileus, power: 15, abilities: [extra_round]}
  # Fire
  - {name: Fox, id: F2, type: fighter, suit: fire, class: beast, power: 2}
  - {name: Satyr, id: F3, type: fighter, suit: fire, class: beast, power: 3}
  - {name: Cerberus, id: F4, type: fighter, suit: fire, class: beast, power: 4}
  - {name: Medusa, id: F5, type: fighter, suit: fire, class: beast, power: 5}
  - {name: Circe, id: F6, type: fighter, suit: fire, class: hero, power: 6}
  - {name: Pandora, id: F7, type: fighter, suit: fire, class: hero, power: 7}
  - {name: Diomedes, id: F8, type: fighter, suit: fire, class: hero, power: 8}
  - {name: Achilles, id: F9, type: fighter, suit: fire, class: hero, power: 9}
  - {name: Nyx, id: F10, type: fighter, suit: fire, class: immortal, power: 10}
  - {name: Hecate, id: F11, type: fighter, suit: fire, class: immortal, power: 11}
  - {name: Helios, id: F12, type: fighter, suit: fire, class: immortal, power: 12, abilities: [{also_boosted_by: sky}]}
  - {name: Hephaestus, id: F13, type: fighter, suit: fire, class: immortal, power: 13}
  - {name: Athena, id: F14, type: fighter, suit: fire, class: immortal, power: 14, abilities: [{steals_victory_from: Zeus}]}
  - {name: Ares, id: F15, type: fighter, suit: fire, class: basileus, power: 15, abilities: [blocks_worlds_away]}
  # Sea
  - {name: Siren, id: S2, type: fighter, suit: sea, class: beast, power: 2}
  - {name: Hydra, id: S3, type: fighter, suit: sea, class: beast, power: 3}
  - {name: Cretan Bull, id: S4, type: fighter, suit: sea, class: beast, power: 4}
  - {name: Polyphemus, id: S5, type: fighter, suit: sea, class: beast, power: 5}
  - {name: Ariadne, id: S6, type: fighter, suit: sea, class: hero, power: 6}
  - {name: Aeneas, id: S7, type: fighter, suit: sea, class: hero, power: 7}
  - {name: Jason, id: S8, type: fighter, suit: sea, class: hero, power: 8}
  - {name: Odysseus, id: S9, type: fighter, suit: sea, class: hero, power: 9, abilities: [{cannot_be_captured_by: Poseidon}]}
  - {name: Triton, id: S10, type: fighter, suit: sea, class: immortal, power: 10}
  - {name: Hypnos, id: S11, type: fighter, suit: sea, class: immortal, power: 11}
  - {name: Eros, id: S12, type: fighter, suit: sea, class: immortal, power: 12}
  - {name: Dionysus, id: S13, type: fighter, suit: sea, class: immortal, power: 13}
  - {name: Aphrodite, id: S14, type: fighter, suit: sea, class: immortal, power: 14}
  - {name: Poseidon, id: S15, type: fighter, suit: sea, class: basileus, power: 15, abilities: [double_ambrosia]}
  # Sky
  - {name: Harpy, id: K2, type: fighter, suit: sky, class: beast, power: 2}
  - {name: Centaur, id: K3, type: fighter, suit: sky, class: beast, power: 3}
  - {name: Pegasus, id: K4, type: fighter, suit: sky, class: beast, power: 4}
  - {name: Sphinx, id: K5, type: fighter, suit: sky, class: beast, power: 5}
  - {name: Atalanta, id: K6, type: fighter, suit: sky, class: hero, power: 6}
  - {name: Orpheus, id: K7, type: fighter, suit: sky, class: hero, power: 7}
  - {name: Hektor, id: K8, type: fighter, suit: sky, class: hero, power: 8}
  - {name: Perseus, id: K9, type: fighter, suit: sky, class: hero, power: 9}
  - {name: Muses, id: K10, type: fighter, suit: sky, class: immortal, power: 10}
  - {name: Nike, id: K11, type: fighter, suit: sky, class: immortal, power: 11, abilities: [cancels_world_boost]}
  - {name: Hermes, id: K12, type: fighter, suit: sky, class: immortal, power: 12, abilities: [replays_after_zephyr]}
  - {name: Apollo, id: K13, type: fighter, suit: sky, class: immortal, power: 13}
  - {name: Hera, id: K14, type: fighter, suit: sky, class: immortal, power: 14}
  - {name: Zeus, id: K15, type: fighter, suit: sky, class: basileus, power: 15}
  # Tyche
  - {name: Ambrosia, id: T1, type: tyche, count: 6}
  - {name: Worlds Away, id: T2, type: tyche, count: 4}
  - {name: Deception, id: T3, type: tyche, count: 4}
  - {name: Theft, id: T4, type: tyche, count: 3}
  - {name: Zephyr, id: T5, type: tyche, count: 3}
  - {name: Oracle, id: T6, type: tyche, count: 2}
  - {name: Chaos, id: T7, type: tyche, count: 2}
  # Worlds
  - {name: Gaia, id: W1, type: world, suit: earth}
  - {name: Erebos, id: W2, type: world, suit: fire}
  - {name: Oceanus, id: W3, type: world, suit: sea}
  - {name: Ouranos, id: W4, type: world, suit: sky}
