from typing import Literal, cast

HandCategory = Literal[
    "flush",
    "four_of_a_kind",
    "full_house",
    "high_card",
    "pair",
    "royal_flush",
    "straight",
    "straight_flush",
    "three_of_a_kind",
    "two_pair",
]

HAND_CATEGORY_VALUES: set[HandCategory] = {
    "flush",
    "four_of_a_kind",
    "full_house",
    "high_card",
    "pair",
    "royal_flush",
    "straight",
    "straight_flush",
    "three_of_a_kind",
    "two_pair",
}


def check_hand_category(value: str) -> HandCategory:
    return cast(HandCategory, value)
