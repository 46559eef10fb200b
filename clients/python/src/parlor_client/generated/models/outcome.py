from typing import Literal, cast

Outcome = Literal["draw", "loss", "win"]

OUTCOME_VALUES: set[Outcome] = {
    "draw",
    "loss",
    "win",
}


def check_outcome(value: str) -> Outcome:
    return cast(Outcome, value)
