from typing import Literal, cast

SavedResult = Literal["0-1", "1-0", "1/2-1/2"]

SAVED_RESULT_VALUES: set[SavedResult] = {
    "0-1",
    "1-0",
    "1/2-1/2",
}


def check_saved_result(value: str) -> SavedResult:
    return cast(SavedResult, value)
