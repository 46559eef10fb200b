from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.import_report import ImportReport
from ...models.problem import Problem
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    body: File,
    kind: str,
    charset: str | Unset = UNSET,
    pieces: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["kind"] = kind

    params["charset"] = charset

    params["pieces"] = pieces

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/saved-games/import",
        "params": params,
    }

    _kwargs["content"] = body.payload
    headers["Content-Type"] = "application/octet-stream"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> ImportReport | Problem | None:
    if response.status_code == 200:
        response_200 = ImportReport.from_dict(response.json())

        return response_200

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

    if response.status_code == 403:
        response_403 = Problem.from_dict(response.json())

        return response_403

    if response.status_code == 408:
        response_408 = Problem.from_dict(response.json())

        return response_408

    if response.status_code == 409:
        response_409 = Problem.from_dict(response.json())

        return response_409

    if response.status_code == 413:
        response_413 = Problem.from_dict(response.json())

        return response_413

    if response.status_code == 422:
        response_422 = Problem.from_dict(response.json())

        return response_422

    if response.status_code == 429:
        response_429 = Problem.from_dict(response.json())

        return response_429

    if response.status_code == 500:
        response_500 = Problem.from_dict(response.json())

        return response_500

    if response.status_code == 503:
        response_503 = Problem.from_dict(response.json())

        return response_503

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    else:
        return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[ImportReport | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    body: File,
    kind: str,
    charset: str | Unset = UNSET,
    pieces: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[ImportReport | Problem]:
    """Import a file of games

     The body is the file itself, in any encoding. Each good game becomes a saved game, and a
    bad one is reported without stopping the rest. A request that fails stores nothing.

    Scope: `play`.

    Args:
        kind (str): A kind of game. Other servers may have more than are listed here.
        charset (str | Unset):
        pieces (str | Unset):
        idempotency_key (str | Unset):
        body (File): A file's bytes.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ImportReport | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        kind=kind,
        charset=charset,
        pieces=pieces,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    body: File,
    kind: str,
    charset: str | Unset = UNSET,
    pieces: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> ImportReport | Problem | None:
    """Import a file of games

     The body is the file itself, in any encoding. Each good game becomes a saved game, and a
    bad one is reported without stopping the rest. A request that fails stores nothing.

    Scope: `play`.

    Args:
        kind (str): A kind of game. Other servers may have more than are listed here.
        charset (str | Unset):
        pieces (str | Unset):
        idempotency_key (str | Unset):
        body (File): A file's bytes.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ImportReport | Problem
    """

    return sync_detailed(
        client=client,
        body=body,
        kind=kind,
        charset=charset,
        pieces=pieces,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    body: File,
    kind: str,
    charset: str | Unset = UNSET,
    pieces: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[ImportReport | Problem]:
    """Import a file of games

     The body is the file itself, in any encoding. Each good game becomes a saved game, and a
    bad one is reported without stopping the rest. A request that fails stores nothing.

    Scope: `play`.

    Args:
        kind (str): A kind of game. Other servers may have more than are listed here.
        charset (str | Unset):
        pieces (str | Unset):
        idempotency_key (str | Unset):
        body (File): A file's bytes.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[ImportReport | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        kind=kind,
        charset=charset,
        pieces=pieces,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    body: File,
    kind: str,
    charset: str | Unset = UNSET,
    pieces: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> ImportReport | Problem | None:
    """Import a file of games

     The body is the file itself, in any encoding. Each good game becomes a saved game, and a
    bad one is reported without stopping the rest. A request that fails stores nothing.

    Scope: `play`.

    Args:
        kind (str): A kind of game. Other servers may have more than are listed here.
        charset (str | Unset):
        pieces (str | Unset):
        idempotency_key (str | Unset):
        body (File): A file's bytes.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        ImportReport | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            kind=kind,
            charset=charset,
            pieces=pieces,
            idempotency_key=idempotency_key,
        )
    ).parsed
