from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.field_error import FieldError
    from ..models.sanction import Sanction


T = TypeVar("T", bound="Problem")


@_attrs_define
class Problem:
    """Why a request failed.

    Attributes:
        type_ (str): The code as a URI. Example: urn:parlor:problem:illegal_move.
        title (str):  Example: Illegal move.
        status (int):  Example: 422.
        detail (str): The cause, and what to do, for people. Example: the king would be in check.
        code (str): The cause of a problem, for programs. Codes are stable. Later releases may add more, so treat an
            unknown one by its status.

            | Status | Code | Meaning |
            | --- | --- | --- |
            | 400 | `malformed_json` | The body is not JSON. `detail` says where it goes wrong. |
            | 401 | `unauthenticated` | The token is missing, wrong or expired. Refresh it, or log in again. |
            | 401 | `bad_credentials` | A login has the wrong username or password. Ask for them again. |
            | 403 | `forbidden` | The caller may not do this. `detail` says why. |
            | 403 | `wrong_password` | A change to an account needs its password. Send the right one. |
            | 403 | `insufficient_scope` | The personal token lacks the scope in `detail`. Use one that has it. |
            | 403 | `blocked` | One of two players has blocked the other. Play someone else. |
            | 403 | `muted` | The caller may not write in chats. `sanction` says why, and until when. |
            | 403 | `banned` | The caller is shut out. `sanction` says why, and until when. |
            | 403 | `not_a_player` | The caller does not play in this game, or has left it. It can only watch. |
            | 403 | `sandbox_only` | The request needs a sandbox. Start the server with `--sandbox`. |
            | 403 | `mail_not_set_up` | The server sends no mail. Ask its operator. |
            | 404 | `not_found` | There is no such thing, or it is private. Check the id and the token. |
            | 405 | `method_not_allowed` | The route does not take this method. Use one that `Allow` lists. |
            | 408 | `request_timeout` | The body took too long to arrive. Send the request again. |
            | 409 | `username_taken` | Another account has that name, or one like it. Choose another. |
            | 409 | `email_taken` | Another account has that address. Give another, or none. |
            | 409 | `limit_reached` | A count, such as of games, is at its limit. End or delete some. |
            | 409 | `challenge_closed` | The challenge is no longer open. Find or make another. |
            | 409 | `own_challenge` | The caller made this challenge. Wait for an opponent, or withdraw it. |
            | 409 | `tournament_closed` | The tournament has gone too far for this. `detail` says how. |
            | 409 | `too_few_players` | The tournament can't start yet. Wait for players, or lower `rounds`. |
            | 409 | `game_over` | The game has ended, or the position is final. Read its result. |
            | 409 | `game_not_over` | The request needs a game that has ended. Wait until it has. |
            | 409 | `stale_version` | The game has moved on since that `version`. Read it, and decide again. |
            | 409 | `not_your_turn` | The caller is not on turn. Wait with `until=my_turn`. |
            | 409 | `not_abortable` | The caller may not abort this game. It can resign. |
            | 409 | `offer_not_allowed` | The offer can't be made now. The game's `actions` say what can. |
            | 409 | `no_such_offer` | There is no such offer to answer. Read the game again. |
            | 413 | `too_large` | The body, or what it holds, is too large. Keep to the limit in `detail`. |
            | 422 | `invalid_request` | A field or parameter is unknown, missing or bad. `errors` names it. |
            | 422 | `malformed_move` | The text is not a move. Write it as `legal_moves` does. |
            | 422 | `illegal_move` | The move breaks the rule in `detail`. Choose one of `legal_moves`. |
            | 429 | `rate_limited` | There were too many requests. `Retry-After` says when to try again. |
            | 500 | `internal` | The server has a fault. Give its operator the answer's `X-Request-Id`. |
            | 500 | `game_fault` | A custom game's script failed, and nothing was stored. Tell the operator. |
            | 503 | `unavailable` | The server is busy or has no database. `Retry-After` says when to try again. |
        errors (list[FieldError] | Unset): Present only with `invalid_request`.
        sanction (Sanction | Unset): A mute or a ban.
    """

    type_: str
    title: str
    status: int
    detail: str
    code: str
    errors: list[FieldError] | Unset = UNSET
    sanction: Sanction | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        title = self.title

        status = self.status

        detail = self.detail

        code = self.code

        errors: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.errors, Unset):
            errors = []
            for errors_item_data in self.errors:
                errors_item = errors_item_data.to_dict()
                errors.append(errors_item)

        sanction: dict[str, Any] | Unset = UNSET
        if not isinstance(self.sanction, Unset):
            sanction = self.sanction.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "title": title,
                "status": status,
                "detail": detail,
                "code": code,
            }
        )
        if errors is not UNSET:
            field_dict["errors"] = errors
        if sanction is not UNSET:
            field_dict["sanction"] = sanction

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.field_error import FieldError  # noqa: PLC0415
        from ..models.sanction import Sanction  # noqa: PLC0415

        d = dict(src_dict)
        type_ = d.pop("type")

        title = d.pop("title")

        status = d.pop("status")

        detail = d.pop("detail")

        code = d.pop("code")

        _errors = d.pop("errors", UNSET)
        errors: list[FieldError] | Unset = UNSET
        if _errors is not UNSET:
            errors = []
            for errors_item_data in _errors:
                errors_item = FieldError.from_dict(errors_item_data)

                errors.append(errors_item)

        _sanction = d.pop("sanction", UNSET)
        sanction: Sanction | Unset
        if isinstance(_sanction, Unset):
            sanction = UNSET
        else:
            sanction = Sanction.from_dict(_sanction)

        problem = cls(
            type_=type_,
            title=title,
            status=status,
            detail=detail,
            code=code,
            errors=errors,
            sanction=sanction,
        )

        problem.additional_properties = d
        return problem

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
