"""What holds in every game, shown on seeded random games. `pytest --games 10000` is the long run."""

from copy import deepcopy
from functools import cache
from pathlib import Path
from random import Random

import pytest

import referee
from referee.api import prepare
from referee.core.notation.moves import Adjust, Concede
from referee.core.record.header import write_header
from referee.core.record.replay import replay_text
from referee.core.steps import Step, judge_line
from referee.core.verdicts import Notes, Verdict
from referee.games import find_game, game_names
from referee.simulate.playout import Playout
from tests.support.sampling import sample_move

MOVE_CAP = 400
SHARES = 4
"""Each test is split so that several cores can share a long run."""

every_game = pytest.mark.parametrize(("name", "share"), [(name, n) for name in game_names() for n in range(SHARES)])


@cache
def rules_for(name, variant):
    """The starter set, under one of many choices of players, options and decks."""
    game, random = find_game(name), Random(variant)
    players = ["Ann", "Bob", "Cy", "Dee", "Eve"][: random.choice(game.player_counts)]
    options = {option.name: random.choice(option.choices) for option in game.options if option.choices}
    options |= {option.name: 2 for option in game.options if option.name == "battles" and variant % 3 == 0}
    cards = game.starter_cards()
    decks = list(game.ready_decks(cards).values()) if variant % 4 else []
    random.shuffle(decks)
    _, setup = prepare(name, players, cards, options, dict(zip(players, decks, strict=False)), None)
    rules = game.rules(setup)
    return rules, game.strategy(rules)


def playouts(name, share, count):
    """Mostly random bots, which try everything; and some smart ones, which reach the end."""
    for seed in range(share, count, SHARES):
        rules, smart = rules_for(name, seed % 37)
        print(f"seed {seed}")
        yield Playout(find_game(name), rules, seed, {rules.players[seed % 2]: smart} if seed % 5 == 0 else {})


def steps_of(playout):
    while not playout.dealer.is_finished(playout.truth) and len(playout.true_moves) < MOVE_CAP:
        playout.step()
        yield


def some_states(playout, random, count):
    states = [playout.seen for _ in steps_of(playout)]
    return [*random.sample(states, min(count, len(states))), playout.seen]


def thorough(game_count):
    """How many games get the slower checks."""
    return max(game_count // 25, 2 * SHARES)


def unordered(move):
    values = (getattr(move, name) for name in move.__match_args__)
    return type(move), *(tuple(sorted(value, key=str)) if isinstance(value, tuple) else value for value in values)


def is_accepted(rules, state, move):
    try:
        rules.judge(state, move, Notes())
    except referee.Illegal:
        return False
    return True


@every_game
def test_cards_are_conserved_and_a_spectator_is_never_wrong(name, share, game_count):
    # Playout.step judges each move twice, with its hidden cards named and with ?, and raises if either is refused.
    for playout in playouts(name, share, game_count):
        rules = playout.rules
        for _ in steps_of(playout):
            assert playout.dealer.audit(playout.truth) == []
            seen = rules.scores(playout.seen)
            for player, true in rules.scores(playout.truth).items():
                assert seen[player].low <= true.low == true.high <= seen[player].high
        assert playout.seen.over == playout.truth.over
        assert rules.winners(playout.seen) == rules.winners(playout.truth)


@every_game
def test_the_listed_moves_are_exactly_the_legal_ones(name, share, game_count):
    random, refused = Random(share), 0
    for playout in playouts(name, share, thorough(game_count)):
        rules = playout.rules
        for state in some_states(playout, random, 8):
            before, legal = deepcopy(state), rules.legal_moves(state)
            listed = set(map(unordered, legal))
            for move in random.sample(legal, min(len(legal), 40)):
                assert is_accepted(rules, state, move), move
                assert rules.grammar.read(rules.grammar.write(move)) == [move]
            for _ in range(150):
                like = random.choice([None, random.choice(playout.seen_moves), random.choice(legal or [None])])
                move = rules.meant(state, sample_move(rules, random, like))
                is_by_hand = "Change(" in repr(move)
                if not (is_by_hand or isinstance(move, Adjust | Concede) or unordered(move) in listed):
                    assert not is_accepted(rules, state, move), move
                    refused += 1
            assert state == before
    assert refused > 100


@every_game
def test_a_record_read_back_gives_the_same_game_and_undo_is_exact(name, share, game_count):
    game = find_game(name)
    for playout in playouts(name, share, thorough(game_count)):
        rules = playout.rules
        playout.run(MOVE_CAP)
        lines = [rules.grammar.write(move) for move in playout.seen_moves]
        text = write_header(game, rules.setup) + "\n".join(lines + ["undo"] * len(lines))
        replay = replay_text(text, Path("a.game"), find_game)
        assert replay.error is None
        state, summaries = rules.start(), []
        for move, step in zip(playout.seen_moves, replay.steps[1:], strict=False):
            summaries.append((rules.summary(state), rules.scores(state), rules.to_act(state)))
            state = rules.judge(state, move, line=step.verdict.line)
            assert step.state == state
        for step in replay.steps[len(lines) + 1 :]:
            now = step.rules.summary(step.state), step.rules.scores(step.state), step.rules.to_act(step.state)
            assert now == summaries.pop()
        assert not summaries


@every_game
def test_no_override_adjustment_or_concession_breaks_a_game(name, share, game_count):
    random, forced = Random(share), 0
    for playout in playouts(name, share, thorough(game_count)):
        rules = playout.rules
        for state in some_states(playout, random, 3):
            step, has_secret = Step(Verdict("", 0, ()), find_game(name), rules, state), False
            for line in range(1, 40):
                legal = rules.legal_moves(step.state) if line % 4 == 0 else []
                like = random.choice([None, random.choice(playout.seen_moves)])
                move = random.choice(legal) if legal else rules.meant(step.state, sample_move(rules, random, like))
                try:
                    step = judge_line(step, "override " * (not legal) + rules.grammar.write(move), line)
                except referee.MoveError as refusal:
                    # A forced face-down card may be one copy too many, and that comes out when it is shown.
                    assert not legal or (has_secret and refusal.rule == "R-2"), move
                    continue
                has_secret |= rules.public(move) != move
                forced += not legal
                assert set(referee.Table([step]).as_json()["scores"]) == set(rules.players)
                assert rules.view(step.state).status
                assert rules.draw(step.state)
    assert forced > 20
