"""Each mechanism of the composed abilities, in play. The card under test is always called Test."""

import re
from contextlib import suppress
from random import Random

import pytest

import referee
from referee.cards.cardfile import read_cards
from referee.cards.model import CardSet
from referee.cards.problems import Place, Problems
from referee.cards.yamlfile import parse_yaml
from referee.checking.sampling import sample_move
from referee.core.notation.moves import Adjust, Concede
from referee.core.record.header import make_setup
from referee.core.steps import Step, judge_line
from referee.core.verdicts import Notes, Verdict
from referee.games import find_game, load_cards
from referee.web.picking import Offer
from tests.referee.web.test_picking import on_screen
from tests.support.companion import taps_of
from tests.support.scripts import FIXTURES, run

GAME = find_game("pixel-tactics")
PLAIN = """
- {name: Grunt, count: 20, attack: 3, health: 6, leader: {attack: 2, health: 20}, order: [{damage: 1, to: enemy_leader}]}
- {name: Sniper, count: 9, attack: 2, health: 4, leader: {attack: 2, health: 20}, vanguard: [ranged], rear: [ranged]}
- {name: Mender, count: 9, attack: 1, health: 5, leader: {attack: 2, health: 20}, vanguard: [intercept, {attack_power: [{heal: 2}]}]}
"""  # noqa: E501
HURT = {"card": "Grunt", "damage": 4}


def cards_with(fields):
    leader = "" if "leader:" in fields else "leader: {attack: 2, health: 20}, "
    problems, text = Problems(), f"{PLAIN}- {{name: Test, count: 9, attack: 2, health: 7, {leader}{fields}}}"
    return GAME.checked(CardSet(read_cards(parse_yaml(text), Place("cards.yaml"), problems)), problems)


def leading(abilities):
    return f"leader: {{attack: 2, health: 20, abilities: [{abilities}]}}"


def at(fields, script, ann=None, bob=None, wave="vanguard"):
    """From Ann's turn in round 2. `= Bob V1 damage 3` is short for the path to it."""
    sides = {"Ann": {"F2": "Test"} | (ann or {}) if "leader:" in fields else ann, "Bob": bob}
    players = {name: {"F2": "Grunt", "hand": 3, "deck": 5, **(own or {})} for name, own in sides.items()}
    position = {"round": 2, "wave": wave, "first": "Ann", "turn": "Ann", "actions": 2, "players": players}
    script = re.sub(r"= (Ann|Bob) ([VFR]\d) (?=[a-z]+ )", r"= state.players.\1.slots.\2.", script.replace(" | ", "\n"))
    script = re.sub(r"= (Ann|Bob) ([VFR]\d)", r"= state.players.\1.slots.\2", script)
    script = re.sub("= (Ann|Bob) ", r"= state.players.\1.", script)
    return run(referee.new_game(GAME.name, ("Ann", "Bob"), cards=cards_with(fields), position=position), script)


def test_an_area_of_both_sides_spares_the_leaders():
    script = "Ann orders Test on Bob V2 | = Bob V2 damage 2 | = Ann R2 damage 2 | = Bob F2 damage 0 | = Bob V1 damage 0"
    at("order: [{damage: 2, to: each hero in one column}]", script, {"R2": "Grunt"}, {"V1": "Grunt", "V2": "Grunt"})


def test_melee_reach_as_an_area():
    script = "Ann orders Test | = Bob V1 damage 1 | = Bob R1 damage 0 | = Bob F2 damage 1 | = Bob R3 damage 1"
    bob = {"V1": "Grunt", "R1": "Grunt", "V3": "corpse", "R3": "Grunt"}
    at("order: [{damage: 1, to: each enemy in melee}]", script, bob=bob)


def test_a_row_of_one_side():
    script = "Ann orders Test on Bob V1 | = Bob V3 null | = Bob R1 corpse true | = Ann V1 corpse true"
    bob = {"V1": "corpse", "V3": "corpse", "R1": "corpse"}
    at("order: [{clear: true, to: each corpse in one row on one side}]", script, {"V1": "corpse"}, bob)


def test_a_filter_with_a_number():
    script = "! PT-11 Ann orders Test on Bob V1 | Ann orders Test on Bob V2 | = Bob V2 corpse true"
    at("order: [{defeat: true, to: a hero with at most 4 health}]", script, bob={"V1": "Grunt", "V2": "Sniper"})


