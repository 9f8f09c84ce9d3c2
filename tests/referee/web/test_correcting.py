"""Correcting an earlier move, redoing an undo, and mending a record that stops."""

import re
from random import Random

import pytest

import referee
from referee.core.record.corrections import Correction, entries
from referee.core.record.file import RecordFile, Stale
from referee.core.taps import card
from referee.core.verdicts import Illegal
from referee.games import built_in_names, find_game
from tests.support.browser import seen
from tests.support.companion import bot_game, phone_at, served  # noqa: F401

ROUNDS = ["Ann plays Zeus", "Bob plays Boar", "Bob plays Hera", "Ann plays Ajax"]


def play(record, *moves):
    for move in moves:
        record.play(move)


def standing(folder, name="a.game"):
    return [entry.text for entry in entries(RecordFile(folder / name, find_game).read()) if entry.stands]


def propose(guest, past, move="", name="a.game"):
    """The page that says what would come of a correction."""
    return guest.act(f"{name}/past/{past}", "play", move) if move else guest.get(f"games/{name}/past/{past}")


def save(guest, page, name="a.game", **more):
    fields = {key: guest.field(page, key)[0] for key in ("past", "move", "version")}
    return guest.post(f"games/{name}/correct", data=fields | more)


def test_undos_are_redone_several_deep_until_something_else_is_recorded(folder, record):
    play(record, *ROUNDS[:3], "undo", "undo", "undo")
    file = RecordFile(folder / "a.game", find_game)
    assert [file.redo().verdict.move for _ in range(2)] == ["undo", "undo"]
    assert standing(folder) == ["world Erebos", *ROUNDS[:2]] and file.read().now.can_redo
    with pytest.raises(Stale):
        file.redo("0-0")
    record.play("Bob plays Athena")
    with pytest.raises(Illegal, match="no undone move"):
        file.redo()
    assert (folder / "a.game").read_text().count("# was: undo") == 2


def test_nothing_is_written_until_a_correction_is_saved(guest, folder, record):
    play(record, *ROUNDS)
    before, page = (folder / "a.game").read_bytes(), propose(guest, "change-3", "Bob plays Achilles")
    assert "All 2 moves after it still hold" in guest.words(page) and "Ann's score goes from" in guest.words(page)
    assert (folder / "a.game").read_bytes() == before
    save(guest, page)
    assert standing(folder) == ["world Erebos", ROUNDS[0], "Bob plays Achilles", *ROUNDS[2:]]
    assert "# was: Bob plays Boar\n" in (folder / "a.game").read_text()


def test_a_forgotten_move_is_inserted_and_a_wrong_one_struck_out(guest, folder, tactics):
    play(tactics, "Ann draws", "Ann passes", "Bob passes")
    save(guest, propose(guest, "insert-3", "Bob starts", "t.game"), "t.game")
    assert "waits at move 4, which does not hold: Ann draws" in guest.words(guest.get("games/t.game"))
    save(guest, propose(guest, "strike-3", name="t.game"), "t.game")
    assert standing(folder, "t.game")[2:] == ["Ann draws", "Ann passes", "Bob passes"]


@pytest.mark.parametrize(
    ("how", "move", "rest"),
    [
        ("change", "Bob plays Zeus", ["Bob plays Zeus", "Ann plays Ajax"]),
        ("override", "", ["override Bob plays Hera", "Ann plays Ajax"]),
        ("cut", "", []),
    ],
)
def test_a_later_move_that_would_not_hold_is_named_and_then_mended(guest, folder, record, how, move, rest):
    play(record, *ROUNDS)
    page = propose(guest, "change-2", "Ann plays Hera")
    assert "Move 4, Bob plays Hera, would no longer hold" in guest.words(page) and "R-2" in page.text
    assert "waits at move 4" in guest.words(save(guest, page))
    assert "not judged" in guest.get("games/a.game/history").text
    assert "waits at" not in save(guest, propose(guest, f"{how}-stop", move)).text
    assert standing(folder) == ["world Erebos", "Ann plays Hera", "Bob plays Boar", *rest]


@pytest.mark.parametrize("bad", ["Bob plays Zeus", "Ann plyas", "Ann plyas\nundo", "define Zeus: colour 3"])
def test_a_record_written_by_hand_is_mended_from_the_page(guest, folder, record, bad):
    with (folder / "a.game").open("a") as file:
        file.write(f"{bad}\nAnn plays Hera\n")
    assert "Strike it out" in guest.get("games/a.game").text
    save(guest, propose(guest, "strike-stop"))
    assert standing(folder) == ["world Erebos", "Ann plays Hera"] and record.table().to_act == ["Bob"]


def test_a_move_that_would_become_anothers_is_pointed_out(guest, folder, record):
    with (folder / "a.game").open("a") as file:
        file.write("zeus\nboar\n")
    assert "Bob plays Boar would be read as Ann plays Boar" in guest.words(propose(guest, "strike-2"))


