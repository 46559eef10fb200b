from typing import Literal, cast

Suit = Literal["a", "b", "h", "l"]

SUIT_VALUES: set[Suit] = {
    "a",
    "b",
    "h",
    "l",
}


def check_suit(value: str) -> Suit:
    return cast(Suit, value)
