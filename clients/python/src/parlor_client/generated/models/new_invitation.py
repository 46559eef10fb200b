from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewInvitation")


@_attrs_define
class NewInvitation:
    """An invitation to make.

    Example:
        {'note': 'For the Tuesday class'}

    Attributes:
        note (None | str | Unset): Whom it is for. Staff see it, and so does the account that it makes.
        for_s (int | None | Unset): How long it can be used; 14 days by default.
    """

    note: None | str | Unset = UNSET
    for_s: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        note: None | str | Unset
        if isinstance(self.note, Unset):
            note = UNSET
        else:
            note = self.note

        for_s: int | None | Unset
        if isinstance(self.for_s, Unset):
            for_s = UNSET
        else:
            for_s = self.for_s

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if note is not UNSET:
            field_dict["note"] = note
        if for_s is not UNSET:
            field_dict["for_s"] = for_s

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_note(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        note = _parse_note(d.pop("note", UNSET))

        def _parse_for_s(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        for_s = _parse_for_s(d.pop("for_s", UNSET))

        new_invitation = cls(
            note=note,
            for_s=for_s,
        )

        return new_invitation
