"""The search itself, on simulated photos. benchmarks/photos.py measures it on many more."""

import io
import json
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image

from referee.games import load_cards
from referee.photos.finding import PHOTO_PIXELS, find_cards
from referee.photos.index import FaceIndex, describe_faces
from referee.photos.pictures import read_picture
from referee.photos.sources import open_index
from tests.support.commands import referee_command
from tests.support.photos import marks, photo_of, printed, strewn

SMALL = (1000, 750)
RED, GREEN, BLUE = (200, 40, 40), (40, 150, 60), (40, 80, 200)


def found(index, data):
    return find_cards(index, read_picture(data, "", PHOTO_PIXELS))


@pytest.mark.parametrize(
    ("game", "style"),
    [
        ("panomachea", "colour"),
        pytest.param("tsf", "grey", marks=pytest.mark.slow),
        pytest.param("from-nothing", "ink-saver", marks=pytest.mark.slow),
        pytest.param("pixel-tactics", "colour", marks=pytest.mark.slow),
    ],
)
def test_our_own_cards_are_named_and_none_wrongly(game, style):
    """Among a set's first cards, which are the most alike. Indexing them all would take too long here."""
    cards = load_cards(game)
    cards = replace(cards, cards=cards.cards[:10])
    data, laid = strewn(printed(game, tuple(card.name for card in cards)), 1, 9, style, (1200, 900))
    named, missed, wrong = marks(found(open_index(cards, None), data), laid)
    assert (missed, wrong) == ([], [])
    assert named >= 7


def face(colour, number):
    """A designer's card, which differs from the others only in its colour and one number."""
    card = np.full((420, 300, 3), 255, np.uint8)
    cv2.rectangle(card, (14, 14), (286, 406), colour, -1)
    random = np.random.default_rng(0)
    for _ in range(25):
        corners = random.integers((40, 120), (260, 290)) + random.integers(-25, 25, (3, 2))
        cv2.fillConvexPoly(card, corners.astype(np.int32), (255, 255, 255))
    for line, words in enumerate(["Draw a card, then", "discard one quickly."]):
        cv2.putText(card, words, (30, 345 + 32 * line), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255, 255, 255), 2)
    return cv2.putText(card, str(number), (30, 85), cv2.FONT_HERSHEY_SIMPLEX, 2, (255, 255, 255), 5)


TWINS = {f"{name} {n}": face(colour, n) for name, colour in (("Red", RED), ("Green", GREEN)) for n in (3, 7, 8)}


@cache
def twins():
    return FaceIndex(describe_faces(TWINS.items()))


def names_in(faces, **settings):
    seen = found(twins(), photo_of(faces, 1, SMALL, **settings)[0])
    return sorted(card.name for card in seen if card.name), [card.maybe for card in seen if not card.name]


def test_a_fan_of_copies_and_of_cards_that_differ_only_in_colour_or_a_number():
    names = ["Red 3", "Red 8", "Green 8", "Red 3", "Green 7"]
    spots = [(0.42 * at, 0.04 * (at - 2) ** 2, 16 - 8 * at) for at in range(5)]
    assert names_in([(name, TWINS[name]) for name in names], spots=spots) == (sorted(names), [])


def test_a_grey_print_of_cards_that_differ_only_in_colour_is_doubtful():
    sure, (maybe,) = names_in([("Red 7", TWINS["Red 7"])], is_grey=True)
    assert (sure, sorted(maybe[:2])) == ([], ["Green 7", "Red 7"])


@pytest.mark.parametrize("stranger", [face(RED, 4), face(BLUE, 7), np.full((420, 300, 3), 250, np.uint8)])
def test_a_card_that_is_not_in_the_set_is_marked_and_never_named(stranger):
    sure, unsure = names_in([("Red 3", TWINS["Red 3"]), ("", stranger)], spots=[(0, 0, 5), (1, 0, -10)])
    assert (sure, len(unsure)) == (["Red 3"], 1)


@pytest.fixture
def faces(tmp_path):
    (tmp_path / "faces").mkdir()
    for name in ("Red 3", "Green 7"):
        Image.fromarray(TWINS[name]).save(tmp_path / "faces" / f"{name}.png")
    return tmp_path / "faces"


def test_scan_gives_corners_in_the_upright_photo_and_follows_a_changed_face(tmp_path, faces):
    data, (laid,) = photo_of([("Red 3", TWINS["Red 3"])], 2, SMALL)
    exif = Image.Exif()
    exif[0x0112] = 6  # The phone was held upright, and stored the picture on its side.
    Image.open(io.BytesIO(data)).rotate(90, expand=True).save(tmp_path / "a.jpg", exif=exif)
    command = ["scan", tmp_path / "a.jpg", "--faces", faces]
    (photo,) = json.loads(referee_command(*command, "--json", "--marked", tmp_path).stdout)["photos"]
    assert ([card["name"] for card in photo["cards"]], photo["unsure"]) == (["Red 3"], [])
    assert np.abs(photo["cards"][0]["corners"] - laid.corners).max() < 8
    assert Image.open(tmp_path / "a-marked.jpg").size == (1600, 1200)
    (faces / "Red 3.png").rename(faces / "Three.png")
    assert "1  Three" in referee_command(*command).stdout


@pytest.mark.parametrize("size", [(1, 1), (300, 2), (200, 150)])
def test_a_blank_photo_has_no_cards(size):
    Image.new("RGB", size).save(data := io.BytesIO(), "PNG")
    assert found(twins(), data.getvalue()) == []


def _png(size):
    Image.new("1", size).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: b"Ann: Zeus", "not a JPEG"),
        (lambda: _png((900, 900))[:100], "damaged"),
        (lambda: _png((9000, 8000)), "65 megapixels"),
        (lambda: bytes(25_000_001), "25 MB"),
    ],
)
def test_an_unusable_photo_is_refused_by_name(tmp_path, faces, data, message):
    (tmp_path / "a.jpg").write_bytes(data())
    error = referee_command("scan", tmp_path / "a.jpg", "--faces", faces, status=2).stderr
    assert "a.jpg" in error
    assert message in error


def test_faces_must_be_named_after_the_cards_that_they_are_used_with(faces):
    error = referee_command("scan", "a.jpg", "--cards", "tsf", "--faces", faces, status=2).stderr
    assert 'No card of the set is called "Green 7"' in error
