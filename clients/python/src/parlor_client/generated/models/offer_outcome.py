from typing import Literal, cast

OfferOutcome = Literal["accepted", "declined", "withdrawn"]

OFFER_OUTCOME_VALUES: set[OfferOutcome] = {
    "accepted",
    "declined",
    "withdrawn",
}


def check_offer_outcome(value: str) -> OfferOutcome:
    return cast(OfferOutcome, value)
