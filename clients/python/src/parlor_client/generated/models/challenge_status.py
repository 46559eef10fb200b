from typing import Literal, cast

ChallengeStatus = Literal["accepted", "declined", "expired", "open", "withdrawn"]

CHALLENGE_STATUS_VALUES: set[ChallengeStatus] = {
    "accepted",
    "declined",
    "expired",
    "open",
    "withdrawn",
}


def check_challenge_status(value: str) -> ChallengeStatus:
    return cast(ChallengeStatus, value)
