"""Taps against the rules, in states from random games."""

import re
from collections import Counter
from random import Random

import pytest

import referee
from referee.core.steps import Step, judge_line
from referee.core.taps import button, card, place
from referee.core.verdicts import Verdict
from referee.games import all_rulings, game_names
from referee.toolkit.defaults.taps import WordTaps
from referee.web.picking import Offer, from_token, token
from tests.support.companion import bot_game, taps_of

RULINGS = {ruling.id for ruling in all_rulings()}
GENERAL = re.compile("That is no part of this move|No move starts there")
POSITIONS = {
    "panomachea": {"world": "Gaia", "players": {"Ann": {"bank": ["Zeus"]}, "Bob": {"bank": ["Boar"]}}},
    "pixel-tactics": {
        "turn": "Ann",
        "round": 2,
        "players": {"Ann": {"V1": "Knight", "discard": ["Monk"]}, "Bob": {"V2": "Golem", "discard": ["Cook"]}},
    },
    "from-nothing": {"turn": "Ann", "players": {"Ann": {"army": ["Tank"], "city": {"a1": "Military HQ"}}}},
    "tsf": {
        "turn": "Ann",
        "players": {
            "Ann": {"units": {"e4": "Pikeman"}, "fields": ["e2"], "resources": 5, "graveyard": ["Lancer"]},
            "Bob": {"set": ["?"]},
        },
    },
}


def offers(name, seed, every, make_taps=None):
    players = ("Ann", "Bob", "Cy: +1")[: 3 if name in ("panomachea", "from-nothing") else 2]
    game, rules, playout = bot_game(name, seed, players, is_random=seed % 2 == 0, most_moves=130)
    state = rules.start()
    for number, move in enumerate(playout.seen_moves):
        if number % every == 0:
            yield Offer(Step(Verdict("", 0, ()), game, rules, state), (make_taps or game.taps)(rules))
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
    for offer in (*offers(name, seed, 5), offer_after(name, position=POSITIONS[name])):
        picks = ()
        while True:
            menu = offer.menu(picks)
            unlit = [tap for tap in offer.cells if tap not in menu.lit] + [from_token(v) for v, _ in menu.aside]
            for tap in random.sample(unlit, min(len(unlit), 12)):
                outcome = offer.tap(picks, tap)
                if outcome.refusal:
                    assert outcome.refusal.rule in RULINGS
                    assert not GENERAL.match(outcome.refusal.message), (picks, tap)
                    answers[outcome.refusal.rule] += 1
                else:
                    assert tap in picks or outcome.picks == (tap,), "only a change of mind goes unanswered"
            if not menu.lit or not (picks := offer.tap(picks, random.choice(list(menu.lit))).picks):
                break
    assert len(answers) > 2, answers


def offer_after(name, *moves, **setup):
    game, prepared = referee.api.prepare(name, ["Ann", "Bob"], None, None, setup.get("decks"), setup.get("position"))
    step = referee.core.steps.first_step(game, prepared)
    for move in moves:
        step = judge_line(step, move, 1)
    return Offer(step, game.taps(step.rules))


def outcome_of(offer, *taps):
    picks = ()
    for tap in taps[:-1]:
        picks = offer.tap(picks, tap).picks
    assert picks == taps[:-1]
    return offer.tap(picks, taps[-1])


@pytest.mark.parametrize(
    ("name", "taps", "rule"),
    [
        ("panomachea", [place("Zeus", "Ann")], "PA-15"),
        ("panomachea", [place("Boar", "Bob")], "PA-15"),
        ("panomachea", [button("Tyche…"), place("Gaia")], "PA-3"),
        ("pixel-tactics", [place("Monk", "Ann")], "PT-4"),
        ("pixel-tactics", [place("V1", "Ann"), place("Cook", "Bob")], "PT-8"),
        ("pixel-tactics", [place("V1", "Ann"), place("Monk", "Ann")], "PT-12"),
        ("pixel-tactics", [button("Order…", "Ann"), place("V2", "Bob")], "PT-11"),
        ("pixel-tactics", [place("V2", "Ann"), place("V1", "Bob")], "PT-4"),
        ("from-nothing", [button("Discard…", "Ann"), place("a1", "Ann")], "FN-6"),
        ("from-nothing", [button("Enlist by name…", "Ann"), place("b2", "Ann")], "FN-5"),
        ("from-nothing", [button("Attack Bob", "Ann"), place("b2", "Bob")], "FN-8"),
        ("from-nothing", [place("b2", "Ann"), place("Tank", "Ann")], "FN-4"),
        ("tsf", [place("?", "Bob")], "TSF-18"),
        ("tsf", [button("Set…", "Ann"), place("e4")], "TSF-18"),
        ("tsf", [place("e4"), place("graveyard", "Ann")], "TSF-15"),
        ("tsf", [place("e3"), place("a1")], "TSF-11"),
    ],
)
def test_a_stray_tap_cites_its_own_ruling_and_offers_no_guess_to_override(name, taps, rule):
    outcome = outcome_of(offer_after(name, position=POSITIONS[name]), *taps)
    assert (outcome.refusal.rule, outcome.move) == (rule, "")


