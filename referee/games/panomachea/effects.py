"""What each move does. A move may come here overridden, so nothing here relies on its being legal."""

from dataclasses import replace

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Change
from referee.core.verdicts import Illegal, Notes
from referee.games.panomachea import checks, power, scoring, tracking
from referee.games.panomachea.cards import Catalog
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.state import Battle, Entry, Loss


def turn_up(state: Battle, move: World, catalog: Catalog, notes: Notes) -> None:
    _stop_waiting_for_world(state, catalog)
    state.world = move.world
    notes.append(f"{move.world} boosts {catalog.worlds[move.world].title()} Fighters.")
    if notes.wanted:
        notes.extend(catalog.read_out(move.world))


def _stop_waiting_for_world(state: Battle, catalog: Catalog) -> None:
    if state.world_due == "PA-10":
        # The chance to show a covered Atlas has passed.
        for entry in state.field:
            if entry.fighter == UNSEEN:
                _blow_fighter(state, entry, catalog)
    state.world_due = ""


def play(state: Battle, move: Play, catalog: Catalog, notes: Notes) -> None:
    if state.world_due:
        _stop_waiting_for_world(state, catalog)
    player, name, seat = move.player, move.fighter, state.seats[move.player]
    if state.entry_of(player) or player in state.conceded or (state.tied and player not in state.tied):
        raise Illegal("R-3", f"There is no place for another Fighter of {player}'s in this Round. Use undo or adjust.")
    beast, tyche, modifier = _take_extras(state, move, catalog, notes) if move.extras else ("", (), 0)
    is_covered = name == UNSEEN or not catalog.deceptions.isdisjoint(tyche)
    banned = checks.banned_now(state, seat, catalog) if name == UNSEEN else ()
    entry = Entry(player, name, beast, tyche, modifier, seat.fighters, is_covered, banned, state.line)
    if name != UNSEEN:
        tracking.take_fighter(state, seat, name, catalog)
    if state.tied:
        # PA-22: it is replaced from the Dealer's pile, or it came from there.
        state.duel += (entry,)
        state.dealt += 1
    else:
        state.field += (entry,)
        seat.fighters = seat.fighters and seat.fighters - 1
        _take_deceptions(state, catalog, notes)
    if name == UNSEEN:
        notes.append("Pending: the Fighter is checked when it is revealed (R-1).")
    elif notes.wanted and not is_covered:
        notes.extend(catalog.read_out(name))


def _take_extras(state: Battle, move: Play, catalog: Catalog, notes: Notes) -> tuple[str, tuple[str, ...], int]:
    beasts: tuple[str, ...] = ()
    tyche: tuple[str, ...] = ()
    modifier = 0
    for extra in move.extras:
        if isinstance(extra, Change):
            modifier = extra.applied_to(modifier)
        elif extra in catalog.tyche:
            tyche += (extra,)
        else:
            beasts += (extra,)
    if len(beasts) > 1 or (state.tied and (beasts or tyche)):
        raise Illegal("R-3", "The Field has no place for all those cards. Add their power instead, as in: with +5.")
    for name in tyche:
        tracking.take_tyche(state, state.seats[move.player], name, catalog)
    for name in beasts:
        _take_banked(state, move.player, name, catalog, notes)
    if notes.wanted:
        notes.extend(catalog.read_out(*beasts, *tyche))
    return beasts[0] if beasts else "", tyche, modifier


def _take_banked(state: Battle, player: str, name: str, catalog: Catalog, notes: Notes) -> None:
    if name in state.seats[player].bank:
        tracking.take_from_bank(state, player, name)
    else:
        tracking.fetch(state, name, catalog)
        notes.append(f"Assumed: {name} was in {player}'s Bank.")


def _take_deceptions(state: Battle, catalog: Catalog, notes: Notes) -> None:
    """PA-12."""
    cassandra = power.holder_of("removes_deception", state.field, catalog)
    if cassandra is None:
        return
    seat = state.seats[cassandra.player]
    for entry in state.field:
        taken = tuple(name for name in entry.tyche if name in catalog.deceptions)
        if taken and entry is not cassandra:
            seat.tyche, seat.known_tyche = seat.tyche + len(taken), seat.known_tyche + taken
            left = tuple(name for name in entry.tyche if name not in taken)
            state.swap(entry, [replace(entry, tyche=left, is_covered=False)])
            notes.append(f"{cassandra.fighter} takes {entry.player}'s {listed(taken)} for {cassandra.player} (PA-12).")


def reveal(state: Battle, move: Reveal, catalog: Catalog, notes: Notes) -> None:
    entry, seat = state.entry_of(move.player), state.seats[move.player]
    if entry is None or entry.fighter not in (UNSEEN, move.fighter):
        raise Illegal("R-3", f"{move.player} has no unseen Fighter on the Field. Use undo or amend to change a card.")
    if entry.fighter == UNSEEN:
        tracking.take_fighter(state, seat, move.fighter, catalog)
    state.swap(entry, [shown := replace(entry, fighter=move.fighter, is_covered=False, banned=())])
    if state.world_due == "PA-10":
        _blow(state, shown, catalog, notes)
    elif (state.to_play or state.world_due) and not state.tied:
        _take_deceptions(state, catalog, notes)
    if notes.wanted and state.world_due != "PA-10":
        notes.extend(catalog.read_out(move.fighter))


