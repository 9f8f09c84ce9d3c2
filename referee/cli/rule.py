"""`referee rule`"""

from dataclasses import asdict

import click

from referee.cards.model import CardSet
from referee.cards.problems import InputError
from referee.cli.shell import given_game, json_option, rules_option, say, say_json, wrapped
from referee.core.game import Game
from referee.games import find_game, load_cards
from referee.questions import Answer, ask, nothing_fits


def _answer(game: Game | None, question: str, cards: CardSet | None) -> Answer:
    answer = ask(game, question, cards)
    if not answer.rulings and not answer.card:
        raise InputError(f"{nothing_fits(game, question)} `referee rule` lists them all.")
    return answer


def _say_entry(heading: str, *paragraphs: str) -> None:
    say(heading, bold=True)
    for paragraph in filter(None, paragraphs):
        say(wrapped(paragraph, "  ").replace("\n    ", "\n  "))


def say_answer(game: Game | None, question: str, cards: CardSet | None = None) -> None:
    answer = _answer(game, question, cards)
    shown = answer.rulings[: answer.likely]
    entries = [(f"{ruling.id} {ruling.title}", ruling.text) for ruling in shown]
    if not answer.is_sure:
        say("No ruling fits that well. The nearest:", fg="yellow")
    elif not answer.rulings and not answer.is_about_the_card:
        say("No ruling fits that. The card that you name:", fg="yellow")
    # A card that has a ruling of its own, such as Zephyr, is better explained by the ruling.
    card_leads = answer.card and answer.is_about_the_card and answer.card.name not in [each.title for each in shown]
    if answer.card and card_leads:
        _say_entry(answer.card.name, *answer.card.lines, answer.card.caveat)
    for entry in entries:
        _say_entry(*entry)
    if answer.card and not card_leads:
        _say_entry(f"The card {answer.card.name}", *answer.card.lines, answer.card.caveat)
    others = [f"{ruling.id} {ruling.title}" for ruling in answer.rulings[answer.likely :]]
    if shown and others:
        say(wrapped(f"See also: {', '.join(others)}"))
    elif others:
        say("\n".join(others))
    if any("(ours)" in ruling.text for ruling in shown):
        say("(ours) marks a decision that the published rules do not make.", dim=True)


@click.command()
@click.argument("words", metavar="[ID or QUESTION]", nargs=-1)
@click.option("--game", "game_name", metavar="GAME", help="Ask about this game alone, which gives better answers.")
@click.option("--cards", "source", metavar="SOURCE", help="Look for a card's name in this set, not the starter set.")
@rules_option
@json_option
def rule(words: tuple[str, ...], game_name: str | None, source: str | None, as_json: bool) -> None:
    """Find a ruling by a question in your own words, by its id, such as PA-10, or by a card's name."""
    game_name = given_game(game_name)
    cards = load_cards(source, game_name) if source else None
    if cards and not cards.game:
        raise InputError("These cards do not name their game. Give it with --game.")
    name = cards.game if cards else game_name
    game, question = find_game(name) if name else None, " ".join(words)
    if as_json:
        answer = _answer(game, question, cards)
        rulings, card = [asdict(ruling) for ruling in answer.rulings], answer.card and asdict(answer.card)
        say_json({"rulings": rulings, "card": card, "sure": answer.is_sure, "error": None})
    else:
        say_answer(game, question, cards)
