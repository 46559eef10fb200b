from typing import Literal, cast

ReportStatus = Literal["closed", "open"]

REPORT_STATUS_VALUES: set[ReportStatus] = {
    "closed",
    "open",
}


def check_report_status(value: str) -> ReportStatus:
    return cast(ReportStatus, value)
