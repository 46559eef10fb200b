"""Fills a database, and reads it back through the API."""

import json
from typing import Any

from games import finish_games, leave_things_open
from sandbox import User, sandbox


def fill(parlor: str, database: str) -> str:
    """Makes games of every kind and state, and gives north's token and what north is shown."""
    with sandbox(parlor, database) as url:
        *users, leaver = (User(url, name) for name in ("north", "south", "east", "west"))
        finish_games(users, leaver)
        leave_things_open(users)
        token = users[0].post("/v1/users/me/tokens", {"name": "frozen"})["token"]
        return json.dumps({"token": token, "answers": answers_to(users[0])}, ensure_ascii=False) + "\n"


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
