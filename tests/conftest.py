import pytest

from referee.games import outside


def pytest_addoption(parser):
    parser.addoption("--games", type=int, default=12, help="random games of each game in the property tests")
    parser.addoption("--fuzz", type=int, default=150, help="mangled inputs for each parser")


@pytest.fixture
def game_count(request):
    return request.config.getoption("--games")


@pytest.fixture
def fuzz_count(request):
    return request.config.getoption("--fuzz")


@pytest.fixture(scope="session", autouse=True)
def _own_picture_cache(tmp_path_factory):
    """No test touches the user's cache, not even in a child process."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDGEN_CACHE_DIR", str(tmp_path_factory.mktemp("picture-cache")))
        yield


def _forgetting_loaded_games():
    before = dict(outside.LOADED)
    yield
    outside.LOADED.clear()
    outside.LOADED.update(before)


# A game that one test loads with --rules is not there for the next.
_after_each_test = pytest.fixture(autouse=True, name="_after_each_test")(_forgetting_loaded_games)
_after_each_module = pytest.fixture(autouse=True, scope="module", name="_after_each_module")(_forgetting_loaded_games)
