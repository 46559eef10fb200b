from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.user_role import UserRole, check_user_role

if TYPE_CHECKING:
    from ..models.tie_breaks import TieBreaks


T = TypeVar("T", bound="TournamentStanding")


@_attrs_define
class TournamentStanding:
    """A player's place in a tournament.

    Attributes:
        user_role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        rank (int): From 1.
        start_number (int): From 1. Until the start, it changes as players enter.
        username (None | str): Null once the account is deleted. Example: north.
        rating (int): The rating that its start number goes by.
        points (float):
        tie_breaks (TieBreaks): What ranks players with equal points, as FIDE defines it.
        withdrawn (bool): Whether it has left the tournament, or been taken out of it.
    """

    user_role: UserRole
    bot_account: bool
    rank: int
    start_number: int
    username: None | str
    rating: int
    points: float
    tie_breaks: TieBreaks
    withdrawn: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user_role: str = self.user_role

        bot_account = self.bot_account

        rank = self.rank

        start_number = self.start_number

        username: None | str
        username = self.username

        rating = self.rating

        points = self.points

        tie_breaks = self.tie_breaks.to_dict()

        withdrawn = self.withdrawn

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user_role": user_role,
                "bot_account": bot_account,
                "rank": rank,
                "start_number": start_number,
                "username": username,
                "rating": rating,
                "points": points,
                "tie_breaks": tie_breaks,
                "withdrawn": withdrawn,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.tie_breaks import TieBreaks  # noqa: PLC0415

        d = dict(src_dict)
        user_role = check_user_role(d.pop("user_role"))

        bot_account = d.pop("bot_account")

        rank = d.pop("rank")

        start_number = d.pop("start_number")

        def _parse_username(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        username = _parse_username(d.pop("username"))

        rating = d.pop("rating")

        points = d.pop("points")

        tie_breaks = TieBreaks.from_dict(d.pop("tie_breaks"))

        withdrawn = d.pop("withdrawn")

        tournament_standing = cls(
            user_role=user_role,
            bot_account=bot_account,
            rank=rank,
            start_number=start_number,
            username=username,
            rating=rating,
            points=points,
            tie_breaks=tie_breaks,
            withdrawn=withdrawn,
        )

        tournament_standing.additional_properties = d
        return tournament_standing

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
