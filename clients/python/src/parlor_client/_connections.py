"""Blocking connections whose requests another thread can end."""

import contextvars
import socket
import threading
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

import httpx

from . import _downloads
from ._stop import Stop
from .errors import Closed

_MOST_IDLE = 20


class _Connection:
    """An httpx client that takes one request at a time, so that the request's socket is known."""

    def __init__(self, http: httpx.Client) -> None:
        self.http = http
        self._socket: socket.socket | None = None
        self._is_cut = False

    def note_socket(self, event: str, details: dict[str, Any]) -> None:
        if event.endswith((".connect_tcp.complete", ".start_tls.complete")):
            self._socket = details["return_value"].get_extra_info("socket")
            if self._is_cut:
                self.cut()

    def cut(self) -> None:
        """Closing a socket would neither wake its reader nor tell the server. Shutting it down does both."""
        self._is_cut = True
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


class Connections:
    """As many as there are requests at once."""

    def __init__(self, transport: httpx.BaseTransport | None, trust_env: bool) -> None:
        self._theirs = httpx.Client(transport=transport) if transport else None
        self._trust_env = trust_env
        self._tls = True if transport else httpx.create_ssl_context(trust_env=trust_env)
        self._idle: list[_Connection] = []
        self._closed = False

    def send(self, request: httpx.Request, stop: Stop) -> httpx.Response:
        if self._theirs:
            # Its sockets are not ours to cut, so a stopped request is left to end by itself.
            return _outcome(_start(self._theirs, request), stop)
        connection = self._take()
        request.extensions = {**request.extensions, "trace": connection.note_socket}
        answer = _start(connection.http, request)
        try:
            return _outcome(answer, stop)
        finally:
            if answer.done():
                self._give_back(connection)
            else:
                connection.cut()
                answer.add_done_callback(lambda _: connection.http.close())

    def close(self) -> None:
        self._closed = True
        if self._theirs:
            self._theirs.close()
        self._close_idle(keep=0)

    def _take(self) -> _Connection:
        try:
            return self._idle.pop()
        except IndexError:
            return _Connection(httpx.Client(verify=self._tls, trust_env=self._trust_env))

    def _give_back(self, connection: _Connection) -> None:
        self._idle.append(connection)
        self._close_idle(keep=0 if self._closed else _MOST_IDLE)

    def _close_idle(self, keep: int) -> None:
        with suppress(IndexError):
            while len(self._idle) > keep:
                self._idle.pop(0).http.close()


def _start(http: httpx.Client, request: httpx.Request) -> Future[httpx.Response]:
    """Sends on a thread of its own, since nothing can interrupt a name lookup or a connect."""
    answer: Future[httpx.Response] = Future()

    def send() -> None:
        try:
            answer.set_result(_downloads.send(http, request))
        except BaseException as error:
            answer.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=[send], daemon=True).start()
    return answer


def _outcome(answer: Future[httpx.Response], stop: Stop) -> httpx.Response:
    wake: SimpleQueue[object] = SimpleQueue()
    answer.add_done_callback(wake.put)
    with stop.calling(lambda: wake.put(None)):
        wake.get()
    if stop.is_set:
        raise Closed
    return answer.result()
