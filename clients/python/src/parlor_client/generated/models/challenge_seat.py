from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.user_role import UserRole, check_user_role

T = TypeVar("T", bound="ChallengeSeat")


@_attrs_define
class ChallengeSeat:
    """A place in a challenge.

    Attributes:
        user_role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        seat (int):
        role (str):  Example: white.
        username (None | str): Null while the seat is open to anyone. Example: north.
        accepted (bool):
    """

    user_role: UserRole
    bot_account: bool
    seat: int
    role: str
    username: None | str
    accepted: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user_role: str = self.user_role

        bot_account = self.bot_account

        seat = self.seat

        role = self.role

        username: None | str
        username = self.username

        accepted = self.accepted

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user_role": user_role,
                "bot_account": bot_account,
                "seat": seat,
                "role": role,
                "username": username,
                "accepted": accepted,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        user_role = check_user_role(d.pop("user_role"))

        bot_account = d.pop("bot_account")

        seat = d.pop("seat")

        role = d.pop("role")

        def _parse_username(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        username = _parse_username(d.pop("username"))

        accepted = d.pop("accepted")

        challenge_seat = cls(
            user_role=user_role,
            bot_account=bot_account,
            seat=seat,
            role=role,
            username=username,
            accepted=accepted,
        )

        challenge_seat.additional_properties = d
        return challenge_seat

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
