from typing import Literal, cast

Visibility = Literal["private", "public"]

VISIBILITY_VALUES: set[Visibility] = {
    "private",
    "public",
}


def check_visibility(value: str) -> Visibility:
    return cast(Visibility, value)
