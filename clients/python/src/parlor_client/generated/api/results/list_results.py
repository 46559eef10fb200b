import datetime
from http import HTTPStatus
from typing import Any, cast

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.game_result_list import GameResultList
from ...models.outcome import Outcome
from ...models.problem import Problem
from ...models.result_order import ResultOrder
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    kind: str | Unset = UNSET,
    player: str | Unset = UNSET,
    sort: ResultOrder | Unset = UNSET,
    opponent: str | Unset = UNSET,
    outcome: Outcome | Unset = UNSET,
    rated: bool | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    before: datetime.datetime | Unset = UNSET,
    limit: int | Unset = UNSET,
    cursor: str | Unset = UNSET,
    if_none_match: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(if_none_match, Unset):
        headers["If-None-Match"] = if_none_match

    params: dict[str, Any] = {}

    params["kind"] = kind

    params["player"] = player

    json_sort: str | Unset = UNSET
    if not isinstance(sort, Unset):
        json_sort = sort

    params["sort"] = json_sort

    params["opponent"] = opponent

    json_outcome: str | Unset = UNSET
    if not isinstance(outcome, Unset):
        json_outcome = outcome

    params["outcome"] = json_outcome

    params["rated"] = rated

    json_since: str | Unset = UNSET
    if not isinstance(since, Unset):
        json_since = since.isoformat()
    params["since"] = json_since

    json_before: str | Unset = UNSET
    if not isinstance(before, Unset):
        json_before = before.isoformat()
    params["before"] = json_before

    params["limit"] = limit

    params["cursor"] = cursor

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/results",
        "params": params,
    }

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Any | GameResultList | Problem | None:
    if response.status_code == 200:
        response_200 = GameResultList.from_dict(response.json())

        return response_200

    if response.status_code == 304:
        response_304 = cast(Any, None)
        return response_304

    if response.status_code == 400:
        response_400 = Problem.from_dict(response.json())

        return response_400

    if response.status_code == 401:
        response_401 = Problem.from_dict(response.json())

        return response_401

    if response.status_code == 403:
        response_403 = Problem.from_dict(response.json())

        return response_403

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
) -> Response[Any | GameResultList | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient,
    kind: str | Unset = UNSET,
    player: str | Unset = UNSET,
    sort: ResultOrder | Unset = UNSET,
    opponent: str | Unset = UNSET,
    outcome: Outcome | Unset = UNSET,
    rated: bool | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    before: datetime.datetime | Unset = UNSET,
    limit: int | Unset = UNSET,
    cursor: str | Unset = UNSET,
    if_none_match: str | Unset = UNSET,
) -> Response[Any | GameResultList | Problem]:
    """List results

     Newest first. A private game's is listed only to its players. High scores count games from the
    default setup that were played out.

    Scope: `read`.

    Args:
        kind (str | Unset): A kind of game. Other servers may have more than are listed here.
        player (str | Unset):
        sort (ResultOrder | Unset): The order of a list of results.
        opponent (str | Unset):
        outcome (Outcome | Unset): How a game ended for one player.
        rated (bool | Unset):
        since (datetime.datetime | Unset):
        before (datetime.datetime | Unset):
        limit (int | Unset):
        cursor (str | Unset):
        if_none_match (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Any | GameResultList | Problem]
    """

    kwargs = _get_kwargs(
        kind=kind,
        player=player,
        sort=sort,
        opponent=opponent,
        outcome=outcome,
        rated=rated,
        since=since,
        before=before,
        limit=limit,
        cursor=cursor,
        if_none_match=if_none_match,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient,
    kind: str | Unset = UNSET,
    player: str | Unset = UNSET,
    sort: ResultOrder | Unset = UNSET,
    opponent: str | Unset = UNSET,
    outcome: Outcome | Unset = UNSET,
    rated: bool | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    before: datetime.datetime | Unset = UNSET,
    limit: int | Unset = UNSET,
    cursor: str | Unset = UNSET,
    if_none_match: str | Unset = UNSET,
) -> Any | GameResultList | Problem | None:
    """List results

     Newest first. A private game's is listed only to its players. High scores count games from the
    default setup that were played out.

    Scope: `read`.

    Args:
        kind (str | Unset): A kind of game. Other servers may have more than are listed here.
        player (str | Unset):
        sort (ResultOrder | Unset): The order of a list of results.
        opponent (str | Unset):
        outcome (Outcome | Unset): How a game ended for one player.
        rated (bool | Unset):
        since (datetime.datetime | Unset):
        before (datetime.datetime | Unset):
        limit (int | Unset):
        cursor (str | Unset):
        if_none_match (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Any | GameResultList | Problem
    """

    return sync_detailed(
        client=client,
        kind=kind,
        player=player,
        sort=sort,
        opponent=opponent,
        outcome=outcome,
        rated=rated,
        since=since,
        before=before,
        limit=limit,
        cursor=cursor,
        if_none_match=if_none_match,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient,
    kind: str | Unset = UNSET,
    player: str | Unset = UNSET,
    sort: ResultOrder | Unset = UNSET,
    opponent: str | Unset = UNSET,
    outcome: Outcome | Unset = UNSET,
    rated: bool | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    before: datetime.datetime | Unset = UNSET,
    limit: int | Unset = UNSET,
    cursor: str | Unset = UNSET,
    if_none_match: str | Unset = UNSET,
) -> Response[Any | GameResultList | Problem]:
    """List results

     Newest first. A private game's is listed only to its players. High scores count games from the
    default setup that were played out.

    Scope: `read`.

    Args:
        kind (str | Unset): A kind of game. Other servers may have more than are listed here.
        player (str | Unset):
        sort (ResultOrder | Unset): The order of a list of results.
        opponent (str | Unset):
        outcome (Outcome | Unset): How a game ended for one player.
        rated (bool | Unset):
        since (datetime.datetime | Unset):
        before (datetime.datetime | Unset):
        limit (int | Unset):
        cursor (str | Unset):
        if_none_match (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Any | GameResultList | Problem]
    """

    kwargs = _get_kwargs(
        kind=kind,
        player=player,
        sort=sort,
        opponent=opponent,
        outcome=outcome,
        rated=rated,
        since=since,
        before=before,
        limit=limit,
        cursor=cursor,
        if_none_match=if_none_match,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient,
    kind: str | Unset = UNSET,
    player: str | Unset = UNSET,
    sort: ResultOrder | Unset = UNSET,
    opponent: str | Unset = UNSET,
    outcome: Outcome | Unset = UNSET,
    rated: bool | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    before: datetime.datetime | Unset = UNSET,
    limit: int | Unset = UNSET,
    cursor: str | Unset = UNSET,
    if_none_match: str | Unset = UNSET,
) -> Any | GameResultList | Problem | None:
    """List results

     Newest first. A private game's is listed only to its players. High scores count games from the
    default setup that were played out.

    Scope: `read`.

    Args:
        kind (str | Unset): A kind of game. Other servers may have more than are listed here.
        player (str | Unset):
        sort (ResultOrder | Unset): The order of a list of results.
        opponent (str | Unset):
        outcome (Outcome | Unset): How a game ended for one player.
        rated (bool | Unset):
        since (datetime.datetime | Unset):
        before (datetime.datetime | Unset):
        limit (int | Unset):
        cursor (str | Unset):
        if_none_match (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Any | GameResultList | Problem
    """

    return (
        await asyncio_detailed(
            client=client,
            kind=kind,
            player=player,
            sort=sort,
            opponent=opponent,
            outcome=outcome,
            rated=rated,
            since=since,
            before=before,
            limit=limit,
            cursor=cursor,
            if_none_match=if_none_match,
        )
    ).parsed
