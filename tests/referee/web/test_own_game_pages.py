"""A designer's game on the phone."""

import pytest

import referee
from referee.core.taps import button, card
from referee.web.picking import token
from tests.support.browser import seen
from tests.support.companion import served
from tests.support.games import FOUR, HEARTS, MAGPIE, TRICKS, edited


def moves(folder):
    return (folder / "a.game").read_text("utf-8").partition("---\n")[2].splitlines()


def tap(guest, *taps):
    picks = []
    for each in taps:
        page = guest.act("a.game", "tap", token(each), pick=picks)
        picks = guest.field(page, "pick")
    return guest.words(page)


def test_one_tap_passes_or_plays_a_card_and_a_revoke_is_explained(folder, guest_of):
    referee.Record.create(folder / "a.game", referee.load_rules(HEARTS), FOUR)
    with guest_of(folder) as guest:
        assert "Hearts" in guest.words(guest.get(""))
        for player in FOUR:
            tap(guest, button(f"{player} passes", player))
        tap(guest, card("Two of Clubs"), button("Ann", "Ann"))
        for name in ("Nine of Diamonds", *(f"{rank} of Clubs" for rank in ("King", "Four", "Five", "Six", "Seven"))):
            tap(guest, card(name))
        refusal = tap(guest, card("Eight of Clubs"))
    assert "H-4" in refusal and "Bob has to follow clubs" in refusal
    assert (len(moves(folder)), moves(folder)[-1]) == (11, "Ann plays Seven of Clubs")


@pytest.mark.parametrize(
    "old",
    [
        "        led = self.trick[0].color if self.trick else card.color",
        "        self.turn = self.after(player)",
        "    def score(self, player: str) -> int:",
    ],
    ids=["check", "effect", "score"],
)
def test_a_mistake_gives_its_file_and_line_and_the_game_goes_on(old, folder, guest_of, tmp_path):
    culprit = "[card]" if "score" not in old else "self.trick"
    file, line = edited(TRICKS, tmp_path, old, f"{old}\n        assert all(each.number != 2 for each in {culprit})")
    referee.Record.create(folder / "a.game", referee.load_rules(file), ["Ann", "Bob", "Cy"]).play("Red 1")
    with guest_of(folder) as guest:
        said = tap(guest, card("Red 2"))
        assert f"tricks.py, line {line}: AssertionError" in said
        assert str(tmp_path) not in said
        tap(guest, card("Red 3"))
    assert moves(folder) == ["Ann plays Red 1", "Bob plays Red 3"]


def test_moves_that_name_a_number_a_player_or_a_card_on_the_table(folder, guest_of):
    referee.Record.create(folder / "a.game", referee.load_rules(MAGPIE), ["Ann", "Bob"])
    with guest_of(folder) as guest:
        tap(guest, button("Wagers", "Ann"), button("2"))
        tap(guest, card("Ring 1"))
        tap(guest, card("Ring 1", "row"))  # This only reads it, and does not turn up the other copy.
        tap(guest, card("Cat"))
        assert "M-3" in tap(guest, button("Robs", "Ann"), button("Ann"))
        tap(guest, button("Robs", "Ann"), button("Bob"))
        tap(guest, button("Takes", "Ann"), card("Ring 1", "row"))
    assert moves(folder) == [
        "Ann wagers 2",
        "Ann turns up Ring 1",
        "Ann turns up Cat",
        "Ann robs Bob",
        "Ann takes Ring 1",
    ]


@pytest.mark.slow
def test_every_card_of_hearts_is_in_view_and_one_tap_plays_it(folder, phone_at):
    record = referee.Record.create(folder / "a.game", referee.load_rules(HEARTS), FOUR)
    for move in (*(f"{player} passes" for player in FOUR), "Ann plays 2C"):
        record.play(move)
    with served(folder, "--rules", str(HEARTS)) as link:
        phone = phone_at(f"{link}games/a.game")
        assert phone.page.locator(".pick").count() == 52
        for each in phone.page.locator(".pick").all():
            seen(each)
        phone.touch(phone.page.locator(".pick", has_text="A♦"))
        seen(phone.page.locator(".cell", has_text="Ace of Diamonds"))
    assert moves(folder)[-1] == "Bob plays Ace of Diamonds"


def test_a_record_whose_rules_were_not_given_says_so(folder, guest):
    (folder / "a.game").write_text("game: hearts\nplayers: [A, B, C, D]\n---\n")
    (folder / "rules.py").write_bytes((HEARTS / "rules.py").read_bytes())
    assert "needs its rules" in guest.words(guest.get("games/a.game"))


def test_two_games_may_use_one_id(folder, guest_of, tmp_path):
    referee.load_rules(TRICKS)
    twin, _ = edited(TRICKS, tmp_path, "class Tricks", "class Other")
    twin.write_text(twin.read_text().replace("Follow the colour", "Echo the colour"))
    referee.load_rules(twin)
    with guest_of(folder) as guest:
        page = guest.words(guest.get("rulings?q=T-2"))
    assert "Follow the colour" in page and "Echo the colour" in page
