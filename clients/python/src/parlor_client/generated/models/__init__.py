"""Contains all the data models used in inputs/outputs"""

from .abort import Abort
from .abort_cause import AbortCause
from .acceptance import Acceptance
from .action import Action
from .audit_action import AuditAction
from .audit_entry import AuditEntry
from .audit_entry_list import AuditEntryList
from .badges import Badges
from .betting import Betting
from .bid import Bid
from .block import Block
from .block_list import BlockList
from .challenge import Challenge
from .challenge_list import ChallengeList
from .challenge_seat import ChallengeSeat
from .challenge_status import ChallengeStatus
from .challenge_until import ChallengeUntil
from .chat_update import ChatUpdate
from .chess_setup import ChessSetup
from .chess_setup_kind import ChessSetupKind
from .chess_state import ChessState
from .chess_state_kind import ChessStateKind
from .clock import Clock
from .clock_advance import ClockAdvance
from .closed_offer import ClosedOffer
from .club import Club
from .component import Component
from .component_result import ComponentResult
from .component_value import ComponentValue
from .credentials import Credentials
from .custom_setup import CustomSetup
from .custom_setup_kind import CustomSetupKind
from .custom_state import CustomState
from .custom_state_kind import CustomStateKind
from .deal_list import DealList
from .deletion import Deletion
from .draw_claim import DrawClaim
from .drawing import Drawing
from .drawn_cell import DrawnCell
from .email_confirmation import EmailConfirmation
from .entry import Entry
from .fault_type import FaultType
from .field_error import FieldError
from .game import Game
from .game_kind import GameKind
from .game_kind_list import GameKindList
from .game_result import GameResult
from .game_result_list import GameResultList
from .game_status import GameStatus
from .game_summary import GameSummary
from .game_summary_list import GameSummaryList
from .game_until import GameUntil
from .game_update import GameUpdate
from .hand_category import HandCategory
from .health import Health
from .holdem_deal import HoldemDeal
from .holdem_deal_kind import HoldemDealKind
from .holdem_setup import HoldemSetup
from .holdem_setup_kind import HoldemSetupKind
from .holdem_state import HoldemState
from .holdem_state_kind import HoldemStateKind
from .import_note import ImportNote
from .import_report import ImportReport
from .inbox import Inbox
from .inbox_game import InboxGame
from .invitation import Invitation
from .invitation_list import InvitationList
from .issued_invitation import IssuedInvitation
from .issued_token import IssuedToken
from .judgement import Judgement
from .kind import Kind
from .kind_record import KindRecord
from .kontra import Kontra
from .leaderboard import Leaderboard
from .login import Login
from .mail_purpose import MailPurpose
from .marriage import Marriage
from .me import Me
from .message import Message
from .message_list import MessageList
from .move import Move
from .move_list import MoveList
from .new_challenge import NewChallenge
from .new_clock import NewClock
from .new_fault import NewFault
from .new_guest import NewGuest
from .new_invitation import NewInvitation
from .new_message import NewMessage
from .new_move import NewMove
from .new_offer import NewOffer
from .new_report import NewReport
from .new_ruling import NewRuling
from .new_sanction import NewSanction
from .new_saved_game import NewSavedGame
from .new_token import NewToken
from .new_tournament import NewTournament
from .new_user import NewUser
from .offer import Offer
from .offer_outcome import OfferOutcome
from .offer_type import OfferType
from .outcome import Outcome
from .own_data import OwnData
from .own_game import OwnGame
from .own_login import OwnLogin
from .own_mail import OwnMail
from .own_message import OwnMessage
from .own_saved_game import OwnSavedGame
from .pairing import Pairing
from .pairing_list import PairingList
from .password_reset import PasswordReset
from .password_reset_request import PasswordResetRequest
from .pending_fault import PendingFault
from .pending_fault_list import PendingFaultList
from .personal_token import PersonalToken
from .personal_token_list import PersonalTokenList
from .played_card import PlayedCard
from .player import Player
from .player_result import PlayerResult
from .pot import Pot
from .problem import Problem
from .raise_range import RaiseRange
from .ranking import Ranking
from .rating import Rating
from .rating_change import RatingChange
from .rating_change_list import RatingChangeList
from .refresh_request import RefreshRequest
from .rejection import Rejection
from .rejection_code import RejectionCode
from .renaming import Renaming
from .report import Report
from .report_closing import ReportClosing
from .report_list import ReportList
from .report_status import ReportStatus
from .result_order import ResultOrder
from .resumption import Resumption
from .reversi_setup import ReversiSetup
from .reversi_setup_kind import ReversiSetupKind
from .reversi_state import ReversiState
from .reversi_state_kind import ReversiStateKind
from .review import Review
from .review_status import ReviewStatus
from .reviewed_move import ReviewedMove
from .reviewed_player import ReviewedPlayer
from .role import Role
from .role_change import RoleChange
from .ruling import Ruling
from .sanction import Sanction
from .sanction_list import SanctionList
from .sanction_type import SanctionType
from .sandbox_role import SandboxRole
from .saved_game import SavedGame
from .saved_game_deletion import SavedGameDeletion
from .saved_game_list import SavedGameList
from .saved_game_tags import SavedGameTags
from .saved_result import SavedResult
from .scope import Scope
from .seek import Seek
from .server_time import ServerTime
from .settlement_item import SettlementItem
from .settlement_line import SettlementLine
from .shown_hand import ShownHand
from .standing import Standing
from .street import Street
from .suit import Suit
from .termination import Termination
from .tictactoe_setup import TictactoeSetup
from .tictactoe_setup_kind import TictactoeSetupKind
from .tictactoe_state import TictactoeState
from .tictactoe_state_kind import TictactoeStateKind
from .tie_breaks import TieBreaks
from .time_control import TimeControl
from .tournament import Tournament
from .tournament_changes import TournamentChanges
from .tournament_file import TournamentFile
from .tournament_format import TournamentFormat
from .tournament_list import TournamentList
from .tournament_standing import TournamentStanding
from .tournament_standing_list import TournamentStandingList
from .tournament_status import TournamentStatus
from .ulti_contract import UltiContract
from .ulti_contract_list import UltiContractList
from .ulti_deal import UltiDeal
from .ulti_deal_kind import UltiDealKind
from .ulti_phase import UltiPhase
from .ulti_rules import UltiRules
from .ulti_setup import UltiSetup
from .ulti_setup_kind import UltiSetupKind
from .ulti_state import UltiState
from .ulti_state_kind import UltiStateKind
from .updates import Updates
from .user import User
from .user_changes import UserChanges
from .user_list import UserList
from .user_role import UserRole
from .user_status import UserStatus
from .visibility import Visibility
from .won_pot import WonPot

