"""Games, challenges and saved games in every state."""

import json
from typing import Any

from sandbox import PASSWORD, User

CHESS = {"kind": "chess"}
SETUPS: list[dict[str, Any]] = [
    CHESS,
    {"kind": "reversi"},
    {"kind": "tictactoe"},
    {"kind": "holdem", "deals": 3},
    {"kind": "ulti", "deals": 2},
    {"kind": "chess", "chess960": True},
    {"kind": "holdem", "deals": 3, "stacks": [40, 100, 500], "betting": "no_limit", "ante": 1},
    {"kind": "custom", "game": "pig"},
    {"kind": "custom", "game": "liars-dice"},
]
PGN = '[White "Réti"]\n[Result "*"]\n\n1. Nf3 d5 2. c4 *\n'


def seats_of(setup: dict[str, Any]) -> int:
    return 3 if setup["kind"] == "ulti" else len(setup.get("stacks", range(2)))


def start(users: list[User], setup: dict[str, Any], plies: int, **terms: object) -> str:
    """Plays so many moves or to the end, and gives the game's path."""
    seats = users[: seats_of(setup)]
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
    north, south = users[:2]
    start(users, CHESS, 3, clock={"initial_s": 60, "increment_s": 1})
    start(users, CHESS, 0, clock={"per_move_s": 30})
    start(users, SETUPS[1], 3)
    north.challenge("chess", expires_in_s=60)
    north.post("/v1/sandbox/clock", {"advance_s": 15 * 24 * 3600})
    for setup in SETUPS:
        if setup["kind"] != "chess":
            start(users, setup, 500)
    north.post(f"{start(users, CHESS, 2, rated=True)}/resign")
    north.post(f"{start(users, CHESS, 0)}/abort")
    agreed = start(users, CHESS, 2)
    north.post(f"{agreed}/offers", {"type": "draw"})
    south.post(f"{agreed}/offers/draw/accept")
    north.post(f"{agreed}/rematch")
    mated, repeated = start(users, CHESS, 0), start(users, CHESS, 0)
    for game, moves in ((mated, "f3 e5 g4 Qh4"), (repeated, "Nf3 Nf6 Ng1 Ng8 " * 2)):
        for ply, move in enumerate(moves.split()):
            users[ply % 2].post(f"{game}/moves", {"move": move})
    north.post(f"{repeated}/offers", {"type": "draw"})
    start([north, leaver], CHESS, 2)
    leaver.post("/v1/users/me/deletion", {"password": PASSWORD})


def review_a_game(users: list[User]) -> str:
    """Gives the path of a finished review."""
    game = start(users, CHESS, 4)
    users[0].post(f"{game}/resign")
    users[0].post(f"{game}/review")
    assert users[0].get(f"{game}/review?wait=60")["status"] == "done"
    return f"{game}/review"


def leave_things_open(users: list[User]) -> None:
    north, south, east = users
    for setup, plies in zip(SETUPS, (4, 4, 2, 10, 12, 4, 4, 3, 2), strict=True):
        game = start(users, setup, plies, clock={"initial_s": 600})
        north.post("/v1/saved-games", {"game_id": game.rsplit("/")[-1], "name": f"my {setup['kind']}"})
    north.send("POST", f"{game}/messages", json.dumps({"text": 'Sok szerencsét; it\'s \\ "fun"'}), key="one")
    start(users, {"kind": "custom", "game": "goofspiel"}, 3)
    game = start(users, CHESS, 4, visibility="private")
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
    east.post("/v1/seeks", {"setup": {"kind": "tictactoe"}, "while_online": False})
    north.post("/v1/guests", {"username": "visitor"})
