//! Users, challenges, games and results, as plain values and pure functions.

mod block;
mod challenge;
pub mod club;
mod error;
pub mod feed;
mod filters;
mod game;
mod ids;
mod mail;
mod message;
pub mod names;
mod page;
mod proposal;
mod ratings;
mod receipt;
mod result;
mod review;
pub mod sandbox;
mod save;
mod scopes;
pub mod search;
pub mod secret;
pub mod tournament;
mod user;

pub use block::{Block, Blocker};
pub use challenge::{Challenge, ChallengeStatus, Join, Participant, Resumes, Role, Visibility};
pub use error::{Error, Result};
pub use filters::{
    ChallengeFilter, GameFilter, LeaderboardFilter, Ranking, ResultDetails, ResultFilter,
    ResultOrder, SaveFilter, UserFilter, Whose,
};
pub use game::{BotDuty, Digest, Game, GameDigest, GameStatus, GameSummary, Player};
pub use ids::{
    AuditId, ChallengeId, GameId, InvitationId, MailId, MessageId, PairingId, ReportId, ReviewId,
    SaveId, TokenId, TournamentId, UserId, random_text,
};
pub use mail::{Mail, MailPurpose, mailbox_hash};
pub use message::{ChatTally, ChatView, Message};
pub use page::{Cursor, Page, Paging, Walk};
pub use proposal::{CHALLENGE_LIFE, Proposal};
pub use ratings::{
    ESTABLISHED_LEAD, FIRST_RATING, LeaderboardRow, Rating, RatingChange, Record, count_result,
};
pub use receipt::{Answer, Receipt, RequestKey};
pub use result::{GameResult, SeatResult};
pub use review::{Review, Reviewed, ReviewedMove, accuracy};
pub use save::{PartlySeen, Save, SaveContent};
pub use scopes::{Scope, Scopes};
pub use user::{
    Account, Badges, Caller, Me, Token, User, UserRef, UserRole, UserStatus, Whereabouts,
};
