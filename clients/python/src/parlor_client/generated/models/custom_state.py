from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.custom_state_kind import CustomStateKind, check_custom_state_kind

T = TypeVar("T", bound="CustomState")


@_attrs_define
class CustomState:
    """A position of a game that the server's operator has added.

    Attributes:
        game (str): The game's name. Example: pig.
        view (Any): What the game shows this viewer. It can be any JSON.
        kind (CustomStateKind):
    """

    game: str
    view: Any
    kind: CustomStateKind
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        view = self.view

        kind: str = self.kind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
                "view": view,
                "kind": kind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = d.pop("game")

        view = d.pop("view")

        kind = check_custom_state_kind(d.pop("kind"))

        custom_state = cls(
            game=game,
            view=view,
            kind=kind,
        )

        custom_state.additional_properties = d
        return custom_state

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