def test_several_targets_are_picked_one_at_a_time():
    script = """
        ! PT-11 Ann orders Test on Bob V1
        Ann draws; Ann orders Test | = to_act [Ann] | = state.waiting.card Test
        ! PT-17 Bob draws | ! PT-17 Ann picks Bob F2 | ! PT-17 Ann picks Bob V1 for 2
        Ann picks V1 | ! PT-17 Ann picks V1 | undo | = Bob V1 damage 0
        Ann picks V1; Ann picks V2 | = Bob V2 damage 2 | = Bob V3 damage 0 | = to_act [Bob] | = Ann hand 4
        ! PT-17 Ann declines
    """
    bob = {"V1": "Grunt", "V2": "Grunt", "V3": "Grunt"}
    at("order: [{damage: 2, to: up to 2 enemy heroes}, {draw: 1}]", script, bob=bob)


def test_split_damage():
    fields, bob = "order: [{damage: 3, split: true, to: any number of heroes}]", {"V1": "Grunt", "V2": "Grunt"}
    table = at(fields, "Ann orders Test | ! PT-17 Ann picks V1 for 4 | Ann picks V1 for 1 | ~ 2 left", bob=bob)
    assert table.legal_moves() == ["Ann picks Bob V2 for 2", "Ann picks Bob V2 for 1", "Ann declines"]
    assert table.play("Ann picks V2").move == "Ann picks Bob V2 for 2"
    assert "waiting" not in table.state


def test_moving_damage_moves_only_what_is_there():
    script = "Ann orders Test on Ann V1 | ! PT-17 Ann picks Ann V1 | ! PT-17 Ann declines | Ann picks Bob V2"
    fields = "order: [{heal: all, to: hero}, {damage: that_much, to: another hero}]"
    at(fields, f"{script} | = Ann V1 damage 0 | = Bob V2 damage 4", {"V1": HURT}, {"V2": "Grunt"})


def test_gathering_damage_from_several():
    fields = (
        "vanguard: [{attack_power: [{heal: 6, split: true, to: any number of allies}, {damage: that_much, to: self}]}]"
    )
    script = (
        "Ann uses V1 | ! PT-17 Ann picks V2 for 5 | Ann picks V2; Ann picks V3 | = Ann V3 damage 2 | = Ann V1 damage 6"
    )
    at(fields, script, {"V1": "Test", "V2": HURT, "V3": HURT})


def test_a_guard_may_take_damage_before_the_wave_ends():
    script = """
        Ann passes; Bob draws; Bob attacks V1 with V1 | = to_act [Ann] | = state.wave vanguard
        Ann picks R1 for 2 | Ann declines | = Ann V1 damage 5 | = Ann R1 damage 2 | = state.wave flank
    """
    at("rear: [{guard: true, to: each other allied hero}]", script, {"V1": HURT, "R1": "Test"}, {"V1": "Grunt"})


def test_lethal_damage_is_absorbed():
    script = "Ann passes; Bob attacks V1 with V1 | = Ann V1 damage 5 | = Ann F2 damage 2"
    at(leading("{absorb: true, to: each allied hero}"), script, {"V1": HURT}, {"V1": "Grunt"})


def test_pt_19_the_end_of_a_wave_comes_before_its_casualties():
    script = "Ann passes; Bob passes | = Bob V1 corpse true | = Bob F2 damage 0"
    at(leading("{on_wave_end: [{damage: 2, to: each enemy hero}]}"), script, bob={"V1": HURT})


def test_the_end_of_a_wave_waits_for_a_choice():
    script = """
        Ann passes; Bob passes | = to_act [Ann] | = state.wave vanguard
        Ann picks Ann V1 | = Ann V1 damage 4 | = state.wave flank | = to_act [Ann]
    """
    ann = {"V1": {"card": "Grunt", "damage": 6}, "R1": HURT}
    at(leading("{on_wave_end: [{heal: 2, to: an allied hero in this wave}]}"), script, ann)


def test_a_trigger_on_the_first_order_of_a_wave():
    script = "Ann orders Grunt | = Ann deck 4 | Ann orders Grunt | = Ann deck 4 | Bob orders Grunt | = Bob F2 damage 3"
    triggers = "{on_order: [{draw: 1}], if: first_order}, {on_enemy_order: [{damage: 1, to: enemy_leader}]}"
    at(leading(triggers), script)


