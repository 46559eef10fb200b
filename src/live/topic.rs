//! The things that can be waited on.

use std::fmt;

use crate::model::{
    Challenge, ChallengeId, GameId, GameSummary, ReviewId, TournamentId, UserId, Visibility,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameId),
    Messages(GameId),
    Challenge(ChallengeId),
    Inbox(UserId),
    /// The challenges that involve a user.
    ChallengesOf(UserId),
    /// Whom a user has blocked.
    BlocksOf(UserId),
    /// The open challenges that are public.
    Lobby,
    Tournament(TournamentId),
    /// A tournament's standings and pairings.
    Standings(TournamentId),
    /// Some tournament may have to go on.
    Directors,
    Review(ReviewId),
    /// A review has been asked for.
    Reviewers,
    /// A sandbox's controls.
    Sandbox,
    /// Waking this wakes all the others.
    Everything,
}

impl Topic {
    /// Everything that shows this game.
    pub fn showing_game(game: &GameSummary) -> Vec<Self> {
        let inboxes = game.user_ids().map(Self::Inbox);
        // The end of a rated game shows the players what the spectators wrote.
        let revealed = (game.rated && game.is_over()).then_some(Self::Messages(game.id));
        let ended_in = game.tournament_id.filter(|_| game.is_over());
        let counted = ended_in.into_iter().flat_map(|id| [Self::Standings(id), Self::Directors]);
        inboxes.chain([Self::Game(game.id)]).chain(revealed).chain(counted).collect()
    }

    /// Everything that shows this tournament.
    pub fn showing_tournament(id: TournamentId) -> Vec<Self> {
        vec![Self::Tournament(id), Self::Standings(id)]
    }

    /// Everything that shows this game's messages, or their number.
    pub fn showing_messages(game: &GameSummary) -> Vec<Self> {
        game.user_ids().map(Self::Inbox).chain([Self::Messages(game.id)]).collect()
    }

    /// Everything that shows this challenge.
    pub fn showing_challenge(challenge: &Challenge) -> Vec<Self> {
        let own = challenge.participants().flat_map(|one| Self::of_challenger(one.user.id));
        let listed = Self::listing(challenge).filter(|_| challenge.is_open());
        own.chain([Self::Challenge(challenge.id)]).chain(listed).collect()
    }

    /// Where everyone sees this challenge while it is open.
    pub fn listing(challenge: &Challenge) -> Option<Self> {
        (challenge.visibility == Visibility::Public).then_some(Self::Lobby)
    }

    /// Everything that shows a user its own challenges.
    pub fn of_challenger(user_id: UserId) -> [Self; 2] {
        [Self::Inbox(user_id), Self::ChallengesOf(user_id)]
    }

    /// Reads the form in which servers tell each other.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match text.split_at_checked(1)? {
            ("g", id) => Self::Game(id.parse().ok()?),
            ("m", id) => Self::Messages(id.parse().ok()?),
            ("c", id) => Self::Challenge(id.parse().ok()?),
            ("u", id) => Self::Inbox(id.parse().ok()?),
            ("o", id) => Self::ChallengesOf(id.parse().ok()?),
            ("b", id) => Self::BlocksOf(id.parse().ok()?),
            ("t", id) => Self::Tournament(id.parse().ok()?),
            ("r", id) => Self::Standings(id.parse().ok()?),
            ("v", id) => Self::Review(id.parse().ok()?),
            ("w", _) => Self::Reviewers,
            ("d", _) => Self::Directors,
            ("l", _) => Self::Lobby,
            ("s", _) => Self::Sandbox,
            ("*", _) => Self::Everything,
            _ => return None,
        })
    }
}

impl fmt::Display for Topic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(id) => write!(out, "g{id}"),
            Self::Messages(id) => write!(out, "m{id}"),
            Self::Challenge(id) => write!(out, "c{id}"),
            Self::Inbox(id) => write!(out, "u{id}"),
            Self::ChallengesOf(id) => write!(out, "o{id}"),
            Self::BlocksOf(id) => write!(out, "b{id}"),
            Self::Tournament(id) => write!(out, "t{id}"),
            Self::Standings(id) => write!(out, "r{id}"),
            Self::Review(id) => write!(out, "v{id}"),
            Self::Reviewers => out.write_str("w"),
            Self::Directors => out.write_str("d"),
            Self::Lobby => out.write_str("l"),
            Self::Sandbox => out.write_str("s"),
            Self::Everything => out.write_str("*"),
        }
    }
}
