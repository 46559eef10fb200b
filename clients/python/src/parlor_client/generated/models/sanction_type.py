from typing import Literal, cast

SanctionType = Literal["ban", "mute"]

SANCTION_TYPE_VALUES: set[SanctionType] = {
    "ban",
    "mute",
}


def check_sanction_type(value: str) -> SanctionType:
    return cast(SanctionType, value)
