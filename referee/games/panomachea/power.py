"""What each Fighter is worth in a Round, and who wins it."""

from collections.abc import Iterable, Sequence

from referee.cards.words import listed
from referee.core.verdicts import Notes
from referee.games.panomachea.cards import AMBROSIA_BOOST, BOUND_BOOST, LAST_STAND_HAND, WORLD_BOOST, Catalog
from referee.games.panomachea.state import Entry


def holder_of(ability: str, entries: Iterable[Entry], catalog: Catalog) -> Entry | None:
    """The first face-up Fighter with this ability (PA-11)."""
    for entry in entries:
        if entry.fighter in catalog.having[ability] and not entry.is_covered:
            return entry
    return None


def boosting_world(world: str, entries: Iterable[Entry], catalog: Catalog) -> str:
    """PA-21: no World boosts anyone in a Round with Nike in it."""
    return "" if holder_of("cancels_world_boost", entries, catalog) else world


def boosts(entry: Entry, world: str, catalog: Catalog) -> list[tuple[int, str]]:
    fighter, found = catalog.fighters[entry.fighter], []
    suit = catalog.worlds.get(world)
    if suit == fighter.suit or suit in fighter.also_boosted_by:  # PA-4, PA-20
        found.append((WORLD_BOOST, world))
    if entry.beast:  # PA-15
        is_bound = entry.beast in fighter.bound_to
        found.append((BOUND_BOOST if is_bound else catalog.fighters[entry.beast].power, entry.beast))
    for name in entry.tyche:  # PA-7
        if catalog.tyche[name].effect == "ambrosia":
            found.append((AMBROSIA_BOOST * (2 if "double_ambrosia" in fighter.abilities else 1), name))
    if fighter.last_stand and entry.hand_size <= LAST_STAND_HAND:  # PA-18
        found.append((fighter.last_stand, "last stand"))
    if entry.modifier:  # PA-25
        found.append((entry.modifier, "by hand"))
    return found


def power(entry: Entry, world: str, catalog: Catalog) -> int:
    total = catalog.fighters[entry.fighter].power
    for amount, _ in boosts(entry, world, catalog):
        total += amount
    return total


def working(entry: Entry, world: str, catalog: Catalog) -> str:
    """The sum, such as `13 + 3 Erebos = 16`."""
    terms = [f"{'+' if amount >= 0 else '-'} {abs(amount)} {why}" for amount, why in boosts(entry, world, catalog)]
    total = [f"= {power(entry, world, catalog)}"] if terms else []
    return " ".join([str(catalog.fighters[entry.fighter].power), *terms, *total])


def sum_lines(entries: Sequence[Entry], world: str, catalog: Catalog) -> list[str]:
    """One aligned line for each Fighter, the strongest first."""
    player_width = max(len(entry.player) for entry in entries)
    name_width = max(len(entry.fighter) for entry in entries)
    lines = []
    for entry in sorted(entries, key=lambda entry: -power(entry, world, catalog)):
        owner = f"{entry.player:<{player_width}}  " if player_width else ""
        indent = " " * (catalog.fighters[entry.fighter].power < 10)
        lines.append(f"  {owner}{entry.fighter:<{name_width}}  {indent}{working(entry, world, catalog)}")
    return lines


def strongest(entries: Sequence[Entry], world: str, catalog: Catalog) -> list[Entry]:
    """PA-16. More than one is a tie."""
    best: list[Entry] = []
    most = 0
    for entry in entries:
        own = power(entry, world, catalog)
        if own > most or not best:
            best, most = [entry], own
        elif own == most:
            best.append(entry)
    return best


def after_steals(winner: Entry, entries: Sequence[Entry], catalog: Catalog, notes: Notes) -> Entry:
    """PA-17: a thief becomes the winner and can be robbed in turn, but steals only once."""
    hopefuls = [entry for entry in entries if catalog.fighters[entry.fighter].steals_victory_from]
    while True:
        robs = (
            e for e in hopefuls if e is not winner and winner.fighter in catalog.fighters[e.fighter].steals_victory_from
        )
        if (thief := next(robs, None)) is None:
            return winner
        notes.append(f"{thief.fighter} steals the victory from {winner.fighter} (PA-17).")
        hopefuls.remove(thief)
        winner = thief


def remarks(entries: Sequence[Entry], world: str, catalog: Catalog, is_retail: bool) -> list[str]:
    """What the players should know besides the sums."""
    fighters = [catalog.fighters[entry.fighter] for entry in entries]
    found = catalog.read_out(world, *(name for entry in entries for name in (entry.fighter, entry.beast)))
    if world and (nike := holder_of("cancels_world_boost", entries, catalog)):
        found.append(f"{nike.fighter} cancels the boost of {world} (PA-21).")
    unknown = [card.name for card in fighters if not card.is_ability_known]
    if is_retail and unknown:
        found.append(
            f"Abilities that we do not know: {listed(unknown)}. Read the cards, and adjust if need be (PA-25)."
        )
    return found
