from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.saved_result import SavedResult, check_saved_result

if TYPE_CHECKING:
    from ..models.chess_setup import ChessSetup
    from ..models.chess_state import ChessState
    from ..models.custom_setup import CustomSetup
    from ..models.custom_state import CustomState
    from ..models.holdem_setup import HoldemSetup
    from ..models.holdem_state import HoldemState
    from ..models.reversi_setup import ReversiSetup
    from ..models.reversi_state import ReversiState
    from ..models.saved_game_tags import SavedGameTags
    from ..models.tictactoe_setup import TictactoeSetup
    from ..models.tictactoe_state import TictactoeState
    from ..models.ulti_setup import UltiSetup
    from ..models.ulti_state import UltiState


T = TypeVar("T", bound="SavedGame")


@_attrs_define
class SavedGame:
    """A private snapshot of a game, which can be looked at, exported and played on.

    Attributes:
        id (str):
        name (str):  Example: Chess, at ply 12.
        kind (str): A kind of game. Other servers may have more than are listed here.
        setup (ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup): The kind of a game,
            and the options that it starts from.
        ply (int): A card game's save holds no moves, so this is 0.
        state (ChessState | CustomState | HoldemState | ReversiState | TictactoeState | UltiState): A position as one
            viewer may see it.
        over (bool): Whether the position in `state` is final, so that no game can be resumed from it.
        left (list[int]): The seats that have left or been knocked out. They stay out if the game is resumed.
        imported (bool): Whether it came from a file.
        players (list[None | str]): Their names, by seat. Null if the account is deleted, or if the file names nobody.
            Example: ['north', 'south'].
        result (None | SavedResult):
        tags (SavedGameTags): An imported file's header.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
    """

    id: str
    name: str
    kind: str
    setup: ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup
    ply: int
    state: ChessState | CustomState | HoldemState | ReversiState | TictactoeState | UltiState
    over: bool
    left: list[int]
    imported: bool
    players: list[None | str]
    result: None | SavedResult
    tags: SavedGameTags
    created_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.chess_state import ChessState  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.holdem_state import HoldemState  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.reversi_state import ReversiState  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.tictactoe_state import TictactoeState  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415
        from ..models.ulti_state import UltiState  # noqa: PLC0415

        id = self.id

        name = self.name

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

        ply = self.ply

        state: dict[str, Any]
        if isinstance(self.state, ChessState):
            state = self.state.to_dict()
        elif isinstance(self.state, ReversiState):
            state = self.state.to_dict()
        elif isinstance(self.state, TictactoeState):
            state = self.state.to_dict()
        elif isinstance(self.state, HoldemState):
            state = self.state.to_dict()
        elif isinstance(self.state, UltiState):
            state = self.state.to_dict()
        else:
            state = self.state.to_dict()

        over = self.over

        left = self.left

        imported = self.imported

        players = []
        for players_item_data in self.players:
            players_item: None | str
            players_item = players_item_data
            players.append(players_item)

        result: None | str
        if isinstance(self.result, str):
            result = self.result
        else:
            result = self.result

        tags = self.tags.to_dict()

        created_at = self.created_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "kind": kind,
                "setup": setup,
                "ply": ply,
                "state": state,
                "over": over,
                "left": left,
                "imported": imported,
                "players": players,
                "result": result,
                "tags": tags,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.chess_state import ChessState  # noqa: PLC0415
        from ..models.custom_setup import CustomSetup  # noqa: PLC0415
        from ..models.custom_state import CustomState  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.holdem_state import HoldemState  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.reversi_state import ReversiState  # noqa: PLC0415
        from ..models.saved_game_tags import SavedGameTags  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.tictactoe_state import TictactoeState  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415
        from ..models.ulti_state import UltiState  # noqa: PLC0415

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        kind = d.pop("kind")

        from parlor_client._variants import parse_variant

        setup = cast(
            ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup,
            parse_variant(
                d.pop("setup"), ChessSetup, ReversiSetup, TictactoeSetup, HoldemSetup, UltiSetup, CustomSetup
            ),
        )

        ply = d.pop("ply")

        from parlor_client._variants import parse_variant

        state = cast(
            ChessState | CustomState | HoldemState | ReversiState | TictactoeState | UltiState,
            parse_variant(
                d.pop("state"), ChessState, ReversiState, TictactoeState, HoldemState, UltiState, CustomState
            ),
        )

        over = d.pop("over")

        left = cast(list[int], d.pop("left"))

        imported = d.pop("imported")

        players = []
        _players = d.pop("players")
        for players_item_data in _players:

            def _parse_players_item(data: object) -> None | str:
                if data is None:
                    return data
                return cast(None | str, data)

            players_item = _parse_players_item(players_item_data)

            players.append(players_item)

        def _parse_result(data: object) -> None | SavedResult:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                result_type_0 = check_saved_result(data)

                return result_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | SavedResult, data)

        result = _parse_result(d.pop("result"))

        tags = SavedGameTags.from_dict(d.pop("tags"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        saved_game = cls(
            id=id,
            name=name,
            kind=kind,
            setup=setup,
            ply=ply,
            state=state,
            over=over,
            left=left,
            imported=imported,
            players=players,
            result=result,
            tags=tags,
            created_at=created_at,
        )

        saved_game.additional_properties = d
        return saved_game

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
