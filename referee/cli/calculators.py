"""A command for each of the games' calculators, which need no record."""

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
    from referee.games import find_game, game_names

    return {each.name: _command(game, each) for game in game_names() for each in find_game(game).calculators()}


def _command(game: str, calculator: "Calculator") -> click.Command:
    from referee.games import load_cards

    @click.option("--cards", default=game, metavar="SOURCE", help="A card file.  [default: the starter set]")
    @json_option
    def run(arguments: tuple[str, ...], cards: str, as_json: bool, **options: str | None) -> None:
        answer = calculator.answer(load_cards(cards, game), arguments, options)
        if as_json:
            say_json({**answer.json, "error": None})
        else:
            say("\n".join(answer.lines))

    own = [
        click.Argument(["arguments"], metavar=calculator.arguments, nargs=-1, required=True),
        *(click.Option([f"--{name}"], help=text) for name, text in calculator.options.items()),
    ]
    return click.command(calculator.name, help=calculator.help, params=own)(run)
