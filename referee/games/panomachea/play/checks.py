"""Whether a move is legal. Each check reads like its ruling and changes nothing."""

from collections.abc import Sequence

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN, Change
from referee.core.verdicts import Illegal
from referee.games.panomachea.cards import MAX_TYCHE_PER_ROUND
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.play import tracking
from referee.games.panomachea.play.power import holder_of
from referee.games.panomachea.state import Loss, PanomacheaState, Seat
from referee.toolkit.state import without

VANGUARD_RULINGS = {"oracle": "PA-13", "chaos": "PA-14"}
_WORLD_REASONS = {
    "PA-1": "A Battle starts with the Dealer's World card",
    "PA-5": "Another suit won the Round, so the Dealer turns up a World",
    "PA-8": "Worlds Away calls for a new World",
    "PA-10": "Zephyr calls for a new World",
}


def check_world(catalog: Catalog, state: PanomacheaState, move: World) -> None:
    if not state.world_due:
        message = "Nothing calls for a new World now: the referee changes it after a Round by itself."
        raise Illegal("PA-5", f'{message} If the table did change it, say "override world {move.world}".')
    if state.world_due in ("PA-8", "PA-10") and move.world == state.world:
        others = listed((name for name in catalog.worlds if name != state.world), "or")
        raise Illegal("PA-8", f"{state.world} is the World that is leaving. The new one is {others}.")
    if not catalog.copies[move.world]:
        raise Illegal("R-2", f"{move.world} is not in this deck. Turn up another World.")


def check_play(catalog: Catalog, state: PanomacheaState, move: Play) -> None:
    """The Fighter, the Tyche cards and the Beast are checked apart, so that a move list checks each only once."""
    beasts, tyche = sort_extras(catalog, move.extras) if move.extras else ((), ())
    if tyche:
        check_tyche_with_fighter(catalog, state, move.player, tyche)
    if beasts:
        check_beasts(catalog, state, move.player, beasts)
    if move.fighter != UNSEEN:
        check_fighter(catalog, state, move.player, move.fighter)
    if beasts:
        check_pairing(catalog, move.fighter, beasts[0])
    if move.fighter in beasts:
        check_second_copy(catalog, state, move.player, move.fighter)


def check_second_copy(catalog: Catalog, state: PanomacheaState, player: str, name: str) -> None:
    """R-2, for a Beast that joins a Fighter of its own name. In a Bank that is unknown, either alone may pass."""
    seat = state.seats[player]
    if name not in seat.bank and name not in seat.known and not tracking.has_spare_copy(catalog, state, name, 2):
        rule = "R-3" if catalog.has_first_rules else "R-2"
        raise Illegal(rule, f"One {name} cannot be both the Fighter and its Beast. Name another card for one of them.")


def check_tyche_with_fighter(catalog: Catalog, state: PanomacheaState, player: str, cards: tuple[str, ...]) -> None:
    used = [name for name in cards if name not in catalog.with_fighter]
    for name in used:
        if name not in catalog.used_with_fighter:
            check_goes_with_fighter(catalog, name)
    check_tyche(catalog, state, player, cards)
    if len(used) > 1:
        raise Illegal("PA-8", f"Each {used[0]} turns up a World. Use the first as a move of its own.")
    if used:
        _check_world_may_change(catalog, state, used[0])


def _check_world_may_change(catalog: Catalog, state: PanomacheaState, tyche: str) -> None:
    if ares := holder_of(catalog, "blocks_worlds_away", state.field):
        raise Illegal("PA-8", f"{ares.fighter} is face up and forbids {tyche}. Zephyr can still change the World.")


def check_fighter(catalog: Catalog, state: PanomacheaState, player: str, name: str) -> None:
    seat = state.seats[player]
    if not seat.known and name not in state.shown and catalog.copies[name]:
        return  # The usual case: nothing is known of the hand or of the card.
    if not tracking.may_hold(catalog, state, seat, name, seat.fighters):
        raise _not_held(catalog, state, player, name)
    if name in seat.banned and name in banned_now(catalog, state, seat):
        raise Illegal("PA-10", f"Zephyr blew {name} back, so it sits out this Round. Play another Fighter.")


