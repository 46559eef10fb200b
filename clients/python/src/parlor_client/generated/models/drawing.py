from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.drawn_cell import DrawnCell


T = TypeVar("T", bound="Drawing")


@_attrs_define
class Drawing:
    """How a custom game draws what one viewer sees: as text, or as a grid. Both are null if the game
    has no drawing of its own, or is built in.

        Attributes:
            text (None | str): Lines for a font of fixed width.
            rows (list[list[DrawnCell]] | None): From the top. They need not be of one length.
    """

    text: None | str
    rows: list[list[DrawnCell]] | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        text: None | str
        text = self.text

        rows: list[list[dict[str, Any]]] | None
        if isinstance(self.rows, list):
            rows = []
            for rows_type_0_item_data in self.rows:
                rows_type_0_item = []
                for rows_type_0_item_item_data in rows_type_0_item_data:
                    rows_type_0_item_item = rows_type_0_item_item_data.to_dict()
                    rows_type_0_item.append(rows_type_0_item_item)

                rows.append(rows_type_0_item)

        else:
            rows = self.rows

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "text": text,
                "rows": rows,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.drawn_cell import DrawnCell  # noqa: PLC0415

        d = dict(src_dict)

        def _parse_text(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        text = _parse_text(d.pop("text"))

        def _parse_rows(data: object) -> list[list[DrawnCell]] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                rows_type_0 = []
                _rows_type_0 = data
                for rows_type_0_item_data in _rows_type_0:
                    rows_type_0_item = []
                    _rows_type_0_item = rows_type_0_item_data
                    for rows_type_0_item_item_data in _rows_type_0_item:
                        rows_type_0_item_item = DrawnCell.from_dict(rows_type_0_item_item_data)

                        rows_type_0_item.append(rows_type_0_item_item)

                    rows_type_0.append(rows_type_0_item)

                return rows_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[list[DrawnCell]] | None, data)

        rows = _parse_rows(d.pop("rows"))

        drawing = cls(
            text=text,
            rows=rows,
        )

        drawing.additional_properties = d
        return drawing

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
