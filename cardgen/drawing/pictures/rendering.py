"""PDFium and resvg run in child processes: there a hostile file can be stopped, and PDFium can use every core."""

import atexit
import marshal
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.drawing.units import BadValue

MAX_SECONDS = 10.0
SECONDS_PER_MEGAPIXEL = 2.0
# Where it can, the child stops itself by CPU time, so that a busy computer refuses nothing. The clock is a last resort.
_OUT_OF_TIME = getattr(signal, "SIGPROF", None)
_PATIENCE = 6 if _OUT_OF_TIME else 1

_idle: list["subprocess.Popen[bytes]"] = []


def render(name: str, job: str, *arguments: Any, pixels: int = 0) -> Any:
    """Calls a function of `renderer` for the file of this name. Raises BadValue if it fails or runs on."""
    seconds = MAX_SECONDS + SECONDS_PER_MEGAPIXEL * pixels / 1e6
    process = _process()
    assert process.stdin and process.stdout
    is_late = threading.Event()

    def give_up() -> None:
        is_late.set()
        process.kill()

    timer = threading.Timer(seconds * _PATIENCE, give_up)
    timer.start()
    try:
        marshal.dump((job, arguments, seconds), process.stdin)
        process.stdin.flush()
        result, fault = marshal.load(process.stdout)
    except BaseException as error:
        _stop(process)
        if not isinstance(error, EOFError | OSError | ValueError):
            raise
        if is_late.is_set() or -process.returncode == _OUT_OF_TIME:
            raise BadValue(f"the picture {name} takes more than the limit of {seconds:.0f} seconds to draw.") from None
        raise BadValue(f"the picture {name} is damaged, or needs too much memory to draw.") from None
    finally:
        timer.cancel()
    _idle.append(process)
    if fault:
        raise BadValue(f"the picture {name} cannot be read ({fault.rstrip('.')}).")
    return result


def _process() -> "subprocess.Popen[bytes]":
    with suppress(IndexError):
        while (process := _idle.pop()).poll() is not None:
            _stop(process)
        return process
    command = [sys.executable, "-P", str(Path(__file__).with_name("renderer.py"))]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    with suppress(OSError), process:  # Leaving it closes the pipes, and waits.
        pass


@atexit.register
def _stop_all() -> None:
    while _idle:
        _stop(_idle.pop())
