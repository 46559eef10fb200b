from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="KindRecord")


@_attrs_define
class KindRecord:
    """A user's tally in one kind of game.

    Attributes:
        kind (str): A kind of game. Other servers may have more than are listed here.
        rating (int): Glicko-2, from rated games. Example: 1500.
        has_rating (bool): Whether it has played a rated game of this kind. Until then, `rating` is only a start.
        wins (int):
        draws (int):
        losses (int):
        points (int):
    """

    kind: str
    rating: int
    has_rating: bool
    wins: int
    draws: int
    losses: int
    points: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        kind = self.kind

        rating = self.rating

        has_rating = self.has_rating

        wins = self.wins

        draws = self.draws

        losses = self.losses

        points = self.points

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "rating": rating,
                "has_rating": has_rating,
                "wins": wins,
                "draws": draws,
                "losses": losses,
                "points": points,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = d.pop("kind")

        rating = d.pop("rating")

        has_rating = d.pop("has_rating")

        wins = d.pop("wins")

        draws = d.pop("draws")

        losses = d.pop("losses")

        points = d.pop("points")

        kind_record = cls(
            kind=kind,
            rating=rating,
            has_rating=has_rating,
            wins=wins,
            draws=draws,
            losses=losses,
            points=points,
        )

        kind_record.additional_properties = d
        return kind_record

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
