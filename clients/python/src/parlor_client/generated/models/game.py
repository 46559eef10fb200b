from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.action import Action, check_action
from ..models.game_status import GameStatus, check_game_status
from ..models.visibility import Visibility, check_visibility

if TYPE_CHECKING:
    from ..models.abort import Abort
    from ..models.chess_setup import ChessSetup
    from ..models.chess_state import ChessState
    from ..models.clock import Clock
    from ..models.closed_offer import ClosedOffer
    from ..models.custom_setup import CustomSetup
    from ..models.custom_state import CustomState
    from ..models.game_result import GameResult
    from ..models.holdem_setup import HoldemSetup
    from ..models.holdem_state import HoldemState
    from ..models.move import Move
    from ..models.offer import Offer
    from ..models.player import Player
    from ..models.reversi_setup import ReversiSetup
    from ..models.reversi_state import ReversiState
    from ..models.tictactoe_setup import TictactoeSetup
    from ..models.tictactoe_state import TictactoeState
    from ..models.ulti_setup import UltiSetup
    from ..models.ulti_state import UltiState


T = TypeVar("T", bound="Game")


@_attrs_define
class Game:
    """A game as the caller may see it.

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
        setup (ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup): The kind of a game,
            and the options that it starts from.
        challenge_id (str):
        rematch_id (None | str): The challenge for a rematch, once one has been offered.
        legal_moves (list[str]): Empty unless the caller is on turn. Example: ['a7a6', 'a7a5'].
        actions (list[Action]): What else the caller may do now.
        state (ChessState | CustomState | HoldemState | ReversiState | TictactoeState | UltiState): A position as one
            viewer may see it.
        last_move (Move | None):
        clock (Clock | None):
        free_first_move_s (int): How long each seat's first move may take before its clock runs.
        offers (list[Offer]):
        closed_offer (ClosedOffer | None):
        aborted (Abort | None):
        rated (bool):
        abortable (bool):
        visibility (Visibility): Who can find a challenge and see its game.
        created_at (datetime.datetime): A moment, in RFC 3339 and UTC. Example: 2026-01-01T12:00:00.000Z.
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
    setup: ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup
    challenge_id: str
    rematch_id: None | str
    legal_moves: list[str]
    actions: list[Action]
    state: ChessState | CustomState | HoldemState | ReversiState | TictactoeState | UltiState
    last_move: Move | None
    clock: Clock | None
    free_first_move_s: int
    offers: list[Offer]
    closed_offer: ClosedOffer | None
    aborted: Abort | None
    rated: bool
    abortable: bool
    visibility: Visibility
    created_at: datetime.datetime
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.abort import Abort  # noqa: PLC0415
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.chess_state import ChessState  # noqa: PLC0415
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.closed_offer import ClosedOffer  # noqa: PLC0415
        from ..models.game_result import GameResult  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.holdem_state import HoldemState  # noqa: PLC0415
        from ..models.move import Move  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.reversi_state import ReversiState  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.tictactoe_state import TictactoeState  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415
        from ..models.ulti_state import UltiState  # noqa: PLC0415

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

        challenge_id = self.challenge_id

        rematch_id: None | str
        rematch_id = self.rematch_id

        legal_moves = self.legal_moves

        actions = []
        for actions_item_data in self.actions:
            actions_item: str = actions_item_data
            actions.append(actions_item)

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

        last_move: dict[str, Any] | None
        if isinstance(self.last_move, Move):
            last_move = self.last_move.to_dict()
        else:
            last_move = self.last_move

        clock: dict[str, Any] | None
        if isinstance(self.clock, Clock):
            clock = self.clock.to_dict()
        else:
            clock = self.clock

        free_first_move_s = self.free_first_move_s

        offers = []
        for offers_item_data in self.offers:
            offers_item = offers_item_data.to_dict()
            offers.append(offers_item)

        closed_offer: dict[str, Any] | None
        if isinstance(self.closed_offer, ClosedOffer):
            closed_offer = self.closed_offer.to_dict()
        else:
            closed_offer = self.closed_offer

        aborted: dict[str, Any] | None
        if isinstance(self.aborted, Abort):
            aborted = self.aborted.to_dict()
        else:
            aborted = self.aborted

        rated = self.rated

        abortable = self.abortable

        visibility: str = self.visibility

        created_at = self.created_at.isoformat()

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
                "setup": setup,
                "challenge_id": challenge_id,
                "rematch_id": rematch_id,
                "legal_moves": legal_moves,
                "actions": actions,
                "state": state,
                "last_move": last_move,
                "clock": clock,
                "free_first_move_s": free_first_move_s,
                "offers": offers,
                "closed_offer": closed_offer,
                "aborted": aborted,
                "rated": rated,
                "abortable": abortable,
                "visibility": visibility,
                "created_at": created_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.abort import Abort  # noqa: PLC0415
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.chess_state import ChessState  # noqa: PLC0415
        from ..models.clock import Clock  # noqa: PLC0415
        from ..models.closed_offer import ClosedOffer  # noqa: PLC0415
        from ..models.custom_setup import CustomSetup  # noqa: PLC0415
        from ..models.custom_state import CustomState  # noqa: PLC0415
        from ..models.game_result import GameResult  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.holdem_state import HoldemState  # noqa: PLC0415
        from ..models.move import Move  # noqa: PLC0415
        from ..models.offer import Offer  # noqa: PLC0415
        from ..models.player import Player  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.reversi_state import ReversiState  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.tictactoe_state import TictactoeState  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415
        from ..models.ulti_state import UltiState  # noqa: PLC0415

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

        from parlor_client._variants import parse_variant

        setup = cast(
            ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup,
            parse_variant(
                d.pop("setup"), ChessSetup, ReversiSetup, TictactoeSetup, HoldemSetup, UltiSetup, CustomSetup
            ),
        )

        challenge_id = d.pop("challenge_id")

        def _parse_rematch_id(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        rematch_id = _parse_rematch_id(d.pop("rematch_id"))

        legal_moves = cast(list[str], d.pop("legal_moves"))

        actions = []
        _actions = d.pop("actions")
        for actions_item_data in _actions:
            actions_item = check_action(actions_item_data)

            actions.append(actions_item)

        from parlor_client._variants import parse_variant

        state = cast(
            ChessState | CustomState | HoldemState | ReversiState | TictactoeState | UltiState,
            parse_variant(
                d.pop("state"), ChessState, ReversiState, TictactoeState, HoldemState, UltiState, CustomState
            ),
        )

        def _parse_last_move(data: object) -> Move | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_move_type_0 = Move.from_dict(data)

                return last_move_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Move | None, data)

        last_move = _parse_last_move(d.pop("last_move"))

        def _parse_clock(data: object) -> Clock | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                clock_type_0 = Clock.from_dict(data)

                return clock_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Clock | None, data)

        clock = _parse_clock(d.pop("clock"))

        free_first_move_s = d.pop("free_first_move_s")

        offers = []
        _offers = d.pop("offers")
        for offers_item_data in _offers:
            offers_item = Offer.from_dict(offers_item_data)

            offers.append(offers_item)

        def _parse_closed_offer(data: object) -> ClosedOffer | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                closed_offer_type_0 = ClosedOffer.from_dict(data)

                return closed_offer_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ClosedOffer | None, data)

        closed_offer = _parse_closed_offer(d.pop("closed_offer"))

        def _parse_aborted(data: object) -> Abort | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                aborted_type_0 = Abort.from_dict(data)

                return aborted_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Abort | None, data)

        aborted = _parse_aborted(d.pop("aborted"))

        rated = d.pop("rated")

        abortable = d.pop("abortable")

        visibility = check_visibility(d.pop("visibility"))

        created_at = datetime.datetime.fromisoformat(d.pop("created_at"))

        game = cls(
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
            setup=setup,
            challenge_id=challenge_id,
            rematch_id=rematch_id,
            legal_moves=legal_moves,
            actions=actions,
            state=state,
            last_move=last_move,
            clock=clock,
            free_first_move_s=free_first_move_s,
            offers=offers,
            closed_offer=closed_offer,
            aborted=aborted,
            rated=rated,
            abortable=abortable,
            visibility=visibility,
            created_at=created_at,
        )

        game.additional_properties = d
        return game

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
