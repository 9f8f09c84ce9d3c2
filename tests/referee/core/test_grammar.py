import pytest

import referee
from referee.games import load_cards

AWKWARD = [
    "No",
    "1984",
    "Ysolde, the Grey",
    "Fox with Ambrosia",
    'The "Rock"',
    "Éclair",
    "King’s Man",
    "A # B",
    "+2",
    "undo",
]


def game(players=("Ann", "Bob"), cards=None):
    table = referee.new_game("panomachea", players, cards=cards)
    table.play("world Gaia")
    return table


@pytest.fixture(scope="module")
def awkward_cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "cards.yaml"
    extra = "".join(f"  - {{name: '{name}', type: fighter, suit: sea, class: beast, power: 3}}\n" for name in AWKWARD)
    path.write_text(load_cards("panomachea").path.read_text() + extra, encoding="utf-8")
    return load_cards(path)


@pytest.mark.parametrize(
    ("typed", "full"),
    [
        ("hera", "Ann plays Hera"),
        ("herac", "Ann plays Heracles"),
        ("k15", "Ann plays Zeus"),
        ("  ANN   PLAYS  cretan   bull ", "Ann plays Cretan Bull"),
        ("cret", "Ann plays Cretan Bull"),
        ("zeu a a", "Ann plays Zeus with Ambrosia, Ambrosia"),
        ("? + Ambrosia and Deception", "Ann plays ? with Ambrosia, Deception"),
        ("Poseidon + 2 Ambrosia", "Ann plays Poseidon with Ambrosia, Ambrosia"),
        ("Ann plays Poseidon with two Ambrosia", "Ann plays Poseidon with Ambrosia, Ambrosia"),
        ("pos a x2", "Ann plays Poseidon with Ambrosia, Ambrosia"),
        ("pos +2 a", "Ann plays Poseidon with +2, Ambrosia"),
        ("zeus+ambrosia", "Ann plays Zeus with Ambrosia"),
        ("hera-2", "Ann plays Hera with -2"),
        ("adjust Ann points=3", "adjust Ann points =3"),
        ("Ann plays Zeus.", "Ann plays Zeus"),
        ("hera +2", "Ann plays Hera with +2"),
        ("Ann plays Hera with − 2", "Ann plays Hera with -2"),
        ("? d", "Ann plays ? with Deception"),
        ('"Ann" plays “Zeus”  # at last', "Ann plays Zeus"),
        ("Ann plays Zephyr", "Ann uses Zephyr"),
        ("worlds", "Ann uses Worlds Away"),
        ("Override bob zeus", "override Bob plays Zeus"),
    ],
)
def test_a_typed_line_gets_its_full_form(typed, full):
    assert game().ask(typed).move == full


def test_a_bare_name_reveals_when_the_game_waits_for_that():
    table = game()
    assert [table.play(line).move for line in ("? d", "fox", "heph")][-1] == "Ann reveals Hephaestus"


@pytest.mark.parametrize(
    ("typed", "error", "words"),
    [
        ("her", referee.Ambiguous, "Heracles, Hermes or Hera"),
        ("ze", referee.Ambiguous, "Zephyr"),
        ("Ann plays Zues", referee.Unreadable, 'Did you mean "Zeus"'),
        ("Ann plays", referee.Unreadable, "Add a Fighter"),
        ("Ann plays Zeus twice", referee.Unreadable, '"twice"'),
        ("world", referee.Unreadable, "Add a World (Gaia, Erebos, Oceanus or Ouranos)"),
        ("Ann world", referee.Unreadable, "expected a move (plays, reveals"),
        ("Cy plays Fox", referee.Unreadable, '"Cy" is not a player. The players are Ann and Bob.'),
        ("conc", referee.Unreadable, "concedes"),
        ("zeus\nfox", referee.Unreadable, "one line"),
        ("x" * 3000, referee.Unreadable, "2,000 characters"),
        ("zeus " + "a " * 900, referee.Unreadable, ""),
        ("override", referee.Unreadable, "no move"),
    ],
)
def test_unreadable_and_ambiguous_are_told_apart(typed, error, words):
    with pytest.raises(error) as raised:
        game().play(typed)
    assert words in raised.value.message


def test_the_name_is_needed_where_several_may_act():
    table = game()
    table.play("chaos")
    with pytest.raises(referee.Ambiguous, match="Ann or Bob"):
        table.play("zeus")
    table.play("bob zeus")
    assert table.play("fox").move == "Ann plays Fox"


@pytest.mark.parametrize("player", ["Mary Jo", "Zeus", "undo", "override", "world", "#1", "cards", "Bob plays", "---"])
def test_every_listed_move_reads_back_as_itself(awkward_cards, player):
    table = game((player, "Bob"), awkward_cards)
    moves = table.legal_moves()
    assert len(set(moves)) == len(moves)
    for move in moves:
        said = table.ask(move).move
        # A verdict hides the Fighter under a Deception.
        assert " plays ? with " in said if "Deception" in move else said == move


def test_a_name_is_quoted_only_where_it_would_be_ambiguous(awkward_cards):
    table = game(cards=awkward_cards)
    assert table.ask("ysolde, the grey").move == "Ann plays Ysolde, the Grey"
    assert table.ask("eclair").move == "Ann plays Éclair"
    assert table.ask("king's man").move == "Ann plays King’s Man"
    assert table.ask('"fox with ambrosia"').move == '"Ann" plays "Fox with Ambrosia"'
    with pytest.raises(referee.Ambiguous):
        table.ask("Ann plays Fox with Ambrosia")
