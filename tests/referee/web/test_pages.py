import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

import referee
from referee.games import find_game, game_names, load_cards
from referee.toolkit.defaults.taps import WordTaps
from referee.toolkit.game import StandardGame
from referee.web.past.history import BOTTOM, TOP
from tests.support.commands import referee_command
from tests.support.scripts import FIXTURES


def moves(record):
    return [verdict.move for verdict in record.table().history]


def test_the_page_and_the_command_continue_each_others_game(guest, folder):
    form = {"player": ["Ann", "", "", "Cy"], "option-battles": "3", "ticket": "1"}
    assert "Battle 1 of 3" in guest.post("new/panomachea", data=form).text
    guest.post("new/panomachea", data=form)
    (path,) = folder.glob("*.game")
    referee_command("move", path, "world Erebos")
    assert "Which Fighter does Ann play?" in guest.get(f"games/{path.name}").text
    guest.act(path.name, "tap", "card:Zeus:")
    referee_command("move", path, "Player 2 plays Hera")
    assert moves(referee.Record(path)) == ["world Erebos", "Ann plays Zeus", "Player 2 plays Hera"]
    download = guest.get(f"games/{path.name}/record")
    assert download.content == path.read_bytes() and "attachment" in download.headers["content-disposition"]


def test_a_refused_form_says_why_and_keeps_what_was_typed(guest, folder):
    page = guest.post("new/tsf", data={"player": ["Ann", "Bob"], "list-1": "4 Pikeman"})
    assert page.status_code == 422 and "TSF-2" in page.text and "4 Pikeman</textarea>" in page.text
    assert "Two players are named" in guest.post("new/tsf", data={"player": ["Ann", "ann"]}).text
    assert not list(folder.glob("*.game"))


def test_a_refused_form_shows_every_fault_at_once(guest):
    form = {"player": ["Ann", "ann"], "list-0": "4 Pikeman\n2 Pikemen of Doom", "list-1": "# only a remark"}
    page = guest.post("new/tsf", data=form)
    for fault in ("Two players are named", "Pikemen of Doom", "TSF-1", "TSF-2", "ann's deck"):
        assert fault in guest.words(page).partition("Players, in turn order")[0]
    assert all(f"{form[key]}</textarea>" in page.text for key in ("list-0", "list-1"))


def test_asking_about_positions_adds_no_game_to_the_list_until_one_is_played_on(guest, folder):
    for ticket, facts in enumerate([[], [], ["g1.1=Zeus"]]):
        guest.post("position/panomachea", data={"player": ["Ann", "Bob"], "fact": facts, "ticket": ticket})
    first, _ = folder.glob("*.game")
    assert "Ann and Bob" not in guest.get("").text and guest.get("?all").text.count("Ann and Bob") == 2
    referee.Record(first).play("adjust Sphinx to Ann bank")
    assert guest.get("").text.count("Ann and Bob") == 1


def test_the_hosts_own_cards_are_offered_first(guest_of, folder):
    own = load_cards(FIXTURES / "scenarios" / "cards" / "pixel-tactics.yaml")
    guest = guest_of(folder, own_sets=[own])
    assert "pixel-tactics.yaml" in guest.get("new/pixel-tactics").text
    assert "Captain" in guest.post("new/pixel-tactics", data={"player": ["A", "B"], "cards": "0"}).text
    assert "Valkyrie" in guest.post("new/pixel-tactics", data={"player": ["A", "B"], "cards": "1"}).text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_written_by_hand_is_listed_under_any_usual_name(guest, folder, encoding):
    (folder / "Friday night.txt").write_text(
        "Game: Panomachea\r\nplayers: [Zoë, Bob]\r\n---\r\nworld Erebos\r\n", encoding
    )
    (folder / "cards.yaml").write_text("game: tsf\ncards: []\n")
    home = guest.words(guest.get(""))
    assert "Zoë and Bob · 1 move" in home and "cards.yaml" not in home
    assert "Which Fighter does Zoë play?" in guest.get("games/Friday night.txt").text


def test_a_damaged_record_says_where_and_takes_no_move(guest, folder, record):
    (folder / "b.game").write_text("players: [")
    assert "cannot be read" in guest.get("").text and guest.get("games/b.game").status_code == 422
    with (folder / "a.game").open("a") as file:
        file.write("Bob plays Zeus\n")
    before = (folder / "a.game").read_bytes()
    assert "The game waits at move 2" in guest.get("games/a.game").text
    assert "Not played" in guest.act("a.game", "tap", "card:Hera:").text
    assert (folder / "a.game").read_bytes() == before