def test_an_undone_move_is_shown_as_undone_and_never_stands_in_the_way(guest, folder, record):
    play(record, "Ann plays Zeus", "Bob plays Hera", "undo", "Bob plays Boar")
    history = guest.get("games/a.game/history?at=3")
    assert "<s>Bob plays Hera</s>" in history.text and "/past/" not in history.text
    assert guest.get("games/a.game/past/change-3").status_code == 404
    save(guest, propose(guest, "change-2", "Ann plays Hera"))
    assert [each.move for each in record.table().history] == ["world Erebos", "Ann plays Hera", "Bob plays Boar"]


def test_two_phones_cannot_cross_and_only_ask_cannot_correct(guest, folder, record):
    play(record, *ROUNDS)
    one, other = propose(guest, "strike-5"), propose(guest, "change-5", "Ann plays Achilles")
    before = (folder / "a.game").read_bytes()
    save(guest, one, asking="1")
    guest.act("a.game/past/change-2", "define", asking="1", card="Zeus")
    assert (folder / "a.game").read_bytes() == before
    save(guest, one)
    for late in (other, one):
        assert "nothing more was changed" in save(guest, late).text
    assert standing(folder) == ["world Erebos", *ROUNDS[:3]]


def test_a_new_card_is_described_where_the_corrected_move_needs_it(guest, folder, record):
    play(record, *ROUNDS)
    propose(guest, "change-3", "define Faun: type fighter, class hero, power 1, suit earth")
    save(guest, propose(guest, "change-3", "Bob plays Faun"))
    assert standing(folder)[2:] == ["Bob plays Faun", *ROUNDS[2:]]


def test_a_correction_that_makes_no_sense_changes_nothing(guest, folder, record):
    play(record, *ROUNDS)
    before, version = (folder / "a.game").read_bytes(), guest.version("a.game")
    for past, move in [
        ("change-2", ""),
        ("strike-2", "Ann plays Hera"),
        ("insert-2", "undo"),
        ("change-2", "Ann plays Hera\nundo"),
        ("change-2", "Bob plays Hera"),
        ("change-0", "Ann plays Hera"),
        ("strike-stop", ""),
        ("strike-" + "9" * 5000, ""),
    ]:
        answer = guest.post("games/a.game/correct", data={"past": past, "move": move, "version": version})
        assert answer.status_code in (404, 409) and (folder / "a.game").read_bytes() == before, (past, move)


@pytest.mark.parametrize("name", built_in_names())
def test_a_corrected_game_is_the_game_with_those_moves(folder, name):
    """Among undos and redos, a move is struck out and put back. The game ends as if nothing had happened."""
    _, rules, playout = bot_game(name, 1, most_moves=15)
    moves, random = [rules.grammar.write(move) for move in playout.seen_moves], Random(1)
    record, plain = referee.Record.create(folder / "a.game", name, rules.players), referee.new_game(name, rules.players)
    file = RecordFile(folder / "a.game", find_game)
    for move in moves:
        plain.play(move)
        file.move(move)
        if random.random() < 0.4:
            file.move("undo")
            file.redo() if random.random() < 0.5 else file.move(move)
    for at in random.sample(range(len(moves) - 1), 3):
        gone, following = [entry for entry in entries(file.read()) if entry.stands][at : at + 2]
        file.correct(Correction(gone.line), force=True)
        file.correct(Correction(following.line, moves[at], strikes=False), force=True)
    assert standing(folder) == moves and record.table().as_json() == plain.as_json()


@pytest.mark.slow
def test_a_wrong_card_three_moves_back_is_mended_by_taps(phone_at, folder, record):  # noqa: F811
    play(record, *ROUNDS)
    with served(folder) as link:
        phone, other = phone_at(f"{link}games/a.game"), phone_at(f"{link}games/a.game")
        page = phone.page

        def follow(name, role="link"):
            with page.expect_navigation():
                phone.press(name, role)

        phone.press("Menu")
        follow("Correct")
        phone.press(re.compile("2 Ann plays Zeus"))
        seen(page.locator("#verdict"), "2. Ann plays Zeus")
        follow("Change")
        seen(page, "Change move 2")
        phone.tap(card("Hera"))
        seen(page, "Move 4, Bob plays Hera, would no longer hold.")
        seen(page, "No move is lost.")
        follow("Go on, and mend that next", "button")
        seen(other.page, "The game waits at move 4")
        follow("Change it")
        phone.tap(card("Zeus"))
        seen(page, "The move after it still holds.")
        follow("Save the correction", "button")
        seen(other.verdict, "Ann plays Ajax")
    assert standing(folder) == ["world Erebos", "Ann plays Hera", "Bob plays Boar", "Bob plays Zeus", "Ann plays Ajax"]


@pytest.mark.slow
def test_an_undone_move_and_a_paused_clock_look_it(phone_at, folder, record):  # noqa: F811
    play(record, *ROUNDS, "undo")
    with served(folder) as link:
        phone = phone_at(f"{link}games/a.game/history")
        seen(phone.page.locator("#moves li", has_text="Ann plays Ajax"), "undone")
        phone.page.goto(f"{link}games/a.game")
        for setting in ("1 min", "Pause"):
            phone.press("Menu")
            phone.press(setting)
        clock = seen(phone.page.locator(".turn-clock"))
        assert "paused" in clock.evaluate("clock => getComputedStyle(clock, '::after').content")
