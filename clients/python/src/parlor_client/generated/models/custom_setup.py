from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.custom_setup_kind import CustomSetupKind, check_custom_setup_kind
from ..types import UNSET, Unset

T = TypeVar("T", bound="CustomSetup")


@_attrs_define
class CustomSetup:
    """A game that the server's operator has added.

    Attributes:
        game (str): Its name, which is its `kind` everywhere else. Example: pig.
        kind (CustomSetupKind):
        seats (int | None | Unset): By default, the fewest that it allows. Example: 3.
        options (Any | Unset): They are passed to the game, which may refuse them. Example: {'goal': 30}.
    """

    game: str
    kind: CustomSetupKind
    seats: int | None | Unset = UNSET
    options: Any | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        kind: str = self.kind

        seats: int | None | Unset
        if isinstance(self.seats, Unset):
            seats = UNSET
        else:
            seats = self.seats

        options = self.options

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "game": game,
                "kind": kind,
            }
        )
        if seats is not UNSET:
            field_dict["seats"] = seats
        if options is not UNSET:
            field_dict["options"] = options

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = d.pop("game")

        kind = check_custom_setup_kind(d.pop("kind"))

        def _parse_seats(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        seats = _parse_seats(d.pop("seats", UNSET))

        options = d.pop("options", UNSET)

        custom_setup = cls(
            game=game,
            kind=kind,
            seats=seats,
            options=options,
        )

        return custom_setup
