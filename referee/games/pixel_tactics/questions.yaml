# How players ask about each ruling. docs/questions.md explains the keys.
words:
  hero: unit, guy, dude, character, creature, minion, troop, soldier, fighter, man, men, monster, ally, piece, warrior
  leader: general, commander, king, boss, captain, chief, champion, avatar, main guy, main character
  recruit: summon, deploy, hire, enlist, place, spawn, bring in, brought in, bring out, put out, drop, put down, came
    in, comes in, come into play, enter play, play a hero, play a guy, play a unit, played a hero
  move: restructure, reposition, relocate, shift, slide, rearrange, walk, retreat, movement, scoot, reorganize, advance
  corpse: body, bodies, dead body, dead hero, dead guy, dead unit, dead card, dead dude, dead character, carcass,
    cadaver, tombstone, grave, fallen hero, remains of, flipped card, face down card
  clear: remove, clean, clean up, get rid of, bury, sweep, removal, haul, drag
  revive: resurrect, raise, reanimate, rez, res, bring back, brought back, back to life, resurrection
  slot: space, spot, square, position, cell, tile
  empty: vacant, unoccupied, open, free slot, free space
  row: rank, line, tier
  column: lane, file
  vanguard: front row, front line, frontline, first row, front rank
  flank: middle row, second row, mid row, centre row, center row
  rear: back row, back line, backline, last row, third row, back rank
  wave: phase
  order: spell, instant, sorcery, purple, event card, one shot, command
  sequence: what order, which order, in order, turn order, order of, resolution order
  ranged: shoot, shot, archer, bow, arrow, snipe, sniper, range, missile, projectile, distance, long range, fire at,
    fire over, shooter, gun
  melee: sword, close combat, hand to hand, close range, normal attack, regular attack, basic attack, non ranged
  intercept: taunt, interceptor, interception, provoke
  lethal: mortally, mortal, fatal, fatally, dying, doomed, deadly, overkill, zero health, 0 health, 0 hp, zero hp, no
    health, out of health, out of hp
  attackpower: attack power, attack ability, attack colon, activated ability, special attack, attack skill, attack
    effect, attack text
  passive: lasting, ongoing, continuous, static, aura, constant, always on
  ceasefire: cease fire, truce, peace, armistice, grace period
  roundone: first round, round 1, round one, opening round, 1st round, first turn, turn one, turn 1, opening turn
  trophy: victory point, prize
  match: series, best of
  nextgame: next game, second game, game two, game 2, third game, game three, game 3, between games, new game, rematch,
    following game, later game, previous game, last game
  defeat: instakill, insta kill, instant kill, destroy, execute, assassinate
  armor: armour, damage reduction
  toss: coin, coin flip, flip a coin, dice, roll
  forerunner: directly in front
  supporter: directly behind
  strength: attack value, attack stat
  fresh: just recruited, newly, just played, just placed, just summoned, just put, summoning sickness, summoning sick,
    freshly, haste, just deployed
  deck: library
cards:
  PT-9: ranged, intercept
  PT-10: attack_power
  PT-13: defeat
  PT-14: revive, clear
  PT-18: grant, armor, extra_actions
  PT-19: on_attack, on_attacked, on_death
  PT-11: order
