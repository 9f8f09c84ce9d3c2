import pytest

from referee.games import load_cards


@pytest.fixture
def load(tmp_path):
    """Write a card file and read it."""

    def load(content, name="cards.yaml", encoding="utf-8", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return load_cards(path, **options)

    return load