__all__ = (
    "Abort",
    "AbortCause",
    "Acceptance",
    "Action",
    "AuditAction",
    "AuditEntry",
    "AuditEntryList",
    "Badges",
    "Betting",
    "Bid",
    "Block",
    "BlockList",
    "Challenge",
    "ChallengeList",
    "ChallengeSeat",
    "ChallengeStatus",
    "ChallengeUntil",
    "ChatUpdate",
    "ChessSetup",
    "ChessSetupKind",
    "ChessState",
    "ChessStateKind",
    "Clock",
    "ClockAdvance",
    "ClosedOffer",
    "Club",
    "Component",
    "ComponentResult",
    "ComponentValue",
    "Credentials",
    "CustomSetup",
    "CustomSetupKind",
    "CustomState",
    "CustomStateKind",
    "DealList",
    "Deletion",
    "DrawClaim",
    "Drawing",
    "DrawnCell",
    "EmailConfirmation",
    "Entry",
    "FaultType",
    "FieldError",
    "Game",
    "GameKind",
    "GameKindList",
    "GameResult",
    "GameResultList",
    "GameStatus",
    "GameSummary",
    "GameSummaryList",
    "GameUntil",
    "GameUpdate",
    "HandCategory",
    "Health",
    "HoldemDeal",
    "HoldemDealKind",
    "HoldemSetup",
    "HoldemSetupKind",
    "HoldemState",
    "HoldemStateKind",
    "ImportNote",
    "ImportReport",
    "Inbox",
    "InboxGame",
    "Invitation",
    "InvitationList",
    "IssuedInvitation",
    "IssuedToken",
    "Judgement",
    "Kind",
    "KindRecord",
    "Kontra",
    "Leaderboard",
    "Login",
    "MailPurpose",
    "Marriage",
    "Me",
    "Message",
    "MessageList",
    "Move",
    "MoveList",
    "NewChallenge",
    "NewClock",
    "NewFault",
    "NewGuest",
    "NewInvitation",
    "NewMessage",
    "NewMove",
    "NewOffer",
    "NewReport",
    "NewRuling",
    "NewSanction",
    "NewSavedGame",
    "NewToken",
    "NewTournament",
    "NewUser",
    "Offer",
    "OfferOutcome",
    "OfferType",
    "Outcome",
    "OwnData",
    "OwnGame",
    "OwnLogin",
    "OwnMail",
    "OwnMessage",
    "OwnSavedGame",
    "Pairing",
    "PairingList",
    "PasswordReset",
    "PasswordResetRequest",
    "PendingFault",
    "PendingFaultList",
    "PersonalToken",
    "PersonalTokenList",
    "PlayedCard",
    "Player",
    "PlayerResult",
    "Pot",
    "Problem",
    "RaiseRange",
    "Ranking",
    "Rating",
    "RatingChange",
    "RatingChangeList",
    "RefreshRequest",
    "Rejection",
    "RejectionCode",
    "Renaming",
    "Report",
    "ReportClosing",
    "ReportList",
    "ReportStatus",
    "ResultOrder",
    "Resumption",
    "ReversiSetup",
    "ReversiSetupKind",
    "ReversiState",
    "ReversiStateKind",
    "Review",
    "ReviewedMove",
    "ReviewedPlayer",
    "ReviewStatus",
    "Role",
    "RoleChange",
    "Ruling",
    "Sanction",
    "SanctionList",
    "SanctionType",
    "SandboxRole",
    "SavedGame",
    "SavedGameDeletion",
    "SavedGameList",
    "SavedGameTags",
    "SavedResult",
    "Scope",
    "Seek",
    "ServerTime",
    "SettlementItem",
    "SettlementLine",
    "ShownHand",
    "Standing",
    "Street",
    "Suit",
    "Termination",
    "TictactoeSetup",
    "TictactoeSetupKind",
    "TictactoeState",
    "TictactoeStateKind",
    "TieBreaks",
    "TimeControl",
    "Tournament",
    "TournamentChanges",
    "TournamentFile",
    "TournamentFormat",
    "TournamentList",
    "TournamentStanding",
    "TournamentStandingList",
    "TournamentStatus",
    "UltiContract",
    "UltiContractList",
    "UltiDeal",
    "UltiDealKind",
    "UltiPhase",
    "UltiRules",
    "UltiSetup",
    "UltiSetupKind",
    "UltiState",
    "UltiStateKind",
    "Updates",
    "User",
    "UserChanges",
    "UserList",
    "UserRole",
    "UserStatus",
    "Visibility",
    "WonPot",
)
