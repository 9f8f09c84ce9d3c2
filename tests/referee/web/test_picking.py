"""Taps against the rules, in states from random games."""

from collections import Counter
from random import Random

import pytest

import referee
from referee.core.steps import Step, judge_line
from referee.core.taps import WordTaps, button, card, place
from referee.core.verdicts import Verdict
from referee.games import all_rulings, game_names
from referee.web.picking import Offer, from_token, token
from tests.support.companion import bot_game, taps_of

RULINGS = {ruling.id for ruling in all_rulings()}


def offers(name, seed, every, make_taps=None):
    players = ("Ann", "Bob", "Cy: +1")[: 3 if name in ("panomachea", "from-nothing") else 2]
    game, rules, playout = bot_game(name, seed, players, is_random=seed % 2 == 0, most_moves=130)
    state = rules.start()
    for number, move in enumerate(playout.seen_moves):
        if number % every == 0:
            yield Offer(Step(Verdict("", 0, ()), rules, state), (make_taps or game.taps)(rules))
        state = rules.judge(state, move)


def on_screen(offer, picks):
    menu = offer.menu(picks)
    choices = [*menu.buttons, *(choice for cards in menu.cards.values() for choice in cards)]
    return {from_token(value) for value, _ in choices} | {tap for tap in offer.cells if tap in menu.lit}


@pytest.mark.parametrize("make_taps", [None, WordTaps], ids=["own taps", "no taps.py"])
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", game_names())
def test_every_kind_of_legal_move_can_be_tapped(name, seed, make_taps):
    random, tried = Random(seed), 0
    for offer in offers(name, seed, 3, make_taps):
        rules, by_kind = offer.step.rules, {}
        for move in rules.legal_moves(offer.state):
            by_kind.setdefault((type(move), move.player), []).append(move)
        for whole in map(random.choice, by_kind.values()):
            move = offer.taps.pieces(whole)[0]
            picks, text = (), rules.grammar.write(move)
            for tap in taps_of(offer.taps.route(offer.state, move)):
                assert tap in on_screen(offer, picks), text
                outcome = offer.tap(offer.read(map(token, picks)), tap)
                assert outcome.refusal is None, text
                picks = outcome.picks
            assert text in ([outcome.move] if outcome.move else offer.menu(picks).finishers)
            tried += 1
    assert tried > 15


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", game_names())
def test_any_other_tap_is_answered_with_a_ruling(name, seed):
    random, answers = Random(seed), Counter()
    for offer in offers(name, seed, 5):
        picks = ()
        while True:
            menu = offer.menu(picks)
            unlit = [tap for tap in offer.cells if tap not in menu.lit] + [from_token(v) for v, _ in menu.aside]
            for tap in random.sample(unlit, min(len(unlit), 12)):
                outcome = offer.tap(picks, tap)
                if outcome.refusal:
                    assert outcome.refusal.rule in RULINGS
                    answers["vague" if menu.prompt in outcome.refusal.message else "exact"] += 1
                else:
                    assert tap in picks or outcome.picks == (tap,), "only a change of mind goes unanswered"
            if not menu.lit or not (picks := offer.tap(picks, random.choice(list(menu.lit))).picks):
                break
    assert answers["exact"] > 2 * answers["vague"], answers


def offer_after(name, *moves, **setup):
    game, prepared = referee.api.prepare(name, ["Ann", "Bob"], None, None, None, setup.get("position"))
    step = referee.core.steps.first_step(game, prepared)
    for move in moves:
        step = judge_line(step, move, 1)
    return Offer(step, game.taps(step.rules))


def test_extras_come_in_any_order_and_power_is_added_by_hand():
    offer = offer_after("panomachea", "world Erebos")
    picks = ()
    for tap in (button("+1"), button("+ Deception"), button("+1"), button("+ Ambrosia")):
        picks = offer.tap(picks, tap).picks
    assert offer.tap(picks, card("Zeus")).move == "Ann plays Zeus with Ambrosia, Deception, +2"


def test_a_card_that_has_been_seen_is_set_aside_and_says_why():
    offer = offer_after("panomachea", "world Erebos", "Ann plays Zeus")
    assert card("Zeus") not in on_screen(offer, ())
    assert token(card("Zeus")) in dict(offer.menu(()).aside)
    outcome = offer.tap((), card("Zeus"))
    assert (outcome.move, outcome.refusal.rule) == ("Bob plays Zeus", "R-2")


def test_a_second_unit_is_a_change_of_mind_and_the_same_one_lets_go():
    position = {"turn": "Ann", "players": {"Ann": {"V1": "Knight", "V2": "Archer"}}}
    offer, one, other = offer_after("pixel-tactics", position=position), place("V1", "Ann"), place("V2", "Ann")
    assert offer.tap((one,), other).picks == (other,)
    assert offer.tap((one,), one).picks == ()


@pytest.mark.parametrize("name", game_names())
@pytest.mark.parametrize("text", ["", "card:Nobody:", "place:z99:Eve", "button:%2B%20Nothing:", ":::::"])
def test_a_tap_that_no_page_offered_makes_no_move(name, text):
    offer = offer_after(name)
    assert offer.read([text]) == ()
    outcome = offer.tap((), from_token(text))
    assert outcome.refusal and not outcome.move
