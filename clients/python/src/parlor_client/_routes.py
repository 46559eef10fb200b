"""What the client must know about a request to send it well. A route is a path less the server's prefix."""

import json
import re

import httpx

_TAKES_KEY = re.compile(
    r"/v1/(challenges|seeks|tournaments|saved-games(/import|/[^/]+/resume)?|games/[^/]+/(messages|rematch))"
)
_REPEATABLE = re.compile(
    r"/v1/(auth/(refresh|login|logout)|challenges/[^/]+/accept|reports|users/me/blocks/[^/]+|tournaments/.+"
    r"|(saved-)?games/[^/]+/review)"
)
_WAITS_BY_ETAG = re.compile(r"/v1/(challenges|games/[^/]+/messages)")
_CONDITIONS = ("after", "after_version", "until")
_LONGEST_WAIT_S = 60
_FILE_S = 60


def route_of(request: httpx.Request, server: str) -> str:
    return request.url.path.removeprefix(httpx.URL(server).path.rstrip("/"))


def takes_key(request: httpx.Request, route: str) -> bool:
    return request.method == "POST" and _TAKES_KEY.fullmatch(route) is not None


def is_repeatable(request: httpx.Request, route: str) -> bool:
    """Whether sending it again is harmless even if the first try was carried out."""
    if request.method == "GET" or _REPEATABLE.fullmatch(route) or takes_key(request, route):
        return True
    if not route.startswith("/v1/games/"):
        return False
    try:
        return json.loads(request.content).get("version") is not None
    except (ValueError, AttributeError):
        return False


def waits_for_condition(request: httpx.Request, route: str) -> bool:
    """Whether its query says what it waits for, which an ETag would change."""
    query = request.url.params
    return "wait" in query and (route == "/v1/updates" or any(name in query for name in _CONDITIONS))


def answer_key(request: httpx.Request, route: str) -> httpx.URL:
    """The URL under which a GET's answer is kept.

    A wait on chat or the lobby goes by the last answer from there. Elsewhere a bare wait is often the
    first round of a loop that has no condition to give yet, and must answer at once, so it goes only
    by another bare wait just before it.
    """
    url = request.url
    if "wait" not in url.params:
        return url
    for name in ("wait", *_CONDITIONS):
        url = url.copy_remove_param(name)
    return url if _WAITS_BY_ETAG.fullmatch(route) else url.copy_with(fragment="wait")


def extra_time(request: httpx.Request, route: str) -> float:
    """For how many seconds the server may rightly stay silent."""
    if route.endswith(("/import", "/export")):
        return _FILE_S
    try:
        wait = float(request.url.params.get("wait", 0))
    except ValueError:
        return 0
    return min(wait, _LONGEST_WAIT_S) if wait > 0 else 0
