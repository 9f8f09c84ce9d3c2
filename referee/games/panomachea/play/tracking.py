"""Where each card is, or may be (R-2), blind Thefts included (PA-9)."""

from collections import Counter

from referee.cards.words import counted
from referee.core.verdicts import Illegal, Notes
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.state import Loss, PanomacheaState, Seat
from referee.toolkit.state import without


def is_unseen(catalog: Catalog, state: PanomacheaState, name: str, copies: int = 1) -> bool:
    return state.shown.get(name, 0) + copies <= catalog.copies[name] or name in catalog.uncounted


def show(state: PanomacheaState, name: str) -> None:
    state.shown[name] = state.shown.get(name, 0) + 1


def may_hold(catalog: Catalog, state: PanomacheaState, seat: Seat, name: str, hand_size: int) -> bool:
    """Whether this Fighter can come from a hand of that size. From an empty one, the Dealer turns it up (PA-22)."""
    if hand_size > 0:
        if name in seat.known:
            return True
        is_all_known = hand_size + seat.burned_unseen <= len(seat.known)
        if is_all_known:
            return False
    if is_unseen(catalog, state, name) or has_spare_copy(catalog, state, name):
        return True
    return hand_size > 0 and _claim_on(catalog, state, seat, name) is not None


def has_spare_copy(catalog: Catalog, state: PanomacheaState, name: str, more: int = 1) -> bool:
    """Whether a card with several copies may be shown `more` times. Each blind Theft that may be of it allows one."""
    copies = catalog.copies[name]
    return copies > 1 and state.shown.get(name, 0) + more <= copies + len(_suspected(state, name))


def _suspected(state: PanomacheaState, name: str) -> list[Loss]:
    """This Battle's blind Thefts that may have taken the card."""
    return [loss for loss in state.losses if loss.battle == state.battle and name in loss.suspects]


def _claim_on(catalog: Catalog, state: PanomacheaState, seat: Seat, name: str) -> tuple[str, ...] | None:
    """The narrowest of this player's Thefts that may have brought them a card of which there is only one."""
    if seat.claims and catalog.copies[name] <= 1 and (name in state.stolen or _suspected(state, name)):
        return min((claim for claim in seat.claims if name in claim), key=len, default=None)
    return None


def take_fighter(catalog: Catalog, state: PanomacheaState, seat: Seat, name: str, notes: Notes) -> None:
    """Account for a Fighter shown from this hand."""
    if name in seat.known:
        seat.known = without(seat.known, name)
        if seat.banned.count(name) > seat.known.count(name):
            seat.banned = without(seat.banned, name)
    elif is_unseen(catalog, state, name) or has_spare_copy(catalog, state, name):
        show(state, name)
    elif (claim := _claim_on(catalog, state, seat, name)) is not None:
        # Another Theft that lists the card may be the one that brought it, and so inherits this one's suspects.
        seat.claims = tuple(
            (*other, *(each for each in claim if each not in other)) if name in other else other
            for other in without(seat.claims, claim)
        )
        if name not in state.stolen:
            # If several Thefts may have taken it, this player's own is the one that did.
            losses = _suspected(state, name)
            loss = next((loss for loss in losses if state.seats[loss.thief] is seat), losses[0])
            name_loss(catalog, state, loss, name)
        unmark_stolen(state, name)
    else:
        fetch(catalog, state, name, notes)


def mark_stolen(catalog: Catalog, state: PanomacheaState, name: str) -> None:
    """Copies cannot be told apart, so a stolen one just counts as unseen again."""
    if catalog.copies[name] > 1:
        state.shown[name] -= 1
    else:
        state.stolen += (name,)


def unmark_stolen(state: PanomacheaState, name: str) -> None:
    state.stolen = without(state.stolen, name)


def take_tyche(catalog: Catalog, state: PanomacheaState, seat: Seat, name: str, notes: Notes) -> None:
    if name in seat.known_tyche:
        seat.known_tyche = without(seat.known_tyche, name)
    elif is_unseen(catalog, state, name):
        show(state, name)
        if state.shown[name] > catalog.copies[name]:
            guess = f"The referee guessed that the deck has {catalog.copies[name]} of {name}"
            notes.append(f"{guess}, and this makes {state.shown[name]}. The table is right (PA-25).")
    else:
        fetch(catalog, state, name, notes)
    seat.tyche = max(seat.tyche - 1, 0)
    seat.tyche_used += 1


