from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.chess_state_kind import ChessStateKind, check_chess_state_kind
from ..models.draw_claim import DrawClaim, check_draw_claim

T = TypeVar("T", bound="ChessState")


@_attrs_define
class ChessState:
    """A chess position.

    Attributes:
        fen (str): It has an en passant square only when the capture is legal. In Chess960 it is X-FEN. Example:
            rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1.
        check (bool): Whether the side to move is in check.
        draw_claim (DrawClaim | None):
        kind (ChessStateKind):
    """

    fen: str
    check: bool
    draw_claim: DrawClaim | None
    kind: ChessStateKind
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        fen = self.fen

        check = self.check

        draw_claim: None | str
        if isinstance(self.draw_claim, str):
            draw_claim = self.draw_claim
        else:
            draw_claim = self.draw_claim

        kind: str = self.kind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "fen": fen,
                "check": check,
                "draw_claim": draw_claim,
                "kind": kind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        fen = d.pop("fen")

        check = d.pop("check")

        def _parse_draw_claim(data: object) -> DrawClaim | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                draw_claim_type_0 = check_draw_claim(data)

                return draw_claim_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(DrawClaim | None, data)

        draw_claim = _parse_draw_claim(d.pop("draw_claim"))

        kind = check_chess_state_kind(d.pop("kind"))

        chess_state = cls(
            fen=fen,
            check=check,
            draw_claim=draw_claim,
            kind=kind,
        )

        chess_state.additional_properties = d
        return chess_state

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
