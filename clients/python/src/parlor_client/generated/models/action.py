from typing import Literal, cast

Action = Literal[
    "abort",
    "accept_draw",
    "accept_takeback",
    "claim_draw",
    "decline_draw",
    "decline_takeback",
    "offer_draw",
    "offer_takeback",
    "rematch",
    "resign",
    "withdraw_draw",
    "withdraw_takeback",
]

ACTION_VALUES: set[Action] = {
    "abort",
    "accept_draw",
    "accept_takeback",
    "claim_draw",
    "decline_draw",
    "decline_takeback",
    "offer_draw",
    "offer_takeback",
    "rematch",
    "resign",
    "withdraw_draw",
    "withdraw_takeback",
}


def check_action(value: str) -> Action:
    return cast(Action, value)
