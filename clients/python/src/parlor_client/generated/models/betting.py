from typing import Literal, cast

Betting = Literal["no_limit", "pot_limit"]

BETTING_VALUES: set[Betting] = {
    "no_limit",
    "pot_limit",
}


def check_betting(value: str) -> Betting:
    return cast(Betting, value)
