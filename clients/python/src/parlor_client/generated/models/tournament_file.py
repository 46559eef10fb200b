from typing import Literal, cast

TournamentFile = Literal["csv", "games", "trf"]

TOURNAMENT_FILE_VALUES: set[TournamentFile] = {
    "csv",
    "games",
    "trf",
}


def check_tournament_file(value: str) -> TournamentFile:
    return cast(TournamentFile, value)
