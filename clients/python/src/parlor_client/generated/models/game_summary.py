from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.game_status import GameStatus, check_game_status

if TYPE_CHECKING:
    from ..models.game_result import GameResult
    from ..models.player import Player


T = TypeVar("T", bound="GameSummary")


@_attrs_define
class GameSummary:
    """A game in brief.

    Attributes:
        id (str):  Example: k3VbR0aZ9qLm.
        kind (str): A kind of game. Other servers may have more than are listed here.
        status (GameStatus): Whether a game goes on, has a result, or was called off.
        version (int): Rises with every change to the game. Send it with a move, and a retry is safe.
        ply (int): The number of moves made.
        players (list[Player]):
        you (int | None): The caller's seat; null for a spectator.
        to_move (list[int]): The seats on turn, the lowest first; empty once the game is over. Example: [0].
        turn (int | None): The caller's seat if it is on turn, else the lowest that is; null once the game is over.
        deadline (datetime.datetime | None): When the seat in `turn` runs out of time. Example:
            2026-01-01T12:00:00.000Z.
        result (GameResult | None):
        updated_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        tournament_id (None | str): Null for a game outside any tournament.
    """

    id: str
    kind: str
    status: GameStatus
    version: int
    ply: int
    players: list[Player]
    you: int | None
    to_move: list[int]
    turn: int | None
    deadline: datetime.datetime | None
    result: GameResult | None
    updated_at: datetime.datetime
    tournament_id: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.game_result import GameResult  # noqa: PLC0415

        id = self.id

        kind = self.kind

        status: str = self.status

        version = self.version

        ply = self.ply

        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        you: int | None
        you = self.you

        to_move = self.to_move

        turn: int | None
        turn = self.turn

        deadline: None | str
        if isinstance(self.deadline, datetime.datetime):
            deadline = self.deadline.isoformat()
        else:
            deadline = self.deadline

        result: dict[str, Any] | None
        if isinstance(self.result, GameResult):
            result = self.result.to_dict()
        else:
            result = self.result

        updated_at = self.updated_at.isoformat()

        tournament_id: None | str
        tournament_id = self.tournament_id

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "kind": kind,
                "status": status,
                "version": version,
                "ply": ply,
                "players": players,
                "you": you,
                "to_move": to_move,
                "turn": turn,
                "deadline": deadline,
                "result": result,
                "updated_at": updated_at,
                "tournament_id": tournament_id,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.game_result import GameResult  # noqa: PLC0415
        from ..models.player import Player  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        kind = d.pop("kind")

        status = check_game_status(d.pop("status"))

        version = d.pop("version")

        ply = d.pop("ply")

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = Player.from_dict(players_item_data)

            players.append(players_item)

        def _parse_you(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        you = _parse_you(d.pop("you"))

        to_move = cast(list[int], d.pop("to_move"))

        def _parse_turn(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn = _parse_turn(d.pop("turn"))

        def _parse_deadline(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                deadline_type_0 = datetime.datetime.fromisoformat(data)

                return deadline_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        deadline = _parse_deadline(d.pop("deadline"))

        def _parse_result(data: object) -> GameResult | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                result_type_0 = GameResult.from_dict(data)

                return result_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(GameResult | None, data)

        result = _parse_result(d.pop("result"))

        updated_at = datetime.datetime.fromisoformat(d.pop("updated_at"))

        def _parse_tournament_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        tournament_id = _parse_tournament_id(d.pop("tournament_id"))

        game_summary = cls(
            id=id,
            kind=kind,
            status=status,
            version=version,
            ply=ply,
            players=players,
            you=you,
            to_move=to_move,
            turn=turn,
            deadline=deadline,
            result=result,
            updated_at=updated_at,
            tournament_id=tournament_id,
        )

        game_summary.additional_properties = d
        return game_summary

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
