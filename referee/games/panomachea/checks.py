"""Whether a move is legal. Each check reads like its ruling and changes nothing."""

from collections.abc import Sequence

from referee.cards.words import counted, listed
from referee.core.notation.moves import UNSEEN, Change
from referee.core.verdicts import Illegal
from referee.games.panomachea import tracking
from referee.games.panomachea.cards import TYCHE_PER_ROUND, WITH_A_FIGHTER, Catalog
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.power import holder_of
from referee.games.panomachea.state import Battle, Loss, Names, Seat, without

_HIJACK_RULES = {"oracle": "PA-13", "chaos": "PA-14"}
_WORLD_REASONS = {
    "PA-1": "A Battle starts with the Dealer's World card",
    "PA-5": "Another suit won the Round, so the Dealer turns up a World",
    "PA-8": "Worlds Away calls for a new World",
    "PA-10": "Zephyr calls for a new World",
}


def check_world(state: Battle, move: World, catalog: Catalog) -> None:
    if not state.world_due:
        message = "Nothing calls for a new World now: the referee changes it after a Round by itself."
        raise Illegal("PA-5", f'{message} If the table did change it, say "override world {move.world}".')
    if state.world_due in ("PA-8", "PA-10") and move.world == state.world:
        others = listed((name for name in catalog.worlds if name != state.world), "or")
        raise Illegal("PA-8", f"{state.world} is the World that is leaving. The new one is {others}.")
    if not catalog.copies[move.world]:
        raise Illegal("R-2", f"{move.world} is not in this deck. Turn up another World.")


def check_play(state: Battle, move: Play, catalog: Catalog) -> None:
    """The Fighter, the Tyche cards and the Beast are checked apart, which lets `listing` check each only once."""
    player = move.player
    if player not in state.to_play:
        raise _out_of_turn(state, player, catalog)
    beasts, tyche = sort_extras(move.extras, catalog) if move.extras else ((), ())
    if tyche:
        check_tyche(state, player, tyche, catalog)
    if beasts:
        check_beasts(state, player, beasts, catalog)
    if move.fighter != UNSEEN:
        check_fighter(state, player, move.fighter, catalog)
        if beasts:
            check_pairing(move.fighter, beasts[0], catalog)


def check_fighter(state: Battle, player: str, name: str, catalog: Catalog) -> None:
    seat = state.seats[player]
    if not seat.known and name not in state.shown and catalog.copies[name]:
        return  # The usual case: nothing is known of the hand or of the card.
    if not tracking.may_hold(state, seat, name, seat.fighters, catalog):
        raise _not_held(state, player, name, catalog)
    if name in seat.banned and name in banned_now(state, seat, catalog):
        raise Illegal("PA-10", f"Zephyr blew {name} back, so it sits out this Round. Play another Fighter.")


def banned_now(state: Battle, seat: Seat, catalog: Catalog) -> Names:
    """PA-10: blown Fighters sit out, unless their owner has no other or the card is drawn blind (PA-14)."""
    if seat.fighters <= len(seat.banned) or (state.hijack == "chaos" and not state.tied):
        return ()
    return tuple(name for name in seat.banned if name != UNSEEN and not _has_other_copy(state, seat, name, catalog))


def _has_other_copy(state: Battle, seat: Seat, name: str, catalog: Catalog) -> bool:
    return seat.known.count(name) > seat.banned.count(name) or tracking.has_spare_copy(state, name, catalog)


def sort_extras(extras: Sequence[str | Change], catalog: Catalog) -> tuple[Names, Names]:
    """The Beasts and the Tyche cards."""
    beasts: Names = ()
    tyche: Names = ()
    for extra in extras:
        if isinstance(extra, Change):
            continue
        if extra not in catalog.tyche:
            beasts += (extra,)
        elif catalog.tyche[extra].effect in WITH_A_FIGHTER:
            tyche += (extra,)
        else:
            raise Illegal("PA-3", f"{extra} is used before the Fighter, as a move of its own. Then play the Fighter.")
    return beasts, tyche


def check_beasts(state: Battle, player: str, beasts: Names, catalog: Catalog) -> None:
    if state.tied:
        raise Illegal("PA-22", "No Beast joins a Fighter in Sudden Death. Play the Fighter alone.")
    if state.hijack == "chaos":
        raise Illegal("PA-14", "No Beast joins a Fighter that was drawn blind under Chaos. Play the Fighter alone.")
    check_one_beast(beasts, catalog)
    seat, beast = state.seats[player], beasts[0]
    if not tracking.is_banked(state, player, beast) and (
        seat.is_bank_listed or not tracking.is_unseen(state, beast, catalog)
    ):
        banked = tracking.banked_beasts(state, player, catalog)
        instead = f"{player} has {listed(banked)}." if banked else "Play the Fighter without it."
        raise Illegal(
            "PA-15", f"{beast} is not in {player}'s Bank. Only a captured Beast can join a Fighter. {instead}"
        )


