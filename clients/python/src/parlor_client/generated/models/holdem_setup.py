from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.betting import Betting, check_betting
from ..models.holdem_setup_kind import HoldemSetupKind, check_holdem_setup_kind
from ..types import UNSET, Unset

T = TypeVar("T", bound="HoldemSetup")


@_attrs_define
class HoldemSetup:
    """The seats and stakes of a hold'em game.

    Attributes:
        kind (HoldemSetupKind):
        stacks (list[int] | Unset): By seat, for 2 to 9 seats. Each is 1 to 10,000 big blinds.
        blinds (list[int] | Unset): The small blind and the big one.
        ante (int | Unset): What each player pays before a hand, up to the big blind. Default: 0.
        betting (Betting | Unset): How much a player may bet.
        deals (int | None | Unset): The most hands to play. Null plays until one is left, but never more than 10,000.
    """

    kind: HoldemSetupKind
    stacks: list[int] | Unset = UNSET
    blinds: list[int] | Unset = UNSET
    ante: int | Unset = 0
    betting: Betting | Unset = UNSET
    deals: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        stacks: list[int] | Unset = UNSET
        if not isinstance(self.stacks, Unset):
            stacks = self.stacks

        blinds: list[int] | Unset = UNSET
        if not isinstance(self.blinds, Unset):
            blinds = self.blinds

        ante = self.ante

        betting: str | Unset = UNSET
        if not isinstance(self.betting, Unset):
            betting = self.betting

        deals: int | None | Unset
        if isinstance(self.deals, Unset):
            deals = UNSET
        else:
            deals = self.deals

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
            }
        )
        if stacks is not UNSET:
            field_dict["stacks"] = stacks
        if blinds is not UNSET:
            field_dict["blinds"] = blinds
        if ante is not UNSET:
            field_dict["ante"] = ante
        if betting is not UNSET:
            field_dict["betting"] = betting
        if deals is not UNSET:
            field_dict["deals"] = deals

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_holdem_setup_kind(d.pop("kind"))

        stacks = cast(list[int], d.pop("stacks", UNSET))

        blinds = cast(list[int], d.pop("blinds", UNSET))

        ante = d.pop("ante", UNSET)

        _betting = d.pop("betting", UNSET)
        betting: Betting | Unset
        if isinstance(_betting, Unset):
            betting = UNSET
        else:
            betting = check_betting(_betting)

        def _parse_deals(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        deals = _parse_deals(d.pop("deals", UNSET))

        holdem_setup = cls(
            kind=kind,
            stacks=stacks,
            blinds=blinds,
            ante=ante,
            betting=betting,
            deals=deals,
        )

        return holdem_setup
