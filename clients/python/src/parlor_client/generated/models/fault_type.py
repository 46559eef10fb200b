from typing import Literal, cast

FaultType = Literal["delay", "drop_answer", "expired_token", "rate_limited", "unavailable"]

FAULT_TYPE_VALUES: set[FaultType] = {
    "delay",
    "drop_answer",
    "expired_token",
    "rate_limited",
    "unavailable",
}


def check_fault_type(value: str) -> FaultType:
    return cast(FaultType, value)
