"""The asyncio client. It mirrors `synchronous`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar

import httpx

from . import _downloads
from ._common import DEFAULT_URL, OVERTAKEN, TIMEOUT_S, WAIT_S, Page, has_left, new_move, proposal
from ._downloads import FilePath
from ._search import AsyncSearch
from ._session import Session
from ._stop import Stop
from ._transports import AsyncClient, AsyncTransport
from .async_tournament import AsyncTournamentHandle
from .errors import ParlorError, unwrap
from .feed import AsyncFeed
from .generated import AuthenticatedClient
from .generated.api.auth import login, logout, reset_password
from .generated.api.challenges import accept_challenge, create_challenge, get_challenge
from .generated.api.games import get_game, play_move
from .generated.api.reviews import get_review, get_saved_review, review_game, review_saved_game
from .generated.api.tournaments import create_tournament, get_tournament
from .generated.api.users import create_guest, get_me, sign_up
from .generated.models import (
    Challenge,
    Credentials,
    Game,
    Login,
    Me,
    NewChallenge,
    NewGuest,
    NewTournament,
    NewUser,
    PasswordReset,
    Problem,
    Review,
    Seek,
    TournamentFormat,
    Updates,
)
from .generated.types import UNSET, Unset

T = TypeVar("T")


class AsyncParlor:
    """One user at one server. It retries what is safe to retry for up to `patience` seconds."""

    def __init__(
        self,
        url: str = DEFAULT_URL,
        *,
        token: str | None = None,
        refresh_token: str | None = None,
        patience: float = 30,
        timeout: float = TIMEOUT_S,
        trust_env: bool = True,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        self.session = Session(url, token, refresh_token, patience)
        self._stop = Stop()
        self._searches: set[AsyncSearch] = set()
        wrapped = AsyncTransport(self.session, self._stop, transport, trust_env)
        http = AsyncClient(base_url=url, transport=wrapped, timeout=timeout)
        self.client = AuthenticatedClient(url, token="").set_async_httpx_client(http)
        """Pass this as `client` to any generated operation."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Also ends the requests of other tasks, which raise `Closed`, and gives up their seeks."""
        searches = self._searches.copy()
        self._stop.set()
        await asyncio.gather(*(search.leave() for search in searches))
        await self.client.get_async_httpx_client().aclose()

    def _adopt(self, answer: Login | Problem | None) -> Self:
        tokens = unwrap(answer)
        self.session.token, self.session.refresh_token = tokens.access_token, tokens.refresh_token
        return self

    async def guest(self, username: str | None = None) -> Self:
        return self._adopt(await create_guest.asyncio(client=self.client, body=NewGuest(username)))

    async def sign_up(
        self,
        username: str,
        password: str,
        email: str | None = None,
        *,
        invitation: str | None = None,
        bot_account: bool = False,
    ) -> Self:
        body = NewUser(
            username, password, email, invitation=invitation or UNSET, bot_account=bot_account or UNSET
        )
        return self._adopt(await sign_up.asyncio(client=self.client, body=body))

    async def log_in(self, username: str, password: str) -> Self:
        return self._adopt(await login.asyncio(client=self.client, body=Credentials(username, password)))

    async def reset_password(self, token: str, password: str) -> Self:
        """Sets a new password with the token from a mailed link, and logs in."""
        return self._adopt(
            await reset_password.asyncio(client=self.client, body=PasswordReset(token, password))
        )

    async def log_out(self) -> None:
        """Ends the login. The tokens are forgotten even if the server can't be told."""
        try:
            if self.session.token or self.session.refresh_token:
                await logout.asyncio(client=self.client)
        except ParlorError as error:
            if error.code != "unauthenticated":
                raise
        finally:
            self.session.forget()

    async def challenge(self, setup: str | Mapping[str, Any], **terms: Any) -> Challenge:
        """`setup` is a kind, or a whole setup. `terms` are a challenge's other fields."""
        body = proposal(NewChallenge, setup, terms)
        return unwrap(await create_challenge.asyncio(client=self.client, body=body))

    async def play(self, setup: str | Mapping[str, Any], **terms: Any) -> "AsyncTable":
        """Makes a challenge, and waits for its game."""
        return await self.started(await self.challenge(setup, **terms))

    async def seek(self, setup: str | Mapping[str, Any], **terms: Any) -> "AsyncTable":
        """Waits for a game with whoever wants the same. If it is interrupted, it gives up its seat."""
        search = AsyncSearch(self.client, proposal(Seek, setup, terms))
        self._searches.add(search)
        try:
            while True:
                challenge = await self._closed(await search.ask())
                if challenge.game_id or await self._created(challenge):
                    break
        except BaseException:
            if not self._stop.is_set:
                await search.leave()
            raise
        finally:
            self._searches.discard(search)
        return await self.started(challenge)

    async def _created(self, challenge: Challenge) -> bool:
        me: Me = unwrap(await get_me.asyncio(client=self.client))
        return challenge.creator == me.username

    async def accept(self, challenge_id: str) -> "AsyncTable":
        """Takes a seat, and waits for the game."""
        return await self.started(unwrap(await accept_challenge.asyncio(challenge_id, client=self.client)))

    async def _closed(self, challenge: Challenge) -> Challenge:
        while challenge.status == "open":
            closed = await get_challenge.asyncio(
                challenge.id, client=self.client, until="closed", wait=WAIT_S
            )
            challenge = unwrap(closed)
        return challenge

    async def started(self, challenge: Challenge) -> "AsyncTable":
        challenge = await self._closed(challenge)
        if challenge.game_id is None:
            raise ParlorError(409, "challenge_closed", f"the challenge is {challenge.status}")
        return await self.table(challenge.game_id)

    async def table(self, game_id: str) -> "AsyncTable":
        return AsyncTable(self, unwrap(await get_game.asyncio(game_id, client=self.client)))

    async def review(self, game_id: str, *, saved: bool = False) -> Review:
        """Asks for the review of a finished game, or of a `saved` one, and waits until it is done."""
        ask = review_saved_game.asyncio if saved else review_game.asyncio
        read = get_saved_review.asyncio if saved else get_review.asyncio
        review: Review = unwrap(await ask(game_id, client=self.client))
        while review.status == "running":
            review = unwrap(await read(game_id, client=self.client, wait=WAIT_S))
        return review

    async def organise(
        self, name: str, format: TournamentFormat, setup: str | Mapping[str, Any], **terms: Any
    ) -> AsyncTournamentHandle:
        """Creates a tournament. `terms` are its other fields."""
        body = proposal(NewTournament, setup, {"name": name, "format": format, **terms})
        return AsyncTournamentHandle(
            self, unwrap(await create_tournament.asyncio(client=self.client, body=body))
        )

    async def tournament(self, tournament_id: str) -> AsyncTournamentHandle:
        return AsyncTournamentHandle(
            self, unwrap(await get_tournament.asyncio(tournament_id, client=self.client))
        )

    def follow(
        self,
        *,
        games: Iterable[str] = (),
        chats: Iterable[str] = (),
        challenges: Iterable[str] = (),
        mine: bool = False,
        lobby: bool = False,
        after: str | None = None,
    ) -> AsyncFeed:
        """Follows all of these with one held request, which goes on by itself after any break."""
        feed = AsyncFeed(self.client, self.session, self._stop, after)
        feed.change(games=games, chats=chats, challenges=challenges, mine=mine, lobby=lobby)
        return feed

    def turns(self, updates: Updates) -> list["AsyncTurn"]:
        """A turn for each game of an update in which this user is to move."""
        games = [update.game for update in updates.games]
        return [AsyncTurn(AsyncTable(self, game), game) for game in games if game.legal_moves]

    async def download_games(
        self, path: FilePath, username: str, kind: str, format: str | None = None
    ) -> None:
        """Writes a user's finished games of one kind to a file."""
        await self.client.get_async_httpx_client().get(**_downloads.of_games(path, username, kind, format))

    async def download_my_data(self, path: FilePath) -> None:
        """Writes all that is stored about this user to a file, as JSON."""
        await self.client.get_async_httpx_client().get(**_downloads.of_my_data(path))

    async def pages(
        self, listing: Callable[..., Awaitable[Page[T] | Problem | None]], *args: Any, **query: Any
    ) -> AsyncIterator[T]:
        """Every item of a list: `parlor.pages(list_games.asyncio, player="me")`."""
        cursor: str | Unset | None = UNSET
        while cursor is not None:
            page = unwrap(await listing(*args, client=self.client, cursor=cursor, **query))
            for item in page.items:
                yield item
            cursor = page.next_


