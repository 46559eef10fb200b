"""Organising a tournament, following it, and playing in it, for the blocking client."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Thread
from typing import TYPE_CHECKING, Any

from . import _downloads
from ._common import LONGEST_PAGE, WAIT_S, checked
from ._downloads import FilePath
from ._entrant import OwnGames, check_entered, has_place, is_over
from ._stop import Stop, scope
from .errors import ParlorError, unwrap
from .feed import Feed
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
    from .synchronous import Parlor, Turn


@dataclass
class TournamentHandle:
    """A tournament as one user deals with it. `tournament` is its latest known state."""

    parlor: "Parlor"
    tournament: Tournament

    @property
    def id(self) -> str:
        return self.tournament.id

    def refresh(self) -> Tournament:
        self.tournament = unwrap(get_tournament.sync(self.id, client=self.parlor.client))
        return self.tournament

    def edit(self, **changes: Any) -> None:
        body = checked(TournamentChanges, changes)
        self.tournament = unwrap(update_tournament.sync(self.id, client=self.parlor.client, body=body))

    def join(self) -> None:
        self._enter(Entry())

    def add_bot(self, username: str) -> None:
        """Enters a computer player, such as "bot:2"."""
        self._enter(Entry(username))

    def _enter(self, entry: Entry) -> None:
        self.tournament = unwrap(join_tournament.sync(self.id, client=self.parlor.client, body=entry))

    def withdraw(self) -> None:
        self.remove("me")

    def remove(self, username: str) -> None:
        leave_tournament.sync(self.id, username, client=self.parlor.client)

    def start(self) -> None:
        self.tournament = unwrap(start_tournament.sync(self.id, client=self.parlor.client))

    def cancel(self) -> None:
        cancel_tournament.sync(self.id, client=self.parlor.client)
        self.refresh()

    def rule(self, pairing_id: str, points: Sequence[float], reason: str) -> Pairing:
        """Gives a pairing's points, by seat, in place of those of its game."""
        body = NewRuling(list(points), reason)
        return unwrap(rule_on_pairing.sync(self.id, pairing_id, client=self.parlor.client, body=body))

    def standings(self, player: str | None = None) -> list[TournamentStanding]:
        """All the lines, the best first, or only that of a username or of "me"."""
        query = {"player": UNSET if player is None else player, "limit": LONGEST_PAGE}
        return list(self.parlor.pages(list_standings.sync, self.id, **query))

    def pairings(self, round: int | None = None) -> list[Pairing]:
        query = {"round_": UNSET if round is None else round, "limit": LONGEST_PAGE}
        return list(self.parlor.pages(list_pairings.sync, self.id, **query))

    def download(self, path: FilePath, format: TournamentFile = "games") -> None:
        self.parlor.client.get_httpx_client().get(**_downloads.of_tournament(path, self.id, format))

    def wait_until(self, condition: Callable[[Tournament], bool]) -> Tournament:
        """Waits until the condition holds, or the tournament is over."""
        # The session's tag may be that of another waiter, who has seen more than this one.
        query: dict[str, Any] = {}
        while True:
            answer = get_tournament.sync_detailed(self.id, client=self.parlor.client, **query)
            if answer.status_code == 304:
                continue
            tournament = self.tournament = unwrap(answer.parsed)
            if is_over(tournament) or condition(tournament):
                return tournament
            query = {"wait": WAIT_S, "if_none_match": answer.headers["ETag"]}

    def wait_for_round(self, round: int) -> Tournament:
        return self.wait_until(lambda tournament: tournament.round_ >= round)

    def wait_for_end(self) -> Tournament:
        return self.wait_until(is_over)

    def turns(self) -> Iterator["Turn"]:
        """Yields this user's turns in all its games here, until it has no game and will get none."""
        check_entered(self.standings("me"))
        with self.parlor.follow(mine=True) as feed, self._closing_once_out(feed):
            for updates in feed:
                yield from self._turns_in(updates)
        # A game outlasts a cancelling, a withdrawal and a ruling. A new feed lists those that are left.
        own = OwnGames(self.id)
        with self.parlor.follow(mine=True) as feed:
            for updates in feed:
                yield from self._turns_in(updates)
                if not own.go_on_after(updates):
                    return

    def _turns_in(self, updates: Updates) -> list["Turn"]:
        return [turn for turn in self.parlor.turns(updates) if turn.game.tournament_id == self.id]

    @contextmanager
    def _closing_once_out(self, feed: Feed) -> Iterator[None]:
        """The feed does not tell of tournaments, so a second request is held beside it."""
        stop, watched = Stop(), Future[None]()

        def watch() -> None:
            try:
                with self.parlor._stop.calling(stop.set), scope(stop, patience=math.inf):
                    self._wait_until_out()
                watched.set_result(None)
            except BaseException as error:
                watched.set_exception(error)
            finally:
                feed.close()

        Thread(target=watch, daemon=True).start()
        try:
            yield
            watched.result()
        finally:
            stop.set()

    def _wait_until_out(self) -> None:
        try:
            tournament = self.refresh()
            while not is_over(tournament):
                is_thinned = tournament.format_ == "knockout" and tournament.round_ > 1
                pairings = self.pairings(tournament.round_) if is_thinned else None
                if not has_place(self.standings("me"), pairings):
                    return
                tournament = self.wait_for_round(tournament.round_ + 1)
        except ParlorError as error:
            # A private tournament starts without those who have left it, and hides from them.
            if error.code != "not_found":
                raise
