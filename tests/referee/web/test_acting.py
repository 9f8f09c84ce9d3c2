"""What the server makes of a tap, whatever the phone's script does."""

import re

import pytest

import referee
from referee.core.steps import first_step, judge_line
from referee.core.taps import PLACE, button, card, place
from referee.web.picking import MAX_PICKS, Offer, token
from referee.web.playing import acting
from tests.support.companion import GAMES, bot_game, taps_of


def moves(record):
    return [verdict.move for verdict in record.table().history]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


ACTIONS = [
    ("tap", "card:Hera:"),
    ("play", "Bob plays Hera"),
    ("play", "undo"),
    ("play", "override Bob plays Hera"),
    ("play", "define Zeus: power 3"),
    ("undo", ""),
    ("redo", ""),
    ("clock", "2"),
    ("define", ""),
]
ZEUS = {"card": "Zeus", "field-power": "3"}


@pytest.mark.parametrize(("action", "value"), ACTIONS)
def test_whatever_would_write_does_not_while_only_asking(guest, folder, record, action, value):
    for line in ("Ann plays Zeus", "Bob plays Boar", "undo"):
        record.play(line)
    before = files(folder)
    assert "Only asking" in guest.act("a.game", action, value, asking="1", **ZEUS).text
    fields = {"do": action, "value": value, "version": guest.version("a.game"), **ZEUS}
    assert guest.post("games/a.game?asking=1", data=fields).status_code == 403
    assert files(folder) == before
    guest.act("a.game", action, value, **ZEUS)
    assert files(folder) != before


def test_every_other_post_to_a_game_is_refused_while_only_asking(guest_of, folder, record):
    guest = guest_of(folder)
    posts = [route.path for route in guest.app.app.routes if "POST" in (route.methods or ())]
    paths = [re.sub(r"{\w+}", "1", path[1:].replace("{name}", "a.game")) for path in posts if "{name}/" in path]
    assert "games/a.game/cards" in paths
    before = files(folder)
    for path in paths:
        for page in (guest.post(path, data={"asking": "1", **ZEUS}), guest.post(f"{path}?asking=1", data=ZEUS)):
            assert page.status_code == 403 and "only asking" in page.text, path
    assert files(folder) == before


def test_only_asking_offers_no_button_that_records(guest, record):
    pages = [guest.act("a.game", "ask", move, asking="1") for move in ("Ann plays Zeus", "Bob plays Zeus")]
    for text in ("Ann plays Zeus", "Bob plays Zeus"):
        pages.append(guest.get("games/a.game/words", params={"text": text, "asking": "1"}))
    assert not any('data-do="play"' in page.text for page in pages)


def test_a_tap_that_is_sent_again_gets_its_answer_again(guest, guest_of, folder, tactics):
    tap = {"do": "tap", "value": "button:Draw:Ann", "version": guest.version("t.game"), "ticket": "7"}
    first, again = (guest.post("games/t.game", data={**tap, **extra}).text for extra in ({}, {"resent": "1"}))
    assert first == again and "Not played" not in again
    tactics.play("Ann draws")
    assert "Not played" not in guest.post("games/t.game", data=tap).text
    restarted = guest_of(folder).post("games/t.game", data={**tap, "resent": "1"})
    assert "Is the last move yours?" in restarted.text
    assert moves(tactics)[2:] == ["Ann draws"] * 2


def test_receipts_are_not_kept_for_ever(guest, record, monkeypatch):
    monkeypatch.setattr(acting, "MAX_RECEIPTS", 1)
    first = {"do": "undo", "version": guest.version("a.game"), "ticket": "1"}
    guest.post("games/a.game", data=first)
    guest.act("a.game", "play", "world Gaia", ticket="2")
    assert "has moved on" in guest.post("games/a.game", data=first).text


