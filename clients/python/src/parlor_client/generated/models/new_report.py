from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewReport")


@_attrs_define
class NewReport:
    """Whom to report, and why.

    Example:
        {'username': 'south', 'reason': 'Insults in the chat'}

    Attributes:
        username (str):
        reason (str):
        game_id (None | str | Unset): A game that the caller can see.
        message_id (None | str | Unset): One of the user's messages in that game, which staff can then read.
    """

    username: str
    reason: str
    game_id: None | str | Unset = UNSET
    message_id: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        username = self.username

        reason = self.reason

        game_id: None | str | Unset
        if isinstance(self.game_id, Unset):
            game_id = UNSET
        else:
            game_id = self.game_id

        message_id: None | str | Unset
        if isinstance(self.message_id, Unset):
            message_id = UNSET
        else:
            message_id = self.message_id

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "username": username,
                "reason": reason,
            }
        )
        if game_id is not UNSET:
            field_dict["game_id"] = game_id
        if message_id is not UNSET:
            field_dict["message_id"] = message_id

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        username = d.pop("username")

        reason = d.pop("reason")

        def _parse_game_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        game_id = _parse_game_id(d.pop("game_id", UNSET))

        def _parse_message_id(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        message_id = _parse_message_id(d.pop("message_id", UNSET))

        new_report = cls(
            username=username,
            reason=reason,
            game_id=game_id,
            message_id=message_id,
        )

        return new_report
