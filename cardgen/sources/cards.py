"""Finished pictures to a CardSet that the generic template prints as they are."""

from collections import Counter
from pathlib import Path

from cardgen.sources.faces import MAX_PICTURES, Contents, Face, picture_face, read_folder
from cardgen.sources.listing import apply_table
from cardgen.sources.names import read_label
from cardgen.sources.pairing import Found, pair
from cardgen.sources.pdf import has_alternate_backs, paper_name, pdf_faces
from cardgen.sources.sizes import NOTICED_CROP, Format, Measure, formats, misshapen, on_card, recognise
from referee.cards.cardfile import MAX_COPIES_IN_ALL
from referee.cards.model import MAX_COPIES, Card, CardSet
from referee.cards.problems import InputError, Place, Problems
from referee.cards.words import counted, name_key, some
from referee.cards.yamlfile import Map

MAX_EXTRAS = 5
_UNKNOWN = Format((63, 88), 0.0, "")


def read_pictures(path: Path, problems: Problems) -> CardSet:
    notes: list[str] = []
    place = Place(str(path))
    if path.is_dir():
        contents = read_folder(path)
        fronts, read = _in_folder(path, contents, notes, problems), [*contents.folders, *contents.tables]
    else:
        fronts, read = _in_pdf(path, path.parent, notes, problems), [path]
    if not fronts:
        raise InputError("There are no fronts of cards here, only backs or blank pages.", place)
    sizes = formats(front.face.measure for front in fronts if front.face.measure)
    notes += _size_notes(fronts, sizes)
    cards = [_card(front, name, sizes, problems) for front, name in zip(fronts, _names(fronts), strict=True)]
    if (copies := sum(card.count for card in cards)) > MAX_COPIES_IN_ALL:
        problems.error(place, f"The counts add up to {copies:,}, and the limit is {MAX_COPIES_IN_ALL:,}.")
    return CardSet(tuple(cards), path=path, notes=tuple(f"{path}: {note}" for note in notes), files=tuple(read))


def _in_folder(folder: Path, contents: Contents, notes: list[str], problems: Problems) -> list[Found]:
    place, left_out = Place(str(folder)), [file.name for file in contents.passed_over]
    if not contents.pictures:
        hint = f"Export {some(left_out)} as PNG." if left_out else "If the cards are in a card file, name that file."
        raise InputError(f"This folder holds no pictures of cards. {hint}", place)
    found: list[Found] = []
    for file in contents.pictures:
        if file.suffix.lower() == ".pdf":
            found += _in_pdf(file, folder, notes, problems)
        else:
            found.append(Found(picture_face(folder, file), read_label(file.relative_to(folder))))
        if len(found) > MAX_PICTURES:
            raise InputError(f"This holds more than the limit of {MAX_PICTURES:,} pages.", place)
    # Beside a folder of fronts lie the box, the logo and the like.
    homes = {each.label.home for each in found if each.label.side == "front" and each.label.is_sure}
    extras = {each: None for each in found if each.label.side is None and each.label.home in homes}
    extras = extras if len(extras) <= MAX_EXTRAS and len(extras) * 2 < len(found) else {}
    if left_out := [*(each.face.file.name for each in extras), *left_out]:
        notes.append(f"Left out {some(list(dict.fromkeys(left_out)))}.")
    found = [each for each in found if each not in extras]
    if counts := [each for each in found if each.label.copies is not None]:
        example = f"{counts[0].label.copies} of {counts[0].face}"
        notes.append(f"Read the copies of {counted(len(counts), 'picture')} from their names, such as {example}.")
    for table in contents.tables:
        found = apply_table(table, found, notes, problems)
    fronts, unused = pair(found, folder.resolve().name, notes)
    if unused:
        problems.warn(place, f"No front takes {some(unused)} as its back. Name a back after its front.")
    notes += _backs_next_door(folder)
    return fronts


def _backs_next_door(folder: Path) -> list[str]:
    if read_label(Path(folder.name, "card.png")).side != "front":
        return []
    others = (name for name in ("back", "backs", "Back", "Backs") if (folder.parent / name).is_dir())
    return [f"To print the pictures in {name} as backs, name the folder that holds both." for name in others][:1]


