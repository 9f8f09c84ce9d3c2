import json
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image


def write(name, cards, **keys):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(json.dumps({**keys, "cards": [{"name": key, **value} for key, value in cards.items()]}))


@pytest.fixture
def since(cardgen):
    def run(old, *flags, command="sheets"):
        return cardgen(command, "cards.yaml", "--changed-since", old, "-o", "out.pdf", *flags)

    return run


def printed(outcome):
    return Counter(re.findall(r"\b(Same|Edited|More|Fewer|Gone|Fresh|Noted|Woken)\b", outcome.pdf.text()))


@pytest.mark.parametrize("command", ["sheets", "kit"])
def test_only_what_is_not_on_paper_is_printed(since, command):
    old = {"Same": {"type": "a"}, "Edited": {"count": 2, "cost": 1}, "More": {}, "Fewer": {"count": 3}, "Gone": {}}
    write("old.yaml", old | {"Noted": {"notes": "one"}, "Woken": {"count": 0}})
    new = {"Fresh": {"type": "b"}, **old, "Edited": {"count": 3, "cost": 2}, "More": {"count": 3}, "Fewer": {}}
    write("cards.yaml", new | {"Noted": {"notes": "two"}, "Woken": {}, "Gone": {"count": 0}})
    outcome = since("old.yaml", command=command)
    assert printed(outcome) == {"Fresh": 1, "Edited": 3, "More": 2, "Woken": 1}
    assert "Take out of the deck:\n  2 Edited (changed)\n  2 Fewer (fewer copies)\n  1 Gone (removed)\n" in outcome.out


def test_with_nothing_to_print_no_file_is_written(since):
    Path("old.csv").write_text("Name,Qty,Cost\nSame,2,1\nGone,1,1")
    write("cards.yaml", {"Same": {"count": 2, "cost": 1}})
    outcome = since("old.csv", "--backs", "fold")
    assert (outcome.status, Path("out.pdf").exists()) == (0, False)
    assert "1 Gone (removed)" in outcome.out


def test_a_copy_of_the_folder_shows_changed_art_and_a_lone_file_borrows_todays(since):
    cards = {"Same": {"art": "a.png"}, "Noted": {"art": "a.png"}, "Edited": {"art": "b.png"}}
    for folder, color in (("v1", "red"), (".", "lime")):
        write(f"{folder}/cards.yaml", cards, template="look.yaml")
        Path(folder, "look.yaml").write_text("extends: generic")
        Image.new("RGB", (700, 700), "blue").save(f"{folder}/a.png")
        Image.new("RGB", (700, 700), color).save(f"{folder}/b.png")
    assert printed(since("v1/cards.yaml")) == {"Edited": 1}
    write("lone/cards.yaml", cards, template="look.yaml")
    assert "nothing new" in since("lone/cards.yaml").out
    Path("lone/look.yaml").write_text("extends: generic")
    assert "nothing new" in since("lone/cards.yaml").out
    Path("look.yaml").write_text("extends: generic\nvars: {accent: black}")
    assert printed(since("v1/cards.yaml")) == {"Same": 1, "Noted": 1, "Edited": 1}


def test_a_kit_prints_added_copies_for_each_player(since):
    Path("look.yaml").write_text("extends: generic\nkit: {parts: {decks: {cards: all, for: player in players}}}")
    write("old.yaml", {"Same": {}, "More": {"count": 2}}, template="look.yaml")
    write("cards.yaml", {"Same": {}, "More": {"count": 3}}, template="look.yaml")
    assert printed(since("old.yaml", "--players", 3, command="kit")) == {"More": 3}


def test_with_a_deck_its_counts_are_used(since):
    write("old.yaml", {"Same": {}, "Edited": {}})
    write("cards.yaml", {"Same": {"count": 5}, "Edited": {"cost": 1}, "Fresh": {}})
    Path("deck.txt").write_text("3 Same\n2 Edited")
    assert printed(since("old.yaml", "--deck", "deck.txt")) == {"Edited": 2}
