# The picture on each card, found by the card's name. A card's `art`, or its `print: {icon: NAME}`, replaces it.
#
# An emblem is a list of layers in a 100 × 100 square, and should keep inside the circle that fits it. A layer is one of
#   icon: NAME     a built-in icon, or one of ours below
#   fill: PATH     a silhouette          hole: PATH   the same in the ground's colour
#   brush: PATH    a stroke of `width`   cut: PATH    the same in the ground's colour, like a line incised in the glaze
# with `at: [x, y, size]`, `turn` (degrees), `flip`, `mirror` (draw it on both sides), `around` (repeat at these
# angles about the centre) and `hollow` (an icon in the ground's colour).
icons:
  earth: {view: [0, 0, 100, 100], path: "M0 88 L38 10 L59 53 L71 36 L100 88 Z"}
  fire: {view: [0, 0, 100, 100], path: "M52 0 C56 22 84 36 84 66 C84 86 68 100 50 100 C30 100 16 86 16 67 C16 54 22 44 30 36 C30 46 34 52 40 54 C36 34 38 14 52 0 Z"}
  sea: {view: [0, 0, 100, 100], path: "M0 24 Q16 0 34 16 T68 18 T100 16 V38 Q84 24 68 40 T34 38 T0 46 Z M0 64 Q16 40 34 56 T68 58 T100 56 V78 Q84 64 68 80 T34 78 T0 86 Z"}
  sky: {view: [0, 0, 100, 100], path: "M44 0 H78 L58 36 H86 L26 100 L42 54 H16 Z"}
  tyche: {view: [0, 0, 100, 100], path: "M50 0 L58 31 L78 22 L69 42 L100 50 L69 58 L78 78 L58 69 L50 100 L42 69 L22 78 L31 58 L0 50 L31 42 L22 22 L42 31 Z"}
  beast: pawprint
  hero:
    view: [0, 0, 100, 100]
    even_odd: true
    path: "M14 20 C30 -4 76 -4 91 28 C99 46 96 72 86 92 C86 74 84 62 79 54 C82 22 46 8 25 31 Z
      M24 52 C23 34 36 25 50 25 C66 25 76 38 75 54 C74 64 73 70 80 82 C70 84 62 80 56 72 C50 84 36 92 17 98 C24 84 28 74 28 64
      C34 65 42 62 47 55 C40 51 33 52 27 56 L22 72 L18 70 Z"
  immortal: {view: [0, 0, 100, 100], path: "M4 22 L30 46 L50 10 L70 46 L96 22 L86 72 H14 Z M14 79 H86 V90 H14 Z"}
  basileus: queen-crown
  star: {view: [0, 0, 100, 100], path: "M50 0 Q55 45 100 50 Q55 55 50 100 Q45 55 0 50 Q45 45 50 0 Z"}
  crescent: {view: [0, 0, 100, 100], path: "M54 1 A49 49 0 1 0 96 68 A40 40 0 0 1 54 1 Z"}
  spear: {view: [0, 0, 100, 100], path: "M50 0 Q58 14 51.5 24 V100 H48.5 V24 Q42 14 50 0 Z"}
  club: {view: [0, 0, 100, 100], path: "M50 0 C60 0 63 7 62 14 L67 19 L61 23 L59 36 L63 42 L57 45 L54 90 Q58 100 50 100 Q42 100 46 90 L44 58 L39 53 L43 49 L40 31 L34 26 L39 21 C36 8 40 0 50 0 Z"}
  wing:
    view: [0, 0, 100, 100]
    path: "M4 84 C0 52 22 40 48 31 C68 24 84 15 97 0 C98 20 84 34 56 46 C72 43 84 38 94 31 C90 48 76 56 50 60 C62 61 72 60 82 57
      C75 70 62 74 42 72 C50 76 56 77 64 78 C54 87 42 86 31 82 C26 94 8 98 4 84 Z"
  bull:
    view: [0, 0, 100, 100]
    even_odd: true
    path: "M50 28 L64 29 C80 29 86 18 78 1 C100 16 96 41 72 43 C80 42 87 45 92 51 C84 58 76 57 70 53 C69 64 63 70 62 78 C68 90 60 96 50 96
      C40 96 32 90 38 78 C37 70 31 64 30 53 C24 57 16 58 8 51 C13 45 20 42 28 43 C4 41 0 16 22 1 C14 18 20 29 36 29 Z
      M35 50 Q44 51 45 59 Q36 59 35 50 Z M65 50 Q56 51 55 59 Q64 59 65 50 Z M41 82 Q48 82 47 89 Q41 89 41 82 Z M59 82 Q52 82 53 89 Q59 89 59 82 Z
      M50 34 L53.5 40 L50 46 L46.5 40 Z"
  horse:
    view: [0, 0, 100, 100]
    even_odd: true
    path: "M38 2 L46 14 C72 16 84 44 80 70 L84 94 H30 C32 78 46 68 47 50 C42 56 34 56 29 57 L20 66 C12 68 5 62 6 55 L26 24 L34 16 Z
      M28 33 Q31 27 37 29 Q35 35 28 33 Z M12 56 Q13 52 17 53 Q17 58 12 56 Z M50 8 C80 8 98 42 90 78 L85 70 C88 44 78 16 50 11 Z"
  sprig:
    view: [0, 0, 100, 100]
    path: "M49 100 V26 Q38 14 50 0 Q62 14 51 26 V100 Z M49 40 Q32 38 29 20 Q46 22 49 40 Z M51 40 Q68 38 71 20 Q54 22 51 40 Z
      M49 60 Q30 59 26 40 Q45 41 49 60 Z M51 60 Q70 59 74 40 Q55 41 51 60 Z M49 80 Q30 79 26 60 Q45 61 49 80 Z M51 80 Q70 79 74 60 Q55 61 51 80 Z"
  wheat:
    view: [0, 0, 100, 100]
    path: "M49 100 V58 H51 V100 Z M50 20 Q42 12 50 0 Q58 12 50 20 Z M49 31 Q38 28 39 12 Q48 19 49 31 Z M51 31 Q62 28 61 12 Q52 19 51 31 Z
      M49 44 Q37 41 38 26 Q48 32 49 44 Z M51 44 Q63 41 62 26 Q52 32 51 44 Z M49.5 58 Q37 54 38 39 Q48 45 49.5 58 Z M50.5 58 Q63 54 62 39 Q52 45 50.5 58 Z"
  surf:
    view: [0, 0, 100, 100]
    path: "M0 88 C8 88 8 74 19 74 C26 74 28 82 22 82 C18 84 21 88 25 88 C33 88 33 74 44 74 C51 74 53 82 47 82 C43 84 46 88 50 88
      C58 88 58 74 69 74 C76 74 78 82 72 82 C68 84 71 88 75 88 C83 88 83 74 94 74 L100 76 V104 H0 Z"
  cloud: {view: [0, 0, 100, 100], path: "M16 70 A15 15 0 1 1 22 41 A24 24 0 0 1 68 36 A14 14 0 0 1 84 44 A13 13 0 1 1 86 70 Z"}

