"""What a request can raise, besides the errors of httpx."""

from typing import TypeVar

import httpx

from .generated.models import Problem, Sanction

T = TypeVar("T")


class ParlorError(Exception):
    """The server refused a request. Act on `code`, and show `detail`."""

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        fields: dict[str, str] | None = None,
        sanction: Sanction | None = None,
    ) -> None:
        super().__init__(status, code, detail, fields, sanction)
        self.status = status
        self.code = code
        self.detail = detail
        self.fields = fields or {}
        """What is wrong with each field of an `invalid_request`."""
        self.sanction = sanction
        """Why and until when, if the code is `muted` or `banned`."""

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"

    @classmethod
    def of(cls, response: httpx.Response) -> "ParlorError":
        try:
            problem = response.json()
            fields = {error["field"]: error["message"] for error in problem.get("errors", [])}
            sanction = Sanction.from_dict(problem["sanction"]) if problem.get("sanction") else None
            return cls(response.status_code, problem["code"], problem["detail"], fields, sanction)
        except (ValueError, KeyError, AttributeError, TypeError):
            # A proxy answered, and not Parlor.
            return cls(response.status_code, "http_error", response.reason_phrase)


class Closed(RuntimeError):
    """The client was closed while a request was under way."""

    def __str__(self) -> str:
        return "the client has been closed"


def unwrap(answer: T | Problem | None) -> T:
    """Narrows what a generated operation returns. Through a `Parlor`, a refusal has been raised already."""
    if isinstance(answer, Problem):
        raise ParlorError(answer.status, answer.code, answer.detail, sanction=answer.sanction or None)
    if answer is None:
        raise ValueError("the answer has no body")
    return answer
