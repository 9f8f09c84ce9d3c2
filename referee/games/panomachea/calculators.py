"""One Round, or one Battle's score, with no record."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from referee.cards.model import CardSet
from referee.cards.problems import Problems, quoted
from referee.cards.words import listed, name_key
from referee.core.calculators import Answer, Calculator
from referee.core.notation.forms import Form, Phrase
from referee.core.notation.grammar import Grammar
from referee.core.notation.moves import Move, move_class
from referee.core.notation.slots import Keyword, ListOf, Names, Number, OneOf
from referee.core.sightings import Pile
from referee.core.verdicts import Illegal, MoveError, Notes, Score, Unreadable, who_won
from referee.games.panomachea import GAME
from referee.games.panomachea.abilities import LAST_STAND_HAND, SUITS
from referee.games.panomachea.cards import CLASS_POINTS, MAX_TYCHE_PER_ROUND, TYCHE_PENALTY
from referee.games.panomachea.catalog import Catalog, read_catalog
from referee.games.panomachea.moves import World, card_names, extras_slot, world_names
from referee.games.panomachea.photos import FIELD
from referee.games.panomachea.play import checks, power, scoring
from referee.games.panomachea.state import PlayedFighter
from referee.toolkit.reminders import assumed

_ADD_LAST_STAND = "add last-stand"
_SEATS = range(GAME.player_counts[-1])


@move_class
class _Played(Move):
    fighter: str
    extras: tuple[Any, ...] = ()
    """As in a play, with True for the word last-stand."""


@move_class
class _Pile(Move):
    items: tuple[tuple[Any, str], ...]
    """A count, or "" for one, and a card or a class."""


class RoundCalculator(Calculator):
    name = "round"
    title = "Round calculator"
    purpose = "Who wins this Panomachea Round?"
    icon = "scales"
    help = """Decide one Panomachea Round.

    \b
      referee round --world Erebos "Hephaestus" "Perseus + Sphinx + Ambrosia" "Hera + 2" "Ajax + last-stand"
    """
    arguments = "FIGHTER..."
    options: ClassVar[Mapping[str, str]] = {"world": "The World in play, or its suit."}
    photo_of = "the Field, with each Beast and Ambrosia lying partly on its Fighter"

    def answer(self, cards: CardSet, arguments: Sequence[str], options: Mapping[str, str | None]) -> Answer:
        catalog = read_catalog(cards, Problems())
        if len(arguments) > len(_SEATS):
            raise Unreadable("Give one Fighter for each player, up to five.")
        world = ""
        if written := options["world"]:
            world = _read(Form(World, "{world}", world=world_names(cards, catalog)), written).world
        fighter = card_names("a Fighter", catalog.fighters, cards)
        extras = extras_slot("a Beast, Ambrosia", cards, catalog, Keyword("last-stand|last stand|last_stand"))
        form = Form(_Played, "{fighter} [with|+|,] [{extras}]", fighter=fighter, extras=extras)
        fighters = [_checked(catalog, _read(form, text)) for text in arguments]
        _check_copies(catalog, [name for played in fighters for name in (played.fighter, *played.extras)])
        return _decide(catalog, world, fighters)

    def answer_photos(
        self, cards: CardSet, piles: Sequence[Pile], arguments: Sequence[str], options: Mapping[str, str | None]
    ) -> Answer:
        world, sides = FIELD.sides(cards, piles[0].cards)
        adds_power = {*(catalog := read_catalog(cards, Problems())).beasts, *catalog.tyche_named("ambrosia")}
        words = [[side.fighter, *(name for name in side.extras if name in adds_power)] for side in sides]
        played = [", ".join(map(_quote, each)) for each in words]
        answer = self.answer(cards, [*played, *arguments], {"world": options.get("world") or (world and _quote(world))})
        for side in sides:
            if side.owner and side.fighter == answer.json["winner"]:
                answer.lines[0] = f"{side.owner} wins with {side.fighter}."
        return answer

    def page_values(self, cards: CardSet, fields: Mapping[str, str], numbers: Mapping[str, int]) -> dict[str, Any]:
        catalog = read_catalog(cards, Problems())
        values = {"catalog": catalog, "suits": SUITS, "seats": _SEATS, "result": None, "refusal": None}
        chosen = [_as_argument(catalog, seat, fields, numbers) for seat in _SEATS if fields.get(f"fighter-{seat}")]
        if chosen:
            world = _quote(fields["world"]) if fields.get("world") else None
            try:
                result = self.answer(cards, chosen, {"world": world})
            except MoveError as refusal:
                return {**values, "refusal": refusal}
            result.lines[:] = [line.replace(_ADD_LAST_STAND, "tick its box") for line in result.lines]
            return {**values, "result": result}
        return values


def _read(form: Form, text: str) -> Any:
    return Grammar((), [form]).read(text)[0]


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _as_argument(catalog: Catalog, seat: int, fields: Mapping[str, str], numbers: Mapping[str, int]) -> str:
    """One of the page's Fighters with what joins it, in the command's words."""
    # One Ambrosia over the limit is enough to be refused.
    ambrosia = catalog.tyche_named("ambrosia")[:1] * min(numbers.get(f"ambrosia-{seat}", 0), MAX_TYCHE_PER_ROUND + 1)
    words = [_quote(name) for name in (fields[f"fighter-{seat}"], fields.get(f"beast-{seat}"), *ambrosia) if name]
    if f"last-{seat}" in fields:
        words.append("last-stand")
    if added := numbers.get(f"power-{seat}"):
        words.append(f"{added:+}")
    return ", ".join(words)


def _checked(catalog: Catalog, played: _Played) -> PlayedFighter:
    beasts, tyche = checks.sort_extras(catalog, played.extras)
    for name in tyche:
        checks.check_goes_with_fighter(catalog, name)
    checks.check_one_beast(catalog, beasts)
    if beasts:
        checks.check_pairing(catalog, played.fighter, beasts[0])
    if len(tyche) > MAX_TYCHE_PER_ROUND:
        raise Illegal("PA-6", f"The limit is two Tyche cards a Round, and {played.fighter} has {len(tyche)}.")
    hand_size = LAST_STAND_HAND if True in played.extras else LAST_STAND_HAND + 1
    beast = beasts[0] if beasts else ""
    return PlayedFighter("", played.fighter, hand_size, beast, tyche, power.added_by_hand(played.extras))


def _check_copies(catalog: Catalog, names: Sequence[str]) -> None:
    for name, copies in Counter(names).items():
        if copies > catalog.copies[name]:
            raise Illegal("R-2", f"{name} is listed {copies} times, and the deck has {catalog.copies[name]}.")


def _decide(catalog: Catalog, world: str, fighters: Sequence[PlayedFighter]) -> Answer:
    boosting, steals = power.boosting_world(catalog, world, fighters), Notes()
    best = power.strongest(catalog, fighters, boosting)
    winner = power.after_steals(catalog, best[0], fighters, steals).fighter if len(best) == 1 else None
    headline = f"{winner} wins." if winner else f"{listed(each.fighter for each in best)} tie: Sudden Death (PA-22)."
    lines = [headline, *power.sum_lines(catalog, fighters, boosting), *steals]
    lines += power.remarks(catalog, fighters, world, is_retail=False)
    if not world:
        lines.append(assumed("no World boosts anyone"))
    for played in fighters:
        card = catalog.fighters[played.fighter]
        if card.last_stand and played.hand_size > LAST_STAND_HAND:
            advice = f"If so, {_ADD_LAST_STAND} (PA-18)."
            lines.append(f"Assumed: {card.name} was not one of the last two Fighters. {advice}")
        if winner in card.cannot_be_captured_by:
            lines.append(f"{winner} cannot capture {card.name} (PA-24).")
    json = {
        "winner": winner,
        "powers": [power.power(catalog, played, boosting) for played in fighters],
        "fighters": [played.fighter for played in fighters],
        "sums": [power.working(catalog, played, boosting) for played in fighters],
        "notes": lines,
    }
    return Answer(lines, json)


class ScoreCounter(Calculator):
    name = "score"
    title = "Score counter"
    purpose = "Add up the Banks after a Battle"
    icon = "sum"
    help = """Count a Panomachea Battle's score, from banked cards and Tyche cards still held.

    \b
      referee score "Ann: Zeus, 3 heroes, 2 tyche" "Bob: 4 immortals, 2 beasts"
    """
    arguments = '"NAME: CARDS"...'
    photo_of = "a player's Bank, spread out, with any Tyche cards still held"
    has_photo_each = True

    def answer(self, cards: CardSet, arguments: Sequence[str], options: Mapping[str, str | None]) -> Answer:
        return self.answer_photos(cards, (), arguments, options)

    def answer_photos(
        self, cards: CardSet, piles: Sequence[Pile], arguments: Sequence[str], options: Mapping[str, str | None]
    ) -> Answer:
        catalog = read_catalog(cards, Problems())
        banks: dict[str, list[str]] = {}
        photographed = [
            (label, [each.name for each in seen if each.name not in catalog.worlds]) for label, seen in piles
        ]
        for player, names in (*photographed, *_read_piles(catalog, arguments, cards).items()):
            known = next((each for each in banks if name_key(each) == name_key(player)), player)
            banks.setdefault(known, []).extend(names)
        _check_copies(catalog, [name for bank in banks.values() for name in bank if name in catalog.copies])
        counts = {player: Counter(_kind(catalog, name) for name in bank) for player, bank in banks.items()}
        doubts = _check_kinds(catalog, cards, counts.values())
        scores = {player: _score(each) for player, each in counts.items()}
        winners, width = scoring.front_runners(scores, list(scores)), max(map(len, scores))
        lines = [f"  {player:<{width}}  {score.working} = {score}" for player, score in scores.items()]
        json = {
            "scores": {player: score.low for player, score in scores.items()},
            "winners": winners,
            "sums": {player: score.working for player, score in scores.items()},
        }
        return Answer([f"{who_won(winners)}.", *lines, *doubts], json)

    def page_values(self, cards: CardSet, fields: Mapping[str, str], numbers: Mapping[str, int]) -> dict[str, Any]:
        kinds = {**CLASS_POINTS, "tyche": -TYCHE_PENALTY}
        catalog = read_catalog(cards, Problems())
        banks = [{kind: count for kind in kinds if (count := numbers.get(f"{kind}-{seat}", 0)) > 0} for seat in _SEATS]
        values = {"kinds": kinds, "seats": _SEATS, "most": _most(catalog, cards), "headline": "", "refusal": None}
        try:
            doubts = _check_kinds(catalog, cards, banks)
        except Illegal as refusal:
            return {**values, "refusal": refusal}
        playing = (seat for seat in _SEATS if banks[seat] or seat < GAME.player_counts[0])
        scores = {f"Player {seat + 1}": _score(banks[seat]) for seat in playing}
        headline = who_won(scoring.front_runners(scores, list(scores))) if any(banks) else ""
        return {**values, "scores": scores, "headline": headline, "doubts": doubts}


def _read_piles(catalog: Catalog, texts: Sequence[str], cards: CardSet) -> dict[str, list[str]]:
    """By player, a card's name or a class for each card, from such words as "Ann: Zeus, 3 heroes, 2 tyche"."""
    plurals = {plural: rank for rank, plural in scoring.PLURALS.items()} | {"basileuses": "basileus", "tyches": "tyche"}
    kind = Names("a class or tyche", [*CLASS_POINTS, "tyche"], aliases=plurals | {"tyche cards": "tyche"})
    named = card_names("a card", {*catalog.fighters, *catalog.tyche}, cards)
    item = Phrase("[{copies}] [x] {what}", copies=Number("a count"), what=OneOf(kind, named))
    form = Form(_Pile, "{items}", items=ListOf(item))
    piles: dict[str, list[str]] = {}
    for text in texts:
        player, colon, contents = (part.strip() for part in text.partition(":"))
        if not (player and colon) or name_key(player) in map(name_key, piles):
            raise Unreadable(f'Start {quoted(text)} with a name of its own and a colon, as in "Ann: Zeus, 3 heroes".')
        items = () if name_key(contents) in ("", "0", "nothing") else _read(form, contents).items
        piles[player] = [name for copies, name in items for _ in range(1 if copies == "" else copies)]
    return piles


