# Players' words in every game, and how they ask about the common rulings. docs/questions.md explains the keys.
filler: >-
  a an the is are am was were be been being do does did doing done i me my mine we us our you your he him his she her
  hers it its they them their this that these those there here to of for and or so as at by if than but can could may
  might would should will shall please just really actually exactly basically like ok okay hey hi um well also even
  about what whats mean means rule rules ruling allowed allow legal able possible ever some something thing things im
  ive id ill theyre youre hes shes thats theres u ur pls plz question wondering quick confused explain tell supposed
  gonna wanna want wants say says said way anyway technically right correct true yes had has have having in on with
  someone somebody anyone anybody ours lol gotta kind sort
words:
  not: no, cant, cannot, dont, doesnt, didnt, isnt, arent, wont, wasnt, hasnt, havent, hadnt, never, without, none,
    zero, nothing
  nobody: no one, noone, neither
  everyone: everybody, all players, each player, every player, all of us, whole table
  opponent: buddy, mate, brother, sister, wife, husband, enemy, foe, rival, opp, other player, other side, opposing,
    hostile, other guy, other person, adversary, other team
  player: person, people, folks, participant
  one: 1, single, once
  two: 2, pair, couple, twice, double
  three: 3, triple, thrice, trio
  four: 4, fourth, 4th
  five: 5
  six: 6
  first: 1st, very first, opening, initial
  second: 2nd
  third: 3rd
  several: multiple, more than one, more than once, bunch, lots of, a lot of, many
  number: how many, how much, amount, quantity
  limit: max, maximum, cap, capped, at most, up to, ceiling, restriction, restricted, unlimited, as many
  minimum: min, at least, fewest, smallest
  size: big, large, how big, biggest size, small, dimensions
  extra: additional, another, one more, further
  start: begin, began, beginning, kick off, started, outset
  setup: set up, setting up, prepare
  end: finish, is over, ended, conclude, game over, be over
  win: won, winner, victory, victorious, beat, prevail, triumph, succeed, successful
  lose: lost, loser, loss, losing
  tie: tied, tiebreak, tiebreaker, tie break, tie breaker, a draw, drawn game, stalemate, deadlock, dead heat, equal,
    draw game, even score
  attack: hit, fight, fought, swing, smack, whack, punch, assault, stab, bash, combat, atk, slash, go after, go for
  die: toast, wiped out, wipe out, finish off, bite the dust, dead, death, kill, killed, slain, slay, slew, perish, ko,
    kod, knocked out, knock out, take out, taken out, took out, eliminate, goes down
  health: hp, hit points, hitpoints, life, life points, toughness, lifepoints
  damage: dmg, wound, wounded, hurt, harm, injured, injury
  heal: cure, restore, recover, mend, patch up, healer
  draw: drew, drawn, pick up, topdeck, top deck
  deck: draw pile, draw deck, stock
  discard: throw away, threw away, throw out, chuck, ditch, dump, bin, pitch, trash, thrown away, toss out, toss away
  empty: run out, ran out, runs dry, run dry, out of cards, no cards, exhausted, depleted, used up, no more cards,
    nothing left, none left
  leftover: left over, unused, unspent, spare, remaining, excess, surplus, unplayed
  keep: hang onto, kept, save, retain, hold on to, hold onto, hang on to, carry, carry over, roll over, rollover,
    carryover, stockpile, hoard, accumulate, store
  stay: remain, persist, stick, stick around, linger
  immediately: at once, right away, straight away, straightaway, instantly, right after, straight after, on the spot,
    right now, directly after
  simultaneous: same time, simultaneously, all at once
  adjacent: next to, beside, neighbour, neighbor, neighbouring, neighboring, touching, adjacency, bordering, alongside,
    adjoining, next door
  block: blocker, in the way, obstruct, body block, screen, bodyblock
  stop: prevent, negate, cancel, nullify, neutralize, neutralise, disable, shut down, shut off, turn off, forbid, deny,
    switch off
  protect: guard, safe, immune, immunity, invulnerable
  bonus: boost, buff, pump, modifier, plus, advantage, increase, perk
  stack: add up, cumulative, combine, stacking, additive, add together, stackable
  cost: pay, paid, price, spend, spent, afford, expensive
  hidden: face down, facedown, secret, secretly, hide, hid, conceal, covered, cover
  show: reveal, shown, face up, faceup, flip, flipped, expose, uncover, turn over, turn up, visible, public, unveil
  look: see, peek, seen, saw, view, inspect
  choose: pick, chose, chosen, select, decide, choice, determine
  random: randomly, blind, blindly, at random
  ability: skill, special ability, special power, talent
  trigger: set off, proc, go off, goes off, fire off, kick in
  must: have to, has to, need to, required, forced, mandatory, obliged, compulsory, obligated
  optional: voluntary, decline, opt out, refuse, choose not
  skip: pass, do nothing, sit out, forgo
  return: go back, goes back, come back, comes back, get back, sent back, send back, came back, went back, put back,
    bounce
  swap: switch, exchange, replace, trade, substitute, sub, swap out, switch out
  copy: duplicate, dupe, identical, playset, same card
  steal: stole, stolen, nick, swipe, rob, pinch, snatch, thief, nab, yoink
  take: took, taken, grab
  play: put down, lay, laid, lay down, throw down, slap down
  highest: biggest, strongest, higher, bigger, stronger, largest, greatest, most
  negative: minus, below zero, below 0, less than zero, subtract, deduct
  shuffle: reshuffle, recycle
  change: alter, shift
  center: centre, middle, central, mid
  forever: permanently, for good
  concede: give up, gave up, surrender, resign, forfeit, quit, scoop, drop out, rage quit, ragequit, bail, go home,
    throw in the towel
  undo: take back, takeback, took back, rewind, revert, roll back, rollback, redo, take it back, take that back
  mistake: error, wrong, oops, mistyped, misplay, typo, misclick, accident, accidentally, messed up, screwed up, goofed,
    incorrect, mistakenly
  referee: app, program, software, computer, ref, tool, website, phone, system
  override: overrule, house rule, houserule, force, disagree
  enter: type, log, record, input, logged, logging
  retail: store bought, real box, official, commercial, boxed, shop, bought
  custom: homebrew, homemade, home made, promo, expansion, fan made, made up
  after: afterwards, afterward, later, following, subsequently
  before: earlier, prior to, beforehand, ahead of, in advance
  again: anew, repeat, repeatedly, a second time, over and over, spam
  behind: in back of, at the back of
  through: thru, across, past, over the top
  expire: wear off, wears off, expire, go away, goes away, vanish, disappear, fade
  automatic: automatically, auto, by itself, on its own
  free: for free, no cost, free of charge, costs nothing, for nothing
  conflict: contradict, clash, precedence
