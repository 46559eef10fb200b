//! Games and moves.

use std::hash::Hash;

use serde::Serialize;
use utoipa::ToSchema;
use xxhash_rust::xxh3::Xxh3Default;

use super::rating::Rating;
use super::result::GameResult;
use super::user::Badges;
use super::{Control, Time, list};
use crate::api::tagged::{Tag, Tagged};
use crate::games::{Kind, Setup, State};
use crate::model::{self, ChallengeId, Digest, GameId, GameStatus, TournamentId, Visibility};
use crate::rules::{FinishedDeal, Millis, PlayedMove, Seat, TimeControl, Version, Viewer};
use crate::table::{Abort, Action, ClosedOffer, Offer};

/// A game in brief.
#[derive(Serialize, ToSchema)]
pub struct GameSummary {
    #[schema(value_type = String, example = "k3VbR0aZ9qLm")]
    id: GameId,
    kind: Kind,
    status: GameStatus,
    /// Rises with every change to the game. Send it with a move, and a retry is safe.
    #[schema(value_type = i64)]
    version: Version,
    /// The number of moves made.
    ply: u32,
    players: Vec<Player>,
    /// The caller's seat; null for a spectator.
    #[schema(value_type = Option<u32>)]
    you: Viewer,
    /// The seats on turn, the lowest first; empty once the game is over.
    #[schema(value_type = Vec<u32>, example = json!([0]))]
    to_move: Vec<Seat>,
    /// The caller's seat if it is on turn, else the lowest that is; null once the game is over.
    #[schema(value_type = Option<u32>)]
    turn: Option<Seat>,
    /// When the seat in `turn` runs out of time.
    deadline: Option<Time>,
    result: Option<GameResult>,
    updated_at: Time,
    /// Null for a game outside any tournament.
    #[schema(value_type = Option<String>)]
    tournament_id: Option<TournamentId>,
}

list!(GameSummaryList of GameSummary);

/// Someone who has a seat in a game. Its rating is as of the start.
#[derive(Serialize, ToSchema)]
struct Player {
    #[schema(value_type = u32)]
    seat: Seat,
    #[schema(example = "white")]
    role: String,
    /// Null once the account is deleted.
    #[schema(example = "north")]
    username: Option<String>,
    #[serde(flatten)]
    badges: Badges,
    /// Whether it is one of the server's computer players.
    bot: bool,
    #[serde(flatten)]
    rating: Rating,
    takebacks_left: u32,
    /// Whether it resigned or ran out of time while the others played on.
    left: bool,
    /// When it runs out of time; null unless it is on turn.
    deadline: Option<Time>,
}

impl GameSummary {
    pub fn new(summary: &model::GameSummary, you: Viewer) -> Self {
        let players = summary.players.iter().zip(&summary.roles).enumerate();
        let players = players.map(|(seat, (player, role))| Player {
            seat,
            role: role.to_string(),
            username: player.user.username.clone(),
            badges: player.user.badges.into(),
            bot: player.user.is_bot(),
            rating: player.rating.into(),
            takebacks_left: player.takebacks_left,
            left: player.has_left,
            deadline: summary.turn_of(seat).map(|turn| Time(turn.deadline)),
        });
        let turn = summary.turn_for(you);
        Self {
            id: summary.id,
            kind: summary.kind,
            status: summary.status,
            version: summary.version,
            ply: summary.ply,
            players: players.collect(),
            you,
            to_move: summary.turns.iter().map(|turn| turn.seat).collect(),
            turn: turn.map(|turn| turn.seat),
            deadline: turn.map(|turn| Time(turn.deadline)),
            result: GameResult::of(summary),
            updated_at: Time(summary.updated_at),
            tournament_id: summary.tournament_id,
        }
    }
}

