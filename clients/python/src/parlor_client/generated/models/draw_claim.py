from typing import Literal, cast

DrawClaim = Literal["fifty_moves", "repetition"]

DRAW_CLAIM_VALUES: set[DrawClaim] = {
    "fifty_moves",
    "repetition",
}


def check_draw_claim(value: str) -> DrawClaim:
    return cast(DrawClaim, value)
