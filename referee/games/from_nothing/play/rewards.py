"""What follows a battle: the winner's one reward, or the death of a failed attacker (FN-9)."""

from referee.cards.words import listed
from referee.core.notation.moves import Move
from referee.core.verdicts import Illegal, Notes
from referee.games.from_nothing.cards import NORMAL, Definition
from referee.games.from_nothing.catalog import Catalog
from referee.games.from_nothing.moves import Burn, Capture, Claim, Destroy, Kill
from referee.games.from_nothing.play import army, city
from referee.games.from_nothing.play.piles import discard
from referee.games.from_nothing.play.turns import FromNothingScene, end_turn
from referee.games.from_nothing.state import FromNothingState, OpenBattle, Unit
from referee.toolkit.reminders import assumed


def has_reward(card: Definition) -> bool:
    """Text that the referee cannot read may be a reward (R-4)."""
    return bool(card.text or card.effects("reward"))


def _has_arsonist(catalog: Catalog, battle: OpenBattle) -> bool:
    return any(name in catalog.having["arson"] for name in battle.shown)


def offered(catalog: Catalog, state: FromNothingState, battle: OpenBattle) -> list[str]:
    rival = state.seats[battle.defender]
    has_buildings = bool(rival.city) or not state.knows("city", rival.player)
    own = [unit.public_name for unit in state.seats[battle.attacker].army]
    has_room = len(own) < army.USUAL_UNITS or (
        len(own) == army.USUAL_UNITS
        and army.may_be_four(catalog.allow_four, [*own, *(unit.name for unit in rival.army)])
    )
    is_offered = {
        "destroys a building": has_buildings,
        "kills a defender": bool(rival.army),
        "captures a defender": has_room and bool(rival.army),
        "burns a building": has_buildings and _has_arsonist(catalog, battle),
    }
    claims = [f"claims {name}" for name in dict.fromkeys(battle.shown) if has_reward(catalog.cards[name])]
    return [reward for reward in is_offered if is_offered[reward]] + claims


def _checked_battle(state: FromNothingState, move: Move) -> OpenBattle:
    battle = state.battle
    if battle is None:
        raise Illegal("FN-9", "This is the outcome of an attack, and there is no attack to settle.")
    if battle.is_won is None:
        shows = f'{battle.attacker} "reveals"' if battle.hidden else f'{battle.defender} "defends with"'
        raise Illegal("FN-8", f"The battle is settled only when both sides are shown. First {shows} the units.")
    if battle.is_won and move.player != battle.attacker:
        raise Illegal("FN-9", f"{battle.attacker} won, with {battle.working}, and picks the reward.")
    if not battle.is_won and (move.player != battle.defender or not isinstance(move, Kill)):
        raise Illegal("FN-9", f"The attack failed, with {battle.working}. {battle.defender} kills one attacker.")
    return battle


def _forced_battle(state: FromNothingState, move: Move) -> OpenBattle:
    battle = state.battle
    if battle is None or move.player not in (battle.attacker, battle.defender):
        raise Illegal("R-3", f"{move.player} is in no battle. Use adjust to move a card or start a fire.")
    return battle


def _rival(battle: OpenBattle, player: str) -> str:
    return battle.defender if player == battle.attacker else battle.attacker


def _finish(catalog: Catalog, state: FromNothingState, battle: OpenBattle, notes: Notes, card: str) -> None:
    """`card` is the one that the outcome concerns."""
    catalog.remind(notes, [card])
    state.battle = None
    if battle.attacker == state.turn:
        end_turn(catalog, state, notes, follows_text=not catalog.with_text.isdisjoint((card, *battle.shown)))


def _check_building(catalog: Catalog, state: FromNothingState, player: str, square: str, rule: str) -> None:
    seat = state.seats[player]
    catalog.zones.city.check_square(square, rule)
    if square not in seat.city and state.knows("city", seat.player):
        choices = f"Choose {listed(sorted(seat.city), 'or')}." if seat.city else "Pick another reward."
        raise Illegal(rule, f"{player} has no building on {square}. {choices}")


def check_destroy(catalog: Catalog, state: FromNothingState, move: Destroy) -> None:
    defender = _checked_battle(state, move).defender
    _check_building(catalog, state, defender, move.square, "FN-9")


