# How players ask about each ruling. docs/questions.md explains the keys.
words:
  unit: creature, minion, guy, dude, troop, soldier, monster, piece, character, figure, man, fighter
  leader: hero, commander, general, king, champion, boss, captain, warlord
  resource: mana, energy, gold, money, income, coin, currency, crystal, supply
  field: resource field, node, control point, capture point, objective, resource point, resource hex, resource tile,
    zone, flag, resource spot, coloured hex, colored hex, point, territory
  hex: space, tile, square, cell, spot, hexagon
  board: map, battlefield, grid, arena
  deploy: summon, spawn, place, recruit, drop, bring in, bring out, put out, play a unit, played a unit
  move: walk, run, step, travel, movement, march, go through, pass through
  capture: claim, take over, seize, conquer, take control, cap a, flip a field, recapture, retake
  control: own, hold, ownership, held
  effect: spell, trap, enchantment, effect card, trick
  fast: instant, quick, interrupt
  slow: sorcery
  permanent: ongoing, continuous
  activate: cast, turn up, flip, spring
  strike: reaction strike, counterattack, counter attack, hit back, strike back, fight back, retaliate, retaliation,
    attack back, swing back, riposte, counterstrike, counter strike, shoot back, return fire, punch back, struck back,
    fire back, damage back
  respond: response, answer, react to, counterspell, interrupt, in response
  chain: the stack, lifo, effect chain
  reaction: triggered ability, react
  ranged: archer, bow, shoot, shot, shooter, crossbow, arrow, fire at
  range: reach, distance, how far
  artillery: siege, catapult, cannon
  adjacent: point blank, up close, close range, in its face
  side: side deck, sidedeck, sideboard, side board, extra deck, reserve
  main: main deck, maindeck
  mainphase: main phase, main 1, main 2, main i, main ii, second main, first main
  unique: legendary, singleton, one of a kind, legend
  keyword: tag, marked, labelled, labeled
  redraw: mulligan, mull, new hand, bad hand, swap cards
  token: the coin, resource token
  graveyard: discard pile, grave, yard, cemetery
  attach: equip, equipment, gear, aura, attachment, weapon, item
  status: condition, debuff, ailment, status effect
  poison: poisoned, venom, toxic
  burn: burning, on fire, ablaze
  stun: stunned, frozen, freeze, paralyzed, paralysed, dazed
  root: rooted, snared, entangled, immobilized, immobilised, pinned
  shield: shielded, divine shield, barrier, bubble
  fly: flying, flyer, flier, flight, airborne
  swift: haste, charge, rush
  regenerate: regen, regeneration
  fetch: tutor, search, retrieve, pull
  push: knockback, knock back, shove, knocked back, displace, bump
  cleanup: clean up, end step, end phase, upkeep
  fresh: just played, just deployed, just summoned, newly, summoning sickness, summoning sick, just placed, freshly,
    came in, comes in, comes into play, arrives
  sequence: what order, which order, turn order, order of, in order
  fizzle: whiff, wasted, miss
  refund: money back, resources back, mana back, reimbursed, cost back
  sight: line of sight, los
  ally: friendly, friend, own unit, teammate, allied, own guys
  deck: library
cards:
  TSF-22: poisoned, burning, stunned, rooted, shielded, enraged, flying, swift, steadfast, regenerating, fleeting
  TSF-23: fetch, side_deck
  TSF-25: push
  TSF-3: unique
  TSF-5: side_deck
  TSF-6: leader
  TSF-18: effect
  TSF-19: fast
  TSF-20: action, reaction
  TSF-15: melee, ranged, artillery
  TSF-17: melee
  TSF-11: unit
