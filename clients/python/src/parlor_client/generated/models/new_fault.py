from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.fault_type import FaultType, check_fault_type
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewFault")


@_attrs_define
class NewFault:
    """Which requests are to fail, and how.

    Example:
        {'operation': 'play_move', 'fault': 'drop_answer', 'times': 1}

    Attributes:
        operation (str): An `operationId` of this document.
        fault (FaultType): How a request fails. With `delay` it is carried out late. With `drop_answer` it is carried
            out,
            and its connection is cut. With the others it is refused with 503, 429 or 401, and does nothing.
        times (int | None | Unset): How many requests fail; 1 by default.
        delay_ms (int | None | Unset): The length of a `delay`.
        username (None | str | Unset): Only requests with this user's token fail.
    """

    operation: str
    fault: FaultType
    times: int | None | Unset = UNSET
    delay_ms: int | None | Unset = UNSET
    username: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        operation = self.operation

        fault: str = self.fault

        times: int | None | Unset
        if isinstance(self.times, Unset):
            times = UNSET
        else:
            times = self.times

        delay_ms: int | None | Unset
        if isinstance(self.delay_ms, Unset):
            delay_ms = UNSET
        else:
            delay_ms = self.delay_ms

        username: None | str | Unset
        if isinstance(self.username, Unset):
            username = UNSET
        else:
            username = self.username

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "operation": operation,
                "fault": fault,
            }
        )
        if times is not UNSET:
            field_dict["times"] = times
        if delay_ms is not UNSET:
            field_dict["delay_ms"] = delay_ms
        if username is not UNSET:
            field_dict["username"] = username

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        operation = d.pop("operation")

        fault = check_fault_type(d.pop("fault"))

        def _parse_times(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        times = _parse_times(d.pop("times", UNSET))

        def _parse_delay_ms(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        delay_ms = _parse_delay_ms(d.pop("delay_ms", UNSET))

        def _parse_username(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        username = _parse_username(d.pop("username", UNSET))

        new_fault = cls(
            operation=operation,
            fault=fault,
            times=times,
            delay_ms=delay_ms,
            username=username,
        )

        return new_fault
