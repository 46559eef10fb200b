from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.termination import Termination, check_termination

if TYPE_CHECKING:
    from ..models.player_result import PlayerResult


T = TypeVar("T", bound="GameResult")


@_attrs_define
class GameResult:
    """How a game ended.

    Attributes:
        game_id (str):  Example: k3VbR0aZ9qLm.
        kind (str): A kind of game. Other servers may have more than are listed here.
        termination (Termination): Why a game ended.
        winner (int | None): A seat, or null for a draw.
        players (list[PlayerResult]):
        plies (int):
        deals (int | None): The finished deals of a card game; else null.
        started_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
        finished_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
    """

    game_id: str
    kind: str
    termination: Termination
    winner: int | None
    players: list[PlayerResult]
    plies: int
    deals: int | None
    started_at: datetime.datetime
    finished_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game_id = self.game_id

        kind = self.kind

        termination: str = self.termination

        winner: int | None
        winner = self.winner

        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        plies = self.plies

        deals: int | None
        deals = self.deals

        started_at = self.started_at.isoformat()

        finished_at = self.finished_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game_id": game_id,
                "kind": kind,
                "termination": termination,
                "winner": winner,
                "players": players,
                "plies": plies,
                "deals": deals,
                "started_at": started_at,
                "finished_at": finished_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.player_result import PlayerResult  # noqa: PLC0415

        d = dict(src_dict)
        game_id = d.pop("game_id")

        kind = d.pop("kind")

        termination = check_termination(d.pop("termination"))

        def _parse_winner(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        winner = _parse_winner(d.pop("winner"))

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = PlayerResult.from_dict(players_item_data)

            players.append(players_item)

        plies = d.pop("plies")

        def _parse_deals(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        deals = _parse_deals(d.pop("deals"))

        started_at = datetime.datetime.fromisoformat(d.pop("started_at"))

        finished_at = datetime.datetime.fromisoformat(d.pop("finished_at"))

        game_result = cls(
            game_id=game_id,
            kind=kind,
            termination=termination,
            winner=winner,
            players=players,
            plies=plies,
            deals=deals,
            started_at=started_at,
            finished_at=finished_at,
        )

        game_result.additional_properties = d
        return game_result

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
