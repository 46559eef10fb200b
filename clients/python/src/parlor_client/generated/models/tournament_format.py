from typing import Literal, cast

TournamentFormat = Literal["knockout", "round_robin", "swiss"]

TOURNAMENT_FORMAT_VALUES: set[TournamentFormat] = {
    "knockout",
    "round_robin",
    "swiss",
}


def check_tournament_format(value: str) -> TournamentFormat:
    return cast(TournamentFormat, value)
