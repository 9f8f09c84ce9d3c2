"""Random well-formed moves, made from a game's grammar and not from its list of candidates."""

from dataclasses import replace
from random import Random
from typing import Any

from referee.core.notation.forms import Part, Parts, Phrase
from referee.core.notation.moves import Change, Move
from referee.core.notation.slots import Keyword, ListOf, Number, OneOf, Signed, Slot
from referee.core.rules import Rules
from referee.core.verdicts import MoveError
from referee.toolkit.adjusting import Fact, NewValue
from referee.toolkit.outside.rules import Exactly


def _sample_value(slot: Slot, random: Random) -> Any:
    match slot:
        case Keyword():
            return True
        case NewValue():
            return Change("=", random.randint(0, 5))
        case Fact():
            form = random.choice(slot.forms)
            return form.move("", **_sample_parts(form.parts, random))
        case Number():
            return random.randint(0, 5)
        case Signed():
            return Change(random.choice("+-=" if "=" in slot.kind else "+-"), random.randint(0, 9))
        case OneOf():
            return _sample_value(random.choice(slot.slots), random)
        case Exactly():
            return tuple(_sample_value(slot.item, random) for _ in range(slot.count))
        case ListOf():
            return tuple(_sample_value(slot.item, random) for _ in range(random.choice([1, 1, 2, 2, 3])))
        case Phrase():
            values = _sample_parts(slot.parts, random)
            return tuple(values.get(name, "") for name in slot.names)
    return random.choice(list(slot.choices()))


def _sample_parts(parts: Parts, random: Random) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for part in parts:
        if not isinstance(part, Part):
            values |= _sample_parts(part, random) if random.random() < 0.5 else {}
        elif part.name:
            values[part.name] = _sample_value(part.slot, random)
    return values


def sample_move(rules: Rules[Any], random: Random, like: Move | None = None) -> Move:
    """Any move; or, given one to be `like`, that move with one thing changed, which is far more often legal."""
    form = random.choice([form for form in rules.grammar.forms if like is None or form.move is type(like)])
    values = _sample_parts(form.parts, random)
    player = random.choice(rules.players) if form.has_player else ""
    if like is None:
        return form.move(player, **values)
    name = random.choice([*values, "player"])
    changed = replace(like, **{name: {**values, "player": player}[name]})
    try:
        return changed if rules.grammar.read(rules.grammar.write(changed)) == [changed] else like
    except MoveError:
        # Some fields go only together, and one of them alone cannot be said.
        return like
