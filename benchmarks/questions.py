"""How often a question gets its ruling first, and in the top three.

FILE is YAML: under each game's name, `question: id`. A list of ids means that any of them is right, and an empty
list that no ruling is.
"""

import argparse
from collections import Counter
from pathlib import Path

import yaml

from referee.games import find_game
from referee.questions import ask


def measure(game, questions, show_misses):
    tally = Counter()
    known = {ruling.id for ruling in ask(game, "").rulings}
    for question, label in questions.items():
        right = {label} if isinstance(label, str) else set(label)
        if right - known:
            raise SystemExit(f"{game.name} has no ruling {min(right - known)!r}.")
        answer = ask(game, question)
        found = [ruling.id for ruling in answer.rulings[:3]]
        doubt = "nothing" if not found else "sure" if answer.is_sure else "unsure"
        if right:
            is_hit = bool(right.intersection(found[:1]))
            tally.update({"asked": 1, "first": is_hit, "top three": bool(right.intersection(found)), doubt: 1})
        else:
            is_hit = doubt != "sure"
            tally.update(["stray", f"stray {doubt}"])
        if show_misses and not is_hit:
            print(
                f"  {question}: wanted {' '.join(sorted(right)) or 'none'}, got {' '.join(found) or 'none'} ({doubt})"
            )
    return tally


def row(name, tally):
    rates = [f"{tally[key] / max(1, tally['asked']):.1%}" for key in ("first", "top three", "unsure", "nothing")]
    return f"{name:<15}{tally['asked']:>6}" + "".join(f"{rate:>11}" for rate in rates)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--misses", action="store_true", help="print each question whose first ruling is wrong")
    arguments = parser.parse_args()
    games = yaml.load(arguments.file.read_text("utf-8"), yaml.BaseLoader)
    tallies = {name: measure(find_game(name), questions, arguments.misses) for name, questions in games.items()}
    total = sum(tallies.values(), Counter())
    print(f"{'game':<15}{'asked':>6}{'first':>11}{'top three':>11}{'unsure':>11}{'nothing':>11}")
    for name, tally in [*tallies.items(), ("all", total)]:
        print(row(name, tally))
    if total["stray"]:
        print(
            f"Of {total['stray']} questions that no ruling answers, {total['stray nothing']} got nothing, "
            f"{total['stray unsure']} an unsure answer and {total['stray sure']} a sure one."
        )


if __name__ == "__main__":
    main()
