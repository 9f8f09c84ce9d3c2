"""The built site, with the real runtime, in a real Chromium. After one visit its server is stopped."""

import gzip
import os
import shutil
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import referee
from referee.core.taps import button, card
from referee.games import find_game
from tests.support.browser import NAMES, browser, seen  # noqa: F401
from tests.support.commands import referee_command
from tests.support.companion import GAMES, Phone, play_by_taps
from tests.support.scripts import ROOT
from tests.support.site import Tab, build, file_server, phone_browser

pytestmark = pytest.mark.slow

SUB_PATH = "ann's games/référee"
POOL = ROOT / "examples" / "deck-rules" / "lorcana"


@pytest.fixture(scope="module")
def launch(browser):  # noqa: F811
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("the site's tests need npm")
    program = next(filter(None, map(shutil.which, filter(None, [os.environ.get("TEST_BROWSER"), *NAMES]))))
    return lambda profile, **settings: phone_browser(browser.browser_type, program, profile, **settings)


@pytest.fixture(scope="module")
def site(launch, tmp_path_factory):
    """The site's files, and the storage of a browser that has visited it once."""
    work = tmp_path_factory.mktemp("site")
    shutil.copy(find_game("panomachea").data_folder / "cards.yaml", work / "starter.yaml")
    (work / "extra.csv").write_text("Name,Type,Class,Suit,Power\nThersites,fighter,hero,fire,9\n")
    (work / "mine.yaml").write_text("game: panomachea\ncards: [starter.yaml, extra.csv]\n")
    folder = work / "www" / SUB_PATH
    sets = ["panomachea", work / "mine.yaml", POOL / "cards.yaml"]  # The first is the one that a form starts with.
    build(folder, "--rules", ROOT / "examples" / "hearts", *(f"--cards={source}" for source in sets))
    with file_server(work / "www") as server, launch(work / "profile") as context:
        address = f"http://127.0.0.1:{server.server_port}/{quote(SUB_PATH)}/index.html"
        page = context.new_page()
        page.add_init_script(_NOTE_STEPS)
        page.goto(address)
        Tab(page).started()
        steps = page.evaluate("window.steps")
        faults = context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    return SimpleNamespace(
        work=work, folder=folder, address=address, port=server.server_port, steps=steps, install_faults=faults
    )


_NOTE_STEPS = """window.steps = [];
new MutationObserver(() => {
    const [step, bar] = [document.getElementById("step"), document.querySelector("#starting progress")];
    if (step?.checkVisibility()) steps.push([step.textContent, bar.value]);
}).observe(document, {subtree: true, childList: true});"""


@pytest.fixture
def phone_with_site(site, launch, tmp_path):
    """Each call opens the same phone's browser again, with no network unless asked."""
    shutil.copytree(site.work / "profile", tmp_path / "profile", symlinks=True)
    return lambda **settings: launch(tmp_path / "profile", **{"offline": True} | settings)


@pytest.fixture
def duel(tmp_path):
    """A record of Pixel Tactics, in which Ann may draw twice."""
    record = referee.Record.create(tmp_path / "duel.game", "pixel-tactics", ["Ann", "Bob"])
    record.play("Ann leads Knight")
    record.play("Bob leads Archer")
    return tmp_path / "duel.game"


def go(tab, path):
    with tab.expect_navigation():
        tab.outer.evaluate("path => { location.hash = path; }", path)
    return tab


def bring_in(tab, path):
    with tab.page.expect_file_chooser() as chooser:
        go(tab, "/records").get_by_role("button", name="Import a record").tap()
    with tab.expect_navigation():
        chooser.value.set_files(path)
    return Phone(tab)


def downloaded(tab, folder):
    """The open game, as a file."""
    phone = Phone(tab)
    phone.press("Menu")
    with tab.page.expect_download() as download:
        phone.press("Download", "link")
    download.value.save_as(path := folder / "downloads" / download.value.suggested_filename)
    tab.page.keyboard.press("Escape")
    return path


def moves_of(tab, folder):
    return [verdict.move for verdict in referee.Record(downloaded(tab, folder)).table().history[2:]]


