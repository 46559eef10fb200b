"""Tokens, retries, timeouts and ETags. This decides what to send; the two transports only send and sleep."""

import logging
import math
import random
import time
import uuid
from collections.abc import Generator
from typing import TypeAlias, TypeVar

import httpx

from . import _routes
from ._answers import Answers
from .errors import ParlorError

T = TypeVar("T")
Steps: TypeAlias = Generator[httpx.Request | float, httpx.Response | None, T]
"""Yields a request to send or seconds to sleep. A failure to send is thrown into it."""

FIRST_PAUSE_S = 0.1
LONGEST_PAUSE_S = 2.0
_LONGEST_RETRY_AFTER_S = 60
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_UNSENDABLE = (httpx.UnsupportedProtocol, httpx.LocalProtocolError)

_log = logging.getLogger("parlor_client")


class Session:
    def __init__(self, url: str, token: str | None, refresh_token: str | None, patience: float) -> None:
        self.url = url.rstrip("/")
        self.token = token
        self.refresh_token = refresh_token
        self._patience = patience
        self._answers = Answers()
        self._forgot = False

    def forget(self) -> None:
        self.token, self.refresh_token, self._forgot = None, None, True

    def check_login(self) -> None:
        """Stops a loop that began as a user from going on as a spectator."""
        if self._forgot and self.token is None:
            raise ParlorError(401, "unauthenticated", "the login has ended; log in again")

    def exchange(self, request: httpx.Request, patience: float | None = None) -> Steps[httpx.Response]:
        route = _routes.route_of(request, self.url)
        if route == "/v1/updates/stream":
            raise TypeError("this client reads whole answers, and a stream has no end; use `follow`")
        if _routes.takes_key(request, route):
            request.headers.setdefault("Idempotency-Key", str(uuid.uuid4()))
        # A caller's own tag must get its 304.
        caches = request.method == "GET" and "If-None-Match" not in request.headers
        key = _routes.answer_key(request, route)
        if _routes.waits_for_condition(request, route):
            caches = False
            self._answers.forget(key)
        known = self._answers.get(key) if caches else None
        if known:
            request.headers["If-None-Match"] = known.etag
        response = yield from self._authorised(request, self._patience if patience is None else patience)
        if response.is_error:
            raise ParlorError.of(response)
        if known and response.status_code == 304:
            response = known.instead_of(response)
        if caches and response.status_code == 200:
            self._answers.keep(key, response)
        return response

    def _authorised(self, request: httpx.Request, patience: float) -> Steps[httpx.Response]:
        refreshed = False
        while True:
            response, paused = yield from self._persistently(request, patience)
            # A new token can expire during an outage. If it is refused at once, another would be too.
            if not _refuses_token(response) or (refreshed and not paused):
                return response
            # Another request may have refreshed it meanwhile.
            if request.headers.get("Authorization") == self._authorization():
                yield from self._refresh(request, patience)
            if self.token is None:
                return response
            refreshed = True

    def _refresh(self, cause: httpx.Request, patience: float) -> Steps[None]:
        """Replaces the tokens, or forgets them if they are dead."""
        sent = self.refresh_token
        if sent is None:
            if self.token is not None:
                self.forget()
            return
        request = httpx.Request(
            "POST", f"{self.url}/v1/auth/refresh", json={"refresh_token": sent}, extensions=cause.extensions
        )
        response, _ = yield from self._persistently(request, patience)
        if self.refresh_token != sent:
            return
        if _refuses_token(response):
            self.forget()
        if response.is_error:
            raise ParlorError.of(response)
        login = response.json()
        self.token, self.refresh_token = login["access_token"], login["refresh_token"]

    def _authorization(self) -> str | None:
        return f"Bearer {self.token}" if self.token else None

    def _persistently(self, request: httpx.Request, patience: float) -> Steps[tuple[httpx.Response, bool]]:
        """Gives the last answer, and whether there was a pause before it."""
        route = _routes.route_of(request, self.url)
        endless = patience == math.inf
        give_up_at, pause = None, FIRST_PAUSE_S
        while True:
            request.headers.pop("Authorization", None)
            if authorization := self._authorization():
                request.headers["Authorization"] = authorization
            failure = None
            try:
                response = yield _timed(request, route)
            except _UNSENDABLE:
                raise
            except httpx.TransportError as error:
                failure, response = error, None
            status = response.status_code if response else None
            not_carried_out = status == 429 or isinstance(failure, _NEVER_SENT)
            unsure = status in (None, 502, 503, 504) or (endless and _may_pass(status))
            may_retry = not_carried_out or (unsure and _routes.is_repeatable(request, route))
            delay = max(_retry_after(response), pause * random.uniform(0.5, 1))
            paused, give_up_at = give_up_at is not None, give_up_at or time.monotonic() + patience
            if not may_retry or time.monotonic() + delay > give_up_at:
                if response is None:
                    raise failure or httpx.TransportError("there was no answer")
                return response, paused
            if endless and pause < LONGEST_PAUSE_S <= 2 * pause:
                _log.warning("%s keeps failing (%r); still trying", self.url, failure or status)
            yield min(delay, _LONGEST_RETRY_AFTER_S) if endless else delay
            pause = min(2 * pause, LONGEST_PAUSE_S)


def _timed(request: httpx.Request, route: str) -> httpx.Request:
    """A copy of the request, whose timeout allows for the time that it may be held."""
    timeout = dict(request.extensions.get("timeout", {}))
    if timeout.get("read") is not None:
        timeout["read"] += _routes.extra_time(request, route)
    extensions = {**request.extensions, "timeout": timeout}
    timed = httpx.Request(
        request.method, request.url, headers=request.headers, stream=request.stream, extensions=extensions
    )
    timed.read()
    return timed


def _refuses_token(response: httpx.Response) -> bool:
    return response.status_code == 401 and ParlorError.of(response).code == "unauthenticated"


def _may_pass(status: int | None) -> bool:
    """Whether a later try might fare better."""
    return status is None or status == 408 or status >= 500


def _retry_after(response: httpx.Response | None) -> float:
    asked = response.headers.get("Retry-After", "") if response else ""
    return float(asked) if asked.isdecimal() else 0
