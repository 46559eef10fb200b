"""The httpx transports that carry out a session's steps, under every generated operation."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

import httpx

from . import _downloads
from ._connections import Connections
from ._session import Session
from ._stop import Scope, Stop, current_scope
from .errors import Closed


def pause(seconds: float, stop: Stop) -> None:
    wake: SimpleQueue[None] = SimpleQueue()
    with stop.calling(lambda: wake.put(None)), suppress(Empty):
        wake.get(timeout=seconds)


@asynccontextmanager
async def stoppable(stop: Stop) -> AsyncIterator[None]:
    """Ends the block with `Closed` once `stop` is set."""
    if stop.is_set:
        raise Closed
    limit = asyncio.timeout(None)

    def expire() -> None:
        if not limit.expired():
            limit.reschedule(0)

    try:
        async with limit:
            with stop.calling(expire):
                yield
    except TimeoutError:
        if limit.expired():
            raise Closed from None
        raise


class Transport(httpx.BaseTransport):
    def __init__(
        self, session: Session, stop: Stop, inner: httpx.BaseTransport | None, trust_env: bool
    ) -> None:
        self._session = session
        self._scope = Scope(stop)
        self._connections = Connections(inner, trust_env)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.read()
        scope = current_scope.get(self._scope)
        exchange = self._session.exchange(request, scope.patience)
        try:
            step = next(exchange)
            while True:
                try:
                    response = self._take(step, scope.stop)
                except httpx.TransportError as error:
                    step = exchange.throw(error)
                else:
                    step = exchange.send(response)
        except StopIteration as end:
            answer: httpx.Response = end.value
            return answer

    def _take(self, step: httpx.Request | float, stop: Stop) -> httpx.Response | None:
        if stop.is_set:
            raise Closed
        if isinstance(step, httpx.Request):
            return self._connections.send(step, stop)
        pause(step, stop)
        return None

    def close(self) -> None:
        self._scope.stop.set()
        self._connections.close()


class AsyncTransport(httpx.AsyncBaseTransport):
    def __init__(
        self, session: Session, stop: Stop, inner: httpx.AsyncBaseTransport | None, trust_env: bool
    ) -> None:
        self._session = session
        self._scope = Scope(stop)
        # Only a client reads the proxy variables; a bare transport does not.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=100)
        self._http = httpx.AsyncClient(transport=inner, limits=limits, trust_env=trust_env)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        await request.aread()
        scope = current_scope.get(self._scope)
        exchange = self._session.exchange(request, scope.patience)
        try:
            step = next(exchange)
            while True:
                try:
                    async with stoppable(scope.stop):
                        response = await self._take(step)
                except httpx.TransportError as error:
                    step = exchange.throw(error)
                else:
                    step = exchange.send(response)
        except StopIteration as end:
            answer: httpx.Response = end.value
            return answer

    async def _take(self, step: httpx.Request | float) -> httpx.Response | None:
        if isinstance(step, httpx.Request):
            return await _downloads.send_async(self._http, step)
        await asyncio.sleep(step)
        return None

    async def aclose(self) -> None:
        self._scope.stop.set()
        await self._http.aclose()


class AsyncClient(httpx.AsyncClient):
    """Reads a file before it is sent. The generated operations hand it over open, which httpx refuses."""

    def build_request(self, *args: Any, content: Any = None, **named: Any) -> httpx.Request:
        whole = content.read() if hasattr(content, "read") else content
        return super().build_request(*args, content=whole, **named)