def test_the_same_tap_from_many_phones_is_played_once(guest, tactics):
    version = guest.version("t.game")
    with ThreadPoolExecutor(6) as pool:
        pages = list(pool.map(lambda _: guest.act("t.game", "tap", "button:Draw:Ann", version=version), range(6)))
    assert sum("has moved on" in page.text for page in pages) == 5
    assert all("Ann draws" in page.text for page in pages)
    assert moves(tactics).count("Ann draws") == 1


def test_a_move_with_no_version_is_stale(guest, tactics):
    assert "has moved on" in guest.post("games/t.game", data={"do": "play", "value": "Ann draws"}).text


def test_asking_records_nothing(guest, record):
    assert "Legal, not recorded: Ann plays Zeus" in guest.act("a.game", "tap", "card:Zeus:", asking="1").text
    assert moves(record) == ["world Erebos"]


def suggestions(guest, name, text):
    page = guest.get(f"games/{name}/words", params={"text": text})
    return {unescape(word): unescape(full) for full, word in re.findall(r'data-say="([^"]*)">([^<]*)', page.text)}


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("panomachea", ["adjust", "Sphinx", "to", "Ann", "bank"]),
        ("panomachea", ["Bob", "concedes"]),
        ("pixel-tactics", ["adjust", "Ann", "hand", "-1"]),
        ("from-nothing", ["adjust", "Bob", "gold", "+3"]),
        ("tsf", ["adjust", "Bob", "resources", "+2"]),
    ],
)
def test_a_move_is_put_together_from_suggested_words(guest, folder, game, words):
    record, text = referee.Record.create(folder / "a.game", game, ["Ann", "Bob"]), ""
    for word in words:
        text = suggestions(guest, "a.game", text)[word]
    guest.act("a.game", "play", text)
    assert moves(record) == [" ".join(words)]


def test_words_go_on_after_override(guest, record):
    assert suggestions(guest, "a.game", "override Bob plays Ze")["Zeus"] == "override Bob plays Zeus "


def test_a_face_down_name_is_on_no_page(guest, folder):
    record = referee.Record.create(folder / "a.game", "from-nothing", ["Ann", "Bob"])
    record.play("Ann enlists Militia")
    record.play("Ann discards ?")
    for path in ("", "games/a.game", "games/a.game/history?at=1"):
        assert "Militia" not in guest.get(path).text


def test_changes_answers_when_the_game_is_ahead_of_the_page(guest, record):
    (mark,) = guest.field(guest.get("games/a.game"), "mark")
    record.play("Ann plays Zeus")
    newer = guest.get("games/a.game/changes", params={"mark": mark}).text
    assert newer != mark and guest.field(guest.get("games/a.game"), "mark") == [newer]


def test_history_shows_each_step_and_charts_the_scores(guest, record):
    record.play("Ann plays Zeus")
    record.play("Bob plays Boar")
    assert "Bob to act" not in guest.words(guest.get("games/a.game/history?at=0"))
    assert "2. Ann plays Zeus" in guest.words(guest.get("games/a.game/history?at=2"))
    page = guest.get("games/a.game/history?at=99")
    assert "Ann wins Round 1" in page.text
    ann, bob = re.findall(r'class="line" d="[^"]*V([\d.]+)"', page.text)
    assert float(bob) == BOTTOM and float(ann) == pytest.approx(BOTTOM - (BOTTOM - TOP) * 5 / 6, abs=0.1)


def test_the_clock_is_shared_outlasts_a_restart_and_leaves_the_record_alone(guest, guest_of, folder, tactics):
    before = (folder / "t.game").read_bytes()
    assert "<time" not in guest.get("games/t.game").text
    guest.act("t.game", "clock", "2")
    assert 'data-limit="120" data-running' in guest_of(folder).get("games/t.game").text
    assert "data-running" not in guest.act("t.game", "clock", "pause").text
    assert "<time" not in guest.act("t.game", "clock", "off").text
    assert (folder / "t.game").read_bytes() == before
    (folder / ".t.game.clock").write_text("[1]")
    assert "<time" not in guest_of(folder).get("games/t.game").text


