"""Leads Schemathesis past 401, 403 and 404: to a user or an admin, and to things that exist."""

from __future__ import annotations

import contextlib
import functools
import itertools
import os
import uuid
from typing import Any

import requests
import schemathesis
from schemathesis import Case, HookContext

SETUPS = [
    *({"kind": kind} for kind in ("chess", "reversi", "tictactoe", "holdem", "ulti")),
    *({"kind": "custom", "game": game} for game in ("connect-four", "liars-dice")),
]
ENDS_ITS_TOKEN = ("logout", "update_me", "delete_me")
NAME_A_USER = ("/v1/reports", "/v1/sandbox/roles")
NEEDS_AN_ADDRESS = "/v1/auth/email-confirmations"
CALLS_PER_TABLE = 25

calls = itertools.count()
http = requests.Session()
http.trust_env = False


def send(method: str, path: str, token: str | None, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    url = f"{os.environ['PARLOR_URL']}/v1/{path}"
    answer = http.request(method, url, json=body, headers=headers, timeout=30)
    answer.raise_for_status()
    return answer.json()


def post(path: str, token: str | None, body: object = None) -> Any:
    return send("POST", path, token, body or {})


@functools.lru_cache(maxsize=1)
def table(number: int) -> dict[str, str]:
    """A new user's token, and the ids of its things by the path that leads to them."""
    token, setup = post("guests", None)["access_token"], SETUPS[number % len(SETUPS)]
    terms = {"setup": setup, "seat": 0, "opponents": ["bot:1"] * (2 if setup["kind"] == "ulti" else 1)}
    game = post("challenges", token, terms)["game_id"]
    save = post("saved-games", token, {"game_id": game})["id"]
    if number % 3 == 0:
        post(f"games/{game}/resign", token)
    challenge = post("challenges", token, {"setup": setup})["id"]
    return {"token": token, "games": game, "results": game, "saved-games": save, "challenges": challenge}


def member() -> tuple[str, str]:
    """A new full account's name and token."""
    name = uuid.uuid4().hex[:20]
    account = {"username": name, "password": "correct horse", "email": f"{name}@example.org"}
    return name, post("users", None, account)["access_token"]


@functools.lru_cache(maxsize=1)
def club(number: int) -> dict[str, str]:
    """A new admin's token, and a member for it to act on, who is never the caller of a request."""
    (admin, token), (username, theirs) = member(), member()
    post("sandbox/roles", None, {"username": admin, "role": "admin"})
    terms = {"setup": {"kind": "chess"}, "opponents": ["bot:1"], "seat": 0}
    game = post("challenges", theirs, terms)["game_id"]
    message = post(f"games/{game}/messages", theirs, {"text": "Hello"})["id"]
    post(f"games/{game}/moves?wait=10", theirs, {"move": "e4"})
    post(f"games/{game}/resign", theirs)
    report = post("reports", token, {"username": username, "reason": "Spam"})["id"]
    ids = {"games": game, "reports": report, "invitations": post("invitations", token)["id"]}
    return {"token": token, "username": username, "message_id": message, **ids}


@functools.lru_cache(maxsize=1)
def tournament(number: int, operation: str) -> dict[str, Any]:
    """An organiser's token, and a Swiss of three others that no other operation has closed."""
    token, setup = post("guests", None)["access_token"], SETUPS[number % len(SETUPS)]
    terms = {"name": "Cup", "format": "swiss", "rounds": 2, "setup": setup}
    own = {"token": token, "tournaments": post("tournaments", token, terms)["id"]}
    path = f"tournaments/{own['tournaments']}"
    for _ in range(3):
        player = post("guests", None)
        post(f"{path}/players", player["access_token"])
        own["username"] = player["user"]["username"]
    if number % 2 == 0 or operation == "rule_on_pairing":
        post(f"{path}/start", token)
        pairing = send("GET", f"{path}/pairings", token)["items"][0]
        own |= {"pairing_id": pairing["id"], "points": [0.5] * len(pairing["players"])}
    return own


def things_for(case: Case[Any], number: int) -> dict[str, Any]:
    if case.path.startswith("/v1/tournaments/"):
        return tournament(number, case.operation.definition.raw["operationId"])
    return (club if is_of_club(case) else table)(number)


def is_of_club(case: Case[Any]) -> bool:
    security = case.operation.definition.raw.get("security", [])
    is_for_staff = any("moderate" in way.get("bearer", []) for way in security)
    return is_for_staff or "{username}" in case.path or case.path in (*NAME_A_USER, NEEDS_AN_ADDRESS)


@schemathesis.hook
def before_call(context: HookContext, case: Case[Any], kwargs: dict[str, Any]) -> None:
    call = next(calls)
    own = things_for(case, call // CALLS_PER_TABLE)
    ends_token = case.operation.definition.raw["operationId"] in ENDS_ITS_TOKEN
    token = post("guests", None)["access_token"] if ends_token else own["token"]
    if call % 10 != 0:
        case.headers["Authorization"] = f"Bearer {token}"
    resource = case.path.removeprefix("/v1/").split("/")[0]
    for name in ("id", "game_id"):
        if name in case.path_parameters and resource in own and call % 4 != 0:
            case.path_parameters[name] = own[resource]
    for name in ("username", "message_id", "pairing_id"):
        if name in case.path_parameters and call % 4 != 0:
            case.path_parameters[name] = own[name]
    if case.path in NAME_A_USER and isinstance(case.body, dict) and call % 4 != 0:
        case.body["username"] = own["username"]
    if resource == "tournaments" and isinstance(case.body, dict) and call % 2 == 1:
        fitting = {"points": own.get("points"), "username": "bot:1"}
        case.body.update({name: value for name, value in fitting.items() if name in case.body})
    if case.path.endswith("/standings") and "player" in case.query and call % 2 == 1:
        case.query["player"] = own["username"]
    if resource == "updates" and call % 2 == 0:
        case.query.update(games=own["games"], chats=own["games"], challenges=own["challenges"], after="")
    # A wait that the server would accept only costs time.
    with contextlib.suppress(ValueError):
        if 0 < float(str(case.query.get("wait")).strip("[']")) <= 60:
            case.query["wait"] = 0.001
