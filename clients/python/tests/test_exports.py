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


@pytest.mark.parametrize("seed", range(3))
def test_python_chess_reads_our_chess960(parlor_sandbox, seed):
    _, game, file = play_randomly(parlor_sandbox, {"kind": "chess", "chess960": True}, seed)
    read = chess.pgn.read_game(io.StringIO(file))
    assert not read.errors
    assert (read.board().chess960, read.board().chess960_pos()) == (True, game.setup.position)
    assert read.end().board().fen() == game.state.fen


def castling_game(position):
    """A random game in which the first rank is cleared, and each side castles as soon as it can."""
    board, lots = chess.Board.from_chess960_pos(position), random.Random(position)
    while board.castling_rights and board.ply() < 80 and not board.is_game_over():
        moves = list(board.legal_moves)
        others = [
            move for move in moves if board.piece_type_at(move.from_square) not in (chess.KING, chess.ROOK)
        ]
        board.push(lots.choice(list(board.generate_castling_moves()) or others or moves))
    return board


def test_chess960_with_castling_goes_from_python_chess_to_us_and_back(parlor_sandbox):
    boards = [castling_game(position) for position in range(0, 960, 37)]
    file = "\n\n".join(str(chess.pgn.Game.from_board(board)) for board in boards)
    assert file.count("O-O") > len(boards)
    http = parlor_sandbox.guest().client.get_httpx_client()
    report = http.post("/v1/saved-games/import?kind=chess", content=file).json()
    assert (report["rejected"], report["notes"]) == ([], [])
    for board, save in zip(boards, report["imported"], strict=True):
        assert (save["setup"]["position"], save["state"]["fen"]) == (board.root().chess960_pos(), board.fen())
        read = chess.pgn.read_game(io.StringIO(http.get(f"/v1/saved-games/{save['id']}/export").text))
        assert (read.errors, list(read.mainline_moves())) == ([], board.move_stack)