/// A game as the caller may see it.
#[derive(Serialize, ToSchema)]
pub struct Game {
    #[serde(flatten)]
    summary: GameSummary,
    setup: Setup,
    #[schema(value_type = String)]
    challenge_id: ChallengeId,
    /// The challenge for a rematch, once one has been offered.
    #[schema(value_type = Option<String>)]
    rematch_id: Option<ChallengeId>,
    /// Empty unless the caller is on turn.
    #[schema(example = json!(["a7a6", "a7a5"]))]
    legal_moves: Vec<String>,
    /// What else the caller may do now.
    actions: Vec<Action>,
    state: State,
    last_move: Option<Move>,
    /// Null in an untimed game.
    clock: Option<Clock>,
    /// How long each seat's first move may take before its clock runs.
    free_first_move_s: u32,
    offers: Vec<Offer>,
    /// The latest offer that was answered, until the next move or offer.
    closed_offer: Option<ClosedOffer>,
    /// Null unless `status` is `aborted`.
    aborted: Option<Abort>,
    rated: bool,
    abortable: bool,
    visibility: Visibility,
    created_at: Time,
}

/// A game's time control, and what is left.
#[derive(Serialize, ToSchema)]
struct Clock {
    #[serde(flatten)]
    control: Control,
    /// By seat, as of the turn's start.
    #[schema(value_type = Vec<i64>)]
    remaining_ms: Vec<Millis>,
}

impl Game {
    pub fn new(game: &model::Game, you: Viewer) -> Self {
        let model::Game { summary, table } = game;
        let mut actions = you.map(|seat| table.actions(seat)).unwrap_or_default();
        if you.is_some() && summary.allows_rematch() {
            actions.push(Action::Rematch);
        }
        let clock = |control: TimeControl| Clock {
            control: control.into(),
            remaining_ms: table.remaining().to_vec(),
        };
        Self {
            summary: GameSummary::new(summary, you),
            setup: table.terms().setup.clone(),
            challenge_id: summary.challenge_id,
            rematch_id: summary.rematch_id,
            legal_moves: table.legal_moves(you),
            actions,
            state: table.state(you),
            last_move: table.last_move(you).map(Move::from),
            clock: table.terms().clock.map(clock),
            free_first_move_s: table.terms().free_first_move_s,
            offers: table.offers().to_vec(),
            closed_offer: table.closed_offer(),
            aborted: table.aborted(),
            rated: summary.rated,
            abortable: table.terms().abortable,
            visibility: summary.visibility,
            created_at: Time(summary.created_at),
        }
    }

    /// An earlier position, in which nothing can be done any more.
    pub fn past(game: &model::Game, you: Viewer) -> Self {
        Self { actions: Vec::new(), ..Self::new(game, you) }
    }

    pub fn tagged(game: &model::Game, you: Viewer) -> model::Result<Tagged> {
        Tagged::json_with(Self::tag(game.summary.digest(), you), &Self::new(game, you))
    }

    /// Covers all that [`Game::new`] depends on, so that a 304 needs no replay.
    pub fn tag(digest: Digest, you: Viewer) -> Tag {
        let mut hash = Xxh3Default::new();
        (env!("PARLOR_BUILD"), digest, you).hash(&mut hash);
        Tag(hash.digest128())
    }
}

/// A move as the caller may see it.
#[derive(Serialize, ToSchema)]
pub struct Move {
    /// From 1.
    ply: u32,
    /// The game's version once it was made.
    #[schema(value_type = i64)]
    version: Version,
    /// Null in a board game.
    deal: Option<u32>,
    #[schema(value_type = u32)]
    seat: Seat,
    /// In the form of `legal_moves`. Another seat's move is `?` while it is sealed: until all who
    /// were choosing at the same time have chosen.
    #[serde(rename = "move")]
    #[schema(example = "e2e4")]
    text: String,
    /// In the form that people read.
    #[schema(example = "e4")]
    notation: String,
    played_at: Time,
}

list!(MoveList of Move);
list!(DealList of FinishedDeal);

impl From<PlayedMove> for Move {
    fn from(made: PlayedMove) -> Self {
        let PlayedMove { ply, version, deal, seat, text, notation, at, .. } = made;
        Self { ply, version, deal, seat, text, notation, played_at: Time(at) }
    }
}
