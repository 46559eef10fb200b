"""Timeouts, cancelling, proxies and prefixes."""

import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import pytest
from harness import SOON_S, until
from parlor_client import Closed, ParlorError, models
from parlor_client.generated.api.challenges import get_challenge
from parlor_client.generated.api.games import export_game, get_game, resign
from parlor_client.generated.api.users import get_me, update_me


def test_a_timeout_is_a_little_above_the_wait(either):
    timeouts = []

    def note(request):
        timeouts.append(request.extensions["timeout"]["read"])
        return httpx.Response(404)

    client = either.client(transport=httpx.MockTransport(note)).client
    for operation, query in [(get_game, {}), (get_game, {"wait": 2.5}), (export_game, {})]:
        with pytest.raises(ParlorError):
            either.run(operation, "some", client=client, **query)
    assert timeouts == [12, 14.5, 72]


def test_a_silent_connection_is_given_up_but_a_held_request_is_not(either, gateway, sandbox):
    host = sandbox.guest()
    challenge = host.challenge("chess")
    client = either.client(gateway.url, token=host.session.token, timeout=0.5).client
    gateway.faults = ["silence"]
    either.run(get_me, client=client)
    held = either.start(get_challenge, challenge.id, client=client, until="closed", wait=30)
    until(lambda: gateway.holds("wait=30"))
    with pytest.raises(TimeoutError):
        held.result(0.8)
    sandbox.guest().accept(challenge.id)
    assert held.result(SOON_S).game_id
    assert (gateway.count("/users/me"), gateway.count("wait=")) == (2, 1)


def test_a_connect_timeout_is_retried_for_any_request(either):
    failures = [httpx.ConnectTimeout("nothing was sent"), httpx.ReadTimeout("it may have arrived"), None]

    def fail(_):
        raise failures.pop(0)

    with pytest.raises(httpx.ReadTimeout):
        either.run(resign, "some", client=either.client(transport=httpx.MockTransport(fail)).client)
    assert failures == [None]


@pytest.mark.parametrize("fault", ["silence", 503])
def test_closing_ends_a_held_request_and_a_pause(either, gateway, fault):
    parlor = either.client(gateway.url, timeout=60)
    gateway.faults, gateway.retry_after = [fault], "25"
    request = either.start(parlor.table, "some")
    until(lambda: gateway.seen and (fault == "silence" or not gateway.open))
    either.run(parlor.close)
    assert isinstance(request.exception(SOON_S), Closed)
    until(lambda: not gateway.open)
    assert len(gateway.seen) == 1


def test_closing_ends_a_connect_that_hangs(either):
    with ExitStack() as sockets:
        # A listener with a full backlog ignores further connects.
        address = sockets.enter_context(socket.create_server(("127.0.0.1", 0), backlog=0)).getsockname()
        sockets.enter_context(socket.create_connection(address))
        parlor = either.client(f"http://127.0.0.1:{address[1]}", timeout=60)
        request = either.start(parlor.guest)
        with pytest.raises(TimeoutError):
            request.result(0.1)
        either.run(parlor.close)
        assert isinstance(request.exception(SOON_S), Closed)


@pytest.mark.parametrize("fault", ["silence", 503])
@pytest.mark.parametrize("call", ["Parlor(url).table('some')", "asyncio.run(AsyncParlor(url).table('some'))"])
def test_ctrl_c_ends_a_held_request_and_a_pause(gateway, call, fault):
    gateway.faults, gateway.retry_after = [fault], "25"
    program = f"""
import asyncio, signal
from parlor_client import *
signal.signal(signal.SIGINT, signal.default_int_handler)
url = {gateway.url!r}
{call}
"""
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.DEVNULL) as process:
        until(lambda: gateway.seen and (fault == "silence" or not gateway.open))
        process.send_signal(signal.SIGINT)
        assert process.wait(SOON_S) == -signal.SIGINT


def test_more_than_a_hundred_requests_are_held_at_once(either, gateway):
    parlor = either.guest(gateway.url, timeout=60)
    gateway.faults = ["silence"] * 120
    for _ in range(120):
        either.start(parlor.table, "some")
    until(lambda: len(gateway.open) == 120 and not gateway.faults)
    assert either.run(get_me, client=parlor.client).guest


def test_the_proxy_variables_are_honoured(either, gateway, sandbox, monkeypatch):
    for name in ("http_proxy", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HTTP_PROXY", gateway.url)
    either.guest(sandbox.url)
    assert gateway.seen == [f"POST {sandbox.url}/v1/guests"]

    sandbox.guest()
    sandbox.advance(1)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    either.guest(sandbox.url)
    assert len(gateway.seen) == 1


@pytest.mark.parametrize("prefix", ["/games", "/v1/games", "/v1/challenges"])
def test_the_server_may_be_under_a_path(either, gateway, prefix):
    gateway.prefix = prefix
    parlor = either.guest(f"{gateway.url}{prefix}/")
    parlor.session.token, gateway.faults = "expired", [None, None, "lose"]
    table = either.run(parlor.play, "chess", seat=0, opponents=["bot:1"])
    turn = either.next(table.turns())
    gateway.faults = ["lose"]
    assert either.run(turn.play, "e4", wait=30).ply == 2

    gateway.faults = ["lose"]
    with pytest.raises(httpx.TransportError):
        either.run(update_me, client=parlor.client, body=models.UserChanges())
    assert gateway.count(f"{prefix}/v1/users/me") == 1
