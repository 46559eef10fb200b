from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Rating")


@_attrs_define
class Rating:
    """A Glicko-2 rating in one kind of game.

    Attributes:
        rating (int):  Example: 1500.
        has_rating (bool): Whether it comes from rated games. Until then, `rating` is only a start.
        deviation (int | None): How uncertain `rating` is. It is null only in games that release 0.1.0 stored. Example:
            350.
        provisional (bool): Whether the deviation is above 110.
    """

    rating: int
    has_rating: bool
    deviation: int | None
    provisional: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rating = self.rating

        has_rating = self.has_rating

        deviation: int | None
        deviation = self.deviation

        provisional = self.provisional

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rating": rating,
                "has_rating": has_rating,
                "deviation": deviation,
                "provisional": provisional,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        rating = d.pop("rating")

        has_rating = d.pop("has_rating")

        def _parse_deviation(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        deviation = _parse_deviation(d.pop("deviation"))

        provisional = d.pop("provisional")

        rating = cls(
            rating=rating,
            has_rating=has_rating,
            deviation=deviation,
            provisional=provisional,
        )

        rating.additional_properties = d
        return rating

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
