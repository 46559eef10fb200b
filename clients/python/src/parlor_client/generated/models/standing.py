from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Standing")


@_attrs_define
class Standing:
    """A line of a leaderboard.

    Attributes:
        rank (int): From 1. Equals share a rank.
        username (str):  Example: north.
        rating (int):  Example: 1500.
        has_rating (bool): Whether it has played a rated game of this kind. Until then, `rating` is only a start.
        points (int):
        wins (int):
        draws (int):
        losses (int):
    """

    rank: int
    username: str
    rating: int
    has_rating: bool
    points: int
    wins: int
    draws: int
    losses: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        rank = self.rank

        username = self.username

        rating = self.rating

        has_rating = self.has_rating

        points = self.points

        wins = self.wins

        draws = self.draws

        losses = self.losses

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rank": rank,
                "username": username,
                "rating": rating,
                "has_rating": has_rating,
                "points": points,
                "wins": wins,
                "draws": draws,
                "losses": losses,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        rank = d.pop("rank")

        username = d.pop("username")

        rating = d.pop("rating")

        has_rating = d.pop("has_rating")

        points = d.pop("points")

        wins = d.pop("wins")

        draws = d.pop("draws")

        losses = d.pop("losses")

        standing = cls(
            rank=rank,
            username=username,
            rating=rating,
            has_rating=has_rating,
            points=points,
            wins=wins,
            draws=draws,
            losses=losses,
        )

        standing.additional_properties = d
        return standing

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
