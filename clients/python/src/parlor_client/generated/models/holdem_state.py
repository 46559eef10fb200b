from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.holdem_state_kind import HoldemStateKind, check_holdem_state_kind
from ..models.street import Street, check_street

if TYPE_CHECKING:
    from ..models.holdem_deal import HoldemDeal
    from ..models.pot import Pot
    from ..models.raise_range import RaiseRange


T = TypeVar("T", bound="HoldemState")


@_attrs_define
class HoldemState:
    """A hand of hold'em as one viewer may see it.

    Attributes:
        deal (int): The hand's number, from 1.
        button (int): The seat that acts last after the flop. Of two players, it posts the small blind.
        street (Street): A round of betting.
        board (list[str]):  Example: ['2c', '7d', '9h'].
        hole_cards (list[list[str] | None]): By seat; null when hidden. Example: [['As', 'Ah'], None].
        stacks (list[int]): Chips behind, by seat.
        bets (list[int]): On this street, by seat.
        folded (list[bool]): By seat. It is true of a seat that was not dealt in, too.
        all_in (list[bool]): By seat: whether it is in the hand with no chips behind.
        out (list[bool]): By seat: whether it is bust or has left.
        pot (int): All of `pots` and `bets`.
        pots (list[Pot]): From the antes and earlier streets: the main pot, and then any side pots.
        to_call (int): For the player on turn.
        raise_to (None | RaiseRange):
        last_deal (HoldemDeal | None):
        kind (HoldemStateKind):
    """

    deal: int
    button: int
    street: Street
    board: list[str]
    hole_cards: list[list[str] | None]
    stacks: list[int]
    bets: list[int]
    folded: list[bool]
    all_in: list[bool]
    out: list[bool]
    pot: int
    pots: list[Pot]
    to_call: int
    raise_to: None | RaiseRange
    last_deal: HoldemDeal | None
    kind: HoldemStateKind
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.holdem_deal import HoldemDeal  # noqa: PLC0415
        from ..models.raise_range import RaiseRange  # noqa: PLC0415

        deal = self.deal

        button = self.button

        street: str = self.street

        board = self.board

        hole_cards = []
        for hole_cards_item_data in self.hole_cards:
            hole_cards_item: list[str] | None
            if isinstance(hole_cards_item_data, list):
                hole_cards_item = hole_cards_item_data

            else:
                hole_cards_item = hole_cards_item_data
            hole_cards.append(hole_cards_item)

        stacks = self.stacks

        bets = self.bets

        folded = self.folded

        all_in = self.all_in

        out = self.out

        pot = self.pot

        pots = []
        for pots_item_data in self.pots:
            pots_item = pots_item_data.to_dict()
            pots.append(pots_item)

        to_call = self.to_call

        raise_to: dict[str, Any] | None
        if isinstance(self.raise_to, RaiseRange):
            raise_to = self.raise_to.to_dict()
        else:
            raise_to = self.raise_to

        last_deal: dict[str, Any] | None
        if isinstance(self.last_deal, HoldemDeal):
            last_deal = self.last_deal.to_dict()
        else:
            last_deal = self.last_deal

        kind: str = self.kind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "deal": deal,
                "button": button,
                "street": street,
                "board": board,
                "hole_cards": hole_cards,
                "stacks": stacks,
                "bets": bets,
                "folded": folded,
                "all_in": all_in,
                "out": out,
                "pot": pot,
                "pots": pots,
                "to_call": to_call,
                "raise_to": raise_to,
                "last_deal": last_deal,
                "kind": kind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.holdem_deal import HoldemDeal  # noqa: PLC0415
        from ..models.pot import Pot  # noqa: PLC0415
        from ..models.raise_range import RaiseRange  # noqa: PLC0415

        d = dict(src_dict)
        deal = d.pop("deal")

        button = d.pop("button")

        street = check_street(d.pop("street"))

        board = cast(list[str], d.pop("board"))

        hole_cards = []
        _hole_cards = d.pop("hole_cards")
        for hole_cards_item_data in _hole_cards:

            def _parse_hole_cards_item(data: object) -> list[str] | None:
                if data is None:
                    return data
                try:
                    if not isinstance(data, list):
                        raise TypeError()
                    hole_cards_item_type_0 = cast(list[str], data)

                    return hole_cards_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                return cast(list[str] | None, data)

            hole_cards_item = _parse_hole_cards_item(hole_cards_item_data)

            hole_cards.append(hole_cards_item)

        stacks = cast(list[int], d.pop("stacks"))

        bets = cast(list[int], d.pop("bets"))

        folded = cast(list[bool], d.pop("folded"))

        all_in = cast(list[bool], d.pop("all_in"))

        out = cast(list[bool], d.pop("out"))

        pot = d.pop("pot")

        pots = []
        _pots = d.pop("pots")
        for pots_item_data in _pots:
            pots_item = Pot.from_dict(pots_item_data)

            pots.append(pots_item)

        to_call = d.pop("to_call")

        def _parse_raise_to(data: object) -> None | RaiseRange:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                raise_to_type_0 = RaiseRange.from_dict(data)

                return raise_to_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | RaiseRange, data)

        raise_to = _parse_raise_to(d.pop("raise_to"))

        def _parse_last_deal(data: object) -> HoldemDeal | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_deal_type_0 = HoldemDeal.from_dict(data)

                return last_deal_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(HoldemDeal | None, data)

        last_deal = _parse_last_deal(d.pop("last_deal"))

        kind = check_holdem_state_kind(d.pop("kind"))

        holdem_state = cls(
            deal=deal,
            button=button,
            street=street,
            board=board,
            hole_cards=hole_cards,
            stacks=stacks,
            bets=bets,
            folded=folded,
            all_in=all_in,
            out=out,
            pot=pot,
            pots=pots,
            to_call=to_call,
            raise_to=raise_to,
            last_deal=last_deal,
            kind=kind,
        )

        holdem_state.additional_properties = d
        return holdem_state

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
