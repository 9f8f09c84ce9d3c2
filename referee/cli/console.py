"""A command's arguments and standard streams, made to behave alike on every system."""

import errno
import glob
import io
import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

import click

_LIKE_A_PATH = re.compile(r"[\\/]|\.\w+$|^[~*]")


def arguments() -> list[str]:
    """Windows shells leave `~` and wildcards to the program. Only paths are expanded, since `?` is also a card."""
    if sys.platform != "win32":
        return sys.argv[1:]
    expanded = []
    for argument in sys.argv[1:]:
        if _LIKE_A_PATH.search(argument):
            pattern = os.path.expandvars(os.path.expanduser(argument))  # noqa: PTH111 - Path would respell the rest
            expanded += sorted(glob.glob(pattern, recursive=True)) or [pattern]  # noqa: PTH207
        else:
            expanded.append(argument)
    return expanded


def quoted_argument(text: str) -> str:
    """`text` as it must be typed. The Windows prompt knows only double quotes, and its paths hold backslashes."""
    if sys.platform == "win32":
        return text if re.fullmatch(r"[\w.:\\/-]+", text) else f'"{text}"'
    return shlex.quote(text)


def set_up_streams() -> None:
    """Pipes and files get UTF-8, whatever the code page. A terminal gets `?` for a character that it lacks."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # The caller closed it.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8", errors="replace"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def write(text: str, err: bool = False) -> OSError | None:
    """Print a line, or return why that failed. It is no failure if a reader such as `head` has left early."""
    try:
        click.echo(text, err=err)
    except OSError as error:
        _discard(sys.stderr if err else sys.stdout)
        reader_left = error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)
        return None if reader_left else error
    return None


def flush() -> None:
    """Python would otherwise try again as it exits, and change the exit status to 120."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            _discard(stream)


def _discard(stream: TextIO) -> None:
    """Send the rest of what is printed on `stream` nowhere."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
