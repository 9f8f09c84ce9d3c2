# How players ask about each ruling. docs/questions.md explains the keys.
words:
  fighter: god, character, warrior, guy, dude, champion, goddess, unit
  tyche: tyke, tychee, tiche, luck card, fortune card, fate card, action card, special card, power up, powerup, trick
    card, item, spell, support card, modifier card, fortune
  round: trick
  vanguard: lead, leader, leads off, goes first, go first, going first, first player, starting player, plays first, play
    first, coin, led
  world: location, terrain, realm, environment, arena, trump, planet, land
  worldsaway: worlds away, world away, worldsaway
  suit: colour, color, element, faction
  power: strength, pl, power level, strong, value
  bank: captured pile, capture pile, score pile, winnings, won pile, scoring pile, stash, banked, victory pile, loot
  beast: monster, creature, animal, pet, paw, critter
  capture: collect, claim, scoop up
  burn: burnt, burn pile, discard, trash, throw away, sacrifice, discard pile, destroy
  score: point, vp, worth, victory points, tally, scoring
  penalty: penalized, penalised, punished, count against, lose points, minus points, negative points, deduct, dock
  class: crown, helmet, basileus, immortal, hero, rank, symbol, icon
  tie: same power, same number, same strength, same total, same value, sudden death, playoff, overtime, showdown, level
    pegging, equally strong, face off, shootout
  zephyr: wind, gust, zephir, zefyr, zefir
  blow: blew, blown, blow away, swept, sweep
  deception: bluff, disguise, deceive, decoy
  ambrosia: nectar
  theft: steal, stole, stolen, nick, swipe, rob, pinch, snatch, thief, nab, yoink
  stealsvictory: steals victory, steal the victory, steal the win, steal a win, steal a victory, victory steal, stolen
    victory, victory is stolen, win is stolen, victory stolen, steal my win, steal my victory, steal his win, steal his
    victory, steal the round, win stolen, win gets stolen, victory gets stolen, stole the win, stole my win, stole the
    victory, stolen win
  deal: dealt, hand out, distribute, redeal, give out, pass out
  replay: play again, reuse, played again, use again, same fighter, play it again, play him again, same card
  pair: join, attach, combine, team up, combo, pair up, partner, equip, together with, add a beast
  field: table, battlefield, board
  clockwise: direction, counterclockwise, anticlockwise, left or right
  unknown: unpublished, unsupported, unlisted, not know, doesnt know, dont know, not recognise, not recognize
cards:
  PA-7: double_ambrosia
  PA-8: blocks_worlds_away
  PA-10: immune_to_zephyr, replays_after_zephyr
  PA-12: removes_deception
  PA-15: beast, bound_to
  PA-17: steals_victory_from
  PA-18: last_stand
  PA-19: extra_round
  PA-20: also_boosted_by
  PA-21: cancels_world_boost
  PA-24: cannot_be_captured_by
  PA-6: tyche
  PA-4: world, fighter
  PA-23: fighter
