from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.challenge_status import ChallengeStatus, check_challenge_status
from ..models.visibility import Visibility, check_visibility

if TYPE_CHECKING:
    from ..models.challenge_seat import ChallengeSeat
    from ..models.chess_setup import ChessSetup
    from ..models.chess_state import ChessState
    from ..models.custom_setup import CustomSetup
    from ..models.custom_state import CustomState
    from ..models.holdem_setup import HoldemSetup
    from ..models.holdem_state import HoldemState
    from ..models.reversi_setup import ReversiSetup
    from ..models.reversi_state import ReversiState
    from ..models.tictactoe_setup import TictactoeSetup
    from ..models.tictactoe_state import TictactoeState
    from ..models.time_control import TimeControl
    from ..models.ulti_setup import UltiSetup
    from ..models.ulti_state import UltiState


T = TypeVar("T", bound="Challenge")


@_attrs_define
class Challenge:
    """An invitation to a game.

    Attributes:
        id (str):  Example: Qw7nT2xYb0Hd.
        kind (str): A kind of game. Other servers may have more than are listed here.
        setup (ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup): The kind of a game,
            and the options that it starts from.
        resumes (ChessState | CustomState | HoldemState | None | ReversiState | TictactoeState | UltiState):
        status (ChallengeStatus): Whether a challenge is open, or how it closed.
        creator (None | str): A username; null once the account is deleted. Example: north.
        seats (list[ChallengeSeat]):
        clock (None | TimeControl):
        rated (bool):
        takebacks (int): For each player.
        abortable (bool):
        visibility (Visibility): Who can find a challenge and see its game.
        while_online (bool):
        rating_range (int | None): How far a joiner's rating may be from the creator's; null for any distance.
        game_id (None | str): Set once the last seat is taken.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        expires_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
    """

    id: str
    kind: str
    setup: ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup
    resumes: ChessState | CustomState | HoldemState | None | ReversiState | TictactoeState | UltiState
    status: ChallengeStatus
    creator: None | str
    seats: list[ChallengeSeat]
    clock: None | TimeControl
    rated: bool
    takebacks: int
    abortable: bool
    visibility: Visibility
    while_online: bool
    rating_range: int | None
    game_id: None | str
    created_at: datetime.datetime
    expires_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.chess_state import ChessState  # noqa: PLC0415
        from ..models.custom_state import CustomState  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.holdem_state import HoldemState  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.reversi_state import ReversiState  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.tictactoe_state import TictactoeState  # noqa: PLC0415
        from ..models.time_control import TimeControl  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415
        from ..models.ulti_state import UltiState  # noqa: PLC0415

        id = self.id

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

        resumes: dict[str, Any] | None
        if isinstance(self.resumes, ChessState):
            resumes = self.resumes.to_dict()
        elif isinstance(self.resumes, ReversiState):
            resumes = self.resumes.to_dict()
        elif isinstance(self.resumes, TictactoeState):
            resumes = self.resumes.to_dict()
        elif isinstance(self.resumes, HoldemState):
            resumes = self.resumes.to_dict()
        elif isinstance(self.resumes, UltiState):
            resumes = self.resumes.to_dict()
        elif isinstance(self.resumes, CustomState):
            resumes = self.resumes.to_dict()
        else:
            resumes = self.resumes

        status: str = self.status

        creator: None | str
        creator = self.creator

        seats = []
        for seats_item_data in self.seats:
            seats_item = seats_item_data.to_dict()
            seats.append(seats_item)

        clock: dict[str, Any] | None
        if isinstance(self.clock, TimeControl):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        rated = self.rated

        takebacks = self.takebacks

        abortable = self.abortable

        visibility: str = self.visibility

        while_online = self.while_online

        rating_range: int | None
        rating_range = self.rating_range

        game_id: None | str
        game_id = self.game_id

        created_at = self.created_at.isoformat()

        expires_at = self.expires_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "kind": kind,
                "setup": setup,
                "resumes": resumes,
                "status": status,
                "creator": creator,
                "seats": seats,
                "clock": clock,
                "rated": rated,
                "takebacks": takebacks,
                "abortable": abortable,
                "visibility": visibility,
                "while_online": while_online,
                "rating_range": rating_range,
                "game_id": game_id,
                "created_at": created_at,
                "expires_at": expires_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.challenge_seat import ChallengeSeat  # noqa: PLC0415
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.chess_state import ChessState  # noqa: PLC0415
        from ..models.custom_setup import CustomSetup  # noqa: PLC0415
        from ..models.custom_state import CustomState  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.holdem_state import HoldemState  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.reversi_state import ReversiState  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.tictactoe_state import TictactoeState  # noqa: PLC0415
        from ..models.time_control import TimeControl  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415
        from ..models.ulti_state import UltiState  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        kind = d.pop("kind")

        from parlor_client._variants import parse_variant

        setup = cast(
            ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup,
            parse_variant(
                d.pop("setup"), ChessSetup, ReversiSetup, TictactoeSetup, HoldemSetup, UltiSetup, CustomSetup
            ),
        )

        from parlor_client._variants import parse_variant

        resumes = cast(
            ChessState | CustomState | HoldemState | None | ReversiState | TictactoeState | UltiState,
            parse_variant(
                d.pop("resumes"),
                ChessState,
                ReversiState,
                TictactoeState,
                HoldemState,
                UltiState,
                CustomState,
            ),
        )

        status = check_challenge_status(d.pop("status"))

        def _parse_creator(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        creator = _parse_creator(d.pop("creator"))

        seats = []
        _seats = d.pop("seats")
        for seats_item_data in _seats:
            seats_item = ChallengeSeat.from_dict(seats_item_data)

            seats.append(seats_item)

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

        takebacks = d.pop("takebacks")

        abortable = d.pop("abortable")

        visibility = check_visibility(d.pop("visibility"))

        while_online = d.pop("while_online")

        def _parse_rating_range(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating_range = _parse_rating_range(d.pop("rating_range"))

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        expires_at = datetime.datetime.fromisoformat(d.pop("expires_at"))

        challenge = cls(
            id=id,
            kind=kind,
            setup=setup,
            resumes=resumes,
            status=status,
            creator=creator,
            seats=seats,
            clock=clock,
            rated=rated,
            takebacks=takebacks,
            abortable=abortable,
            visibility=visibility,
            while_online=while_online,
            rating_range=rating_range,
            game_id=game_id,
            created_at=created_at,
            expires_at=expires_at,
        )

        challenge.additional_properties = d
        return challenge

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
