"""The `Sandbox` class and the pytest plugin."""

import socket
import subprocess
import sys

import httpx
import pytest
from harness import until
from parlor_client import ParlorError
from parlor_client.generated.api.users import get_me

pytest_plugins = ["pytester"]


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", httpx.URL(url).port)) == 0


def test_the_server_ends_when_the_test_process_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    program = "from parlor_client.sandbox import Sandbox; print(Sandbox().url, flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], text=True, **pipes) as tester:
        url = tester.stdout.readline().strip()
        assert is_listening(url) and list(tmp_path.iterdir())
        tester.kill()
    until(lambda: not is_listening(url) and not list(tmp_path.iterdir()))


def test_faults_are_listed_and_cleared(parlor_shared_sandbox):
    sandbox = parlor_shared_sandbox
    sandbox.guest("north")
    sandbox.fault("get_me", "delay", times=3, delay_ms=5, username="north")
    expected = {"operation": "get_me", "fault": "delay", "times": 3, "delay_ms": 5, "username": "north"}
    assert [fault.to_dict() for fault in sandbox.faults()] == [expected]
    sandbox.clear_faults()
    assert sandbox.faults() == []
    with pytest.raises(ParlorError, match="operationId"):
        sandbox.fault("playMove", "unavailable")


@pytest.mark.parlor_flags("--start-time", "2030-01-01T00:00:00Z")
def test_a_reset_ends_logins_and_returns_to_the_start_time(parlor_sandbox):
    before = parlor_sandbox.guest("north")
    parlor_sandbox.advance(60)
    parlor_sandbox.reset()
    with pytest.raises(ParlorError, match="unauthenticated"):
        get_me.sync(client=before.client)
    me = get_me.sync(client=parlor_sandbox.guest("north").client)
    assert me.created_at.isoformat() == "2030-01-01T00:00:00+00:00"


def test_the_shared_sandbox_is_one_server_that_is_reset_for_each_test(pytester):
    pytester.makeini("[pytest]\nparlor_flags = --start-time 2031-01-01T00:00:00Z")
    pytester.makepyfile("""
        import pytest
        from parlor_client.generated.api.users import get_me

        urls = set()

        @pytest.mark.parametrize("again", range(2))
        def test_fresh(parlor_shared_sandbox, again):
            urls.add(parlor_shared_sandbox.url)
            assert (len(urls), parlor_shared_sandbox.faults()) == (1, [])
            me = get_me.sync(client=parlor_shared_sandbox.guest("north").client)
            assert me.created_at.isoformat() == "2031-01-01T00:00:00+00:00"
            parlor_shared_sandbox.advance(60)
            parlor_shared_sandbox.fault("create_guest", "unavailable")

        @pytest.mark.parlor_flags("--max-games", "1")
        def test_with_flags(parlor_shared_sandbox):
            pass
    """)
    result = pytester.runpytest_subprocess("--strict-markers")
    result.assert_outcomes(passed=2, errors=1)
    result.stdout.fnmatch_lines(["*use parlor_sandbox*"])
