# How players ask about each ruling. docs/questions.md explains the keys.
words:
  unit: soldier, troop, guy, dude, fighter, creature, military unit, warrior, men, minion, army card, trooper
  army: military, forces, squad, garrison, roster
  build: building, built, construct, construction, structure, erect, house, property, put up
  city: town, grid, board, mat, tableau, village, base, map
  square: space, spot, tile, slot, plot, cell, lot
  worker: labour, labor, builder, crew, workforce, manpower, labourer, laborer, worker card, peasant, villager, mana
  gold: money, coin, cash, income, revenue, earn, earnings, wealth, payout, payday, profit, tax, points, score, funds
  fire: burn, burning, burnt, flame, blaze, arson, ablaze, ignite, alight, lit, torch, inferno, wildfire, on fire
  station: fire station, firestation, firehouse, fire department, firefighter, fire brigade, firemen, fire house
  extinguish: put out, puts out, douse, quench, put it out
  hq: military hq, headquarters, military base, head quarters, military headquarters, command center
  attack: raid, invade, war, battle, declare war, invasion
  defend: defense, defence, defender, defensive
  reward: prize, loot, spoils, plunder, winnings
  destroy: demolish, raze, wreck, knock down, tear down, blow up, bulldoze, smash
  capture: steal, stole, kidnap, convert, take over, prisoner, poach
  enlist: recruit, deploy, summon, hire, train
  stealth: sneak, surprise, stealthy, ambush, sneaky
  phase: step, stage
  sequence: what order, which order, turn order, order of, in order
  fail: unsuccessful, repelled, lose the attack, lose the battle, lose a battle, lose a fight, lose the fight, lose an
    attack, lost the battle, lost the attack, lost the fight
  diagonal: diagonally, corner, kitty corner, orthogonal, orthogonally
  target: 100, hundred, goal, threshold
  move: relocate, rearrange, reposition, shift
  peaceful: pacifist, defenceless, defenseless, undefended, unarmed, no army, no units, no troops, no soldiers, without
    an army, no military, no defenders, without units
  discardpile: discard pile, graveyard, trash pile, discards pile
  debt: owe, bankrupt, broke, in the red, overdrawn
cards:
  FN-2: extra_draw, extra_worker_draw
  FN-7: military_hq
  FN-10: fire_station, arson
  FN-9: reward, arson
  FN-16: extra_build, extra_unit
  FN-11: adjacent_gold, gold_per_adjacent, gold
  FN-3: worker
  FN-4: building
  FN-5: fourth_unit, unit
  FN-8: stealth_immunity, fourth_unit, unit
