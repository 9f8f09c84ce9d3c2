# Rules questions as players ask them, and the ruling that should come first. Model-labelled.
# They were written apart from the search and its word lists, to measure it. Do not tune to them.
pixel-tactics:
  how many cards do we start with: PT-1
  how many things can I do on my go: PT-2
  who goes first next round: PT-2
  are we allowed to hit each other in round one: PT-3
  can I put a hero in the back row during the front wave: PT-4
  can I recruit on top of a dead body: [PT-4, PT-14]
  do I lose if I can't draw: PT-5
  can the same unit swing twice in one wave: [PT-6, PT-7]
  I just moved him, can he still attack: PT-7
  can a melee guy in the second row attack: PT-8
  does melee have to hit the same column: PT-8
  can archers hit the leader directly: PT-9
  does using an attack power count as attacking: PT-10
  does playing an order cost an action: PT-11
  where does an order card go afterwards: PT-11
  can I slide a hero to another row: PT-12
  is exactly equal damage enough to kill: PT-13
  can I heal someone who already has lethal damage: PT-13
  how do I get rid of a corpse: PT-14
  do corpses stop melee attacks: [PT-14, PT-8]
  when do I get a trophy: PT-15
  can I reuse my leader in game two: PT-16
  does the loser get extra cards next game: PT-16
  does intercept stop orders: PT-17
  do two attack buffs stack: PT-18
  which death trigger goes off first: PT-19
  oops can we take that back: R-3
  I want to give up: R-5
panomachea:
  how many cards each with four people: PA-1
  who leads the next round: PA-2
  can I put down two fighters at once: PA-3
  how big is the bonus for matching the world: PA-4
  does the world change after someone wins: PA-5
  is there a cap on luck cards per round: PA-6
  how much does ambrosia add: PA-7
  does ares stop me changing the world: PA-8
  do I get to look when I steal from a bank: PA-9
  can I replay the same fighter after the wind blows it back: PA-10
  when does a face down fighter get flipped: [PA-11, PA-26]
  what does cassandra do to my hidden card: PA-12
  who is allowed to play oracle: PA-13
  can I add ambrosia after chaos: PA-14
  does the beast have to match my fighter's suit: PA-15
  what happens to my beast if I win with it: PA-15
  does the winner keep their own fighter too: PA-16
  can a stolen victory be stolen again: PA-17
  when does ajax get his bonus: PA-18
  do we all draw when hades wins: PA-19
  which worlds boost helios: PA-20
  does nike cancel my own boost as well: PA-21
  we both have 14, now what: PA-22
  how much is an immortal worth at the end: PA-23
  can odysseus be captured: PA-24
  my card has an ability the app doesn't know: [PA-25, R-4, R-6]
from-nothing:
  how big is my city: FN-1
  do diagonals count as next to: FN-1
  can I build after placing a unit: FN-2
  how many cards do I draw each turn: FN-2
  can I play more than one worker card: FN-3
  can I put up two buildings in a turn: [FN-4, FN-16]
  can I relocate a building: FN-4
  what's the most soldiers I can have: FN-5
  do units cost workers: FN-5
  do I have to discard every turn: FN-6
  do I need an HQ to go to war: FN-7
  who wins if attack equals health: FN-8
  what do I get for winning a fight: FN-9
  what happens if my attack fails: FN-9
  does a burning building still pay: FN-10
  when do we collect income: FN-11
  we both passed 100, who wins: FN-12
  the draw pile is gone: FN-13
  does my unit flip back down after the battle: FN-14
  where do destroyed buildings go: FN-15
  can my gold go negative: FN-17
tsf:
  what's the minimum deck size: TSF-1
  can I run four of the same card: TSF-2
  how many of a unique can I have: TSF-3
  how big can the sideboard be: TSF-4
  can both my leaders be the same card: TSF-6
  can I mulligan: TSF-8
  what does the second player get: TSF-8
  can I summon after moving a unit: TSF-9
  how much mana does the middle give: TSF-10
  where am I allowed to put a new unit: TSF-11
  can a unit attack and then move: TSF-12
  can I walk through my own guys: TSF-13
  do I lose the field if I step off it: TSF-14
  how far does artillery shoot: TSF-15
  do units block line of sight: TSF-15
  what happens to equipment when the unit dies: TSF-16
  does a ranged unit hit back: TSF-17
  can I flip a slow effect on the other guy's turn: TSF-18
  which resolves first if we both play fast effects: TSF-19
  can I bolt their leader: TSF-20
  how do you win: TSF-21
  how long does stun last: TSF-22
  do I still pay for a card I fetched: TSF-23
  can I use a free ability twice in a turn: TSF-24
  what if a shoved unit bumps into another: TSF-25
  do I get my resources back if my move is cancelled: TSF-26
