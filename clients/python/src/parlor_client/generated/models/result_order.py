from typing import Literal, cast

ResultOrder = Literal["recent", "score"]

RESULT_ORDER_VALUES: set[ResultOrder] = {
    "recent",
    "score",
}


def check_result_order(value: str) -> ResultOrder:
    return cast(ResultOrder, value)
