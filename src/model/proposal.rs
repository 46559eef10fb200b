//! What the creator of a challenge asks for, and the checks of it that need no database.

use rand::RngExt;

use super::{Error, Result, Visibility};
use crate::games::{Position, Setup, State};
use crate::rules::{Carryover, Millis, Seat, Seats, TimeControl};
use crate::table::{Purpose, Snapshot, Staging, Terms};

const DEFAULT_TAKEBACKS: u32 = 4;
const MAX_TAKEBACKS: u32 = 50;
const MAX_STAGED_MOVES: usize = 1_000;
const LONGEST_S: u32 = 14 * 24 * 3_600;
/// How long a challenge stays open, unless it says otherwise.
pub const CHALLENGE_LIFE: Millis = 3_600_000;

/// All of it but the setup.
#[derive(Default)]
pub struct Proposal {
    pub seat: Option<Seat>,
    /// The names for the other seats. A seat without one is open.
    pub opponents: Option<Vec<Option<String>>>,
    /// With the state that it shows.
    pub resumes: Option<(Snapshot, State)>,
    /// The seats that have left the game that it resumes.
    pub left: Seats,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    pub takebacks: Option<u32>,
    pub abortable: bool,
    pub has_free_first_move: bool,
    pub visibility: Option<Visibility>,
    pub expires_in_s: Option<u32>,
    pub while_online: bool,
    pub rating_range: Option<u32>,
    pub staging: Staging,
}

impl Proposal {
    /// It takes what [`Setup::start`] gave.
    pub fn terms(&self, (setup, mut position): (Setup, Box<dyn Position>)) -> Result<Terms> {
        if setup.module().is_none() && !setup.kind().seats().contains(&setup.seats()) {
            return Err(Error::internal(format!("{} has a setup outside its SEATS", setup.kind())));
        }
        check_decks(position.as_mut(), &self.staging.decks)?;
        self.check_clock()?;
        if self.rated && self.abortable {
            return Err(Error::invalid("rated", "a rated game can't be abortable"));
        } else if self.rated && !setup.can_be_rated() {
            let reason = "a rated game needs the default setup, or another of the rated_setups \
                that /v1/game-kinds lists";
            return Err(Error::invalid("rated", reason));
        }
        let is_open_duel = setup.seats() == 2 && !setup.kind().has_secrets();
        let takebacks = self.takebacks(!self.rated && is_open_duel, position.is_open())?;
        let Self { clock, rated, abortable, .. } = *self;
        let mut terms = Terms { clock, rated, takebacks, abortable, ..Terms::casual(setup) };
        if self.has_free_first_move {
            terms.grant_free_first_move();
        }
        Ok(terms)
    }

    /// The creator's seat at a table of this size. Unless it is asked for, it is drawn.
    pub fn creators_seat(&self, seats: usize) -> Result<Seat> {
        let playing = Seats::all(seats) - self.left;
        let refuse = |reason| Err(Error::invalid("seat", reason));
        let nth = |index| playing.iter().nth(index).unwrap_or_default();
        Ok(match (self.seat, self.staging.seeded(Purpose::Seats)) {
            (Some(seat), _) if playing.contains(seat) => seat,
            (Some(seat), _) if seat < seats => {
                return refuse(format!("{seat} is out of this game; take one of {playing}"));
            }
            (Some(_), _) => return refuse(format!("must be below {seats}")),
            (None, Some(mut seeded)) => nth(seeded.random_range(0..playing.len().max(1))),
            (None, None) => nth(rand::random_range(0..playing.len().max(1))),
        })
    }

    /// The seats that `opponents` names, in order. Those that are out are passed over, unless it
    /// names the whole table.
    pub fn opponents_seats(&self, seats: usize, own_seat: Seat) -> Result<Seats> {
        let named = self.opponents.as_ref().map_or(0, Vec::len);
        let others = Seats::all(seats) - Seats::one(own_seat);
        let room = if named == others.len() { others } else { others - self.left };
        if named > room.len() {
            let message = format!("this game has room for {} at most", room.len());
            return Err(Error::invalid("opponents", message));
        }
        Ok(room)
    }

    /// What a sandbox fixes in the game.
    pub fn checked_staging(self, has_bot: bool) -> Result<Staging> {
        let mut staging = self.staging;
        for (field, moves) in [("moves", &staging.moves), ("script", &staging.script)] {
            if moves.len() > MAX_STAGED_MOVES {
                return Err(Error::invalid(
                    field,
                    format!("may have at most {MAX_STAGED_MOVES} moves"),
                ));
            }
        }
        if !staging.script.is_empty() && !has_bot {
            return Err(Error::invalid("script", "only bots follow it; name one in opponents"));
        } else if !staging.moves.is_empty() {
            // The moves are checked now, and must meet the same cards when the game starts.
            staging.seed.get_or_insert_with(rand::random);
        }
        Ok(staging)
    }

    /// How long the challenge stays open.
    pub fn life(&self) -> Result<Millis> {
        let Some(seconds) = self.expires_in_s else { return Ok(CHALLENGE_LIFE) };
        check_seconds("expires_in_s", seconds, 1)?;
        Ok(Millis::from(seconds) * 1000)
    }

    fn check_clock(&self) -> Result<()> {
        match self.clock {
            Some(TimeControl::Bank { initial_s, increment_s }) => {
                check_seconds("clock.initial_s", initial_s, 1)?;
                check_seconds("clock.increment_s", increment_s, 0)
            }
            Some(TimeControl::PerMove { per_move_s }) => {
                check_seconds("clock.per_move_s", per_move_s, 1)
            }
            None => Ok(()),
        }
    }

    fn takebacks(&self, allowed: bool, are_of_use: bool) -> Result<u32> {
        match self.takebacks {
            None => Ok(if allowed && are_of_use { DEFAULT_TAKEBACKS } else { 0 }),
            Some(1..) if !allowed => Err(Error::invalid(
                "takebacks",
                "must be 0 in rated games and card games, and in any with secrets or over two seats",
            )),
            Some(takebacks @ ..=MAX_TAKEBACKS) => Ok(takebacks),
            Some(_) => Err(Error::invalid("takebacks", format!("must be at most {MAX_TAKEBACKS}"))),
        }
    }
}

fn check_decks(position: &mut dyn Position, decks: &[String]) -> Result<()> {
    let start = Carryover { totals: position.totals(), ..Carryover::default() };
    for (index, deck) in decks.iter().enumerate() {
        let no_cards = || Error::invalid("decks", "this game has no cards");
        let dealing = position.dealing().ok_or_else(no_cards)?;
        // A deal can end by itself, so each is tried from the start.
        let dealt = dealing.resume(&start).and_then(|()| dealing.deal(deck));
        dealt.map_err(|reason| Error::invalid(format!("decks[{index}]"), reason))?;
    }
    Ok(())
}

pub(super) fn check_seconds(field: &str, seconds: u32, least: u32) -> Result<()> {
    if (least..=LONGEST_S).contains(&seconds) {
        return Ok(());
    }
    Err(Error::invalid(field, format!("must be {least} to {LONGEST_S} (14 days)")))
}
