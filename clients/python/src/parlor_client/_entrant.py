"""Whether a user has anything left to play in a tournament."""

from ._common import has_left
from .errors import ParlorError
from .generated.models import Pairing, Tournament, TournamentStanding, Updates


def is_over(tournament: Tournament) -> bool:
    return tournament.status in ("finished", "cancelled")


def check_entered(own_lines: list[TournamentStanding]) -> None:
    if not own_lines:
        raise ParlorError(403, "not_a_player", "you have not joined this tournament")


def has_place(own_lines: list[TournamentStanding], knockout_round: list[Pairing] | None) -> bool:
    """A knockout's loser may yet replace a winner who withdraws, so only the next round tells."""
    if not own_lines or own_lines[0].withdrawn:
        return False
    number = own_lines[0].start_number
    return knockout_round is None or any(number in pairing.start_numbers for pairing in knockout_round)


class OwnGames:
    """The games of one tournament in which a feed's user still plays."""

    def __init__(self, tournament_id: str) -> None:
        self._tournament_id = tournament_id
        self._ids: set[str] = set()

    def go_on_after(self, updates: Updates) -> bool:
        if updates.reset:
            self._ids.clear()
        for game in (update.game for update in updates.games):
            if game.tournament_id == self._tournament_id and game.status == "active" and not has_left(game):
                self._ids.add(game.id)
            else:
                self._ids.discard(game.id)
        return bool(self._ids)
