from typing import Literal

HoldemDealKind = Literal["holdem"]

HOLDEM_DEAL_KIND_VALUES: set[HoldemDealKind] = {
    "holdem",
}


def check_holdem_deal_kind(value: str) -> HoldemDealKind:
    if value in HOLDEM_DEAL_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {HOLDEM_DEAL_KIND_VALUES!r}")
