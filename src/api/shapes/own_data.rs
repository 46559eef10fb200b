//! The export of a user's own data.

use serde::Serialize;
use utoipa::ToSchema;

use super::Time;
use super::challenge::Challenge;
use super::club::{AuditEntry, Invitation, Report};
use super::game::GameSummary;
use super::message::Message;
use super::rating::RatingChange;
use super::save::SavedGame;
use super::tournament::Tournament;
use super::user::{Block, Me, PersonalToken};
use crate::model::{self, GameId, MailPurpose};
use crate::rules::Millis;

/// All that is stored about a user.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the answer, which is written bit by bit")]
pub struct OwnData {
    account: Me,
    logins: Vec<OwnLogin>,
    tokens: Vec<PersonalToken>,
    /// Those of the last days.
    mails: Vec<OwnMail>,
    blocks: Vec<Block>,
    /// Those that it has made.
    reports: Vec<Report>,
    /// Those that it has made or used.
    invitations: Vec<Invitation>,
    /// What it did as staff, and what staff did to it: that without an `actor`, and with a `reason`
    /// only for a mute or a ban.
    audit: Vec<AuditEntry>,
    ratings: Vec<RatingChange>,
    /// Those that it has organised or entered.
    tournaments: Vec<Tournament>,
    challenges: Vec<Challenge>,
    /// Those that it wrote.
    messages: Vec<OwnMessage>,
    games: Vec<OwnGame>,
    saved_games: Vec<OwnSavedGame>,
}

/// A login that has not ended.
#[derive(Serialize, ToSchema)]
pub struct OwnLogin {
    created_at: Time,
    refreshed_at: Time,
}

impl From<model::Token> for OwnLogin {
    fn from(login: model::Token) -> Self {
        Self { created_at: Time(login.created_at), refreshed_at: Time(login.rotated_at) }
    }
}

/// A mail that was asked for.
#[derive(Serialize, ToSchema)]
pub struct OwnMail {
    purpose: MailPurpose,
    created_at: Time,
}

impl From<(MailPurpose, Millis)> for OwnMail {
    fn from((purpose, created_at): (MailPurpose, Millis)) -> Self {
        Self { purpose, created_at: Time(created_at) }
    }
}

/// A line of chat, with its game.
#[derive(Serialize, ToSchema)]
pub struct OwnMessage {
    #[schema(value_type = String)]
    game_id: GameId,
    #[serde(flatten)]
    message: Message,
}

impl From<model::Message> for OwnMessage {
    fn from(message: model::Message) -> Self {
        Self { game_id: message.game_id, message: message.into() }
    }
}

/// A game with its export.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes the answer, which is written bit by bit")]
struct OwnGame {
    game: GameSummary,
    file: String,
}

/// A saved game with its export.
#[derive(Serialize, ToSchema)]
pub struct OwnSavedGame {
    pub saved_game: SavedGame,
    pub file: String,
}
