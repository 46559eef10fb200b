from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="NewRuling")


@_attrs_define
class NewRuling:
    """The points that the organiser gives, and why.

    Example:
        {'points': [1, 0], 'reason': 'A phone rang'}

    Attributes:
        points (list[float]): By seat, each 0 to 1. For two seats: 0, 0.5 or 1, and together 1 at most.
        reason (str): Everyone who can see the tournament can read it.
    """

    points: list[float]
    reason: str

    def to_dict(self) -> dict[str, Any]:
        points = self.points

        reason = self.reason

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "points": points,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        points = cast(list[float], d.pop("points"))

        reason = d.pop("reason")

        new_ruling = cls(
            points=points,
            reason=reason,
        )

        return new_ruling
