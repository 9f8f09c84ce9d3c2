"""The real command and a real Chromium, at a phone's size."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import referee
from referee.core.taps import button, card, place
from referee.games import find_game
from tests.support.browser import seen
from tests.support.companion import GAMES, Phone, bot_game, play_by_taps, served


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    (path := tmp_path_factory.mktemp("served") / "games").mkdir()
    return path


@pytest.fixture(scope="module")
def link(browser, folder):
    with served(folder) as address:
        yield address
    assert "Traceback" not in folder.with_name("serve.log").read_text()


@pytest.fixture
def duel(folder, request):
    """The path of a new game of Pixel Tactics, with Ann to act, and its record."""
    name = f"{request.node.originalname}.game"
    record = referee.Record.create(folder / name, "pixel-tactics", ["Ann", "Bob"])
    record.play("Ann leads Knight")
    record.play("Bob leads Archer")
    return f"games/{name}", record


def played(record):
    return [verdict.move for verdict in record.table().history[2:]]


def most_taps(move):
    """Three, four with a target to confirm, and two for a plain Panomachea play. Each further card adds one."""
    kind = type(move).__name__
    if kind == "Play":
        return 2 + len(move.extras)
    if kind == "Lead" and hasattr(move, "leaders"):
        return 5
    if kind in ("Use", "Order", "Activate", "Respond") and getattr(move, "target", ""):
        return 4
    return max(3, 1 + len(getattr(move, "units", ())))


@pytest.mark.parametrize(
    "name", [name if name == "panomachea" else pytest.param(name, marks=pytest.mark.slow) for name in GAMES]
)
def test_a_whole_game_by_taps(phone_at, link, folder, name):
    phone = phone_at(link)
    page = phone.page
    rules, playout, moves = play_by_taps(phone, name)
    assert [rules.grammar.write(move) for move, taps in moves if taps > most_taps(move)] == []
    print(name, f"{phone.taps / len(moves):.2f} taps a move")

    table = referee.Record(folder / page.url.rpartition("/")[2]).table()
    assert table.over and table.state == rules.summary(playout.seen) and len(table.history) == len(moves)
    seen(page.locator(".ending"), table.winners[0])
    for part in ("#scores", "#verdict .verdict"):
        seen(page.locator(part))
    phone.press("History", "link")
    page.get_by_role("button", name="First move").tap()
    page.get_by_role("button", name="Next move").tap()
    expect(phone.verdict).to_contain_text(f"1. {table.history[0].move}")


def test_a_refusal_links_to_its_ruling_and_the_table_has_the_last_word(phone_at, link, duel):
    phone = phone_at(link + duel[0])
    phone.tap(place("V1", "Ann"))
    phone.tap(place("R1", "Bob"))
    seen(phone.verdict, "a hero joins its own side")
    phone.press("Cancel")
    phone.tap(place("R1", "Ann"))
    phone.press("PT-4", "link")
    expect(phone.page.get_by_role("dialog")).to_contain_text("PT-4 Recruit")
    phone.press("Close")
    for words in (["Any move", "Bob", "draws", "Override"], ["Adjust", "Ann", "hand", "+1", "Play it"]):
        phone.press("Menu")
        for word in words:
            phone.press(word)
    phone.press("Undo")
    assert played(duel[1]) == ["override Bob draws", "adjust Ann hand +1", "undo"]


def set_hidden(page, is_hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def test_phones_follow_each_other_and_one_that_slept_catches_up(phone_at, link, duel):
    ann, bob = phone_at(link + duel[0]), phone_at(link + duel[0])
    ann.tap(button("Draw", "Ann"))
    expect(bob.verdict).to_contain_text("Ann draws")
    set_hidden(bob.page, True)
    ann.tap(button("Draw", "Ann"))
    bob.tap(button("Draw", "Ann"))
    expect(bob.verdict).to_contain_text("has moved on")
    duel[1].play("Bob passes")
    expect(ann.verdict).to_contain_text("Bob passes")
    expect(bob.verdict).not_to_contain_text("Bob passes")
    set_hidden(bob.page, False)
    expect(bob.verdict).to_contain_text("Bob passes")
    assert played(duel[1]) == ["Ann draws", "Ann draws", "Bob passes"]
    ann.press("Menu")
    ann.press("2 min")
    expect(bob.page.locator(".turn-clock")).to_contain_text("left")


def test_a_phone_catches_up_after_a_restart(phone_at, tmp_path):
    (folder := tmp_path / "games").mkdir()
    record = referee.Record.create(folder / "a.game", "panomachea", ["Ann", "Bob"])
    with served(folder) as link:
        phone = phone_at(link + "games/a.game")
        phone.tap(card("Erebos"))
    seen(phone.page.locator("#offline"), "Reconnecting")
    record.play("Ann plays Zeus")
    with served(folder, port=urlsplit(link).port):
        expect(phone.verdict).to_contain_text("Ann plays Zeus")
        expect(phone.page.locator("#offline")).to_be_empty()
        phone.tap(card("Boar"))
        expect(phone.verdict).to_contain_text("Ann wins Round 1")


def test_a_dispute_is_settled_by_tapping(phone_at, link, folder):
    phone = phone_at(link)
    page = phone.page
    page.get_by_role("link", name="Set up a position in Pixel Tactics").tap()
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("Bob")
    page.get_by_role("button", name="Set up the table").tap()
    page.wait_for_url("**/position/*")
    for slot, hero in (("Ann, V1", "Berserker"), ("Bob, V2", "Golem")):
        phone.press(slot)
        phone.press(hero)
    page.reload()
    page.get_by_role("button", name="Ask a move").tap()
    page.wait_for_url("**/games/*")
    phone.press("Ann, V1")
    phone.press("Bob, F2")
    expect(phone.verdict).to_contain_text("Not legal: Ann attacks F2 with V1 PT-8")
    phone.press("Bob, V2")
    expect(phone.verdict).to_contain_text("Legal, not recorded: Ann attacks V2 with V1")
    assert referee.Record(folder / urlsplit(page.url).path.rpartition("/")[2]).table().history == []


def test_the_tools_answer_as_they_are_filled_in(phone_at, link):
    page = phone_at(link + "round").page
    page.get_by_label("Erebos").check()
    page.get_by_label("Fighter 1", exact=True).select_option("Hephaestus")
    page.get_by_label("Fighter 2", exact=True).select_option("Achilles")
    page.get_by_role("button", name="Fighter 2: more, Ambrosia").tap()
    expect(page.locator("#result")).to_contain_text("= 15")
    page.goto(link + "score")
    page.get_by_role("button", name="Player 2: more, Hero").tap()
    expect(page.locator("#result")).to_contain_text("Player 2 wins")
    page.goto(link + "deck/tsf")
    page.get_by_label("Deck list").fill((find_game("tsf").data_folder / "decks" / "bastion.txt").read_text("utf-8"))
    expect(page.locator("#result")).to_contain_text("is legal")
    page.goto(link + "rulings")
    page.get_by_role("searchbox").fill("pa-10")
    expect(page.get_by_role("article")).to_have_count(1)


def test_a_move_on_the_hex_board_by_keyboard_alone(phone_at, link, folder):
    position = {"turn": "Ann", "players": {"Ann": {"units": {"e4": "Pikeman"}, "resources": 0}}}
    record = referee.Record.create(folder / "keys.game", "tsf", ["Ann", "Bob"], position=position)
    phone = phone_at(link + "games/keys.game", is_mobile=False)
    page, focused = phone.page, phone.page.locator(":focus")
    for _ in range(70):
        page.keyboard.press("Tab")
        if (focused.get_attribute("aria-label") or "").startswith("e4, Ann, Pikeman"):
            break
    page.keyboard.press("Enter")
    expect(focused).to_have_accessible_name("e4, Ann, Pikeman, 2/3, chosen")
    page.keyboard.press("ArrowDown")
    expect(focused).to_have_accessible_name("e3, empty, can be tapped")
    page.keyboard.press("Space")
    expect(focused).to_have_accessible_name("Ann moves e4 to e3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").filter(has_text="Ann moves e4 to e3")).to_be_visible()
    assert [verdict.move for verdict in record.table().history] == ["Ann moves e4 to e3"]


FAULTS = """() => {
    const faults = document.documentElement.scrollWidth > 360 ? ["the page is wider than the phone"] : [];
    const controls = "button, select, input:not([type=checkbox]), [role=button], a.tool";
    for (const control of document.querySelectorAll(controls)) {
        // A radio button is tapped anywhere on the label around it.
        const box = (control.type === "radio" && control.closest("label") || control).getBoundingClientRect();
        if (!control.checkVisibility()) continue;
        const name = control.getAttribute("aria-label") || control.labels?.[0]?.textContent || control.textContent;
        if (!name.trim()) faults.push(`no name: ${control.outerHTML}`);
        if (Math.min(box.width, box.height) < (control.matches("g") ? 37 : 43.5)) faults.push(`small: ${name}`);
        if (box.right > 361) faults.push(`off the screen: ${name}`);
    }
    for (const name of document.querySelectorAll(".pick span")) {
        const text = document.createRange();
        text.selectNodeContents(name);
        const lines = text.getClientRects().length;
        if (lines > name.textContent.split(/[ -]/).length) faults.push(`broken word: ${name.textContent}`);
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const {data, parentElement: holder} = texts.currentNode;
        if (!data.trim() || !holder.checkVisibility()) continue;
        const pixels = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().d ?? 1);
        if (pixels < 10) faults.push(`tiny (${pixels.toFixed(1)} px): ${holder.cloneNode().outerHTML}`);
    }
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const brightness = (colours) => {
        for (const colour of colours) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(v => ((v / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    for (const element of document.querySelectorAll("body *:not(svg *, option, .games *)")) {
        const hasText = [...element.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim());
        if (!hasText || !element.checkVisibility()) continue;
        const layers = [];
        for (let at = element; at; at = at.parentElement) layers.unshift(getComputedStyle(at).backgroundColor);
        const [ground, ink] = [brightness(layers), brightness([getComputedStyle(element).color])];
        if (Math.max(ground / ink, ink / ground) < 4.5) faults.push(`faint: ${element.textContent.trim()}`);
    }
    return [...new Set(faults)];
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_fits_360_pixels_with_named_thumb_sized_controls_and_clear_text(phone_at, link, folder, scheme):
    paths = ["", "rulings", "round?fighter-0=Zeus", "score", "deck/tsf", "invite"]
    for name, settings in GAMES.items():
        players = ("Ann", "Bob") if name in ("tsf", "pixel-tactics") else ("Ann", "Bob", "Wolfeschlegelstein" * 3, "Di")
        _, rules, playout = bot_game(name, 3, players, decks=settings.get("decks"), most_moves=19)
        record = referee.Record.create(folder / f"{scheme}-{name}.game", name, players, decks=settings.get("decks"))
        for move in playout.seen_moves:
            record.play(rules.grammar.write(move))
        paths += [f"new/{name}", f"position/{name}?player=A&player=B", f"games/{scheme}-{name}.game"]
    page = phone_at(link, color_scheme=scheme).page
    faults = {}
    for path in [*paths, paths[-1] + "/history"]:
        page.goto(link + path)
        faults[path] = page.evaluate(FAULTS)
    page.goto(link + "position/pixel-tactics?player=A&player=B")
    Phone(page).press("A, V1")
    expect(page.locator(".pick", has_text="Necromancer")).to_be_visible()
    faults["every hero"] = page.evaluate(FAULTS)
    assert {path: found for path, found in faults.items() if found} == {}


def test_the_owner_of_a_retail_box_describes_each_card_as_it_appears(link, folder, phone_at):
    record = referee.Record.create(folder / "retail.game", "pixel-tactics", ["Ann", "Bob"], cards="none")
    for line in ("define Imp: leader attack 1, leader health 9", "Ann leads Imp", "Bob leads Imp"):
        record.play(line)
    phone = phone_at(f"{link}games/retail.game")
    phone.tap(place("V1", "Ann"))
    expect(phone.verdict).to_contain_text("tap New card first")
    for name in ("Mystic", "Healer"):
        phone.press("+ New card")
        phone.page.locator("#values [name=card]").fill(name)
        phone.press("Add the card")
        if name == "Mystic":
            phone.tap(place("V1", "Ann"))
    phone.page.locator("[name=field-attack]").fill("1")
    phone.page.locator("[name=field-health]").fill("4")
    phone.press("Save and go on")
    moves = [verdict.move for verdict in record.table().history[-2:]]
    assert moves == ["define Healer: attack 1, health 4", "Ann recruits Healer at V1"]
