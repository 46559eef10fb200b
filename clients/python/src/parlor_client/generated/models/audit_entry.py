from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.audit_action import AuditAction, check_audit_action
from ..models.user_role import UserRole, check_user_role

T = TypeVar("T", bound="AuditEntry")


@_attrs_define
class AuditEntry:
    """One thing that a moderator, an admin or the operator did.

    Attributes:
        id (str):
        action (AuditAction): What a moderator, an admin or the operator did.
        actor (None | str): Who did it. Null for the operator, and once the account is deleted. Example: north.
        by_operator (bool): Whether it was done from the server's shell.
        username (None | str): Whom it was done to, if anyone. Null once the account is deleted. Example: south.
        reason (None | str):
        role (None | UserRole):
        until (datetime.datetime | None): When the mute or ban was to end. Example: 2026-01-01T12:00:00.000Z.
        game_id (None | str): The game of the message that was deleted.
        item_id (None | str): The id of the message, report, invitation or tournament.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
    """

    id: str
    action: AuditAction
    actor: None | str
    by_operator: bool
    username: None | str
    reason: None | str
    role: None | UserRole
    until: datetime.datetime | None
    game_id: None | str
    item_id: None | str
    created_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        action: str = self.action

        actor: None | str
        actor = self.actor

        by_operator = self.by_operator

        username: None | str
        username = self.username

        reason: None | str
        reason = self.reason

        role: None | str
        if isinstance(self.role, str):
            role = self.role
        else:
            role = self.role

        until: None | str
        if isinstance(self.until, datetime.datetime):
            until = self.until.isoformat()
        else:
            until = self.until

        game_id: None | str
        game_id = self.game_id

        item_id: None | str
        item_id = self.item_id

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "action": action,
                "actor": actor,
                "by_operator": by_operator,
                "username": username,
                "reason": reason,
                "role": role,
                "until": until,
                "game_id": game_id,
                "item_id": item_id,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        action = check_audit_action(d.pop("action"))

        def _parse_actor(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        actor = _parse_actor(d.pop("actor"))

        by_operator = d.pop("by_operator")

        def _parse_username(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        username = _parse_username(d.pop("username"))

        def _parse_reason(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        reason = _parse_reason(d.pop("reason"))

        def _parse_role(data: object) -> None | UserRole:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                role_type_0 = check_user_role(data)

                return role_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | UserRole, data)

        role = _parse_role(d.pop("role"))

        def _parse_until(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                until_type_0 = datetime.datetime.fromisoformat(data)

                return until_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        until = _parse_until(d.pop("until"))

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        def _parse_item_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        item_id = _parse_item_id(d.pop("item_id"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        audit_entry = cls(
            id=id,
            action=action,
            actor=actor,
            by_operator=by_operator,
            username=username,
            reason=reason,
            role=role,
            until=until,
            game_id=game_id,
            item_id=item_id,
            created_at=created_at,
        )

        audit_entry.additional_properties = d
        return audit_entry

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
