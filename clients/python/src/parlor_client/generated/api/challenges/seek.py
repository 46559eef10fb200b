from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.challenge import Challenge
from ...models.problem import Problem
from ...models.seek import Seek
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    body: Seek,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["wait"] = wait

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/seeks",
        "params": params,
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Challenge | Problem | None:
    if response.status_code == 200:
        response_200 = Challenge.from_dict(response.json())

        return response_200

    if response.status_code == 201:
        response_201 = Challenge.from_dict(response.json())

        return response_201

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
) -> Response[Challenge | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    body: Seek,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Challenge | Problem]:
    """Find a game

     Joins the oldest open public challenge that fits, or else opens one, in one step. With `wait`,
    the answer is then held until that challenge is no longer open.

    Scope: `play`.

    Args:
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (Seek): The game that the caller is looking for. Example: {'setup': {'kind':
            'chess'}, 'clock': {'initial_s': 600}}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Challenge | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    body: Seek,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Challenge | Problem | None:
    """Find a game

     Joins the oldest open public challenge that fits, or else opens one, in one step. With `wait`,
    the answer is then held until that challenge is no longer open.

    Scope: `play`.

    Args:
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (Seek): The game that the caller is looking for. Example: {'setup': {'kind':
            'chess'}, 'clock': {'initial_s': 600}}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Challenge | Problem
    """

    return sync_detailed(
        client=client,
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    body: Seek,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Challenge | Problem]:
    """Find a game

     Joins the oldest open public challenge that fits, or else opens one, in one step. With `wait`,
    the answer is then held until that challenge is no longer open.

    Scope: `play`.

    Args:
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (Seek): The game that the caller is looking for. Example: {'setup': {'kind':
            'chess'}, 'clock': {'initial_s': 600}}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Challenge | Problem]
    """

    kwargs = _get_kwargs(
        body=body,
        wait=wait,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    body: Seek,
    wait: float | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Challenge | Problem | None:
    """Find a game

     Joins the oldest open public challenge that fits, or else opens one, in one step. With `wait`,
    the answer is then held until that challenge is no longer open.

    Scope: `play`.

    Args:
        wait (float | Unset):
        idempotency_key (str | Unset):
        body (Seek): The game that the caller is looking for. Example: {'setup': {'kind':
            'chess'}, 'clock': {'initial_s': 600}}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Challenge | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            wait=wait,
            idempotency_key=idempotency_key,
        )
    ).parsed
