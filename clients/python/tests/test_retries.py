"""Both clients against a sandbox's faults."""

import io

import pytest
from parlor_client import ParlorError
from parlor_client.generated.api.games import list_games, list_moves, resign
from parlor_client.generated.api.saved_games import import_games, list_saved_games
from parlor_client.generated.types import File

FAILURES = ["unavailable", "rate_limited", "expired_token", "drop_answer"]


@pytest.fixture
def sandbox(parlor_shared_sandbox):
    yield parlor_shared_sandbox
    assert parlor_shared_sandbox.faults() == [], "a fault never struck"


def play_e4(either, parlor):
    """Gives the moves that stand after the bot's answer."""
    table = either.run(parlor.play, "chess", seat=0, opponents=["bot:1"], script=["e5"])
    either.run(either.next(table.turns()).play, "e4", wait=30)
    return [it.move for it in either.run(list_moves, table.game.id, client=parlor.client).items]


@pytest.mark.parametrize("fault", FAILURES)
def test_a_move_is_played_once(either, sandbox, fault):
    parlor = either.guest(sandbox.url)
    sandbox.fault("play_move", fault)
    assert play_e4(either, parlor) == ["e2e4", "e7e5"]


def test_a_login_outlives_a_refresh_whose_answer_is_lost(either, sandbox):
    parlor = either.guest(sandbox.url)
    old = parlor.session.refresh_token
    sandbox.fault("play_move", "expired_token")
    sandbox.fault("refresh", "drop_answer")
    assert play_e4(either, parlor) == ["e2e4", "e7e5"]
    assert parlor.session.refresh_token not in (old, None)


def test_an_answer_that_takes_too_long_is_asked_for_again(either, sandbox):
    parlor = either.client(sandbox.url, timeout=1)
    sandbox.fault("list_games", "delay", delay_ms=60_000)
    assert either.run(list_games, client=parlor.client).items == []


def test_what_a_lost_answer_had_made_is_made_once(either, sandbox):
    parlor = either.guest(sandbox.url)
    sandbox.fault("create_challenge", "drop_answer", times=2)
    sandbox.fault("import_games", "drop_answer")
    either.run(parlor.play, "chess", seat=0, opponents=["bot:1"])
    either.run(import_games, client=parlor.client, kind="chess", body=File(io.BytesIO(b"1. e4")))
    assert len(either.run(list_games, client=parlor.client).items) == 1
    assert len(either.run(list_saved_games, client=parlor.client).items) == 1


def test_what_is_not_safe_to_repeat_is_left_to_the_caller(either, sandbox):
    parlor = either.guest(sandbox.url)
    game = either.run(parlor.play, "chess", seat=0, opponents=["bot:1"]).game
    sandbox.fault("resign", "unavailable")
    with pytest.raises(ParlorError, match="unavailable"):
        either.run(resign, game.id, client=parlor.client)
    assert either.run(parlor.table, game.id).game.status == "active"
