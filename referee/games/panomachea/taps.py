"""A play is tapped as whatever joins the Fighter, then the Fighter."""

from collections.abc import Iterable
from dataclasses import replace

from referee.core.notation.moves import UNSEEN, Change, Move
from referee.core.taps import CARD, PLACE, Face, Picks, Route, Tap, button, card
from referee.core.verdicts import Illegal
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.rules import PanomacheaRules
from referee.games.panomachea.state import PanomacheaState
from referee.games.panomachea.view import SUIT_TONES
from referee.toolkit.defaults.taps import StandardTaps

_TYCHE = button("Tyche…")
_MORE, _LESS = button("+1"), button("−1")


def _join(name: str) -> Tap:
    return button(f"+ {name}")


def _steal_from(victim: str) -> Tap:
    return button(f"Steal from {victim}")


def _go_first(player: str) -> Tap:
    return button(f"{player} first", player)


def _reveal(player: str) -> Tap:
    return button("Reveal", player)


def _name_stolen(player: str) -> Tap:
    return button("Name the stolen card", player)


class PanomacheaTaps(StandardTaps[PanomacheaRules]):
    add_ons = (_MORE, _LESS)

    def __init__(self, rules: PanomacheaRules) -> None:
        super().__init__(rules)
        self.catalog = catalog = rules.catalog
        joining = catalog.with_fighter | catalog.used_with_fighter
        self._tyche_extras = [name for name in catalog.tyche if name in joining]
        self.adding_up = tuple(map(_join, catalog.tyche_named("ambrosia")))
        # What each button stands for.
        self._extras = {_join(name): name for name in catalog.beasts | joining}
        self._victims = {_steal_from(player): player for player in rules.players}
        self._uses = {button(n): n for n in catalog.tyche if n in catalog.used_alone and n not in catalog.thefts}
        self._players = {tap(p): p for p in rules.players for tap in (_go_first, _reveal, _name_stolen)}

    def route(self, state: PanomacheaState, move: Move) -> Route:
        waiting = state.to_show or state.to_play
        whose = () if waiting[:1] == (move.player,) else (_go_first(move.player),)
        match move:
            case World(world=world):
                return (card(world),)
            case Play(fighter=fighter, extras=extras):
                return *whose, [_join(str(extra)) for extra in extras], card(fighter)
            case Reveal(player, fighter):
                return (*whose, card(fighter)) if player in state.to_show else (_reveal(player), card(fighter))
            case Use(tyche=tyche):
                return *whose, _TYCHE, button(tyche)
            case Steal(card=stolen, victim=victim):
                return *whose, _TYCHE, _steal_from(victim), card(stolen)
            case Lost(player, lost):
                return _name_stolen(player), card(lost)
        return super().route(state, move)

    def face(self, state: PanomacheaState, tap: Tap) -> Face:
        if tap.kind == CARD and (fighter := self.catalog.fighters.get(tap.key)):
            return Face(tap.key, str(fighter.power), SUIT_TONES[fighter.suit], fighter.suit.title())
        if tap.kind == CARD and (suit := self.catalog.worlds.get(tap.key)):
            return Face(tap.key, suit.title(), SUIT_TONES[suit])
        return super().face(state, tap)

    def arranged(self, picks: Picks, cards: list[Tap]) -> list[Tap]:
        """As in the card file, with Unseen last. Plain plays are listed that way already."""
        if not picks:
            return cards
        order = {name: at for at, name in enumerate(self.catalog.fighters)}
        return sorted(cards, key=lambda tap: order.get(tap.key, len(order)))

    def _player(self, state: PanomacheaState, picks: Picks) -> str:
        if picks and picks[0] in self._players:
            return self._players[picks[0]]
        return (state.to_show or state.to_play or self.rules.players)[0]

    def _asked_for(self, state: PanomacheaState, picks: Picks) -> type[Move]:
        """The kind of move that the next card would complete."""
        player = self._player(state, picks)
        if _TYCHE in picks:
            return Use if picks[-1] == _TYCHE else Steal
        if _name_stolen(player) in picks:
            return Lost
        if state.world_due and not picks:
            return World
        return Reveal if state.to_show or _reveal(player) in picks else Play

    def prompt(self, state: PanomacheaState, picks: Picks) -> str:
        player = self._player(state, picks)
        return {
            World: "Which World is turned up?",
            Play: f"Which Fighter does {player} play?",
            Reveal: f"Which Fighter does {player} reveal?",
            Use: "Which Tyche card?",
            Steal: "Which card was taken?",
            Lost: "Which card was taken?",
        }[self._asked_for(state, picks)]

    def others(self, state: PanomacheaState, picks: Picks) -> Iterable[Tap]:
        kind, player = self._asked_for(state, picks), self._player(state, picks)
        if kind is Use:
            return [*self._uses, *(tap for tap, victim in self._victims.items() if victim != player)]
        if kind is World:
            return map(card, self.catalog.worlds)
        buttons = [_join(name) for name in self._tyche_extras] if self.takes_add_ons(state, picks) else []
        if buttons and not picks:
            buttons.append(_TYCHE)
        return [*buttons, *map(card, self.catalog.fighters)]

    def attempt(self, state: PanomacheaState, picks: Picks) -> Move | None:
        kind, player, last = self._asked_for(state, picks[:-1]), self._player(state, picks), picks[-1]
        fighter = last.key if last.key in self.catalog.fighters else UNSEEN
        if victims := [self._victims[tap] for tap in picks if tap in self._victims]:
            return Steal(player, fighter, victims[0])
        if kind is Use:
            return Use(player, self._uses[last]) if last in self._uses else None
        if last == _TYCHE:
            # Zephyr stands for any Tyche card, since it has no condition of its own.
            return next((Use(player, name) for name in self.catalog.tyche_named("zephyr")), None)
        if last.key in self.catalog.worlds:
            return World("", last.key)
        if kind is Lost and fighter != UNSEEN:
            return Lost(player, fighter)
        if kind is Reveal and fighter != UNSEEN:
            return Reveal(player, fighter)
        extras = tuple(self._extras[tap] for tap in picks if tap in self._extras)
        if last.kind == PLACE and last.owner:
            # A card in a Bank is played only by joining a Fighter.
            return Play(player, UNSEEN, (*extras, fighter))
        return Play(player, fighter, extras)

    def why_not(self, state: PanomacheaState, picks: Picks, tap: Tap) -> Illegal | None:
        if tap.kind != PLACE:
            return None
        rule = {Steal: "PA-9", Lost: "PA-9", Reveal: "PA-11"}.get(self._asked_for(state, picks), self.turn_rule)
        return Illegal(rule, f"{self.prompt(state, picks)} Pick it from the list, not from the table.")

    def takes_add_ons(self, state: PanomacheaState, picks: Picks) -> bool:
        return bool(state.to_play) and self._asked_for(state, picks) is Play

    def with_add_ons(self, move: Move, add_ons: Picks) -> Move:
        added = add_ons.count(_MORE) - add_ons.count(_LESS)
        if not (added and isinstance(move, Play)):
            return move
        return replace(move, extras=(*move.extras, Change("+" if added > 0 else "-", abs(added))))


TAPS = PanomacheaTaps
