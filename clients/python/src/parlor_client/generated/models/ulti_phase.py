from typing import Literal, cast

UltiPhase = Literal["auction", "bid", "discard", "play", "rekontra", "trump"]

ULTI_PHASE_VALUES: set[UltiPhase] = {
    "auction",
    "bid",
    "discard",
    "play",
    "rekontra",
    "trump",
}


def check_ulti_phase(value: str) -> UltiPhase:
    return cast(UltiPhase, value)
