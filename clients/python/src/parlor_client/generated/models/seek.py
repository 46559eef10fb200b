from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.chess_setup import ChessSetup
    from ..models.custom_setup import CustomSetup
    from ..models.holdem_setup import HoldemSetup
    from ..models.new_clock import NewClock
    from ..models.reversi_setup import ReversiSetup
    from ..models.tictactoe_setup import TictactoeSetup
    from ..models.ulti_setup import UltiSetup


T = TypeVar("T", bound="Seek")


@_attrs_define
class Seek:
    """The game that the caller is looking for.

    Example:
        {'setup': {'kind': 'chess'}, 'clock': {'initial_s': 600}}

    Attributes:
        setup (ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup): The kind of a game,
            and the options that it starts from.
        clock (NewClock | None | Unset):
        rated (bool | None | Unset): Needs a full account and one of the kind's `rated_setups`.
        rating_range (int | None | Unset): How far the others' ratings may be from the caller's. By default, any
            distance.
        while_online (bool | None | Unset): Whether a challenge that this opens expires once the caller has not been
            seen for a minute.
            True by default.
    """

    setup: ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup
    clock: NewClock | None | Unset = UNSET
    rated: bool | None | Unset = UNSET
    rating_range: int | None | Unset = UNSET
    while_online: bool | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.new_clock import NewClock  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415

        setup: dict[str, Any]
        if isinstance(self.setup, ChessSetup):
            setup = self.setup.to_dict()
        elif isinstance(self.setup, ReversiSetup):
            setup = self.setup.to_dict()
        elif isinstance(self.setup, TictactoeSetup):
            setup = self.setup.to_dict()
        elif isinstance(self.setup, HoldemSetup):
            setup = self.setup.to_dict()
        elif isinstance(self.setup, UltiSetup):
            setup = self.setup.to_dict()
        else:
            setup = self.setup.to_dict()

        clock: dict[str, Any] | None | Unset
        if isinstance(self.clock, Unset):
            clock = UNSET
        elif isinstance(self.clock, NewClock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        rated: bool | None | Unset
        if isinstance(self.rated, Unset):
            rated = UNSET
        else:
            rated = self.rated

        rating_range: int | None | Unset
        if isinstance(self.rating_range, Unset):
            rating_range = UNSET
        else:
            rating_range = self.rating_range

        while_online: bool | None | Unset
        if isinstance(self.while_online, Unset):
            while_online = UNSET
        else:
            while_online = self.while_online

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "setup": setup,
            }
        )
        if clock is not UNSET:
            field_dict["clock"] = clock
        if rated is not UNSET:
            field_dict["rated"] = rated
        if rating_range is not UNSET:
            field_dict["rating_range"] = rating_range
        if while_online is not UNSET:
            field_dict["while_online"] = while_online

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.custom_setup import CustomSetup  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.new_clock import NewClock  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415

        d = dict(src_dict)
        from parlor_client._variants import parse_variant

        setup = cast(
            ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup,
            parse_variant(
                d.pop("setup"), ChessSetup, ReversiSetup, TictactoeSetup, HoldemSetup, UltiSetup, CustomSetup
            ),
        )

        def _parse_clock(data: object) -> NewClock | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                clock_type_0 = NewClock.from_dict(data)

                return clock_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(NewClock | None | Unset, data)

        clock = _parse_clock(d.pop("clock", UNSET))

        def _parse_rated(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        rated = _parse_rated(d.pop("rated", UNSET))

        def _parse_rating_range(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rating_range = _parse_rating_range(d.pop("rating_range", UNSET))

        def _parse_while_online(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        while_online = _parse_while_online(d.pop("while_online", UNSET))

        seek = cls(
            setup=setup,
            clock=clock,
            rated=rated,
            rating_range=rating_range,
            while_online=while_online,
        )

        return seek
