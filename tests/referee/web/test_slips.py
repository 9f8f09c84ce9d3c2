"""A real phone browser, with clumsy fingers, a second phone and a bad connection. Only what was meant is recorded."""

from collections import Counter
from random import Random

import pytest

import referee
from referee.core.taps import button, card, place
from tests.support.browser import seen, why_unseen
from tests.support.companion import Phone, play_by_taps, served
from tests.support.scripts import FIXTURES

DUEL = {"turn": "Ann", "round": 2, "players": {"Ann": {"V1": "Knight"}, "Bob": {"V2": "Golem", "R2": "Archer"}}}
SMALL = [(360, 460), (740, 320)]
FIVE = ["Alexandra", "Christopher", "Maximilian", "Bartholomew", "Eve"]


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    (folder := tmp_path_factory.mktemp("served") / "games").mkdir()
    with served(folder) as link:
        yield folder, link
    assert "Traceback" not in folder.with_name("serve.log").read_text()


class Game:
    """A served record, and what has been added to it since the test set it up."""

    def __init__(self, path, address, phone_at):
        self.path, self.record, self.address, self._phone_at = path, referee.Record(path), address, phone_at
        self._before = len(self.record.table().history)

    def phone(self, **settings):
        return self._phone_at(self.address, **settings)

    @property
    def moves(self):
        return [verdict.move for verdict in self.record.table().history[self._before :]]


@pytest.fixture
def start(server, phone_at):
    def new_game(*lines, game="panomachea", players=("Ann", "Bob"), **setup):
        folder, link = server
        name = f"{len(list(folder.glob('*.game')))}.game"
        record = referee.Record.create(folder / name, game, players, **setup)
        for line in lines:
            record.play(line)
        return Game(folder / name, f"{link}games/{name}", phone_at)

    return new_game


class Line:
    """Stands between a phone and the server, and holds each tap until the test says what becomes of it."""

    def __init__(self, phone):
        self.phone, self.held, self.is_open = phone, [], False
        phone.page.route("**/*.game", self._catch)

    def _catch(self, route):
        if self.is_open or route.request.method != "POST" or "do=look" in route.request.post_data:
            route.continue_()
        else:
            self.held.append(route)

    def next(self):
        for _ in range(1500):
            if self.held:
                return self.held.pop(0)
            self.phone.page.wait_for_timeout(20)
        raise AssertionError("no tap was sent")

    def let_through(self):
        route, self.is_open = self.next(), True
        route.continue_()
        self.phone.settle()


def sign(phone, name):
    return phone.page.locator(f"#{name}")


def places(phone):
    """Where each button and card is."""
    return phone.page.locator("[data-do=tap]:not([data-cell]), [data-tab], [data-do=undo]").evaluate_all(
        "all => Object.fromEntries(all.map(each => [each.outerText.trim() || each.value, "
        "['x', 'y', 'width'].map(side => Math.round(each.getBoundingClientRect()[side]))]))"
    )


def test_a_tap_with_no_network_is_warned_of_kept_and_played_once(start):
    game = start("world Erebos")
    phone = game.phone()
    giant, ajax = (phone.spot(phone.find(card(name))) for name in ("Giant", "Ajax"))
    phone.page.context.set_offline(True)
    phone.jab(giant)
    seen(sign(phone, "offline"), "Your tap is kept")
    seen(sign(phone, "busy"))
    for spot in (giant, ajax):
        phone.jab(spot)
        seen(sign(phone, "notice"), "not taken")
    phone.page.get_by_role("button", name="Menu").dispatch_event("click")
    seen(phone.page.locator("dialog[open] #offline"), "Your tap is kept")
    phone.page.keyboard.press("Escape")
    assert game.moves == []
    phone.page.context.set_offline(False)
    seen(phone.verdict, "Ann plays Giant")
    phone.settle()
    assert game.moves == ["Ann plays Giant"] and why_unseen(sign(phone, "offline")) and why_unseen(sign(phone, "busy"))


@pytest.mark.slow
@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_tap_whose_answer_is_lost_is_not_played_again(start, is_reloaded):
    game = start("world Erebos")
    line = Line(phone := game.phone())
    phone.jab(phone.spot(phone.find(card("?"))))
    route = line.next()
    route.fetch()
    route.abort()
    seen(sign(phone, "offline"), "No answer")
    if is_reloaded:
        line.next().abort()
        phone.page.reload()
        line.held[:] = line.held[-1:]
    line.let_through()
    seen(phone.verdict, "Ann plays ?")
    assert game.moves == ["Ann plays ?"] and "Not played" not in phone.verdict.inner_text()


