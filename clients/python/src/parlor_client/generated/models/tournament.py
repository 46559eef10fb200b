from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.tournament_format import TournamentFormat, check_tournament_format
from ..models.tournament_status import TournamentStatus, check_tournament_status
from ..models.user_role import UserRole, check_user_role
from ..models.visibility import Visibility, check_visibility

if TYPE_CHECKING:
    from ..models.chess_setup import ChessSetup
    from ..models.custom_setup import CustomSetup
    from ..models.holdem_setup import HoldemSetup
    from ..models.reversi_setup import ReversiSetup
    from ..models.tictactoe_setup import TictactoeSetup
    from ..models.time_control import TimeControl
    from ..models.ulti_setup import UltiSetup


T = TypeVar("T", bound="Tournament")


@_attrs_define
class Tournament:
    """A tournament's terms, and how far it has come.

    Attributes:
        user_role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        id (str):  Example: T4mQz8cWn1Ke.
        name (str):  Example: Spring cup.
        format_ (TournamentFormat): How the players of a tournament are paired.
        status (TournamentStatus): Whether a tournament waits for players, is being played, or how it ended.
        organiser (None | str): A username; null once the account is deleted. Example: north.
        kind (str): A kind of game. Other servers may have more than are listed here.
        setup (ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup): The kind of a game,
            and the options that it starts from.
        clock (None | TimeControl):
        rated (bool):
        round_ (int): The latest round that has begun; 0 before the first.
        rounds (int): The rounds that are planned. Outside a Swiss, they follow from `players`.
        games_per_pair (int):
        round_break_s (int):
        no_show_s (int):
        visibility (Visibility): Who can find a challenge and see its game.
        players (int): How many have entered. Those who have withdrawn since the start count too.
        max_players (int):
        starts_at (datetime.datetime | None): Null if only its organiser starts it. Example: 2026-01-01T12:00:00.000Z.
        next_round_at (datetime.datetime | None): The end of the break; null outside one. Example:
            2026-01-01T12:00:00.000Z.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        started_at (datetime.datetime | None): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        ended_at (datetime.datetime | None): When it was finished or cancelled. Example: 2026-01-01T12:00:00.000Z.
    """

    user_role: UserRole
    bot_account: bool
    id: str
    name: str
    format_: TournamentFormat
    status: TournamentStatus
    organiser: None | str
    kind: str
    setup: ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup
    clock: None | TimeControl
    rated: bool
    round_: int
    rounds: int
    games_per_pair: int
    round_break_s: int
    no_show_s: int
    visibility: Visibility
    players: int
    max_players: int
    starts_at: datetime.datetime | None
    next_round_at: datetime.datetime | None
    created_at: datetime.datetime
    started_at: datetime.datetime | None
    ended_at: datetime.datetime | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.time_control import TimeControl  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415

        user_role: str = self.user_role

        bot_account = self.bot_account

        id = self.id

        name = self.name

        format_: str = self.format_

        status: str = self.status

        organiser: None | str
        organiser = self.organiser

        kind = self.kind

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

        clock: dict[str, Any] | None
        if isinstance(self.clock, TimeControl):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        rated = self.rated

        round_ = self.round_

        rounds = self.rounds

        games_per_pair = self.games_per_pair

        round_break_s = self.round_break_s

        no_show_s = self.no_show_s

        visibility: str = self.visibility

        players = self.players

        max_players = self.max_players

        starts_at: None | str
        if isinstance(self.starts_at, datetime.datetime):
            starts_at = self.starts_at.isoformat()
        else:
            starts_at = self.starts_at

        next_round_at: None | str
        if isinstance(self.next_round_at, datetime.datetime):
            next_round_at = self.next_round_at.isoformat()
        else:
            next_round_at = self.next_round_at

        created_at = self.created_at.isoformat()

        started_at: None | str
        if isinstance(self.started_at, datetime.datetime):
            started_at = self.started_at.isoformat()
        else:
            started_at = self.started_at

        ended_at: None | str
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user_role": user_role,
                "bot_account": bot_account,
                "id": id,
                "name": name,
                "format": format_,
                "status": status,
                "organiser": organiser,
                "kind": kind,
                "setup": setup,
                "clock": clock,
                "rated": rated,
                "round": round_,
                "rounds": rounds,
                "games_per_pair": games_per_pair,
                "round_break_s": round_break_s,
                "no_show_s": no_show_s,
                "visibility": visibility,
                "players": players,
                "max_players": max_players,
                "starts_at": starts_at,
                "next_round_at": next_round_at,
                "created_at": created_at,
                "started_at": started_at,
                "ended_at": ended_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.custom_setup import CustomSetup  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.time_control import TimeControl  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415

        d = dict(src_dict)
        user_role = check_user_role(d.pop("user_role"))

        bot_account = d.pop("bot_account")

        id = d.pop("id")

        name = d.pop("name")

        format_ = check_tournament_format(d.pop("format"))

        status = check_tournament_status(d.pop("status"))

        def _parse_organiser(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        organiser = _parse_organiser(d.pop("organiser"))

        kind = d.pop("kind")

        from parlor_client._variants import parse_variant

        setup = cast(
            ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup,
            parse_variant(
                d.pop("setup"), ChessSetup, ReversiSetup, TictactoeSetup, HoldemSetup, UltiSetup, CustomSetup
            ),
        )

        def _parse_clock(data: object) -> None | TimeControl:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                clock_type_0 = TimeControl.from_dict(data)

                return clock_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | TimeControl, data)

        clock = _parse_clock(d.pop("clock"))

        rated = d.pop("rated")

        round_ = d.pop("round")

        rounds = d.pop("rounds")

        games_per_pair = d.pop("games_per_pair")

        round_break_s = d.pop("round_break_s")

        no_show_s = d.pop("no_show_s")

        visibility = check_visibility(d.pop("visibility"))

        players = d.pop("players")

        max_players = d.pop("max_players")

        def _parse_starts_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                starts_at_type_0 = datetime.datetime.fromisoformat(data)

                return starts_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        starts_at = _parse_starts_at(d.pop("starts_at"))

        def _parse_next_round_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                next_round_at_type_0 = datetime.datetime.fromisoformat(data)

                return next_round_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        next_round_at = _parse_next_round_at(d.pop("next_round_at"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        def _parse_started_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                started_at_type_0 = datetime.datetime.fromisoformat(data)

                return started_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        started_at = _parse_started_at(d.pop("started_at"))

        def _parse_ended_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                ended_at_type_0 = datetime.datetime.fromisoformat(data)

                return ended_at_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended_at = _parse_ended_at(d.pop("ended_at"))

        tournament = cls(
            user_role=user_role,
            bot_account=bot_account,
            id=id,
            name=name,
            format_=format_,
            status=status,
            organiser=organiser,
            kind=kind,
            setup=setup,
            clock=clock,
            rated=rated,
            round_=round_,
            rounds=rounds,
            games_per_pair=games_per_pair,
            round_break_s=round_break_s,
            no_show_s=no_show_s,
            visibility=visibility,
            players=players,
            max_players=max_players,
            starts_at=starts_at,
            next_round_at=next_round_at,
            created_at=created_at,
            started_at=started_at,
            ended_at=ended_at,
        )

        tournament.additional_properties = d
        return tournament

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