asked:
  R-1: >-
    Does the referee need to know my hand? Do I have to tell the app what cards I hold? What does the question mark
    mean? How do I enter a card that I cannot see? What does pending mean? Why is my move pending? Does the app know the
    order of the deck? How do I log a secret card without giving it away? Can the referee see my cards? What if a hidden
    card turns out to be illegal? How does the referee check hidden information? Do I have to type in what I drew? Do I
    have to show the app my hand? How does it keep track of cards that it has not seen? What do I type for a card that
    nobody has seen? What does it mean that a move is accepted as pending?
  R-2: >-
    Why does the referee say that this card is already somewhere else? Can the same card be in two places at once? The
    app says there are no copies left of my card? Why does it say I cannot have that card? Can a card be shown more
    times than it exists? The referee says that card has been seen already? Can two of us have the very same card? It
    refuses a card that is already in a pile? It says that all copies of the card are accounted for? The app claims that
    card is in the discard pile? Why can't I enter a card that was seen elsewhere?
  R-3: >-
    Can I undo a move? I made a mistake, how do I fix it? We entered the wrong move? Can I take back my last move? How
    do we override the referee? Can we use a house rule? We disagree with the app? How do I force an illegal move? How
    do I correct a wrong number or counter? We forgot to log some turns, how do we catch up? The app is behind the real
    game? How do I fix the score by hand? I tapped the wrong card? How do I adjust something manually? The referee is
    out of sync with the table? Who has the final say? I changed my mind about my move? How do I take a move back? We
    played it wrong, can we fix it? The referee says illegal but we want to allow it? How do I change a counter in the
    app? We stopped logging for a while? I typed the wrong thing? How do I move a card by hand in the app? Can I go back
    a step in the app? We skipped entering a few moves? Can I take my move back?
  R-4: >-
    What if the referee cannot run a card's text? The app did not apply my card's text? Does the referee handle text
    only cards? How do we carry out a custom card's effect? Why does it show a reminder of the card text? Do we apply
    the text ourselves by hand? My card's effect is not automated? When does an adjust for a card's text count? The
    referee does not understand what my card does? My homemade card has text but nothing happened? Who applies an effect
    that the app cannot? Will the app remind us of card text?
  R-5: >-
    Can I concede? What if a player gives up? Someone has to leave in the middle of the game? Can I quit early? What if
    everyone else resigns? Can a player who conceded still win? Can we fix something after the game is over? Can the
    result change once the game has ended? Can I still make a move after the game has finished? A player left, do we
    carry on without them? How do I surrender? I want to give up? Can I forfeit? My friend has to go home? What happens
    to the game when someone quits? We noticed a mistake after the game ended? I want to give up?
  R-6: >-
    The referee does not know my card? My card is not in the list? How do I add a new card? How do I define a card? Can
    I use my retail box? The app does not recognise this card's name? My real card has different numbers from the app's?
    Can we play with expansion or promo cards? Why is it asking for a card's values? It says unknown card? How do I
    teach it a missing card? The stats in the app are wrong for my copy? My card is missing from the app? The app has
    never heard of this card? How do I enter a card from my own box? How do I correct a card's stats?
  R-7: >-
    Can my opponent see my face-down card on their phone? Is a card that I entered by name kept secret? Can someone
    cheat with the app to find out what I hid? Does the history give away a hidden card? Does the download show my
    secret cards? Can the other player peek by undoing? Is it safe to name a face-down card on my phone? Why does the
    page show a question mark for the card that I named?
  none: >-
    Who made this game? Who is the designer or publisher? Where can I buy a copy? How much is it in the shops? Is it
    fun? Is the game worth buying? How do I print it? What paper or sleeves should I use? What is a good strategy? Any
    tips or advice? Which card is the best? What should I play next to do well? What age is it for? What time is it?
    What is the weather? What shall we eat? Who drew the art? How do I install this? Is there a video or a review?
    Thanks? Hello?
