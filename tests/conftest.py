import pytest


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
