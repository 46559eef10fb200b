from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.judgement import Judgement, check_judgement

T = TypeVar("T", bound="ReviewedMove")


@_attrs_define
class ReviewedMove:
    """A move in a review.

    Attributes:
        ply (int): From 1.
        seat (int):
        move (str):
        notation (str):
        score (int): After the move, from seat 0's side. Chess: centipawns, and ±10000 for a forced mate. Reversi:
            the lead in discs at the end. Tic-tac-toe: 1, 0 or -1.
        exact (bool): Whether `score` is the result of perfect play, and not an estimate.
        mate (int | None): In chess, the moves until a forced mate; negative if seat 0 is mated.
        chance (float): Seat 0's chance of winning after the move, from 0 to 1. A draw counts as half a win.
        best (str): The best move in its place, which may be itself.
        best_notation (str):
        judgement (Judgement | None):
    """

    ply: int
    seat: int
    move: str
    notation: str
    score: int
    exact: bool
    mate: int | None
    chance: float
    best: str
    best_notation: str
    judgement: Judgement | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        ply = self.ply

        seat = self.seat

        move = self.move

        notation = self.notation

        score = self.score

        exact = self.exact

        mate: int | None
        mate = self.mate

        chance = self.chance

        best = self.best

        best_notation = self.best_notation

        judgement: None | str
        if isinstance(self.judgement, str):
            judgement = self.judgement
        else:
            judgement = self.judgement

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "ply": ply,
                "seat": seat,
                "move": move,
                "notation": notation,
                "score": score,
                "exact": exact,
                "mate": mate,
                "chance": chance,
                "best": best,
                "best_notation": best_notation,
                "judgement": judgement,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        ply = d.pop("ply")

        seat = d.pop("seat")

        move = d.pop("move")

        notation = d.pop("notation")

        score = d.pop("score")

        exact = d.pop("exact")

        def _parse_mate(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        mate = _parse_mate(d.pop("mate"))

        chance = d.pop("chance")

        best = d.pop("best")

        best_notation = d.pop("best_notation")

        def _parse_judgement(data: object) -> Judgement | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                judgement_type_0 = check_judgement(data)

                return judgement_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Judgement | None, data)

        judgement = _parse_judgement(d.pop("judgement"))

        reviewed_move = cls(
            ply=ply,
            seat=seat,
            move=move,
            notation=notation,
            score=score,
            exact=exact,
            mate=mate,
            chance=chance,
            best=best,
            best_notation=best_notation,
            judgement=judgement,
        )

        reviewed_move.additional_properties = d
        return reviewed_move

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
