"""Tournaments for the asyncio client. It mirrors `tournament`."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _downloads
from ._common import LONGEST_PAGE, WAIT_S, checked
from ._downloads import FilePath
from ._entrant import OwnGames, check_entered, has_place, is_over
from ._stop import scope
from .errors import ParlorError, unwrap
from .feed import AsyncFeed
from .generated.api.tournaments import (
    cancel_tournament,
    get_tournament,
    join_tournament,
    leave_tournament,
    list_pairings,
    list_standings,
    rule_on_pairing,
    start_tournament,
    update_tournament,
)
from .generated.models import (
    Entry,
    NewRuling,
    Pairing,
    Tournament,
    TournamentChanges,
    TournamentFile,
    TournamentStanding,
    Updates,
)
from .generated.types import UNSET

if TYPE_CHECKING:
    from .asynchronous import AsyncParlor, AsyncTurn


@dataclass
class AsyncTournamentHandle:
    """A tournament as one user deals with it. `tournament` is its latest known state."""

    parlor: "AsyncParlor"
    tournament: Tournament

    @property
    def id(self) -> str:
        return self.tournament.id

    async def refresh(self) -> Tournament:
        self.tournament = unwrap(await get_tournament.asyncio(self.id, client=self.parlor.client))
        return self.tournament

    async def edit(self, **changes: Any) -> None:
        body = checked(TournamentChanges, changes)
        self.tournament = unwrap(
            await update_tournament.asyncio(self.id, client=self.parlor.client, body=body)
        )

    async def join(self) -> None:
        await self._enter(Entry())

    async def add_bot(self, username: str) -> None:
        """Enters a computer player, such as "bot:2"."""
        await self._enter(Entry(username))

    async def _enter(self, entry: Entry) -> None:
        self.tournament = unwrap(
            await join_tournament.asyncio(self.id, client=self.parlor.client, body=entry)
        )

    async def withdraw(self) -> None:
        await self.remove("me")

    async def remove(self, username: str) -> None:
        await leave_tournament.asyncio(self.id, username, client=self.parlor.client)

    async def start(self) -> None:
        self.tournament = unwrap(await start_tournament.asyncio(self.id, client=self.parlor.client))

    async def cancel(self) -> None:
        await cancel_tournament.asyncio(self.id, client=self.parlor.client)
        await self.refresh()

    async def rule(self, pairing_id: str, points: Sequence[float], reason: str) -> Pairing:
        """Gives a pairing's points, by seat, in place of those of its game."""
        body = NewRuling(list(points), reason)
        return unwrap(
            await rule_on_pairing.asyncio(self.id, pairing_id, client=self.parlor.client, body=body)
        )

    async def standings(self, player: str | None = None) -> list[TournamentStanding]:
        """All the lines, the best first, or only that of a username or of "me"."""
        query = {"player": UNSET if player is None else player, "limit": LONGEST_PAGE}
        return [item async for item in self.parlor.pages(list_standings.asyncio, self.id, **query)]

    async def pairings(self, round: int | None = None) -> list[Pairing]:
        query = {"round_": UNSET if round is None else round, "limit": LONGEST_PAGE}
        return [item async for item in self.parlor.pages(list_pairings.asyncio, self.id, **query)]

    async def download(self, path: FilePath, format: TournamentFile = "games") -> None:
        await self.parlor.client.get_async_httpx_client().get(
            **_downloads.of_tournament(path, self.id, format)
        )

    async def wait_until(self, condition: Callable[[Tournament], bool]) -> Tournament:
        """Waits until the condition holds, or the tournament is over."""
        # The session's tag may be that of another waiter, who has seen more than this one.
        query: dict[str, Any] = {}
        while True:
            answer = await get_tournament.asyncio_detailed(self.id, client=self.parlor.client, **query)
            if answer.status_code == 304:
                continue
            tournament = self.tournament = unwrap(answer.parsed)
            if is_over(tournament) or condition(tournament):
                return tournament
            query = {"wait": WAIT_S, "if_none_match": answer.headers["ETag"]}

    async def wait_for_round(self, round: int) -> Tournament:
        return await self.wait_until(lambda tournament: tournament.round_ >= round)

    async def wait_for_end(self) -> Tournament:
        return await self.wait_until(is_over)

    async def turns(self) -> AsyncIterator["AsyncTurn"]:
        """Yields this user's turns in all its games here, until it has no game and will get none."""
        check_entered(await self.standings("me"))
        async with self.parlor.follow(mine=True) as feed, self._closing_once_out(feed):
            async for updates in feed:
                for turn in self._turns_in(updates):
                    yield turn
        # A game outlasts a cancelling, a withdrawal and a ruling. A new feed lists those that are left.
        own = OwnGames(self.id)
        async with self.parlor.follow(mine=True) as feed:
            async for updates in feed:
                for turn in self._turns_in(updates):
                    yield turn
                if not own.go_on_after(updates):
                    return

    def _turns_in(self, updates: Updates) -> list["AsyncTurn"]:
        return [turn for turn in self.parlor.turns(updates) if turn.game.tournament_id == self.id]

    @asynccontextmanager
    async def _closing_once_out(self, feed: AsyncFeed) -> AsyncIterator[None]:
        """The feed does not tell of tournaments, so a second request is held beside it."""

        async def watch() -> None:
            try:
                with scope(self.parlor._stop, patience=math.inf):
                    await self._wait_until_out()
            finally:
                await feed.close()

        watched = asyncio.create_task(watch())
        try:
            yield
            await watched
        finally:
            watched.cancel()
            await asyncio.gather(watched, return_exceptions=True)

    async def _wait_until_out(self) -> None:
        try:
            tournament = await self.refresh()
            while not is_over(tournament):
                is_thinned = tournament.format_ == "knockout" and tournament.round_ > 1
                pairings = await self.pairings(tournament.round_) if is_thinned else None
                if not has_place(await self.standings("me"), pairings):
                    return
                tournament = await self.wait_for_round(tournament.round_ + 1)
        except ParlorError as error:
            # A private tournament starts without those who have left it, and hides from them.
            if error.code != "not_found":
                raise
