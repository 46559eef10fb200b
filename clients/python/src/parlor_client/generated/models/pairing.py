from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.ruling import Ruling


T = TypeVar("T", bound="Pairing")


@_attrs_define
class Pairing:
    """One game of a tournament, or a bye.

    Attributes:
        id (str):  Example: p7LxV2aRd9Gs.
        round_ (int):
        table (int): From 1 in its round. The games of one match share it. In a knockout for two, the winners of
            tables 1 and 2 meet at table 1 of the next round, and so on.
        players (list[None | str]): Usernames by seat, with null for a deleted account. A bye has one. Example:
            ['north', 'south'].
        start_numbers (list[int]): By seat.
        game_id (None | str): Null for a bye, and if a player had withdrawn.
        points (list[float] | None): By seat; null while the game goes on. Example: [1, 0].
        forfeit (bool): Whether a player did not come, or had withdrawn.
        ruling (None | Ruling):
    """

    id: str
    round_: int
    table: int
    players: list[None | str]
    start_numbers: list[int]
    game_id: None | str
    points: list[float] | None
    forfeit: bool
    ruling: None | Ruling
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.ruling import Ruling  # noqa: PLC0415

        id = self.id

        round_ = self.round_

        table = self.table

        players = []
        for players_item_data in self.players:
            players_item: None | str
            players_item = players_item_data
            players.append(players_item)

        start_numbers = self.start_numbers

        game_id: None | str
        game_id = self.game_id

        points: list[float] | None
        if isinstance(self.points, list):
            points = self.points

        else:
            points = self.points

        forfeit = self.forfeit

        ruling: dict[str, Any] | None
        if isinstance(self.ruling, Ruling):
            ruling = self.ruling.to_dict()
        else:
            ruling = self.ruling

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "round": round_,
                "table": table,
                "players": players,
                "start_numbers": start_numbers,
                "game_id": game_id,
                "points": points,
                "forfeit": forfeit,
                "ruling": ruling,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ruling import Ruling  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        round_ = d.pop("round")

        table = d.pop("table")

        players = []
        _players = d.pop("players")
        for players_item_data in _players:

            def _parse_players_item(data: object) -> None | str:
                if data is None:
                    return data
                return cast(None | str, data)

            players_item = _parse_players_item(players_item_data)

            players.append(players_item)

        start_numbers = cast(list[int], d.pop("start_numbers"))

        def _parse_game_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        game_id = _parse_game_id(d.pop("game_id"))

        def _parse_points(data: object) -> list[float] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                points_type_0 = cast(list[float], data)

                return points_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[float] | None, data)

        points = _parse_points(d.pop("points"))

        forfeit = d.pop("forfeit")

        def _parse_ruling(data: object) -> None | Ruling:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                ruling_type_0 = Ruling.from_dict(data)

                return ruling_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Ruling, data)

        ruling = _parse_ruling(d.pop("ruling"))

        pairing = cls(
            id=id,
            round_=round_,
            table=table,
            players=players,
            start_numbers=start_numbers,
            game_id=game_id,
            points=points,
            forfeit=forfeit,
            ruling=ruling,
        )

        pairing.additional_properties = d
        return pairing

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
