from typing import Literal

CustomStateKind = Literal["custom"]

CUSTOM_STATE_KIND_VALUES: set[CustomStateKind] = {
    "custom",
}


def check_custom_state_kind(value: str) -> CustomStateKind:
    if value in CUSTOM_STATE_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {CUSTOM_STATE_KIND_VALUES!r}")
