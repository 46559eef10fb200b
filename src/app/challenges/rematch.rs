//! Playing again.

use std::sync::Arc;

use super::{Challenges, draft};
use crate::app::{Games, Idempotency, receipts};
use crate::engine::Clock;
use crate::live::Topic;
use crate::model::{
    Caller, Challenge, ChallengeId, Error, Game, GameId, Participant, Player, Result,
};
use crate::store::{self, Store};
use crate::table::Terms;

/// Enough for every other player to get in first once.
const ATTEMPTS: usize = 4;

#[derive(derive_new::new)]
pub struct Rematches {
    store: Store,
    clock: Arc<Clock>,
    games: Arc<Games>,
    challenges: Arc<Challenges>,
}

impl Rematches {
    /// Offers a rematch or accepts the one on offer, and says whether it is new.
    pub async fn offer_or_accept(
        &self,
        caller: Caller,
        id: GameId,
        idempotency: &Idempotency<Challenge>,
    ) -> Result<(Challenge, bool)> {
        for _ in 0..ATTEMPTS {
            let game = self.games.watch(Some(caller), id).await?;
            game.summary.viewer(Some(caller)).ok_or(Error::NotAPlayer)?;
            if !game.summary.is_over() {
                return Err(Error::GameNotOver);
            } else if !game.summary.allows_rematch() {
                return Err(Error::Forbidden("an opponent's account has been deleted"));
            } else if let Some(offered) = game.summary.rematch_id
                && let Some(joined) = self.join(caller, offered).await?
            {
                self.remember_joining(idempotency, &joined).await?;
                return Ok((joined, false));
            }
            let (challenge, openings) = (self.rotated(caller, &game), &self.challenges.openings);
            if challenge.terms != *game.table.terms() {
                openings.try_out(caller, &challenge.terms.setup).await?;
            }
            let opening = openings.begin(caller, &challenge).await?;
            let mut db = self.store.write().await?;
            let locked = store::games::lock(&mut db, id).await?;
            if locked.is_some_and(|summary| summary.rematch_id == game.summary.rematch_id) {
                store::games::set_rematch(&mut db, id, challenge.id).await?;
                let opened = self.challenges.open(
                    db,
                    (challenge, opening),
                    vec![Topic::Game(id)],
                    idempotency,
                );
                return Ok((opened.await?, true));
            }
        }
        Err(Error::Unavailable("the other players are offering rematches too"))
    }

    /// None if that offer has lapsed.
    async fn join(&self, caller: Caller, id: ChallengeId) -> Result<Option<Challenge>> {
        match self.challenges.accept(caller, id).await {
            Ok(challenge) => Ok(Some(challenge)),
            Err(Error::OwnChallenge) => {
                Ok(Some(self.challenges.find(id).await?).filter(Challenge::is_alive))
            }
            Err(Error::ChallengeClosed(_) | Error::NotFound(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Joining again changes nothing, so this receipt can do without the join's transaction.
    async fn remember_joining(
        &self,
        idempotency: &Idempotency<Challenge>,
        joined: &Challenge,
    ) -> Result<()> {
        let Some(receipt) = idempotency.not_created().receipt(joined, self.clock.now())? else {
            return Ok(());
        };
        let mut db = self.store.write().await?;
        receipts::keep(&mut db, Some(receipt)).await?;
        Ok(db.commit().await?)
    }

    /// The same terms, with everyone one seat further on.
    fn rotated(&self, caller: Caller, game: &Game) -> Challenge {
        let seated = |Player { user, .. }: &Player| {
            Some(if user.id == caller.user_id {
                Participant::creator(user.id)
            } else {
                Participant::invited(user.clone())
            })
        };
        let mut seats: Vec<_> = game.summary.players.iter().map(seated).collect();
        seats.rotate_right(1);
        let terms = game.table.terms();
        draft::plain(
            &self.clock,
            caller.user_id,
            Terms { setup: terms.setup.renewed(), no_show_s: None, ..terms.clone() },
            game.summary.visibility,
            seats,
        )
    }
}