def fetch(catalog: Catalog, state: PanomacheaState, name: str, notes: Notes) -> bool:
    """Take a card from wherever it is, because the table says that it is played (R-3). Returns whether it was seen."""
    banks = [player for player, seat in state.seats.items() if name in seat.bank]
    hands = [player for player, seat in state.seats.items() if name in seat.known + seat.known_tyche]
    if banks:
        take_from_bank(state, banks[0], name, state.battle)
        worth = counted(catalog.fighters[name].points, "point")
        notes.append(f"{name} leaves {banks[0]}'s Bank, and {banks[0]} loses its {worth}.")
    elif name in state.burned:
        state.burned = without(state.burned, name)
        notes.append(f"{name} leaves the Burn Pile.")
    elif hands:
        state.seats[hands[0]].lose_known(name)
        notes.append(f"{name} leaves {hands[0]}'s hand, which is one card smaller.")
    elif name in state.stolen:
        unmark_stolen(state, name)
        notes.append(f"{name} had been stolen, and is back in play.")
    elif is_unseen(catalog, state, name):
        show(state, name)
        return False
    else:
        raise cannot_take(catalog, state, name)
    return True


def cannot_take(catalog: Catalog, state: PanomacheaState, name: str) -> Illegal:
    return Illegal("R-3", f"{name} cannot be taken from there: {whereabouts(catalog, state, name)}.")


def whereabouts(catalog: Catalog, state: PanomacheaState, name: str) -> str:
    """Where a card is that cannot be shown now."""
    if catalog.copies[name] != 1:
        copies = counted(catalog.copies[name], "copy", "copies")
        return f"the deck has {copies}, and {state.shown.get(name, 0)} of them have been seen"
    for player, seat in state.seats.items():
        if name in seat.bank:
            return f"it is in {player}'s Bank" if is_banked(state, player, name) else f"it was stolen from {player}"
        if name in seat.known + seat.known_tyche:
            return f"it is in {player}'s hand"
    for played in (*state.field, *state.sudden_death, *state.past_sudden_death):
        if name in (played.fighter, *played.extras):
            return f"{played.player} has it on the Field" if not played.is_covered else "it has been played"
    return "it was stolen" if name in state.stolen else "it is in the Burn Pile"


def bank_size(state: PanomacheaState, player: str) -> int:
    return len(state.seats[player].bank) - len(losses_of(state, player, state.battle))


def losses_of(state: PanomacheaState, player: str, battle: int) -> list[Loss]:
    """Oldest first. Each one's suspects include those of the ones before it."""
    return [loss for loss in state.losses if loss.victim == player and loss.battle == battle]


def is_banked(state: PanomacheaState, player: str, name: str) -> bool:
    """Whether the card can still be in the Bank, leaving a suspect for every blind Theft."""
    bank = state.seats[player].bank
    if name not in bank or not state.losses:
        return name in bank
    left = Counter(without(bank, name))
    losses = losses_of(state, player, state.battle)
    return all((Counter(loss.suspects) & left).total() >= needed for needed, loss in enumerate(losses, 1))


def may_have_banked(catalog: Catalog, state: PanomacheaState, player: str, name: str) -> bool:
    """A Bank that a position left out may also hold any card that has not been seen."""
    if is_banked(state, player, name):
        return True
    return not state.knows("bank", player) and is_unseen(catalog, state, name)


def banked_beasts(catalog: Catalog, state: PanomacheaState, player: str) -> list[str]:
    return [name for name in state.seats[player].bank if name in catalog.beasts and is_banked(state, player, name)]


def take_from_bank(state: PanomacheaState, player: str, name: str, battle: int) -> None:
    """Take a card from the player's Bank of that Battle, and from the suspects of the Thefts from it."""
    seat = state.seats[player]
    if battle == state.battle:
        seat.bank = bank = without(seat.bank, name)
    else:
        tallies = list(seat.past_battles)
        bank = without(tallies[battle - 1].bank, name)
        tallies[battle - 1] = tallies[battle - 1]._replace(bank=bank)
        seat.past_battles = tuple(tallies)
    _rule_out(state, player, battle, name, copies_left=bank.count(name))
    state.losses = tuple(loss for loss in state.losses if loss.suspects)


def _rule_out(state: PanomacheaState, victim: str, battle: int, name: str, copies_left: int) -> None:
    """Strike one copy of the card from each Theft from that Bank that suspects more copies than are left."""
    losses = []
    for loss in state.losses:
        if (loss.victim, loss.battle) == (victim, battle) and loss.suspects.count(name) > copies_left:
            loss = loss._replace(suspects=without(loss.suspects, name))
        losses.append(loss)
    state.losses = tuple(losses)


def name_loss(catalog: Catalog, state: PanomacheaState, loss: Loss, name: str) -> None:
    """The card that a blind Theft took turns out to be this one."""
    state.losses = without(state.losses, loss)
    # No other Theft, earlier or later, can have taken the same copy.
    _rule_out(state, loss.victim, loss.battle, name, copies_left=loss.suspects.count(name) - 1)
    take_from_bank(state, loss.victim, name, loss.battle)
    if loss.battle == state.battle:
        mark_stolen(catalog, state, name)


def name_certain_losses(catalog: Catalog, state: PanomacheaState) -> None:
    """A blind Theft with one suspect left is no longer blind."""
    while certain := next((loss for loss in state.losses if len(set(loss.suspects)) == 1), None):
        name_loss(catalog, state, certain, certain.suspects[0])
