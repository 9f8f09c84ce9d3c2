"""Two records of one game that differ only in their face-down cards (R-7)."""

from collections import Counter
from random import Random

import referee
from referee.core.notation.moves import UNSEEN, values_in
from referee.core.record.file import RecordFile
from referee.core.steps import judge_line
from referee.core.verdicts import MoveError
from referee.games import find_game

PLAYERS = ["Ann", "Bob"]


def table(step):
    """What the command line shows of a game."""
    view = step.rules.view(step.state)
    return view.status, [(area.summary, Counter(area.cells)) for area in view.areas], step.rules.scores(step.state)


def now(path):
    replay = RecordFile(path, find_game).read()
    assert replay.error is None, f"{replay.error}\n{moves_in(path)}"
    return replay.now


def moves_in(path):
    return path.read_text().partition("\n---\n")[2]


def _after(step, text):
    try:
        return judge_line(step, text, step.verdict.line + 1)
    except MoveError:
        return None


def random_twins(game, seed, paths, length):
    """Random play, with a different name in each record for most face-down cards. Returns those names.

    A move that would turn one of them up is made and then undone.
    """
    random, names = Random(seed), set()
    for path in paths:
        referee.Record.create(path, game, PLAYERS)
    steps, lines = [now(path) for path in paths], ([], [])
    rules = steps[0].rules
    for _ in range(length):
        texts, secret = _next_lines(random, rules, steps, " ".join(lines[0] + lines[1]))
        after = [_after(step, text) for step, text in zip(steps, texts, strict=False)]
        if not (after and all(after)):
            continue
        names |= secret
        # The command line shows the first leader of Pixel Tactics at once, as it always has.
        is_undone = table(after[0]) != table(after[1]) and not (secret and game == "pixel-tactics")
        for own, text in zip(lines, texts, strict=True):
            own += [text, "undo"] if is_undone else [text]
        steps = steps if is_undone else after
    for path, own in zip(paths, lines, strict=True):
        path.write_text(path.read_text() + "".join(f"{line}\n" for line in own))
    return sorted(names)


def _next_lines(random, rules, steps, said):
    """A line for each record, and the names in which they differ."""
    state, cards = steps[0].state, [card.name for card in rules.setup.cards if card.name not in said]
    moves = rules.legal_moves(state)
    if random.random() < 0.1 or not moves:
        lines = [f"adjust {rules.grammar.players.write(card, True)} from deck to Ann hand" for card in cards]
        moves = [step.move for line in random.sample(lines, min(8, len(lines))) if (step := _after(steps[0], line))]
    if not moves:
        return [], set()
    hidden = [move for move in moves if rules.concealed(state, move) != move]
    if hidden and random.random() < 0.6:
        move = random.choice(hidden)
        alike = [other for other in hidden if rules.concealed(state, other) == rules.concealed(state, move)]
        twin = random.choice(alike) if random.random() < 0.7 else move
    else:
        kind = random.choice(sorted({type(move).__name__ for move in moves}))
        twin = move = random.choice([move for move in moves if type(move).__name__ == kind])
    secret = (set(values_in(move)) ^ set(values_in(twin))) - {UNSEEN}
    return [rules.grammar.write(move), rules.grammar.write(twin)], secret


def probes(random, step, names):
    """Moves that a player might try, to learn a name: legal ones that name it, others, and adjustments."""
    rules = step.rules
    legal = rules.legal_moves(step.state)
    naming = [move for move in legal if not set(names).isdisjoint(values_in(move))]
    kinds = sorted({type(move).__name__ for move in legal})
    found = [random.choice(naming)] if naming else []
    for kind in random.sample(kinds, min(2, len(kinds))):
        found.append(random.choice([move for move in legal if type(move).__name__ == kind]))
    zone = random.choice([zone.name for zone in rules.zones.all if zone is not rules.zones.board])
    card = rules.grammar.players.write(random.choice([*names, UNSEEN]), True)
    return [*map(rules.grammar.write, found), f"adjust {card} to {random.choice(PLAYERS)} {zone}"]