def banned_now(catalog: Catalog, state: PanomacheaState, seat: Seat) -> tuple[str, ...]:
    """PA-10: blown Fighters sit out, unless their owner has no other or the card is drawn blind (PA-14)."""
    if seat.fighters <= len(seat.banned) or state.is_drawn_blind:
        return ()
    return tuple(name for name in seat.banned if name != UNSEEN and not _has_other_copy(catalog, state, seat, name))


def _has_other_copy(catalog: Catalog, state: PanomacheaState, seat: Seat, name: str) -> bool:
    return seat.known.count(name) > seat.banned.count(name) or tracking.has_spare_copy(catalog, state, name)


def sort_extras(catalog: Catalog, extras: Sequence[str | Change]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The Beasts and the Tyche cards."""
    beasts: tuple[str, ...] = ()
    tyche: tuple[str, ...] = ()
    for extra in extras:
        if isinstance(extra, str) and extra in catalog.tyche:
            tyche += (extra,)
        elif isinstance(extra, str):
            beasts += (extra,)
    return beasts, tyche


def check_goes_with_fighter(catalog: Catalog, tyche: str) -> None:
    if tyche not in catalog.with_fighter:
        raise Illegal("PA-3", f"{tyche} is used before the Fighter, as a move of its own. Then play the Fighter.")


def check_beasts(catalog: Catalog, state: PanomacheaState, player: str, beasts: tuple[str, ...]) -> None:
    if state.tied:
        raise Illegal("PA-22", "No Beast joins a Fighter in Sudden Death. Play the Fighter alone.")
    if state.is_drawn_blind:
        raise Illegal("PA-14", "No Beast joins a Fighter that was drawn blind under Chaos. Play the Fighter alone.")
    check_one_beast(catalog, beasts)
    beast = beasts[0]
    if not tracking.may_have_banked(catalog, state, player, beast):
        banked = tracking.banked_beasts(catalog, state, player)
        instead = f"{player} has {listed(banked)}." if banked else "Play the Fighter without it."
        raise Illegal(
            "PA-15", f"{beast} is not in {player}'s Bank. Only a captured Beast can join a Fighter. {instead}"
        )


def check_one_beast(catalog: Catalog, beasts: Sequence[str]) -> None:
    for name in beasts:
        if name not in catalog.beasts and not catalog.doubts_guesses:
            raise Illegal("PA-15", f"{name} is not a Beast. Only a Beast can join a Fighter, so leave it out.")
    if len(beasts) > 1:
        raise Illegal("PA-15", f"Only one Beast can join a Fighter. Choose {listed(beasts, 'or')}.")


def check_pairing(catalog: Catalog, fighter_name: str, beast_name: str) -> None:
    if fighter_name == UNSEEN or not (beast_name in catalog.beasts or catalog.doubts_guesses):
        return
    fighter, beast = catalog.fighters[fighter_name], catalog.fighters[beast_name]
    if not catalog.can_join(fighter, beast_name):
        suits = f"{beast.name} is {beast.suit.title()} and {fighter.name} is {fighter.suit.title()}"
        raise Illegal("PA-15", f"{suits}. A Beast joins a Fighter of its own suit, so play {fighter.name} without it.")


def check_tyche(catalog: Catalog, state: PanomacheaState, player: str, cards: tuple[str, ...]) -> None:
    seat = state.seats[player]
    if state.tied:
        raise Illegal("PA-22", "No Tyche card is played in Sudden Death. Play a Fighter alone.")
    if state.vanguard_tyche:
        message = f"No Tyche card follows {state.vanguard_tyche.title()} this Round. Play a Fighter without one."
        raise Illegal(VANGUARD_RULINGS[state.vanguard_tyche], message)
    if seat.tyche_used + len(cards) > MAX_TYCHE_PER_ROUND:
        left = MAX_TYCHE_PER_ROUND - seat.tyche_used
        used, instead = "", f"Play at most {left}."
        if seat.tyche_used:
            used = f", and {player} has used {seat.tyche_used}"
            instead = f"Play at most {left} more." if left > 0 else "Play a Fighter without one."
        raise Illegal("PA-6", f"The limit is two Tyche cards a Round{used}. {instead}")
    if len(cards) > seat.tyche:
        instead = f"Play at most {seat.tyche}." if seat.tyche else "Play a Fighter without one."
        raise Illegal("PA-6", f"{player} holds {counted(seat.tyche, 'Tyche card')}. {instead}")
    unknown = cards
    for name in seat.known_tyche:
        unknown = without(unknown, name)
    for name in unknown:
        if not tracking.is_unseen(catalog, state, name, unknown.count(name)):
            raise _not_held(catalog, state, player, name)
    if seat.known_tyche and unknown and len(unknown) + len(seat.known_tyche) > seat.tyche:
        held, known = counted(seat.tyche, "Tyche card"), listed(seat.known_tyche)
        raise Illegal("R-2", f"Of {held}, {player} is known to hold {known}. Play from those.")


def check_use(catalog: Catalog, state: PanomacheaState, move: Use) -> None:
    effect = catalog.tyche[move.tyche].effect
    check_tyche(catalog, state, move.player, (move.tyche,))
    if move.tyche in catalog.with_fighter:
        rule, fighter = ("PA-7", "FIGHTER") if effect == "ambrosia" else ("PA-11", UNSEEN)
        raise Illegal(rule, f'{move.tyche} goes with a Fighter. Say "{move.player} plays {fighter} with {move.tyche}".')
    if effect == "theft":
        raise Illegal("PA-9", f'Theft needs a victim. Say "{move.player} steals ? from PLAYER".')
    if effect == "worlds_away":
        _check_world_may_change(catalog, state, move.tyche)
    if effect in VANGUARD_RULINGS and move.player != state.vanguard:
        message = f"Only the Vanguard may use {move.tyche}, and that is {state.vanguard}. Keep it for a Round you lead."
        raise Illegal(VANGUARD_RULINGS[effect], message)


def theft_card(catalog: Catalog, state: PanomacheaState, player: str) -> str:
    """The card that a Theft is made with. A set may have several, under different names."""
    thefts = catalog.thefts
    if not thefts:
        raise Illegal("R-2", "This deck has no Theft card. Move the card with adjust instead.")
    for name in thefts[:-1]:
        if name in state.seats[player].known_tyche or tracking.is_unseen(catalog, state, name):
            return name
    return thefts[-1]


def check_steal(catalog: Catalog, state: PanomacheaState, move: Steal) -> None:
    check_tyche(catalog, state, move.player, (theft_card(catalog, state, move.player),))
    if move.victim == move.player:
        raise Illegal("PA-9", "Theft takes from an opponent's Bank. Name an opponent.")
    may_be_unseen = move.card == UNSEEN or tracking.is_unseen(catalog, state, move.card)
    if may_be_unseen and not state.knows("bank", move.victim):
        return
    if tracking.bank_size(state, move.victim) < 1:
        others = [other for other in state.seats if other != move.player and tracking.bank_size(state, other) > 0]
        instead = f"Steal from {listed(others, 'or')}." if others else "Keep Theft until an opponent has won a Round."
        raise Illegal("PA-9", f"{move.victim}'s Bank is empty. {instead}")
    if move.card != UNSEEN and not tracking.is_banked(state, move.victim, move.card):
        bank = listed((n for n in state.seats[move.victim].bank if tracking.is_banked(state, move.victim, n)), "or")
        raise Illegal("PA-9", f"{move.card} is not in {move.victim}'s Bank. The stolen card is {bank}; or say ?.")


def check_reveal(catalog: Catalog, state: PanomacheaState, move: Reveal) -> None:
    played, name = state.played_by(move.player), move.fighter
    if played is None:
        raise Illegal("PA-11", f'{move.player} has no covered Fighter. To play one, say "{move.player} plays {name}".')
    if not played.is_hidden:
        raise Illegal("PA-11", f"{move.player}'s {played.fighter} is face up already. To change it, undo or amend.")
    if played.fighter != UNSEEN:
        if played.fighter != name:
            raise Illegal("R-2", f"Line {played.line} named another card. Reveal that one, or amend the line.")
        return
    try:
        if not tracking.may_hold(catalog, state, state.seats[move.player], name, played.hand_size):
            raise _not_held(catalog, state, move.player, name)
        if name in played.banned:
            raise Illegal("PA-10", f"Zephyr blew {name} back, so it had to sit out this Round.")
        if played.beast:
            check_pairing(catalog, name, played.beast)
    except Illegal as refusal:
        earlier = f"The card played on line {played.line} cannot be {name}."
        raise Illegal(
            refusal.rule or "R-1", f"{earlier} {refusal.message} Undo or amend that line if need be."
        ) from None


def check_lost(catalog: Catalog, state: PanomacheaState, move: Lost) -> None:
    loss_named_by(state, move)


def loss_named_by(state: PanomacheaState, move: Lost) -> Loss:
    """The blind Theft that this names, the latest Battle's first."""
    losses = sorted((loss for loss in state.losses if loss.victim == move.player), key=lambda loss: -loss.battle)
    for loss in losses:
        if move.card in loss.suspects:
            return loss
    if not losses:
        raise Illegal("PA-9", f"{move.player} has no stolen card left to name. Use adjust to move a card.")
    suspects = listed(losses[0].suspects, "or")
    raise Illegal("PA-9", f"{move.card} cannot be the card stolen on line {losses[0].line}. That was {suspects}.")


def _not_held(catalog: Catalog, state: PanomacheaState, player: str, name: str) -> Illegal:
    if name in catalog.fighters and tracking.is_unseen(catalog, state, name):
        return Illegal(
            "R-2", f"{player}'s hand is known, and {name} is not in it. Play a Fighter that came back to it."
        )
    where = tracking.whereabouts(catalog, state, name)
    return Illegal("R-2", f"{player} cannot be holding {name}: {where}. Check the card's name.")


def out_of_turn(catalog: Catalog, state: PanomacheaState, player: str) -> Illegal:
    if state.world_due:
        world = next((name for name in catalog.worlds if name != state.world), "")
        return Illegal(state.world_due, f'{_WORLD_REASONS[state.world_due]}. Name it first, as in "world {world}".')
    if state.to_show:
        first = state.to_show[0]
        rule = "PA-12" if holder_of(catalog, "removes_deception", state.field) else "PA-11"
        return Illegal(rule, f'{first}\'s Fighter has to be shown before play goes on. Say "{first} reveals FIGHTER".')
    waiting = listed(state.to_play)
    if state.tied:
        why = "has played in" if player in state.tied else "did not tie, and is not in"
        return Illegal("PA-22", f"{player} {why} this Sudden Death. It is up to {waiting}.")
    if played := state.played_by(player):
        if played.withstood_zephyr:
            return Illegal(
                "PA-10",
                f"{played.fighter} stayed through Zephyr, so {player} does not play again. It is up to {waiting}.",
            )
        return Illegal("PA-3", f"{player}'s Fighter is down, and that ended the turn. It is up to {waiting}.")
    if state.vanguard_tyche == "oracle" and player == state.vanguard:
        return Illegal("PA-13", f"After Oracle the Vanguard plays last. Wait for {waiting}.")
    if not state.seats[player].fighters:
        return Illegal("PA-3", f"{player} holds no Fighter, and sits this Round out. It is up to {waiting}.")
    return Illegal(
        "PA-2", f"It is {waiting}'s turn, not {player}'s. {state.vanguard} is Vanguard, and play goes clockwise."
    )
