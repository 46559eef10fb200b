from typing import Literal

CustomSetupKind = Literal["custom"]

CUSTOM_SETUP_KIND_VALUES: set[CustomSetupKind] = {
    "custom",
}


def check_custom_setup_kind(value: str) -> CustomSetupKind:
    if value in CUSTOM_SETUP_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {CUSTOM_SETUP_KIND_VALUES!r}")
