from typing import Literal, cast

Component = Literal["20-100", "40-100", "aces", "betli", "durchmars", "game", "nt-durchmars", "ulti"]

COMPONENT_VALUES: set[Component] = {
    "20-100",
    "40-100",
    "aces",
    "betli",
    "durchmars",
    "game",
    "nt-durchmars",
    "ulti",
}


def check_component(value: str) -> Component:
    return cast(Component, value)
