from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define

from ..models.visibility import Visibility, check_visibility
from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.new_clock import NewClock


T = TypeVar("T", bound="Resumption")


@_attrs_define
class Resumption:
    """The terms on which to play on from a saved game.

    Example:
        {'ply': 20}

    Attributes:
        ply (int | None | Unset): By default, the saved position.
        seat (int | None | Unset): The creator's seat, from 0. By default it is drawn at once.
        opponents (list[str] | None | Unset): Usernames or `bot:1` to `bot:4` for the other seats, in rising order.
            Seats left
            over are open to anyone.
        clock (NewClock | None | Unset):
        takebacks (int | None | Unset): For each player; 4 by default, and 0 in rated games and card games.
        abortable (bool | None | Unset): Lets any player leave at any time, with no result. Always so against only bots.
        visibility (None | Unset | Visibility):
        expires_in_s (int | None | Unset): An hour by default.
        while_online (bool | None | Unset): Also expire once the creator has not been seen for a minute.
        decks (list[str] | None | Unset): In a sandbox: the cards of the first deals, one string each.
        seed (int | None | Unset): In a sandbox: fixes the seats, the shuffles and the bots' moves.
        moves (list[str] | None | Unset): In a sandbox: the game starts with these moves played, each by the seat on
            turn.
        script (list[str] | None | Unset): In a sandbox: the bots play these moves, in order, before they think for
            themselves.
            One that the rules refuse aborts the game.
    """

    ply: int | None | Unset = UNSET
    seat: int | None | Unset = UNSET
    opponents: list[str] | None | Unset = UNSET
    clock: NewClock | None | Unset = UNSET
    takebacks: int | None | Unset = UNSET
    abortable: bool | None | Unset = UNSET
    visibility: None | Unset | Visibility = UNSET
    expires_in_s: int | None | Unset = UNSET
    while_online: bool | None | Unset = UNSET
    decks: list[str] | None | Unset = UNSET
    seed: int | None | Unset = UNSET
    moves: list[str] | None | Unset = UNSET
    script: list[str] | None | Unset = UNSET

    def to_dict(self) -> dict[str, Any]:
        from ..models.new_clock import NewClock  # noqa: PLC0415

        ply: int | None | Unset
        if isinstance(self.ply, Unset):
            ply = UNSET
        else:
            ply = self.ply

        seat: int | None | Unset
        if isinstance(self.seat, Unset):
            seat = UNSET
        else:
            seat = self.seat

        opponents: list[str] | None | Unset
        if isinstance(self.opponents, Unset):
            opponents = UNSET
        elif isinstance(self.opponents, list):
            opponents = self.opponents

        else:
            opponents = self.opponents

        clock: dict[str, Any] | None | Unset
        if isinstance(self.clock, Unset):
            clock = UNSET
        elif isinstance(self.clock, NewClock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        takebacks: int | None | Unset
        if isinstance(self.takebacks, Unset):
            takebacks = UNSET
        else:
            takebacks = self.takebacks

        abortable: bool | None | Unset
        if isinstance(self.abortable, Unset):
            abortable = UNSET
        else:
            abortable = self.abortable

        visibility: None | str | Unset
        if isinstance(self.visibility, Unset):
            visibility = UNSET
        elif isinstance(self.visibility, str):
            visibility = self.visibility
        else:
            visibility = self.visibility

        expires_in_s: int | None | Unset
        if isinstance(self.expires_in_s, Unset):
            expires_in_s = UNSET
        else:
            expires_in_s = self.expires_in_s

        while_online: bool | None | Unset
        if isinstance(self.while_online, Unset):
            while_online = UNSET
        else:
            while_online = self.while_online

        decks: list[str] | None | Unset
        if isinstance(self.decks, Unset):
            decks = UNSET
        elif isinstance(self.decks, list):
            decks = self.decks

        else:
            decks = self.decks

        seed: int | None | Unset
        if isinstance(self.seed, Unset):
            seed = UNSET
        else:
            seed = self.seed

        moves: list[str] | None | Unset
        if isinstance(self.moves, Unset):
            moves = UNSET
        elif isinstance(self.moves, list):
            moves = self.moves

        else:
            moves = self.moves

        script: list[str] | None | Unset
        if isinstance(self.script, Unset):
            script = UNSET
        elif isinstance(self.script, list):
            script = self.script

        else:
            script = self.script

        field_dict: dict[str, Any] = {}

        field_dict.update({})
        if ply is not UNSET:
            field_dict["ply"] = ply
        if seat is not UNSET:
            field_dict["seat"] = seat
        if opponents is not UNSET:
            field_dict["opponents"] = opponents
        if clock is not UNSET:
            field_dict["clock"] = clock
        if takebacks is not UNSET:
            field_dict["takebacks"] = takebacks
        if abortable is not UNSET:
            field_dict["abortable"] = abortable
        if visibility is not UNSET:
            field_dict["visibility"] = visibility
        if expires_in_s is not UNSET:
            field_dict["expires_in_s"] = expires_in_s
        if while_online is not UNSET:
            field_dict["while_online"] = while_online
        if decks is not UNSET:
            field_dict["decks"] = decks
        if seed is not UNSET:
            field_dict["seed"] = seed
        if moves is not UNSET:
            field_dict["moves"] = moves
        if script is not UNSET:
            field_dict["script"] = script

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.new_clock import NewClock  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_ply(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        ply = _parse_ply(d.pop("ply", UNSET))

        def _parse_seat(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        seat = _parse_seat(d.pop("seat", UNSET))

        def _parse_opponents(data: object) -> list[str] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                opponents_type_0 = cast(list[str], data)

                return opponents_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        opponents = _parse_opponents(d.pop("opponents", UNSET))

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

        def _parse_takebacks(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        takebacks = _parse_takebacks(d.pop("takebacks", UNSET))

        def _parse_abortable(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        abortable = _parse_abortable(d.pop("abortable", UNSET))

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

        def _parse_expires_in_s(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        expires_in_s = _parse_expires_in_s(d.pop("expires_in_s", UNSET))

        def _parse_while_online(data: object) -> bool | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(bool | None | Unset, data)

        while_online = _parse_while_online(d.pop("while_online", UNSET))

        def _parse_decks(data: object) -> list[str] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                decks_type_0 = cast(list[str], data)

                return decks_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        decks = _parse_decks(d.pop("decks", UNSET))

        def _parse_seed(data: object) -> int | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | None | Unset, data)

        seed = _parse_seed(d.pop("seed", UNSET))

        def _parse_moves(data: object) -> list[str] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                moves_type_0 = cast(list[str], data)

                return moves_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        moves = _parse_moves(d.pop("moves", UNSET))

        def _parse_script(data: object) -> list[str] | None | Unset:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                script_type_0 = cast(list[str], data)

                return script_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None | Unset, data)

        script = _parse_script(d.pop("script", UNSET))

        resumption = cls(
            ply=ply,
            seat=seat,
            opponents=opponents,
            clock=clock,
            takebacks=takebacks,
            abortable=abortable,
            visibility=visibility,
            expires_in_s=expires_in_s,
            while_online=while_online,
            decks=decks,
            seed=seed,
            moves=moves,
            script=script,
        )

        return resumption
