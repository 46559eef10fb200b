from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.review_status import ReviewStatus, check_review_status

if TYPE_CHECKING:
    from ..models.reviewed_move import ReviewedMove
    from ..models.reviewed_player import ReviewedPlayer


T = TypeVar("T", bound="Review")


@_attrs_define
class Review:
    """What the computer makes of a finished game.

    Attributes:
        status (ReviewStatus): Whether a review has come to the end of its game.
        plies (int): The number of moves in the game. Once it is done, `moves` has them all.
        moves (list[ReviewedMove]):
        players (list[ReviewedPlayer]): By seat, from the moves so far.
    """

    status: ReviewStatus
    plies: int
    moves: list[ReviewedMove]
    players: list[ReviewedPlayer]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        status: str = self.status

        plies = self.plies

        moves = []
        for moves_item_data in self.moves:
            moves_item = moves_item_data.to_dict()
            moves.append(moves_item)

        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "status": status,
                "plies": plies,
                "moves": moves,
                "players": players,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.reviewed_move import ReviewedMove  # noqa: PLC0415
        from ..models.reviewed_player import ReviewedPlayer  # noqa: PLC0415

        d = dict(src_dict)
        status = check_review_status(d.pop("status"))

        plies = d.pop("plies")

        moves = []
        _moves = d.pop("moves")
        for moves_item_data in _moves:
            moves_item = ReviewedMove.from_dict(moves_item_data)

            moves.append(moves_item)

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = ReviewedPlayer.from_dict(players_item_data)

            players.append(players_item)

        review = cls(
            status=status,
            plies=plies,
            moves=moves,
            players=players,
        )

        review.additional_properties = d
        return review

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
