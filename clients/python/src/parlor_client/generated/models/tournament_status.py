from typing import Literal, cast

TournamentStatus = Literal["cancelled", "finished", "open", "running"]

TOURNAMENT_STATUS_VALUES: set[TournamentStatus] = {
    "cancelled",
    "finished",
    "open",
    "running",
}


def check_tournament_status(value: str) -> TournamentStatus:
    return cast(TournamentStatus, value)
