"""Long exports, written to a file as they come."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias
from urllib.parse import quote

import httpx

FilePath: TypeAlias = str | os.PathLike[str]

_TARGET = "parlor_download"
# An empty `Auth` keeps a password in the URL from replacing the token.
_NO_AUTH = httpx.Auth()


def of_games(path: FilePath, username: str, kind: str, format: str | None) -> dict[str, Any]:
    """The arguments of httpx's `get`."""
    url = f"/v1/users/{quote(username, safe='')}/games/export"
    params = {"kind": kind} | ({"format": format} if format else {})
    return {"url": url, "params": params, "extensions": {_TARGET: Path(path)}}


def of_my_data(path: FilePath) -> dict[str, Any]:
    return {"url": "/v1/users/me/export", "extensions": {_TARGET: Path(path)}}


def of_tournament(path: FilePath, tournament_id: str, format: str) -> dict[str, Any]:
    url = f"/v1/tournaments/{quote(tournament_id, safe='')}/export"
    return {"url": url, "params": {"format": format}, "extensions": {_TARGET: Path(path)}}


def _target(request: httpx.Request, response: httpx.Response) -> Path | None:
    # A refresh has the extensions of the request that caused it.
    is_file = request.method == "GET" and response.status_code == 200
    return request.extensions.get(_TARGET) if is_file else None


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[BinaryIO]:
    part = path.with_name(f"{path.name}.part")
    try:
        with part.open("wb") as file:
            yield file
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def send(http: httpx.Client, request: httpx.Request) -> httpx.Response:
    """Reads the whole answer: into its file if it is a download, and else into memory."""
    response = http.send(request, auth=_NO_AUTH, stream=True)
    try:
        if path := _target(request, response):
            with _whole_or_not_at_all(path) as file:
                file.writelines(response.iter_bytes())
            return httpx.Response(204)
        response.read()
        return response
    finally:
        response.close()


async def send_async(http: httpx.AsyncClient, request: httpx.Request) -> httpx.Response:
    response = await http.send(request, auth=_NO_AUTH, stream=True)
    try:
        if path := _target(request, response):
            with _whole_or_not_at_all(path) as file:
                async for piece in response.aiter_bytes():
                    file.write(piece)
            return httpx.Response(204)
        await response.aread()
        return response
    finally:
        await response.aclose()
