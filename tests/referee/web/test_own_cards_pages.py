import pytest

import referee
from referee.api import prepare
from referee.core.steps import first_step
from referee.games import game_names, load_cards
from referee.web.picking import Offer


def start(guest, game, cards, **fields):
    page = guest.post(f"new/{game}", data={"player": ["Ann", "Bob"], "cards": cards, **fields})
    assert page.status_code == 200, guest.words(page)
    return page.url.path.rpartition("/")[2]


def moves_in(path):
    return path.read_text().split("---\n")[1].splitlines()


@pytest.mark.parametrize("game", game_names())
def test_starting_asks_whose_cards_are_on_the_table(guest, folder, game):
    form = guest.get(f"new/{game}")
    assert "Whose cards are on the table?" in form.text
    assert guest.field(form, "cards") == ["0", "retail"]
    defaults = {"deck-0": "bastion"} if "deck-0" in form.text else {"option-deck": "printed"}
    name = start(guest, game, "retail", **defaults)
    assert ("deck: retail" if game == "panomachea" else "partial: true") in (folder / name).read_text()
    assert "Which card is it?" in guest.act(name, "new-card").text
    assert guest.get(f"games/{name}/cards").status_code == 200


def test_a_move_asks_for_its_values_and_is_then_made(guest, folder):
    name = start(guest, "from-nothing", "retail")
    move = "Ann works Crew, <Lads>"
    assert "Describe Crew" in guest.get(f"games/{name}/words", params={"text": move}).text
    form = guest.act(name, "play", move)
    assert guest.field(form, "card") == ["Crew"]
    assert 'name="field-workers"' in form.text
    form = guest.act(name, "define", move, card="Crew", **{"field-type": "worker", "field-workers": "2"})
    assert guest.field(form, "card") == ["<Lads>"]
    assert "<Lads>" not in form.text
    values = {"card": "<Lads>", "field-type": "worker", "field-workers": "1"}
    assert "moved on" in guest.act(name, "define", move, version="old", **values).text
    assert "Ann has 3 workers" in guest.act(name, "define", move, **values).text
    assert len(moves_in(folder / name)) == 3


def test_a_new_card_is_asked_for_by_type_and_then_offered(guest, folder):
    name = start(guest, "from-nothing", "retail")
    form = guest.act(name, "define", card="Crew", is_new="1", **{"field-type": "worker"})
    assert "What does Crew say?" in form.text
    assert not moves_in(folder / name)
    page = guest.act(name, "define", card="Crew", **{"field-type": "worker", "field-workers": "2"})
    assert moves_in(folder / name) == ["define Crew: type worker, workers 2"]
    assert 'value="card:Crew:' in page.text


def test_a_card_is_corrected_saved_and_used_in_the_next_game(guest, folder, tmp_path):
    name = start(guest, "panomachea", "retail")
    assert "Our guess" in guest.get(f"games/{name}/cards", params={"card": "Daphne"}).text
    values = {"card": "Daphne", "field-class": "beast", "field-power": "8", "field-abilities": "last_stnd: 2"}
    assert guest.post(f"games/{name}/cards", data=values).status_code == 422
    guest.post(f"games/{name}/cards", data={**values, "field-abilities": "last_stand: 2"})
    assert moves_in(folder / name) == ["define Daphne: class beast, abilities [{last_stand: 2}]"]
    (tmp_path / "box.yaml").write_bytes(guest.get(f"games/{name}/cards.yaml").content)
    assert load_cards(tmp_path / "box.yaml").find("Daphne").fields["class"] == "beast"
    assert guest.field(guest.get("new/panomachea"), "cards")[-1] == f"game:{name}"
    second = referee.Record(folder / start(guest, "panomachea", f"game:{name}"))
    for move in ("erebos", "Ann plays Daphne", "Bob plays Perseus"):
        second.play(move)
    assert max(score.low for score in second.table().scores.values()) == 3
    assert guest.post("new/tsf", data={"cards": f"game:{name}"}).status_code == 422


@pytest.mark.parametrize("game", game_names())
def test_anything_can_be_tapped_before_a_card_is_known(game):
    step = first_step(*prepare(game, ["Ann", "Bob"], "none", None, None, None))
    offer = Offer(step, step.game.taps(step.rules))
    for tap in [*offer.cells, *offer.fork(()).onward]:
        result = offer.tap((), tap)
        assert result.move or result.refusal or offer.menu(result.picks).prompt
