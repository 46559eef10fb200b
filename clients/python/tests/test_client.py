import asyncio
import io
import time

import httpx
import pytest
from parlor_client import AsyncParlor, Parlor, ParlorError, unwrap
from parlor_client.generated.api.games import get_board, list_games, list_moves, resign
from parlor_client.generated.api.saved_games import export_saved_game, import_games
from parlor_client.generated.types import File
from parlor_client.sandbox import Sandbox

GAMES = [
    ("chess", 1),
    ("reversi", 1),
    ("tictactoe", 1),
    ({"kind": "holdem", "deals": 5}, 1),
    ({"kind": "ulti", "rules": "standard", "deals": 1}, 2),
]


class Wire(httpx.HTTPTransport):
    """Notes each answer's status, and loses the answers to the next `losses` requests."""

    def __init__(self):
        super().__init__()
        self.statuses, self.losses = [], 0

    def handle_request(self, request):
        response = super().handle_request(request)
        self.statuses.append(response.status_code)
        if self.losses:
            self.losses -= 1
            response.read()
            raise httpx.ReadError("lost")
        return response


@pytest.mark.parametrize(("setup", "bots"), GAMES)
def test_every_kind_is_played_to_its_end(parlor_sandbox, setup, bots):
    parlor = parlor_sandbox.guest()
    table = parlor.play(setup, opponents=["bot:1"] * bots, seed=1)
    for turn in table.turns():
        assert turn.game.state.kind == turn.game.kind
        turn.play(turn.game.legal_moves[0])
    moves = list(parlor.pages(list_moves.sync, table.game.id, limit=3))
    assert [move.ply for move in moves] == list(range(1, table.game.result.plies + 1))
    assert "Score" in get_board.sync(table.game.id, client=parlor.client)


def test_the_async_client_plays_all_kinds_at_once(parlor_sandbox):
    async def play(parlor, setup, bots):
        table = await parlor.play(setup, opponents=["bot:1"] * bots, seed=1)
        async for turn in table.turns():
            await turn.play(turn.game.legal_moves[0])

    async def main():
        async with AsyncParlor(parlor_sandbox.url) as parlor:
            await parlor.sign_up("north", "correct horse")
            await asyncio.gather(*(play(parlor, *game) for game in GAMES))
            return [game.status async for game in parlor.pages(list_games.asyncio, limit=2)]

    assert asyncio.run(main()) == ["finished"] * 5


def test_a_refusal_is_an_exception_with_its_code(parlor_sandbox):
    parlor = parlor_sandbox.guest()
    with pytest.raises(ParlorError) as refusal:
        next(parlor.play("chess", seat=0, opponents=["bot:1"]).turns()).play("e5")
    assert (refusal.value.status, refusal.value.code) == (422, "illegal_move")
    with pytest.raises(ParlorError) as refusal:
        parlor.challenge("chess", seat=2)
    assert list(refusal.value.fields) == ["seat"]
    with pytest.raises(TypeError, match="oponents"):
        parlor.challenge("chess", oponents=["bot:1"])


def test_turns_end_for_a_seat_that_has_left_a_game_that_goes_on(parlor_sandbox):
    playing = parlor_sandbox.guest().play("chess", seat=0, opponents=["bot:1"]).game
    left = playing.to_dict() | {"legal_moves": []}
    left["players"][0]["left"] = True

    def server():
        answers = [
            httpx.Response(200, json=playing.to_dict()),
            httpx.Response(403, json={"code": "not_a_player", "detail": ""}),
            httpx.Response(200, json=left),
        ]
        return httpx.MockTransport(lambda _: answers.pop(0))

    async def play():
        table = await AsyncParlor(transport=server()).table(playing.id)
        return [(await turn.play("e4")).status async for turn in table.turns()]

    table = Parlor(transport=server()).table(playing.id)
    assert [turn.play("e4").status for turn in table.turns()] == ["active"]
    assert asyncio.run(play()) == ["active"]


def test_files_go_in_and_out(parlor_sandbox):
    client = parlor_sandbox.guest().client
    file = File(io.BytesIO('[White "Réti"]\n1. Nf3'.encode("latin-1")))
    saved = unwrap(import_games.sync(client=client, kind="chess", body=file)).imported[0]
    assert '[White "Réti"]' in export_saved_game.sync(saved.id, client=client)

    file = File(io.BytesIO('[White "Hélène"]\n[Round 3]\n1. e4 e5 2. Se2'.encode("latin-1")))
    report = unwrap(import_games.sync(client=client, kind="chess", charset="latin1", pieces="de", body=file))
    assert (report.charset, report.imported[0].name, report.notes[0].line) == ("windows-1252", "Hélène", 2)
    saved = unwrap(import_games.sync(client=client, kind="reversi", body=File(io.BytesIO(b"f5")))).imported[0]
    assert "B[f5]" in export_saved_game.sync(saved.id, client=client, format_="ggf")


def test_a_game_gets_through_a_304_a_lost_answer_an_expired_token_and_a_restart(tmp_path):
    flags = ("--database", f"sqlite://{tmp_path}/games.db", "--access-token-s", "1")
    wire = Wire()
    with Sandbox(*flags) as first, Parlor(first.url, transport=wire).guest() as parlor:
        table = parlor.play("reversi", seat=0, opponents=["bot:1"])
        assert parlor.table(table.game.id).game == table.game
        assert wire.statuses[-1] == 304
        turns = table.turns()

        turn = next(turns)
        wire.losses = 1
        turn.play("d3")
        time.sleep(2.1)
        turn = next(turns)
        turn.play(turn.game.legal_moves[0])
        assert 401 in wire.statuses

        first.process.kill()
        first.process.wait()
        with Sandbox(*flags, listen=first.url.removeprefix("http://")):
            for turn in turns:
                turn.play(turn.game.legal_moves[0])
    assert table.game.result.termination == "completed"


def test_retry_after_is_honoured_and_unsafe_requests_are_not_repeated(monkeypatch):
    pauses, statuses = [], [429, 503, 200, 503, 200]
    monkeypatch.setattr("parlor_client._transports.pause", lambda seconds, _: pauses.append(seconds))

    def answer(request):
        body = {"items": [], "next": None, "code": "unavailable", "detail": ""}
        return httpx.Response(statuses.pop(0), headers={"Retry-After": "3"}, json=body)

    parlor = Parlor(transport=httpx.MockTransport(answer))
    assert list(parlor.pages(list_games.sync)) == []
    with pytest.raises(ParlorError, match="unavailable"):
        resign.sync("some", client=parlor.client)
    assert (pauses, statuses) == ([3, 3], [200])
