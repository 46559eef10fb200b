//! Who may use each operation, and with which scope.

use crate::harness::contract::Operation;

/// Each with whether it meets public things. The others meet private ones.
pub const ROLES: [(&str, bool); 8] = [
    ("nobody", false),
    ("passer-by", true),
    ("stranger", false),
    ("spectator", true),
    ("opponent", false),
    ("owner", false),
    ("moderator", false),
    ("admin", false),
];

/// One for each role. 200 stands for any success.
type Statuses = [u16; 8];

const ANYONE: Statuses = [200; 8];
const USERS: Statuses = [401, 401, 200, 200, 200, 200, 200, 200];
const OTHERS: Statuses = [401, 401, 200, 200, 200, 422, 200, 200];
const VIEWERS: Statuses = [404, 200, 404, 200, 200, 200, 404, 404];
const PRESENT: Statuses = [401, 401, 404, 200, 200, 200, 404, 404];
const PLAYERS: Statuses = [401, 401, 404, 403, 200, 200, 404, 404];
const ON_TURN: Statuses = [401, 401, 404, 403, 409, 200, 404, 404];
const INVITED: Statuses = [401, 401, 403, 403, 200, 409, 403, 403];
const OWNER: Statuses = [401, 401, 404, 404, 404, 200, 404, 404];
const STAFF: Statuses = [401, 401, 403, 403, 403, 403, 200, 200];
const ORGANISER: Statuses = [401, 401, 404, 403, 403, 200, 404, 404];
/// No role stands in for the link in a mail.
const NO_LINK: Statuses = [422; 8];

/// Those of which a token needs one. None for an operation that reads no token.
type Scopes = Option<&'static [&'static str]>;

const NO_TOKEN: Scopes = None;
const ANY: Scopes = Some(&[]);
const READ: Scopes = Some(&["read"]);
const PLAY: Scopes = Some(&["play"]);
const CHAT: Scopes = Some(&["chat"]);
const ACCOUNT: Scopes = Some(&["account"]);
const MODERATE: Scopes = Some(&["moderate"]);
const CHAT_OR_MODERATE: Scopes = Some(&["chat", "moderate"]);
const PLAY_OR_MODERATE: Scopes = Some(&["play", "moderate"]);

pub struct Row {
    /// What the operation's path is about.
    pub about: &'static str,
    pub body: &'static str,
    pub scopes: Scopes,
    pub statuses: Statuses,
}

impl Row {
    pub fn of(operation: &Operation) -> Self {
        let Some((_, about, body, scopes, statuses)) =
            TABLE.into_iter().find(|row| row.0 == operation.id)
        else {
            panic!("{} has no row in the table of access", operation.id)
        };
        Self { about, body, scopes, statuses }
    }

    pub fn admits(&self, role: &str) -> bool {
        ROLES.iter().zip(self.statuses).any(|(&(name, _), status)| (name, status) == (role, 200))
    }
}

