from typing import Literal, cast

ReviewStatus = Literal["done", "running"]

REVIEW_STATUS_VALUES: set[ReviewStatus] = {
    "done",
    "running",
}


def check_review_status(value: str) -> ReviewStatus:
    return cast(ReviewStatus, value)