def test_triggers_that_watch_any_recruit_and_any_death():
    triggers = "{on_enter: [{damage: 2, to: it}], of: enemy hero}, {on_death: [{draw: 1}], of: hero}"
    script = """
        Ann recruits Grunt at V1 | = Ann V1 damage 0 | Ann passes
        Bob recruits Sniper at V1 | = Bob V1 damage 2 | adjust Bob V1 damage +2; Bob passes | = Ann deck 4
    """
    at(leading(triggers), script)


def test_healing_by_the_damage_dealt_to_heroes():
    trigger = "{on_damage: [{heal: that_much, to: it}], of: allied unit, against: enemy hero}"
    script = "Ann attacks V1 with V1 | = Ann V1 damage 1 | Ann attacks F2 with V2 | = Ann V2 damage 4"
    at(leading(trigger), script, {"V1": HURT, "V2": HURT}, {"V1": "Grunt"})


def test_pt_8_a_ranged_unit_may_attack_in_melee():
    script = """
        Ann attacks V1 with V1 | ~ immune | = Bob V1 damage 0 | = Ann V1 damage 0
        ! PT-8 Ann attacks R1 with V2 in melee
        Ann attacks V1 with V2 in melee | = Bob V1 damage 2 | = Ann V2 damage 1
    """
    fields = "vanguard: [{armor: all, if: ranged}, {on_attacked: [{damage: 1, to: attacker}], if: melee}]"
    at(fields, script, {"V1": "Sniper", "V2": "Sniper"}, {"V1": "Test", "R1": "Grunt"})


def test_pt_18_doubling_comes_after_the_bonuses():
    script = "Ann attacks F2 with V1 | ~ (2 + 1 Test) × 2 Test = 6 | Ann attacks V1 with V2 | = Bob V1 damage 5"
    fields = (
        "vanguard: [{attack: 1}, {double_attack: true, against: enemy_leader}, {attack: 2, against: intercepting hero}]"
    )
    at(fields, script, {"V1": "Test", "V2": "Test"}, {"V1": "Mender"})


def test_counted_amounts_and_conditions_follow_the_table():
    fields = "flank: [{attack: 1, per: each corpse}, {attack: own_damage}, {health: 3, if: behind_a_corpse}, "
    fields += "{armor: 2, unless: first_player}, {grant: ranged, if: damaged enemy hero}]"
    script = """
        = Ann F1 attack 4 | = Ann F1 health 10 | = Ann F1 armor 0 | = Ann F1 ranged false
        Ann clears V1; adjust Ann F1 damage +3; adjust Bob first =1; adjust Bob V2 damage +1
        = Ann F1 attack 6 | = Ann F1 health 7 | = Ann F1 armor 2 | = Ann F1 ranged true
    """
    at(fields, script, {"V1": "corpse", "F1": "Test"}, {"V1": "corpse", "V2": "Grunt"})


def test_a_bonus_for_being_hurt_in_this_wave():
    script = (
        "Ann passes; Bob attacks V1 with V1 | = Ann V1 attack 7 | = Ann V2 attack 3 | Bob passes | = Ann V1 attack 3"
    )
    at(leading("{attack: 4, to: each ally hurt in this wave}"), script, {"V1": "Grunt", "V2": HURT}, {"V1": "Grunt"})


def test_a_ward_stops_abilities_and_not_attacks():
    script = "Ann passes; Bob orders Grunt | = Ann F2 damage 0 | Bob attacks F2 with V1 | = Ann F2 damage 3"
    at(leading("{ward: all}"), script, bob={"V1": "Grunt"})


def test_an_attack_that_hits_several():
    script = "Ann attacks V1 with V1 | = Bob V1 damage 2 | = Bob F2 damage 2 | = Bob R1 damage 0"
    at("vanguard: [{hits: true, to: each enemy in melee}]", script, {"V1": "Test"}, {"V1": "Grunt", "R1": "Grunt"})


def test_a_fragile_hero_dies_at_once():
    script = "Ann attacks V1 with V1 | = Bob V1 corpse true | = state.wave vanguard"
    at(leading("{fragile: true, to: each enemy hero}"), script, {"V1": "Grunt"}, {"V1": HURT})


def test_effects_last_until_the_wave_or_the_round_ends():
    fields = "order: [{attack: 4, to: hero, until: wave_end}, {health: 1, to: hero, until: round_end}]"
    script = """
        Ann orders Test on Ann V1; Ann moves V1 to V3 | = Ann V3 attack 7
        Bob passes | = Ann V3 attack 3 | = Ann V3 health 7
        Ann passes; Bob passes; Ann passes; Bob passes | = Ann V3 health 6
    """
    at(fields, script, {"V1": "Grunt"})


