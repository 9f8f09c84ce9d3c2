"""Tables of From Nothing to Pixels, set up in a line."""

from functools import partial

from referee.games import load_cards
from tests.support import scripts

play = partial(scripts.play, "from-nothing")
ROUND = "Ann discards ?; Bob discards ?"


def seat(city=None, army=(), gold=0, normal=6, worker=3, **more):
    return {"gold": gold, "hand": {"normal": normal, "worker": worker}, "city": city or {}, "army": list(army), **more}


def at(script, ann=None, bob=None, cy=None, cards=None, **table):
    """Play from the start of Ann's turn."""
    seats = {"Ann": ann or seat(), "Bob": bob or seat(), **({"Cy": cy} if cy else {})}
    position = {"turn": "Ann", "phase": "workers", "decks": {"normal": 20, "worker": 20}, "players": seats, **table}
    return play(script, tuple(seats), cards, position=position)


def armed(*army, **more):
    return seat({"a1": "Military HQ"}, army, **more)


def with_cards(tmp_path, *lines):
    path = tmp_path / "cards.yaml"
    base = (scripts.FIXTURES / "scenarios" / "cards" / "from-nothing.yaml").read_text("utf-8")
    path.write_text(base + "".join(f"  - {line}\n" for line in lines), "utf-8")
    return load_cards(path)
