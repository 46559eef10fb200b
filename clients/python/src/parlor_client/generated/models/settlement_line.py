from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.settlement_item import SettlementItem, check_settlement_item

T = TypeVar("T", bound="SettlementLine")


@_attrs_define
class SettlementLine:
    """One payment between the declarer and a defender: `payer` pays `payee` `value * multiplier`.

    Attributes:
        item (SettlementItem): What is paid for: a component, the extra cost of a failed ulti, or a silent ulti.
        value (int): After red and open.
        multiplier (int): From a kontra, a rekontra and a silent 100; else 1.
        payer (int):
        payee (int):
    """

    item: SettlementItem
    value: int
    multiplier: int
    payer: int
    payee: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        item: str = self.item

        value = self.value

        multiplier = self.multiplier

        payer = self.payer

        payee = self.payee

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "item": item,
                "value": value,
                "multiplier": multiplier,
                "payer": payer,
                "payee": payee,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        item = check_settlement_item(d.pop("item"))

        value = d.pop("value")

        multiplier = d.pop("multiplier")

        payer = d.pop("payer")

        payee = d.pop("payee")

        settlement_line = cls(
            item=item,
            value=value,
            multiplier=multiplier,
            payer=payer,
            payee=payee,
        )

        settlement_line.additional_properties = d
        return settlement_line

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
