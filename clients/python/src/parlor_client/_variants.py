"""Setups, states and deals of any kind of game. The generated models parse theirs with this."""

from collections.abc import Mapping
from typing import Any, Protocol


class Unknown(dict[str, Any]):
    """A setup, state or deal of a kind that is newer than this package. Its fields are also attributes."""

    @property
    def kind(self) -> str | None:
        """None for a deal from a server whose deals do not name their kind."""
        return self.get("kind")

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None

    def to_dict(self) -> dict[str, Any]:
        return dict(self)


class Variant(Protocol):
    def from_dict(self, fields: Mapping[str, Any], /) -> object: ...


def parse_variant(data: object, *variants: Variant) -> object:
    if not isinstance(data, Mapping):
        return data
    for variant in variants:
        try:
            return variant.from_dict(data)
        except (TypeError, ValueError, AttributeError, KeyError):
            continue
    return Unknown(data)
