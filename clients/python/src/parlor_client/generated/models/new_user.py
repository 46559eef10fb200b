from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewUser")


@_attrs_define
class NewUser:
    """A full account.

    Example:
        {'username': 'north', 'password': 'correct horse'}

    Attributes:
        username (str): Letters of any script, digits, `_` and `-`. Unique regardless of case.
        password (str):
        email (None | str | Unset):
        bot_account (bool | None | Unset): Says that a program plays under this name. It can't be undone.
        invitation (None | str | Unset): Needed while sign-up is closed.
    """

    username: str
    password: str
    email: None | str | Unset = UNSET
    bot_account: bool | None | Unset = UNSET
    invitation: None | str | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        username = self.username

        password = self.password

        email: None | str | Unset
        if isinstance(self.email, Unset):
            email = UNSET
        else:
            email = self.email

        bot_account: bool | None | Unset
        if isinstance(self.bot_account, Unset):
            bot_account = UNSET
        else:
            bot_account = self.bot_account

        invitation: None | str | Unset
        if isinstance(self.invitation, Unset):
            invitation = UNSET
        else:
            invitation = self.invitation

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "username": username,
                "password": password,
            }
        )
        if email is not UNSET:
            field_dict["email"] = email
        if bot_account is not UNSET:
            field_dict["bot_account"] = bot_account
        if invitation is not UNSET:
            field_dict["invitation"] = invitation

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        username = d.pop("username")

        password = d.pop("password")

        def _parse_email(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        email = _parse_email(d.pop("email", UNSET))

        def _parse_bot_account(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        bot_account = _parse_bot_account(d.pop("bot_account", UNSET))

        def _parse_invitation(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        invitation = _parse_invitation(d.pop("invitation", UNSET))

        new_user = cls(
            username=username,
            password=password,
            email=email,
            bot_account=bot_account,
            invitation=invitation,
        )

        return new_user