@pytest.mark.parametrize("game", game_names())
def test_every_fact_of_a_position_can_be_stated(guest, folder, game):
    def edit(facts, **fields):
        page = guest.get(f"position/{game}", params={"player": ["Ann", "Bob"], "fact": facts, **fields})
        assert page.status_code == 200
        return page

    def values(page, action):
        return [unescape(value) for value in re.findall(f'data-do="{action}" value="([^"]+)"', page.text)]

    opened = values(edit([]), "open")
    keys, facts = [key for key in opened if key.startswith("p")][:1], []
    keys += [key for key in opened if key.startswith("g")]
    for key in keys:
        options = values(edit(facts, do="open", value=key), "set")
        pages = (edit(facts, open=key, do="set", value=value) for value in options[1:] + options[:1])
        page = next((page for page in pages if 'role="alert"' not in page.text), None)
        if page is None:
            assert "has none on" in guest.words(edit(facts, open=key, do="set", value=options[-1])), key
            continue
        facts = guest.field(page, "fact")
        assert any(fact.startswith(f"{key}=") for fact in facts)
        if key == "p0.0":
            keys += [more for more in values(page, "open") if more.startswith("p0.") and more not in keys]
    assert "Only asking" in guest.post(f"position/{game}", data={"player": ["Ann", "Bob"], "fact": facts}).text
    referee_command("replay", *folder.glob("*.game"))


def test_a_game_with_no_taps_of_its_own_is_playable(guest, record, monkeypatch):
    monkeypatch.setattr(StandardGame, "taps", lambda game, rules: WordTaps(rules))
    picks = guest.field(guest.act("a.game", "tap", "button:Plays:Ann"), "pick")
    page = guest.act("a.game", "tap", "card:Zeus:", pick=picks)
    guest.act("a.game", "play", re.search('value="([^"]*)" data-finisher', page.text)[1])
    assert moves(record) == ["world Erebos", "Ann plays Zeus"]
    assert "Ask a move" in guest.get("position/panomachea?player=A&player=B").text


def test_an_impossible_position_says_why_and_stays_as_it_was(guest):
    fields = {"player": ["Ann", "Bob"], "fact": "g1.1=Zeus", "open": "g2.1", "do": "set", "value": "Zeus"}
    page = guest.get("position/panomachea", params=fields)
    assert "Zeus is here 2 times" in page.text and guest.field(page, "fact") == ["g1.1=Zeus"]


def test_rulings_are_searched_by_word_id_and_game(guest):
    assert "PA-10 Zephyr" in guest.words(guest.get("rulings?q=zephyr"))
    assert guest.get("rulings?q=pa10").text.count("<article") == 1
    assert "PA-10" not in guest.get("rulings?game=tsf").text


def test_the_round_calculator(guest):
    sides = {"world": "Erebos", "fighter-0": "Hephaestus", "fighter-1": "Achilles"}
    assert "Hephaestus 13 + 3 Erebos = 16" in guest.words(guest.get("round", params=sides))
    assert "Achilles wins" in guest.get("round", params={**sides, "ambrosia-1": 1, "power-1": 2}).text
    assert "Achilles wins" in guest.get("round", params={**sides, "power-0": -5}).text
    assert "Not legal PA-15" in guest.words(guest.get("round", params={**sides, "beast-0": "Boar"}))


def test_the_score_counter(guest):
    words = guest.words(guest.get("score", params={"hero-0": 3, "tyche-0": 2, "basileus-3": 1}))
    assert "Player 4 wins" in words and "Player 1: 2 =" in words


def test_the_deck_checker(guest):
    ready = (find_game("tsf").data_folder / "decks" / "bastion.txt").read_text("utf-8")
    assert "is legal" in guest.post("deck/tsf", data={"list": ready}).text
    words = guest.words(guest.post("deck/tsf", data={"list": "4x Pikeman"}))
    assert "TSF-1" in words and "TSF-2" in words
    assert guest.get("deck/panomachea").status_code == 404


@pytest.mark.parametrize(
    "junk", ["", "-1", "9" * 5000, "²", "\0", '"', "a\nb", "0.0.0", "p0.0=[", "g0.0=\ud7ff"], ids=range(10)
)
def test_no_field_causes_a_server_error(guest, record, junk):
    keys = "at q game from cards world fighter-0 power-0 hero-0 text fact open value cell pick option-battles list"
    for key in keys.split():
        fields = {"player": ["Ann", "Bob"], "do": "set", "open": "g0.0", "fighter-0": "Zeus", key: junk}
        for path in (
            "games/a.game/history",
            "games/a.game/words",
            "rulings",
            "round",
            "score",
            "invite",
            "position/panomachea",
        ):
            assert guest.get(path, params=fields).status_code < 500
    for action in ("tap", "play", "ask", "clock", junk):
        assert guest.act("a.game", action, junk, cell=junk, pick=junk).status_code == 200
    assert guest.post("new/panomachea", data={"player": [junk, "Bob"], "option-battles": junk}).status_code < 500
    assert moves(record) == ["world Erebos"]