@pytest.mark.parametrize(("fields", "recorded"), [({}, ["Ann attacks V2 with V1"]), ({"confirm": "1"}, [])])
def test_a_last_tap_on_the_table_waits_for_a_button_only_if_the_request_says_so(guest, folder, fields, recorded):
    position = {"turn": "Ann", "round": 2, "players": {"Ann": {"V1": "Knight"}, "Bob": {"V2": "Golem"}}}
    record = referee.Record.create(folder / "d.game", "pixel-tactics", ["Ann", "Bob"], position=position)
    guest.act("d.game", "tap", token(place("V2", "Bob")), pick=token(place("V1", "Ann")), cell="0.7", **fields)
    assert moves(record) == recorded


def offer_after(name, *lines, position=None):
    game, setup = referee.api.prepare(name, ["Ann", "Bob"], None, None, None, position)
    step = first_step(game, setup)
    for line in lines:
        step = judge_line(step, line, 1)
    return Offer(step, game.taps(step.rules))


def layout(menu):
    return [value for value, _ in menu.buttons], {tab: [value for value, _ in each] for tab, each in menu.cards.items()}


def test_a_card_that_has_been_seen_keeps_its_place_and_says_why_not():
    before, offer = (offer_after("panomachea", "world Erebos", *lines) for lines in ((), ("Ann plays Zeus",)))
    assert layout(offer.menu(())) == layout(before.menu(()))
    assert offer.menu(()).spent == {token(card("Zeus"))}
    outcome = offer.tap((), card("Zeus"))
    assert (outcome.move, outcome.refusal.rule) == ("Bob plays Zeus", "R-2")


@pytest.mark.parametrize("labels", [["+ Ambrosia"], ["+ Ambrosia"] * 2, ["+1", "+ Deception"], ["+ Sphinx"]])
def test_a_tap_that_narrows_the_choice_moves_nothing(labels):
    offer = offer_after("panomachea", position={"world": "Gaia", "players": {"Ann": {"bank": ["Sphinx"]}}})
    menu = offer.menu(tuple(map(button, labels)))
    assert layout(menu) == layout(offer.menu(()))
    assert (token(card("Boar")) in menu.spent) == (labels == ["+ Sphinx"])
    counts = [token(button(label)) in menu.counting for label in ("+ Ambrosia", "+1", "+ Sphinx", "+ Deception")]
    assert counts == [True, True, False, False]


def test_a_move_of_too_many_taps_is_refused_and_not_cut_short():
    outcome = offer_after("panomachea", "world Erebos").tap((button("+1"),) * MAX_PICKS, button("+1"))
    assert str(MAX_PICKS) in outcome.refusal.message and len(outcome.picks) == MAX_PICKS


@pytest.mark.parametrize("name", GAMES)
def test_no_tap_on_the_table_makes_a_move_and_the_button_that_follows_makes_the_right_one(name):
    game, rules, playout = bot_game(name, 1, **GAMES[name], most_moves=30)
    step = first_step(game, rules.setup)
    for move in (piece for whole in playout.seen_moves for piece in game.taps(rules).pieces(whole)):
        offer, picks, text = Offer(step, game.taps(rules)), (), rules.grammar.write(move)
        for tap in taps_of(offer.taps.route(step.state, move)):
            for cell in offer.menu(picks).lit.keys() & offer.cells.keys():
                assert cell.kind == PLACE and not offer.tap(picks, cell, is_on_table=True).move
            outcome = offer.tap(picks, tap, tap.kind == PLACE)
            picks = outcome.picks
        assert text in ([outcome.move] if outcome.move else offer.menu(picks).finishers)
        step = judge_line(step, text, 1)


def test_a_move_that_waits_for_its_button_may_get_another_target_or_unit():
    sides = {"Ann": {"V1": "Knight", "V2": "Archer"}, "Bob": {"V1": "Golem", "V3": "Monk"}}
    offer = offer_after("pixel-tactics", position={"turn": "Ann", "round": 2, "players": sides})
    picks = (place("V1", "Ann"), place("V1", "Bob"))
    assert offer.tap(picks, place("V3", "Bob"), True).picks == (picks[0], place("V3", "Bob"))
    assert offer.tap(picks, place("V2", "Ann"), True).picks == (place("V2", "Ann"),)
    assert offer.tap(picks, picks[1], True).picks == picks[:1]
