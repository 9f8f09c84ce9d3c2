"""What each move does. A move may come here overridden, so nothing here relies on its being legal."""

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN
from referee.core.verdicts import Illegal, Notes
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.play import checks, power, scoring, tracking
from referee.games.panomachea.state import Loss, PanomacheaState, PlayedFighter
from referee.toolkit.reminders import assumed
from referee.toolkit.state import without


def turn_up(catalog: Catalog, state: PanomacheaState, move: World, notes: Notes) -> None:
    _stop_waiting_for_world(catalog, state)
    state.world = move.world
    notes.append(f"{move.world} boosts {catalog.worlds[move.world].title()} Fighters.")
    if notes.wanted:
        notes.extend(catalog.read_out(move.world))


def _stop_waiting_for_world(catalog: Catalog, state: PanomacheaState) -> None:
    if state.world_due == "PA-10":
        # The chance to show a covered Atlas has passed.
        for played in state.field:
            if played.fighter == UNSEEN:
                _blow_fighter(catalog, state, played)
    state.world_due = ""


def play(catalog: Catalog, state: PanomacheaState, move: Play, notes: Notes) -> None:
    if state.world_due:
        _stop_waiting_for_world(catalog, state)
    player, name, seat = move.player, move.fighter, state.seats[move.player]
    if state.played_by(player) or player in state.conceded or (state.tied and player not in state.tied):
        raise Illegal("R-3", f"There is no place for another Fighter of {player}'s in this Round. Use undo or adjust.")
    beast, tyche, modifier = _take_extras(catalog, state, move, notes) if move.extras else ("", (), 0)
    is_covered = name == UNSEEN or not catalog.deceptions.isdisjoint(tyche)
    banned = checks.banned_now(catalog, state, seat) if name == UNSEEN else ()
    played = PlayedFighter(player, name, seat.fighters, beast, tyche, modifier, is_covered, banned, state.line)
    if name != UNSEEN:
        tracking.take_fighter(catalog, state, seat, name, notes)
    if state.tied:
        # PA-22: the Dealer deals a replacement, or has turned this one up. The hand keeps its size either way.
        state.sudden_death += (played,)
        state.dealt += 1
    else:
        state.field += (played,)
        seat.fighters = max(seat.fighters - 1, 0)
        _take_deceptions(catalog, state, notes)
    if name == UNSEEN:
        notes.append("Pending: the Fighter is checked when it is revealed (R-1).")
    elif notes.wanted and not is_covered:
        notes.extend([*catalog.read_out(name), *power.guesses(catalog, played)])


def _take_extras(
    catalog: Catalog, state: PanomacheaState, move: Play, notes: Notes
) -> tuple[str, tuple[str, ...], int]:
    """Take the Beast from the Bank and the Tyche cards from the hand, and return them with the power added."""
    beasts, tyche = checks.sort_extras(catalog, move.extras)
    if len(beasts) > 1 or (state.tied and (beasts or tyche)):
        raise Illegal("R-3", "The Field has no place for all those cards. Add their power instead, as in: with +5.")
    for name in tyche:
        if name in catalog.used_with_fighter:
            use(catalog, state, Use(move.player, name), notes)
            notes.append(f"{name} is used as the Fighter goes down. Name the new World next (PA-3).")
            tyche = without(tyche, name)
        else:
            tracking.take_tyche(catalog, state, state.seats[move.player], name, notes)
    for name in beasts:
        _take_banked(catalog, state, move.player, name, notes)
    if notes.wanted:
        notes.extend(catalog.read_out(*beasts, *tyche))
    return (beasts[0] if beasts else ""), tyche, power.added_by_hand(move.extras)


def _take_banked(catalog: Catalog, state: PanomacheaState, player: str, name: str, notes: Notes) -> None:
    if name in state.seats[player].bank:
        tracking.take_from_bank(state, player, name, state.battle)
    elif not tracking.fetch(catalog, state, name, notes):
        notes.append(assumed(f"{name} was in {player}'s Bank"))


def _take_deceptions(catalog: Catalog, state: PanomacheaState, notes: Notes) -> None:
    """PA-12."""
    cassandra = power.holder_of(catalog, "removes_deception", state.field)
    if cassandra is None:
        return
    for played in state.field:
        taken = tuple(name for name in played.tyche if name in catalog.deceptions)
        if taken and played is not cassandra:
            state.seats[cassandra.player].gain_tyche(*taken)
            left = tuple(name for name in played.tyche if name not in taken)
            state.swap(played, played._replace(tyche=left, is_covered=False))
            notes.append(f"{cassandra.fighter} takes {played.player}'s {listed(taken)} for {cassandra.player} (PA-12).")


def reveal(catalog: Catalog, state: PanomacheaState, move: Reveal, notes: Notes) -> None:
    played, seat = state.played_by(move.player), state.seats[move.player]
    if played is None or played.fighter not in (UNSEEN, move.fighter):
        raise Illegal("R-3", f"{move.player} has no unseen Fighter on the Field. Use undo or amend to change a card.")
    if played.fighter == UNSEEN:
        tracking.take_fighter(catalog, state, seat, move.fighter, notes)
    shown = played._replace(fighter=move.fighter, is_covered=False, banned=())
    state.swap(played, shown)
    if state.world_due == "PA-10":
        _blow(catalog, state, shown, notes)
        return
    all_have_played = state.tied or not (state.to_play or state.world_due)
    if not all_have_played:  # PA-26
        _take_deceptions(catalog, state, notes)
    if notes.wanted:
        notes.extend([*catalog.read_out(move.fighter), *power.guesses(catalog, shown)])


