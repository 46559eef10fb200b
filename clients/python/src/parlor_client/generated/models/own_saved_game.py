from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.saved_game import SavedGame


T = TypeVar("T", bound="OwnSavedGame")


@_attrs_define
class OwnSavedGame:
    """A saved game with its export.

    Attributes:
        saved_game (SavedGame): A private snapshot of a game, which can be looked at, exported and played on.
        file (str):
    """

    saved_game: SavedGame
    file: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        saved_game = self.saved_game.to_dict()

        file = self.file

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "saved_game": saved_game,
                "file": file,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.saved_game import SavedGame  # noqa: PLC0415

        d = dict(src_dict)
        saved_game = SavedGame.from_dict(d.pop("saved_game"))

        file = d.pop("file")

        own_saved_game = cls(
            saved_game=saved_game,
            file=file,
        )

        own_saved_game.additional_properties = d
        return own_saved_game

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
