from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="IssuedInvitation")


@_attrs_define
class IssuedInvitation:
    """A new invitation, with its secret.

    Attributes:
        id (str):
        creator (None | str): Null for the operator, and once the account is deleted. Example: north.
        note (None | str):
        used_by (None | str): The account that it made.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        expires_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        invitation (str): Its holder sends this as `invitation`. It is shown only here.
    """

    id: str
    creator: None | str
    note: None | str
    used_by: None | str
    created_at: datetime.datetime
    expires_at: datetime.datetime
    invitation: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        creator: None | str
        creator = self.creator

        note: None | str
        note = self.note

        used_by: None | str
        used_by = self.used_by

        created_at = self.created_at.isoformat()

        expires_at = self.expires_at.isoformat()

        invitation = self.invitation

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "creator": creator,
                "note": note,
                "used_by": used_by,
                "created_at": created_at,
                "expires_at": expires_at,
                "invitation": invitation,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        def _parse_creator(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        creator = _parse_creator(d.pop("creator"))

        def _parse_note(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        note = _parse_note(d.pop("note"))

        def _parse_used_by(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        used_by = _parse_used_by(d.pop("used_by"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        expires_at = datetime.datetime.fromisoformat(d.pop("expires_at"))

        invitation = d.pop("invitation")

        issued_invitation = cls(
            id=id,
            creator=creator,
            note=note,
            used_by=used_by,
            created_at=created_at,
            expires_at=expires_at,
            invitation=invitation,
        )

        issued_invitation.additional_properties = d
        return issued_invitation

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
