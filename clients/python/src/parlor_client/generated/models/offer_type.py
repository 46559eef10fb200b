from typing import Literal, cast

OfferType = Literal["draw", "takeback"]

OFFER_TYPE_VALUES: set[OfferType] = {
    "draw",
    "takeback",
}


def check_offer_type(value: str) -> OfferType:
    return cast(OfferType, value)