def test_it_is_small_installable_and_shows_progress_on_the_first_visit(site):
    files = [path for path in site.folder.rglob("*") if path.is_file()]
    assert len(files) < 50
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 16_000_000
    for private in (site.work, ROOT):
        assert not [path.name for path in files if os.fsencode(f"{private}{os.sep}") in path.read_bytes()]
    assert site.install_faults == []
    words, fractions = zip(*(step for step in site.steps if step[0] != "Starting…"), strict=True)
    assert words[0].startswith("Downloading") and "Starting Python…" in words
    assert list(fractions) == sorted(fractions) and len(set(fractions)) > 5


def test_each_game_is_played_offline_and_found_again_after_the_browser_closes(site, phone_with_site, tmp_path):
    endings = {}
    with phone_with_site() as context:
        page = context.new_page()
        page.add_init_script(_NOTE_STEPS)
        workers = []
        page.on("worker", lambda worker: workers.append(worker.url))
        page.goto(site.address)
        tab = Tab(page).started()
        assert "Starting Python…" not in dict(page.evaluate("window.steps")), "the saved memory was not used"
        for name in GAMES:
            rules, playout, moves = play_by_taps(Phone(tab), name)
            seen(tab.locator(".ending"))
            endings[tab.url.rpartition("/")[2]] = rules.summary(playout.seen), len(moves)
            go(tab, "/")
        assert len(workers) == 1
    with phone_with_site() as context:
        tab = Tab.at(context, site.address)
        for file, (state, length) in endings.items():
            tab.follow(tab.locator(f'.list a[href$="{file}"]'))
            seen(tab.locator(".ending"))
            path = downloaded(tab, tmp_path)
            table = referee.Record(path).table()
            assert path.name == file and table.over and table.state == state and len(table.history) == length
            assert table.winners[0] in referee_command("replay", path).output
            go(tab, "/")


def test_disputes_calculators_decks_questions_and_the_designers_own(site, phone_with_site):
    with phone_with_site() as context:
        tab = Tab.at(context, site.address)
        phone, result = Phone(tab), tab.locator("#result")
        seen(tab.outer.locator("#fragile"), "may clear saved games")
        assert not tab.locator("[href*=invite], [href*=photo]").count()
        tab.follow(tab.get_by_role("link", name="Set up a position in Pixel Tactics"))
        tab.get_by_label("Player 1").fill("Ann")
        tab.get_by_label("Player 2").fill("Bob")
        tab.follow(tab.get_by_role("button", name="Set up the table"))
        for slot, hero in (("Ann, V1", "Berserker"), ("Bob, V2", "Golem")):
            phone.press(slot)
            phone.press(hero)
        tab.follow(tab.get_by_role("button", name="Ask a move"))
        phone.press("Ann, V1")
        phone.press("Bob, F2")
        seen(phone.verdict, "PT-8")

        go(tab, "/round?cards=1").get_by_label("Erebos").check()
        tab.get_by_label("Fighter 1", exact=True).select_option("Hephaestus")
        tab.get_by_label("Fighter 2", exact=True).select_option("Thersites")
        expect(result).to_contain_text("= 12")
        go(tab, "/score").get_by_role("button", name="Player 2: more, Hero").tap()
        expect(result).to_contain_text("Player 2 wins")
        bastion = find_game("tsf").data_folder / "decks" / "bastion.txt"
        for link, deck in (("TSF deck checker", bastion), ("Lantern Tales", POOL / "legal.txt")):
            tab.follow(go(tab, "/").get_by_role("link", name=link))
            tab.get_by_label("Deck list").fill(deck.read_text("utf-8"))
            expect(result).to_contain_text("is legal")
        go(tab, "/rulings?game=tsf").get_by_role("searchbox").fill("can I counterattack")
        expect(tab.get_by_role("article").first).to_contain_text("TSF-17")

        go(tab, "/new/panomachea").get_by_label("mine.yaml").check()
        tab.follow(tab.get_by_role("button", name="Start"))
        for name in ("Erebos", "Thersites"):
            phone.tap(card(name))
        seen(phone.verdict, "plays Thersites")
        tab.wait_for_function("() => [...document.querySelectorAll('#table img')].some(art => art.naturalWidth)")
        tab.follow(go(tab, "/new/hearts").get_by_role("button", name="Start"))
        assert "/games/hearts-" in tab.url and tab.locator("[data-do=tap]").count()


