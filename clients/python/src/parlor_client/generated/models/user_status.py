from typing import Literal, cast

UserStatus = Literal["idle", "offline", "playing", "waiting"]

USER_STATUS_VALUES: set[UserStatus] = {
    "idle",
    "offline",
    "playing",
    "waiting",
}


def check_user_status(value: str) -> UserStatus:
    return cast(UserStatus, value)
