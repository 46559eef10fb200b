from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.hand_category import HandCategory, check_hand_category
from ..models.holdem_deal_kind import HoldemDealKind, check_holdem_deal_kind

if TYPE_CHECKING:
    from ..models.shown_hand import ShownHand


T = TypeVar("T", bound="HoldemDeal")


@_attrs_define
class HoldemDeal:
    """A finished hand of hold'em.

    Attributes:
        deal (int):
        board (list[str]): As far as it was dealt.
        hole_cards (list[list[str] | None]): By seat. After a fold, a player sees only its own.
        categories (list[HandCategory] | None): By seat; null after a fold.
        shown (list[ShownHand]): By seat; empty after a fold.
        kicker (bool): Whether both had the same category, made of the same ranks, and a side card decided.
        winner (int | None): A seat, or null for a split pot.
        pot (int):
        stacks (list[int]): After the hand, by seat.
        kind (HoldemDealKind):
    """

    deal: int
    board: list[str]
    hole_cards: list[list[str] | None]
    categories: list[HandCategory] | None
    shown: list[ShownHand]
    kicker: bool
    winner: int | None
    pot: int
    stacks: list[int]
    kind: HoldemDealKind
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        deal = self.deal

        board = self.board

        hole_cards = []
        for hole_cards_item_data in self.hole_cards:
            hole_cards_item: list[str] | None
            if isinstance(hole_cards_item_data, list):
                hole_cards_item = hole_cards_item_data

            else:
                hole_cards_item = hole_cards_item_data
            hole_cards.append(hole_cards_item)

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

        stacks = self.stacks

        kind: str = self.kind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "deal": deal,
                "board": board,
                "hole_cards": hole_cards,
                "categories": categories,
                "shown": shown,
                "kicker": kicker,
                "winner": winner,
                "pot": pot,
                "stacks": stacks,
                "kind": kind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.shown_hand import ShownHand  # noqa: PLC0415

        d = dict(src_dict)
        deal = d.pop("deal")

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

        stacks = cast(list[int], d.pop("stacks"))

        kind = check_holdem_deal_kind(d.pop("kind"))

        holdem_deal = cls(
            deal=deal,
            board=board,
            hole_cards=hole_cards,
            categories=categories,
            shown=shown,
            kicker=kicker,
            winner=winner,
            pot=pot,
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
