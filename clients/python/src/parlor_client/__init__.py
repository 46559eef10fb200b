"""A client for Parlor. Every operation is in `parlor_client.generated.api`, and every type in `models`."""

from ._variants import Unknown
from .async_tournament import AsyncTournamentHandle
from .asynchronous import AsyncParlor, AsyncTable, AsyncTurn
from .errors import Closed, ParlorError, unwrap
from .feed import AsyncFeed, Feed
from .generated import models
from .synchronous import Parlor, Table, Turn
from .tournament import TournamentHandle

__all__ = [
    "AsyncFeed",
    "AsyncParlor",
    "AsyncTable",
    "AsyncTournamentHandle",
    "AsyncTurn",
    "Closed",
    "Feed",
    "Parlor",
    "ParlorError",
    "Table",
    "TournamentHandle",
    "Turn",
    "Unknown",
    "models",
    "unwrap",
]
