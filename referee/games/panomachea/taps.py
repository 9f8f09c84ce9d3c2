"""A play is whatever joins the Fighter, then the Fighter."""

from collections.abc import Iterable
from dataclasses import replace

from referee.cards.words import field_key
from referee.core.notation.moves import UNSEEN, Change, Move
from referee.core.taps import BUTTON, CARD, PLACE, Face, Fact, Picks, Route, Tap, Taps, button, card
from referee.core.verdicts import Illegal
from referee.core.view import Area, Cell
from referee.games.panomachea.cards import WITH_A_FIGHTER
from referee.games.panomachea.moves import Lost, Play, Reveal, Steal, Use, World
from referee.games.panomachea.rules import PanomacheaRules
from referee.games.panomachea.state import Battle
from referee.games.panomachea.view import SUIT_TONES

_TYCHE = button("Tyche…")
_MORE, _LESS = button("+1"), button("−1")
_JOINS, _STEALS, _NAME_STOLEN = "+ ", "Steal from ", "Name the stolen card"


class PanomacheaTaps(Taps[PanomacheaRules]):
    turn_rule = "PA-3"
    add_ons = (_MORE, _LESS)

    def route(self, state: Battle, move: Move) -> Route:
        waiting = state.to_show or state.to_play
        whose = () if waiting[:1] == (move.player,) else (button(f"{move.player} first", move.player),)
        match move:
            case World(world=world):
                return (card(world),)
            case Play(fighter=fighter, extras=extras):
                return *whose, [button(f"{_JOINS}{extra}") for extra in extras], card(fighter)
            case Reveal(player, fighter):
                return (*whose, card(fighter)) if player in state.to_show else (button("Reveal", player), card(fighter))
            case Use(tyche=tyche):
                return *whose, _TYCHE, button(tyche)
            case Steal(card=stolen, victim=victim):
                return *whose, _TYCHE, button(_STEALS + victim), card(stolen)
            case Lost(player, lost):
                return button(_NAME_STOLEN, player), card(lost)
        return super().route(state, move)

    def at(self, state: Battle, area: Area, cell: Cell) -> Tap:
        fighter = self.rules.catalog.fighters.get(cell.key)
        if fighter and fighter.rank == "beast" and area.owner in state.to_play[:1]:
            return button(_JOINS + cell.key)
        return super().at(state, area, cell)

    def face(self, state: Battle, tap: Tap) -> Face:
        catalog = self.rules.catalog
        if tap.kind == CARD and (fighter := catalog.fighters.get(tap.key)):
            return Face(tap.key, str(fighter.power), SUIT_TONES[fighter.suit], fighter.suit.title())
        if tap.kind == CARD and (suit := catalog.worlds.get(tap.key)):
            return Face(tap.key, suit.title(), SUIT_TONES[suit])
        return super().face(state, tap)

    def arranged(self, picks: Picks, cards: list[Tap]) -> list[Tap]:
        """As in the card file, with Unseen last. Plain plays are listed that way already."""
        if not picks:
            return cards
        order = {name: at for at, name in enumerate(self.rules.catalog.fighters)}
        return sorted(cards, key=lambda tap: order.get(tap.key, len(order)))

    def prompt(self, state: Battle, picks: Picks) -> str:
        if picks and picks[-1] == _TYCHE:
            return "Which Tyche card?"
        if picks and (_TYCHE in picks or picks[0].key == _NAME_STOLEN):
            return "Which card was taken?"
        if state.world_due and not picks:
            return "Which World is turned up?"
        is_reveal = state.to_show or button("Reveal", self._player(state, picks)) in picks
        return f"Which Fighter does {self._player(state, picks)} {'reveal' if is_reveal else 'play'}?"

    def _player(self, state: Battle, picks: Picks) -> str:
        if picks and picks[0].kind == BUTTON and picks[0].owner:
            return picks[0].owner
        return (state.to_show or state.to_play or self.rules.players)[0]

    def others(self, state: Battle, picks: Picks) -> Iterable[Tap]:
        catalog, player = self.rules.catalog, self._player(state, picks)
        joining = catalog.tyche_named(*WITH_A_FIGHTER)
        if picks and picks[-1] == _TYCHE:
            thefts = [button(_STEALS + victim) for victim in self.rules.players if victim != player]
            return [
                button(name) for name in catalog.tyche if name not in joining + catalog.tyche_named("theft")
            ] + thefts
        if state.world_due and not picks:
            return map(card, catalog.worlds)
        extras = [button(_JOINS + name) for name in joining] if self.takes_add_ons(state, picks) else []
        return [*extras, *[_TYCHE] * bool(extras and not picks), *map(card, catalog.fighters)]

    def attempt(self, state: Battle, picks: Picks) -> Move | None:
        catalog, player, last = self.rules.catalog, self._player(state, picks), picks[-1]
        labels = [tap.key for tap in picks if tap.kind == BUTTON]
        if victim := next((label.removeprefix(_STEALS) for label in labels if label.startswith(_STEALS)), ""):
            return Steal(player, last.key if last.key in catalog.fighters else UNSEEN, victim)
        if last.key in catalog.worlds and _TYCHE not in picks:
            return World("", last.key)
        if last.kind == PLACE and not (state.world_due and len(picks) == 1):
            return None
        if last == _TYCHE or last.key in catalog.tyche:
            name = next(iter(catalog.tyche_named("zephyr")), "") if last == _TYCHE else last.key
            return Use(player, name) if name else None
        fighter = last.key if last.key in catalog.fighters else UNSEEN
        if fighter != UNSEEN and _NAME_STOLEN in labels:
            return Lost(player, fighter)
        if fighter != UNSEEN and (state.to_show or "Reveal" in labels):
            return Reveal(player, fighter)
        return Play(player, fighter, tuple(label.removeprefix(_JOINS) for label in labels if label.startswith(_JOINS)))

    def why_not(self, state: Battle, picks: Picks, tap: Tap) -> Illegal | None:
        if tap.kind != PLACE:
            return None
        if picks[-1:] == (_TYCHE,):
            return Illegal("PA-3", "A Tyche card is played from the hand. Pick it from the list.")
        if _TYCHE in picks or any(each.key == _NAME_STOLEN for each in picks):
            return Illegal("PA-9", "Theft takes a card blindly. If it has been shown, pick its name from the list.")
        if state.to_show or any(each.key == "Reveal" for each in picks):
            return Illegal("PA-11", "A covered Fighter is named as it is shown. Pick it from the list.")
        if tap.owner:
            return Illegal("PA-15", "Only a Beast is played from a Bank, by its owner. Pick a Fighter from the list.")
        return Illegal("PA-3", "A card on the Field has been played. Pick the next Fighter from the list.")

    def takes_add_ons(self, state: Battle, picks: Picks) -> bool:
        is_plain = all(tap.key.startswith(_JOINS) or tap.key == f"{tap.owner} first" for tap in picks)
        return bool(state.to_play) and not state.to_show and is_plain

    def with_add_ons(self, move: Move, add_ons: Picks) -> Move:
        added = add_ons.count(_MORE) - add_ons.count(_LESS)
        if not (added and isinstance(move, Play)):
            return move
        return replace(move, extras=(*move.extras, Change("+" if added > 0 else "-", abs(added))))

    def facts(self) -> dict[str, list[Fact]]:
        catalog, players = self.rules.catalog, self.rules.players
        fighters = list(catalog.fighters)
        played = [*fighters, UNSEEN, *catalog.tyche_named(*WITH_A_FIGHTER)]
        found = {"Round": [Fact("World", ("world",), list(catalog.worlds)), Fact("Vanguard", ("vanguard",), players)]}
        for player in players:
            own = ("players", field_key(player))
            found[f"{player}’s cards"] = [
                Fact("On the Field", (*own, "played"), played, is_list=True, joiner=", "),
                Fact("Bank", (*own, "bank"), fighters, is_list=True),
                Fact("Fighters held", (*own, "fighters")),
                Fact("Tyche held", (*own, "tyche")),
            ]
        return found


TAPS = PanomacheaTaps
