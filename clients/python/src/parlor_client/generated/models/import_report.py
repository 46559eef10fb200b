from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.import_note import ImportNote
    from ..models.rejection import Rejection
    from ..models.saved_game import SavedGame


T = TypeVar("T", bound="ImportReport")


@_attrs_define
class ImportReport:
    """What became of each game of a file.

    Attributes:
        imported (list[SavedGame]):
        rejected (list[Rejection]):
        notes (list[ImportNote]): On the games that were taken after a repair.
        charset (None | str): The encoding that was used; null for a file that is not text. Example: UTF-8.
    """

    imported: list[SavedGame]
    rejected: list[Rejection]
    notes: list[ImportNote]
    charset: None | str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        imported = []
        for imported_item_data in self.imported:
            imported_item = imported_item_data.to_dict()
            imported.append(imported_item)

        rejected = []
        for rejected_item_data in self.rejected:
            rejected_item = rejected_item_data.to_dict()
            rejected.append(rejected_item)

        notes = []
        for notes_item_data in self.notes:
            notes_item = notes_item_data.to_dict()
            notes.append(notes_item)

        charset: None | str
        charset = self.charset

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "imported": imported,
                "rejected": rejected,
                "notes": notes,
                "charset": charset,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.import_note import ImportNote  # noqa: PLC0415
        from ..models.rejection import Rejection  # noqa: PLC0415
        from ..models.saved_game import SavedGame  # noqa: PLC0415

        d = dict(src_dict)
        imported = []
        _imported = d.pop("imported")
        for imported_item_data in _imported:
            imported_item = SavedGame.from_dict(imported_item_data)

            imported.append(imported_item)

        rejected = []
        _rejected = d.pop("rejected")
        for rejected_item_data in _rejected:
            rejected_item = Rejection.from_dict(rejected_item_data)

            rejected.append(rejected_item)

        notes = []
        _notes = d.pop("notes")
        for notes_item_data in _notes:
            notes_item = ImportNote.from_dict(notes_item_data)

            notes.append(notes_item)

        def _parse_charset(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        charset = _parse_charset(d.pop("charset"))

        import_report = cls(
            imported=imported,
            rejected=rejected,
            notes=notes,
            charset=charset,
        )

        import_report.additional_properties = d
        return import_report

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
