"""A command for each of the games' calculators, which need no record."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from referee.cli.shell import Commands, json_option, say, say_json

if TYPE_CHECKING:
    from referee.core.calculators import Calculator


class CommandsWithCalculators(Commands):
    """Finding the calculators imports every game, so the other commands are looked at first."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*super().list_commands(ctx), *_calculator_commands()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.modules and (command := _calculator_commands().get(cmd_name)):
            return command
        return super().get_command(ctx, cmd_name)


def _calculator_commands() -> dict[str, click.Command]:
    from referee.games import built_in_names, find_game

    return {each.name: _command(game, each) for game in built_in_names() for each in find_game(game).calculators()}


def _command(game: str, calculator: "Calculator") -> click.Command:
    from referee.cli.confirming import Review, labelled, photo_options
    from referee.core.photographed import field_reader
    from referee.games import find_game, load_cards

    @click.option("--cards", default=game, metavar="SOURCE", help="A card file.  [default: the starter set]")
    @json_option
    def run(
        arguments: tuple[str, ...],
        cards: str,
        as_json: bool,
        photos: tuple[str, ...] = (),
        faces: Path | None = None,
        yes: bool = False,
        **options: str | None,
    ) -> None:
        if not arguments and not photos:
            raise click.UsageError(f"Missing argument '{calculator.arguments}'.")
        if len(photos) > 1 and not calculator.has_photo_each:
            raise click.UsageError("Give one --photo.")
        card_set = load_cards(cards, game)
        if photos:
            files = [labelled(text) if calculator.has_photo_each else ("", Path(text)) for text in photos]
            review = Review(card_set, faces, None if calculator.has_photo_each else field_reader(find_game(game)))
            answer = review.confirm(
                files, lambda seen: calculator.answer_photos(card_set, seen, arguments, options), yes
            )
        else:
            answer = calculator.answer(card_set, arguments, options)
        if as_json:
            say_json({**answer.json, "error": None})
        else:
            say("\n".join(answer.lines))

    own = [
        click.Argument(["arguments"], metavar=calculator.arguments, nargs=-1),
        *(click.Option([f"--{name}"], help=text) for name, text in calculator.options.items()),
    ]
    metavar = "NAME=FILE" if calculator.has_photo_each else "FILE"
    command = photo_options(metavar, f"A photo of {calculator.photo_of}.")(run) if calculator.photo_of else run
    return click.command(calculator.name, help=calculator.help, params=own)(command)