def test_a_trigger_that_lasts_a_wave():
    fields = "order: [{on_attacked: [{defeat: true, to: attacker}], of: ally, if: melee, until: wave_end}]"
    script = """
        Ann orders Test; Ann passes; Bob attacks F2 with V1; Bob attacks F2 with V2 | = Bob V1 corpse true
        = Bob V2 corpse false | Ann passes; Bob attacks F2 with F1 | = Bob F1 corpse false
    """
    at(fields, script, bob={"V1": "Grunt", "V2": "Sniper", "F1": "Grunt"})


def test_an_order_remembers_who_attacked_in_melee():
    script = (
        "Ann attacks F2 with V1; Ann attacks F2 with V2; Bob orders Test | = Ann V1 corpse true | = Ann V2 corpse false"
    )
    at("order: [{defeat: true, to: each enemy that attacked in melee}]", script, {"V1": "Grunt", "V2": "Sniper"})


def test_pt_17_free_attacks_ignore_the_wave_and_the_deed():
    script = """
        Ann attacks F2 with V1; Ann orders Test | ! PT-17 Ann attacks F2 with R1 | ! PT-8 Ann attacks R2 with V1
        Ann attacks F2 with V1 | ! PT-17 Ann attacks F2 with V1
        Ann attacks F2 with R3 | = Bob F2 damage 9 | = Ann R3 deed null | = to_act [Bob]
    """
    ann = {"V1": "Grunt", "R1": "Grunt", "R3": "Grunt"}
    at("order: [{free_attack: melee, to: each allied hero}]", script, ann, {"R2": "Grunt"})


def test_pt_3_there_is_no_free_attack_in_the_ceasefire():
    script = """
        Ann recruits Grunt at V1; Ann attacks F2 with V1 | = Bob F2 damage 3 | = state.actions 1
        adjust Ann round =1; Ann recruits Grunt at V2 | = to_act [Bob]
    """
    at(leading("{on_enter: [{free_attack: normal, to: it}], of: allied hero}"), script)


def test_pt_2_free_actions_keep_the_turn_and_forbidden_ones_are_refused():
    script = """
        Ann clears V1 | = state.actions 2 | Ann draws; Ann draws | = to_act [Ann] | ! PT-2 Ann draws
        Ann clears V2; Ann passes | ! PT-18 Bob draws
    """
    at(leading("{free: clearing}, {forbid: drawing}"), script, {"V1": "corpse", "V2": "corpse"})


def test_actions_in_every_wave_and_in_the_next():
    script = """
        Ann orders Test; Ann passes | = state.actions 2 | Bob passes | = state.actions 3
        Ann passes | = state.actions 1 | Bob passes; Ann passes | = state.actions 2
    """
    at(f"order: [{{delay: 1}}], {leading('{actions: 1}')}", script)


def test_recruiting_by_ability():
    script = """
        Ann orders Test | ! PT-17 Ann recruits Grunt at R3 | Ann recruits Grunt at R1 | ! PT-17 Ann recruits Grunt at F1
        Ann recruits Sniper at R2 | = Ann hand 0 | = state.actions 1 | ! PT-17 Ann declines
    """
    at("order: [{recruit: true, to: any number of allied empty slots in one row}]", script, {"R3": "Grunt"})


def test_a_recruit_can_attack_and_leave():
    script = "Ann orders Test; Ann recruits Grunt at R1; Ann attacks F2 with R1 | = Ann R1 null | = Bob F2 damage 3"
    at("order: [recruit, {free_attack: normal, to: it}, {remove: true, to: it}]", script)


def test_swapping_keeps_damage_and_spares_the_leader():
    script = """
        Ann orders Test | ! PT-17 Ann picks Bob F2 | Ann picks Bob V1 | ! PT-17 Ann declines
        Ann picks Bob R3 | = Bob R3 damage 4 | = Bob V1 corpse true | ! PT-17 Ann picks Bob V1
    """
    at("order: [{swap: true, to: 2 enemy heroes or corpses}]", script, bob={"V1": HURT, "R3": "corpse"})


def test_rearranging_one_column():
    script = """
        Ann orders Test; Ann picks Bob V1 | ! PT-17 Ann picks Bob V3
        Ann picks Bob R1; Ann picks Bob R1; Ann picks Bob F1; Ann declines | = Bob F1 damage 4 | = Bob V1 null
    """
    at("order: [{rearrange: true, to: each enemy slot in one column}]", script, bob={"V1": HURT})