@pytest.mark.slow
def test_a_tap_that_never_arrived_outlasts_a_reload(start):
    game = start("world Erebos")
    line = Line(phone := game.phone())
    phone.jab(phone.spot(phone.find(card("Giant"))))
    line.next()
    phone.page.reload()
    line.let_through()
    seen(phone.verdict, "Ann plays Giant")
    assert game.moves == ["Ann plays Giant"]


@pytest.mark.slow
def test_a_slow_tap_shows_a_sign_then_a_warning_and_impatience_adds_nothing(start):
    game = start("world Erebos")
    line = Line(phone := game.phone())
    unseen = phone.spot(phone.find(card("?")))
    phone.jab(unseen)
    seen(sign(phone, "busy"))
    phone.jab(unseen)
    seen(sign(phone, "offline"), "Your tap is kept")
    line.let_through()
    phone.jab(unseen, after_ms=200)
    phone.settle()
    assert game.moves == ["Ann plays ?"]


@pytest.mark.parametrize("size", [(360, 740), *(pytest.param(size, marks=pytest.mark.slow) for size in SMALL)])
def test_a_double_tap_is_one_move_and_everything_keeps_its_place(start, size):
    game = start("world Erebos", players=("Ann", "Bob", "Cy"))
    phone = game.phone(viewport=dict(zip(("width", "height"), size, strict=True)))
    phone.spot(phone.find(card("?")))
    before = places(phone)
    for name in ("Giant", "?"):
        phone.tap(card(name))
        phone.jab(phone.spot(phone.find(card(name))), after_ms=400)
        seen(sign(phone, "notice"), "counts once")
        seen(phone.page.locator(".dropped"))
        assert places(phone).items() >= before.items()
    assert game.moves == ["Ann plays Giant", "Bob plays ?"]
    phone.tap(card("Giant"))
    seen(phone.verdict, "Not legal: Cy plays Giant")
    seen(phone.page.get_by_role("button", name="Override"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["?", "Giant"])
def test_two_phones_that_tap_one_card_make_one_move(start, name):
    game = start("world Erebos")
    ann, bob = game.phone(), game.phone()
    spot, before = bob.spot(bob.find(card(name))), places(bob)
    bob.pause(2000)
    ann.tap(card(name))
    seen(bob.verdict, f"Ann plays {name}")
    assert places(bob).items() >= before.items()
    bob.jab(spot, after_ms=300)
    seen(sign(bob, "notice"), "A move has just come in")
    bob.tap(card("Ajax"))
    assert game.moves == [f"Ann plays {name}", "Bob plays Ajax"]


@pytest.mark.slow
def test_another_phones_clock_takes_away_no_refusal_and_no_correction(start):
    game = start("world Erebos", "Ann plays Zeus")
    ann, bob, cy = game.phone(), game.phone(), game.phone()
    ann.tap(card("Zeus"))
    cy.page.goto(f"{game.address}/past/change-2")
    cy.tap(card("Giant"))
    before = ann.page.locator("[name=mark]").input_value()
    bob.press("Menu")
    bob.press("1 min")
    for phone, words in ((ann, "Override"), (cy, "Save the correction")):
        phone.page.wait_for_selector(f'[name=mark]:not([value="{before}"])', state="attached")
        seen(phone.page.get_by_role("button", name=words))
    seen(ann.verdict, "Not legal")
    assert not cy.page.locator(".pick").count()


@pytest.mark.slow
def test_nothing_changes_under_a_finger_that_is_down(start):
    game = start("world Erebos")
    phone = game.phone()
    page = phone.page
    page.mouse.move(*phone.spot(phone.find(card("?"))))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.mouse.down()
    with page.expect_response(lambda response: response.request.method == "POST"):
        game.record.play("Ann plays Zeus")
    page.wait_for_timeout(300)
    assert "Zeus" not in phone.verdict.inner_text()
    page.mouse.up()
    page.clock.resume()
    seen(phone.verdict, "has moved on")
    seen(phone.verdict, "Ann plays Zeus")
    assert game.moves == ["Ann plays Zeus"]


@pytest.mark.parametrize("is_slow", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_quick_taps_that_add_up_all_count(start, is_slow):
    game = start("world Erebos", "Ann plays Zeus", "Bob plays Hera", players=("Ann", "Bob", "Cy", "Di"))
    line = Line(phone := game.phone())

    def drum(label, times):
        spot, line.is_open = phone.spot(phone.page.get_by_role("button", name=label, exact=True)), not is_slow
        for count in range(times):
            phone.jab(spot, after_ms=120 if count else 2000)
            if not is_slow:
                phone.settle()
        if is_slow:
            line.let_through()

    drum("+ Ambrosia", 2)
    drum("+1", 3)
    phone.tap(card("Giant"))
    assert game.moves == ["Cy plays Giant with Ambrosia, Ambrosia, +3"]
    drum("Undo", 3)
    assert game.moves[1:] == ["undo"] * 3
    drum("Redo", 3)
    seen(phone.verdict, "Cy plays Giant")
    assert len(game.moves) == 1


@pytest.mark.slow
def test_a_quick_undo_never_takes_back_a_move_that_was_not_seen(start):
    game = start("world Erebos", "Ann plays Zeus", players=("Ann", "Bob", "Cy"))
    line = Line(phone := game.phone())
    undo = phone.spot(phone.page.get_by_role("button", name="Undo"))
    for _ in range(2):
        phone.jab(undo, after_ms=120)
    game.record.play("Bob plays Hera")
    line.let_through()
    seen(phone.verdict, "has moved on")
    assert game.moves == ["Bob plays Hera"]


def test_reading_cards_neither_plays_nor_scolds(start):
    game = start(game="pixel-tactics", position=DUEL)
    phone = game.phone()
    for slot, owner, words in (("V2", "Bob", "Health 9"), ("V1", "Ann", "Health 7"), ("R2", "Bob", "Ranged")):
        phone.tap(place(slot, owner))
        seen(phone.verdict, words)
        assert not phone.page.locator(".verdict.no, .danger").count()
    seen(phone.verdict, "PT-8")
    for slot, owner in (("V2", "Ann"), ("V2", "Bob")):
        phone.tap(place(slot, owner))
    seen(phone.verdict, "Health 9")
    assert game.moves == []
    phone.touch(seen(phone.page.get_by_role("button", name="Ann attacks V2 with V1")))
    assert game.moves == ["Ann attacks V2 with V1"]


@pytest.mark.slow
def test_only_ask_holds_on_every_page_until_play_on(start):
    game = start("world Erebos", "Ann plays Zeus")
    phone, before = game.phone(), game.path.read_bytes()
    page = phone.page
    phone.press("Menu")
    phone.press("Only ask")
    page.reload()
    seen(page.locator("#mode"), "Only asking")
    phone.press("Undo")
    seen(phone.verdict, "nothing was changed")
    page.goto(f"{game.address}/cards?card=Zeus")
    page.locator("[name=field-power]").fill("3")
    page.keyboard.press("Enter")
    seen(page, "only asking")
    page.goto(game.address)
    seen(page.locator("#mode"), "Only asking")
    phone.tap(card("Giant"))
    seen(phone.verdict, "Legal, not recorded: Bob plays Giant")
    assert game.path.read_bytes() == before
    phone.press("Play on")
    page.reload()
    phone.tap(card("Giant"))
    assert game.moves == ["Bob plays Giant"]


@pytest.mark.slow
@pytest.mark.parametrize("height", [740, 520])
def test_five_names_and_a_long_verdict_can_be_read_whole(start, height):
    fighters = ["Zeus with Ambrosia", "Hera with Ambrosia, Ambrosia", "Hephaestus", "Achilles with +2"]
    game = start("world Erebos", *map("{} plays {}".format, FIVE, fighters), players=FIVE)
    phone = game.phone(viewport={"width": 360, "height": height})
    phone.tap(card("Boar"))
    where = phone.verdict
    for name in FIVE:
        seen(phone.page.locator("#scores"), name)
    if height < 740:
        phone.touch(seen(phone.page.get_by_role("button", name="Read it all")))
        where = phone.page.locator("dialog[open]")
    notes = game.record.table().history[-1].notes
    assert len(notes) > 5
    for note in notes:
        seen(where, note.strip())


class ShakyPhone(Phone):
    """Taps everything twice, but for the buttons that count each tap."""

    def touch(self, target):
        spot, counts = self.spot(target), target.get_attribute("data-counts") is not None
        self.jab(spot)
        if self.taps % 4:
            self.settle()
        if not counts:
            self.jab(spot, after_ms=400)
        self.settle()


@pytest.mark.slow
def test_a_whole_game_with_a_shaky_hand_and_a_bad_connection(server, phone_at):
    phone, random, fates = ShakyPhone(phone_at(server[1]).page), Random(1), Counter()

    def carry(route):
        fate = random.choice(["lost", "unanswered", *["fine"] * 6]) if route.request.method == "POST" else "fine"
        fates[fate] += 1
        if fate == "unanswered":
            route.fetch()
        route.continue_() if fate == "fine" else route.abort()

    phone.page.route("**/*.game", carry)
    rules, playout, moves = play_by_taps(phone, "panomachea")
    table = referee.Record(server[0] / phone.page.url.rpartition("/")[2]).table()
    assert table.over and table.state == rules.summary(playout.seen) and len(table.history) == len(moves)
    assert min(fates["lost"], fates["unanswered"]) >= 3
    print(len(moves), "moves", phone.taps, "taps", fates)


AS_SAFARI_15 = """
for (const name of ["showModal", "show", "close", "open"]) delete HTMLDialogElement.prototype[name];
delete AbortSignal.timeout;
delete Array.prototype.findLast;
delete Crypto.prototype.randomUUID;
"""


@pytest.mark.slow
def test_taps_and_sheets_work_without_what_safari_15_lacks(start):
    game = start("world Erebos")
    phone = game.phone()
    phone.page.add_init_script(AS_SAFARI_15)
    phone.page.reload()
    for _ in range(2):
        phone.tap(card("Giant"))
    phone.press("R-2", "link")
    seen(phone.page.locator("dialog[open] h2"), "R-2")
    phone.press("Close")
    unseen = phone.spot(phone.find(card("?")))
    phone.press("Menu")
    assert why_unseen(phone.page.locator("#scores"))
    phone.jab((180, 20))
    phone.jab(unseen)
    phone.settle()
    for word in ("Menu", "Any move", "Bob", "concedes", "Play it"):
        phone.press(word)
    assert game.moves == ["Ann plays Giant", "Bob plays ?", "Bob concedes"]


@pytest.mark.slow
def test_catching_up_by_taps(start):
    game = start("Ann leads Knight", "Bob leads Archer", game="pixel-tactics")
    phone = game.phone()
    for word in (
        "Menu",
        "Catch up",
        "turn",
        "Bob",
        "And…",
        "Golem",
        "at",
        "Bob",
        "V1",
        "And…",
        "Bob",
        "deck",
        "1",
        "17",
    ):
        phone.press(word, exact=True)
    phone.press("Play it")
    assert game.moves == ["now turn Bob, Golem at Bob V1, Bob deck 17"]
    seen(phone.page.locator("#table"), "Golem")
    seen(phone.page.locator("#scores .turn"), "Bob")


@pytest.mark.slow
def test_an_ability_that_waits_is_answered_by_taps(start):
    sides = {"Ann": {"F2": "Parrot"}, "Bob": {"F2": "Ferryman", "V1": "Tinker", "V2": "Parrot"}}
    position = {"turn": "Ann", "round": 2, "players": sides}
    game = start(game="pixel-tactics", cards=FIXTURES / "composed-heroes.yaml", position=position)
    phone = game.phone()
    phone.enter((button("Order…", "Ann"), card("Tinker")))
    seen(phone.page.locator("#prompt"), "Tinker")
    phone.tap(place("V1", "Bob"))
    seen(phone.page.locator("#prompt"), "How much?")
    phone.press("3", exact=True)
    phone.tap(place("V2", "Bob"))
    assert len(game.moves) == 2
    phone.press("Cancel")
    phone.press("No more")
    assert game.moves == ["Ann orders Tinker", "Ann picks Bob V1 for 3", "Ann declines"]


@pytest.mark.slow
def test_the_deck_checker_never_shows_an_old_answer_and_keeps_its_list(server, phone_at):
    page = phone_at(f"{server[1]}deck/tsf").page
    ready = (referee.games.find_game("tsf").data_folder / "decks" / "bastion.txt").read_text("utf-8")
    page.get_by_label("Deck list").fill(ready)
    seen(page.locator("#result"), "is legal")
    page.context.set_offline(True)
    page.get_by_label("Deck list").fill("4 Pikeman")
    seen(page.locator("#offline"), "No answer")
    assert why_unseen(page.get_by_text("is legal"))
    page.context.set_offline(False)
    seen(page.locator("#result"), "not legal")
    page.reload()
    seen(page.locator("#result"), "not legal")
    assert page.get_by_label("Deck list").input_value() == "4 Pikeman"
