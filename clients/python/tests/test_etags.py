"""`wait` on the routes that wait by ETag."""

import time

import httpx
import pytest
from harness import SOON_S, until
from parlor_client import Parlor, models
from parlor_client.generated.api.challenges import list_challenges
from parlor_client.generated.api.chat import list_messages, send_message
from parlor_client.generated.api.games import get_game


def test_a_wait_on_the_lobby_holds_until_it_changes(either, gateway, sandbox):
    client = either.guest(gateway.url).client
    assert either.run(list_challenges, client=client, wait=30).items == []
    held = either.start(list_challenges, client=client, wait=29)
    until(lambda: gateway.holds("wait=29"))
    with pytest.raises(TimeoutError):
        held.result(0.1)
    challenge = sandbox.guest().challenge("chess")
    assert [item.id for item in held.result(SOON_S).items] == [challenge.id]


def test_a_wait_on_chat_that_runs_out_gives_the_known_answer(either, sandbox):
    parlor = either.guest(sandbox.url)
    game, client = either.run(parlor.play, "chess", seat=0, opponents=["bot:1"]).game, parlor.client
    # Enough for the answer to come compressed.
    for _ in range(12):
        either.run(send_message, game.id, client=client, body=models.NewMessage("hello " * 60))
    known = either.run(list_messages, game.id, client=client)
    for limit in range(1, 80):
        either.run(list_messages, game.id, client=client, limit=limit)
    asked_at = time.monotonic()
    assert either.run(list_messages, game.id, client=client, wait=0.5) == known
    assert time.monotonic() - asked_at > 0.4, "it was not held"


def test_a_wait_with_a_condition_sends_no_etag(either, sandbox):
    parlor = either.guest(sandbox.url)
    game = either.run(parlor.play, "chess", seat=0, opponents=["bot:1"]).game
    for _ in range(2):
        assert either.run(get_game, game.id, client=parlor.client, until="my_turn", wait=30) == game


def test_a_loops_first_wait_answers_at_once_and_only_a_bare_wait_after_another_is_held(sandbox):
    statuses = []

    class Recorder(httpx.HTTPTransport):
        def handle_request(self, request):
            response = super().handle_request(request)
            statuses.append(response.status_code)
            return response

    with Parlor(sandbox.url, transport=Recorder()).guest() as parlor:
        game = parlor.play("chess", seat=0, opponents=["bot:1"]).game
        statuses.clear()
        for condition in ({}, {"after_version": 0}, {}, {}):
            get_game.sync(game.id, client=parlor.client, wait=0.05, **condition)
    assert statuses == [200, 200, 200, 304]