def test_a_unit_attacks_from_the_slot_that_it_switched_to():
    script = "Ann uses R1 on Ann V1; Ann attacks F2 with V1 | = Ann V1 card Test | = Bob F2 damage 2"
    at("rear: [{attack_power: [switch, {free_attack: melee}]}]", script, {"R1": "Test", "V1": "Grunt"}, wave="rear")


def test_a_card_that_returns_to_the_hand_is_known_to_be_there():
    script = "Ann orders Test on Bob V1; Ann passes | ! R-2 Bob recruits Grunt at V1 | Bob recruits Sniper at V1"
    at("order: [return_to_hand]", script, bob={"V1": "Sniper", "hand": 0})


def test_reviving_at_a_counted_price():
    script = "Ann orders Test on Bob V1 | = Bob V1 corpse false | = Ann F2 damage 4"
    bob = {"V1": {"card": "Sniper", "corpse": True}}
    at("order: [{revive: true, to: a corpse}, {damage: its_health, to: leader}]", script, bob=bob)


def test_copying_a_power():
    script = "! PT-10 Ann uses V1 on Ann V2 | ! PT-10 Ann uses V1 on Bob V2 | Ann uses V1 on Bob V1; Ann picks Ann V2"
    fields = "vanguard: [{attack_power: [{copy_power: true, to: another vanguard hero}]}]"
    at(fields, f"{script} | = Ann V2 damage 2", {"V1": "Test", "V2": HURT}, {"V1": "Mender", "V2": "Test"})


@pytest.mark.parametrize(
    ("effects", "after"),
    [
        ("{free_orders: 1}", "= Ann hand 1"),
        ("{use_order: leader}", "= Ann hand 2"),
        ("{use_order: revealed}", "= Ann hand 2 | = Ann discard [Test]"),
        ("{draw: 1}, {use_order: drawn}", "= Ann hand 2 | = Ann discard [Test, Grunt]"),
        ("{use_order: stolen}", "= Bob hand 2 | = Bob discard [Grunt]"),
        ("{use_order: offered}", "= Bob hand 3 | = Ann hand 2"),
    ],
)
def test_orders_from_elsewhere(effects, after):
    script = f"Ann orders Test; Ann orders Grunt | = Bob F2 damage 1 | = state.actions 1 | {after}"
    at(f"order: [{effects}]", script)


@pytest.mark.parametrize(
    ("effects", "after"),
    [
        ("{discard: all}, {draw: that_much}, {draw: 1}", "= Ann hand 3 | = Ann deck 2"),
        ("{draw: 3}, {put_back: 1}, {discard: 1}", "= Ann hand 3 | = Ann deck 3"),
        ("{search: 1}, {look: 9}", "~ top 4 cards | = Ann hand 3"),
        ("{raid: 1}, {damage: enemy_hand, to: enemy_leader}", "= Bob F2 damage 2"),
    ],
)
def test_effects_on_hands(effects, after):
    at(f"order: [{effects}]", f"Ann orders Test | {after}")


def test_pt_19_an_endless_chain_stops():
    trigger = "{on_death: [{revive: true, to: it}, {defeat: true, to: it}], of: hero}"
    at(f"order: [defeat], {leading(trigger)}", "Ann orders Test on Bob V1 | ~ the chain stops", bob={"V1": "Grunt"})


