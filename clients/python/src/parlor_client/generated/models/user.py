from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.user_role import UserRole, check_user_role
from ..models.user_status import UserStatus, check_user_status

if TYPE_CHECKING:
    from ..models.kind_record import KindRecord


T = TypeVar("T", bound="User")


@_attrs_define
class User:
    """A user as anyone sees it.

    Attributes:
        id (str):  Example: h8Lq2WcX0aZe.
        username (str):  Example: north.
        guest (bool): Whether it has no password.
        role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        status (UserStatus): What a user is doing.
        points (int): The sum over all kinds of game.
        records (list[KindRecord]): One for each kind in which a game has counted.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
    """

    id: str
    username: str
    guest: bool
    role: UserRole
    bot_account: bool
    status: UserStatus
    points: int
    records: list[KindRecord]
    created_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        username = self.username

        guest = self.guest

        role: str = self.role

        bot_account = self.bot_account

        status: str = self.status

        points = self.points

        records = []
        for records_item_data in self.records:
            records_item = records_item_data.to_dict()
            records.append(records_item)

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "username": username,
                "guest": guest,
                "role": role,
                "bot_account": bot_account,
                "status": status,
                "points": points,
                "records": records,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.kind_record import KindRecord  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        username = d.pop("username")

        guest = d.pop("guest")

        role = check_user_role(d.pop("role"))

        bot_account = d.pop("bot_account")

        status = check_user_status(d.pop("status"))

        points = d.pop("points")

        records = []
        _records = d.pop("records")
        for records_item_data in _records:
            records_item = KindRecord.from_dict(records_item_data)

            records.append(records_item)

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        user = cls(
            id=id,
            username=username,
            guest=guest,
            role=role,
            bot_account=bot_account,
            status=status,
            points=points,
            records=records,
            created_at=created_at,
        )

        user.additional_properties = d
        return user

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
