from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.offer_outcome import OfferOutcome, check_offer_outcome
from ..models.offer_type import OfferType, check_offer_type

T = TypeVar("T", bound="ClosedOffer")


@_attrs_define
class ClosedOffer:
    """An offer that no longer stands.

    Attributes:
        type_ (OfferType): What is offered.
        by (int): The seat that made it.
        outcome (OfferOutcome): What became of an offer.
    """

    type_: OfferType
    by: int
    outcome: OfferOutcome
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_: str = self.type_

        by = self.by

        outcome: str = self.outcome

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "by": by,
                "outcome": outcome,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = check_offer_type(d.pop("type"))

        by = d.pop("by")

        outcome = check_offer_outcome(d.pop("outcome"))

        closed_offer = cls(
            type_=type_,
            by=by,
            outcome=outcome,
        )

        closed_offer.additional_properties = d
        return closed_offer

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
