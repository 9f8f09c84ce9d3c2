from tests.support.from_nothing import ROUND, armed, at, seat, with_cards


def test_r_1_a_pending_fourth_unit_is_checked_when_the_army_is_shown():
    script = """
        Ann enlists ?
        ~ Pending
        ! FN-5 Ann attacks Bob with Guard, Guard, Tank, Tank
        Ann discards ?; Bob attacks Ann with Tank
        ! FN-5 Ann defends with Guard, Guard, Tank, Scout
        ~ on line 1
        ! FN-5 Ann defends with Guard, Guard, General, Stall
        ~ line 1
        Ann defends with Guard, Guard, Tank, General
    """
    at(script, armed(*"???"), armed("Tank"))


def test_r_2_a_card_is_not_shown_too_often_or_where_it_is_not():
    at("Ann discards General\n! R-2 Bob discards General", bob=seat(army=["General"]))
    at("Ann enlists Scout\n! R-2 Ann attacks Bob with Tank\n~ line 1", armed(), seat(army="?"))
    at("Ann attacks Bob with General\n! R-2 Bob defends with General, General", armed("?"), seat(army="??"))


def test_r_3_override_forces_what_the_table_can_hold():
    script = """
        override Ann builds Bank at a1
        ! R-3 override Ann builds Bank at a1
        ! R-3 override Ann kills Guard
        override Bob builds Stall at a1
        = state.turn Ann
        override Ann ends; Bob discards ?
        = scores {Ann: 10, Bob: 2}
    """
    at(script)


def test_r_3_an_overridden_defence_replaces_the_army():
    script = "Ann attacks Bob with Tank\n= state.battle.won false\noverride Bob defends with Scout\nAnn kills Scout"
    at(script, armed("Tank"), seat(army=["Tank", "Guard"]))


def test_r_3_adjust_reaches_every_counter_and_zone():
    at("""
        adjust Ann gold +3; adjust Ann normal +2; adjust Ann worker =1; adjust Ann crew =4; adjust Ann builds +1
        = state.players.Ann.hand {normal: 8, worker: 1}
        = state.decks.normal 18
        ! R-3 adjust Ann gold -4
        ! R-3 adjust Bob crew +1
        Ann builds Stall at a1; Ann builds Market at a2; adjust Ann enlists +1; Ann enlists ?; Ann enlists ?
        adjust Market from a2 to Bob b2; adjust Bob b2 fire +1; adjust Stall to Ann hand
        = state.players.Bob.fires [b2]
        = state.players.Ann.city {}
        adjust Tank from deck to Bob army; adjust Tank to discard; adjust Tank to Ann hand; adjust ? from army to deck
        = state.players.Bob.army []
        = state.players.Ann.army ["?"]
        = state.discards.normal []
        ! R-3 adjust Tank to Ann a1
        ! R-3 adjust Stall to Bob b2
    """)


def test_r_3_adjust_works_the_result_out_again():
    script = f"""
        {ROUND}
        = winners [Ann]
        adjust Ann gold -1
        = to_act [Ann]
        = state.players.Ann.hand.normal 6
        adjust Bob gold =120
        = winners [Bob]
        adjust Bob gold =0
        = state.players.Ann.hand.normal 6
    """
    at(script, seat(gold=100))


def test_r_4_text_is_shown_when_it_matters(tmp_path):
    cards = with_cards(
        tmp_path,
        "{name: Casino, type: building, cost: 1, text: Roll a die for gold.}",
        "{name: Spy, type: unit, attack: 1, health: 1, text: Look at their hand.}",
    )
    script = """
        Ann works Crew; Ann builds Casino at b1
        ~ Roll a die
        Ann attacks Bob with Spy
        ~ Look at their hand
        Ann claims Spy
        ~ Look at their hand
        Bob discards ?
        ~ Roll a die
    """
    at(script, armed("?"), seat(army=["Scout"]), cards=cards)


def test_r_5_a_player_who_concedes_is_skipped():
    script = """
        Ann attacks Bob with ?; Bob concedes
        = to_act [Cy]
        Cy discards ?
        = scores.Bob 500
        = over false
        ! R-5 Ann attacks Bob with ?
        Ann concedes
        = winners [Cy]
    """
    at(script, armed("?"), seat({"a1": "Bank"}, "?", gold=500), seat())
