"""What the synchronous and the asynchronous client share."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from .generated.models import Game, NewChallenge, NewMove, NewTournament, Seek, TournamentChanges

T_co = TypeVar("T_co", covariant=True)
Proposal = TypeVar("Proposal", NewChallenge, Seek, NewTournament, TournamentChanges)

DEFAULT_URL = "http://localhost:8080"
WAIT_S = 30
LONGEST_PAGE = 200
TIMEOUT_S = 12
"""A little more than the ten seconds for which the server may queue costly work."""

OVERTAKEN = ("stale_version", "game_over", "not_a_player")
"""The refusals that only mean that the game has moved on, perhaps without this user."""


class Page(Protocol[T_co]):
    @property
    def items(self) -> Sequence[T_co]: ...

    @property
    def next_(self) -> str | None: ...


def proposal(model: type[Proposal], setup: str | Mapping[str, Any], terms: Mapping[str, Any]) -> Proposal:
    return checked(model, {"setup": setup, **terms})


def checked(model: type[Proposal], fields: Mapping[str, Any]) -> Proposal:
    """The body with these fields, of which `setup` may be just a kind."""
    if isinstance(fields.get("setup"), str):
        fields = {**fields, "setup": {"kind": fields["setup"]}}
    request = model.from_dict(fields)
    # The generated types drop what they don't know, and a typo must not pass silently.
    kept = request.to_dict()
    unknown = set(fields) - set(kept)
    for name in ("setup", "clock"):
        if isinstance(fields.get(name), Mapping):
            unknown |= set(fields[name]) - set(kept[name])
    if unknown:
        noun = "seek" if model is Seek else "challenge" if model is NewChallenge else "tournament"
        raise TypeError(f"a {noun} has no {', '.join(sorted(unknown))}")
    return request


def has_left(game: Game) -> bool:
    """A seat that has left gets no more turns, and the server answers its waiting at once."""
    return game.you is not None and game.players[game.you].left


def new_move(game: Game, move: str, offer_draw: bool) -> NewMove:
    return NewMove(move=move, version=game.version, offer_draw=offer_draw)
