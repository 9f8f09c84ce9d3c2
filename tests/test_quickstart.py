import os
import sys
import venv
from pathlib import Path

import pytest

import quickstart


@pytest.mark.skipif(os.name == "nt", reason="Windows copies a launcher, which needs no link")
def test_the_interpreter_is_linked_even_where_an_earlier_run_copied_it(tmp_path, monkeypatch):
    scripts = tmp_path / ".venv/bin"
    venv.create(scripts.parent)
    assert not (scripts / "python").is_symlink()
    monkeypatch.setattr(quickstart, "SCRIPTS", scripts)
    monkeypatch.setattr(quickstart, "run", lambda *command: None)
    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)
    quickstart.main()
    assert (scripts / "python").resolve() == Path(sys._base_executable).resolve()
