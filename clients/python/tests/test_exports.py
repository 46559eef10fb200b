"""Other programs read what Parlor exports, and reach the same result."""

import io
import random
import tomllib

import chess.pgn
import pytest
from parlor_client import unwrap
from parlor_client.generated.api.games import export_game
from pokerkit import HandHistory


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


def test_python_chess_reads_all_of_a_players_games(sandbox, tmp_path):
    parlor = sandbox.guest()
    mates = [["e4", "f6", "d4", "g5", "Qh5#"], ["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7#"]]
    for *opening, mate in mates:
        table = parlor.play("chess", seat=0, opponents=["bot:1"], moves=opening)
        next(table.turns()).play(mate)
        sandbox.advance(1)
    parlor.download_games(tmp_path / "games.pgn", table.game.players[0].username, "chess")
    with (tmp_path / "games.pgn").open() as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    assert [[node.san() for node in game.mainline()] for game in games] == mates[::-1]
    assert all(game.end().board().is_checkmate() and not game.errors for game in games)


def test_pokerkit_reads_all_of_a_players_hands(sandbox, tmp_path):
    parlor, stacks = sandbox.guest(), []
    for seed in range(2):
        table = parlor.play({"kind": "holdem", "deals": 2}, seat=0, opponents=["bot:1"], seed=seed)
        for turn in table.turns():
            turn.play("check" if "check" in turn.game.legal_moves else "fold")
        stacks.append(sorted(player.score for player in table.game.result.players))
        sandbox.advance(1)
    parlor.download_games(tmp_path / "hands.phhs", table.game.players[0].username, "holdem")
    file = (tmp_path / "hands.phhs").read_text()
    assert list(tomllib.loads(file)) == ["1", "2", "3", "4"]
    ends = [list(hand)[-1] for hand in HandHistory.loads_all(file)]
    assert [sorted(end.stacks) for end in ends[1::2]] == stacks[::-1]
