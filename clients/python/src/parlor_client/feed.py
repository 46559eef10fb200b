"""Following many games, chats and challenges with one held request."""

import asyncio
import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from ._common import WAIT_S
from ._session import FIRST_PAUSE_S, LONGEST_PAUSE_S, Session
from ._stop import Stop, scope
from ._transports import pause, stoppable
from .errors import Closed, unwrap
from .generated import AuthenticatedClient
from .generated.api.updates import get_updates
from .generated.models import Updates


class _Following:
    """What is followed, and how far it has been seen."""

    def __init__(self, client: AuthenticatedClient, session: Session, stop: Stop, after: str | None) -> None:
        self.cursor = after
        """Pass this as `after` to go on behind the last update that was yielded."""
        self._client = client
        self._session = session
        self._client_stop = stop
        self._as_user = bool(session.token or session.refresh_token)
        self._subjects: dict[str, str | bool] = {}
        self._request_stop = Stop()
        self._closed = False
        self._first = True
        self._rest = 0.0

    def change(
        self,
        *,
        games: Iterable[str] | None = None,
        chats: Iterable[str] | None = None,
        challenges: Iterable[str] | None = None,
        mine: bool | None = None,
        lobby: bool | None = None,
    ) -> None:
        """Replaces what is named and keeps the rest. A request that is being held starts again."""
        ids = {"games": games, "chats": chats, "challenges": challenges}
        flags = {"mine": mine, "lobby": lobby}
        subjects = self._subjects | {name: _joined(some) for name, some in ids.items() if some is not None}
        subjects |= {name: flag for name, flag in flags.items() if flag is not None}
        self._subjects = {name: value for name, value in subjects.items() if value}
        self._request_stop.set()

    def _close(self) -> None:
        self._closed = True
        self._request_stop.set()

    def _is_open(self) -> bool:
        return not (self._closed or self._client_stop.is_set)

    @contextmanager
    def _attempt(self) -> Iterator[Stop]:
        """Requests in this block are retried without end. A change or a close ends the block quietly."""
        stop = self._request_stop = Stop()
        # Another thread may have closed the feed through the signal that was just replaced.
        if self._closed:
            stop.set()
        try:
            with self._client_stop.calling(stop.set), scope(stop, patience=math.inf):
                yield stop
        except RuntimeError as error:
            # httpx has its own error for a client that is closed already.
            if not isinstance(error, Closed) and self._is_open():
                raise

    def _query(self) -> dict[str, Any]:
        if self._as_user:
            self._session.check_login()
        query: dict[str, Any] = {"client": self._client, **self._subjects}
        if self.cursor is not None:
            query["after"] = self.cursor
        if not self._first:
            query["wait"] = WAIT_S
        return query

    def _advance(self, updates: Updates, asked_at: float) -> bool:
        """Moves the cursor, and tells whether the answer is worth yielding."""
        changes = updates.games or updates.chats or updates.challenges or updates.gone
        is_news = self._first or updates.reset or bool(changes) or updates.lobby is not None
        # A server that is shutting down holds nothing, and must not be asked in a tight loop.
        if is_news or time.monotonic() - asked_at > LONGEST_PAUSE_S:
            self._rest = 0
        else:
            self._rest = min(2 * self._rest or FIRST_PAUSE_S, LONGEST_PAUSE_S)
        self.cursor, self._first = updates.cursor, False
        return is_news


def _joined(ids: Iterable[str]) -> str:
    return ids if isinstance(ids, str) else ",".join(ids)


class Feed(_Following):
    """Yields how things stand, and from then on what changes. Any thread may change or close it."""

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Updates:
        while self._is_open():
            with self._attempt() as stop:
                pause(self._rest, stop)
                asked_at = time.monotonic()
                updates = unwrap(get_updates.sync(**self._query()))
                if not stop.is_set and self._advance(updates, asked_at):
                    return updates
        raise StopIteration

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._close()


class AsyncFeed(_Following):
    """Yields how things stand, and from then on what changes. Any task may change or close it."""

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Updates:
        while self._is_open():
            with self._attempt() as stop:
                async with stoppable(stop):
                    await asyncio.sleep(self._rest)
                asked_at = time.monotonic()
                updates = unwrap(await get_updates.asyncio(**self._query()))
                if not stop.is_set and self._advance(updates, asked_at):
                    return updates
        raise StopAsyncIteration

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        self._close()
