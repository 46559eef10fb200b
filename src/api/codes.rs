//! The error codes. Every problem has one of them, and the contract lists them all.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};
use utoipa::openapi::extensions::Extensions;
use utoipa::openapi::schema::{ObjectBuilder, Type};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

macro_rules! codes {
    ($($status:literal $name:ident: $meaning:literal,)+) => {
        #[derive(Debug, Clone, Copy, Serialize, IntoStaticStr, VariantArray)]
        #[serde(into = "&str")]
        #[strum(serialize_all = "snake_case")]
        pub enum ErrorCode {
            $($name,)+
        }

        impl ErrorCode {
            pub fn status(self) -> u16 {
                match self {
                    $(Self::$name => $status,)+
                }
            }

            fn meaning(self) -> &'static str {
                match self {
                    $(Self::$name => $meaning,)+
                }
            }
        }
    };
}

// A released code stays for good, with its status. docs/api/conventions.md has the same table.
codes! {
    400 MalformedJson: "The body is not JSON. `detail` says where it goes wrong.",
    401 Unauthenticated: "The token is missing, wrong or expired. Refresh it, or log in again.",
    401 BadCredentials: "A login has the wrong username or password. Ask for them again.",
    403 Forbidden: "The caller may not do this. `detail` says why.",
    403 WrongPassword: "A change to an account needs its password. Send the right one.",
    403 InsufficientScope: "The personal token lacks the scope in `detail`. Use one that has it.",
    403 Blocked: "One of two players has blocked the other. Play someone else.",
    403 Muted: "The caller may not write in chats. `sanction` says why, and until when.",
    403 Banned: "The caller is shut out. `sanction` says why, and until when.",
    403 NotAPlayer: "The caller does not play in this game, or has left it. It can only watch.",
    403 SandboxOnly: "The request needs a sandbox. Start the server with `--sandbox`.",
    403 MailNotSetUp: "The server sends no mail. Ask its operator.",
    404 NotFound: "There is no such thing, or it is private. Check the id and the token.",
    405 MethodNotAllowed: "The route does not take this method. Use one that `Allow` lists.",
    408 RequestTimeout: "The body took too long to arrive. Send the request again.",
    409 UsernameTaken: "Another account has that name, or one like it. Choose another.",
    409 EmailTaken: "Another account has that address. Give another, or none.",
    409 LimitReached: "A count, such as of games, is at its limit. End or delete some.",
    409 ChallengeClosed: "The challenge is no longer open. Find or make another.",
    409 OwnChallenge: "The caller made this challenge. Wait for an opponent, or withdraw it.",
    409 TournamentClosed: "The tournament has gone too far for this. `detail` says how.",
    409 TooFewPlayers: "The tournament can't start yet. Wait for players, or lower `rounds`.",
    409 GameOver: "The game has ended, or the position is final. Read its result.",
    409 GameNotOver: "The request needs a game that has ended. Wait until it has.",
    409 StaleVersion: "The game has moved on since that `version`. Read it, and decide again.",
    409 NotYourTurn: "The caller is not on turn. Wait with `until=my_turn`.",
    409 NotAbortable: "The caller may not abort this game. It can resign.",
    409 OfferNotAllowed: "The offer can't be made now. The game's `actions` say what can.",
    409 NoSuchOffer: "There is no such offer to answer. Read the game again.",
    413 TooLarge: "The body, or what it holds, is too large. Keep to the limit in `detail`.",
    422 InvalidRequest: "A field or parameter is unknown, missing or bad. `errors` names it.",
    422 MalformedMove: "The text is not a move. Write it as `legal_moves` does.",
    422 IllegalMove: "The move breaks the rule in `detail`. Choose one of `legal_moves`.",
    429 RateLimited: "There were too many requests. `Retry-After` says when to try again.",
    500 Internal: "The server has a fault. Give its operator the answer's `X-Request-Id`.",
    500 GameFault: "A custom game's script failed, and nothing was stored. Tell the operator.",
    503 Unavailable: "The server is busy or has no database. `Retry-After` says when to try again.",
}

impl ErrorCode {
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

impl PartialSchema for ErrorCode {
    fn schema() -> RefOr<Schema> {
        let mut description = "The cause of a problem, for programs. Codes are stable. Later \
            releases may add more, so treat an unknown one by its status.\n\n\
            | Status | Code | Meaning |\n| --- | --- | --- |"
            .to_owned();
        for code in Self::VARIANTS {
            description +=
                &format!("\n| {} | `{}` | {} |", code.status(), code.as_str(), code.meaning());
        }
        let names: Vec<&str> = Self::VARIANTS.iter().map(Into::into).collect();
        // An `enum` would have generated clients refuse a code that is added later.
        let known = Extensions::from_iter([("x-extensible-enum", names)]);
        let text = ObjectBuilder::new().schema_type(Type::String).description(Some(description));
        text.examples([Self::IllegalMove.as_str()]).extensions(Some(known)).into()
    }
}

impl ToSchema for ErrorCode {}
