"""Which card lies at one place, and whether that is sure."""

from itertools import islice

import numpy as np

from referee.photos.comparing import Overlay, count, is_card_shaped
from referee.photos.index import FaceIndex
from referee.photos.pictures import Array
from referee.photos.poses import Votes

MAX_RIVALS = 13
SOLID = 0.75
"""The share of its print that must agree, where a card shows. Dice and glare spoil some; another card's art, more."""
_CLEAN, _PERFECT = 0.9, 0.97
_LEAST_QUALITY = 170
"""About a tenth of a card."""
_MOST_OF_A_CARD = 800
_LEAST_LEAD = 15
"""In cells: about one digit of a card's title."""
_LEAST_COLOUR = 0.05


def rivals_of(index: FaceIndex, votes: Votes, first: Overlay, shown: Array) -> list[Overlay]:
    """The faces that fit best, in order. A card's votes may have gone to one that is only much like its own."""

    found, best = {first.face.name: first}, first

    def merit(overlay: Overlay) -> float:
        return overlay.quality(shown) * (1 if overlay.has_its_colours else 0.5)

    def consider(overlay: Overlay) -> None:
        nonlocal best
        if merit(overlay) > merit(best):
            best = overlay = overlay.settled()
        if overlay.face.name not in found or merit(overlay) > merit(found[overlay.face.name]):
            found[overlay.face.name] = overlay

    for face in islice(index.most_alike(first.tone, first.colours, first.extent(shown)), MAX_RIVALS):
        is_clean = best.has_its_colours and best.share() > _CLEAN
        if len(found) > (3 if is_clean else 7 if best.quality(shown) > _MOST_OF_A_CARD else MAX_RIVALS):
            break
        if face is first.face or not is_card_shaped(face, best.pose):
            continue
        overlay = Overlay(first.photo, face, best.pose)
        nearness = overlay.quality(shown) / max(best.quality(shown), 1)
        if not is_clean or nearness > 0.8:
            # A scan may be cropped unlike the others, which puts its true pose further off.
            overlay = overlay.aligned(is_rough=nearness < 0.5 and best.share(best.extent(shown)) < _PERFECT)
        consider(overlay)
    if best.share(shown) < _PERFECT:
        # Laid at another face's pose, the true one may be too far off to be found alike.
        for face, pose in votes.runners_up(best.outline):
            if face is not best.face and is_card_shaped(face, pose):
                overlay = Overlay(first.photo, face, pose).settled()
                if overlay.cells_under(best).mean() > 0.8 and best.cells_under(overlay).mean() > 0.8:
                    consider(overlay)
    return ranked(list(found.values()), shown)


def ranked(rivals: list[Overlay], shown: Array) -> list[Overlay]:
    best, *others = sorted(rivals, key=lambda each: (not each.has_its_colours, -each.quality(shown)))
    for number, other in enumerate(others):
        if other.has_its_colours and other.quality(shown) > 0.6 * best.quality(shown):
            won, lost = _leads(best, other, shown)
            if lost > won:
                best, others[number] = other, best
    return [best, *others]


def is_sure(rivals: list[Overlay], shown: Array) -> bool:
    """The first must fit by itself, since the true card may not be in the set, and must clearly beat each other."""
    best, *others = rivals
    extent = best.extent(shown)
    if best.share(extent) < SOLID or best.quality(extent) < _LEAST_QUALITY or not best.has_its_colours:
        return False
    return all(
        _beats(best, other, shown) and not (other.has_its_colours and _is_a_third_card(best, other, extent))
        for other in others
    )


def _beats(one: Overlay, other: Overlay, shown: Array) -> bool:
    won, lost = _leads(one, other, shown)
    if won >= max(_LEAST_LEAD, 3 * lost):
        return True
    # A worn card may fit another's cleaner scan a little better all over. Bold print that is plainly different decides.
    gap = (one.correlation - other.laid_on(one, other.correlation, np.nan))[shown & one.is_bold]
    return won > lost and count(gap > 0.5) >= max(2 * _LEAST_LEAD, 5 * count(gap < -0.5))


def _leads(one: Overlay, other: Overlay, shown: Array) -> tuple[int, int]:
    """How many cells speak for each face and against the other, by their print or their colour."""
    own, rival = 1 - one.correlation, other.laid_on(one, 1 - other.correlation, np.nan)
    won, lost = rival > 2 * own + 0.12, own > 2 * rival + 0.12
    agreeing = other.laid_on(one, other.agreeing) > 0
    both = one.agreeing & agreeing & shown
    if count(both) >= 30 and one.chroma[both].std() > _LEAST_COLOUR:
        own = one.colour_errors(both)
        rival = other.laid_on(one, other.colour_errors(one.laid_on(other, both) > 0))
        nearer, further = rival > 2 * own + 0.1, own > 2 * rival + 0.1
        won, lost = (won & ~further) | (nearer & both), (lost & ~nearer) | (further & both)
    return count(won & one.agreeing & shown), count(lost & agreeing & shown)


def _is_a_third_card(one: Overlay, other: Overlay, extent: Array) -> bool:
    """Where the two faces differ, does the photo mostly show something that is neither?"""
    neither = extent & one.is_bold & (np.maximum(one.correlation, other.laid_on(one, other.correlation)) < 0.5)
    if count(neither) < _LEAST_LEAD:
        return False
    differing = one.differs_from(other) & extent
    return count(differing & neither) >= max(_LEAST_LEAD, count(differing & one.agreeing))
