"""Freezes what a release promises, into a new folder beside this file.

Usage: python3 freeze.py PARLOR_BINARY URL_OF_AN_EMPTY_POSTGRES_DATABASE
"""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PASSWORD = "correct horse"
SETUPS: list[dict[str, Any]] = [
    {"kind": "chess"},
    {"kind": "reversi"},
    {"kind": "tictactoe"},
    {"kind": "holdem", "deals": 3},
    {"kind": "ulti", "deals": 2},
]
PGN = '[White "Réti"]\n[Result "*"]\n\n1. Nf3 d5 2. c4 *\n'


class User:
    def __init__(self, url: str, name: str) -> None:
        self.url, self.name, self.token = url, name, ""
        account = {"username": name, "password": PASSWORD, "email": f"{name}@example.org"}
        self.token = self.post("/v1/users", account)["access_token"]

    def send(self, method: str, path: str, body: str | None = None, key: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        request = urllib.request.Request(
            self.url + path, body.encode() if body else None, headers, method=method
        )
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as answer:
            return json.loads(answer.read() or "null")

    def get(self, path: str) -> Any:
        return self.send("GET", path)

    def post(self, path: str, body: object = None) -> Any:
        return self.send("POST", path, json.dumps(body or {}))

    def challenge(self, kind: str, **terms: object) -> str:
        return f"/v1/challenges/{self.post('/v1/challenges', {'setup': {'kind': kind}, **terms})['id']}"


def start(users: list[User], setup: dict[str, Any], plies: int, **terms: object) -> str:
    """Plays so many moves or to the end, and gives the game's path."""
    seats = users[: 3 if setup["kind"] == "ulti" else 2]
    terms |= {"setup": setup, "seat": 0, "seed": 1, "opponents": [user.name for user in seats[1:]]}
    challenge = users[0].challenge(setup["kind"], **terms)
    game = f"/v1/games/{[user.post(f'{challenge}/accept') for user in seats[1:]][-1]['game_id']}"
    for _ in range(plies):
        if (turn := users[0].get(game)["turn"]) is None:
            break
        legal = seats[turn].get(game)["legal_moves"]
        seats[turn].post(
            f"{game}/moves", {"move": next((m for m in ("check", "call") if m in legal), legal[0])}
        )
    return game


def finish_games(users: list[User], leaver: User) -> None:
    north, south, chess = users[0], users[1], SETUPS[0]
    start(users, chess, 3, clock={"initial_s": 60, "increment_s": 1})
    start(users, chess, 0, clock={"per_move_s": 30})
    start(users, SETUPS[1], 3)
    north.challenge("chess", expires_in_s=60)
    north.post("/v1/sandbox/clock", {"advance_s": 15 * 24 * 3600})
    for setup in SETUPS[1:]:
        start(users, setup, 500)
    north.post(f"{start(users, chess, 2, rated=True)}/resign")
    north.post(f"{start(users, chess, 0)}/abort")
    agreed = start(users, chess, 2)
    north.post(f"{agreed}/offers", {"type": "draw"})
    south.post(f"{agreed}/offers/draw/accept")
    north.post(f"{agreed}/rematch")
    mated, repeated = start(users, chess, 0), start(users, chess, 0)
    for game, moves in ((mated, "f3 e5 g4 Qh4"), (repeated, "Nf3 Nf6 Ng1 Ng8 " * 2)):
        for ply, move in enumerate(moves.split()):
            users[ply % 2].post(f"{game}/moves", {"move": move})
    north.post(f"{repeated}/offers", {"type": "draw"})
    start([north, leaver], chess, 2)
    leaver.post("/v1/users/me/deletion", {"password": PASSWORD})


def leave_things_open(users: list[User]) -> None:
    north, south, east = users
    for setup, plies in zip(SETUPS, (4, 4, 2, 10, 12), strict=True):
        game = start(users, setup, plies, clock={"initial_s": 600})
        north.post("/v1/saved-games", {"game_id": game.rsplit("/")[-1], "name": f"my {setup['kind']}"})
    north.send("POST", f"{game}/messages", json.dumps({"text": 'Sok szerencsét; it\'s \\ "fun"'}), key="one")
    game = start(users, SETUPS[0], 4, visibility="private")
    north.post(f"{game}/offers", {"type": "takeback"})
    south.post(f"{game}/offers/takeback/accept")
    south.post(f"{game}/offers", {"type": "draw"})
    north.send("DELETE", f"{game}/offers/draw")
    north.post(f"{game}/offers", {"type": "takeback"})
    north.challenge("reversi", seat=0, opponents=["bot:2"])
    imported = north.send("POST", "/v1/saved-games/import?kind=chess", PGN)["imported"][0]
    resumed = north.post(f"/v1/saved-games/{imported['id']}/resume", {"seat": 0, "opponents": ["south"]})
    south.post(f"/v1/challenges/{resumed['id']}/accept")
    north.send("DELETE", north.challenge("chess"))
    south.post(f"{north.challenge('chess', opponents=['south'])}/decline")
    east.post(f"{north.challenge('ulti')}/accept")
    south.challenge("holdem", opponents=["north"])
    north.post("/v1/guests", {"username": "visitor"})


def answers_to(north: User) -> dict[str, Any]:
    lists = [
        "games?player=me",
        "results",
        "saved-games",
        "challenges",
        "leaderboards/chess",
        "users/me/tokens",
    ]
    lists += [f"challenges?role=sent&status={status}" for status in ("declined", "withdrawn", "expired")]
    paths = ["/v1/users/me", *(f"/v1/{path}" for path in lists)]
    for game in north.get("/v1/games?player=me")["items"]:
        parts = [
            "",
            "/moves?limit=200",
            "/messages",
            *(["/deals"] if game["kind"] in ("holdem", "ulti") else []),
        ]
        paths += [f"/v1/games/{game['id']}{part}" for part in parts]
    return {path: north.get(path) for path in paths}


@contextmanager
def sandbox(parlor: str, database: str) -> Iterator[str]:
    """Runs a server, and gives its URL."""
    flags = ["--sandbox", "--frozen-clock", "--listen=127.0.0.1:0", "--log=warn", f"--database={database}"]
    with subprocess.Popen([parlor, *flags], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def fill(parlor: str, database: str) -> str:
    """Makes games of every kind and state, and gives north's token and what north is shown."""
    with sandbox(parlor, database) as url:
        *users, leaver = (User(url, name) for name in ("north", "south", "east", "west"))
        finish_games(users, leaver)
        leave_things_open(users)
        token = users[0].post("/v1/users/me/tokens", {"name": "frozen"})["token"]
        return json.dumps({"token": token, "answers": answers_to(users[0])}, ensure_ascii=False) + "\n"


def against_bots(north: User, setup: dict[str, Any], level: int, seed: int, turns: int) -> dict[str, Any]:
    """Plays so many turns, and gives what the seed decided: the seat, the cards and the bots' moves."""
    terms = {
        "setup": setup,
        "seed": seed,
        "opponents": [f"bot:{level}"] * (2 if setup["kind"] == "ulti" else 1),
    }
    game = f"/v1/games/{north.post('/v1/challenges', terms)['game_id']}"
    seen = north.get(f"{game}?wait=60&until=my_turn")
    played: list[str] = []
    while seen["legal_moves"] and len(played) < turns:
        legal = seen["legal_moves"]
        played.append(next((move for move in ("check", "call") if move in legal), legal[0]))
        seen = north.post(f"{game}/moves?wait=60", {"move": played[-1]})
    moves = [made["move"] for made in north.get(f"{game}/moves?limit=200")["items"]]
    return {
        "terms": terms,
        "played": played,
        "moves": moves,
        "seen": {"you": seen["you"], "state": seen["state"]},
    }


def seeded_games(parlor: str, database: str) -> str:
    """A line for each kind against each level of bot."""
    with sandbox(parlor, database) as url:
        north = User(url, "north")
        turns_by_level = {1: 24, 2: 12, 3: 2}
        games = [
            against_bots(north, setup, level, 10 * number + level, turns)
            for number, setup in enumerate(SETUPS)
            for level, turns in turns_by_level.items()
        ]
    return "".join(json.dumps(game) + "\n" for game in games)


def output_of(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def settings(parlor: str) -> str:
    commands = re.findall(r"^  (?!help)([a-z][a-z-]+)  ", output_of(parlor, "--help"), re.MULTILINE)
    name = r"^ +(?:-\w, )?(--[a-z-]+)|\[env: (PARLOR_\w+)"
    return "".join(
        f"{command} {flag or variable}\n"
        for command in commands
        for flag, variable in re.findall(name, output_of(parlor, command, "--help"), re.MULTILINE)
    )


def main(parlor: str, postgres: str) -> None:
    files = {"openapi.json": output_of(parlor, "openapi"), "settings.txt": settings(parlor)}
    with tempfile.TemporaryDirectory() as scratch:
        files["seeds.jsonl"] = seeded_games(parlor, f"sqlite://{scratch}/seeds.db")
        files["sqlite.json"] = fill(parlor, f"sqlite://{scratch}/parlor.db")
        files["sqlite.sql"] = "\n".join(sqlite3.connect(f"{scratch}/parlor.db").iterdump()) + "\n"
    files["postgres.json"] = fill(parlor, postgres)
    dump = output_of("pg_dump", "--inserts", "--no-owner", "--no-privileges", postgres)
    # Comments and blank lines are noise, and only psql reads the lines that start with a backslash.
    files["postgres.sql"] = re.sub(r"^(--.*|\\.*|)\n", "", dump, flags=re.MULTILINE)
    folder = Path(__file__).parent / output_of(parlor, "--version").split()[-1]
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
