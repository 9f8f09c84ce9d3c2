"""The site's folder. All but three files lie in a folder named by their hash, so two versions can never be mixed."""

import json
import re
import shutil
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from resvg_py import svg_to_bytes

from referee.cards.files import cause_of, write_atomically
from referee.cards.problems import InputError, Place, quoted

LISTING = "referee-site.json"
"""What a phone downloads, with hashes. Every published version reads the next one's, so its keys must stay."""

_BROWSER = Path(__file__).with_name("browser")
_ICON = Path(__file__).parents[1] / "web" / "static" / "icon.svg"
_PAGE, _SERVICE_WORKER = "index.html", "service-worker.js"
_VERSION_FOLDER = re.compile("[0-9a-f]{12}")


def site_files(
    runtime: Mapping[str, bytes], python: Mapping[str, bytes], licences: str, site_id: str
) -> dict[str, bytes]:
    files = {path.name: path.read_bytes() for path in _BROWSER.iterdir()}
    files |= {f"pyodide/{name}": data for name, data in runtime.items()}
    # As one file, since hosts limit their number, and some leave out a name such as __init__.py.
    files["python.bin"] = b"".join(python.values())
    files["python.json"] = json.dumps([[name, len(data)] for name, data in python.items()]).encode()
    files["licences.txt"] = licences.encode()
    files["icon.svg"] = _ICON.read_bytes()
    square = _ICON.read_text("utf-8").replace(' rx="10"', "", 1)  # Each phone rounds the corners in its own way.
    files |= {f"icon-{size}.png": bytes(svg_to_bytes(square, width=size, height=size)) for size in (192, 512)}
    files[_PAGE] = files[_PAGE].replace(b"SITE_ID", site_id.encode())
    hashes = {name: sha256(data).hexdigest() for name, data in sorted(files.items())}
    version = sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    page, service_worker = files.pop(_PAGE).replace(b"VERSION", version.encode()), files.pop(_SERVICE_WORKER)
    listing = {
        "version": version,
        # Some hosts add scripts of their own to index.html, so the copy to keep comes from here.
        "page": page.decode(),
        "files": [{"path": name, "size": len(files[name]), "sha256": hashes[name]} for name in sorted(files)],
    }
    return {
        **{f"{version}/{name}": data for name, data in files.items()},
        _SERVICE_WORKER: service_worker,
        LISTING: json.dumps(listing).encode(),
        _PAGE: page,
    }


def check_output(folder: Path) -> None:
    """It must be new, empty or ours. Hidden files do not count, so that it may be a fresh git checkout."""
    if not folder.exists() or (folder / LISTING).is_file():
        return
    if not folder.is_dir():
        raise InputError("This is a file. Name a new or empty folder for the site.", Place(str(folder)))
    if other := next((path.name for path in sorted(folder.iterdir()) if not path.name.startswith(".")), None):
        message = f"This folder holds {quoted(other)}, and is not a site of ours. Name a new or empty folder."
        raise InputError(message, Place(str(folder)))


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    """The page goes last, so a build that is cut short leaves the earlier site working. Others' files stay."""
    check_output(folder)
    if not (folder / LISTING).exists():
        write_atomically(folder / LISTING, b"{}")  # From here on, the folder is known to be ours.
    for name, data in files.items():
        write_atomically(folder / name, data)
    for old in folder.iterdir():
        is_ours = _VERSION_FOLDER.fullmatch(old.name) and (old / "python.bin").is_file()
        if is_ours and f"{old.name}/python.bin" not in files:
            try:
                shutil.rmtree(old)
            except OSError as error:
                message = f"The site is written, but its earlier version cannot be deleted: {cause_of(error)}."
                raise InputError(message, Place(str(old))) from None
