from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.tournament_format import TournamentFormat, check_tournament_format
from ..models.visibility import Visibility, check_visibility
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.chess_setup import ChessSetup
    from ..models.custom_setup import CustomSetup
    from ..models.holdem_setup import HoldemSetup
    from ..models.new_clock import NewClock
    from ..models.reversi_setup import ReversiSetup
    from ..models.tictactoe_setup import TictactoeSetup
    from ..models.ulti_setup import UltiSetup


T = TypeVar("T", bound="NewTournament")


@_attrs_define
class NewTournament:
    """The tournament that the caller wants to organise.

    Example:
        {'name': 'Spring cup', 'format': 'knockout', 'setup': {'kind': 'chess'}}

    Attributes:
        name (str):
        format_ (TournamentFormat): How the players of a tournament are paired.
        setup (ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup): The kind of a game,
            and the options that it starts from.
        clock (NewClock | None | Unset):
        rated (bool | None | Unset): Needs one of the kind's `rated_setups`. Guests and computer players can't enter.
        rounds (int | None | Unset): A Swiss needs it, and no other format takes it.
        games_per_pair (int | None | Unset): How often two opponents play each other, with seats swapped; 1 by default.
        round_break_s (int | None | Unset): The pause between two rounds; 0 by default.
        no_show_s (int | None | Unset): Whoever takes longer for its first move of a game, or runs out of time before
            it, forfeits;
            300 by default.
        starts_at (datetime.datetime | None | Unset): When it starts by itself. By default only its organiser starts it.
            Example: 2026-01-01T12:00:00.000Z.
        visibility (None | Unset | Visibility):
        max_players (int | None | Unset): By default the most that there can be: 64 in a round robin, and else 1,000.
    """

    name: str
    format_: TournamentFormat
    setup: ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup
    clock: NewClock | None | Unset = UNSET
    rated: bool | None | Unset = UNSET
    rounds: int | None | Unset = UNSET
    games_per_pair: int | None | Unset = UNSET
    round_break_s: int | None | Unset = UNSET
    no_show_s: int | None | Unset = UNSET
    starts_at: datetime.datetime | None | Unset = UNSET
    visibility: None | Unset | Visibility = UNSET
    max_players: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.new_clock import NewClock  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415

        name = self.name

        format_: str = self.format_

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

        rounds: int | None | Unset
        if isinstance(self.rounds, Unset):
            rounds = UNSET
        else:
            rounds = self.rounds

        games_per_pair: int | None | Unset
        if isinstance(self.games_per_pair, Unset):
            games_per_pair = UNSET
        else:
            games_per_pair = self.games_per_pair

        round_break_s: int | None | Unset
        if isinstance(self.round_break_s, Unset):
            round_break_s = UNSET
        else:
            round_break_s = self.round_break_s

        no_show_s: int | None | Unset
        if isinstance(self.no_show_s, Unset):
            no_show_s = UNSET
        else:
            no_show_s = self.no_show_s

        starts_at: None | str | Unset
        if isinstance(self.starts_at, Unset):
            starts_at = UNSET
        elif isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        visibility: None | str | Unset
        if isinstance(self.visibility, Unset):
            visibility = UNSET
        elif isinstance(self.visibility, str):
            visibility = self.visibility
        else:
            visibility = self.visibility

        max_players: int | None | Unset
        if isinstance(self.max_players, Unset):
            max_players = UNSET
        else:
            max_players = self.max_players

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "name": name,
                "format": format_,
                "setup": setup,
            }
        )
        if clock is not UNSET:
            field_dict["clock"] = clock
        if rated is not UNSET:
            field_dict["rated"] = rated
        if rounds is not UNSET:
            field_dict["rounds"] = rounds
        if games_per_pair is not UNSET:
            field_dict["games_per_pair"] = games_per_pair
        if round_break_s is not UNSET:
            field_dict["round_break_s"] = round_break_s
        if no_show_s is not UNSET:
            field_dict["no_show_s"] = no_show_s
        if starts_at is not UNSET:
            field_dict["starts_at"] = starts_at
        if visibility is not UNSET:
            field_dict["visibility"] = visibility
        if max_players is not UNSET:
            field_dict["max_players"] = max_players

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
        name = d.pop("name")

        format_ = check_tournament_format(d.pop("format"))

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

        def _parse_rounds(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        rounds = _parse_rounds(d.pop("rounds", UNSET))

        def _parse_games_per_pair(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        games_per_pair = _parse_games_per_pair(d.pop("games_per_pair", UNSET))

        def _parse_round_break_s(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        round_break_s = _parse_round_break_s(d.pop("round_break_s", UNSET))

        def _parse_no_show_s(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        no_show_s = _parse_no_show_s(d.pop("no_show_s", UNSET))

        def _parse_starts_at(data: object) -> datetime.datetime | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None | Unset, data)

        starts_at = _parse_starts_at(d.pop("starts_at", UNSET))

        def _parse_visibility(data: object) -> None | Unset | Visibility:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                visibility_type_0 = check_visibility(data)

                return visibility_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Unset | Visibility, data)

        visibility = _parse_visibility(d.pop("visibility", UNSET))

        def _parse_max_players(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        max_players = _parse_max_players(d.pop("max_players", UNSET))

        new_tournament = cls(
            name=name,
            format_=format_,
            setup=setup,
            clock=clock,
            rated=rated,
            rounds=rounds,
            games_per_pair=games_per_pair,
            round_break_s=round_break_s,
            no_show_s=no_show_s,
            starts_at=starts_at,
            visibility=visibility,
            max_players=max_players,
        )

        return new_tournament
