"""What the table shows, what a dispute can state, and that taps reach every move."""

import re
from html import unescape

import pytest

import referee
from referee.core.taps import button, card
from referee.games import built_in_names
from referee.games.tsf.abilities import STATUSES
from referee.web.open_game import OpenGame
from referee.web.picking import token
from referee.web.pictures import short_name
from tests.referee.web.test_picking import POSITIONS, offer_after, offers, on_screen
from tests.support.companion import bot_game, taps_of


class Dispute:
    """The position editor, worked by the labels of its buttons."""

    def __init__(self, guest, game, **fields):
        self.guest, self.path, self.fields = guest, f"position/{game}", {"player": ["Ann", "Bob"], **fields}
        self.page = guest.get(self.path, params=self.fields)

    def buttons(self, action):
        found = re.findall(
            f'<(button|g) [^>]*data-do="{action}" value="([^"]*)"([^>]*)>(.*?)</\\1>', self.page.text, re.S
        )
        labels = ((re.search('aria-label="([^"]*)"', rest), inner, value) for _, value, rest, inner in found)
        return {
            " ".join(unescape(label[1] if label else re.sub("<[^>]*>", " ", inner)).split()): unescape(value)
            for label, inner, value in labels
        }

    def send(self, action, value):
        kept = {name: self.guest.field(self.page, name) for name in ("fact", "open")}
        self.page = self.guest.get(self.path, params={**self.fields, **kept, "do": action, "value": value})

    def press(self, action, start):
        self.send(action, next(value for label, value in self.buttons(action).items() if label.startswith(start)))


def test_a_tsf_dispute_asks_whose_unit_it_is_before_which(guest):
    dispute = Dispute(guest, "tsf", **{"deck-0": "bastion", "deck-1": "wildwood"})
    for at, owner, name in [("e2", "Ann", "Marshal"), ("e3", "Ann", "Siegewright"), ("e7", "Bob", "Huntress")]:
        dispute.press("open", at)
        assert list(dispute.buttons("set")) == ["Ann", "Bob"]
        dispute.press("set", owner)
        dispute.press("set", name)
        assert f'aria-label="{at}, {owner}, {name}' in dispute.page.text


@pytest.mark.parametrize("name", built_in_names())
def test_every_choice_in_a_dispute_reads_as_itself(guest, name):
    dispute, seen = Dispute(guest, name), 0
    for key in dispute.buttons("open").values():
        if key.startswith("g") or key.startswith("p0."):
            dispute.send("open", key)
            for label, value in dispute.buttons("set").items():
                assert label == "Unseen ?" if value == "?" else label.startswith(value)
                seen += 1
    assert seen > 20


def test_every_condition_of_a_tsf_unit_has_a_shape_of_its_own_and_a_legend(guest, folder):
    flags = {"new": True, "moved": True, "acted": True, "struck": True}
    units = {"e4": {"card": "Marshal", **flags}, "e5": {"card": "Wolf", "status": list(STATUSES)}}
    referee.Record.create(folder / "a.game", "tsf", ["Ann", "Bob"], position={"players": {"Ann": {"units": units}}})
    board, legend = guest.get("games/a.game").text.split('class="legend"')
    shapes = dict(re.findall(r'class="glyph" d="([^"]+)"/></svg>(\w+)', legend))
    assert sorted(shapes.values()) == sorted(["leader", *flags, *STATUSES])
    assert sorted(re.findall('class="glyph" d="([^"]+)"', board)) == sorted(shapes)


def test_a_long_name_on_a_hex_keeps_its_telling_word():
    names = ["Huntress", "Elder Druid", "Iron Colossus", "Siegewright", "Crossbowman II"]
    assert list(map(short_name, names)) == ["Huntress", "E. Druid", "Colossus", "Siegewri.", "Crossbow."]


def test_a_card_that_is_read_is_named_first_even_if_its_sum_names_it(guest, folder):
    position = {"turn": "Ann", "round": 2, "players": {"Bob": {"R2": "Archer"}}}
    referee.Record.create(folder / "a.game", "pixel-tactics", ["Ann", "Bob"], position=position)
    assert "Archer Attack 3 + 1 Archer." in guest.words(guest.act("a.game", "tap", "place:R2:Bob", cell="0.1"))


def test_the_order_picker_says_what_each_order_does():
    offer = offer_after("pixel-tactics", position=POSITIONS["pixel-tactics"])
    orders = {face.label: face.text for _, face in offer.menu((button("Order…", "Ann"),)).cards[""]}
    assert len(orders) > 15 and all(orders.values())
    assert "3 damage" in orders["Trapper"]


