import json

import pytest
import yaml

from referee.cards.problems import InputError
from referee.games import all_rulings, find_game, game_names
from referee.questions import MAX_QUESTION_CHARACTERS, ask
from referee.questions.guide import NO_RULING
from referee.questions.phrasebook import read_phrasebook
from referee.questions.wording import Speller, Wording, words_of
from tests.support.commands import referee_command as run
from tests.support.scripts import ROOT


def ids(game, question, cards=None):
    return [ruling.id for ruling in ask(game and find_game(game), question, cards).rulings]


def test_questions_that_it_was_not_taught_get_their_ruling():
    first = top_three = asked = 0
    for game, questions in yaml.safe_load((ROOT / "benchmarks" / "questions.yaml").read_text("utf-8")).items():
        taught = [words_of(each) for some in read_phrasebook(find_game(game)).asked.values() for each in some]
        for question, label in questions.items():
            assert words_of(question) not in taught
            right, found = {label} if isinstance(label, str) else set(label), ids(game, question)
            asked += 1
            first += bool(right.intersection(found[:1]))
            top_three += bool(right.intersection(found[:3]))
    assert first / asked >= 0.8 and top_three / asked >= 0.92


@pytest.mark.parametrize("game", game_names())
def test_every_ruling_has_phrasings_and_is_found_by_its_title(game):
    book, rulings = read_phrasebook(find_game(game)), ask(find_game(game), "").rulings
    assert set(book.asked) == {NO_RULING, *(ruling.id for ruling in rulings)} >= set(book.card_words)
    for ruling in rulings:
        answer = ask(find_game(game), ruling.title)
        assert ruling in answer.rulings[: answer.likely]


@pytest.mark.parametrize(
    ("game", "question", "first"),
    [
        (None, "tie", "PA-22"),
        (None, "beasts", "PA-15"),
        (None, "pa 10", "PA-10"),
        (None, "what does tsf-17 mean?", "TSF-17"),
        (None, "how do I win in Pixel Tactics", "PT-15"),
        (None, "how do I win in TSF", "TSF-21"),
        ("pixel-tactics", "can R1 shoot past an interceptor", "PT-9"),
        ("pixel-tactics", "how do I claer a corspe", "PT-14"),
        ("pixel-tactics", "ceasef", "PT-3"),
        ("panomachea", "WHAT’S ZÉPHYR?!", "PA-10"),
    ],
)
def test_the_first_ruling(game, question, first):
    assert ids(game, question)[0] == first


def test_a_word_still_finds_every_ruling_that_holds_it():
    for word in ("option", "ours", "vanguard"):
        assert {ruling.id for ruling in all_rulings() if word in ruling.text.casefold()} <= set(ids(None, word))
    assert "TSF-20" not in ids(None, "tie")
    assert "R-1" in ids(None, "?")


@pytest.mark.parametrize("question", ["pizza or burgers", "who designed this game", "TSF-99", "PA-10", "?!", "日本語"])
def test_nothing_fits(question):
    assert ids("tsf", question) == []


def test_a_question_has_a_limit():
    assert ids("tsf", "attack " * (MAX_QUESTION_CHARACTERS // 7))
    with pytest.raises(InputError, match="500 characters"):
        ask(None, "a" * (MAX_QUESTION_CHARACTERS + 1))


@pytest.mark.parametrize(
    ("question", "card", "line", "first"),
    [
        ("Odysseus", "Odysseus", "If Poseidon wins, this goes to your own Bank.", "PA-24"),
        ("what does wild hnut do", "Wild Hunt", "Effect · Slow · cost 1", "TSF-23"),
        ("fire station", "Fire Station", "Building", "FN-10"),
        ("trapper", "Trapper", "Vanguard: Intercept.", "PT-9"),
        ("knight", "Knight", "the retail card may differ", "PT-9"),
    ],
)
def test_a_name_gives_the_card_and_its_rulings(question, card, line, first):
    answer = ask(None, question)
    assert (answer.card.name, answer.is_about_the_card, answer.rulings[0].id) == (card, True, first)
    assert line in "\n".join([*answer.card.lines, answer.card.caveat])


def test_a_card_that_was_defined_at_the_table_shows_only_what_is_known(tmp_path):
    run("new", "pixel-tactics", "--players", "Ann,Bob", "--cards", "none", "-o", tmp_path / "a.game")
    output = run("play", tmp_path / "a.game", stdin="define Healer: attack 1, health 4\nrule healer\n").stdout
    output = " ".join(output.split())
    assert "Healer attack 1 · health 4" in output and "leader attack ?" in output


def test_slang_is_read_as_the_rulings_word_even_when_it_is_split():
    wording = Wording(["a", "the"], {"throw away": "discard"})
    assert wording.terms(words_of("throwing a card away"))["discard"] == 1
    assert "discard" not in wording.terms(words_of("throw the away card"))


def test_a_short_word_is_not_mended_into_another():
    speller = Speller(["cost deck attack"])
    assert [speller.mended(word) for word in ("cast", "dekc", "atack", "attic")] == ["cast", "deck", "attack", "attic"]


def test_the_command(tmp_path):
    reply = json.loads(run("rule", "--game", "pixel-tactics", "may the boss change places", "--json").stdout)
    assert (reply["rulings"][0]["id"], reply["card"], reply["sure"], reply["error"]) == ("PT-12", None, True, None)
    assert "No ruling matches" in run("rule", "--game", "tsf", "pizza", status=2).stderr
    assert "is not a game" in run("rule", "--game", "chess", "tie", status=2).stderr
    (tmp_path / "mine.yaml").write_text("cards: [{name: Newt, type: fighter, suit: sea, class: beast, power: 2}]")
    assert "--game" in run("rule", "--cards", tmp_path / "mine.yaml", "newt", status=2).stderr
    output = run("rule", "--game", "panomachea", "--cards", tmp_path / "mine.yaml", "newt").stdout
    assert output.startswith("Newt\n") and "PA-15 Beast Bank" in output


def test_the_manual_shows_a_real_answer():
    example = (ROOT / "docs" / "questions.md").read_text("utf-8").split("```console\n$ referee rule ")[1]
    command, output = example.split("```")[0].split("\n", 1)
    flags, question, _ = command.split('"')
    assert run("rule", *flags.split(), question).stdout.split() == output.split()
