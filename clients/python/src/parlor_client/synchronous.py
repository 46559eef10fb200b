"""The blocking client."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar

import httpx

from . import _downloads
from ._common import DEFAULT_URL, OVERTAKEN, TIMEOUT_S, WAIT_S, Page, has_left, new_move, proposal
from ._downloads import FilePath
from ._search import Search
from ._session import Session
from ._stop import Stop
from ._transports import Transport
from .errors import ParlorError, unwrap
from .feed import Feed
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
from .tournament import TournamentHandle

T = TypeVar("T")


class Parlor:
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
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.session = Session(url, token, refresh_token, patience)
        self._stop = Stop()
        self._searches: set[Search] = set()
        wrapped = Transport(self.session, self._stop, transport, trust_env)
        http = httpx.Client(base_url=url, transport=wrapped, timeout=timeout)
        self.client = AuthenticatedClient(url, token="").set_httpx_client(http)
        """Pass this as `client` to any generated operation."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Also ends the requests of other threads, which raise `Closed`, and gives up their seeks."""
        searches = self._searches.copy()
        self._stop.set()
        for search in searches:
            search.leave()
        self.client.get_httpx_client().close()

    def _adopt(self, answer: Login | Problem | None) -> Self:
        tokens = unwrap(answer)
        self.session.token, self.session.refresh_token = tokens.access_token, tokens.refresh_token
        return self

    def guest(self, username: str | None = None) -> Self:
        return self._adopt(create_guest.sync(client=self.client, body=NewGuest(username)))

    def sign_up(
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
        return self._adopt(sign_up.sync(client=self.client, body=body))

    def log_in(self, username: str, password: str) -> Self:
        return self._adopt(login.sync(client=self.client, body=Credentials(username, password)))

    def reset_password(self, token: str, password: str) -> Self:
        """Sets a new password with the token from a mailed link, and logs in."""
        return self._adopt(reset_password.sync(client=self.client, body=PasswordReset(token, password)))

    def log_out(self) -> None:
        """Ends the login. The tokens are forgotten even if the server can't be told."""
        try:
            if self.session.token or self.session.refresh_token:
                logout.sync(client=self.client)
        except ParlorError as error:
            if error.code != "unauthenticated":
                raise
        finally:
            self.session.forget()

    def challenge(self, setup: str | Mapping[str, Any], **terms: Any) -> Challenge:
        """`setup` is a kind, or a whole setup. `terms` are a challenge's other fields."""
        body = proposal(NewChallenge, setup, terms)
        return unwrap(create_challenge.sync(client=self.client, body=body))

    def play(self, setup: str | Mapping[str, Any], **terms: Any) -> "Table":
        """Makes a challenge, and waits for its game."""
        return self.started(self.challenge(setup, **terms))

    def seek(self, setup: str | Mapping[str, Any], **terms: Any) -> "Table":
        """Waits for a game with whoever wants the same. If it is interrupted, it gives up its seat."""
        search = Search(self.client, proposal(Seek, setup, terms))
        self._searches.add(search)
        try:
            while True:
                challenge = self._closed(search.ask())
                if challenge.game_id or self._created(challenge):
                    break
        except BaseException:
            if not self._stop.is_set:
                search.leave()
            raise
        finally:
            self._searches.discard(search)
        return self.started(challenge)

    def _created(self, challenge: Challenge) -> bool:
        me: Me = unwrap(get_me.sync(client=self.client))
        return challenge.creator == me.username

    def accept(self, challenge_id: str) -> "Table":
        """Takes a seat, and waits for the game."""
        return self.started(unwrap(accept_challenge.sync(challenge_id, client=self.client)))

    def _closed(self, challenge: Challenge) -> Challenge:
        while challenge.status == "open":
            closed = get_challenge.sync(challenge.id, client=self.client, until="closed", wait=WAIT_S)
            challenge = unwrap(closed)
        return challenge

    def started(self, challenge: Challenge) -> "Table":
        challenge = self._closed(challenge)
        if challenge.game_id is None:
            raise ParlorError(409, "challenge_closed", f"the challenge is {challenge.status}")
        return self.table(challenge.game_id)

    def table(self, game_id: str) -> "Table":
        return Table(self, unwrap(get_game.sync(game_id, client=self.client)))

    def review(self, game_id: str, *, saved: bool = False) -> Review:
        """Asks for the review of a finished game, or of a `saved` one, and waits until it is done."""
        ask = review_saved_game.sync if saved else review_game.sync
        read = get_saved_review.sync if saved else get_review.sync
        review: Review = unwrap(ask(game_id, client=self.client))
        while review.status == "running":
            review = unwrap(read(game_id, client=self.client, wait=WAIT_S))
        return review

    def organise(
        self, name: str, format: TournamentFormat, setup: str | Mapping[str, Any], **terms: Any
    ) -> TournamentHandle:
        """Creates a tournament. `terms` are its other fields."""
        body = proposal(NewTournament, setup, {"name": name, "format": format, **terms})
        return TournamentHandle(self, unwrap(create_tournament.sync(client=self.client, body=body)))

    def tournament(self, tournament_id: str) -> TournamentHandle:
        return TournamentHandle(self, unwrap(get_tournament.sync(tournament_id, client=self.client)))

    def follow(
        self,
        *,
        games: Iterable[str] = (),
        chats: Iterable[str] = (),
        challenges: Iterable[str] = (),
        mine: bool = False,
        lobby: bool = False,
        after: str | None = None,
    ) -> Feed:
        """Follows all of these with one held request, which goes on by itself after any break."""
        feed = Feed(self.client, self.session, self._stop, after)
        feed.change(games=games, chats=chats, challenges=challenges, mine=mine, lobby=lobby)
        return feed

    def turns(self, updates: Updates) -> list["Turn"]:
        """A turn for each game of an update in which this user is to move."""
        games = [update.game for update in updates.games]
        return [Turn(Table(self, game), game) for game in games if game.legal_moves]

    def download_games(self, path: FilePath, username: str, kind: str, format: str | None = None) -> None:
        """Writes a user's finished games of one kind to a file."""
        self.client.get_httpx_client().get(**_downloads.of_games(path, username, kind, format))

    def download_my_data(self, path: FilePath) -> None:
        """Writes all that is stored about this user to a file, as JSON."""
        self.client.get_httpx_client().get(**_downloads.of_my_data(path))

    def pages(
        self, listing: Callable[..., Page[T] | Problem | None], *args: Any, **query: Any
    ) -> Iterator[T]:
        """Every item of a list: `parlor.pages(list_games.sync, player="me")`."""
        cursor: str | Unset | None = UNSET
        while cursor is not None:
            page = unwrap(listing(*args, client=self.client, cursor=cursor, **query))
            yield from page.items
            cursor = page.next_


@dataclass
class Table:
    """A game that is being followed. `game` is its latest known state."""

    parlor: Parlor
    game: Game

    def turns(self) -> Iterator["Turn"]:
        """Yields whenever it is this user's turn, until the game is over or the user has left it."""
        while self.game.status == "active" and not has_left(self.game):
            if self.game.legal_moves:
                seen = self.game
                yield Turn(self, seen)
                if self.game is not seen:
                    continue
            if self.game.you is not None:
                self.parlor.session.check_login()
            news = get_game.sync(self.game.id, client=self.parlor.client, until="my_turn", wait=WAIT_S)
            self.game = unwrap(news)


@dataclass
class Turn:
    table: Table
    game: Game

    def play(self, move: str, *, offer_draw: bool = False, wait: float = 0) -> Game:
        """Plays at most once. If the game has moved on meanwhile, nothing is played.

        With `wait`, the answer is held for up to that many seconds, at most 60, until the next turn.
        """
        client, body = self.table.parlor.client, new_move(self.game, move, offer_draw)
        try:
            played = play_move.sync(self.game.id, client=client, body=body, wait=wait or UNSET)
            self.table.game = unwrap(played)
        except ParlorError as error:
            if error.code not in OVERTAKEN:
                raise
            self.table.game = unwrap(get_game.sync(self.game.id, client=client))
        return self.table.game
