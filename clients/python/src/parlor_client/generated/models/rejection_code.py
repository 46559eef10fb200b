from typing import Literal, cast

RejectionCode = Literal[
    "illegal_move",
    "invalid_setup",
    "malformed_game",
    "malformed_move",
    "null_move",
    "too_large",
    "unsupported_variant",
]

REJECTION_CODE_VALUES: set[RejectionCode] = {
    "illegal_move",
    "invalid_setup",
    "malformed_game",
    "malformed_move",
    "null_move",
    "too_large",
    "unsupported_variant",
}


def check_rejection_code(value: str) -> RejectionCode:
    return cast(RejectionCode, value)