asked:
  PA-1: >-
    How many cards do we deal? How many Fighters does each player get? How many Tyche cards do I start with? How many
    people can play? How do we set up? What is the hand size with three players? Can we play with six? When does a
    Battle end? How many Rounds are in a Battle? Do we reshuffle between Battles? How is the first World chosen? What
    does the Dealer do at the start? Do I draw new cards after each Round? What is the deal for four or five players?
    Can two people play? What happens when we all run out of Fighters? Do we redeal for the next Battle? What is my
    starting hand? How many Tyche cards are dealt to each of us? There are 4 of us, how many cards each? How many
    players does it take? Is there a maximum number of players? How long does a Battle last? How many cards go in each
    hand in a two player game? How do we start a game? Which World do we begin with? What happens after the last Round?
    Do Banks get shuffled back in for a new Battle? Does it work with 3, 5 or 7 people? Can I play solo? What is a
    Battle? Can we deal fewer cards for a short game? Do I refill my hand? Hand size? Player count? How many Fighters
    and Tyche cards for two, three, four or five? How many cards do I get? How many Rounds do we play? When do we deal
    again? Are all the cards dealt out? Game setup? Who turns up the starting World? Everyone's hand is empty, is the
    Battle over? How many cards each for 4 ppl? Is it ok to play 6 handed? How long is a battle? Five player hand size?
  PA-2: >-
    Who goes first? Who is the Vanguard? Which direction does play go? Does the winner lead the next Round? Who starts
    the next Round? When does the Vanguard change? Who starts the second Battle? What is the turn order? Does the first
    player rotate? Who plays after me? Whose turn is it? Who gets the coin next? What does Vanguard mean? Does the same
    person always start? Does the lead pass to the left? I won the Round, do I lead now? Which way around the table do
    we play? Who is first in the next Battle? How does the Vanguard move? Who has to put a card down first? Does the
    loser start? In what order do we play? Who starts the game? Is the Vanguard the same player each Round? Who is next?
    Turn order? Who leads? Does winning a Round make me Vanguard? Clockwise or anticlockwise? Who opens the next Round?
    Does the start player move every Round? Who begins Battle two? When is it my turn to go first? I won, so do I start
    the next one? Which way round the table do we go? Who's on lead after a trick?
  PA-3: >-
    What do I do on my turn? Can I play a Tyche card after my Fighter? Can I play two Fighters? Can I pass? When does my
    turn end? When can I play Tyche cards? Do I have to play a Fighter? Can I add Ambrosia after seeing what the others
    played? Can I play a Tyche card out of turn? I already put my Fighter down, is it too late to add something? Do
    Tyche cards go before or after the Fighter? Can I play Worlds Away together with my Fighter? Can I play only a Tyche
    card with no Fighter? How many Fighters do I play in a Round? Can I respond on someone else's turn? Do I have to
    follow suit? I forgot to play my boost, can I add it afterwards? Can I skip a Round? He laid his Fighter and then
    tried to play a Tyche card, is that allowed? Can I wait and play Ambrosia at the end of the Round? Can I sit a Round
    out? Is my turn over once my Fighter is on the table? Can I interrupt another player with Zephyr? Can I play more
    than one Fighter at a time? What may I play on a turn? Can I use a Tyche card later in the Round after I have
    played? Can I boost my card once it is already down? What is the timing for Tyche cards? Can I change the World as I
    play my Fighter? Must everyone play a card each Round? Can I throw in an Ambrosia after everyone else has gone? I
    played my Fighter and then saw his, can I boost mine now? Tyche card before or after the Fighter? Can I play a card
    when it is not my turn? May I decline to play? Can I put down two Fighters and add them up? Can I use Zephyr after
    my own Fighter is down? What ends my turn? Must I match the suit that was led? Bob put his guy down and then wanted
    to add ambrosia? Can I lay two fighters together? Can I sit this round out? Can I chuck in an ambrosia after
    everyone else has gone? Can I throw two gods at once?
  PA-4: >-
    What is the World boost? How much does the World add? What does the World card do? Who gets the +3? What if my suit
    matches the World? Which World counts if it changes in the middle of a Round? Do I keep the bonus if the World
    changes after I played? When is the boost worked out? Do suits matter? Does a Fire Fighter get a bonus in Erebos?
    What is the home advantage? Which suit does Gaia or Oceanus boost? Is there a penalty for the wrong suit? What do I
    get for matching colours? Does a Sea card get extra power in its own World? My Fighter is the same colour as the
    World, what does it get? How big is the suit bonus? The World was swapped after my card went down, which one
    applies? Do I lose my +3 when someone changes the World? Do Fighters already played gain the new World's boost? What
    is the point of the World card? Does the boost apply to every player? How does the location bonus work? Is a 13 a 16
    in its own World? Do Earth cards get stronger in Gaia? What are the suits for? World bonus? Suit bonus? Does
    matching the World give +3? Is the boost from the World at the start or at the end of the Round? Someone played
    Worlds Away after me, is my bonus gone? What does the World in the middle do? Which Fighters does Ouranos help? How
    much stronger am I on home ground? Do I add anything for the World? Is my hephaestus 16 in erebos? World changed
    after I played, do I still get my plus three? Does being in my home world help?
  PA-5: >-
    Does the World change after a Round? What is the next World? Does the World become the winner's suit? Is the new
    World random after a win? When does the World change? Does the World stay if the same suit wins? Who picks the World
    for the next Round? Do we flip a new World every Round? What happens to the World when another suit wins? Does the
    winner set the World? Do we swap the location between Rounds? A Fire Fighter won in the Sea World, what is the World
    now? Is the World replaced every Round? Does the World carry over to the next Round? Which World comes after
    somebody wins? The winner was of a different suit from the World? Do we draw a new World once the Round is over? How
    is the next Round's World determined? Does the World follow the winning card? Does the World stay the same? When do
    we switch the World card? What is the World for the following Round? The World after a win? Does the winning Fighter
    bring its own World? Do we shuffle the Worlds after each Round? Does the World reset every Round? Sky won, does the
    World turn to Ouranos? Is the World random or set by the winner? Does the world card get replaced each round? My
    fire guy won while gaia was out, what's the world next? When someone wins does the background change to their
    element?
  PA-6: >-
    What is the Tyche limit? Can I play three Tyche cards? Can I use two Tyche cards in one Round? Is the limit per
    Round or per turn? Can I play all my Tyche cards at once? Do blown back Tyche cards count toward my limit? Does
    Zephyr count as one of my two? What is the most Tyche cards in a turn? Can I use more than one special card? Does
    the Tyche limit reset after Zephyr? Can I play Ambrosia and Deception together? Can I play a third Tyche card? What
    number of Tyche cards may one player use each Round? How many Tyche cards may I play at a time? Is there a cap on
    Tyche cards? Can I dump four Tyche cards in the last Round? Can I play three Ambrosias? I have played two Tyche
    cards, can I play another? My Ambrosia was blown back, does it still count as one of my two? Can I combine two
    different Tyche cards? Is it one Tyche card per turn? Can I use Theft and Worlds Away in the same Round? After
    Zephyr, how many more Tyche cards can I play? Tyche cards per Round? Maximum Tyche cards? Two or three Tyche cards
    in one go? Can I stack several Tyche cards on one Fighter? Is the limit of two for each player or for the table? Do
    returned Tyche cards count against the cap? I have one Round left and three Tyche cards, can I use them all? Can I
    use three specials at once? Do my returned tyche cards count against the two? How many luck cards am I allowed per
    trick?
  PA-7: >-
    What does Ambrosia do? How much does Ambrosia add? Can I play two Ambrosia? Does Ambrosia stack? How much does
    Poseidon get from Ambrosia? What is Poseidon's ability? Does Poseidon double both Ambrosias? Is Ambrosia +3 or +6?
    How strong is Poseidon with two? Which card boosts my Fighter's power? Can Ambrosia go on any Fighter? How much is
    Ambrosia worth in a fight? Can I double up on Ambrosia? Do two Ambrosias give +6? Why does Poseidon get more? Does
    Poseidon get +12? What bonus does Ambrosia give? Is Ambrosia doubled for Poseidon? How do I use Ambrosia? Ambrosia
    bonus? What does the +3 card do? Two Ambrosias on one Fighter? Poseidon and Ambrosia? What is Poseidon's total with
    Ambrosia? Does each Ambrosia count? Poseidon with 2 ambrosias is how much? How good is poseidon with the +3 card?
  PA-8: >-
    What does Worlds Away do? Can I choose the World with Worlds Away? Can Worlds Away give the same World again? What
    does Ares do? Does Ares stop Worlds Away? Does Ares block Zephyr? Can I change the World while Ares is out? How do I
    change the World during a Round? Is the new World random when I use the card? Can I play Zephyr against Ares? Why
    can't I play Worlds Away? Which card swaps the location? Do I get to pick the new World? Could the same World come
    up again? Ares is on the Field, can I still switch the World? What does Ares prevent? Does Ares lock the World? How
    does Worlds Away work? Can Zephyr still change the World with Ares in play? How is the World chosen for Worlds Away?
    I do not like this World, can I get rid of it? Ares and Worlds Away? How can I force a different World? Which World
    do we get from Worlds Away? Does Ares stop all World changes? Can I name the World that I want? Ares was played
    before me, can I use Worlds Away? Ares is on the table, can I still switch worlds? Can worlds away land on the same
    world? Can I choose gaia when I play worlds away?
  PA-9: >-
    How does Theft work? Can I steal from someone's hand? Can I choose which card I steal? Can I steal from an empty
    Bank? Can I use a stolen card in the same Round? Do I have to burn a card after stealing? Does the stolen card go to
    my hand or my Bank? Can I look before I steal? Can I throw away the card that I stole? Who can I rob? Why is my
    score a range? Do I have to show what I stole? Does the victim lose the points? Can I take a card from another
    player's Bank? Do I end up with an extra card after Theft? What if I do not want the card I took? Can I use Theft in
    the first Round when nobody has captured anything? Where does Theft take from? Do I get to see his pile before I
    take one? Is the steal random? Can I play what I stole straight away? Which card do I give up for the stolen one?
    Can I keep the stolen card? He has won nothing yet, can I still steal from him? Can I steal a Tyche card? Does my
    hand grow after stealing? Do I score the card that I stole? Someone stole from me, how do I know my score? Why does
    the app not name a winner after a Theft? Can I steal from my own Bank? How do I take a card that an opponent has
    captured? Stealing a card? What do I burn for Theft? Can I peek at the Bank when stealing? Can I fight with the card
    that I just took? Must I keep the card that I stole? Does Theft take from the hand or the Bank? Their Bank has no
    cards, can I play Theft? Who may I use Theft on? Can I put a stolen card straight in my Bank? Do I get to pick what
    I take from his pile? Can I rob someone who hasnt won anything yet? Do I need to throw a card away after theft? If I
    pinch a card can I use it this go?
  PA-10: >-
    What does Zephyr do? Can I replay the same Fighter after Zephyr? Is Atlas immune to Zephyr? What does Atlas do? What
    does Hermes do? Can Hermes be played again? Does Zephyr restart the Round? Who goes first after Zephyr? Do I get my
    Ambrosia back after Zephyr? Where does my Beast go after Zephyr? What if Zephyr blows back my last Fighter? Does
    Zephyr change the World? Does Atlas's owner play another card? My card was blown back to my hand, what now? What if
    Atlas is under Deception when the wind comes? Does Atlas keep his Ambrosia? My only Fighter was returned, can I play
    it? Which card resets the Round and sends everything back? Somebody played Zephyr, what do we all do? Do I have to
    play a different Fighter after Zephyr? Does Atlas stay on the table? Can Hermes come straight back? Is Hermes blown
    away too? Do Tyche cards return to hand with Zephyr? Can I pick Atlas back up? Zephyr in the last Round, when we
    each have one card? Can I use a blown Fighter in the next Round? Is the Beast lost when the wind blows? Do we start
    over from the Vanguard? Which cards are unaffected by Zephyr? Can I replay my Deception after it was blown back?
    Zephyr and Atlas? Zephyr and Hermes? After the wind, may I put the same card down again? What gets blown away? Who
    is immune to Zephyr? Does Zephyr send Beasts to my hand? I have only the blown Fighter left? Does the Round begin
    again after Zephyr? Do I lose the Ambrosia that I played if someone uses Zephyr? Can Atlas be removed from the
    Field? After the wind card can I put the same guy back down? Does hermes get blown away? What does zepher do? I got
    zephyred, can my zeus go back in? Does atlas go home with the rest?
  PA-11: >-
    What does Deception do? Can I play my Fighter face down? When do I reveal a covered card? Does a hidden Fighter's
    ability work? Does Ares work under Deception? Does a covered Cassandra do anything? How long does my card stay
    hidden? Can others look at my face down card? How do I hide my Fighter? Does a face down Ares stop Worlds Away? When
    is the Deception card lifted? Can anyone use Deception? When does the hidden Fighter get turned up? Do I have to say
    what is under my Deception? Do abilities apply while a card is covered? Is Ares active while hidden? Can I keep my
    card secret until the end? How does Deception work? Does my face down Cassandra take Deceptions? Can several players
    use Deception in one Round? Can I bluff? My hidden card is Ares, can they still change the World? Face down Fighter?
    When is a Deception revealed? Does my covered card's ability count before it is flipped? How do I play a card
    without showing it? Does hidden Ares block anything? Who can see the card under Deception? When do I have to show my
    hidden guy? Does ares stop things if he is face down? My secret card is ares, can they still swap the world?
  PA-12: >-
    What does Cassandra do? Does Cassandra cancel Deception? Who gets the Deception card that Cassandra removes? Can I
    play Deception after Cassandra? Does Cassandra reveal hidden Fighters? Do I keep the Deception that Cassandra took?
    Does Cassandra take every Deception? What counters Deception? Must I show my card when Cassandra is played? Can I
    reuse the Deception she took? He played Cassandra while my card was covered, what now? Do I lose my Deception to
    Cassandra? Cassandra is already out, is it any use to hide my Fighter? Where does the removed Deception go? How does
    Cassandra work? Does Cassandra steal Deception cards? Does Cassandra expose a face down card? Two Deceptions are
    out, does she get both? Cassandra and Deception? Does Cassandra uncover my Fighter? Does Cassandra's player get to
    keep my Deception? Does Cassandra affect Deceptions played later? How can I see a face down card? She played
    cassandra, do I lose my deception? Cassandra vs deception?
  PA-13: >-
    What does Oracle do? Who can play Oracle? Can I use Oracle if I am not the Vanguard? Can others play Tyche cards
    after Oracle? Who plays last after Oracle? Can I add Ambrosia after my Oracle? How can the Vanguard play last? Do
    the opponents play at the same time under Oracle? Can I make everyone else play before me? Can I use a Beast under
    Oracle? Can Zephyr answer an Oracle? How does the Oracle work? Can I play Oracle second or third? When may Oracle be
    played? Are Tyche cards locked after Oracle? Do I get to see everyone's Fighter first with Oracle? In what order do
    the others play after Oracle? Can I use Deception against an Oracle? I lead but want to go last? Can I play Oracle
    and then Chaos? Oracle timing? Is Oracle for the first player only? Does Oracle stop Tyche cards? Which card lets me
    go last? Can opponents boost their Fighters after my Oracle? Does everybody reveal together for Oracle? Can I oracle
    when im third? Does the oracle let me see their cards?
  PA-14: >-
    What does Chaos do? Who can play Chaos? Who draws my card in Chaos? Can I use a Beast in Chaos? Can I play Tyche
    cards after Chaos? Do I choose my Fighter under Chaos? Can Chaos pick a Fighter that Zephyr blew back? Must I be the
    Vanguard for Chaos? Which card makes everyone play a random Fighter? Do we draw blind from each other's hands? Can I
    add Ambrosia during Chaos? How does Chaos work? When may Chaos be played? Can I play Chaos when I am not first? Who
    picks the Fighters in Chaos? Does the Chaos player also play at random? Can I respond to Chaos with Zephyr? Are
    Beasts allowed after Chaos? Is Chaos blind for everybody? Can I boost the card that was drawn from my hand? Chaos
    timing? Is Chaos for the first player only? Does Chaos stop Tyche cards? Who pulls the card from my hand? Can the
    last player use Chaos? Are Fighters random under Chaos? Can I use my Beast Bank during Chaos? Who picks my fighter
    with chaos? Can I play a tyche after someone used chaos? Can the last player use chaos?
  PA-15: >-
    How do Beasts work? What is the Beast Bank? Can I add a Beast to my Fighter? Must the Beast be the same suit? Can I
    use two Beasts? Does the Beast have to be captured first? Can I pair a Beast that I was dealt? What happens to the
    Beast if I win? Who gets the Beast if I lose? Does the Beast get the World boost too? What does +7 with a named
    Beast mean? Do I get my Beast back? How much power does a Beast add? Can a Beast be played alone as a Fighter? Can I
    play a card out of my Bank? Do I lose the Beast's point when I use it? Is the +7 on top of the Beast's power? Can a
    bound Beast be of another suit? Does a Beast count as a Tyche card? Can a Beast in hand boost a Fighter? Can
    captured monsters help me fight? Can I use a monster that I won earlier? Can I put the Sphinx with Perseus? Can a
    Sea Beast go with a Fire Fighter? How many Beasts can I attach? Does the Beast come from my hand or my Bank? Is the
    Beast burned after use? I won with a Beast, does it go back to my Bank? I lost with a Beast, does the winner take
    it? Do I get +3 twice with a Beast? My Fighter names a particular Beast, what does it get? Can I use a Beast from
    someone else's Bank? How do I combine a Beast and a Fighter? What are captured Beasts good for? Can a Beast pair
    with another Beast? Can I play two cards together if one is a Beast? Can I reuse a Beast? Do the colours have to
    match for a Beast? Using Beasts? Beast and Fighter together? Can I boost with a Beast that is still in my hand? Does
    a Beast have to share my Fighter's suit? Is there a limit of one Beast? What do I risk by using a Beast? Do I still
    score a Beast that I used? Is the Beast's suit boosted by the World? Why would a Fighter get +7? Can I add the
    Hydra, Cerberus or Pegasus to my Fighter? Can I team a Hero from my Bank with my Fighter? Can I stick my captured
    sphinx on perseus? Does a sea monster work with a fire god? If I lose do they get my beast as well? What's the deal
    with the little paw cards? Can I add the hydra from my winnings to poseidon? Do beasts get the location bonus as
    well?
  PA-16: >-
    Who wins a Round? What does the winner take? Do I bank my own Fighter too? What happens to used Tyche cards? Where
    do captured cards go? Does the highest power win? Does the winner get the Tyche cards? What is the Bank? What
    happens to my Fighter if I lose? Do captured cards go into my hand? How do I capture cards? What is the burn pile?
    Do I get my Tyche cards back after the Round? Who takes the trick? Does my winning card go back to my hand? How is
    the winner of a Round decided? Can I reuse a Tyche card once played? Does the biggest number win? What do I get for
    winning a Round? Does the winner collect all the cards on the table? Where do spent Tyche cards go? Do played Tyche
    cards go in the winner's Bank? Does my own card count among those I win? Can I play the Fighters that I captured?
    What happens at the end of a Round? Are Tyche cards single use? What do I do with the cards that I won? Do the
    losers keep their Fighters? Is Ambrosia captured along with the Fighter? How do we tell who won the fight? Round
    winner? What happens to all the cards when the Round is over? Does the strongest Fighter take everything? Do I get
    my own Fighter back when I win? Are used Tyche cards discarded? Who keeps the Tyche cards that were played? Where
    does my losing card go? Does the winning card score too? Can burned cards come back? Do I take everybody's cards
    when I win? Where do spent tyche cards end up? Highest number wins right? Is the loser's card gone for good? Do the
    power ups I used come back?
  PA-17: >-
    What does Steals Victory mean? How does Athena beat Zeus? Does Athena win if Zeus is not the highest? Can a stolen
    victory be stolen again? What does Athena do? Does the named card have to win first? Can two cards steal the victory
    from each other? Does Athena steal from a boosted Zeus? Who wins if Athena and Zeus are both played? Can steals
    chain? Does the card that steals the win need more power? Zeus lost, does Athena's ability still work? Zeus is the
    highest and I have Athena, do I win? Somebody else beat Zeus, does Athena steal from them? How does stealing a win
    work? Can the thief of a victory be robbed by a third card? What if steals go in a loop? Does Steals Victory work
    only against the winner? Who gets the cards when a victory is stolen? My card says it steals victory from another,
    when does that apply? Does Athena always beat Zeus? Athena against Zeus? Stolen victory? Does Athena need to be
    higher than Zeus? Zeus had Ambrosia and won, does Athena still take it? Can a victory be stolen twice? Does a steal
    work if the named card came second? Who really wins when the victory is stolen? Zeus got beaten by hades, does
    athena still steal? Does athena need to be stronger than zeus?
  PA-18: >-
    What does Ajax do? When does Ajax get +5? Does Ajax count himself? Do Tyche cards count for Ajax? Does Ajax have to
    be my last card? How few cards must I hold for Ajax's bonus? What is last stand? Who gets a bonus with two or fewer
    Fighters left in hand? How does Ajax's bonus work? I hold Ajax and one other Fighter, is he boosted? Is Ajax
    included in the two cards? Does Ajax get it with three cards in hand? Is Ajax stronger at the end of a Battle? Is
    Ajax's hand counted before or after he is played? Ajax bonus? When is Ajax 12? Ajax is my second to last card? Does
    two or fewer include Ajax himself? I have ajax and one other card, bonus?
  PA-19: >-
    What does Hades do? What happens when Hades wins? Does everyone get a card from Hades? Is there an extra Round after
    Hades? What if there are not enough cards left for Hades? Does Hades deal if his victory is stolen? Does Hades work
    if he loses? Where do Hades's extra Fighters come from? Why does the Battle last one Round longer? Hades took the
    Round, do we all draw? Who gets a new Fighter when Hades wins? Does Hades make the game longer? The deck is too
    short for Hades to deal? Does only Hades's owner draw? How does Hades work? Hades wins? Hades extra card? Do we play
    another Round because of Hades? Hades won but was robbed, do we still draw? No Fighters remain to deal for Hades?
    Hades won, now what? Do we get new cards if hades takes it?
  PA-20: >-
    What does Helios do? Which Worlds boost Helios? Does Helios get the bonus in Ouranos? Is Helios Fire or Sky? Does
    Helios get +3 in the Sky World? Does Helios still get the Fire boost? Which Fighter is boosted by two Worlds? Is
    Helios boosted by Sky? Does Helios count as two suits? How does Helios work? Does Helios get a bonus in Erebos too?
    Where is Helios strongest? Helios bonus? Helios in Ouranos? Does the sun god get the Sky boost? Helios in sky world?
  PA-21: >-
    What does Nike do? Does Nike cancel the World boost? Does Nike lose her own boost? Does Nike affect everyone? Does
    Nike apply in Sudden Death? Does Nike stop Ambrosia? How long does Nike's effect last? Which card turns off the
    World bonus? Do I get my +3 when Nike is out? Does Nike remove the suit bonus for all players? Is the World ignored
    when Nike is played? Does Nike affect cards played before her? How does Nike work? Is there a World boost in the
    tiebreak if Nike is on the Field? Does Nike neutralise my own bonus too? Nike and the World? Which Fighter cancels
    the boost? With Nike out does anyone get +3? Does Nike only hit opponents? Does Nike last beyond this Round? Does
    nike kill everyones +3? Victory goddess cancels bonus?
  PA-22: >-
    How are ties broken? What is Sudden Death? Two Fighters have the same power, who wins? Can I use Tyche cards in
    Sudden Death? Can I add a Beast in the tiebreak? What if we tie again? What if we tie in the last Round with no
    cards left? Do abilities count in Sudden Death? What happens to the Sudden Death cards? Do I get a replacement card
    after a tiebreak? Who takes part in Sudden Death? What about a three-way tie? Does the World boost count in a
    tiebreak? We both have 12, who takes the Round? Does Hades work in Sudden Death? Can Athena steal the victory in
    Sudden Death? Which Fighter sets the World after a tie? Is it a draw if the top cards match? Can I play Ambrosia to
    break the tie? Do we split the cards when level? We both played a 10, now what? Our Fighters are equal? Two players
    share the highest total? How does the tiebreaker work? The tiebreak was tied too? I have no Fighter left for Sudden
    Death? Does the winner capture the tiebreak cards? Do I draw a new card after Sudden Death, since my hand is short?
    Do players who did not tie join in? Can I boost my Sudden Death card? Nobody has the highest power on their own? Who
    gets the cards when a Round is drawn? Are Sudden Death cards played at the same time? What if the deck has too few
    cards for the tiebreak? Tie? Two of us ended up on the same number, who gets the cards? We both have 14 after
    boosts? Three of us are tied for the top? Equal power? Sudden Death rules? How do we settle a draw in a Round? Can I
    use a Beast or Ambrosia in Sudden Death? We tied with our last cards? Are the tiebreak cards scored or burned? Do
    special abilities work on the Sudden Death card? What if two cards are just as strong as each other? A tie for
    second place? We both put down a 13? Tied again in the tiebreaker? Last round and we tied with no cards in hand? Can
    I boost in sudden death? Two of us ended up on 15, who gets the pile? What happens to the extra cards we used to
    settle a draw?
  PA-23: >-
    How does scoring work? How many points is each card worth? What is a Basileus worth? How much is a Hero, an Immortal
    or a Beast worth? Is there a penalty for unused Tyche cards? Who wins the game? What if the final scores are tied?
    How many Battles do we play? Do scores carry over between Battles? What do the crown and helmet mean? Do I score
    power or class? What if I still hold Tyche cards at the end? How do I count my Bank? Can my score be negative? We
    finished on the same points, who wins? Do I have to use up all my Tyche cards? What is the goal of the game? Why did
    I lose 2 points? How many points for a Beast? How do we total up at the end? Do unplayed Tyche cards hurt my score?
    I never used my Tyche cards, do I lose anything? How do we add up the points? What are the point values? Is an
    Immortal worth 3? How is the overall winner decided? The game ended with equal scores? Is there a tiebreaker for the
    whole game? Can we play several Battles? Does the player with the most cards win? What are the symbols on the cards
    for? Should I get rid of my Tyche cards before the Battle ends? What is the minus two for? Are Tyche cards worth
    points? How do I win? Scoring? Is there a downside to hoarding Tyche cards? Do gods score more than monsters? Points
    per class? I am left with Tyche cards when the Battle is over? What does a Hero score? What is a captured card
    worth? Who wins overall after several Battles? Final scores are level? Do I count the power numbers for my score?
    Which cards give the most points? Does an unused Ambrosia cost me? How is the winner of the game determined? How
    much are the crowns worth? I never used two of my tyche cards, does that hurt me? Game ended level on points? Is
    there any downside to hoarding tyche cards? Do gods score more than monsters? How many hands do we play before the
    game is done? We have equal points at the very end?
  PA-24: >-
    What does cannot be captured mean? Can Poseidon capture Odysseus? What does Odysseus do? Where does an uncapturable
    Fighter go? Who gets Odysseus when Poseidon wins? Does a card that cannot be captured go to my hand or my Bank? Do I
    score a Fighter that escapes capture? Can someone else capture Odysseus? My card is immune to capture by the winner?
    Odysseus lost to Poseidon, who keeps him? My card says that it cannot be captured by the card that won? Is Odysseus
    safe from Poseidon? Do I keep an uncapturable card? Does cannot be captured mean that I win? Does Odysseus go back
    to my own Bank? Odysseus and Poseidon? Uncapturable Fighter? The winner is not allowed to take my card, where does
    it go? Who scores Odysseus? What if a card cannot be captured by the winner? Poseidon beat my odysseus, where does
    he go?
  PA-25: >-
    My card has an ability that the referee does not know? How do I add power by hand? My retail card has an ability
    that is missing? What is the retail deck option? How do I enter an unlisted special ability? Why are most Fighters'
    abilities missing in the app? How do I apply a bonus or a drain that the app lacks? My box has a different number of
    Tyche cards? Does the referee support the real deck's abilities? How do I enter +2 for my card's ability? What does
    ability unknown mean? The ability printed on my Fighter is not in the app? The app ignores my Fighter's special
    ability? How do I tell it that my Fighter gets extra power? We play with the real deck, what setting do we need? My
    real card is bound to a Beast that the app does not list? How do I lower a Fighter's power for an ability? Which
    Fighters' abilities does the referee know? Unknown abilities? The app has no ability for this Fighter but my card
    does? How do I enter extra power from card text? What does deck retail change? The referee got the power wrong
    because of my card's ability? My hera has text on it that the app ignores?
  PA-26: >-
    Can I reveal my covered Fighter early? Can I enter a Fighter as a question mark? Does a Fighter entered unseen do
    anything? Does Cassandra get her own Deception back? What if Cassandra is revealed at the end, after everyone has
    played? Can I choose to flip my hidden card before the others play? What if I play Cassandra under my own Deception?
    Must an unseen Fighter be named before the Round is decided? Can I uncover Ares sooner, voluntarily? May I turn my
    Deception card over before the end? Can I show my hidden Fighter whenever I want? Cassandra was hidden and is only
    flipped at the end, does she take the Deceptions? I logged a Fighter as unknown, when must I name it? If I reveal
    early, does the ability start working? Can I cover my Fighter again after showing it? Early reveal? Can I lift my
    Deception in the middle of the Round? Cassandra under Deception? What if I entered a question mark for my Fighter?
    Does a late revealed Cassandra take anything? Can I flip my deception guy over early?
