from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.fault_type import FaultType, check_fault_type

T = TypeVar("T", bound="PendingFault")


@_attrs_define
class PendingFault:
    """A failure that waits for the next requests of one operation.

    Attributes:
        operation (str):  Example: play_move.
        fault (FaultType): How a request fails. With `delay` it is carried out late. With `drop_answer` it is carried
            out,
            and its connection is cut. With the others it is refused with 503, 429 or 401, and does nothing.
        times (int): How many requests have yet to fail. Example: 1.
        delay_ms (int | None):
        username (None | str):
    """

    operation: str
    fault: FaultType
    times: int
    delay_ms: int | None
    username: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        operation = self.operation

        fault: str = self.fault

        times = self.times

        delay_ms: int | None
        delay_ms = self.delay_ms

        username: None | str
        username = self.username

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "operation": operation,
                "fault": fault,
                "times": times,
                "delay_ms": delay_ms,
                "username": username,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        operation = d.pop("operation")

        fault = check_fault_type(d.pop("fault"))

        times = d.pop("times")

        def _parse_delay_ms(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        delay_ms = _parse_delay_ms(d.pop("delay_ms"))

        def _parse_username(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        username = _parse_username(d.pop("username"))

        pending_fault = cls(
            operation=operation,
            fault=fault,
            times=times,
            delay_ms=delay_ms,
            username=username,
        )

        pending_fault.additional_properties = d
        return pending_fault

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
