from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.sanction_type import SanctionType, check_sanction_type
from ..types import UNSET, Unset

T = TypeVar("T", bound="NewSanction")


@_attrs_define
class NewSanction:
    """A mute or a ban to impose.

    Example:
        {'type': 'mute', 'reason': 'Insults in the chat', 'for_s': 86400}

    Attributes:
        type_ (SanctionType): A mute keeps a user from writing in chats. A ban keeps it from all that needs a token.
        reason (str): The user is told it.
        for_s (int | None | Unset): How long it lasts; by default until it is lifted.
    """

    type_: SanctionType
    reason: str
    for_s: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        type_: str = self.type_

        reason = self.reason

        for_s: int | None | Unset
        if isinstance(self.for_s, Unset):
            for_s = UNSET
        else:
            for_s = self.for_s

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "type": type_,
                "reason": reason,
            }
        )
        if for_s is not UNSET:
            field_dict["for_s"] = for_s

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = check_sanction_type(d.pop("type"))

        reason = d.pop("reason")

        def _parse_for_s(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        for_s = _parse_for_s(d.pop("for_s", UNSET))

        new_sanction = cls(
            type_=type_,
            reason=reason,
            for_s=for_s,
        )

        return new_sanction
