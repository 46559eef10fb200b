//! Challenges.

use serde::Serialize;
use utoipa::ToSchema;

use super::user::Badges;
use super::{Control, Time, list};
use crate::games::{Kind, Setup, State};
use crate::model::{self, ChallengeId, ChallengeStatus, GameId, Resumes, Visibility};
use crate::rules::Seat;

/// An invitation to a game.
#[derive(Serialize, ToSchema)]
pub struct Challenge {
    #[schema(value_type = String, example = "Qw7nT2xYb0Hd")]
    id: ChallengeId,
    kind: Kind,
    setup: Setup,
    /// The position to be played on from, if this resumes a saved game.
    resumes: Option<State>,
    status: ChallengeStatus,
    /// A username; null once the account is deleted.
    #[schema(example = "north")]
    creator: Option<String>,
    seats: Vec<ChallengeSeat>,
    clock: Option<Control>,
    rated: bool,
    /// For each player.
    takebacks: u32,
    abortable: bool,
    visibility: Visibility,
    while_online: bool,
    /// How far a joiner's rating may be from the creator's; null for any distance.
    rating_range: Option<u32>,
    /// Set once the last seat is taken.
    #[schema(value_type = Option<String>)]
    game_id: Option<GameId>,
    created_at: Time,
    expires_at: Time,
}

list!(ChallengeList of Challenge);

/// A place in a challenge.
#[derive(Serialize, ToSchema)]
struct ChallengeSeat {
    #[schema(value_type = u32)]
    seat: Seat,
    #[schema(example = "white")]
    role: String,
    /// Null while the seat is open to anyone.
    #[schema(example = "north")]
    username: Option<String>,
    #[serde(flatten)]
    badges: Badges,
    accepted: bool,
}

impl From<model::Challenge> for Challenge {
    fn from(challenge: model::Challenge) -> Self {
        let kind = challenge.terms.setup.kind();
        let seats = challenge.seats.iter().zip(challenge.terms.setup.roles()).enumerate();
        let seats: Vec<_> = seats
            .map(|(seat, (participant, role))| ChallengeSeat {
                seat,
                role: role.into(),
                username: participant
                    .as_ref()
                    .and_then(|participant| participant.user.username.clone()),
                badges: participant.as_ref().map(|one| one.user.badges.into()).unwrap_or_default(),
                accepted: participant.as_ref().is_some_and(|participant| participant.accepted),
            })
            .collect();
        let creator = challenge.seat_of(challenge.creator_id);
        Self {
            id: challenge.id,
            kind,
            setup: challenge.terms.setup,
            resumes: match challenge.resumes {
                Resumes::From(state) => Some(state),
                Resumes::Nothing | Resumes::Unseen => None,
            },
            status: challenge.status,
            creator: creator.and_then(|seat| seats[seat].username.clone()),
            seats,
            clock: challenge.terms.clock.map(Control::from),
            rated: challenge.terms.rated,
            takebacks: challenge.terms.takebacks,
            abortable: challenge.terms.abortable,
            visibility: challenge.visibility,
            while_online: challenge.while_online,
            rating_range: challenge.rating_range,
            game_id: challenge.game_id,
            created_at: Time(challenge.created_at),
            expires_at: Time(challenge.expires_at),
        }
    }
}
