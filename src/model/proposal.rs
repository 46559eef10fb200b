//! Checking what a challenge asks for.

use rand::RngExt;

use super::{Caller, Error, Result, Service, ids, names};
use crate::rules::{Position, Seat, Setup};
use crate::store::{Account, Challenge, ChallengeStatus, Participant, UserRef, Visibility};
use crate::table::{FixedChance, Millis, Purpose, Snapshot, Terms, TimeControl};

const DEFAULT_TAKEBACKS: u32 = 4;
const MAX_TAKEBACKS: u32 = 50;
const DEFAULT_LIFE_S: u32 = 3_600;
const LONGEST_S: u32 = 14 * 24 * 3_600;

/// A challenge as its creator asks for it.
pub struct Proposal {
    pub setup: Setup,
    pub seat: Option<Seat>,
    /// The names for the other seats. A seat without one is open.
    pub opponents: Option<Vec<Option<String>>>,
    pub resumes: Option<Snapshot>,
    pub clock: Option<TimeControl>,
    pub rated: bool,
    pub takebacks: Option<u32>,
    pub abortable: bool,
    pub visibility: Option<Visibility>,
    pub expires_in_s: Option<u32>,
    pub while_online: bool,
    pub rigging: FixedChance,
}

impl Service {
    /// The challenge that a proposal describes, not yet stored.
    pub(super) async fn draft(&self, caller: &Caller, proposal: Proposal) -> Result<Challenge> {
        if proposal.rigging != FixedChance::default() && !self.config.sandbox {
            return Err(Error::SandboxOnly("a challenge with decks or a seed"));
        }
        let mut terms = proposal.terms()?;
        let seats = terms.setup.kind().seats();
        let seat = match (proposal.seat, proposal.rigging.seeded(Purpose::Seats)) {
            (Some(seat), _) if seat < seats => seat,
            (Some(_), _) => return Err(Error::invalid("seat", format!("must be below {seats}"))),
            (None, Some(mut seeded)) => seeded.random_range(0..seats),
            (None, None) => rand::random_range(0..seats),
        };
        if proposal.opponents.as_ref().map_or(0, Vec::len) >= seats {
            let message = format!("this game has room for {} at most", seats - 1);
            return Err(Error::invalid("opponents", message));
        }
        let life = within("expires_in_s", proposal.expires_in_s.unwrap_or(DEFAULT_LIFE_S), 1)?;
        let mut participants = self.opponents(caller, &proposal).await?;
        participants.resize(seats - 1, None);
        let is_bot =
            |seat: &Option<Participant>| seat.as_ref().is_some_and(|one| one.user.bot().is_some());
        terms.abortable |= participants.iter().all(is_bot);
        participants.insert(seat, Some(creator(caller)));
        let mut challenge = self.new_challenge(
            caller,
            terms,
            proposal.visibility.unwrap_or_default(),
            participants,
        );
        challenge.expires_at = challenge.created_at + Millis::from(life) * 1000;
        challenge.while_online = proposal.while_online;
        challenge.resumes = proposal.resumes;
        challenge.rigging = proposal.rigging;
        Ok(challenge)
    }

    pub(super) fn new_challenge(
        &self,
        caller: &Caller,
        terms: Terms,
        visibility: Visibility,
        seats: Vec<Option<Participant>>,
    ) -> Challenge {
        let now = self.now();
        Challenge {
            id: ids::new(),
            ordinal: self.clock.ordinal(),
            status: ChallengeStatus::Open,
            visibility,
            creator_id: caller.user_id.clone(),
            terms,
            resumes: None,
            rigging: FixedChance::default(),
            while_online: false,
            game_id: None,
            created_at: now,
            expires_at: now + Millis::from(DEFAULT_LIFE_S) * 1000,
            seats,
        }
    }

