import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import referee
from referee.api import prepare
from referee.core.notation.moves import AdjustCounter, AdjustPlace, AdjustZone, Change
from referee.core.verdicts import Notes
from referee.games.tsf import moves
from referee.simulate.playout import Playout
from tests.referee.games.tsf.support import ODD_CARDS, starter, with_cards
from tests.support.scripts import FIXTURES, ROOT, scenario_cards

SETS = {"starter": starter, "scenario": lambda: scenario_cards("tsf"), "odd": lambda: with_cards(ODD_CARDS)}


def prepared(cards="starter", position=None, **options):
    game, setup = prepare("tsf", ["Ann", "Bob"], SETS[cards](), options, None, position)
    return game, game.rules(setup)


def any_hex(rules, state, random):
    return random.choice([*state.units] * 6 + [*rules.catalog.board.hexes])


def any_move(rules, state, random):
    player, card = random.choice(rules.players), random.choice([*rules.catalog.cards])
    effect = random.choice([name for name, each in rules.catalog.cards.items() if each.is_effect])
    at, to = any_hex(rules, state, random), any_hex(rules, state, random)
    target, number, from_side = random.choice(["", to]), random.choice([None, None, 0, 2, 3]), random.random() < 0.2
    return random.choice(
        [
            moves.Redraw(player, random.randrange(4)),
            moves.Deploy(player, card, target, from_side),
            moves.SetEffect(player, random.choice([card, "?"]), random.randrange(3), from_side),
            moves.Activate(player, random.choice([card, effect]), target),
            moves.Use(player, random.choice([at, effect]), target, number),
            moves.Respond(player, random.choice([at, effect]), target, number),
            *(kind(player, at, to) for kind in (moves.Walk, moves.Attack)),
            moves.Capture(player, at),
            *(kind(player) for kind in (moves.Strike, moves.SpendToken, moves.End)),
        ]
    )


def any_adjustment(rules, state, random):
    owner, change = random.choice(rules.players), Change(random.choice("+-="), random.randrange(4))
    at, maybe_owner = any_hex(rules, state, random), random.choice(["", owner])
    card = random.choice([*rules.catalog.cards, *["?"] * 5, *[unit.card for unit in state.units.values()] * 3])
    zones = [
        *(zone.name for zone in rules.zones.all if zone is not rules.zones.board),
        at,
        any_hex(rules, state, random),
    ]
    return random.choice(
        [
            AdjustCounter(
                "", owner, random.choice([each.name for each in rules.counters if each.per == "player"]), change
            ),
            AdjustPlace(
                "",
                at,
                random.choice([each.name for each in rules.counters if each.per == "place"]),
                change,
                maybe_owner,
            ),
            *[AdjustZone("", card, random.choice(zones), maybe_owner, random.choice(["", "", "", *zones]))] * 2,
            moves.Lead(owner, ((random.choice([*rules.catalog.cards]), at),)),
        ]
    )


@pytest.mark.parametrize("cards", SETS)
@pytest.mark.parametrize("has_bots", [False, True])
def test_the_seen_game_follows_the_real_cards(cards, has_bots, seed=1):
    game, rules = prepared(cards, actions="any_two" if cards == "scenario" else "move_and_action")
    playout = Playout(game, rules, seed, dict.fromkeys(rules.players, game.strategy(rules)) if has_bots else {})
    while not playout.dealer.is_finished(playout.truth) and len(playout.true_moves) < 500:
        playout.step()
        assert playout.dealer.audit(playout.truth) == []
        assert rules.scores(playout.seen) == rules.scores(playout.truth)
        assert playout.seen.units == playout.truth.units
    assert playout.truth.over or not has_bots


def test_the_audit_finds_a_lost_card():
    game, rules = prepared()
    playout = Playout(game, rules, 1)
    piles = playout.dealer.piles
    piles["Ann"] = piles["Ann"]._replace(deck=piles["Ann"].deck[1:])
    assert len(playout.dealer.audit(playout.truth)) == 2


@pytest.mark.parametrize("seed", range(6))
def test_overrides_and_adjustments_never_corrupt_the_table(seed):
    _, rules = prepared("odd", {} if seed % 2 else None)
    state, random, accepted = rules.start(), Random(seed), 0
    for line in range(500):
        move = (any_move if random.random() < 0.7 else any_adjustment)(rules, state, random)
        before = state.copy()
        with suppress(referee.Illegal):
            rules.check(state, move)
        with suppress(referee.Illegal):
            after = rules.judge(state, move, Notes(), line, force=True)
            assert state == before
            state, accepted = after, accepted + 1
        for player, seat in state.seats.items():
            shown = Counter([*seat.permanents, *seat.graveyard, *(each.card for each in seat.face_down)])
            for unit in state.units.values():
                shown.update(card for card, owner in ((unit.card, unit.owner), *unit.attached) if owner == player)
            del shown["?"]
            assert shown == Counter(seat.shown), move
            assert min(seat.hand, seat.deck, seat.resources, seat.token, seat.fallen) >= 0
        if line % 25 == 0:
            assert max(map(len, rules.draw(state))) <= 80
            assert len(rules.view(state).areas[0].cells) == 61
            json.dumps(rules.summary(state))
            rules.legal_moves(state)
    assert accepted > 100


@pytest.mark.parametrize("player", ["Ann", "Bob"])
def test_the_bot_beats_random_play(player):
    game, rules = prepared()
    playouts = [Playout(game, rules, seed, {player: game.strategy(rules)}) for seed in range(8)]
    assert sum(playout.run(1_000) and rules.winners(playout.truth) == [player] for playout in playouts) >= 6


@pytest.mark.parametrize("path", [ROOT / "examples" / "tsf.game", FIXTURES / "format-1" / "tsf.game"])
def test_a_kept_game_replays_to_its_end(path):
    table = referee.Record(path).table()
    assert table.over
    assert table.scores[table.winners[0]].low == 2
