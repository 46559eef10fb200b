from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.new_sanction import NewSanction
from ...models.problem import Problem
from ...models.sanction import Sanction
from ...types import Response


def _get_kwargs(
    username: str,
    *,
    body: NewSanction,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/users/{username}/sanctions".format(
            username=quote(str(username), safe=""),
        ),
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | Sanction | None:
    if response.status_code == 201:
        response_201 = Sanction.from_dict(response.json())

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

    if response.status_code == 404:
        response_404 = Problem.from_dict(response.json())

        return response_404

    if response.status_code == 408:
        response_408 = Problem.from_dict(response.json())

        return response_408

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
) -> Response[Problem | Sanction]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    username: str,
    *,
    client: AuthenticatedClient,
    body: NewSanction,
) -> Response[Problem | Sanction]:
    """Mute or ban a user

     For staff, on a user with a lower role. It replaces any of the same type. A ban resigns the
    user's games and closes its challenges, but erases nothing.

    Scope: `moderate`.

    Args:
        username (str):
        body (NewSanction): A mute or a ban to impose. Example: {'type': 'mute', 'reason':
            'Insults in the chat', 'for_s': 86400}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Sanction]
    """

    kwargs = _get_kwargs(
        username=username,
        body=body,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    username: str,
    *,
    client: AuthenticatedClient,
    body: NewSanction,
) -> Problem | Sanction | None:
    """Mute or ban a user

     For staff, on a user with a lower role. It replaces any of the same type. A ban resigns the
    user's games and closes its challenges, but erases nothing.

    Scope: `moderate`.

    Args:
        username (str):
        body (NewSanction): A mute or a ban to impose. Example: {'type': 'mute', 'reason':
            'Insults in the chat', 'for_s': 86400}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Sanction
    """

    return sync_detailed(
        username=username,
        client=client,
        body=body,
    ).parsed


async def asyncio_detailed(
    username: str,
    *,
    client: AuthenticatedClient,
    body: NewSanction,
) -> Response[Problem | Sanction]:
    """Mute or ban a user

     For staff, on a user with a lower role. It replaces any of the same type. A ban resigns the
    user's games and closes its challenges, but erases nothing.

    Scope: `moderate`.

    Args:
        username (str):
        body (NewSanction): A mute or a ban to impose. Example: {'type': 'mute', 'reason':
            'Insults in the chat', 'for_s': 86400}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Sanction]
    """

    kwargs = _get_kwargs(
        username=username,
        body=body,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    username: str,
    *,
    client: AuthenticatedClient,
    body: NewSanction,
) -> Problem | Sanction | None:
    """Mute or ban a user

     For staff, on a user with a lower role. It replaces any of the same type. A ban resigns the
    user's games and closes its challenges, but erases nothing.

    Scope: `moderate`.

    Args:
        username (str):
        body (NewSanction): A mute or a ban to impose. Example: {'type': 'mute', 'reason':
            'Insults in the chat', 'for_s': 86400}.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Sanction
    """

    return (
        await asyncio_detailed(
            username=username,
            client=client,
            body=body,
        )
    ).parsed