def _kind(catalog: Catalog, name: str) -> str:
    """What a card counts as: its class, or `tyche`."""
    if name in catalog.fighters:
        return catalog.fighters[name].rank
    return name if name in CLASS_POINTS else "tyche"


def _in_deck(catalog: Catalog) -> Counter[str]:
    """The most that there can be of each kind. A Fighter that nobody has defined may be of any class (R-6)."""
    known = Counter(_kind(catalog, name) for name in (*catalog.all_fighters, *catalog.all_tyche))
    return known + Counter(dict.fromkeys(CLASS_POINTS, catalog.fighter_count - len(catalog.all_fighters)))


def _most(catalog: Catalog, cards: CardSet) -> Counter[str]:
    """The starter set's classes are our guess, so a retail deck may have up to half its Fighters in any one."""
    allowance = catalog.fighter_count // 2 if GAME.is_starter(cards) else 0
    return _in_deck(catalog) | Counter(dict.fromkeys(CLASS_POINTS, allowance))


def _check_kinds(catalog: Catalog, cards: CardSet, banks: Collection[Mapping[str, int]]) -> list[str]:
    """Returns a remark for each count that only a guess of ours speaks against."""
    in_deck, most, doubts = _in_deck(catalog), _most(catalog, cards), []
    for kind, plural in {**scoring.PLURALS, "tyche": "Tyche cards"}.items():
        if (total := sum(bank.get(kind, 0) for bank in banks)) > most[kind]:
            raise Illegal("R-2", f"That makes {total} {plural}, and the deck has {in_deck[kind]}.")
        if total > in_deck[kind]:
            doubts.append(f"Count again: that makes {total} {plural}, and by our guess the deck has {in_deck[kind]}.")
    return doubts


def _score(counts: Mapping[str, int]) -> Score:
    total, working = scoring.count_up({rank: counts.get(rank, 0) for rank in CLASS_POINTS}, counts.get("tyche", 0))
    return Score(total, total, working)


CALCULATORS = (RoundCalculator(), ScoreCounter())
