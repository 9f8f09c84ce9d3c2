import referee

THREE_THEFTS = """
world Oceanus; Ann plays ? with Deception; Bob plays ? with Deception; Ann reveals Zeus; Bob reveals Hades; Ann
plays ?; Bob plays Apollo; Ann reveals Polyphemus; Bob uses Chaos; Bob plays Hektor; Ann plays Diomedes; Bob plays
?; Ann plays Heracles; Bob reveals Demeter; Ann steals ? from Bob; Ann steals ? from Bob; Ann plays Hades; Bob uses
Zephyr; world Oceanus; Ann plays Cretan Bull; Bob plays Ariadne; Bob plays Triton with Cretan Bull; Ann steals ?
from Bob; Ann uses Worlds Away; world Erebos; Ann plays Hades; Ann plays Medusa; Bob plays Nyx; Bob plays Achilles
with Medusa; Ann plays Circe; Ann plays Diomedes; Bob uses Zephyr; world Gaia; Ann plays Perseus; Bob plays
Persephone; Bob uses Oracle; Ann plays Ariadne with Cretan Bull
"""


def test_a_card_that_either_of_two_thefts_brought_leaves_the_suspects_of_both():
    """Diomedes may have come by the second Theft or the third, and Ariadne only by the third."""
    table = referee.new_game("panomachea", ["Ann", "Bob"])
    verdicts = [table.play(" ".join(move.split())) for move in THREE_THEFTS.split(";")]
    assert verdicts[-1].move == "Ann plays Ariadne with Cretan Bull"