asked:
  FN-1: >-
    How do we set up? How many cards do I start with? How many people can play? How big is the city? Do diagonals count
    as adjacent? What counts as next to? Who goes first? What is the starting hand? How many squares are in the grid?
    Can five play? Do corners touch? Can we use a bigger city? How many Worker cards are dealt at the start? Can I play
    solo? What do we begin with? How many buildings fit in my city? Does a bonus reach diagonal neighbours? How many are
    dealt to each player? What is the player count? Can 2, 3 or 6 of us play? What size is the board? Are buildings that
    touch at a corner neighbours? Is adjacent only up, down, left and right? How does the game start? Who takes the
    first turn? Do I start with any gold or buildings? What is in my opening hand? How many spaces does my town have?
    What is the maximum number of players? Starting hand? Player count? City size? Diagonal adjacency? Does a building
    help the one diagonal to it? Which squares are neighbours? How many of each card do we deal? Game setup? How many
    rows and columns does a city have? What does adjacent mean? Is corner to corner adjacent? How many cards do we get
    dealt? Can 6 of us play? How many cards to start? Does a park help the building diagonal to it?
  FN-2: >-
    What is the order of a turn? What are the phases? How many cards do I draw each turn? Can I skip a phase? Can I go
    back to an earlier phase? Can I build after placing a unit? Can I play workers after I have built? What do I do on
    my turn? When do I draw? Which decks do I draw from? Do I build before or after the unit? Can I do things in any
    order? Do I draw on my first turn? Can I build after attacking? What comes first in a turn? Do I draw a Worker card
    every turn? I forgot to build, can I go back? Do I have to do every step? What are the steps of a turn? How does a
    turn go? I already placed a unit, can I still build? Can I play a unit first and a building second? How many cards
    do I pick up at the start of my turn? Do I draw from both decks? May I leave out the building step? Can I play
    another Worker card after the building phase? When in my turn can I attack? Can I build and place a unit in the same
    turn? Does the order matter? Is it too late to play workers? Can I attack first and then build? Can I draw two
    Normal cards instead? Turn order? Phase order? Can I do the army part before the building part? Unit first, then
    workers? How many cards per turn do I draw? Do I draw one from each pile? Must I go through the phases in order? I
    skipped workers, can I return to them? What do I draw at the start of a turn? Are phases optional? What comes after
    building? I placed a unit, can I still play a building? How many do I draw? Can I do the army bit before the
    building bit? Do I pick up a worker each time?
  FN-3: >-
    How do workers work? Can I save workers for the next turn? How many Worker cards can I play? Can I combine Worker
    cards? Do unused workers stay? How long do workers last? Can I play several Worker cards at once? Are leftover
    workers lost at the end of the turn? Can I bank workers for later? Do I have to play workers? Do two Worker cards
    add up? Do my workers reset? Are workers permanent? Can I pool workers over two turns for an expensive building? Do
    workers carry over to my next turn? I have workers left, can I use them later? Is there a limit on Worker cards? Can
    I play two or three Worker cards together? Do workers stay in play? Do workers expire? Can I stockpile workers? What
    are workers for? Can I stack workers for one big building? Do I keep the workers that I did not spend? Leftover
    workers? Can I hang on to my workers for next turn? Do workers disappear at the end of my turn? Playing several
    workers? Can I play all my Worker cards in one go? Do played workers count next round too? Can I add a 2 and a 3 to
    make five workers? I have 2 workers left, can I use them next time? Can I play 3 worker cards together? Can I hang
    onto my builders for next go?
  FN-4: >-
    How do I build? How many buildings can I play in a turn? Can I build two things if I have enough workers? Can I move
    a building? Can I build on top of another building? Where can I build? Does a building have to be next to another?
    Do I need a worker for a free building? Can I build without workers? Do I get anything for spare workers? Do
    buildings cost gold? What if my city is full? Can I replace or demolish my own building? What if I overpay? How do I
    pay for a building? Can I build with too few workers? Can I rearrange my city? Can I use the extra workers on a
    second building? What does a building's cost mean? Can I put up two buildings in one turn? Can I shuffle my
    buildings around later? Can I swap two buildings? Can a building go anywhere in my city? A building costs 0, must I
    still play a Worker card? I have 4 workers and it costs 3, what about the spare one? Can I build two cheap buildings
    with my workers? Can I build over an old building? Do buildings have to connect? How many workers do I need to
    build? Can I build in someone else's city? I have no empty square left? What is the building limit per turn? Can I
    sell a building? Can I build on the square where one was destroyed? Buildings per turn? Moving buildings? I have 6
    workers, can I build a 2 and a 4? Can I split my workers between two buildings? Is a building stuck where I put it?
    Do I get change from extra workers? Where may a building be placed? Can I build with no Worker card? Can I upgrade
    or cover a building? What do I need in order to build? Can I build more than one thing? Does it need to touch my
    other buildings? Can I put up two houses in one go? Can I shuffle my buildings around? Zero cost building still
    needs a worker? Once I plop a building down is it stuck there? Got 6 workers, can I do a 2 and a 4?
  FN-5: >-
    How many units can I have? What is the army limit? Do units cost workers? How do I place a unit? Can I swap a unit?
    Where does a swapped unit go? Can I have a fourth unit? How many units can I play in a turn? Are units placed face
    down? Are units free? What if the General dies while I have four? Can I swap out the unit that allows a fourth? Do I
    need an HQ to enlist units? Can I replace a soldier with one from my hand? Can I place and swap in the same turn? My
    army is full, can I add another? Do I get the old unit back? Do I have to show a unit when I play it? Do I pay for
    troops? How big can an army be? What is the most soldiers that I can have? Do I need workers to play a unit? How do
    I recruit? Can I play two units in one turn? How does swapping work? Is a replaced unit discarded or returned to my
    hand? What does the General do? The unit that allowed four is gone, must I drop to three? Does a unit take a square
    in my city? Are my units secret when I put them down? Does swapping count as my unit for the turn? Can I have 4 or 5
    units? Does it cost anything to enlist? Can I exchange a weak unit for a better one? Army size? Unit cost? Swapping
    units? Do I spend workers or gold on soldiers? How many units per turn? What happens to the unit that I take out?
    Can I keep four units after losing the General? How do I get a fourth unit? Do I keep my units hidden? Can I have
    troops before I have an HQ? I have three units and drew a better one? How big can my army get? Do soldiers need
    workers to be played? My general got killed, do I drop to three units? Can I trade out a weak soldier? Max troops?
    Does it take manpower to field a tank?
  FN-6: >-
    Do I have to discard? How do I end my turn? Can I end my turn without discarding? What if I have no cards to
    discard? Do I discard if I attack? Can I both attack and discard? Can I just pass? Can I discard a Worker card? Must
    I attack or discard? What if my hand is empty at the end of my turn? How many cards do I discard? Can I keep all my
    cards? Is there a hand limit? Does attacking end my turn? Can I attack twice in a turn? Must I throw a card away
    every turn? Is discarding mandatory? I do not want to discard or attack? I cannot attack, so must I discard? I have
    played all my cards, how do I finish my turn? Can I attack instead of discarding? Do I still discard after an
    attack? What is the last step of my turn? Can I skip the discard? Which card can I discard? Can I do nothing and end
    my turn? Can I attack two players in one turn? Mandatory discard? Ending a turn? Can I finish without throwing
    anything away? My hand is empty, what do I discard? Is it attack or discard, or both? Do I have to get rid of a
    card? Can I discard more than one? What must I do before my turn is over? Do I have to attack? Do I really have to
    throw a card away every turn? No cards in hand and I cant attack, how do I finish? If I attack do I discard too? I
    like all my cards, must I bin one?
  FN-7: >-
    What do I need to attack? Do I need a Military HQ? Who can I attack? Can I attack a player who has no units? Am I
    safe if I have no army? Can I attack without an HQ? What does the Military HQ do? Can a peaceful city be raided? Why
    can't I attack? When am I allowed to start attacking? Can I attack if my HQ was destroyed? Can I attack with no
    units of my own? Does the defender need an HQ? Can I be attacked if I never play a soldier? Can I pick any opponent
    to attack? Which building lets me go to war? He has no soldiers, can I still attack him? Can I attack an undefended
    city? What are the requirements for attacking? Can I start a fight with no headquarters? Is a player without units
    immune? Can I attack on my first turn? I have units but no Military HQ? Who is a legal target? Can I attack someone
    who has only buildings? Is the HQ needed to raid? How do I avoid being attacked? Can I attack anyone I like? What
    unlocks attacking? The player that I want to hit has no troops? Attack requirements? Can I hit a city with zero
    units? Do I need a certain building to attack? Am I allowed to attack yet? Can I pick on someone defenceless? Can
    you be attacked without an army? My HQ burned down, can I still attack? Can I attack the leader or only my
    neighbour? Bob has no soldiers, can I still hit him? Do I need the headquarters to fight? What if the guy I want to
    hit has zero troops? What unlocks attacking?
  FN-8: >-
    How does a battle work? Who wins a fight? What if attack equals health? How many units can attack? Does the whole
    army defend? Do I add up my units' attack? What is stealth? Do attackers go face down? What does immune to stealth
    mean? Can I attack with only some of my units? Can the defender choose which units block? Does the defender's attack
    matter? Who wins a tie in combat? Do we compare attack against health? Can I attack with four units? What does the
    Watchtower do? Do I fight one unit or all of them? How is combat calculated? Do I have to reveal my attackers? Do I
    need to beat their total or only match it? Does the defender see what is attacking? My attack is 6 and their health
    is 6, who wins? Do ties go to the attacker or the defender? Do all the defender's units count? How do we work out
    the result of an attack? Can I send just one unit? What is the most units in an attack? Are attacks secret? Do I use
    attack or health when defending? Do we add the defenders' health together? Can I target a single unit? Must I attack
    with my whole army? When are the units revealed in a battle? Do my attackers have to be face up against a
    Watchtower? Does the defender hit back? What number do I have to beat? How do I attack? Combat resolution? Attack
    against health? Equal totals in a battle? Is it their combined health? How many attackers can I send? Can I leave
    some units at home? Stealth attack? Does the defender pick blockers? Who shows their cards first in a fight? Do the
    defenders' attack values count? How do I know if my attack succeeds? Do I attack face up or face down? My attack is
    7 and his health is 7? Do all his guys defend or just one? Can I attack in secret? Can I send just one guy to
    attack? Is a draw in combat good for me if I'm attacking? Can I keep one soldier at home when attacking?
  FN-9: >-
    What do I get for winning an attack? What are the rewards? What happens if my attack fails? Can I destroy a
    building? Can I steal one of their units? Who chooses which unit dies? Can I take more than one reward? Can I
    capture a unit if my army is full? What is a special reward? Do I lose all my units if I lose? What does the
    defender get for winning? Do the defending units die when I win? Can I kill a unit and destroy a building? Is there
    a penalty for losing a battle? Can I steal gold when I win? I won the fight, now what? Who picks the building that
    is destroyed? I defended successfully, what happens to the attackers? My attack failed, what do I lose? What can I
    take when I win a raid? Can I recruit one of the defeated units? Do I pick just one prize? Does the defender kill
    one of my units? Which of my attackers dies when I lose? Can I wreck any building I like? What happens after a
    battle? Can I take a unit when I already have three? What does the loser of a fight lose? Can I set a building on
    fire as my reward? Do I get the special reward as well as a normal one? Are there casualties when I win? Can I
    destroy their HQ? Can I take one of their buildings? What can I do to him if my raid works? Battle rewards? Failed
    attack? What is the risk of attacking? I beat his army, what do I get? Can I take his soldier for myself? Do I kill
    all the defenders when I win? Who picks which attacker is killed? Does a successful defender get a reward? Can I
    both destroy and capture? What does the Bandit's or Scout's reward do? Do I need room to capture? I lost the attack,
    what do I lose? Can I nick his tank after winning? Can I pick two rewards? Who decides which attacker dies? What can
    I do to him if my raid works? My attack bounced, do I lose anybody?
  FN-10: >-
    How does fire work? When does fire spread? How do I put out a fire? What does the Fire Station do? Does a burning
    building still pay gold? When is a burning building destroyed? Does fire jump to adjacent buildings? Does fire come
    before gold? Does fire cross empty squares? Does the Fire Station have to be next to the fire? What if there is
    nothing next to the fire? Does a Fire Station that I already built protect me? Can the Fire Station burn? My
    building is on fire, what now? Does the fire keep going? Can fire spread diagonally? What is the fire token? How do
    I stop my city from burning down? How fast does fire move? Does a building that just caught fire give income? Does a
    burnt building pay this round? When does the fire go out? I built a Fire Station after the fire started? Does one
    Fire Station cover the whole city? Does fire spread to all neighbours? Can fire reach another player's city? Does
    fire happen each turn or each round? Is a building destroyed at once when it is set alight? Does fire hurt units?
    Fire spreading? Putting out fire? Where do the flames go next? Does a building on fire produce? Will the fire burn
    my whole city? Does an existing Fire Station stop new fires? When do I remove the burning building? What does the
    Arsonist's fire do? Does a gap stop the fire? Is fire resolved before or after income? How do I stop my city burning
    down? Does a building on fire still make money? Does the fire staton work if it was there before the fire? Do the
    flames go round corners? He torched my bank, do I still get paid for it?
  FN-11: >-
    When do I get gold? How is gold counted? Is gold paid every turn or every round? How do adjacency bonuses work? What
    does the Road do? How do I earn money? Does a new building pay in the round it was built? What does +2 gold mean? Do
    we all collect at the same time? How much income does my city make? Do neighbour buffs add to gold? Do I collect at
    the end of my own turn? When do buildings pay out? Do two Roads both boost a building? How often do we get paid?
    When does the money come in? Do I get paid on my turn or after everyone has played? How do I work out my income?
    Does a building pay every round or only once? How much does a building next to a Road pay? Where does gold come
    from? Do adjacency bonuses stack? When is scoring? Do buildings give gold straight away? How does the Market or the
    Park add gold? Does gold accumulate from round to round? Income timing? When do we count gold? Do I collect once
    everybody has gone? Do buildings pay each turn? Adjacent gold bonus? How do buffs from neighbouring buildings add
    up? When do I add my buildings' gold to my total? Do I get gold for the building that I just placed? How do I make
    gold? When does the money come in? Does the road give gold to buildings next to it? Do I cash in after my turn or
    once everybody's gone?
  FN-12: >-
    How do I win? How much gold do I need to win? What if two players reach 100? What if we are tied on gold? When does
    the game end? Do I win as soon as I reach 100? Can we play to a different target? Do I need exactly 100? Who wins if
    we both pass the target in the same round? Can we play a shorter game? What is the goal? Do we finish the round when
    someone gets to a hundred? What is the tiebreaker for the game? Does the richest player win? Can I win by wiping out
    the others? What is the winning score? We both have 100 or more, who wins? We have the same gold at the end? Is it
    first to 100? I passed 100, do the others still get their turn? Can we change the amount needed to win? What is the
    object of the game? How long does the game go on? One has 104 and the other 110, who wins? When do we check for a
    winner? What if two players are level above the target? Win condition? Target gold? Two players over 100? Tied at
    100? Does the game stop the moment somebody has 100? How does the game finish? Who wins if we are equally rich? Can
    we play to 50? Do I need to destroy the others to win? We both hit 100 together? Whats the winning score? First one
    to a hundred wins outright?
  FN-13: >-
    What if the deck runs out? Do we reshuffle the discards? The Worker deck is empty? There are no cards left to draw?
    Does the game end when the deck is empty? What if the deck and the discard pile are both empty? The Normal deck is
    gone, what do we do? What if I cannot draw? We drew the last card? The draw pile is used up? No Worker cards are
    left to draw? Do we shuffle the discard pile into a new deck? There is nothing to draw and nothing to shuffle? Do I
    lose if the deck is out? We have gone through the whole deck? Empty deck? Out of Worker cards in the deck? No more
    Normal cards in the pile? When do we reshuffle? The deck is finished? Nothing left in the worker pile? What do we do
    when theres no normal cards left?
  FN-14: >-
    Do units stay face up after a battle? Can I hide my units again? Is a captured unit face up? Does a revealed unit go
    back face down? Is a swapped-in unit hidden? What number does a swapped unit get? I have two of the same unit, which
    one is meant? Do my soldiers stay visible after defending? Can I turn my army back over after the fight? Is my army
    still secret once it has been shown? How do I make a known unit secret again? Can everyone still see my units after
    a battle? Do I flip my units back down afterwards? Once revealed, is a unit revealed for good? Does a unit that I
    stole stay visible? Is the replacement for a revealed unit face down? How are units numbered after a swap? Why did
    the app forget which units I have after a swap? Do attackers remain face up? Do revealed units stay revealed? Do my
    units go back to being secret after I attack? Is a stolen unit face up or face down? Can I re-hide my army? Does
    swapping hide a unit again? Unit numbers? Does everybody get to keep seeing my units after a fight? Do my guys get
    turned back over once the fight is done?
  FN-15: >-
    Where do used Worker cards go? Where do killed units go? Where does a destroyed building go? Are there separate
    discard piles? Which pile do I discard to? Are dead units out of the game for good? Does a destroyed building go
    back to my hand? What do I do with a Worker card after playing it? Do burned buildings go to the discard pile? What
    happens to the card of a unit that died? Do spent workers return to the deck? Where do I put a dead soldier? Which
    discard pile do Worker cards go in? Do destroyed buildings get removed from the game? Is there one discard pile or
    two? Can a killed unit come back in the deck? What happens to Worker cards once they are used? Where do discards go?
    What becomes of a building's card after it is demolished? Discard piles? Where does a burnt building end up? Are
    killed units gone forever? Where do played workers end up? Does a Worker card go in the same discard pile as the
    rest? Where does my dead guard go? Which pile does a wrecked building go on?
  FN-16: >-
    Does a building's ability work immediately? Can I use the Workshop on the turn I build it? Do two Workshops stack?
    Do copies of a building add up? How do I pay for an extra building? Do I need more workers for the second building
    that a card allows? Does the Barracks let me play another unit straight away? When does a building's effect start?
    Do extra builds share the same workers? Do duplicate abilities stack? Is the bonus build free? A card lets me build
    twice, how does that work? Do two Barracks give two extra units? I just built something that allows another
    building, can I use it now? Do I have to wait a turn for a new building's power? I have two of the same building, do
    both work? Does the second building need its own workers? Are building abilities active the turn they are built? Do
    extra plays stack? Do two Libraries or two Farms draw two more cards? With a Workshop, how are workers split between
    two buildings? Do identical buildings double the effect? Extra builds? Can I use a building's bonus on the turn I
    place it? Does a second copy give the bonus again? Do I pay workers for each building when I may build two? Is the
    Barracks' extra unit available at once? Does the Workshop work right away? Do building effects stack? Just built a
    workshop, can I build again right now? Do two libraries both work? Do I get the barracks bonus the same turn?
  FN-17: >-
    Can my gold go negative? Can I go into debt? Can a building pay less than zero? What if I must lose more gold than I
    have? Can they plunder gold that I do not have? What if penalties take a building's income below nothing? Can a
    building cost me money? I have 2 gold and the Bandit steals 6? Can the Factory make a neighbour pay a negative
    amount? What if I am robbed when I have no money? Can I have less than 0 gold? He steals more gold than I own? Can
    income be negative? Do I owe the rest if I cannot pay? Does gold stop at zero? A penalty is bigger than what the
    building pays? Can I lose gold that I have not got? Negative gold? The Bandit takes 6 but he has only 3? They take
    more money than I have got? Can a building have negative output? Can I be in debt? What is the least that a building
    can pay? Can I end up with less than 0 gold? Bandit takes 6 but he only has 3?