def check_burn(catalog: Catalog, state: FromNothingState, move: Burn) -> None:
    battle = _checked_battle(state, move)
    seat = state.seats[battle.defender]
    if not _has_arsonist(catalog, battle):
        raise Illegal("FN-9", f"Fire is a special reward, and no attacker has it: {listed(battle.shown)}.")
    _check_building(catalog, state, battle.defender, move.square, "FN-9")
    if move.square in seat.fires:
        raise Illegal("FN-9", f"{move.square} is already burning. Choose another building, or another reward.")


def harm_building(catalog: Catalog, state: FromNothingState, move: Destroy | Burn, notes: Notes) -> None:
    battle = _forced_battle(state, move)
    owner = _rival(battle, move.player)
    seat = state.seats[owner]
    _check_building(catalog, state, owner, move.square, "R-3")
    building = seat.city.get(move.square, "")
    if not building:
        notes.append(
            assumed(f"{owner} has a building on {move.square}") + " The referee cannot follow what becomes of it."
        )
    elif isinstance(move, Destroy):
        notes.append(f"{owner}'s {building} is destroyed.")
        city.demolish(state, seat, move.square)
    else:
        notes.append(f"{owner}'s {building} is on fire. {city.fate_of_a_fire(catalog, seat)}")
        seat.set_on_fire(move.square)
    _finish(catalog, state, battle, notes, building)


def _check_fought(state: FromNothingState, battle: OpenBattle, move: Kill | Capture) -> None:
    owner = _rival(battle, move.player)
    names = [unit.name for unit in state.seats[owner].army if unit.is_face_up] if battle.is_won else battle.shown
    if move.unit not in names:
        side = "defend" if battle.is_won else "attack"
        advice = f"Choose {listed(dict.fromkeys(names), 'or')}." if names else "Pick another reward."
        raise Illegal("FN-9", f"{move.unit} did not {side}. {advice}")


def check_kill(catalog: Catalog, state: FromNothingState, move: Kill) -> None:
    _check_fought(state, _checked_battle(state, move), move)


def check_capture(catalog: Catalog, state: FromNothingState, move: Capture) -> None:
    _check_fought(state, _checked_battle(state, move), move)
    names = [unit.name for unit in state.seats[move.player].army]
    army.check_room(catalog.allow_four, [*names, move.unit], "FN-9", "Pick another reward.")


def take_unit(catalog: Catalog, state: FromNothingState, move: Kill | Capture, notes: Notes) -> None:
    battle = _forced_battle(state, move)
    owner = _rival(battle, move.player)
    index = army.face_up_place(state.seats[owner], move.unit)
    if index is None:
        raise Illegal("R-3", f"{owner} has no {move.unit} face up. Use adjust to change an army.")
    army.leave(state, state.seats[owner], index)
    if isinstance(move, Kill):
        notes.append(f"{owner}'s {move.unit} is killed.")
        discard(state, NORMAL, move.unit)
    else:
        notes.append(f"{move.unit} leaves {owner}'s army for {move.player}'s.")
        if not state.knows("army", move.player):
            notes.append(assumed(f"{move.player}'s army has room"))
        army.join(catalog.allow_four, state, state.seats[move.player], Unit(move.unit, True, state.line), notes)
    _finish(catalog, state, battle, notes, move.unit)


def check_claim(catalog: Catalog, state: FromNothingState, move: Claim) -> None:
    battle = _checked_battle(state, move)
    if move.unit not in battle.shown:
        raise Illegal("FN-9", f"{move.unit} did not attack, and only an attacker gives its special reward.")
    if not has_reward(catalog.cards[move.unit]):
        advice = 'Its fire is set with "burns".' if move.unit in catalog.having["arson"] else "Pick another."
        raise Illegal("FN-9", f"{move.unit} has no reward to claim. {advice}")


def claim(catalog: Catalog, state: FromNothingState, move: Claim, notes: Notes) -> None:
    battle = _forced_battle(state, move)
    FromNothingScene(state, move.player, notes, _rival(battle, move.player)).run(
        catalog.cards[move.unit].effects("reward")
    )
    _finish(catalog, state, battle, notes, move.unit)
