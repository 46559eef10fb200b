from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.hand_category import HandCategory, check_hand_category

T = TypeVar("T", bound="ShownHand")


@_attrs_define
class ShownHand:
    """A player's best hand at a showdown.

    Attributes:
        seat (int):
        category (HandCategory): The kinds of poker hand.
        cards (list[str]): The five that count, the most telling first. Example: ['9h', '9c', 'As', 'Jd', '7d'].
    """

    seat: int
    category: HandCategory
    cards: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        category: str = self.category

        cards = self.cards

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "category": category,
                "cards": cards,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        category = check_hand_category(d.pop("category"))

        cards = cast(list[str], d.pop("cards"))

        shown_hand = cls(
            seat=seat,
            category=category,
            cards=cards,
        )

        shown_hand.additional_properties = d
        return shown_hand

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
