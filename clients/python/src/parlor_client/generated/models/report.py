from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.report_status import ReportStatus, check_report_status

T = TypeVar("T", bound="Report")


@_attrs_define
class Report:
    """A complaint about a user.

    Attributes:
        id (str):
        status (ReportStatus): Whether staff have dealt with a report.
        reporter (str):  Example: north.
        username (str): Whom it is about. Example: south.
        reason (str):
        game_id (None | str): A private game stays hidden from staff.
        message_id (None | str):
        message_text (None | str): That message, even if it has been deleted since.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
    """

    id: str
    status: ReportStatus
    reporter: str
    username: str
    reason: str
    game_id: None | str
    message_id: None | str
    message_text: None | str
    created_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        status: str = self.status

        reporter = self.reporter

        username = self.username

        reason = self.reason

        game_id: None | str
        game_id = self.game_id

        message_id: None | str
        message_id = self.message_id

        message_text: None | str
        message_text = self.message_text

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "status": status,
                "reporter": reporter,
                "username": username,
                "reason": reason,
                "game_id": game_id,
                "message_id": message_id,
                "message_text": message_text,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        status = check_report_status(d.pop("status"))

        reporter = d.pop("reporter")

        username = d.pop("username")

        reason = d.pop("reason")

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        def _parse_message_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        message_id = _parse_message_id(d.pop("message_id"))

        def _parse_message_text(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        message_text = _parse_message_text(d.pop("message_text"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        report = cls(
            id=id,
            status=status,
            reporter=reporter,
            username=username,
            reason=reason,
            game_id=game_id,
            message_id=message_id,
            message_text=message_text,
            created_at=created_at,
        )

        report.additional_properties = d
        return report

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
