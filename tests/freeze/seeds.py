"""What seeds decide."""

import json
from typing import Any

from games import SETUPS, seats_of
from sandbox import User, sandbox


def against_bots(north: User, setup: dict[str, Any], level: int, seed: int, turns: int) -> dict[str, Any]:
    """Plays so many turns, and gives what the seed decided: the seat, the cards and the bots' moves."""
    terms = {
        "setup": setup,
        "seed": seed,
        "opponents": [f"bot:{level}"] * (seats_of(setup) - 1),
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
    """A line for each setup against each level of bot."""
    with sandbox(parlor, database) as url:
        north = User(url, "north")
        turns_by_level = {1: 24, 2: 12, 3: 2, 4: 2}
        games = [
            against_bots(north, setup, level, 10 * number + level, turns)
            for number, setup in enumerate(SETUPS)
            for level, turns in turns_by_level.items()
        ]
    return "".join(json.dumps(game) + "\n" for game in games)
