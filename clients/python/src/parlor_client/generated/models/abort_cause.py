from typing import Literal, cast

AbortCause = Literal["player", "script", "timeout"]

ABORT_CAUSE_VALUES: set[AbortCause] = {
    "player",
    "script",
    "timeout",
}


def check_abort_cause(value: str) -> AbortCause:
    return cast(AbortCause, value)
