from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.hand_category import HandCategory, check_hand_category
from ..models.holdem_deal_kind import HoldemDealKind, check_holdem_deal_kind

if TYPE_CHECKING:
    from ..models.shown_hand import ShownHand
    from ..models.won_pot import WonPot


T = TypeVar("T", bound="HoldemDeal")


@_attrs_define
class HoldemDeal:
    """A finished hand of hold'em.

    Attributes:
        deal (int):
        button (int):
        board (list[str]): As far as it was dealt.
        hole_cards (list[list[str] | None]): By seat: a player's own, and those of a showdown.
        folded (list[bool]): By seat. It is true of a seat that was not dealt in, too.
        categories (list[HandCategory] | None): By seat; null unless every seat showed.
        shown (list[ShownHand]): Those who came to the showdown, by rising seat.
        kicker (bool): Whether a side card decided the main pot, between hands that were otherwise equal.
        winner (int | None): The seat that won everything, or null.
        pot (int): All of `pots`.
        pots (list[WonPot]): The main pot, and then any side pots.
        net (list[int]): What each seat gained or lost.
        stacks (list[int]): After the hand, by seat.
        kind (HoldemDealKind):
    """

    deal: int
    button: int
    board: list[str]
    hole_cards: list[list[str] | None]
    folded: list[bool]
    categories: list[HandCategory] | None
    shown: list[ShownHand]
    kicker: bool
    winner: int | None
    pot: int
    pots: list[WonPot]
    net: list[int]
    stacks: list[int]
    kind: HoldemDealKind
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        deal = self.deal

        button = self.button

        board = self.board

        hole_cards = []
        for hole_cards_item_data in self.hole_cards:
            hole_cards_item: list[str] | None
            if isinstance(hole_cards_item_data, list):
                hole_cards_item = hole_cards_item_data

            else:
                hole_cards_item = hole_cards_item_data
            hole_cards.append(hole_cards_item)

        folded = self.folded

        categories: list[str] | None
        if isinstance(self.categories, list):
            categories = []
            for categories_type_0_item_data in self.categories:
                categories_type_0_item: str = categories_type_0_item_data
                categories.append(categories_type_0_item)

        else:
            categories = self.categories

        shown = []
        for shown_item_data in self.shown:
            shown_item = shown_item_data.to_dict()
            shown.append(shown_item)

        kicker = self.kicker

        winner: int | None
        winner = self.winner

        pot = self.pot

        pots = []
        for pots_item_data in self.pots:
            pots_item = pots_item_data.to_dict()
            pots.append(pots_item)

        net = self.net

        stacks = self.stacks

        kind: str = self.kind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "deal": deal,
                "button": button,
                "board": board,
                "hole_cards": hole_cards,
                "folded": folded,
                "categories": categories,
                "shown": shown,
                "kicker": kicker,
                "winner": winner,
                "pot": pot,
                "pots": pots,
                "net": net,
                "stacks": stacks,
                "kind": kind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.shown_hand import ShownHand  # noqa: PLC0415
        from ..models.won_pot import WonPot  # noqa: PLC0415

        d = dict(src_dict)
        deal = d.pop("deal")

        button = d.pop("button")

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

        folded = cast(list[bool], d.pop("folded"))

        def _parse_categories(data: object) -> list[HandCategory] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                categories_type_0 = []
                _categories_type_0 = data
                for categories_type_0_item_data in _categories_type_0:
                    categories_type_0_item = check_hand_category(categories_type_0_item_data)

                    categories_type_0.append(categories_type_0_item)

                return categories_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[HandCategory] | None, data)

        categories = _parse_categories(d.pop("categories"))

        shown = []
        _shown = d.pop("shown")
        for shown_item_data in _shown:
            shown_item = ShownHand.from_dict(shown_item_data)

            shown.append(shown_item)

        kicker = d.pop("kicker")

        def _parse_winner(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        winner = _parse_winner(d.pop("winner"))

        pot = d.pop("pot")

        pots = []
        _pots = d.pop("pots")
        for pots_item_data in _pots:
            pots_item = WonPot.from_dict(pots_item_data)

            pots.append(pots_item)

        net = cast(list[int], d.pop("net"))

        stacks = cast(list[int], d.pop("stacks"))

        kind = check_holdem_deal_kind(d.pop("kind"))

        holdem_deal = cls(
            deal=deal,
            button=button,
            board=board,
            hole_cards=hole_cards,
            folded=folded,
            categories=categories,
            shown=shown,
            kicker=kicker,
            winner=winner,
            pot=pot,
            pots=pots,
            net=net,
            stacks=stacks,
            kind=kind,
        )

        holdem_deal.additional_properties = d
        return holdem_deal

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
