from typing import Literal, cast

UltiRules = Literal["simple", "standard"]

ULTI_RULES_VALUES: set[UltiRules] = {
    "simple",
    "standard",
}


def check_ulti_rules(value: str) -> UltiRules:
    return cast(UltiRules, value)