@dataclass
class AsyncTable:
    """A game that is being followed. `game` is its latest known state."""

    parlor: AsyncParlor
    game: Game

    async def turns(self) -> AsyncIterator["AsyncTurn"]:
        """Yields whenever it is this user's turn, until the game is over or the user has left it."""
        while self.game.status == "active" and not has_left(self.game):
            if self.game.legal_moves:
                seen = self.game
                yield AsyncTurn(self, seen)
                if self.game is not seen:
                    continue
            if self.game.you is not None:
                self.parlor.session.check_login()
            news = await get_game.asyncio(
                self.game.id, client=self.parlor.client, until="my_turn", wait=WAIT_S
            )
            self.game = unwrap(news)


@dataclass
class AsyncTurn:
    table: AsyncTable
    game: Game

    async def play(self, move: str, *, offer_draw: bool = False, wait: float = 0) -> Game:
        """Plays at most once. If the game has moved on meanwhile, nothing is played.

        With `wait`, the answer is held for up to that many seconds, at most 60, until the next turn.
        """
        client, body = self.table.parlor.client, new_move(self.game, move, offer_draw)
        try:
            played = await play_move.asyncio(self.game.id, client=client, body=body, wait=wait or UNSET)
            self.table.game = unwrap(played)
        except ParlorError as error:
            if error.code not in OVERTAKEN:
                raise
            self.table.game = unwrap(await get_game.asyncio(self.game.id, client=client))
        return self.table.game
