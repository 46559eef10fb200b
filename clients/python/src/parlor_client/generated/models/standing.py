from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.user_role import UserRole, check_user_role

T = TypeVar("T", bound="Standing")


@_attrs_define
class Standing:
    """A line of a leaderboard.

    Attributes:
        user_role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        rating (int):  Example: 1500.
        has_rating (bool): Whether it comes from rated games. Until then, `rating` is only a start.
        deviation (int | None): How uncertain `rating` is. It is null only in games that release 0.1.0 stored. Example:
            350.
        provisional (bool): Whether the deviation is above 110.
        rank (int): From 1. Equals share a rank.
        username (str):  Example: north.
        points (int):
        wins (int):
        draws (int):
        losses (int):
    """

    user_role: UserRole
    bot_account: bool
    rating: int
    has_rating: bool
    deviation: int | None
    provisional: bool
    rank: int
    username: str
    points: int
    wins: int
    draws: int
    losses: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user_role: str = self.user_role

        bot_account = self.bot_account

        rating = self.rating

        has_rating = self.has_rating

        deviation: int | None
        deviation = self.deviation

        provisional = self.provisional

        rank = self.rank

        username = self.username

        points = self.points

        wins = self.wins

        draws = self.draws

        losses = self.losses

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user_role": user_role,
                "bot_account": bot_account,
                "rating": rating,
                "has_rating": has_rating,
                "deviation": deviation,
                "provisional": provisional,
                "rank": rank,
                "username": username,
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
        user_role = check_user_role(d.pop("user_role"))

        bot_account = d.pop("bot_account")

        rating = d.pop("rating")

        has_rating = d.pop("has_rating")

        def _parse_deviation(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        deviation = _parse_deviation(d.pop("deviation"))

        provisional = d.pop("provisional")

        rank = d.pop("rank")

        username = d.pop("username")

        points = d.pop("points")

        wins = d.pop("wins")

        draws = d.pop("draws")

        losses = d.pop("losses")

        standing = cls(
            user_role=user_role,
            bot_account=bot_account,
            rating=rating,
            has_rating=has_rating,
            deviation=deviation,
            provisional=provisional,
            rank=rank,
            username=username,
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
