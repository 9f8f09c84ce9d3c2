"""What each Fighter is worth in a Round, and who wins it."""

from collections.abc import Iterable, Sequence

from referee.cards.words import listed
from referee.core.notation.moves import UNSEEN, Change
from referee.core.verdicts import Notes
from referee.games.panomachea.abilities import AMBROSIA_BOOST, BOUND_BOOST, LAST_STAND_HAND
from referee.games.panomachea.cards import WORLD_BOOST
from referee.games.panomachea.catalog import Catalog
from referee.games.panomachea.state import PanomacheaState, PlayedFighter
from referee.toolkit.reminders import assumed


def holder_of(catalog: Catalog, ability: str, fighters: Iterable[PlayedFighter]) -> PlayedFighter | None:
    """The first face-up Fighter with this ability (PA-11)."""
    for played in fighters:
        if played.fighter in catalog.having[ability] and not played.is_covered:
            return played
    return None


def boosting_world(catalog: Catalog, world: str, fighters: Iterable[PlayedFighter]) -> str:
    """PA-21: no World boosts anyone in a Round with Nike in it."""
    return "" if holder_of(catalog, "cancels_world_boost", fighters) else world


def added_by_hand(extras: Iterable[object]) -> int:
    """PA-25."""
    return sum(extra.applied_to(0) for extra in extras if isinstance(extra, Change))


def boosts(catalog: Catalog, played: PlayedFighter, world: str) -> list[tuple[int, str]]:
    """Each addition to the printed power, and what it comes from."""
    fighter = catalog.fighters[played.fighter]
    found = []
    suit = catalog.worlds.get(world)
    if suit == fighter.suit or suit in fighter.also_boosted_by:  # PA-4, PA-20
        found.append((WORLD_BOOST, world))
    if played.beast:  # PA-15
        is_bound = played.beast in fighter.bound_to or catalog.may_be_bound(fighter, played.beast)
        found.append((BOUND_BOOST if is_bound else catalog.fighters[played.beast].power, played.beast))
    for name in played.tyche:  # PA-7
        if catalog.tyche[name].effect == "ambrosia":
            found.append((AMBROSIA_BOOST * (2 if "double_ambrosia" in fighter.abilities else 1), name))
    if fighter.last_stand and played.hand_size <= LAST_STAND_HAND:  # PA-18
        found.append((fighter.last_stand, "last stand"))
    if played.modifier:  # PA-25
        found.append((played.modifier, "by hand"))
    return found


def power(catalog: Catalog, played: PlayedFighter, world: str) -> int:
    total = catalog.fighters[played.fighter].power
    for amount, _ in boosts(catalog, played, world):
        total += amount
    return total


def power_at_stake(catalog: Catalog, state: PanomacheaState, player: str) -> int | None:
    """None if the player has no Fighter at stake, or it has not been named."""
    played = state.played_by(player)
    if played is None or played.fighter == UNSEEN:
        return None
    return power(catalog, played, boosting_world(catalog, state.world, state.all_played))


def working(catalog: Catalog, played: PlayedFighter, world: str) -> str:
    """The sum, such as `13 + 3 Erebos = 16`."""
    printed = catalog.fighters[played.fighter].power
    terms = [f"{'+' if amount >= 0 else '-'} {abs(amount)} {why}" for amount, why in boosts(catalog, played, world)]
    return f"{printed} {' '.join(terms)} = {power(catalog, played, world)}" if terms else str(printed)


def sum_lines(catalog: Catalog, fighters: Sequence[PlayedFighter], world: str) -> list[str]:
    """One aligned line for each Fighter, the strongest first."""
    player_width = max(len(played.player) for played in fighters)
    name_width = max(len(played.fighter) for played in fighters)
    lines = []
    for played in sorted(fighters, key=lambda played: -power(catalog, played, world)):
        owner = f"{played.player:<{player_width}}  " if player_width else ""
        indent = " " if catalog.fighters[played.fighter].power < 10 else ""
        lines.append(f"  {owner}{played.fighter:<{name_width}}  {indent}{working(catalog, played, world)}")
    return lines


def strongest(catalog: Catalog, fighters: Sequence[PlayedFighter], world: str) -> list[PlayedFighter]:
    """PA-16. More than one is a tie."""
    best: list[PlayedFighter] = []
    highest = 0
    for played in fighters:
        own = power(catalog, played, world)
        if own > highest or not best:
            best, highest = [played], own
        elif own == highest:
            best.append(played)
    return best


def after_steals(
    catalog: Catalog, winner: PlayedFighter, fighters: Sequence[PlayedFighter], notes: Notes
) -> PlayedFighter:
    """PA-17: a thief becomes the winner and can be robbed in turn, but steals only once."""
    for thief in fighters:
        if thief is not winner and winner.fighter in catalog.fighters[thief.fighter].steals_victory_from:
            notes.append(f"{thief.fighter} steals the victory from {winner.fighter} (PA-17).")
            return after_steals(catalog, thief, [other for other in fighters if other is not thief], notes)
    return winner


def guesses(catalog: Catalog, played: PlayedFighter) -> list[str]:
    """PA-25: what a face-up Fighter's Beast was accepted on."""
    fighter, beast, facts = catalog.fighters[played.fighter], played.beast, []
    if beast and catalog.doubts_guesses and beast not in catalog.beasts:
        facts.append(f"{beast} is a Beast, whatever class the referee has for it (PA-25)")
    if beast and beast not in fighter.bound_to and catalog.may_be_bound(fighter, beast):
        facts.append(f"{fighter.name} is bound to {beast}, for +{BOUND_BOOST} (PA-25)")
    return [assumed(*facts)] if facts else []


def remarks(catalog: Catalog, fighters: Sequence[PlayedFighter], world: str, is_retail: bool) -> list[str]:
    """What the players should know besides the sums."""
    found = catalog.read_out(world, *(name for played in fighters for name in (played.fighter, *played.extras)))
    found += [guess for played in fighters for guess in guesses(catalog, played)]
    if world and (nike := holder_of(catalog, "cancels_world_boost", fighters)):
        found.append(f"{nike.fighter} cancels the boost of {world} (PA-21).")
    unknown = [played.fighter for played in fighters if not catalog.fighters[played.fighter].is_ability_known]
    if is_retail and unknown:
        found.append(
            f"Abilities that we do not know: {listed(unknown)}. Read the cards, and adjust if need be (PA-25)."
        )
    return found