def check_one_beast(beasts: Sequence[str], catalog: Catalog) -> None:
    for name in beasts:
        if catalog.fighters[name].rank != "beast":
            raise Illegal("PA-15", f"{name} is not a Beast. Only a Beast can join a Fighter, so leave it out.")
    if len(beasts) > 1:
        raise Illegal("PA-15", f"Only one Beast can join a Fighter. Choose {listed(beasts, 'or')}.")


def check_pairing(fighter_name: str, beast_name: str, catalog: Catalog) -> None:
    if beast_name in catalog.beasts and fighter_name not in catalog.partners[beast_name]:
        fighter, beast = catalog.fighters[fighter_name], catalog.fighters[beast_name]
        suits = f"{beast.name} is {beast.suit.title()} and {fighter.name} is {fighter.suit.title()}"
        raise Illegal("PA-15", f"{suits}. A Beast joins a Fighter of its own suit, so play {fighter.name} without it.")


def check_tyche(state: Battle, player: str, cards: Names, catalog: Catalog) -> None:
    seat = state.seats[player]
    if state.tied:
        raise Illegal("PA-22", "No Tyche card is played in Sudden Death. Play a Fighter alone.")
    if state.hijack:
        message = f"No Tyche card follows {state.hijack.title()} this Round. Play a Fighter without one."
        raise Illegal(_HIJACK_RULES[state.hijack], message)
    if seat.tyche_used + len(cards) > TYCHE_PER_ROUND:
        left = max(TYCHE_PER_ROUND - seat.tyche_used, 0)
        used = f", and {player} has used {seat.tyche_used}" if seat.tyche_used else ""
        instead = f"Play at most {left}{' more' * bool(used)}." if left else "Play a Fighter without one."
        raise Illegal("PA-6", f"The limit is two Tyche cards a Round{used}. {instead}")
    if len(cards) > seat.tyche:
        instead = f"Play at most {seat.tyche}." if seat.tyche else "Play a Fighter without one."
        raise Illegal("PA-6", f"{player} holds {counted(seat.tyche, 'Tyche card')}. {instead}")
    strangers = cards
    for name in seat.known_tyche:
        strangers = without(strangers, name)
    for name in strangers:
        if not tracking.is_unseen(state, name, catalog, strangers.count(name)):
            raise _not_held(state, player, name, catalog)
    if seat.known_tyche and strangers and len(strangers) + len(seat.known_tyche) > seat.tyche:
        known = listed(seat.known_tyche)
        raise Illegal(
            "R-2", f"Of {counted(seat.tyche, 'Tyche card')}, {player} is known to hold {known}. Play from those."
        )


def check_use(state: Battle, move: Use, catalog: Catalog) -> None:
    if move.player not in state.to_play:
        raise _out_of_turn(state, move.player, catalog)
    effect = catalog.tyche[move.tyche].effect
    check_tyche(state, move.player, (move.tyche,), catalog)
    if effect in WITH_A_FIGHTER:
        rule, fighter = ("PA-7", "FIGHTER") if effect == "ambrosia" else ("PA-11", UNSEEN)
        raise Illegal(rule, f'{move.tyche} goes with a Fighter. Say "{move.player} plays {fighter} with {move.tyche}".')
    if effect == "theft":
        raise Illegal("PA-9", f'Theft needs a victim. Say "{move.player} steals ? from PLAYER".')
    if effect == "worlds_away" and (ares := holder_of("blocks_worlds_away", state.field, catalog)):
        raise Illegal("PA-8", f"{ares.fighter} is face up and forbids {move.tyche}. Zephyr can still change the World.")
    if effect in _HIJACK_RULES and move.player != state.vanguard:
        message = f"Only the Vanguard may use {move.tyche}, and that is {state.vanguard}. Keep it for a Round you lead."
        raise Illegal(_HIJACK_RULES[effect], message)


def theft_card(state: Battle, player: str, catalog: Catalog) -> str:
    thefts = catalog.thefts
    if not thefts:
        raise Illegal("R-2", "This deck has no Theft card. Move the card with adjust instead.")
    for name in thefts[:-1]:
        if name in state.seats[player].known_tyche or tracking.is_unseen(state, name, catalog):
            return name
    return thefts[-1]


