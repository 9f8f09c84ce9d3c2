"""Install this checkout into .venv, then print the Panomachea kit; or, with `test`, run the tests."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SCRIPTS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")


def run(program, *arguments):
    if status := subprocess.run([SCRIPTS / program, *arguments], cwd=ROOT, check=False).returncode:
        sys.exit(status)


def make_environment():
    # A Python from uv or mise finds its libraries beside itself, so a copy of it fails. `python -m venv` links it too.
    links = os.name != "nt"
    if links:
        for earlier in SCRIPTS.glob("python*"):  # venv would keep a copy that a failed run left.
            earlier.unlink()
    venv.create(SCRIPTS.parent, with_pip=True, symlinks=links)


def main(task="kit", *arguments):
    if task not in ("kit", "test"):
        sys.exit("Usage: python quickstart.py [kit | test] [more arguments for cardgen kit or pytest]")
    if sys.version_info < (3, 11):  # noqa: UP036 - this script runs before pip can say so
        sys.exit("This needs Python 3.11 or later.")
    print("Installing into .venv ...", flush=True)
    if not any(SCRIPTS.glob("pip*")):
        make_environment()
    package = ".[test]" if task == "test" else "."
    run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", package)
    if task == "test":
        run("python", "-m", "pytest", "--numprocesses", "auto", *arguments)
    else:
        run("cardgen", "kit", "panomachea", *arguments)
        activate = r".venv\Scripts\activate" if os.name == "nt" else "source .venv/bin/activate"
        print(f"To use the cardgen and referee commands, run: {activate}")


if __name__ == "__main__":
    main(*sys.argv[1:])
