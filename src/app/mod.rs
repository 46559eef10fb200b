//! The use cases: a small type for each feature, which holds only what it uses.

mod accounts;
mod auth;
mod blocks;
mod challenges;
mod chat;
mod club;
mod deadlines;
mod feed;
mod inbox;
mod own_data;
mod play;
mod rankings;
mod receipts;
mod reviews;
mod sandbox;
mod saves;
mod tournaments;
mod users;
mod verify;
mod waiting;

use std::sync::Arc;

use crate::model::club::Club;

pub use accounts::{
    AccountEdit, Accounts, Departures, Links, Login, NewAccount, Outbox, REFRESH_LIFE, Sessions,
    Visit, Visits, reset_password,
};
pub use auth::{Authenticator, Passwords};
pub use blocks::Blocks;
pub use challenges::{Challenges, Lobby, Openings, Rematches, Seeks};
pub use chat::Chat;
pub use club::{
    Audit, Invitations, Reports, Roles, Sanctions, invite_from_shell, set_role_from_shell,
};
pub use deadlines::Deadlines;
pub use feed::{ChatNews, Feed, Follower, GameNews, Updates};
pub use inbox::{Inbox, Inboxes};
pub use own_data::OwnData;
pub use play::{Games, History, Play, Readiness};
pub use rankings::Rankings;
pub use receipts::{Idempotency, KEY_HEADER, Presenter, RECEIPT_LIFE, Receipts};
pub use reviews::Reviews;
pub use sandbox::{Sandbox, SharedControls, set_clock_at_start};
pub use saves::{
    Exports, File, Files, GameFile, Import, Saves, SentFile, Series, ShownPosition, ShownSave,
    Uploads, choose_format,
};
pub use tournaments::{Director, Entries, Organising, Starter, Tournaments};
pub use users::Users;
pub use verify::verify;
pub use waiting::{Seen, Waiting};

/// All of them, for the API and telnet to choose from. No use case holds this.
pub struct App {
    pub accounts: Arc<Accounts>,
    pub authenticator: Arc<Authenticator>,
    pub challenges: Arc<Challenges>,
    pub chat: Arc<Chat>,
    pub club: Club,
    pub exports: Arc<Exports>,
    pub feed: Arc<Feed>,
    pub files: Arc<Files>,
    pub games: Arc<Games>,
    pub history: Arc<History>,
    pub inboxes: Arc<Inboxes>,
    pub lobby: Arc<Lobby>,
    pub play: Arc<Play>,
    pub rankings: Arc<Rankings>,
    pub receipts: Arc<Receipts>,
    pub rematches: Arc<Rematches>,
    pub reviews: Arc<Reviews>,
    pub sandbox: Arc<Sandbox>,
    pub saves: Arc<Saves>,
    pub seeks: Arc<Seeks>,
    pub sessions: Arc<Sessions>,
    pub uploads: Uploads,
    pub users: Arc<Users>,
    pub visits: Arc<Visits>,
    pub audit: Arc<Audit>,
    pub roles: Arc<Roles>,
    pub sanctions: Arc<Sanctions>,
    pub reports: Arc<Reports>,
    pub blocks: Arc<Blocks>,
    pub invitations: Arc<Invitations>,
    pub links: Arc<Links>,
    pub own_data: Arc<OwnData>,
    pub tournaments: Arc<Tournaments>,
    pub organising: Arc<Organising>,
    pub entries: Arc<Entries>,
    pub waiting: Arc<Waiting>,
}
