"""Runs the other examples, and the two terminal programs."""

import re
import shutil
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
from parlor_client.sandbox import Sandbox

HERE = Path(__file__).parent
HELD_MOVE = "POST /moves?wait=30"
PLAYERS = {
    "python": (sys.executable, HERE / "random_bot.py"),
    "node": ("node", HERE / "random_bot.mjs"),
    "curl": ("bash", HERE / "play.sh"),
}


class Proxy(ThreadingHTTPServer):
    """Stands before the sandbox, and notes the requests about a game, without the game's path."""

    def __init__(self, sandbox: httpx.Client) -> None:
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sandbox = sandbox
        self.sent: list[str] = []
        self.ends_waits = False
        self.connections = 0


class Relay(BaseHTTPRequestHandler):
    server: Proxy
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def setup(self) -> None:
        super().setup()
        self.server.connections += 1

    def relay(self) -> None:
        proxy, path = self.server, self.path
        if about := re.fullmatch(r"/v1/games/[^/?]+(.*)", path):
            proxy.sent.append(f"{self.command} {about[1]}".strip())
        if proxy.ends_waits:
            path = path.replace("/moves?wait=30", "/moves?wait=0")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = proxy.sandbox.request(self.command, path, headers=self.headers.items(), content=body)
        self.send_response_only(answer.status_code)
        self.send_header("Content-Type", answer.headers["Content-Type"])
        self.send_header("Content-Length", str(len(answer.content)))
        self.end_headers()
        self.wfile.write(answer.content)

    do_GET = do_POST = relay


@pytest.fixture
def proxy(parlor_sandbox: Sandbox) -> Iterator[Proxy]:
    with (
        httpx.Client(base_url=parlor_sandbox.url, timeout=60, trust_env=False) as sandbox,
        Proxy(sandbox) as server,
    ):
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout


def since_the_first_move(proxy: Proxy) -> list[str]:
    return [request for request in proxy.sent[proxy.sent.index(HELD_MOVE) :] if request != "GET /board.txt"]


@pytest.mark.parametrize("kind", ["reversi", "ulti"])
@pytest.mark.parametrize("player", PLAYERS)
def test_a_whole_game_takes_one_request_a_move(proxy: Proxy, player: str, kind: str) -> None:
    assert "completed" in run(*PLAYERS[player], proxy.url, kind)
    assert set(since_the_first_move(proxy)) == {HELD_MOVE}


@pytest.mark.parlor_flags("--games", HERE.parent / "test-games")
@pytest.mark.parametrize("player", PLAYERS)
def test_a_custom_game_is_played_by_its_name(parlor_sandbox: Sandbox, player: str) -> None:
    assert "completed" in run(*PLAYERS[player], parlor_sandbox.url, "echo")


@pytest.mark.parametrize("player", PLAYERS)
def test_a_game_goes_on_when_the_wait_of_each_move_runs_out(proxy: Proxy, player: str) -> None:
    proxy.ends_waits = True
    assert "completed" in run(*PLAYERS[player], proxy.url, "tictactoe")
    moves, waits = since_the_first_move(proxy)[::2], since_the_first_move(proxy)[1::2]
    assert set(moves) == {HELD_MOVE}
    assert {"until=my_turn" in request for request in waits} == {True}


def test_fifty_games_are_played_at_once_over_one_connection(proxy: Proxy) -> None:
    assert run(sys.executable, HERE / "many_games.py", proxy.url) == "50 games ended: {'completed': 50}\n"
    assert (proxy.connections, set(proxy.sent)) == (1, {"POST /moves"})


def test_stockfish_accepts_a_challenge_and_wins(parlor_sandbox, proxy):
    engine = shutil.which("stockfish") or "/usr/games/stockfish"
    command = [sys.executable, HERE / "uci_bridge.py", proxy.url, "fish", engine]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bridge:
        try:
            bridge.stdout.readline()
            table = parlor_sandbox.guest().play("chess", seat=0, opponents=["fish"], expires_in_s=60)
            for turn in table.turns():
                turn.play(turn.game.legal_moves[0])
        finally:
            bridge.terminate()
    assert (table.game.result.termination, table.game.result.winner) == ("checkmate", 1)
    moves = [request for request in proxy.sent if "/moves" in request]
    assert moves == since_the_first_move(proxy) == [HELD_MOVE] * (table.game.ply // 2)


def test_stockfish_castles_in_chess960_and_then_in_standard_chess(parlor_sandbox):
    engine = shutil.which("stockfish") or "/usr/games/stockfish"
    command = [sys.executable, HERE / "uci_bridge.py", parlor_sandbox.url, "fish", engine]
    # In each, only castling mates.
    games = [
        ({"chess960": True, "fen": "4rkr1/4p1p1/8/8/8/8/8/6KR w K -"}, "g1h1"),
        ({"fen": "8/8/8/8/8/8/3PPR2/R3K2k w Q -"}, "e1c1"),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bridge:
        try:
            bridge.stdout.readline()
            for setup, mate in games:
                terms = {"seat": 1, "opponents": ["fish"], "expires_in_s": 60}
                table = parlor_sandbox.guest().play({"kind": "chess", **setup}, **terms)
                for _ in table.turns():
                    pytest.fail("the engine did not mate")
                assert (table.game.last_move.move, table.game.result.termination) == (mate, "checkmate")
        finally:
            bridge.terminate()


@pytest.mark.parametrize("program", ["telnet", "nc"])
def test_a_terminal_program_plays_a_whole_game(program):
    with Sandbox("--telnet", "127.0.0.1:0") as sandbox:
        address = next(line for line in sandbox.process.stdout if "telnet" in line).split()[-2:]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(["timeout", "60", program, *address], **pipes) as terminal:
            print("name north", "new bot:3", *range(1, 10), "quit", sep="\n", file=terminal.stdin, flush=True)
            screen = "".join(iter(lambda: terminal.stdout.readline() or "Goodbye.\n", "Goodbye.\n"))
    assert "bot:3 wins" in screen


def test_chess960_is_opened_by_its_name_at_a_terminal():
    with Sandbox("--telnet", "127.0.0.1:0") as sandbox:
        host, port = next(line for line in sandbox.process.stdout if "telnet" in line).split()[-2:]
        with socket.create_connection((host, int(port)), timeout=60) as terminal:
            terminal.sendall(b"name north\r\nnew Chess960 2\r\n")
            assert any("waiting for others" in line for line in terminal.makefile())
            [table] = sandbox.guest().client.get_httpx_client().get("/v1/challenges").json()["items"]
    assert table["setup"] == {"kind": "chess", "fen": None, "chess960": True, "position": None}
