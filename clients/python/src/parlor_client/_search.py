"""One call of `seek`, and how it gives up its seat when nobody waits for it any more."""

import asyncio
import threading
import uuid
from contextlib import suppress

import httpx

from ._stop import Stop, scope
from .errors import ParlorError, unwrap
from .generated import AuthenticatedClient
from .generated.api.challenges import decline_challenge, seek, withdraw_challenge
from .generated.api.games import abort
from .generated.models import Challenge, Seek

_LEAVING_S = 2
_FAILURES = (ParlorError, httpx.HTTPError, RuntimeError, TimeoutError)


class _Search:
    def __init__(self, client: AuthenticatedClient, terms: Seek) -> None:
        self._client = client
        self._terms = terms
        self._challenge_id: str | None = None
        self._unanswered_key: str | None = None
        """The key of a seek that was cut short. Only repeating that seek tells what it did."""

    def _begin(self) -> str:
        self._challenge_id, self._unanswered_key = None, str(uuid.uuid4())
        return self._unanswered_key

    def _answered(self, challenge: Challenge | None) -> None:
        self._unanswered_key = None
        self._challenge_id = challenge.id if challenge and challenge.status == "open" else None


class Search(_Search):
    def ask(self) -> Challenge:
        """It does not wait, so that the challenge is known before anyone loses patience."""
        try:
            challenge = self._send(self._begin())
        except (ParlorError, httpx.HTTPError):
            self._answered(None)
            raise
        self._answered(challenge)
        return challenge

    def leave(self) -> None:
        stop = Stop()
        limit = threading.Timer(_LEAVING_S, stop.set)
        limit.start()
        try:
            with suppress(*_FAILURES), scope(stop, patience=0):
                self._leave()
        finally:
            limit.cancel()

    def _send(self, key: str) -> Challenge:
        return unwrap(seek.sync(client=self._client, body=self._terms, idempotency_key=key))

    def _leave(self) -> None:
        if key := self._unanswered_key:
            challenge = self._send(key)
            self._answered(challenge)
            if challenge.game_id:
                abort.sync(challenge.game_id, client=self._client)
        if challenge_id := self._challenge_id:
            try:
                withdraw_challenge.sync(challenge_id, client=self._client)
            except ParlorError as error:
                if error.code == "forbidden":
                    decline_challenge.sync(challenge_id, client=self._client)


class AsyncSearch(_Search):
    async def ask(self) -> Challenge:
        try:
            challenge = await self._send(self._begin())
        except (ParlorError, httpx.HTTPError):
            self._answered(None)
            raise
        self._answered(challenge)
        return challenge

    async def leave(self) -> None:
        with suppress(*_FAILURES), scope(Stop(), patience=0):
            async with asyncio.timeout(_LEAVING_S):
                await self._leave()

    async def _send(self, key: str) -> Challenge:
        return unwrap(await seek.asyncio(client=self._client, body=self._terms, idempotency_key=key))

    async def _leave(self) -> None:
        if key := self._unanswered_key:
            challenge = await self._send(key)
            self._answered(challenge)
            if challenge.game_id:
                await abort.asyncio(challenge.game_id, client=self._client)
        if challenge_id := self._challenge_id:
            try:
                await withdraw_challenge.asyncio(challenge_id, client=self._client)
            except ParlorError as error:
                if error.code == "forbidden":
                    await decline_challenge.asyncio(challenge_id, client=self._client)
