# Model-labelled, and written by the author of the phrasings in each questions.yaml, but not among them.
pixel-tactics:
  My archer came out this wave. Does she have to wait until next round to fire?: PT-7
  He only has a corpse left in front of his general, is that open season?: [PT-14, PT-8]
  are spells off limits while the truce is on: PT-3
  7 damage on a 6 life guy, can the cleric still fix him: PT-13
  can my front guy hit their back guy if the lane is otherwise empty: PT-8
  does taunt in the left lane cover the middle lane: PT-9
  can i scoot a hero over one spot: PT-12
  we wiped each others leaders out: PT-15
  after game one do i get my old leader back: PT-16
  is it 2 actions each or 2 total: PT-2
  does it cost me to pick up a card: PT-5
  may the leader attack while it is the rear's turn: PT-6
  can an order go past intercept: PT-17
  two bards, double the bonus?: PT-18
  do i throw the card out once ive done the purple bit: PT-11
  is there a restriction on where new heroes are put: PT-4
  if i use the attack ability do i still get a normal hit: PT-10
  how many cards are in my first hand: PT-1
  whose on death thing is resolved first: PT-19
  i logged the wrong slot: R-3
  do skeleton cards have to be cleaned up one by one: PT-14
  can a hero thats about to die take its swing: PT-13
  who kicks off round 4: PT-2
  can a gunner at the back shoot their leader: PT-9
  he went over there and now wants to hit me with the same dude: PT-7
panomachea:
  me and bob have the same total: PA-22
  three player deal: PA-1
  can i wait to see his card and then drink ambrosia: PA-3
  what's gaia good for: PA-4
  is three tyche in one trick too many: PA-6
  can i put the minotaur i captured with my earth god: PA-15
  am i punished for ending with specials in hand: PA-23
  do i take a random card with theft or pick: PA-9
  can my blown away fighter be used again: PA-10
  do you have to be first to use the oracle: PA-13
  who draws for who in chaos: PA-14
  does the trick winner go first next time: PA-2
  what does the winner of the hand actually keep: PA-16
  after a sea card wins is it oceanus: PA-5
  will ares prevent me changing the location: PA-8
  athena and zeus are both out but hera is highest: PA-17
  whats a helmet card worth: PA-23
  do hidden cards still use their powers: PA-11
  does nike wipe my world bonus: PA-21
  what if sudden death is also a draw: PA-22
  does my beast survive if i win: PA-15
  how much do two ambrosia give: PA-7
  ajax with 3 cards left: PA-18
  why did everyone get another card after hades: PA-19
  casandra took my deception is that right: PA-12
from-nothing:
  do spare workers roll over: FN-3
  can i shift my market to another square: FN-4
  can you raid a guy who never played a soldier: FN-7
  10 attack vs 10 health: FN-8
  whats my prize for beating his army: FN-9
  does the blaze hit every building around it: FN-10
  at what point do we get our income: FN-11
  both of us are on exactly 100: FN-12
  can i have five soldiers: FN-5
  am i forced to discard if i cant attack: FN-6
  soldier first and then a building, ok?: FN-2
  the worker deck ran dry: FN-13
  are my units public after ive defended: FN-14
  can plunder take me below zero: FN-17
  does a second workshop give a third build: FN-16
  where do i put workers ive used: FN-15
  are diagonal buildings touching: FN-1
  do i pay anything to put down a cannon: FN-5
  if my attack loses do all my guys die: FN-9
  can i make two cottages if ive got the workers: FN-4
tsf:
  would 42 cards be a legal deck: TSF-1
  how many of the same unit are allowed in a list: TSF-2
  do i lose mana i didnt use: TSF-10
  can a guy i just put down run to a field: TSF-12
  can i move past my own pikeman: TSF-13
  do i keep the centre if i walk off: TSF-14
  can artillery hit whats standing beside it: TSF-15
  does my wolf bite back when its attacked: TSF-17
  can slow spells be flipped on the enemy turn: TSF-18
  my target got killed before my attack landed: TSF-19
  can i target his commander with lightning: TSF-20
  do both enemy heroes need to die: TSF-21
  when does a stun wear off: TSF-22
  is the thing i fetched free: TSF-23
  do i have to trigger my reaction every time: TSF-24
  what if the shove would go off the edge: TSF-25
  if my effect is cancelled is the cost returned: TSF-26
  how many cards can i mulligan: TSF-8
  how close to my field must a new unit be: TSF-11
  does the armour go to the graveyard with the unit: TSF-16
  can i play more cards after ive attacked: TSF-9
  can i run two of the same leader: TSF-6
  side deck limit: TSF-4
  can a unique be in there twice: TSF-3
  can a unit walk and then shoot: TSF-12