#[rustfmt::skip]
pub const TABLE: [(&str, &str, &str, Scopes, Statuses); 103] = [
    ("abort", "GAME", "", PLAY, PLAYERS),
    ("accept_challenge", "CHALLENGE", "", PLAY, INVITED),
    ("accept_offer", "GAME", "{}", PLAY, ON_TURN),
    ("add_fault", "", r#"{"operation": "login", "fault": "delay", "delay_ms": 0}"#, NO_TOKEN, ANYONE),
    ("advance_clock", "", r#"{"advance_s": 0}"#, NO_TOKEN, ANYONE),
    ("block_user", "OWNER", "", ACCOUNT, OTHERS),
    ("cancel_offer", "GAME", "", PLAY, PLAYERS),
    ("cancel_tournament", "TOURNAMENT", "", PLAY_OR_MODERATE, ORGANISER),
    ("check_health", "", "", NO_TOKEN, ANYONE),
    ("check_readiness", "", "", NO_TOKEN, ANYONE),
    ("clear_faults", "", "", NO_TOKEN, ANYONE),
    ("close_report", "REPORT", "{}", MODERATE, STAFF),
    ("confirm_email", "", r#"{"token": "guessed"}"#, NO_TOKEN, NO_LINK),
    ("create_challenge", "", r#"{"setup": {"kind": "chess"}}"#, PLAY, USERS),
    ("create_guest", "", "{}", NO_TOKEN, ANYONE),
    ("create_invitation", "", "{}", MODERATE, STAFF),
    ("create_report", "", r#"{"username": "OWNER", "reason": "rude"}"#, CHAT, OTHERS),
    ("create_token", "", r#"{"name": "script"}"#, ACCOUNT, USERS),
    ("create_tournament", "", r#"{"name": "Cup", "format": "knockout", "setup": {"kind": "chess"}}"#, PLAY, USERS),
    ("decline_challenge", "CHALLENGE", "", PLAY, INVITED),
    ("delete_invitation", "INVITATION", "", MODERATE, STAFF),
    ("delete_me", "", r#"{"password": "correct horse"}"#, ACCOUNT, USERS),
    ("delete_message", "GAME", "", CHAT_OR_MODERATE, [401, 401, 404, 403, 403, 200, 404, 404]),
    ("delete_saved_game", "SAVE", "", PLAY, OWNER),
    ("delete_saved_games", "", r#"{"ids": ["SAVE"]}"#, PLAY, USERS),
    ("delete_token", "TOKEN", "", ACCOUNT, OWNER),
    ("export_game", "GAME", "", READ, VIEWERS),
    ("export_me", "", "", ACCOUNT, USERS),
    ("export_saved_game", "SAVE", "", READ, OWNER),
    ("export_tournament", "TOURNAMENT", "", READ, VIEWERS),
    ("export_user_games", "OWNER", "", READ, ANYONE),
    ("get_board", "GAME", "", READ, VIEWERS),
    // Its id is the invitation.
    ("get_challenge", "CHALLENGE", "", READ, ANYONE),
    ("get_club", "", "", NO_TOKEN, ANYONE),
    ("get_drawing", "GAME", "", READ, VIEWERS),
    ("get_game", "GAME", "", READ, VIEWERS),
    ("get_inbox", "", "", READ, USERS),
    ("get_leaderboard", "chess", "", READ, ANYONE),
    ("get_me", "", "", READ, USERS),
    ("get_result", "ENDED", "", READ, VIEWERS),
    ("get_review", "REVIEWED", "", READ, VIEWERS),
    ("get_saved_drawing", "SAVE", "", READ, OWNER),
    ("get_saved_game", "SAVE", "", READ, OWNER),
    ("get_saved_review", "KEPT", "", READ, OWNER),
    ("get_tournament", "TOURNAMENT", "", READ, VIEWERS),
    ("get_updates", "", "", READ, ANYONE),
    ("get_user", "OWNER", "", READ, ANYONE),
    ("import_games", "", "1. e4 *", PLAY, USERS),
    ("impose_sanction", "OWNER", r#"{"type": "mute", "reason": "rude"}"#, MODERATE, STAFF),
    ("join_tournament", "TOURNAMENT", "{}", PLAY, PRESENT),
    ("leave_tournament", "TOURNAMENT", "", PLAY, ORGANISER),
    ("lift_sanction", "OWNER", "", MODERATE, STAFF),
    ("list_audit", "", "", MODERATE, STAFF),
    ("list_blocks", "", "", ACCOUNT, USERS),
    ("list_challenges", "", "", READ, ANYONE),
    ("list_deals", "GAME", "", READ, VIEWERS),
    ("list_faults", "", "", NO_TOKEN, ANYONE),
    ("list_game_kinds", "", "", READ, ANYONE),
    ("list_games", "", "", READ, ANYONE),
    ("list_invitations", "", "", MODERATE, STAFF),
    ("list_messages", "GAME", "", READ, VIEWERS),
    ("list_moves", "GAME", "", READ, VIEWERS),
    ("list_pairings", "TOURNAMENT", "", READ, VIEWERS),
    ("list_ratings", "OWNER", "", READ, ANYONE),
    ("list_reports", "", "", MODERATE, STAFF),
    ("list_results", "", "", READ, ANYONE),
    ("list_sanctions", "", "", MODERATE, STAFF),
    ("list_saved_games", "", "", READ, USERS),
    ("list_saved_moves", "SAVE", "", READ, OWNER),
    ("list_spectators", "GAME", "", READ, VIEWERS),
    ("list_standings", "TOURNAMENT", "", READ, VIEWERS),
    ("list_tokens", "", "", ACCOUNT, USERS),
    ("list_tournaments", "", "", READ, ANYONE),
    ("list_ulti_contracts", "", "", READ, ANYONE),
    ("list_users", "", "", READ, ANYONE),
    ("login", "", r#"{"username": "OWNER", "password": "correct horse"}"#, NO_TOKEN, ANYONE),
    ("logout", "", "", ANY, USERS),
    ("make_offer", "GAME", r#"{"type": "draw"}"#, PLAY, ON_TURN),
    ("play_move", "GAME", r#"{"move": "e4"}"#, PLAY, ON_TURN),
    ("refresh", "", r#"{"refresh_token": "REFRESH"}"#, NO_TOKEN, ANYONE),
    ("rematch", "ENDED", "", PLAY, PLAYERS),
    ("rename_saved_game", "SAVE", r#"{"name": "mine"}"#, PLAY, OWNER),
    // Only the owner has an address.
    ("request_email_confirmation", "", "", ACCOUNT, [401, 401, 403, 403, 403, 200, 403, 403]),
    ("request_password_reset", "", r#"{"email": "OWNER@example.org"}"#, NO_TOKEN, ANYONE),
    ("reset_password", "", r#"{"token": "guessed", "password": "new horse"}"#, NO_TOKEN, NO_LINK),
    ("reset_sandbox", "", "", NO_TOKEN, ANYONE),
    ("resign", "GAME", "", PLAY, PLAYERS),
    ("resume_saved_game", "SAVE", "{}", PLAY, OWNER),
    ("review_game", "REVIEWED", "", PLAY, PRESENT),
    ("review_saved_game", "KEPT", "", PLAY, OWNER),
    ("rule_on_pairing", "TOURNAMENT", r#"{"points": [0, 1], "reason": "late"}"#, PLAY, ORGANISER),
    ("save_game", "", r#"{"game_id": "GAME"}"#, PLAY, PRESENT),
    ("seek", "", r#"{"setup": {"kind": "reversi"}}"#, PLAY, USERS),
    ("send_message", "GAME", r#"{"text": "Hello"}"#, CHAT, PRESENT),
    ("set_role", "OWNER", r#"{"role": "member"}"#, MODERATE, [401, 401, 403, 403, 403, 403, 403, 200]),
    ("set_sandbox_role", "", r#"{"username": "OWNER", "role": "member"}"#, NO_TOKEN, ANYONE),
    ("sign_up", "", r#"{"username": "OWNER-2", "password": "correct horse"}"#, NO_TOKEN, ANYONE),
    ("start_tournament", "TOURNAMENT", "", PLAY, ORGANISER),
    ("stream_updates", "", "", READ, ANYONE),
    ("unblock_user", "OWNER", "", ACCOUNT, USERS),
    ("update_me", "", r#"{"current_password": "correct horse"}"#, ACCOUNT, USERS),
    ("update_tournament", "TOURNAMENT", "{}", PLAY_OR_MODERATE, ORGANISER),
    ("withdraw_challenge", "CHALLENGE", "", PLAY, [401, 401, 403, 403, 403, 200, 403, 403]),
];

/// Those that leave a world fit for the next request, though they are no GET.
#[rustfmt::skip]
pub const HARMLESS: [&str; 29] = [
    "add_fault", "advance_clock", "clear_faults", "create_challenge", "create_guest",
    "create_invitation", "create_report", "create_token", "import_games", "lift_sanction", "login",
    "refresh", "rematch", "rename_saved_game", "request_email_confirmation",
    "request_password_reset", "resume_saved_game", "save_game", "seek", "send_message", "set_role",
    "set_sandbox_role", "unblock_user", "update_me", "join_tournament", "start_tournament",
    "update_tournament", "review_game", "review_saved_game",
];
