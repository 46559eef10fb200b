from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ReviewedPlayer")


@_attrs_define
class ReviewedPlayer:
    """How well one seat has played.

    Attributes:
        seat (int):
        accuracy (float | None): From 0 to 100; null without a move.
        inaccuracies (int):
        mistakes (int):
        blunders (int):
    """

    seat: int
    accuracy: float | None
    inaccuracies: int
    mistakes: int
    blunders: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        accuracy: float | None
        accuracy = self.accuracy

        inaccuracies = self.inaccuracies

        mistakes = self.mistakes

        blunders = self.blunders

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "accuracy": accuracy,
                "inaccuracies": inaccuracies,
                "mistakes": mistakes,
                "blunders": blunders,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        def _parse_accuracy(data: object) -> float | None:
            if data is None:
                return data
            return cast(float | None, data)

        accuracy = _parse_accuracy(d.pop("accuracy"))

        inaccuracies = d.pop("inaccuracies")

        mistakes = d.pop("mistakes")

        blunders = d.pop("blunders")

        reviewed_player = cls(
            seat=seat,
            accuracy=accuracy,
            inaccuracies=inaccuracies,
            mistakes=mistakes,
            blunders=blunders,
        )

        reviewed_player.additional_properties = d
        return reviewed_player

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