def test_back_reload_and_links_work_even_if_the_service_worker_is_stopped(site, phone_with_site, duel):
    with phone_with_site() as context:
        tab = Tab.at(context, site.address)
        page, phone = tab.page, bring_in(tab, duel)
        inner_address = tab.url
        session = context.new_cdp_session(page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        phone.tap(button("Draw", "Ann"))
        seen(phone.verdict, "Ann draws")
        phone.press("Menu")
        tab.follow(tab.get_by_role("link", name="Rulings"))
        tab.get_by_role("searchbox").fill("PT-8")
        page.wait_for_url("**#/rulings?*PT-8*")
        page.reload()
        expect(tab.started().get_by_role("searchbox")).to_have_value("PT-8")
        with tab.expect_navigation():
            page.evaluate("history.back()")
        seen(phone.verdict, "Ann draws")
        assert page.url.endswith("#/games/duel.game") and "Pixel Tactics" in page.title()
        page.evaluate("history.forward()")
        expect(tab.get_by_role("searchbox")).to_have_value("PT-8")

        go(tab, "/new/tsf")
        for seat in (1, 2):
            tab.get_by_label(f"Player {seat}", exact=True).fill("Ann")
        tab.follow(tab.get_by_role("button", name="Start"))
        seen(tab.get_by_role("alert"), "Two players are named")
        page.close()
        seen(Phone(Tab.at(context, inner_address)).verdict, "Ann draws")


# Both taps are sent for the same table, at the same instant on both tabs' clocks.
_DRAW_AT = """async ([version, at]) => {
    await new Promise(resolve => setTimeout(resolve, at - Date.now()));
    const body = new URLSearchParams({do: "play", value: "adjust Ann hand +1", version});
    return (await (await fetch(location.pathname, {method: "post", body})).text()).includes("moved on");
}"""


def test_two_tabs_follow_each_other_and_a_killed_one_loses_nothing(site, phone_with_site, duel, tmp_path):
    with phone_with_site() as context:
        first = Tab.at(context, site.address)
        ann = bring_in(first, duel)
        second = Tab.at(context, first.page.url)
        ann.tap(button("Draw", "Ann"))
        seen(Phone(second).verdict, "Ann draws")
        for _ in range(4):
            version = first.locator("[name=version]").first.input_value()
            at = first.evaluate("Date.now() + 1500")
            for tab in (first, second):
                tab.evaluate(f"given => {{ window.wasLate = ({_DRAW_AT})(given); }}", [version, at])
            assert sorted(tab.evaluate("wasLate") for tab in (first, second)) == [False, True]
            expect(first.locator("[name=version]").first).not_to_have_value(version)
        first.page.close()
        Phone(second).settle()
        Phone(second).tap(button("Draw", "Ann"))
        seen(Phone(second).verdict, "Ann draws")
        address = second.page.url
        with second.page.expect_event("crash"), pytest.raises(Exception, match=r"ERR_ABORTED|crash"):
            second.page.goto("chrome://crash")
        assert moves_of(Tab.at(context, address), tmp_path) == ["Ann draws", *["adjust Ann hand +1"] * 4, "Ann draws"]


def test_a_full_store_is_said_and_the_move_is_not_made(site, phone_with_site, duel, tmp_path):
    with phone_with_site() as context:
        bring_in(Tab.at(context, site.address), duel)
    with phone_with_site() as context:
        session = context.new_cdp_session(context.pages[0])
        origin = {"origin": f"http://127.0.0.1:{site.port}"}
        session.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
        tab = Tab.at(context, f"{site.address}#/games/duel.game")
        phone, fault = Phone(tab), tab.outer.locator("#fault")
        phone.tap(button("Draw", "Ann"))
        seen(fault, "storage is full")
        fault.get_by_role("button").tap()
        assert "Ann draws" not in phone.verdict.inner_text() and moves_of(tab, tmp_path) == []
        go(tab, "/new/tsf").get_by_role("button", name="Start").tap()
        seen(fault, "was not recorded")
        fault.get_by_role("button").tap()
        session.send("Storage.overrideQuotaForOrigin", origin)
        expect(go(tab, "/records").locator("section")).to_have_count(1)
        go(tab, "/games/duel.game")
        phone.tap(button("Draw", "Ann"))
        assert moves_of(tab, tmp_path) == ["Ann draws"]


def test_a_record_is_shared_refused_and_deleted(site, phone_with_site, duel, tmp_path):
    with phone_with_site() as context:
        tab = Tab.at(context, site.address)
        (tmp_path / "notes.txt").write_text("Buy more dice")
        bring_in(tab, tmp_path / "notes.txt")
        seen(tab.get_by_role("alert"), "was not imported")
        bring_in(tab, duel)
        seen(go(tab, "/records").locator("[data-storage]"), "may clear saved games")
        # Chromium on Linux has no share sheet.
        tab.outer.evaluate("() => { navigator.share = async ({files}) => { window.shared = files[0]; }; }")
        tab.get_by_role("link", name="Share").tap()
        tab.outer.wait_for_function("() => window.shared")
        assert tab.outer.evaluate("shared.text()") == duel.read_text("utf-8")
        tab.follow(tab.get_by_role("link", name="Delete"))
        tab.follow(tab.get_by_role("button", name="Delete it"))
        tab.page.reload()
        seen(tab.started().locator("main"), "There are no games yet")


@contextmanager
def online(site, phone_with_site, folder, **settings):
    with file_server(folder, site.port) as server, phone_with_site(offline=False, **settings) as context:
        yield server, context


def test_a_new_version_keeps_the_games_and_never_mixes_with_the_old(site, phone_with_site, duel, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "www" / SUB_PATH)
    build(folder)
    (bundle,) = folder.glob("*/python.bin")
    whole = bundle.read_bytes()
    bundle.write_bytes(whole[:-1])
    with online(site, phone_with_site, tmp_path / "www") as (server, context):
        old = Tab.at(context, site.address)
        bring_in(old, duel).tap(button("Draw", "Ann"))
        old.page.reload()
        assert any(path.endswith("python.bin") for path in server.asked)
        assert bundle.parent.name not in old.started().url, "a damaged upload was taken up"
        bundle.write_bytes(whole)
        go(old, "/").page.evaluate("dispatchEvent(new Event('online'))")
        seen(old.outer.locator("#update"), "A new version is ready")
        assert not [path for path in server.asked if "pyodide" in path], "the runtime was downloaded again"

        new = Tab.at(context, site.address)
        assert bundle.parent.name in new.url and not new.get_by_role("link", name="Hearts").count()
        seen(go(old, "/new/hearts").get_by_role("heading", level=1), "Hearts")
        Phone(go(old, "/games/duel.game")).tap(button("Draw", "Ann"))
        assert moves_of(go(new, "/games/duel.game"), tmp_path) == ["Ann draws", "Ann draws"]
        old.page.close()
        new.page.reload()
        new.started()
        while len(new.outer.evaluate("caches.keys()")) > 2:
            new.page.wait_for_timeout(100)


def test_in_another_sites_frame_it_keeps_its_own_games_across_uploads(site, phone_with_site, duel, tmp_path):
    """As on itch.io: a page of one host frames the site on another, and each upload has a new path."""
    build(tmp_path / "www" / "1", "--id", "ann.game")
    shutil.copytree(tmp_path / "www" / "1", tmp_path / "www" / "2")
    for upload in "12":
        frame = f'<iframe src="http://127.0.0.1:{site.port}/{upload}/index.html?v=1" style="{_WHOLE}"></iframe>'
        (tmp_path / "www" / f"{upload}.html").write_text(f'<meta name="viewport" content="width=device-width">{frame}')
    # Playwright turns off the partitioned storage that Chromium gives to a frame. This turns it on again.
    with online(site, phone_with_site, tmp_path / "www", args=["--disable-features="]) as (_, context):

        def framed(upload):
            page = context.new_page()
            page.goto(f"http://localhost:{site.port}/{upload}.html")
            return Tab(page, page.main_frame.child_frames[0]).started()

        tab = framed(1)
        bring_in(tab, duel).tap(button("Draw", "Ann"))
        tab.page.close()
        assert moves_of(go(framed(2), "/games/duel.game"), tmp_path) == ["Ann draws"]


_WHOLE = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0"


def test_another_site_on_the_same_host_shares_nothing(site, phone_with_site, duel, tmp_path):
    """It lies inside the first one's path, which is the hardest case."""
    shutil.copytree(site.folder, tmp_path / "www" / SUB_PATH / "other")
    with online(site, phone_with_site, tmp_path / "www") as (_, context):
        other = Tab.at(context, site.address.replace("index.html", "other/index.html"))
        bring_in(other, duel)
    with phone_with_site() as context:
        seen(Tab.at(context, f"{site.address}#/records").locator("main"), "There are no games yet")
        seen(Tab.at(context, site.address.replace("index.html", "other/#/records")).locator("main"), "duel.game")
