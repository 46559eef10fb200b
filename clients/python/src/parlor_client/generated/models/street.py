from typing import Literal, cast

Street = Literal["flop", "preflop", "river", "turn"]

STREET_VALUES: set[Street] = {
    "flop",
    "preflop",
    "river",
    "turn",
}


def check_street(value: str) -> Street:
    return cast(Street, value)
