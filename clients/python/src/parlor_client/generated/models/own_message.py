from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.user_role import UserRole, check_user_role

T = TypeVar("T", bound="OwnMessage")


@_attrs_define
class OwnMessage:
    """A line of chat, with its game.

    Attributes:
        user_role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        id (str):
        username (str):  Example: north.
        text (str): As it was sent. Show it as text, never as markup. Example: Good luck!.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        game_id (str):
    """

    user_role: UserRole
    bot_account: bool
    id: str
    username: str
    text: str
    created_at: datetime.datetime
    game_id: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user_role: str = self.user_role

        bot_account = self.bot_account

        id = self.id

        username = self.username

        text = self.text

        created_at = self.created_at.isoformat()

        game_id = self.game_id

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user_role": user_role,
                "bot_account": bot_account,
                "id": id,
                "username": username,
                "text": text,
                "created_at": created_at,
                "game_id": game_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        user_role = check_user_role(d.pop("user_role"))

        bot_account = d.pop("bot_account")

        id = d.pop("id")

        username = d.pop("username")

        text = d.pop("text")

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        game_id = d.pop("game_id")

        own_message = cls(
            user_role=user_role,
            bot_account=bot_account,
            id=id,
            username=username,
            text=text,
            created_at=created_at,
            game_id=game_id,
        )

        own_message.additional_properties = d
        return own_message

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
