from typing import Literal, cast

UserRole = Literal["admin", "member", "moderator"]

USER_ROLE_VALUES: set[UserRole] = {
    "admin",
    "member",
    "moderator",
}


def check_user_role(value: str) -> UserRole:
    return cast(UserRole, value)
