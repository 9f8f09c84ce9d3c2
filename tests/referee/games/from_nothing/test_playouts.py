from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import referee
from referee.api import prepare
from referee.core.notation.moves import AdjustCounter, AdjustPlace, AdjustZone, Change, Concede
from referee.core.verdicts import Notes
from referee.games.from_nothing import moves
from referee.games.from_nothing.state import OpenBattle, Unit
from referee.simulate.playout import Playout
from tests.support.scripts import FIXTURES, ROOT, scenario_cards

PLAYERS = ("Ann", "Bob", "Cy", "Di")


def prepared(count=2, cards=None, position=None, **options):
    game, setup = prepare("from-nothing", PLAYERS[:count], cards, options, None, position)
    return game, game.rules(setup)


def any_move(rules, random):
    player, other = random.choice(rules.players), random.choice(rules.players)
    units = [*rules.catalog.of_type["unit"]]
    card, unit = random.choice([*rules.catalog.cards]), random.choice(units)
    square, size = random.choice(["a1", "a2", "b1", "d4", "e5"]), random.randint(1, 4)

    def some(names):
        return tuple(sorted(random.choices(names, k=size), key=lambda name: (name == "?", name)))

    return random.choice(
        [
            moves.Work(player, some(rules.catalog.of_type["worker"])),
            moves.Build(player, card, square),
            moves.Enlist(player, random.choice([card, "?"])),
            moves.Swap(player, random.choice([size, unit]), random.choice([card, "?"])),
            moves.Discard(player, random.choice([card, "?", "worker"])),
            moves.End(player),
            moves.Attack(player, other, some(units + ["?"] * 5)),
            *(kind(player, some(units)) for kind in (moves.Reveal, moves.Defend)),
            *(kind(player, square) for kind in (moves.Destroy, moves.Burn)),
            *(kind(player, unit) for kind in (moves.Kill, moves.Capture, moves.Claim)),
        ]
    )


def any_adjustment(rules, random):
    owner, change = random.choice(rules.players), Change(random.choice("+-="), random.randint(0, 3))
    zones = ["hand", "army", "discard", "deck", "a1", "a2", "e5"]
    card = random.choice([*rules.catalog.cards, "?", "?"])
    return random.choice(
        [
            AdjustCounter("", owner, random.choice(rules.counters[:-1]).name, change),
            AdjustPlace("", random.choice(zones[-3:]), "fire", change, random.choice(["", owner])),
            *[AdjustZone("", card, random.choice(zones), random.choice(["", owner]), random.choice(["", *zones]))] * 3,
        ]
    )


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("has_bots", [False, True])
def test_the_seen_game_follows_the_real_cards(count, has_bots):
    game, rules = prepared(count, scenario_cards("from-nothing") if count == 3 else None, target_gold=200)
    for seed in range(2):
        playout = Playout(game, rules, seed, dict.fromkeys(rules.players, game.strategy(rules)) if has_bots else {})
        while not playout.truth.over:
            playout.step()
            assert playout.dealer.audit(playout.truth) == playout.dealer.audit(playout.seen) == []
            assert rules.scores(playout.seen) == rules.scores(playout.truth)
            assert len(playout.true_moves) < 2_000
        assert rules.winners(playout.seen) == rules.winners(playout.truth)


def test_the_audit_finds_a_lost_card():
    game, rules = prepared()
    playout = Playout(game, rules, 1)
    playout.dealer.decks["normal"].pop()
    assert len(playout.dealer.audit(playout.truth)) == 2


@pytest.mark.parametrize("seed", range(3))
def test_a_move_is_accepted_exactly_if_it_is_listed(seed):
    game, rules = prepared(cards=scenario_cards("from-nothing"))
    playout, random = Playout(game, rules, seed, dict.fromkeys(rules.players, game.strategy(rules))), Random(seed)
    playout.run(1_000)
    state = rules.start()
    for made in playout.seen_moves:
        listed = rules.legal_moves(state)
        assert len(set(listed)) == len(listed)
        for move in [*random.sample(listed, min(5, len(listed))), *(any_move(rules, random) for _ in range(30))]:
            try:
                rules.judge(state, move)
            except referee.Illegal:
                assert move not in listed
            else:
                assert move in listed
        state = rules.judge(state, made)


@pytest.mark.parametrize("seed", range(8))
def test_overrides_and_adjustments_never_corrupt_the_table(seed):
    _, rules = prepared(3, position={"round": 2} if seed % 2 else None)
    state, random, accepted = rules.start(), Random(seed), 0
    for turn in range(400):
        move = (any_move if random.random() < 0.7 else any_adjustment)(rules, random)
        move = Concede(random.choice(rules.players)) if turn == 350 else move
        before = rules.summary(state)
        with suppress(referee.Illegal):
            rules.check(state, move)
        with suppress(referee.Illegal):
            after = rules.judge(state, move, Notes(), turn + 1, force=True)
            assert rules.summary(state) == before
            state, accepted = after, accepted + 1
        in_sight = Counter(name for pile in state.discards.values() for name in pile)
        for seat in state.seats.values():
            in_sight.update([*seat.city.values(), *(unit.public_name for unit in seat.army)])
            assert set(seat.fires) <= set(seat.city)
            assert min(seat.gold, *seat.hand.values()) >= 0
        del in_sight["?"]
        assert in_sight == Counter(state.in_sight)
        if turn % 20 == 0:
            assert max(map(len, rules.draw(state))) <= 80
            assert rules.view(state).status
            rules.legal_moves(state)
    assert accepted > 100


@pytest.mark.parametrize("seat", ["Ann", "Bob"])
def test_the_bot_beats_random_play(seat):
    game, rules = prepared()
    playouts = [Playout(game, rules, seed, {seat: game.strategy(rules)}) for seed in range(12)]
    assert sum(playout.run(1_000) and rules.winners(playout.truth) == [seat] for playout in playouts) >= 9


@pytest.mark.parametrize("path", [ROOT / "examples" / "from-nothing.game", FIXTURES / "format-1" / "from-nothing.game"])
def test_a_kept_game_replays_to_its_end(path):
    table = referee.Record(path).table()
    assert table.over
    assert table.scores[table.winners[0]].low >= 100


def test_a_defender_who_moves_next_draws_what_the_fire_has_just_burnt():
    game, rules = prepared(cards=scenario_cards("from-nothing"))
    dealer, state = game.dealer(rules, Random(1)), rules.start()
    dealer.decks["normal"].clear()
    state.decks, state.turn = {**state.decks, "normal": 0}, "Bob"
    ann, bob = state.seats.values()
    ann.city, ann.fires = {"a1": "Bank"}, ("a1",)
    bob.army = (Unit("Scout", True),)
    state.battle = OpenBattle("Bob", "Ann", ("Scout",), 0, 0, is_won=False)
    move = moves.Kill("Ann", "Scout")
    dealer.follow(state, move, rules.judge(state, move))
    assert (len(dealer.decks["normal"]), dealer.discards["normal"]) == (1, [])
