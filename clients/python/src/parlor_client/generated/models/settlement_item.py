from typing import Literal, cast

SettlementItem = Literal[
    "20-100",
    "40-100",
    "aces",
    "betli",
    "durchmars",
    "failed_ulti",
    "game",
    "nt-durchmars",
    "silent_ulti",
    "ulti",
]

SETTLEMENT_ITEM_VALUES: set[SettlementItem] = {
    "20-100",
    "40-100",
    "aces",
    "betli",
    "durchmars",
    "failed_ulti",
    "game",
    "nt-durchmars",
    "silent_ulti",
    "ulti",
}


def check_settlement_item(value: str) -> SettlementItem:
    return cast(SettlementItem, value)