asked:
  PT-1: >-
    How do we set up? How many cards do I start with? What is the starting hand size? How do I choose my leader? Who
    goes first at the start of the game? Do we flip a coin to see who starts? Do we share a deck or have one each? Where
    does the leader go? Can any card be my leader? Do we reveal leaders at the same time? Can I mulligan my opening
    hand? Does the leader come from my five cards? How many cards do we draw to begin? Who picks a leader first? How is
    the starting player decided? Are both decks the same? How many are left in hand after picking a leader? How does the
    game begin? What do we do before the first round? Which slot is the leader placed in? Do I see my hand before
    choosing a leader? Is the leader picked in secret? Can we both pick the same leader? Who takes the very first turn?
    Does each of us need a deck? Is the leader random? How many cards are dealt? Is the first player chosen before or
    after the leaders? How do I record who won the toss? Starting hand? Leader selection? What do I do with the other
    four cards? Where on the grid does my commander stand? How do we decide who begins? Do we mix the red and blue
    decks? How do I get a leader? Can I redraw a bad starting hand? Game setup? Where do I put my leader? How many cards
    in the opening hand? Can I pick my leader after seeing his?
  PT-2: >-
    How many actions do I get? What is the order of the waves? How does a round work? Can I pass? Do I have to use both
    actions? Whose turn is next? Who goes first in the next round? Does the first player alternate? When does the first
    player marker switch? What is a wave? Which wave comes after the Vanguard? Can I do the same action twice? Do we
    alternate actions or take both together? Can I save an action for later? How many waves are in a round? What can I
    do on my turn? Can I skip my turn? What is the turn structure? Which row goes first? Can I take a third action? What
    comes after the Rear wave? How many things can I do per wave? Do I act first in every wave? Who has the initiative?
    Can I end my turn early with one action unused? How many moves may I make in a turn? How many actions per turn? I
    have nothing useful to do, must I act? May I take only one action? Do unused actions carry over? Is it front row,
    then middle, then back? He went first last round, is it me now? Do we swap who starts each wave or each round? When
    is a round over? What are my options for an action? Does each player act in each wave? What is the sequence of play?
    Who starts round two or three? Can I draw, recruit and attack in a single turn? Why is it still my turn after my
    last action? Do free actions count toward my two? Actions per wave? Wave order? Can I pass without doing anything?
    What happens after we have both taken our actions? Do I go twice in a row? Who acts first in the Flank wave? When do
    we move on to the next row? How many turns do I get in a round? Can I give up my second action? Does the same player
    always go first? Do I take both actions before my opponent takes any? What is the difference between a wave and a
    round? How many moves do I get per turn? Who goes first in round 2? What if I dont want to do anything? Can I
    recruit draw and attack all in one turn? Do you take turns going first? Do I lose my turn if I've got nothing worth
    doing? Does the turn order flip?
  PT-3: >-
    What is the ceasefire? Can I attack in round one? When can we start attacking? Are orders banned in the opening
    round? How long does the truce last? What am I allowed to do during round 1? Can I use an attack power during the
    ceasefire? Can my leader attack on the first turn? Why can't I attack yet? Can I recruit or move during the
    ceasefire? Can I cast a spell on turn one? Can I hit him right at the start of the game? When does the fighting
    begin? Is there no combat at the beginning? How early can I deal damage? Can I rush the leader in the very first
    wave? My friend attacked me in the first round, is that cheating? Is round one peaceful? From which round is
    attacking allowed? Does the ceasefire cover all three waves? Do orders count as breaking the ceasefire? Can a healer
    use its power in round 1? Is anything forbidden at the start? Can I shoot in the opening round? We only just
    started, can I already attack? Is the first round only for building up? When is the earliest that I can play an
    order? Can I attack in round two? Is damage allowed in the first round? Can we hurt each other yet? No attacks in
    round one? When does the peace end? First turn attack? Does the no-attack rule apply to spells and powers? Can the
    second player attack in round 1? Is the ceasefire only the first wave? Can I use my abilities in the first round? My
    buddy says he can hit me round 1, true? Is there anything I cant do at the very beginning? Are we allowed to hurt
    each other in the first go round?
  PT-4: >-
    How do I recruit a hero? Where can I place a hero? Can I put a hero in any row? Can I recruit to the Rear during the
    Vanguard wave? Does recruiting cost an action? Can I recruit on top of a corpse? Can I play a hero into an occupied
    slot? What if the row is full? Can I recruit two heroes in one wave? Which row can I summon into? How do I get a
    card from my hand onto the board? Can I replace a hero with a new one from my hand? Can I deploy in a different row
    from the current wave? Is there a cost to play a hero? Can I put a new hero where a body lies? Can two heroes share
    a space? Can I play a card to the back row now? It is the Flank wave, where may my new hero go? Must a new hero go
    in the active row? Can I put a guy behind my leader during the front wave? Can I stack one hero on another? Do I
    have to clear the body before I place someone there? How do I bring in reinforcements? Can I play heroes beside my
    leader? How many heroes can I have on the field? Can I put a hero wherever I want? Which spots can I fill this wave?
    Can I recruit onto the opponent's side? How do I play a character? Recruiting rules? Can I play a card into any open
    space? Is recruiting limited to this wave's row? There is a dead hero in the slot that I want, can I play there? Can
    I recruit directly to the back? Can I play a hero over a living one? Where do new heroes enter? Do I pay anything to
    recruit? It is the Rear wave, can I put a hero up front? Can I put a guy in the back while its the front rows turn?
    Is a corpse an empty space for recruiting? Do I put new guys in the row of the wave we're in?
  PT-5: >-
    How do I draw cards? Does drawing cost an action? Do I draw automatically each turn? What if my deck is empty? Do I
    lose if I cannot draw? Do I reshuffle my discards? Is there decking out? Can I draw twice? Is there a hand limit? I
    have no cards left to draw? Can I be milled? When do I get more cards? Is there fatigue? Do I get a free card every
    round? How do I refill my hand? I drew the last card of my deck? My draw pile is gone, is the game over? Is there a
    draw phase? Do I draw at the start of a round? Can I spend both actions on drawing? Does the discard pile become a
    new deck? Is drawing free? Do I take damage or die from an empty deck? How many cards do I draw for an action? What
    is the most cards that I can hold? Can I still play with no deck? Empty deck? I cannot draw any more, did I lose? Do
    we draw every wave? Must I use an action to get a card? Do discards get shuffled back when the deck ends? What if I
    deck myself? Can I draw two cards in one turn? Do I draw back up to five? Do I get to draw for free at the start of
    my turn? No cards in my library, am I dead? Card draw rules? My whole deck is in my hand or dead, now what?
  PT-6: >-
    Who can attack in this wave? Can a hero attack twice? Can the same hero attack with both actions? When can my leader
    attack? Can a Rear hero attack in the Vanguard wave? Which heroes may attack now? Can my leader attack? How many
    times can a unit attack in a wave? Can I attack with a hero from another row? Can two different heroes attack in one
    wave? In which wave does the leader fight? Does the attacker have to be in the current row? Can a corpse attack? Can
    it attack again? Can my front row hit during the Flank wave? Can the leader swing twice? Is it one attack per hero?
    When does my back row get to attack? It is the Vanguard wave, can my archer in the Rear shoot? Can heroes outside
    the active row fight? Can one guy hit two times in a turn? Is the leader allowed to fight like a hero? Can I double
    attack with my best unit? Does the leader count as part of the Flank row? Can everyone on my side attack? Which row
    is allowed to attack? Does attacking cost an action? Can a hero attack in every wave? He attacked already, can he go
    again? How often may a hero attack? Can my leader deal damage himself? Can the Flank attack in the Rear wave? Only
    the current row attacks? Does my leader get to hit things? Can I spend both actions attacking with one hero? When is
    it my leader's turn to act? Can I attack two times with different heroes? May a back row hero fight during the front
    wave? Can a dead hero attack? Can the same card attack more than once a round? Can I use the same guy to attack with
    both my actions? Can my leader attak in the vangard wave? Can I attack with my flank guys during vanguard? Does the
    leader get an attack? Is the rear allowed to attack while its the flanks go? Tapped hero can attack again?
  PT-7: >-
    Can a hero attack in the wave it was recruited? Is there summoning sickness? Can I move and then attack with the
    same hero? Can I attack and then move it away? Can a hero that I just played attack? Can I move a hero I just
    recruited? Can I move the same hero twice in a wave? Can one hero do two things in a wave? Does a new hero have to
    wait before it fights? Can I recruit and attack in the same turn? Can I hit and run? I moved him this wave, can he
    still attack? Can a fresh hero use its attack power immediately? How soon can a hero act after being placed? Can I
    restructure after attacking? Can I summon and swing straight away? I put him down with my first action, can he
    attack with my second? Can a hero attack the turn it comes into play? Can I move a hero forward and hit with it? He
    has attacked, can I pull him back to safety? Can I recruit a hero and then shift it to another row? Does moving a
    hero stop it from attacking? Can a unit both move and fight? Is a hero exhausted after it acts? When can a newly
    recruited hero first attack? Can a hero who was repositioned still shoot? After attacking can that hero be moved? Is
    each hero limited to one thing per wave? Can I play a guy and use him right away? A hero has just entered play, can
    it act this wave? Move then attack? Attack then move? Recruit then attack? Play a hero and immediately swing with
    it? Do heroes have haste? Can I reposition a hero that came out this turn? It already did something this wave, can
    it do something else? Can my new archer shoot on the turn I place her? Why can't the hero that I moved attack? Can I
    step up and strike? I just dropped my knight, can he swing now or does he have to wait? Can I reposition a hero who
    already attacked? Hero enters play - can it do anything else that wave?
  PT-8: >-
    How does melee work? Who can I hit with a melee attack? Can I melee from behind my own hero? Can I attack a
    different column? Do I have to attack straight ahead? Can I attack diagonally? Can I melee the leader if a hero is
    in front of it? Can a Rear hero melee if nobody is in front? What does in melee mean? Can I reach the back row with
    a sword? Does my own hero block my attack? Which enemies can I target with a normal attack? Can I attack the leader
    directly? Is the leader exposed when the slot in front is empty? Can my leader attack with someone standing in front
    of him? Must I kill the front hero first? Can I hit the one behind his front guy? How much damage does an attack
    deal? Can I attack across lanes? How do I protect my leader from melee? Who can my swordsman reach? Must I hit the
    hero opposite mine? Can my left hero attack their right column? My hero is behind a teammate, can it attack? Can a
    hero with no ranged attack hit from the second row? Nobody stands in front of his leader, can I hit it? Can I skip
    the front line and hit someone behind? Is the back hero open if the column ahead is empty? Who counts as being at
    the front? Can a melee hero attack any column? Does my attacker need a clear path? Can I attack through my own
    units? What are the legal targets for melee? Can a ranged hero choose to attack in melee? Melee targets? Which enemy
    do I have to hit first? Two enemies are in one column, which can I hit? Can a Flank hero melee past my Vanguard
    hero? Is my leader safe from swords behind a hero? Must attacker and target be in the same column? Can a hero in the
    back attack without Ranged? Can I go around the blocker? The front slot is empty, can I hit the middle one? What is
    in melee range? Can I attack someone who has a guy in front of them? Can my dude in the back hit anything without a
    bow? Do I have to attack the guy directly opposite? Can melee guys hit the middle row? So my opponent has two guys
    lined up in the left lane, which one do I have to hit? Do I need to finish off the guy in front before hitting the
    one at the back?
  PT-9: >-
    How do ranged attacks work? What does Intercept do? Can an archer hit anyone? Can I shoot the leader? Can I shoot
    past a blocker? Can I shoot from behind my own hero? Does Intercept protect the other columns? Does Intercept cover
    the units behind it? Can ranged hit the back row? What stops a ranged attack? Can I target the interceptor itself?
    Do I need line of sight? Does an interceptor in the Rear protect those in front? Can I snipe through the front line?
    How do I protect my leader from arrows? Does my own Intercept block my shots? Can a ranged hero pick any target? Can
    I fire over their heroes? Can my archer pick off the healer at the back? Can a ranged unit in the Rear hit the enemy
    Rear? He has a hero with Intercept in front of his leader, can I shoot the leader? Can I shoot around an
    interceptor? Do ordinary heroes block arrows? Does Intercept affect melee? Does Intercept guard the whole row? Can
    ranged attack any column? Does a ranged hero need to be in front? Is there a limit to range? Can I attack over the
    top of other units? What does the Ranged keyword give me? Intercept? Ranged targets? Can a bowman shoot anybody on
    the board? What can stop me from sniping the leader? Does a ranged attack ignore blockers? Is the hero behind an
    interceptor safe from shots? Can I shoot with a friend standing in front of me? If the interceptor is in the Flank,
    can I shoot the Vanguard? Can arrows go over an intercepting hero? Who can my ranged hero not hit? My archer is
    behind my knight, can she still fire? Does intercpet work against melee? Whats stopping me from just sniping the
    leader every turn?
  PT-10: >-
    What is an attack power? How do I use an ability that says Attack? Can I use an attack power and attack too? Does an
    attack power count as an attack? Does an attack power trigger abilities that say when attacked? Can I use the power
    of a different row? Does using a hero's ability take an action? Does the ability replace my normal attack? Can I use
    the attack power twice? Which of the card's powers can I activate? Is the special used instead of attacking? Does an
    attack power cause retaliation? How do I activate a hero's power? What does it mean when the text starts with
    Attack? Do I also deal my normal damage when I use the power? Can my healer heal and attack in the same wave? Is
    using a power the same as attacking? Does a power that deals damage set off on-hit or counter abilities? Can my
    Vanguard hero use its Rear power? Are attack powers optional? Does the power use up the hero's attack? When can I
    use a hero's activated ability? Can I use an ability and still swing? Attack power or normal attack, or both? Can my
    mage use his Attack spell and also hit? Is an Attack: ability an action? Does using my special count as my attack
    for the wave? Do enemy when-attacked effects fire against a power? Can I use the ability of the row that I am not
    in? How often can I use an attack power? Is an ability that does damage an attack? Does using the heal ability count
    as my attack? What does the ability with Attack in front mean? Can the wizard cast his attack spell and hit someone
    in one wave?
  PT-11: >-
    How do orders work? When can I play an order? Does an order cost an action? Where does an order go after I use it?
    Can I play an order in any wave? Is the card discarded after the order? Can I play two orders in a turn? What is the
    purple text? Can I use the order of a hero that is on the board? Can I play an order on my opponent's turn? Do I
    keep the card after casting it as a spell? Are orders free? Can I use a card as an order and then recruit it? Do
    orders depend on the row? How do I cast a spell? Can I use a card for its one-time effect instead of recruiting it?
    Is an order played from the hand? Does an order stay in play? Do I need a hero in the row to give an order? Are
    orders restricted to a certain wave? How many orders can I play? Can I get an order back after playing it? Is it an
    action to play an order? What is the bottom section of the card for? Can I play an order in the Flank or Rear wave?
    Order timing? What happens to the card after I use its order? Can I give an order in the Vanguard wave? Does playing
    an order use one of my two actions? Can I play any card as an order? Are orders one use only? Does the order card
    become a hero or a corpse? Can I use orders whenever I like? After I use a card as an order do I get it back? Can I
    play two spells back to back? Can I cast an order in the rear wave? Does it matter which row is active when I play
    an order?
  PT-12: >-
    How do I move a hero? What is restructure? Can the leader change position? Can I swap two heroes? Can I move a hero
    to another row? How far can a hero move? Can I move a corpse? Does moving cost an action? Can I move a hero that is
    not in the current wave? Is the leader stuck in the centre? Must I move to an adjacent slot? Can I pull my leader
    back to the Rear? Can two units switch places? Can I move into an occupied space? Can I rearrange my formation? Is
    the leader allowed to be repositioned? Can my leader step aside? Can I hide my leader in a corner? Can I trade
    places between my leader and a hero? Can a hero go from the Vanguard straight to the Rear? Can I shuffle my guys
    around? Can heroes move sideways or diagonally? Where can a hero move to? Can I push a body to another slot? Can I
    move a hero in any wave? Can I move an enemy hero? Does the leader have to stay in the middle all game? Can I change
    a hero's position after it is placed? Moving heroes? Can the leader be restructured? Can my leader run away? Can the
    leader leave the centre? Can a hero jump to any free spot? Can I move a hero past another? Can I drag a corpse
    elsewhere? Is moving limited to one space? Can I move my hero from the back to the front? How do I get my wounded
    hero out of the front row? Can I slide my king out of danger? Can I move from the front all the way to the back? Am
    I stuck with my leader in the middle the entire game? Is walking a hero to the next square an action?
  PT-13: >-
    When does a hero die? Does a hero die immediately? Does damage equal to health kill? Must damage exceed health? Can
    a mortally wounded hero still attack? Can I heal a hero that has lethal damage? Does a hero with lethal damage keep
    blocking? When are casualties checked? What does mortally wounded mean? What does defeat mean? I killed the front
    hero, can I hit the one behind it in the same wave? Can he hit back before he dies? How much damage kills a hero?
    When do I flip a killed hero over? Can I save a hero at zero health? Does damage stay between rounds? Is exact
    damage enough? Does it die now or at the end of the wave? Can my leader be healed after taking lethal damage? Can a
    hero I just killed still act? Is a defeated hero dead at once? My hero has 4 health and took 4 damage, is it dead?
    Is a hero removed the moment it runs out of life? He took enough damage to die, does he still get his turn? Can a
    dying hero strike back? Does a dying unit still protect the one behind it? Does a dying hero still intercept? Is it
    too late to heal once damage reaches health? At what point do heroes become corpses? Does it need more damage than
    its life, or the same? Can a hero survive lethal damage? Do wounds carry over to the next wave? Why is the hero that
    I killed still standing there? What is the difference between defeat and lethal damage? Can a dying hero use its
    power or be moved? When is death resolved? Lethal damage? When do casualties happen? Damage exactly equals life?
    Does the dead hero get one last attack? Can I heal him before the wave ends to keep him alive? I dealt enough to
    kill the blocker, can my second attack go past it? Do heroes die right away or later? Is a hero at 0 still in the
    way? He is as good as dead, can he still do things? Do I remove a hero as soon as it is killed? Can healing cancel a
    killing blow? Is 3 damage enough for 3 health? Is a guy with 5 damage and 5 life dead? His guy has lethal on him
    already, can I hit the next one in the column? Can the cleric save somebody who has taken too much damage? When do
    the dead get flipped? If my Knight takes exactly his life in damage is he toast? Can healing undo a killing blow?
  PT-14: >-
    What is a corpse? How do I clear a corpse? Do corpses block attacks? Does a body protect the hero behind it? How
    many corpses can I clear with one action? Can I clear a corpse in any row? Can I attack through a corpse? Do dead
    heroes stay on the board? Can a corpse be revived? Does removing a body cost an action? Where do dead heroes go? Do
    corpses go away by themselves? Can I clear my opponent's corpses? Does a corpse take up the slot? What do I do with
    a hero after it has died? Can I melee past a dead hero? Can I bring a dead hero back? How do I free up the space
    where a hero died? How do I get dead guys off my board? Does a corpse count as a blocker? Can I attack when my own
    corpse is in front of me? A corpse lies in front of the leader, is the leader exposed? Can I clear all the bodies at
    once? Must the corpse be in the current wave's row to clear it? Is clearing free? Are killed heroes discarded or
    left there? Does a corpse still intercept? My grid is clogged with the dead? Why are the cards flipped face down?
    Can a corpse be attacked or healed? Where does a cleared corpse go? Clearing corpses? Do bodies shield anyone? Can I
    hit the guy behind a corpse? Do I have to remove corpses? How do I reuse the slot of a dead hero? Is it one corpse
    per action? When can I clear a body? Do dead heroes get in the way of melee? What happens to a hero's card when it
    dies? Are corpses cleared automatically at the end of the round? Theres a dead body in front of his leader, can I
    reach the leader? How do I get rid of the skeletons clogging my grid? My guy got killed, is his space free now? Does
    dead meat shield?
  PT-15: >-
    How do I win a game? When does the game end? What if my leader dies? What if the two leaders are killed in the same
    wave? Is it a tie if we kill each other's leader? Who gets the trophy? How do I earn a trophy? Does the game end at
    once when the leader is killed? Do both leader cards count as two trophies? What is the goal? Can a game end in a
    draw? Who wins on a double knockout? I killed his leader, do I win? Do I have to kill all the heroes to win? Do we
    finish the wave when a leader falls? How do I lose? What is the object of the game? What ends a game? Both leaders
    have lethal damage, who wins? Both leaders fell together? His leader died first but mine died in the same wave? What
    do I get for killing the leader? What is a trophy? Is the game over when my leader goes down? How many trophies does
    a win give? Who gets a trophy in a tie? Do I lose if all my heroes are dead? What is the victory condition? Win
    condition? Double KO? My leader has been killed, is that it? Both leaders are dead at the end of the wave? How do
    you win? What if we kill each other at the same time? Do we each get a trophy? When do I take his leader card? What
    happens when a leader is out of health? Both generals went down together? Whats the point of the game? Simultaneous
    leader kill? What do we do with the leader cards when a game finishes?
  PT-16: >-
    How many games are in a match? How many trophies do I need to win? Is it best of three? Who starts the next game?
    Can I use the same leader again? Does the loser draw extra cards? What happens between games? Does my old leader go
    back in the deck? Who starts after a tied game? What if we both reach two trophies? Can we play a single game? Do I
    get a bonus for being behind? How many cards do I draw in the second game? Can we play best of five? How do I win
    the whole match? Do I pick a new leader for game two? Is there a catch-up rule for the player who lost? What if the
    match is tied? Does the winner or the loser go first? How many wins take the match? How many games do we play? I
    lost the first game, do I get anything? Can a leader be reused in a later game? Do we reset and reshuffle for the
    next game? Who goes first in game two? The last game was a tie, who starts now? We are level on trophies at the end?
    How long is a match? Do I start with more cards after losing? What happens to leaders that were used? Can we play
    just one quick game? Why does my opponent draw six cards? Match length? First to how many trophies? What does the
    loser of a game get? Extra cards for the player behind? Does the winner start the next one? Can I lead with the same
    card twice in a match? It is one game each, what now? We both got our second trophy together? What carries over from
    one game to the next? How do we set up the second game? What do I get for losing game one? First to how many wins?
    Can I reuse last game's leader? We tied game 1, who begins? How does the loser catch up in the next game? How many
    points do we play to?
  PT-17: >-
    Does Intercept stop an order? Can an order hit any unit? Can a spell target the back row behind blockers? Does armor
    reduce damage from orders or abilities? Can a defeat effect kill a leader? Can I use an order with no target? Does
    Intercept block an attack power? Can an ability reach a unit behind another? Can orders target the leader? Do
    effects ignore columns? Who can I target with an ability? Does an effect that says hero affect a leader? Is the
    leader immune to instant kills? What if there is no valid target? Do abilities need line of sight? Can an order
    damage someone who is protected? Does a leader count as a hero? Can a damage spell hit a hero behind an interceptor?
    Do orders have to follow the melee or ranged rules? Can a power hit any hero on the board? Does armor work against
    an order? Can I use a defeat order on his leader to win? Can a leader be defeated by an ability? Can I cast an order
    that would do nothing? Does being behind someone protect from abilities? Can I heal or hit any unit with a power? Is
    ability damage reduced or blocked? Does a free attack from an ability use an action? Can I pick the same target
    twice? Does a free attack count as the hero's attack for the wave? Does a defeat card work on the enemy leader? Can
    an instant kill take out a general? Does an order ignore Intercept? Does ability damage go through armor? Can I zap
    the hero in the back with an order even though it is covered? May I play an order when it has nothing to hit? Can
    spells be blocked? What can a power target? Do blockers matter for orders? Are leaders affected by orders? Can
    fireball hit someone standing behind an interceptor? Can the assassin instakill my leader? Does armour help against
    spells? Does a defeat card work on the enemy general? Does a wall with intercept stop my lightning bolt order?
  PT-18: >-
    Do bonuses stack? Do two passive abilities add up? How long does a buff last? Does a passive still work when the
    hero is mortally wounded? Does an ability end when the hero dies? Does a hero keep its ability when it moves to
    another row? Can attack go below zero? Can health be reduced to nothing by a debuff? When do I get an extra action
    from an ability? Does a revived hero come back with full health? Can a revived hero attack at once? Are passives
    always on? Does a passive work outside its wave? Does a corpse keep its ability? Do I lose the bonus when the
    supporter dies? Which ability is active in which row? Does a revived hero keep its damage? Can strength be negative?
    Does armor stack? Two heroes each give +1 attack, do I get both? Do the same buffs add together? My hero moved out
    of the row, does its old power still apply? When does a passive ability stop? Is a dying hero's aura still on? What
    if a debuff takes attack under zero? I recruited a hero that gives an extra action, do I get it this turn? How much
    damage does a resurrected hero have? Can a hero act after being brought back to life? Do I need to activate a
    passive? Does a hero get all three row abilities? Is damage doubled before or after bonuses and armor? How long does
    an effect until the end of the wave hold? Stacking buffs? I revived a hero, can it fight straight off? Does a
    revived hero start fresh? Do two auras both count? Does the buff go away when its source is killed? Does my hero's
    power change when it changes row? Can a hero have negative attack? When do bonus actions start? Does a doomed hero
    still give its bonus? Is a passive ability active in the other waves? Can lowering health kill a hero? If I have two
    guys giving +1 attack is that +2? When I resurrect someone are they at full life? Does his passive switch off as
    soon as I deal lethal? Does a hero in the middle keep its front row power after moving? Do damage reduction effects
    from two sources both apply? Can I get a fallen hero back and fight with it straight off?
  PT-19: >-
    In what order do abilities trigger? Whose ability happens first, the attacker's or the defender's? What if two
    abilities trigger at the same time? When do death abilities happen? Can a death effect kill another hero? Is there a
    chain reaction when heroes die? Who resolves first when several heroes die together? Does the counter damage come
    before or after the attack? Are leaders checked before or after death triggers? How do simultaneous effects resolve?
    Is there a stack? When does a when-attacked ability resolve? Which trigger has priority? Can a dying hero's
    explosion finish off a leader? Which goes first, my on-attack effect or his when-hit effect? Several heroes died at
    once, whose effect is first? Do on-death effects happen at the end of the wave? A death trigger dealt lethal damage
    to another hero, does it die now? What is the timing of triggered abilities? Who decides the order of triggers? Can
    deaths cascade? Does damage come before the abilities? When do end of wave abilities happen? Do effects that go off
    together have an order? Trigger order? Attacker's effect or defender's effect first? Both of us have death
    abilities, who resolves first? Can one death set off more deaths? When is an ability that says when this dies
    carried out? Is the leader's death checked after the heroes' effects? Two things trigger together? Both our guys
    have on-death effects, which goes first? Thorns damage or my on-hit effect, which first? Which happens first when
    both have a reaction to the hit?
  PT-20: >-
    What if I have no card left to be a leader? We ran out of leaders? What if there is nobody to lead the next game?
    Every card has been used as a leader, who wins? What if I cannot choose a leader for a new game? My deck has no
    leaders left? Not enough cards to start another game? All my cards have been leaders already? The match is not
    decided and we have no more leaders to use? I have no one left to pick as leader? What if the deck is too small to
    supply a new leader? No cards remain to become a leader? The deck has run out of possible leaders in the middle of a
    match? Who wins the match if someone cannot field a leader? I have nobody left to use as a leader?
