"""Which pictures are fronts, and which back goes with each."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from cardgen.sources.faces import Face
from cardgen.sources.names import Label, words
from referee.cards.words import counted, some

# Beside the word "back", these say which back it is, and not which card's.
_NO_CARD = {"card", "cards", "deck", "all", "common", "shared", "global", "default", "generic", "main", "final"}
_NO_CARD |= {"red", "blue", "green", "black", "white", "gray", "grey", "yellow", "purple", "orange", "dark", "light"}
_NO_CARD |= {"design", "side", "image", "bleed", "new", "v", "x", "@"}

Key = tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(eq=False)
class Found:
    """A picture. One that turns out to be a front may get a back."""

    face: Face
    label: Label
    back: Face | None = None

    @property
    def key(self) -> Key:
        return self.label.home, words(self.label.bare)


def pair(pictures: list[Found], title: str, notes: list[str]) -> tuple[list[Found], list[Face]]:
    """The fronts, and the backs that none of them took."""
    _read_letters_as_sides(pictures, notes)
    fronts = [each for each in pictures if each.label.side != "back"]
    backs = _pair_by_name(fronts, [each for each in pictures if each.label.side == "back"], notes)
    doubtful = _named_like_cards(backs, fronts, title)
    if doubtful:
        names = some([each.face for each in doubtful])
        notes.append(f"Took {names} for fronts. To make a picture a back, put it in a folder called backs.")
    for each in doubtful:
        each.label = each.label._replace(side=None)
    fronts = [each for each in pictures if each.label.side != "back"]
    backs = _pair_in_order(fronts, [each for each in backs if each.label.side == "back"], notes)
    unused = _share(fronts, backs, notes)
    if 0 < len(bare := [front.face for front in fronts if not front.back]) < len(fronts):
        notes.append(f"Found no back for {some(bare)}. A picture called back is for all such cards.")
    return fronts, unused


def _read_letters_as_sides(pictures: list[Found], notes: list[str]) -> None:
    """`01a` and `01b` are one card's sides, if all the pictures come in such pairs."""
    letters: defaultdict[Key, list[str]] = defaultdict(list)
    for each in pictures:
        home, name = each.key
        letters[home, name[:-1]].append("".join(name[-1:]))
    if len(letters) > 1 and all(sorted(found) == ["a", "b"] for found in letters.values()):
        notes.append("Took names that end in a for fronts, and those that end in b for their backs.")
        for each in pictures:
            bare = each.label.bare.rstrip(" _.,-)]")[:-1].rstrip(" _.-([")
            each.label = each.label._replace(
                bare=bare, side="back" if each.key[1][-1] == "b" else "front", is_sure=True
            )


def _pair_by_name(fronts: list[Found], backs: list[Found], notes: list[str]) -> list[Found]:
    by_key = {(back.key, back.face.page): back for back in reversed(backs)}
    bare = [front for front in fronts if not front.back]
    pairs = [(front, back) for front in bare if (back := by_key.get((front.key, front.face.page)))]
    return _give(pairs, backs, "by name", notes)


def _pair_in_order(fronts: list[Found], backs: list[Found], notes: list[str]) -> list[Found]:
    bare = [front for front in fronts if not front.back]
    if len(backs) < 2 or len(bare) != len(backs) or not all(back.label.is_sure for back in backs):
        return backs
    pairs = list(zip(bare, backs, strict=True))
    is_alike = all(front.label.home == back.label.home for front, back in pairs)
    return _give(pairs, backs, "in order", notes) if is_alike else backs


def _give(pairs: list[tuple[Found, Found]], backs: list[Found], how: str, notes: list[str]) -> list[Found]:
    """Returns the backs that are left."""
    for front, back in pairs:
        front.back = back.face
    if pairs:
        front, back = pairs[0]
        notes.append(f"Paired {counted(len(pairs), 'back')} {how}, such as {back.face} with {front.face}.")
    taken = {back for _, back in pairs}
    return [back for back in backs if back not in taken]


def _named_like_cards(backs: list[Found], fronts: list[Found], title: str) -> list[Found]:
    """Those, like "Fall Back", whose other words fit neither the set nor a family of its fronts."""
    names = [front.key[1] for front in fronts]
    starts = Counter(name[:length] for name in names for length in range(1, len(name) + 1))
    families = {start for start, count in starts.items() if count > 1}
    families |= {words(folder) for front in fronts for folder in front.label.home} | {words(title)}
    is_systematic = all(front.label.side and not front.label.is_sure for front in fronts)

    def is_back(each: Found) -> bool:
        return each.label.is_sure or not _family(each) or _family(each) in families

    return [] if fronts and is_systematic else [each for each in backs if not is_back(each)]


def _family(back: Found) -> tuple[str, ...]:
    return tuple(word for word in back.key[1] if word not in _NO_CARD and not word.isdigit())


def _share(fronts: list[Found], backs: list[Found], notes: list[str]) -> list[Face]:
    """A front takes the back that is nearest to it: in its own folder before one above, and named for it if one is."""
    starts = Counter(name[:length] for front in fronts for name in _names(front) for length in range(1, len(name) + 1))
    by_scope: dict[Key, Found] = {}
    numbered = Counter(back.label.home for back in backs if _is_numbered(back))
    for back in backs:
        family = next((name for name in (back.key[1], _family(back)) if name in starts), ())
        if _is_numbered(back) and numbered[back.label.home] == 1 and starts[family] < 2:
            family = ()  # The 00 of 00-back only sorts it first, even if a front is 00-Joker.
        # Among numbered pairs, a numbered back whose front is missing is nobody else's.
        is_stray = not family and back.key[1] and (_family(back) or back.key[1][-1].isdigit())
        if not (is_stray and len(backs) > 1 and any(front.back for front in fronts[:50])):
            by_scope.setdefault((back.label.home, family), back)
    shared: defaultdict[Found, int] = defaultdict(int)
    for front in (front for front in fronts if not front.back):
        home = front.label.home
        families = [name[:length] for name in _names(front) for length in range(len(name), 0, -1)]
        scopes = ((home[:depth], family) for depth in range(len(home), -1, -1) for family in (*families, ()))
        if nearest := next((by_scope[scope] for scope in scopes if scope in by_scope), None):
            front.back = nearest.face
            shared[nearest] += 1
    notes += [f"Took {back.face} for the back of {counted(count, 'card')}." for back, count in shared.items()]
    return [back.face for back in backs if back not in shared]


def _is_numbered(back: Found) -> bool:
    return any(word.isdigit() for word in back.key[1]) and not _family(back)


def _names(front: Found) -> list[tuple[str, ...]]:
    return [front.key[1], *map(words, reversed(front.label.home))]