def test_r_3_the_table_can_get_past_a_waiting_ability():
    fields, bob = "order: [{damage: 1, to: 2 enemy heroes}]", {"V1": "Grunt", "V2": "Grunt"}
    at(fields, "Ann orders Test; override Ann draws | ~ dropped | = to_act [Bob]", bob=bob)
    at(fields, "Ann orders Test; Ann picks V1; adjust Bob V2 corpse =1; Ann draws | = to_act [Bob]", bob=bob)
    at(fields, "Ann orders Test; now turn Bob; Bob draws | = Bob V1 damage 0", bob=bob)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("order: [{damage: 1, to: each enemy herro}]", 'Did you mean "hero"'),
        ("order: [{damage: 1, to: allied enemy hero}]", "cannot be both"),
        ("order: [{damage: 1, to: 0 heroes}]", "is nobody"),
        ("order: [{damage: 1, to: each}]", "does not say of what"),
        ("order: [{damage: 1, to: each rear leader}]", "No slot can hold"),
        ("order: [{damage: 1, to: each hero in this row}]", "stands in no slot"),
        ("order: [{damage: 1, to: it}]", 'no "it" here'),
        ("order: [{damage: that_much}]", "needs an earlier effect"),
        ("order: [{damage: all}]", "Expected that_much"),
        ("order: [{damage: 4, split: true}]", "needs several targets"),
        ("order: [{damage: 1, if: melee}]", "is a kind of attack"),
        ("order: [{damage: 1, if: frist_player}]", 'Did you mean "first_player"'),
        ("order: [{damage: 1, per: 2 heroes}]", "Nothing is chosen"),
        ("order: [{attack: 1, to: hero}]", 'add "until: wave_end"'),
        ("order: [{ranged: true, until: wave_end}]", "grant: ranged"),
        ("order: [{on_death: [{draw: 1}], until: wave_end}]", "whom it watches"),
        ("order: [{swap: true, to: 3 heroes}]", "takes two"),
        ("order: [{free_attack: melee, to: hero}]", "your own side"),
        ("order: [{recruit: true, to: enemy empty slot}]", "room on your side"),
        ("order: [{return_to_hand: true, to: leader}]", "never leaves"),
        ("rear: [{attack: 1, until: wave_end}]", "needs a trigger"),
        ("rear: [{attack: 1, against: leader}]", "is an enemy"),
        ("rear: [{attack: 1, if: self}]", "always one"),
        ("rear: [{on_death: [{draw: 1}], of: enemy_leader}]", "would never happen"),
        ("rear: [{attack: 1, to: a hero}]", "nobody chooses"),
        ("rear: [{grant: ranged, to: each ranged hero}]", "depends on lasting abilities"),
        ("rear: [{on_death: [{heal: 1, to: it}], of: hero}]", "a corpse by then"),
    ],
)
def test_what_cannot_run_is_refused_as_the_file_is_read(fields, message):
    with pytest.raises(referee.InputError, match=message):
        cards_with(fields)


def bot_states(seed, length):
    """Each state of a game with a set that uses every mechanism, and the move that is made in it."""
    cards = load_cards(FIXTURES / "composed-heroes.yaml")
    rules, random = GAME.rules(make_setup(GAME, ("Ann", "Bob"), cards=cards)), Random(seed)
    dealer, bot, state = GAME.dealer(rules, random), GAME.strategy(rules), rules.start()
    for _ in range(length):
        player, moves = dealer.choices(state)
        move = bot(state, player, dealer.hand(player), moves, random) if seed % 2 else random.choice(moves)
        yield Step(Verdict("", 0, ()), GAME, rules, state), move
        before, state = state, rules.judge(state, move, Notes())
        dealer.follow(before, move, state)
        assert dealer.audit(state) == []
        if state.over:
            break


@pytest.mark.parametrize("seed", range(2))
def test_every_answer_can_be_typed_and_tapped(seed):
    waiting = [(step, move) for step, move in bot_states(seed, 150) if step.state.tasks]
    assert len(waiting) > 5
    for step, move in waiting:
        rules, taps, picks = step.rules, GAME.taps(step.rules), ()
        assert rules.grammar.read(rules.grammar.write(move)) == [move]
        assert taps.prompt(step.state, ()) in " ".join(" ".join(rules.draw(step.state)).split())
        offer = Offer(step, taps)
        for tap in taps_of(taps.route(step.state, move)):
            assert tap in on_screen(offer, picks), move
            outcome = offer.tap(picks, tap)
            assert outcome.refusal is None, move
            picks = outcome.picks


@pytest.mark.parametrize("seed", range(2))
def test_any_move_at_a_waiting_ability_is_judged_or_refused(seed):
    random, accepted = Random(seed), 0
    for step, made in [each for each in bot_states(seed, 100) if each[0].state.tasks]:
        rules = step.rules
        legal = rules.legal_moves(step.state)
        for _ in range(12):
            move = sample_move(rules, random, random.choice([None, made]))
            try:
                move = rules.meant(step.state, move)
                rules.check(step.state, move)
            except referee.Ambiguous:
                continue
            except referee.Illegal:
                assert move not in legal
            else:
                assert move in legal or isinstance(move, Adjust | Concede)
            with suppress(referee.MoveError):
                after = judge_line(step, f"override {rules.grammar.write(move)}", 1).state
                assert rules.draw(after)
                assert after.over or rules.legal_moves(after)
                accepted += 1
    assert accepted > 10