    async fn opponents(
        &self,
        caller: &Caller,
        proposal: &Proposal,
    ) -> Result<Vec<Option<Participant>>> {
        let mut opponents: Vec<Option<Participant>> = Vec::new();
        for name in proposal.opponents.iter().flatten() {
            let Some(name) = name else {
                opponents.push(None);
                continue;
            };
            let refuse = |reason| Error::invalid("opponents", format!("{name:?} {reason}"));
            let account = self.store.read().await?.account_named(&names::key(name)).await?;
            let account = account.ok_or_else(|| refuse("is not a user, or bot:1 to bot:3"))?;
            if account.id == caller.user_id {
                return Err(refuse("is you"));
            } else if named(&account).bot().is_some() {
                if proposal.rated {
                    return Err(Error::invalid("rated", "a game with a bot can't be rated"));
                }
            } else if opponents.iter().flatten().any(|earlier| earlier.user.id == account.id) {
                return Err(refuse("is named twice"));
            } else if proposal.rated && account.is_guest() {
                return Err(Error::invalid("rated", format!("{name:?} is a guest")));
            }
            opponents.push(Some(invited(named(&account))));
        }
        Ok(opponents)
    }
}

pub(super) fn named(account: &Account) -> UserRef {
    UserRef { id: account.id.clone(), username: Some(account.username.clone()) }
}

/// A bot accepts at once.
pub(super) fn invited(user: UserRef) -> Participant {
    Participant { accepted: user.bot().is_some(), user, invited: true }
}

/// Its name is filled in when its account is locked.
pub(super) fn creator(caller: &Caller) -> Participant {
    let user = UserRef { id: caller.user_id.clone(), username: None };
    Participant { user, invited: false, accepted: true }
}

impl Proposal {
    /// With every default.
    pub fn of(setup: Setup) -> Self {
        Self {
            setup,
            seat: None,
            opponents: None,
            resumes: None,
            clock: None,
            rated: false,
            takebacks: None,
            abortable: false,
            visibility: None,
            expires_in_s: None,
            while_online: false,
            rigging: FixedChance::default(),
        }
    }

    fn terms(&self) -> Result<Terms> {
        let (setup, mut position) = self
            .setup
            .start()
            .map_err(|bad| Error::invalid(format!("setup.{}", bad.field), bad.reason))?;
        check_decks(position.as_mut(), &self.rigging.decks)?;
        match self.clock {
            Some(TimeControl::Bank { initial_s, increment_s }) => {
                within("clock.initial_s", initial_s, 1)?;
                within("clock.increment_s", increment_s, 0)?;
            }
            Some(TimeControl::PerMove { per_move_s }) => {
                within("clock.per_move_s", per_move_s, 1)?;
            }
            None => {}
        }
        if self.rated && self.abortable {
            return Err(Error::invalid("rated", "a rated game can't be abortable"));
        } else if self.rated && !setup.is_default() {
            return Err(Error::invalid("rated", "a rated game needs the default setup"));
        }
        let allowed = !self.rated && position.dealing().is_none();
        let takebacks = self.takebacks.unwrap_or(if allowed { DEFAULT_TAKEBACKS } else { 0 });
        if takebacks > 0 && !allowed {
            return Err(Error::invalid("takebacks", "must be 0 in rated games and card games"));
        } else if takebacks > MAX_TAKEBACKS {
            return Err(Error::invalid("takebacks", format!("must be at most {MAX_TAKEBACKS}")));
        }
        let Self { clock, rated, abortable, .. } = *self;
        Ok(Terms { setup, clock, rated, takebacks, abortable })
    }
}

fn check_decks(position: &mut dyn Position, decks: &[String]) -> Result<()> {
    let totals = position.totals();
    for (index, deck) in decks.iter().enumerate() {
        let no_cards = || Error::invalid("decks", "this game has no cards");
        let dealing = position.dealing().ok_or_else(no_cards)?;
        // A deal can end by itself, so each is tried from the start.
        let dealt = dealing.resume(0, &totals).and_then(|()| dealing.deal(deck));
        dealt.map_err(|reason| Error::invalid(format!("decks[{index}]"), reason))?;
    }
    Ok(())
}

fn within(field: &str, seconds: u32, least: u32) -> Result<u32> {
    let refusal = || Error::invalid(field, format!("must be {least} to {LONGEST_S} (14 days)"));
    (least..=LONGEST_S).contains(&seconds).then_some(seconds).ok_or_else(refusal)
}
