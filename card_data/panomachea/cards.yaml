# Panomachea is by Jordan Holt. This set is unofficial, and holds none of his art or card text.
#
# Published: each Fighter's name, suit and power; the eleven abilities below; the names of the Tyche cards and
#   Worlds; that Erebos is Fire and Ouranos is Sky; that Perseus is a Hero and the Sphinx a Beast.
# Ours: every other class (Beast 2-5, Hero 6-9, Immortal 10-14, Basileus 15); how the 24 Tyche cards divide; the suits
#   of Gaia and Oceanus, going by their names; the ids and flavor lines.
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
  - {name: Boar, id: E2, type: fighter, suit: earth, class: beast, power: 2,
     flavor: "It took every hero in Greece to hunt one pig."}
  - {name: Giant, id: E3, type: fighter, suit: earth, class: beast, power: 3,
     flavor: "Born of the earth, he threw mountains at heaven."}
  - {name: Chimera, id: E4, type: fighter, suit: earth, class: beast, power: 4,
     flavor: "Lion in front, serpent behind, and fire all through."}
  - {name: Minotaur, id: E5, type: fighter, suit: earth, class: beast, power: 5,
     flavor: "Every path in the maze ends at his door."}
  - {name: Cassandra, id: E6, type: fighter, suit: earth, class: hero, power: 6, abilities: [removes_deception],
     flavor: "Always right, and never believed."}
  - {name: Ajax, id: E7, type: fighter, suit: earth, class: hero, power: 7, abilities: [{last_stand: 5}],
     flavor: "The last wall before the ships."}
  - {name: Daphne, id: E8, type: fighter, suit: earth, class: hero, power: 8,
     flavor: "She outran a god by taking root."}
  - {name: Theseus, id: E9, type: fighter, suit: earth, class: hero, power: 9,
     flavor: "He went in with a sword and came out by a thread."}
  - {name: Persephone, id: E10, type: fighter, suit: earth, class: immortal, power: 10,
     flavor: "Six seeds, and the world learned winter."}
  - {name: Heracles, id: E11, type: fighter, suit: earth, class: immortal, power: 11,
     flavor: "Twelve labours, and he kept the lion's coat."}
  - {name: Demeter, id: E12, type: fighter, suit: earth, class: immortal, power: 12,
     flavor: "When she grieves, nothing grows."}
  - {name: Atlas, id: E13, type: fighter, suit: earth, class: immortal, power: 13, abilities: [immune_to_zephyr],
     flavor: "He has not shrugged yet."}
  - {name: Artemis, id: E14, type: fighter, suit: earth, class: immortal, power: 14,
     flavor: "The moon lights her hunt, and no one may watch."}
  - {name: Hades, id: E15, type: fighter, suit: earth, class: basileus, power: 15, abilities: [extra_round],
     flavor: "Everyone comes to him in the end."}
  # Fire
  - {name: Fox, id: F2, type: fighter, suit: fire, class: beast, power: 2,
     flavor: "Thebes set its best hound on her. They are running still."}
  - {name: Satyr, id: F3, type: fighter, suit: fire, class: beast, power: 3,
     flavor: "First to the wine, and last to go home."}
  - {name: Cerberus, id: F4, type: fighter, suit: fire, class: beast, power: 4,
     flavor: "Three heads to greet you. None to see you out."}
  - {name: Medusa, id: F5, type: fighter, suit: fire, class: beast, power: 5,
     flavor: "Her garden is full of very lifelike statues."}
  - {name: Circe, id: F6, type: fighter, suit: fire, class: hero, power: 6,
     flavor: "Stay for supper. You will feel like a new creature."}
  - {name: Pandora, id: F7, type: fighter, suit: fire, class: hero, power: 7,
     flavor: "She shut the jar just in time to keep hope."}
  - {name: Diomedes, id: F8, type: fighter, suit: fire, class: hero, power: 8,
     flavor: "He wounded two gods in one day."}
  - {name: Achilles, id: F9, type: fighter, suit: fire, class: hero, power: 9,
     flavor: "He chose a short life and a long song."}
  - {name: Nyx, id: F10, type: fighter, suit: fire, class: immortal, power: 10,
     flavor: "Older than the gods, and mother of dreams."}
  - {name: Hecate, id: F11, type: fighter, suit: fire, class: immortal, power: 11,
     flavor: "She waits with a torch where three roads meet."}
  - {name: Helios, id: F12, type: fighter, suit: fire, class: immortal, power: 12, abilities: [{also_boosted_by: sky}],
     flavor: "Nothing under the sun escapes him."}
  - {name: Hephaestus, id: F13, type: fighter, suit: fire, class: immortal, power: 13,
     flavor: "Thrown off Olympus, he built its thrones."}
  - {name: Athena, id: F14, type: fighter, suit: fire, class: immortal, power: 14, abilities: [{steals_victory_from: Zeus}],
     flavor: "Born in armour, with a plan."}
  - {name: Ares, id: F15, type: fighter, suit: fire, class: basileus, power: 15, abilities: [blocks_worlds_away],
     flavor: "He does not care who started it."}
  # Sea
  - {name: Siren, id: S2, type: fighter, suit: sea, class: beast, power: 2,
     flavor: "No sailor has heard how the song ends."}
  - {name: Hydra, id: S3, type: fighter, suit: sea, class: beast, power: 3,
     flavor: "Counting the heads only encourages it."}
  - {name: Cretan Bull, id: S4, type: fighter, suit: sea, class: beast, power: 4,
     flavor: "It walked out of the sea, too fine to sacrifice."}
  - {name: Polyphemus, id: S5, type: fighter, suit: sea, class: beast, power: 5,
     flavor: "Ask who blinded him. Nobody did."}
  - {name: Ariadne, id: S6, type: fighter, suit: sea, class: hero, power: 6,
     flavor: "She solved the labyrinth with a ball of thread."}
  - {name: Aeneas, id: S7, type: fighter, suit: sea, class: hero, power: 7,
     flavor: "He left Troy with his father on his back."}
  - {name: Jason, id: S8, type: fighter, suit: sea, class: hero, power: 8,
     flavor: "Fifty oars, for one golden fleece."}
  - {name: Odysseus, id: S9, type: fighter, suit: sea, class: hero, power: 9, abilities: [{cannot_be_captured_by: Poseidon}],
     flavor: "He took the long way home."}
  - {name: Triton, id: S10, type: fighter, suit: sea, class: immortal, power: 10,
     flavor: "One note on his shell, and the waves lie down."}
  - {name: Hypnos, id: S11, type: fighter, suit: sea, class: immortal, power: 11,
     flavor: "He lives in a cave where the sun never calls."}
  - {name: Eros, id: S12, type: fighter, suit: sea, class: immortal, power: 12,
     flavor: "The smallest bow leaves the deepest wound."}
  - {name: Dionysus, id: S13, type: fighter, suit: sea, class: immortal, power: 13,
     flavor: "The pirates tied him up. The mast grew grapes."}
  - {name: Aphrodite, id: S14, type: fighter, suit: sea, class: immortal, power: 14,
     flavor: "She won one apple, and Troy paid for it."}
  - {name: Poseidon, id: S15, type: fighter, suit: sea, class: basileus, power: 15, abilities: [double_ambrosia],
     flavor: "The sea keeps his grudges."}
  # Sky
  - {name: Harpy, id: K2, type: fighter, suit: sky, class: beast, power: 2,
     flavor: "A gust, a shriek, and dinner is gone."}
  - {name: Centaur, id: K3, type: fighter, suit: sky, class: beast, power: 3,
     flavor: "Part scholar, part stampede."}
  - {name: Pegasus, id: K4, type: fighter, suit: sky, class: beast, power: 4,
     flavor: "Where his hooves struck, a spring ran."}
  - {name: Sphinx, id: K5, type: fighter, suit: sky, class: beast, power: 5,
     flavor: "She asks only one question."}
  - {name: Atalanta, id: K6, type: fighter, suit: sky, class: hero, power: 6,
     flavor: "She stopped three times, for golden apples."}
  - {name: Orpheus, id: K7, type: fighter, suit: sky, class: hero, power: 7,
     flavor: "He charmed the dead, and then looked back."}
  - {name: Hektor, id: K8, type: fighter, suit: sky, class: hero, power: 8,
     flavor: "Troy stood for as long as he did."}
  - {name: Perseus, id: K9, type: fighter, suit: sky, class: hero, power: 9,
     flavor: "Borrowed sandals, and a well-polished shield."}
  - {name: Muses, id: K10, type: fighter, suit: sky, class: immortal, power: 10,
     flavor: "Nine sisters, who have the first word in every tale."}
  - {name: Nike, id: K11, type: fighter, suit: sky, class: immortal, power: 11, abilities: [cancels_world_boost],
     flavor: "She lands on one side only."}
  - {name: Hermes, id: K12, type: fighter, suit: sky, class: immortal, power: 12, abilities: [replays_after_zephyr],
     flavor: "There and back before you ask."}
  - {name: Apollo, id: K13, type: fighter, suit: sky, class: immortal, power: 13,
     flavor: "His lyre and his bow are both in tune."}
  - {name: Hera, id: K14, type: fighter, suit: sky, class: immortal, power: 14,
     flavor: "A hundred eyes in her train, and all of them open."}
  - {name: Zeus, id: K15, type: fighter, suit: sky, class: basileus, power: 15,
     flavor: "He nods, and Olympus shakes."}
  # Tyche
  - {name: Ambrosia, id: T1, type: tyche, count: 6}
  - {name: Worlds Away, id: T2, type: tyche, count: 4}
  - {name: Deception, id: T3, type: tyche, count: 4}
  - {name: Theft, id: T4, type: tyche, count: 3}
  - {name: Zephyr, id: T5, type: tyche, count: 3}
  - {name: Oracle, id: T6, type: tyche, count: 2}
  - {name: Chaos, id: T7, type: tyche, count: 2}
  # Worlds
  - {name: Gaia, id: W1, type: world, suit: earth,
     flavor: "The ground of all things."}
  - {name: Erebos, id: W2, type: world, suit: fire,
     flavor: "The dark beneath the world."}
  - {name: Oceanus, id: W3, type: world, suit: sea,
     flavor: "The river around the world."}
  - {name: Ouranos, id: W4, type: world, suit: sky,
     flavor: "The starry roof of the world."}