def test_the_banks_together_hold_no_more_of_a_class_than_the_deck(guest):
    assert "Player 1 wins" in guest.get("score", params={"basileus-0": 3, "basileus-1": 1}).text
    for counts in ({"basileus-0": 40}, {"basileus-0": 15, "basileus-4": 15}, {"tyche-1": 25}):
        words = guest.words(guest.get("score", params=counts))
        assert re.search(rf"Not legal R-2 That makes {sum(counts.values())} .*, and the deck has 2?4\.", words)
        assert "wins" not in words


def test_a_count_that_only_our_guess_of_the_classes_speaks_against_is_scored_with_a_remark(guest):
    words = guest.words(guest.get("score", params={"basileus-0": 3, "basileus-4": 2}))
    assert "Player 1 wins" in words and "that makes 5 Basileis, and by our guess the deck has 4" in words


def test_the_round_calculator_speaks_of_its_own_box(guest):
    assert "If so, tick its box" in guest.get("round", params={"fighter-0": "Ajax", "fighter-1": "Zeus"}).text


def made_by(offer, picks, tap):
    """Where a tap leads, and the moves that it makes or that a button then offers."""
    outcome = offer.tap(picks, tap)
    assert outcome.refusal is None
    return outcome.picks, [outcome.move] if outcome.move else offer.menu(outcome.picks).finishers


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in_names())
def test_the_taps_on_screen_lead_to_every_legal_move_and_to_no_other(name):
    for offer in (*offers(name, 1, 9), *offers(name, 2, 9)):
        rules, reached, paths, walked = offer.step.rules, set(), [()], set()
        while paths:
            picks = paths.pop()
            for tap in on_screen(offer, picks) & offer.fork(picks).onward.keys():
                after, moves = made_by(offer, picks, tap)
                reached.update(moves)
                fork = offer.fork(after)
                if after and (key := (*sorted(after), *fork.moves, *fork.onward)) not in walked:
                    walked.add(key)
                    paths.append(after)
        firsts = (offer.taps.pieces(move)[0] for move in rules.legal_moves(offer.state))
        assert reached == set(map(rules.grammar.write, firsts))


def tap_out(open_game, move):
    offer, picks = open_game.offer(open_game.look()[0]), ()
    for tap in taps_of(offer.taps.route(offer.state, move)):
        assert tap in on_screen(offer, picks), (move, tap)
        picks, moves = made_by(offer, picks, tap)
    assert moves, move


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", built_in_names())
def test_a_game_in_which_every_card_is_named_can_be_tapped(folder, name, seed):
    """The moves come from the players' true hands, not from the list that the page is made from."""
    game, rules, playout = bot_game(name, seed, is_random=seed != 2, most_moves=120)
    referee.Record.create(folder / "a.game", name, rules.players)
    open_game = OpenGame(folder / "a.game")
    for whole in playout.true_moves:
        for move in game.taps(rules).pieces(whole):
            tap_out(open_game, move)
            open_game.move(rules.grammar.write(move))


def test_units_enlisted_by_name_attack_a_city_that_is_immune_to_stealth(guest, folder):
    sides = {"Ann": {"army": [], "city": {"a1": "Military HQ"}}, "Bob": {"army": 1, "city": {"a1": "Watchtower"}}}
    record = referee.Record.create(folder / "a.game", "from-nothing", ["Ann", "Bob"], position={"players": sides})
    for move in ("Ann enlists Tank", "Ann ends", "Bob discards ?"):
        record.play(move)
    attack = token(button("Attack Bob", "Ann"))
    assert f'value="{token(card("Tank"))}"' in guest.act("a.game", "tap", attack).text
    assert "Ann attacks Bob with Tank" in guest.act("a.game", "tap", token(card("Tank")), pick=attack).text


@pytest.mark.parametrize(("slot", "needs_range"), [("F1", True), ("F3", False)])
def test_an_unnamed_hero_behind_another_attacks_only_if_it_is_ranged(guest, folder, slot, needs_range):
    position = {"turn": "Ann", "round": 2, "players": {"Ann": {"V1": "Knight", slot: "?"}, "Bob": {"V2": "Golem"}}}
    referee.Record.create(folder / "a.game", "pixel-tactics", ["Ann", "Bob"], position=position)
    words = guest.words(guest.act("a.game", "ask", f"Ann attacks V2 with {slot}"))
    assert "Legal" in words and ("only if it is Ranged" in words) == needs_range
    assert "9999" not in words