def use(catalog: Catalog, state: PanomacheaState, move: Use, notes: Notes) -> None:
    effect = catalog.tyche[move.tyche].effect
    if effect in ("ambrosia", "deception", "theft"):
        raise Illegal("R-3", f"{move.tyche} does nothing alone. Override the whole move, or adjust the tyche counter.")
    if state.tied and effect not in ("", "worlds_away"):
        raise Illegal("R-3", f"Sudden Death has no place for {move.tyche}. Use adjust winner to decide the Round.")
    _stop_waiting_for_world(catalog, state)
    _spend(catalog, state, move.player, move.tyche, notes)
    if effect == "worlds_away":
        state.world_due = "PA-8"
    elif effect == "zephyr":
        state.world_due, state.vanguard_tyche = "PA-10", ""
        for played in state.field:
            _blow(catalog, state, played, notes)
        notes.append("The Round starts again, in a new World (PA-10).")
    elif effect == "oracle":
        state.vanguard_tyche = effect
        notes.append(f"The others play in any order, and {state.vanguard} plays last (PA-13).")
    elif effect == "chaos":
        state.vanguard_tyche = effect
        notes.append("Draw each Fighter blind, and enter them in any order (PA-14).")


def _spend(catalog: Catalog, state: PanomacheaState, player: str, name: str, notes: Notes) -> None:
    tracking.take_tyche(catalog, state, state.seats[player], name, notes)
    state.burned += (name,)
    if name in catalog.texts:
        state.used_texts += (name,)
        notes.extend(catalog.read_out(name))


def _blow(catalog: Catalog, state: PanomacheaState, played: PlayedFighter, notes: Notes) -> None:
    """PA-10. An unseen Fighter stays until the new World is named, in case it is Atlas."""
    seat = state.seats[played.player]
    seat.gain_tyche(*played.tyche)
    seat.tyche_used -= len(played.tyche)
    if played.beast:
        seat.bank += (played.beast,)
    alone = played._replace(beast="", tyche=())
    state.swap(played, alone)
    if played.fighter == UNSEEN:
        notes.append(f"If {played.player}'s covered Fighter withstands Zephyr, reveal it before the new World.")
    elif played.fighter in catalog.having["immune_to_zephyr"]:
        state.swap(alone, alone._replace(is_covered=False, withstood_zephyr=True))
        notes.append(f"{played.fighter} stays on the Field, alone and face up.")
    else:
        _blow_fighter(catalog, state, alone)
        notes.append(f"{'The covered Fighter' if played.is_covered else played.fighter} goes back to {played.player}.")


def _blow_fighter(catalog: Catalog, state: PanomacheaState, played: PlayedFighter) -> None:
    seat, name = state.seats[played.player], played.fighter
    state.swap(played)
    seat.gain_fighter(name)
    if name not in catalog.having["replays_after_zephyr"]:
        seat.banned += (name,)


def steal(catalog: Catalog, state: PanomacheaState, move: Steal, notes: Notes) -> None:
    thief, victim = state.seats[move.player], state.seats[move.victim]
    _spend(catalog, state, move.player, checks.theft_card(catalog, state, move.player), notes)
    thief.burned_unseen += 1
    if move.card != UNSEEN:
        _take_banked(catalog, state, move.victim, move.card, notes)
        tracking.mark_stolen(catalog, state, move.card)
        thief.claims += ((move.card,),)
    elif tracking.bank_size(state, move.victim) > 0:
        state.losses += (Loss(move.victim, move.player, victim.bank, state.battle, state.line),)
        thief.claims += (victim.bank,)
        if notes.wanted and (score := scoring.score_of(catalog, state, move.victim)).low < score.high:
            naming = f'"{move.victim} lost CARD" names it'
            notes.append(f"{move.victim}'s score is a range until the card is played, or {naming}.")
    elif state.knows("bank", move.victim):
        raise Illegal("R-3", f"{move.victim}'s Bank has no card to take. Name the card, or adjust one into the Bank.")
    notes.append(f"{move.player} burns the stolen card or another Fighter (PA-9).")


def name_loss(catalog: Catalog, state: PanomacheaState, move: Lost, notes: Notes) -> None:
    loss = checks.loss_named_by(state, move)
    tracking.name_loss(catalog, state, loss, move.card)
    notes.append(f"{move.card} is the card that was stolen on line {loss.line}.")


def concede(state: PanomacheaState, player: str, notes: Notes) -> None:
    """R-5. A face-up Fighter stays to be captured; one that was never shown is burned, with what was played on it."""
    for played in state.field + state.sudden_death:
        if played.player == player and played.fighter == UNSEEN:
            state.swap(played)
            state.burned += played.tyche
            if played.beast:
                state.burned += (played.beast,)
            notes.append(f"{player}'s unseen Fighter is burned.")
