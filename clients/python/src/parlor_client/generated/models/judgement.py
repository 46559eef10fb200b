from typing import Literal, cast

Judgement = Literal["blunder", "inaccuracy", "mistake"]

JUDGEMENT_VALUES: set[Judgement] = {
    "blunder",
    "inaccuracy",
    "mistake",
}


def check_judgement(value: str) -> Judgement:
    return cast(Judgement, value)
