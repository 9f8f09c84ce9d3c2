"""The legal moves. A player has dozens, so they are built from the functions that the checks consult, not tried one by
one. A test holds this list equal to what passes `Rules.check`, and whichever move is picked is still judged."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache, partial
from itertools import combinations, permutations
from typing import Any

from referee.core.abilities import Ability
from referee.core.notation.moves import UNSEEN, Move
from referee.core.verdicts import Illegal
from referee.games.tsf.cards import ANY_TIME, RANGES
from referee.games.tsf.catalog import Catalog
from referee.games.tsf.moves import (
    Activate,
    Attack,
    Capture,
    Decline,
    Deploy,
    End,
    Lead,
    React,
    Redraw,
    Respond,
    SetEffect,
    SpendToken,
    Strike,
    Use,
    Walk,
)
from referee.games.tsf.play import checks, effect_checks, reactions, unit_checks
from referee.games.tsf.state import MAIN_2, MAX_REDRAWN, SETUP, Chain, Source, TsfState, Unit

MAX_REMEMBERED_WALKS = 200

Hand = Collection[str] | None


class Candidates:
    """One player's moves."""

    def __init__(self, catalog: Catalog, player: str) -> None:
        self.catalog, self.player = catalog, player
        self._effects = [name for name, card in catalog.cards.items() if card.is_effect]
        self._with_any_time = catalog.with_manual_text.union(*(catalog.with_word[word] for word in ANY_TIME))
        self._with_uses = {*catalog.with_word["action"], *self._with_any_time}
        # The same moves are on offer again and again, and finding them is quicker than making them.
        self._reach = cache(partial(_Reach, catalog, player))
        self._deployments = cache(self._make_deployments)
        self._aimed = cache(self._make_aimed)
        self._end = End(player)
        self._last_playable: tuple[object, list[Move], list[str]] = None, [], []

    def moves(self, state: TsfState, hand: Hand) -> list[Move]:
        """Those that are legal while the game goes on."""
        player, seat = self.player, state.seats[self.player]
        found: list[Move] = []
        if state.may_redraw and not seat.has_redrawn:
            found += [Redraw(player, count) for count in range(MAX_REDRAWN + 1)]
        if state.phase == SETUP:
            return found + self._leads(state, hand) if state.turn == player else found
        if state.hit and self._passes(unit_checks.check_strike, state, Strike(player)):
            found.append(Strike(player))
        if checks.has_token(state, player):
            found.append(SpendToken(player))
        if state.chain:
            before, answered = state.chain.before, state.chain.links[-1].move
            if before.seats[player].face_down or before.unknown:
                found += self._activations(before, hand, has_turn=False, answers=answered)
            found += self._uses(before, may_act=False, answers=answered)
            if state.chain.unanswered:
                found += self._answers(state, state.chain, is_for_a_bot=hand is not None)
        has_turn = checks.has_turn(state, player)
        may_act = has_turn and state.phase != MAIN_2
        if seat.face_down or state.unknown:
            found += self._activations(state, hand, has_turn, answers=None)
        found += self._uses(state, may_act, answers=None)
        if has_turn:
            found += self._plays(state, hand)
            if may_act:
                found += self._unit_moves(state)
            found.append(self._end)
        return found

    def _passes(self, check: Callable[..., None], state: TsfState, *arguments: Any) -> bool:
        try:
            check(self.catalog, state, *arguments)
        except Illegal:
            return False
        return True

    def _answers(self, state: TsfState, chain: Chain, is_for_a_bot: bool) -> list[Move]:
        """Each names its card. A bot is never offered a Reaction to decline, which it would seldom gain by."""
        found = (
            React(self.player, each.card) if each.cost else Decline(self.player, each.card)
            for each, _ in chain.unanswered
            if each.owner == self.player and (each.cost or not is_for_a_bot)
        )
        return [move for move in dict.fromkeys(found) if self._passes(reactions.check_answer, state, move)]

    def _leads(self, state: TsfState, hand: Hand) -> list[Move]:
        catalog = self.catalog
        places = {
            pair: None
            for home in checks.free_homes(catalog, state)
            for pair in permutations((at for at in catalog.board.neighbours[home] if at not in state.units), 2)
        }
        leaders = (name for name in dict.fromkeys(catalog.cards if hand is None else hand) if name in catalog.leaders)
        found: list[Move] = []
        for first, second in combinations(leaders, 2):
            leads = [Lead(self.player, ((first, one), (second, other))) for one, other in places]
            # These differ only in their hexes, which are all good, so one check stands for them all.
            if leads and self._passes(checks.check_lead, state, leads[0]):
                found += leads
        return found

    def _plays(self, state: TsfState, hand: Hand) -> list[Move]:
        """The effects that can be set, and then the units that can be deployed."""
        seat = state.seats[self.player]
        # Most moves change nothing that `_playable` looks at.
        depends_on = (hand and tuple(hand), seat.resources, seat.hand, seat.fetched, seat.shown, state.unknown)
        if depends_on != (last := self._last_playable)[0]:
            last = self._last_playable = depends_on, *self._playable(state, hand)
        _, settings, units = last
        if not units:
            return settings
        found, hexes = settings.copy(), checks.deployment_hexes(self.catalog, state, self.player)
        for name in units:
            found += map(self._deployments(name).__getitem__, hexes)
        return found

    def _playable(self, state: TsfState, hand: Hand) -> tuple[list[Move], list[str]]:
        """The moves that set an effect, and the names of the units that can be deployed."""
        cards, player, seat = self.catalog.cards, self.player, state.seats[self.player]
        settings: list[Move] = []
        units, pool = [], seat.resources
        if not state.knows("resources", player):
            pool = max([pool, *(card.cost for card in cards.values())])
        for name in cards if hand is None else dict.fromkeys(hand):
            card = cards[name]
            if card.cost > pool or card.is_leader or (card.is_side and not checks.is_fetched(state, player, name)):
                continue
            if not self._passes(checks.check_playable, state, player, name, card.is_side):
                continue
            if card.is_effect:
                settings.append(SetEffect(player, name, card.cost, card.is_side))
            else:
                units.append(name)
        if hand is None and self._passes(checks.check_playable, state, player, UNSEEN, False):
            settings += [SetEffect(player, UNSEEN, paid) for paid in range(pool + 1)]
        return settings, units

    def _make_deployments(self, card: str) -> dict[str, Deploy]:
        hexes = (at for around in self.catalog.around_fields.values() for at in around)
        return {at: Deploy(self.player, card, at, self.catalog.cards[card].is_side) for at in hexes}

    def _unit_moves(self, state: TsfState) -> list[Move]:
        catalog, player, bits = self.catalog, self.player, self.catalog.hex_sets.bits
        occupied = enemies = 0
        ready = []
        for at, unit in state.units.items():
            occupied |= bits[at]
            if unit.owner != player:
                enemies |= bits[at]
            elif unit_checks.is_ready(catalog, state, at, unit):
                ready.append((at, unit))
        found: list[Move] = []
        for at, unit in ready:
            reach = self._reach(at, catalog.cards[unit.card].subtype, catalog.gait(state, at))
            if "rooted" not in unit.statuses:
                found += reach.walks(occupied & reach.around)
            if unit.actions < catalog.max_actions:
                if enemies & reach.in_range:
                    found += [attack for bit, attack in reach.attacks if bit & enemies]
                if at in catalog.pays and state.control.get(at) != player:
                    found.append(Capture(player, at))
        return found

    def _activations(self, state: TsfState, hand: Hand, has_turn: bool, answers: Move | None) -> list[Move]:
        player, kind = self.player, Respond if answers else Activate
        named = [each.card for each in state.seats[player].face_down]
        guessed = []
        if UNSEEN in named or not state.knows("set", player):
            guessed = [name for name in self._effects if hand is None or name in hand]
        found: list[Move] = []
        for name in dict.fromkeys(guessed + named):
            if name == UNSEEN:
                continue
            card = self.catalog.cards[name]
            if (card.subtype != "fast" and not has_turn) or effect_checks.has_nothing_to_cancel(card.effects, answers):
                continue
            if name in named or self._passes(effect_checks.check_was_set, state, player, card):
                hexes = self._targets(state, Source(name, player), card.choice, card.is_manual)
                found += map(self._aimed(kind, name, 1).__getitem__, hexes)
        return found

    def _uses(self, state: TsfState, may_act: bool, answers: Move | None) -> list[Move]:
        catalog, player = self.catalog, self.player
        found: list[Move] = []
        bearers = self._with_uses if may_act else self._with_any_time
        for at, unit in state.units.items():
            if unit.owner != player or not (unit.card in bearers or (unit.attached and _has_attached(unit, bearers))):
                continue
            can_act = may_act and unit.actions < catalog.max_actions and unit_checks.is_ready(catalog, state, at, unit)
            if (can_act or unit.card in self._with_any_time or unit.attached) and "stunned" not in unit.statuses:
                found += self._uses_of(state, at, can_act, answers)
        if not self._with_any_time.isdisjoint(permanents := state.seats[player].permanents):
            for name in dict.fromkeys(permanents):
                found += self._uses_of(state, name, False, answers)
        return found

    def _uses_of(self, state: TsfState, name: str, can_act: bool, answers: Move | None) -> list[Move]:
        """`name` is a unit's hex or a Permanent effect. Text that the players apply counts as one last ability."""
        player, kind = self.player, Respond if answers else Use
        found: list[Move] = []
        abilities = self.catalog.abilities_of(state, player, name)
        for number, (source, usable) in enumerate(abilities, 1):
            ability, choice = usable.ability, usable.choice
            is_open = can_act if ability.word == "action" else not effect_checks.is_used_up(state, source, usable)
            if not is_open or not checks.can_afford(state, player, ability.cost):
                continue
            if not effect_checks.has_nothing_to_cancel(ability.effects, answers):
                hexes = effect_checks.targets(self.catalog, state, source, choice) if choice else [""]
                found += map(self._aimed(kind, name, number).__getitem__, hexes)
        if self.catalog.with_manual_text and self.catalog.manual_cards(state, name):
            hexes = self._targets(state, Source(name, player), None, is_manual=True)
            found += map(self._aimed(kind, name, len(abilities) + 1).__getitem__, hexes)
        return found

    def _make_aimed(self, kind: Callable[..., Move], source: str, number: int) -> dict[str, Move]:
        """One effect or ability, by the hex that it is aimed at. A move does not give a first ability's number."""
        said = {"ability": number} if number > 1 else {}
        return {at: kind(self.player, source, at, **said) for at in ("", *self.catalog.board.hexes)}

    def _targets(self, state: TsfState, source: Source, choice: Ability | None, is_manual: bool) -> list[str]:
        """An empty string stands for naming no target."""
        if choice:
            return effect_checks.targets(self.catalog, state, source, choice)
        if is_manual:
            return ["", *effect_checks.targets(self.catalog, state, source, effect_checks.ANY_UNIT)]
        return [""]


def _has_attached(unit: Unit, cards: set[str]) -> bool:
    return not cards.isdisjoint(dict(unit.attached))


class _Reach:
    """What a unit on one hex could walk to and attack, whoever else is on the board. The sets are `HexSets`."""

    def __init__(self, catalog: Catalog, player: str, at: str, subtype: str, gait: tuple[int, bool]) -> None:
        board, sets, (speed, flies) = catalog.board, catalog.hex_sets, gait
        ends = sorted(board.walks(at, speed))
        targets = [to for to, apart in board.distances[at].items() if apart in RANGES[subtype]]
        self.around, self.in_range = sets.of(ends), sets.of(targets)
        self.attacks = [(sets.bits[to], Attack(player, at, to)) for to in sorted(targets, key=sets.bits.__getitem__)]
        self._walks = [(sets.bits[to], Walk(player, at, to)) for to in ends]
        self._move_ends = partial(sets.move_ends, at, speed, flies)
        self.walks = lru_cache(MAX_REMEMBERED_WALKS)(self._open_walks)

    def _open_walks(self, occupied: int) -> list[Walk]:
        ends = self._move_ends(occupied)
        return [walk for bit, walk in self._walks if bit & ends]
