from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..models.outcome import Outcome, check_outcome
from ..models.user_role import UserRole, check_user_role

T = TypeVar("T", bound="PlayerResult")


@_attrs_define
class PlayerResult:
    """How a game ended for one player.

    Attributes:
        user_role (UserRole): What a user may do in the club. Moderators and admins are its staff.
        bot_account (bool): Whether its owner has said that a program plays under this name.
        seat (int):
        username (None | str): Null once the account is deleted. Example: north.
        outcome (Outcome): How a game ended for one player.
        place (int): From 1. Equals share a place. Example: 1.
        score (float): 1, 0.5 or 0; or discs, chips or the sum of payments.
        points (int): 100 for a win, 5 for a draw and 1 for a loss; 0 if the game does not count.
        rating_before (int | None): Null unless the game was rated.
        rating_after (int | None):
    """

    user_role: UserRole
    bot_account: bool
    seat: int
    username: None | str
    outcome: Outcome
    place: int
    score: float
    points: int
    rating_before: int | None
    rating_after: int | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        user_role: str = self.user_role

        bot_account = self.bot_account

        seat = self.seat

        username: None | str
        username = self.username

        outcome: str = self.outcome

        place = self.place

        score = self.score

        points = self.points

        rating_before: int | None
        rating_before = self.rating_before

        rating_after: int | None
        rating_after = self.rating_after

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "user_role": user_role,
                "bot_account": bot_account,
                "seat": seat,
                "username": username,
                "outcome": outcome,
                "place": place,
                "score": score,
                "points": points,
                "rating_before": rating_before,
                "rating_after": rating_after,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        user_role = check_user_role(d.pop("user_role"))

        bot_account = d.pop("bot_account")

        seat = d.pop("seat")

        def _parse_username(data: object) -> None | str:
            if data is None:
                return data
            return cast(None | str, data)

        username = _parse_username(d.pop("username"))

        outcome = check_outcome(d.pop("outcome"))

        place = d.pop("place")

        score = d.pop("score")

        points = d.pop("points")

        def _parse_rating_before(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating_before = _parse_rating_before(d.pop("rating_before"))

        def _parse_rating_after(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        rating_after = _parse_rating_after(d.pop("rating_after"))

        player_result = cls(
            user_role=user_role,
            bot_account=bot_account,
            seat=seat,
            username=username,
            outcome=outcome,
            place=place,
            score=score,
            points=points,
            rating_before=rating_before,
            rating_after=rating_after,
        )

        player_result.additional_properties = d
        return player_result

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
