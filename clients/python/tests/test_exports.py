"""Other programs read what Parlor exports, and reach the same result."""

import io
import random

import chess.pgn
import pytest
from parlor_client import unwrap
from parlor_client.generated.api.games import export_game


def play_randomly(sandbox, setup, seed, **terms):
    parlor, lots = sandbox.guest(), random.Random(seed)
    table = parlor.play(setup, opponents=["bot:1"], seed=seed, **terms)
    for turn in table.turns():
        turn.play(lots.choice(turn.game.legal_moves))
    return parlor, table.game, unwrap(export_game.sync(table.game.id, client=parlor.client))


@pytest.mark.parametrize("seed", range(4))
def test_python_chess_reads_our_pgn(parlor_sandbox, seed):
    fen = "r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R b KQkq - 3 40" if seed % 2 else None
    _, game, file = play_randomly(
        parlor_sandbox, {"kind": "chess", "fen": fen}, seed, clock={"initial_s": 90}
    )
    read = chess.pgn.read_game(io.StringIO(file))
    board = read.end().board()
    assert not read.errors
    assert (board.fen(), board.result(), read.end().clock()) == (game.state.fen, read.headers["Result"], 90)
    assert read.headers["White"] == game.players[0].username
