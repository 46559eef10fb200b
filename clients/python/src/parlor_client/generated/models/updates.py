from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.challenge import Challenge
    from ..models.challenge_list import ChallengeList
    from ..models.chat_update import ChatUpdate
    from ..models.game_update import GameUpdate


T = TypeVar("T", bound="Updates")


@_attrs_define
class Updates:
    """What has changed since a cursor.

    Attributes:
        cursor (str): Send it as `after` to go on from here.
        reset (bool): The cursor could not tell what has changed, so this lists everything that is followed.
        games (list[GameUpdate]):
        chats (list[ChatUpdate]):
        challenges (list[Challenge]):
        lobby (ChallengeList | None):
        gone (list[str]): The ids that name nothing, or nothing that the caller may see. Each is listed once.
    """

    cursor: str
    reset: bool
    games: list[GameUpdate]
    chats: list[ChatUpdate]
    challenges: list[Challenge]
    lobby: ChallengeList | None
    gone: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.challenge_list import ChallengeList  # noqa: PLC0415

        cursor = self.cursor

        reset = self.reset

        games = []
        for games_item_data in self.games:
            games_item = games_item_data.to_dict()
            games.append(games_item)

        chats = []
        for chats_item_data in self.chats:
            chats_item = chats_item_data.to_dict()
            chats.append(chats_item)

        challenges = []
        for challenges_item_data in self.challenges:
            challenges_item = challenges_item_data.to_dict()
            challenges.append(challenges_item)

        lobby: dict[str, Any] | None
        if isinstance(self.lobby, ChallengeList):
            lobby = self.lobby.to_dict()
        else:
            lobby = self.lobby

        gone = self.gone

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "cursor": cursor,
                "reset": reset,
                "games": games,
                "chats": chats,
                "challenges": challenges,
                "lobby": lobby,
                "gone": gone,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.challenge import Challenge  # noqa: PLC0415
        from ..models.challenge_list import ChallengeList  # noqa: PLC0415
        from ..models.chat_update import ChatUpdate  # noqa: PLC0415
        from ..models.game_update import GameUpdate  # noqa: PLC0415

        d = dict(src_dict)
        cursor = d.pop("cursor")

        reset = d.pop("reset")

        games = []
        _games = d.pop("games")
        for games_item_data in _games:
            games_item = GameUpdate.from_dict(games_item_data)

            games.append(games_item)

        chats = []
        _chats = d.pop("chats")
        for chats_item_data in _chats:
            chats_item = ChatUpdate.from_dict(chats_item_data)

            chats.append(chats_item)

        challenges = []
        _challenges = d.pop("challenges")
        for challenges_item_data in _challenges:
            challenges_item = Challenge.from_dict(challenges_item_data)

            challenges.append(challenges_item)

        def _parse_lobby(data: object) -> ChallengeList | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                lobby_type_0 = ChallengeList.from_dict(data)

                return lobby_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(ChallengeList | None, data)

        lobby = _parse_lobby(d.pop("lobby"))

        gone = cast(list[str], d.pop("gone"))

        updates = cls(
            cursor=cursor,
            reset=reset,
            games=games,
            chats=chats,
            challenges=challenges,
            lobby=lobby,
            gone=gone,
        )

        updates.additional_properties = d
        return updates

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
