from typing import Literal, cast

GameStatus = Literal["aborted", "active", "finished"]

GAME_STATUS_VALUES: set[GameStatus] = {
    "aborted",
    "active",
    "finished",
}


def check_game_status(value: str) -> GameStatus:
    return cast(GameStatus, value)
