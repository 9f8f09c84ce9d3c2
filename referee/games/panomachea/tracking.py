"""Where each card is, or may be (R-2), blind Thefts included (PA-9)."""

from collections import Counter

from referee.cards.words import counted
from referee.core.verdicts import Illegal
from referee.games.panomachea.cards import Catalog
from referee.games.panomachea.state import Battle, Loss, Names, Seat, without


def is_unseen(state: Battle, name: str, catalog: Catalog, copies: int = 1) -> bool:
    return state.shown.get(name, 0) + copies <= catalog.copies[name]


def show(state: Battle, name: str) -> None:
    state.shown[name] = state.shown.get(name, 0) + 1


def may_hold(state: Battle, seat: Seat, name: str, hand_size: int, catalog: Catalog) -> bool:
    """Whether this Fighter can come from a hand of that size. From an empty one, the Dealer turns it up (PA-22)."""
    if hand_size and name in seat.known:
        return True
    if hand_size and hand_size + seat.burns <= len(seat.known):
        return False
    if is_unseen(state, name, catalog) or has_spare_copy(state, name, catalog):
        return True
    return bool(hand_size) and _claim_on(state, seat, name, catalog) is not None


def has_spare_copy(state: Battle, name: str, catalog: Catalog) -> bool:
    """Copies cannot be told apart, so showing one proves no Theft. Each Theft that may be of one allows one more."""
    return catalog.copies[name] > 1 and is_unseen(state, name, catalog, 1 - len(_suspected(state, name)))


def _suspected(state: Battle, name: str) -> list[Loss]:
    return [loss for loss in state.losses if loss.battle == state.number and name in loss.suspects]


def _claim_on(state: Battle, seat: Seat, name: str, catalog: Catalog) -> Names | None:
    if seat.claims and catalog.copies[name] <= 1 and (name in state.stolen or _suspected(state, name)):
        return min((claim for claim in seat.claims if name in claim), key=len, default=None)
    return None


def take_fighter(state: Battle, seat: Seat, name: str, catalog: Catalog) -> None:
    """Account for a Fighter shown from this hand."""
    if name in seat.known:
        seat.known = without(seat.known, name)
        if seat.banned.count(name) > seat.known.count(name):
            seat.banned = without(seat.banned, name)
    elif is_unseen(state, name, catalog) or has_spare_copy(state, name, catalog):
        show(state, name)
    elif (claim := _claim_on(state, seat, name, catalog)) is not None:
        seat.claims = without(seat.claims, claim)
        if name not in state.stolen:
            # Of several Thefts that may have taken it, it was this player's.
            loss = min(_suspected(state, name), key=lambda loss: state.seats[loss.thief] is not seat)
            name_loss(state, loss, name, catalog)
        state.stolen = without(state.stolen, name)
    else:
        fetch(state, name, catalog)


def mark_stolen(state: Battle, name: str, catalog: Catalog) -> None:
    if catalog.copies[name] > 1:
        state.shown[name] -= 1
    else:
        state.stolen += (name,)


def take_tyche(state: Battle, seat: Seat, name: str, catalog: Catalog) -> None:
    if name in seat.known_tyche:
        seat.known_tyche = without(seat.known_tyche, name)
    elif is_unseen(state, name, catalog):
        show(state, name)
    else:
        fetch(state, name, catalog)
    seat.tyche = max(seat.tyche - 1, 0)
    seat.tyche_used += 1


def fetch(state: Battle, name: str, catalog: Catalog, zone: str = "") -> str:
    """Take a card from wherever it is, or from `zone`, because the table says so (R-3). Returns where it was."""
    for player, seat in state.seats.items():
        if zone in ("", "bank") and name in seat.bank:
            take_from_bank(state, player, name)
            return f"{player}'s Bank"
    if zone in ("", "burn") and name in state.burned:
        state.burned = without(state.burned, name)
        return "the Burn Pile"
    for player, seat in state.seats.items():
        if zone in ("", "hand") and name in seat.known + seat.known_tyche:
            seat.fighters -= name in seat.known and seat.fighters > 0
            seat.tyche -= name in seat.known_tyche and seat.tyche > 0
            seat.known, seat.known_tyche = without(seat.known, name), without(seat.known_tyche, name)
            return f"{player}'s hand"
    if zone in ("", "hand", "burn") and name in state.stolen:
        state.stolen = without(state.stolen, name)
        return "the stolen cards"
    if is_unseen(state, name, catalog):
        show(state, name)
        return ""
    raise Illegal("R-3", f"{name} cannot be taken from there: {whereabouts(state, name, catalog)}.")


