from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.suit import Suit, check_suit
from ..models.ulti_deal_kind import UltiDealKind, check_ulti_deal_kind

if TYPE_CHECKING:
    from ..models.bid import Bid
    from ..models.component_result import ComponentResult
    from ..models.kontra import Kontra
    from ..models.marriage import Marriage
    from ..models.played_card import PlayedCard
    from ..models.settlement_line import SettlementLine


T = TypeVar("T", bound="UltiDeal")


@_attrs_define
class UltiDeal:
    """A finished deal of ulti. Everyone sees the same.

    Attributes:
        deal (int):
        contract (Bid): A contract, with the seat that bid it.
        trump (None | Suit):
        components (list[ComponentResult]):
        tricks_won (list[int]):
        card_points (list[int]): In each seat's tricks, with ten for the tenth. The talon's go to the defenders' total.
        marriages (list[Marriage]):
        totals (list[int]): The declarer's and the defenders', with marriages and the talon.
        kontras (list[Kontra]):
        silent_hundred (bool): Whether a total of 100 doubled the payment for the game.
        silent_ulti (int): What each defender paid the declarer for an unannounced trump seven; it may be negative.
        last_trick (list[PlayedCard]):
        last_trick_winner (int | None): The seat that took it.
        talon (list[str]):
        lines (list[SettlementLine]): One for each item and defender. They add up to `payments`.
        payments (list[int]): Each seat's gain. They sum to zero.
        kind (UltiDealKind):
    """

    deal: int
    contract: Bid
    trump: None | Suit
    components: list[ComponentResult]
    tricks_won: list[int]
    card_points: list[int]
    marriages: list[Marriage]
    totals: list[int]
    kontras: list[Kontra]
    silent_hundred: bool
    silent_ulti: int
    last_trick: list[PlayedCard]
    last_trick_winner: int | None
    talon: list[str]
    lines: list[SettlementLine]
    payments: list[int]
    kind: UltiDealKind
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        deal = self.deal

        contract = self.contract.to_dict()

        trump: None | str
        if isinstance(self.trump, str):
            trump = self.trump
        else:
            trump = self.trump

        components = []
        for components_item_data in self.components:
            components_item = components_item_data.to_dict()
            components.append(components_item)

        tricks_won = self.tricks_won

        card_points = self.card_points

        marriages = []
        for marriages_item_data in self.marriages:
            marriages_item = marriages_item_data.to_dict()
            marriages.append(marriages_item)

        totals = self.totals

        kontras = []
        for kontras_item_data in self.kontras:
            kontras_item = kontras_item_data.to_dict()
            kontras.append(kontras_item)

        silent_hundred = self.silent_hundred

        silent_ulti = self.silent_ulti

        last_trick = []
        for last_trick_item_data in self.last_trick:
            last_trick_item = last_trick_item_data.to_dict()
            last_trick.append(last_trick_item)

        last_trick_winner: int | None
        last_trick_winner = self.last_trick_winner

        talon = self.talon

        lines = []
        for lines_item_data in self.lines:
            lines_item = lines_item_data.to_dict()
            lines.append(lines_item)

        payments = self.payments

        kind: str = self.kind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "deal": deal,
                "contract": contract,
                "trump": trump,
                "components": components,
                "tricks_won": tricks_won,
                "card_points": card_points,
                "marriages": marriages,
                "totals": totals,
                "kontras": kontras,
                "silent_hundred": silent_hundred,
                "silent_ulti": silent_ulti,
                "last_trick": last_trick,
                "last_trick_winner": last_trick_winner,
                "talon": talon,
                "lines": lines,
                "payments": payments,
                "kind": kind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.bid import Bid  # noqa: PLC0415
        from ..models.component_result import ComponentResult  # noqa: PLC0415
        from ..models.kontra import Kontra  # noqa: PLC0415
        from ..models.marriage import Marriage  # noqa: PLC0415
        from ..models.played_card import PlayedCard  # noqa: PLC0415
        from ..models.settlement_line import SettlementLine  # noqa: PLC0415

        d = dict(src_dict)
        deal = d.pop("deal")

        contract = Bid.from_dict(d.pop("contract"))

        def _parse_trump(data: object) -> None | Suit:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                trump_type_0 = check_suit(data)

                return trump_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | Suit, data)

        trump = _parse_trump(d.pop("trump"))

        components = []
        _components = d.pop("components")
        for components_item_data in _components:
            components_item = ComponentResult.from_dict(components_item_data)

            components.append(components_item)

        tricks_won = cast(list[int], d.pop("tricks_won"))

        card_points = cast(list[int], d.pop("card_points"))

        marriages = []
        _marriages = d.pop("marriages")
        for marriages_item_data in _marriages:
            marriages_item = Marriage.from_dict(marriages_item_data)

            marriages.append(marriages_item)

        totals = cast(list[int], d.pop("totals"))

        kontras = []
        _kontras = d.pop("kontras")
        for kontras_item_data in _kontras:
            kontras_item = Kontra.from_dict(kontras_item_data)

            kontras.append(kontras_item)

        silent_hundred = d.pop("silent_hundred")

        silent_ulti = d.pop("silent_ulti")

        last_trick = []
        _last_trick = d.pop("last_trick")
        for last_trick_item_data in _last_trick:
            last_trick_item = PlayedCard.from_dict(last_trick_item_data)

            last_trick.append(last_trick_item)

        def _parse_last_trick_winner(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        last_trick_winner = _parse_last_trick_winner(d.pop("last_trick_winner"))

        talon = cast(list[str], d.pop("talon"))

        lines = []
        _lines = d.pop("lines")
        for lines_item_data in _lines:
            lines_item = SettlementLine.from_dict(lines_item_data)

            lines.append(lines_item)

        payments = cast(list[int], d.pop("payments"))

        kind = check_ulti_deal_kind(d.pop("kind"))

        ulti_deal = cls(
            deal=deal,
            contract=contract,
            trump=trump,
            components=components,
            tricks_won=tricks_won,
            card_points=card_points,
            marriages=marriages,
            totals=totals,
            kontras=kontras,
            silent_hundred=silent_hundred,
            silent_ulti=silent_ulti,
            last_trick=last_trick,
            last_trick_winner=last_trick_winner,
            talon=talon,
            lines=lines,
            payments=payments,
            kind=kind,
        )

        ulti_deal.additional_properties = d
        return ulti_deal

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
