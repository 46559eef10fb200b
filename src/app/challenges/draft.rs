//! From a proposal to a challenge that is ready to be stored.

use crate::engine::Clock;
use crate::model::{
    CHALLENGE_LIFE, Caller, Challenge, ChallengeId, ChallengeStatus, Error, Participant, Proposal,
    Result, Resumes, UserId, UserRef, Visibility, names,
};
use crate::rules::Level;
use crate::store::{self, Store};
use crate::table::{Staging, Terms};

pub(super) async fn draft(
    store: &Store,
    clock: &Clock,
    caller: Caller,
    terms: Terms,
    proposal: Proposal,
) -> Result<Challenge> {
    let seat_count = terms.setup.seats();
    let (own_seat, life) = (proposal.creators_seat(seat_count)?, proposal.life()?);
    let room = proposal.opponents_seats(seat_count, own_seat)?;
    let mut seats = vec![None; seat_count];
    seats[own_seat] = Some(Participant::creator(caller.user_id));
    for (seat, opponent) in room.iter().zip(opponents(store, caller, &proposal).await?) {
        seats[seat] = opponent;
    }
    // Nobody would take a seat that is out, and the game must not wait for one.
    for seat in proposal.left.iter() {
        seats[seat].get_or_insert(Participant::invited(UserRef::bot(Level::Beginner)?));
    }
    let visibility = proposal.visibility.unwrap_or_default();
    let mut plain = plain(clock, caller.user_id, terms, visibility, seats);
    plain.terms.abortable |= plain.bots().len() == seat_count - 1;
    Ok(Challenge {
        expires_at: plain.created_at + life,
        while_online: proposal.while_online,
        rating_range: proposal.rating_range,
        staging: proposal.checked_staging(plain.has_bot())?,
        ..plain
    })
}

/// An open challenge with every default.
pub fn plain(
    clock: &Clock,
    creator_id: UserId,
    terms: Terms,
    visibility: Visibility,
    seats: Vec<Option<Participant>>,
) -> Challenge {
    let now = clock.now();
    Challenge {
        id: ChallengeId::random(),
        ordinal: clock.ordinal(),
        status: ChallengeStatus::Open,
        visibility,
        creator_id,
        terms,
        resumes: Resumes::Nothing,
        staging: Staging::default(),
        while_online: false,
        rating_range: None,
        game_id: None,
        created_at: now,
        expires_at: now + CHALLENGE_LIFE,
        seats,
    }
}

async fn opponents(
    store: &Store,
    caller: Caller,
    proposal: &Proposal,
) -> Result<Vec<Option<Participant>>> {
    let mut opponents: Vec<Option<Participant>> = Vec::new();
    for name in proposal.opponents.iter().flatten() {
        let Some(name) = name else {
            opponents.push(None);
            continue;
        };
        let refuse = |field, reason| Error::invalid(field, format!("{name:?} {reason}"));
        let account =
            store::users::find_by_name(&mut store.read().await?, &names::key(name)).await?;
        let account =
            account.ok_or_else(|| refuse("opponents", "is not a user, or bot:1 to bot:4"))?;
        let user = UserRef::from(&account);
        let is_repeated = opponents.iter().flatten().any(|earlier| earlier.user.id == user.id);
        if user.id == caller.user_id {
            return Err(refuse("opponents", "is you"));
        } else if user.is_bot() && proposal.rated {
            return Err(Error::invalid("rated", "a game with a bot can't be rated"));
        } else if is_repeated && !user.is_bot() {
            return Err(refuse("opponents", "is named twice"));
        } else if proposal.rated && account.is_guest() {
            return Err(refuse("rated", "is a guest"));
        }
        opponents.push(Some(Participant::invited(user)));
    }
    Ok(opponents)
}
