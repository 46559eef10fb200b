from typing import Literal, cast

Role = Literal["received", "sent"]

ROLE_VALUES: set[Role] = {
    "received",
    "sent",
}


def check_role(value: str) -> Role:
    return cast(Role, value)
