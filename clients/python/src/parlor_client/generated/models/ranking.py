from typing import Literal, cast

Ranking = Literal["points", "rating"]

RANKING_VALUES: set[Ranking] = {
    "points",
    "rating",
}


def check_ranking(value: str) -> Ranking:
    return cast(Ranking, value)
