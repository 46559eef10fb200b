//! Users and their tokens.

use serde::Serialize;
use utoipa::ToSchema;

use super::club::Sanction;
use super::rating::Rating;
use super::{Time, list};
use crate::app;
use crate::games::Kind;
use crate::model::{self, Scope, TokenId, UserId, UserRole, UserStatus};

/// A user as anyone sees it.
#[derive(Serialize, ToSchema)]
pub struct User {
    #[schema(value_type = String, example = "h8Lq2WcX0aZe")]
    id: UserId,
    #[schema(example = "north")]
    username: String,
    /// Whether it has no password.
    guest: bool,
    role: UserRole,
    /// Whether its owner has said that a program plays under this name.
    bot_account: bool,
    status: UserStatus,
    /// The sum over all kinds of game.
    points: i64,
    /// One for each kind in which a game has counted.
    records: Vec<Record>,
    created_at: Time,
}

list!(UserList of User);

/// What to show beside a user's name.
#[derive(Default, Serialize, ToSchema)]
pub struct Badges {
    user_role: UserRole,
    /// Whether its owner has said that a program plays under this name.
    bot_account: bool,
}

impl From<model::Badges> for Badges {
    fn from(model::Badges { role, bot_account }: model::Badges) -> Self {
        Self { user_role: role, bot_account }
    }
}

/// A user's tally in one kind of game.
#[derive(Serialize, ToSchema)]
#[schema(as = KindRecord)]
struct Record {
    kind: Kind,
    #[serde(flatten)]
    rating: Rating,
    wins: i64,
    draws: i64,
    losses: i64,
    points: i64,
}

impl From<model::User> for User {
    fn from(user: model::User) -> Self {
        let points = user.points();
        let model::User { account, status, records, as_of } = user;
        let record = |record: &model::Record| {
            let model::Record { kind, wins, draws, losses, points, .. } = *record;
            Record { kind, rating: record.rating_at(as_of).into(), wins, draws, losses, points }
        };
        Self {
            guest: account.is_guest(),
            role: account.badges.role,
            bot_account: account.badges.bot_account,
            id: account.id,
            username: account.username,
            status,
            points,
            records: records.iter().map(record).collect(),
            created_at: Time(account.created_at),
        }
    }
}

/// A user as it sees itself.
#[derive(Serialize, ToSchema)]
pub struct Me {
    #[serde(flatten)]
    user: User,
    #[schema(example = "north@example.org")]
    email: Option<String>,
    /// Whether a link that was mailed to it has been used. A password reset needs that.
    email_confirmed: bool,
    /// Those that hold now.
    sanctions: Vec<Sanction>,
}

impl From<model::Me> for Me {
    fn from(model::Me { user, sanctions }: model::Me) -> Self {
        Self {
            email: user.account.email.clone(),
            email_confirmed: user.account.email_confirmed,
            sanctions: sanctions.into_iter().map(Into::into).collect(),
            user: user.into(),
        }
    }
}

/// A user with its tokens.
#[derive(Serialize, ToSchema)]
pub struct Login {
    user: Me,
    /// Send it as `Authorization: Bearer …`.
    access_token: String,
    #[schema(example = "Bearer")]
    token_type: &'static str,
    /// The access token's life, in seconds.
    #[schema(example = 3600)]
    expires_in: u32,
    /// Gives the next pair of tokens, within 90 days.
    refresh_token: String,
}

impl From<app::Login> for Login {
    fn from(login: app::Login) -> Self {
        let app::Login { me, access_token, expires_in, refresh_token } = login;
        Self { user: me.into(), access_token, token_type: "Bearer", expires_in, refresh_token }
    }
}

/// A token for a script. It lasts until it is deleted or the password changes.
#[derive(Serialize, ToSchema)]
pub struct PersonalToken {
    #[schema(value_type = String)]
    id: TokenId,
    #[schema(example = "nightly tests")]
    name: String,
    scopes: Vec<Scope>,
    created_at: Time,
}

list!(PersonalTokenList of PersonalToken);

impl From<model::Token> for PersonalToken {
    fn from(token: model::Token) -> Self {
        let (name, scopes) = (token.name.unwrap_or_default(), token.scopes.iter().collect());
        Self { id: token.id, name, scopes, created_at: Time(token.created_at) }
    }
}

/// A new personal token, with its secret.
#[derive(Serialize, ToSchema)]
pub struct IssuedToken {
    #[serde(flatten)]
    pub about: PersonalToken,
    /// Send it as `Authorization: Bearer …`. It is shown only here.
    pub token: String,
}

/// A user that the caller keeps away.
#[derive(Serialize, ToSchema)]
pub struct Block {
    #[schema(example = "south")]
    username: String,
    created_at: Time,
}

list!(BlockList of Block);

impl From<model::Block> for Block {
    fn from(model::Block { username, created_at }: model::Block) -> Self {
        Self { username, created_at: Time(created_at) }
    }
}
