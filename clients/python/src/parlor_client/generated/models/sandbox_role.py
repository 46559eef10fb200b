from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define

from ..models.user_role import UserRole, check_user_role

T = TypeVar("T", bound="SandboxRole")


@_attrs_define
class SandboxRole:
    """Who is to have which role.

    Example:
        {'username': 'north', 'role': 'admin'}

    Attributes:
        username (str):
        role (UserRole): What a user may do in the club. Moderators and admins are its staff.
    """

    username: str
    role: UserRole

    def to_dict(self) -> dict[str, Any]:
        username = self.username

        role: str = self.role

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "username": username,
                "role": role,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        username = d.pop("username")

        role = check_user_role(d.pop("role"))

        sandbox_role = cls(
            username=username,
            role=role,
        )

        return sandbox_role
