from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TieBreaks")


@_attrs_define
class TieBreaks:
    """What ranks players with equal points, as FIDE defines it.

    Attributes:
        buchholz_cut1 (float): Buchholz without the lowest of those points.
        buchholz (float): The sum of its opponents' points.
        sonneborn_berger (float): The sum of its opponents' points, each times what it scored against that opponent.
        wins (int):
    """

    buchholz_cut1: float
    buchholz: float
    sonneborn_berger: float
    wins: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        buchholz_cut1 = self.buchholz_cut1

        buchholz = self.buchholz

        sonneborn_berger = self.sonneborn_berger

        wins = self.wins

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "buchholz_cut1": buchholz_cut1,
                "buchholz": buchholz,
                "sonneborn_berger": sonneborn_berger,
                "wins": wins,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        buchholz_cut1 = d.pop("buchholz_cut1")

        buchholz = d.pop("buchholz")

        sonneborn_berger = d.pop("sonneborn_berger")

        wins = d.pop("wins")

        tie_breaks = cls(
            buchholz_cut1=buchholz_cut1,
            buchholz=buchholz,
            sonneborn_berger=sonneborn_berger,
            wins=wins,
        )

        tie_breaks.additional_properties = d
        return tie_breaks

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
