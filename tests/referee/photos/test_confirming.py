"""The commands' --photo, and the prompt's `photo`, once the cards have been found."""

import json

import pytest

import referee
from referee.games import find_game, load_cards
from tests.support.commands import referee_command
from tests.support.photos import at

FIELD = [at("Erebos", 600), at("Perseus", 200), at("Sphinx", 220, 30), at("Ambrosia", 240, 125), at("Hephaestus")]


def test_banks_are_scored_from_several_photos_and_words(sees):
    a, b, c = sees([at("Zeus"), at("Ambrosia")], [at("Sphinx"), at("Erebos")], [at("Perseus")])
    photos = ["--photo", f"Ann={a}", "--photo", f"Bob={b}", "--photo", f"ann={c}"]
    result = json.loads(referee_command("score", *photos, "Bob: 2 tyche", "--json", stdin="yes\n").stdout)
    assert (result["scores"], result["winners"]) == ({"Ann": 4, "Bob": -3}, ["Ann"])


def test_a_card_can_be_corrected_accepted_dropped_and_added(sees):
    a, b = sees([at("Zeus"), at("", maybe=("Hera", "Ajax")), at("")], [at("Perseus")])
    lines = "2\ndrop 3\n4 sphi\nadd Ajax to Bob\nyes\n"
    result = referee_command("score", "--photo", f"Ann={a}", "--photo", f"Bob={b}", "--json", stdin=lines)
    assert json.loads(result.stdout)["scores"] == {"Ann": 7, "Bob": 3}
    assert "? Perhaps Hera or Ajax" in result.stderr


@pytest.mark.parametrize(
    ("flags", "lines", "message"),
    [
        ([], "", "not confirmed"),
        ([], "drop 2\nno\n", "not confirmed"),
        ([], "yes\n", "unsure first: 2"),
        (["--yes"], "", "unsure first: 2"),
        ([], "2 Zeuss\nyes\n", "There is no card"),
        ([], "9 Zeus\n", "Use a number from the list"),
    ],
)
def test_nothing_is_scored_until_all_is_named_and_confirmed(sees, flags, lines, message):
    (a,) = sees([at("Zeus"), at("", maybe=("Hera",))])
    result = referee_command("score", "--photo", f"Ann={a}", *flags, stdin=lines, status=2)
    assert message in result.stderr
    assert not result.stdout


def test_a_card_in_two_photos_is_refused(sees):
    a, b = sees([at("Zeus")], [at("Zeus")])
    assert "R-2" in referee_command("score", "--photo", f"Ann={a}", "--photo", f"Bob={b}", "--yes", status=1).stdout


def test_in_a_round_what_lies_on_a_fighter_goes_with_it(sees):
    (field,) = sees(FIELD)
    result = referee_command("round", "--photo", field, stdin="2 for Ann\nyes\n")
    assert result.stdout.splitlines()[:3] == [
        "Ann wins with Perseus.",
        "  Perseus      9 + 5 Sphinx + 3 Ambrosia = 17",
        "  Hephaestus  13 + 3 Erebos = 16",
    ]


def test_a_beast_beside_a_fighter_is_a_fighter_of_its_own(sees):
    (field,) = sees([at("Perseus"), at("Sphinx", 59)])
    result = json.loads(referee_command("round", "--photo", field, "--yes", "--json").stdout)
    assert result["fighters"] == ["Perseus", "Sphinx"]


def test_a_deck_is_checked_from_photos_with_its_leaders_among_its_cards(sees):
    name, deck = next(iter(find_game("tsf").ready_decks(load_cards("tsf")).items()))
    seen = [at(card) for card in deck.counts().elements()]
    a, b, short = sees(seen[:20], seen[20:], seen[:20])
    from_photos = json.loads(referee_command("deck", "--photo", a, "--photo", b, "--yes", "--json").stdout)
    assert from_photos["counts"] == json.loads(referee_command("deck", name, "--json").stdout)["counts"]
    assert "TSF-1" in referee_command("deck", "--photo", short, "--yes", status=1).stdout


@pytest.fixture
def game(tmp_path):
    referee.Record.create(tmp_path / "a.game", "panomachea", ["Ann", "Bob"])
    return tmp_path / "a.game"


def test_a_photo_enters_a_round_in_turn_order(sees, game):
    (field,) = sees([at("Hera", 200), at("Erebos", 600), at("Zeus"), at("Deception", 10, 20)])
    referee_command("play", game, stdin=f"photo {field}\n1 for b\n3 for Ann\nyes\nscore\n")
    moves = ["world Erebos", "Ann plays Zeus with Deception", "Bob plays Hera"]
    assert game.read_text().splitlines()[-3:] == moves


def test_plays_that_were_entered_already_are_passed_over(sees, game):
    (field,) = sees([at("Hera", 200), at("Zeus")])
    referee_command("play", game, stdin=f"world Erebos\nZeus\nphoto {field}\n1 for Bob\n2 for Ann\nyes\n")
    assert game.read_text().splitlines()[-3:] == ["world Erebos", "Ann plays Zeus", "Bob plays Hera"]


@pytest.mark.parametrize(
    ("seen", "owners", "status", "message"),
    [
        (FIELD, "2 for Bob\n5 for Ann\n", 1, "PA-15"),
        (FIELD, "2 for Bob\n", 2, "Say whose Hephaestus is"),
        (FIELD, "2 for Bob\n5 for Bob\n", 2, "Bob has both"),
        ([at("Zeus"), at("Zephyr", 10)], "1 for Ann\n", 2, "cannot show when Zephyr"),
    ],
)
def test_one_refused_play_keeps_the_whole_photo_out_of_the_record(sees, game, seen, owners, status, message):
    before, (field,) = game.read_text(), sees(seen)
    assert message in referee_command("play", game, stdin=f"photo {field}\n{owners}yes\n", status=status).output
    assert game.read_text() == before


@pytest.mark.parametrize("words", ["scan a.jpg --cards tsf", "score --photo A=a.jpg", "deck --photo a.jpg"])
def test_without_opencv_the_commands_say_how_to_install_it(monkeypatch, words):
    monkeypatch.setattr("referee.photos.find_spec", lambda _: None)
    assert "[photos]" in referee_command(*words.split(), status=2).stderr
