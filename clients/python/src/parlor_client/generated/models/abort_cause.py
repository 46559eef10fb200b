from typing import Literal, cast

AbortCause = Literal["player", "timeout"]

ABORT_CAUSE_VALUES: set[AbortCause] = {
    "player",
    "timeout",
}


def check_abort_cause(value: str) -> AbortCause:
    return cast(AbortCause, value)
