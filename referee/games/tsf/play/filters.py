"""Whether a unit answers to a composed target, such as `each damaged enemy`."""

from referee.core.vocabulary import Target
from referee.games.tsf.state import Source, Unit


def fits(target: Target, unit: Unit, source: Source, is_leader: bool) -> bool:
    """The distance that `adjacent` asks for is measured by the caller."""
    is_so = {
        "unit": True,
        "adjacent": unit.id != source.unit,
        "other": unit.id != source.unit,
        "leader": is_leader,
        "allied": unit.owner == source.owner,
        "enemy": unit.owner != source.owner,
        "damaged": unit.damage > 0,
        "undamaged": not unit.damage,
    }
    return all(is_so.get(name, name in unit.statuses) for name, _ in target.filters)
