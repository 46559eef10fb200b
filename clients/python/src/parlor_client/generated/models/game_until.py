from typing import Literal, cast

GameUntil = Literal["my_turn"]

GAME_UNTIL_VALUES: set[GameUntil] = {
    "my_turn",
}


def check_game_until(value: str) -> GameUntil:
    return cast(GameUntil, value)
