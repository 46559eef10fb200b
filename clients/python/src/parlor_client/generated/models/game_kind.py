from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.chess_setup import ChessSetup
    from ..models.custom_setup import CustomSetup
    from ..models.holdem_setup import HoldemSetup
    from ..models.reversi_setup import ReversiSetup
    from ..models.tictactoe_setup import TictactoeSetup
    from ..models.ulti_setup import UltiSetup


T = TypeVar("T", bound="GameKind")


@_attrs_define
class GameKind:
    """A kind of game that this server plays.

    Attributes:
        kind (str): A kind of game. Other servers may have more than are listed here.
        name (str):  Example: Chess.
        roles (list[str]): By seat, in the default setup. Example: ['white', 'black'].
        min_seats (int): The fewest seats that a setup can have. Example: 2.
        max_seats (int): The most. Example: 2.
        default_setup (ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup): The kind of
            a game, and the options that it starts from.
        rated_setups (list[ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup]): The
            setups that can be rated, and that count toward records. The default one is the first.
    """

    kind: str
    name: str
    roles: list[str]
    min_seats: int
    max_seats: int
    default_setup: ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup
    rated_setups: list[ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415

        kind = self.kind

        name = self.name

        roles = self.roles

        min_seats = self.min_seats

        max_seats = self.max_seats

        default_setup: dict[str, Any]
        if isinstance(self.default_setup, ChessSetup):
            default_setup = self.default_setup.to_dict()
        elif isinstance(self.default_setup, ReversiSetup):
            default_setup = self.default_setup.to_dict()
        elif isinstance(self.default_setup, TictactoeSetup):
            default_setup = self.default_setup.to_dict()
        elif isinstance(self.default_setup, HoldemSetup):
            default_setup = self.default_setup.to_dict()
        elif isinstance(self.default_setup, UltiSetup):
            default_setup = self.default_setup.to_dict()
        else:
            default_setup = self.default_setup.to_dict()

        rated_setups = []
        for rated_setups_item_data in self.rated_setups:
            rated_setups_item: dict[str, Any]
            if isinstance(rated_setups_item_data, ChessSetup):
                rated_setups_item = rated_setups_item_data.to_dict()
            elif isinstance(rated_setups_item_data, ReversiSetup):
                rated_setups_item = rated_setups_item_data.to_dict()
            elif isinstance(rated_setups_item_data, TictactoeSetup):
                rated_setups_item = rated_setups_item_data.to_dict()
            elif isinstance(rated_setups_item_data, HoldemSetup):
                rated_setups_item = rated_setups_item_data.to_dict()
            elif isinstance(rated_setups_item_data, UltiSetup):
                rated_setups_item = rated_setups_item_data.to_dict()
            else:
                rated_setups_item = rated_setups_item_data.to_dict()

            rated_setups.append(rated_setups_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "name": name,
                "roles": roles,
                "min_seats": min_seats,
                "max_seats": max_seats,
                "default_setup": default_setup,
                "rated_setups": rated_setups,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.chess_setup import ChessSetup  # noqa: PLC0415
        from ..models.custom_setup import CustomSetup  # noqa: PLC0415
        from ..models.holdem_setup import HoldemSetup  # noqa: PLC0415
        from ..models.reversi_setup import ReversiSetup  # noqa: PLC0415
        from ..models.tictactoe_setup import TictactoeSetup  # noqa: PLC0415
        from ..models.ulti_setup import UltiSetup  # noqa: PLC0415

        d = dict(src_dict)
        kind = d.pop("kind")

        name = d.pop("name")

        roles = cast(list[str], d.pop("roles"))

        min_seats = d.pop("min_seats")

        max_seats = d.pop("max_seats")

        from parlor_client._variants import parse_variant

        default_setup = cast(
            ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup,
            parse_variant(
                d.pop("default_setup"),
                ChessSetup,
                ReversiSetup,
                TictactoeSetup,
                HoldemSetup,
                UltiSetup,
                CustomSetup,
            ),
        )

        rated_setups = []
        _rated_setups = d.pop("rated_setups")
        for rated_setups_item_data in _rated_setups:
            from parlor_client._variants import parse_variant

            rated_setups_item = cast(
                ChessSetup | CustomSetup | HoldemSetup | ReversiSetup | TictactoeSetup | UltiSetup,
                parse_variant(
                    rated_setups_item_data,
                    ChessSetup,
                    ReversiSetup,
                    TictactoeSetup,
                    HoldemSetup,
                    UltiSetup,
                    CustomSetup,
                ),
            )

            rated_setups.append(rated_setups_item)

        game_kind = cls(
            kind=kind,
            name=name,
            roles=roles,
            min_seats=min_seats,
            max_seats=max_seats,
            default_setup=default_setup,
            rated_setups=rated_setups,
        )

        game_kind.additional_properties = d
        return game_kind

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