def check_steal(state: Battle, move: Steal, catalog: Catalog) -> None:
    if move.player not in state.to_play:
        raise _out_of_turn(state, move.player, catalog)
    check_tyche(state, move.player, (theft_card(state, move.player, catalog),), catalog)
    if move.victim == move.player:
        raise Illegal("PA-9", "Theft takes from an opponent's Bank. Name an opponent.")
    if not state.seats[move.victim].is_bank_listed and (
        move.card == UNSEEN or tracking.is_unseen(state, move.card, catalog)
    ):
        return
    if tracking.bank_size(state, move.victim) < 1:
        others = [other for other in state.seats if other != move.player and tracking.bank_size(state, other) > 0]
        instead = f"Steal from {listed(others, 'or')}." if others else "Keep Theft until an opponent has won a Round."
        raise Illegal("PA-9", f"{move.victim}'s Bank is empty. {instead}")
    if move.card != UNSEEN and not tracking.is_banked(state, move.victim, move.card):
        bank = listed((n for n in state.seats[move.victim].bank if tracking.is_banked(state, move.victim, n)), "or")
        raise Illegal("PA-9", f"{move.card} is not in {move.victim}'s Bank. The stolen card is {bank}; or say ?.")


def check_reveal(state: Battle, move: Reveal, catalog: Catalog) -> None:
    entry, name = state.entry_of(move.player), move.fighter
    if entry is None or not (entry.is_covered or entry.fighter == UNSEEN):
        if entry:
            raise Illegal("PA-11", f"{move.player}'s {entry.fighter} is face up already. To change it, undo or amend.")
        raise Illegal("PA-11", f'{move.player} has no covered Fighter. To play one, say "{move.player} plays {name}".')
    if entry.fighter != UNSEEN:
        if entry.fighter != name:
            raise Illegal("R-2", f"Line {entry.line} named another card. Reveal that one, or amend the line.")
        return
    try:
        if not tracking.may_hold(state, state.seats[move.player], name, entry.hand_size, catalog):
            raise _not_held(state, move.player, name, catalog)
        if name in entry.banned:
            raise Illegal("PA-10", f"Zephyr blew {name} back, so it had to sit out this Round.")
        if entry.beast:
            check_pairing(name, entry.beast, catalog)
    except Illegal as refusal:
        earlier = f"The card played on line {entry.line} cannot be {name}."
        raise Illegal(
            refusal.rule or "R-1", f"{earlier} {refusal.message} Undo or amend that line if need be."
        ) from None


def loss_named_by(state: Battle, move: Lost) -> Loss:
    """The blind Theft that this names, the latest Battle's first."""
    losses = sorted((loss for loss in state.losses if loss.victim == move.player), key=lambda loss: -loss.battle)
    for loss in losses:
        if move.card in loss.suspects:
            return loss
    if not losses:
        raise Illegal("PA-9", f"{move.player} has no stolen card left to name. Use adjust to move a card.")
    suspects = listed(losses[0].suspects, "or")
    raise Illegal("PA-9", f"{move.card} cannot be the card stolen on line {losses[0].line}. That was {suspects}.")


def _not_held(state: Battle, player: str, name: str, catalog: Catalog) -> Illegal:
    if name in catalog.fighters and tracking.is_unseen(state, name, catalog):
        return Illegal(
            "R-2", f"{player}'s hand is known, and {name} is not in it. Play a Fighter that came back to it."
        )
    where = tracking.whereabouts(state, name, catalog)
    return Illegal("R-2", f"{player} cannot be holding {name}: {where}. Check the card's name.")


def _out_of_turn(state: Battle, player: str, catalog: Catalog) -> Illegal:
    if state.world_due:
        world = next((name for name in catalog.worlds if name != state.world), "")
        return Illegal(state.world_due, f'{_WORLD_REASONS[state.world_due]}. Name it first, as in "world {world}".')
    if state.to_show:
        first = state.to_show[0]
        rule = "PA-12" if holder_of("removes_deception", state.field, catalog) else "PA-11"
        return Illegal(rule, f'{first}\'s Fighter has to be shown before play goes on. Say "{first} reveals FIGHTER".')
    waiting = listed(state.to_play)
    if state.tied:
        why = "has played in" if player in state.tied else "did not tie, and is not in"
        return Illegal("PA-22", f"{player} {why} this Sudden Death. It is up to {waiting}.")
    if entry := state.entry_of(player):
        if entry.withstood_zephyr:
            return Illegal(
                "PA-10",
                f"{entry.fighter} stayed through Zephyr, so {player} does not play again. It is up to {waiting}.",
            )
        return Illegal("PA-3", f"{player}'s Fighter is down, and that ended the turn. It is up to {waiting}.")
    if state.hijack == "oracle" and player == state.vanguard:
        return Illegal("PA-13", f"After Oracle the Vanguard plays last. Wait for {waiting}.")
    if not state.seats[player].fighters:
        return Illegal("PA-3", f"{player} holds no Fighter, and sits this Round out. It is up to {waiting}.")
    return Illegal(
        "PA-2", f"It is {waiting}'s turn, not {player}'s. {state.vanguard} is Vanguard, and play goes clockwise."
    )
