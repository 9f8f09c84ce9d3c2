from click.testing import CliRunner

from referee.cli import main


def referee_command(*arguments, status=0, stdin=None):
    result = CliRunner().invoke(main, [str(argument) for argument in arguments], input=stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