def test_a_move_that_was_tapped_in_full_may_be_overridden():
    offer = offer_after("tsf", position=POSITIONS["tsf"])
    assert outcome_of(offer, place("e4"), place("a1")).move == "Ann moves e4 to a1"
    outcome = outcome_of(
        offer_after("tsf", position={"turn": "Ann", "players": {"Ann": {"fetched": []}}}),
        place("e3"),
        card("Ghost Stag"),
    )
    assert (outcome.refusal.rule, outcome.move) == ("TSF-4", "Ann plays Ghost Stag from side at e3")


@pytest.mark.parametrize("player", ["Ann", "Bob"])
@pytest.mark.parametrize("deck", ["bastion", "wildwood"])
def test_a_far_hex_is_never_refused_for_a_card_that_is_in_no_deck(deck, player):
    position = {"turn": player, "players": {player: {"fields": ["e2"], "resources": 9}}}
    offer = offer_after("tsf", position=position, decks={"Ann": deck, "Bob": deck})
    assert offer.tap((), place("a1")).refusal.rule == "TSF-11"


def test_a_tsf_position_may_state_what_a_strike_or_a_side_card_depends_on():
    offer = offer_after("tsf", position={})
    board = offer.view.areas[0]
    facts = [*offer.taps.facts()["Ann’s side"], *offer.taps.facts_at(board, board.cells[0])]
    choices = {fact.path[-1]: fact.choices for fact in facts}
    assert choices["struck"] == choices["token"] == ("yes", "no")
    assert "Ghost Stag" in choices["fetched"]
    assert choices["attached"] and not set(choices["attached"]) & set(choices["effects"])


def test_no_worker_card_is_asked_for_while_it_is_anyones_turn():
    menu = offer_after("from-nothing", position={}).menu(())
    assert not menu.cards and "Worker" not in menu.prompt


def test_a_permanent_effect_says_why_a_hex_is_not_its_target():
    side = {"units": {"e4": {"card": "Wolf", "damage": 1}}, "effects": ["Sacred Spring"]}
    offer = offer_after("tsf", position={"turn": "Ann", "players": {"Ann": side}})
    outcome = outcome_of(offer, button("Use Sacred Spring", "Ann"), place("a1"))
    assert (outcome.refusal.rule, outcome.move) == ("TSF-20", "Ann uses Sacred Spring on a1")


def test_a_deployment_that_either_player_may_make_asks_whose_it_is():
    offer, picks = offer_after("tsf", position={}), (place("g2"), card("Wolf"))
    menu = offer.menu(picks)
    assert (menu.prompt, menu.finishers) == ("Who deploys it?", ["Ann plays Wolf at g2", "Bob plays Wolf at g2"])
    assert offer.tap(picks, place("c3")).refusal.rule == "TSF-11"


def test_a_dispute_lists_the_heroes_in_alphabetical_order():
    offer = offer_after("pixel-tactics")
    area = offer.view.areas[0]
    *names, _ = offer.taps.facts_at(area, area.cells[0])[0].choices
    assert len(names) > 20 and names == sorted(names)


def test_heroes_are_picked_in_alphabetical_order():
    offer = offer_after("pixel-tactics", position=POSITIONS["pixel-tactics"])
    names = [face.label for _, face in offer.menu((place("V2", "Ann"),)).cards[""]]
    assert len(names) > 20 and names == sorted(names)


def test_sky_is_purple_as_on_the_printed_cards():
    cards = offer_after("panomachea", "world Erebos").menu(()).cards
    tones = {suit: choices[0][1].tone for suit, choices in cards.items()}
    assert tones == {"Earth": "green", "Fire": "red", "Sea": "blue", "Sky": "purple"}


def test_a_battles_status_quotes_no_words_to_type():
    position = {"turn": "Ann", "players": {"Ann": {"army": ["?"]}, "Bob": {"army": ["?"]}}}
    moves = ["Ann attacks Bob with ?", "Ann reveals Militia", "Bob defends with Guard"]
    said = [offer_after("from-nothing", *moves[:count], position=position).view.status for count in (1, 2, 3)]
    assert [status.partition("Next, ")[2] for status in said] == [
        "Ann reveals 1 face-down attacker.",
        "Bob defends with the whole army, naming each unit.",
        "Bob kills one attacker: Militia.",
    ]


def test_extras_come_in_any_order_and_power_is_added_by_hand():
    offer = offer_after("panomachea", "world Erebos")
    picks = ()
    for tap in (button("+1"), button("+ Deception"), button("+1"), button("+ Ambrosia")):
        picks = offer.tap(picks, tap).picks
    assert offer.tap(picks, card("Zeus")).move == "Ann plays Zeus with Ambrosia, Deception, +2"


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
