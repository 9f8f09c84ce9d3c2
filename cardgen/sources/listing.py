"""A table that lies among the pictures and gives their counts and backs, such as the one that `export` writes."""

from pathlib import Path

from cardgen.sources.pairing import Found
from referee.cards.problems import InputError, Problems
from referee.cards.words import counted, name_key
from referee.cards.yamlfile import as_text
from referee.games import load_cards


def apply_table(table: Path, pictures: list[Found], notes: list[str], problems: Problems) -> list[Found]:
    """Returns the pictures, less those that the table uses as backs."""
    try:
        cards = load_cards(table)
    except InputError as error:
        first = next(problem for problem in error.problems if not problem.is_warning)
        problems.warn(first.place, f"No counts or backs were taken from this table. {first.message}")
        return pictures
    named: dict[str, Found] = {}
    for each in reversed([each for each in pictures if not each.face.page]):
        if each.label.side != "back":
            named[name_key(each.face.file.stem)] = each
        named[name_key(each.face.file.name)] = each
    named |= {name_key(str(each.face)): each for each in pictures}

    def find(value: object) -> Found | None:
        return named.get(name_key(as_text(value).replace("\\", "/"))) if isinstance(value, str | int) else None

    listed: dict[Found, int] = {}
    backs: set[Found] = set()
    for card in cards:
        # A file's name says more than a card's name does, and a number in another column says nothing.
        files = [value for key, value in card.fields.items() if key != "back" and "." in as_text(value)]
        front = next(filter(None, map(find, (*files, card.fields.get("name"), card.fields.get("id")))), None)
        back = find(card.fields.get("back"))
        if front and ("count" in card.fields or back):
            listed[front] = listed.get(front, 0) + card.count
            if "count" in card.fields:
                front.label = front.label._replace(copies=listed[front])
            if back:
                front.back = back.face
                backs.add(back)
    if listed:
        notes.append(
            f"Took the counts{' and backs' if backs else ''} of {counted(len(listed), 'card')} from {table.name}."
        )
    else:
        notes.append(f"Left out {table.name}, which gives no picture a count. If it holds the cards, name it instead.")
    return [each for each in pictures if each not in backs or each in listed]
