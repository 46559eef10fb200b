from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.user_role import UserRole, check_user_role

T = TypeVar("T", bound="Player")


@_attrs_define
class Player:
    """Someone who has a seat in a game. Its rating is as of the start.

    Attributes:
        user_role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        rating (int):  Example: 1500.
        has_rating (bool): Whether it comes from rated games. Until then, `rating` is only a start.
        deviation (int | None): How uncertain `rating` is. It is null only in games that release 0.1.0 stored. Example:
            350.
        provisional (bool): Whether the deviation is above 110.
        seat (int):
        role (str):  Example: white.
        username (None | str): Null once the account is deleted. Example: north.
        bot (bool): Whether it is one of the server's computer players.
        takebacks_left (int):
        left (bool): Whether it resigned or ran out of time while the others played on.
        deadline (datetime.datetime | None): When it runs out of time; null unless it is on turn. Example:
            2026-01-01T12:00:00.000Z.
    """

    user_role: UserRole
    bot_account: bool
    rating: int
    has_rating: bool
    deviation: int | None
    provisional: bool
    seat: int
    role: str
    username: None | str
    bot: bool
    takebacks_left: int
    left: bool
    deadline: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user_role: str = self.user_role

        bot_account = self.bot_account

        rating = self.rating

        has_rating = self.has_rating

        deviation: int | None
        deviation = self.deviation

        provisional = self.provisional

        seat = self.seat

        role = self.role

        username: None | str
        username = self.username

        bot = self.bot

        takebacks_left = self.takebacks_left

        left = self.left

        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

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
                "seat": seat,
                "role": role,
                "username": username,
                "bot": bot,
                "takebacks_left": takebacks_left,
                "left": left,
                "deadline": deadline,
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

        seat = d.pop("seat")

        role = d.pop("role")

        def _parse_username(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        username = _parse_username(d.pop("username"))

        bot = d.pop("bot")

        takebacks_left = d.pop("takebacks_left")

        left = d.pop("left")

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(d.pop("deadline"))

        player = cls(
            user_role=user_role,
            bot_account=bot_account,
            rating=rating,
            has_rating=has_rating,
            deviation=deviation,
            provisional=provisional,
            seat=seat,
            role=role,
            username=username,
            bot=bot,
            takebacks_left=takebacks_left,
            left=left,
            deadline=deadline,
        )

        player.additional_properties = d
        return player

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
