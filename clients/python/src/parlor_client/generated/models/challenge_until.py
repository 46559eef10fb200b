from typing import Literal, cast

ChallengeUntil = Literal["closed"]

CHALLENGE_UNTIL_VALUES: set[ChallengeUntil] = {
    "closed",
}


def check_challenge_until(value: str) -> ChallengeUntil:
    return cast(ChallengeUntil, value)