vars:
  emblems:
    # Earth
    Boar:
      - fill: "M5 55 L8 49 C16 47 20 42 24 38 L24 27 L32 33 L35 24 L40 29 L44 21 L49 27 L54 21 L58 28 L64 23 L66 31 C82 30 92 40 89 54
          C88 60 85 63 87 68 L88 79 H81 L80 70 L74 63 L71 70 L68 79 H61 L65 64 C58 66 52 66 47 65 L48 79 H41 L39 66 L33 70 L28 79 H22 L28 63 C20 64 12 63 8 61 Z"
      - {cut: "M36 39 Q44 50 35 60 M72 42 Q65 52 71 60 M9 57 L20 57 M39 34 Q52 30 64 36"}
      - {hole: "M22 46 Q25 42 29 44 Q27 49 22 46 Z M20 58 Q12 55 13 46 Q16 52 22 54 Z"}
      - {brush: "M87 44 C98 42 94 32 90 36 C88 39 94 42 97 38 M16 81 H88", width: 1.8}
    Giant: [{icon: club, at: [24, 46, 66], turn: -14}, {icon: muscle-fat, at: [56, 50, 66]}, {icon: earth, at: [50, 91, 30]}, {icon: earth, at: [74, 89, 18]}, {icon: earth, at: [27, 89, 18]}]
    Chimera: [{icon: venomous-snake, at: [17, 48, 40], flip: true}, {icon: lion, at: [56, 50, 58]}, {icon: fire, at: [86, 66, 18], turn: 120}]
    Minotaur: [{icon: bull, at: [50, 46, 76]}, {brush: "M45 79 A7.5 7.5 0 1 0 55 79", width: 2.4}]
    Cassandra: [{brush: "M50 6 V17", around: [-60, -40, -20, 0, 20, 40, 60], width: 2.4}, {icon: bleeding-eye, at: [50, 56, 68]}]
    Ajax:
      - {icon: spear, at: [50, 50, 96], turn: 42, mirror: true}
      - {fill: "M49.5 10 C70 10 78 26 76 41 A9.5 9.5 0 1 0 76 59 C78 74 70 90 49.5 90 Z", mirror: true}
      - {cut: "M50 15 C64 15 71 25 71 35 A15.5 15.5 0 0 0 71 65 C71 75 64 85 50 85", mirror: true}
      - {icon: tyche, at: [50, 29, 18], hollow: true, around: [0, 180]}
    Daphne: [{icon: sprig, at: [29, 50, 54], turn: -42, mirror: true}, {icon: sprig, at: [50, 38, 64]}, {fill: "M49.5 60 V88 H34 Q48 82 46 68 Z", mirror: true}]
    Theseus:
      - {brush: "M43 91.4 A42 42 0 1 1 57 91.4 M57 16.7 A34 34 0 1 1 43 83.3 V91.4 M36 81 A34 34 0 0 1 43 16.7 V25 M24.5 55 A26 26 0 1 1 75.5 55 H84 M72 64 A26 26 0 0 1 28 64", width: 3.2}
      - {icon: broadsword, at: [50, 50, 34], turn: -45}
    Persephone:
      - {fill: "M49.5 12 L55 21 L63 15 L60 28 C94 36 90 88 49.5 88 Z", mirror: true}
      - {cut: "M50 38 C76 42 76 76 50 79", mirror: true, width: 2}
      - {cut: "M43 49 v3 M57 49 v3 M37 59 v3 M50 57 v3 M63 59 v3 M50 69 v2", width: 6}
      - {icon: leaf, at: [76, 27, 20], mirror: true}
    Heracles: [{icon: club, at: [22, 50, 64], turn: -6}, {icon: lion, at: [62, 50, 60]}]
    Demeter:
      - {icon: wheat, at: [35, 54, 76], turn: -32, mirror: true}
      - {icon: wheat, at: [50, 49, 88]}
      - {brush: "M45 76 H55 M45 81 H55", width: 3}
    Atlas:
      - {fill: "M26 30 a24 24 0 1 0 48 0 a24 24 0 1 0 -48 0 Z M35 60 a5.5 5.5 0 1 0 11 0 a5.5 5.5 0 1 0 -11 0 Z M44 57 L60 54 L63 72 L54 78 Z"}
      - {cut: "M50 6 C34 18 34 42 50 54 M50 6 C66 18 66 42 50 54 M26 30 H74 M31 16 Q50 22 69 16 M31 44 Q50 38 69 44", width: 1.2}
      - {brush: "M46 66 L28 63 L25 45 M58 58 L73 58 L75 44", width: 4.6}
      - {brush: "M57 74 L41 76 L42 89 H37 M59 74 L58 89 H73", width: 6.4}
    Artemis:
      - {icon: crescent, at: [27, 28, 20], turn: 20}
      - {brush: "M50 8 C52 16 58 16 64 24 C72 34 70 44 66 50 C70 56 72 66 64 76 C58 84 52 84 50 92", width: 4.4}
      - {brush: "M51 12 L34 50 L51 88", width: 1.1}
      - {icon: spear, at: [58, 50, 76], turn: 90}
      - {brush: "M26 50 l-6 -5 M26 50 l-6 5 M21 50 l-6 -5 M21 50 l-6 5", width: 1.8}
    Hades:
      - {brush: "M50 97 V20 M44 5 V14 Q44 21 50 21 Q56 21 56 14 V5", width: 2.6, around: [-48, 48]}
      - {icon: skull, at: [50, 60, 54]}
      - {icon: immortal, at: [50, 24, 30]}
    # Fire
    Fox: [{icon: fox, at: [50, 50, 80]}, {icon: sprig, at: [80, 66, 34], turn: 25, mirror: true}]
    Satyr:
      - {brush: "M28 20 V84 M37 20 V76 M46 20 V68 M55 20 V60 M64 20 V53 M73 20 V47", width: 7.4}
      - {cut: "M20 30 H80 M20 38 H80", width: 1.8}
      - {brush: "M23 34 H78", width: 5}
      - {icon: sprig, at: [66, 74, 40], turn: 50}
    Cerberus:
      - {fill: "M49.5 46 L62 42 L60 30 L69 37 L76 29 L78 41 L95 47 L93 53 L81 54 L91 60 L88 64 L74 62 C72 70 70 74 70 80 Q60 88 49.5 88 Z", mirror: true}
      - {hole: "M49.5 20 L68 8 C72 30 68 52 56 66 H49.5 Z M74 44 L82 45 L78 49 Z", mirror: true}
      - {fill: "M49.5 24 L56 25 L64 12 C68 22 66 32 65 40 L57 52 L55 62 H49.5 Z", mirror: true}
      - {hole: "M53 40 L61 34 L59 41 Z M49.5 55 H53 L49.5 59 Z M53 78 l2 5 l2 -5.5 Z M61 76.5 l3 5 l1 -6 Z", mirror: true}
      - {cut: "M50 75 Q62 75 72 70", width: 2.4, mirror: true}
    Medusa:
      - {brush: "M50 32 C42 26 58 22 51 15 C49 13 49 11 50 10", width: 3.6, around: [-132, -99, -66, -33, 0, 33, 66, 99, 132]}
      - {fill: "M50 13 C43 10 47 3 53 2 C56 6 56 12 50 13 Z", around: [-132, -99, -66, -33, 0, 33, 66, 99, 132]}
      - {fill: "M49.5 29 C66 29 72 40 71 52 C70 68 60 82 49.5 82 Z", mirror: true}
      - {hole: "M54 51 Q60 44 67 47 Q63 55 54 51 Z M49.8 69 Q54 67 58 71 Q54 75 49.8 75 Z", mirror: true}
      - {cut: "M66 41 Q56 41 53 47 L54 62 L50 64", mirror: true, width: 1.2}
    Circe: [{icon: bottle-vapors, at: [50, 50, 78]}, {icon: star, at: [80, 62, 16], mirror: true}]
    Pandora:
      - {icon: vase, at: [50, 63, 60]}
      - {brush: "M46 29 C44 18 34 24 28 20 C22 14 32 9 33 15 M50 28 C54 20 46 16 50 7 M54 29 C56 18 66 24 72 20 C78 14 68 9 67 15", width: 2.2}
      - {icon: star, at: [81, 42, 15], mirror: true}
    Diomedes: [{icon: spear, at: [50, 50, 96], turn: 45, mirror: true}, {fill: "M19 50 a31 31 0 1 0 62 0 a31 31 0 1 0 -62 0 Z"}, {cut: "M23 50 a27 27 0 1 0 54 0 a27 27 0 1 0 -54 0 Z"}, {icon: horse, at: [50, 49, 36], hollow: true}]
    Achilles: [{icon: hero, at: [47, 50, 78]}, {cut: "M30 21 l4 6 M40 16 l2 6 M51 14 v7 M62 17 l-3 6 M71 23 l-5 5 M77 32 l-6 3", width: 1.1}]
    Nyx: [{icon: crescent, at: [48, 52, 76]}, {icon: star, at: [66, 42, 26]}, {icon: star, at: [84, 50, 11]}, {icon: star, at: [76, 24, 13]}]
    Hecate: [{icon: torch, at: [75, 52, 44], turn: -35, mirror: true}, {icon: key-basic, at: [50, 60, 56]}, {icon: crescent, at: [50, 18, 20], turn: -40}]
    Helios:
      - {fill: "M50 2 L56 25 H44 Z", around: [0, 45, 90, 135, 180, 225, 270, 315]}
      - {brush: "M50 24 C46 19 54 16 50 9", width: 2.2, around: [22.5, 67.5, 112.5, 157.5, 202.5, 247.5, 292.5, 337.5]}
      - {fill: "M28 50 a22 22 0 1 0 44 0 a22 22 0 1 0 -44 0 Z"}
      - {cut: "M65 43 Q57 38 53 44 V55 L50 57 M57 47 Q60 50 64 47 M50 63 Q54 63 57 61", mirror: true, width: 1.4}
    Hephaestus: [{icon: forging, at: [50, 47, 72]}]
    Athena:
      - {fill: "M49.5 18 Q62 18 71 11 C76 24 74 34 70 42 C78 58 70 76 49.5 86 Z", mirror: true}
      - {hole: "M51 32 a9 9 0 1 0 18 0 a9 9 0 1 0 -18 0 Z M49.8 38 L53 41 L49.8 49 Z", mirror: true}
      - {fill: "M55.5 32 a4.5 4.5 0 1 0 9 0 a4.5 4.5 0 1 0 -9 0 Z", mirror: true}
      - {cut: "M68 46 C60 54 60 66 62 76 M50 58 q4 0 6 -4 M50 65 q4 0 6 -4 M50 72 q4 0 6 -4", mirror: true, width: 1.3}
      - {brush: "M50 86 H70 M57 80 V86", mirror: true, width: 2.6}
      - {icon: sprig, at: [81, 68, 38], turn: 20, mirror: true}
    Ares:
      - {icon: spear, at: [82, 52, 66], mirror: true}
      - {fill: "M49.5 24 C66 24 73 36 72 52 C71 64 70 70 74 78 L55 92 L54 64 C62 62 66 58 67 51 C62 49 56 50 53 53 L52.5 66 L49.5 70 Z
          M49.5 3 Q56 3 59 7 L53 22 H49.5 Z", mirror: true}
      - {cut: "M50 46 Q60 39 69 45 M68 62 Q60 68 60 82", mirror: true, width: 1.2}
    # Sea
    Siren: [{icon: surf}, {icon: seagull, at: [44, 46, 56]}, {brush: "M78 22 Q84 30 78 38 M84 24 Q91 33 85 44", width: 2}]
    Hydra: [{icon: hydra, at: [54, 50, 72]}, {fill: "M19 30 C6 44 14 62 4 84 H24 Z"}, {icon: surf}]
    Cretan Bull: [{icon: surf}, {icon: bull, at: [50, 42, 62]}]
    Polyphemus:
      - {fill: "M49.5 10 C68 10 76 24 75 40 C84 34 84 54 75 56 C76 66 74 72 70 76 L69 84 L63 82 L60 91 L55 87 L49.5 95 Z", mirror: true}
      - {hole: "M33 38 Q50 22 67 38 Q50 52 33 38 Z M38 68 Q50 62 62 68 Q50 76 38 68 Z"}
      - {fill: "M44 37 a6 6 0 1 0 12 0 a6 6 0 1 0 -12 0 Z"}
      - {cut: "M50 24 Q60 22 68 29 M54 49 Q60 58 50 58 M71 54 Q66 62 60 61", mirror: true}
    Ariadne:
      - {fill: "M20 42 a28 28 0 1 0 56 0 a28 28 0 1 0 -56 0 Z"}
      - {cut: "M26 24 Q54 34 64 66 M34 17 Q62 28 71 59 M44 14 Q68 26 76 48 M20 44 Q28 36 38 31 M22 54 Q32 42 45 37 M28 62 Q38 50 51 44 M37 68 Q46 57 57 52"}
      - {brush: "M56 68 C76 72 90 62 86 56 C80 50 74 80 52 80 C40 80 26 72 24 78 C24 86 46 90 58 88", width: 2}
    Aeneas:
      - {icon: small-fire, at: [50, 25, 40]}
      - {hole: "M50 29 L86 47 H14 Z"}
      - {fill: "M50 33 L82 48 H18 Z M21 50 H79 V54 H21 Z M21 77 H79 V80 H21 Z M22 82 H78 V85 H22 Z"}
      - {brush: "M27 58 V73 M42 58 V73 M58 58 V73 M73 58 V73", width: 6}
    Jason:
      - {brush: "M57 32 C64 12 90 18 89 40 C88 56 70 58 70 45 C70 38 79 38 79 44", width: 7, mirror: true}
      - {fill: "M49.5 27 C60 27 66 34 65 46 C64 58 59 64 58 76 Q57 86 49.5 86 Z", mirror: true}
      - {hole: "M54 52 Q56 46 62 45 Q61 52 54 52 Z", mirror: true}
      - {cut: "M55 73 L50 78 V83 M64 18 l4 8 M74 15 v9 M84 20 l-5 7 M92 31 l-8 3 M92 44 l-8 -2", mirror: true, width: 1.2}
    Odysseus:
      - {icon: surf, at: [50, 54, 100]}
      - {fill: "M6 70 L16 64 L14 48 L20 50 L24 59 H72 C82 58 86 50 82 42 C80 38 82 34 86 35 C96 48 92 72 70 72 H12 Z M28 20 H70 Q64 36 72 52 Q50 46 27 52 Q20 36 28 20 Z"}
      - {brush: "M49 9 V60 M25 19 H73", width: 2.4}
      - {cut: "M38 22 Q32 36 37 49 M49 22 Q43 36 48 48 M60 22 Q54 36 60 49 M34 64 l-3 8 M44 64 l-3 8 M54 64 l-3 8 M64 64 l-3 8 M19 65 h4", width: 1.4}
    Triton: [{icon: surf}, {icon: spiral-shell, at: [50, 41, 60]}]
    Hypnos: [{icon: wing, at: [74, 36, 34], mirror: true}, {brush: "M26 56 Q50 78 74 56", width: 4.4}, {brush: "M50 68 V79 M61 66 L65 76 M69 61 L77 69", width: 2.8, mirror: true}, {icon: star, at: [50, 26, 20]}]
    Eros: [{icon: wing, at: [76, 38, 36], mirror: true}, {icon: spear, at: [50, 50, 92]}, {icon: hearts, at: [50, 55, 46]}, {brush: "M50 84 l6 6 M50 89 l5 5", mirror: true, width: 2}]
    Dionysus:
      - {brush: "M29 39 h.1 M43 39 h.1 M57 39 h.1 M71 39 h.1 M36 52 h.1 M50 52 h.1 M64 52 h.1 M43 65 h.1 M57 65 h.1 M50 78 h.1", width: 13}
      - {brush: "M50 32 Q50 18 44 12 M49 25 C40 18 36 30 28 26 C22 22 28 15 31 20", width: 2.6}
      - {icon: leaf, at: [65, 20, 24], turn: 15}
    Aphrodite:
      - {icon: surf, at: [50, 55, 100]}
      - {fill: "M49.5 12 Q56 12 59 17 Q69 12 74 23 Q84 23 84 34 Q92 40 86 48 L60 68 L66 76 H49.5 Z", mirror: true}
      - {cut: "M59 17 L52 66 M74 23 L55 66 M84 34 L58 66 M50 70 H59", mirror: true}
    Poseidon:
      - {icon: surf, at: [50, 52, 100]}
      - {fill: "M49.5 3 L57 20 L52.5 18 V44 C64 44 67 38 66 28 L61 30 L69 12 L76 30 L71 28 C73 44 66 50 55 51 L52.5 56 V95 H49.5 Z", mirror: true}
      - {icon: fish, at: [76, 62, 20], mirror: true}
    # Sky
    Harpy: [{icon: wing, at: [73, 33, 38], mirror: true}, {icon: bird-claw, at: [50, 62, 50]}]
    Centaur:
      - {fill: "M42 28 H56 L55 46 C60 50 58 60 54 64 C46 67 40 64 34 64 C22 68 16 58 21 50 C26 44 36 50 44 46 Z M43.5 20 a5.5 5.5 0 1 0 11 0 a5.5 5.5 0 1 0 -11 0 Z"}
      - {brush: "M53 59 L66 60 L65 72 M52 62 L54 74 L53 85 M25 60 L22 72 L25 83 M31 62 L31 73 L37 85 M54 30 H73 M44 31 L33 30 L48 27", width: 4.2}
      - {brush: "M68 12 Q82 30 68 48 M21 51 C12 48 14 60 9 65", width: 2.8}
      - {brush: "M68 12 L54 27 L68 48 M54 27 H86 l-4 -2 v4 l4 -2", width: 1}
    Pegasus: [{icon: wing, at: [72, 40, 46], turn: -8}, {icon: horse, at: [34, 54, 56]}, {icon: cloud, at: [52, 82, 46]}]
    Sphinx:
      - {icon: wing, at: [62, 34, 40]}
      - {fill: "M31 14 C42 12 46 22 45 32 L47 48 C56 54 72 56 74 70 L73 80 H46 Q46 75 53 75 L50 68 L39 64 V80 H25 Q25 75 31 75 L30 58 C25 50 27 42 32 37
          L31 33 L26 32 V28 L23 26 L26 21 Q26 16 31 14 Z M24 83 H76 V86 H24 Z"}
      - {cut: "M27 19 Q36 18 37 26 L38 42 M29 23 h2 M66 62 Q54 62 55 73", width: 1.2}
      - {brush: "M73 76 C88 76 76 60 84 56", width: 2.4}
    Atalanta: [{icon: apple, at: [50, 29, 36]}, {icon: apple, at: [69, 63, 36], mirror: true}]
    Orpheus:
      - {brush: "M54 76 C80 72 76 52 68 40 C62 30 64 18 72 16 C78 16 78 23 74 23", width: 5, mirror: true}
      - {brush: "M31 27 H69", width: 3}
      - {brush: "M42 27 V72 M47.3 27 V72 M52.7 27 V72 M58 27 V72", width: 1.1}
      - {fill: "M32 69 H68 Q66 82 54 84 L60 90 H40 L46 84 Q34 82 32 69 Z"}
    Hektor: [{icon: spear, at: [83, 50, 62], mirror: true}, {icon: tower, at: [50, 50, 64]}, {icon: hero, at: [49, 58, 26], hollow: true}]
    Perseus:
      - {fill: "M48 22 H66 L65 54 C70 64 80 66 88 70 Q90 76 84 76 H48 C44 68 50 62 50 54 Z M45 79 H86 V82 H45 Z"}
      - {cut: "M48 30 L66 38 M66 30 L48 38 M48 42 L66 50 M66 42 L48 50 M66 58 L56 76 M72 63 L70 76"}
      - {icon: wing, at: [31, 44, 46], flip: true}
    Muses: [{icon: star, at: [50, 10, 13], around: [0, 40, 80, 120, 160, 200, 240, 280, 320]}, {icon: quill-ink, at: [52, 48, 52]}]
    Nike:
      - {icon: wing, at: [72, 36, 40], mirror: true}
      - {fill: "M44 22 a6 6 0 1 0 12 0 a6 6 0 1 0 -12 0 Z M42 31 H58 L55 48 C58 62 62 76 68 86 Q50 94 32 86 C38 76 42 62 45 48 Z"}
      - {cut: "M44 48 H56 M48 52 L43 88 M52 52 L57 88", width: 1.1}
      - {icon: sprig, at: [76, 70, 28], turn: 40, mirror: true}
    Hermes:
      - {icon: wing, at: [68, 22, 28], turn: 22, mirror: true}
      - {brush: "M50 12 V94", width: 3.4}
      - {brush: "M50 12 h.1 M58 41 h.1 M42 41 h.1", width: 7.4}
      - {brush: "M58 41 C74 38 72 56 50 58 C34 60 36 71 50 73 C60 75 58 83 50 86", width: 3.2, mirror: true}
    Apollo: [{fill: "M50 2 L52.5 14 H47.5 Z", around: [0, 20, 40, 60, 80, 100, 120, 140, 160, 180, 200, 220, 240, 260, 280, 300, 320, 340]}, {icon: archer, at: [51, 50, 58]}]
    Hera:
      - {fill: "M50 50 L43.5 18 C42 2 58 2 56.5 18 Z", at: [50, 55, 96], around: [-100, -75, -50, -25, 0, 25, 50, 75, 100]}
      - {cut: "M50 14 v2", width: 6, at: [50, 55, 96], around: [-100, -75, -50, -25, 0, 25, 50, 75, 100]}
      - {hole: "M50 33 C66 33 64 56 64 70 H36 C36 56 34 33 50 33 Z"}
      - {fill: "M50 38 C57 38 56 46 54 52 C53 58 61 62 60 72 C59 84 41 84 40 72 C40 62 49 56 48 46 L41 44 Z"}
      - {brush: "M47 80 V90 h-4 M53 80 V90 h4", width: 1.6}
    Zeus: [{icon: wing, at: [76, 44, 38], turn: 12, mirror: true}, {icon: sky, at: [50, 52, 84]}]
    # Tyche
    Ambrosia:
      - {fill: "M49.5 46 H80 C76 60 62 64 54 66 V77 Q56 82 66 84 V87 H49.5 Z", mirror: true}
      - {brush: "M74 56 C86 58 94 50 90 42", mirror: true, width: 3}
      - {cut: "M26 51 H74"}
      - {icon: water-drop, at: [50, 26, 28]}
      - {icon: star, at: [71, 30, 15], mirror: true}
    Worlds Away:
      - {brush: "M17 36 A36 36 0 0 1 76 25", width: 4, around: [0, 180]}
      - {fill: "M85 37 L68 31 L82 18 Z", around: [0, 180]}
      - {icon: earth, at: [38, 38, 20]}
      - {icon: fire, at: [62, 38, 20]}
      - {icon: sea, at: [38, 63, 19]}
      - {icon: sky, at: [62, 63, 21]}
    Deception:
      - {fill: "M49.5 20 Q64 20 76 14 C84 50 72 88 49.5 88 Z", mirror: true}
      - {hole: "M55 44 Q62 33 71 41 Q63 47 55 44 Z M49.5 65 Q60 65 66 59 Q62 77 49.5 77 Z", mirror: true}
      - {cut: "M71 32 Q60 26 53 36 L54 55 L50 58", mirror: true, width: 1.3}
      - {brush: "M77 26 C92 32 80 46 89 56", mirror: true, width: 2.2}
    Theft: [{icon: hand, at: [50, 36, 54], turn: 180}, {fill: "M38 79 a12 12 0 1 0 24 0 a12 12 0 1 0 -24 0 Z"}, {icon: tyche, at: [50, 79, 16], hollow: true}, {icon: star, at: [74, 72, 13], mirror: true}]
    Zephyr:
      - {brush: "M16 40 H52 C68 40 68 18 54 18 C46 18 44 28 51 29 M9 52 H76 C92 52 92 32 79 32 C73 32 72 40 77 41 M20 64 H60 C76 64 76 86 62 86 C54 86 52 76 59 75", width: 4.4}
      - {icon: leaf, at: [33, 78, 15]}
      - {icon: leaf, at: [30, 26, 13], turn: 60}
    Oracle:
      - {fill: "M27 44 H73 C72 66 28 66 27 44 Z"}
      - {brush: "M50 58 V90 M64 54 C64 70 64 80 72 85 M50 74 H64 M70 42 a4.5 4.5 0 1 1 .1 0", width: 2.8, mirror: true}
      - {brush: "M50 38 C58 28 42 20 50 7 M40 38 C46 30 34 26 39 16 M60 38 C66 30 54 26 60 16", width: 2.6}
      - {cut: "M30 49 H70"}
    Chaos: [{fill: "M50 50 C36 34 48 12 74 13 C56 20 48 32 54 48 Z", around: [0, 51, 103, 154, 206, 257, 309]}, {icon: star, at: [46, 9, 8], around: [0, 51, 103, 154, 206, 257, 309]}]
    # Worlds
    Gaia:
      - {fill: "M62 24 a9 9 0 1 0 18 0 a9 9 0 1 0 -18 0 Z M-2 68 L18 42 L25 50 L42 22 L62 54 L73 43 L102 72 V102 H-2 Z"}
      - {hole: "M42 29 L50 42 L45 40 L42 46 L38 40 L35 41 Z"}
      - {cut: "M0 74 Q28 58 56 72 T100 72 M8 84 Q36 70 62 83 T100 84 M22 94 Q44 82 68 94", width: 2}
    Erebos:
      - {fill: "M50 10 C72 10 80 28 80 44 V102 H71 V44 C71 30 64 19 50 19 C36 19 29 30 29 44 V102 H20 V44 C20 28 28 10 50 10 Z M0 82 H100 V102 H0 Z"}
      - {cut: "M50 10 V20 M66 13 L61 23 M77 27 L68 32 M81 44 H70 M81 57 H70 M81 70 H70 M50 82 H100 M50 89 H100", mirror: true, width: 1.3}
      - {icon: small-fire, at: [50, 58, 40]}
      - {icon: fire, at: [89, 58, 13], mirror: true}
    Oceanus: [{icon: sea-serpent, at: [50, 36, 52]}, {icon: surf, at: [50, 36, 100]}, {fill: "M0 86 H100 V102 H0 Z"}, {cut: "M0 82 q6 -6 12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0 M0 91 q6 -6 12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0 t12.5 0"}]
    Ouranos: [{icon: moon-sun, at: [50, 36, 50]}, {icon: star, at: [83, 38, 13], mirror: true}, {icon: cloud, at: [76, 66, 46], mirror: true}, {icon: cloud, at: [50, 78, 60]}]

  greek_names: {
    Boar: ΚΑΠΡΟΣ, Giant: ΓΙΓΑΣ, Chimera: ΧΙΜΑΙΡΑ, Minotaur: ΜΙΝΩΤΑΥΡΟΣ, Cassandra: ΚΑΣΣΑΝΔΡΑ, Ajax: ΑΙΑΣ,
    Daphne: ΔΑΦΝΗ, Theseus: ΘΗΣΕΥΣ, Persephone: ΠΕΡΣΕΦΟΝΗ, Heracles: ΗΡΑΚΛΗΣ, Demeter: ΔΗΜΗΤΗΡ, Atlas: ΑΤΛΑΣ,
    Artemis: ΑΡΤΕΜΙΣ, Hades: ΑΙΔΗΣ, Fox: ΑΛΩΠΗΞ, Satyr: ΣΑΤΥΡΟΣ, Cerberus: ΚΕΡΒΕΡΟΣ, Medusa: ΜΕΔΟΥΣΑ, Circe: ΚΙΡΚΗ,
    Pandora: ΠΑΝΔΩΡΑ, Diomedes: ΔΙΟΜΗΔΗΣ, Achilles: ΑΧΙΛΛΕΥΣ, Nyx: ΝΥΞ, Hecate: ΕΚΑΤΗ, Helios: ΗΛΙΟΣ,
    Hephaestus: ΗΦΑΙΣΤΟΣ, Athena: ΑΘΗΝΑ, Ares: ΑΡΗΣ, Siren: ΣΕΙΡΗΝ, Hydra: ΥΔΡΑ, Cretan Bull: ΤΑΥΡΟΣ,
    Polyphemus: ΠΟΛΥΦΗΜΟΣ, Ariadne: ΑΡΙΑΔΝΗ, Aeneas: ΑΙΝΕΙΑΣ, Jason: ΙΑΣΩΝ, Odysseus: ΟΔΥΣΣΕΥΣ, Triton: ΤΡΙΤΩΝ,
    Hypnos: ΥΠΝΟΣ, Eros: ΕΡΩΣ, Dionysus: ΔΙΟΝΥΣΟΣ, Aphrodite: ΑΦΡΟΔΙΤΗ, Poseidon: ΠΟΣΕΙΔΩΝ, Harpy: ΑΡΠΥΙΑ,
    Centaur: ΚΕΝΤΑΥΡΟΣ, Pegasus: ΠΗΓΑΣΟΣ, Sphinx: ΣΦΙΓΞ, Atalanta: ΑΤΑΛΑΝΤΗ, Orpheus: ΟΡΦΕΥΣ, Hektor: ΕΚΤΩΡ,
    Perseus: ΠΕΡΣΕΥΣ, Muses: ΜΟΥΣΑΙ, Nike: ΝΙΚΗ, Hermes: ΕΡΜΗΣ, Apollo: ΑΠΟΛΛΩΝ, Hera: ΗΡΑ, Zeus: ΖΕΥΣ,
    Ambrosia: ΑΜΒΡΟΣΙΑ, Worlds Away: ΚΟΣΜΟΙ, Deception: ΑΠΑΤΗ, Theft: ΚΛΟΠΗ, Zephyr: ΖΕΦΥΡΟΣ, Oracle: ΧΡΗΣΜΟΣ,
    Chaos: ΧΑΟΣ, Gaia: ΓΑΙΑ, Erebos: ΕΡΕΒΟΣ, Oceanus: ΩΚΕΑΝΟΣ, Ouranos: ΟΥΡΑΝΟΣ}
