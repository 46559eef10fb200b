from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.suit import Suit, check_suit
from ..models.ulti_phase import UltiPhase, check_ulti_phase
from ..models.ulti_state_kind import UltiStateKind, check_ulti_state_kind

if TYPE_CHECKING:
    from ..models.bid import Bid
    from ..models.kontra import Kontra
    from ..models.marriage import Marriage
    from ..models.played_card import PlayedCard
    from ..models.ulti_deal import UltiDeal


T = TypeVar("T", bound="UltiState")


@_attrs_define
class UltiState:
    """A deal of ulti as one viewer may see it.

    Attributes:
        deal (int): From 1.
        phase (UltiPhase): What the player on turn has to do.
        opener (int): The seat that was dealt twelve cards.
        hands (list[list[str] | None]): By seat; null when hidden. Sorted by suit, from high to low in the order that
            applies. Example: [['Ah', '7b'], None, None].
        hand_sizes (list[int]):
        talon (list[str] | None): Null for all but the player who laid it.
        contract (Bid | None):
        trump (None | Suit):
        trick (list[PlayedCard]):
        last_trick (list[PlayedCard]):
        last_trick_winner (int | None): The seat that took it.
        tricks_won (list[int]):
        kontras (list[Kontra]):
        marriages (list[Marriage]): Those that the viewer may know.
        scores (list[int]): The sum of each seat's payments.
        last_deal (None | UltiDeal):
        kind (UltiStateKind):
    """

    deal: int
    phase: UltiPhase
    opener: int
    hands: list[list[str] | None]
    hand_sizes: list[int]
    talon: list[str] | None
    contract: Bid | None
    trump: None | Suit
    trick: list[PlayedCard]
    last_trick: list[PlayedCard]
    last_trick_winner: int | None
    tricks_won: list[int]
    kontras: list[Kontra]
    marriages: list[Marriage]
    scores: list[int]
    last_deal: None | UltiDeal
    kind: UltiStateKind
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.bid import Bid  # noqa: PLC0415
        from ..models.ulti_deal import UltiDeal  # noqa: PLC0415

        deal = self.deal

        phase: str = self.phase

        opener = self.opener

        hands = []
        for hands_item_data in self.hands:
            hands_item: list[str] | None
            if isinstance(hands_item_data, list):
                hands_item = hands_item_data

            else:
                hands_item = hands_item_data
            hands.append(hands_item)

        hand_sizes = self.hand_sizes

        talon: list[str] | None
        if isinstance(self.talon, list):
            talon = self.talon

        else:
            talon = self.talon

        contract: dict[str, Any] | None
        if isinstance(self.contract, Bid):
            contract = self.contract.to_dict()
        else:
            contract = self.contract

        trump: None | str
        if isinstance(self.trump, str):
            trump = self.trump
        else:
            trump = self.trump

        trick = []
        for trick_item_data in self.trick:
            trick_item = trick_item_data.to_dict()
            trick.append(trick_item)

        last_trick = []
        for last_trick_item_data in self.last_trick:
            last_trick_item = last_trick_item_data.to_dict()
            last_trick.append(last_trick_item)

        last_trick_winner: int | None
        last_trick_winner = self.last_trick_winner

        tricks_won = self.tricks_won

        kontras = []
        for kontras_item_data in self.kontras:
            kontras_item = kontras_item_data.to_dict()
            kontras.append(kontras_item)

        marriages = []
        for marriages_item_data in self.marriages:
            marriages_item = marriages_item_data.to_dict()
            marriages.append(marriages_item)

        scores = self.scores

        last_deal: dict[str, Any] | None
        if isinstance(self.last_deal, UltiDeal):
            last_deal = self.last_deal.to_dict()
        else:
            last_deal = self.last_deal

        kind: str = self.kind

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "deal": deal,
                "phase": phase,
                "opener": opener,
                "hands": hands,
                "hand_sizes": hand_sizes,
                "talon": talon,
                "contract": contract,
                "trump": trump,
                "trick": trick,
                "last_trick": last_trick,
                "last_trick_winner": last_trick_winner,
                "tricks_won": tricks_won,
                "kontras": kontras,
                "marriages": marriages,
                "scores": scores,
                "last_deal": last_deal,
                "kind": kind,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.bid import Bid  # noqa: PLC0415
        from ..models.kontra import Kontra  # noqa: PLC0415
        from ..models.marriage import Marriage  # noqa: PLC0415
        from ..models.played_card import PlayedCard  # noqa: PLC0415
        from ..models.ulti_deal import UltiDeal  # noqa: PLC0415

        d = dict(src_dict)
        deal = d.pop("deal")

        phase = check_ulti_phase(d.pop("phase"))

        opener = d.pop("opener")

        hands = []
        _hands = d.pop("hands")
        for hands_item_data in _hands:

            def _parse_hands_item(data: object) -> list[str] | None:
                if data is None:
                    return data
                try:
                    if not isinstance(data, list):
                        raise TypeError()
                    hands_item_type_0 = cast(list[str], data)

                    return hands_item_type_0
                except (TypeError, ValueError, AttributeError, KeyError):
                    pass
                return cast(list[str] | None, data)

            hands_item = _parse_hands_item(hands_item_data)

            hands.append(hands_item)

        hand_sizes = cast(list[int], d.pop("hand_sizes"))

        def _parse_talon(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                talon_type_0 = cast(list[str], data)

                return talon_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        talon = _parse_talon(d.pop("talon"))

        def _parse_contract(data: object) -> Bid | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                contract_type_0 = Bid.from_dict(data)

                return contract_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Bid | None, data)

        contract = _parse_contract(d.pop("contract"))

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

        trick = []
        _trick = d.pop("trick")
        for trick_item_data in _trick:
            trick_item = PlayedCard.from_dict(trick_item_data)

            trick.append(trick_item)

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

        tricks_won = cast(list[int], d.pop("tricks_won"))

        kontras = []
        _kontras = d.pop("kontras")
        for kontras_item_data in _kontras:
            kontras_item = Kontra.from_dict(kontras_item_data)

            kontras.append(kontras_item)

        marriages = []
        _marriages = d.pop("marriages")
        for marriages_item_data in _marriages:
            marriages_item = Marriage.from_dict(marriages_item_data)

            marriages.append(marriages_item)

        scores = cast(list[int], d.pop("scores"))

        def _parse_last_deal(data: object) -> None | UltiDeal:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                last_deal_type_0 = UltiDeal.from_dict(data)

                return last_deal_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(None | UltiDeal, data)

        last_deal = _parse_last_deal(d.pop("last_deal"))

        kind = check_ulti_state_kind(d.pop("kind"))

        ulti_state = cls(
            deal=deal,
            phase=phase,
            opener=opener,
            hands=hands,
            hand_sizes=hand_sizes,
            talon=talon,
            contract=contract,
            trump=trump,
            trick=trick,
            last_trick=last_trick,
            last_trick_winner=last_trick_winner,
            tricks_won=tricks_won,
            kontras=kontras,
            marriages=marriages,
            scores=scores,
            last_deal=last_deal,
            kind=kind,
        )

        ulti_state.additional_properties = d
        return ulti_state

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
