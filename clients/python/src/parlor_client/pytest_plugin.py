"""pytest loads this by itself once the package is installed."""

from collections.abc import Iterator

import pytest

from .sandbox import Sandbox

_FLAGS = "parlor_flags"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini(_FLAGS, "further flags for every Parlor sandbox", type="args")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"{_FLAGS}(*flags): further flags for this test's parlor_sandbox")


def _start(config: pytest.Config, *flags: str) -> Sandbox:
    return Sandbox("--frozen-clock", *config.getini(_FLAGS), *flags)


@pytest.fixture
def parlor_sandbox(request: pytest.FixtureRequest) -> Iterator[Sandbox]:
    """A server of the test's own, whose clock moves only by `advance`."""
    mark = request.node.get_closest_marker(_FLAGS)
    with _start(request.config, *(mark.args if mark else ())) as sandbox:
        yield sandbox


@pytest.fixture(scope="session")
def _parlor_server(pytestconfig: pytest.Config) -> Iterator[Sandbox]:
    with _start(pytestconfig) as sandbox:
        yield sandbox


@pytest.fixture
def parlor_shared_sandbox(request: pytest.FixtureRequest, _parlor_server: Sandbox) -> Iterator[Sandbox]:
    """Like `parlor_sandbox`, but quicker: all tests use one server, which is reset for each."""
    if request.node.get_closest_marker(_FLAGS):
        pytest.fail(f"the mark {_FLAGS} needs a server of the test's own; use parlor_sandbox", pytrace=False)
    _parlor_server.reset()
    yield _parlor_server
    _parlor_server.close_guests()
