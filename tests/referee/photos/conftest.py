import os

import pytest

from referee.photos import is_installed

if not is_installed() and not os.environ.get("CI"):
    collect_ignore_glob = ["test_*.py"]
else:
    import cv2

    cv2.setNumThreads(1)


@pytest.fixture
def sees(monkeypatch, tmp_path):
    """For tests of what follows the search: `sees(cards, …)` gives files in which these cards are found, in turn."""
    from PIL import Image

    def files(*photos):
        waiting = list(photos)
        monkeypatch.setattr("referee.photos.sources.open_index", lambda *_: None)
        monkeypatch.setattr("referee.photos.finding.find_cards", lambda *_: list(waiting.pop(0)))
        paths = [tmp_path / f"{number}.png" for number in range(len(photos))]
        for path in paths:
            Image.new("RGB", (80, 60)).save(path)
        return paths

    return files
