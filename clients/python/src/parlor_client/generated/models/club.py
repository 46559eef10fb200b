from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Club")


@_attrs_define
class Club:
    """What a client should offer on this server.

    Attributes:
        guests (bool): Whether one can enter as a guest.
        open_sign_up (bool): Whether a full account can be had without an invitation.
        mail (bool): Whether addresses can be confirmed, and passwords reset.
    """

    guests: bool
    open_sign_up: bool
    mail: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        guests = self.guests

        open_sign_up = self.open_sign_up

        mail = self.mail

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "guests": guests,
                "open_sign_up": open_sign_up,
                "mail": mail,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        guests = d.pop("guests")

        open_sign_up = d.pop("open_sign_up")

        mail = d.pop("mail")

        club = cls(
            guests=guests,
            open_sign_up=open_sign_up,
            mail=mail,
        )

        club.additional_properties = d
        return club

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
