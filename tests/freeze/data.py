"""Fills a database, and reads it back through the API."""

import json
from typing import Any

from club import hold_tournaments, moderate
from games import finish_games, leave_things_open, review_a_game
from sandbox import User, sandbox

GAMES = "games?player=me&limit=100"
READS = [
    GAMES,
    "users/me",
    "results?limit=100",
    "saved-games",
    "challenges",
    *(f"challenges?role=sent&status={status}" for status in ("declined", "withdrawn", "expired")),
    "leaderboards/chess",
    "users/north/ratings?kind=chess",
    "users/program",
    "users/me/tokens",
    "users/me/blocks",
    "reports",
    "reports?status=closed",
    "sanctions",
    "invitations",
    "audit",
    "tournaments",
]


def fill(parlor: str, database: str) -> str:
    """Makes games and a club around them, and gives north's token and what north is shown."""
    with sandbox(parlor, database) as url:
        *users, leaver = (User(url, name) for name in ("north", "south", "east", "west"))
        finish_games(users, leaver)
        review = review_a_game(users)
        leave_things_open(users)
        moderate(users)
        hold_tournaments(users)
        token = users[0].post("/v1/users/me/tokens", {"name": "frozen"})["token"]
        return (
            json.dumps({"token": token, "answers": answers_to(users[0], review)}, ensure_ascii=False) + "\n"
        )


def answers_to(north: User, review: str) -> dict[str, Any]:
    paths = [f"/v1/{path}" for path in READS] + [review]
    for game in north.get(f"/v1/{GAMES}")["items"]:
        parts = ["", "/moves?limit=200", "/messages"]
        parts += ["/deals"] if game["kind"] in ("holdem", "ulti") else []
        paths += [f"/v1/games/{game['id']}{part}" for part in parts]
    for tournament in north.get("/v1/tournaments")["items"]:
        paths += [f"/v1/tournaments/{tournament['id']}{part}" for part in ("", "/pairings", "/standings")]
    return {path: north.get(path) for path in paths}
