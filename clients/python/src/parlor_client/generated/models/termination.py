from typing import Literal, cast

Termination = Literal[
    "abandonment",
    "agreement",
    "bust",
    "checkmate",
    "completed",
    "fifty_moves",
    "insufficient_material",
    "repetition",
    "resignation",
    "stalemate",
    "timeout",
]

TERMINATION_VALUES: set[Termination] = {
    "abandonment",
    "agreement",
    "bust",
    "checkmate",
    "completed",
    "fifty_moves",
    "insufficient_material",
    "repetition",
    "resignation",
    "stalemate",
    "timeout",
}


def check_termination(value: str) -> Termination:
    return cast(Termination, value)
