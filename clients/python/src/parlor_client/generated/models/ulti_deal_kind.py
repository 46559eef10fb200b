from typing import Literal

UltiDealKind = Literal["ulti"]

ULTI_DEAL_KIND_VALUES: set[UltiDealKind] = {
    "ulti",
}


def check_ulti_deal_kind(value: str) -> UltiDealKind:
    if value in ULTI_DEAL_KIND_VALUES:
        return value
    raise TypeError(f"Unexpected value {value!r}. Expected one of {ULTI_DEAL_KIND_VALUES!r}")
