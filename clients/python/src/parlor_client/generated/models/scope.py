from typing import Literal, cast

Scope = Literal["account", "chat", "moderate", "play", "read"]

SCOPE_VALUES: set[Scope] = {
    "account",
    "chat",
    "moderate",
    "play",
    "read",
}


def check_scope(value: str) -> Scope:
    return cast(Scope, value)
