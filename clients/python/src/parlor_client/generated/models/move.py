from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Move")


@_attrs_define
class Move:
    """A move as the caller may see it.

    Attributes:
        ply (int): From 1.
        version (int): The game's version once it was made.
        deal (int | None): Null in a board game.
        seat (int):
        move (str): In the form of `legal_moves`. Another seat's move is `?` while it is sealed: until all who
            were choosing at the same time have chosen. Example: e2e4.
        notation (str): In the form that people read. Example: e4.
        played_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
    """

    ply: int
    version: int
    deal: int | None
    seat: int
    move: str
    notation: str
    played_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ply = self.ply

        version = self.version

        deal: int | None
        deal = self.deal

        seat = self.seat

        move = self.move

        notation = self.notation

        played_at = self.played_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ply": ply,
                "version": version,
                "deal": deal,
                "seat": seat,
                "move": move,
                "notation": notation,
                "played_at": played_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ply = d.pop("ply")

        version = d.pop("version")

        def _parse_deal(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        deal = _parse_deal(d.pop("deal"))

        seat = d.pop("seat")

        move = d.pop("move")

        notation = d.pop("notation")

        played_at = datetime.datetime.fromisoformat(d.pop("played_at"))

        move = cls(
            ply=ply,
            version=version,
            deal=deal,
            seat=seat,
            move=move,
            notation=notation,
            played_at=played_at,
        )

        move.additional_properties = d
        return move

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
