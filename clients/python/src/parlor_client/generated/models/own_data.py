from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.audit_entry import AuditEntry
    from ..models.block import Block
    from ..models.challenge import Challenge
    from ..models.invitation import Invitation
    from ..models.me import Me
    from ..models.own_game import OwnGame
    from ..models.own_login import OwnLogin
    from ..models.own_mail import OwnMail
    from ..models.own_message import OwnMessage
    from ..models.own_saved_game import OwnSavedGame
    from ..models.personal_token import PersonalToken
    from ..models.rating_change import RatingChange
    from ..models.report import Report
    from ..models.tournament import Tournament


T = TypeVar("T", bound="OwnData")


@_attrs_define
class OwnData:
    """All that is stored about a user.

    Attributes:
        account (Me): A user as it sees itself.
        logins (list[OwnLogin]):
        tokens (list[PersonalToken]):
        mails (list[OwnMail]): Those of the last days.
        blocks (list[Block]):
        reports (list[Report]): Those that it has made.
        invitations (list[Invitation]): Those that it has made or used.
        audit (list[AuditEntry]): What it did as staff, and what staff did to it: that without an `actor`, and with a
            `reason`
            only for a mute or a ban.
        ratings (list[RatingChange]):
        tournaments (list[Tournament]): Those that it has organised or entered.
        challenges (list[Challenge]):
        messages (list[OwnMessage]): Those that it wrote.
        games (list[OwnGame]):
        saved_games (list[OwnSavedGame]):
    """

    account: Me
    logins: list[OwnLogin]
    tokens: list[PersonalToken]
    mails: list[OwnMail]
    blocks: list[Block]
    reports: list[Report]
    invitations: list[Invitation]
    audit: list[AuditEntry]
    ratings: list[RatingChange]
    tournaments: list[Tournament]
    challenges: list[Challenge]
    messages: list[OwnMessage]
    games: list[OwnGame]
    saved_games: list[OwnSavedGame]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        account = self.account.to_dict()

        logins = []
        for logins_item_data in self.logins:
            logins_item = logins_item_data.to_dict()
            logins.append(logins_item)

        tokens = []
        for tokens_item_data in self.tokens:
            tokens_item = tokens_item_data.to_dict()
            tokens.append(tokens_item)

        mails = []
        for mails_item_data in self.mails:
            mails_item = mails_item_data.to_dict()
            mails.append(mails_item)

        blocks = []
        for blocks_item_data in self.blocks:
            blocks_item = blocks_item_data.to_dict()
            blocks.append(blocks_item)

        reports = []
        for reports_item_data in self.reports:
            reports_item = reports_item_data.to_dict()
            reports.append(reports_item)

        invitations = []
        for invitations_item_data in self.invitations:
            invitations_item = invitations_item_data.to_dict()
            invitations.append(invitations_item)

        audit = []
        for audit_item_data in self.audit:
            audit_item = audit_item_data.to_dict()
            audit.append(audit_item)

        ratings = []
        for ratings_item_data in self.ratings:
            ratings_item = ratings_item_data.to_dict()
            ratings.append(ratings_item)

        tournaments = []
        for tournaments_item_data in self.tournaments:
            tournaments_item = tournaments_item_data.to_dict()
            tournaments.append(tournaments_item)

        challenges = []
        for challenges_item_data in self.challenges:
            challenges_item = challenges_item_data.to_dict()
            challenges.append(challenges_item)

        messages = []
        for messages_item_data in self.messages:
            messages_item = messages_item_data.to_dict()
            messages.append(messages_item)

        games = []
        for games_item_data in self.games:
            games_item = games_item_data.to_dict()
            games.append(games_item)

        saved_games = []
        for saved_games_item_data in self.saved_games:
            saved_games_item = saved_games_item_data.to_dict()
            saved_games.append(saved_games_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "account": account,
                "logins": logins,
                "tokens": tokens,
                "mails": mails,
                "blocks": blocks,
                "reports": reports,
                "invitations": invitations,
                "audit": audit,
                "ratings": ratings,
                "tournaments": tournaments,
                "challenges": challenges,
                "messages": messages,
                "games": games,
                "saved_games": saved_games,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.audit_entry import AuditEntry  # noqa: PLC0415
        from ..models.block import Block  # noqa: PLC0415
        from ..models.challenge import Challenge  # noqa: PLC0415
        from ..models.invitation import Invitation  # noqa: PLC0415
        from ..models.me import Me  # noqa: PLC0415
        from ..models.own_game import OwnGame  # noqa: PLC0415
        from ..models.own_login import OwnLogin  # noqa: PLC0415
        from ..models.own_mail import OwnMail  # noqa: PLC0415
        from ..models.own_message import OwnMessage  # noqa: PLC0415
        from ..models.own_saved_game import OwnSavedGame  # noqa: PLC0415
        from ..models.personal_token import PersonalToken  # noqa: PLC0415
        from ..models.rating_change import RatingChange  # noqa: PLC0415
        from ..models.report import Report  # noqa: PLC0415
        from ..models.tournament import Tournament  # noqa: PLC0415

        d = dict(src_dict)
        account = Me.from_dict(d.pop("account"))

        logins = []
        _logins = d.pop("logins")
        for logins_item_data in _logins:
            logins_item = OwnLogin.from_dict(logins_item_data)

            logins.append(logins_item)

        tokens = []
        _tokens = d.pop("tokens")
        for tokens_item_data in _tokens:
            tokens_item = PersonalToken.from_dict(tokens_item_data)

            tokens.append(tokens_item)

        mails = []
        _mails = d.pop("mails")
        for mails_item_data in _mails:
            mails_item = OwnMail.from_dict(mails_item_data)

            mails.append(mails_item)

        blocks = []
        _blocks = d.pop("blocks")
        for blocks_item_data in _blocks:
            blocks_item = Block.from_dict(blocks_item_data)

            blocks.append(blocks_item)

        reports = []
        _reports = d.pop("reports")
        for reports_item_data in _reports:
            reports_item = Report.from_dict(reports_item_data)

            reports.append(reports_item)

        invitations = []
        _invitations = d.pop("invitations")
        for invitations_item_data in _invitations:
            invitations_item = Invitation.from_dict(invitations_item_data)

            invitations.append(invitations_item)

        audit = []
        _audit = d.pop("audit")
        for audit_item_data in _audit:
            audit_item = AuditEntry.from_dict(audit_item_data)

            audit.append(audit_item)

        ratings = []
        _ratings = d.pop("ratings")
        for ratings_item_data in _ratings:
            ratings_item = RatingChange.from_dict(ratings_item_data)

            ratings.append(ratings_item)

        tournaments = []
        _tournaments = d.pop("tournaments")
        for tournaments_item_data in _tournaments:
            tournaments_item = Tournament.from_dict(tournaments_item_data)

            tournaments.append(tournaments_item)

        challenges = []
        _challenges = d.pop("challenges")
        for challenges_item_data in _challenges:
            challenges_item = Challenge.from_dict(challenges_item_data)

            challenges.append(challenges_item)

        messages = []
        _messages = d.pop("messages")
        for messages_item_data in _messages:
            messages_item = OwnMessage.from_dict(messages_item_data)

            messages.append(messages_item)

        games = []
        _games = d.pop("games")
        for games_item_data in _games:
            games_item = OwnGame.from_dict(games_item_data)

            games.append(games_item)

        saved_games = []
        _saved_games = d.pop("saved_games")
        for saved_games_item_data in _saved_games:
            saved_games_item = OwnSavedGame.from_dict(saved_games_item_data)

            saved_games.append(saved_games_item)

        own_data = cls(
            account=account,
            logins=logins,
            tokens=tokens,
            mails=mails,
            blocks=blocks,
            reports=reports,
            invitations=invitations,
            audit=audit,
            ratings=ratings,
            tournaments=tournaments,
            challenges=challenges,
            messages=messages,
            games=games,
            saved_games=saved_games,
        )

        own_data.additional_properties = d
        return own_data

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