asked:
  TSF-1: >-
    How many cards are in a deck? What is the minimum deck size? What is the largest deck allowed? Is a 30 card deck
    legal? Can I run 61 cards? How big must my Main Deck be? Is my deck too small? How many cards do I need to build a
    deck? Is 45 or 50 cards fine? What are the deck size limits? Is 35 or 39 cards enough? Can my deck have 70 cards?
    What is the legal deck size? How few cards can I play with? Is there an upper limit on the Main Deck? Does a deck
    have to be exactly 40 or 60? How many cards go in the deck? Can my deck be too big? Deck size? Minimum cards in a
    deck? Maximum cards in a deck? Is my 38 card list legal? How many cards should I bring? Can I go over sixty? Is
    forty the minimum? Is 35 cards enough? Whats the fewest cards I can get away with?
  TSF-2: >-
    How many copies of a card can I have? Can I run four of the same card? What is the copy limit? Can I have duplicates
    in my deck? Is a playset three? Does the copy limit apply to the Side Deck? How many of each card may I include? Can
    I put the same unit in my deck several times? Can I list a card on two lines to get more? Can I play 4 copies? Is it
    three of each card at most? How many of one card can go in a deck? Are duplicates allowed? Can I fill my deck with
    the same card? How many times can I include a card? Are 3 copies fine? Can I have five of one unit in my list? Copy
    limit? Can I pack 4 of these? Max copies per card? Is a fourth copy legal? How many of the same spell can I run? Can
    I use more than three of a card? Do Side Deck copies have the same limit? Can I play 4 wolves in my list? Can I pack
    4 lightnings?
  TSF-3: >-
    What does UNIQUE mean? How many copies of a UNIQUE card can I have? Can I run two of a legendary? Can I have several
    different UNIQUE cards? Can a UNIQUE card be in the Side Deck twice? Which cards are limited to one copy? Is it one
    UNIQUE per deck? Are two copies of a UNIQUE card allowed? My card says UNIQUE, what is the limit? Can I have three
    of a UNIQUE? Why can I only have one of this card? How do UNIQUE cards work in deck building? UNIQUE limit? One copy
    of a UNIQUE? Can I include a UNIQUE card twice? How many legendary cards can my deck have? Is UNIQUE one per name?
    Two copies of a unique ok? How many legendaries of the same name?
  TSF-4: >-
    How big is the Side Deck? Do I need a Side Deck? How many cards can the sideboard have? Can I draw from my Side
    Deck? What is the Side Deck for? Can my Side Deck be empty? How do I access the Side Deck? Can I take a card from
    the Side Deck whenever I like? Can I swap cards with my sideboard between games? What is the Side Deck's maximum
    size? What is the limit for the sideboard? Is a Side Deck required? Is 25 cards too many for the Side Deck? Can I
    play without a Side Deck? How does the Side Deck work? Can I look through my Side Deck and play from it freely? Is
    there a minimum for the Side Deck? How do I get at my Side Deck cards? Side Deck size? How many cards go in the Side
    Deck? How many cards fit in my extra deck? Is the Side Deck optional? Can I have 21 in the side? When can I use my
    Side Deck? Can I draw from the side instead? Max sideboard? How many cards in the extra deck?
  TSF-5: >-
    Which cards can go in the Side Deck? Can a SIDE-DECK card go in my Main Deck? Can I put a normal card in the Side
    Deck? What does the SIDE-DECK keyword mean? Can any card be in the sideboard? Can I shuffle Side Deck cards into my
    regular deck? Where does a card marked SIDE-DECK belong? Can ordinary units go in the Side Deck? What is allowed in
    the Side Deck? Must Side Deck cards have the keyword? Why is this card illegal in my Main Deck? Can I main deck a
    SIDE-DECK card? Can I put spare Main Deck cards in the sideboard? Can I move any card to the Side Deck? SIDE-DECK
    keyword? What kind of cards belong in the Side Deck? Can a card without the keyword be sided? Are SIDE-DECK cards
    legal in the main? May a normal card sit in my Side Deck? Can regular units go in the side deck? Can my sideboard
    have normal stuff in it?
  TSF-6: >-
    How many leaders do I have? Can both my leaders be the same card? Do leaders count toward the deck size? Do leaders
    go in the deck? Can I play with one leader or three? Does my deck list need leaders? Can any unit be a leader? Can I
    use two copies of a leader? Are leaders part of the 40? How do I choose my leaders? Do I shuffle my leaders in? Do I
    need two leaders? Must my leaders be different? Can I pick the same leader twice? Are leaders included in the 40 to
    60 cards? Do I draw my leaders from the deck? Is a list without leaders legal? Which cards can be leaders? Can I put
    a LEADER card in my Main or Side Deck? How many leaders do I bring? Number of leaders? Two identical leaders? Are
    leaders part of my deck? Do my leaders take up deck slots? Can I bring only one leader? My list has no leaders, is
    that a problem? Can I double up on one leader? Can I have two marshals as my leaders? Do leaders count in the 40? Do
    my two commanders have to be different people?
  TSF-7: >-
    What does the board look like? How big is the board? How many hexes are there? Where are the resource fields? How
    are the hexes numbered? Which hex is the centre? How do coordinates work? Which hexes are adjacent? Where are the
    red fields? How many resource fields are on the map? Can we use a different map? What is the layout? Where is e5?
    How many spaces are on the map? What shape is the board? How do I read hex names? Which hexes give resources? Where
    is the middle field? How is the board laid out? What do the letters and numbers on the hexes mean? Which hexes touch
    e5? Is there an official board? What are the red hexes? How many columns are there? Board layout? Map size? Which
    tiles are resource fields? Where are the nodes located? How many hexes across is it? What are the coordinates? How
    many fields are there? How many spaces on the map? Which tiles produce?
  TSF-8: >-
    How do we set up? How many cards do I start with? Can I mulligan? How many cards can I redraw? Who goes first? Where
    do my leaders start? What does the second player get? How does the resource token work? When can I spend the token?
    Do I control a field at the start? What is the opening hand size? Is there compensation for going second? Can I use
    the token twice? Where do I place my leaders at the beginning? Do we share a deck? Can I play without a deck list? I
    don't like my starting hand? Can I save the token for later? My first hand is bad, can I get new cards? How does the
    game begin? What does player two get? What is the token for? Is the extra 2 resources only once? Can I spend the
    token on my opponent's turn? Which red field is mine? Do I draw six cards to begin? Can I redraw my whole hand? Who
    places leaders first? Do leaders start on the board? Does the first player get a token too? Is there a bonus for not
    going first? What is my starting position? Do I need my own deck? Mulligan? Starting hand size? Second player bonus?
    Resource token? Leader placement? Game setup? Who starts? How many cards can I swap at the start? Which field do I
    begin with? When does the token expire? Where do the leaders stand when we begin? My hand is terrible can I get a
    new one? What does player two get for going second? When can I cash in the token? Going second feels bad, anything
    to make up for it?
  TSF-9: >-
    What are the phases of a turn? What is the turn order? When do I draw? How many cards do I draw each turn? What if
    my deck is empty? Do I lose if I cannot draw? Can I play cards after attacking? Can I move a unit after playing a
    card in Main II? What is the second Main Phase? Can I go back to the Action Phase? Can I play a card between two
    attacks? What do I do on my turn? Does the first player draw on turn one? Why can't my units act after I played a
    card? When is Cleanup? Do I reshuffle when I deck out? When can I play cards? Is there a hand limit? How does a turn
    go? What are the steps of a turn? I moved, then played a unit, can my other units still attack? Can I deploy after
    moving? I have no cards left to draw? Do I draw a card every turn? Can I alternate between playing cards and moving
    units? What comes after the Action Phase? Do I get resources before I draw? Why are there two Main Phases? Can I
    summon after combat? Does running out of cards lose the game? The app says Main II has begun, why? In which phase do
    units fight? Turn structure? Phase order? Can I play a card, attack, play a card and attack again? Empty deck? Cards
    drawn per turn? Can I still move units after deploying one in the middle of my turn? Do I play cards before or after
    moving? What is the first thing that I do in a turn? Can I play more cards after my units have acted? Is there
    fatigue damage? I attacked then played a guy, can my other guy still attack? I'm out of cards to draw? What order do
    things go in on my turn? Play card, attack, play card, attack again? Do I draw on the first turn?
  TSF-10: >-
    How do I get resources? How many resources do I gain each turn? Do resources carry over? How much is the centre
    worth? Can I save mana for next turn? What does a field give? When do I collect income? Are leftover resources lost?
    Does my pool empty? Does the middle give 2 or 3? Can I hold resources for my opponent's turn? Can I bank resources?
    What if I control no fields? When does a newly captured field start paying? Does mana reset at the end of the turn?
    Do I keep resources that I did not spend? Does my mana vanish when I end my turn? How much income do I get? What
    does the middle hex pay? Can I save up for an expensive card? How many resources per field? Where do resources come
    from? Is the centre field worth more? When do I get paid? Do resources build up from turn to turn? How much mana do
    I start my turn with? What happens to my resource pool in Cleanup? Unspent resources? Resource income? Centre value?
    Do leftover resources roll over? Use it or lose it? How do I get more mana? Can I keep mana open for his turn? How
    much does each node produce? When are resources cleared? Do I get 2 for holding the middle? Does my mana go away
    when I end turn? How much does the middle give? Does unspent energy stick around?
  TSF-11: >-
    Where can I deploy a unit? How do I play a unit? Can I summon next to my leader? Can I place a unit on a field
    itself? Can I deploy on an occupied hex? How many units can I play in a turn? Can I deploy next to a field I just
    captured? Can I deploy anywhere on the board? When can I deploy units? Can I summon on my opponent's turn? What if
    every hex around my field is full? Can I spawn beside an enemy's field? How do I pay for a unit? Where do new units
    enter the board? Can I deploy next to an enemy? Where may I put a new unit? Must a unit come in next to a field that
    I control? Can I summon onto the centre? Can I put a unit down beside another of my units? Is there a limit to how
    many units I deploy? Can I deploy at a field that I do not own? How far from my field can I spawn? Can I place a
    unit on top of another? What are the spawn points? How do I get units onto the board? Can I deploy at any field that
    I hold or only my home? What does it cost to summon? Deployment zone? Where do summoned units appear? Which hexes
    can I deploy on? Can I deploy near a field that I took from him? Must the hex be empty to summon? Can I play several
    units at once? Can I play a unit next to my leader wherever he is? Can I deploy beside the centre if I hold it? When
    may I put units on the board? Where am I allowed to drop new guys? Can I drop a unit right in his base?
  TSF-12: >-
    How many actions does a unit get? Can a unit move and attack? Can I attack and then move? Can a unit attack twice?
    Can I move twice? Is there summoning sickness? Can a unit act on the turn it was deployed? Can a unit that I just
    played move? Can leaders act on the first turn? What can a unit do in a turn? Can I capture and attack with the same
    unit? Can I move and capture in one turn? Is it two actions or a move and an action? Does moving use up my action?
    What is an extra move? Must a new unit wait a turn to fight? Can all my units act? Can I capture with a unit
    straight after summoning it? Can I hit and run? I just summoned it, can it do anything? Can a new unit attack right
    away? Can I shoot and then retreat? Do I have to move before attacking? Can I move, attack and move again? Can a
    unit move two times instead of attacking? How many attacks does a unit get each turn? Does each unit get two
    actions? Can my leaders move or attack on turn 1? Can a unit use its Action ability and attack too? Can a unit walk
    onto a field and capture it in the same turn? Does a unit have to wait a round after it is played? Can I split my
    move? Can a unit attack in the same turn that it enters play? What counts as an action? Actions per unit? Move and
    attack? Attack then move? Can a fresh recruit grab a point? Can a new unit do anything on the turn it arrives?
    Double move? Can one unit attack two times? I played it this turn, can it move or capture? How much can each unit
    do? Can I capture and then walk away? Do leaders have summoning sickness? Can I run instead of attacking? Just
    summoned a wolf can it go? Shoot and then retreat? Can a unit attack two times? Can my leaders move on turn one? Can
    a fresh recruit grab a point? Move then hit or hit then move?
  TSF-13: >-
    How far can a unit move? What does Speed mean? Can I move through my own units? Can I move through enemies? Can two
    units share a hex? Can I jump over a unit? Must I move my full Speed? Do I have to move in a straight line? Do units
    block movement? Can I walk past an enemy? Can I end my move on an occupied hex? Can two units swap places? How many
    hexes can I go? Is there a zone of control? My unit is surrounded, can it get out? How does movement work? Can I
    pass through friendly units? Can I go through an occupied space? Can units stack on a tile? How many spaces does a
    unit walk? Can I move fewer hexes than my Speed? Can I turn while moving? Can my own guys be in my way? Can I hop
    over an enemy? Can I move away from an adjacent enemy? What is the Speed stat for? Can I move onto an enemy's hex?
    Movement range? Moving through units? My unit is boxed in by my own team? Do allies block my path? Can I squeeze
    past enemies? How far does Speed 2 go? Can two of my units be on one hex? Can I zigzag? Can I leap over someone?
    Must the path be clear? Can I walk through my own dudes? Can two guys stand on one tile? My knight is boxed in by my
    own team?
  TSF-14: >-
    How do I capture a field? Do I keep a field after I move off it? Does capturing take an action? Is standing on a
    field enough? Can I take my opponent's field? Must I stay on a field to control it? Can I capture from an adjacent
    hex? Do I lose the field if my unit dies? Is capture automatic? Can the enemy capture my home field? How long does
    control last? Can a leader capture? How do I lose control of a field? An enemy walked onto my field, is it still
    mine? Can I steal a resource point? Do I get a field just by walking onto it? If my unit leaves, do I still own the
    field? Do I need a unit to guard a field to keep it? How do I take the centre? Can a field be taken back? Does a
    unit have to be on the hex to claim it? How does capturing work? Does the field go neutral when I step off? Can any
    unit capture? Can I capture a field that the enemy controls? Who controls a field that nobody is standing on?
    Capturing fields? Field control? Do I have to leave a unit on the node? Is it still mine after I walk away? Is
    capturing an action? How do I take over his field? Does standing on a point give me control? Can I capture by being
    next to it? When do I stop owning a field? If I leave the node do I lose it? Do I automatically get a field by
    standing on it? Do I have to babysit a node?
  TSF-15: >-
    What is a unit's attack range? Can an archer hit the hex next to it? How far does Artillery shoot? Is there line of
    sight? Can I shoot over other units? How much damage does an attack do? Is there a minimum range? What is the
    difference between Melee, Ranged and Artillery? Can Artillery hit an adjacent enemy? Can Ranged hit three hexes
    away? How do attacks work? Do units block shots? Can I attack my own unit? Who can I attack? How close must Melee
    be? Do I roll to hit? Can I attack a leader with a unit? Can I shoot at point blank? An enemy is right beside my
    archer, can I shoot it? How far can a Ranged unit attack? Can Artillery fire over units? Does something standing in
    between block my shot? Can Ranged attack at distance 1? What can Artillery hit? Is Ranged exactly two or up to two?
    How is damage calculated? Can Melee hit two hexes away? Can my catapult hit something up close? Do I need a straight
    line to shoot? What does ATK mean? Is my target too close or too far? Can one attack hit several enemies? Attack
    range? Artillery range? Ranged minimum range? Can an archer hit someone touching it? Can I lob shots over my own
    troops? Does a unit in the middle give cover? How many hexes away can I hit? Can a Ranged unit fight in melee? What
    range does Melee have? How much damage do I deal? Enemy is right next to my crossbowman, can I shoot him? Can my
    catapult fire over a wall of guys? Artilery range? Can the catapult defend itself when someones on top of it? Can
    the crossbow hit someone 3 away?
  TSF-16: >-
    When does a unit die? Does damage equal to HP kill? What happens to attached effects when a unit dies? Where do dead
    units go? Does a unit die at once or at the end of the turn? Does damage stay between turns? Do I keep the equipment
    of a killed unit? What happens at zero health? Can I heal a unit after lethal damage? What goes to the Graveyard?
    Does damage wear off? My unit was killed, what about the card attached to it? Is a unit dead when damage matches its
    health? Is a killed unit removed straight away? Do attachments go back to my hand? How much damage kills a unit?
    What happens when HP runs out? Do units heal at the end of the turn? Do buffs on a dead unit get discarded? Where
    does a destroyed unit go? Unit death? Lethal damage? Is exact damage a kill? What happens to gear when its wearer is
    killed? When is a unit removed from the board? Is damage permanent? Where do killed units and their attachments go?
    Does a unit with 0 HP survive until Cleanup? My guy died, what about his sword? Does gear fall off when the wearer
    dies? Do wounds go away at end of turn?
  TSF-17: >-
    What is a reaction strike? Does the defender hit back? Can a Ranged unit strike back? How many times can a unit
    retaliate? Can a unit strike back if it dies? Can I hit back at an archer two hexes away? Can I strike back against
    a strike? Is striking back optional? Do I take damage when I attack? Who can retaliate? Does retaliation use my
    action? I forgot to hit back, is it too late? Do I lose my strike if I activate a Fast effect? Does a unit have to
    survive to fight back? Can leaders hit back? My Melee unit was attacked, does it get a free hit? Does he get to hit
    me back? Can I counter when I am attacked? Can archers or Artillery retaliate? Can a unit counter twice in a turn?
    Does a killed unit still deal its damage back? Can I retaliate against a ranged attacker? Is there a counter to the
    counterattack? Must I strike back? When can a defender deal damage? Two enemies attacked my unit, can it hit both
    back? Is the counterattack automatic? Does the attacker get hurt in melee? Can I spend the token before I strike?
    How much damage does a reaction strike do? Counterattack? Retaliation? He hit my unit, do I get a swing at him in
    return? My unit survived an attack, can it respond with its own? Do defenders fight back? Can a Melee unit hit back
    at Artillery? How many counterattacks per turn? Does a dying unit get to strike? Can the attacker counter my
    counter? Which unit types can strike back? Can I save my strike for later? Does he get to hit me back? Can archers
    retaliate? Can a melee unit counter twice in a turn? He hit my pikeman, do I get a swing at him?
  TSF-18: >-
    How do effect cards work? When can I activate an effect? What is the difference between Slow, Fast and Permanent? Do
    I pay when I set it or when I activate it? Do effects have to be set face down? Can I play a Fast effect from my
    hand? Can I use a Slow effect on my opponent's turn? Do Permanent effects stay? Can I activate an effect on the turn
    I set it? Can I bluff by overpaying? What if I paid the wrong cost for a face down card? Is an effect discarded
    after use? How do I cast a spell? Can I use a Fast effect during the enemy's turn? How many effects can I have set?
    How do traps work? When do I pay for a spell? Can I play an effect directly without setting it? Can I flip a trap on
    his turn? When can Slow effects be used? What is a Fast effect? Does a Permanent go to the Graveyard? Can I set an
    effect during my opponent's turn? Do I have to wait a turn after setting an effect? Can I lie about a face down
    card's cost? How long does a Permanent last? Where do effect cards go when played? Can I leave an effect face down
    for several turns? Do I pay again to activate? Can I activate a Permanent on the enemy's turn? When can I use an
    instant? Setting effects? Slow against Fast? Face down cards? Must a Fast effect be set before I use it? Can I cast
    straight from my hand? When is the cost of an effect paid? Does a Permanent stay on the table? Can I set and
    activate in one turn? What if I underpaid for a set card? Which effects work on the opponent's turn? Is there a
    limit on face down effects? Can I use a trap on his turn? Do I pay for a spell when it goes face down? Does a
    permanent go to the graveyard? Can I hold a fast spell in hand and play it on his turn?
  TSF-19: >-
    How do chains resolve? Which effect resolves first? Is there a stack? Is it last in, first out? What if the target
    dies before the attack resolves? What if my attacker is killed in response? Does my attack fizzle if the target is
    moved out of range? Can a Fast effect interrupt an attack? Can I pick a new target if mine is gone? Do I lose my
    action if it is interrupted? We both played Fast effects, in what order do they happen? Does the response happen
    before the attack? Can I respond to a response? Does the capture still happen if my unit is killed first? Which
    spell goes first? He killed my unit in response, does its attack still happen? My target was pushed away in
    response, do I still hit? Is the newest effect resolved first? What is the order of resolution? Is my action wasted
    if the target is gone? Do I get my action back when it fizzles? Can I dodge an attack with a Fast effect? How does
    the stack work? Does an interrupt resolve before the thing that it interrupts? Two effects at once, which applies
    first? What happens to an attack that is answered? Chain order? Resolution order? My target is no longer there when
    the attack resolves? He moved my attacker away in response, what happens to the attack? Does the last card played
    resolve first? If he answers my spell with his, whose goes first? Can I retarget after a response? My unit died
    before its action resolved? Can I kill the attacker before it hits? He zapped my attacker in response, does the
    attack still go through? Which spell goes off first? I attack, he gusts my guy away, what happens to the attack?
  TSF-20: >-
    What kinds of ability are there? Does using an ability take an action? What is a Passive? What does Action (2) mean?
    Can I target a leader with a spell? Can effects target enemy leaders? The card contradicts the rules, which wins?
    Does card text override the rulebook? Do abilities cost resources? What is the difference between Action, Reaction
    and Passive? Are leaders immune to abilities? Can I target my own leader with an effect? Is a Passive always on? How
    do I use a unit's ability? What is the number in brackets? Can I zap their leader directly? Can I aim a damage
    effect at the enemy leader? Can a spell hit a leader? Can an ability stun or target his leader? The card says one
    thing and the rules say something else? Which takes precedence, the card or the rulebook? What does Passive mean?
    What does Reaction mean on a card? Does an Action ability use up my attack? Do I have to activate a Passive? What
    does the cost after Action mean? Are leaders protected from effects? Can I heal or buff my own leader? How do
    abilities work? Can a card break the rules? Why can't I target that leader? Ability types? Targeting leaders? Can I
    burn his leader with a spell? Golden rule? Card against rules? Is an Action ability my unit's action? Do abilities
    cost mana? Can effects be cast on enemy leaders? What are Passive, Action and Reaction? Can I poison or push the
    enemy leader with a targeted card? If an ability conflicts with a rule, which do I follow? Can I lightning his
    leader? Card says one thing and the rules say another? Are bosses immune to spells?
  TSF-21: >-
    How do I win? Do I have to kill both leaders? What if one of my leaders dies? What if all the leaders die at the
    same time? Can the game be a draw? What is the goal? When does the game end? Do I lose when my leader is killed? Can
    I win by holding all the fields? Is killing one leader enough? We wiped out each other's last leader together, who
    wins? What is the win condition? One leader is dead, is the game over? What is the object of the game? Both sides
    lost their last leader at once? Can I keep playing with one leader? How many leaders must I kill? Both my leaders
    are dead? Is a tie possible? Do I have to destroy every unit to win? How do I lose? Win condition? Both leaders or
    just one? I lost a leader, am I out? All four leaders died together? How is the game won? What ends the game? Mutual
    destruction? I killed one of his leaders did I win? Do I need to take out both of them to win?
  TSF-22: >-
    What does Poisoned do? How does Burning work? What does Stunned mean? Can a Rooted unit attack? What does Shielded
    do? What is Enraged? Do statuses stack? How long does a stun last? What does Flying do? What is Swift? What does
    Steadfast mean? How does Regenerating work? What is Fleeting? How do I cure poison? When does poison deal damage?
    Can a Stunned unit strike back? Can a flyer move over enemies? Can a Swift unit attack at once? Can a Steadfast unit
    be pushed? What are the traits? When do status effects wear off? Can a unit be poisoned twice? Does a shield block
    all the damage? Can a Stunned or Rooted unit move? Does poison ever go away? How much damage does burn do? Can a
    stunned unit do anything? Can a stunned unit retaliate? What is the difference between Rooted and Stunned? Does a
    shield last until it is hit? How much ATK does Enraged give? Can I stack poison or burn? Can a Flying unit pass over
    others? Does Swift ignore summoning sickness? Is Steadfast immune to stun? How much does Regenerating heal? When
    does a Fleeting unit die? What are the status effects? When does Rooted end? What do the keywords on a unit mean?
    When does burning tick? Poison? Burning? Stun? Rooted? Shielded? Enraged? Flying? Swift? Steadfast? Regenerating?
    Fleeting? Status duration? Can a rooted unit shoot or capture? Does poison stack with itself? Can a stunned unit use
    abilities? Can I fly across enemy units? Does a shield absorb poison? Can a Swift unit act the turn it is played?
    How long does poison last? Can flyers go over people? Does a stuned unit hit back? Can an entangled unit still
    shoot?
  TSF-23: >-
    What does fetch mean? Does a fetched card go to my hand? Do I pay for a fetched card? When can I play a fetched
    card? How do I play a card from the Side Deck? Is a fetched card revealed? Must I play it straight after fetching?
    Where does a tutored card go? Is a card that I got from the Side Deck free? Can I keep a fetched card for a later
    turn? I fetched a card, what now? Does a fetched unit come straight into play? Do fetched cards still cost
    resources? Can my opponent see what I fetched? How does fetching work? An ability got a card out of my Side Deck,
    where do I put it? How long can a fetched card wait? Can I play a fetched card in the Action Phase? Fetching? Where
    does the card go when an ability finds it in my Side Deck? Is the fetched card free to play? Do I have to play a
    fetched card at once? Does a card searched from the side go into my hand? When do I get to use what I fetched? Do I
    have to pay for the turret I fetched? Where does the ghost stag go when wild hunt finds it?
  TSF-24: >-
    How often can I use an ability? Can I use a free ability twice in a turn? Can I use an ability on my opponent's
    turn? Is a Reaction optional? Do Reactions trigger automatically? Can I decline a Reaction? Do I have to pay for a
    Reaction? Does a strike trigger on-attack abilities? Do area effects hit leaders? Does each enemy include leaders?
    Does activating an effect end my Action Phase? Can a debuff take HP to zero and kill? When can I use an ability with
    no condition? Must I use a triggered ability? Does splash or untargeted damage hurt a leader? When exactly is the
    win checked in Cleanup? Is an ability once per turn? Can I use the same ability again this turn? How many times per
    turn can an ability be used? Is my Reaction forced? Can I choose not to trigger a Reaction? Can an ability be used
    as a response? Does an AOE spell damage leaders? Does an effect that hits all enemies hit the leader too? Can minus
    HP kill a unit? Does a counterattack count as an attack for triggers? Can my units still act after I activate an
    effect? When does a Reaction go off? The Reaction has a cost, must I pay it? Can I use a unit's ability at any time?
    Can I spam an ability? Ability limit per turn? Optional triggers? Can I skip my Reaction? Can I repeat an ability as
    often as I can pay? Can I use an ability in the enemy's turn? Do board-wide effects affect leaders? Can a health
    debuff finish a unit? Do Reactions happen by themselves? How do I say no to a Reaction? Can I use the same ability
    twice a turn? Do I have to use my reaction? Do aoe spells damage leaders? Can I spam an ability?
  TSF-25: >-
    How does pushing work? Which way is a unit pushed? What if a pushed unit hits another unit? Can a unit be pushed off
    the board? Do I choose the direction of a push? Who moves first when several are pushed? Does knockback deal damage?
    What if it is pushed against the edge? How far does a push go? What if something is behind the pushed unit? Where
    does a pushed unit end up? Can I shove a unit into another? Does a unit fall off the edge? Is a push away from me or
    toward its own side? What if the push is blocked? Can I push sideways? In what order are several units pushed? What
    does push mean? Pushing? Knocked into a wall? Push direction? Pushed into another unit? Pushed off the map? Is there
    collision damage? Which way does knockback go? Which direction does gust shove? Knocked into a wall?
  TSF-26: >-
    When can I respond? Can I respond to the end of a turn? Is it too late to respond? Can I respond to my own move? Do
    I get my resources back if my card is countered? Who has priority? Which hex do I name when I respond to a move?
    What can I respond to? Is the cost refunded if a move is stopped? Can I respond to an earlier move? How long is the
    window to interrupt? Can I respond to a unit being deployed? My spell was cancelled, do I still pay? Can both
    players respond? He ended his turn, can I still answer? He countered my card, is my mana gone? Do I get a refund
    when my effect is negated? Can I do something just as he ends his turn? We have moved on, can I still respond to
    that attack? Who is allowed to respond? Can I respond to a move or a capture? How late can I play a response? Can I
    answer my own effect? Do I target the unit's old hex or its new one? Do I have to pass priority? Can I react when my
    opponent summons a unit? Response window? When may I interrupt? Is a cancelled card refunded? He says that he is
    done, can I still play something? Can I respond after the next move has been made? Can I respond during Cleanup?
    What counts as something I can respond to? Do I lose what I paid if it gets stopped? He countered my spell do I get
    the mana back? Can I interrupt when he says end turn? He said done, can I still do something?
