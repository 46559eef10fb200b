"""Finding a game, and giving up the search."""

import asyncio
import signal
import threading

import pytest
from harness import SOON_S, until
from parlor_client import AsyncParlor, Closed, Parlor, ParlorError
from parlor_client.generated.api.challenges import list_challenges, withdraw_challenge
from parlor_client.generated.api.games import list_games


def lobby(parlor):
    return list(parlor.pages(list_challenges.sync))


def seats_taken(parlor):
    return [sum(seat.accepted for seat in challenge.seats) for challenge in lobby(parlor)]


def test_two_seekers_get_one_game_although_an_answer_is_lost(either, gateway, sandbox):
    north, south = either.guest(sandbox.url), either.guest(gateway.url)
    onlooker = sandbox.guest()
    waiting = either.start(north.seek, "chess", clock={"initial_s": 60})
    until(lambda: lobby(onlooker))
    gateway.faults = ["lose"]
    assert either.run(south.seek, "chess", clock={"initial_s": 60}).game.id == waiting.result(SOON_S).game.id
    assert lobby(onlooker) == []


def test_wrong_terms_are_refused(either, gateway):
    parlor = either.guest(gateway.url)
    with pytest.raises(TypeError, match="a seek has no opponents"):
        either.run(parlor.seek, "chess", opponents=["bot:1"])
    with pytest.raises(ParlorError):
        either.run(parlor.seek, "chess", rated=True)
    assert gateway.count("/seeks") == 1


def test_a_seeker_whose_host_withdraws_seeks_again(either, gateway, sandbox):
    host, parlor = sandbox.guest(), either.guest(gateway.url)
    challenge = host.challenge("ulti")
    waiting = either.start(parlor.seek, "ulti")
    until(lambda: seats_taken(host) == [2])
    withdraw_challenge.sync(challenge.id, client=host.client)
    until(lambda: seats_taken(host) == [1])

    # Its own challenge it does not open again.
    sandbox.advance(7200)
    assert waiting.exception(SOON_S).code == "challenge_closed"
    assert gateway.count("/seeks") == 2


def test_closing_withdraws_a_seek(either, gateway, sandbox):
    parlor = either.guest(gateway.url)
    waiting = either.start(parlor.seek, "chess")
    until(lambda: gateway.holds("until=closed"))
    either.run(parlor.close)
    assert lobby(sandbox.guest()) == []
    assert isinstance(waiting.exception(SOON_S), Closed)


def ctrl_c(gateway, when):
    def press():
        until(when)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGUSR1)

    # SIGINT itself may be ignored where the tests run.
    handler = signal.signal(signal.SIGUSR1, signal.default_int_handler)
    try:
        with Parlor(gateway.url).guest() as parlor, pytest.raises(KeyboardInterrupt):
            threading.Thread(target=press).start()
            parlor.seek("ulti")
    finally:
        signal.signal(signal.SIGUSR1, handler)


def cancel(gateway, when):
    async def main():
        async with AsyncParlor(gateway.url) as parlor:
            await parlor.guest()
            seeking = asyncio.create_task(parlor.seek("ulti"))
            await asyncio.to_thread(until, when)
            seeking.cancel()
            with pytest.raises(asyncio.CancelledError):
                await seeking

    asyncio.run(main())


@pytest.mark.parametrize("interrupt", [ctrl_c, cancel])
@pytest.mark.parametrize("joins", [False, True])
def test_an_interrupted_seek_gives_up_its_seat(gateway, sandbox, interrupt, joins):
    host = sandbox.guest()
    if joins:
        host.challenge("ulti")
    interrupt(gateway, lambda: gateway.holds("until=closed"))
    assert seats_taken(host) == ([1] if joins else [])


@pytest.mark.parametrize("interrupt", [ctrl_c, cancel])
@pytest.mark.parametrize("matched", [False, True])
def test_a_seek_that_is_interrupted_before_its_answer_is_undone(gateway, sandbox, interrupt, matched):
    host = sandbox.guest()
    if matched:
        host.challenge("ulti")
        sandbox.guest().client.get_httpx_client().post(f"/v1/challenges/{lobby(host)[0].id}/accept")
    gateway.faults = [None, "lose", "silence"]
    interrupt(gateway, lambda: gateway.count("/seeks") == 2)
    assert lobby(host) == []
    assert [game.status for game in host.pages(list_games.sync, player="me")] == (
        ["aborted"] if matched else []
    )


@pytest.mark.parametrize("interrupt", [ctrl_c, cancel])
def test_giving_up_does_not_hang_on_a_silent_server(gateway, interrupt, monkeypatch):
    monkeypatch.setattr("parlor_client._search._LEAVING_S", 0.2)
    gateway.faults = [None, None, "silence", "silence"]
    interrupt(gateway, lambda: gateway.holds("until=closed"))
    assert gateway.count("DELETE") <= 1
