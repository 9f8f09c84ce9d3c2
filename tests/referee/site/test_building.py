"""`referee site`, with a few bytes standing in for Pyodide. test_offline.py runs the real one."""

import io
import json
import subprocess
import sys
import tarfile
from hashlib import sha256
from pathlib import Path

import pytest

from referee.games import find_game, outside
from referee.site import building, bundle, runtime
from tests.support.commands import referee_command
from tests.support.scripts import ROOT

STAND_INS = {name: f"stands for {name}".encode() for name in runtime.HASHES}
HEARTS = ROOT / "examples" / "hearts"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(runtime, "HASHES", {name: sha256(data).hexdigest() for name, data in STAND_INS.items()})
    monkeypatch.setattr(bundle, "write_faces", lambda cards, folder: None)
    monkeypatch.setattr(outside, "LOADED", {})
    Path("pyodide").mkdir()
    with tarfile.open("pyodide.tgz", "w:gz") as archive:
        for name, data in STAND_INS.items():
            Path("pyodide", name).write_bytes(data)
            (member := tarfile.TarInfo(f"package/{name}")).size = len(data)
            archive.addfile(member, io.BytesIO(data))


def build(*flags, status=0):
    return referee_command("site", "-o", "out", "--runtime", "pyodide", *flags, status=status)


def listing():
    return json.loads(Path("out", building.LISTING).read_bytes())


def python_files():
    folder = Path("out", listing()["version"])
    contents = io.BytesIO((folder / "python.bin").read_bytes())
    return {name: contents.read(size) for name, size in json.loads((folder / "python.json").read_bytes())}


def put_npm(monkeypatch, script):
    (npm := Path("bin", "npm")).parent.mkdir(exist_ok=True)
    npm.write_text(f"#!{sys.executable}\nimport shutil, sys\n{script}")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(npm.parent.resolve()))


def test_the_runtime_is_fetched_once_with_npm_and_no_scripts(monkeypatch):
    archive = str(Path("pyodide.tgz").resolve())
    put_npm(
        monkeypatch,
        f"assert {{'--ignore-scripts', {runtime.PACKAGE!r}}} < set(sys.argv); shutil.copy({archive!r}, '.')",
    )
    assert runtime.runtime_files(None) == STAND_INS
    put_npm(monkeypatch, "sys.exit('npm error no network')")
    assert runtime.runtime_files(None) == STAND_INS
    next(Path("cache").rglob("*.wasm")).write_text("damaged")
    said = referee_command("site", "-o", "out", status=2).stderr
    assert "no network" in said and "--runtime" in said


def test_with_no_npm_and_no_runtime_it_says_what_to_do(monkeypatch):
    monkeypatch.setenv("PATH", "")
    said = referee_command("site", "-o", "out", status=2).stderr
    assert "Install Node.js" in said and runtime.PACKAGE in said and not Path("out").exists()


def test_a_runtime_that_is_not_the_pinned_one_is_refused():
    assert runtime.runtime_files(Path("pyodide.tgz")) == STAND_INS
    Path("pyodide.tgz").write_bytes(Path("pyodide.tgz").read_bytes()[:60])
    assert "not the archive" in build("--runtime", "pyodide.tgz", status=2).stderr
    assert "no pyodide.mjs here" in build("--runtime", ".", status=2).stderr
    Path("pyodide", "pyodide.asm.wasm").write_text("another")
    assert f"pyodide.asm.wasm is not that of {runtime.PACKAGE}" in build(status=2).stderr


def test_only_our_own_files_are_replaced():
    Path("out", ".git").mkdir(parents=True)
    Path("out", "index.html").write_text("my page")
    assert "not a site of ours" in build(status=2).stderr and Path("out", "index.html").read_text() == "my page"
    Path("out", "index.html").unlink()
    build()
    first = listing()
    for file in first["files"]:
        assert sha256(Path("out", first["version"], file["path"]).read_bytes()).hexdigest() == file["sha256"]
    Path("out", "CNAME").write_text("example.org")
    Path("out", "0123456789ab").mkdir()
    build()
    assert listing() == first
    build("--id", "ann.game")
    names = {path.name for path in Path("out").iterdir()}
    assert {".git", "CNAME", "0123456789ab", listing()["version"]} < names and first["version"] not in names
    assert "--id" in build("--id", 'a"b', status=2).stderr


_ASK = """
import asyncio, sys
sys.path.insert(0, "bundle")
from referee.site.host import Host, do_without_threads
do_without_threads()
host = Host("/a%20b/app", "bundle", "games")
host.warm_up()
for page in sys.argv[1:]:
    status, _, body = asyncio.run(host.answer("GET", f"/a%20b/app{page}", "", b""))
    print(status, body.decode())
"""


def test_the_bundle_runs_by_itself_with_a_designers_cards_and_game_and_no_private_file(tmp_path):
    Path("private").mkdir()
    Path("private", "starter.yaml").write_bytes((find_game("panomachea").data_folder / "cards.yaml").read_bytes())
    Path("private", "extra.csv").write_text("Name,Type,Class,Suit,Power\nThersites,fighter,hero,fire,9\n")
    Path("private", "mine.yaml").write_text("game: panomachea\ncards: [starter.yaml, extra.csv]\n")
    for path in HEARTS.glob("*.*"):
        Path("private", path.name).write_bytes(path.read_bytes())
    Path("private", "diary.md").write_text("Dear diary")
    build("--cards", tmp_path / "private" / "mine.yaml", "--rules", tmp_path / "private")
    files = python_files()
    assert not [name for name, data in files.items() if bytes(tmp_path) in data or b"Dear diary" in data]
    assert not [name for name in files if name.endswith((".so", ".pyc")) or "private" in name]
    for name, data in files.items():
        Path("bundle", name).parent.mkdir(parents=True, exist_ok=True)
        Path("bundle", name).write_bytes(data)
    Path("games").mkdir()
    pages = ["/round", "/new/hearts", "/deck/tsf", "/records"]
    run = subprocess.run([sys.executable, "-I", "-S", "-B", "-c", _ASK, *pages], capture_output=True, text=True)
    assert run.stdout.count("200 <!doctype html>") == len(pages), run.stderr
    assert "Thersites" in run.stdout and 'href="/a%20b/app/static/app.css"' in run.stdout


def test_rules_that_need_a_library_are_refused_before_any_phone_meets_them():
    for path in HEARTS.glob("*.*"):
        Path(path.name).write_bytes(path.read_bytes())
    Path("rules.py").write_text("import click\n" + (HEARTS / "rules.py").read_text("utf-8"), "utf-8")
    assert "rules.py:1: The site has no click" in build("--rules", "rules.py", status=2).stderr


def test_every_copied_library_comes_with_its_licence():
    parts = bundle.licences().split("=" * 80)
    assert "Mozilla Public License" in parts[0] and len(parts) >= len(bundle.LIBRARIES)
    assert [part.split()[0] for part in parts[1:] if len(part) < 500] == []
