import referee


def test_a_question_gets_its_ruling_first(guest):
    page = guest.get("rulings", params={"game": "tsf", "q": "does my guy get to hit them back"}).text
    assert page.split("<article")[1].count("TSF-17") == 1


def test_the_page_says_when_nothing_fits_and_keeps_a_question_as_text(guest):
    page = guest.get("rulings", params={"game": "tsf", "q": '"><marquee>pizza'}).text
    assert "No ruling matches" in page and "<article" not in page and "<marquee>" not in page


def test_a_card_is_looked_up_in_the_game_that_the_player_came_from(guest, folder):
    referee.Record.create(folder / "a.game", "pixel-tactics", ["Ann", "Bob"]).play("define Knight: attack 9")
    fields = {"game": "pixel-tactics", "q": "knight"}
    assert "attack 3 · health 7" in guest.get("rulings", params=fields).text
    assert "attack 9 · health 7" in guest.get("rulings", params=fields | {"from": "a.game"}).text
    (folder / "a.game").write_text("damaged")
    assert "attack 3 · health 7" in guest.get("rulings", params=fields | {"from": "a.game"}).text
