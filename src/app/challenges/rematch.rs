//! Playing again.

use super::proposal::{creator, invited};
use super::{Caller, Error, Game, Idempotency, Result, Service, Topic, receipts};
use crate::store::{Challenge, ChallengeStatus, GameSummary};

/// Enough for every other player to get in first once.
const ATTEMPTS: usize = 4;

impl GameSummary {
    pub fn allows_rematch(&self) -> bool {
        self.turn.is_none() && self.players.iter().all(|player| player.user.username.is_some())
    }
}

impl Service {
    /// Offers a rematch or accepts the one on offer, and says whether it is new.
    pub async fn rematch(
        &self,
        caller: &Caller,
        id: &str,
        once: &Idempotency<Challenge>,
    ) -> Result<(Challenge, bool)> {
        for _ in 0..ATTEMPTS {
            let game = self.game(Some(caller), id).await?;
            game.seat(Some(caller)).ok_or(Error::NotAPlayer)?;
            if game.head.turn.is_some() {
                return Err(Error::GameNotOver);
            } else if !game.head.allows_rematch() {
                return Err(Error::Forbidden("an opponent's account has been deleted"));
            } else if let Some(joined) = self.join_rematch(caller, &game.head).await? {
                self.remember_joining(once, &joined).await?;
                return Ok((joined, false));
            }
            let mut db = self.store.write().await?;
            let locked = db.lock_head(id).await?;
            if locked.is_some_and(|head| head.rematch_id == game.head.rematch_id) {
                let challenge = self.rotated(caller, &game);
                db.set_rematch(id, &challenge.id).await?;
                let opened =
                    self.open_challenge(db, caller, challenge, vec![Topic::game(id)], once);
                return Ok((opened.await?, true));
            }
        }
        Err(Error::Unavailable("the other players are offering rematches too"))
    }

    async fn join_rematch(&self, caller: &Caller, head: &GameSummary) -> Result<Option<Challenge>> {
        let Some(id) = &head.rematch_id else { return Ok(None) };
        match self.accept(caller, id).await {
            Ok(challenge) => Ok(Some(challenge)),
            Err(Error::OwnChallenge) => {
                let own = self.challenge(id).await?;
                let alive = matches!(own.status, ChallengeStatus::Open | ChallengeStatus::Accepted);
                Ok(alive.then_some(own))
            }
            Err(Error::ChallengeClosed(_) | Error::NotFound(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Joining again changes nothing, so this receipt can do without the join's transaction.
    async fn remember_joining(
        &self,
        once: &Idempotency<Challenge>,
        joined: &Challenge,
    ) -> Result<()> {
        let Some(mut receipt) = self.receipt(once, joined)? else { return Ok(()) };
        receipt.answer.status = 200;
        let mut db = self.store.write().await?;
        receipts::keep(&mut db, Some(receipt)).await?;
        Ok(db.commit().await?)
    }

    /// The same terms, with everyone one seat further on.
    fn rotated(&self, caller: &Caller, game: &Game) -> Challenge {
        let users = game.head.players.iter().map(|player| player.user.clone());
        let mut seats: Vec<_> = users
            .map(|user| {
                Some(if user.id == caller.user_id { creator(caller) } else { invited(user) })
            })
            .collect();
        seats.rotate_right(1);
        self.new_challenge(caller, game.table.terms().clone(), game.head.visibility, seats)
    }
}