def whereabouts(state: Battle, name: str, catalog: Catalog) -> str:
    """Where a card is that cannot be shown now."""
    if catalog.copies[name] != 1:
        copies = counted(catalog.copies[name], "copy", "copies")
        return f"the deck has {copies}, and {state.shown.get(name, 0)} of them have been seen"
    for player, seat in state.seats.items():
        if name in seat.bank:
            return f"it is in {player}'s Bank" if is_banked(state, player, name) else f"it was stolen from {player}"
        if name in seat.known + seat.known_tyche:
            return f"it is in {player}'s hand"
    for entry in (*state.field, *state.duel, *state.duelled):
        if name in (entry.fighter, entry.beast, *entry.tyche):
            return f"{entry.player} has it on the Field" if not entry.is_covered else "it has been played"
    return "it was stolen" if name in state.stolen else "it is in the Burn Pile"


def bank_size(state: Battle, player: str) -> int:
    return len(state.seats[player].bank) - len(losses_of(state, player, state.number))


def losses_of(state: Battle, player: str, battle: int) -> list[Loss]:
    """Oldest first. Each one's suspects include those of the ones before it."""
    return [loss for loss in state.losses if loss.victim == player and loss.battle == battle]


def is_banked(state: Battle, player: str, name: str) -> bool:
    """Whether the card can still be in the Bank, leaving a suspect for every blind Theft."""
    bank = state.seats[player].bank
    if name not in bank or not state.losses:
        return name in bank
    left = Counter(without(bank, name))
    losses = losses_of(state, player, state.number)
    return all((Counter(loss.suspects) & left).total() >= needed for needed, loss in enumerate(losses, 1))


def banked_beasts(state: Battle, player: str, catalog: Catalog) -> list[str]:
    return [name for name in state.seats[player].bank if name in catalog.beasts and is_banked(state, player, name)]


def take_from_bank(state: Battle, player: str, name: str, battle: int = 0) -> None:
    seat, battle = state.seats[player], battle or state.number
    if battle == state.number:
        seat.bank = bank = without(seat.bank, name)
    else:
        bank = without(seat.past[battle - 1].bank, name)
        seat.past = (*seat.past[: battle - 1], seat.past[battle - 1]._replace(bank=bank), *seat.past[battle:])
    if state.losses:
        affected = losses_of(state, player, battle)
        narrowed = (
            loss._replace(suspects=without(loss.suspects, name))
            if loss in affected and loss.suspects.count(name) > bank.count(name)
            else loss
            for loss in state.losses
        )
        state.losses = tuple(loss for loss in narrowed if loss.suspects)


def name_loss(state: Battle, loss: Loss, name: str, catalog: Catalog) -> None:
    """The card that a blind Theft took turns out to be this one."""
    losses = without(state.losses, loss)
    # It was gone before any later Theft, and there for no earlier one to have taken.
    state.losses = tuple(
        other._replace(suspects=without(other.suspects, name))
        if (other.victim, other.battle) == (loss.victim, loss.battle)
        and other.suspects.count(name) >= loss.suspects.count(name)
        else other
        for other in losses
    )
    take_from_bank(state, loss.victim, name, loss.battle)
    if loss.battle == state.number:
        mark_stolen(state, name, catalog)


def name_certain_losses(state: Battle, catalog: Catalog) -> None:
    """A blind Theft with one suspect left is no longer blind."""
    while certain := next((loss for loss in state.losses if len(set(loss.suspects)) == 1), None):
        name_loss(state, certain, certain.suspects[0], catalog)