def _in_pdf(file: Path, folder: Path, notes: list[str], problems: Problems) -> list[Found]:
    pages, label = pdf_faces(folder, file), read_label(file.relative_to(folder))
    if paper := next((name for page in pages if page.measure and (name := paper_name(page.measure))), None):
        message = f"Its pages are {paper} paper, and each is shrunk to one card. If they are sheets of cards already,"
        problems.warn(Place(str(file)), f"{message} print the PDF as it is.")
    if label.side is None and has_alternate_backs(pages):
        notes.append(f"Took the even pages of {file.name} for backs, because they repeat.")
        sides = zip(pages[::2], pages[1::2], strict=True)
        return [Found(front, label, back if back.look else None) for front, back in sides]
    if blank := [str(page.page or 1) for page in pages if not page.look]:
        notes.append(f"Left out the blank pages of {file.name}: {some(blank)}.")
    if len(pages) > 1 and label.side is None:
        notes.append(f"Took every page of {file.name} for a front.")
    return [Found(page, label) for page in pages if page.look]


def _size_notes(fronts: list[Found], sizes: dict[Measure, Format]) -> list[str]:
    groups: dict[Format, list[Face]] = {}
    turned, cropped = [], []
    for face in (front.face for front in fronts):
        if face.measure:
            groups.setdefault(found := sizes[face.measure], []).append(face)
            if (face.measure.width - face.measure.height) * (found.size[0] - found.size[1]) < 0:
                turned.append(face)
            if misshapen(face.measure, found.size, found.bleed) > NOTICED_CROP:
                cropped.append(face)
    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
    notes = [
        f"Took {some(faces) if index else counted(len(faces), 'card')} to be {found}, from {found.reason}."
        for index, (found, faces) in enumerate(ranked[:8])
    ]
    if len(ranked) > 8:
        notes.append(f"The other pictures are of {len(ranked) - 8} more sizes.")
    if notes:
        notes[-1] += " --size overrules that."
    if turned:
        notes.append(f"Turned {some(turned)} to lie like the others.")
    if cropped:
        notes.append(f"Cut a little off {some(cropped)}, to give them all one shape.")
    return notes


def _names(fronts: list[Found]) -> list[str]:
    """Each its own, so that a deck list can name it: with its folders, and then a number, where that is needed."""

    def name_of(front: Found) -> str:
        label, face = front.label, front.face
        # "Cold Front" keeps its last word, unless the set marks its sides in that way.
        name = label.bare if label.side and (front.back or is_marked) else label.name
        return " ".join(f"{name or label.name} {face.page or ''}".split())[-150:] or "card"

    is_marked = all(front.label.bare != front.label.name for front in fronts)
    short = [name_of(front) for front in fronts]
    repeats, seen, names = Counter(map(name_key, short)), Counter[str](), []
    for front, name in zip(fronts, short, strict=True):
        if repeats[name_key(name)] > 1:
            name = "/".join((*front.label.home, name))[-150:]
        seen[name_key(name)] += 1
        names.append(name if seen[name_key(name)] == 1 else f"{name} #{seen[name_key(name)]}")
    return names


def _card(front: Found, name: str, sizes: dict[Measure, Format], problems: Problems) -> Card:
    face, file = front.face, str(front.face.file)
    count = 1 if front.label.copies is None else front.label.copies
    if count > MAX_COPIES:
        problems.error(Place(file), f"Its name asks for {count:,} copies, and the limit is {MAX_COPIES:,}.")
    found = sizes[face.measure] if face.measure else next(iter(sizes.values()), _UNKNOWN)
    measured = {"size": list(found.size), "bleed": found.bleed}
    settings = Map({"full_art": True, "measured": measured}, file)
    if front.back:
        settings["back"] = str(front.back)
        if measure := front.back.measure:
            measured["back_bleed"] = (on_card(measure, found) or recognise(measure)).bleed
    art = str(face)
    fields = Map({"name": name, "count": count, "art": art, "print": settings}, file)
    return Card(name=name, count=count, id="", text="", flavor="", art=art, fields=fields, folder=face.folder)
