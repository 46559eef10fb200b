from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.chess_setup_kind import ChessSetupKind, check_chess_setup_kind
from ..types import UNSET, Unset

T = TypeVar("T", bound="ChessSetup")


@_attrs_define
class ChessSetup:
    """Where a chess game starts.

    Attributes:
        kind (ChessSetupKind):
        fen (None | str | Unset): The position, with or without the two counters. Null is the usual start, or in
            Chess960
            the one that `position` names.
        chess960 (bool | Unset): Whether it is Chess960, in which castling is written as the king taking its rook.
            Default: False.
        position (int | None | Unset): Chess960's start, by Scharnagl's numbers. With neither this nor `fen`, one is
            drawn when
            the game starts, and the game's setup has it.
    """

    kind: ChessSetupKind
    fen: None | str | Unset = UNSET
    chess960: bool | Unset = False
    position: int | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        kind: str = self.kind

        fen: None | str | Unset
        if isinstance(self.fen, Unset):
            fen = UNSET
        else:
            fen = self.fen

        chess960 = self.chess960

        position: int | None | Unset
        if isinstance(self.position, Unset):
            position = UNSET
        else:
            position = self.position

        field_dict: dict[str, Any] = {}

        field_dict.update(
            {
                "kind": kind,
            }
        )
        if fen is not UNSET:
            field_dict["fen"] = fen
        if chess960 is not UNSET:
            field_dict["chess960"] = chess960
        if position is not UNSET:
            field_dict["position"] = position

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        kind = check_chess_setup_kind(d.pop("kind"))

        def _parse_fen(data: object) -> None | str | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(None | str | Unset, data)

        fen = _parse_fen(d.pop("fen", UNSET))

        chess960 = d.pop("chess960", UNSET)

        def _parse_position(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        position = _parse_position(d.pop("position", UNSET))

        chess_setup = cls(
            kind=kind,
            fen=fen,
            chess960=chess960,
            position=position,
        )

        return chess_setup
