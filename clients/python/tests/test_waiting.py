"""The requests that a game takes, with and without `wait` on its moves."""

import asyncio
from typing import Any

import httpx
import pytest
from parlor_client import AsyncParlor, Parlor, Table
from parlor_client.generated.api.games import list_moves
from parlor_client.generated.models import Game
from parlor_client.sandbox import Sandbox

HELD_MOVE = "POST wait=30"


def record(http: httpx.Client | httpx.AsyncClient) -> list[str]:
    """Gives a list that gains the method and the sorted query of each further request."""
    sent: list[str] = []

    def note(request: httpx.Request) -> None:
        sent.append(" ".join([request.method, *sorted(request.url.query.decode().split("&"))]).strip())

    async def note_async(request: httpx.Request) -> None:
        note(request)

    http.event_hooks["request"].append(note if isinstance(http, httpx.Client) else note_async)
    return sent


def two_people(sandbox: Sandbox) -> tuple[Table, Table]:
    north, south = sandbox.guest(), sandbox.guest("south")
    theirs = south.accept(north.challenge("chess", seat=0, opponents=["south"]).id)
    return north.table(theirs.game.id), theirs


def test_a_whole_game_takes_one_request_a_move(parlor_sandbox: Sandbox) -> None:
    parlor = parlor_sandbox.guest()
    table = parlor.play("reversi", seat=0, opponents=["bot:1"], seed=1)
    sent = record(parlor.client.get_httpx_client())
    answers = [turn.play(turn.game.legal_moves[0], wait=30) for turn in table.turns()]
    assert table.game.result and table.game.result.termination == "completed"
    assert sent == [HELD_MOVE] * len(answers)


def test_a_whole_async_game_takes_one_request_a_move(parlor_sandbox: Sandbox) -> None:
    async def play() -> tuple[list[str], list[Game]]:
        async with AsyncParlor(parlor_sandbox.url) as parlor:
            await parlor.guest()
            table = await parlor.play("reversi", seat=0, opponents=["bot:1"], seed=1)
            sent = record(parlor.client.get_async_httpx_client())
            return sent, [await turn.play(turn.game.legal_moves[0], wait=30) async for turn in table.turns()]

    sent, answers = asyncio.run(play())
    assert answers[-1].result and answers[-1].result.termination == "completed"
    assert sent == [HELD_MOVE] * len(answers)


@pytest.mark.parametrize(("options", "move"), [({}, "POST"), ({"wait": 1}, "POST wait=1")])
def test_turns_go_on_waiting_after_an_answer_without_the_reply(
    parlor_sandbox: Sandbox, options: dict[str, Any], move: str
) -> None:
    ours, theirs = two_people(parlor_sandbox)
    sent, turns = record(ours.parlor.client.get_httpx_client()), ours.turns()
    assert next(turns).play("e4", **options).ply == 1
    next(theirs.turns()).play("e5")
    assert next(turns).game.ply == 2
    assert sent == [move, "GET until=my_turn wait=30"]


def test_a_held_move_whose_answer_is_lost_is_played_once(parlor_sandbox: Sandbox) -> None:
    moves: list[tuple[bytes, bytes]] = []

    class Lossy(httpx.HTTPTransport):
        def handle_request(self, request: httpx.Request) -> httpx.Response:
            response = super().handle_request(request)
            if request.method == "POST" and request.url.path.endswith("/moves"):
                moves.append((request.url.query, request.content))
                if len(moves) == 1:
                    response.read()
                    raise httpx.ReadTimeout("lost")
            return response

    with Parlor(parlor_sandbox.url, transport=Lossy()).guest() as parlor:
        table = parlor.play("chess", seat=0, opponents=["bot:1"])
        assert next(table.turns()).play("e4", wait=30).legal_moves
        assert len(list(parlor.pages(list_moves.sync, table.game.id))) == 2
    assert moves == [(b"wait=30", moves[0][1])] * 2
