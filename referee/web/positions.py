"""Setting up a position by tapping, to settle a dispute in a game that nobody logged.

The server keeps nothing. What has been stated travels in the page's address, as one `fact` for each value.
"""

import secrets
from collections.abc import Mapping
from typing import Any

from starlette.datastructures import QueryParams
from starlette.responses import RedirectResponse, Response

from referee.cards.problems import InputError
from referee.cards.yamlfile import Map, flow, parse_yaml, typed
from referee.core.game import Game
from referee.core.notation.moves import UNSEEN
from referee.core.steps import Step, first_step
from referee.core.taps import Face, Fact, card
from referee.web.picking import Choice, tabbed
from referee.web.site import Site
from referee.web.starting import read_setup

NUMBERS = [str(number) for number in range(16)]
_OWN_FIELDS = ("fact", "open", "do", "value", "cell", "ticket", "number")

Stated = dict[str, list[str]]
"""Values by the fact's key, which is its group's and its own number, such as `g1.0` or, for a place, `p4.1`."""


class Editor:
    def __init__(self, site: Site, game: Game, fields: QueryParams) -> None:
        self.site, self.game, self.fields = site, game, fields
        self.blank = first_step(game, read_setup(site, game, fields, Map()))
        self.cards = self.blank.rules.setup.cards
        self.taps = game.taps(self.blank.rules)
        self.groups = {f"g{number}": group for number, group in enumerate(self.taps.facts().items())}
        self.headings = list(self.groups)
        self.places: dict[tuple[str, str], str] = {}
        for area in self.blank.rules.view(self.blank.state).areas:
            for cell in area.cells:
                if facts := self.taps.facts_at(area, cell):
                    self.places[area.owner, cell.key] = key = f"p{len(self.places)}"
                    self.groups[key] = (f"{area.owner} {cell.key}".strip(), facts)
        self.facts = {f"{key}.{at}": fact for key, (_, facts) in self.groups.items() for at, fact in enumerate(facts)}

    def read(self) -> Stated:
        stated: Stated = {}
        for key, _, value in (field.partition("=") for field in self.fields.getlist("fact")):
            if key in self.facts:
                stated.setdefault(key, []).extend([value] if value else [])
        return stated

    def changed(self, stated: Stated, key: str, action: str, value: str) -> Stated:
        """`set` gives or adds a value, `none` says that a list is empty, and `forget` leaves the fact unknown."""
        group, _, at = key.partition(".")
        if action == "forget":
            is_whole_place = at == "0" and group not in self.headings
            return {k: v for k, v in stated.items() if k != key and not (is_whole_place and k.startswith(f"{group}."))}
        earlier = stated.get(key, []) if self.facts[key].is_list else []
        return {**stated, key: [] if action == "none" else [*earlier, value]}

    def next_open(self, stated: Stated, key: str) -> str:
        """After a value is given: a list stays open, and a place goes on to its card."""
        group = key.partition(".")[0]
        if self.facts[key].is_list:
            return key
        return group if group in self.headings or f"{group}.0" in stated else f"{group}.0"

    def first_open(self, stated: Stated, group: str) -> str:
        """What a tap on a place opens."""
        first = next((at for at, fact in enumerate(self.groups[group][1]) if fact.is_asked_first), 0)
        return group if f"{group}.0" in stated else f"{group}.{first}"

    def choices(self, fact: Fact) -> list[Choice]:
        if all(choice == UNSEEN or self.cards.find(choice) for choice in fact.choices):
            return [
                (choice, self.taps.face(self.blank.state, card(choice))._replace(card=choice))
                for choice in fact.choices
            ]
        return [(choice, Face(choice)) for choice in fact.choices]

    def position(self, stated: Mapping[str, list[str]]) -> Map:
        data: dict[str, Any] = {}
        for key, values in stated.items():
            fact, inner = self.facts[key], data
            if values or (fact.is_list and not fact.joiner):
                for part in fact.path[:-1]:
                    inner = inner.setdefault(part, {})
                inner[fact.path[-1]] = _value(fact, values)
        # By way of its text, so that it is judged just as the record's header will be.
        position: Map = parse_yaml(flow(self.taps.position(data)), "")
        return position

    def step(self, stated: Stated) -> Step:
        return first_step(self.game, read_setup(self.site, self.game, self.fields, self.position(stated)))


def _value(fact: Fact, values: list[str]) -> Any:
    if fact.joiner:
        return fact.joiner.join(values)
    return values if fact.is_list else values[0] if fact.choices else typed(values[0])


def edit(site: Site, fields: QueryParams, game: str) -> Response:
    editor = Editor(site, site.game(game), fields)
    stated, opened = editor.read(), fields.get("open", "")
    action, value, problems, step = fields.get("do", ""), fields.get("value", ""), [], None
    if action == "open":
        opened = value
    elif action in ("set", "none", "forget") and opened in editor.facts:
        try:
            step = editor.step(changed := editor.changed(stated, opened, action, value))
        except InputError as error:
            problems = [problem.message for problem in error.problems]
        else:
            stated = changed
            opened = editor.next_open(stated, opened) if action == "set" else opened.partition(".")[0]
    step = step or editor.step(stated)
    group, fact = opened.partition(".")[0], editor.facts.get(opened)
    view = step.rules.view(step.state)

    def mark(owner: str, key: str) -> tuple[str, str]:
        if (found := editor.places.get((owner, key))) is None:
            return "", ""
        return editor.first_open(stated, found), "picked" if found == group else ""

    return site.render(
        "position.html",
        game=editor.game,
        view=view,
        cards=editor.cards,
        players=step.rules.players,
        marks=[[mark(area.owner, cell.key) for cell in area.cells] for area in view.areas],
        groups={key: editor.groups[key] for key in ([group] if group in editor.places.values() else editor.headings)},
        is_place=group in editor.places.values(),
        has_places=bool(editor.places),
        fact=fact,
        heading=editor.groups[group][0] if fact else "",
        opened=opened,
        choices=tabbed(editor.choices(fact)) if fact else {},
        numbers=NUMBERS,
        stated=stated,
        kept=[(key, value) for key, value in fields.multi_items() if key not in _OWN_FIELDS],
        ticket=secrets.token_hex(8),
        problems=problems,
    )


def settle(site: Site, fields: QueryParams, game: str) -> Response:
    """The position becomes a record, so that every phone can look at it and the game can go on from there."""
    editor = Editor(site, site.game(game), fields)
    name = site.folder.create(editor.game, editor.step(editor.read()).rules.setup, str(fields))
    return RedirectResponse(f"{site.game_url(name)}?asking=1", 303)
