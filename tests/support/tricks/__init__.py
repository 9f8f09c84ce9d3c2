"""A small trick-taking game that uses nothing but the toolkit's defaults."""

from pathlib import Path

from referee.toolkit.game import StandardGame


class Tricks(StandardGame):
    name = title = credit = "tricks"
    player_counts = range(2, 4)
    score_unit = "tricks"
    data_folder = Path(__file__).parent


GAME = Tricks()