def use(state: Battle, move: Use, catalog: Catalog, notes: Notes) -> None:
    effect = catalog.tyche[move.tyche].effect
    if effect in ("ambrosia", "deception", "theft"):
        raise Illegal("R-3", f"{move.tyche} does nothing alone. Override the whole move, or adjust the tyche counter.")
    if state.tied and effect not in ("", "worlds_away"):
        raise Illegal("R-3", f"Sudden Death has no place for {move.tyche}. Use adjust winner to decide the Round.")
    _stop_waiting_for_world(state, catalog)
    _spend(state, move.player, move.tyche, catalog, notes)
    if effect == "worlds_away":
        state.world_due = "PA-8"
    elif effect == "zephyr":
        state.world_due, state.hijack = "PA-10", ""
        for entry in state.field:
            _blow(state, entry, catalog, notes)
        notes.append("The Round starts again, in a new World (PA-10).")
    elif effect == "oracle":
        state.hijack = effect
        notes.append(f"The others play in any order, and {state.vanguard} plays last (PA-13).")
    elif effect == "chaos":
        state.hijack = effect
        notes.append("Draw each Fighter blind, and enter them in any order (PA-14).")


def _spend(state: Battle, player: str, name: str, catalog: Catalog, notes: Notes) -> None:
    tracking.take_tyche(state, state.seats[player], name, catalog)
    state.burned += (name,)
    if notes.wanted:
        notes.extend(catalog.read_out(name))


def _blow(state: Battle, entry: Entry, catalog: Catalog, notes: Notes) -> None:
    """PA-10. An unseen Fighter stays until the new World is named, in case it is Atlas."""
    seat = state.seats[entry.player]
    seat.tyche, seat.known_tyche = seat.tyche + len(entry.tyche), seat.known_tyche + entry.tyche
    seat.tyche_used -= len(entry.tyche)
    seat.bank += (entry.beast,) if entry.beast else ()
    state.swap(entry, [alone := replace(entry, beast="", tyche=())])
    if entry.fighter == UNSEEN:
        notes.append(f"If {entry.player}'s covered Fighter withstands Zephyr, reveal it before the new World.")
    elif "immune_to_zephyr" in catalog.fighters[entry.fighter].abilities:
        state.swap(alone, [replace(alone, is_covered=False, withstood_zephyr=True)])
        notes.append(f"{entry.fighter} stays on the Field, alone and face up.")
    else:
        _blow_fighter(state, alone, catalog)
        notes.append(f"{'The covered Fighter' if entry.is_covered else entry.fighter} goes back to {entry.player}.")


def _blow_fighter(state: Battle, entry: Entry, catalog: Catalog) -> None:
    seat, name = state.seats[entry.player], entry.fighter
    state.swap(entry, [])
    seat.fighters += 1
    seat.known += (name,) if name != UNSEEN else ()
    if name == UNSEEN or "replays_after_zephyr" not in catalog.fighters[name].abilities:
        seat.banned += (name,)


def steal(state: Battle, move: Steal, catalog: Catalog, notes: Notes) -> None:
    thief, victim = state.seats[move.player], state.seats[move.victim]
    _spend(state, move.player, checks.theft_card(state, move.player, catalog), catalog, notes)
    thief.burns += 1
    if move.card != UNSEEN:
        _take_banked(state, move.victim, move.card, catalog, notes)
        tracking.mark_stolen(state, move.card, catalog)
        thief.claims += ((move.card,),)
    elif tracking.bank_size(state, move.victim) > 0:
        state.losses += (Loss(move.victim, move.player, victim.bank, state.number, state.line),)
        thief.claims += (victim.bank,)
        if notes.wanted and (score := scoring.score_of(state, move.victim, catalog)).low < score.high:
            naming = f'"{move.victim} lost CARD" names it'
            notes.append(f"{move.victim}'s score is a range until the card is played, or {naming}.")
    elif victim.is_bank_listed:
        raise Illegal("R-3", f"{move.victim}'s Bank has no card to take. Name the card, or adjust one into the Bank.")
    notes.append(f"{move.player} burns the stolen card or another Fighter (PA-9).")


def name_loss(state: Battle, move: Lost, catalog: Catalog, notes: Notes) -> None:
    loss = checks.loss_named_by(state, move)
    tracking.name_loss(state, loss, move.card, catalog)
    notes.append(f"{move.card} is the card that was stolen on line {loss.line}.")


def concede(state: Battle, player: str, notes: Notes) -> None:
    """R-5. A face-up Fighter stays to be captured; one that was never shown is burned, with what was played on it."""
    for entry in state.field + state.duel:
        if entry.player == player and entry.fighter == UNSEEN:
            state.swap(entry, [])
            state.burned += entry.tyche + ((entry.beast,) if entry.beast else ())
            notes.append(f"{player}'s unseen Fighter is burned.")
